"""A rule as a decision diagram: the form to which both tables and trees are compiled."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from lifestudio.model.geometry import Point
from lifestudio.model.quadtree.tree import distinct_rows


@dataclass(frozen=True, eq=False)
class RuleTree:
    """Start at `root`, and for each of `offsets` go to `nodes[here, the state of the cell at that offset]`.

    The last step gives the next state in place of a node. No two nodes of one depth are alike.
    """

    offsets: tuple[Point, ...]
    nodes: NDArray[np.int32]
    root: int

    @classmethod
    def from_levels(cls, offsets: Sequence[Point], levels: Sequence[np.ndarray]) -> "RuleTree":
        """Each level's rows number the rows of the next, and the last's are states. The first is the root alone."""
        merged: list[np.ndarray] = []
        numbers: np.ndarray = np.arange(levels[0].shape[1])
        for level in reversed(levels):
            rows, places = distinct_rows(numbers[level])
            numbers = places + sum(map(len, merged))
            merged.append(rows)
        return cls(tuple(offsets), np.concatenate(merged).astype(np.int32, order="C"), int(numbers[0]))

    @property
    def states(self) -> int:
        return self.nodes.shape[1]

    def look_up(self, states_at: Callable[[int, int], np.ndarray | int]) -> NDArray[np.uint8]:
        """The next state of some cells, given the states of their neighbours at any offset."""
        here = np.array(self.root)
        for offset in self.offsets:
            here = self.nodes[here, states_at(*offset)]
        return here.astype(np.uint8)
