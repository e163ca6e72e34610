"""Every cell that has been alive since the design."""

from time import perf_counter

from lifestudio.engine import Simulation
from lifestudio.model.cells import Cells
from lifestudio.model.progress import Progress
from lifestudio.model.universe import Universe

_SLICE_SECONDS = 0.1
_MOST_MARKS = 32


class Trails:
    """It has to see every generation, so it makes a run of its own, which may lag behind a fast one."""

    def __init__(self, start: Universe, memory_budget: int) -> None:
        self.start = start
        self._memory_budget = memory_budget
        self._marks = [(start, start.live)]

    def toward(self, generation: int, progress: Progress) -> tuple[int, Cells]:
        """The trail up to that generation, or up to an earlier one if time runs out; and which it was."""
        self._marks = [mark for mark in self._marks if mark[0].generation <= generation]
        universe, trail = self._marks[-1]
        simulation, deadline = Simulation(universe, self._memory_budget), perf_counter() + _SLICE_SECONDS
        while universe.generation < generation and perf_counter() < deadline:
            progress(0)
            simulation.advance(1, progress)
            universe = simulation.snapshot()
            trail |= universe.live
        if len(self._marks) >= _MOST_MARKS:
            del self._marks[1::2]
        self._marks.append((universe, trail))
        return universe.generation, trail
