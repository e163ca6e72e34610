"""The place where a route is wanted: its two ends, and what it must keep clear of."""

from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice

import numpy as np

from lifestudio.analysis.budget import SLICE, Budget
from lifestudio.analysis.circuit.parts import GLIDER, HERSCHEL, Port, Signal, Wiring
from lifestudio.analysis.circuit.running import history, is_whole
from lifestudio.analysis.circuit.signals import signal_of
from lifestudio.analysis.objects.periodic import without
from lifestudio.analysis.objects.space import Space
from lifestudio.model import Cells, LifeError, Message, Progress, Universe, unwatched
from lifestudio.model.geometry import RigidMove
from lifestudio.model.points import NO_CELLS, Points, clusters, joined
from lifestudio.model.rules import LIFE
from lifestudio.search.routes.layouts import CLEAR_OF_A_PORT, RouteLayout, later
from lifestudio.search.routes.links import KINDS, LAP, Flight, Footprint, Link, links

_MOST_CELLS, _LARGEST_SIGNAL, _LONGEST_CYCLE, _LONGEST_WATCH = 100_000, 40, 60, 1_200
_LANE_IN_SIGHT, _ROOM_TO_JOIN = 600, 150


@dataclass(frozen=True)
class Site:
    """Where a route is wanted.

    start    the design sends its signal, and if it has an interval then a whole stream
    goal     must arrive at its time, or give or take a multiple of its interval
    busy     every cell that the design uses without the signal
    period   a stream of it must pass
    due      by this generation all must be as it was, but for the glider
    replaced the gliders that were taken out of the design to make way
    lanes    where its other spaceships fly
    """

    design: Universe
    start: Port
    goal: Port
    busy: Cells
    period: int | None = None
    due: int | None = None
    replaced: Cells = field(default_factory=Cells)
    lanes: Footprint = field(default_factory=lambda: Footprint(NO_CELLS))

    def has_room_for(self, link: Link, at: complex) -> bool:
        """For one that is joined to a Herschel's port, and so must stand close to what the design uses."""
        return not (RouteLayout(((link, at),)).cells & self.busy or self.lanes.touches(link.footprint.still, at))

    @cached_property
    def obstacles(self) -> Footprint:
        return Footprint(self.busy.points())

    @cached_property
    def standing(self) -> Footprint:
        """What a glider is sure to hit. The first and last lanes are given, so only this can shorten them."""
        return Footprint((self.design.live & self.busy).points(), reach=1)


def site_in(
    universe: Universe, wiring: Wiring, start: Port, goal: Port, period: int | None, any_time: bool, progress: Progress
) -> Site:
    """Between two ports of a circuit. A goal with no interval is a glider of the design, which the signal replaces."""
    # Pointing at one glider of a stream means the stream.
    streams = (one for one in wiring.outputs if one.interval and one.signal.flight_to(start.signal) is not None)
    start = start if start.interval else next(streams, start)
    now, (signal, interval), period = universe.generation, start, start.interval or period
    gone = [goal.signal.at(now)] if goal.interval is None else []
    signal = _once_free(signal, interval, universe, progress) if signal.kind == GLIDER else signal
    if interval:
        flights = ((signal.flight_to(one), cells) for one, cells in signals_in(universe) if one.kind == GLIDER)
        gone += [cells for flight, cells in flights if flight is not None and flight >= 0]
        signal = signal._replace(time=now + (signal.time - now) % interval)
    replaced = Cells.from_points(joined(*gone))
    design = Universe(universe.live - replaced, generation=now)
    # What is running, or is made of unknown parts, is watched until the signal comes out, or for a period.
    watched = max(start.signal.time - now, (interval or _LONGEST_CYCLE) if signal.kind.motion else 0)
    busy, lanes = _in_use(design, wiring, signal, goal.signal, watched, progress)
    if goal.interval is None and not (any_time or period):
        # It is on time wherever it joins that glider's flight, so it has all the way to what the glider hits.
        laps = Footprint(busy).free_laps(*Flight.of(goal.signal)[:2]) - CLEAR_OF_A_PORT
        goal = Port(goal.signal.onward(int(min(laps, max(goal.signal.laps_to(signal.point), 0) + _ROOM_TO_JOIN))))
    elif goal.interval is None:
        goal = Port(goal.signal, 1 if any_time else period)
    return Site(design, Port(signal, interval), goal, Cells.from_points(busy), period, None, replaced, lanes)


