"""Small patterns as lists of cells, and those that repeat."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lifestudio.model.geometry import Point, Rect
from lifestudio.model.pattern import Pattern
from lifestudio.model.tiling import Placement


class CellList(NamedTuple):
    points: NDArray[np.int64]
    states: NDArray[np.uint8]

    @classmethod
    def of(cls, pattern: Pattern) -> "CellList":
        return cls(pattern.occupied.points(), pattern.states())

    @classmethod
    def joined(cls, parts: Iterable["CellList"]) -> "CellList":
        points, states = zip(NO_CELLS, *parts, strict=True)
        return cls(np.concatenate(points), np.concatenate(states))

    def pattern(self) -> Pattern:
        return Pattern.from_points(self.points, self.states)

    def box(self) -> Rect:
        if not len(self.points):
            return Rect(0, 0, 0, 0)
        return Rect.spanning(self.points.min(axis=0).tolist(), self.points.max(axis=0).tolist())

    def placed(self, placement: Placement) -> "CellList":
        return CellList(placement.points(self.points), self.states)

    def key(self) -> bytes:
        """The same for the same cells, in whatever order."""
        order = np.lexsort(self.points.T)
        return self.points[order].tobytes() + self.states[order].tobytes()

    def shape(self) -> bytes:
        """The same wherever they are, too."""
        return CellList(self.points - self.box()[:2], self.states).key()

    def clusters(self, gap: int) -> list["CellList"]:
        """Cells that are that far apart, or nearer, are in the same one."""
        squares: dict[Point, list[int]] = {}
        for cell, (x, y) in enumerate((self.points // gap).tolist()):
            squares.setdefault((x, y), []).append(cell)
        clusters = []
        while squares:
            square, cells = squares.popitem()
            reached = [square]
            for x, y in reached:
                for near in ((x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)):
                    if near in squares:
                        cells += squares.pop(near)
                        reached.append(near)
            clusters.append(CellList(self.points[cells], self.states[cells]))
        return clusters


NO_CELLS = CellList(np.zeros((0, 2), np.int64), np.zeros(0, np.uint8))


class Body(NamedTuple):
    """After its last phase comes its first again, moved by `shift`."""

    phases: list[CellList]
    shift: Point

    def placed(self, placement: Placement) -> "Body":
        return Body([phase.placed(placement) for phase in self.phases], placement.orientation.apply(self.shift))
