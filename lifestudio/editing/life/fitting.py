"""Fitting a piece to the nearest port of a design. A part is offered a place only once the whole has been run."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, filterfalse, islice
from typing import NamedTuple

from lifestudio.analysis.circuit.parts import Part, Port, Signal, Wiring, laying
from lifestudio.editing.life.piece import Piece
from lifestudio.editing.life.sheet import Sheet
from lifestudio.editing.life.workbench import Held, Workbench
from lifestudio.model import Cells, Message, Pattern, Point, Progress, Universe
from lifestudio.model.contents import Contents
from lifestudio.model.geometry import IDENTITY, RigidMove
from lifestudio.model.points import bounds_of, joined

# Where a part is in the way of another, it is tried so many laps further off.
_PUSHES, _MOST_TRIALS = (0, 2, 4, 7, 10, 14, 20, 28, 40), 3
_LEAST_LAPS, _LAPS_TO_CLOSE, _SURE_TO_HIT = 2, 8, 3
_FITS = Message("It fits, and the circuit works.")
_TWO_WAYS = Message("It fits, and the circuit works. X gives the other fit.")


class Fit(NamedTuple):
    """`sheet` has the piece in its place, and is None if it has none. `wiring` is of that sheet.

    A part that clashes has a place too, and `clash` then has its cells and those of the signal that it must take.
    """

    remark: Message
    sheet: Sheet | None = None
    wiring: Wiring | None = None
    clash: tuple[Cells, Cells] | None = None


class _Place(NamedTuple):
    """For the held piece: so that `ours`, which is its input or an output, goes with the port's signal."""

    move: RigidMove
    delay: int
    ours: Signal
    port: Port
    is_input: bool

    def slid(self, laps: int) -> "_Place":
        there = self.ours.placed(self.move, self.delay).onward(laps)
        return _Place(*laying(self.ours, there), self.ours, self.port, self.is_input)

    @property
    def signal(self) -> Signal:
        return self.ours.placed(self.move, self.delay)

    @property
    def laps(self) -> int:
        """From the port, away from what it belongs to."""
        return self.port.signal.laps_to(self.signal.point) * (1 if self.is_input else -1)

    @property
    def is_mirrored(self) -> bool:
        return bool(sum(self.move.orientation) % 2)


def fit_for(bench: Workbench, sheet: Sheet, kept: Sequence[Port], reach: int, progress: Progress) -> Fit | None:
    """For the sheet's piece, if it is within about `reach` cells of a port. The `kept` lanes count as ports."""
    from lifestudio.analysis.circuit.ports import repeat_time_of

    assert sheet.piece
    ground = replace(sheet, piece=None)
    design = bench.wiring(ground, progress)
    if not (design.outputs or design.inputs or design.signals or kept):
        return None
    held, pointer = bench.held(sheet.piece, sheet.ground, progress), sheet.piece.bounds.middle
    if held.signal:
        return _signal_fit(held.piece, held.signal, ground, [*design.inputs, *design.outputs, *kept], pointer, reach)
    if not (part := held.part):
        return None
    reach += max(bounds_of(part.cells)[2:]) // 3
    middle = held.piece.bounds.middle
    near = [(_distance(middle, place, pointer), place) for place in _places(part, middle, design, kept, pointer)]
    # Some lane passes by every Herschel, which can be pointed at nowhere else.
    ranks = {place: (bool(place.ours.kind.motion), distance) for distance, place in near if distance <= reach}
    if not (nearest := min(ranks, key=ranks.__getitem__, default=None)):
        return None
    ways = sorted((place for _, place in near if place[2:] == nearest[2:]), key=lambda place: place.is_mirrored)
    trials = _Trials(bench, held, part, ground, design, progress)
    tried = [list(islice(filter(trials.has_room, _tried(way, part, design)), _MOST_TRIALS)) for way in ways]
    likely = [some for places in tried if (some := list(filterfalse(trials.shoots_at_a_part, places)))]
    for place in dict.fromkeys(chain(*likely, *(places[:1] for places in tried))):
        if fit := trials.fit(place, _TWO_WAYS if len(likely) > 1 else _FITS):
            return fit
        interval = place.port.interval
        if interval and place.is_input and interval < (time := repeat_time_of(part) or 0):
            text = Message(
                "It does not fit: it needs {time} generations between signals, and they come every {interval}.",
                time=time,
                interval=interval,
            )
            return Fit(text)
    return trials.refusal(ways[0])


