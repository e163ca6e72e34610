"""Generations of the plain engine. Each wakes what is in range of the last one's changes, and then steps that."""

from lifestudio.engine.plain.halo import gather, wake
from lifestudio.engine.plain.layout import CHANGED, DUE, Box, Pool, box_of, clear, index_of, note_change
from lifestudio.engine.plain.transitions import Transition, apply
from lifestudio.jit.decorators import inlined, lean_kernel
from lifestudio.jit.simd import BYTES, INTEGER, Integer, Memory, reversed_word, trailing_zeros, unrolled

_FUEL_PER_TILE = 200


@lean_kernel
def run(pool: Pool, transition: Transition, generations: int, fuel: int) -> None:
    """Step until that many generations are done, the fuel is spent, or tiles run out."""
    counts, reach = pool.counts[0], transition.range
    for _ in range(generations):
        while counts.changed and not counts.is_awake:
            tile = pool.changed[counts.changed - 1]
            if fuel < 0 or not wake(pool, _grown(box_of(pool, tile, CHANGED), reach)):
                return
            clear(pool.areas[tile, CHANGED])
            counts.changed -= 1
            fuel -= _FUEL_PER_TILE
        counts.is_awake = True
        while counts.visited < counts.due:
            if fuel < 0:
                return
            tile = pool.due[counts.visited]
            fuel -= _visit(pool, transition, tile)
            counts.visited += pool.areas[tile, DUE].right == 0
        counts.due = counts.visited = counts.is_awake = 0
        counts.now += 1
        if not counts.changed:
            return


@inlined
def _grown(box: Box, margin: int) -> Box:
    left, top, right, bottom = box
    return left - margin, top - margin, right + margin, bottom + margin


@inlined
def _visit(pool: Pool, transition: Transition, tile: int) -> int:
    """Steps the area that is due, or if that would take long, the top of it. Returns the fuel spent."""
    area, now, side = pool.areas[tile, DUE], pool.counts[0].now, 1 << pool.side_bits
    left, top, width = int(area.left), int(area.top), area.right - area.left
    height = min(area.bottom - top, transition.most_rows)
    west, north, east, _ = box_of(pool, tile, DUE)
    box = _grown((west, north, east, north + height), transition.range)
    gather(pool, box, transition.window, transition.row_length)
    area.top += height
    if area.top == area.bottom:
        clear(area)
    fuel = apply(transition, width, height)
    corner = index_of(pool, tile, now + 1, left, top)
    for x in range(0, width, BYTES):
        columns, first_row, end_row, wanted = 0, height, 0, min(width - x, BYTES)
        for y in range(height):
            changes = _keep(transition.result, y * side + x, pool.cells, corner + y * side + x, wanted)
            columns |= changes
            first_row, end_row = min(first_row, y if changes else height), y + 1 if changes else end_row
        if columns:
            first, end = x + trailing_zeros(columns), x + BYTES - trailing_zeros(reversed_word(columns))
            note_change(pool, tile, (left + first, top + first_row, left + end, top + end_row))
    # The odd half of a tile does not yet hold the generation before, so nothing can be told from it.
    if now == 0:
        note_change(pool, tile, (left, top, left + width, top + height))
    return _FUEL_PER_TILE + fuel


@unrolled(INTEGER)
def _keep(result: Memory, source: Integer, cells: Memory, target: Integer, count: Integer) -> Integer:
    """Copies the first so many bytes of a vector. Returns a bit for each that it changes."""
    row = cells.from_byte(target)
    old = row[0]
    flips = (old ^ result.from_byte(source)[0]) & count.first_bytes()
    row[0] = old ^ flips
    return flips.live_bytes()
