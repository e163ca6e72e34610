"""From a table's transitions to a decision diagram.

The cell is read first, then one neighbour at a time. What a transition still asks of the unread neighbours is its
*remainder*, and a node of the diagram is the list of remainders that can still match, in order of priority. Equal
remainders are one, and nothing is kept after a remainder that asks for nothing, so few nodes differ. Under `permute`
a neighbour may meet any of a remainder's demands, which spares writing out its 40,320 orders.
"""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from lifestudio.model.limits import MAX_RULE_TREE_BYTES, MAX_STATES
from lifestudio.model.messages import Message
from lifestudio.model.progress import Progress
from lifestudio.model.quadtree.tree import unpack
from lifestudio.model.rules.tables.table_section import Table, Transition
from lifestudio.model.rules.tables.tree import RuleTree

# Work is counted in steps, each about that of filing one remainder.
_STEPS_FOR_A_NODE, _STEPS_FOR_A_CHILD, _STEPS_FOR_A_REMAINDER = 60, 15, 30
# A case may have nodes of its own all the way down. Only cases that overlap can multiply the work beyond that.
_STEPS_FOR_A_CASE, _STEPS_FOR_OVERLAPS = 2_000, 40_000_000
# Overlaps show first as filing, of which a case needs little, so that has a limit of its own.
_FILINGS_FOR_A_CASE = 100

Node = tuple[int, ...]
"""The numbers of remainders."""
Move = tuple[int, int]
"""A set of states, and the number of the remainder that is left after reading one of them."""


class _Classes(NamedTuple):
    """The states, in groups that none of some sets tells apart."""

    number: int
    of_state: np.ndarray
    within: dict[int, list[int]]


def compiled(table: Table, progress: Progress) -> RuleTree:
    return _Compiler(table, progress).tree()


