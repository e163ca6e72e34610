"""A square of 32 × 32 cells stepped in four vector registers: the heart of both engines of the plane.

Lane l of vector v is row 4·l + v, and bit x of it is column x. So the rows above and below are simply the vectors
before and after, but for one turn of the lanes at either end. Each generation spoils one more ring of cells at the
rim, whose neighbours the patch cannot see.
"""

from collections.abc import Callable
from typing import Any

from lifestudio.engine import circuits
from lifestudio.engine.circuits import BY_COUNT, FOR_LIFE, Circuit, Logic, SummedRow, summed_row
from lifestudio.engine.corrections import corrected, sorted_by_triple
from lifestudio.jit.decorators import inlined
from lifestudio.jit.simd import LANES, Integer, Memory, Vector, unrolled, vectors

VECTORS = 4
PATCH = vectors(VECTORS)
Patch = list[Vector]


def _generation(logic: Logic, has_corrections: bool = False) -> Callable[..., Any]:
    @unrolled(PATCH)
    def generation(patch: Patch, settings: Memory, corrections: Memory, words: Integer) -> Patch:
        sets = sorted_by_triple([_turned(patch[-1], -1), *patch, _turned(patch[0], 1)]) if has_corrections else None
        rows = [summed_row(cells << 1, cells, cells >> 1) for cells in patch]
        above, below = (SummedRow(*(_turned(part, lanes) for part in rows[end])) for end, lanes in ((-1, -1), (0, 1)))
        future = logic([above, *rows[:3]], settings) + logic([*rows[1:], below], settings)
        return corrected(future, sets, corrections, words) if sets else future

    return generation


def _turned(rows: Vector, lanes: int) -> Vector:
    return rows.shuffled((lane + lanes) % LANES for lane in range(LANES))


_for_life, _for_nearly_life = _generation(circuits.for_life), _generation(circuits.for_life, has_corrections=True)
_by_count, _nearly_by_count = _generation(circuits.by_count), _generation(circuits.by_count, has_corrections=True)
_by_table = _generation(circuits.by_table)


@inlined
def evolved(patch: Patch, generations: int, circuit: Circuit) -> Patch:
    """Each circuit has a loop of its own, in which it has all the registers."""
    kind, settings, corrections, words = circuit.kind, circuit.settings, circuit.corrections, len(circuit.corrections)
    if kind == FOR_LIFE and not words:
        for _ in range(generations):
            patch = _for_life(patch, settings, corrections, words)
    elif kind == FOR_LIFE:
        for _ in range(generations):
            patch = _for_nearly_life(patch, settings, corrections, words)
    elif kind == BY_COUNT and not words:
        for _ in range(generations):
            patch = _by_count(patch, settings, corrections, words)
    elif kind == BY_COUNT:
        for _ in range(generations):
            patch = _nearly_by_count(patch, settings, corrections, words)
    else:
        for _ in range(generations):
            patch = _by_table(patch, settings, corrections, words)
    return patch
