"""What is remembered of one design's run: checkpoints to go back from, and the population along the way."""

from bisect import bisect_right, insort
from collections.abc import Iterable
from itertools import pairwise
from operator import attrgetter
from time import perf_counter

from lifestudio.editing.series import Series
from lifestudio.engine import Simulation
from lifestudio.model import Progress, Universe

_MOST_SAMPLES = 2048
_MOST_COUNTED = 2**15
_COUNTING_SECONDS = 1.5
_MOST_CHECKPOINTS = 256
_generation = attrgetter("generation")


class Populations:
    """`counted` is of every generation from the first. A fast run or a jump leaves only samples beyond that."""

    def __init__(self, start: Universe) -> None:
        self.first = self.reached = start.generation
        self.counted = [start.population]
        self._samples: dict[int, int] = {}
        self._series: Series | None = None
        self._is_past_counting = False

    @property
    def is_worth_counting(self) -> bool:
        return self.first + len(self.counted) <= self.reached and not self._is_past_counting

    @property
    def series(self) -> Series:
        if self._series is None:
            end = self.first + len(self.counted)
            samples = sorted(sample for sample in self._samples.items() if sample[0] >= end)
            self._series = Series(self.first, self.counted, samples)
        return self._series

    def fill_in(self, counted: Iterable[tuple[int, int]]) -> None:
        """If gaps remain, another count would stop where this one did."""
        self.sample(counted)
        self._is_past_counting = self.is_worth_counting

    def sample(self, populations: Iterable[tuple[int, int]]) -> None:
        for generation, population in populations:
            if generation == self.first + len(self.counted) and len(self.counted) < _MOST_COUNTED:
                self.counted.append(population)
            elif generation >= self.first + len(self.counted):
                self._samples[generation] = population
            self.reached = max(self.reached, generation)
        if len(self._samples) > _MOST_SAMPLES:
            kept = [*sorted(self._samples)[::2], max(self._samples)]
            self._samples = {generation: self._samples[generation] for generation in kept}
        self._series = None


def counted_one_by_one(start: Universe, last: int, memory_budget: int, progress: Progress) -> list[tuple[int, int]]:
    """Generations and their populations, up to `last` or for as long as is worth spending on a plot."""
    simulation, deadline = Simulation(start, memory_budget), perf_counter() + _COUNTING_SECONDS
    counted: list[tuple[int, int]] = []
    while simulation.generation < last and len(counted) < _MOST_COUNTED and perf_counter() < deadline:
        simulation.advance(1, progress)
        counted.append((simulation.generation, simulation.population))
    return counted


class Timeline:
    def __init__(self, start: Universe, budget_bytes: int) -> None:
        self.start = start
        self.populations = Populations(start)
        self._budget_bytes = budget_bytes
        self._checkpoints = [start]
        self._nbytes = 0

    def record(self, universe: Universe) -> None:
        self.populations.sample([(universe.generation, universe.population)])
        if self.nearest(universe.generation).generation != universe.generation:
            insort(self._checkpoints, universe, key=_generation)
            self._nbytes += universe.pattern.nbytes
            self.thin_out(universe.generation)

    def thin_out(self, now: int, share: float = 1) -> None:
        """Until the checkpoints fit in that share of the budget."""
        while len(self._checkpoints) > _MOST_CHECKPOINTS or self._nbytes > self._budget_bytes * share:
            self._nbytes -= self._checkpoints.pop(self._least_missed(now)).pattern.nbytes

    def nearest(self, generation: int) -> Universe:
        """The last checkpoint that is not past that generation."""
        return self._checkpoints[max(bisect_right(self._checkpoints, generation, key=_generation) - 1, 0)]

    def _least_missed(self, now: int) -> int:
        """The checkpoint that leaves the smallest gap. Gaps near the present count more: steps back start there."""
        generations = [checkpoint.generation for checkpoint in self._checkpoints]
        span = generations[-1] - generations[0]
        gaps = [later - earlier for earlier, later in pairwise(generations)]
        costs = [
            (before + after) * span * 1024 // (span + 16 * abs(generation - now))
            for generation, (before, after) in zip(generations[1:], pairwise(gaps), strict=False)
        ]
        return 1 + costs.index(min(costs)) if costs else 1
