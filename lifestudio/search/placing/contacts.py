"""Whether a still life survives a contact, learnt on the spot by running the patch of 32 × 32 cells round it."""

from functools import reduce
from operator import add, or_
from typing import Any

import numpy as np

from lifestudio.engine.bitboard import Bitboard
from lifestudio.engine.patch import PATCH, VECTORS, WORDS, Patch, evolved, read_patch
from lifestudio.engine.rule_circuits import RuleCircuit
from lifestudio.jit.decorators import inlined, int64
from lifestudio.jit.simd import INTEGER, WIDE_LANES, WORD_BITS, Integer, Memory, unrolled
from lifestudio.model.points import AROUND, Points

_LONGEST_CONTACT, _SHORTEST_CONTACT = 10, 6
# A piece in the middle of the patch: its cells, and those with all beside them; its corner; and for how many
# generations the patch's edges cannot reach it, which is 0 if it is too large to be tried so.
STENCIL = np.dtype([("rows", np.uint32, (2, WORDS)), ("left", np.int64), ("top", np.int64), ("generations", np.int64)])


def stencil_of(cells: Points) -> tuple:
    corner, rows = (WORDS - 1 - cells.max(axis=0)) // 2, np.zeros((2, WORDS), np.int64)
    generations = min(corner.min() - 1, _LONGEST_CONTACT)
    if generations < _SHORTEST_CONTACT:
        return rows, 0, 0, 0
    for layer, some in zip(rows, (cells, cells[:, np.newaxis] + AROUND), strict=True):
        xs, ys = (some + corner).T
        np.bitwise_or.at(layer, ys % VECTORS * WIDE_LANES + ys // VECTORS, 1 << xs)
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
        square = evolved(square, int64(1), circuit)
        if _missing(square, rows) > limit:
            return False
        if enough:
            whole_for = 0 if _disturbed(square, rows) else whole_for + 1
            if whole_for == enough:
                break
    return True


@unrolled(PATCH)
def _lifted(words: Memory, corner: Integer, height: Integer, bit: Integer, stencil: Memory) -> Patch:
    words, shift = words.by(WORDS), bit.in_every_lane(WORDS)
    rows = words[corner] >> shift | words[corner + height] << 1 << (shift ^ WORD_BITS - 1)
    piece = read_patch(stencil, 0)
    return [rows.picked(range(first, WORDS, VECTORS)) | piece[first] for first in range(VECTORS)]


@unrolled(INTEGER)
def _missing(square: Patch, stencil: Memory) -> Integer:
    piece = read_patch(stencil, 0)
    return reduce(add, ((ours & ~rows).population() for ours, rows in zip(piece, square, strict=True)))


@unrolled(INTEGER)
def _disturbed(square: Patch, stencil: Memory) -> Integer:
    layers = zip(square, read_patch(stencil, 0), read_patch(stencil, 1), strict=True)
    return reduce(or_, (rows & near ^ piece for rows, piece, near in layers)).live_lanes()
