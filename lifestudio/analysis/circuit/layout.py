"""A design as parts that should last, and signals that pass among them."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from lifestudio.analysis import inventory
from lifestudio.analysis.budget import Budget
from lifestudio.analysis.circuit.parts import Signal
from lifestudio.analysis.circuit.running import Ending, Intervention, ending_of, is_whole, run_with
from lifestudio.analysis.circuit.signals import forebears
from lifestudio.analysis.fate import space_of
from lifestudio.analysis.kernels import among
from lifestudio.analysis.objects import settling
from lifestudio.analysis.objects.periodic import Batch, PeriodicObject, Recogniser, cells_at, delayed, run, without
from lifestudio.analysis.objects.separation import LOOKS_AHEAD, separate
from lifestudio.analysis.objects.space import Space
from lifestudio.model import Progress, Universe
from lifestudio.model.orbit import Motion
from lifestudio.model.points import NO_CELLS, Points, cluster_labels, clusters, joined

# Of the budget, for a run that is only tried.
TRIAL_SHARE = 1 / 32
_FEWEST_CELLS = 4
# What is larger and denser than this is a soup or a drawing, and not worth taking apart.
_SMALL, _DENSEST = 100, 0.25
_MOST_RESTLESS_SHARE = 0.4
_PERIODS_TO_FIRE = 3
# Too short to take a loop of still parts for a gun.
_SHORT_LOOKS = tuple(look for look in LOOKS_AHEAD if look <= 64)
_STILL = Motion(1, (0, 0))
_MOST_RESTLESS = 1_000
_LONGEST_SPARK = 16
_BETWEEN_LOOKS, _LOOKS_FOR_PARTS = 8, 32
# A smaller still life turns up by chance in any reaction.
LEAST_NOT_BY_CHANCE = 7


@dataclass(frozen=True)
class Layout:
    """Each batch is one object, and time 0 is the design's generation.

    `restless` are the clusters that are not periodic then. A fixture that is busy with one lacks its `missing` cells.
    """

    space: Space
    fixtures: list[Batch]
    engines: list[Batch]
    ships: Sequence[Batch] = ()
    restless: Sequence[Points] = ()
    missing: Points = field(default_factory=NO_CELLS.copy)

    @classmethod
    def of(cls, cells: Points, space: Space, budget: Budget, looks: tuple[int, ...] = LOOKS_AHEAD) -> "Layout":
        """Sparks that come to nothing are left out, such as the ghost Herschel that marks a conduit's output."""
        pieces = separate(cells, space, budget, looks)
        periodic = [(one, batch_of(one.cells, space, budget, one.motion)) for one in pieces if one.motion]
        fixtures = [batch for one, batch in periodic if not (one.is_engine or one.is_ship)]
        engines = [batch for one, batch in periodic if one.is_engine]
        ships = [batch for one, batch in periodic if one.is_ship]
        restless = joined(*(one.cells for one in pieces if not one.motion))
        if not periodic or len(restless) > _MOST_RESTLESS:
            return cls(space, fixtures, engines, ships, [restless] if len(restless) else [])
        heaps = clusters(restless, 2)
        unknown = joined(*(one for one in heaps if forebears(one, space) is None))
        busy = list(_busy_parts(cells, without(unknown, _sparks(heaps, cells, space, budget)), space, budget))
        restless = without(restless, joined(*busy))
        restless = without(restless, _sparks(clusters(restless, 2), cells, space, budget))
        fixtures += [batch_of(one, space, budget) for one in busy]
        return cls(space, fixtures, engines, ships, clusters(restless, 2), without(joined(*busy), cells))

    @property
    def parts(self) -> list[Batch]:
        return self.fixtures + self.engines

    @property
    def period(self) -> int:
        return math.lcm(*(part.object.period for part in self.parts))

    @property
    def cells(self) -> Points:
        return without(joined(cells_at([*self.parts, *self.ships], 0, self.space), *self.restless), self.missing)

    @property
    def unknown(self) -> Points:
        """What is restless and no signal. It may be all that is left of a part."""
        return joined(*(one for one in self.restless if forebears(one, self.space) is None))

    def is_of_objects(self, least_things: int, population: int) -> bool:
        if not self.restless:
            return len(self.parts) + len(self.ships) >= least_things
        # A Herschel is more than its share of a small conduit.
        restless = len(self.unknown) if len(self.restless) == 1 else sum(map(len, self.restless))
        return bool(self.parts) and restless <= _MOST_RESTLESS_SHARE * population

    def at_rest(self, time: int = 0, numbers: Iterable[int] | None = None) -> Points:
        """The cells of its parts, or of those with these numbers."""
        parts = self.parts
        return cells_at(parts if numbers is None else [parts[number] for number in numbers], time, self.space)

    def given(self, time: int, ships: Sequence[Batch] = (), restless: Sequence[Points] = ()) -> "Layout":
        """The fixtures at rest, with just these inputs. That time becomes time 0."""
        return Layout(self.space, delayed(self.fixtures, -time), [], delayed(ships, -time), restless)

    def sent(self, signals: Sequence[Signal], budget: Budget) -> "Layout":
        """With those as well. A restless one is put in now, whatever its time."""
        flying = [one for one in signals if one.kind.motion]
        ships = [batch_of(one.at(0), self.space, budget, Motion(one.kind.orbit.period, one.step)) for one in flying]
        restless = [one.cells for one in signals if not one.kind.motion]
        return replace(self, ships=[*self.ships, *ships], restless=[*self.restless, *restless])

    def tried(self, budget: Budget, changes: Sequence[Intervention] = ()) -> Ending | None:
        """None if it does not soon end, or a change is not possible."""
        space, budget = self.space, budget.share(TRIAL_SHARE)
        cells = run_with(self.cells, changes, 0, max((one.time for one in changes), default=0), space, budget)
        if cells is None:
            return None
        return ending_of(settling.follow(cells, Recogniser(space), budget), space, budget, changes)

    def recovery(self, budget: Budget, changes: Sequence[Intervention] = ()) -> Ending | None:
        """Its ending, if that leaves just the parts."""
        ending = self.tried(budget, changes)
        return ending if ending and ending.restores(self.parts, self.space) else None

    def first_shots(self, budget: Budget) -> list[Batch]:
        """One period's spaceships from each gun, each with the time at which it is clear as its epoch."""
        shots = []
        for gun in (engine for engine in self.engines if not engine.object.moves):
            body, period = gun.at(0)[0], gun.object.period
            for time in range(period, (_PERIODS_TO_FIRE + 1) * period, period):
                before, after = run(body, time - period, self.space, budget), run(body, time, self.space, budget)
                pieces = separate(without(after, before), self.space, budget)
                ships = [batch_of(one.cells, self.space, budget, one.motion, time) for one in pieces if one.motion]
                # A reflector that stands close counts with the gun, and what flies towards it has not left yet.
                later, flown = run(after, period, self.space, budget), cells_at(ships, time + period, self.space)
                if all(one.is_ship for one in pieces) and among(flown, later).all():
                    shots += ships
                    break
        return shots


