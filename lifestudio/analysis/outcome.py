"""The answers that analysis gives. This module does not import numba."""

from dataclasses import dataclass, field
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from lifestudio.model.cells import Cells
from lifestudio.model.geometry import Point
from lifestudio.model.messages import Message


class FateKind(StrEnum):
    STILL_LIFE = "still_life"
    OSCILLATOR = "oscillator"
    SPACESHIP = "spaceship"
    DIES = "dies"
    SETTLES = "settles"
    GROWING = "growing"
    UNSETTLED = "unsettled"
    TOO_LARGE = "too_large"


class Motion(NamedTuple):
    period: int
    displacement: Point

    @property
    def moves(self) -> bool:
        return any(self.displacement)

    @property
    def kind(self) -> FateKind:
        return FateKind.SPACESHIP if self.moves else FateKind.OSCILLATOR if self.period > 1 else FateKind.STILL_LIFE

    @property
    def speed(self) -> Message:
        """Such as "c/4 diagonal". For something that moves."""
        short, long = sorted(map(abs, self.displacement))
        if 0 < short < long:
            return Message("{speed} oblique", speed=f"({long},{short})c/{self.period}")
        cells, generations = Fraction(long, self.period).as_integer_ratio()
        speed = f"{cells if cells > 1 else ''}c" + (f"/{generations}" if generations > 1 else "")
        return Message("{speed} diagonal", speed=speed) if short else Message("{speed} orthogonal", speed=speed)


class Unsettled(NamedTuple):
    """The budget ran out after that many generations."""

    time: int


@dataclass(frozen=True)
class CensusRow:
    """`shape` is one of the objects, with its top left at (0, 0). `cells` is all of them, when the pattern settles."""

    apgcode: str
    name: Message | None
    count: int
    shape: Cells
    cells: Cells


class Escape(NamedTuple):
    """A spaceship that flies for ever: its cells when the pattern settles, and where it leaves the reaction."""

    cells: Cells
    point: Point
    displacement: Point
    period: int


@dataclass(frozen=True)
class Fate:
    """docs/outcome.md defines the terms. Generations are absolute.

    `settles_at`, `census`, `ash`, `escapes` and `touched` are known for whatever ends as periodic objects or as none,
    and so also for a pattern that is periodic from the start. `reached` is how far an unsettled pattern was followed.
    A `caveat` says why there is no census and nothing `touched`, where the pattern could only be followed as a whole.
    """

    kind: FateKind
    sentence: Message
    period: int | None = None
    displacement: Point | None = None
    apgcode: str | None = None
    name: Message | None = None
    settles_at: int | None = None
    reached: int | None = None
    census: tuple[CensusRow, ...] = ()
    ash: Cells = field(default_factory=Cells)
    escapes: tuple[Escape, ...] = ()
    touched: Cells = field(default_factory=Cells)
    caveat: Message | None = None
