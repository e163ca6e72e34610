"""Golly's History and Super rules: a two-state rule whose extra states hold walls and marks."""

from typing import NamedTuple

from lifestudio.model.cells import Cells
from lifestudio.model.pattern import Pattern
from lifestudio.model.universe import Universe

_WALL = 6


class Layers(NamedTuple):
    live: Cells
    walls: Cells
    has_marks: bool


def separated(states: Pattern) -> Layers:
    """Odd states are alive."""
    walls = states.of_state(_WALL)
    return Layers(states.plane(0), walls, states.at_least(2).population > walls.population)


def combined(universe: Universe) -> Pattern:
    """The states that RLE and macrocell write."""
    return universe.pattern.painted(universe.walls, _WALL) if universe.walls else universe.pattern
