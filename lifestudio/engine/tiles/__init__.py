"""The plane's engine for chaos: small tiles, of which only those that are changing cost time."""

import numpy as np

from lifestudio.engine.corrections import circuit_with_corrections
from lifestudio.engine.stepper import LONGEST_RUN, Chore, Stepper, copying, larger_capacity, portions
from lifestudio.engine.tiles.layout import BYTES_PER_TILE, RIM, WORDS, empty_pool, refile
from lifestudio.engine.tiles.leaves import TILES_PER_LEAF, cut, paste
from lifestudio.engine.tiles.memo import Memo, empty_memo
from lifestudio.engine.tiles.stepping import ROOM_FOR_A_BATCH, run
from lifestudio.model.cells import Cells
from lifestudio.model.pattern import Pattern
from lifestudio.model.quadtree.tree import LEAF_SIDE
from lifestudio.model.universe import Universe

_MOST_TILES = 2**31
_MOST_MEMO_BYTES = 2**26
_CALLS_BETWEEN_TRIES = 3


class Tiles(Stepper):
    """It does not watch the limit on coordinates, so its cells must start far from it."""

    def __init__(self, universe: Universe, memory_budget: int) -> None:
        super().__init__(universe, memory_budget)
        assert universe.rule.two_state
        self._circuit = circuit_with_corrections(universe.rule.two_state)
        self._centre = universe.live.centre
        self._pool = empty_pool(1)
        self._memo = empty_memo(self._circuit, 0, 0)
        self._rest = 0
        self._stride = 0  # the one for which the queue is right; 0 while it is being made afresh
        self._counts = self._pool.counts[0]

    def _loading(self, universe: Universe) -> Chore:
        cells = universe.live
        yield from self._growing(2 * cells.leaf_count + 2 * ROOM_FOR_A_BATCH)
        places, leaves = cells.leaves()
        for part in portions(len(leaves), 2**11):
            yield from self._growing(TILES_PER_LEAF * (part.stop - part.start))
            paste(self._pool, places[part], leaves[part])
            yield
        self._queue_every_tile()

    def _growing(self, room: int) -> Chore:
        old, used, needed = self._pool, int(self._counts["used"]), int(self._counts["living"]) + room
        if needed <= len(old.tiles):
            return
        memo_bytes = min(self.memory_budget // 16, _MOST_MEMO_BYTES)
        most = min((self.memory_budget - memo_bytes) // BYTES_PER_TILE, _MOST_TILES)
        new = empty_pool(larger_capacity(needed, most))
        self._memo = empty_memo(self._circuit, len(new.tiles), memo_bytes)
        yield from copying(old.tiles[:used], new.tiles)
        yield from copying(old.cells[: used * WORDS], new.cells)
        yield from copying(old.pending[: self._counts["visited"] * WORDS], new.pending)
        new.queues[:, :used], new.counts[:] = old.queues[:, :used], old.counts
        for part in portions(used, 2**16):
            refile(new, part.start, part.stop)
            yield
        self._pool, self._counts = new, new.counts[0]

    def _queue_every_tile(self) -> None:
        counts = self._counts
        # Skipping a round forgets the tiles that an unfinished one has woken.
        counts["round"] += 2
        counts["queued"], counts["visited"], counts["woken"] = counts["used"] - 1, 0, 0
        self._pool.queues[counts["round"] & 1, : counts["queued"]] = np.arange(1, counts["used"])
        self._stride = 0

    def _step(self, most: int, fuel: int) -> None:
        stride = min(most, RIM)
        if self._counts["living"] + ROOM_FOR_A_BATCH > len(self._pool.tiles):
            self._chore = self._growing(ROOM_FOR_A_BATCH)
        elif not self._stride:
            self._stride = stride * run(self._pool, self._circuit, self._memo[:0], 0, 1, fuel)
        elif self._stride != stride:
            self._queue_every_tile()
        elif not self._counts["queued"]:
            self.generation += most - most % stride
        else:
            rounds = min(most // stride, LONGEST_RUN)
            self.generation += stride * run(self._pool, self._circuit, self._memo_if_it_pays(), stride, rounds, fuel)

    def _memo_if_it_pays(self) -> Memo:
        """In chaos it does not, and is only tried now and then."""
        self._rest = _CALLS_BETWEEN_TRIES if self._counts["credit"] < 0 else max(self._rest - 1, 0)
        self._counts["credit"] = 0
        return self._memo[:0] if self._rest else self._memo

    def pattern(self) -> Pattern:
        places = np.empty((TILES_PER_LEAF * self._counts["living"], 2), np.int64)
        leaves = np.empty((len(places), LEAF_SIDE), np.uint32)
        count = cut(self._pool, places, leaves)
        return Pattern.of(Cells.from_leaves(places[:count], leaves[:count], self._centre))

    def population(self) -> int:
        return int(np.bitwise_count(self._pool.cells[: self._counts["used"] * WORDS].view(np.uint64)).sum())

    @property
    def nbytes(self) -> int:
        return len(self._pool.tiles) * BYTES_PER_TILE + self._memo.nbytes


STEPPER = Tiles


def warm_up() -> None:
    Tiles.rehearse(Universe.from_cells([(0, 0)]))
