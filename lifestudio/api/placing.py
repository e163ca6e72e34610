"""Placements and catalysts. docs/searching.md defines the terms."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import Annotated, Any, ClassVar

from lifestudio import search
from lifestudio.analysis.circuit.parts import HERSCHEL, PI, B, R
from lifestudio.api.asking import Area, FileName, Number, Remark, Reports, Shown, Subject, Tick, listed, question
from lifestudio.api.census import Census, named
from lifestudio.api.effects import Addition, Effect, is_spaceship, soonest
from lifestudio.api.files import Source, title_of, universe_of
from lifestudio.api.overrides import notify
from lifestudio.api.results import Naming, Results, Words
from lifestudio.api.workers import Jobs, Scheduler, workers
from lifestudio.formats.disk import about, naming
from lifestudio.model import (
    Cells,
    LifeError,
    Message,
    Progress,
    Rect,
    Rule,
    Universe,
    arguments,
    excerpt,
    portion,
    unwatched,
)
from lifestudio.model.rules import LIFE
from lifestudio.search.arrival import Arrivals
from lifestudio.search.placing import PLACING
from lifestudio.search.results import GENERATIONS, MOST_GENERATIONS, MOST_PIECES, MOST_SETS, Trial, TrialEnding, Wishes

FROM_AFAR = Message("The gliders can come from afar")
IS_PART = Message("It is a part, with ports")
NAMED_SIGNALS = {"herschel": HERSCHEL, "r": R, "b": B, "pi": PI}
_NAMED_GOALS = {"spaceship": None, **NAMED_SIGNALS}
_UNSETTLED = {
    "settles_at": None,
    "census": None,
    "products": None,
    "directions": (),
    "objects_survive": False,
    "periodic": False,
}


@dataclass(frozen=True)
class Placement(Addition):
    """`universe` is the pieces alone, in the design's coordinates. What was asked for comes out at `makes_at`.

    From `settles_at` on, the fields are None, empty or False for what grows or does not settle. They are worked out
    when one is first read. `directions` has the shortest step, such as (1, -1), of each spaceship that leaves.
    """

    universe: Universe = field(init=False)
    touches_at: int
    restored_at: int | None
    makes_at: int | None
    is_part: bool
    is_welded: bool
    settles_at: int | None = field(init=False)
    census: Census | None = field(init=False)
    products: Census | None = field(init=False)
    directions: tuple[tuple[int, int], ...] = field(init=False)
    objects_survive: bool = field(init=False)
    periodic: bool = field(init=False)
    _effect: Effect = field(init=False, repr=False)
    _trial: Trial = field(repr=False, compare=False)
    _rule: Rule = field(repr=False, compare=False)
    _from_afar: bool | None = field(repr=False)

    PLURAL = "placements"
    JSON = "rle touches_at restored_at settles_at census pieces_survive makes_at is_part is_welded"
    COLUMNS: ClassVar = {"Touched": "touches_at", "Restored": "restored_at", "Settles": "settles_at"}
    ORDERS = Message("Cleanest first"), Message("Soonest touched first"), Message("Soonest restored first")

    def __getattr__(self, name: str) -> Any:
        """Fills in the fields that were left for later."""
        if name == "universe":
            vars(self)[name] = Universe(self._trial.cells, self._rule)
        elif name in _UNSETTLED or name == "_effect":
            vars(self).update(_fate_of(self._trial.ending, self._rule, self._from_afar is not None))
        return object.__getattribute__(self, name)

    @property
    def pieces_survive(self) -> bool:
        """They are all in their places at the end. One that is restored may yet be destroyed."""
        return bool(self._effect.pieces_survive)

    def words(self, name_of: Naming) -> Words:
        caption, sentence = self._effect.worded(name_of)
        more = [Message("Touched after {count} generations", count=self.touches_at)]
        if self.restored_at is not None:
            more.append(Message("Restored after {count} generations", count=self.restored_at))
            if self._effect.pieces_survive is False and self._effect.products is not None:
                sentence = Message("{products} (a piece is later destroyed)", products=sentence)
        x, y = Rect(*self.universe.bounds or (0, 0, 0, 0)).middle
        detail: Message | str = f"({x}, {y})".replace("-", "−")
        if self.makes_at is not None:
            detail = Message("{count} gen.", count=self.makes_at)
            sentence = Message("It comes out after {count} generations. {rest}", count=self.makes_at, rest=sentence)
        more += [Message("Two of the pieces are welded")] * self.is_welded + [IS_PART] * self.is_part
        return Words(Message("A part") if self.is_part else caption, detail, sentence, tuple(more))

    @property
    def ranks(self) -> tuple[Any, ...]:
        tidiness = not self.is_part, self._effect.untidiness, self.is_welded, self.touches_at
        return tidiness, self.touches_at, soonest(self.restored_at)

    @property
    def likeness(self) -> object:
        return self._effect, self.makes_at, self.is_part

    @property
    def traits(self) -> Mapping[Message, bool]:
        from_afar = {} if self._from_afar is None else {FROM_AFAR: self._from_afar}
        return {**super().traits, IS_PART: self.is_part, **from_afar}


@question(
    Message("Add pieces"),
    Message("Tries eaters, gliders or your own pieces everywhere, and keeps what works."),
    ".*....... / ..*...... / ***...... / ......... / .....++.. / .....+.+. / .......+. / .......++",
    keys="Shift+T",
    needs=(PLACING,),
)
def place(
    design: Annotated[Source, Subject("the design, such as a Herschel or a gun")],
    *choices: Annotated[Source, Subject("what to place, such as an eater", metavar="PIECE")],
    pieces: Annotated[
        int,
        Number(
            Message("How many pieces are put down together"),
            1,
            MOST_PIECES,
            label=Message("How many"),
            metavar="K",
        ),
    ] = 1,
    generations: Annotated[
        int,
        Number(
            Message("Only places where the first touch comes within so many generations"),
            1,
            MOST_GENERATIONS,
            label=Message("Generations"),
            metavar="N",
            usual=60,  # Long enough for a gun's first glider to come clear of it.
        ),
    ] = GENERATIONS,
    restored: Annotated[bool, Tick("list only placements in which the piece is restored, as several must be")] = False,
    surviving: Annotated[bool, Tick("list only those whose pieces are in their places at the end")] = False,
    stepwise: Annotated[bool, Tick("search by light cones, as more than three pieces always are")] = False,
    weld: Annotated[bool, Tick("weld pieces that lie too close; this is by light cones")] = False,
    makes: Annotated[
        Source | str | None, FileName(f"what must come out: a pattern, or one of {', '.join(_NAMED_GOALS)}")
    ] = None,
    within: Annotated[Sequence[int] | None, Area("the area in which the pieces must start")] = None,
    fates: Annotated[bool, Shown("the workers find every fate, which else waits until it is read")] = False,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    progress: Progress = unwatched,
) -> Reports[Results[Placement]]:
    """Try pieces at every offset, orientation and phase against a pattern."""
    design = universe_of(design)
    if not choices:
        raise LifeError(Message("Give at least one piece to place."))
    cells = [_piece(choice, f"Piece {number}", design.rule) for number, choice in enumerate(choices, 1)]
    wanted, age = _wanted(makes, design.rule)
    area, wants_a_ship = None if within is None else Rect(*within), makes is not None and wanted is None
    wishes = Wishes(generations, pieces, restored, surviving, stepwise, weld, wanted, wants_a_ship, area, fates)
    tried = (
        Message("Tried: by light cones, touched within {count} generations, which may miss some.", count=generations)
        if wishes.by_light_cones
        else Message("Tried: every place that is touched within {count} generations.", count=generations)
    )

    def placement(trial: Trial) -> Placement:
        times = trial.touches_at, trial.restored_at, None if trial.made_at is None else trial.made_at - age
        from_afar = arrivals.are_possible(trial.points) if arrivals else None
        return Placement(*times, trial.is_part, trial.is_welded, trial, design.rule, from_afar)

    def remark(found: Sequence[Placement]) -> Remark:
        counts = [Message("The search stops at that many.")] * (len(found) == most)
        if not (arrivals or wishes.by_light_cones or wishes.has_goal):
            counts.append(Message("Restored: {count}.", count=sum(one.restored_at is not None for one in found)))
            counts.append(Message("Surviving: {count}.", count=sum(one.pieces_survive for one in found)))
        return Remark((*counts, tried), bound=None if found or generations == MOST_GENERATIONS else "generations")

    yield Remark((tried,))
    with workers(jobs, scheduler) as executor:
        trials = search.placements(design, cells, progress, executor, **vars(wishes))
        has_ships = any(is_spaceship(Universe(piece, design.rule), portion(progress, 0, 0)) for piece in cells)
        arrivals = Arrivals(design, portion(progress, 0, 0)) if has_ships else None
        most = MOST_SETS if wishes.by_light_cones else None
        return (yield from listed(Placement, map(placement, islice(trials, most)), remark, wishes.needs_fates))


def _piece(source: Source, otherwise: str, rule: Rule) -> Cells:
    piece, title = universe_of(source), title_of(source, otherwise)
    with naming(title):
        if not piece.rule.two_state or piece.walls:
            raise LifeError(Message("A piece needs a rule with two states and a range of 1, and no walls."))
    if piece.rule != rule:
        notify(about(title, Message("The piece is tried under the design’s rule, {rule}.", rule=excerpt(str(rule)))))
    return piece.live


def _wanted(makes: Source | str | None, rule: Rule) -> tuple[Cells | None, int]:
    """With how old it is when it is looked for. None is any spaceship, or else anything."""
    if makes is None:
        return None, 0
    if isinstance(makes, os.PathLike) and os.fspath(makes) in _NAMED_GOALS and not Path(makes).exists():
        makes = os.fspath(makes)
    if not isinstance(makes, str):
        if not (cells := universe_of(makes).live):
            raise LifeError(Message("What should come out has no live cells."))
        return cells, 0
    from lifestudio.analysis.circuit.signals import age_of_output, form_of_output  # They bring numba.

    if not (kind := arguments.one_of(_NAMED_GOALS, makes, "makes")):
        return None, 0
    form, age = (form_of_output(kind), age_of_output(kind)) if rule == LIFE else (kind.orbit.at(0), 0)
    return Cells.from_points(form), age


def _fate_of(end: TrialEnding | None, rule: Rule, has_ships: bool) -> dict[str, Any]:
    """As fields of a `Placement`."""
    effect = Effect(pieces_survive=None if has_ships else bool(end and end.pieces_survive))
    if end:
        products, grows = tuple(end.products.items()), end.settles_at is None
        effect = Effect(products, end.ships, end.objects_survive, effect.pieces_survive, end.is_periodic, grows)
    if not end or end.settles_at is None:
        return _UNSETTLED | {"_effect": effect}
    counts, facts = (named(end.census, rule), named(end.products, rule)), (end.objects_survive, end.is_periodic)
    return dict(zip(_UNSETTLED, (end.settles_at, *counts, end.ships, *facts), strict=True), _effect=effect)
