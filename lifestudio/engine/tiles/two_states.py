"""Tiles for two states, with a memo for the rules that are dear to step."""

from collections.abc import Callable

import numpy as np

from lifestudio.engine.corrections import circuit_with_corrections
from lifestudio.engine.own_circuits import Kernels
from lifestudio.engine.patch import WORDS, Evolver, evolve_many, evolver_of_many
from lifestudio.engine.stepper import Chore
from lifestudio.engine.tiles.layout import BYTES_PER_TILE, RIM, Pool
from lifestudio.engine.tiles.memo import Recollection, empty_memo, evolve_by_memo
from lifestudio.engine.tiles.stepper import Tiles
from lifestudio.engine.tiles.stepping import BATCH_WORDS, expect, gather, keep, present_and_future, rounds_of
from lifestudio.jit.decorators import inlined
from lifestudio.jit.simd import CAN_PERMUTE_BYTES, on_the_stack
from lifestudio.model.cells import Cells
from lifestudio.model.pattern import Pattern
from lifestudio.model.universe import Universe

_MOST_MEMO_BYTES = 2**26
_CALLS_BETWEEN_TRIES = 3
_FUEL_PER_COST = 30


def _kernel_of(evolve: Evolver, has_memo: bool = False) -> Callable[..., int]:
    @inlined
    def visit(
        pool: Pool,
        rule: Recollection,
        stride: int,
        batch: np.ndarray,
        ahead: np.ndarray,
        changes: np.ndarray,
        worker: int,
    ) -> None:
        present, future = present_and_future(pool, pool.cells, pool.spare)
        patches = on_the_stack(BATCH_WORDS, np.uint32)[: len(batch) * WORDS]
        gather(pool, present, batch, patches)
        if has_memo:
            evolve_by_memo(patches, stride, rule, worker)
        else:
            for generation in range(stride):
                expect(pool, present, future, ahead, generation)
                evolve(patches, 1, rule.circuit)
        keep(patches, batch, present, future, stride, changes)

    return rounds_of(visit)


# Where a whole table fits in a vector, no circuit is dear enough for the memo.
_GENERAL = _kernel_of(evolve_many, has_memo=not CAN_PERMUTE_BYTES)
_KERNELS = Kernels(__name__, _GENERAL, circuit_with_corrections, lambda logic: _kernel_of(evolver_of_many(logic)))


class TwoStateTiles(Tiles):
    def __init__(self, universe: Universe, memory_budget: int) -> None:
        assert universe.rule.two_state
        self._runner = _KERNELS.runner_for(universe.rule.two_state)
        self._memo, self._credit = empty_memo(self._runner.circuit, 0, 0), np.zeros(1, np.int64)
        self._rest = 0
        super().__init__(universe, memory_budget)

    def _run(self, stride: int, rounds: int, visits: int, workers: int) -> int:
        share = len(self._memo) // workers if stride == RIM and self._memo_pays() else 0
        rule = Recollection(self._runner.circuit, self._memo, share, self._credit)
        return self._runner.run(self._team, workers, self._pool, rule, stride, rounds, visits)

    @property
    def _fuel_per_visit(self) -> int:
        return _FUEL_PER_COST * self._runner.circuit.cost

    def _memo_pays(self) -> bool:
        """In chaos it does not, and is only tried now and then."""
        self._rest = _CALLS_BETWEEN_TRIES if self._credit[0] < 0 else max(self._rest - 1, 0)
        self._credit[0] = 0
        return not self._rest

    @property
    def _most_tiles(self) -> int:
        return (self.memory_budget - self._memo_budget) // BYTES_PER_TILE

    @property
    def _memo_budget(self) -> int:
        return min(self.memory_budget // 16, _MOST_MEMO_BYTES)

    def _moving_to(self, new: Pool) -> Chore:
        self._memo = empty_memo(self._runner.circuit, len(new.tiles), self._memo_budget)
        yield from super()._moving_to(new)

    def pattern(self) -> Pattern:
        return Pattern.of(Cells.from_leaves(*self._leaves(self._pool.cells), self._centre))

    @property
    def nbytes(self) -> int:
        return len(self._pool.tiles) * BYTES_PER_TILE + self._memo.nbytes


STEPPER = TwoStateTiles


def warm_up(*rules: str) -> None:
    TwoStateTiles.rehearse(Universe.from_cells([(0, 0)]))
    _KERNELS.warm_up(*rules)
