"""Rules as logic on a vector of cells at once, of either width.

Three circuits are compiled into every engine, so a new rule never waits. Life has its own. Any other rule that
counts its eight neighbours sets the masks of the second, and the third looks up any table of 512 states. A rule that
runs for long gets a better one from `own_circuits`.

Most of Hensel's rules in use differ from a counting rule in only a few of the 512 states. A patch steps such a rule by
the cheaper circuit, then corrects the cells that were in one of those states.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from lifestudio.engine.stepper import aligned_zeros
from lifestudio.jit.simd import (
    CAN_PERMUTE_BYTES,
    EVERY_BYTE,
    HAS_AVX512,
    LANES,
    WIDE_LANES,
    Integer,
    Memory,
    Vector,
    gate,
)
from lifestudio.model.rules import LIFE, TwoStateRule
from lifestudio.model.rules.neighbourhood import CENTRE, MOORE, STATES

FOR_LIFE, BY_COUNT, BY_TABLE = range(3)
# The settings of the second are four masks for each half-total, and then a word for each that says if any is set.
_HALVES, _MASKS = 6, 4
# The settings of the third are four quarters of the table, and then these.
_SINGLE_BITS, _WHOLE_TABLES = 4, 5


class RuleCircuit(NamedTuple):
    kind: int
    settings: NDArray[np.uint32]
    cost: int  # the time of a generation, as a multiple of Life's
    corrections: NDArray[np.uint32] = np.zeros(0, np.uint32)  # see `corrected`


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
def circuit_for(rule: TwoStateRule) -> RuleCircuit:
    if rule == LIFE:
        return RuleCircuit(FOR_LIFE, np.zeros(0, np.uint32), 1)
    if rule.counts and rule.counts.neighbours == MOORE:
        settings = _count_masks(rule.counts.birth, rule.counts.survival)
        return RuleCircuit(BY_COUNT, settings, 2 + int(np.count_nonzero(settings[-_HALVES:]) > _HALVES // 2))
    return RuleCircuit(BY_TABLE, byte_tables(rule), 3 if CAN_PERMUTE_BYTES else 7)


def summed_row(west: Vector, centre: Vector, east: Vector) -> SummedRow:
    return SummedRow(west, centre, east, *_add(west, east, centre))


def summed_alone(cells: Vector) -> SummedRow:
    """For a row that has nothing beside it. Its last column may come out wrong."""
    if HAS_AVX512:
        return summed_row(cells << 1, cells, cells >> 1)
    unlike_west = cells ^ cells << 1
    unlike_east = unlike_west >> 1
    return SummedRow(cells << 1, cells, cells >> 1, cells << 1 ^ unlike_east, cells ^ unlike_west & unlike_east)


def _add(first: Vector, second: Vector, third: Vector) -> tuple[Vector, Vector]:
    ones = gate(lambda a, b, c: a ^ b ^ c, first, second, third)
    if HAS_AVX512:
        # A gate overwrites an input, and a copy costs as much as a gate. This way `first` is not needed twice.
        return ones, gate(lambda a, b, c: b & c | (b ^ c) & ~a, ones, second, third)
    return ones, first & second | (first ^ second) & third


def _setting(settings: Memory, number: int, like: Vector) -> Vector:
    return settings.by(like.lanes)[number * WIDE_LANES]


def row_by_row(logic: Callable[[SummedRow, SummedRow, SummedRow, Memory], Vector]) -> Logic:
    return lambda rows, settings: [logic(rows[top], rows[top + 1], rows[top + 2], settings) for top in range(2)]


def _life_in_threes(rows: Sequence[SummedRow], settings: Memory) -> list[Vector]:
    """Four gates encode the sum of the two middle rows, and four more finish each row. A SAT solver found them."""
    above, upper, lower, below = rows
    many = gate(lambda a, b, c: a & b | (a ^ b) & c, lower.ones, upper.twos, lower.twos)
    half_is_odd = gate(lambda a, b, c: a ^ b ^ c, upper.twos, lower.twos, upper.ones | lower.ones)
    odd = gate(lambda a, b, c: (a ^ b) & ~(a & c), upper.ones, lower.ones, many)

    def next_row(row: SummedRow, outer: SummedRow) -> Vector:
        first = gate(lambda a, b, c: a ^ c | a & b, outer.twos, many, half_is_odd)
        second = gate(lambda a, b, c: ~b & c | a & ~c, row.centre, many, first)
        third = gate(lambda a, b, c: (a ^ b) & (b ^ c), outer.ones, odd, second)
        return gate(lambda a, b, c: (a ^ b ^ c) & (b | c), first, second, third)

    return [next_row(upper, above), next_row(lower, below)]


def _life_in_twos(rows: Sequence[SummedRow], settings: Memory) -> list[Vector]:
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


for_life: Logic = _life_in_threes if HAS_AVX512 else _life_in_twos


def by_count(rows: Sequence[SummedRow], settings: Memory) -> list[Vector]:
    """Half the total of a cell's square, rounded up, chooses a polynomial over the cell and the total's last bit.

    In it + is xor, and masks switch terms on. Most rules have life in only two halves, and the others are skipped.
    """
    above, upper, lower, below = rows
    ones, (twos, fours) = upper.ones ^ lower.ones, _add(upper.ones & lower.ones, upper.twos, lower.twos)
    cells = [(row.centre, ones ^ outer.ones) for row, outer in ((upper, above), (lower, below))]
    # A half is the first of these, and twice the sum of the other two.
    halves = [(*_add(ones | outer.ones, outer.twos, twos), fours) for outer in (above, below)]

    def with_half(half: int, future: list[Vector]) -> list[Vector]:
        def is_half(odd: Any, first: Any, second: Any) -> Any:
            return (~(first | second), first ^ second, first & second)[half // 2] & (odd if half % 2 else ~odd)

        plain, by_centre, by_odd, by_both = (_setting(settings, half * _MASKS + n, ones) for n in range(_MASKS))
        lives = (
            _plus_product(_plus_product(plain, centre, by_centre), odd, _plus_product(by_odd, centre, by_both))
            for centre, odd in cells
        )
        return [*map(_plus_product, future, (gate(is_half, *parts) for parts in halves), lives)]

    future = [ones & 0, ones & 0]
    for half in range(_HALVES):
        is_used = settings.word(_HALVES * _MASKS * WIDE_LANES + half)
        future = is_used.choose(partial(with_half, half, future), future.copy)
    return future


def _plus_product(total: Vector, first: Vector, second: Vector) -> Vector:
    return gate(lambda a, b, c: a ^ b & c, total, first, second)


def _count_masks(birth: frozenset[int], survival: frozenset[int]) -> NDArray[np.uint32]:
    """For `by_count`. The coefficient of a product is the parity of the rule over all its factors."""
    masks = np.zeros((_HALVES, 2, 2), np.uint32)
    for centre, counts in enumerate([birth, survival]):
        for total in (count + centre for count in counts):
            masks[(total + 1) // 2, total % 2 :, centre:] ^= 0xFFFFFFFF
    settings = aligned_zeros(masks.size * WIDE_LANES + _HALVES, np.uint32)
    return np.concatenate([np.repeat(masks, WIDE_LANES), masks.max(axis=(1, 2))], out=settings)


def by_table(rows: Sequence[SummedRow], settings: Memory) -> list[Vector]:
    """Eight passes, each for one cell in every byte."""
    can_permute = CAN_PERMUTE_BYTES and rows[0].centre.lanes > LANES
    return (_by_whole_table if can_permute else _by_quarter_tables)(rows, settings)


def _by_whole_table(rows: Sequence[SummedRow], settings: Memory) -> list[Vector]:
    """All 512 states fit in a wide vector. The two middle rows choose a byte of it, and the outer row a bit."""
    above, upper, lower, below = rows
    zeros = upper.centre & 0
    future = [zeros, zeros]
    for bit in range(8):
        parts = _from_west_of(upper, bit), _from_west_of(lower, bit, to_bit=3), zeros | 7 * EVERY_BYTE
        indices = gate(lambda a, b, c: a & c | b & ~c, *parts)
        # An index has six bits, so one shift of an outer row serves four passes.
        single_bits = zeros.constant(_words(1 << (np.arange(64) >> bit % 4 & 7)))
        for number, outer in enumerate([above, below]):
            outcomes = _setting(settings, _WHOLE_TABLES + number, zeros).permute_bytes(indices)
            chosen = single_bits.permute_bytes(outer.west if bit < 4 else outer.east >> 2)
            future[number] = future[number].plus_bytes_where(outcomes & chosen, 1 << bit)
    return future


def _words(bytes_: np.ndarray) -> list[int]:
    return bytes_.astype(np.uint8).view(np.uint32).tolist()


@row_by_row
def _by_quarter_tables(above: SummedRow, row: SummedRow, below: SummedRow, settings: Memory) -> Vector:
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
    *tables, single_bits = (_setting(settings, number, indices) for number in range(_SINGLE_BITS + 1))
    neither, only_centre, only_east, both = (table.look_up_bytes(indices) for table in tables)
    deaths = east.choose_bytes(centre.choose_bytes(neither, only_centre), centre.choose_bytes(only_east, both))
    return (deaths & single_bits.look_up_bytes(below)).equal_bytes(0)


def _three_cells(row: SummedRow, bit: int) -> Vector:
    """In each byte, the cell at that bit and its two neighbours, from the west up."""
    return _from_west_of(row, bit) & 7 * EVERY_BYTE


def _from_west_of(row: SummedRow, bit: int, to_bit: int = 0) -> Vector:
    """Those three cells, moved to that bit and the next two, with anything in the rest."""
    cells, distance = (row.west, bit - to_bit) if bit < 6 else (row.east, bit - 2 - to_bit)
    return cells >> distance if distance >= 0 else cells << -distance


def byte_tables(rule: TwoStateRule) -> NDArray[np.uint32]:
    outcomes = np.frombuffer(rule.table, np.uint8).reshape((2,) * 9)
    above, level, below = (2, 1, 0), (5, 4, 3), (8, 7, 6)  # the axes of their cells, from the east

    def table(*rows: tuple[int, ...]) -> NDArray[np.uint8]:
        return np.packbits(outcomes.transpose(sum(rows, ())), bitorder="little")

    single_bits = (1 << np.arange(16) % 8).astype(np.uint8)
    quarters = np.tile(np.vstack([~table(level, above, below).reshape(4, 16), single_bits]), WIDE_LANES // 4)
    return np.concatenate([quarters.ravel(), table(below, level, above), table(level, above, below)]).view(np.uint32)


# Where a whole table fits in a vector, looking it up costs less.
ARE_WORTHWHILE = not CAN_PERMUTE_BYTES
TRIPLES = 8
# How many corrections cost as much as a generation of Life.
_CORRECTIONS_PER_COST = 3
_COST_OF_SORTING = 1


@lru_cache(maxsize=64)
def circuit_with_corrections(rule: TwoStateRule) -> RuleCircuit:
    """The cheapest circuit for a patch. A correction is a state and its mirror image from top to bottom."""
    candidates = [circuit_for(rule)]
    for base in (LIFE, _nearest_counting_rule(rule)) if ARE_WORTHWHILE else ():
        is_wrong = (np.frombuffer(rule.table, np.uint8) != np.frombuffer(base.table, np.uint8)).reshape((TRIPLES,) * 3)
        if np.array_equal(is_wrong, is_wrong.T):
            triples, circuit = np.argwhere(is_wrong), circuit_for(base)
            triples = triples[triples[:, 0] <= triples[:, 2]]
            cost = circuit.cost + _COST_OF_SORTING + len(triples) // _CORRECTIONS_PER_COST
            candidates.append(circuit._replace(cost=cost, corrections=(triples * WIDE_LANES).astype(np.uint32).ravel()))
    return min(candidates, key=lambda candidate: candidate.cost)


def _nearest_counting_rule(rule: TwoStateRule) -> TwoStateRule:
    states = np.arange(STATES)
    kinds = np.bitwise_count(states & MOORE) + 9 * (states & CENTRE > 0)
    is_mostly_alive = 2 * np.bincount(kinds, np.frombuffer(rule.table, np.uint8)) > np.bincount(kinds)
    return TwoStateRule(is_mostly_alive[kinds].tobytes())


def sort_by_triple(rows: Sequence[Vector], sets: Memory, first: int = 0) -> None:
    """For each row, eight sets: the cells at the middle of each triple. A state is where three such sets meet."""
    for number, cells in enumerate(rows, first):
        west, east = cells << 1, cells >> 1
        pairs = [~west & ~cells, ~west & cells, west & ~cells, west & cells]
        for triple in range(TRIPLES):
            sets[(number * TRIPLES + triple) * WIDE_LANES] = pairs[triple >> 1] & (east if triple & 1 else ~east)


def corrected(future: list[Vector], sets: Memory, corrections: Memory, words: Integer) -> list[Vector]:
    """The sets start one row above the future. A correction is three words, which name a set in each row."""

    def flipped(vectors: list[Vector], first_word: Integer) -> list[Vector]:
        one, level, other = (
            [sets[triple + row * TRIPLES * WIDE_LANES] for row in range(len(vectors) + 2)]
            for triple in (corrections.word(first_word + word) for word in range(3))
        )
        return [
            vector ^ level[top + 1] & (one[top] & other[top + 2] | other[top] & one[top + 2])
            for top, vector in enumerate(vectors)
        ]

    return words.fold(flipped, future, step=3)
