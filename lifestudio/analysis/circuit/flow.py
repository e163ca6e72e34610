"""Running a circuit that may be half built: whatever reaches an open port is led away, as often as it comes."""

import math
from collections import defaultdict
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from lifestudio.analysis.budget import Budget
from lifestudio.analysis.circuit.layout import Layout, batch_of
from lifestudio.analysis.circuit.leading import led_away, removal_of, signals_led_away
from lifestudio.analysis.circuit.parts import Port, Signal
from lifestudio.analysis.circuit.running import Intervention, Watch, history, is_whole
from lifestudio.analysis.kernels import among
from lifestudio.analysis.kernels.watching import NEVER
from lifestudio.analysis.objects.compounds import rim_of
from lifestudio.analysis.objects.periodic import Recogniser, without
from lifestudio.model.points import clusters, joined

_MARGIN = 12
_STRIDE, _STRIDES_TO_LEAVE, _LONGEST_SHIP_PERIOD = 16, 8, 16
# By this age a restless signal has met the first catalyst of any conduit.
_FIRST_CATALYST = 64


class Flow(NamedTuple):
    """All that is near the design comes round after `period`, which is None if it never did.

    `lost` are numbers of the layout's parts, which the `watch` was on. It `is_tidy` if nothing else stays.
    """

    changes: list[Intervention]
    period: int | None
    watch: Watch
    lost: set[int]
    is_tidy: bool = False
    outputs: Sequence[Port] = ()


def flow_of(layout: Layout, ports: Sequence[Signal], budget: Budget) -> Flow:
    """A port is not open after all if something that is otherwise idle stands in its signal's way."""

    def is_clear(port: Signal) -> bool:
        alone = islice(history(port.cells, layout.space, budget), 1, _FIRST_CATALYST + 1)
        return not among(rim, joined(*alone)).any()

    flow = _run(layout, ports, budget.share(1))
    rim = rim_of(layout.at_rest(0, set(range(len(layout.parts))) - flow.watch.disturbed))
    clear = list(filter(is_clear, ports))
    return flow if len(clear) == len(ports) else flow_of(layout, clear, budget)


class _FlowRun:
    """Stepped in strides, each of which is first scouted for a signal at a port."""

    def __init__(self, layout: Layout, ports: Sequence[Signal], budget: Budget) -> None:
        self.watch, self.changes = Watch(layout.parts, layout.cells, layout.space, budget), list[Intervention]()
        self._forms = [removal_of(port).removed for port in ports]
        places = [batch_of(form, layout.space, budget) for form in self._forms]
        self._scout, self._work = Watch(places, layout.cells, layout.space, budget.share(1)), budget.total
        self.due: list[Intervention] = []

    def until(self, end: int) -> None:
        watch, scout = self.watch, self._scout
        while watch.time < end:
            stop = min([end, *(change.time for change in self.due)])
            if self._forms:
                scout.restart(watch.cells, watch.time)
                scout.until(stop, self._work)
                first, number = min((time if time != NEVER else stop, n) for n, time in enumerate(scout.last_whole))
                if first < stop:
                    self.due += led_away(Intervention(stop := first, removed=self._forms[number]))
            watch.until(stop, self._work)
            for change in (change for change in self.due if change.time == stop):
                watch.cells = change.applied_to(watch.cells)
                self.changes.append(change)
            self.due = [change for change in self.due if change.time > stop]


def _run(layout: Layout, ports: Sequence[Signal], budget: Budget) -> Flow:
    """Now and then a whole stride is noted, generation by generation, so that some later stride ends on any period."""
    run, space = _FlowRun(layout, ports, budget), layout.space
    watch, changes, seen = run.watch, run.changes, dict[int, int]()
    low, high = layout.cells.min(axis=0) - _MARGIN, layout.cells.max(axis=0) + _MARGIN
    period = None
    while not period and budget.left > 0:
        time, steady = watch.time, watch.cells[((watch.cells >= low) & (watch.cells <= high)).all(axis=1)]
        period = time - seen.setdefault(hash((steady.tobytes(), *(one.time - time for one in run.due))), time)
        strides = time // _STRIDE
        run.until(time + (1 if strides >= _STRIDE // 2 and strides.bit_count() == 1 else _STRIDE))
    # Where signals keep coming, debris is what stays as it is, or blinks.
    for _ in range(period // _STRIDE + _STRIDES_TO_LEAVE if period else 0):
        run.until(watch.time + _STRIDE - (watch.time - time) % 2)
        steady = steady[among(steady, watch.cells)]
    if not period:
        return Flow(changes, None, watch, watch.broken())
    time, cells = watch.time, watch.cells
    far = [one for one in clusters(cells, 2) if ((one < low) | (one > high)).any()]
    batches, restless = Recogniser(space).recognise_all(far, time, _LONGEST_SHIP_PERIOD, budget.share(1), thorough=True)
    ships = [Signal.of(one.course(0)) for batch in batches if batch.object.moves for one in batch.singly()]
    at_rest = joined(*far, layout.at_rest(time))
    is_tidy = not (len(without(steady, at_rest)) or restless) and all(batch.object.moves for batch in batches)
    is_busy = bool(len(without(cells, at_rest)) or layout.engines)
    leaving = [_at_exit(ship, layout, time) for ship in ships]
    outputs = _ports([*signals_led_away(changes), *leaving], period, time, is_busy)
    return Flow(changes, period, watch, watch.broken(period), is_tidy, outputs)


def _at_exit(ship: Signal, layout: Layout, time: int) -> Signal:
    """Where it last passes a part, but never before the design's own generation unless it is of a gun's stream."""
    exit_ = ship.course.last_passes(layout.at_rest(), time) if layout.parts else ship.point
    now = -(ship.time // ship.kind.orbit.period)
    if not is_whole(ship.at(0), layout.cells):
        return ship.onward(max(now, ship.laps_to(exit_)))
    return ship.onward(ship.laps_to(exit_) if layout.engines else now)


def _ports(signals: list[Signal], period: int, end: int, is_busy: bool) -> list[Port]:
    """One for each place or track. Signals that were still coming in the last periods are a stream."""
    alike = defaultdict(list)
    for signal in sorted(signals, key=lambda one: one.time):
        alike[signal.course.track if signal.kind.motion else (signal.kind, signal.move)].append(signal)
    ports = []
    for first, *others in alike.values():
        waits = sorted({0, *(one.time - first.time - (first.flight_to(one) or 0) for one in others)})
        late = [wait for wait in waits if wait > waits[-1] - period]
        if waits[-1] - period in waits and is_busy:
            step = math.gcd(period, *(wait - late[0] for wait in late))
            interval = step if step * len(late) == period else period
            ports.append(Port(first._replace(time=first.time + waits[-1] % interval), interval))
        else:
            ports.append(Port(first))
    return ports
