"""Rules that differ from a counting rule in only a few of the 512 states, as most of Hensel's in use do.

A patch steps such a rule by the cheaper circuit, then flips the cells that were in one of those states.
"""

from functools import lru_cache

import numpy as np

from lifestudio.engine.circuits import Circuit, circuit_for
from lifestudio.jit.simd import CAN_PERMUTE_BYTES, WIDE_LANES, Integer, Memory, Vector
from lifestudio.model.rules import LIFE, TwoStateRule
from lifestudio.model.rules.neighbourhood import CENTRE, MOORE, STATES

# Where a whole table fits in a vector, looking it up costs less.
ARE_WORTHWHILE = not CAN_PERMUTE_BYTES
_TRIPLES = 8
# How many corrections cost as much as a generation of Life.
_CORRECTIONS_PER_COST = 4
_COST_OF_SORTING = 1


@lru_cache(maxsize=64)
def circuit_with_corrections(rule: TwoStateRule) -> Circuit:
    """The cheapest circuit for a patch."""
    candidates = [circuit_for(rule)]
    for base in (LIFE, _nearest_counting_rule(rule)) if ARE_WORTHWHILE else ():
        states = np.flatnonzero(np.frombuffer(rule.table, np.uint8) != np.frombuffer(base.table, np.uint8))
        above_level_below = states[:, np.newaxis] >> [6, 3, 0] & _TRIPLES - 1
        circuit = circuit_for(base)
        cost = circuit.cost + _COST_OF_SORTING + len(states) // _CORRECTIONS_PER_COST
        candidates.append(
            circuit._replace(cost=cost, corrections=(above_level_below * WIDE_LANES).astype(np.uint32).ravel())
        )
    return min(candidates, key=lambda candidate: candidate.cost)


def _nearest_counting_rule(rule: TwoStateRule) -> TwoStateRule:
    states = np.arange(STATES)
    kinds = np.bitwise_count(states & MOORE) + 9 * (states & CENTRE > 0)
    is_mostly_alive = 2 * np.bincount(kinds, np.frombuffer(rule.table, np.uint8)) > np.bincount(kinds)
    return TwoStateRule(is_mostly_alive[kinds].tobytes())


def sorted_by_triple(rows: list[Vector]) -> Memory:
    """For each row, eight sets: the cells at the middle of each triple. A state is where three such sets meet."""
    sets = rows[0].scratch(len(rows) * _TRIPLES)
    for number, cells in enumerate(rows):
        west, east = cells << 1, cells >> 1
        pairs = [~west & ~cells, ~west & cells, west & ~cells, west & cells]
        for triple in range(_TRIPLES):
            sets[(number * _TRIPLES + triple) * WIDE_LANES] = pairs[triple >> 1] & (east if triple & 1 else ~east)
    return sets


def corrected(future: list[Vector], sets: Memory, corrections: Memory, words: Integer) -> list[Vector]:
    """The sets start one row above the future. A correction is three words, which name a set in each row."""

    def flipped(vectors: list[Vector], first_word: Integer) -> list[Vector]:
        triples = [corrections.word(first_word + row) for row in range(3)]

        def matches(top: int) -> Vector:
            above, level, below = (
                sets[triple + (top + row) * _TRIPLES * WIDE_LANES] for row, triple in enumerate(triples)
            )
            return above & level & below

        return [vector ^ matches(top) for top, vector in enumerate(vectors)]

    return words.fold(flipped, future, step=3)
