"""What chains are made of: parts that are fixed together, as `scripts/tabulate_links.py` found and measured them.

Here a cell is the complex number x + yj. Dividing one by a glider's step gives how far along and across its lane it is.
"""

import base64
import json
import math
import zlib
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.resources import files
from typing import Any, NamedTuple

import numpy as np

from lifestudio.analysis.circuit.parts import GLIDER, HERSCHEL, Signal
from lifestudio.model import Point
from lifestudio.model.geometry import IDENTITY, ORIENTATIONS, Orientation, RigidMove
from lifestudio.model.points import NO_CELLS, Points

LAP = 4
KINDS = GLIDER, HERSCHEL
_TURNS = {complex(*turn.apply((1, 1))): turn for turn in ORIENTATIONS[:4]}
_ACROSS_A_GLIDER = (np.concatenate(GLIDER.orbit.phases) @ (1, 1j) / (1 + 1j)).imag
_LEFT, _RIGHT, _LAPS_OF_ROOM = _ACROSS_A_GLIDER.min(), _ACROSS_A_GLIDER.max(), 3


class Flight(NamedTuple):
    """A glider, in numbers that add up quickly."""

    point: complex
    step: complex
    time: int

    @classmethod
    def of(cls, signal: Signal) -> "Flight":
        way = next(one for one in signal.alike() if one.move.orientation in _TURNS.values())
        return cls(complex(*way.point), complex(*way.step), way.time)

    @property
    def signal(self) -> Signal:
        return Signal(GLIDER, RigidMove(_TURNS[self.step], point_of(self.point)), self.time)

    def onward(self, laps: int) -> "Flight":
        return Flight(self.point + laps * self.step, self.step, self.time + LAP * laps)


class Footprint:
    """Where something stands at rest, and every cell that it uses. Cells within its `reach` are near to those."""

    def __init__(self, still: Points, busy: Points | None = None, reach: int = 2) -> None:
        self._reach, busy = reach, still if busy is None else busy
        self._cells, self._still, self._busy = busy, still @ (1, 1j), busy @ (1, 1j)
        self.still: list[complex] = self._still.tolist()
        self.box: list[int] = [*busy.min(axis=0).tolist(), *busy.max(axis=0).tolist()] if len(busy) else [0, 0, 0, 0]
        self._lanes: dict[tuple[complex, float], list[float]] = {}

    @cached_property
    def whole(self) -> "Footprint":
        """As if it stood on every cell that it uses."""
        return Footprint(self._cells)

    @cached_property
    def _near(self) -> set[complex]:
        around, cells = np.arange(-self._reach, self._reach + 1), np.sort(self._busy)
        for way in (1, 1j):
            # A stable sort merges the moved copies, each in order already, far sooner than `np.unique` sorts them.
            cells = np.sort(np.add.outer(way * around, cells), axis=None, kind="stable")
            cells = cells[np.diff(cells, prepend=np.nan) != 0]
        return set(cells.tolist())

    def touches(self, cells: Sequence[complex], at: complex) -> bool:
        return not self._near.isdisjoint(map(at.__add__, cells))

    def clashes(self, other: "Footprint", at: complex) -> bool:
        """Whether either stands where the other is busy. Sparks that meet are left for the engines to find."""
        ours, theirs, x, y = self.box, other.box, at.real, at.imag
        if max(ours[0] - x - theirs[2], theirs[0] + x - ours[2], ours[1] - y - theirs[3], theirs[1] + y - ours[3]) > 2:
            return False
        return self.touches(other.still, at) or other.touches(self.still, -at)

    def free_laps(self, point: complex, step: complex) -> float:
        """How far a glider gets before it comes near to what stands here. Negative if it starts there."""
        place = point / step
        if (beside := self._lanes.get((step, place.imag))) is None:
            cells = self._still / step - 1j * place.imag
            is_near = (cells.imag >= _LEFT - self._reach) & (cells.imag <= _RIGHT + self._reach)
            beside = self._lanes[step, place.imag] = sorted(cells.real[is_near].tolist())
        first = bisect_left(beside, place.real - _LAPS_OF_ROOM)
        return beside[first] - place.real - _LAPS_OF_ROOM if first < len(beside) else math.inf


