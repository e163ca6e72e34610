"""Rules as logic on 256 cells at once.

Three circuits are compiled into every engine, so a new rule never compiles. Life has its own. Any other rule that
counts its eight neighbours sets the masks of the second, and the third looks up any table of 512 states.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lifestudio.jit.simd import EVERY_BYTE, LANES, Memory, Vector
from lifestudio.model.rules import LIFE, TwoStateRule
from lifestudio.model.rules.neighbourhood import MOORE

FOR_LIFE, BY_COUNT, BY_TABLE = range(3)


class Circuit(NamedTuple):
    kind: int
    settings: NDArray[np.uint32]
    cost: int  # the time of a generation, as a multiple of Life's
    corrections: NDArray[np.uint32] = np.zeros(0, np.uint32)  # see `engine.corrections`


class SummedRow(NamedTuple):
    """Some cells with their neighbours to either side, and the two bits of the sum of the three."""

    west: Vector
    centre: Vector
    east: Vector
    ones: Vector
    twos: Vector


Logic = Callable[[Sequence[SummedRow], Memory], list[Vector]]
"""From four rows and a circuit's settings to the next generation of the middle two."""


@lru_cache(maxsize=64)
def circuit_for(rule: TwoStateRule) -> Circuit:
    if rule == LIFE:
        return Circuit(FOR_LIFE, np.zeros(0, np.uint32), 1)
    if rule.counts and rule.counts.neighbours == MOORE:
        return Circuit(BY_COUNT, _count_masks(rule.counts.birth, rule.counts.survival), 2)
    return Circuit(BY_TABLE, byte_tables(rule), 7)


def summed_row(west: Vector, centre: Vector, east: Vector) -> SummedRow:
    return SummedRow(west, centre, east, *_add(west, east, centre))


def _add(first: Vector, second: Vector, third: Vector) -> tuple[Vector, Vector]:
    odd = first ^ second
    return odd ^ third, first & second | odd & third


def for_life(rows: Sequence[SummedRow], settings: Memory) -> list[Vector]:
    """A cell lives if its 3 × 3 square holds three, or four with itself: if half the total, rounded up, is two.

    The sum of the two middle rows serves both. That half is made of their three bits worth two, the outer row's,
    and one more if either has a bit worth one.
    """
    above, upper, lower, below = rows
    ones, carry, unequal = upper.ones ^ lower.ones, upper.ones & lower.ones, upper.twos ^ lower.twos
    one_or_three, one_or_two = unequal ^ carry, unequal | upper.twos ^ carry

    def next_row(row: SummedRow, outer: SummedRow) -> Vector:
        one_more = ones | outer.ones
        half_is_odd = one_or_three ^ outer.twos ^ one_more
        half_is_near_two = one_or_two ^ one_more & ~one_or_three
        return (row.centre | ones ^ outer.ones) & half_is_near_two & ~half_is_odd

    return [next_row(upper, above), next_row(lower, below)]


def _row_by_row(logic: Callable[[SummedRow, SummedRow, SummedRow, Memory], Vector]) -> Logic:
    return lambda rows, settings: [logic(rows[top], rows[top + 1], rows[top + 2], settings) for top in range(2)]


@_row_by_row
def by_count(above: SummedRow, row: SummedRow, below: SummedRow, settings: Memory) -> Vector:
    """The rule as a polynomial over the cell and the bits of its count, in which + is xor. Masks switch terms on."""
    ones, one_carried = _add(above.ones, below.ones, row.west ^ row.east)
    twos, two_carried = _add(above.twos, below.twos, row.west & row.east)
    also_carried = twos & one_carried
    twos, fours, eights = twos ^ one_carried, two_carried ^ also_carried, two_carried & also_carried
    *terms, last = (settings[2 * count * LANES] ^ row.centre & settings[(2 * count + 1) * LANES] for count in range(9))
    for bit in ones, twos, fours:
        terms = [without ^ bit & with_bit for without, with_bit in zip(terms[::2], terms[1::2], strict=True)]
    return terms[0] ^ eights & last


def _count_masks(birth: frozenset[int], survival: frozenset[int]) -> NDArray[np.uint32]:
    """The coefficients for `by_count`. That of a product of bits is the parity of the rule over all its factors."""
    alive = [count in (survival if centre else birth) for count in range(9) for centre in (0, 1)]
    terms = range(len(alive))
    coefficients = [sum(alive[factor] for factor in terms if factor & term == factor) % 2 for term in terms]
    return np.repeat(np.array(coefficients, np.uint32) * np.uint32(0xFFFFFFFF), LANES)


@_row_by_row
def by_table(above: SummedRow, row: SummedRow, below: SummedRow, settings: Memory) -> Vector:
    """Eight passes, each for one cell in every byte."""
    at_top_of_byte = [*(row.centre << 7 - bit for bit in range(8)), row.east]
    alive = row.centre & 0
    for bit in range(8):
        indices = _three_cells(above, bit) | _three_cells(row, bit) << 3
        lives = looked_up(indices, at_top_of_byte[bit], at_top_of_byte[bit + 1], _three_cells(below, bit), settings)
        # The mean shifts the earlier passes down, and brings this one in at the top.
        alive = alive.mean_bytes(lives)
    return alive


def looked_up(indices: Vector, centre: Vector, east: Vector, below: Vector, settings: Memory) -> Vector:
    """All ones in each byte whose cell will be alive.

    The cell and its east neighbour, as top bits, choose one of four tables. The three above and its west neighbour
    index a byte of that, and the three below choose a bit, which is set if the cell will be dead.
    """
    *tables, single_bits = (settings[number * LANES] for number in range(5))
    neither, only_centre, only_east, both = (table.look_up_bytes(indices) for table in tables)
    deaths = east.choose_bytes(centre.choose_bytes(neither, only_centre), centre.choose_bytes(only_east, both))
    return (deaths & single_bits.look_up_bytes(below)).equal_bytes(0)


def _three_cells(row: SummedRow, bit: int) -> Vector:
    """In each byte, the cell at that bit and its two neighbours, from the west up."""
    return (row.west >> bit if bit < 6 else row.east >> bit - 2) & 7 * EVERY_BYTE


def byte_tables(rule: TwoStateRule) -> NDArray[np.uint32]:
    north_west, north, north_east, west, centre, east, south_west, south, south_east = range(9)
    order = east, centre, west, north_east, north, north_west, south_east, south, south_west
    outcomes = np.frombuffer(rule.table, np.uint8).reshape((2,) * 9).transpose(order)
    tables = np.packbits(outcomes == 0, bitorder="little").reshape(4, 16)
    single_bits = (1 << np.arange(16) % 8).astype(np.uint8)
    return np.tile(np.vstack([tables, single_bits]), 2).view(np.uint32).ravel()
