"""A square of 32 × 32 cells stepped in four vector registers: the heart of both engines of the plane.

Lane l of vector v is row 4·l + v, and bit x of it is column x. So the rows above and below are simply the vectors
before and after, but for one turn of the lanes at either end. Each generation spoils one more ring of cells at the
rim, whose neighbours the window cannot see.
"""

from collections.abc import Callable
from typing import Any

from lifestudio.engine import circuits
from lifestudio.engine.circuits import BY_COUNT, FOR_LIFE, Circuit, Logic, Row, row_of
from lifestudio.engine.exceptions import corrected, sorted_by_triple
from lifestudio.jit.decorators import inlined
from lifestudio.jit.simd import LANES, Integer, Memory, Vector, unrolled, vectors

VECTORS = 4
WINDOW = vectors(VECTORS)
Window = list[Vector]


def _generation(logic: Logic, has_exceptions: bool = False) -> Callable[..., Any]:
    @unrolled(WINDOW)
    def generation(window: Window, settings: Memory, exceptions: Memory, words: Integer) -> Window:
        sets = sorted_by_triple([_turned(window[-1], -1), *window, _turned(window[0], 1)]) if has_exceptions else None
        rows = [row_of(cells << 1, cells, cells >> 1) for cells in window]
        above, below = (Row(*(_turned(part, lanes) for part in rows[end])) for end, lanes in ((-1, -1), (0, 1)))
        future = logic([above, *rows[:3]], settings) + logic([*rows[1:], below], settings)
        return corrected(future, sets, exceptions, words) if sets else future

    return generation


def _turned(rows: Vector, lanes: int) -> Vector:
    return rows.shuffled((lane + lanes) % LANES for lane in range(LANES))


_for_life, _for_nearly_life = _generation(circuits.for_life), _generation(circuits.for_life, has_exceptions=True)
_by_count, _nearly_by_count = _generation(circuits.by_count), _generation(circuits.by_count, has_exceptions=True)
_by_table = _generation(circuits.by_table)


@inlined
def evolved(window: Window, generations: int, circuit: Circuit) -> Window:
    """Each circuit has a loop of its own, in which it has all the registers."""
    kind, settings, exceptions, words = circuit.kind, circuit.settings, circuit.exceptions, len(circuit.exceptions)
    if kind == FOR_LIFE and not words:
        for _ in range(generations):
            window = _for_life(window, settings, exceptions, words)
    elif kind == FOR_LIFE:
        for _ in range(generations):
            window = _for_nearly_life(window, settings, exceptions, words)
    elif kind == BY_COUNT and not words:
        for _ in range(generations):
            window = _by_count(window, settings, exceptions, words)
    elif kind == BY_COUNT:
        for _ in range(generations):
            window = _nearly_by_count(window, settings, exceptions, words)
    else:
        for _ in range(generations):
            window = _by_table(window, settings, exceptions, words)
    return window
