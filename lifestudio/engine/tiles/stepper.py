"""What both kinds of tiles do: load the occupied cells, keep the queue right for the stride, and grow."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from lifestudio.engine.own_circuits import RuleRunner
from lifestudio.engine.stepper import LONGEST_RUN, Housekeeping, Stepper, copying, larger_capacity, portions
from lifestudio.engine.tiles.layout import (
    BYTES_PER_TILE,
    RIM,
    SIDE,
    TILES_PER_LEAF,
    TilePool,
    cut,
    empty_pool,
    paste,
    refile,
)
from lifestudio.engine.tiles.stepping import ROOM_FOR_NEIGHBOURS
from lifestudio.model import Cells, Universe
from lifestudio.model.quadtree.tree import LEAF_SIDE, Leaves

_FUEL_PER_COST, _FUEL_PER_BIT = 30, 25
_MOST_TILES = 2**31
_LEAVES_AT_ONCE = 2**11
_LEAST_ROOM = 2**9
# With less of a round for each than this, in nanoseconds, threads cost more than they save.
_LEAST_SHARE = 25_000


class Tiles(Stepper):
    """It does not watch the limit on coordinates, so its cells must start far from it."""

    def __init__(self, universe: Universe, memory_budget: int, runner: RuleRunner, rule: Any, bits: int = 0) -> None:
        """The runner's kernel is made by `rounds_of`, and takes that rule. A cell may have further bits of state."""
        super().__init__(universe, memory_budget)
        self._runner, self._rule, self._bits = runner, rule, bits
        self._bytes_per_tile = BYTES_PER_TILE + bits * 2 * SIDE * np.uint32().nbytes
        self._centre = universe.live.centre
        self._pool = empty_pool(1)
        self._stride = 0  # the one for which the queue is right; 0 while it is being made afresh
        self._counts = self._pool.counts[0]

    def _loading(self, universe: Universe) -> Housekeeping:
        yield from self._growing(2 * universe.live.leaf_count + _LEAST_ROOM)
        yield from self._pasting(universe.live, lambda: self._pool.cells)
        self._queue_every_tile()

    def _pasting(self, cells: Cells, plane: Callable[[], NDArray[np.uint32]]) -> Housekeeping:
        """The plane is asked for each time, since it moves when the pool grows."""
        places, leaves = cells.recentred(self._centre).leaves()
        while len(leaves):
            yield from self._growing(TILES_PER_LEAF)
            done = paste(self._pool, plane(), places, leaves[:_LEAVES_AT_ONCE])
            places, leaves = places[done:], leaves[done:]
            yield

    def _growing(self, room: int) -> Housekeeping:
        if (needed := int(self._counts["living"]) + room) > len(self._pool.tiles):
            most = min(self.memory_budget // self._bytes_per_tile, _MOST_TILES)
            yield from self._moving_to(empty_pool(larger_capacity(needed, most)))

    def _moving_to(self, new: TilePool) -> Housekeeping:
        old, used = self._pool, int(self._counts["used"])
        yield from copying(old.tiles[:used], new.tiles)
        yield from copying(old.cells[: used * SIDE], new.cells)
        yield from copying(old.spare[: used * SIDE], new.spare)
        new.awake.reshape(2, -1)[:, :used] = old.awake.reshape(2, -1)[:, :used]
        new.queue[:used], new.lacking[:used], new.counts[:] = old.queue[:used], old.lacking[:used], old.counts
        for part in portions(used, 2**16):
            refile(new, part.start, part.stop)
            yield
        self._pool, self._counts = new, new.counts[0]

    def _queue_every_tile(self) -> None:
        counts = self._counts
        counts["queued"], counts["visited"] = counts["used"] - 1, 0
        self._pool.queue[: counts["queued"]] = np.arange(1, counts["used"])
        self._stride = 0

    def _step(self, most: int, fuel: int) -> None:
        stride = min(most, RIM)
        if self._counts["living"] + ROOM_FOR_NEIGHBOURS > len(self._pool.tiles):
            self._housekeeping = self._growing(ROOM_FOR_NEIGHBOURS)
        elif not self._stride:
            self._stride = stride * self._rounds(0, 1, fuel)
        elif self._stride != stride:
            self._queue_every_tile()
        elif not self._counts["queued"]:
            self.generation += most - most % stride
        else:
            rounds = min(most // stride, LONGEST_RUN)
            self.generation += stride * self._rounds(stride, rounds, fuel)

    def _rounds(self, stride: int, rounds: int, fuel: int) -> int:
        fuel_per_visit = _FUEL_PER_COST * self._runner.circuit.cost + _FUEL_PER_BIT * self._bits
        workers = self._threads.size(int(self._counts["queued"]) * fuel_per_visit // _LEAST_SHARE, self.watched)
        visits = self._fuel_for(workers, fuel) // fuel_per_visit
        done = self._runner.run(self._threads, workers, self._pool, self._rule, stride, rounds, visits)
        if done % 2:
            self._swap_buffers()
        return done

    def _swap_buffers(self) -> None:
        self._pool = self._pool._replace(cells=self._pool.spare, spare=self._pool.cells)

    def _leaves(self, plane: NDArray[np.uint32]) -> tuple[NDArray[np.int64], Leaves]:
        places = np.empty((TILES_PER_LEAF * self._counts["living"], 2), np.int64)
        leaves = np.empty((len(places), LEAF_SIDE), np.uint32)
        count = cut(self._pool, plane, places, leaves)
        return places[:count], leaves[:count]

    def population(self) -> int:
        return int(np.bitwise_count(self._pool.cells[: self._counts["used"] * SIDE].view(np.uint64)).sum())

    @property
    def nbytes(self) -> int:
        return len(self._pool.tiles) * self._bytes_per_tile
