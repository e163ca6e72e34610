"""Generations of a finite world."""

import numpy as np

from lifestudio.engine.circuits import Circuit
from lifestudio.engine.grid.block import step_block
from lifestudio.engine.grid.joins import join_edges
from lifestudio.engine.grid.layout import (
    BAND_ROWS,
    Bitmap,
    World,
    row_start,
    wake_around,
)
from lifestudio.jit.decorators import inlined, lean_kernel
from lifestudio.jit.simd import LANES, differs, load, save

_FUEL_PER_ROW = 4
_FUEL_PER_GENERATION = 30
_FIRST_REMEMBERED = 256
_COMPARED_EVERY = 16


@lean_kernel
def run(world: World, seams: np.ndarray, circuit: Circuit, generations: int, fuel: int) -> None:
    """Step until that many generations are done, the fuel is spent, or a cycle is first seen."""
    clock = world.clock[0]
    bands = len(world.band_due) - 2
    last = clock.now + generations
    while clock.now < last:
        now = clock.now
        present, future = world.bitmaps[now & 1], world.bitmaps[~now & 1]
        if clock.band == 0:
            fuel -= _FUEL_PER_GENERATION + bands + len(seams)
            join_edges(world, seams, present, now)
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
    spent = strips = world.due.shape[1] - 2
    for strip in range(strips):
        if world.due[band + 1, strip + 1] < now:
            continue
        spent += min(BAND_ROWS, world.height) * _FUEL_PER_ROW * circuit.cost
        if step_block(world, circuit, present, future, band, strip):
            wake_around(world.due, world.band_due, band, strip, now + 1)
    return spent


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
