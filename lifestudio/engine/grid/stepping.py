"""Generations of a finite world."""

import numpy as np

from lifestudio.engine.circuits import Circuit
from lifestudio.engine.grid.block import step_block
from lifestudio.engine.grid.layout import (
    BAND_ROWS,
    LAST_BIT,
    MIRRORED,
    STRAIGHT,
    UNJOINED,
    Bitmap,
    World,
    row_start,
    wake_around,
)
from lifestudio.engine.jit import inlined, lean_kernel
from lifestudio.engine.simd import LANES, WORD_BITS, differs, load, reversed_word, save

_FUEL_PER_ROW = 3
_FUEL_PER_GENERATION = 30
_FIRST_REMEMBERED = 256
_COMPARED_EVERY = 16


@lean_kernel
def run(world: World, circuit: Circuit, generations: int, fuel: int) -> None:
    """Step until that many generations are done, the fuel is spent, or a cycle is first seen."""
    clock = world.clock[0]
    bands = len(world.band_due) - 2
    last = clock.now + generations
    while clock.now < last:
        now = clock.now
        present, future = world.bitmaps[now & 1], world.bitmaps[~now & 1]
        if clock.band == 0:
            fuel -= _FUEL_PER_GENERATION + bands
            if clock.rim_due >= now:
                fuel -= _join_edges(world, present, now)
        # Brent's method: remember the world at each power of two, and watch for its return.
        remembering = now == max(2 * clock.remembered, _FIRST_REMEMBERED) and not clock.period
        for band in range(clock.band, bands):
            if remembering and world.band_due[band + 1] > clock.remembered:
                fuel -= _remember_band(world, present, band)
            if world.band_due[band + 1] >= now:
                fuel -= _step_band(world, circuit, present, future, band, now)
            if fuel < 0 and band + 1 < bands:
                clock.band = band + 1
                return
        clock.band = 0
        clock.now = now + 1
        if remembering:
            clock.remembered = now
        elif now % _COMPARED_EVERY == 0 and clock.remembered and not clock.period and _has_returned(world, present):
            clock.period = now - clock.remembered
            return
        if fuel < 0:
            return


@inlined
def _step_band(world: World, circuit: Circuit, present: Bitmap, future: Bitmap, band: int, now: int) -> int:
    """Returns the fuel spent."""
    bands, strips = world.due.shape[0] - 2, world.due.shape[1] - 2
    spent = strips
    for strip in range(strips):
        if world.due[band + 1, strip + 1] < now:
            continue
        spent += min(BAND_ROWS, world.height) * _FUEL_PER_ROW * circuit.cost
        if step_block(world, circuit, present, future, band, strip):
            wake_around(world.due, world.band_due, band, strip, now + 1)
            if band == 0 or band == bands - 1 or strip == 0 or strip == strips - 1:
                world.clock[0].rim_due = now + 1
    return spent


@inlined
def _join_edges(world: World, bitmap: Bitmap, now: int) -> int:
    """Refreshes the ghosts and wakes the blocks beside them. Returns the fuel spent."""
    if world.side_join == UNJOINED:
        return 0
    _join_sides(bitmap, world.width, world.height, world.stride, world.side_join)
    if world.end_join != UNJOINED:
        for ghost, source in (-1, world.height - 1), (world.height, 0):
            _copy_row(
                bitmap, row_start(world.stride, ghost), row_start(world.stride, source), world.width, world.end_join
            )
    due = world.due
    bands, strips = due.shape[0] - 2, due.shape[1] - 2
    for band in range(1, bands + 1):
        world.band_due[band] = max(world.band_due[band], now)
        for strip in range(1, strips + 1, 1 if band == 1 or band == bands else max(strips - 1, 1)):
            due[band, strip] = max(due[band, strip], now)
    return world.height * _FUEL_PER_ROW + world.stride


@inlined
def _join_sides(bitmap: Bitmap, width: int, height: int, stride: int, join: int) -> None:
    last_word, last_bit = divmod(width - 1, WORD_BITS)
    ghost_word, ghost_bit = divmod(width, WORD_BITS)
    row = row_start(stride, 0)
    source, step = (row_start(stride, height - 1), -stride) if join == MIRRORED else (row, stride)
    for _ in range(height):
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


@inlined
def _band_words(world: World, band: int) -> range:
    top = band * BAND_ROWS
    return range(row_start(world.stride, top), row_start(world.stride, min(top + BAND_ROWS, world.height)), LANES)


@inlined
def _remember_band(world: World, bitmap: Bitmap, band: int) -> int:
    """Returns the fuel spent."""
    for word in _band_words(world, band):
        save(world.memory, word, load(bitmap, word))
    return BAND_ROWS * world.stride


@inlined
def _has_returned(world: World, bitmap: Bitmap) -> bool:
    for band in range(len(world.band_due) - 2):
        if world.band_due[band + 1] > world.clock[0].remembered:
            for word in _band_words(world, band):
                if differs(world.memory, word, load(bitmap, word)):
                    return False
    return True
