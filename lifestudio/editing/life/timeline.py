"""What is remembered of one design's run: checkpoints to go back from, and the population along the way."""

from bisect import bisect_right, insort
from itertools import pairwise

from lifestudio.editing.life.populations import Populations
from lifestudio.model.universe import Universe

_MOST_CHECKPOINTS = 256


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


def _generation(universe: Universe) -> int:
    return universe.generation
