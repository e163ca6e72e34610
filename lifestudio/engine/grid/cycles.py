"""Brent's method: remember the world at each power of two, and watch for its return."""

import numpy as np

from lifestudio.engine.grid.layout import GROUP, Bitmap, World, block_start
from lifestudio.jit.decorators import inlined
from lifestudio.jit.simd import WIDE_LANES, differs, load_wide, save, trailing_zeros

_FIRST_REMEMBERED = 256
_COMPARED_EVERY = 16


@inlined
def is_remembering(clock: np.record) -> bool:
    return clock.now == max(2 * clock.remembered, _FIRST_REMEMBERED) and not clock.period


@inlined
def remember(world: World, bitmap: Bitmap, band: int) -> int:
    """Returns the words that it copied."""
    copied = 0
    for group in range(world.used.shape[1]):
        used = np.int64(world.used[band, group])
        while used:
            word = block_start(world, band, group * GROUP + trailing_zeros(used))
            used, end, copied = used & used - 1, word + world.band_rows, copied + world.band_rows
            while word < end:
                save(world.memory, word, load_wide(bitmap, word))
                word += WIDE_LANES
    return copied


@inlined
def has_returned(world: World, bitmap: Bitmap) -> bool:
    """It looks only now and then, and first where it last found a difference."""
    clock = world.clock[0]
    if clock.now % _COMPARED_EVERY or not clock.remembered or clock.period:
        return False
    if differs(world.memory, clock.witness, load_wide(bitmap, clock.witness)):
        return False
    for band in range(len(world.used)):
        for group in range(world.used.shape[1]):
            used = np.int64(world.used[band, group])
            while used:
                word = block_start(world, band, group * GROUP + trailing_zeros(used))
                used, end = used & used - 1, word + world.band_rows
                while word < end:
                    if differs(world.memory, word, load_wide(bitmap, word)):
                        clock.witness = word
                        return False
                    word += WIDE_LANES
    return True
