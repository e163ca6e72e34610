"""A square of 32 × 32 cells stepped in four vector registers: the heart of both engines of the plane.

Lane l of vector v is row 4·l + v, and bit x of it is column x. So the rows above and below are simply the vectors
before and after, but for one turn of the lanes at either end. Each generation spoils one more ring of cells at the
rim, whose neighbours the window cannot see.
"""

from collections.abc import Callable
from typing import Any

from lifestudio.engine import circuits
from lifestudio.engine.circuits import BY_COUNT, FOR_LIFE, Circuit, Logic, Row, row_of
from lifestudio.engine.jit import inlined
from lifestudio.engine.simd import LANES, Memory, Vector, unrolled, vectors

VECTORS = 4
WINDOW = vectors(VECTORS)
Window = list[Vector]


def _generation(logic: Logic) -> Callable[..., Any]:
    @unrolled(WINDOW)
    def generation(window: Window, settings: Memory) -> Window:
        rows = [row_of(cells << 1, cells, cells >> 1) for cells in window]
        rows = [_turned(rows[-1], -1), *rows, _turned(rows[0], 1)]
        return logic(rows[:4], settings) + logic(rows[2:], settings)

    return generation


def _turned(row: Row, lanes: int) -> Row:
    return Row(*(part.shuffled((lane + lanes) % LANES for lane in range(LANES)) for part in row))


_for_life = _generation(circuits.for_life)
_by_count = _generation(circuits.by_count)
_by_table = _generation(circuits.by_table)


@inlined
def evolved(window: Window, generations: int, circuit: Circuit) -> Window:
    if circuit.kind == FOR_LIFE:
        for _ in range(generations):
            window = _for_life(window, circuit.settings)
    elif circuit.kind == BY_COUNT:
        for _ in range(generations):
            window = _by_count(window, circuit.settings)
    else:
        for _ in range(generations):
            window = _by_table(window, circuit.settings)
    return window
