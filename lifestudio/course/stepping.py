"""One step of a small grid, done rightly or with one of the slips that students make. A Wolfram row is a grid too."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from lifestudio.model import Cells, Design, LifeError, Message, Rule, Topology, Universe, excerpt
from lifestudio.model.rules import TwoStateRule
from lifestudio.model.rules.neighbourhood import MOORE
from lifestudio.model.rules.rule import States
from lifestudio.model.topology import TopologyKind
from lifestudio.model.wolfram.experiment import Edges, Experiment, centred
from lifestudio.model.wolfram.rule import WolframRule

WORLDS = TopologyKind.FRAME, TopologyKind.BOX, TopologyKind.CYLINDER, TopologyKind.TORUS
ENDS = Edges.FIXED, Edges.DEAD, Edges.RING, Edges.LIVE, Edges.MIRROR

# What a cell becomes is looked up by a key, the weighted sum of its square. For Life that is 10·alive + neighbours.
_ALIVE = 10
_SQUARE = np.array([[1, 1, 1], [1, _ALIVE, 1], [1, 1, 1]], np.uint8)
_ROW = np.array([[0, 0, 0], [4, 2, 1], [0, 0, 0]], np.uint8)


@dataclass(frozen=True)
class Stepping:
    """Arrays are indexed [generation, row, column]. `in_place` is "C" for reading order, or "F" by columns."""

    rule: Rule | WolframRule
    edges: TopologyKind | Edges
    in_place: str = ""
    counts_itself: bool = False
    wraps_back: bool = False
    reads_backwards: bool = False

    @cached_property
    def table(self) -> States:
        if isinstance(self.rule, WolframRule):
            return np.array([*map(int, self.rule.bits)], np.uint8)[:: 1 if self.reads_backwards else -1]
        if not (counts := self.rule.two_state and self.rule.two_state.counts) or counts.neighbours != MOORE:
            rule = excerpt(str(self.rule))
            raise LifeError(Message("Checking needs a rule of the form B3/S23, which {rule} is not.", rule=rule))
        return np.array([n in side for side in (counts.birth, counts.survival) for n in range(_ALIVE)], np.uint8)

    def expected(self, before: States, after: States) -> States:
        """What should follow each grid. A step in place sees the cells of `after` that it has already passed."""
        kept = before * (self.edges is Edges.FIXED)
        return np.where(self._is_ruled(before), self.table[self._keys(before, after)], kept)

    def counts(self, grids: States) -> States:
        return self._keys(grids, grids) % _ALIVE

    def rule_seen(self, steps: Iterable[tuple[States, States]]) -> Rule | WolframRule:
        """The rule that these steps show, and its own wherever they show nothing."""
        table = self.table.copy()
        for before, after in steps:
            is_ruled = self._is_ruled(before)
            table[self._keys(before, after)[:, is_ruled]] = after[:, is_ruled]
        if isinstance(self.rule, WolframRule):
            return WolframRule(np.packbits(table, bitorder="little").item())
        birth, survival = (np.flatnonzero(side).tolist() for side in table.reshape(2, _ALIVE))
        return TwoStateRule.from_counts(birth, survival)

    def reason(self, before: States, row: int, column: int) -> Message:
        """Why a cell becomes what it should, after the last of these grids."""
        key = int(self._keys(before, before)[-1, row, column])
        if not self._is_ruled(before)[row, column]:
            is_row = isinstance(self.rule, WolframRule)
            return Message("An end cell keeps its state.") if is_row else Message("The frame is always dead.")
        now, then = (Message("alive") if state else Message("dead") for state in (key >= _ALIVE, self.table[key]))
        if isinstance(self.rule, WolframRule):
            return Message("Its parents are {cells}, so it should be {next}.", cells=f"{key:03b}", next=then)
        few = {0: Message("no live neighbours"), 1: Message("1 live neighbour")}
        company = few.get(key % _ALIVE, Message("{count} live neighbours", count=key % _ALIVE))
        return Message("It was {state} with {company}, so it should be {next}.", state=now, company=company, next=then)

    def _is_ruled(self, grids: States) -> NDArray[np.bool_]:
        is_ruled = np.full(grids.shape[1:], self.edges is not TopologyKind.FRAME)
        is_ruled[1:-1, 1:-1] = True
        if self.edges is Edges.FIXED:
            is_ruled[0, 0], is_ruled[0, -1] = self.wraps_back, False
        return is_ruled

    def _keys(self, before: States, after: States) -> States:
        _, height, width = before.shape
        weights = (_ROW if isinstance(self.rule, WolframRule) else _SQUARE).copy()
        weights[1, 1] += self.counts_itself
        old, keys = self._bordered(before), np.zeros_like(before)
        if self.in_place:
            turns = np.arange(height * width).reshape((1, height, width), order="F" if self.in_place == "F" else "C")
            new, others_turns = self._bordered(after), self._bordered(turns)
        for y, x in np.argwhere(weights):
            at = np.s_[:, y : y + height, x : x + width]
            keys += weights[y, x] * (np.where(others_turns[at] < turns, new[at], old[at]) if self.in_place else old[at])
        return keys

    def _bordered(self, grids: np.ndarray) -> np.ndarray:
        """With what lies one cell past each edge."""
        if self.edges is TopologyKind.FRAME and not self.wraps_back:
            grids = grids * self._is_ruled(grids)
        # By slices, since `np.pad` takes longer than a student's whole step.
        count, height, width = grids.shape
        bordered = np.zeros((count, height + 2, width + 2), grids.dtype)
        bordered[:, 1:-1, 1:-1] = grids
        if self.wraps_back:
            bordered[:, 0] = bordered[:, -2]
            bordered[..., 0] = bordered[..., -2]
            return bordered
        if self.edges is TopologyKind.TORUS:
            bordered[:, [0, -1]] = bordered[:, [-2, 1]]
        if self.edges in (TopologyKind.CYLINDER, TopologyKind.TORUS, Edges.RING, Edges.MIRROR):
            bordered[..., [0, -1]] = bordered[..., [1, -2] if self.edges is Edges.MIRROR else [-2, 1]]
        if self.edges is Edges.LIVE:
            bordered[..., [0, -1]] = 1
        if self.edges is Edges.INFINITE:
            # The cells out of sight start dead, and run on with the rest.
            line = np.pad(grids[0, 0], len(grids) + 1)
            for grid in bordered:
                grid[1, [0, -1]] = line[[len(grids), -len(grids) - 1]]
                line = self.table[4 * np.roll(line, 1) + 2 * line + np.roll(line, -1)]
        return bordered


class Slip(NamedTuple):
    """One that has a name. It is named only if it explains all that was seen."""

    name: str
    sentence: Message
    changes: dict[str, Any]
    facts: dict[str, object]

    def made_in(self, right: Stepping) -> Stepping:
        return replace(right, **self.changes)


_IN_PLACE = Slip("in-place", Message("You change the grid while you are still counting it."), {"in_place": "C"}, {})
CHANGED_ARGUMENT = Slip("in-place", Message("You change the list that you are given. Build a new one."), {}, {})
_ITSELF = Message("You count the cell itself among its neighbours.")
_BACKWARDS = Message("You read the rule’s eight bits backwards: 000 takes the lowest bit, and 111 the highest.")
_NEGATIVE = Message("You wrap round at the top and left only, since the index −1 means the last cell.")


def slips(right: Stepping, steps: Sequence[tuple[States, States]]) -> Iterator[Slip]:
    """The most particular first, since another rule can be fitted to much. That rule is learnt from these steps."""
    is_row = isinstance(right.rule, WolframRule)
    yield _IN_PLACE
    if is_row:
        yield Slip("bit-order", _BACKWARDS, {"reads_backwards": True}, {})
    else:
        yield _IN_PLACE._replace(changes={"in_place": "F"})
        yield Slip("counts-itself", _ITSELF, {"counts_itself": True}, {})
    for edges in ENDS if is_row else WORLDS:
        if edges is not right.edges:
            sentence = Message(
                "Your edges are those of {seen}, not {right}.", seen=world(edges), right=world(right.edges)
            )
            yield Slip("other-edges", sentence, {"edges": edges}, {"topology": edges.value})
    for edges in (Edges.DEAD, Edges.FIXED) if is_row else (TopologyKind.BOX,):
        yield Slip("negative-index", _NEGATIVE, {"wraps_back": True, "edges": edges}, {})
    if steps:
        rule = right.rule_seen(steps)
        sentence = Message("You run another rule: {rule}, as far as can be seen.", rule=str(rule))
        name = rule.number if isinstance(rule, WolframRule) else str(rule)
        yield Slip("other-rule", sentence, {"rule": rule}, {"rule": name})


def where(right: Stepping, generation: int, row: int, column: int) -> Message:
    place = Message("row {row}, column {column}", row=str(row), column=str(column))
    if isinstance(right.rule, WolframRule):
        place = Message("column {column}", column=str(column))
    return Message("Generation {generation} goes wrong at {place}.", generation=generation, place=place)


def world(edges: TopologyKind | Edges) -> Message:
    return {
        "frame": Message("a dead frame"),
        "box": Message("a box with no joins"),
        "cylinder": Message("a cylinder"),
        "torus": Message("a torus"),
        "fixed": Message("a row with fixed ends"),
        "dead": Message("a row between dead cells"),
        "live": Message("a row between live cells"),
        "ring": Message("a ring"),
        "mirror": Message("a row between mirrors"),
        "infinite": Message("an infinite row"),
    }[edges]


class FaultScene(NamedTuple):
    """What the window shows: the right run from `start`, at the generation whose `wrong` cells it rings."""

    right: Stepping
    start: States
    generation: int = 0
    wrong: NDArray[np.bool_] | None = None

    def staged(self) -> tuple[Design | Experiment, Cells]:
        rule, edges, (height, width) = self.right.rule, self.right.edges, self.start.shape
        content: Design | Experiment
        if isinstance(rule, WolframRule):
            content = Experiment(rule, Edges(edges), width=width, length=self.generation)
            content, corner = content.starting_with(self.start[0] == 1), (centred(width).left, self.generation)
        else:
            world = Topology(TopologyKind(edges), width, height)
            corner = world.outline[:2]
            content = Design(Universe(Cells.from_array(self.start == 1, corner).cropped(world.habitat), rule, world))
        return content, Cells() if self.wrong is None else Cells.from_array(self.wrong, corner)
