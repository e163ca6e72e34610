"""The repeat time of a reaction that restores itself.

Two runs of it cannot affect each other unless what they change comes within two cells at the same moment. That gives
a wait which is sure to be long enough. Shorter ones are then run, from the longest down, until one fails.
"""

import numpy as np

from lifestudio.analysis.budget import Budget
from lifestudio.analysis.circuit.ending import Ending
from lifestudio.analysis.circuit.layout import Intervention, Layout, joined, run, run_with
from lifestudio.analysis.kernels import among
from lifestudio.analysis.kernels.stepping import Points
from lifestudio.analysis.objects.compounds import AROUND
from lifestudio.analysis.objects.periodic import Batch, cells_at

_MARGIN = 16
_LONGEST_WATCH = 20_000


def repeat_time(layout: Layout, changes: list[Intervention], ending: Ending, budget: Budget) -> int | None:
    """The least wait from which every multiple of the parts' period works. None if none is found."""
    space, step = layout.space, layout.period
    # Any two lanes that cross near the design do so within about twice its size.
    reach = 2 * int(np.ptp(layout.cells, axis=0).max()) + _MARGIN
    before, after = _time_to_fly(layout.ships, reach), _time_to_fly(ending.ships, reach)
    end = ending.time + after
    if before + end > _LONGEST_WATCH or (safe := _safe_wait(layout, changes, -before, end, budget)) is None:
        return None

    def works(wait: int) -> bool:
        if not _fly_together(layout, -before, wait, budget):
            return False
        start = joined(layout.cells, cells_at(layout.ships, -wait, space))
        again = [Intervention(wait, added=layout.restless), *(one._replace(time=one.time + wait) for one in changes)]
        found = run_with(start, changes + again, end + wait, space, budget)
        expected = [cells_at(layout.parts + ending.ships, end + wait, space), cells_at(ending.ships, end, space)]
        is_apart = len(start) == len(layout.cells) + len(cells_at(layout.ships, -wait, space))
        return is_apart and found is not None and np.array_equal(found, joined(*expected))

    wait = safe + -safe % step
    if not works(wait):
        return None
    while wait > step and works(wait - step):
        wait -= step
        if budget.left < 0:
            return None
    # A ship that comes head on at the one before it fails at any wait, however far out they meet.
    return wait if works(2 * (before + end) // step * step + step) else None


def _time_to_fly(ships: list[Batch], cells: int) -> int:
    return max((cells * one.object.period // max(map(abs, one.object.displacement)) for one in ships), default=0)


def _fly_together(layout: Layout, time: int, wait: int, budget: Budget) -> bool:
    """Ships that are too close wreck each other on the way, however well an eater would take them."""

    def both(time: int) -> Points:
        return joined(*(cells_at(layout.ships, time - lag, layout.space) for lag in (0, wait)))

    period = max((one.object.period for one in layout.ships), default=0)
    return np.array_equal(run(both(time), period, layout.space, budget), both(time + period))


def _safe_wait(layout: Layout, changes: list[Intervention], start: int, end: int, budget: Budget) -> int | None:
    """Longer than any one place is busy for. None if the ships could not have come from afar."""
    space, busy = layout.space, []
    background = [cells_at(layout.parts, time, space) for time in range(min(layout.period, end - start))]
    cells: Points | None = joined(cells_at(layout.parts, start, space), cells_at(layout.ships, start, space))
    changes = [Intervention(0, added=layout.restless), *changes]
    for time in range(start, end):
        for change in changes:
            if cells is not None and change.time == time:
                cells = change.applied_to(cells)
        if cells is None or len(background) < layout.period or (not time and not np.array_equal(cells, layout.cells)):
            return None
        parts = background[time % layout.period]
        changed = np.concatenate([cells[~among(cells, parts)], parts[~among(parts, cells)]])
        busy.append(np.column_stack([changed, np.full(len(changed), time)]))
        cells = run(cells, 1, space, budget)
    visits = np.concatenate(busy)
    places = (visits[:, np.newaxis, :2] - visits[0, :2] + AROUND).reshape(-1, 2) @ (1, 2**32)
    order = np.argsort(places, kind="stable")
    times, firsts = np.repeat(visits[:, 2], len(AROUND))[order], np.unique(places[order], return_index=True)[1]
    return int((np.maximum.reduceat(times, firsts) - times[firsts]).max()) + 1
