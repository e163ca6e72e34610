"""Proof that a pattern is a gun or a puffer, and so grows for ever; and what it sends out.

A survey shows parts that keep to themselves for a period or more. Take those that are not periodic. They are an engine
if, alone, they become a copy of themselves, perhaps moved, plus just the objects that lay behind them one period
before: the output. Every later period is then the surveyed one, shifted in space and time, unless something else
interferes. So it is enough that the eldest outputs are clear of everything for ever, and that other objects stay out
of the wedge that outputs yet to come will sweep.
"""

import math
from collections import defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import replace
from itertools import count
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lifestudio.analysis.budget import Budget
from lifestudio.analysis.kernels import among, shifts_into
from lifestudio.analysis.objects.census import census, code_of
from lifestudio.analysis.objects.encounters import MovingBoxes, encounters_among
from lifestudio.analysis.objects.periodic import Batch, cells_at, delayed, merged, run, runs, without
from lifestudio.analysis.objects.space import Space
from lifestudio.analysis.outcome import Stream
from lifestudio.model.orbit import Floats, Motion, Orbit
from lifestudio.model.points import Points, as_point, in_reading_order

# An engine may be turned over, or round by a quarter, each time that its population repeats.
_TURNS = 4
_CALL_WORK = 200
_MOST_MISSES = 10_000
_MOST_CELLS_GLIMPSED, _FEWEST_GLIMPSES = 2**18, 16


