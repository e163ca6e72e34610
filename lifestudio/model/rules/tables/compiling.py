"""From a table's transitions to a decision diagram.

The cell is read first, then one neighbour at a time. What a transition still asks of the unread neighbours is its
*remainder*, and a node of the diagram is the list of remainders that can still match, in order of priority. Equal
remainders are one, and nothing is kept after a remainder that asks for nothing, so few nodes differ. Under `permute`
a neighbour may meet any of a remainder's demands, which spares writing out its 40,320 orders.
"""

from collections.abc import Iterable, Iterator

import numpy as np

from lifestudio.model.limits import MAX_COMPILING_STEPS
from lifestudio.model.rules.tables.table_section import Table, Transition, too_large
from lifestudio.model.rules.tables.tree import RuleTree

_STEPS_FOR_A_NODE = 20

Node = tuple[int, ...]
"""The numbers of remainders."""
Move = tuple[int, int]
"""A set of states, and the number of the remainder that is left after reading one of them."""


def compiled(table: Table) -> RuleTree:
    anything = (1 << table.states) - 1
    unchanged = [Transition((1 << s, *[anything] * len(table.ring.bits)), s) for s in range(table.states)]
    remainders = [*table.transitions, *unchanged]
    if table.permutes:
        remainders = [Transition((inputs[0], *sorted(inputs[1:])), output) for inputs, output in remainders]
    nodes: list[Node] = [tuple(range(len(remainders)))]
    levels, steps = [], 0
    for depth in range(len(table.ring.bits) + 1):
        moves, remainders = _moves(remainders, any_order=table.permutes and depth > 0)
        certain = {number for number, left in enumerate(remainders) if all(s == anything for s in left.inputs)}
        outputs = [left.output for left in remainders]
        children: dict[Node, int] = {}
        rows = []
        for node in nodes:
            open_moves = [move for remainder in node for move in moves[remainder]]
            row = [0] * table.states
            for alike in _classes({states for states, _ in open_moves}, anything):
                steps += len(open_moves) + table.states // 8 + _STEPS_FOR_A_NODE
                if steps > MAX_COMPILING_STEPS:
                    raise too_large(table.heading)
                child = _node([left for states, left in open_moves if states & alike], certain, outputs)
                number = children.setdefault(child, len(children))
                while alike:
                    row[state := alike.bit_length() - 1] = number
                    alike ^= 1 << state
            rows.append(row)
        levels.append(np.array(rows, np.int32))
        nodes = list(children)
    levels[-1] = np.array([outputs[winner] for (winner,) in nodes])[levels[-1]]
    return RuleTree.from_levels([(0, 0), *table.ring.offsets], levels)


def _moves(remainders: list[Transition], any_order: bool) -> tuple[list[list[Move]], list[Transition]]:
    """The moves of each remainder, and the remainders to which they lead."""
    numbers: dict[tuple[tuple[int, ...], int], int] = {}
    moves = []
    for inputs, output in remainders:
        choices = narrowest(inputs) if any_order else [(inputs[0], inputs[1:])]
        moves.append([(states, numbers.setdefault((left, output), len(numbers))) for states, left in choices])
    return moves, [Transition(*remainder) for remainder in numbers]


def narrowest(demands: tuple[int, ...]) -> Iterator[tuple[int, tuple[int, ...]]]:
    """Each demand's states and the demands left over. A state is never spent on a demand if a narrower one takes it."""
    for demand in dict.fromkeys(demands):
        states, place = demand, demands.index(demand)
        for other in demands:
            if other != demand and other & demand == other:
                states &= ~other
        if states:
            yield states, demands[:place] + demands[place + 1 :]


def _classes(sets: Iterable[int], anything: int) -> list[int]:
    """The states, in groups that none of the sets tells apart."""
    classes = [anything]
    for states in sets:
        classes = [part for whole in classes for part in (whole & states, whole & ~states) if part]
    return classes


def _node(remainders: list[int], certain: set[int], outputs: list[int]) -> Node:
    """The remainders that matter: none after the first that must match, nor those just before it that agree with it."""
    last = next(place for place, remainder in enumerate(remainders) if remainder in certain)
    end = last
    while end and outputs[remainders[end - 1]] == outputs[remainders[last]]:
        end -= 1
    return *dict.fromkeys(remainders[:end]), remainders[last]
