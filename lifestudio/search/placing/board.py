"""A bounded board of bits, stepped one generation at a time and only where something lives."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lifestudio.engine.circuits import BY_COUNT, FOR_LIFE, Circuit, Logic, by_count, by_table, for_life, summed_row
from lifestudio.jit.decorators import inlined, lean_kernel
from lifestudio.jit.simd import INTEGER, LANES, WORD_BITS, Integer, Memory, trailing_zeros, unrolled

# Cells lie at least this far inside the board, which leaves room for what a step reads and writes beyond them.
BORDER = WORD_BITS
_TOP, _BOTTOM, _EDGES = range(3)
_WEST_EDGE, _EAST_EDGE = 1, 2
_NO_ROW = 2**30


class Board(NamedTuple):
    """Indexed first by the parity of the generation, then by a column of words. Bit 0 is the westmost."""

    words: NDArray[np.uint32]  # and then by the row
    spans: NDArray[np.int64]  # the rows in use, and which edges of the column have life


@inlined
def new_board(width: int, height: int) -> Board:
    """For cells from (BORDER, BORDER) on."""
    columns = (width - 1) // WORD_BITS + 3
    board = Board(np.empty((2, columns, height + 2 * BORDER), np.uint32), np.empty((2, columns, 3), np.int64))
    clear(board)
    return board


@lean_kernel
def clear(board: Board) -> None:
    for side in range(2):
        for column in range(board.words.shape[1]):
            for row in range(board.words.shape[2]):
                board.words[side, column, row] = 0
            board.spans[side, column, _TOP] = _NO_ROW
            board.spans[side, column, _BOTTOM] = board.spans[side, column, _EDGES] = 0


@inlined
def put(board: Board, time: int, x: int, y: int) -> None:
    side, column = time & 1, x // WORD_BITS
    board.words[side, column, y] |= 1 << x % WORD_BITS
    board.spans[side, column, _TOP] = min(board.spans[side, column, _TOP], y)
    board.spans[side, column, _BOTTOM] = max(board.spans[side, column, _BOTTOM], y + 1)
    board.spans[side, column, _EDGES] = _WEST_EDGE | _EAST_EDGE


@inlined
def cell(words: NDArray[np.uint32], time: int, x: int, y: int) -> np.int64:
    return np.int64(words[time & 1, np.uint64(x // WORD_BITS), np.uint64(y)]) >> x % WORD_BITS & 1


def _stepping(logic: Logic) -> Callable[..., int]:
    @unrolled(INTEGER)
    def eight_rows(words: Memory, source: Integer, target: Integer, height: Integer, settings: Memory) -> Integer:
        """A bit for each row that is left with life, and above those the edges that are."""
        rows = []
        for start in (source - 1, source, source + 1):
            centre, west, east = words[start], words[start - height], words[start + height]
            rows.append(summed_row(centre << 1 | west >> WORD_BITS - 1, centre, centre >> 1 | east << WORD_BITS - 1))
        words[target] = after = logic([*rows, rows[0]], settings)[0]
        west_edge, east_edge = ((edge.live_lanes() + 255) >> LANES for edge in (after << 31, after >> 31))
        return after.live_lanes() | west_edge << LANES | east_edge << LANES + 1

    return eight_rows


_for_life, _by_count, _by_table = map(_stepping, (for_life, by_count, by_table))
_LAST_ROW = np.array([rows.bit_length() for rows in range(2**LANES)], np.int8)


@inlined
def _rows_to_visit(spans: NDArray[np.int64], side: int, column: int) -> tuple[int, int]:
    top, bottom = spans[side, column, _TOP], spans[side, column, _BOTTOM]
    if spans[side, column - 1, _EDGES] & _EAST_EDGE:
        top, bottom = min(top, spans[side, column - 1, _TOP]), max(bottom, spans[side, column - 1, _BOTTOM])
    if spans[side, column + 1, _EDGES] & _WEST_EDGE:
        top, bottom = min(top, spans[side, column + 1, _TOP]), max(bottom, spans[side, column + 1, _BOTTOM])
    return top - 1, bottom + 1


@inlined
def step(board: Board, circuit: Circuit, time: int, left: int, top: int, right: int, bottom: int) -> None:
    """From that time to the next. Outside the rectangle, the result may be anything."""
    words, spans = board
    _, columns, height = words.shape
    now, later = time & 1, ~time & 1
    for column in range(left // WORD_BITS, (right - 1) // WORD_BITS + 1):
        first, end = _rows_to_visit(spans, now, column)
        # What was there two generations ago has to be overwritten.
        row = max(top, min(first, spans[later, column, _TOP]))
        end = min(bottom, max(end, spans[later, column, _BOTTOM]))
        highest, lowest, edges = _NO_ROW, 0, 0
        while row < end:
            source, target = (now * columns + column) * height + row, (later * columns + column) * height + row
            if circuit.kind == FOR_LIFE:
                found = _for_life(words, source, target, height, circuit.settings)
            elif circuit.kind == BY_COUNT:
                found = _by_count(words, source, target, height, circuit.settings)
            else:
                found = _by_table(words, source, target, height, circuit.settings)
            highest = min(highest, row + trailing_zeros(found) if found else _NO_ROW)
            lowest = row + _LAST_ROW[found & 2**LANES - 1] if found else lowest
            row, edges = row + LANES, edges | found >> LANES
        spans[later, column, _TOP], spans[later, column, _BOTTOM], spans[later, column, _EDGES] = highest, lowest, edges


@inlined
def _wide_row(words: NDArray[np.uint32], side: int, column: int, y: int) -> np.int64:
    """A word with one more cell at either end."""
    west, east = np.int64(words[side, column - 1, y]), np.int64(words[side, column + 1, y])
    return west >> WORD_BITS - 1 | np.int64(words[side, column, y]) << 1 | (east & 1) << WORD_BITS + 1


@lean_kernel
def list_sites(board: Board, time: int, sites: NDArray[np.int32], count: int) -> int:
    """Adds x, y and the state of the 3 × 3 square for each cell on or beside life, as far as there is room."""
    words, spans = board
    for column in range(1, words.shape[1] - 1):
        first, end = _rows_to_visit(spans, time & 1, column)
        for y in range(first, end):
            above, level = _wide_row(words, time & 1, column, y - 1), _wide_row(words, time & 1, column, y)
            below = _wide_row(words, time & 1, column, y + 1)
            near = above | level | below
            near = (near | near >> 1 | near >> 2) & 2**WORD_BITS - 1
            while near and count < len(sites):
                bit, state = trailing_zeros(near), 0
                for across in range(bit, bit + 3):
                    state = state << 1 | (above >> across & 1) << 6 | (level >> across & 1) << 3 | below >> across & 1
                sites[count, 0], sites[count, 1], sites[count, 2] = column * WORD_BITS + bit, y, state
                near, count = near & near - 1, count + 1
    return count
