"""Between a finite world's bitmap and the leaves of `Cells`."""

import numpy as np
from numpy.typing import NDArray

from lifestudio.engine.grid.layout import GROUP, LAST_BIT, World, cells_inside, mark, word_of
from lifestudio.jit.decorators import lean_kernel
from lifestudio.jit.simd import WORD_BITS, trailing_zeros
from lifestudio.model.quadtree.tree import LEAF_SIDE, Leaves


@lean_kernel
def paste(world: World, corners: NDArray[np.int64], leaves: Leaves) -> None:
    """Into generation 0. A corner is a leaf's top left, counted from the world's; it may lie just outside."""
    bitmap = world.bitmaps[0]
    for leaf in range(len(leaves)):
        left, top = corners[leaf, 0], corners[leaf, 1]
        y, end = max(top, 0), min(top + LEAF_SIDE, world.height)
        while y < end:
            cells = np.int64(leaves[leaf, np.uint64(y - top)]) << left % WORD_BITS
            bitmap[word_of(world, left, y)] |= cells
            bitmap[word_of(world, left + WORD_BITS, y)] |= cells >> WORD_BITS
            y += 1
        mark(world, left, top, left + LAST_BIT, top + LAST_BIT, np.int64(0))


@lean_kernel
def cut(world: World, places: NDArray[np.int64], leaves: Leaves) -> int:
    """Lists the leaves that are not empty. There must be room for all those in used blocks. Returns how many."""
    bitmap, count = world.bitmaps[world.clock[0].now & 1], 0
    for band in range(len(world.used)):
        for group in range(world.used.shape[1]):
            used = np.int64(world.used[band, group])
            while used:
                block = group * GROUP + trailing_zeros(used)
                used &= used - 1
                top, inside = band * world.band_rows, cells_inside(world, block)
                while top < min((band + 1) * world.band_rows, world.height):
                    live, y = np.int64(0), top
                    while y < top + LEAF_SIDE:
                        cells = bitmap[word_of(world, block * WORD_BITS, y)] & (inside if y < world.height else 0)
                        leaves[np.uint64(count), np.uint64(y - top)] = cells
                        live, y = live | cells, y + 1
                    places[count, 0], places[count, 1] = block, top // LEAF_SIDE
                    count, top = count + (live != 0), y
    return count
