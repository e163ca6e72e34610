"""The engines run ahead of the survey, counting the population, until it keeps a beat.

A beat proves nothing. It says when the pattern may have become regular, and with what period, so that only that one
period need be surveyed. Where even that is too much, the speed of light does instead: for a period, objects that lie
further than that from everything active are left alone.
"""

import math
from functools import cached_property
from itertools import count

import numpy as np

from lifestudio.analysis.budget import WORK_PER_EFFORT, Budget
from lifestudio.analysis.kernels import fingerprint, shifts_into
from lifestudio.analysis.objects import settling
from lifestudio.analysis.objects.encounters import MovingBoxes, encounters_among
from lifestudio.analysis.objects.growth import Body, Growth, beat_of, growth, periods_with, stretches
from lifestudio.analysis.objects.periodic import MOST_CELLS, Batch, Recogniser, cells_at, delayed, run, runs, without
from lifestudio.analysis.objects.settling import Settled
from lifestudio.analysis.objects.space import Space
from lifestudio.analysis.objects.survey import TracedRun
from lifestudio.analysis.outcome import Unsettled
from lifestudio.analysis.whole import Repeating
from lifestudio.engine.choice import stepper_class, steppers_for
from lifestudio.engine.stepper import Stepper
from lifestudio.jit.stages import Stage
from lifestudio.model import Cells, LifeError
from lifestudio.model.orbit import Floats, Motion
from lifestudio.model.points import NO_CELLS, Points, as_point, joined
from lifestudio.work.machine import on_one_core

_MEMORY, _SECONDS_BETWEEN_REPORTS = 2**28, 0.01
_MOST_CELLS_LISTED, _OUT_OF_THE_SURVEYS_REACH = 2**19, 2**15
# Tiles go four generations at a time. Past so many counts, every other one is dropped.
_FIRST_STRIDE, _MOST_COUNTS = 4, 2**15
_LEAST_COUNTS_IN_A_ROUND, _ROUNDS_SHARE = 64, 4
_COUNT_WORK = 900
# The scout's work for each unit of the survey's: at first, once the survey has had an effort of 1, and if it grows.
_FIRST_SHARE, _LATER_SHARE, _SHARE_IF_GROWING = 0.25, 4, 16
_LEAST_RISE = 0.002
# A beat is sought in the whole run, and then without these parts of it.
_TRANSIENTS = 0, 1 / 4, 1 / 2, 7 / 8
_CHEAP_SURVEY, _SURVEY_PERIODS = 3_000_000, 8
# A survey takes this much longer than the engines do for the same work.
_COST_OF_A_TRIAL = 2
_LONGEST_LAP = 2**15
# Long enough to know most objects, and Corderships too.
_LOOK, _LONG_LOOK = 32, 600
_NEARLY_ALL = 0.9


