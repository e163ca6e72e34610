"""Where and when a spaceship flies, in numbers that stay the same all through its flight. docs/outcome.md has them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lifestudio.analysis.outcome import Motion
from lifestudio.model.cells import Cells
from lifestudio.model.geometry import ANTICLOCKWISE, CLOCKWISE, HALF_TURN, IDENTITY, Point

Shape = tuple[Point, ...]
Place = tuple[Fraction, Fraction]

# The phase that a glider's colour is read from, heading south-east, as offsets from its leading cell.
_GLIDER: Shape = ((-2, -1), (-1, 0), (0, -2), (0, -1), (0, 0))
# How far from the middle of its lane a ship can be said to pass by a cell.
_NEAR = 6


class Colour(StrEnum):
    WHITE = "white"
    BLACK = "black"


class Track(NamedTuple):
    """Ships on one track pass through the very same cells, one after the other.

    `shape` is the reference phase, turned to head east or south-east. `parity` tells apart the tracks in one lane of
    a ship that moves more than one cell in a period.
    """

    shape: Shape
    motion: Motion
    lane: int
    parity: int


@dataclass(frozen=True)
class Course:
    """A ship whose `timing` is n more than another's, on the same track, is where that one was n generations ago."""

    track: Track
    timing: int
    # Where the ship's middle, averaged over a period, is at generation 0.
    origin: Place = field(compare=False)

    @classmethod
    def of(cls, phases: Sequence[NDArray[np.int64]], motion: Motion, generation: int) -> "Course":
        """From the ship's cells in each generation of one period, the first of which is `generation`."""
        period, (dx, dy) = motion
        turn = next(
            turn
            for turn in (IDENTITY, CLOCKWISE, HALF_TURN, ANTICLOCKWISE)
            if turn.apply((dx, dy))[0] > 0 <= turn.apply((dx, dy))[1]
        )
        views = []
        for time, phase in enumerate(phases):
            cells = [(x, y) for x, y in phase.tolist()]
            x, y = max(cells, key=lambda cell: (cell[0] * dx + cell[1] * dy, turn.apply(cell)))
            shape = tuple(sorted(turn.apply((cell[0] - x, cell[1] - y)) for cell in cells))
            views.append((shape != _GLIDER, len(shape), shape, x, y, generation + time))
        *_, shape, x, y, when = min(views)
        stride, ahead, square = math.gcd(dx, dy), x * dx + y * dy, dx * dx + dy * dy
        track = Track(shape, motion, (x * dy - y * dx) // stride, ahead * stride // square % stride)
        count = sum(map(len, phases))
        age = generation + Fraction(sum(time * len(phase) for time, phase in enumerate(phases)), count)
        across, down = (Fraction(sum(axis), count) for axis in np.concatenate(phases).T.tolist())
        return cls(track, when - ahead * period // square, (across - age * dx / period, down - age * dy / period))

    @property
    def motion(self) -> Motion:
        return self.track.motion

    @property
    def direction(self) -> Point:
        """The shortest step along the course, such as (1, 1) for south-east."""
        dx, dy = self.motion.displacement
        return dx // math.gcd(dx, dy), dy // math.gcd(dx, dy)

    @property
    def lane(self) -> int:
        return self.track.lane

    @property
    def colour(self) -> Colour | None:
        """Only a glider has one."""
        if self.track.shape != _GLIDER or self.motion.period != 4 or {*map(abs, self.motion.displacement)} != {1}:
            return None
        return Colour.BLACK if self.lane % 2 else Colour.WHITE

    def place_at(self, generation: int | Fraction) -> Place:
        """Of the ship's middle, in the coordinates of cells. These places make the middle line of its lane."""
        (x, y), (period, (dx, dy)) = self.origin, self.motion
        return x + Fraction(generation * dx, period), y + Fraction(generation * dy, period)

    def cell_at(self, generation: int) -> Point:
        x, y = self.place_at(generation)
        return round(x), round(y)

    def last_passes(self, cells: NDArray[np.int64], latest: int) -> Point:
        """Where the ship last passes by any of the cells, up to that generation, or else comes nearest to them."""
        here, (dx, dy) = self.cell_at(latest), self.direction
        offsets, stride = (cells - here).astype(np.float64), math.hypot(dx, dy)
        ahead, aside = offsets @ (dx, dy) / stride, offsets @ (dy, -dx) / stride
        distances = np.hypot(aside, ahead.clip(0))
        steps = round(min(0, ahead[distances <= max(_NEAR, distances.min())].max()) / stride)
        return here[0] + steps * dx, here[1] + steps * dy

    @property
    def middle_lane(self) -> Fraction:
        """The number of the lane's middle line. Unlike `lane`, it is the same for a ship and its mirror image."""
        return self.origin[0] * self.direction[1] - self.origin[1] * self.direction[0]

    def time_abreast_of(self, place: Place | Point) -> Fraction:
        """The generation at which the ship's middle draws level with a place."""
        period, (dx, dy) = self.motion
        return ((place[0] - self.origin[0]) * dx + (place[1] - self.origin[1]) * dy) * period / (dx * dx + dy * dy)

    def is_in_step(self, other: "Course", interval: int) -> bool:
        """Whether both belong to one stream with a ship every so many generations."""
        if (self.motion, self.middle_lane) != (other.motion, other.middle_lane):
            return False
        return (self.time_abreast_of((0, 0)) - other.time_abreast_of((0, 0))) % interval == 0

    def delayed(self, generations: int) -> "Course":
        return Course(self.track, self.timing + generations, self.place_at(-generations))


class Object(NamedTuple):
    """`motion` is None unless it is periodic alone, and only a spaceship has a `course`."""

    cells: Cells
    motion: Motion | None
    course: Course | None = None
