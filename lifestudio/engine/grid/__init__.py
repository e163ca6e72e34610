"""The engine of finite worlds: a packed bitmap, stepped 256 cells at a time."""

import numpy as np
from numpy.typing import NDArray

from lifestudio.engine.circuits import circuit_for
from lifestudio.engine.grid.joins import seams_of
from lifestudio.engine.grid.layout import empty_world
from lifestudio.engine.grid.leaves import LEAVES_PER_BLOCK, cut, paste
from lifestudio.engine.grid.stepping import run
from lifestudio.engine.stepper import LONGEST_RUN, Chore, Stepper, portions
from lifestudio.model.cells import Cells
from lifestudio.model.pattern import Pattern
from lifestudio.model.quadtree.tree import LEAF_SIDE, Leaves
from lifestudio.model.universe import Universe


class Grid(Stepper):
    def __init__(self, universe: Universe, memory_budget: int) -> None:
        super().__init__(universe, memory_budget)
        assert universe.rule.two_state
        self._circuit = circuit_for(universe.rule.two_state)
        self._seams = seams_of(universe.topology)
        self._world = empty_world(universe.topology, memory_budget)
        self._top_left = universe.topology.habitat[:2]

    def _loading(self, universe: Universe) -> Chore:
        world, cells = self._world, universe.live
        places, leaves = cells.leaves()
        corners = places * LEAF_SIDE + np.subtract(cells.centre, self._top_left)
        for part in portions(len(leaves), 2**13):
            paste(world, corners[part], leaves[part])
            yield
        # Generations 0 and 1 are both stepped, since the odd bitmap does not yet hold the generation before.
        if universe.rule.births_from_nothing:
            world.due[:] = world.band_due[:] = 1

    def _step(self, most: int, fuel: int) -> None:
        clock = self._world.clock[0]
        before, period = int(clock["now"]), int(clock["period"])
        if period and most >= period:
            self.generation += most - most % period
            return
        run(self._world, self._seams, self._circuit, min(most, LONGEST_RUN), fuel)
        self.generation += int(clock["now"]) - before

    def pattern(self) -> Pattern:
        return Pattern.of(Cells.from_leaves(*self._leaves(), self._top_left))

    def population(self) -> int:
        return int(np.bitwise_count(self._leaves()[1].view(np.uint64)).sum())

    def _leaves(self) -> tuple[NDArray[np.int64], Leaves]:
        blocks = np.ascontiguousarray(np.argwhere(self._world.due[1:-1, 1:-1] > 0))
        places = np.empty((len(blocks) * LEAVES_PER_BLOCK, 2), np.int64)
        leaves = np.empty((len(places), LEAF_SIDE), np.uint32)
        count = cut(self._world, blocks, places, leaves)
        return places[:count], leaves[:count]

    @property
    def nbytes(self) -> int:
        return self._world.bitmaps.nbytes + self._world.memory.nbytes


STEPPER = Grid


def warm_up() -> None:
    Grid.rehearse(Universe.from_cells([(0, 0)], topology="torus:1x1"))
