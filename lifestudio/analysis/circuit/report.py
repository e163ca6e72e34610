"""The report on a circuit. This module does not import numba. Generations are absolute."""

from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

from lifestudio.analysis.circuit.parts import Signal
from lifestudio.analysis.outcome import CensusRow
from lifestudio.model import Cells, Message, Point, Rect
from lifestudio.model.course import Course
from lifestudio.model.geometry import enclosing


class Loss(NamedTuple):
    """An object that is never as it should be from `generation` on. That is None if it was too far off to step to."""

    kind: CensusRow
    generation: int | None
    is_only_out_of_phase: bool = False


class Ship(NamedTuple):
    """`point` is where it starts from, or where it leaves the design."""

    kind: CensusRow
    course: Course
    point: Point


class Passage(NamedTuple):
    """A ship that enters, and one that it alone gives rise to."""

    before: Ship
    after: Ship

    @property
    def turn(self) -> int:
        """Positive to the right, negative to the left, and 0 for straight on or back."""
        (x, y), (new_x, new_y) = self.before.course.direction, self.after.course.direction
        return x * new_y - y * new_x

    @property
    def turns_back(self) -> bool:
        return not self.turn and self.before.course.direction != self.after.course.direction

    @property
    def lanes_to_the_left(self) -> Fraction:
        """As the entering ship sees it. For one that goes straight on or turns back."""
        return self.after.course.middle_lane * (-1 if self.turns_back else 1) - self.before.course.middle_lane

    @property
    def delay(self) -> Fraction | None:
        """Against a ship that turns at once where the middles of the lanes cross. Turning back has no such place."""
        before, after = self.before.course, self.after.course
        if self.turns_back or self.before.kind.apgcode != self.after.kind.apgcode:
            return None
        corner = before.origin
        if self.turn:
            (x, y), (new_x, new_y) = before.direction, after.direction
            old, new = before.middle_lane, after.middle_lane
            corner = (x * new - new_x * old) / self.turn, (y * new - new_y * old) / self.turn
        return after.time_abreast_of(corner) - before.time_abreast_of(corner)


class ChainPart(NamedTuple):
    """It `follows` another, or starts a chain. Its repeat times are as in a `CircuitReport` on it alone."""

    follows: bool
    name: Message
    cells: Cells
    repeat_times: tuple[int | None, int | None]


@dataclass(frozen=True)
class CircuitReport:
    """docs/circuits.md defines the terms.

    With `watched_until`, the end is not known: the losses had not recovered by then, and what leaves is not told.
    With `led_away`, all the rest is what happens if those signals are taken out as they come, and again
    in every `period`. `chain` has the parts that signals reach, in order.
    `unjudged` are cells in mid-reaction that never come back, and may be a part that is being destroyed.
    `debris` is as it is at `debris_at`. `period` is that of a circuit which keeps itself busy.
    """

    losses: tuple[Loss, ...] = ()
    has_parts: bool = True
    watched_until: int | None = None
    debris: tuple[CensusRow, ...] = ()
    debris_at: int | None = None
    entering: tuple[Ship, ...] = ()
    leaving: tuple[Ship, ...] = ()
    passages: tuple[Passage, ...] = ()
    led_away: tuple[Signal, ...] = ()
    chain: tuple[ChainPart, ...] = ()
    unjudged: Cells = field(default_factory=Cells)
    period: int | None = None
    repeat_time: int | None = None
    repeat_time_without_glider: int | None = None


class Finding(NamedTuple):
    """One line of a report, and its place: some cells, and the ships whose lanes are to be shown.

    With a `generation`, the cells are alive then, rather than in the design.
    """

    text: Message
    cells: Cells = Cells()
    entering: tuple[Ship, ...] = ()
    leaving: tuple[Ship, ...] = ()
    is_damage: bool = False
    generation: int | None = None
    is_verdict: bool = False
    row: CensusRow | None = None

    @property
    def bounds(self) -> Rect | None:
        return enclosing([self.cells.bounds, *(Rect(*ship.point, 1, 1) for ship in self.entering + self.leaving)])
