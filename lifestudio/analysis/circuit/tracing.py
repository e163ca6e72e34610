"""Following the signals of a design from part to part."""

from collections.abc import Sequence
from dataclasses import replace

from lifestudio.analysis.budget import Budget
from lifestudio.analysis.circuit.flow import flow_of
from lifestudio.analysis.circuit.layout import LEAST_NOT_BY_CHANCE, Layout, batch_of, layouts_of
from lifestudio.analysis.circuit.naming import matches, named
from lifestudio.analysis.circuit.parts import Connection, Loop, Part, Signal, Wiring
from lifestudio.analysis.circuit.ports import part_in, repeat_time_of
from lifestudio.analysis.circuit.running import Intervention, run_with
from lifestudio.analysis.circuit.signals import signal_of
from lifestudio.analysis.kernels import among
from lifestudio.analysis.objects.compounds import rim_of
from lifestudio.analysis.objects.periodic import cells_at, without
from lifestudio.model import Cells, Universe
from lifestudio.model.geometry import RigidMove
from lifestudio.model.points import Points, clusters, joined

# Parts can be so close that a ship is in the next before it is free of the last.
_OVERLAP = 16
_MOST_SIGNALS, _MOST_STRANGERS_TRIED, _MOST_BEING_EATEN = 100, 8, 6
_WIRING_WORK, _WIRING_LAPS = 1_000_000, 6_000


