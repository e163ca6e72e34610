"""Collisions and placements. docs/searching.md defines the terms."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any, ClassVar, NamedTuple

from lifestudio import analysis, search
from lifestudio.analysis.circuit.wording import heading_of
from lifestudio.api.asking import Area, Number, Remark, Reports, Subject, Tick, listed, question
from lifestudio.api.census import Census, final, named
from lifestudio.api.files import Source, title_of, universe_of
from lifestudio.api.overrides import notify
from lifestudio.api.results import Naming, Product, Result, Results, Words
from lifestudio.api.workers import Jobs, Scheduler, workers
from lifestudio.formats.disk import about, naming
from lifestudio.model import (
    Cells,
    LifeError,
    Message,
    Point,
    Progress,
    Rect,
    Rule,
    Universe,
    excerpt,
    portion,
    unwatched,
)
from lifestudio.model.messages import in_a_list
from lifestudio.model.orbit import Motion
from lifestudio.search.arrival import Arrivals
from lifestudio.search.placing import PLACING

PIECES_SURVIVE, DESIGN_SURVIVES = Message("The pieces survive"), Message("The design survives")
FROM_AFAR, PERIODIC = Message("The gliders can come from afar"), Message("The whole is periodic")


class Effect(NamedTuple):
    """What added pieces do. `products` is None for what is not settled, and `pieces_survive` for spaceships."""

    products: tuple[tuple[str, int], ...] | None = None
    directions: tuple[Point, ...] = ()
    design_survives: bool = False
    pieces_survive: bool | None = None
    is_periodic: bool = False
    grows: bool = False

    @property
    def untidiness(self) -> tuple[Any, ...]:
        """Like effects come together."""
        if self.products is None:
            return (True,)
        count = sum(count for _, count in self.products)
        faults = self.pieces_survive is False, self.grows, not self.is_periodic, count, not self.design_survives
        return False, *faults, self.products, self.directions

    def worded(self, name_of: Naming) -> tuple[Message, Message]:
        """In a word or two, and in full."""
        if self.products is None:
            return Message("No end seen"), Message("It grows, or was not shown to settle.")
        if self.is_periodic:
            return Message("Periodic"), PERIODIC
        counted = [Message("{count} × {name}", count=count, name=name_of(code)) for code, count in self.products]
        if self.grows:
            return Message("Grows"), Message("Grows: {products}", products=in_a_list(counted or [Message("Grows")]))
        if not counted:
            is_bare = not (self.design_survives or self.pieces_survive)
            return (Message("Nothing left"),) * 2 if is_bare else (Message("Clean"), Message("Nothing else is left"))
        total = sum(count for _, count in self.products)
        several = counted[0] if len(counted) == 1 else Message("{count} objects", count=total)
        return several if total > 1 else name_of(self.products[0][0]), in_a_list(counted)


@dataclass(frozen=True)
class _Addition(Result):
    _effect: Effect = field(repr=False, kw_only=True)

    @property
    def traits(self) -> Mapping[Message, bool]:
        effect = self._effect
        pieces = {} if effect.pieces_survive is None else {PIECES_SURVIVE: effect.pieces_survive}
        return pieces | {DESIGN_SURVIVES: effect.design_survives, PERIODIC: effect.is_periodic}

    @property
    def leaves(self) -> Sequence[Product] | None:
        """A heading is known where the spaceships all share it, or are all of one kind."""
        products, directions = self._effect.products, self._effect.directions
        if products is None:
            return None
        codes = [code for code, count in products for _ in range(count)]
        ships = [code for code in codes if code.startswith("xq")]
        if len(ships) != len(directions) or (len(set(ships)) > 1 and len(set(directions)) > 1):
            return list(map(Product, codes))
        staying = [Product(code) for code in codes if code not in ships]
        return staying + [Product(code, heading_of(way)) for code, way in zip(ships, directions, strict=True)]

    @property
    def likeness(self) -> object:
        return self._effect


@dataclass(frozen=True)
class Collision(_Addition):
    """`universe` is the two shortly before they meet. What grows or does not settle has only its `report`."""

    settles_at: int | None
    census: Census | None
    target_survives: bool
    _found: search.CollisionRecord = field(repr=False, compare=False)

    PLURAL = "collisions"
    JSON = "rle settles_at census"
    IS_BOUNDED = False
    COLUMNS: ClassVar = {"Settles at": "settles_at"}
    ORDERS = Message("Cleanest first"), Message("Quickest first")

    @property
    def report(self) -> str:
        return str(self._found.fate.sentence)

    def words(self, name_of: Naming) -> Words:
        caption, sentence = self._effect.worded(name_of)
        if self.settles_at is None:
            return Words(caption, "", self._found.fate.sentence)
        if self.target_survives:
            sentence = Message("{products} (the target survives)", products=sentence)
        return Words(caption, Message("{count} gen.", count=self.settles_at), sentence, (self._found.fate.sentence,))

    @property
    def ranks(self) -> tuple[Any, ...]:
        quickness = _soonest(self.settles_at)
        return (self._effect.untidiness, quickness), quickness

    @property
    def pictures(self) -> tuple[Cells, ...]:
        fate = self._found.fate
        return self.universe.live, fate.ash or (fate.census[0].shape if fate.census else Cells())

    @property
    def added(self) -> Cells:
        return self._found.ship


@dataclass(frozen=True)
class Placement(_Addition):
    """`universe` is the pieces alone, in the design's coordinates.

    From `settles_at` on, the fields are None, empty or False for what grows or does not settle.
    `directions` has the shortest step, such as (1, -1), of each spaceship that leaves.
    """

    touches_at: int
    restored_at: int | None
    settles_at: int | None = None
    census: Census | None = None
    products: Census | None = None
    directions: tuple[tuple[int, int], ...] = ()
    objects_survive: bool = False
    periodic: bool = False
    _from_afar: bool | None = field(default=None, repr=False, kw_only=True)

    PLURAL = "placements"
    JSON = "rle touches_at restored_at settles_at census pieces_survive"
    COLUMNS: ClassVar = {"Touched": "touches_at", "Restored": "restored_at", "Settles": "settles_at"}
    ORDERS = Message("Cleanest first"), Message("Soonest touched first"), Message("Soonest restored first")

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
        return Words(caption, f"({x}, {y})".replace("-", "−"), sentence, tuple(more))

    @property
    def ranks(self) -> tuple[Any, ...]:
        return (self._effect.untidiness, self.touches_at), self.touches_at, _soonest(self.restored_at)

    @property
    def traits(self) -> Mapping[Message, bool]:
        return {**super().traits, **({} if self._from_afar is None else {FROM_AFAR: self._from_afar})}


@question()
def collide(
    ship: Annotated[Source, Subject("a spaceship")],
    target: Annotated[Source, Subject("a still life, an oscillator or a spaceship")],
    *,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    progress: Progress = unwatched,
) -> Reports[Results[Collision]]:
    """List every collision of a spaceship with a periodic target."""

    def remark(found: Sequence[Collision]) -> Remark:
        return Remark((Message("Leaving nothing: {count}.", count=sum(one.census == {} for one in found)),))

    ship, target = universe_of(ship), universe_of(target)
    with workers(jobs, scheduler) as executor:
        found = search.collisions(ship, target, progress, executor)
        standing = _census_of_target(ship, target, portion(progress, 0, 0))
        return (yield from listed(Collision, (_collision(one, standing) for one in found), remark))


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
            search.MOST_PIECES,
            label=Message("How many"),
            metavar="K",
        ),
    ] = 1,
    generations: Annotated[
        int,
        Number(
            Message("Only places where the first touch comes within so many generations"),
            1,
            search.MOST_GENERATIONS,
            label=Message("Generations"),
            metavar="N",
            usual=60,  # Long enough for a gun's first glider to come clear of it.
        ),
    ] = search.GENERATIONS,
    restored: Annotated[bool, Tick("list only placements in which the piece is restored, as several must be")] = False,
    stepwise: Annotated[
        bool,
        Tick(
            Message("Far quicker, but it misses pieces that only come back with each other’s help"),
            label=Message("One at a time"),
            usual=True,
        ),
    ] = False,
    within: Annotated[Sequence[int] | None, Area("the area in which the pieces must start")] = None,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    progress: Progress = unwatched,
) -> Reports[Results[Placement]]:
    """Try pieces at every offset, orientation and phase against a pattern."""
    design = universe_of(design)
    if not choices:
        raise LifeError(Message("Give at least one piece to place."))
    cells = [_piece(choice, f"Piece {number}", design.rule) for number, choice in enumerate(choices, 1)]
    tried = (
        Message(
            "Tried: one piece at a time, touched within {count} generations, which may miss some.", count=generations
        )
        if stepwise and pieces > 1
        else Message("Tried: every place that is touched within {count} generations.", count=generations)
    )

    def remark(found: Sequence[Placement]) -> Remark:
        restored = Message("Restored: {count}.", count=sum(one.restored_at is not None for one in found))
        surviving = Message("Surviving: {count}.", count=sum(one.pieces_survive for one in found))
        counts = () if has_ships else (restored, surviving)
        return Remark(
            (*counts, tried), bound=None if found or generations == search.MOST_GENERATIONS else "generations"
        )

    yield Remark((tried,))
    with workers(jobs, scheduler) as executor:
        trials = search.placements(
            design,
            cells,
            progress,
            executor,
            generations=generations,
            count=pieces,
            restored=restored,
            stepwise=stepwise,
            within=None if within is None else Rect(*within),
        )
        has_ships = any(is_spaceship(Universe(piece, design.rule), portion(progress, 0, 0)) for piece in cells)
        arrivals = Arrivals(design, portion(progress, 0, 0)) if has_ships else None
        return (yield from listed(Placement, (_placement(one, design.rule, arrivals) for one in trials), remark))


def is_spaceship(universe: Universe, progress: Progress) -> bool:
    motion = analysis.motion_of(universe, progress)
    return bool(motion and motion.moves)


def _soonest(generation: int | None) -> tuple[bool, int]:
    return generation is None, generation or 0


def _piece(source: Source, otherwise: str, rule: Rule) -> Cells:
    piece, title = universe_of(source), title_of(source, otherwise)
    with naming(title):
        if not piece.rule.two_state or piece.walls:
            raise LifeError(Message("A piece needs a rule with two states and a range of 1, and no walls."))
    if piece.rule != rule:
        notify(about(title, Message("The piece is tried under the design’s rule, {rule}.", rule=excerpt(str(rule)))))
    return piece.live


def _census_of_target(ship: Universe, target: Universe, progress: Progress) -> Counter[str]:
    """The two may be given in either order."""
    alone = target if is_spaceship(Universe(ship.live, ship.rule), progress) else ship
    return Counter(final(analysis.fate_of(Universe(alone.live, alone.rule), progress=progress)))


def _collision(found: search.CollisionRecord, target: Counter[str]) -> Collision:
    fate, survives = found.fate, found.target_survives
    census, effect = final(fate), Effect()
    if census is not None:
        products = Counter(census) - (target if survives else Counter())
        directions = sorted(Motion(escape.period, escape.displacement).direction for escape in fate.escapes)
        effect = Effect(tuple(sorted(products.items())), tuple(directions), survives)
    return Collision(found.universe, fate.settles_at, census, survives, found, _effect=effect)


def _placement(trial: search.Trial, rule: Rule, arrivals: Arrivals | None) -> Placement:
    end, start = trial.ending, (Universe(trial.cells, rule), trial.touches_at, trial.restored_at)
    effect = Effect(pieces_survive=None if arrivals else bool(end and end.pieces_survive))
    from_afar = arrivals.are_possible(trial.points) if arrivals else None
    if end:
        products, grows = tuple(end.products.items()), end.settles_at is None
        effect = Effect(products, end.ships, end.objects_survive, effect.pieces_survive, end.is_periodic, grows)
    if not end or end.settles_at is None:
        return Placement(*start, _effect=effect, _from_afar=from_afar)
    census, made = named(end.census, rule), named(end.products, rule)
    facts = end.ships, end.objects_survive, end.is_periodic
    return Placement(*start, end.settles_at, census, made, *facts, _effect=effect, _from_afar=from_afar)
