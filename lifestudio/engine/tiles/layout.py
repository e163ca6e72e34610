"""The plane as a pool of tiles, which exist only where there are cells or may soon be.

A tile holds 24 × 24 cells: a word for each row, with four zeros at either end. With a rim of four filled in from its
eight neighbours, it makes a square of 32 × 32, which can go four generations in one visit.

Its cells are kept in two buffers, which take turns to hold the present. A tile that is asleep is the same in both.
Tile 0 is for ever empty, and stands for every tile that does not exist. Every 32 × 32 leaf of `Cells` lies within
two by two tiles.
"""

from typing import NamedTuple, cast

import numpy as np
from numpy.typing import NDArray

from lifestudio.engine.stepper import aligned_zeros
from lifestudio.jit.decorators import inlined, int64, lean_kernel, uint32
from lifestudio.jit.simd import INTEGER, LANES, Integer, Memory, Vector, unrolled
from lifestudio.model.quadtree.tree import LEAF_SIDE, Leaves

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
        ("work", np.int64),  # one more for every visit; whoever has the pool may add other chores
        ("is_swapped", np.int64),  # within a kernel, whether the present is in the spare buffer
    ]
)


class TilePool(NamedTuple):
    tiles: np.ndarray
    cells: NDArray[np.uint32]  # SIDE words for each tile
    spare: NDArray[np.uint32]  # the other buffer
    awake: NDArray[np.bool_]  # a flag for each tile in even rounds, then one for each in odd rounds
    queue: NDArray[np.uint32]  # the tiles that are awake in this round
    lacking: NDArray[np.uint8]  # for each place in the queue, a bit for each neighbour that has yet to be made
    buckets: NDArray[np.uint32]  # tiles by position
    counts: np.ndarray


BYTES_PER_TILE = TILE.itemsize + 2 * 4 * SIDE + 2 * 4 + 3
_SWEPT_PER_NEW_TILE = 3
# Among so few, an empty tile is likely to be wanted again, and costs less to keep than to make.
_FEW_TILES = 64


def empty_pool(capacity: int) -> TilePool:
    counts = np.zeros(1, COUNTS)
    counts["used"] = counts["living"] = 1
    flags = capacity + -capacity % FLAGS_AT_ONCE
    return TilePool(
        aligned_zeros(capacity, TILE),
        cells=aligned_zeros(capacity * SIDE, np.uint32),
        spare=aligned_zeros(capacity * SIDE, np.uint32),
        awake=aligned_zeros(2 * flags, np.bool_),
        queue=np.zeros(flags + LANES, np.uint32),
        lacking=aligned_zeros(flags, np.uint8),
        buckets=np.zeros(capacity, np.uint32),
        counts=counts,
    )


def rows_of(cells: Memory, tile: Integer) -> list[Vector]:
    """For `@unrolled` code."""
    return [cells[tile * SIDE + top] for top in range(0, SIDE, LANES)]


@unrolled(INTEGER)
def is_occupied(cells: Memory, tile: Integer) -> Integer:
    top, middle, bottom = rows_of(cells, tile)
    return (top | middle | bottom).live_lanes()


@inlined
def word_of(tile: int, row: int) -> np.uint64:
    """Where a row of a tile is, in either buffer."""
    return np.uint64(tile * SIDE + row)


@inlined
def first_flags(pool: TilePool) -> tuple[int, int]:
    """Where those for this round start in `awake`, and those for the next."""
    half, parity = len(pool.awake) >> 1, pool.counts[0].round & 1
    return parity * half, (1 - parity) * half


@inlined
def is_queued(pool: TilePool, tile: int) -> bool:
    return pool.awake[np.uint64(first_flags(pool)[0] + tile)]


@inlined
def enqueue(pool: TilePool, tile: int) -> None:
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
def refile(pool: TilePool, first: int, end: int) -> None:
    """Enters copied tiles in the buckets of a new pool."""
    for tile in range(max(first, 1), end):
        if not pool.tiles[tile].is_free:
            _file(pool.tiles, pool.buckets, tile)


