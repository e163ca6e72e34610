"""The cells within range of an area, which may lie in other tiles and across any number of joins.

Both uses cut a box into pieces, each of which stands for a rectangle in one tile. They go along it in bands as high as
the lowest piece so far, so part of a piece may be met twice.
"""

import numpy as np

from lifestudio.engine.decision_trees import Bytes
from lifestudio.engine.plain.layout import DUE, Box, Pool, add_area, index_of, slot_for, tile_at
from lifestudio.jit.decorators import inlined
from lifestudio.jit.simd import BYTES, NOTHING, Integer, Memory, unrolled
from lifestudio.model import tiling

Step = tuple[int, int]

_home_of = inlined(tiling.home_of)


@inlined
def _piece(pool: Pool, x: int, y: int) -> tuple[int, int, bool, Step, Step, int, int]:
    """For a point: its cell; whether that exists; where a step east and a step south lead; how many of each fit."""
    world, within = pool.tiling, (1 << pool.side_bits) - 1
    last_x, last_y = world.left + world.width - 1, world.top + world.height - 1
    if world.left <= x <= last_x and world.top <= y <= last_y:
        return x, y, True, (1, 0), (0, 1), min(~x & within, last_x - x) + 1, min(~y & within, last_y - y) + 1
    x, y, exists, (swap, negate_x, negate_y) = _home_of(x, y, world)
    dx, dy = 1 - 2 * (negate_y if swap else negate_x), 1 - 2 * (negate_x if swap else negate_y)
    columns = 1 + (min(~x & within, last_x - x) if dx > 0 else min(x & within, x - world.left))
    rows = 1 + (min(~y & within, last_y - y) if dy > 0 else min(y & within, y - world.top))
    if swap:
        return x, y, exists, (0, dy), (dx, 0), rows, columns
    return x, y, exists, (dx, 0), (0, dy), columns, rows


@inlined
def gather(pool: Pool, box: Box, window: Bytes, row_length: int) -> None:
    """Copies the present cells of the box to the top left of the window, and may spoil a vector to their right."""
    left, top, right, bottom = box
    bits, now, y = pool.side_bits, pool.counts[0].now, top
    while y < bottom:
        x, height = left, bottom - y
        while x < right:
            home_x, home_y, exists, east, south, columns, rows = _piece(pool, x, y)
            width, height = min(columns, right - x), min(rows, height)
            tile = pool.slots[slot_for(pool.places, pool.slots, home_x >> bits, home_y >> bits)] * exists
            source, target = index_of(pool, tile, now, home_x, home_y), (y - top) * row_length + x - left
            across, down = east[0] + (east[1] << bits), south[0] + (south[1] << bits)
            for column in range(0, width, BYTES if across == 1 else 1):
                for row in range(height):
                    here, there = source + column * across + row * down, target + column + row * row_length
                    if across == 1:
                        _copy_vector(pool.cells, here, window, there)
                    else:
                        window[np.uint64(there)] = pool.cells[np.uint64(here)]
            x += width
        y += height


@unrolled(NOTHING)
def _copy_vector(source: Memory, here: Integer, target: Memory, there: Integer) -> None:
    target.from_byte(there)[0] = source.from_byte(here)[0]


@inlined
def wake(pool: Pool, box: Box) -> bool:
    """Makes the cells of the box due. False if that needs more tiles than there are."""
    left, top, right, bottom = box
    within, counts, y = (1 << pool.side_bits) - 1, pool.counts[0], top
    while y < bottom:
        x, height = left, bottom - y
        while x < right:
            home_x, home_y, exists, east, south, columns, rows = _piece(pool, x, y)
            width, height = min(columns, right - x), min(rows, height)
            x += width
            if not exists:
                continue
            tile = tile_at(pool, home_x, home_y)
            if not tile:
                return False
            near_x, near_y = home_x & within, home_y & within
            far_x = near_x + east[0] * (width - 1) + south[0] * (height - 1)
            far_y = near_y + east[1] * (width - 1) + south[1] * (height - 1)
            piece = min(near_x, far_x), min(near_y, far_y), max(near_x, far_x) + 1, max(near_y, far_y) + 1
            if add_area(pool.areas[tile, DUE], piece):
                pool.due[counts.due] = tile
                counts.due += 1
        y += height
    return True
