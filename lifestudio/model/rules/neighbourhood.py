"""The 512 states of a 3 × 3 square, and Hensel's letters for them. A state is the sum of its live cells:

256 128  64
 32  16   8
  4   2   1
"""

from functools import cache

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


def oriented(state: int, orientation: Orientation) -> int:
    live = {orientation.apply(offset) for bit, offset in OFFSETS.items() if state & bit}
    return sum(bit for bit, offset in OFFSETS.items() if offset in live)


@cache
def shapes(count: int) -> dict[str, frozenset[int]]:
    """The states of that many live neighbours around a dead cell, by letter. 0 and 8 have only the letter ""."""
    if count > 4:
        return {letter: frozenset(MOORE ^ state for state in states) for letter, states in shapes(8 - count).items()}
    return {
        letter: frozenset(oriented(example, orientation) for orientation in ORIENTATIONS)
        for letter, example in _EXAMPLES.get(count, {"": 0}).items()
    }