def _in_use(
    design: Universe, wiring: Wiring, start: Signal, goal: Signal, watched: int, progress: Progress
) -> tuple[Points, Footprint]:
    """All the cells, and the lanes alone. The gliders of the route's own ends are left out."""
    own = [_glider_of(one) if one.kind == HERSCHEL else one for one in (start, goal) if one.kind in KINDS]
    lanes = [(link.signal, link.signal.laps_to(link.target.inputs[0].point)) for link in wiring.links]
    lanes += [(port.signal, _LANE_IN_SIGHT) for port in wiring.outputs]
    tracks, cells = {one.course.track for one in own}, design.live.points()
    flown = joined(*(_trail(one, laps) for one, laps in lanes if one.kind.motion and one.course.track not in tracks))
    used = joined(swept(cells, min(watched, _LONGEST_WATCH), progress), *(part.envelope for part in wiring.parts))
    free = joined(*(_trail(one.onward(-1), _LANE_IN_SIGHT) for one in own))
    standing = without(cells, start.at(design.generation) if start.kind.motion else start.cells)
    return joined(without(used, free), flown, standing), Footprint(flown)


def site_between(
    design: Universe, start: tuple[Signal, Points], goal: Port, period: int | None, due: int | None
) -> Site:
    """From a signal of the design, with its cells."""
    rest = design.live - Cells.from_points(start[1])
    return Site(design, Port(start[0]), goal, Cells.from_points(swept(rest.points(), _LONGEST_CYCLE)), period, due)


def check_world(universe: Universe) -> None:
    if universe.rule != LIFE or not universe.topology.is_plane or universe.walls:
        raise LifeError(Message("The built-in parts work only under the rule of Life, on the plane and without walls."))
    if universe.population > _MOST_CELLS:
        raise LifeError(Message("Parts are fitted to a design of at most {count} cells.", count=_MOST_CELLS))


def signals_in(universe: Universe) -> list[tuple[Signal, Points]]:
    """The gliders and Herschels that nothing touches, each with its cells."""
    check_world(universe)
    cells, found = universe.live.points(), {}
    # A Herschel comes apart in some of its phases.
    for gap in 1, 2:
        for cluster in clusters(cells, gap):
            signal = signal_of(cluster, universe.generation) if 5 <= len(cluster) <= _LARGEST_SIGNAL else None
            if signal and signal.kind in KINDS:
                found[signal] = cluster
    return list(found.items())


def swept(cells: Points, generations: int, progress: Progress = unwatched) -> Points:
    """Every cell that is alive in so many generations."""
    seen: list[Points] = []
    for time, phase in enumerate(islice(history(cells, Space.of(LIFE), Budget(SLICE, progress)), generations + 1)):
        seen = [*seen, phase] if time % 32 else [joined(*seen, phase)]
    return joined(*seen)


def _once_free(glider: Signal, interval: int | None, universe: Universe, progress: Progress) -> Signal:
    """A lane is drawn from beside its part, where the glider may not have formed yet. An idle part sends none."""
    wait = -((glider.time - universe.generation) // interval) * interval if interval else 0
    for laps in range(LAP, _ROOM_TO_JOIN // 2, 2):
        there = glider.onward(laps).placed(RigidMove(), max(wait, 0))
        if there.time >= universe.generation:
            universe = later(universe, there.time, progress)
            if is_whole(there.cells, universe.live.points()):
                return glider.onward(laps + 2)
    return glider.onward(LAP)


def _glider_of(herschel: Signal) -> Signal:
    """The one that every Herschel sends back. The smallest converter keeps just that."""
    return links("from Herschels")[0].outputs[0].placed(herschel.move, herschel.time)


def _trail(ship: Signal, laps: int) -> Points:
    lap = joined(*(ship.at(ship.time + age) for age in range(ship.kind.orbit.period)))
    return (lap + np.arange(min(laps, _MOST_CELLS) + 1)[:, np.newaxis, np.newaxis] * ship.step).reshape(-1, 2)
