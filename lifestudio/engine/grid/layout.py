"""A finite world in memory.

A bitmap is a flat array of 32-bit words, in which bit k of a word is the cell k places east of its first:

           one vector      strip 0     strip 1
         ┌────────────┬───────────┬─────────┬──
         │          g │ g g g g g │ g g g   │      a row of ghosts
         │          g │ · · · · · │ · · g   │  ┐
         │          g │ · · · · · │ · · g   │  ├ band 0
         │          g │ · · · · · │ · · g   │  ┘
         │          g │ g g g g g │ g g g   │      a row of ghosts

Ghosts (g) copy the cells beyond each join, or stay dead, and topologies differ in nothing else. A block is one strip
of 256 columns in one band of 64 rows. Two bitmaps hold the even and the odd generations, so a block whose
surroundings are as they were two generations ago already holds its next state, and is skipped.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lifestudio.engine.stepper import aligned_zeros
from lifestudio.jit.decorators import inlined
from lifestudio.jit.simd import LANES, WORD_BITS
from lifestudio.model.quadtree.tree import LEAF_SIDE
from lifestudio.model.topology import Topology

Bitmap = NDArray[np.uint32]

LAST_BIT = WORD_BITS - 1
BAND_ROWS = 2 * LEAF_SIDE
STRIP_COLUMNS = LANES * WORD_BITS

CLOCK = np.dtype(
    [
        ("now", np.int64),  # generations stepped
        ("band", np.int64),  # where a generation that was cut short goes on
        ("remembered", np.int64),  # the generation in `World.memory`, or 0
        ("period", np.int64),  # a multiple of the world's period, or 0 until one is seen
    ]
)


class World(NamedTuple):
    width: int
    height: int
    stride: int  # words from one row to the next
    bitmaps: NDArray[np.uint32]  # [parity, word]
    memory: Bitmap  # an earlier bitmap, by which a cycle is recognised
    inside: Bitmap  # a row with a bit set for each column of the world, then an empty vector
    due: NDArray[np.int64]  # [band + 1, strip + 1]: the last generation to step a block from; 0 if it was never used
    band_due: NDArray[np.int64]  # [band + 1]: the latest of the band's blocks
    clock: np.ndarray


def stride_for(width: int) -> int:
    return (-(-width // STRIP_COLUMNS) + 1) * LANES


def empty_world(topology: Topology, memory_budget: int) -> World:
    _, _, width, height = topology.habitat
    strips, bands = -(-width // STRIP_COLUMNS), -(-height // BAND_ROWS)
    stride = stride_for(width)
    # Rows are stepped in pairs, which may read one past the ghosts.
    words = (height + 3) * stride + LANES
    if 3 * words * WORD_BITS // 8 > memory_budget:
        raise MemoryError
    return World(
        width,
        height,
        stride,
        bitmaps=aligned_zeros(2 * words, np.uint32).reshape(2, words),
        memory=aligned_zeros(words, np.uint32),
        inside=np.packbits(np.arange((strips + 1) * STRIP_COLUMNS) < width, bitorder="little").view(np.uint32),
        due=np.zeros((bands + 2, strips + 2), np.int64),
        band_due=np.zeros(bands + 2, np.int64),
        clock=np.zeros(1, CLOCK),
    )


@inlined
def row_start(stride: int, y: int) -> int:
    """The word that holds column 0."""
    return (y + 1) * stride + LANES


@inlined
def wake_around(due: NDArray[np.int64], band_due: NDArray[np.int64], band: int, strip: int, generation: int) -> None:
    for row in range(3):
        band_due[np.uint64(band + row)] = generation
        for column in range(3):
            due[np.uint64(band + row), np.uint64(strip + column)] = generation