class Scout:
    """It has a budget of its own, as large as the survey's. `repeating` is an end that is known, but has no census."""

    def __init__(self, cells: Points, space: Space, survey_budget: Budget) -> None:
        self.repeating: Repeating | None = None
        self._cells, self._space, self._survey_budget = cells, space, survey_budget
        self._budget, self._recogniser = survey_budget.share(1), Recogniser(space)
        # HashLife is no use for a count every few generations.
        self._engine = steppers_for(space.universe_of(NO_CELLS))[0]
        self.needs = Stage(self._engine.value)
        self._populations, self._stride = [len(cells)], _FIRST_STRIDE
        self._counting, self._look, self._active = 0, _LOOK, math.inf
        self._found: Settled | Growth | None = None

    def catch_up(self, is_last: bool) -> Settled | Growth | Unsettled | None:
        """Does its share of the work. It is `Unsettled` once there is no use in going on with the survey."""
        spent = self._survey_budget.spent
        while not (self._found or self.repeating) and self._budget.left > 0 and self._budget.spent < self._share(spent):
            try:
                self._found = on_one_core(self._round)  # Its steps are too short to share.
            except (MemoryError, LifeError):  # The engines are out of memory or of coordinates.
                self._budget.left = 0
            # Growth as the square of time is never proved, and is the dearest to follow.
            is_vast = self._populations[-1] > _OUT_OF_THE_SURVEYS_REACH + 2 * len(self._cells)
            enough = self._budget.total // 4 if is_vast else max(self._budget.left, WORK_PER_EFFORT)
            if self._budget.spent > enough and self._seen().growth == "quadratic":
                self._budget.left = 0
        seen = self._seen()
        has_grown = seen.growth or self._populations[-1] > _OUT_OF_THE_SURVEYS_REACH + len(self._cells)
        is_over = spent >= WORK_PER_EFFORT and (self.repeating or (has_grown and self._budget.left <= 0))
        return self._found or (seen if is_last or is_over else None)

    def _seen(self) -> Unsettled:
        return Unsettled.after(np.arange(len(self._populations)) * self._stride, np.array(self._populations))

    def _share(self, spent: int) -> float:
        means = [part.mean() for part in np.array_split(self._populations, min(4, len(self._populations)))]
        if means[-1] > 2 * len(self._cells) or (len(means) > 1 and np.diff(means).min() > _LEAST_RISE * means[0]):
            return _SHARE_IF_GROWING * spent
        return _FIRST_SHARE * spent + _LATER_SHARE * max(spent - WORK_PER_EFFORT, 0)

    @cached_property
    def _stepper(self) -> Stepper:
        return stepper_class(self._engine)(self._space.universe_of(self._cells), _MEMORY)

    def _round(self) -> Settled | Growth | None:
        stepper, budget = self._stepper, self._budget
        if len(self._populations) > _MOST_COUNTS:
            self._populations, self._stride = self._populations[::2], 2 * self._stride
        live = stepper.pattern().occupied if stepper.generation else Cells.from_points(self._cells)
        work = _COUNT_WORK + self._space.work_of_engine(live, self._stride + _FIRST_STRIDE)
        # An even number, so that the latest count is among every other one.
        for _ in range(2 * (_LEAST_COUNTS_IN_A_ROUND + len(self._populations) // _ROUNDS_SHARE >> 1)):
            while stepper.generation < (goal := len(self._populations) * self._stride):
                stepper.work(_SECONDS_BETWEEN_REPORTS, goal)
                budget.report()
            self._populations.append(stepper.population())
            budget.left, self._counting = budget.left - work, self._counting + work
            if budget.left <= 0:
                return None
        # Proofs that fail may cost no more than the counting does.
        if self._populations[-1] > _MOST_CELLS_LISTED or budget.spent > 2 * self._counting:
            return None
        populations = np.array(self._populations)
        lags = (beat_of(populations[int(part * len(populations)) :], budget, True) for part in _TRANSIENTS)
        if not (lag := next(filter(None, lags), None)):
            return None
        gains, beat = populations[lag:] - populations[:-lag], lag * self._stride
        cells = stepper.pattern().occupied.points()
        if gains[-1]:
            found = self._growth(cells, beat) if self._space.topology.is_plane else None
            return found and found.delayed(stepper.generation)
        return self._end(cells, stepper.generation, beat, int(np.flatnonzero(gains).max(initial=0)) * self._stride)

    def _growth(self, cells: Points, beat: int) -> Growth | None:
        """A survey tells best what is no part of an engine, and it alone tells engines of different speeds apart."""
        space, budget = self._space, self._budget
        if found := self._growth_by_light_cone(cells, beat):
            length, body = found.period * (2 + _LOOK // found.period), found.engines[0].orbit
            if len(cells) * length > _CHEAP_SURVEY:
                return found
            survey = TracedRun(run(cells, found.time, space, budget), space, budget).survey(
                length, True, (body.at(0), body.motion)
            )
            finer = settling.growth_in(survey, found.period, self._recogniser, budget)
            return finer.delayed(found.time) if finer else found
        for period, later in runs(
            cells, periods_with(beat, min(beat, np.ptp(cells, axis=0).max() // 2)), space, budget
        ):
            if stretches(cells, later, period):
                return Growth(period, None, 0, [], [])
        length = min(2 * beat + _LOOK, max(self._counting, _CHEAP_SURVEY // 3) // len(cells))
        if length <= beat + _LOOK:
            return None
        return settling.growth_in(TracedRun(cells, space, budget).survey(length), beat, self._recogniser, budget)

    def _growth_by_light_cone(self, first: Points, beat: int) -> Growth | None:
        space, budget = self._space, self._budget
        now, objects, restless, meetings = self._glance(first)
        cells = run(first, now, space, budget)
        for period, later in runs(cells, periods_with(beat), space, budget):
            active = joined(restless, cells_at(_chosen(objects, meetings <= period), now, space))
            if not len(active):
                continue
            low, high = active.min(axis=0), active.max(axis=0)
            if len(shifts_into(cells[((cells >= low) & (cells <= high)).all(axis=1)], later, period)):
                break
        else:
            return None
        is_near = MovingBoxes.of(objects, now).come_near(low - period, high + period, period)
        body = joined(active, cells_at(_chosen(objects, is_near), now, space))
        found = growth([body], _chosen(objects, ~is_near), now, period, [period], space, budget)
        # If what is active gains as the whole does, the outputs were not recognised.
        is_gaining, self._active = len(active) - self._active > len(later) - len(cells), len(active)
        if is_gaining and not found and len(body) > _NEARLY_ALL * len(cells) and self._look < _LONG_LOOK:
            self._look = _LONG_LOOK
            return self._growth_by_light_cone(first, beat)
        return found

    def _glance(self, cells: Points) -> tuple[int, list[Batch], Points, Floats]:
        """A time soon to come, its objects, its other cells, and for how long each object keeps clear of the others."""
        survey = TracedRun(cells, self._space, self._budget).survey(self._look, finish=True)
        now, watched = survey.moment, survey.end - survey.moment
        objects, restless = self._recogniser.recognise_all(survey.parts, now, watched, self._budget, thorough=True)
        meetings = encounters_among(MovingBoxes.of(objects, now), watched, self._space, self._budget)
        return now, objects, joined(*restless), meetings

    def _end(self, cells: Points, now: int, beat: int, start: int) -> Settled | None:
        """The population has repeated from just after the start. The survey begins there, to see when it settles."""
        space, budget, periods = self._space, self._budget, periods_with(beat)
        body, ships, motion = cells, list[Batch](), self._motion(cells, periods)
        if not motion and space.topology.is_plane and len(cells) * beat > _CHEAP_SURVEY:
            ships = delayed(self._escaping(cells), now)
            motion = self._motion(body := without(cells, cells_at(ships, now, space)), periods)
        period = motion.period if motion else 0
        if len(cells) * period < min(MOST_CELLS // 2, budget.total // 4):
            work = max(_SURVEY_PERIODS * len(cells) * (period + _LOOK), budget.spent // 2)
            trial = Budget(min(work, budget.total), budget.report)
            found = settling.follow(run(self._cells, start, space, budget), self._recogniser, trial, motion=motion)
            budget.spend(_COST_OF_A_TRIAL * trial.spent)
            if isinstance(found, Settled) and (found.time or not start):
                return Settled(start + found.time, delayed(found.batches, start), NO_CELLS)
        # What goes round a world keeps a far quicker beat than its period.
        laps = (periods_with(lap * beat, lap * beat) for lap in space.laps.tolist() if lap * beat < _LONGEST_LAP)
        motion = motion or self._motion(cells, sorted(set().union(*laps)))
        if motion and len(body) * motion.period > _CHEAP_SURVEY and not (ships and motion.moves):
            self.repeating = self._dated(body, motion, ships, now, start)
        return None

    def _escaping(self, cells: Points) -> list[Batch]:
        """The spaceships that seem to have left all else behind."""
        now, objects, restless, meetings = self._glance(cells)
        boxes = MovingBoxes.of(objects, now)
        is_free = boxes.velocity.any(axis=1) & (meetings == math.inf)
        rest = joined(restless, cells_at(_chosen(objects, ~is_free), now, self._space))
        return _chosen(objects, is_free & ~boxes.come_near(rest.min(axis=0), rest.max(axis=0), 0)) if len(rest) else []

    def _motion(self, cells: Points, periods: list[int]) -> Motion | None:
        for period, later in runs(cells, periods, self._space, self._budget):
            shift = (later[:1].sum(axis=0) - cells[:1].sum(axis=0)) * self._space.topology.is_plane
            if np.array_equal(cells + shift, later):
                return Motion(period, as_point(shift))
        return None

    def _dated(self, body: Points, motion: Motion, ships: list[Batch], now: int, start: int) -> Repeating | None:
        """Since when the run has been just a periodic body and those ships, if they have left it for good."""
        space, budget, parting = self._space, self._budget, 0.0
        if ships:
            boxes = MovingBoxes.joined([Body(body, motion, space, budget).moving_box(), MovingBoxes.of(ships, now)])
            if encounters_among(boxes, motion.period, space, budget).min() < math.inf:
                return None
            backwards = boxes._replace(velocity=-boxes.velocity)
            parting = now - encounters_among(backwards, motion.period, space, budget).min()
        laps, phase = divmod(start - now, motion.period)
        alone = run(body, phase, space, budget) + np.multiply(laps, motion.displacement)
        cells, found = run(self._cells, start, space, budget), None
        for time in count(start):
            is_alike = fingerprint(cells) == fingerprint(np.concatenate([alone, cells_at(ships, time, space)]))
            found = (found or Repeating(time, motion, alone, ships)) if is_alike else None
            if (found and time > parting) or budget.left <= 0:
                break
            cells, alone = run(cells, 1, space, budget), run(alone, 1, space, budget)
        return found if found and time > parting and (found.time > start or not start) else None


def _chosen(objects: list[Batch], is_chosen: np.ndarray) -> list[Batch]:
    """There is a flag for each copy."""
    flags = np.split(is_chosen, np.cumsum([len(batch.anchors) for batch in objects]))
    return [
        batch._replace(anchors=batch.anchors[some]) for batch, some in zip(objects, flags, strict=False) if some.any()
    ]