class Body(Orbit):
    """An engine may have too many phases to hold, so they are made when asked for. `glimpses` are some of them."""

    def __init__(self, cells: Points, motion: Motion, space: Space, budget: Budget) -> None:
        self._space, self._known = space, [cells]
        super().__init__(self._known, motion.displacement)
        self.motion, self.period = motion, motion.period
        stride = 1 + min(len(cells) * self.period // _MOST_CELLS_GLIMPSED, self.period // _FEWEST_GLIMPSES)
        self.glimpses = [cells]
        while len(self.glimpses) * stride < self.period:
            self.glimpses.append(run(self.glimpses[-1], stride, space, budget))
        # Between glimpses, no cell can stray faster than light.
        margin = (stride - 1) * (1 + np.abs(self.velocity))
        corners = np.array([(one.min(axis=0), one.max(axis=0)) for one in self.glimpses]) - cells[0]
        corners = corners - np.outer(range(0, self.period, stride), self.velocity)[:, np.newaxis]
        self._room = corners[:, 0].min(axis=0) - margin, corners[:, 1].max(axis=0) + margin

    def moving_box(self) -> MovingBoxes:
        return MovingBoxes(*(np.array([one]) for one in (self._known[0][0], *self._room, self.velocity, self.period)))

    def at(self, time: int) -> Points:
        while len(self._known) <= time % self.period:
            self._known.append(self._space.step(self._known[-1]).copy())
        return super().at(time)


class GrowthEngine(NamedTuple):
    """The `orbit` begins at the time `epoch`, and `output` number 0 appears one period later."""

    orbit: Body
    output: list[Batch]
    epoch: int

    def outputs(self, first: int, end: int) -> list[Batch]:
        period, displacement = self.orbit.motion
        return [
            Batch(periodic, anchors + np.multiply(displacement, number), epoch + number * period)
            for number in range(first, end)
            for periodic, anchors, epoch in self.output
        ]

    def at(self, time: int) -> Points:
        return self.orbit.at(time - self.epoch)


class Growth(NamedTuple):
    """Engines that move in different ways have a common period, but no displacement.

    By `time`, there is nothing but the engines, their outputs and the bystanders, which include the earlier outputs.
    What `stretches` is not taken apart, so it has neither.
    """

    period: int
    displacement: tuple[int, int] | None
    time: int
    engines: list[GrowthEngine]
    bystanders: list[Batch]

    def delayed(self, wait: int) -> "Growth":
        engines = [one._replace(epoch=one.epoch + wait, output=delayed(one.output, wait)) for one in self.engines]
        return self._replace(time=self.time + wait, engines=engines, bystanders=delayed(self.bystanders, wait))


def beat_of(populations: NDArray[np.int64], budget: Budget, may_be_level: bool = False) -> int | None:
    """The fewest counts after which the population's gains repeat. They vary within it if outputs change in size."""
    lags = np.arange(1, len(populations) * 4 // 9)
    likely = populations[lags] + may_be_level > populations[0]
    for series in populations, populations[::-1]:
        likely &= series[2 * lags] - series[lags] == series[lags] - series[0]
    for lag in lags[likely].tolist():
        budget.spend(_CALL_WORK + len(populations) // 32)
        gains = populations[lag:] - populations[:-lag]
        if (gains.min() > 0 or not gains.any()) and np.array_equal(gains[lag:], gains[:-lag]):
            return lag
    return None


def periods_with(beat: int, longest: float = math.inf) -> list[int]:
    """Those that an engine may have, if its population keeps that beat."""
    periods = np.arange(1, min(_TURNS * beat, longest) + 1)
    return periods[_TURNS * beat % periods == 0].tolist()


def stretches(cells: Points, later: Points, period: int) -> bool:
    """Whether two ends draw apart for ever, with more and more of a regular wick between them.

    Each end, with the same long stretch of wick, must be back in the later cells. From then on, no cell has anything
    within the reach of a period that some cell has not had before.
    """
    for axes in ([0, 1], [1, 0]) if len(later) > len(cells) else ():
        before, after = (one[np.lexsort(one.T[axes])] for one in (cells, later))
        along, tail, head = before[:, axes[1]], after[: len(before)] - before, after[-len(before) :] - before
        tail_ends = along[(tail == tail[0]).all(axis=1).cumprod().sum() - 1]
        head_starts = along[-(head == head[-1]).all(axis=1)[::-1].cumprod().sum()]
        if 0 < (head[-1] - tail[0])[axes[1]] < tail_ends - head_starts - 2 * period - 2:
            return max(np.abs(head[-1]).max(), np.abs(tail[0]).max()) <= period
    return False


def growth(
    restless: list[Points],
    objects: list[Batch],
    now: int,
    watched: int,
    periods: list[int],
    space: Space,
    budget: Budget,
) -> Growth | None:
    """From `now`, each of the restless parts and of the objects evolves as if alone for `watched` generations.

    No period may be longer than that, and `now` is the epoch of the objects.
    """
    for bodies in [[in_reading_order(np.concatenate(restless))], restless][: len(restless)] if restless else []:
        engines = []
        for body in bodies:
            if (engine := _engine(body, objects, now, periods, space, budget)) is None:
                break
            engines.append(engine)
        else:
            if _never_collide(engines, objects, watched, space, budget):
                period = math.lcm(*(engine.orbit.period for engine in engines))
                moves = {tuple(period // one.period * step for step in one.displacement) for one, *_ in engines}
                (dx, dy), *others = moves
                return Growth(period, None if others else (dx, dy), now, engines, objects)
    return None


def _engine(
    body: Points, objects: list[Batch], now: int, periods: list[int], space: Space, budget: Budget
) -> GrowthEngine | None:
    for period, later in runs(body, periods, space, budget):
        for shift in shifts_into(body, later, period) if len(later) > len(body) else ():
            extra, output = without(later - shift, body), []
            budget.spend(len(later) + _CALL_WORK * len(objects))
            for batch in objects:
                is_extra = among(batch.at(now).reshape(-1, 2), extra).reshape(len(batch.anchors), -1).all(axis=1)
                output += [Batch(batch.object, batch.anchors[is_extra] + shift, now + period)] * int(is_extra.any())
            if len(cells_at(output, now + period, space)) == len(extra):
                return GrowthEngine(Body(body, Motion(period, as_point(shift)), space, budget), output, now)
    return None


def _by_place(objects: list[Batch], time: int) -> dict[bytes, Batch]:
    return {
        cells.tobytes(): one for batch in objects for cells, one in zip(batch.at(time), batch.singly(), strict=True)
    }


def _places(objects: list[Batch], time: int) -> list[bytes]:
    return [cells.tobytes() for batch in objects for cells in batch.at(time)]


def _never_collide(
    engines: Sequence[GrowthEngine], objects: list[Batch], watched: int, space: Space, budget: Budget
) -> bool:
    now, trails = engines[0].epoch, []
    others = _by_place(objects, now)
    budget.spend(_CALL_WORK * len(others))
    for engine in engines:
        trail: list[list[Batch]] = []
        while others.keys() >= set(places := _places(engine.outputs(-len(trail) - 1, -len(trail)), now)):
            trail.append([others.pop(place) for place in places])
        trails.append(trail)
    strangers = MovingBoxes.of(merged(others.values()), now)
    groups, escorts = [strangers], []
    for engine, trail in zip(engines, trails, strict=True):
        # What keeps pace with the engine meets each output as it met an earlier one in the same phase.
        period, keeps_pace = engine.orbit.period, (strangers.velocity == engine.orbit.velocity).all(axis=1)
        if not trail:
            return False
        cycle = strangers.only(keeps_pace).common_period(min(watched, len(trail) * period), period)
        escorts.append(keeps_pace & (cycle % strangers.period == 0))
        juniors, elders = (
            MovingBoxes.of(merged(one for output in some for one in output), now)
            for some in (trail[: -cycle // period], trail[-cycle // period :])
        )
        groups += [engine.orbit.moving_box(), juniors, elders]
    boxes, sizes = MovingBoxes.joined(groups), [len(group.rows) for group in groups]
    # The survey stands for all the passings between an engine and its juniors, and between those and its escorts.
    surveyed, wedges = np.zeros((len(groups), len(boxes.rows)), bool), list[_Wedge]()
    group_of = np.repeat(np.arange(len(groups)), sizes)
    for body, engine, is_escort in zip(count(1, 3), engines, escorts):
        surveyed[body : body + 2] = (group_of == body) | (group_of == body + 1)
        surveyed[body + 1, : sizes[0]] = is_escort
        wedge, exposed = _Wedge.of(engine), boxes.only(~surveyed[body + 1])
        if not all(wedge.misses(rival, budget) for rival in (_Wedge(exposed, exposed.velocity), *wedges)):
            return False
        wedges.append(wedge)
    times = encounters_among(
        boxes, watched, space, budget, lambda row: surveyed[group_of[row]] | surveyed[group_of, row]
    )
    return bool(times.min() == math.inf)


class _Wedge(NamedTuple):
    """Objects that travel at the velocity `source` for any length of time before they take their own."""

    boxes: MovingBoxes
    source: Floats

    @classmethod
    def of(cls, engine: GrowthEngine) -> "_Wedge":
        """All the outputs that come after its epoch."""
        boxes = MovingBoxes.of(engine.output, engine.epoch + engine.orbit.period)
        back = engine.orbit.displacement
        boxes = boxes._replace(low=boxes.low - back, high=boxes.high - back)
        return cls(boxes, np.broadcast_to(engine.orbit.velocity, boxes.velocity.shape))

    def only(self, chosen: NDArray[np.bool_]) -> "_Wedge":
        return _Wedge(self.boxes.only(chosen), self.source[chosen])

    def misses(self, other: "_Wedge", budget: Budget) -> bool:
        """A box round all of ours that move alike rules out most of the others at once."""
        for velocity in set(map(tuple, self.boxes.velocity.tolist())):
            alike = self.only((self.boxes.velocity == velocity).all(axis=1))
            near = other.only(~alike._replace(boxes=alike.boxes.enclosure())._misses(0, other, budget))
            if len(near.source) and not all(alike._misses(row, near, budget).all() for row in alike.boxes.rows):
                return False
        return True

    def _misses(self, row: int, other: "_Wedge", budget: Budget) -> NDArray[np.bool_]:
        """Two are apart for ever if, along some direction, they are apart now and no choice of velocities closes in."""
        budget.spend(10 * _CALL_WORK + 30 * len(other.boxes.rows))
        low, high = other.boxes.seen_from(self.boxes, row)
        ours, theirs = (self.source[row], self.boxes.velocity[row]), (other.source, other.boxes.velocity)
        drifts = np.array([their - our for our in ours for their in theirs])
        directions = [*(drifts[..., ::-1] * (1, -1)), *(np.broadcast_to(axis, low.shape) for axis in np.eye(2))]
        apart = np.zeros(len(low), bool)
        for direction in (*directions, *np.negative(directions)):
            gap = np.minimum(direction * low, direction * high).sum(axis=1)
            apart |= (gap > 0) & ((direction * drifts).sum(axis=2) > -1e-14).all(axis=0)
        return apart


def streams(growth: Growth, first_generation: int, space: Space, budget: Budget) -> tuple[Stream, ...]:
    """A gun has one for each lane. An engine that moves has one for each kind of object and direction."""
    in_lanes: dict[Hashable, list[Batch]] = defaultdict(list)
    found = []
    for engine in growth.engines:
        behind = defaultdict(list)
        for output in (one for batch in engine.output for one in batch.singly()):
            kind = code_of(output.object, space, budget), output.object.displacement
            if engine.orbit.moves:
                behind[kind].append(output)
            else:
                waits = range(0, growth.period, engine.orbit.period)
                in_lanes[kind, output.course(0).middle_lane] += [delayed([output], wait)[0] for wait in waits]
        for alike in behind.values():
            (row,) = census(alike, alike[0].epoch, space, budget)
            point, generation = as_point(alike[0].anchors[0]), first_generation + alike[0].epoch
            found.append(Stream(row, alike[0].object.displacement, engine.orbit.period, (), point, generation))
    if in_lanes:
        body = _lasting_cells(growth)
        found += [_lane(ships, growth.period, body, first_generation, space, budget) for ships in in_lanes.values()]
    return tuple(sorted(found, key=lambda one: (not any(one.displacement), one.kind.apgcode, one.displacement)))


def _lane(ships: list[Batch], period: int, body: Points, first_generation: int, space: Space, budget: Budget) -> Stream:
    """With the shortest interval after which the spacing repeats, which may be less than the gun's period."""
    courses = [ship.course(first_generation) for ship in ships]
    times = [course.time_abreast_of((0, 0)) % period for course in courses]
    repeats = max(
        repeats
        for repeats in range(1, len(ships) + 1)
        if period % repeats == 0 and {(time + period // repeats) % period for time in times} == set(times)
    )
    interval = period // repeats
    firsts = {time % interval: course for time, course in reversed(list(zip(times, courses, strict=True)))}
    (row,) = census(ships[:1], ships[0].epoch, space, budget)
    generation = first_generation + ships[0].epoch
    # It may have the whole engine still to cross.
    point = courses[0].last_passes(body, generation + ships[0].object.period * int(np.ptp(body, axis=0).max()))
    kind = replace(row, count=len(firsts))
    return Stream(kind, ships[0].object.displacement, interval, tuple(firsts.values()), point, generation)


def _lasting_cells(growth: Growth) -> Points:
    """An engine's cells include ships that are on their way out. These are the ones alive for most of the time."""
    found = []
    for body, *_ in growth.engines:
        cells = in_reading_order(np.concatenate(body.glimpses))
        firsts = np.flatnonzero(np.diff(cells, axis=0, prepend=cells[:1] - 1).any(axis=1))
        counts = np.diff(firsts, append=len(cells))
        found.append(cells[firsts[counts >= min(counts.max(), len(body.glimpses) // 2)]])
    return np.concatenate(found)


def leftovers(growth: Growth) -> list[Batch]:
    """The bystanders, but for those that are just where earlier outputs of the engines would be."""
    rest = _by_place(growth.bystanders, growth.time)
    for engine in growth.engines:
        number = misses = 0
        # Early ships may have been used up, and the design may have come with some.
        while rest and misses <= min(engine.epoch // engine.orbit.period, _MOST_MISSES):
            places, number = _places(engine.outputs(number - 1, number), growth.time), number - 1
            misses += not [rest.pop(place) for place in places if place in rest]
    return list(rest.values())