class _Compiler:
    def __init__(self, table: Table, progress: Progress) -> None:
        self._table, self._progress = table, progress
        self._anything = (1 << table.states) - 1
        self._steps_left = _STEPS_FOR_OVERLAPS + _STEPS_FOR_A_CASE * len(table.transitions)
        self._filings_left = _STEPS_FOR_OVERLAPS + _FILINGS_FOR_A_CASE * len(table.transitions)
        self._nodes_left = MAX_RULE_TREE_BYTES // (np.int32().nbytes * table.states)
        self._known_classes: dict[frozenset[int], _Classes] = {}

    def tree(self) -> RuleTree:
        table, neighbours = self._table, len(self._table.ring.bits)
        unchanged = [Transition((1 << state, *[self._anything] * neighbours), state) for state in range(table.states)]
        remainders = [*table.transitions, *unchanged]
        if table.permutes:
            remainders = [Transition((inputs[0], *sorted(inputs[1:])), output) for inputs, output in remainders]
        moves, remainders = self._moves(remainders, any_order=False)
        root = tuple(range(len(moves)))
        nodes, levels = {root: self._admitted(root, moves)}, []
        for _ in range(neighbours + 1):
            next_moves, left = self._moves(remainders, table.permutes)
            level, nodes = self._level(nodes, moves, remainders, next_moves)
            levels.append(level)
            outputs, moves, remainders = [remainder.output for remainder in remainders], next_moves, left
        levels[-1] = np.array([outputs[winner] for (winner,) in nodes], np.uint8)[levels[-1]]
        return RuleTree.from_levels([(0, 0), *table.ring.offsets], levels)

    def _level(
        self, nodes: dict[Node, _Classes], moves: list[list[Move]], left: list[Transition], next_moves: list[list[Move]]
    ) -> tuple[np.ndarray, dict[Node, _Classes]]:
        """A row of children's numbers for each node, and the children."""
        certain = [inputs.count(self._anything) == len(inputs) for inputs, _ in left]
        outputs = [remainder.output for remainder in left]
        numbers, children = dict[Node, int](), dict[Node, _Classes]()
        rows = np.empty((len(nodes), self._table.states), np.int32)
        for row, (node, classes) in zip(rows, nodes.items(), strict=True):
            self._progress(0)
            survivors: list[list[int]] = [[] for _ in range(classes.number)]
            for states, remainder in [move for one in node for move in moves[one]]:
                for group in classes.within[states]:
                    survivors[group].append(remainder)
            found = [_node(some, certain, outputs) for some in survivors]
            for child in found:
                if child not in numbers:
                    numbers[child], children[child] = len(numbers), self._admitted(child, next_moves)
            np.array([numbers[child] for child in found], np.int32).take(classes.of_state, out=row)
        return rows, children

    def _admitted(self, node: Node, moves: list[list[Move]]) -> _Classes:
        """All of a node's work is paid for when it is made, so that a hopeless table is refused a level sooner."""
        demands = Counter([states for remainder in node for states, _ in moves[remainder]])
        classes = self._classes(frozenset(demands))
        filings = sum(count * len(classes.within[states]) for states, count in demands.items())
        self._spend(_STEPS_FOR_A_CHILD * classes.number, 1, filings)
        return classes

    def _moves(self, remainders: list[Transition], any_order: bool) -> tuple[list[list[Move]], list[Transition]]:
        """The moves of each remainder, and the remainders to which they lead."""
        self._progress(0)
        self._spend(_STEPS_FOR_A_REMAINDER * len(remainders))
        numbers: dict[tuple[tuple[int, ...], int], int] = {}
        moves = []
        for inputs, output in remainders:
            choices = narrowest(inputs) if any_order else [(demand, inputs[1:]) for demand in inputs[:1]]
            moves.append([(states, numbers.setdefault((left, output), len(numbers))) for states, left in choices])
        return moves, [Transition(*remainder) for remainder in numbers]

    def _classes(self, sets: frozenset[int]) -> _Classes:
        if sets not in self._known_classes:
            groups = [self._anything]
            for states in sets:
                groups = [part for whole in groups for part in (whole & states, whole & ~states) if part]
            self._spend(3 * len(groups) * len(sets))
            packed = np.frombuffer(b"".join(group.to_bytes(MAX_STATES // 8, "little") for group in groups), np.uint8)
            of_state = unpack(packed.reshape(len(groups), -1))[:, : self._table.states].argmax(axis=0)
            within = {states: [n for n, group in enumerate(groups) if group & states] for states in sets}
            self._known_classes[sets] = _Classes(len(groups), of_state.astype(np.uint8), within)
        return self._known_classes[sets]

    def _spend(self, steps: int, nodes: int = 0, filings: int = 0) -> None:
        self._steps_left -= steps + filings + nodes * _STEPS_FOR_A_NODE
        self._filings_left -= filings
        self._nodes_left -= nodes
        if min(self._steps_left, self._filings_left) < 0:
            raise self._table.heading.error(Message("The table’s transitions overlap in too many ways to compile."))
        if self._nodes_left < 0:
            raise self._table.heading.error(
                Message("Once compiled, the table would take more than {limit} MB.", limit=MAX_RULE_TREE_BYTES >> 20)
            )


def narrowest(demands: tuple[int, ...]) -> Iterator[tuple[int, tuple[int, ...]]]:
    """Each demand's states and the demands left over. A state is never spent on a demand if a narrower one takes it."""
    for demand in dict.fromkeys(demands):
        states, place = demand, demands.index(demand)
        for other in demands:
            if other != demand and other & demand == other:
                states &= ~other
        if states:
            yield states, demands[:place] + demands[place + 1 :]


def _node(remainders: list[int], certain: list[bool], outputs: list[int]) -> Node:
    """The remainders that matter: none after the first that must match, nor those just before it that agree with it."""
    last = next(filter(certain.__getitem__, remainders))
    end = remainders.index(last)
    while end and outputs[remainders[end - 1]] == outputs[last]:
        end -= 1
    return *dict.fromkeys(remainders[:end]), last
