"""A rectangle of 64 × 48 cells, lifted from anywhere on a board and run in vector registers.

It is a west and an east half, each a word wide. A half's rows are dealt out to its vectors like cards, so that the
rows above and below one are in the same lane of other vectors. With sixteen lanes:

    vector 0    rows 0  3  6 ... 45
    vector 1    rows 1  4  7 ... 46
    vector 2    rows 2  5  8 ... 47
"""

from collections.abc import Callable
from functools import reduce
from operator import or_, xor

from numba import types
from numba.core import cgutils

from lifestudio.engine.patch import next_rows
from lifestudio.engine.rule_circuits import (
    BY_COUNT,
    FOR_LIFE,
    Logic,
    RuleCircuit,
    SummedRow,
    by_count,
    by_table,
    for_life,
    summed_row,
)
from lifestudio.jit.decorators import inlined
from lifestudio.jit.simd import (
    INTEGER,
    NOTHING,
    WIDE_LANES,
    WIDE_VECTOR,
    WORD_BITS,
    Integer,
    Memory,
    Vector,
    unrolled,
    vectors,
)

WIDTH, HEIGHT = 2 * WORD_BITS, 48
_LAST_BIT = WORD_BITS - 1
_FIRST_ROWS = range(0, HEIGHT, WIDE_LANES)
_HALF = len(_FIRST_ROWS)
_DEAL = [row for first in range(_HALF) for row in range(first, HEIGHT, _HALF)]
_PANE = vectors(2 * _HALF, WIDE_VECTOR)

Pane = list[Vector]


@unrolled(_PANE)
def lifted(words: Memory, corner: Integer, height: Integer, bit: Integer) -> Pane:
    """From that bit of the word at the corner. The board is in columns of words, each of that height."""
    words, shift = words.by(WIDE_LANES), bit.in_every_lane(WIDE_LANES)

    def half(top: Integer) -> list[Vector]:
        return _dealt(
            [words[top + y] >> shift | words[top + height + y] << 1 << (shift ^ _LAST_BIT) for y in _FIRST_ROWS]
        )

    return half(corner) + half(corner + height)


@unrolled(INTEGER)
def has_life(pane: Pane) -> Integer:
    return reduce(or_, pane).live_lanes()


@unrolled(INTEGER)
def differ(pane: Pane, other: Pane) -> Integer:
    return reduce(or_, map(xor, pane, other)).live_lanes()


@unrolled(types.UniTuple(INTEGER, 4))
def put_down(
    pane: Pane, words: Memory, corner: Integer, height: Integer, bit: Integer, kept: list[Integer]
) -> list[Integer]:
    """Adds the cells that lie in the kept box of the pane. Returns the box of those, which is inside out if none do."""
    words, shift = words.by(WIDE_LANES), bit.in_every_lane(WIDE_LANES)
    west, east = _cropped(_gathered(pane[:_HALF]), _gathered(pane[_HALF:]), *kept)
    for y, ours, theirs in zip(_FIRST_ROWS, west, east, strict=True):
        spills = [half >> 1 >> (shift ^ _LAST_BIT) for half in (ours, theirs)]
        for column, cells in enumerate([ours << shift, spills[0] | theirs << shift, spills[1]]):
            words[corner + height * column + y] |= cells
    rows = reduce(
        or_, ((ours | theirs).live_lanes() << y for y, ours, theirs in zip(_FIRST_ROWS, west, east, strict=True))
    )
    (left, right), (top, bottom) = _span(_live_columns(west) | _live_columns(east) << WORD_BITS), _span(rows)
    return [left, top, right, bottom]


@unrolled(NOTHING)
def wipe(words: Memory, corner: Integer, height: Integer) -> None:
    """Empties the three columns of words that a pane lies across."""
    for column in range(3):
        for y in _FIRST_ROWS:
            words[corner + height * column + y] = (corner & 0).in_every_lane(WIDE_LANES)


