"""A strip in which a ship flies up, with the rows of all its generations as one sequence."""

import math
from array import array
from typing import NamedTuple

import numpy as np

from lifestudio.model import Cells

LEAD = 5
"""Every sequence begins with this many empty rows of each generation."""


class Head(NamedTuple):
    """Some of the search: the sequences that begin with the first `floor` rows of `path`, from `path` on in order."""

    path: bytes
    floor: int


class ShipStrip(NamedTuple):
    """The ship moves `stride` cells in a period. `front` is the first rows of generation 0, with bit 0 at the left."""

    table: bytes
    period: int
    stride: int
    width: int
    is_mirrored: bool
    front: tuple[int, ...] = ()

    @property
    def bits(self) -> int:
        """Of a mirrored row only the right half is kept."""
        return (self.width + 1) // 2 if self.is_mirrored else self.width

    @property
    def starts(self) -> np.ndarray:
        """Row y of generation t has the place p y + starts[t]. Rows that a common factor puts level take turns."""
        times, turn = np.arange(self.period + 1), self.period // math.gcd(self.period, self.stride)
        return self.stride * times + times % self.period // turn

    @property
    def top(self) -> int:
        """The first row of generation 0. Ahead of a given front there is room for the other generations."""
        return LEAD + self.period * bool(self.front)

    @property
    def fixed(self) -> np.ndarray:
        """The first rows of the sequence, with -1 for those that are open."""
        rows = np.full((self.top + len(self.front), self.period), -1)
        rows[:LEAD], rows[LEAD:, 0] = 0, [0] * (self.top - LEAD) + [row >> self.width - self.bits for row in self.front]
        return rows.ravel()

    @property
    def root(self) -> Head:
        """Without a front, generation 0 is taken to be the one whose first row comes first."""
        floor = LEAD * self.period
        return Head(array("H", [0] * floor + [not self.front]).tobytes(), floor)

    def length(self, path: bytes) -> int:
        return len(path) // 2 // self.period - self.top

    def cells(self, path: bytes) -> Cells:
        """Generation 0, with the strip's left column and the top row at 0."""
        rows = np.frombuffer(path, np.uint16)[self.top * self.period :: self.period]
        alive = (rows[:, None] >> np.arange(self.bits) & 1).astype(bool)
        return Cells.from_array(np.hstack([alive[:, ::-1][:, : self.width - self.bits], alive]))
