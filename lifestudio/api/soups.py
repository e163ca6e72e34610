"""The census of random soups. docs/soups.md defines the terms."""

import time
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing, nullcontext
from dataclasses import dataclass, field, replace
from functools import cache, partial
from itertools import chain
from pathlib import Path
from typing import Annotated, Any

from lifestudio import analysis, formats
from lifestudio.api.asking import FileName, Listing, Number, OneOf, Remark, Report, Reports, RuleName, Text, question
from lifestudio.api.census import Census, FrozenDict, named
from lifestudio.api.files import File, path_of
from lifestudio.api.overrides import notify
from lifestudio.api.results import Naming, PrintedTable, Product, Result, Words, fields
from lifestudio.api.solving import SYMMETRIES
from lifestudio.api.workers import Jobs, Scheduler, workers
from lifestudio.editing.life.symmetry import GROUPS_BY_NAME
from lifestudio.formats.disk import about
from lifestudio.model import LifeError, Message, Progress, Rule, Universe, arguments, excerpt, portion, unwatched
from lifestudio.model.geometry import ORIENTATIONS
from lifestudio.search.soups import Recipe, Tally, soup_search
from lifestudio.search.soups.state import load_state, save_state
from lifestudio.search.state_file import reserving

DEFAULT_SEED = "studio"
MOST_SOUPS = 10**15
_SECONDS_BETWEEN_REPORTS = 0.5
# Listing holds up the window, so a long census is listed less often.
_REST_PER_SECOND_OF_LISTING = 30
# That many of the longest-lived soups come before the objects, so that both are in sight.
_LEADING_SOUPS = 3
_UNSETTLED_PRINTED, _UNSETTLED_LISTED = 20, 100
_EFFORT = 24


@dataclass(frozen=True)
class Soups:
    """The census has the rarest first. Soups go by their ids; `longest` says when the longest-lived settle."""

    soups: int
    seconds: float = field(compare=False)
    census: Census
    samples: Mapping[str, tuple[str, ...]] = field(repr=False)
    unsettled: tuple[str, ...]
    longest: Mapping[str, int] = field(repr=False)
    _recipe: Recipe = field(repr=False)

    best, aside = None, ""

    def universe(self, id: str) -> Universe:
        """The soup with that id, at generation 0."""
        digits = arguments.text(id, "id").removeprefix(self._recipe.seed)
        if not (digits.isdecimal() and len(digits) <= len(str(MOST_SOUPS)) and self._recipe.id(int(digits)) == id):
            raise arguments.wrong("id", f"the seed and a number, such as {self._recipe.id(0)!r}", id)
        return self._recipe.universe(int(digits))

    def as_json(self) -> dict[str, Any]:
        return fields(self, "soups seconds census samples unsettled")

    def as_text(self) -> Iterable[str | PrintedTable]:
        census, unsettled = self.census, self.unsettled
        yield f"Soups: {self.soups:,}. Objects: {sum(census.values()):,}. Seconds: {self.seconds:,.1f}."
        rows = [(f"{n:,}", census.name(code) or "", self.samples[code][0], excerpt(code)) for code, n in census.items()]
        yield PrintedTable(("Count", "Object", "First soup", "apgcode"), rows)
        yield PrintedTable(
            ("Settles at", "Longest-lived soup"), [(f"{time:,}", id) for id, time in self.longest.items()]
        )
        if unsettled:
            rest = ", ... (--json lists them all)" * (len(unsettled) > _UNSETTLED_PRINTED)
            yield f"\nNot settled ({len(unsettled):,}): {', '.join(unsettled[:_UNSETTLED_PRINTED])}{rest}"


@dataclass(frozen=True)
class SoupResult(Result):
    """An object with the first soup that made it and how many were counted; or a soup, and when it settles."""

    recipe: Recipe
    number: int
    apgcode: str | None = None
    count: int = 0
    soups: int = 0
    settles_at: int | None = None

    def words(self, name_of: Naming) -> Words:
        soup = self.recipe.id(self.number)
        if self.apgcode:
            often = Message("{count} in {soups} soups.", count=self.count, soups=self.soups)
            source = Message("First made by the soup {id}.", id=soup)
            return Words(name_of(self.apgcode), Message("× {count}", count=self.count), often, (source,))
        if (time := self.settles_at) is None:
            return Words(Message("No end seen"), soup, Message("It grows, or was not shown to settle."))
        return Words(Message("{count} gen.", count=time), soup, Message("Settles at generation {time}.", time=time))

    @property
    def traits(self) -> Mapping[Message, bool]:
        return {Message("Whole soups"): self.apgcode is None}

    @property
    def leaves(self) -> Sequence[Product] | None:
        return [Product(self.apgcode)] if self.apgcode else None