@lean_kernel
def clear(pool: TilePool) -> None:
    """Makes the pool as good as new, in a time that depends only on how much of it was used."""
    counts = pool.counts[0]
    for tile in range(1, counts.used):
        pool.buckets[_bucket(pool.tiles[tile].x, pool.tiles[tile].y, len(pool.buckets))] = 0
        pool.awake[tile] = pool.awake[len(pool.awake) // 2 + tile] = pool.lacking[tile - 1] = 0
    for word in range(counts.used * SIDE):
        pool.cells[np.uint64(word)] = pool.spare[np.uint64(word)] = 0
    counts.used = counts.living = 1
    counts.first_free = counts.broom = counts.queued = counts.visited = 0


@lean_kernel
def tile_at(pool: TilePool, x: int, y: int) -> int:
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
    around = tiles[tile].around
    around[HERE] = tile
    for direction in N, S, W, E, NW, NE, SW, SE:
        column, row = direction % 3, direction // 3
        # A tile to the north or the south knows those beside it.
        guide = around[3 * row + 1] if row != 1 and column != 1 else uint32(0)
        neighbour = tiles[guide].around[W + column] if guide else _find(tiles, buckets, x + column - 1, y + row - 1)
        around[direction], tiles[neighbour].around[SE - direction] = neighbour, tile
    return tile


@inlined
def _sweep(pool: TilePool) -> None:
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


TILES_PER_LEAF = 4
_ROW = (1 << SIDE) - 1


@inlined
def _first_tile(leaf: int) -> tuple[int, int]:
    """Along one axis, the tile where a leaf starts, and how far into it. Counting in eights avoids overflow."""
    eights = leaf * (LEAF_SIDE // 8)
    return eights // (SIDE // 8), eights % (SIDE // 8) * 8


@lean_kernel
def paste(pool: TilePool, plane: NDArray[np.uint32], places: NDArray[np.int64], leaves: Leaves) -> int:
    """Into `pool.cells`, or another plane that is laid out like it. Returns how many leaves there was room for."""
    for leaf in range(len(leaves)):
        if pool.counts[0].living + TILES_PER_LEAF > len(pool.tiles):
            return leaf
        (left, skipped_columns), (top, skipped_rows) = _first_tile(places[leaf, 0]), _first_tile(places[leaf, 1])
        for quarter in range(TILES_PER_LEAF):
            across, down, tile = quarter & 1, quarter >> 1, 0
            first_row = down * SIDE - skipped_rows
            for row in range(max(first_row, 0), min(first_row + SIDE, LEAF_SIDE)):
                cells = int64(leaves[leaf, row]) << skipped_columns >> across * SIDE & _ROW
                if cells:
                    tile = tile or tile_at(pool, left + across, top + down)
                    plane[word_of(tile, row - first_row)] |= cells << RIM
    return len(leaves)


@lean_kernel
def cut(pool: TilePool, plane: NDArray[np.uint32], places: NDArray[np.int64], leaves: Leaves) -> int:
    """Lists that plane in each leaf that an occupied tile touches, once. Returns how many."""
    count = 0
    for tile in range(1, pool.counts[0].used):
        if not is_occupied(pool.cells, tile):
            continue
        record = pool.tiles[tile]
        for y in range(record.y * 3 >> 2, (record.y * 3 + 2 >> 2) + 1):
            for x in range(record.x * 3 >> 2, (record.x * 3 + 2 >> 2) + 1):
                (left, skipped_columns), (top, skipped_rows) = _first_tile(x), _first_tile(y)
                corner = HERE + left - record.x + 3 * (top - record.y)
                if _first_occupied(pool.cells, record.around, corner) == tile:
                    places[count, 0], places[count, 1] = x, y
                    for row in range(LEAF_SIDE):
                        down = int(row + skipped_rows >= SIDE)
                        west, east = record.around[corner + 3 * down], record.around[corner + 3 * down + 1]
                        own_row = row + skipped_rows - down * SIDE
                        both = int64(plane[word_of(west, own_row)]) | plane[word_of(east, own_row)] << SIDE
                        leaves[count, row] = both >> RIM + skipped_columns
                    count += 1
    return count


@inlined
def _first_occupied(cells: NDArray[np.uint32], around: NDArray[np.uint32], corner: int) -> int:
    """Of the two by two tiles from that direction on, the one that lists their leaf."""
    for direction in corner, corner + 1, corner + 3:
        if is_occupied(cells, around[direction]):
            return around[direction]
    return around[corner + 4]
