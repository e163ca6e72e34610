"""The answers that analysis gives. This module does not import numba."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal, NamedTuple

import numpy as np

from lifestudio.model import Cells, Message, Point
from lifestudio.model.course import Course
from lifestudio.model.orbit import Motion, Orbit

SeenGrowth = Literal["linear", "quadratic"]

_EXPONENTS: dict[SeenGrowth, int] = {"linear": 1, "quadratic": 2}
_SHORTEST_TREND, _LEAST_GAIN, _LEEWAY = 256, 16, 0.2
_MOSTLY_QUADRATIC = 1.4


class FateKind(StrEnum):
    STILL_LIFE = "still_life"
    OSCILLATOR = "oscillator"
    SPACESHIP = "spaceship"
    DIES = "dies"
    SETTLES = "settles"
    GROWING = "growing"
    UNSETTLED = "unsettled"
    TOO_LARGE = "too_large"

    @classmethod
    def of(cls, motion: Motion) -> "FateKind":
        return cls.SPACESHIP if motion.moves else cls.OSCILLATOR if motion.period > 1 else cls.STILL_LIFE


class Object(NamedTuple):
    """`motion` is None unless it is periodic alone, and only a spaceship has a `course`.

    `orbit` is on the plane, and is known where the rule allows a census.
    """

    cells: Cells
    motion: Motion | None
    course: Course | None = None
    orbit: Orbit | None = None


class Unsettled(NamedTuple):
    """The budget ran out after that many generations. `growth` is what the population was seen to do until then."""

    time: int
    growth: SeenGrowth | None = None

    @classmethod
    def after(cls, times: np.ndarray, populations: np.ndarray) -> "Unsettled":
        """Each time that the age doubles, so does a linear gain, and a quadratic one is four times as large."""
        time = int(np.max(times))
        stretches = np.outer(time / 2.0 ** np.arange(3, -1, -1), np.linspace(0.5, 1, 997))
        gains = np.diff(np.interp(stretches, times, populations).mean(axis=1))
        if time < _SHORTEST_TREND or gains.min() < _LEAST_GAIN:
            return cls(time)
        power = np.log2(gains[1:] / gains[:-1])
        misfit = {kind: abs(power / exponent - 1).max() for kind, exponent in _EXPONENTS.items()}
        # A breeder's own puffers add a linear gain, which may take long to become negligible.
        earlier, later = gains[1:] - 2 * gains[:-1]
        if power[-1] > _MOSTLY_QUADRATIC and abs(later - 4 * earlier) < _LEEWAY * earlier:
            return cls(time, "quadratic")
        return cls(time, next((kind for kind in misfit if misfit[kind] < _LEEWAY), None))


@dataclass(frozen=True)
class CensusRow:
    """`shape` is one of the objects, with its top left at (0, 0). `cells` is all of them, when the pattern settles."""

    apgcode: str
    name: Message | None
    count: int
    shape: Cells
    cells: Cells

    @property
    def title(self) -> Message:
        return self.name or description_of(self.apgcode)


def description_of(apgcode: str) -> Message:
    """For an object with no name."""
    kind, size = apgcode[:2], int(apgcode[2:].partition("_")[0])
    descriptions = {
        "xs": Message("Still life of {count} cells", count=size),
        "xp": Message("Oscillator of period {period}", period=size),
        "xq": Message("Spaceship of period {period}", period=size),
    }
    return descriptions[kind]


class Stream(NamedTuple):
    """Objects of one kind and heading that an engine sends out, `kind.count` of them every `interval` generations.

    `displacement` is the object's own. `courses` are those of the spaceships of one interval, if they keep to one lane.
    `point` is where they leave the engine, and `kind.cells` are some of them at `generation`.
    """

    kind: CensusRow
    displacement: Point
    interval: int
    courses: tuple[Course, ...]
    point: Point
    generation: int

    def carries(self, course: Course) -> bool:
        return any(one.is_in_step(course, self.interval) for one in self.courses)


class Outputs(NamedTuple):
    """What a gun or a puffer makes, and the census at `generation` of all that is neither engine nor output."""

    streams: tuple[Stream, ...]
    census: tuple[CensusRow, ...]
    generation: int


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
    and so also for a pattern that is periodic from the start. `reached` is how far an unsettled pattern was followed,
    and `growth` what was seen on the way.
    `objects` is the census, or that of `outputs`, with eaters 3 and 5 as one object each.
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
    growth: SeenGrowth | None = None
    census: tuple[CensusRow, ...] = ()
    ash: Cells = field(default_factory=Cells)
    escapes: tuple[Escape, ...] = ()
    touched: Cells = field(default_factory=Cells)
    caveat: Message | None = None
    objects: tuple[CensusRow, ...] = ()
    outputs: Outputs | None = None

    @property
    def counted_at(self) -> int | None:
        """The generation at which `objects` are where their rows say."""
        return self.outputs.generation if self.outputs else self.settles_at
