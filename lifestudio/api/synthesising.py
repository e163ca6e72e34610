"""Making things from gliders, and clearing up with them. docs/syntheses.md defines the terms."""

import secrets
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import TYPE_CHECKING, Annotated, Any, ClassVar

from lifestudio.analysis.circuit.wording import counted_gliders
from lifestudio.api.asking import FileName, Listing, Remark, Reports, Seconds, Subject, listed, question
from lifestudio.api.files import File, Source, path_of, universe_of
from lifestudio.api.results import Naming, Result, Results, Words, spares
from lifestudio.api.workers import Jobs, Scheduler, workers
from lifestudio.model import Cells, Design, LifeError, Message, Progress, Universe, portion, unwatched
from lifestudio.model.annotation import Annotation, Label
from lifestudio.model.geometry import enclosing
from lifestudio.search.synthesis import SYNTHESIS

if TYPE_CHECKING:
    from lifestudio.search.synthesis.timing import SynthesisRecord

_GAP_BETWEEN_STAGES, _LABELS_BELOW = 30, 8
_FIRST_VOLLEYS, _ROUND_SECONDS = 10, 4


@dataclass(frozen=True)
class SynthesisStep(Result):
    """`universe` is its gliders and the objects that they are about to hit, in the target's place."""

    gliders: int

    def words(self, name_of: Naming) -> Words:
        return Words(counted_gliders(self.gliders), "", counted_gliders(self.gliders))


