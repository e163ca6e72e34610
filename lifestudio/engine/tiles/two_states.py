"""Tiles for two states, with a memo for the rules that are dear to step."""

import numpy as np

from lifestudio.engine.circuits import Circuit
from lifestudio.engine.corrections import circuit_with_corrections
from lifestudio.engine.patch import evolved
from lifestudio.engine.stepper import Chore
from lifestudio.engine.tiles.layout import BYTES_PER_TILE, RIM, Pool
from lifestudio.engine.tiles.memo import WORTH_OF_A_HIT, Memo, empty_memo, entry_for, is_new, recall, remember
from lifestudio.engine.tiles.stepper import Tiles
from lifestudio.engine.tiles.stepping import commit, expect, keep, patch_at, rounds_of
from lifestudio.jit.decorators import inlined
from lifestudio.model.cells import Cells
from lifestudio.model.pattern import Pattern
from lifestudio.model.universe import Universe

_MOST_MEMO_BYTES = 2**26
_CALLS_BETWEEN_TRIES = 3
_FUEL_PER_VISIT = 60


@inlined
def _visit(pool: Pool, rule: tuple[Circuit, Memo], stride: int, queue: np.ndarray, first: int, end: int) -> int:
    circuit, memo = rule
    counts, uses_memo = pool.counts[0], len(memo) > 0 and stride == RIM
    if uses_memo:
        for place in range(first, end):
            pool.notes[place] = entry_for(memo, len(memo), patch_at(pool, pool.cells, queue[place]))
    for place in range(first, end):
        expect(pool, queue, place)
        tile, entry = queue[np.uint64(place)], pool.notes[np.uint64(place)]
        patch = patch_at(pool, pool.cells, tile)
        if uses_memo and not is_new(memo, entry, patch):
            future = recall(memo, entry)
            counts.credit += WORTH_OF_A_HIT
        else:
            future = evolved(patch, stride, circuit)
            if uses_memo:
                remember(memo, entry, patch, future)
                counts.credit -= 1
        pool.notes[np.uint64(place)] = keep(future, pool.pending, place, pool.cells, tile if stride else np.uint32(0))
    return (end - first) * _FUEL_PER_VISIT * circuit.cost


@inlined
def _commit(pool: Pool, rule: tuple[Circuit, Memo], place: int, tile: int) -> None:
    commit(pool.pending, place, pool.cells, tile)


_run = rounds_of(_visit, _commit)


class TwoStateTiles(Tiles):
    def __init__(self, universe: Universe, memory_budget: int) -> None:
        assert universe.rule.two_state
        self._circuit = circuit_with_corrections(universe.rule.two_state)
        self._memo = empty_memo(self._circuit, 0, 0)
        self._rest = 0
        super().__init__(universe, memory_budget)

    def _run(self, stride: int, rounds: int, fuel: int) -> int:
        return _run(self._pool, (self._circuit, self._memo_if_it_pays()), stride, rounds, fuel)

    def _memo_if_it_pays(self) -> Memo:
        """In chaos it does not, and is only tried now and then."""
        self._rest = _CALLS_BETWEEN_TRIES if self._counts["credit"] < 0 else max(self._rest - 1, 0)
        self._counts["credit"] = 0
        return self._memo[:0] if self._rest else self._memo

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
