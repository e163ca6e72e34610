"""Restless signals that come out of parts. Left alone they would wreck them, so a circuit is judged without them."""

from collections.abc import Iterator, Sequence
from itertools import chain

from lifestudio.analysis.budget import Budget
from lifestudio.analysis.circuit.layout import Layout
from lifestudio.analysis.circuit.parts import HERSCHEL, PI, B, R, Signal, SignalKind, drawn
from lifestudio.analysis.circuit.running import Ending, Intervention, Watch, history, run_with
from lifestudio.analysis.circuit.signals import age_of_output, form_of_output, signal_of
from lifestudio.analysis.kernels import among
from lifestudio.analysis.objects.compounds import copies_in
from lifestudio.model.points import in_reading_order, translated, views_of
from lifestudio.model.rules import LIFE

# Whatever leads it on, a Herschel sends a glider back at this age, and the conduit has to cope with that.
_AGE_AT_FIRST_GLIDER = 21
_FIRST_GLIDER = translated(drawn(".* / * / ***"), 0, -1)
_LATEST, _RECOVERY = 5_000, 64
_WORK_OF_A_LOOK = 200
_MOST_OUTPUTS, _MOST_FROM_ONE_CONDUIT = 4, 2


def conduction(layout: Layout, until: int, disturbed: set[int], budget: Budget) -> Ending | None:
    """The ending in which every part recovers, once the signals that no part takes are led away.

    The first comes by that time. Whatever they `disturbed` when left alone must be in use without them too, or else
    they do go on into something, and it is that which fails.
    """
    if layout.space.rule != LIFE or layout.engines:
        return None
    for ending in chain(_without_herschels(layout, until, budget), _without_one_other(layout, until, budget.share(1))):
        watch = Watch(layout.parts, layout.cells, layout.space, budget, ending.changes)
        if watch.until(ending.time, budget.total) and watch.disturbed and disturbed <= watch.disturbed:
            return ending
    return None


def _without_one_other(layout: Layout, until: int, budget: Budget) -> Iterator[Ending]:
    """A B, an R or a pi turns up in every reaction, so it is an output only if the rest is then soon over."""
    for removal in _sightings(layout, (B, R, PI), [], until, budget):
        later = run_with(layout.cells, [removal], 0, removal.time + _RECOVERY, layout.space, budget)
        parts = layout.at_rest(removal.time + _RECOVERY)
        if later is not None and among(parts, later).all() and (ending := layout.recovery(budget, [removal])):
            yield ending


def _without_herschels(layout: Layout, until: int, budget: Budget) -> Iterator[Ending]:
    changes: list[Intervention] = []
    is_output: dict[bytes, bool] = {}
    while sum(is_output.values()) <= _MOST_OUTPUTS:
        for removal in _sightings(layout, [HERSCHEL], changes, until, budget):
            if (place := removal.removed.tobytes()) not in is_output:
                is_output[place] = not _is_taken(layout, removal, until - removal.time, budget)
            if is_output[place]:
                break
        else:
            return
        changes += led_away(removal)
        ending = layout.tried(budget, changes)
        if ending and ending.restores(layout.parts, layout.space):
            yield ending
            return
        until = max(until, ending.time if ending else 0)


def removals(changes: Sequence[Intervention]) -> list[Intervention]:
    """As if each Herschel's glider were eaten too, which is how many repeat times are published."""
    return [one for one in changes if len(one.removed)]


def last_of_each_output(changes: Sequence[Intervention]) -> list[Intervention]:
    latest = {one.removed.tobytes(): one for one in removals(changes)}
    return [change for one in latest.values() for change in led_away(one)]


def _is_taken(layout: Layout, signal: Intervention, until: int, budget: Budget) -> bool:
    """Whether, alone with the parts, it goes cleanly to the next Herschels, or to its end."""
    alone = layout.given(signal.time, restless=[signal.removed])
    changes: list[Intervention] = []
    for _ in range(_MOST_FROM_ONE_CONDUIT):
        if not (removal := next(_sightings(alone, [HERSCHEL], changes, until, budget), None)):
            break
        changes += led_away(removal)
        if alone.recovery(budget, changes):
            return True
    return bool(alone.recovery(budget))


def _sightings(
    layout: Layout, kinds: Sequence[SignalKind], changes: list[Intervention], until: int, budget: Budget
) -> Iterator[Intervention]:
    """From the last that was taken away, or once an input is too old to be one, as the removal of each."""
    views = [view for kind in kinds for view in views_of(form_of_output(kind))]
    since = max((one.time for one in removals(changes)), default=age_of_output(kinds[0]) + 1)
    start = run_with(layout.cells, changes, 0, since, layout.space, budget)
    phases = history(start, layout.space, budget, changes, since)
    for time, cells in zip(range(since, min(until, _LATEST)), phases, strict=False):
        if budget.left < budget.total // 2:
            return
        budget.spend(len(views) * (_WORK_OF_A_LOOK + len(cells) // 2))
        yield from (Intervention(time, removed=copy) for view in views for copy in copies_in(cells, view))


def removal_of(output: Signal) -> Intervention:
    cells = in_reading_order(output.move.points(form_of_output(output.kind)))
    return Intervention(output.time + age_of_output(output.kind), removed=cells)


def led_away(removal: Intervention) -> list[Intervention]:
    signal = signal_of(removal.removed, removal.time)
    if not (signal and signal.kind == HERSCHEL):
        return [removal]
    glider = in_reading_order(signal.move.points(_FIRST_GLIDER))
    return [removal, Intervention(removal.time + _AGE_AT_FIRST_GLIDER, added=glider)]


def signals_led_away(changes: Sequence[Intervention]) -> list[Signal]:
    return list(filter(None, (signal_of(one.removed, one.time) for one in removals(changes))))
