"""Telling whether some cells, taken alone, are a periodic object, and keeping track of its copies."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from lifestudio.analysis import kernels
from lifestudio.analysis.budget import SLICE, Budget
from lifestudio.analysis.objects.space import Space
from lifestudio.engine import Simulation
from lifestudio.model.course import Course
from lifestudio.model.orbit import Motion, Orbit
from lifestudio.model.points import NO_CELLS, Points, as_point, in_reading_order

# Over all the phases of one object, which are held in memory together.
MOST_CELLS = 2**24
_LEAST_WORK_FOR_ENGINES, _CONVERTING_WORK = 200_000, 6
_CALL_WORK = 150


class PeriodicObject(Orbit):
    """An orbit that is found by stepping. One that `needs_edges` is periodic only thanks to the edges of its world."""

    def __init__(self, cells: Points, motion: Motion, space: Space, budget: Budget) -> None:
        phases = [cells]
        while len(phases) < motion.period:
            phases.append(space.step(phases[-1]).copy())
            budget.report()
        super().__init__(phases, motion.displacement)
        self.needs_edges = not space.topology.is_plane
        self.apgcode: str | None = None  # Left for the census, since few of the objects met on the way need one.


class Batch(NamedTuple):
    """Copies of an object, each offset by one of the anchors, that are all in phase 0 at the time `epoch`."""

    object: PeriodicObject
    anchors: Points
    epoch: int

    def at(self, time: int) -> Points:
        """Indexed [copy, cell, axis], on the covering plane."""
        return self.anchors[:, np.newaxis] + self.object.at(time - self.epoch)

    def singly(self) -> list["Batch"]:
        return [self._replace(anchors=anchor[np.newaxis]) for anchor in self.anchors]

    def course(self, first_generation: int) -> Course:
        """Of the first copy of a spaceship, where time 0 is that generation."""
        return Course.of(self.object, first_generation + self.epoch).translated(*as_point(self.anchors[0]))


def delayed(batches: Iterable[Batch], wait: int) -> list[Batch]:
    return [batch._replace(epoch=batch.epoch + wait) for batch in batches]


def merged(batches: Iterable[Batch]) -> list[Batch]:
    """The same objects in as few batches as will hold them."""
    anchors = defaultdict(list)
    for batch in batches:
        anchors[batch.object, batch.epoch].append(batch.anchors)
    return [Batch(periodic, np.concatenate(places), epoch) for (periodic, epoch), places in anchors.items()]


def cells_at(batches: Iterable[Batch], time: int, space: Space) -> Points:
    return in_reading_order(space.folded(np.concatenate([NO_CELLS, *(one.at(time).reshape(-1, 2) for one in batches)])))


def run(cells: Points, generations: int, space: Space, budget: Budget) -> Points:
    """By the engines, if it is worth the trouble of loading them."""
    if generations * len(cells) > _LEAST_WORK_FOR_ENGINES and generations > _CONVERTING_WORK:
        simulation = Simulation(universe := space.universe_of(cells))
        simulation.advance(generations, budget.report)
        budget.spend(_CONVERTING_WORK * len(cells) + space.work_of_engine(universe.live, generations))
        return simulation.snapshot().cells()
    while generations > 0 and (len(cells) or space.rule.births_from_nothing):
        _, cells, taken, work = kernels.seek_shape(NO_CELLS, cells, space.packed, space.endless, generations, SLICE)
        generations -= taken
        budget.spend(work + _CALL_WORK)
    return cells


def runs(cells: Points, times: list[int], space: Space, budget: Budget) -> Iterator[tuple[int, Points]]:
    for before, time in pairwise([0, *times]):
        yield time, (cells := run(cells, time - before, space, budget))


def without(cells: Points, others: Points) -> Points:
    return cells[~kernels.among(cells, others)]


def recurrence(cells: Points, space: Space, generations: int, work: int, budget: Budget) -> Motion | None:
    """When the cells are first the same again, within both limits. They may have moved along endless axes."""
    later, period = cells, 0
    while period < generations and work > 0:
        found, later, taken, done = kernels.seek_shape(
            cells, later, space.packed, space.endless, generations - period, min(work, SLICE)
        )
        period, work = period + taken, work - done
        budget.spend(done + _CALL_WORK)
        if found:
            dx, dy = (later[0] - cells[0]).tolist() if len(cells) else (0, 0)
            return Motion(period, (dx, dy))
    return None


class Recogniser:
    """Recognises the objects of one space, and remembers their shapes.

    Without `free_flight`, a spaceship counts only once it has come round again, whatever the edges did to it.
    """

    def __init__(self, space: Space, free_flight: bool = True) -> None:
        self.space, self.free_flight = space, free_flight
        self._known: dict[bytes, PeriodicObject] = {}

    def recognise_all(
        self, parts: Sequence[Points], epoch: int, longest: int, budget: Budget, thorough: bool = False
    ) -> tuple[list[Batch], list[Points]]:
        """The objects, and the parts with no period up to `longest`. Unless thorough, one such part ends it."""
        anchors: dict[PeriodicObject, list[Points]] = defaultdict(list)
        restless = []
        for part in parts:
            if found := self._recognise(part, longest, budget):
                anchors[found[0]].append(found[1])
            else:
                restless.append(part)
                if not thorough:
                    break
        return [Batch(periodic, np.array(places), epoch) for periodic, places in anchors.items()], restless

    def _recognise(self, part: Points, longest: int, budget: Budget) -> tuple[PeriodicObject, Points] | None:
        space = self.space
        budget.spend(_CALL_WORK * (1 if space.topology.is_plane else 5))
        if not space.rule.births_from_nothing:
            whole = space.reassembled(part)
            shape = whole - whole[0]
            periodic = self._known.get(key := shape.tobytes())
            if not periodic and (motion := _motion(shape, space.plane, longest, budget)):
                periodic = PeriodicObject(shape, motion, space.plane, budget)
            if periodic:
                self._known[key] = periodic
                if (self.free_flight or not periodic.moves) and self._is_unhindered(periodic, whole[0], budget):
                    return periodic, whole[0]
        if space.topology.is_plane:
            return None
        if not (motion := _motion(part, space, longest, budget)):
            return None
        anchor = part[:1].sum(axis=0) * space.endless
        return PeriodicObject(part - anchor, motion, space, budget), anchor

    def _is_unhindered(self, periodic: PeriodicObject, anchor: Points, budget: Budget) -> bool:
        """Whether an object of the plane goes through a period just the same at this place in the world."""
        space = self.space
        if space.topology.is_plane:
            return True
        (low, high), margin, place = periodic.box, 1 + np.abs(periodic.displacement), anchor - space.corner
        if (place + low >= margin).all() and (place + high < space.size - margin).all():
            return True
        cells = in_reading_order(space.folded(periodic.at(0) + anchor))
        for time in range(1, periodic.period + 1):
            cells = space.step(cells)
            budget.spend(len(cells) + _CALL_WORK)
            if not np.array_equal(cells, in_reading_order(space.folded(periodic.at(time) + anchor))):
                return False
        return True


def _motion(cells: Points, space: Space, longest: int, budget: Budget) -> Motion | None:
    # A check that has been earned by running is finished even if the budget is spent, but may not double it.
    return recurrence(cells, space, longest, min(MOST_CELLS, budget.total // 3), budget)
