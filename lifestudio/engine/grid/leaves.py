"""Between a finite world's bitmap and the leaves of `Cells`."""

import numpy as np
from numpy.typing import NDArray

from lifestudio.engine.grid.layout import BAND_ROWS, STRIP_COLUMNS, World, row_start, wake_around
from lifestudio.jit.decorators import lean_kernel
from lifestudio.jit.simd import LANES, WORD_BITS
from lifestudio.model.quadtree.tree import LEAF_SIDE, Leaves

LEAVES_PER_BLOCK = LANES * BAND_ROWS // LEAF_SIDE


@lean_kernel
def paste(world: World, corners: NDArray[np.int64], leaves: Leaves) -> None:
    """Into generation 0. A corner is a leaf's top left, counted from the world's; it may lie just outside."""
    bitmap = world.bitmaps[0]
    for leaf in range(len(leaves)):
        left, top = corners[leaf, 0], corners[leaf, 1]
        first, last = max(top, 0), min(top + LEAF_SIDE, world.height) - 1
        for y in range(first, last + 1):
            cells = np.int64(leaves[leaf, y - top]) << left % WORD_BITS
            word = row_start(world.stride, y) + left // WORD_BITS
            bitmap[word] |= cells
            bitmap[word + 1] |= cells >> WORD_BITS
        for y in first, last:
            for x in max(left, 0), min(left + LEAF_SIDE, world.width) - 1:
                wake_around(world.due, world.band_due, y // BAND_ROWS, x // STRIP_COLUMNS, 1)


@lean_kernel
def cut(world: World, blocks: NDArray[np.int64], places: NDArray[np.int64], leaves: Leaves) -> int:
    """Lists the leaves that are not empty in the blocks, which are rows of (band, strip). Returns how many."""
    bitmap = world.bitmaps[world.clock[0].now & 1]
    count = 0
    for block in range(len(blocks)):
        band, strip = blocks[block, 0], blocks[block, 1]
        for top in range(band * BAND_ROWS, min((band + 1) * BAND_ROWS, world.height), LEAF_SIDE):
            for column in range(strip * LANES, (strip + 1) * LANES):
                first, inside, live = row_start(world.stride, top) + column, np.int64(world.inside[column]), 0
                for y in range(LEAF_SIDE):
                    cells = bitmap[np.uint64(first + y * world.stride)] & inside if top + y < world.height else 0
                    leaves[count, y] = cells
                    live |= cells
                places[count, 0], places[count, 1] = column, top // LEAF_SIDE
                count += live != 0
    return count
