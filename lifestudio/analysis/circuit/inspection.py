"""Running a circuit for its report: what breaks, which ships enter and leave, and how soon it can be done again."""

import math
from collections.abc import Collection, Sequence
from dataclasses import replace

from lifestudio.analysis.budget import WORK_PER_EFFORT, Budget
from lifestudio.analysis.circuit.flow import Flow, flow_of
from lifestudio.analysis.circuit.layout import Layout
from lifestudio.analysis.circuit.leading import conduction, signals_led_away
from lifestudio.analysis.circuit.naming import named
from lifestudio.analysis.circuit.parts import Signal
from lifestudio.analysis.circuit.ports import repeat_times_of
from lifestudio.analysis.circuit.repeating import Pass, repeat_times
from lifestudio.analysis.circuit.report import ChainPart, CircuitReport, Loss, Passage, Ship
from lifestudio.analysis.circuit.running import Ending, Intervention, Watch, ending_of, is_whole, run_with
from lifestudio.analysis.circuit.tracing import tracing_of
from lifestudio.analysis.fate import final_objects
from lifestudio.analysis.objects.census import census
from lifestudio.analysis.objects.periodic import Batch, delayed, run, without
from lifestudio.analysis.outcome import CensusRow, Fate, FateKind
from lifestudio.model import Cells, Progress, Universe
from lifestudio.model.points import Points

_QUICK_LOOK, _QUICK_LOOK_SHARE, _UNSETTLED_SHARE = 2_000, 1 / 32, 1 / 8
_LONGEST_CHAIN = 60
_HERSCHEL_FUSE = 300
_MOST_SHIPS, _MOST_TRIED_ALONE = 100, 8


def circuit_of(
    universe: Universe, fate: Fate | None, effort: float, groups: Sequence[Cells], progress: Progress
) -> CircuitReport | None:
    budget, is_too_large = Budget(round(effort * WORK_PER_EFFORT), progress), fate and fate.kind is FateKind.TOO_LARGE
    if is_too_large or not (tracing := tracing_of(universe, groups, (), budget.share(1), least_things=2)):
        return None
    inspection = _Inspection(tracing.layout, tracing.shots, universe.generation, budget)
    flow = flow_of(tracing.layout, ports, budget.share(1 / 4)) if (ports := tracing.open_ports) else None
    if not (circuit := inspection.half_built(flow) if flow else None):
        if fate is None:
            return inspection.so_far(_QUICK_LOOK, _QUICK_LOOK_SHARE)
        reached = fate.reached and fate.reached - universe.generation
        circuit = inspection.to_the_end() if reached is None else inspection.so_far(reached, _UNSETTLED_SHARE)
    used = tracing.reached(inspection.disturbed)
    if circuit and 1 < len(used) <= _LONGEST_CHAIN:
        fed = {link.target for link in tracing.links if link.source}
        chain = (ChainPart(part in fed, part.name, cells, repeat_times_of(part)) for part, cells in used.items())
        return replace(circuit, chain=tuple(chain))
    return circuit


