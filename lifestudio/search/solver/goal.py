"""What is wanted of a problem, and what comes back."""

from dataclasses import dataclass

from lifestudio.model import Cells


@dataclass(frozen=True)
class Goal:
    count: int | None = 1
    """How many solutions, or None for all."""
    smallest: bool = False
    """Go on to the least population, and count only the solutions that have it."""
    every_placement: bool = False
    """Otherwise solutions that differ only in place, orientation or phase are one."""
    seconds: float | None = None

    @property
    def lists_all(self) -> bool:
        """Guesses, and more processes, would then only find the same solutions again."""
        return self.count is None and self.every_placement and not self.smallest


@dataclass(frozen=True)
class Found:
    """A solution's generation 0, in the world, checked by the engines."""

    cells: Cells


@dataclass(frozen=True)
class Smaller(Found):
    """It has fewer cells than every solution before it, and replaces them."""


@dataclass(frozen=True)
class SmallestProved:
    """No solution in the area has fewer cells."""

    population: int


@dataclass(frozen=True)
class NoMore:
    """Proved: every solution has been given, and there was at least one."""


@dataclass(frozen=True)
class NoSolution:
    """Proved, within the area."""

    conflict: Cells = Cells()  # noqa: RUF009
    """For a still life: a few pinned cells that no still life in the area agrees with, if the pins are to blame."""
    is_garden_of_eden: bool = False
    """The target has no parent, in any area and with any surroundings. False means only that this is not proved."""


@dataclass(frozen=True)
class OutOfTime:
    """The goal's seconds have passed."""


Event = Found | SmallestProved | NoMore | NoSolution | OutOfTime


@dataclass(frozen=True)
class Refuted:
    """From a child alone: there is no solution, and it is now looking for the reason."""
