"""Periodic objects, and where their cells are at any time."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from lifestudio.analysis.budget import Budget
from lifestudio.analysis.course import Course
from lifestudio.analysis.kernels.contact import Floats
from lifestudio.analysis.kernels.stepping import Points
from lifestudio.analysis.objects.space import Space, in_reading_order
from lifestudio.analysis.outcome import Motion
from lifestudio.model.geometry import Point

NO_CELLS = np.empty((0, 2), np.int64)


class PeriodicObject:
    """The phases of an object. One that `needs_edges` is periodic only thanks to the edges of its world."""

    def __init__(self, cells: Points, motion: Motion, space: Space, budget: Budget) -> None:
        self.motion, self.needs_edges = motion, not space.topology.is_plane
        self.period, self.displacement = motion
        self.apgcode: str | None = None  # Left for the census, since few of the objects met on the way need one.
        self.phases = [cells]
        while len(self.phases) < self.period:
            self.phases.append(space.step(self.phases[-1]).copy())
            budget.report()

    @property
    def moves(self) -> bool:
        return any(self.displacement)

    @cached_property
    def velocity(self) -> Floats:
        return np.array(self.displacement) / self.period

    @cached_property
    def packed(self) -> tuple:
        """For kernels: the cells of all phases, the index at which each phase starts, and the displacement."""
        return np.concatenate(self.phases), np.cumsum([0, *map(len, self.phases)]), *self.displacement

    @cached_property
    def box(self) -> tuple[Floats, Floats]:
        return moving_box(self.phases, self.velocity)

    def at(self, time: int) -> Points:
        laps, phase = divmod(time, self.period)
        return self.phases[phase] + np.array([laps * distance for distance in self.displacement], np.int64)


def moving_box(phases: Sequence[Points], velocity: Floats) -> tuple[Floats, Floats]:
    """The corners, at time 0, of a box that holds every phase as it glides along at that velocity."""
    times = np.repeat(np.arange(len(phases)), list(map(len, phases)))
    cells = np.concatenate(phases) - times[:, np.newaxis] * velocity
    return (cells.min(axis=0), cells.max(axis=0)) if len(cells) else (np.zeros(2), np.zeros(2))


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
        phases = [phase + self.anchors[0] for phase in self.object.phases]
        return Course.of(phases, self.object.motion, first_generation + self.epoch)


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


def pair(vector: Points) -> Point:
    return int(vector[0]), int(vector[1])
