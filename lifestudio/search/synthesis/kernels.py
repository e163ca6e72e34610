"""The compiled code that runs one pattern exactly, and finds where steps fit."""

import numpy as np
from numpy.typing import NDArray

from lifestudio.engine.bitboard import BORDER, Bitboard, Box, advance, bitboard_of
from lifestudio.engine.rule_circuits import RuleCircuit
from lifestudio.jit.decorators import inlined, int64, kernel, lean_kernel
from lifestudio.jit.simd import MULTIPLIERS, WORD_BITS, trailing_zeros
from lifestudio.model.points import Points, X, Y

# A step is rows (x, y, kind), in this order of kinds. NEAR and FAR cells stay, beside a change or not.
KIND = 2
ADDED, NEAR, REMOVED, FAR, FIRST_POSE = range(5)
# Multiples of the usual periods.
LEAP, LONGEST_PERIOD = 12, 120
_MARGIN, _MOST_GROWTH = 128, 600
_MULTIPLIER = MULTIPLIERS[0]

Rows = NDArray[np.int16]


@kernel
def _laid_out(cells: Points, room: Points, generations: int) -> tuple[Bitboard, Box]:
    """A board with a margin round the room, and where its corner lies on the plane, with its width and height."""
    margin = min(generations + 1, _MARGIN)
    left, top = room[:, X].min() - BORDER - margin, room[:, Y].min() - BORDER - margin
    width, height = room[:, X].max() + margin - left, room[:, Y].max() + margin - top
    return bitboard_of(cells - np.array((left, top)), width, height), (left, top, width, height)


@inlined
def _has_spread(board: Bitboard, width: int, height: int) -> bool:
    state = board.state[0]
    return min(state.left, state.top) < BORDER or state.right > width or state.bottom > height


@lean_kernel
def _list(board: Bitboard, cells: Points) -> int:
    """In reading order, as far as there is room. Returns how many there are."""
    state, count = board.state[0], 0
    for y in range(state.top, state.bottom):
        for column in range(state.left // WORD_BITS, state.right // WORD_BITS + 1):
            word = int64(board.words[state.side, column, y])
            while word:
                if count < len(cells):
                    cells[count, X], cells[count, Y] = column * WORD_BITS + trailing_zeros(word), y
                word, count = word & word - 1, count + 1
    return count


@kernel
def run(cells: Points, room: Points, generations: int, circuit: RuleCircuit) -> tuple[bool, Points]:
    """Whether they kept near the box of `room`, which holds them, and if so their cells then, in reading order."""
    if not len(cells):
        return True, cells
    board, (left, top, width, height) = _laid_out(cells, room, generations)
    while generations and board.state[0].left < board.state[0].right:
        leap = min(generations, LEAP)
        generations -= leap
        if advance(board, circuit, leap, (0, 0, width, height)):
            generations %= LEAP
        if _has_spread(board, width, height):
            return False, cells
    later = np.empty((_list(board, cells[:0]), 2), np.int64)
    for index in range(_list(board, later)):
        later[index, X], later[index, Y] = later[index, X] + left, later[index, Y] + top
    return True, later


@kernel
def populations_until_periodic(cells: Points, generations: int, circuit: RuleCircuit) -> Points:
    """Up to the first generation that seems to come again, anywhere. Empty if they die, spread or go on for longer."""
    board, (_, _, width, height) = _laid_out(cells, cells, generations)
    populations, hashes = np.zeros(generations, np.int64), np.zeros(generations, np.int64)
    listed = np.empty((len(cells) + _MOST_GROWTH, 2), np.int64)
    for time in range(generations):
        populations[time] = _list(board, listed)
        if not 0 < populations[time] <= len(listed) or _has_spread(board, width, height):
            break
        for index in range(populations[time]):
            place = listed[index, X] - listed[0, X] + (listed[index, Y] - listed[0, Y] << 20)
            hashes[time] = (hashes[time] ^ hashes[time] >> 29) * _MULTIPLIER + place + 1
        for earlier in range(max(0, time - LONGEST_PERIOD), time):
            if hashes[earlier] == hashes[time]:
                return populations[: earlier + 1]
        advance(board, circuit, 1, (0, 0, width, height))
    return populations[:0]


@inlined
def _bit_for(x: int, y: int) -> int:
    """In a word that shows the 8 × 8 cells round (0, 0). That is a step's first cell, so most others lie east of it."""
    return 1 << 8 * (x + 2) + y + 4 if -2 <= x < 6 and -4 <= y < 4 else 0


@kernel
def masks_of(rows: Rows, starts: Points) -> Points:
    """For each change, a word of the cells that it needs alive afterwards, and one of those that it needs dead."""
    masks = np.zeros((len(starts) - 1, 2), np.int64)
    for change in range(len(masks)):
        for row in range(starts[change], starts[change + 1]):
            masks[change, int64(rows[row, KIND] == REMOVED)] |= _bit_for(rows[row, X], rows[row, Y])
    return masks


@kernel
def matches(
    rows: Rows, starts: Points, masks: Points, cells: Points, period: int, circuit: RuleCircuit
) -> list[tuple[int, Points]]:
    """Each change that fits the cells just where it lies, and what undoing it leaves, if that has the period too."""
    alive, found = 0, [(0, cells)][:0]
    for index in range(len(cells)):
        alive |= _bit_for(cells[index, X], cells[index, Y])
    before = np.empty((len(cells) + _MOST_GROWTH, 2), np.int64)
    for change in range(len(masks)):
        if masks[change, 0] & ~alive | masks[change, 1] & alive:
            continue
        count = _undo(rows[starts[change] : starts[change + 1]], cells, before)
        if count >= 0:
            was = before[:count]
            later = run(was, was, period, circuit)[1]
            # A run of no generations puts them in reading order.
            if len(later) == count and np.array_equal(later, run(was, was, int64(0), circuit)[1]):
                found.append((change, later))
    return found


@lean_kernel
def _undo(rows: Rows, cells: Points, before: Points) -> int:
    """Lists what there was before the change, and returns how many cells that is. -1 if the change does not fit."""
    count = len(cells)
    for index in range(count):
        before[index, X], before[index, Y] = cells[index, X], cells[index, Y]
    for row in range(len(rows)):
        x, y, index = rows[row, X], rows[row, Y], 0
        while index < count and (before[index, X] != x or before[index, Y] != y):
            index += 1
        if (index == count) != (rows[row, KIND] == REMOVED) or count == len(before):
            return -1
        if rows[row, KIND] == REMOVED:
            before[count, X], before[count, Y], count = x, y, count + 1
        elif rows[row, KIND] == ADDED:
            before[index, X], before[index, Y], count = before[count - 1, X], before[count - 1, Y], count - 1
    return count
