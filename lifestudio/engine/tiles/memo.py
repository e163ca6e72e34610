"""Recent patchs beside their futures, for rules whose circuit costs more than a look-up.

An oscillator whose period does not divide the stride keeps its tile awake for ever, but shows it the same few
patchs again and again. A patch has one entry that it can take, and displaces whatever was there.
"""

import numpy as np
from numpy.typing import NDArray

from lifestudio.engine.circuits import Circuit
from lifestudio.engine.patch import PATCH, VECTORS, Patch
from lifestudio.engine.stepper import aligned_zeros
from lifestudio.engine.tiles.layout import WORDS
from lifestudio.jit.simd import INTEGER, LANES, MULTIPLIERS, NOTHING, Integer, Memory, unrolled

Memo = NDArray[np.uint32]

_ENTRY_WORDS = 2 * WORDS
_ENTRIES_PER_TILE = 4
_LEAST_COST = 5
# What a hit saves, counted in the cost of a miss.
WORTH_OF_A_HIT = 5


def empty_memo(circuit: Circuit, tiles: int, most_bytes: int) -> Memo:
    """Zeros are true entries: nothing comes of nothing."""
    entries = min(_ENTRIES_PER_TILE * tiles, most_bytes // (4 * _ENTRY_WORDS)) if circuit.cost >= _LEAST_COST else 0
    return aligned_zeros(entries * _ENTRY_WORDS, np.uint32)


@unrolled(INTEGER)
def entry_for(memo: Memory, memo_words: Integer, patch: Patch) -> Integer:
    """Also starts fetching it from memory."""
    mixed = patch[0]
    for rows in *patch[1:], mixed & 0:
        mixed = (mixed ^ mixed >> 16) * mixed.constant([multiplier % 2**32 for multiplier in MULTIPLIERS]) + rows
    for distance in 4, 2, 1:
        mixed += mixed.shuffled(lane ^ distance for lane in range(LANES))
    entry = mixed.lane(0) * memo_words >> 32 & -_ENTRY_WORDS
    for word in range(0, _ENTRY_WORDS, 2 * LANES):
        memo.prefetch(entry + word)
    return entry


@unrolled(INTEGER)
def is_new(memo: Memory, entry: Integer, patch: Patch) -> Integer:
    first, second, third, fourth = (rows ^ memo[entry + vector * LANES] for vector, rows in enumerate(patch))
    return (first | second | third | fourth).live_lanes()


@unrolled(PATCH)
def recall(memo: Memory, entry: Integer) -> Patch:
    return [memo[entry + WORDS + vector * LANES] for vector in range(VECTORS)]


@unrolled(NOTHING)
def remember(memo: Memory, entry: Integer, patch: Patch, future: Patch) -> None:
    for vector, rows in enumerate(patch + future):
        memo[entry + vector * LANES] = rows
