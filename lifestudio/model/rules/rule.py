"""What every family of rules has in common."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from lifestudio.model.geometry import Orientation
from lifestudio.model.messages import Message
from lifestudio.model.rules.neighbourhood import HEXAGONAL, as_array
from lifestudio.model.rules.palette import Palette, fading

if TYPE_CHECKING:
    from lifestudio.model.rules.two_state import TwoStateRule

States = NDArray[np.uint8]


class Rule(ABC):
    """An immutable value. Rules that act alike are equal, and `str` gives the notation that `parse` reads."""

    if TYPE_CHECKING:
        # A field in some families, and a constant or a property in others.

        @property
        def states(self) -> int:
            """How many states a cell has, counting 0."""

        @property
        def range(self) -> int:
            """How far away the furthest neighbour is."""

    @staticmethod
    def parse(text: str, folders: Sequence[Path] = ()) -> "Rule":
        """A rule in any notation, or by name. `folders` are the first places to look for a rule file."""
        from lifestudio.model.rules.parsing import parse  # It imports every family, and they import this.

        return parse(text, folders)

    @property
    def two_state(self) -> "TwoStateRule | None":
        """The same rule as a table of 3 × 3 squares of dead and live cells, where it is one."""
        return None

    @property
    @abstractmethod
    def neighbourhood(self) -> NDArray[np.bool_]:
        """Which cells are neighbours in the square that the range spans, indexed [y, x]. The middle is not one."""

    @property
    def is_hexagonal(self) -> bool:
        return np.array_equal(self.neighbourhood, as_array(HEXAGONAL))

    @property
    @abstractmethod
    def symmetries(self) -> tuple[Orientation, ...]:
        """Rotations and reflections under which every pattern behaves the same."""

    @property
    @abstractmethod
    def births_from_nothing(self) -> bool: ...

    @abstractmethod
    def next_states(self, states: States) -> States:
        """One generation of an array, less a margin as wide as the range. For explaining, not for running."""

    @property
    def palette(self) -> Palette:
        return fading(self.states)

    def state_name(self, state: int) -> Message | str:
        if state < 2:
            return Message("alive") if state else Message("dead")
        if self.states == 3:
            return Message("dying")
        return Message("dying, {stage} of {stages}", stage=state - 1, stages=self.states - 2)

    @property
    @abstractmethod
    def _behaviour(self) -> Hashable:
        """What is compared."""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rule) and self._behaviour == other._behaviour

    def __hash__(self) -> int:
        return hash(self._behaviour)

    def __repr__(self) -> str:
        return f"Rule.parse({str(self)!r})"


def seen_at(cells: np.ndarray, dx: int, dy: int) -> np.ndarray:
    """For each cell inside a margin of one, its neighbour at that offset."""
    height, width = cells.shape
    return cells[1 + dy : height - 1 + dy, 1 + dx : width - 1 + dx]
