"""The part of an apgcode that spells out the cells: strips five rows high, with a base-32 digit for each column."""

import numpy as np
from numpy.typing import NDArray

from lifestudio.analysis.kernels.stepping import Points, X, Y
from lifestudio.jit.decorators import inlined, kernel

# A spelling is a list of indices into these, which are in ASCII order.
ALPHABET = "0123456789abcdefghijklmnopqrstuvwxyz"
Spelling = NDArray[np.uint8]

_TWO_GAPS, _THREE_GAPS, _MANY_GAPS, _NEXT_STRIP = map(ALPHABET.index, "wxyz")
_FEWEST_MANY, _MOST_MANY = 4, 39
_STRIP_HEIGHT = 5


@kernel
def best_spelling(cells: Points, orientations: NDArray[np.int64], best: Spelling) -> Spelling:
    """The shortest, then the first, of `best` (unless it is empty) and the spellings in each orientation.

    An orientation is a row (a, b, c, d), which puts the cell (x, y) in column a·x + b·y of row c·x + d·y.
    """
    turned = np.empty((len(cells), 2), np.int64)
    for way in range(len(orientations)):
        a, b, c, d = orientations[way, 0], orientations[way, 1], orientations[way, 2], orientations[way, 3]
        left = right = top = bottom = 0
        for index in range(len(cells)):
            x, y = cells[index, X] - cells[0, X], cells[index, Y] - cells[0, Y]
            column, row = a * x + b * y, c * x + d * y
            turned[index, X], turned[index, Y] = column, row
            left, right, top, bottom = min(left, column), max(right, column), min(top, row), max(bottom, row)
        columns = np.zeros(((bottom - top) // _STRIP_HEIGHT + 1, right - left + 1), np.uint8)
        for index in range(len(cells)):
            column, row = turned[index, X] - left, turned[index, Y] - top
            columns[row // _STRIP_HEIGHT, column] |= 1 << row % _STRIP_HEIGHT
        spelling = _spelled(columns)
        if not len(best) or _precedes(spelling, best):
            best = spelling
    return best


@inlined
def _spelled(columns: NDArray[np.uint8]) -> Spelling:
    letters, length = np.empty(columns.size + len(columns), np.uint8), 0
    for strip in columns:
        gaps = 0
        for digit in strip:
            if not digit:
                gaps += 1
                continue
            while gaps >= _FEWEST_MANY:
                taken = min(gaps, _MOST_MANY)
                letters[length], letters[length + 1] = _MANY_GAPS, taken - _FEWEST_MANY
                length, gaps = length + 2, gaps - taken
            if gaps:
                letters[length] = (0, _TWO_GAPS, _THREE_GAPS)[gaps - 1]
                length += 1
            letters[length] = digit
            length, gaps = length + 1, 0
        letters[length] = _NEXT_STRIP
        length += 1
    return letters[: length - 1]


@inlined
def _precedes(one: Spelling, other: Spelling) -> bool:
    if len(one) != len(other):
        return len(one) < len(other)
    for index in range(len(one)):
        if one[index] != other[index]:
            return one[index] < other[index]
    return False
