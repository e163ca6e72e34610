"""Whether a still life survives a contact, learnt on the spot by running the 32 × 32 cells round it.

They stay in four vector registers. Rows are dealt out as in a pane, so vector 0 has the rows 0, 4, 8 and so on.
"""

from collections.abc import Callable
from functools import reduce
from operator import add, or_
from typing import Any

import numpy as np
from numpy.typing import NDArray

from lifestudio.engine import rule_circuits
from lifestudio.engine.bitboard import Bitboard
from lifestudio.engine.rule_circuits import BY_COUNT, FOR_LIFE, Logic, RuleCircuit, SummedRow, summed_row
from lifestudio.jit.decorators import inlined
from lifestudio.jit.simd import INTEGER, LANES, WORD_BITS, Integer, Memory, Vector, unrolled, vectors
from lifestudio.model.points import AROUND, Points

_LONGEST_CONTACT, _SHORTEST_CONTACT = 10, 6
_SIDE = WORD_BITS
_VECTORS = _SIDE // LANES
# A piece in the middle of the square: its cells, and those with all beside them; its corner; and for how many
# generations the square's edges cannot reach it, which is 0 if it is too large to be tried so.
STENCIL = np.dtype([("rows", np.uint32, (2, _SIDE)), ("left", np.int64), ("top", np.int64), ("generations", np.int64)])

Square = list[Vector]


def stencil_of(cells: Points) -> tuple:
    corner, rows = (_SIDE - 1 - cells.max(axis=0)) // 2, np.zeros((2, _SIDE), np.int64)
    generations = min(corner.min() - 1, _LONGEST_CONTACT)
    if generations < _SHORTEST_CONTACT:
        return rows, 0, 0, 0
    for layer, some in zip(rows, (cells, cells[:, np.newaxis] + AROUND), strict=True):
        xs, ys = (some + corner).T
        np.bitwise_or.at(layer, ys % _VECTORS * LANES + ys // _VECTORS, 1 << xs)
    return rows, *corner, generations


@inlined
def may_survive(board: Bitboard, stencil: Any, x: int, y: int, limit: int, enough: int, circuit: RuleCircuit) -> bool:
    """Not if, added to the board at (x, y), it comes to lack more cells than the limit.

    Unless `enough` is 0, it is enough that the piece is first whole for so many generations.
    """
    words, rows, left = board.words, stencil.rows, x - stencil.left
    height = words.shape[2]
    corner = (board.state[0].side * words.shape[1] + left // WORD_BITS) * height + y - stencil.top
    square, whole_for = _lifted(words, corner, height, left % WORD_BITS, rows), 0
    for _ in range(stencil.generations):
        if circuit.kind == FOR_LIFE:
            square = _for_life(square, circuit.settings)
        elif circuit.kind == BY_COUNT:
            square = _by_count(square, circuit.settings)
        else:
            square = _by_table(square, circuit.settings)
        if _missing(square, rows) > limit:
            return False
        if enough:
            whole_for = 0 if _disturbed(square, rows) else whole_for + 1
            if whole_for == enough:
                break
    return True


@unrolled(vectors(_VECTORS))
def _lifted(words: Memory, corner: Integer, height: Integer, bit: Integer, piece: Memory) -> Square:
    words, shift = words.by(_SIDE), bit.in_every_lane(_SIDE)
    rows = words[corner] >> shift | words[corner + height] << 1 << (shift ^ WORD_BITS - 1)
    return [rows.picked(range(first, _SIDE, _VECTORS)) | piece[first * LANES] for first in range(_VECTORS)]


@unrolled(INTEGER)
def _missing(square: Square, piece: Memory) -> Integer:
    return reduce(add, ((piece[number * LANES] & ~rows).population() for number, rows in enumerate(square)))


@unrolled(INTEGER)
def _disturbed(square: Square, piece: Memory) -> Integer:
    changes = (rows & piece[_SIDE + number * LANES] ^ piece[number * LANES] for number, rows in enumerate(square))
    return reduce(or_, changes).live_lanes()


def _stepping(logic: Logic) -> Callable[[Square, NDArray], Square]:
    @unrolled(vectors(_VECTORS))
    def step(square: Square, settings: Memory) -> Square:
        """Its top and bottom are joined, which does no more harm than any other edge."""

        def turned(offset: int, row: SummedRow) -> SummedRow:
            return SummedRow(*(part.picked((lane + offset) % LANES for lane in range(LANES)) for part in row))

        rows = [summed_row(cells << 1, cells, cells >> 1) for cells in square]
        rows = [turned(-1, rows[-1]), *rows, turned(1, rows[0])]
        return [row for top in range(0, _VECTORS, 2) for row in logic(rows[top : top + 4], settings)]

    return step


_for_life, _by_count, _by_table = map(
    _stepping, (rule_circuits.for_life, rule_circuits.by_count, rule_circuits.by_table)
)