def layouts_of(universe: Universe, progress: Progress, least_things: int) -> Iterator[Layout]:
    """After a short look ahead, and then a long one if cells are still restless. None if it is too large, or a soup."""
    space, population, box = space_of(universe), universe.population, universe.bounds
    if not (space and box and universe.topology.is_plane):
        return
    if not _FEWEST_CELLS * least_things <= population <= min(inventory.MOST_CELLS, max(_SMALL, _DENSEST * box.area)):
        return
    yield (layout := Layout.of(universe.cells(), space, inventory.budget_for(universe, progress), _SHORT_LOOKS))
    if layout.restless:
        yield Layout.of(universe.cells(), space, inventory.budget_for(universe, progress))


def batch_of(cells: Points, space: Space, budget: Budget, motion: Motion = _STILL, epoch: int = 0) -> Batch:
    return Batch(PeriodicObject(cells - cells[0], motion, space, budget), cells[:1], epoch)


def _sparks(heaps: list[Points], cells: Points, space: Space, budget: Budget) -> Points:
    """Those that die alone, and without which the design is soon just the same."""
    dying = [one for one in heaps if not len(run(one, _LONGEST_SPARK, space, budget))]
    later, sparks = run(cells, _LONGEST_SPARK if dying else 0, space, budget), NO_CELLS
    for one in dying:
        more = joined(sparks, one)
        if budget.left > 0 and np.array_equal(run(without(cells, more), _LONGEST_SPARK, space, budget), later):
            sparks = more
    return sparks


def _busy_parts(cells: Points, restless: Points, space: Space, budget: Budget) -> Iterator[Points]:
    """Still lifes that are in mid-reaction, and whole some time later: a dependent conduit's block, an eater eating."""
    later = cells
    for _ in range(_LOOKS_FOR_PARTS):
        if not len(restless) or budget.left < 0:
            return
        later = run(later, _BETWEEN_LOOKS, space, budget)
        labels = cluster_labels(later, 1)
        for label in np.unique(labels[among(later, restless)]):
            island = later[labels == label]
            there = among(island, restless)
            is_large = len(island) >= LEAST_NOT_BY_CHANCE
            was_there = there.mean() > 0.5 if is_large else there.all() and is_whole(island, cells)
            is_new = there.sum() == among(island, cells).sum()
            if was_there and is_new and np.array_equal(space.step(island), island):
                restless = without(restless, island)
                yield island
