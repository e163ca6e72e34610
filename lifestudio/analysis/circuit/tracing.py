"""Following the signals of a design from part to part."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from lifestudio.analysis.budget import Budget
from lifestudio.analysis.circuit.flow import flow_of
from lifestudio.analysis.circuit.layout import Layout, batch_of, layout_of
from lifestudio.analysis.circuit.naming import matches, named
from lifestudio.analysis.circuit.parts import Connection, Loop, Part, Signal, Wiring
from lifestudio.analysis.circuit.ports import part_in, repeat_time_of
from lifestudio.analysis.circuit.running import Intervention, run_with
from lifestudio.analysis.circuit.signals import signal_of
from lifestudio.analysis.kernels import among
from lifestudio.analysis.objects.compounds import rim_of
from lifestudio.analysis.objects.periodic import cells_at, without
from lifestudio.model import Cells, Progress, Universe
from lifestudio.model.geometry import RigidMove
from lifestudio.model.points import Points, clusters, joined

# Parts can be so close that a ship is in the next before it is free of the last.
_OVERLAP = 16
_MOST_SIGNALS, _MOST_STRANGERS_TRIED = 100, 8
_WIRING_WORK, _WIRING_LAPS = 1_000_000, 6_000
_SHIP_REACH, _RESTLESS_REACH = 6, 30


class Tracing:
    """A part is `known` by its cells, or else is found by sending it the signal that comes its way.

    Each of the `groups` is tried alone for that, and then all that is left.
    """

    def __init__(self, layout: Layout, budget: Budget, groups: Sequence[Cells], known: Sequence[Part] = ()) -> None:
        self.layout, self._budget, self._groups = layout, budget, groups
        self._members: dict[Part, set[int]] = {}
        self._strangers, self._tries = set(range(len(layout.fixtures))), _MOST_STRANGERS_TRIED
        # A symmetric part is matched each way round, and a lone still life is a part only if a signal goes to it.
        sure: list[Part] = []
        for match in matches(layout, budget, known):
            is_twin = bool(sure) and match.members == self._members[sure[-1]]
            if (is_twin or match.members & self._strangers) and (part := match.part) and part.inputs:
                self._members[part] = match.members | self._add_busy(part, match.members)
                if match.is_telling:
                    sure.append(part)
                    self._strangers -= match.members
        self._timed: dict[Part, Part] = {}
        self.links: list[Connection] = []
        self.loop: Loop | None = None
        restless = [signal_of(one, 0, layout.space) for one in layout.restless]
        ships = [Signal.of(ship.course(0)) for ship in layout.ships[:_MOST_SIGNALS]]
        self._signals = [one.onward(-(one.time // one.kind.orbit.period)) for one in ships] + [*filter(None, restless)]
        self.shots = layout.first_shots(budget)
        self._sources = [*self._signals, *(Signal.of(shot.course(0)) for shot in self.shots)]
        for signal in self._sources:
            self._follow((), signal)
        is_at_rest = sum(not link.source and not link.signal.kind.motion for link in self.links) == len(restless)
        self._idle_inputs: list[Signal] = []
        while waiting := [part for part in sure if self._members[part] not in map(self._members.get, self._timed)]:
            fed = {self._target(output) for part in waiting for output in part.outputs}
            head, before = next((part for part in waiting if part not in fed), waiting[0]), len(self.links)
            busy = set(self._timed.values())
            self._enter((), head, head.inputs[0].time % head.period)
            is_apart = head not in fed and not any(link.target in busy for link in self.links[before:])
            if is_at_rest and is_apart and head.outputs:
                self._idle_inputs += self._timed[head].inputs

    def reached(self, disturbed: set[int]) -> dict[Part, Cells]:
        """In order. A signal that an oscillator's spark turns may disturb nothing."""
        linked = {link.target for link in self.links if link.target.period > 1}
        parts = {timed: self._members[part] for part, timed in self._timed.items()}
        return {part: self._cells(members) for part, members in parts.items() if members & disturbed or part in linked}

    @property
    def open_ports(self) -> list[Signal]:
        """Only the restless ones, since a ship leads itself away."""
        linked = {link.signal for link in self.links}
        return [one for part in self._timed.values() for one in part.outputs if not (one.kind.motion or one in linked)]

    def wiring(self) -> Wiring:
        """A chain that no signal goes to is sent one, to show what it would do."""
        sent = [one for one in self._idle_inputs if one.kind.motion or not one.time]
        flow = flow_of(self.layout.sent(sent, self._budget), self.open_ports, self._budget)
        # What a wreck throws out is no output.
        ships = (*self._sources, *(one for part in self._timed for one in part.outputs))
        meant, ports = {one.course.track for one in ships if one.kind.motion}, tuple(flow.outputs)
        if flow.lost or not flow.is_tidy:
            ports = tuple(one for one in ports if not one.signal.kind.motion or one.signal.course.track in meant)
        parts = {timed: self._cells(self._members[part]) for part, timed in self._timed.items()}
        reached, lost = frozenset(self.reached(flow.watch.disturbed)), self._cells(flow.lost)
        return Wiring(parts, tuple(self.links), tuple(self._signals), self.loop, ports, reached, lost, flow.is_tidy)

    def loop_counts(self) -> list[int]:
        """The numbers of signals that the loop's parts can take, evenly spaced."""
        parts, time = self.loop or ((), 0)
        least = max((repeat_time_of(part) or time for part in parts), default=1)
        counts = (count for count in range(1, max(time // least, bool(time)) + 1) if not time % count)
        return [count for count in counts if not any(time // count % part.period for part in parts)]

    def filled_loop(self, count: int) -> Points:
        """The design with that many signals in place of the loop's own. They are sent in one by one, in the past."""
        assert self.loop
        layout, space, (parts, time) = self.layout, self.layout.space, self.loop
        first = next((part for part in parts if part.inputs[0].kind.motion), parts[0]).inputs[0]
        start = first.time % (time // count) - time - time // count
        sent = [Intervention(start + number * time // count, added=first.cells) for number in range(count)]
        before = joined(cells_at(layout.fixtures, start - 1, space), *(part.at(start - 1) for part in parts))
        cells = run_with(before, sent, start - 1, 0, space, self._budget)
        assert cells is not None
        ours = [link.signal for link in self.links if not link.source and link.target in parts]
        others = without(cells_at(layout.ships, 0, space), joined(*(one.at(0) for one in ours)))
        return joined(cells, others, cells_at(layout.engines, 0, space))

    def _add_busy(self, part: Part, members: set[int]) -> set[int]:
        """Its catalysts that are in mid-reaction become fixtures too."""
        layout = self.layout
        busy = without(part.at(0), layout.at_rest(0, members))
        objects = [batch_of(one, layout.space, self._budget) for one in clusters(busy, 1)]
        missing = joined(layout.missing, without(busy, layout.cells))
        self.layout = replace(layout, fixtures=layout.fixtures + objects, missing=missing)
        return set(range(len(layout.fixtures), len(self.layout.fixtures)))

    def _follow(self, path: tuple[Part, ...], signal: Signal) -> None:
        if part := self._target(signal) or self._stranger(signal):
            arrival = signal.time + (signal.flight_to(part.inputs[0]) or 0)
            is_new, place = part not in self._timed, len(self.links)
            if is_new:
                self._enter(path, part, arrival)
            elif (timed := self._timed[part]) in path and not self.loop:
                self.loop = Loop(path[path.index(timed) :], arrival - timed.inputs[0].time)
            self.links.insert(place, Connection(path[-1] if path else None, signal, self._timed[part]))

    def _enter(self, path: tuple[Part, ...], part: Part, time: int) -> None:
        self._timed[part] = timed = part.placed(RigidMove(), (time - part.inputs[0].time) // part.period * part.period)
        self._strangers -= self._members[part]
        for output in timed.outputs:
            self._follow((*path, timed), output)

    def _target(self, signal: Signal) -> Part | None:
        flights = {part: signal.flight_to(part.inputs[0]) for part in self._members}
        ahead = {part: flight for part, flight in flights.items() if flight is not None and flight >= -_OVERLAP}
        return min(ahead, key=ahead.__getitem__, default=None)

    def _stranger(self, signal: Signal) -> Part | None:
        layout = self.layout
        # In mid-reaction, some of the catalysts that a restless signal would meet are not there.
        if len(layout.unknown) and not signal.kind.motion:
            return None
        near = {number for number in self._strangers if _is_in_the_way(layout.fixtures[number].at(0)[0], signal)}
        wholes = [{one for one in self._strangers if self._cells({one}) & group} for group in self._groups if near]
        for members in [*sorted((one for one in wholes if one & near), key=len), set(self._strangers)] if near else ():
            if not self._tries:
                break
            self._tries -= 1
            alone = replace(layout, fixtures=[layout.fixtures[number] for number in members]).given(signal.time)
            if part := part_in(alone.sent([signal._replace(time=0)], self._budget), self._budget.share(1 / 2)):
                busy = without(part.envelope, part.cells)
                used = {one for one in members if among(rim_of(layout.fixtures[one].at(signal.time)[0]), busy).any()}
                members = members if members in wholes else used
                name = named(layout, members, self._budget)[0][0].title if len(members) == 1 else part.name
                part = replace(part, cells=layout.at_rest(signal.time, members), name=name).placed(
                    RigidMove(), signal.time
                )
                self._members[part], self._strangers = members, self._strangers - members
                return part
        return None

    def _cells(self, members: set[int]) -> Cells:
        return Cells.from_points(self.layout.at_rest(0, members))


def tracing_of(
    universe: Universe, groups: Sequence[Cells], known: Sequence[Part], progress: Progress
) -> Tracing | None:
    """A lone ship or gun is enough, since a part can be fitted to it."""
    layout = layout_of(universe, progress, least_things=1)
    budget = Budget(_WIRING_WORK + _WIRING_LAPS * universe.population, progress)
    return Tracing(layout, budget, groups, known) if layout else None


def _is_in_the_way(cells: Points, signal: Signal) -> bool:
    offsets, (dx, dy) = cells - signal.point, signal.step
    if not signal.kind.motion:
        return bool((np.abs(offsets).max(axis=1) < _RESTLESS_REACH).any())
    return bool(((offsets @ (dx, dy) > 0) & (np.abs(offsets @ (dy, -dx)) < _SHIP_REACH * np.hypot(dx, dy))).any())
