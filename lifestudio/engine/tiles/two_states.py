"""Tiles for two states."""

import numpy as np

from lifestudio.engine.own_circuits import EngineKernels
from lifestudio.engine.patch import WORDS, Evolver, evolve_many, evolver_of_many
from lifestudio.engine.rule_circuits import RuleCircuit, circuit_with_corrections
from lifestudio.engine.tiles.abreast import ABREAST_WORDS, GO_ABREAST, evolve_abreast, evolver_abreast, line_up, part
from lifestudio.engine.tiles.layout import RIM, TilePool
from lifestudio.engine.tiles.stepper import Tiles
from lifestudio.engine.tiles.stepping import QUARTER, Rounds, expect, gather, keep, present_and_future, rounds_of
from lifestudio.jit.decorators import inlined
from lifestudio.jit.simd import LANES, on_the_stack
from lifestudio.model import Cells, Pattern, Universe

_QUARTER_WORDS = QUARTER * WORDS


def _kernel_of(evolve: Evolver, abreast: Evolver) -> Rounds[RuleCircuit]:
    @inlined
    def visit(
        pool: TilePool, circuit: RuleCircuit, stride: int, batch: np.ndarray, ahead: np.ndarray, changes: np.ndarray
    ) -> None:
        present, future = present_and_future(pool, pool.cells, pool.spare)
        squares, rows = on_the_stack(_QUARTER_WORDS, np.uint32), on_the_stack(ABREAST_WORDS, np.uint32)
        for first in range(0, len(batch), QUARTER):
            some = batch[first : first + QUARTER]
            go_abreast = GO_ABREAST and len(some) == LANES and stride == RIM
            gather(pool, present, some, squares, go_abreast)
            expect(pool, present, future, ahead, first)
            if GO_ABREAST and go_abreast:
                line_up(squares, rows)
                abreast(rows, stride, circuit)
                part(rows, squares)
            else:
                evolve(squares[: len(some) * WORDS], stride, circuit)
            keep(squares, some, present, future, stride, changes[first:], go_abreast)

    return rounds_of(visit)


run_rounds = _kernel_of(evolve_many, evolve_abreast)
_KERNELS = EngineKernels(
    __name__,
    run_rounds,
    circuit_with_corrections,
    lambda logic: _kernel_of(evolver_of_many(logic), evolver_abreast(logic)),
)


class TwoStateTiles(Tiles):
    def __init__(self, universe: Universe, memory_budget: int) -> None:
        assert universe.rule.two_state
        runner = _KERNELS.runner_for(universe.rule.two_state)
        super().__init__(universe, memory_budget, runner, runner.circuit)

    def pattern(self) -> Pattern:
        return Pattern.of(Cells.from_leaves(*self._leaves(self._pool.cells), self._centre))


STEPPER = TwoStateTiles


def warm_up(*rules: str) -> None:
    TwoStateTiles.rehearse(Universe.from_cells([(0, 0)]))
    _KERNELS.warm_up(*rules)