def works(before: Wiring, after: Wiring, spared: Cells | None = None) -> bool:
    """Whether nothing is broken that was not already."""
    if spared:
        return not after.lost - before.lost - spared
    return not after.lost - before.lost and (after.is_tidy or not before.is_tidy)


def _places(part: Part, middle: Point, design: Wiring, kept: Sequence[Port], pointer: Point) -> Iterator[_Place]:
    """Each way onto each port, with the `middle` of its piece as near to the pointer as the lane allows."""
    free = [Port(signal) for signal in design.signals if signal.kind.motion and not part.inputs]
    pairs = [(ours, port, True) for ours in part.inputs[:1] for port in (*design.outputs, *kept)]
    pairs += [(ours, port, False) for ours in part.outputs[:1] for port in (*design.inputs, *_rearmost(free))]
    pairs += [(ours, port, False) for ours in part.outputs[:1] if not part.inputs for port in kept]
    for ours, port, is_input in pairs:
        for way in port.signal.alike() if ours.kind == port.signal.kind else ():
            place = _Place(*laying(ours, way), ours, port, is_input)
            if ours.kind.motion:
                laps = way.laps_to(pointer) - way.laps_to(place.move.point(middle))
                least = -math.inf if port in kept else _LEAST_LAPS
                place = place.slid(int(max(laps, least) if is_input else min(laps, -least)))
            yield place


def _rearmost(ships: list[Port]) -> list[Port]:
    return [one for one in ships if not any((other.signal.flight_to(one.signal) or 0) > 0 for other in ships)]


def _distance(middle: Point, place: _Place, pointer: Point) -> float:
    """One may point at where the part would be, or at the port or its lane."""
    on_lane = place.port.signal.nearest_to(pointer, ahead=place.is_input)
    return min(math.dist(pointer, place.move.point(middle)), math.dist(pointer, on_lane))


def _tried(place: _Place, part: Part, design: Wiring) -> Iterator[_Place]:
    """First any place nearby at which it closes a loop."""
    if not place.ours.kind.motion:
        yield place
        return
    fed = {link.target for link in design.links if link.source}
    heads = [other.inputs[0] for other in design.parts if other not in fed] if place.is_input else []
    for laps in sorted(range(-_LAPS_TO_CLOSE, _LAPS_TO_CLOSE + 1), key=abs) if heads else ():
        there = place.slid(laps)
        outputs = [one.placed(there.move) for one in part.outputs]
        if there.laps >= 0 and any((one.flight_to(head) or 0) > 0 for one in outputs for head in heads):
            yield there
    yield from (place.slid(laps if place.is_input else -laps) for laps in _PUSHES)


