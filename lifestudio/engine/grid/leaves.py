"""Between a finite world's bitmap and the leaves of `Cells`."""

import numpy as np
from numpy.typing import NDArray

from lifestudio.engine.grid.layout import GROUP, World, cells_inside, note_change, word_of
from lifestudio.jit.decorators import lean_kernel
from lifestudio.jit.simd import WORD_BITS, trailing_zeros
from lifestudio.model.quadtree.tree import LEAF_SIDE, Leaves


@lean_kernel
def paste(world: World, corners: NDArray[np.int64], leaves: Leaves) -> None:
    """Into generation 0. A corner is a leaf's top left, counted from the world's; it may lie just outside."""
    bitmap = world.bitmaps[0]
    for leaf in range(len(leaves)):
        left, top = corners[leaf, 0], corners[leaf, 1]
        block = left // WORD_BITS
        while block * WORD_BITS < min(left + LEAF_SIDE, world.width):
            y, shift = max(top, 0), WORD_BITS + block * WORD_BITS - left
            while y < min(top + LEAF_SIDE, world.height):
                cells = np.uint64(leaves[leaf, np.uint64(y - top)]) << np.uint64(WORD_BITS) >> np.uint64(shift)
                bitmap[word_of(world, block * WORD_BITS, y)] |= np.uint32(cells)
                y += 1
            note_change(world, block, top, top + LEAF_SIDE - 1, np.int64(0))
            block += 1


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
