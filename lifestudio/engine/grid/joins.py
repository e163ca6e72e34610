"""Carrying cells across the joins of a finite world, into its ghosts.

The ring of ghosts is cut into seams: straight runs that copy straight runs of cells. A seam is copied 32 cells at a
time, where its source is marked, and marks the blocks beside it if its ghosts change. Sides that are joined straight
across are quicker: each band wraps its own, by whole vectors.
"""

from functools import lru_cache

import numpy as np

from lifestudio.engine.grid.layout import GROUP, LOOKAHEAD, WITHIN, Bitmap, World, block_start, mark, word_of
from lifestudio.jit.board import prefetch_to_write
from lifestudio.jit.decorators import inlined
from lifestudio.jit.simd import (
    INTEGER,
    NOTHING,
    WIDE_LANES,
    WORD_BITS,
    Integer,
    Memory,
    Vector,
    prefetch,
    reversed_word,
    trailing_zeros,
    unrolled,
)
from lifestudio.model.geometry import Rect
from lifestudio.model.tiling import Copy, Join
from lifestudio.model.topology import Topology

# Coordinates count from the top left of the world.
SEAM = np.dtype(
    [
        ("x", np.int64),  # the first source, from which the others run east or south
        ("y", np.int64),
        ("width", np.int64),
        ("height", np.int64),
        ("ghost_x", np.int64),  # the ghost of that source
        ("ghost_y", np.int64),
        ("ghost_dx", np.int64),  # from one ghost to the next
        ("ghost_dy", np.int64),
        ("is_wrapped", np.int64),  # whether the bands see to it, once they have been stepped
    ]
)


def wraps_sides(topology: Topology) -> bool:
    return topology.side_join is Join.STRAIGHT and not topology.shift_y


@lru_cache(maxsize=16)
def seams_of(topology: Topology) -> np.ndarray:
    world = topology.habitat
    row, column = world.grown(1)._replace(height=1), world._replace(width=1)
    ends, sides = (row, row._replace(top=world.bottom)), (column.translated(-1, 0), column._replace(left=world.right))
    seams = [
        (*_seam(copy, world), edges is sides and wraps_sides(topology))
        for edges in (ends, sides)
        for edge in edges
        for copy in topology.copies(edge)
    ]
    return np.array(seams, SEAM)


def _seam(copy: Copy, world: Rect) -> tuple[int, ...]:
    x, y = copy.placement.point(copy.source[:2])
    step = copy.placement.orientation.apply((0, 1) if copy.source.height > 1 else (1, 0))
    return *copy.source.translated(-world.left, -world.top), x - world.left, y - world.top, *step


@inlined
def join_band(world: World, seams: np.ndarray, bitmap: Bitmap, band: int, now: int) -> None:
    """Copies the sources that are in that band."""
    top, marks = band * world.band_rows, world.marks[now & 1, band + 1]
    for number in range(len(seams)):
        seam = seams[number]
        if seam.y >= top + world.band_rows or seam.y + seam.height <= top or (seam.is_wrapped and now):
            continue
        block = seam.x // WORD_BITS
        for group in range(block // GROUP, (seam.x + seam.width - 1) // (WORD_BITS * GROUP) + 1):
            # Each bit of `pieces` stands for 32 cells, and bit 0 for those that are `start` along the seam.
            pieces, start = np.int64(marks[np.uint64(group + 1), WITHIN]), group * GROUP * WORD_BITS - seam.x
            if seam.height > 1:
                pieces, start = (pieces >> block % GROUP & 1) * ((1 << world.band_rows // WORD_BITS) - 1), top - seam.y
            while pieces:
                first = start + trailing_zeros(pieces) * WORD_BITS
                pieces &= pieces - 1
                count = min(first + WORD_BITS, seam.width * seam.height) - max(first, 0)
                if count > 0:
                    _copy_piece(world, seam, bitmap, max(first, 0), count, now)


@inlined
def _copy_piece(world: World, seam: np.record, bitmap: Bitmap, first: int, count: int, now: int) -> None:
    cells = np.int64(0)
    if seam.height > 1:
        y = seam.y + first + count
        while y > seam.y + first:
            y -= 1
            cells = 2 * cells + (np.int64(bitmap[word_of(world, seam.x, y)]) >> seam.x % WORD_BITS & 1)
    else:
        word = word_of(world, seam.x + first, seam.y)
        prefetch(bitmap, np.int64(word) + LOOKAHEAD * world.band_rows)
        cells = np.int64(bitmap[word]) >> (seam.x + first) % WORD_BITS
    dx, dy = seam.ghost_dx, seam.ghost_dy
    if dx + dy < 0:
        cells, first = reversed_word(cells) >> WORD_BITS - count, first + count - 1
    left, top = seam.ghost_x + first * dx, seam.ghost_y + first * dy
    right, bottom = left + (count - 1) * abs(dx), top + (count - 1) * abs(dy)
    bit, changes = left % WORD_BITS, np.int64(0)
    if dy:
        y = top
        while y <= bottom:
            changes |= _put(bitmap, word_of(world, left, y), cells << bit, 1 << bit)
            y, cells = y + 1, cells >> 1
    else:
        word, cells, mask = word_of(world, left, top), cells << bit, (1 << count) - 1 << bit
        _prefetch_to_write(bitmap, np.int64(word) + dx * LOOKAHEAD * world.band_rows)
        changes = _put(bitmap, word, cells, mask & 0xFFFFFFFF)
        if mask >> WORD_BITS:
            changes |= _put(bitmap, word_of(world, right, top), cells >> WORD_BITS, mask >> WORD_BITS)
    if changes:
        mark(world, left, top, right, bottom, now)


@unrolled(NOTHING)
def _prefetch_to_write(bitmap: Memory, word: Integer) -> None:
    prefetch_to_write(bitmap, word)


@inlined
def _put(bitmap: Bitmap, word: np.uint64, cells: np.int64, mask: int) -> np.int64:
    """Returns the bits that it flips."""
    flips = (np.int64(bitmap[word]) ^ cells) & mask
    bitmap[word] ^= flips
    return flips


@inlined
def wrap(world: World, bitmap: Bitmap, band: int, source_x: int, ghost_x: int, first_inside: int) -> int:
    """Copies a column of one band. Returns a bit for each lane in which a ghost changes."""
    source = block_start(world, band, source_x // WORD_BITS), source_x % WORD_BITS
    ghost = block_start(world, band, ghost_x // WORD_BITS), ghost_x % WORD_BITS
    return _copy_column(bitmap, source, ghost, world.band_rows, world.inside, first_inside)


@unrolled(INTEGER)
def _copy_column(
    bitmap: Memory, source: list[Integer], ghost: list[Integer], words: Integer, inside: Memory, first_inside: Integer
) -> Integer:
    """Each end is the first word of a block, and a bit."""
    bitmap, inside = bitmap.by(WIDE_LANES), inside.by(WIDE_LANES)
    source_bit, ghost_bit = source[1].in_every_lane(WIDE_LANES), ghost[1].in_every_lane(WIDE_LANES)

    def one_vector(changes: list[Vector], offset: Integer) -> list[Vector]:
        old = bitmap[ghost[0] + offset]
        flips = (old >> ghost_bit ^ bitmap[source[0] + offset] >> source_bit) & inside[first_inside + offset] & 1
        bitmap[ghost[0] + offset] = old ^ flips << ghost_bit
        return [changes[0] | flips]

    return words.fold(one_vector, [ghost_bit & 0], WIDE_LANES)[0].live_lanes()
