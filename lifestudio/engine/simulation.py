"""A universe in motion."""

import operator
from functools import cache
from time import perf_counter

from lifestudio.engine.race import Race
from lifestudio.model.errors import LifeError
from lifestudio.model.limits import MAX_GENERATION_DIGITS
from lifestudio.model.messages import Message
from lifestudio.model.progress import Progress, unwatched
from lifestudio.model.universe import LAST_GENERATION, Universe

_SLICE = 0.01
_LEAST_LEAP = 2**16
_CALLS_PER_DOUBLING = 16


def advance(universe: Universe, generations: int) -> Universe:
    """The universe that many generations later."""
    simulation = Simulation(universe)
    simulation.advance(generations)
    return simulation.snapshot()


@cache
def default_memory_budget() -> int:
    """A quarter of the machine's memory, in bytes."""
    import psutil

    return psutil.virtual_memory().total // 4


class Simulation:
    """Keeps the engines' working state between slices of work. One thread may use it at a time.

    After `Cancelled` or a `LifeError` it stands at some generation on the way, and can be read or advanced again.
    """

    def __init__(self, universe: Universe, memory_budget: int | None = None) -> None:
        self._first_generation = universe.generation
        self._race = Race(universe, default_memory_budget() if memory_budget is None else memory_budget)

    @property
    def generation(self) -> int:
        return self._race.generation

    @property
    def population(self) -> int:
        return self._race.population()

    def snapshot(self) -> Universe:
        return self._race.snapshot()

    def advance(self, generations: int, progress: Progress = unwatched) -> None:
        """Exactly that many generations."""
        start = self.generation
        goal = start + _whole_count(generations)
        if goal > LAST_GENERATION:
            raise _past_the_last_generation()
        while self.generation < goal:
            self._race.work(_SLICE, goal, watched=False)
            progress((self.generation - start) / (goal - start))

    def run_for(self, seconds: float, limit: int | None = None) -> None:
        """As far as it can in about that time, which may be nowhere, and by `limit` generations at most.

        With no limit, a call adds at most a sixteenth to a long run. Otherwise a glider would cross the whole range
        of coordinates, and a still life that of generations, before anyone saw them.
        """
        if limit is None:
            leap = (self.generation - self._first_generation) // _CALLS_PER_DOUBLING
            limit = 1 << max(leap, _LEAST_LEAP).bit_length() - 1
        if _whole_count(limit) and self.generation == LAST_GENERATION:
            raise _past_the_last_generation()
        goal, deadline = min(self.generation + _whole_count(limit), LAST_GENERATION), perf_counter() + seconds
        while self.generation < goal:
            self._race.work(min(seconds, _SLICE), goal, watched=True)
            if (seconds := deadline - perf_counter()) <= 0:
                return


def _whole_count(generations: int) -> int:
    try:
        if (count := operator.index(generations)) >= 0:
            return count
    except TypeError:
        pass
    raise LifeError(Message("The number of generations must be a whole number, 0 or more."))


def _past_the_last_generation() -> LifeError:
    return LifeError(Message("The generation would have more than {digits} digits.", digits=MAX_GENERATION_DIGITS))
