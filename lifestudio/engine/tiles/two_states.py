"""Tiles for two states, with a memo for the rules that are dear to step."""

import numpy as np

from lifestudio.engine.circuits import Circuit
from lifestudio.engine.corrections import circuit_with_corrections
from lifestudio.engine.patch import WORDS, evolve_many
from lifestudio.engine.stepper import Chore
from lifestudio.engine.tiles.layout import BYTES_PER_TILE, RIM, Pool
from lifestudio.engine.tiles.memo import WORTH_OF_A_HIT, Memo, Misses, empty_memo, recall, remember
from lifestudio.engine.tiles.stepper import Tiles
from lifestudio.engine.tiles.stepping import BATCH, BATCH_WORDS, gather, keep, present_and_future, rounds_of
from lifestudio.jit.board import LEADER
from lifestudio.jit.decorators import inlined
from lifestudio.jit.simd import on_the_stack
from lifestudio.model.cells import Cells
from lifestudio.model.pattern import Pattern
from lifestudio.model.universe import Universe

_MOST_MEMO_BYTES = 2**26
_CALLS_BETWEEN_TRIES = 3
_FUEL_PER_COST = 30


@inlined
def _visit(
    pool: Pool, rule: tuple[Circuit, Memo, int], stride: int, batch: np.ndarray, changes: np.ndarray, worker: int
) -> None:
    """Each worker has a share of the memo to itself."""
    circuit, memo, share = rule
    present, future = present_and_future(pool, pool.cells, pool.spare)
    patches = on_the_stack(BATCH_WORDS, np.uint32)[: len(batch) * WORDS]
    gather(pool, present, future, batch, patches)
    uses_memo, own_memo, unknown = share > 0 and stride == RIM, memo[worker * share :][:share], patches
    misses = Misses(
        on_the_stack(BATCH, np.int64),
        on_the_stack(BATCH, np.int64),
        on_the_stack(BATCH_WORDS, np.uint32),
        on_the_stack(BATCH_WORDS, np.uint32),
    )
    if uses_memo:
        unknown = misses.futures[: recall(own_memo, patches, misses) * WORDS]
    evolve_many(unknown, stride, circuit)
    if uses_memo:
        remember(own_memo, patches, misses, len(unknown) // WORDS)
        if worker == LEADER:
            pool.counts[0].credit += WORTH_OF_A_HIT * (len(patches) - len(unknown)) - len(unknown)
    keep(patches, batch, present, future, stride, changes)


_run = rounds_of(_visit)


class TwoStateTiles(Tiles):
    def __init__(self, universe: Universe, memory_budget: int) -> None:
        assert universe.rule.two_state
        self._circuit = circuit_with_corrections(universe.rule.two_state)
        self._memo = empty_memo(self._circuit, 0, 0)
        self._rest = 0
        super().__init__(universe, memory_budget)

    def _run(self, stride: int, rounds: int, visits: int, workers: int) -> int:
        rule = self._circuit, self._memo, len(self._memo) // workers if self._memo_pays() else 0
        return self._team.run(workers, _run, self._pool, rule, stride, rounds, visits)

    @property
    def _fuel_per_visit(self) -> int:
        return _FUEL_PER_COST * self._circuit.cost

    def _memo_pays(self) -> bool:
        """In chaos it does not, and is only tried now and then."""
        self._rest = _CALLS_BETWEEN_TRIES if self._counts["credit"] < 0 else max(self._rest - 1, 0)
        self._counts["credit"] = 0
        return not self._rest

    @property
    def _most_tiles(self) -> int:
        return (self.memory_budget - self._memo_budget) // BYTES_PER_TILE

    @property
    def _memo_budget(self) -> int:
        return min(self.memory_budget // 16, _MOST_MEMO_BYTES)

    def _moving_to(self, new: Pool) -> Chore:
        self._memo = empty_memo(self._circuit, len(new.tiles), self._memo_budget)
        yield from super()._moving_to(new)

    def pattern(self) -> Pattern:
        return Pattern.of(Cells.from_leaves(*self._leaves(self._pool.cells), self._centre))

    @property
    def nbytes(self) -> int:
        return len(self._pool.tiles) * BYTES_PER_TILE + self._memo.nbytes


STEPPER = TwoStateTiles


def warm_up() -> None:
    TwoStateTiles.rehearse(Universe.from_cells([(0, 0)]))