class _Inspection:
    def __init__(self, layout: Layout, shots: list[Batch], generation: int, budget: Budget) -> None:
        self._layout, self._generation, self._budget = layout, generation, budget
        self._watch = Watch(layout.parts, layout.cells, layout.space, budget)
        self._traffic = _Traffic(layout, shots if layout.fixtures else [], generation, budget)
        self._disturbed: set[int] = set()

    @property
    def disturbed(self) -> set[int]:
        return self._disturbed or self._watch.disturbed

    def half_built(self, flow: Flow) -> CircuitReport | None:
        """If signals come out of parts into nothing. None where debris has yet to be accounted for."""
        layout, ports = self._layout, [port for port in flow.outputs if not port.signal.kind.motion]
        period = math.lcm(*intervals) if (intervals := [port.interval for port in ports if port.interval]) else None
        signals = self._dated([port.signal for port in ports] if period else signals_led_away(flow.changes))
        if not (flow.period and signals):
            return None
        self._disturbed = flow.watch.disturbed
        if flow.lost:
            return CircuitReport(self._losses(flow.lost, flow.watch.last_whole), led_away=signals)
        if period and flow.is_tidy:
            again = run_with(layout.cells, flow.changes, 0, flow.period, layout.space, self._budget)
            is_judged = again is not None and not len(without(layout.unknown, again))
            unjudged = Cells() if is_judged else Cells.from_points(layout.unknown)
            return CircuitReport(led_away=signals, period=period, unjudged=unjudged)
        ending = None if period or layout.engines else layout.recovery(self._budget, flow.changes)
        return ending and self._completed(CircuitReport(led_away=signals), ending)

    def so_far(self, end: int, share: float) -> CircuitReport | None:
        """Without the end, all that is certain is what has broken and not recovered yet."""
        watch = self._watch
        watch.until(end, round(self._budget.total * share))
        if not (lost := watch.broken()):
            return None
        entering = tuple(map(self._traffic.entering, self._traffic.inputs(None)))
        losses = self._losses(lost, watch.last_whole)
        return CircuitReport(losses, watched_until=self._generation + watch.time - 1, entering=entering)

    def to_the_end(self) -> CircuitReport | None:
        layout, watch, budget = self._layout, self._watch, self._budget
        share = budget.share(1)
        if (ending := ending_of(final_objects(layout.cells, layout.space, share), layout.space, share)) is None:
            return None
        is_timed = ending.time * len(layout.cells) < budget.total and watch.until(ending.time, budget.total)
        last_whole = watch.last_whole if is_timed else None
        # A flight too long to step through is skipped.
        watch.cells, watch.time = ending.cells, ending.time
        if not watch.until(ending.time + ending.period, budget.total):
            return None
        if not (watch.disturbed or self._traffic.inputs(ending)):
            return None
        lost = watch.broken(ending.period)
        debris = ending.debris(layout.at_rest(ending.time, set(range(len(layout.parts))) - lost))
        if layout.fixtures and last_whole and (lost or debris):
            until = min((last_whole[number] for number in lost), default=ending.time) + _HERSCHEL_FUSE
            if found := conduction(layout, until, watch.disturbed, budget.share(1)):
                return self._completed(CircuitReport(led_away=self._dated(signals_led_away(found.changes))), found)
        shifted = [number for number in lost if _is_there(layout.parts[number], ending.cells)]
        circuit = CircuitReport(
            self._losses(lost, last_whole, shifted),
            has_parts=bool(layout.parts),
            debris=census(debris, ending.time, layout.space, budget),
            debris_at=self._generation + ending.time,
        )
        return self._completed(circuit, ending)

    def _completed(self, circuit: CircuitReport, ending: Ending) -> CircuitReport:
        layout, traffic = self._layout, self._traffic
        inputs = traffic.inputs(ending)
        passages = [] if ending.changes else traffic.passages(inputs, ending)
        untouched = {ship.course(0) for ship in layout.ships[:_MOST_SHIPS]}
        leaving = [ship for ship in ending.ships[:_MOST_SHIPS] if ship.course(0) not in untouched]
        # Cells that are back after whole periods belong to something that works, and such a ship is no input.
        again = run(ending.cells, -ending.time % ending.period, layout.space, self._budget)
        circuit = replace(
            circuit,
            unjudged=Cells.from_points(layout.unknown) if len(without(layout.unknown, again)) else Cells(),
            entering=tuple(traffic.entering(one) for one in inputs if one.epoch or not is_whole(one.at(0)[0], again)),
            leaving=tuple(traffic.leaving(leaving, ending.time, ending.changes)),
            passages=tuple(passages),
        )
        if circuit.losses or circuit.debris or not layout.fixtures:
            return circuit
        if layout.engines:
            # A gun sets its own pace, but what it feeds can be tried alone.
            if not len(inputs) == len(traffic.solos) == 1:
                return circuit
            layout, ending = traffic.solos[0]
        elif not ending.restores(layout.parts, layout.space):
            return replace(circuit, period=None if ending.streams else ending.period)
        time, sooner = repeat_times(Pass(layout, ending), self._budget)
        return replace(circuit, repeat_time=time, repeat_time_without_glider=sooner)

    def _dated(self, signals: list[Signal]) -> tuple[Signal, ...]:
        return tuple(one._replace(time=one.time + self._generation) for one in signals)

    def _losses(self, lost: set[int], last_whole: list[int] | None, shifted: Collection[int] = ()) -> tuple[Loss, ...]:
        """The earliest first, which is the likeliest cause of the others."""
        losses = []
        for kind, members in named(self._layout, lost, self._budget) if lost else ():
            generation = self._generation + 1 + min(last_whole[number] for number in members) if last_whole else None
            losses.append(Loss(kind, generation, all(number in shifted for number in members)))
        return tuple(sorted(losses, key=lambda loss: loss.generation or 0))


