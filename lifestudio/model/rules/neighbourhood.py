"""The 512 states of a 3 × 3 square, and the letters for their shapes. A state is the sum of its live cells:

256 128  64
 32  16   8
  4   2   1
"""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from lifestudio.model.geometry import ORIENTATIONS, Orientation

STATES = 512
NW, N, NE, W, CENTRE, E, SW, S, SE = (1 << bit for bit in range(8, -1, -1))
OFFSETS = {1 << (8 - place): (place % 3 - 1, place // 3 - 1) for place in range(9)}

MOORE = STATES - 1 - CENTRE
VON_NEUMANN = N | W | E | S
HEXAGONAL = MOORE & ~(NE | SW)

# One example of each shape with up to four neighbours. Five, six and seven name the complements of three, two and one.
_EXAMPLES = {
    1: {"c": NE, "e": N},
    2: {"a": N | NE, "c": NE | SE, "e": N | E, "i": N | S, "k": N | SE, "n": NE | SW},
    3: {
        "a": N | NE | E,
        "c": NE | SE | SW,
        "e": N | E | S,
        "i": NW | N | NE,
        "j": N | NE | W,
        "k": N | E | SW,
        "n": N | NE | SE,
        "q": N | NE | SW,
        "r": N | NE | S,
        "y": N | SE | SW,
    },
    4: {
        "a": N | NE | E | SE,
        "c": NW | NE | SE | SW,
        "e": N | E | S | W,
        "i": N | NE | SE | S,
        "j": N | NE | S | W,
        "k": N | NE | SE | W,
        "n": N | NE | SE | NW,
        "q": N | NE | E | SW,
        "r": N | NE | E | S,
        "t": NW | N | NE | S,
        "w": N | NE | SW | W,
        "y": N | NE | SE | SW,
        "z": N | NE | S | SW,
    },
}
# The six hexagonal neighbours, clockwise, and the places among them that ortho, meta and para stand for.
HEXAGON = (N, E, SE, S, W, NW)
_HEXAGONAL_EXAMPLES: dict[int, dict[str, tuple[int, ...]]] = {
    2: {"o": (0, 1), "m": (0, 2), "p": (0, 3)},
    3: {"o": (0, 1, 2), "m": (0, 1, 3), "p": (0, 2, 4)},
}


def oriented(state: int, orientation: Orientation) -> int:
    live = {orientation.apply(offset) for bit, offset in OFFSETS.items() if state & bit}
    return sum(bit for bit, offset in OFFSETS.items() if offset in live)


def as_array(mask: int) -> NDArray[np.bool_]:
    """The 3 × 3 square, indexed [y, x]."""
    return np.array([bool(mask & bit) for bit in OFFSETS]).reshape(3, 3)


@cache
def shapes(count: int, neighbours: int = MOORE) -> dict[str, frozenset[int]]:
    """The states of that many live neighbours around a dead cell, by letter. A count with no letters has only ""."""
    size = neighbours.bit_count()
    if 2 * count > size:
        missing = shapes(size - count, neighbours)
        return {letter: frozenset(neighbours ^ state for state in states) for letter, states in missing.items()}
    if neighbours == MOORE and count in _EXAMPLES:
        return {
            letter: frozenset(oriented(example, orientation) for orientation in ORIENTATIONS)
            for letter, example in _EXAMPLES[count].items()
        }
    if neighbours == HEXAGONAL and count in _HEXAGONAL_EXAMPLES:
        return {
            letter: frozenset(
                sum(HEXAGON[(turn + way * place) % 6] for place in places) for turn in range(6) for way in (1, -1)
            )
            for letter, places in _HEXAGONAL_EXAMPLES[count].items()
        }
    return {
        "": frozenset(state for state in range(STATES) if state & neighbours == state and state.bit_count() == count)
    }