class KeptTally:
    """A state that is kept in memory, with a tally for each recipe."""

    def __init__(self) -> None:
        self.tallies = defaultdict[Recipe, Tally](Tally)
        self._shapes: dict[tuple[Recipe, str], Universe] = {}
        self._soup = cache(Recipe.universe)

    def results(self, recipe: Recipe, progress: Progress) -> list[SoupResult]:
        tally = self.tallies[recipe]

        def made(code: str) -> SoupResult:
            first = tally.samples[code][0]
            shape = self._shape(recipe, code, first, progress)
            return SoupResult(shape, recipe, first, code, tally.census[code], tally.soups)

        lives = [SoupResult(self._soup(recipe, soup), recipe, soup, settles_at=time) for soup, time in tally.longest]
        unsettled = [SoupResult(self._soup(recipe, soup), recipe, soup) for soup in tally.unsettled[:_UNSETTLED_LISTED]]
        return [*lives[:_LEADING_SOUPS], *map(made, tally.rarest_first), *lives[_LEADING_SOUPS:], *unsettled]

    def _shape(self, recipe: Recipe, code: str, soup: int, progress: Progress) -> Universe:
        """A code may spell an object in an orientation that does not work under a rule with few symmetries."""
        if (recipe, code) not in self._shapes:
            progress(0)
            is_lopsided = len(recipe.rule.symmetries) < len(ORIENTATIONS)
            rows = analysis.fate_of(recipe.universe(soup), _EFFORT, progress).census if is_lopsided else ()
            seen = next((row.shape for row in rows if row.apgcode == code), None)
            self._shapes[recipe, code] = Universe(seen or formats.read_text(code).design.universe.live, recipe.rule)
        return self._shapes[recipe, code]


@question(
    Message("Soups"),
    Message("Runs random soups until you stop it, and counts what they leave."),
    "+.++..+. / .+..++.+ / ++.+.+.. / ..++...+ / +...++.+ / .++.+.+. / +..+.+++ / .+.++...",
    needs=(analysis.ANALYSIS, analysis.ASH),
)
def soup(
    soups: Annotated[int, Number("the soups 0 to N - 1", 1, MOST_SOUPS, flag="-n", metavar="N")],
    *,
    seed: Annotated[str | None, Text(Message("The same seed makes the same soups"), label=Message("Seed"))] = None,
    rule: Annotated[Rule | str | None, RuleName("another rule, such as B36/S23")] = None,
    symmetry: Annotated[str | None, OneOf(Message("Of each soup"), SYMMETRIES, label=Message("Symmetry"))] = None,
    state: Annotated[File | KeptTally | None, FileName("keep the search in this file, and go on from it")] = None,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    progress: Progress = unwatched,
) -> Reports[Soups]:
    """Run random soups until they settle, and count the objects that they leave.

    The seed, rule and symmetry are by default those of the state, or else "studio", Life and "none".
    """
    kept = state if isinstance(state, KeptTally) else KeptTally()
    file = None if state is None or isinstance(state, KeptTally) else path_of(state)
    group = GROUPS_BY_NAME[symmetry].value if symmetry else None
    given = {"seed": seed, "rule": None if rule is None else arguments.rule(rule), "symmetry": group}
    with reserving(file) if file else nullcontext():
        recipe, tally = _starting_point(given, file, progress)
        tally = kept.tallies.setdefault(recipe, tally)
        if file and tally.soups > soups:
            notify(about(file, Message("It already holds {count} soups, which all count.", count=tally.soups)))
        search = soup_search(recipe, soups, tally)
        with workers(jobs, scheduler) as executor, closing(search.results(executor, progress)) as tallies:
            yield from _followed(kept, recipe, chain([tally], tallies), file, portion(progress, 0, 0))
    return _published(recipe, kept.tallies[recipe])


def _starting_point(given: dict[str, Any], state: Path | None, progress: Progress) -> tuple[Recipe, Tally]:
    saved = load_state(state, progress) if state else None
    before, tally = saved or (Recipe(DEFAULT_SEED), Tally())
    recipe = replace(before, **{name: value for name, value in given.items() if value is not None})
    if state and saved and recipe != before:
        raise LifeError(about(state, Message("It holds a search with another seed, rule or symmetry.")))
    return recipe, tally


def _published(recipe: Recipe, tally: Tally) -> Soups:
    codes = tally.rarest_first
    return Soups(
        tally.soups,
        round(tally.seconds, 6),
        named({code: tally.census[code] for code in codes}, recipe.rule),
        FrozenDict({code: tuple(map(recipe.id, tally.samples[code])) for code in codes}),
        tuple(map(recipe.id, tally.unsettled)),
        FrozenDict({recipe.id(number): settles_at for number, settles_at in tally.longest}),
        recipe,
    )


def _followed(
    kept: KeptTally, recipe: Recipe, tallies: Iterable[Tally], file: Path | None, progress: Progress
) -> Iterator[Report]:
    """The file is saved at the start, so that a bad path is found at once, then as it goes, and however it ends."""

    def save() -> None:
        if file:
            save_state(file, recipe, kept.tallies[recipe])

    due = 0.0
    try:
        for tally in tallies:
            kept.tallies[recipe] = tally
            if (began := time.monotonic()) > due:
                save()
                if count := tally.soups:
                    work, speed = time.thread_time(), round(count / max(tally.seconds, 1e-3))
                    yield Listing(partial(kept.results, recipe, progress))
                    yield Remark((Message("Soups: {soups}, at {speed} a second.", soups=count, speed=speed),))
                    rest = _REST_PER_SECOND_OF_LISTING * (time.thread_time() - work)
                    due = began + max(_SECONDS_BETWEEN_REPORTS, rest)
    finally:
        save()
