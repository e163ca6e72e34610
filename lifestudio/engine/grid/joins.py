"""Carrying cells across the joins of a finite world, into its ghosts.

A change beside an edge marks the ring of entries that surrounds `World.due`. Only there are ghosts refreshed, and
the blocks on the far side woken.
"""

import numpy as np

from lifestudio.engine.grid.layout import (
    BAND_ROWS,
    LAST_BIT,
    MIRRORED,
    STRAIGHT,
    STRIP_COLUMNS,
    UNJOINED,
    Bitmap,
    World,
    row_start,
)
from lifestudio.jit.decorators import inlined
from lifestudio.jit.simd import WORD_BITS, reversed_word


@inlined
def join_edges(world: World, bitmap: Bitmap, now: int) -> None:
    due, width, height = world.due, world.width, world.height
    bands, strips = due.shape[0] - 2, due.shape[1] - 2
    if world.side_join == UNJOINED:
        return
    for band in range(bands):
        if world.band_due[band + 1] >= now and max(due[band + 1, 0], due[band + 1, strips + 1]) >= now:
            first, last = _beyond_join(band, BAND_ROWS, height, world.side_join)
            _join_sides(world, bitmap, first, last)
            _wake_corners(world, first // BAND_ROWS, last // BAND_ROWS, 0, strips - 1, now)

    if world.end_join == UNJOINED or max(world.band_due[0], world.band_due[bands + 1]) < now:
        return
    for ghost, source in (-1, height - 1), (height, 0):
        _copy_row(bitmap, row_start(world.stride, ghost), row_start(world.stride, source), width, world.end_join)
    _wake_corners(world, 0, bands - 1, 0, strips - 1, now)
    for strip in range(strips):
        if max(due[0, strip + 1], due[bands + 1, strip + 1]) >= now:
            first, last = _beyond_join(strip, STRIP_COLUMNS, width, world.end_join)
            _wake_corners(world, 0, bands - 1, first // STRIP_COLUMNS, last // STRIP_COLUMNS, now)


@inlined
def _beyond_join(part: int, size: int, length: int, join: int) -> tuple[int, int]:
    """The first and last rows that a band meets across a join; or the columns that a strip does."""
    first, last = part * size, min((part + 1) * size, length) - 1
    return (length - 1 - last, length - 1 - first) if join == MIRRORED else (first, last)


@inlined
def _wake_corners(world: World, top: int, bottom: int, left: int, right: int, now: int) -> None:
    """The four blocks at the corners of a rectangle of blocks."""
    due = world.due
    for band in top + 1, bottom + 1:
        world.band_due[band] = max(world.band_due[band], now)
        for strip in left + 1, right + 1:
            due[band, strip] = max(due[band, strip], now)


@inlined
def _join_sides(world: World, bitmap: Bitmap, top: int, bottom: int) -> None:
    last_word, last_bit = divmod(world.width - 1, WORD_BITS)
    ghost_word, ghost_bit = divmod(world.width, WORD_BITS)
    stride = world.stride
    row = row_start(stride, top)
    is_mirrored = world.side_join == MIRRORED
    source, step = (row_start(stride, world.height - 1 - top), -stride) if is_mirrored else (row, stride)
    for _ in range(top, bottom + 1):
        first, last = bitmap[np.uint64(source)] & 1, bitmap[np.uint64(source + last_word)] >> last_bit
        bitmap[np.uint64(row - 1)] = last << LAST_BIT
        ghost = np.uint64(row + ghost_word)
        bitmap[ghost] = bitmap[ghost] & ~(1 << ghost_bit) | first << ghost_bit
        row, source = row + stride, source + step


@inlined
def _copy_row(bitmap: Bitmap, target: int, source: int, width: int, join: int) -> None:
    """The ghosts at the ends of the row come too, and so make the corners."""
    for word in range(-1, width // WORD_BITS + 1):
        if join == STRAIGHT:
            bitmap[target + word] = bitmap[source + word]
        else:
            opposite, bit = divmod(width - (word + 1) * WORD_BITS, WORD_BITS)
            low, high = np.int64(bitmap[source + opposite]), np.int64(bitmap[source + opposite + 1])
            bitmap[target + word] = reversed_word((low | high << WORD_BITS) >> bit)
