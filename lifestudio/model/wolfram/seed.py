"""Some cells of one row, as the bits of an integer. In a quadtree, a row of millions would take 32 times the room."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from lifestudio.model.geometry import Rect


@dataclass(frozen=True, repr=False)
class Seed:
    """Bit k is the column `left` + k. Make one with `of`, which leaves no empty column on the left."""

    bits: int = 0
    left: int = 0

    @classmethod
    def of(cls, bits: int, left: int) -> "Seed":
        if not bits:
            return cls()
        empty = 0 if bits & 1 else (bits ^ bits - 1).bit_length() - 1
        return cls(bits >> empty, left + empty)

    @classmethod
    def from_array(cls, states: NDArray[np.bool_], left: int) -> "Seed":
        return cls.of(int.from_bytes(np.packbits(states, bitorder="little").tobytes(), "little"), left)

    @property
    def population(self) -> int:
        return self.bits.bit_count()

    @property
    def bounds(self) -> Rect | None:
        return Rect(self.left, 0, self.bits.bit_length(), 1) if self.bits else None

    def points(self) -> NDArray[np.int64]:
        return np.argwhere(self.to_array(self.bounds or Rect(0, 0, 0, 1))[:, np.newaxis]) + np.array([self.left, 0])

    def to_array(self, stretch: Rect) -> NDArray[np.bool_]:
        part, size = self.cropped(stretch), -(-stretch.width // 8)
        packed = (part.bits and part.bits << part.left - stretch.left).to_bytes(size, "little")
        return np.unpackbits(np.frombuffer(packed, np.uint8), count=stretch.width, bitorder="little").view(bool)

    def marks(self, pixels: Rect, shrink: int) -> NDArray[np.bool_]:
        """Which pixels of a row, each 2**shrink columns wide, have any of the cells."""
        marked = np.zeros(pixels.width, bool)
        part = self.cropped(Rect(pixels.left << shrink, 0, pixels.width << shrink, 1))
        if box := part.bounds:
            first, last = box.left >> shrink, box.right - 1 >> shrink
            starts = [0, *range((first + 1 << shrink) - box.left, box.width, 1 << shrink)]
            marked[first - pixels.left : last + 1 - pixels.left] = np.logical_or.reduceat(part.to_array(box), starts)
        return marked

    def cropped(self, stretch: Rect) -> "Seed":
        start, end = max(stretch.left - self.left, 0), min(stretch.right - self.left, self.bits.bit_length())
        return Seed.of(self.bits >> start & (1 << end - start) - 1, self.left + start) if start < end else Seed()

    def __xor__(self, other: "Seed") -> "Seed":
        if not (self.bits and other.bits):
            return self if self.bits else other
        left = min(self.left, other.left)
        return Seed.of(self.bits << self.left - left ^ other.bits << other.left - left, left)

    def __contains__(self, column: int) -> bool:
        return column >= self.left and bool(self.bits >> column - self.left & 1)

    def __repr__(self) -> str:
        return f"<{self.population} cells in {self.bounds}>"


ONE_CELL = Seed(1)
