"""The spaceship that is wanted, and what it comes to as strips for the rows and boxes for the SAT solver."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import product

import numpy as np

from lifestudio.model import Cells, LifeError, Message, Point, Rect, Universe
from lifestudio.model.geometry import IDENTITY, ORIENTATIONS, Orientation, RigidMove
from lifestudio.model.orbit import Motion
from lifestudio.model.rules import TwoStateRule
from lifestudio.model.rules.neighbourhood import NE, NW, SE, STATES, SW, oriented
from lifestudio.search.ships.strips import ShipStrip
from lifestudio.search.solver.checking import cells_after, has_motion
from lifestudio.search.solver.problems import MAX_CELLS, Periodic, Pins, check_motion, too_large

MAX_PERIOD = 100


@dataclass(frozen=True)
class ShipProblem:
    """On the plane. A mirror stands in the middle of its `width`. Generation 0 begins with the rows of `front`."""

    rule: TwoStateRule
    motion: Motion
    width: int | None = None
    is_mirrored: bool = False
    front: Cells = Cells()  # noqa: RUF009

    def __post_init__(self) -> None:
        Universe(rule=self.rule)  # refuses B0
        check_motion(*self.motion)
        if not self.motion.moves:
            raise LifeError(Message("A spaceship must move."))
        if self.motion.period > MAX_PERIOD:
            raise LifeError(Message("A spaceship is sought up to period {limit}.", limit=MAX_PERIOD))
        if self.front.bounds and self.front.bounds.area * self.motion.period > MAX_CELLS:
            raise too_large()
        if self.is_mirrored and not self.mirror:
            raise LifeError(Message("The course, the rule or the front end is not the same in a mirror."))
        if self.upward and self.width and not self.fits(self.width, self.is_mirrored):
            raise LifeError(Message("The front end does not fit the middle of {width} columns.", width=self.width))

    @cached_property
    def upward(self) -> Orientation | None:
        """The turn after which it flies up, if there is one."""
        shift = self.motion.displacement
        return next((turn for turn in ORIENTATIONS if turn.apply(shift) == (0, -sum(map(abs, shift)))), None)

    @cached_property
    def mirror(self) -> Orientation | None:
        """The one that leaves the course, the rule and the front as they are, if any."""
        shift, front = self.motion.displacement, _at_origin(self.front)
        mirrors = (turn for turn in self.rule.symmetries if turn != IDENTITY and turn.apply(shift) == shift)
        return next((turn for turn in mirrors if _at_origin(front.oriented(turn)) == front), None)

    @cached_property
    def obstacle(self) -> Message | None:
        """Why there can be no such ship of any size, where that is plain from the rule."""
        rule, (period, (dx, dy)), (x, y) = self.rule, self.motion, self.motion.direction
        if all(rule.table[corner] for corner in (NW, NE, SW, SE)):
            return Message("Under {rule} every pattern grows, so there are no spaceships.", rule=str(rule))
        edges = [(a, b) for a, b in product((-1, 0, 1), repeat=2) if a * x + b * y > 0]
        fastest = min(Fraction(_reach(rule, (a, b)), 2 * (a * x + b * y)) for a, b in edges)
        if not fastest:
            return Message("Under {rule} nothing can move that way.", rule=str(rule))
        if Fraction(abs(dx) + abs(dy), period) > fastest * (abs(x) + abs(y)):
            limit = Motion(fastest.denominator, (x * fastest.numerator, y * fastest.numerator))
            return Message("Under {rule} no spaceship is faster than {speed}.", rule=str(rule), speed=limit.speed)
        return None

    def fits(self, width: int, is_mirrored: bool) -> bool:
        """Whether the front does."""
        spare = width - self._front_box.width
        return spare >= 0 and not (is_mirrored and self.front and spare % 2)

    def strip(self, width: int, is_mirrored: bool) -> ShipStrip:
        """With the front in its middle."""
        assert self.upward
        front = self.front.oriented(self.upward).to_array(self._room(width)) @ (1 << np.arange(width))
        period, shift = self.motion
        return ShipStrip(self._table, period, sum(map(abs, shift)), width, is_mirrored, tuple(front.tolist()))

    def cells(self, strip: ShipStrip, path: bytes) -> Cells:
        """Where the front was drawn, or else from (0, 0)."""
        cells = strip.cells(path).translated(*self._room(strip.width)[:2]).oriented(self._back)
        return cells if self.front else _at_origin(cells)

    def in_box(self, room: int) -> Periodic:
        """That much larger than the front, less what lies outside the course of a square of the given width."""
        (left, top, width, height), (x, y) = (given := self.front.bounds or Rect(0, 0, 0, 0)), self.motion.direction
        if (box := Rect(left - room // 2, top - room // 2, width + room, height + room)).area > MAX_CELLS:
            raise too_large()
        points = Cells.filled(box).points()
        if self.width:
            lanes, span = points @ (y, -x), (self.width - 1) * (abs(x) + abs(y))
            first = (lanes.min() + lanes.max() - span) // 2
            points = points[(first <= lanes) & (lanes <= first + span)]
        return Periodic(
            area=Cells.from_points(points),
            pins=(Pins(self.front, Cells.filled(given)),),
            rule=self.rule,
            symmetry=(IDENTITY, self.mirror) if self.is_mirrored and self.mirror else (IDENTITY,),
            period=self.motion.period,
            shift=self.motion.displacement,
        )

    def checked(self, ship: Cells) -> Cells:
        run = list(cells_after(Universe(ship, self.rule), range(self.motion.period + 1)))
        if not has_motion(run, self.motion.displacement):
            raise LifeError(Message("The solver gave an answer that the engines reject, so the search is stopped."))
        return ship

    @property
    def _back(self) -> Orientation:
        return RigidMove(self.upward or IDENTITY).inverse.orientation

    @cached_property
    def _table(self) -> bytes:
        return bytes(self.rule.table[oriented(square, self._back)] for square in range(STATES))

    @cached_property
    def _front_box(self) -> Rect:
        return self.front.oriented(self.upward or IDENTITY).bounds or Rect(0, 0, 0, 0)

    def _room(self, width: int) -> Rect:
        box = self._front_box
        return box._replace(left=box.left - (width - box.width) // 2, width=width)


def _at_origin(cells: Cells) -> Cells:
    return cells.translated(-cells.bounds.left, -cells.bounds.top) if cells.bounds else cells


def _reach(rule: TwoStateRule, outward: Point) -> int:
    """How far a straight edge can advance in two generations, by trying all that can lie behind it."""
    heights = np.add.outer(np.arange(-2, 3) * outward[1], np.arange(-2, 3) * outward[0])
    for reach in range(-heights.min(), 0, -1):
        y, x = np.nonzero(heights <= -reach)
        patches = np.zeros((5, 1 << len(x), 5), np.uint8)
        patches[y, :, x] = np.arange(1 << len(x)) >> np.arange(len(x))[:, None] & 1
        if rule.next_states(rule.next_states(patches.reshape(5, -1)))[0, ::5].any():
            return reach
    return 0
