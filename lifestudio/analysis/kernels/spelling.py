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
def best_spelling(cells: Points, best: Spelling) -> Spelling:
    """The shortest, then the first, of `best` (unless it is empty) and the spellings in all eight orientations."""
    left = right = cells[0, X]
    top = bottom = cells[0, Y]
    for index in range(len(cells)):
        left, right = min(left, cells[index, X]), max(right, cells[index, X])
        top, bottom = min(top, cells[index, Y]), max(bottom, cells[index, Y])
    for orientation in range(8):
        width, height = (bottom - top, right - left) if orientation & 4 else (right - left, bottom - top)
        columns = np.zeros((height // _STRIP_HEIGHT + 1, width + 1), np.uint8)
        for index in range(len(cells)):
            x = right - cells[index, X] if orientation & 1 else cells[index, X] - left
            y = bottom - cells[index, Y] if orientation & 2 else cells[index, Y] - top
            column, row = (y, x) if orientation & 4 else (x, y)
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
