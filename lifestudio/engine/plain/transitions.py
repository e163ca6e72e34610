"""Each family of rules, as a function from a window of cells to the next states of those inside its halo."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lifestudio.engine.circuits import byte_tables, looked_up
from lifestudio.engine.decision_trees import ABREAST, NO_TREE, Bytes, DecisionTree, decide, tree_for
from lifestudio.engine.stepper import aligned_zeros
from lifestudio.jit.decorators import inlined
from lifestudio.jit.simd import BYTES, EVERY_BYTE, NOTHING, VECTOR, Integer, Memory, Vector, load, save, unrolled
from lifestudio.model.rules import GenerationsRule, RangeRule, Rule

BY_TABLE, BY_COUNT, BY_TREE = range(3)


class Transition(NamedTuple):
    """Of the last five, each kind has only those that it uses."""

    kind: int
    range: int
    states: int
    side: int  # the length of a row of `result`
    row_length: int  # that of a row of `window` and of `sums`
    window: Bytes
    result: Bytes
    tables: NDArray[np.uint32] = np.zeros(0, np.uint32)
    tree: DecisionTree = NO_TREE
    sums: NDArray[np.int32] = np.zeros(0, np.int32)  # the live cells above and to the left of each in the window
    corners: NDArray[np.uint32] = np.zeros((0, 2), np.uint32)  # pairs of sums, whose differences add up to a count
    outcomes: Bytes = np.zeros(0, np.uint8)  # by twice the count, which takes in the cell itself, plus its state

    @property
    def nbytes(self) -> int:
        return self.window.nbytes + self.result.nbytes + self.sums.nbytes


def transition_for(rule: Rule, has_walls: bool, side: int) -> Transition:
    rows = side + 2 * rule.range + 2
    row_length = (rows // BYTES + 2) * BYTES
    window, result = aligned_zeros(rows * row_length, np.uint8), aligned_zeros(side * side, np.uint8)
    common = rule.range, rule.states, side, row_length, window, result
    if isinstance(rule, RangeRule):
        sums = aligned_zeros(len(window), np.int32)
        return Transition(BY_COUNT, *common, sums=sums, corners=_corners(rule, row_length), outcomes=_outcomes(rule))
    base = rule.base if isinstance(rule, GenerationsRule) else rule.two_state
    if base and not has_walls:
        return Transition(BY_TABLE, *common, tables=byte_tables(base))
    return Transition(BY_TREE, *common, tree=tree_for(rule, has_walls, row_length))


def _corners(rule: RangeRule, row_length: int) -> NDArray[np.uint32]:
    """Where the outline of the neighbourhood turns: a square has four, whatever its size."""
    inside = rule.neighbourhood.astype(np.int8)
    inside[rule.range, rule.range] = 1
    weights = np.diff(np.diff(np.pad(inside, 1), axis=0), axis=1)
    return np.stack([np.argwhere(weights == sign) @ (row_length, 1) for sign in (1, -1)], axis=1).astype(np.uint32)


def _outcomes(rule: RangeRule) -> Bytes:
    births, survivals = rule.outcomes
    return np.stack([np.append(births, False), np.append(False, survivals)], axis=1).ravel() * np.uint8(0xFF)


@inlined
def apply(transition: Transition, width: int, height: int) -> int:
    """Fills that much of the result, and perhaps the rest of a vector. Returns the fuel spent."""
    if transition.kind == BY_TABLE:
        _by_table(transition, width, height)
        return height * (width + BYTES) // 4
    if transition.kind == BY_COUNT:
        _by_count(transition, width, height)
        window = (width + 2 * transition.range) * (height + 2 * transition.range)
        return window + height * (width + BYTES) * (len(transition.corners) + 4) // 8
    _by_tree(transition, width, height)
    return height * width * len(transition.tree.distances)


@inlined
def _by_table(transition: Transition, width: int, height: int) -> None:
    """Generations, and two-state rules."""
    window, row_length, tables = transition.window, transition.row_length, transition.tables
    for x in range(0, width, BYTES):
        above, level = _triples(window, x), _triples(window, x + row_length)
        for y in range(height):
            below = _triples(window, x + (y + 2) * row_length)
            favoured = _favoured(above, level, below, tables)
            cell = x + 1 + (y + 1) * row_length
            _decay(window, cell, favoured, transition.states, transition.result, x + y * transition.side)
            above, level = level, below


@unrolled(VECTOR)
def _triples(window: Memory, first: Integer) -> Vector:
    """In each byte, a bit for each of three cells from the west up, set if it is in state 1."""
    west, centre, east = (window.from_byte(first + dx)[0].equal_bytes(EVERY_BYTE) for dx in range(3))
    return west & EVERY_BYTE | centre & 2 * EVERY_BYTE | east & 4 * EVERY_BYTE


@unrolled(VECTOR)
def _favoured(above: Vector, level: Vector, below: Vector, tables: Memory) -> Vector:
    return looked_up(above | level << 3, level << 6, level << 5, below, tables)


@unrolled(NOTHING)
def _decay(window: Memory, cell: Integer, favoured: Vector, states: Integer, result: Memory, target: Integer) -> None:
    """A favoured cell in state 0 or 1 is in state 1 next. Any other that is not empty grows older."""
    cells = window.from_byte(cell)[0]
    older = cells.plus_bytes(EVERY_BYTE)
    older &= ~(cells.equal_bytes(0) | older.equal_bytes(((states & 0xFF) * EVERY_BYTE).in_every_lane()))
    lives = favoured & (cells & ~EVERY_BYTE).equal_bytes(0)
    result.from_byte(target)[0] = older & ~lives | lives & EVERY_BYTE


@inlined
def _by_count(transition: Transition, width: int, height: int) -> None:
    """Rules with a range."""
    window, sums, corners, result = transition.window, transition.sums, transition.corners, transition.result
    reach, row_length = transition.range, transition.row_length
    for y in range(height + 2 * reach):
        in_row = np.int32(0)
        for cell in range(y * row_length, y * row_length + width + 2 * reach):
            in_row += window[np.uint64(cell)] == 1
            sums[np.uint64(cell + row_length + 1)] = sums[np.uint64(cell + 1)] + in_row
    # The last row of the sums is beyond any window.
    counts = len(sums) - row_length
    for y in range(height):
        first, middle, target = y * row_length, (y + reach) * row_length + reach, y * transition.side
        for x in range(0, width, BYTES // 4):
            total = _count(sums, first + x, corners, 2 * len(corners))
            save(sums, counts + x, total)
        for x in range(width):
            case = 2 * sums[np.uint64(counts + x)] + (window[np.uint64(middle + x)] == 1)
            result[np.uint64(target + x)] = transition.outcomes[np.uint64(case)]
        for x in range(0, width, BYTES):
            _decay(window, middle + x, load(result, (target + x) // 4), transition.states, result, target + x)


@unrolled(VECTOR)
def _count(sums: Memory, first: Integer, corners: Memory, words: Integer) -> Vector:
    def added(totals: list[Vector], pair: Integer) -> list[Vector]:
        return [totals[0] + sums[first + corners.word(pair)] - sums[first + corners.word(pair + 1)]]

    return words.fold(added, [sums[first] & 0], step=2)[0]


@inlined
def _by_tree(transition: Transition, width: int, height: int) -> None:
    """Rule tables, and walls."""
    for y in range(height):
        for x in range(0, width, ABREAST):
            north_west, target = y * transition.row_length + x, y * transition.side + x
            decide(transition.tree, transition.window, north_west, transition.result, target)