class _Trials(NamedTuple):
    bench: Workbench
    held: Held
    part: Part
    ground: Sheet
    design: Wiring
    progress: Progress

    def has_room(self, place: _Place) -> bool:
        """On a lane there are other places, so none is run where the part and the design are in each other's way."""
        part, design = self.part.placed(place.move), self.design
        ships = Cells.from_points(joined(*(one.at(0) for one in design.signals)))
        busy = Cells.from_points(joined(*(other.envelope for other in design.parts)))
        is_over = Cells.from_points(part.envelope) & self.ground.universe.live - ships
        return not (place.ours.kind.motion and (is_over or Cells.from_points(part.cells) & busy))

    def shoots_at_a_part(self, place: _Place) -> bool:
        """And not at an input. Such a place is a last resort, since a wreck takes long to run."""
        parts, ships = self.design.parts, [one.placed(place.move) for one in self.part.outputs if one.kind.motion]
        astray = [one for one in ships if all(one.flight_to(part.inputs[0]) is None for part in parts)]
        cells = joined(self.design.guns.points(), *(part.cells for part in parts))
        return any(one.may_meet(cells, _SURE_TO_HIT) for one in astray)

    def fit(self, place: _Place, remark: Message) -> Fit | None:
        part, sheet = self._put(place)
        cells = sheet.selected_piece().cells
        if cells & self.ground.universe.live:
            return None
        after = self.bench.wiring(sheet, self.progress, [part] if part.inputs and not self.held.wiring.parts else [])
        if place.port.signal in self.design.signals and not (place.is_input or self._is_taken(place.port.signal)):
            # The ship may be one of a synthesis, which is a wreck until its last gun is there.
            remark = Message("Its stream is in step with that spaceship.")
            return Fit(remark, sheet, after) if self._is_clear(sheet, part) else None
        # A part that counts signals is not whole again after just one.
        spared = cells if len(part.inputs) > 1 and not place.port.interval else None
        is_missed = place.is_input and any(place.port.signal.flight_to(one) is not None for one, _ in after.outputs)
        if is_missed or not works(self.design, after, spared):
            return None
        if after.loop and any(after.parts[one] & cells for one in after.loop.parts):
            remark = Message("It closes a loop of {count} generations.", count=after.loop.generations)
        return Fit(remark, sheet, after)

    def refusal(self, place: _Place) -> Fit:
        part, sheet = self._put(place)
        piece, world = sheet.selected_piece(), self.ground.ground
        if place.is_input and not place.ours.kind.motion and part.period == 1:
            still = [cells for other, cells in self.design.parts.items() if other.period == 1]
            pairs = (Piece.of(replace(world, pattern=Pattern.of(cells | piece.cells))) for cells in still)
            if any(pair.later(world).cells != pair.cells for pair in pairs):
                remark = Message("Its still lifes clash with another part’s. Click to look for a weld.")
                return Fit(remark, sheet, clash=(piece.cells, Cells.from_points(part.inputs[0].cells)))
        return Fit(Message("It does not fit here: the circuit would break when run."))

    def _is_taken(self, signal: Signal) -> bool:
        return any(link.signal == signal for link in self.design.links)

    def _is_clear(self, sheet: Sheet, gun: Part) -> bool:
        """Whether, for a whole period, a gun and the design each do just what they would alone."""
        world, piece = self.ground.ground, sheet.selected_piece()
        ours, theirs, both = (
            one.later(world, self.progress, generations=gun.period).cells
            for one in (piece, Piece.of(world), Piece.of(sheet.universe))
        )
        box = bounds_of(gun.cells).grown(2)
        return both.cropped(box) == ours.cropped(box) and not theirs.cropped(box)

    def _put(self, place: _Place) -> tuple[Part, Sheet]:
        part, world = self.part.placed(place.move, place.delay), self.ground.ground
        if not part.inputs and place.port.signal in self.design.signals:
            cells = _with_stream(Cells.from_points(part.at(0)), place.signal, part.period, world, self.progress)
        elif not part.inputs or place.is_input or not self.held.wiring.signals:
            cells = Cells.from_points(part.at(0))
        else:
            # It starts the circuit, so it keeps its input. The port takes that a whole number of periods later.
            ready = self.held.piece.later(world, generations=-place.delay % (place.port.interval or 1))
            cells = place.move.cells(ready.cells)
        return part, self.ground.holding(_moved(self.held.piece, place.move, cells))


def _with_stream(gun: Cells, first: Signal, period: int, world: Universe, progress: Progress) -> Cells:
    """With every ship that it has fired since one that is in the design, and none before. That came out at its time.

    The gun may hold none yet, and they may be made at its far side, so it is run for long enough to fill their lane.
    """
    flight = 2 * max(bounds_of(gun.points())[2:]) * first.kind.orbit.period - first.time
    piece = Piece(Contents(Pattern.of(gun))).later(world, progress, generations=(flight // period + 2) * period)
    laps = range(piece.cells.population // len(first.cells))
    return piece.cells - Cells.from_points(joined(*(first.at(lap * period) for lap in laps)))


def _signal_fit(piece: Piece, ours: Signal, ground: Sheet, ports: list[Port], pointer: Point, reach: int) -> Fit | None:
    """A ship keeps its heading, since it may only be passing. In a stream it takes one of the stream's places."""
    here, found = ours.placed(RigidMove.taking(piece.bounds.middle, pointer, IDENTITY)), []
    for theirs, interval in (port for port in ports if port.signal.kind == ours.kind):
        if not ours.kind.motion:
            move = laying(ours, theirs)[0]
            found.append((math.dist(pointer, theirs.point) / 2, move, move.cells(piece.cells)))
            continue
        for way in (way for way in theirs.alike() if way.move.orientation == ours.move.orientation):
            there, beat = way.onward(way.laps_to(here.point)), interval or 1
            now = there._replace(time=ours.time + (there.time - ours.time + beat // 2) % beat - beat // 2)
            found.append((math.dist(here.point, there.point), laying(ours, there)[0], Cells.from_points(now.at(0))))
    distance, move, cells = min(found, key=lambda one: one[0], default=(math.inf, RigidMove(), Cells()))
    remark = Message("In lane and in step. Shift+S turns fitting off.")
    return Fit(remark, ground.holding(_moved(piece, move, cells))) if distance <= reach else None


def _moved(piece: Piece, move: RigidMove, cells: Cells) -> Piece:
    return Piece(move.cells(piece.contents).evolved(Pattern.of(cells)), mode=piece.mode)
