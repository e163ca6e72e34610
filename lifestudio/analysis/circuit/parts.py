"""Signals, the parts that pass them on, and how a design joins those. This module does not import numba."""

from dataclasses import dataclass, field, replace
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from lifestudio.model import Cells, Message, Point
from lifestudio.model.course import Course
from lifestudio.model.geometry import FLIP_X, IDENTITY, Orientation, RigidMove
from lifestudio.model.orbit import Motion, Orbit
from lifestudio.model.points import Points, Shape, as_shape, in_reading_order, moves_onto

if TYPE_CHECKING:
    from lifestudio.analysis.objects.space import Space

_RESTLESS_REACH = 30


@dataclass(frozen=True)
class SignalKind:
    """A spaceship, or a restless thing such as a Herschel, which has no motion and whose orbit is just its shape."""

    name: Message = field(compare=False)
    shape: Shape
    motion: Motion | None
    orbit: Orbit = field(compare=False, repr=False)


class Signal(NamedTuple):
    """At generation `time`, its cells are those of its kind, moved."""

    kind: SignalKind
    move: RigidMove
    time: int

    @classmethod
    def of(cls, course: Course) -> "Signal":
        """A ship and its mirror image are of one kind."""
        views = [(course.oriented(flip), flip) for flip in (IDENTITY, FLIP_X)]
        view, flip = min(views, key=lambda one: one[0].track.shape)
        turn = moves_onto(view.ship.at(0), in_reading_order(np.array(view.track.shape)))[0].orientation
        orbit, name = view.ship.oriented(turn), Message("Glider") if course.colour else Message("Spaceship")
        move = RigidMove(turn).inverse.then(RigidMove(offset=view.leading_cell)).then(RigidMove(flip))
        return cls(SignalKind(name, as_shape(orbit.at(0)), orbit.motion, orbit), move, view.epoch)

    @property
    def cells(self) -> Points:
        return self.at(self.time)

    @property
    def point(self) -> Point:
        """A ship's leading cell."""
        return self.move.offset

    @property
    def step(self) -> Point:
        """How far a ship goes in one lap, which is one of its periods."""
        return self.move.orientation.apply(self.kind.orbit.displacement)

    @property
    def course(self) -> Course:
        return _course(self.kind, self.move.orientation).translated(*self.point).delayed(self.time)

    def at(self, time: int) -> Points:
        return in_reading_order(self.move.points(self.kind.orbit.at(time - self.time)))

    def placed(self, move: RigidMove, delay: int = 0) -> "Signal":
        return Signal(self.kind, self.move.then(move), self.time + delay)

    def onward(self, laps: int) -> "Signal":
        """The same flight, further down the lane."""
        dx, dy = self.step
        return self.placed(RigidMove(offset=(laps * dx, laps * dy)), laps * self.kind.orbit.period)

    def laps_to(self, point: Point) -> int:
        """How far on a ship is level with a cell."""
        (dx, dy), (x, y) = self.step, self.point
        return ((point[0] - x) * dx + (point[1] - y) * dy) // (dx * dx + dy * dy or 1)

    def nearest_to(self, point: Point, ahead: bool) -> Point:
        """The place on its lane that is level with a cell, from here on or up to here."""
        return self.onward((max if ahead else min)(self.laps_to(point), 0)).point

    def may_meet(self, cells: Points, reach: int = 6) -> bool:
        """Whether any is that close to the lane ahead of a ship, or anywhere near a restless signal."""
        offsets, (dx, dy) = cells - self.point, self.step
        if not self.kind.motion:
            return bool((np.abs(offsets).max(axis=1) < _RESTLESS_REACH).any())
        return bool(((offsets @ (dx, dy) > 0) & (np.abs(offsets @ (dy, -dx)) < reach * np.hypot(dx, dy))).any())

    def alike(self) -> list["Signal"]:
        """Itself, and the other ways to say the same: a glider is its own mirror image two generations later."""
        return [Signal(self.kind, move.then(self.move), self.time + age) for move, age in _symmetries(self.kind)]

    def flight_to(self, other: "Signal") -> int | None:
        """How long it takes to be where the other is, whenever that is. Negative if it is past, and None if never."""
        for one in self.alike() if self.kind == other.kind else ():
            if (there := one.onward(one.laps_to(other.point))).move == other.move:
                return there.time - self.time
        return None


class Port(NamedTuple):
    """Where a signal comes out or goes in, at its time and every `interval` generations from it. None: just once."""

    signal: Signal
    interval: int | None = None

    def placed(self, move: RigidMove, delay: int = 0) -> "Port":
        return Port(self.signal.placed(move, delay), self.interval)