class Tracing:
    """A part is `known` by its cells, or else is found by sending it the signal that comes its way.

    Each of the `groups` is tried alone for that, and then all that is left.
    """

    def __init__(self, layout: Layout, budget: Budget, groups: Sequence[Cells], known: Sequence[Part]) -> None:
        self.layout, self._budget, self._groups = layout, budget, groups
        self._members: dict[Part, set[int]] = {}
        self._strangers, self._tries = set(range(len(layout.fixtures))), _MOST_STRANGERS_TRIED
        # A symmetric part is matched each way round, and a lone still life is a part only if a signal goes to it.
        self._sure: list[Part] = []
        for match in matches(layout, budget, known):
            is_twin = bool(self._sure) and match.members == self._members[self._sure[-1]]
            is_free = match.members & self._strangers or not match.members
            if (is_twin or is_free) and (part := match.part) and part.inputs:
                self._members[part] = match.members
                if match.is_telling:
                    self._add_busy(part)
                    self._sure.append(part)
                    self._strangers -= match.members
        self._timed: dict[Part, Part] = {}
        self.links: list[Connection] = []
        self.loop: Loop | None = None

    @property
    def is_at_work(self) -> bool:
        """Whether what is restless is signals in known parts, which ships come to. They need no other explanation."""
        parts = [part for part in self._sure if part.inputs[0].kind.motion]
        for part in parts:
            parts += {self._target(output) or part for output in part.outputs} - set(parts)
        busy, heaps = joined(*(part.envelope for part in parts)), self.layout.restless
        others = [one for one in heaps if not among(one, busy).any()]
        # An eater is not known yet, so what it is eating is let pass.
        return len(others) < len(heaps) and all(len(one) <= _MOST_BEING_EATEN for one in others)

    def follow(self) -> None:
        """The free signals and those of guns, and then one from each part that none of them reaches."""
        self._drop_passing()
        layout, sure = self.layout, self._sure
        restless = [signal_of(one, 0, layout.space) for one in layout.restless]
        ships = [Signal.of(ship.course(0)) for ship in layout.ships[:_MOST_SIGNALS]]
        self._signals = [one.onward(-(one.time // one.kind.orbit.period)) for one in ships] + [*filter(None, restless)]
        self.shots = layout.first_shots(self._budget)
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
        return {part: self._cells(some) for part, some in self._in_order() if some & disturbed or part in linked}

    @property
    def open_ports(self) -> list[Signal]:
        """Only the restless ones, since a ship leads itself away."""
        linked = {link.signal for link in self.links}
        return [one for part in self._timed.values() for one in part.outputs if not (one.kind.motion or one in linked)]

    def wiring(self) -> Wiring:
        """A chain that no signal goes to is sent one, to show what it would do."""
        sent = [one for one in self._idle_inputs if one.kind.motion or not one.time]
        work = _WIRING_WORK + _WIRING_LAPS * len(self.layout.cells)
        flow = flow_of(self.layout.sent(sent, self._budget), self.open_ports, Budget(work, self._budget.report))
        # What a wreck throws out is no output.
        ships = (*self._sources, *(one for part in self._timed for one in part.outputs))
        meant, ports = {one.course.track for one in ships if one.kind.motion}, tuple(flow.outputs)
        if flow.lost or not flow.is_tidy:
            ports = tuple(one for one in ports if not one.signal.kind.motion or one.signal.course.track in meant)
        parts = {part: self._cells(members) for part, members in self._in_order()}
        reached, lost = frozenset(self.reached(flow.watch.disturbed)), self._cells(flow.lost)
        links, guns = tuple(self.links), Cells.from_points(cells_at(self.layout.engines, 0, self.layout.space))
        return Wiring(parts, links, tuple(self._signals), self.loop, ports, reached, lost, flow.is_tidy, guns)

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
        # What lies within a part and is none of its cells belongs to the old signals.
        busy = joined(*(part.envelope for part in self._timed))
        apart = [one for one in layout.fixtures if not among(one.at(0)[0], busy).all()]
        before = joined(cells_at(apart, start - 1, space), *(part.at(start - 1) for part in self._timed))
        cells = run_with(before, sent, start - 1, 0, space, self._budget)
        assert cells is not None
        ours = [link.signal for link in self.links if not link.source and link.target in parts]
        old = joined(busy, *(one.at(0) for one in ours))
        others = [ship for ship in layout.ships if not among(ship.at(0)[0], old).any()]
        return joined(cells, cells_at([*others, *layout.engines], 0, space))

    def _in_order(self) -> list[tuple[Part, set[int]]]:
        """The parts with their members. A loop comes first, and then what it feeds, wherever its signals now are."""
        members = {timed: self._members[part] for part, timed in self._timed.items()}
        first = list(self.loop.parts if self.loop else ())
        for part in first:
            first += [link.target for link in self.links if link.source is part and link.target not in first]
        return [(part, members[part]) for part in dict.fromkeys((*first, *members))]

    def _add_busy(self, part: Part) -> None:
        """Its catalysts that are in mid-reaction become fixtures too."""
        layout = self.layout
        if not len(busy := without(part.at(0), layout.at_rest(0, self._members[part]))):
            return
        objects = [batch_of(one, layout.space, self._budget) for one in clusters(busy, 1)]
        missing = joined(layout.missing, without(busy, layout.cells))
        self.layout = replace(layout, fixtures=layout.fixtures + objects, missing=missing)
        self._members[part] = self._members[part] | set(range(len(layout.fixtures), len(self.layout.fixtures)))

    def _drop_passing(self) -> None:
        """A block or a blinker in the midst of a known part's reaction is no fixture, unless it is a part's."""
        layout, unknown, needed = self.layout, self.layout.unknown, set().union(*self._members.values())
        busy = joined(*(part.envelope for part in self._sure if among(unknown, part.envelope).any()))
        shapes = {number: layout.at_rest(0, {number}) for number in self._strangers - needed}
        passing = {
            n: cells for n, cells in shapes.items() if len(cells) < LEAST_NOT_BY_CHANCE and among(cells, busy).all()
        }
        kept = {old: new for new, old in enumerate(sorted(set(range(len(layout.fixtures))) - set(passing)))}
        restless = clusters(joined(*layout.restless, *passing.values()), 2) if passing else layout.restless
        self.layout = replace(layout, fixtures=[layout.fixtures[old] for old in kept], restless=restless)
        self._members = {part: {kept[old] for old in members} for part, members in self._members.items()}
        self._strangers = {kept[old] for old in self._strangers if old in kept}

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
        self._add_busy(part)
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
        near = {number for number in self._strangers if signal.may_meet(layout.fixtures[number].at(0)[0])}
        wholes = [{one for one in self._strangers if self._cells({one}) & group} for group in self._groups if near]
        for members in [*sorted((one for one in wholes if one & near), key=len), set(self._strangers)] if near else ():
            if not self._tries or self._budget.spent_on_trials > self._budget.total:
                break
            self._tries -= 1
            alone = replace(layout, fixtures=[layout.fixtures[number] for number in members]).given(signal.time)
            if part := part_in(alone.sent([signal._replace(time=0)], self._budget), self._budget.share(1 / 4)):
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
    universe: Universe, groups: Sequence[Cells], known: Sequence[Part], budget: Budget, least_things: int = 1
) -> Tracing | None:
    """None for what is no design of objects. A gun that is built of known parts is taken as those."""
    tracing = None
    for layout in layouts_of(universe, budget.report, least_things):
        tracing = Tracing(layout, budget, groups, known)
        if is_at_work := tracing.is_at_work:
            break
    if not (tracing and (is_at_work or layout.is_of_objects(least_things, universe.population))):
        return None
    tracing.follow()
    return tracing
