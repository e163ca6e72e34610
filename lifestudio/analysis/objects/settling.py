"""Following a pattern until its future is certain, or the budget is spent."""

import math
from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from lifestudio.analysis.budget import SLICE, Budget
from lifestudio.analysis.kernels import add_fingerprints
from lifestudio.analysis.objects.encounters import next_encounter
from lifestudio.analysis.objects.growth import Growth, beat_of, growth, periods_with
from lifestudio.analysis.objects.periodic import Batch, Recogniser, cells_at, delayed
from lifestudio.analysis.objects.survey import Survey, TracedRun
from lifestudio.analysis.outcome import Unsettled
from lifestudio.model.limits import MAX_COORDINATE
from lifestudio.model.orbit import Motion
from lifestudio.model.points import NO_CELLS, Points

# Long enough for the periods of most ash. Between two short surveys comes a long one, for all the rest.
_SHORT_SURVEY = 8
_LONG_SURVEYS_SHARE = 3
_SHORTEST_JUMP = 256
_PERIODS_TO_RECOGNISE = 8


class Settled(NamedTuple):
    """From `time` on, there is nothing but these objects. `visited` has every cell alive until then, if known."""

    time: int
    batches: list[Batch]
    visited: Points


class _QuietSpell(NamedTuple):
    """There has been nothing but these objects `since` that time, and will be for at least `lasts` more generations."""

    batches: list[Batch]
    since: int
    lasts: float


def follow(
    cells: Points,
    recogniser: Recogniser,
    budget: Budget,
    notes_visits: bool = False,
    short_cut: Callable[[], Settled | Growth | Unsettled | None] = lambda: None,
    motion: Motion | None = None,
) -> Settled | Growth | Unsettled:
    """Times count from the generation of `cells`. A long flight towards the next encounter is skipped, not stepped.

    The `short_cut` is asked before each round of surveys, and its answer ends the work. The `motion` is one that the
    whole pattern is known to have in the end.
    """
    start, may_jump = cells, True
    skipped = settled_at = 0
    landings: set[int] = set()
    visited: list[Points | None] = []
    while True:
        run = TracedRun(cells, recogniser.space, budget, notes_visits)
        rounds = _rounds(run, recogniser, skipped - settled_at, may_jump, motion)
        while (spell := next(rounds)) is None:
            if found := short_cut():
                return found
        if isinstance(spell, Unsettled):
            return Unsettled(skipped + spell.time)
        if isinstance(spell, Growth):
            return spell.delayed(skipped)
        # Otherwise the encounter that ended the last jump was a near miss.
        if spell.since or not skipped:
            settled_at = skipped + spell.since
            visited.append(run.visited(spell.since))
        if spell.lasts == math.inf:
            known = [places for places in visited if places is not None]
            batches = delayed(spell.batches, skipped)
            return Settled(settled_at, batches, np.concatenate(known) if len(known) == len(visited) else NO_CELLS)
        landing = run.time + int(min(spell.lasts * (1 - 1e-9), MAX_COORDINATE))
        cells, skipped = cells_at(spell.batches, landing, run.space), skipped + landing
        if budget.left <= 0 or np.abs(cells).max() > MAX_COORDINATE:
            return Unsettled(skipped - landing + run.time)
        if (mark := hash(cells.tobytes())) in landings and budget.left > skipped * len(cells):
            # The flights go round a loop, which can be recognised only by following all of it.
            cells, may_jump, skipped, settled_at, visited = start, False, 0, 0, []
        landings.add(mark)


def _rounds(
    run: TracedRun, recogniser: Recogniser, calm_before: int, may_jump: bool, motion: Motion | None
) -> Iterator[_QuietSpell | Growth | Unsettled | None]:
    """None, and then what each round of surveys finds."""

    def quiet_spell(survey: Survey) -> _QuietSpell | None:
        spell = _quiet_spell(run, survey, recogniser, calm_before)
        return spell if spell and (may_jump or spell.lasts == math.inf) else None

    yield None
    while True:
        survey = run.survey(_SHORT_SURVEY, finish=True)
        if (spell := quiet_spell(survey)) or run.budget.left <= 0:
            yield spell or Unsettled(survey.start)
        length = 2 * _SHORT_SURVEY + run.time // _LONG_SURVEYS_SHARE
        survey = (
            run.survey(length + -length % motion.period, loop=(run.cells, motion)) if motion else run.survey(length)
        )
        beat = run.space.topology.is_plane and beat_of(run.populations[survey.start :], run.budget)
        yield quiet_spell(survey) or (growth_in(survey, beat, recogniser, run.budget) if beat else None)


def growth_in(survey: Survey, beat: int, recogniser: Recogniser, budget: Budget) -> Growth | None:
    watched = survey.end - survey.moment
    objects, restless = recogniser.recognise_all(survey.parts, survey.moment, survey.length, budget, thorough=True)
    return growth(restless, objects, survey.moment, watched, periods_with(beat, watched), recogniser.space, budget)


def _quiet_spell(run: TracedRun, survey: Survey, recogniser: Recogniser, calm_before: int) -> _QuietSpell | None:
    batches, restless = recogniser.recognise_all(survey.parts, survey.moment, survey.length, run.budget)
    if restless:
        return None
    since = _unchanged_since(run, batches)
    if since > survey.start and recogniser.free_flight and _has_come_round(run, survey):
        # A spaceship that an edge alters, or turns back, is part of an oscillator.
        return _quiet_spell(run, survey, Recogniser(run.space, free_flight=False), calm_before)
    # Objects that came from one reaction during the survey still count as one part.
    if since > survey.start or any(batch.object.period > survey.length for batch in batches):
        return None
    calm = run.time - since if since else run.time + calm_before
    lasts = next_encounter(batches, run.time, survey.length, calm, run.space, run.budget)
    if lasts == math.inf and survey.finest_parts:
        finer, restless = recogniser.recognise_all(survey.finest_parts(), survey.moment, survey.length, run.budget)
        batches = batches if restless else finer
    # After a jump, every object has to be watched again for several of its periods.
    worth_skipping = max([_SHORTEST_JUMP, *(_PERIODS_TO_RECOGNISE * batch.object.period for batch in batches)])
    return _QuietSpell(batches, since, lasts) if lasts > worth_skipping else None


def _has_come_round(run: TracedRun, survey: Survey) -> bool:
    fingerprints = run.fingerprints[survey.start :]
    return not run.space.topology.is_plane and bool((fingerprints[1:] == fingerprints[0]).any())


def _unchanged_since(run: TracedRun, batches: list[Batch]) -> int:
    """The first time from which the run was just these objects, each traced back as if it had always existed."""
    actual, end, stretch = run.fingerprints, run.time + 1, 4 * _SHORT_SURVEY
    while end:
        start = max(0, end - stretch)
        expected = np.zeros(end - start, np.uint64)
        for periodic, anchors, epoch in batches:
            add_fingerprints(expected, start - epoch, periodic.packed, anchors, run.space.packed)
        wrong = np.flatnonzero(expected != actual[start:end])
        if len(wrong):
            return start + int(wrong[-1]) + 1
        run.budget.report()
        end, stretch = start, min(2 * stretch, 1 + 8 * SLICE // (1 + len(run.cells)))
    return 0
