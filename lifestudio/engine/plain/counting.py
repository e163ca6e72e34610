"""Rules with a range, 32 cells at a time.

A summed-area table holds, for each cell of a window, how many live cells lie above and to the left of it. A count is
then a few of those sums, added and taken away, from where the outline of the neighbourhood turns. A square has four
such corners whatever its size.

A lane of a vector holds four cells but one sum. So a row of sums is in four parts, or phases, and column x is entry
x // 4 of phase x % 4.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lifestudio.engine.decision_trees import Bytes
from lifestudio.engine.stepper import aligned_zeros
from lifestudio.jit.decorators import inlined
from lifestudio.jit.simd import BYTES, EVERY_BYTE, LANES, VECTOR, Integer, Memory, Vector, load, unrolled
from lifestudio.model.rules import RangeRule

_PHASES = 4
_FUEL_PER_VECTOR = 8
# A cell's case is its count, which takes in the cell itself, with this bit set if it is alive.
_ALIVE_BIT = 24


class Counter(NamedTuple):
    sums: NDArray[np.uint32]  # with rows as long as the window's
    corners: NDArray[np.uint32]  # [pair, added or taken away, phase]: how far on in the sums
    thresholds: NDArray[np.uint32]  # a case is favoured if it is above an odd number of these
    cost: int  # the fuel for 32 cells


_NONE = np.zeros(0, np.uint32)
NO_COUNTER = Counter(_NONE, _NONE, _NONE, 0)


def counter_for(rule: RangeRule, window_size: int, row_length: int) -> Counter:
    inside = rule.neighbourhood.astype(np.int8)
    inside[rule.range, rule.range] = 1
    turns = np.diff(np.diff(np.pad(inside, 1), axis=0), axis=1)
    y, x = np.stack([np.nonzero(turns == sign) for sign in (1, -1)], axis=-1)[..., np.newaxis]
    entry, phase = np.divmod(x + np.arange(_PHASES), _PHASES)
    corners = y * row_length + phase * (row_length // _PHASES) + entry
    spans = np.array([*rule.birth, *(np.add(span, 1 + 2**_ALIVE_BIT) for span in rule.survival)]).reshape(-1, 2)
    thresholds = (spans.astype(np.int64) - (1, 0)).astype(np.uint32).ravel()
    cost = _FUEL_PER_VECTOR + corners.size // 2 + len(thresholds)
    return Counter(aligned_zeros(window_size, np.uint32), corners.astype(np.uint32).ravel(), thresholds, cost)


@inlined
def sum_up(counter: Counter, window: Bytes, row_length: int, width: int, height: int) -> None:
    """Makes the table for that much of the window. Its first row stays zero."""
    for row in range(0, height * row_length, row_length):
        to_the_left = load(counter.sums, 0)
        for x in range(0, width + 1, BYTES):
            to_the_left = _add_up(window, row + x, counter.sums, row + x // _PHASES, row_length, to_the_left)


@unrolled(VECTOR)
def _add_up(window: Memory, cell: Integer, sums: Memory, above: Integer, row_length: Integer, left: Vector) -> Vector:
    """Writes the sums below 32 cells. `left` counts the row's live cells before them; it returns that for the next."""
    alive = window.from_byte(cell)[0].equal_bytes(EVERY_BYTE) & EVERY_BYTE
    running = alive * EVERY_BYTE
    totals = in_lane = running >> 24
    for distance in 1, 2, 4:
        totals += totals.shuffled([lane - distance if lane >= distance else LANES for lane in range(LANES)], left & 0)
    before_lane = left + totals - in_lane
    for phase in range(_PHASES):
        place = above + (row_length >> 2) * phase
        sums[place + row_length] = sums[place] + before_lane + (running << 8 >> 8 * phase & 0xFF)
    return left + totals.shuffled([LANES - 1] * LANES)


@inlined
def favoured_at(counter: Counter, window: Bytes, cell: int, row: int, x: int) -> Vector:
    """All ones for each of 32 cells that has the neighbours to be alive. Its neighbourhood starts at that row and x."""
    corners, thresholds = counter.corners, counter.thresholds
    return _favoured(
        window, cell, counter.sums, row + x // _PHASES, (corners, thresholds), (len(corners), len(thresholds))
    )


@unrolled(VECTOR)
def _favoured(
    window: Memory, cell: Integer, sums: Memory, first: Integer, lists: list[Memory], lengths: list[Integer]
) -> Vector:
    (corners, thresholds), (corner_words, threshold_words) = lists, lengths

    def with_pair(cases: list[Vector], pair: Integer) -> list[Vector]:
        found = [sums[first + corners.word(pair + word)] for word in range(2 * _PHASES)]
        return [case + found[phase] - found[_PHASES + phase] for phase, case in enumerate(cases)]

    def with_threshold(signs: list[Vector], number: Integer) -> list[Vector]:
        threshold = thresholds.word(number).in_every_lane()
        return [sign ^ threshold - case for sign, case in zip(signs, cases, strict=True)]

    alive = window.from_byte(cell)[0].equal_bytes(EVERY_BYTE)
    cases = [(alive >> 8 * phase & 1) << _ALIVE_BIT for phase in range(_PHASES)]
    cases = corner_words.fold(with_pair, cases, step=2 * _PHASES)
    signs = threshold_words.fold(with_threshold, [alive & 0] * _PHASES, step=1)
    one, two, three, four = (sign >> 31 << 8 * phase for phase, sign in enumerate(signs))
    return (one | two | three | four).equal_bytes(EVERY_BYTE)
