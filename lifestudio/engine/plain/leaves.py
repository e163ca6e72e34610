"""Between tiles of bytes and the leaves of a pattern's planes. A tile is a whole number of leaves."""

import numpy as np
from numpy.typing import NDArray

from lifestudio.engine.plain.layout import Pool, index_of, note_change, tile_at
from lifestudio.jit.decorators import lean_kernel
from lifestudio.jit.simd import EVERY_BYTE, INTEGER, Integer, Memory, unrolled
from lifestudio.model.quadtree.tree import LEAF_SIDE, Leaves


@lean_kernel
def paste(pool: Pool, places: NDArray[np.int64], leaves: Leaves, bit: int) -> int:
    """Into one bit of generation 0. Returns how many leaves there was room for."""
    world, side = pool.tiling, 1 << pool.side_bits
    for leaf in range(len(leaves)):
        x, y = places[leaf, 0] * LEAF_SIDE, places[leaf, 1] * LEAF_SIDE
        tile = tile_at(pool, x, y)
        if not tile:
            return leaf
        for row in range(LEAF_SIDE):
            first = index_of(pool, tile, 0, x, y + row)
            for column in range(LEAF_SIDE):
                pool.cells[np.uint64(first + column)] |= (leaves[leaf, row] >> column & 1) << bit
        columns, rows = world.left + world.width - (x & -side), world.top + world.height - (y & -side)
        note_change(pool, tile, (0, 0, min(columns, side), min(rows, side)))
    return len(leaves)


@lean_kernel
def cut(pool: Pool, places: NDArray[np.int64], planes: NDArray[np.uint32]) -> int:
    """Lists the leaves that are not empty. `planes` is indexed [bit, leaf, row]. Returns how many."""
    side, now, count = 1 << pool.side_bits, pool.counts[0].now, 0
    for tile in range(len(pool.places)):
        for top in range(0, side * pool.is_used[tile], LEAF_SIDE):
            for left in range(0, side, LEAF_SIDE):
                first, live = index_of(pool, tile, now, left, top), 0
                for bit in range(len(planes)):
                    for row in range(LEAF_SIDE):
                        planes[bit, count, row] = word = _bits(pool.cells, first + row * side, bit)
                        live |= word
                places[count, 0] = (pool.places[tile, 0] * side + left) // LEAF_SIDE
                places[count, 1] = (pool.places[tile, 1] * side + top) // LEAF_SIDE
                count += live != 0
    return count


@unrolled(INTEGER)
def _bits(cells: Memory, first: Integer, bit: Integer) -> Integer:
    """That bit of each of 32 bytes."""
    return (cells.from_byte(first)[0] >> bit.in_every_lane() & EVERY_BYTE).live_bytes()
