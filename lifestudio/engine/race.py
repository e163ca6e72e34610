"""The choice of engine."""

from dataclasses import replace

from lifestudio.engine.stepper import Stepper
from lifestudio.model.errors import LifeError
from lifestudio.model.messages import Message
from lifestudio.model.universe import Universe


class Race:
    def __init__(self, universe: Universe, memory_budget: int) -> None:
        self._latest = universe
        self._memory_budget = memory_budget
        self._leader: Stepper | None = None

    @property
    def generation(self) -> int:
        return (self._leader or self._latest).generation

    def snapshot(self) -> Universe:
        if self._leader and self._leader.generation != self._latest.generation:
            self._latest = replace(self._latest, live=self._leader.cells(), generation=self._leader.generation)
        return self._latest

    def population(self) -> int:
        if self._leader and self._leader.generation != self._latest.generation:
            return self._leader.population()
        return self._latest.population

    def work(self, seconds: float, goal: int, watched: bool) -> None:
        try:
            self._leader = self._leader or self._first_engine()(self._latest, self._memory_budget)
            self._leader.work(seconds, goal)
        except MemoryError:
            self.snapshot()
            self._leader = None
            raise LifeError(
                Message("The pattern has outgrown the memory budget of {size} MB.", size=self._memory_budget >> 20)
            ) from None

    def _first_engine(self) -> type[Stepper]:
        if self._latest.topology.is_finite:
            from lifestudio.engine.grid import Grid

            return Grid
        from lifestudio.engine.tiles import Tiles

        return Tiles
