"""Rounds of up to four generations, in which only the tiles that may change are visited.

A tile is queued for the next round if it changed in this one, or the edge of a neighbour beside it did. So whatever
has a period that divides the stride, such as a still life or a blinker, costs nothing. That holds only while the
stride stays the same. A round of stride 0, with every tile queued, counts every live cell as a change.
"""

from collections.abc import Callable
from typing import Any

import numpy as np

from lifestudio.engine.patch import PATCH, VECTORS, Patch
from lifestudio.engine.tiles.layout import HERE, NE, NW, RIM, SE, SIDE, SW, TILE, WORDS, E, N, Pool, S, W, tile_at
from lifestudio.jit.decorators import inlined, lean_kernel
from lifestudio.jit.simd import INTEGER, LANES, NOTHING, Integer, Memory, Vector, prefetch, trailing_zeros, unrolled

# Stepping has no branch that is hard to predict and waking has many, so they take turns by the batch.
_BATCH = 32
_LOOKAHEAD = 16
_RECORD_WORDS = TILE.itemsize // 4
ROOM_FOR_A_BATCH = 8 * _BATCH + 1
_FUEL_PER_ROUND = 100

_OWN_COLUMNS = (1 << SIDE) - 1 << RIM
_WEST_EDGE, _EAST_EDGE = (1 << RIM) - 1 << RIM, (1 << RIM) - 1 << SIDE
_TOP_LANE, _BOTTOM_LANE = 1, LANES - 2


def rounds_of(visit: Callable[..., int], finish: Callable[..., None]) -> Callable[..., int]:
    """The kernel for one kind of rule.

    `visit(pool, rule, stride, queue, first, end)` steps part of the queue, notes the directions that each tile
    disturbs, and returns the fuel spent. Once all are visited, `finish(pool, rule, place, tile)` commits each.
    """

    @lean_kernel
    def run(pool: Pool, rule: Any, stride: int, rounds: int, fuel: int) -> int:
        """Returns the rounds completed: fewer if fuel or room runs out, or if nothing is left awake."""
        counts = pool.counts[0]
        for done in range(rounds):
            if counts.queued == 0 and stride:
                return done
            queue = pool.queues[counts.round & 1]
            while counts.visited < counts.queued:
                if fuel < 0 or counts.living + ROOM_FOR_A_BATCH > len(pool.tiles):
                    return done
                first, end = counts.visited, min(counts.visited + _BATCH, counts.queued)
                fuel -= visit(pool, rule, stride, queue, first, end)
                _wake(pool, first, end)
                counts.visited = end
            for place in range(counts.queued):
                expect(pool, queue, place)
                finish(pool, rule, place, queue[place])
            fuel -= _FUEL_PER_ROUND
            counts.round += 1
            counts.queued, counts.visited, counts.woken = counts.woken, 0, 0
        return rounds

    return run


@inlined
def expect(pool: Pool, queue: np.ndarray, place: int) -> None:
    """Starts fetching from memory a tile that comes a little later."""
    tile = queue[np.uint64(min(place + _LOOKAHEAD, pool.counts[0].queued - 1))]
    prefetch(pool.tiles, tile * _RECORD_WORDS)
    prefetch(pool.cells, tile * WORDS)
    prefetch(pool.cells, tile * WORDS + WORDS // 2)


@inlined
def patch_at(pool: Pool, plane: np.ndarray, tile: int) -> Patch:
    around = pool.tiles[tile].around
    north, south = (around[NW], around[N], around[NE]), (around[SW], around[S], around[SE])
    return _gather(plane, north, (around[W], tile, around[E]), south)


@inlined
def _wake(pool: Pool, first: int, end: int) -> None:
    tiles, counts = pool.tiles, pool.counts[0]
    queue, next_queue = pool.queues[counts.round & 1], pool.queues[~counts.round & 1]
    next_round, woken = counts.round + 1, counts.woken
    for place in range(first, end):
        tile, directions = tiles[queue[np.uint64(place)]], np.int64(pool.notes[np.uint64(place)])
        while directions:
            direction = trailing_zeros(directions)
            directions &= directions - 1
            neighbour = tile.around[direction]
            if neighbour == 0:
                neighbour = np.uint32(tile_at(pool, tile.x + direction % 3 - 1, tile.y + direction // 3 - 1))
            next_queue[np.uint64(woken)] = neighbour
            woken += tiles[neighbour].due != next_round
            tiles[neighbour].due = next_round
    counts.woken = woken


@unrolled(PATCH)
def _gather(cells: Memory, north: list[Integer], level: list[Integer], south: list[Integer]) -> Patch:
    """A tile's patch, from the three rows of three tiles around it."""

    def across(tiles: list[Integer], word: int) -> Vector:
        west, middle, east = (cells[tile * WORDS + word] for tile in tiles)
        return west >> SIDE | middle | east << SIDE

    patch = []
    for word in range(0, WORDS, LANES):
        top, bottom = across(north, word), across(south, word)
        rim = top.shuffled([_BOTTOM_LANE] * (LANES - 1) + [LANES + _TOP_LANE], bottom)
        patch.append(across(level, word).shuffled([LANES, *range(1, LANES - 1), 2 * LANES - 1], rim))
    return patch


@unrolled(INTEGER)
def keep(patch: Patch, pending: Memory, place: Integer, cells: Memory, tile: Integer) -> Integer:
    """Puts the middle of the patch aside. Returns a bit for each direction where it differs from that tile."""
    own = patch[0].constant([0, *[_OWN_COLUMNS] * (LANES - 2), 0])
    changes = own & 0
    for vector, rows in enumerate(patch):
        pending[place * WORDS + vector * LANES] = rows & own
        changes |= rows & own ^ cells[tile * WORDS + vector * LANES]
    west, middle, east = ((changes & columns).live_lanes() for columns in (_WEST_EDGE, -1, _EAST_EDGE))
    lanes_by_column = (west | middle << LANES | east << 2 * LANES).in_every_lane()
    regions = [lanes << column * LANES for lanes in (1 << _TOP_LANE, 0xFF, 1 << _BOTTOM_LANE) for column in range(3)]
    # A vector tests eight of the nine regions at once. Adding 255 carries out of a byte unless it is zero.
    outward = (lanes_by_column & own.constant(regions[:HERE] + regions[HERE + 1 :])).live_lanes()
    return outward & 0x0F | (middle + 0xFF) >> 8 << HERE | (outward & 0xF0) << 1


@unrolled(NOTHING)
def commit(pending: Memory, place: Integer, cells: Memory, tile: Integer) -> None:
    for vector in range(VECTORS):
        cells[tile * WORDS + vector * LANES] = pending[place * WORDS + vector * LANES]
