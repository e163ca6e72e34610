"""A square of 32 × 32 cells stepped in vector registers: the heart of both engines of the plane, and of light cones.

It takes four vectors of eight lanes, or two of sixteen. Lane l of vector v is row VECTORS·l + v, and bit x of it is
column x. So the rows above and below are simply the vectors before and after, but for one turn of the lanes at either
end. Each generation spoils one more ring of cells at the rim, whose neighbours the patch cannot see.
"""

from collections.abc import Callable
from functools import reduce
from operator import or_
from typing import Any

import numpy as np

from lifestudio.engine import rule_circuits
from lifestudio.engine.rule_circuits import (
    ARE_WORTHWHILE,
    BY_COUNT,
    FOR_LIFE,
    TRIPLES,
    Logic,
    RuleCircuit,
    SummedRow,
    corrected,
    sort_by_triple,
    summed_row,
)
from lifestudio.jit.decorators import inlined
from lifestudio.jit.simd import (
    LANES,
    NOTHING,
    WIDE_LANES,
    WIDE_VECTOR,
    Integer,
    Memory,
    Vector,
    halves_swapped,
    unrolled,
    vectors,
    zipped,
)

WORDS = 32
VECTORS = WORDS // WIDE_LANES
PATCH = vectors(VECTORS, WIDE_VECTOR)
Patch = list[Vector]
Evolver = Callable[[Any, int, RuleCircuit], Any]


def read_patch(memory: Memory, number: Integer | int) -> Patch:
    """From an array of them."""
    return [memory.by(WIDE_LANES)[number * WORDS + word] for word in range(0, WORDS, WIDE_LANES)]


def write_patch(memory: Memory, number: Integer, patch: Patch) -> None:
    for vector, rows in enumerate(patch):
        memory[number * WORDS + vector * rows.lanes] = rows


load_patch, save_patch = unrolled(PATCH)(read_patch), unrolled(NOTHING)(write_patch)


def merged(vectors: list[Vector]) -> Vector:
    return reduce(or_, vectors)


def next_rows(logic: Logic, rows: list[SummedRow], settings: Memory) -> list[Vector]:
    """Of all but the first and the last."""
    return [cells for top in range(0, len(rows) - 2, 2) for cells in logic(rows[top : top + 4], settings)]


def _generation(logic: Logic, has_corrections: bool = False) -> Callable[..., Any]:
    @unrolled(PATCH)
    def generation(patch: Patch, settings: Memory, corrections: Memory, words: Integer) -> Patch:
        rows = [summed_row(cells << 1, cells, cells >> 1) for cells in patch]
        above, below = (SummedRow(*(_turned(part, lanes) for part in rows[end])) for end, lanes in ((-1, -1), (0, 1)))
        if not has_corrections:
            return next_rows(logic, [above, *rows, below], settings)
        sort_by_triple([above.centre, *patch, below.centre], sets := patch[0].scratch((VECTORS + 2) * TRIPLES))
        return corrected(next_rows(logic, [above, *rows, below], settings), sets, corrections, words)

    return generation


def _turned(rows: Vector, lanes: int) -> Vector:
    return rows.shuffled((lane + lanes) % WIDE_LANES for lane in range(WIDE_LANES))


def dealt(rows: list[Vector]) -> Patch:
    """From four vectors of eight rows in order."""
    if WIDE_LANES > LANES:
        upper, lower = (rows[first].picked(range(WIDE_LANES), rows[first + 1]) for first in (0, 2))
        return [upper.picked(range(first, WORDS, VECTORS), lower) for first in range(VECTORS)]
    first, third, second, fourth = zipped(zipped(halves_swapped(rows, 2), 1), 2)
    return [first, second, third, fourth]


def in_order(patch: Patch) -> list[Vector]:
    """The inverse."""
    if WIDE_LANES > LANES:
        lanes = [row // VECTORS + row % VECTORS * WIDE_LANES for row in range(WORDS)]
        return [patch[0].picked(lanes[top : top + LANES], patch[1]) for top in range(0, WORDS, LANES)]
    first, third, second, fourth = halves_swapped(zipped(zipped(patch, 2), 1), 1)
    return [first, second, third, fourth]


def _evolver_of_one(logic: Logic, has_corrections: bool = False) -> Evolver:
    generation = _generation(logic, has_corrections)

    @inlined
    def evolve(patch: Patch, generations: int, circuit: RuleCircuit) -> Patch:
        for _ in range(generations):
            patch = generation(patch, circuit.settings, circuit.corrections, len(circuit.corrections))
        return patch

    return evolve


def evolver_of_many(logic: Logic, has_corrections: bool = False) -> Evolver:
    """It steps an array of patches in place. A generation waits on the one before, so they take turns."""
    generation = _generation(logic, has_corrections)

    @inlined
    def evolve(patches: np.ndarray, generations: int, circuit: RuleCircuit) -> None:
        settings, corrections = circuit.settings, circuit.corrections
        for _ in range(generations):
            for number in range(len(patches) // WORDS):
                patch = load_patch(patches, number)
                save_patch(patches, number, generation(patch, settings, corrections, len(corrections)))

    return evolve


def for_any_circuit(evolver: Callable[..., Evolver]) -> Evolver:
    """Each circuit has a loop of its own, in which it has all the registers."""
    for_life, for_nearly_life = evolver(rule_circuits.for_life), evolver(rule_circuits.for_life, has_corrections=True)
    by_count, nearly_by_count = evolver(rule_circuits.by_count), evolver(rule_circuits.by_count, has_corrections=True)
    by_table = evolver(rule_circuits.by_table)

    @inlined
    def evolve(cells: Any, generations: int, circuit: RuleCircuit) -> Any:
        if ARE_WORTHWHILE and len(circuit.corrections):
            if circuit.kind == FOR_LIFE:
                return for_nearly_life(cells, generations, circuit)
            return nearly_by_count(cells, generations, circuit)
        if circuit.kind == FOR_LIFE:
            return for_life(cells, generations, circuit)
        if circuit.kind == BY_COUNT:
            return by_count(cells, generations, circuit)
        return by_table(cells, generations, circuit)

    return evolve


evolved, evolve_many = for_any_circuit(_evolver_of_one), for_any_circuit(evolver_of_many)
