"""Golly's History and Super rules: a two-state rule whose extra states hold walls and marks."""

from typing import NamedTuple

from lifestudio.model.cells import Cells
from lifestudio.model.design import Design
from lifestudio.model.marks import PAIRED
from lifestudio.model.pattern import Pattern
from lifestudio.model.rules import TwoStateRule

_WALL = 6


class Layers(NamedTuple):
    live: Cells
    walls: Cells
    marks: Pattern


def separated(states: Pattern) -> Layers:
    """Odd states are alive."""
    walls = states.of_state(_WALL)
    marks = states - states.of_state(1) - walls
    for mark in PAIRED:
        marks = marks.painted(marks.of_state(mark - 1), mark)
    return Layers(states.plane(0), walls, marks)


def family(design: Design) -> str:
    """What follows the rule's name in RLE and macrocell: History, Super, or nothing.

    Marks alone do not make a rule give up its table, and wider rules and those with more states have no such family.
    """
    universe, marks = design.universe, design.annotation.marks
    if not (universe.walls or (marks and isinstance(universe.rule, TwoStateRule))):
        return ""
    return "Super" if marks.highest_state > _WALL else "History"


def combined(design: Design) -> Pattern:
    """The states that RLE and macrocell write."""
    universe, marks = design.universe, design.annotation.marks
    if not family(design):
        return universe.pattern
    states = universe.pattern.overlaid(marks).painted(universe.walls, _WALL)
    for mark in PAIRED:
        states = states.painted(marks.of_state(mark) & universe.live, mark - 1)
    return states
