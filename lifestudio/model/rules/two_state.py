"""Life and its kin: cells that are dead or alive, on the 3 × 3 neighbourhood."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from lifestudio.model.geometry import ORIENTATIONS, Orientation
from lifestudio.model.rules import notation
from lifestudio.model.rules.neighbourhood import (
    CENTRE,
    HEXAGONAL,
    MOORE,
    STATES,
    VON_NEUMANN,
    as_array,
    oriented,
)
from lifestudio.model.rules.notation import Counts
from lifestudio.model.rules.rule import Rule, States


@dataclass(frozen=True, repr=False, eq=False)
class TwoStateRule(Rule):
    """`table[state]` is 1 where the centre of that neighbourhood is alive next."""

    table: bytes

    states = 2
    range = 1

    @classmethod
    def from_counts(cls, birth: Collection[int], survival: Collection[int], neighbours: int = MOORE) -> "TwoStateRule":
        return cls(Counts(frozenset(birth), frozenset(survival), neighbours).table())

    @property
    def two_state(self) -> "TwoStateRule":
        return self

    @cached_property
    def counts(self) -> Counts | None:
        """Birth and survival counts, where only the number of live neighbours matters."""
        return notation.counts_of(self.table)

    @cached_property
    def neighbours(self) -> int:
        """The mask of the cells that the rule takes for neighbours."""
        if self.counts:
            return self.counts.neighbours
        return next(
            mask
            for mask in (VON_NEUMANN, HEXAGONAL, MOORE)
            if all(self.table[state & (mask | CENTRE)] == self.table[state] for state in range(STATES))
        )

    @property
    def neighbourhood(self) -> NDArray[np.bool_]:
        return as_array(self.neighbours)

    @cached_property
    def symmetries(self) -> tuple[Orientation, ...]:
        return tuple(
            orientation
            for orientation in ORIENTATIONS
            if all(self.table[oriented(state, orientation)] == self.table[state] for state in range(STATES))
        )

    @property
    def births_from_nothing(self) -> bool:
        return bool(self.table[0])

    def next_states(self, states: States) -> States:
        return np.frombuffer(self.table, np.uint8).take(squares(states == 1))

    @property
    def _behaviour(self) -> bytes:
        return self.table

    @cached_property
    def _spelling(self) -> str:
        return notation.spell(self.table)

    def __str__(self) -> str:
        return self._spelling


def squares(alive: NDArray[np.bool_]) -> NDArray[np.uint16]:
    """The state of the 3 × 3 square around each cell inside a margin of one."""
    cells = alive.astype(np.uint16)
    triples = 4 * cells[:, :-2] + 2 * cells[:, 1:-1] + cells[:, 2:]
    return 64 * triples[:-2] + 8 * triples[1:-1] + triples[2:]


LIFE = TwoStateRule.from_counts({3}, {2, 3})