@dataclass(frozen=True, eq=False)
class Part:
    """`cells` are its catalysts at rest, or a running gun, at generation `epoch` and every `period` from it.

    A ship is an input in its last free lap, and an output in its first. A gun has only outputs, which recur. A part
    that needs several signals to recover has them all as inputs, the earliest first. Restless outputs come before
    ships, and the first glider of a Herschel belongs to the part that takes it.
    `envelope` is every cell that is alive on the way from the inputs to the outputs.
    """

    name: Message
    cells: Points
    epoch: int
    period: int
    inputs: tuple[Signal, ...]
    outputs: tuple[Signal, ...]
    envelope: Points
    space: "Space"

    def at(self, generation: int) -> Points:
        """Its catalysts, at rest."""
        cells = self.cells
        for _ in range((generation - self.epoch) % self.period):
            cells = self.space.step(cells)
        return cells

    def placed(self, move: RigidMove, delay: int = 0) -> "Part":
        return replace(
            self,
            cells=in_reading_order(move.points(self.cells)),
            epoch=self.epoch + delay,
            inputs=tuple(one.placed(move, delay) for one in self.inputs),
            outputs=tuple(one.placed(move, delay) for one in self.outputs),
            envelope=in_reading_order(move.points(self.envelope)),
        )

    def at_home(self) -> "Part":
        """The same wherever it was: with its first input unmoved, at time 0."""
        return self.placed(self.inputs[0].move.inverse, -self.inputs[0].time)


class Connection(NamedTuple):
    """A signal that goes to a part: the output of another, or with no `source` a free one or a gun's."""

    source: Part | None
    signal: Signal
    target: Part


class Loop(NamedTuple):
    """One signal is round it in so many `generations`."""

    parts: tuple[Part, ...]
    generations: int


@dataclass(frozen=True)
class Wiring:
    """Time 0 is the design's generation.

    `parts` are in the order in which signals reach them, each with its cells. `signals` are the free ones.
    The rest is found by running it, with the restless signals that reach `outputs` led away: the parts that are
    `reached`, the cells that are `lost`, and whether it `is_tidy`, leaving nothing else behind.
    `guns` are the cells of those that are not seen as parts.
    """

    parts: dict[Part, Cells] = field(default_factory=dict)
    links: tuple[Connection, ...] = ()
    signals: tuple[Signal, ...] = ()
    loop: Loop | None = None
    outputs: tuple[Port, ...] = ()
    reached: frozenset[Part] = frozenset()
    lost: Cells = field(default_factory=Cells)
    is_tidy: bool = True
    guns: Cells = field(default_factory=Cells)

    @property
    def made(self) -> list[Port]:
        """The outputs, but for the free signals that just fly on."""
        return [port for port in self.outputs if port.interval or port.signal not in self.signals]

    @property
    def inputs(self) -> list[Port]:
        """Those that nothing goes to. A signal may come at any multiple of the interval."""
        fed = {link.target for link in self.links}
        return [Port(part.inputs[0], part.period) for part in self.parts if part not in fed and part.outputs]


def laying(ours: Signal, theirs: Signal) -> tuple[RigidMove, int]:
    """The move and the delay that lay one signal on another."""
    return ours.move.inverse.then(theirs.move), theirs.time - ours.time


def drawn(picture: str) -> Points:
    rows = picture.split(" / ")
    return np.array([(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "*"])


def _restless(name: Message, picture: str) -> SignalKind:
    return SignalKind(name, as_shape(drawn(picture)), None, Orbit([drawn(picture)]))


@cache
def _course(kind: SignalKind, orientation: Orientation) -> Course:
    return Course.of(kind.orbit.oriented(orientation), 0)


@cache
def _symmetries(kind: SignalKind) -> list[tuple[RigidMove, int]]:
    orbit = kind.orbit
    found = ((move, age) for age, phase in enumerate(orbit.phases) for move in moves_onto(orbit.at(0), phase))
    return [(move, age) for move, age in found if move.orientation.apply(orbit.displacement) == orbit.displacement]


_GLIDER = ".* / ..* / ***", ". / *.* / .** / .*", ". / ..* / *.* / .**", ". / .* / ..** / .**"
GLIDER_PHASES = [drawn(phase) for phase in _GLIDER]
GLIDER = Signal.of(Course.of(Orbit(GLIDER_PHASES, (1, 1)), 0)).kind
HERSCHEL = _restless(Message("Herschel"), "* / *.* / *** / ..*")
B = _restless(Message("B-heptomino"), "*.** / *** / .*")
R = _restless(Message("R-pentomino"), ".** / ** / .*")
PI = _restless(Message("Pi-heptomino"), "*** / *.* / *.*")
