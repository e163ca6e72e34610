"""The plane as a pool of tiles, which exist only where there are cells or may soon be.

A tile holds the middle 24 × 24 cells of a patch (see `engine.patch`), and zeros in the rim of four around them.
With the rim filled in from its eight neighbours, it can go four generations in one visit.

Tile 0 is for ever empty, and stands for every tile that does not exist.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lifestudio.engine.patch import VECTORS
from lifestudio.engine.stepper import aligned_zeros
from lifestudio.jit.decorators import inlined, lean_kernel
from lifestudio.jit.simd import INTEGER, LANES, Integer, Memory, unrolled

RIM = 4
SIDE = 24
WORDS = VECTORS * LANES
# A tile's surroundings in reading order, so that the opposite of a direction is SE - direction.
NW, N, NE, W, HERE, E, SW, S, SE = range(9)
FREE = -1

TILE = np.dtype(
    [
        ("x", np.int64),
        ("y", np.int64),
        ("due", np.int64),  # the last round that it was queued for, or FREE
        ("around", np.uint32, 9),
        ("chain", np.uint32),  # the next tile in its bucket, or the next free one
    ]
)
COUNTS = np.dtype(
    [
        ("used", np.int64),  # tiles from here on have never been handed out
        ("living", np.int64),
        ("first_free", np.int64),
        ("broom", np.int64),  # the last tile checked for emptiness
        ("round", np.int64),
        ("queued", np.int64),  # for this round
        ("visited", np.int64),  # of those
        ("woken", np.int64),  # for the next round
        ("credit", np.int64),  # what the memo has saved, less what it has cost
    ]
)


class Pool(NamedTuple):
    tiles: np.ndarray
    cells: NDArray[np.uint32]  # WORDS for each tile
    pending: NDArray[np.uint32]  # WORDS for each place in the queue: its cells once the round is over
    notes: NDArray[np.uint32]  # for each place in the queue: its entry in the memo, then the directions it disturbs
    queues: NDArray[np.uint32]  # [parity of the round, place]
    buckets: NDArray[np.uint32]  # tiles by position
    counts: np.ndarray


BYTES_PER_TILE = TILE.itemsize + 2 * 4 * WORDS + 4 * 4
_SWEPT_PER_NEW_TILE = 3


def empty_pool(capacity: int) -> Pool:
    counts = np.zeros(1, COUNTS)
    counts["used"] = counts["living"] = 1
    return Pool(
        aligned_zeros(capacity, TILE),
        cells=aligned_zeros((capacity + 1) * WORDS, np.uint32),
        pending=aligned_zeros(capacity * WORDS, np.uint32),
        notes=np.zeros(capacity, np.uint32),
        queues=np.zeros((2, capacity), np.uint32),
        buckets=np.zeros(capacity, np.uint32),
        counts=counts,
    )


@unrolled(INTEGER)
def is_occupied(cells: Memory, tile: Integer) -> Integer:
    first, second, third, fourth = (cells[tile * WORDS + vector * LANES] for vector in range(VECTORS))
    return (first | second | third | fourth).live_lanes()


@unrolled(INTEGER)
def _bucket(x: Integer, y: Integer, buckets: Integer) -> Integer:
    mixed = x * 0x2545F4914F6CDD1D + y
    return ((mixed ^ mixed >> 32) * 0x5851F42D4C957F2D >> 32) * buckets >> 32


@inlined
def _find(tiles: np.ndarray, buckets: NDArray[np.uint32], x: int, y: int) -> int:
    tile = buckets[_bucket(x, y, len(buckets))]
    while tile and (tiles[tile].x != x or tiles[tile].y != y):
        tile = tiles[tile].chain
    return tile


@inlined
def _file(tiles: np.ndarray, buckets: NDArray[np.uint32], tile: int) -> None:
    bucket = _bucket(tiles[tile].x, tiles[tile].y, len(buckets))
    tiles[tile].chain = buckets[bucket]
    buckets[bucket] = tile


@lean_kernel
def refile(pool: Pool, first: int, end: int) -> None:
    """Enters copied tiles in the buckets of a new pool."""
    for tile in range(max(first, 1), end):
        if pool.tiles[tile].due != FREE:
            _file(pool.tiles, pool.buckets, tile)


@lean_kernel
def clear(pool: Pool) -> None:
    """Makes the pool as good as new, in a time that depends only on how much of it was used."""
    counts = pool.counts[0]
    for tile in range(1, counts.used):
        pool.buckets[_bucket(pool.tiles[tile].x, pool.tiles[tile].y, len(pool.buckets))] = 0
    for word in range(counts.used * WORDS):
        pool.cells[np.uint64(word)] = 0
    counts.used = counts.living = 1
    counts.first_free = counts.broom = counts.round = counts.queued = counts.visited = counts.woken = 0


@lean_kernel
def tile_at(pool: Pool, x: int, y: int) -> int:
    """Makes the tile if need be, for which there must be room."""
    tiles, buckets, counts = pool.tiles, pool.buckets, pool.counts[0]
    tile = int(_find(tiles, buckets, x, y))
    if tile:
        return tile
    _sweep(pool)
    if counts.first_free:
        tile = counts.first_free
        counts.first_free = tiles[tile].chain
    else:
        tile = counts.used
        counts.used += 1
    counts.living += 1
    tiles[tile].x, tiles[tile].y, tiles[tile].due = x, y, counts.round
    _file(tiles, buckets, tile)
    for direction in range(9):
        neighbour = _find(tiles, buckets, x + direction % 3 - 1, y + direction // 3 - 1)
        tiles[tile].around[direction] = neighbour
        tiles[neighbour].around[SE - direction] = tile
    return tile


@inlined
def _sweep(pool: Pool) -> None:
    """Frees those of the next few tiles that are empty and asleep, so tiles are freed as fast as they are made."""
    tiles, buckets, counts = pool.tiles, pool.buckets, pool.counts[0]
    for _ in range(_SWEPT_PER_NEW_TILE):
        tile = counts.broom = counts.broom + 1 if counts.broom + 1 < counts.used else 0
        record = tiles[tile]
        if tile == 0 or record.due == FREE or record.due >= counts.round or is_occupied(pool.cells, tile):
            continue
        for direction in range(9):
            tiles[record.around[direction]].around[SE - direction] = 0
        bucket = _bucket(record.x, record.y, len(buckets))
        before = buckets[bucket]
        if before == tile:
            buckets[bucket] = record.chain
        else:
            while tiles[before].chain != tile:
                before = tiles[before].chain
            tiles[before].chain = record.chain
        record.due, record.chain = FREE, counts.first_free
        counts.first_free = tile
        counts.living -= 1
