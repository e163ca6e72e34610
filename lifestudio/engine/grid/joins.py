"""Carrying cells across the joins of a finite world, into its ghosts.

The ring of ghosts is cut into seams: straight runs that copy straight runs of cells in one block. A seam is copied
while that block is awake, and wakes the blocks beside it if its ghosts change.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

import numpy as np

from lifestudio.engine.grid.layout import BAND_ROWS, LAST_BIT, STRIP_COLUMNS, Bitmap, World, stride_for
from lifestudio.jit.decorators import inlined
from lifestudio.jit.simd import LANES, WORD_BITS, reversed_word
from lifestudio.model.geometry import Point, Rect
from lifestudio.model.tiling import Copy
from lifestudio.model.topology import Topology

SEAM = np.dtype(
    [
        ("ghost", np.int64),  # the first, counted in bits of the bitmap
        ("ghost_step", np.int64),
        ("source", np.int64),
        ("source_step", np.int64),
        ("length", np.int64),
        ("band", np.uint32),  # the block of the sources, as an index into `World.due`
        ("strip", np.uint32),
        ("first_band", np.uint32),  # the blocks beside the ghosts, likewise
        ("first_strip", np.uint32),
        ("last_band", np.uint32),
        ("last_strip", np.uint32),
    ]
)


@lru_cache(maxsize=16)
def seams_of(topology: Topology) -> np.ndarray:
    """In the order of their ghosts, so that the two ends of a row are visited together."""
    world = topology.habitat
    row, column = world.grown(1)._replace(height=1), world._replace(width=1)
    ring = row, row._replace(top=world.bottom), column.translated(-1, 0), column._replace(left=world.right)
    seams = [seam for side in ring for copy in topology.copies(side) for seam in _seams(copy, world)]
    return np.array(sorted(seams), SEAM)


def _seams(copy: Copy, world: Rect) -> Iterator[tuple[int, ...]]:
    row_bits, area, homeward = stride_for(world.width) * WORD_BITS, copy.area, copy.placement.inverse

    def bit(point: Point) -> int:
        return (point[1] - world.top + 1) * row_bits + LANES * WORD_BITS + point[0] - world.left

    def block(x: int, y: int) -> tuple[int, int]:
        """The nearest."""
        x, y = min(max(x - world.left, 0), world.width - 1), min(max(y - world.top, 0), world.height - 1)
        return y // BAND_ROWS + 1, x // STRIP_COLUMNS + 1

    def ghost(number: int) -> Point:
        return (area.left + number, area.top) if area.height == 1 else (area.left, area.top + number)

    start, after = homeward.point(ghost(0)), homeward.point(ghost(1))
    axis, size = (0, STRIP_COLUMNS) if start[1] == after[1] else (1, BAND_ROWS)
    into_block = (start[axis] - world[axis]) % size
    first_cut = size - into_block if after[axis] > start[axis] else into_block + 1
    for first, end in pairwise([0, *range(first_cut, area.area, size), area.area]):
        (left, top), (right, bottom), source = ghost(first), ghost(end - 1), homeward.point(ghost(first))
        yield (
            *(bit((left, top)), bit(ghost(1)) - bit(ghost(0)), bit(source), bit(after) - bit(start), end - first),
            *(*block(*source), *block(left - 1, top - 1), *block(right + 1, bottom + 1)),
        )


@inlined
def join_edges(world: World, seams: np.ndarray, bitmap: Bitmap, now: int) -> None:
    for number in range(len(seams)):
        seam = seams[number]
        if world.due[seam.band, seam.strip] >= now and _copy(seam, bitmap):
            for band in range(seam.first_band, seam.last_band + 1):
                world.band_due[band] = max(world.band_due[band], now)
                for strip in range(seam.first_strip, seam.last_strip + 1):
                    world.due[band, strip] = max(world.due[band, strip], now)


@inlined
def _copy(seam: np.record, bitmap: Bitmap) -> bool:
    """True if a ghost changes. A row goes into a row by whole words."""
    ghost, source, ghost_step, source_step, changes = (
        seam.ghost,
        seam.source,
        seam.ghost_step,
        seam.source_step,
        np.int64(0),
    )
    if ghost_step == 1 and abs(source_step) == 1:
        end = ghost + seam.length
        while ghost < end:
            count = min(WORD_BITS - ghost % WORD_BITS, end - ghost)
            cells = _word_at(bitmap, source) if source_step > 0 else reversed_word(_word_at(bitmap, source - LAST_BIT))
            changes |= _put(bitmap, ghost // WORD_BITS, ghost % WORD_BITS, cells, (1 << count) - 1)
            ghost, source = ghost + count, source + count * source_step
    elif ghost_step > 1 and abs(source_step) > 1:
        changes = _copy_column(bitmap, (ghost, source), (ghost_step, source_step), seam.length)
    else:
        for _ in range(seam.length):
            changes |= _put(bitmap, ghost // WORD_BITS, ghost % WORD_BITS, _word_at(bitmap, source), 1)
            ghost, source = ghost + ghost_step, source + source_step
    return changes != 0


@inlined
def _copy_column(bitmap: Bitmap, starts: tuple[int, int], steps: tuple[int, int], length: int) -> np.int64:
    """Into another column, so each cell moves by the same number of bits. Returns the bits that it flips."""
    ghost, ghost_bit = divmod(starts[0], WORD_BITS)
    source, shift = divmod(starts[1] - ghost_bit, WORD_BITS)
    ghost_step, source_step, changes = steps[0] // WORD_BITS, steps[1] // WORD_BITS, np.int64(0)
    mask, end = 1 << ghost_bit, ghost + length * ghost_step
    # A loop over a range would be unrolled, and run out of registers.
    while ghost != end:
        old = np.int64(bitmap[np.uint64(ghost)])
        flips = (old ^ _two_words(bitmap, source) >> shift) & mask
        bitmap[np.uint64(ghost)] = old ^ flips
        ghost, source, changes = ghost + ghost_step, source + source_step, changes | flips
    return changes


@inlined
def _word_at(bitmap: Bitmap, bit: int) -> np.int64:
    """The 32 cells from that one on, and perhaps more."""
    return _two_words(bitmap, bit // WORD_BITS) >> bit % WORD_BITS


@inlined
def _two_words(bitmap: Bitmap, word: int) -> np.int64:
    return np.int64(bitmap[np.uint64(word)]) | np.int64(bitmap[np.uint64(word + 1)]) << WORD_BITS


@inlined
def _put(bitmap: Bitmap, word: int, bit: int, cells: np.integer, mask: int) -> np.int64:
    """Returns the bits that it flips."""
    old = np.int64(bitmap[np.uint64(word)])
    flips = (old ^ np.int64(cells) << bit) & mask << bit
    bitmap[np.uint64(word)] = old ^ flips
    return flips