def _is_there(part: Batch, cells: Points) -> bool:
    """In any phase."""
    return any(is_whole(part.at(time)[0], cells) for time in range(part.object.period))


class _Traffic:
    """The spaceships that enter and leave, and which becomes which. `shots` are the first of its guns."""

    def __init__(self, layout: Layout, shots: list[Batch], generation: int, budget: Budget) -> None:
        self._layout, self._shots, self._generation, self._budget = layout, shots, generation, budget
        self._cells = layout.at_rest() if layout.parts else layout.cells
        self.solos: list[Pass] = []
        """Of each ship that has a passage, alone with the fixtures."""

    def inputs(self, ending: Ending | None) -> list[Batch]:
        """A gun's stream counts once. What goes by untouched does not count."""
        periods = {engine.object.period for engine in self._layout.engines}
        fired = [shot.course(0) for shot in self._shots]
        ships = [
            ship
            for ship in self._layout.ships[:_MOST_SHIPS]
            if not any(course.is_in_step(ship.course(0), period) for course in fired for period in periods)
        ]
        return [ship for ship in self._shots + ships if not (ending and ending.sends(ship.course(0)))]

    def entering(self, ship: Batch) -> Ship:
        course = ship.course(self._generation)
        return Ship(self._kind(ship, ship.epoch), course, course.cell_at(self._generation + ship.epoch))

    def leaving(self, ships: list[Batch], end: int, changes: Sequence[Intervention] = ()) -> list[Ship]:
        """Each where it is first free for good, or if that is too far off to step to, where it last passes a part."""
        layout, budget, found = self._layout, self._budget.share(1), []
        watch = Watch(ships, layout.cells, layout.space, budget, changes)
        is_timed = ships and end * len(layout.cells) < budget.total and watch.until(end, budget.total)
        for ship, last in zip(ships, watch.last_disturbed, strict=True):
            course, first = ship.course(self._generation), self._generation
            point = course.cell_at(first + last + 1) if is_timed else course.last_passes(self._cells, first + end)
            found.append(Ship(self._kind(ship, end), course, point))
        return found

    def passages(self, inputs: list[Batch], ending: Ending) -> list[Passage]:
        """Only where a ship, alone with the parts, sends out some of just what the whole design does."""
        layout, found = self._layout, []
        is_alone = len(layout.ships) == 1 and not (layout.engines or layout.restless)
        for ship in inputs[:_MOST_TRIED_ALONE] if layout.fixtures else ():
            start, alone = ship.epoch, layout.given(ship.epoch, [ship])
            own = ending if is_alone else alone.tried(self._budget)
            if own and own.restores(alone.parts, layout.space):
                outputs = delayed(own.ships, start)
                if all(ending.sends(one.course(0)) for one in outputs):
                    self.solos.append(Pass(alone, own))
                    found += [Passage(self.entering(ship), after) for after in self.leaving(outputs, start + own.time)]
        return found

    def _kind(self, ship: Batch, time: int) -> CensusRow:
        return census([ship], time, self._layout.space, self._budget)[0]
