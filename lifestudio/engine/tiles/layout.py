"""The plane as a pool of tiles, which exist only where there are cells or may soon be.

A tile holds the middle 24 × 24 cells of a patch (see `engine.patch`), and zeros in the rim of four around them.
With the rim filled in from its eight neighbours, it can go four generations in one visit.

Its cells are kept in two buffers, which take turns to hold the present. A tile that is asleep is the same in both.
Tile 0 is for ever empty, and stands for every tile that does not exist.
"""

from typing import NamedTuple, cast

import numpy as np
from numpy.typing import NDArray

from lifestudio.engine.patch import VECTORS, WORDS, merged, read_patch
from lifestudio.engine.stepper import aligned_zeros
from lifestudio.jit.decorators import inlined, lean_kernel
from lifestudio.jit.simd import INTEGER, WIDE_LANES, Integer, Memory, unrolled

RIM = 4
SIDE = 24
# A tile's surroundings in reading order, so that the opposite of a direction is SE - direction.
NW, N, NE, W, HERE, E, SW, S, SE = range(9)
FLAGS_AT_ONCE = 64

TILE = np.dtype(
    [
        ("x", np.int64),
        ("y", np.int64),
        ("is_free", np.int64),
        ("around", np.uint32, 9),
        ("chain", np.uint32),  # the next tile in its bucket, or the next free one
    ]
)
RECORD_WORDS, AROUND_WORD = TILE.itemsize // 4, cast(dict, TILE.fields)["around"][1] // 4
COUNTS = np.dtype(
    [
        ("used", np.int64),  # tiles from here on have never been handed out
        ("living", np.int64),
        ("first_free", np.int64),
        ("broom", np.int64),  # the last tile checked for emptiness
        ("round", np.int64),
        ("queued", np.int64),  # for this round
        ("visited", np.int64),  # of those
        ("posted", np.int64),  # where the part of the queue that is being visited ends
        ("is_swapped", np.int64),  # within a kernel, whether the present is in the spare buffer
    ]
)


class Pool(NamedTuple):
    tiles: np.ndarray
    cells: NDArray[np.uint32]  # WORDS for each tile
    spare: NDArray[np.uint32]  # the other buffer
    awake: NDArray[np.bool_]  # a flag for each tile in even rounds, then one for each in odd rounds
    queue: NDArray[np.uint32]  # the tiles that are awake in this round
    lacking: NDArray[np.uint8]  # for each place in the queue, a bit for each neighbour that has yet to be made
    buckets: NDArray[np.uint32]  # tiles by position
    counts: np.ndarray


BYTES_PER_TILE = TILE.itemsize + 2 * 4 * WORDS + 2 * 4 + 3
_SWEPT_PER_NEW_TILE = 3
# Among so few, an empty tile is likely to be wanted again, and costs less to keep than to make.
_FEW_TILES = 64


def empty_pool(capacity: int) -> Pool:
    counts = np.zeros(1, COUNTS)
    counts["used"] = counts["living"] = 1
    flags = capacity + -capacity % FLAGS_AT_ONCE
    return Pool(
        aligned_zeros(capacity, TILE),
        cells=aligned_zeros(capacity * WORDS, np.uint32),
        spare=aligned_zeros(capacity * WORDS, np.uint32),
        awake=aligned_zeros(2 * flags, np.bool_),
        queue=np.zeros(capacity, np.uint32),
        lacking=aligned_zeros(flags, np.uint8),
        buckets=np.zeros(capacity, np.uint32),
        counts=counts,
    )


@unrolled(INTEGER)
def is_occupied(cells: Memory, tile: Integer) -> Integer:
    return merged(read_patch(cells, tile)).live_lanes()


@inlined
def word_of(tile: int, row: int) -> np.uint64:
    """Where a row of a tile's own cells is, in either buffer."""
    return np.uint64(tile * WORDS + (row + RIM & VECTORS - 1) * WIDE_LANES + (row + RIM) // VECTORS)


@inlined
def first_flags(pool: Pool) -> tuple[int, int]:
    """Where those for this round start in `awake`, and those for the next."""
    half, parity = len(pool.awake) >> 1, pool.counts[0].round & 1
    return parity * half, (1 - parity) * half


@inlined
def is_queued(pool: Pool, tile: int) -> bool:
    return pool.awake[np.uint64(first_flags(pool)[0] + tile)]


@inlined
def enqueue(pool: Pool, tile: int) -> None:
    """Between two rounds."""
    if not is_queued(pool, tile):
        pool.awake[first_flags(pool)[0] + tile], pool.queue[pool.counts[0].queued] = True, tile
        pool.counts[0].queued += 1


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
        if not pool.tiles[tile].is_free:
            _file(pool.tiles, pool.buckets, tile)


@lean_kernel
def clear(pool: Pool) -> None:
    """Makes the pool as good as new, in a time that depends only on how much of it was used."""
    counts = pool.counts[0]
    for tile in range(1, counts.used):
        pool.buckets[_bucket(pool.tiles[tile].x, pool.tiles[tile].y, len(pool.buckets))] = 0
        pool.awake[tile] = pool.awake[len(pool.awake) // 2 + tile] = pool.lacking[tile - 1] = 0
    for word in range(counts.used * WORDS):
        pool.cells[np.uint64(word)] = pool.spare[np.uint64(word)] = 0
    counts.used = counts.living = 1
    counts.first_free = counts.broom = counts.queued = counts.visited = 0


@lean_kernel
def tile_at(pool: Pool, x: int, y: int) -> int:
    """Makes the tile if need be, for which there must be room."""
    tiles, buckets, counts = pool.tiles, pool.buckets, pool.counts[0]
    tile = int(_find(tiles, buckets, x, y))
    if tile:
        return tile
    if counts.living > _FEW_TILES:
        _sweep(pool)
    if counts.first_free:
        tile = counts.first_free
        counts.first_free = tiles[tile].chain
    else:
        tile = counts.used
        counts.used += 1
    counts.living += 1
    tiles[tile].x, tiles[tile].y, tiles[tile].is_free = x, y, False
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
        is_awake = pool.awake[tile] | pool.awake[len(pool.awake) // 2 + tile]
        if tile == 0 or record.is_free or is_awake or is_occupied(pool.cells, tile):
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
        record.is_free, record.chain = True, counts.first_free
        counts.first_free = tile
        counts.living -= 1
