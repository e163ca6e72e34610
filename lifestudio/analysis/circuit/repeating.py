"""The repeat time of a reaction that restores itself.

Two runs of it cannot affect each other unless what they change comes within two cells at the same moment. The waits
at which it does are run, from the longest down, until one fails.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from lifestudio.analysis.budget import Budget
from lifestudio.analysis.circuit.layout import TRIAL_SHARE, Layout, batch_of
from lifestudio.analysis.circuit.leading import last_of_each_output, removals
from lifestudio.analysis.circuit.running import Ending, Intervention, Watch, history, run_with
from lifestudio.analysis.circuit.signals import forebears
from lifestudio.analysis.kernels import among
from lifestudio.analysis.objects.periodic import Batch, cells_at, run, without
from lifestudio.analysis.objects.space import Space
from lifestudio.model.points import AROUND, Points, joined

_MARGIN = 16
_LONGEST_WATCH = 20_000

_Flights = Sequence[tuple[Sequence[Batch], int]]
"""Ships, and by how long they are delayed."""


class Pass(NamedTuple):
    """One input going through. A cycle of them leaves the parts as they were: one, or two for a semi-Snark."""

    layout: Layout
    ending: Ending


def repeat_times(whole: Pass, budget: Budget) -> tuple[int | None, int | None]:
    """The second is for a conduit whose new Herschel has its first glider eaten, if that helps."""
    cycle = _cycle(whole, budget.share(1)) or [whole]
    time, (layout, ending) = _repeat_time(cycle, budget.share(1)), cycle[0]
    if not (time and ending.changes and (eaten := layout.recovery(budget, removals(ending.changes)))):
        return time, None
    sooner = _repeat_time([Pass(layout, eaten)], budget.share(1))
    return time, sooner if sooner and sooner < time else None


def _cycle(whole: Pass, budget: Budget) -> list[Pass]:
    """A stream is one input, sent until the parts are restored. Empty if its signals do not work one by one."""
    layout, ending = whole
    single, signals = _without_leaders(whole, budget), len(layout.ships) + len(layout.restless)
    changes, cycle = last_of_each_output(ending.changes), []
    for _ in range(signals if len(single.ships) + len(single.restless) < signals else 0):
        if not (end := single.tried(budget, changes)):
            break
        cycle.append(Pass(single, end))
        if end.restores(layout.parts, layout.space):
            return cycle
        single = replace(single, fixtures=end.staying)
    return []


def _without_leaders(whole: Pass, budget: Budget) -> Layout:
    """Leaves out each signal that is where another will come later, and the ships that touch nothing."""
    layout, ending = whole
    ships = [ship for ship in layout.ships if not ending.sends(ship.course(0))]
    signals = [ship.at(0)[0] for ship in ships] + list(layout.restless)
    places, kept = [batch_of(one, layout.space, budget) for one in signals], set(range(len(signals)))
    for number, signal in enumerate(signals):
        if number in kept and len(kept) > 1 and budget.left > 0:
            watch = Watch(places, joined(layout.at_rest(), signal), layout.space, budget)
            # In the design, it may have been used up before it came so far.
            watch.until(2 * ending.time, round(budget.total * TRIAL_SHARE))
            kept -= {other for other, time in enumerate(watch.last_whole) if time > 0 and other != number}
    restless = [signals[number] for number in sorted(kept) if number >= len(ships)]
    return replace(layout, ships=[ship for number, ship in enumerate(ships) if number in kept], restless=restless)


def _repeat_time(cycle: list[Pass], budget: Budget) -> int | None:
    """The least wait from which every multiple of the parts' period works. None if none is found."""
    layout = cycle[0].layout
    space, step, arrivals = layout.space, layout.period, [_arrival(layout, one, budget) for one in layout.restless]
    # Any two lanes that cross near the design do so within about twice its size.
    reach = 2 * int(np.ptp(layout.cells, axis=0).max()) + _MARGIN
    before = max([_time_to_fly(layout.ships, reach), *(step - one.time for one in arrivals)])
    settled = max(ending.time for _, ending in cycle)
    after = max(_time_to_fly(ending.ships, reach) for _, ending in cycle)
    times = range(-before, settled + after)
    if len(times) > _LONGEST_WATCH or not (risky := _risky_waits(cycle, arrivals, times, budget)):
        return None

    def works(wait: int) -> bool:
        endings = {number * wait: ending for number, (_, ending) in enumerate(2 * cycle)}
        first, last = min((one.time - 1 for one in arrivals), default=0), settled + max(endings)
        inputs = [(layout.ships, lag) for lag in endings]
        outputs = [(ending.ships, lag) for lag, ending in endings.items()]

        def at(time: int, ships: _Flights) -> Points:
            return joined(layout.at_rest(time), _in_flight(ships, time, space))

        # Ships that are too close wreck each other on the way, however well an eater would take them.
        period = max((one.object.period for one in layout.ships), default=0)
        if not _fly_together(inputs, -before, period, space, budget):
            return False
        changes = [one.delayed(lag) for lag, ending in endings.items() for one in (*arrivals, *ending.changes)]
        found = run_with(at(first, inputs), changes, first, last, space, budget)
        is_restored = found is not None and np.array_equal(found, at(last, outputs))
        return is_restored and _fly_together(outputs, last, after, space, budget)

    wait = max(risky) // step * step
    while wait and (risky.isdisjoint(range(wait, 2 * len(cycle) * wait, wait)) or works(wait)):
        wait -= step
        if budget.left < 0:
            return None
    # A ship that comes head on at the one before it fails at any wait, however far out they meet.
    return wait + step if works(wait + step) and works(2 * len(times) // step * step + step) else None


def _arrival(layout: Layout, signal: Points, budget: Budget) -> Intervention:
    """A Herschel cannot appear from nowhere, so it is put in as its earliest forebear that the parts leave room for."""
    space, line = layout.space, forebears(signal, layout.space) or []
    expected = joined(layout.at_rest(), signal)
    for time, cells in enumerate(line, -len(line)):
        if np.array_equal(run(joined(layout.at_rest(time), cells), -time, space, budget), expected):
            return Intervention(time, added=cells)
    return Intervention(0, added=signal)


def _time_to_fly(ships: Sequence[Batch], cells: int) -> int:
    return max((cells * one.object.period // max(map(abs, one.object.displacement)) for one in ships), default=0)


def _in_flight(flights: _Flights, time: int, space: Space) -> Points:
    return joined(*(cells_at(ships, time - lag, space) for ships, lag in flights))


def _fly_together(flights: _Flights, time: int, generations: int, space: Space, budget: Budget) -> bool:
    cells, later = _in_flight(flights, time, space), _in_flight(flights, time + generations, space)
    are_apart = len(cells) == sum(len(cells_at(ships, time - lag, space)) for ships, lag in flights)
    return are_apart and np.array_equal(run(cells, generations, space, budget), later)


def _risky_waits(cycle: list[Pass], arrivals: list[Intervention], times: range, budget: Budget) -> set[int]:
    """Those after which some place is busy again. Empty if the inputs could not have come from afar."""
    busy, period = [], cycle[0].layout.period
    for layout, ending in cycle if period < len(times) else ():
        space, changes = layout.space, [*arrivals, *ending.changes]
        at_rest = [[cells_at(one, time, space) for one in (layout.parts, ending.staying)] for time in range(period)]
        start = cells_at([*layout.parts, *layout.ships], times.start, space)
        phases = history(start, space, budget, changes, times.start)
        for time in times:
            if (cells := next(phases, None)) is None or (not time and not np.array_equal(cells, layout.cells)):
                return set()
            first, last = at_rest[time % period]
            changed = np.concatenate([without(without(cells, first), last), without(first[among(first, last)], cells)])
            busy.append(np.column_stack([changed, np.full(len(changed), time - times.start)]))
    return _gaps_between(np.concatenate(busy), len(times) + 1) if any(map(len, busy)) else set()


def _gaps_between(visits: Points, span: int) -> set[int]:
    """Every difference in time between two visits (x, y, time) within two cells. Times are under `span` - 1."""
    places = (visits[:, np.newaxis, :2] - visits[0, :2] + AROUND).reshape(-1, 2) @ (1, 2**32)
    # One line of time for all the places in turn, cut into unbroken spells.
    moments = np.sort(np.unique(places, return_inverse=True)[1] * span + np.repeat(visits[:, 2], len(AROUND)))
    ends = np.flatnonzero(np.diff(moments) > 1)
    firsts, lasts, gaps = moments[np.r_[0, ends + 1]], moments[np.r_[ends, -1]], set[int]()
    for apart in range(len(firsts)):
        early = np.flatnonzero(firsts[apart:] // span == firsts[: len(firsts) - apart] // span)
        if not len(early):
            break
        least, most = firsts[early + apart] - lasts[early], lasts[early + apart] - firsts[early]
        for low, high in set(zip(least.tolist(), most.tolist(), strict=True)):
            gaps.update(range(max(low, 0), high + 1))
    return gaps
