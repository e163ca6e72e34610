"""Why each cell does what it does next."""

import numpy as np

from lifestudio.model.geometry import Point, Rect
from lifestudio.model.joins import unfolded
from lifestudio.model.messages import Message
from lifestudio.model.rules import Rule
from lifestudio.model.rules.neighbourhood import CENTRE, MOORE, OFFSETS, shapes
from lifestudio.model.universe import Universe


def neighbourhoods(universe: Universe, cells: Rect) -> np.ndarray:
    """The state of the 3 × 3 square around each cell of a rectangle within the world, indexed [y, x]."""
    around = cells.grown(1)
    alive = unfolded(universe.live, universe.topology, around).to_array(around)
    states = np.zeros((cells.height, cells.width), np.uint16)
    for bit, (dx, dy) in OFFSETS.items():
        states += np.uint16(bit) * alive[1 + dy : 1 + dy + cells.height, 1 + dx : 1 + dx + cells.width]
    return states


def counted(rule: Rule) -> int:
    """The mask of the cells that the rule takes for neighbours."""
    return rule.counts.neighbours if rule.counts else MOORE


def neighbours(universe: Universe, cell: Point) -> set[Point]:
    """Where the cell's neighbours are, across joins too."""
    offsets = (offset for bit, offset in OFFSETS.items() if bit & counted(universe.rule))
    return set(filter(None, (universe.topology.wrap((cell[0] + dx, cell[1] + dy)) for dx, dy in offsets)))


def reason(universe: Universe, cell: Point) -> Message | None:
    if not universe.topology.habitat.holds(cell):
        return Message("part of the frame: always dead") if universe.topology.outline.holds(cell) else None
    rule, state = universe.rule, int(neighbourhoods(universe, Rect(*cell, 1, 1)).item())
    count = (state & counted(rule)).bit_count()
    company = {0: Message("no live neighbours"), 1: Message("1 live neighbour")}.get(
        count, Message("{count} live neighbours", count=count)
    )
    if rule.counts is None and 0 < count < 8:
        letter = next(letter for letter, states in shapes(count).items() if state & MOORE in states)
        company = Message("{neighbours} in the shape {shape}", neighbours=company, shape=f"{count}{letter}")
    return {
        (False, False): Message("dead with {neighbours}: stays dead", neighbours=company),
        (False, True): Message("dead with {neighbours}: born", neighbours=company),
        (True, False): Message("alive with {neighbours}: dies", neighbours=company),
        (True, True): Message("alive with {neighbours}: survives", neighbours=company),
    }[bool(state & CENTRE), bool(rule.table[state])]
