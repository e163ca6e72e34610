"""Between tiles of 24 × 24 and the 32 × 32 leaves of `Cells`. Every leaf lies within two by two tiles."""

import numpy as np
from numpy.typing import NDArray

from lifestudio.engine.tiles.layout import HERE, RIM, SIDE, Pool, is_occupied, tile_at, word_of
from lifestudio.jit.decorators import inlined, lean_kernel
from lifestudio.model.quadtree.tree import LEAF_SIDE, Leaves

TILES_PER_LEAF = 4
_ROW = (1 << SIDE) - 1


@inlined
def _first_tile(leaf: int) -> tuple[int, int]:
    """Along one axis, the tile where a leaf starts, and how far into it. Counting in eights avoids overflow."""
    eights = leaf * (LEAF_SIDE // 8)
    return eights // (SIDE // 8), eights % (SIDE // 8) * 8


@lean_kernel
def paste(pool: Pool, plane: NDArray[np.uint32], places: NDArray[np.int64], leaves: Leaves) -> None:
    """Into `pool.cells`, or another plane that is laid out like it."""
    for leaf in range(len(leaves)):
        (left, skipped_columns), (top, skipped_rows) = _first_tile(places[leaf, 0]), _first_tile(places[leaf, 1])
        for quarter in range(TILES_PER_LEAF):
            across, down, tile = quarter & 1, quarter >> 1, 0
            first_row = down * SIDE - skipped_rows
            for row in range(max(first_row, 0), min(first_row + SIDE, LEAF_SIDE)):
                cells = np.int64(leaves[leaf, row]) << skipped_columns >> across * SIDE & _ROW
                if cells:
                    tile = tile or tile_at(pool, left + across, top + down)
                    plane[word_of(tile, row - first_row)] |= cells << RIM


@lean_kernel
def cut(pool: Pool, plane: NDArray[np.uint32], places: NDArray[np.int64], leaves: Leaves) -> int:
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
                        both = np.int64(plane[word_of(west, own_row)]) | plane[word_of(east, own_row)] << SIDE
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
