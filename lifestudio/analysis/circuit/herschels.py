"""A Herschel that comes out of a conduit. Left alone it would wreck it, so the conduit is judged without it."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import numpy as np

from lifestudio.analysis.budget import Budget
from lifestudio.analysis.circuit.ending import Ending, ending_of
from lifestudio.analysis.circuit.layout import Intervention, Layout, run, run_with
from lifestudio.analysis.circuit.watch import Watch
from lifestudio.analysis.kernels.stepping import Points
from lifestudio.analysis.objects.compounds import copies_in, views_of
from lifestudio.analysis.objects.separation import separate
from lifestudio.analysis.objects.space import Space
from lifestudio.model.rules import LIFE

_HERSCHEL = np.array([(0, 0), (0, 1), (2, 1), (0, 2), (1, 2), (2, 2), (2, 3)])
# Whatever leads it on, a Herschel sends a glider back at this age, and the conduit has to cope with that.
_AGE_AT_FIRST_GLIDER = 21
_LATEST = 5_000
_MOST_TRIED = 6


class Conduction(NamedTuple):
    """What is done to a run, and how it then ends."""

    interventions: list[Intervention]
    ending: Ending


def conduction(layout: Layout, until: int, lost: list[bool], budget: Budget) -> Conduction | None:
    """The last Herschel by that time without which every part recovers.

    The first intervention takes it away, and the second puts in its glider.
    Each part that would be `lost` must have been used by then. Otherwise it may be the next conduit that is broken.
    """
    space = layout.space
    if space.rule != LIFE or layout.engines:
        return None
    for removal in list(_herschels(layout, min(until, _LATEST), budget))[::-1][:_MOST_TRIED]:
        changes = [removal, Intervention(removal.time + _AGE_AT_FIRST_GLIDER, added=_glider(removal.removed, budget))]
        watch = Watch(layout.parts, layout.cells, space, budget)
        watch.make(changes)
        ending = ending_of(watch.cells, watch.time, space, budget.share(1 / 32))
        if not (ending and ending.restores(layout.parts, space) and watch.until(ending.time, budget.total)):
            continue
        if all(is_used or not is_lost for is_used, is_lost in zip(watch.disturbed, lost, strict=True)):
            return Conduction(changes, ending)
    return None


def without_glider(layout: Layout, removal: Intervention, budget: Budget) -> Conduction | None:
    """As if the Herschel's glider were eaten too, which is how many repeat times are published."""
    cells = run_with(layout.cells, [removal], removal.time, layout.space, budget)
    ending = None if cells is None else ending_of(cells, removal.time, layout.space, budget.share(1 / 32))
    return Conduction([removal], ending) if ending and ending.restores(layout.parts, layout.space) else None


def _herschels(layout: Layout, until: int, budget: Budget) -> Iterator[Intervention]:
    cells = layout.cells
    for time in range(1, until):
        if budget.left < budget.total // 2:
            return
        cells = run(cells, 1, layout.space, budget)
        for view in _views():
            yield from (Intervention(time, removed=copy) for copy in copies_in(cells, view))


def _glider(herschel: Points, budget: Budget) -> Points:
    life = Space.of(LIFE)
    pieces = separate(run(herschel, _AGE_AT_FIRST_GLIDER, life, budget), life, budget.share(1 / 500))
    return next(piece.cells for piece in pieces if piece.is_ship)


@cache
def _views() -> list[Points]:
    return views_of(_HERSCHEL)
