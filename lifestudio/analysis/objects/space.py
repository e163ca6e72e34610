"""A rule and a topology as analysis needs them, and the passage between a finite world and the plane that covers it."""

from collections.abc import Iterator
from functools import cache, cached_property

import numpy as np
from numpy.typing import NDArray

from lifestudio.analysis.kernels import stepping
from lifestudio.analysis.kernels.stepping import PackedSpace, Points
from lifestudio.model.geometry import Orientation, Point
from lifestudio.model.rules import Rule
from lifestudio.model.rules.neighbourhood import CENTRE, OFFSETS, STATES
from lifestudio.model.topology import PLANE, Join, Topology

_JOINS = {Join.NONE: stepping.WALL, Join.STRAIGHT: stepping.STRAIGHT, Join.MIRRORED: stepping.MIRRORED}


def in_reading_order(cells: Points) -> Points:
    return cells[np.lexsort(cells.T)]


class Space:
    def __init__(self, rule: Rule, topology: Topology = PLANE) -> None:
        self.rule, self.topology = rule, topology
        # The plane has a margin, so that an object at the limit of coordinates is not taken to meet a wall.
        habitat = topology.habitat if topology.is_finite else topology.habitat.grown(2**40)
        self.corner, self.size = np.array(habitat[:2]), np.array(habitat[2:])
        self.joins = topology.side_join, topology.end_join
        self.space = PackedSpace(*_tables(rule), *habitat, *(_JOINS.get(join, stepping.WALL) for join in self.joins))

    @cached_property
    def plane(self) -> "Space":
        return Space(self.rule) if self.topology.is_finite else self

    @cached_property
    def laps(self) -> tuple[int, ...]:
        """How far along each axis the covering plane repeats exactly; 0 where it does not."""
        copies = {Join.NONE: 0, Join.STRAIGHT: 1, Join.MIRRORED: 2}
        return tuple(int(size) * copies[join] for size, join in zip(self.size, self.joins, strict=True))

    def reflections(self) -> Iterator[tuple[Points, Points]]:
        """The copies of the world in one lap of the covering plane, as (signs, offset): signs · cell + offset."""
        for across in range(1 + (self.joins[0] is Join.MIRRORED)):
            for down in range(1 + (self.joins[1] is Join.MIRRORED)):
                flipped = np.array([down, across])
                yield 1 - 2 * flipped, flipped * (2 * self.corner + self.size - 1) + self.size * (across, down)

    def step(self, cells: Points) -> Points:
        return stepping.step(cells, self.space)

    def folded(self, cells: Points) -> Points:
        """The cells of the world that points of the covering plane stand for, in the same order."""
        if not any(self.laps):
            return cells
        crossings = (cells - self.corner) // self.size * np.sign(self.laps)
        return self._mirrored(cells - crossings * self.size, crossings)

    def mirror_at(self, point: Point) -> Orientation:
        """How the world is turned over at a point of the covering plane."""
        across, down = ((point - self.corner) // self.size).tolist()
        return self.topology.mirroring(across, down) or Orientation()

    def reassembled(self, cells: Points) -> Points:
        return in_reading_order(self.unfolded(cells)) if any(self.laps) else cells

    def unfolded(self, cells: Points) -> Points:
        """Cells that may lie across joins, put together again on the covering plane, in the same order."""
        if not (any(self.laps) and len(cells)) or (2 * np.ptp(cells, axis=0) < self.size - 1).all():
            return cells
        across, down = self._closed_up(cells, 0), self._closed_up(cells, 1)
        ways = cells, across, down, self._closed_up(across, 1), self._closed_up(down, 0)
        return min(ways, key=lambda way: np.ptp(way, axis=0).sum())

    def _closed_up(self, cells: Points, axis: int) -> Points:
        """Those before the widest gap along an axis go across the join, to follow the rest."""
        if not self.laps[axis]:
            return cells
        used = np.unique(cells[:, axis])
        widest = np.diff(used, prepend=used[-1] - self.size[axis]).argmax()
        crossings = np.zeros_like(cells)
        crossings[:, axis] = cells[:, axis] < used[widest]
        return self._mirrored(cells, crossings) + crossings * self.size

    def _mirrored(self, cells: Points, crossings: Points) -> Points:
        flipped = (crossings % 2 == 1) & [join is Join.MIRRORED for join in self.joins]
        return np.where(flipped[:, ::-1], 2 * self.corner + self.size - 1 - cells, cells)


@cache
def _tables(rule: Rule) -> tuple[NDArray[np.uint8], int, int]:
    """The rule's part of `PackedSpace`."""
    states = np.arange(STATES)
    lives = np.frombuffer(rule.table, np.uint8) != rule.births_from_nothing
    part_lives = lives.copy()
    for bit in OFFSETS:
        part_lives |= part_lives[states & ~bit]
    effects = np.select([lives, states & CENTRE > 0, part_lives], [stepping.LIVES, stepping.DIES, stepping.STIFLES])
    neighbours = CENTRE | sum(bit for bit in OFFSETS if (lives != lives[states ^ bit]).any())
    return effects.astype(np.uint8), int(rule.births_from_nothing), neighbours
