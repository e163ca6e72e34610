"""Collisions. docs/outcome.md defines the terms."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, ClassVar

from lifestudio import analysis, search
from lifestudio.api.asking import Remark, Reports, Subject, listed, question
from lifestudio.api.census import Census, final
from lifestudio.api.effects import Addition, Effect, is_spaceship, soonest
from lifestudio.api.files import Source, universe_of
from lifestudio.api.results import Naming, Results, Words, spares
from lifestudio.api.workers import Jobs, Scheduler, workers
from lifestudio.model import Cells, Message, Progress, Universe, portion, unwatched
from lifestudio.model.orbit import Motion
from lifestudio.search.results import CollisionRecord


@dataclass(frozen=True)
class Collision(Addition):
    """`universe` is the two shortly before they meet. What grows or does not settle has only its `report`."""

    settles_at: int | None
    census: Census | None
    target_survives: bool
    _found: CollisionRecord = field(repr=False, compare=False)
    _spares_design: bool = field(default=True, repr=False)

    PLURAL = "collisions"
    JSON = "rle settles_at census"
    IS_BOUNDED = False
    COLUMNS: ClassVar = {"Settles at": "settles_at"}
    ORDERS = Message("Cleanest first"), Message("Quickest first")

    @property
    def report(self) -> str:
        return str(self._found.fate.sentence)

    def within(self, design: Universe, target: Cells, progress: Progress) -> "Collision":
        """Knowing whether it goes the same way among the rest of the design that the target is part of."""
        reaction, last = Universe(target | self.added, design.rule), self._found.lead + (self.settles_at or 0)
        return replace(self, _spares_design=spares(design.live - target, reaction, last, progress))

    def words(self, name_of: Naming) -> Words:
        (caption, sentence), fate = self._effect.worded(name_of), self._found.fate.sentence
        if self.target_survives:
            sentence = Message("{products} (the target survives)", products=sentence)
        time = Message("{count} gen.", count=self.settles_at)
        words = Words(caption, "", fate) if self.settles_at is None else Words(caption, time, sentence, (fate,))
        return words if self._spares_design else words.blocked()

    @property
    def ranks(self) -> tuple[Any, ...]:
        quickness = soonest(self.settles_at)
        return (not self._spares_design, self._effect.untidiness, quickness), quickness

    @property
    def pictures(self) -> tuple[Cells, ...]:
        fate = self._found.fate
        return self.universe.live, fate.ash or (fate.census[0].shape if fate.census else Cells())

    @property
    def added(self) -> Cells:
        return self._found.ship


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


def _census_of_target(ship: Universe, target: Universe, progress: Progress) -> Counter[str]:
    """The two may be given in either order."""
    alone = target if is_spaceship(Universe(ship.live, ship.rule), progress) else ship
    return Counter(final(analysis.fate_of(Universe(alone.live, alone.rule), progress=progress)))


def _collision(found: CollisionRecord, target: Counter[str]) -> Collision:
    fate, survives = found.fate, found.target_survives
    census, effect = final(fate), Effect()
    if census is not None:
        products = Counter(census) - (target if survives else Counter())
        directions = sorted(Motion(escape.period, escape.displacement).direction for escape in fate.escapes)
        effect = Effect(tuple(sorted(products.items())), tuple(directions), survives)
    return Collision(found.universe, fate.settles_at, census, survives, found, _effect=effect)
