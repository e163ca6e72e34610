"""Periodic objects: where their cells are at any time, and when two that move will meet.

Meetings are worked out in Python's numbers, since they outgrow 64 bits.
"""

import math
import re
from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lifestudio.model.geometry import Orientation, Point, Rect, enclosing
from lifestudio.model.messages import Message
from lifestudio.model.points import Points, bounds_of, oriented, translated

Floats = NDArray[np.float64]
Lattice = tuple[Point, Point]
"""Two vectors that span it."""

SPEED = re.compile(
    r"(?:(?P<cells>\d{0,9})|\((?P<dx>-?\d{1,9})[,;] ?(?P<dy>-?\d{1,9})\))c(?:/(?P<period>\d{1,18}))?"
    r"(?: ?(?:en ?)?(?(dx)oblique|(?:(?P<diagonal>d|diag[a-z]*)|(?P<orthogonal>o|orth[a-z]*|le ?long ?d.un ?axe))))?"
)
"""As people type one, or as `Motion.speed` shows it in either language."""


class Motion(NamedTuple):
    period: int
    displacement: Point

    @classmethod
    def named_by(cls, speed: re.Match[str]) -> list["Motion"]:
        """Unless it gives both distances, a `SPEED` is up, or up and to the left, or either."""
        period, cells = int(speed["period"] or 1), int(speed["cells"] or 1)
        if speed["dx"]:
            return [cls(period, (int(speed["dx"]), int(speed["dy"])))]
        up, aslant = cls(period, (0, -cells)), cls(period, (-cells, -cells))
        return [aslant] if speed["diagonal"] else [up] if speed["orthogonal"] else [up, aslant]

    @property
    def moves(self) -> bool:
        return any(self.displacement)

    @property
    def direction(self) -> Point:
        """The shortest step, such as (1, 1) for south-east. For something that moves."""
        dx, dy = self.displacement
        return dx // math.gcd(dx, dy), dy // math.gcd(dx, dy)

    @property
    def speed(self) -> Message:
        """Such as "c/4 diagonal". For something that moves."""
        short, long = sorted(map(abs, self.displacement))
        if 0 < short < long:
            return Message("{speed} oblique", speed=f"({long},{short})c/{self.period}")
        cells, generations = Fraction(long, self.period).as_integer_ratio()
        speed = f"{cells if cells > 1 else ''}c" + (f"/{generations}" if generations > 1 else "")
        return Message("{speed} diagonal", speed=speed) if short else Message("{speed} orthogonal", speed=speed)


