"""Eight tiles stepped at once, each in a lane of its own, so that vector r holds row r of them all.

Unlike a patch, this turns no lanes, and leaves out the rows that are already spoilt. Each generation moves up a row,
so that a visit, which starts with the rim above a tile, ends with the tile's own first row.
"""

import numpy as np

from lifestudio.engine.patch import WORDS, Evolver, for_any_circuit, next_rows
from lifestudio.engine.rule_circuits import (
    TRIPLES,
    Logic,
    RuleCircuit,
    SummedRow,
    corrected,
    sort_by_triple,
    summed_alone,
)
from lifestudio.engine.tiles.layout import RIM, SIDE
from lifestudio.jit.decorators import inlined
from lifestudio.jit.simd import LANES, NOTHING, WIDE_LANES, Integer, Memory, Vector, halves_swapped, unrolled, zipped

# Wide vectors turn their lanes cheaply, and a round seldom has enough tiles to fill them.
GO_ABREAST = WIDE_LANES == LANES
_MOST_AT_ONCE = 6
ABREAST_WORDS = (WORDS + _MOST_AT_ONCE) * LANES


def _transposed(vectors: list[Vector]) -> list[Vector]:
    return zipped(zipped(halves_swapped(vectors, 4), 2), 1)


@unrolled(NOTHING)
def line_up(squares: Memory, rows: Memory) -> None:
    """From eight squares as `stepping.gather` leaves them."""
    for top in range(0, WORDS, LANES):
        for row, cells in enumerate(_transposed([squares[tile * WORDS + top] for tile in range(LANES)]), top):
            rows[(row + RIM) % WORDS * LANES] = cells


@unrolled(NOTHING)
def part(rows: Memory, squares: Memory) -> None:
    """The tiles' own rows go back to their squares."""
    for top in range(0, SIDE, LANES):
        for tile, cells in enumerate(_transposed([rows[row * LANES] for row in range(top, top + LANES)])):
            squares[tile * WORDS + top] = cells


def evolver_abreast(logic: Logic, has_corrections: bool = False) -> Evolver:
    at_once = _MOST_AT_ONCE if has_corrections else 2

    @unrolled(NOTHING)
    def generation(rows: Memory, count: Integer, settings: Memory, corrections: Memory, words: Integer) -> None:
        all_sets = rows[0].scratch((WORDS + at_once) * TRIPLES)

        def summed(top: Integer, numbers: range) -> list[SummedRow]:
            return [summed_alone(rows[top + number * LANES]) for number in numbers]

        def turn(carried: list[Vector], top: Integer) -> list[Vector]:
            upper, lower = carried[: len(carried) // 2], carried[len(carried) // 2 :]
            window = [SummedRow(*upper), SummedRow(*lower), *summed(top, range(2, 2 + at_once))]
            future = next_rows(logic, window, settings)
            if has_corrections:
                sets = all_sets.from_byte(top * 4 * TRIPLES)
                sort_by_triple([row.centre for row in window[2:]], sets, first=2)
                future = corrected(future, sets, corrections, words)
            for number, cells in enumerate(future):
                rows[top + number * LANES] = cells
            return [*window[-2], *window[-1]]

        first, second = summed(count & 0, range(2))
        if has_corrections:
            sort_by_triple([first.centre, second.centre], all_sets)
        (count * LANES).fold(turn, [*first, *second], at_once * LANES)

    @inlined
    def evolve(rows: np.ndarray, generations: int, circuit: RuleCircuit) -> None:
        for done in range(1, generations + 1):
            generation(rows, WORDS - 2 * done, circuit.settings, circuit.corrections, len(circuit.corrections))

    return evolve


evolve_abreast = for_any_circuit(evolver_abreast)