@dataclass(frozen=True)
class Synthesis(Result):
    """`universe` is all the gliders shortly before the first touch, and the design if that is being cleared up."""

    gliders: int
    settles_at: int
    steps: tuple[SynthesisStep, ...]
    _given: Cells = field(repr=False)
    _made: Cells = field(repr=False)
    _spares_design: bool = field(default=True, repr=False)

    PLURAL = "syntheses"
    JSON = "rle gliders settles_at"
    COLUMNS: ClassVar = {"Gliders": "gliders", "Settles at": "settles_at"}
    ORDERS = Message("Fewest gliders first"), Message("Quickest first")

    @property
    def stages(self) -> Design:
        """The steps side by side, each labelled with its cost, and then what they make."""
        return self.stages_worded(str)

    def stages_worded(self, shown: Callable[[Message], str]) -> Design:
        total = Message("In all: {gliders}", gliders=counted_gliders(self.gliders))
        stages = [*((step.universe.live, counted_gliders(step.gliders)) for step in self.steps), (self._made, total)]
        whole = enclosing(cells.bounds for cells, _ in stages)
        assert whole
        sheet, labels, left = Cells(), [], whole.left
        for cells, words in stages:
            box = cells.bounds or whole
            sheet |= cells.translated(left - box.left, 0)
            labels.append(Label((left + box.width // 2, whole.bottom + _LABELS_BELOW), shown(words)))
            left += box.width + _GAP_BETWEEN_STAGES
        return Design(Universe(sheet, self.universe.rule), annotation=Annotation(labels=tuple(labels)))

    def within(self, design: Universe, progress: Progress) -> "Synthesis":
        """Knowing whether it works among the rest of the design that its target is part of, and leaves that be."""
        return replace(self, _spares_design=spares(design.live - self._given, self.universe, self.settles_at, progress))

    def as_json(self) -> dict[str, Any]:
        return super().as_json() | {"steps": [{"rle": step.rle, "gliders": step.gliders} for step in self.steps]}

    def words(self, name_of: Naming) -> Words:
        costs = " + ".join(str(step.gliders) for step in self.steps)
        more = [Message("In steps: {costs}", costs=costs)] if len(self.steps) > 1 else []
        words = Words(
            counted_gliders(self.gliders),
            Message("{count} gen.", count=self.settles_at),
            Message("{gliders}, in {time} generations.", gliders=counted_gliders(self.gliders), time=self.settles_at),
            tuple(more),
        )
        return words if self._spares_design else words.blocked()

    @property
    def ranks(self) -> tuple[Any, ...]:
        return (not self._spares_design, self.gliders, self.settles_at), self.settles_at

    @property
    def pictures(self) -> tuple[Cells, ...]:
        return self.universe.live, self._made

    @property
    def replaced(self) -> Cells:
        return self._given


def _synthesis(found: "SynthesisRecord", given: Universe, made: Cells) -> Synthesis:
    steps = tuple(SynthesisStep(Universe.from_cells(one.cells, given.rule), len(one.gliders)) for one in found.steps)
    salvo = Universe.from_cells(found.cells, given.rule)
    return Synthesis(salvo, found.gliders, found.settles_at, steps, given.live, made)


@question(
    Message("Make this with gliders"),
    Message("Finds gliders that make the selection where it lies, in steps."),
    ".+....... / ..+...... / +++..**.. / ....*..*. / .....**.. / ......... / .......++ / ......+.+ / ........+",
    keys="Ctrl+Shift+G",
    needs=(SYNTHESIS,),
    saves=True,
)
def synth(
    target: Annotated[Source, Subject("an object, or a constellation")],
    *,
    steps: Annotated[
        File | Sequence[File] | None, FileName("a file, folder or zip of your own steps, which are used too")
    ] = None,
    seconds: Annotated[float | None, Seconds("keep looking for new steps for about so long")] = None,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    progress: Progress = unwatched,
) -> Reports[Results[Synthesis]]:
    """List the cheapest known ways to make a pattern from gliders."""
    from lifestudio.api import own_steps
    from lifestudio.search.placing.question import plane_rule
    from lifestudio.search.synthesis.exploring import Explorer
    from lifestudio.search.synthesis.planning import CHEAP, Planner
    from lifestudio.search.synthesis.steps import Bench

    target, idle = universe_of(target), portion(progress, 0, 0)
    several = steps if isinstance(steps, Sequence) and not isinstance(steps, str) else [steps]
    roots = [path_of(root) for root in several if root is not None]
    bench = Bench(plane_rule(target))
    orbit = bench.orbit_of_target(target)
    yield Remark((Message("Gathering the steps. The first time, for another rule or a new folder, takes a while."),))
    with workers(jobs, scheduler) as executor:
        graph, theirs = own_steps.all_steps(bench, roots, executor, idle if seconds else progress)
        ways = (planner := Planner(bench, graph, idle)).syntheses(orbit)
        tried = [Message("Tried: {count} known steps, {own} of them yours.", count=len(graph.steps), own=theirs)]

        def results() -> list[Synthesis]:
            return [_synthesis(one, target, target.live) for one in found]

        found = list(islice(ways, 1))
        yield Listing(results)
        found = sorted([*found, *ways])
        yield Listing(results)
        if seconds:
            began, volleys, relatives = time.monotonic(), _FIRST_VOLLEYS, planner.relatives
            explorer = Explorer(bench, graph, [orbit, *relatives.values()], secrets.randbits(32), idle)
            while (spent := time.monotonic() - began) < seconds or not explorer.rounds:
                yield Remark(tuple(tried))
                explorer.round(volleys, executor, portion(progress, *[min(1, spent / seconds)] * 2), list(relatives))
                is_brief = time.monotonic() - began - spent < min(_ROUND_SECONDS, seconds / 4)
                volleys *= 1 + is_brief
                latest = sorted(Planner(bench, explorer.graph, idle).syntheses(orbit))
                if latest and (not found or latest[0].gliders < found[0].gliders):
                    found = latest
                    own_steps.remember([step.universe for step in results()[0].steps])
                    yield Listing(results)
                new = len(explorer.graph.steps) - len(graph.steps)
                tried[1:] = [Message("Then {count} salvos, which gave {new} more.", count=explorer.salvos, new=new)]
    yield Remark(tuple(tried), bound=None if found and found[0].gliders <= CHEAP else "seconds")
    return Results.of(Synthesis, results(), tried)


@question(
    Message("Clear up with gliders"),
    Message("Finds the fewest gliders that leave only the selected objects."),
    "......... / .**...... / *..*..... / .**...**. / ......**. / ......... / ..++..... / .+.+..... / ...+.....",
    needs=(SYNTHESIS,),
    saves=True,
)
def cleanup(
    design: Annotated[Source, Subject("still lifes and oscillators")],
    keep: Annotated[Source | None, Subject("those of them to leave, in their places", metavar="KEEP")] = None,
    *,
    progress: Progress = unwatched,
) -> Reports[Results[Synthesis]]:
    """Find few gliders that destroy all of a pattern but some of its objects."""
    from lifestudio.search.placing.question import plane_rule
    from lifestudio.search.synthesis.clearing import cleared
    from lifestudio.search.synthesis.steps import Bench
    from lifestudio.search.synthesis.timing import timed

    design, kept = universe_of(design), Cells() if keep is None else universe_of(keep).live
    bench = Bench(plane_rule(design))
    orbit = bench.orbit_of_target(design)
    if orbit.moves:
        raise LifeError(Message("Only still lifes and oscillators can be cleared up."))
    if kept - design.live or not (left := bench.orbit_of(kept.points())):
        raise LifeError(Message("What is to be left must be whole objects of the design, in their places."))
    if kept == design.live:
        raise LifeError(Message("Everything is to be left, so there is nothing to clear up."))
    steps = cleared(orbit, left, bench, progress)
    found = timed(steps, bench, portion(progress, 1, 1)) if steps else None
    tried = Message("Tried: every glider, and some pairs, on the tidiest few states after each step.")
    results = [_synthesis(found, design, kept)] if found else []
    return (yield from listed(Synthesis, results, lambda _: Remark((tried,))))