class Orbit:
    """The cells in each generation of a period, in reading order. Then come the first again, moved by `displacement`.

    Under a rule with more states, each cell's row has its state after x and y.
    """

    def __init__(self, phases: Sequence[Points], displacement: Point = (0, 0)) -> None:
        self.phases, self.displacement, self.period = phases, displacement, len(phases)
        self.motion, self.moves = Motion(self.period, displacement), any(displacement)

    def at(self, time: int) -> Points:
        laps, phase = divmod(time, self.period)
        return translated(self.phases[phase], laps * self.displacement[0], laps * self.displacement[1])

    def translated(self, dx: int, dy: int) -> "Orbit":
        return Orbit([translated(phase, dx, dy) for phase in self.phases], self.displacement)

    def oriented(self, orientation: Orientation) -> "Orbit":
        return Orbit([oriented(phase, orientation) for phase in self.phases], orientation.apply(self.displacement))

    @cached_property
    def velocity(self) -> Floats:
        return np.array(self.displacement) / self.period

    @cached_property
    def packed(self) -> tuple:
        """For kernels: the cells of all phases, the index at which each phase starts, and the displacement."""
        return np.concatenate(self.phases), np.cumsum([0, *map(len, self.phases)]), *self.displacement

    @cached_property
    def box(self) -> tuple[Floats, Floats]:
        """The corners, at time 0, of a box that holds every phase as it glides along."""
        times = np.repeat(np.arange(self.period), list(map(len, self.phases)))
        cells = np.concatenate(self.phases)[:, :2] - times[:, np.newaxis] * self.velocity
        return (cells.min(axis=0), cells.max(axis=0)) if len(cells) else (np.zeros(2), np.zeros(2))

    @cached_property
    def _bounds(self) -> list[Rect]:
        return list(map(bounds_of, self.phases))

    def _bounds_at(self, time: int) -> Rect:
        laps, phase = divmod(time, self.period)
        return self._bounds[phase].translated(laps * self.displacement[0], laps * self.displacement[1])

    def time_inside(self, room: Rect) -> int:
        """For how long a spaceship is sure to stay in the room."""
        box = enclosing(self._bounds)
        assert box
        corners = Rect(room.left, room.top, room.width - box.width + 1, room.height - box.height + 1)
        return _stretch_inside(box[:2], self.displacement, corners).stop * self.period if corners.holds(box[:2]) else 0

    def time_to_meet(self, other: "Orbit", distance: int, lattice: Lattice) -> int | None:
        """For how long it is sure to be further than that from each copy of the other on a lattice. None: for ever."""
        period = math.lcm(self.period, other.period)
        dx, dy = (
            ours * period // self.period - theirs * period // other.period
            for ours, theirs in zip(self.displacement, other.displacement, strict=True)
        )
        periods = steps_to_enter((dx, dy), self._moves_that_meet(other, distance), lattice)
        return periods and periods * period

    def meets_itself(self, distance: int, lattice: Lattice) -> bool:
        """Round a narrow world. The moves are symmetric, so half of them will do, without that of staying put."""
        moves = self._moves_that_meet(self, distance)
        halves = Rect(moves.left, 1, moves.width, moves.bottom - 1), Rect(1, 0, moves.right - 1, 1)
        return any(steps_to_enter((0, 0), half, lattice) == 0 for half in halves)

    def _moves_that_meet(self, other: "Orbit", distance: int) -> Rect:
        """A box around every move that brings it within that distance of the other, in any phase."""
        times = range(math.lcm(self.period, other.period))
        moves = enclosing(
            Rect.spanning((b.left - a.right + 1, b.top - a.bottom + 1), (b.right - 1 - a.left, b.bottom - 1 - a.top))
            for a, b in zip(map(self._bounds_at, times), map(other._bounds_at, times), strict=True)
        )
        assert moves
        return moves.grown(distance)


def steps_to_enter(step: Point, box: Rect, lattice: Lattice) -> int | None:
    """How many steps from (0, 0) it takes to land in a copy of the box, or to pass through one. None if it never does.

    The plane is cut into lanes that run the way of the step. Every so many of them is a copy of the point's own,
    and each of those that crosses the box says how far along its own lane the point would meet it.
    """
    length = math.gcd(*step)
    dx, dy = (step[0] // length, step[1] // length) if length else (1, 0)
    u, v = _bezout(dx, dy)
    # The point (x, y) is u·x + v·y along lane dx·y − dy·x. Euclid's steps leave one vector that keeps to its lane.
    (slip, spacing), (lap, lane) = ((u * x + v * y, dx * y - dy * x) for x, y in lattice)
    while lane:
        times = spacing // lane
        slip, spacing, lap, lane = lap, lane, slip - times * lap, spacing - times * lane
    lap, slip, spacing = abs(lap), slip if spacing > 0 else -slip, abs(spacing)

    lanes = [dx * y - dy * x for x in (box.left, box.right - 1) for y in (box.top, box.bottom - 1)]
    distances = []
    for copy in range(-(-min(lanes) // spacing), max(lanes) // spacing + 1):
        if inside := _stretch_inside((-v * copy * spacing, u * copy * spacing), (dx, dy), box):
            distance = (inside.start - copy * slip) % lap
            distances.append(0 if distance + inside.stop - inside.start > lap else distance)
    if not distances or (not length and min(distances)):
        return None
    return -(-min(distances) // (length or 1))


def _stretch_inside(start: Point, step: Point, box: Rect) -> range:
    """The numbers of steps, forward or back, that end in the box. The step is not (0, 0)."""
    firsts, lasts = [], []
    for place, speed, low, high in zip(start, step, box[:2], (box.right - 1, box.bottom - 1), strict=True):
        if speed:
            near, far = (low, high) if speed > 0 else (high, low)
            firsts.append(-((place - near) // speed))
            lasts.append((far - place) // speed)
        elif not low <= place <= high:
            return range(0)
    return range(max(firsts), min(lasts) + 1)


def _bezout(a: int, b: int) -> Point:
    """u and v such that u·a + v·b = 1, for coprime a and b."""
    if not b:
        return a, 0
    u = pow(a, -1, abs(b))
    return u, (1 - u * a) // b