class PlacedPart(NamedTuple):
    """One of the library's parts, in its place."""

    name: str
    cells: Points


@dataclass(frozen=True, eq=False)
class Link:
    """A row of the table, turned. Its first output goes on, and any other is spare.

    A gun has no input, and its `repeat_time` is its period. Of every `divisor` signals, one comes out.
    For `settling` generations after its first output, more than its outputs is still astir.
    """

    input: Signal | None
    outputs: tuple[Signal, ...]
    repeat_time: int = 1
    settling: int = 0
    divisor: int = 1
    _parts: tuple[tuple[str, Points, RigidMove], ...] = ()
    _envelope: tuple[int, int, int, str] | None = None
    _turn: Orientation = IDENTITY

    @cache  # noqa: B019 (the table lasts as long as the program)
    def turned(self, orientation: Orientation) -> "Link":
        move = RigidMove(orientation)
        signals = self.input and self.input.placed(move), tuple(one.placed(move) for one in self.outputs)
        turn = RigidMove(self._turn).then(move).orientation
        return Link(*signals, self.repeat_time, self.settling, self.divisor, self._parts, self._envelope, turn)

    @cached_property
    def entry(self) -> Flight:
        assert self.input
        return Flight.of(self.input)

    @cached_property
    def exit(self) -> Flight:
        return Flight.of(self.outputs[0])

    @cached_property
    def spares(self) -> list[Flight]:
        return list(map(Flight.of, self.outputs[1:]))

    @cached_property
    def population(self) -> int:
        return sum(len(cells) for _, cells, _ in self._parts)

    @cached_property
    def pieces(self) -> list[PlacedPart]:
        return [PlacedPart(name, move.then(RigidMove(self._turn)).points(cells)) for name, cells, move in self._parts]

    @cached_property
    def footprint(self) -> Footprint:
        envelope = RigidMove(self._turn).points(_unpacked(*self._envelope)) if self._envelope else NO_CELLS
        still = np.concatenate([NO_CELLS, *(piece.cells for piece in self.pieces)])
        return Footprint(still if self.input else envelope, envelope)


def point_of(place: complex) -> Point:
    return int(place.real), int(place.imag)


@cache
def links(role: str) -> list[Link]:
    """The smallest first. The script that makes the table says what the roles are."""
    return sorted(map(_link, _table()[role]), key=lambda link: link.population)


def quickest(role: str) -> int:
    return min(link.repeat_time for link in links(role))


@cache
def facing(role: str, step: complex) -> list[Link]:
    """Those that take a glider going that way, each with its mirror image."""
    turns = ((link, turn) for link in links(role) for turn in ORIENTATIONS)
    return [link.turned(turn) for link, turn in turns if complex(*turn.apply(point_of(link.entry.step))) == step]


@cache
def _table() -> dict[str, Any]:
    return json.loads((files("lifestudio_resources") / "links.json").read_bytes())


def _link(row: dict[str, Any]) -> Link:
    def move(turn: int, x: int, y: int) -> RigidMove:
        return RigidMove(ORIENTATIONS[turn], (x, y))

    signals = [one and Signal(KINDS[one[0]], move(*one[1:4]), one[4]) for one in (row["input"], *row["outputs"])]
    parts = tuple((name, _unpacked(*_table()["parts"][name]), move(*place)) for name, *place in row["parts"])
    repeat_time, settling = row["times"]
    return Link(signals[0], tuple(signals[1:]), repeat_time, settling, row["divisor"], parts, tuple(row["envelope"]))


@cache
def _unpacked(left: int, top: int, width: int, bits: str) -> Points:
    alive = np.unpackbits(np.frombuffer(zlib.decompress(base64.b64decode(bits)), np.uint8))
    rows, columns = np.divmod(np.flatnonzero(alive), width)
    return np.column_stack([columns + left, rows + top])