def _running(logic: Logic) -> Callable[..., Pane]:
    @unrolled(_PANE)
    def run(pane: Pane, generations: Integer, settings: Memory) -> Pane:
        def next_half(rows: list[SummedRow]) -> list[Vector]:
            rows = [_from_lane(-1, rows[-1]), *rows, _from_lane(1, rows[0]), rows[0]]
            # Logic makes rows in pairs. The compiler drops one that is left over.
            return next_rows(logic, rows[: _HALF + 2 + _HALF % 2], settings)[:_HALF]

        def step(pane: Pane, _: Integer) -> Pane:
            rows = list(zip(pane[:_HALF], pane[_HALF:], strict=True))
            wests = [summed_row(west << 1, west, west >> 1 | east << _LAST_BIT) for west, east in rows]
            easts = [summed_row(east << 1 | west >> _LAST_BIT, east, east >> 1) for west, east in rows]
            return next_half(wests) + next_half(easts)

        return generations.fold(step, pane, 1)

    return run


_for_life, _by_count, _by_table = map(_running, (for_life, by_count, by_table))


@inlined
def evolved(pane: Pane, generations: int, circuit: RuleCircuit) -> Pane:
    """As if all beyond its edges stayed dead."""
    if circuit.kind == FOR_LIFE:
        return _for_life(pane, generations, circuit.settings)
    if circuit.kind == BY_COUNT:
        return _by_count(pane, generations, circuit.settings)
    return _by_table(pane, generations, circuit.settings)


def _from_lane(offset: int, row: SummedRow) -> SummedRow:
    """Each lane takes what is in the one before or after it, or else zeros."""
    picks = [(lane + offset) % (2 * WIDE_LANES) for lane in range(WIDE_LANES)]
    return SummedRow(*(part.picked(picks, part & 0) for part in row))


def _dealt(rows: list[Vector]) -> list[Vector]:
    """From rows in order."""
    return _reordered(rows, _DEAL)


def _gathered(rows: list[Vector]) -> list[Vector]:
    return _reordered(rows, [_DEAL.index(row) for row in range(HEIGHT)])


def _reordered(half: list[Vector], picks: list[int]) -> list[Vector]:
    """Picks count lanes from the first vector to the last."""

    def filled(wanted: list[int]) -> Vector:
        made = half[0]
        for first, vector in zip(_FIRST_ROWS, half, strict=True):
            ours = range(first, first + WIDE_LANES)
            made = made.picked(
                (pick - first + WIDE_LANES if pick in ours else lane for lane, pick in enumerate(wanted)), vector
            )
        return made

    return [filled(picks[first : first + WIDE_LANES]) for first in _FIRST_ROWS]


def _cropped(
    west: list[Vector], east: list[Vector], left: Integer, top: Integer, right: Integer, bottom: Integer
) -> list[list[Vector]]:
    ones = left | -1
    columns = ones << left & ones >> (ones + 1 + WIDTH - right)
    first, last = top.in_every_lane(WIDE_LANES), (bottom - 1).in_every_lane(WIDE_LANES)
    numbers = [first.constant(range(y, y + WIDE_LANES)) for y in _FIRST_ROWS]
    # Outside, one of the differences is negative.
    are_inside = [((number - first | last - number) >> _LAST_BIT) - 1 for number in numbers]
    return [
        [rows & is_inside & mask.in_every_lane(WIDE_LANES) for rows, is_inside in zip(half, are_inside, strict=True)]
        for half, mask in ((west, columns), (east, columns >> WORD_BITS))
    ]


def _live_columns(half: list[Vector]) -> Integer:
    rows = reduce(or_, half)
    while rows.lanes > 1:
        rows = rows.picked(range(rows.lanes // 2)) | rows.picked(range(rows.lanes // 2, rows.lanes))
    return rows.lane(0)


def _span(bits: Integer) -> tuple[Integer, Integer]:
    """The first bit that is set, and the one after the last. With none, 64 and 0."""
    builder = bits.builder
    below, above = (Integer(builder, count(bits.value, cgutils.false_bit)) for count in (builder.cttz, builder.ctlz))
    return below, ~above + WIDTH + 1
