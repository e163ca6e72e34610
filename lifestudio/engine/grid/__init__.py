"""The engine of finite worlds: a packed bitmap, stepped a wide vector at a time."""

import numpy as np
from numpy.typing import NDArray

from lifestudio.engine.grid.block import step_block, step_block_by
from lifestudio.engine.grid.joins import joins_of
from lifestudio.engine.grid.layout import WHOLE_WORD, WITHIN, cut, empty_world, paste
from lifestudio.engine.grid.stepping import WORDS_PER_FUEL, generations_of
from lifestudio.engine.own_circuits import EngineKernels
from lifestudio.engine.rule_circuits import circuit_for
from lifestudio.engine.stepper import LONGEST_RUN, Housekeeping, Stepper, portions
from lifestudio.model import Cells, Pattern, Universe
from lifestudio.model.quadtree.tree import LEAF_SIDE, Leaves

# A thread pays its way once it has this much to do in each generation, and in the whole call.
_FUEL_PER_WORKER, _FUEL_PER_CALL = 4_000, 200_000

_KERNELS = EngineKernels(
    __name__, generations_of(step_block), circuit_for, lambda logic: generations_of(step_block_by(logic))
)


class Grid(Stepper):
    def __init__(self, universe: Universe, memory_budget: int) -> None:
        super().__init__(universe, memory_budget)
        assert universe.rule.two_state
        self._runner = _KERNELS.runner_for(universe.rule.two_state)
        self._joins = joins_of(universe.topology)
        self._world = empty_world(universe.topology, memory_budget)
        self._top_left = universe.topology.habitat[:2]

    def _loading(self, universe: Universe) -> Housekeeping:
        world, cells = self._world, universe.live
        places, leaves = cells.leaves()
        corners = places * LEAF_SIDE + np.subtract(cells.centre, self._top_left)
        for part in portions(len(leaves), 2**13):
            paste(world, corners[part], leaves[part])
            yield
        if universe.rule.births_from_nothing:
            world.marks[0, 1:-1, 1:-1, WITHIN], world.due[:] = WHOLE_WORD, 0
        # Generations 0 and 1 are both stepped, since the odd bitmap does not yet hold the generation before.
        world.marks[1], world.due[world.due == 0] = world.marks[0], 1

    def _step(self, most: int, fuel: int) -> None:
        clock = self._world.clock[0]
        before, period = int(clock["now"]), int(clock["period"])
        if period and most >= period:
            self.generation += most - most % period
            return
        generations = min(most, LONGEST_RUN)
        workers = self._threads.size(self._workers_wanted(before, generations, fuel), self.watched)
        last, fuel = before + generations, self._fuel_for(workers, fuel)
        self._runner.run(self._threads, workers, self._world, self._joins, self._runner.circuit, last, fuel)
        self.generation += int(clock["now"]) - before

    def _workers_wanted(self, now: int, generations: int, fuel: int) -> int:
        world = self._world
        if len(world.queue) == 1:
            return 1
        marked = np.bitwise_count(world.marks[now & 1, ..., WITHIN]).sum(axis=1, dtype=np.int64)
        each_generation = int(marked.sum()) * world.band_rows * self._runner.circuit.cost // WORDS_PER_FUEL
        in_all = min(fuel, generations * each_generation)
        return min(int(np.count_nonzero(marked)), each_generation // _FUEL_PER_WORKER, in_all // _FUEL_PER_CALL)

    def pattern(self) -> Pattern:
        return Pattern.of(Cells.from_leaves(*self._leaves(), self._top_left))

    def population(self) -> int:
        return int(np.bitwise_count(self._leaves()[1].view(np.uint64)).sum())

    def _leaves(self) -> tuple[NDArray[np.int64], Leaves]:
        most = int(np.bitwise_count(self._world.used).sum()) * self._world.band_rows // LEAF_SIDE
        places, leaves = np.empty((most, 2), np.int64), np.empty((most, LEAF_SIDE), np.uint32)
        count = cut(self._world, places, leaves)
        return places[:count], leaves[:count]

    @property
    def nbytes(self) -> int:
        return self._world.bitmaps.nbytes + self._world.rims.nbytes + self._world.memory.nbytes


STEPPER = Grid


def warm_up(*rules: str) -> None:
    Grid.rehearse(Universe.from_cells([(0, 0)], topology="torus:1x1"))
    _KERNELS.warm_up(*rules)
