"""Following a pattern until its future is certain, or the budget is spent."""

import math
from typing import NamedTuple

import numpy as np

from lifestudio.analysis.budget import SLICE, Budget
from lifestudio.analysis.kernels.stepping import Points
from lifestudio.analysis.kernels.tracing import add_fingerprints
from lifestudio.analysis.objects.encounters import next_encounter
from lifestudio.analysis.objects.growth import Growth, growth
from lifestudio.analysis.objects.periodic import NO_CELLS, Flock, cells_at
from lifestudio.analysis.objects.recogniser import Bestiary
from lifestudio.analysis.objects.survey import Run, Survey
from lifestudio.model.limits import MAX_COORDINATE

# Long enough for the periods of most ash. Between two short surveys comes a long one, for all the rest.
_SHORT_SURVEY = 8
_LONG_SURVEYS_SHARE = 3
_SHORTEST_JUMP = 256
_PERIODS_TO_RECOGNISE = 8


class Settled(NamedTuple):
    """From `time` on, there is nothing but these objects. `visited` has every cell alive until then, if known."""

    time: int
    flocks: list[Flock]
    visited: Points


class Unsettled(NamedTuple):
    time: int


class _Lull(NamedTuple):
    """There has been nothing but these objects `since` that time, and will be for at least `lasts` more generations."""

    flocks: list[Flock]
    since: int
    lasts: float


def follow(
    cells: Points, bestiary: Bestiary, budget: Budget, notes_visits: bool = True
) -> Settled | Growth | Unsettled:
    """Times count from the generation of `cells`. A long flight towards the next encounter is skipped, not stepped."""
    skipped = settled_at = 0
    visited: list[Points | None] = []
    while True:
        run = Run(cells, bestiary.space, budget, notes_visits)
        lull = _first_long_lull(run, bestiary, skipped - settled_at)
        if isinstance(lull, Unsettled):
            return Unsettled(skipped + lull.time)
        if isinstance(lull, Growth):
            return lull
        # Otherwise the encounter that ended the last jump was a near miss.
        if lull.since or not skipped:
            settled_at = skipped + lull.since
            visited.append(run.visited(lull.since))
        if lull.lasts == math.inf:
            known = [places for places in visited if places is not None]
            flocks = [flock._replace(epoch=skipped + flock.epoch) for flock in lull.flocks]
            return Settled(settled_at, flocks, np.concatenate(known) if len(known) == len(visited) else NO_CELLS)
        landing = run.time + int(min(lull.lasts * (1 - 1e-9), MAX_COORDINATE))
        cells, skipped = cells_at(lull.flocks, landing, run.space), skipped + landing
        if budget.left <= 0 or np.abs(cells).max() > MAX_COORDINATE:
            return Unsettled(skipped - landing + run.time)


def _first_long_lull(run: Run, bestiary: Bestiary, calm_before: int) -> _Lull | Growth | Unsettled:
    while True:
        survey = run.survey(_SHORT_SURVEY, finish=True)
        if lull := _lull(run, survey, bestiary, calm_before):
            return lull
        if run.budget.left <= 0:
            return Unsettled(survey.start)
        survey = run.survey(2 * _SHORT_SURVEY + run.time // _LONG_SURVEYS_SHARE)
        if found := _lull(run, survey, bestiary, calm_before) or growth(run, survey, bestiary):
            return found


def _lull(run: Run, survey: Survey, bestiary: Bestiary, calm_before: int) -> _Lull | None:
    flocks, restless = bestiary.sort_out(survey.parts, survey.moment, survey.length, run.budget)
    if restless:
        return None
    since = _unchanged_since(run, flocks)
    # Objects that came from one reaction during the survey still count as one part.
    if since > survey.start or any(flock.cycle.period > survey.length for flock in flocks):
        return None
    calm = run.time - since if since else run.time + calm_before
    lasts = next_encounter(flocks, run.time, survey.length, calm, run.space, run.budget)
    if lasts == math.inf and survey.finest_parts:
        finer, restless = bestiary.sort_out(survey.finest_parts(), survey.moment, survey.length, run.budget)
        flocks = flocks if restless else finer
    # After a jump, every object has to be watched again for several of its periods.
    worth_skipping = max([_SHORTEST_JUMP, *(_PERIODS_TO_RECOGNISE * flock.cycle.period for flock in flocks)])
    return _Lull(flocks, since, lasts) if lasts > worth_skipping else None


def _unchanged_since(run: Run, flocks: list[Flock]) -> int:
    """The first time from which the run was just these objects, each traced back as if it had always existed."""
    actual, end, batch = run.fingerprints, run.time + 1, 4 * _SHORT_SURVEY
    while end:
        start = max(0, end - batch)
        expected = np.zeros(end - start, np.uint64)
        for cycle, anchors, epoch in flocks:
            add_fingerprints(expected, start - epoch, cycle.packed, anchors, run.space.laws)
        wrong = np.flatnonzero(expected != actual[start:end])
        if len(wrong):
            return start + int(wrong[-1]) + 1
        run.budget.report()
        end, batch = start, min(2 * batch, 1 + 8 * SLICE // (1 + len(run.cells)))
    return 0
