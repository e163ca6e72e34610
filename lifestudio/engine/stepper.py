"""What the engines have in common: they work in short slices, and can stop after any of them."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from functools import reduce
from math import inf
from time import perf_counter

import numpy as np
from numpy.typing import DTypeLike, NDArray

from lifestudio.engine.threads import StepperThreads
from lifestudio.model import Cells, Pattern, Point, Universe
from lifestudio.model.quadtree.tree import Ids, Leaves

Housekeeping = Iterator[None]
"""Work other than stepping, such as loading or collecting garbage. It yields every few milliseconds."""

# Kernels cannot read a clock, so they count down "fuel": an estimate of their work in nanoseconds.
FUEL_PER_SECOND = 10**9
_LONGEST_CALL = 0.004
_LONGER_WITH_HELPERS = 6
_CACHE_LINE = 64
# Kernels count generations in 64 bits.
LONGEST_RUN = 2**40


class Stepper(ABC):
    """Raises MemoryError rather than outgrow its budget. Its cells can be read after that, and between slices."""

    def __init__(self, universe: Universe, memory_budget: int) -> None:
        self.generation = universe.generation
        self.memory_budget = memory_budget
        self.watched = False  # whether someone wants to see the generations on the way
        self._threads = StepperThreads()
        self._housekeeping: Housekeeping | None = self._loading(universe)

    @classmethod
    def rehearse(cls, universe: Universe) -> None:
        """Compile or load the kernels, by running them."""
        stepper = cls(universe, 2**24)
        stepper.work(inf, 1)
        stepper.pattern()

    def work(self, seconds: float, goal: int) -> None:
        """Go towards a generation for about that long."""
        deadline = perf_counter() + seconds
        while self.generation < goal:
            if self._housekeeping is None:
                self._step(goal - self.generation, max(1, int(min(seconds, _LONGEST_CALL) * FUEL_PER_SECOND)))
            elif next(self._housekeeping, True):
                self._housekeeping = None
            if (seconds := deadline - perf_counter()) <= 0:
                return

    def _fuel_for(self, workers: int, fuel: int) -> int:
        """Helpers take a while to wake, so unless someone is watching, a call with them is made longer."""
        return fuel * _LONGER_WITH_HELPERS if workers > 1 and not self.watched else fuel

    @abstractmethod
    def _loading(self, universe: Universe) -> Housekeeping: ...

    @abstractmethod
    def _step(self, most: int, fuel: int) -> None:
        """Advance by `most` generations or fewer, or set some housekeeping."""

    @abstractmethod
    def pattern(self) -> Pattern:
        """Only for a stepper that has advanced."""

    def population(self) -> int:
        return self.pattern().population

    @property
    @abstractmethod
    def nbytes(self) -> int: ...


def aligned_zeros(count: int, dtype: DTypeLike) -> np.ndarray:
    """An array that starts on a cache line. The system supplies its pages only as they are written."""
    size = count * np.dtype(dtype).itemsize
    raw = np.zeros(size + _CACHE_LINE, np.uint8)
    start = -raw.ctypes.data % _CACHE_LINE
    return raw[start : start + size].view(dtype)


def larger_capacity(needed: int, most: int) -> int:
    """One of most, most / 2, most / 4 ..., so that an array and its copy into the next fit in the largest together."""
    if needed > most:
        raise MemoryError
    return most >> (most // needed).bit_length() - 1


def portions(count: int, size: int) -> Iterator[slice]:
    return (slice(start, min(start + size, count)) for start in range(0, count, size))


def copying(source: np.ndarray, target: np.ndarray) -> Housekeeping:
    """Fills the start of the target."""
    source, target = source.view(np.uint8), target.view(np.uint8)
    for part in portions(len(source), 2**21):
        target[part] = source[part]
        yield


def pattern_from_leaves(places: NDArray[np.int64], planes: Sequence[Leaves], centre: Point) -> Pattern:
    """Like `Cells.from_leaves`, for planes whose leaves lie in the same places, and so can share their branches."""
    occupied = reduce(np.bitwise_or, planes)
    cells = Cells.from_leaves(places, occupied, centre)
    if len(planes) == 1 or not cells:
        return Pattern.of(cells)
    # Those branches number the empty leaf, and then the others in the order in which they were given.
    _, branches = cells.tree.arrays()
    kept = np.append(0, np.flatnonzero(occupied.view(np.uint64).max(axis=1)))
    rows = [leaves.take(kept, axis=0) for leaves in planes]
    for leaves in rows:
        leaves[0] = 0
    return pattern_from_arrays(rows, branches, centre, cells)


def pattern_from_arrays(
    planes: Sequence[Leaves], branches: Sequence[Ids], centre: Point, occupied: Cells | None = None
) -> Pattern:
    """Like `Cells.from_arrays`.

    Every snapshot is asked what it occupies and for its highest state. Here that takes no walk through the trees.
    """
    pattern = Pattern(Cells.from_arrays(leaves, branches, centre) if leaves.any() else Cells() for leaves in planes)
    if len(pattern.planes) > 1:
        holders = reduce(np.bitwise_or, planes)
        pattern.occupied, pattern.highest_state = occupied or Cells.from_arrays(holders, branches, centre), 0
        for bit in reversed(range(len(pattern.planes))):
            if (higher := holders & planes[bit]).any():
                holders, pattern.highest_state = higher, pattern.highest_state | 1 << bit
    return pattern
