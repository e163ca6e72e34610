"""Generations of a finite world."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from lifestudio.engine import circuits
from lifestudio.engine.circuits import BY_COUNT, FOR_LIFE, Circuit, Row, row_of
from lifestudio.engine.grid.layout import BAND_ROWS, MIRRORED, STRAIGHT, UNJOINED, World, row_start, wake_around
from lifestudio.engine.jit import inlined, lean_kernel
from lifestudio.engine.simd import (
    LANES,
    VECTOR,
    WORD_BITS,
    Integer,
    Memory,
    Vector,
    differs,
    live_lanes,
    load,
    reversed_word,
    save,
    unrolled,
    vectors,
)

Bitmap = NDArray[np.uint32]

_FUEL_PER_ROW = 3
_FUEL_PER_GENERATION = 30
_FIRST_REMEMBERED = 256
_COMPARED_EVERY = 16
_LAST_BIT = WORD_BITS - 1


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
    rows = min(BAND_ROWS, world.height - band * BAND_ROWS)
    spent = strips
    for strip in range(strips):
        if world.due[band + 1, strip + 1] < now:
            continue
        spent += rows * _FUEL_PER_ROW * circuit.cost
        first = row_start(world.stride, band * BAND_ROWS) + strip * LANES
        inside = load(world.inside, strip * LANES)
        if _step_block(circuit, present, future, first, world.stride, rows, inside):
            wake_around(world.due, world.band_due, band, strip, now + 1)
            if band == 0 or band == bands - 1 or strip == 0 or strip == strips - 1:
                world.clock[0].rim_due = now + 1
    return spent


@inlined
def _step_block(
    circuit: Circuit, present: Bitmap, future: Bitmap, word: int, stride: int, rows: int, inside: Vector
) -> bool:
    """Goes down the block, summing each row once. True if it differs from two generations before."""
    above, row = _read_row(present, word - stride), _read_row(present, word)
    changes = _blank(inside)
    kind, settings = circuit.kind, circuit.settings
    if kind == FOR_LIFE:
        for _ in range(rows):
            below = _read_row(present, word + stride)
            changes = _write_row(future, word, _for_life(above, row, below, settings), inside, changes)
            above, row, word = row, below, word + stride
    else:
        for _ in range(rows):
            below = _read_row(present, word + stride)
            cells = (
                _by_count(above, row, below, settings) if kind == BY_COUNT else _by_table(above, row, below, settings)
            )
            changes = _write_row(future, word, cells, inside, changes)
            above, row, word = row, below, word + stride
    return live_lanes(changes) != 0


@unrolled(vectors(len(Row._fields)))
def _read_row(bitmap: Memory, word: Integer) -> Row:
    cells = bitmap[word]
    return row_of(cells << 1 | bitmap[word + -1] >> _LAST_BIT, cells, cells >> 1 | bitmap[word + 1] << _LAST_BIT)


@unrolled(VECTOR)
def _write_row(bitmap: Memory, word: Integer, cells: Vector, inside: Vector, changes: Vector) -> Vector:
    """Leaves the ghosts alone, and adds the cells that it flips to `changes`."""
    old = bitmap[word]
    flips = (old ^ cells) & inside
    bitmap[word] = old ^ flips
    return changes | flips


@unrolled(VECTOR)
def _blank(like: Vector) -> Vector:
    return like & 0


def _next_row(logic: Callable[..., Vector]) -> Callable[..., Any]:
    return unrolled(VECTOR)(lambda above, row, below, settings: logic(Row(*above), Row(*row), Row(*below), settings))


_for_life = _next_row(circuits.for_life)
_by_count = _next_row(circuits.by_count)
_by_table = _next_row(circuits.by_table)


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
    last_word, last_bit = (width - 1) >> 5, (width - 1) & _LAST_BIT
    ghost_word, ghost_bit = width >> 5, width & _LAST_BIT
    row = row_start(stride, 0)
    source, step = (row_start(stride, height - 1), -stride) if join == MIRRORED else (row, stride)
    for _ in range(height):
        first, last = bitmap[np.uint64(source)] & 1, bitmap[np.uint64(source + last_word)] >> last_bit
        bitmap[np.uint64(row - 1)] = last << _LAST_BIT
        ghost = np.uint64(row + ghost_word)
        bitmap[ghost] = bitmap[ghost] & ~(1 << ghost_bit) | first << ghost_bit
        row, source = row + stride, source + step


@inlined
def _copy_row(bitmap: Bitmap, target: int, source: int, width: int, join: int) -> None:
    """The ghosts at the ends of the row come too, and so make the corners."""
    for word in range(-1, (width >> 5) + 1):
        if join == STRAIGHT:
            bitmap[target + word] = bitmap[source + word]
        else:
            column = width - (word + 1) * WORD_BITS
            low, high = np.int64(bitmap[source + (column >> 5)]), np.int64(bitmap[source + (column >> 5) + 1])
            bitmap[target + word] = reversed_word((low | high << WORD_BITS) >> (column & _LAST_BIT))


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
