"""Values measured along a run, and how they fall into the columns of a plot."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray


class Columns(NamedTuple):
    """For each column of pixels that has a measurement: its x, and its least and greatest value."""

    x: NDArray[np.int64]
    low: NDArray[np.float64]
    high: NDArray[np.float64]


@dataclass(frozen=True, eq=False)
class Series:
    """`unbroken` has a value for each generation from `first`. `samples` are later (generation, value), in order.

    Nothing is known between samples, so nothing may be drawn there. Generations can be too large for floats.
    """

    first: int = 0
    unbroken: Sequence[float] = ()
    samples: Sequence[tuple[int, float]] = ()

    @classmethod
    def of(cls, points: Sequence[tuple[int, float]]) -> "Series":
        first = points[0][0]
        count = sum(generation == first + index for index, (generation, _) in enumerate(points))
        return cls(first, [value for _, value in points[:count]], points[count:])

    @property
    def last(self) -> int:
        return self.samples[-1][0] if self.samples else self.first + max(len(self.unbroken) - 1, 0)

    @cached_property
    def peak(self) -> float:
        """Of what was measured: with samples, the true peak may be higher."""
        return max(max(self.unbroken, default=0), max((value for _, value in self.samples), default=0))

    def unbroken_columns(self, width: int) -> Columns:
        scale = width / max(self.last - self.first, 1)
        return _columns(np.arange(len(self.unbroken)) * scale, self.unbroken)

    def sample_columns(self, width: int) -> Columns:
        length = max(self.last - self.first, 1)
        places = [width * (generation - self.first) // length for generation, _ in self.samples]
        return _columns(np.array(places, float), [value for _, value in self.samples])


def _columns(places: NDArray[np.floating], values: Sequence[float]) -> Columns:
    x, starts = np.unique(places.round().astype(np.int64), return_index=True)
    heights = np.array(values, float)
    return Columns(x, np.minimum.reduceat(heights, starts), np.maximum.reduceat(heights, starts))
