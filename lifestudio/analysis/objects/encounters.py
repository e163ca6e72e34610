"""Whether periodic objects will ever come close enough to affect each other."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lifestudio.analysis.budget import Budget
from lifestudio.analysis.kernels import first_overlaps
from lifestudio.analysis.kernels.stepping import Axes
from lifestudio.analysis.objects.periodic import Batch
from lifestudio.analysis.objects.space import Space
from lifestudio.model.geometry import RigidMove
from lifestudio.model.orbit import Floats, Orbit
from lifestudio.model.points import NO_CELLS, Points

# Cells this far apart share a neighbour. Rounding errs towards contact, here and in proportion to distance.
_REACH = 2.001
_RELATIVE_ROUNDING = 1e-12
_COMPARISON_WORK = 500

_Flags = NDArray[np.bool_] | np.bool_


class MovingBoxes(NamedTuple):
    """A row for each object. At time t from now, it lies between `low` and `high` about anchor + t·velocity."""

    anchors: Points
    low: Floats
    high: Floats
    velocity: Floats
    period: NDArray[np.int64]

    @classmethod
    def of(cls, batches: Sequence[tuple[Orbit, Points, int]], now: int) -> "MovingBoxes":
        counts = [len(anchors) for _, anchors, _ in batches]
        orbits = [orbit for orbit, _, _ in batches]

        def spread(values: list) -> np.ndarray:
            return np.repeat(np.array(values, np.float64).reshape(-1, 2), counts, axis=0)

        velocity = spread([orbit.velocity for orbit in orbits])
        drift = velocity * spread([(now - epoch,) * 2 for _, _, epoch in batches])
        return cls(
            np.concatenate([NO_CELLS, *(anchors for _, anchors, _ in batches)]),
            spread([orbit.box[0] for orbit in orbits]) + drift,
            spread([orbit.box[1] for orbit in orbits]) + drift,
            velocity,
            np.repeat(np.array([orbit.period for orbit in orbits], np.int64), counts),
        )

    @classmethod
    def joined(cls, several: Sequence["MovingBoxes"]) -> "MovingBoxes":
        return cls(*map(np.concatenate, zip(*several, strict=True)))

    @property
    def rows(self) -> range:
        return range(len(self.period))

    def only(self, chosen: NDArray[np.bool_]) -> "MovingBoxes":
        columns: tuple[np.ndarray, ...] = self
        return MovingBoxes(*(column[chosen] for column in columns))

    def enclosure(self) -> "MovingBoxes":
        """One box round objects that all move alike."""
        first, apart = self.only(np.array(self.rows) == 0), self.anchors - self.anchors[0]
        return first._replace(low=(apart + self.low).min(axis=0)[None], high=(apart + self.high).max(axis=0)[None])

    def common_period(self, longest: int, period: int = 1) -> int:
        """A multiple of that period, and of as many of theirs as will fit."""
        for other in sorted(set(self.period.tolist())):
            period = both if (both := math.lcm(period, other)) <= longest else period
        return period

    def suspects(self, watched: int) -> list[int]:
        """Objects that stay put need no check against each other once seen in every combination of phases."""
        return np.flatnonzero(self.velocity.any(axis=1) | (self.common_period(watched) % self.period > 0)).tolist()

    def come_near(self, low: Points, high: Points, within: int) -> NDArray[np.bool_]:
        """Which of them may come within reach of a fixed box in that time."""
        before, after = (low - self.anchors) - _REACH, (high - self.anchors) + _REACH
        flight = self.velocity * within
        return ((self.high + flight.clip(min=0) >= before) & (self.low + flight.clip(max=0) <= after)).all(axis=1)

    def placed(self, copy: RigidMove) -> "MovingBoxes":
        if copy == RigidMove():
            return self
        low, high = np.sort([self.low @ copy.matrix, self.high @ copy.matrix], axis=0)
        return MovingBoxes(copy.points(self.anchors), low, high, self.velocity @ copy.matrix, self.period)

    def seen_from(self, observers: "MovingBoxes", row: int) -> tuple[Floats, Floats]:
        """Corners of boxes that hold the origin when these objects may be within reach of that one."""
        apart = (self.anchors - observers.anchors[row]).astype(np.float64)
        margin = _REACH + _RELATIVE_ROUNDING * np.abs(apart)
        return apart + self.low - observers.high[row] - margin, apart + self.high - observers.low[row] + margin


def next_encounter(batches: Sequence[Batch], now: int, watched: int, calm: int, space: Space, budget: Budget) -> float:
    """For how many generations the objects are sure to leave each other alone.

    They have for the last `calm` generations, and the last `watched` of those were surveyed.
    """
    boxes = MovingBoxes.of(batches, now)
    everything = MovingBoxes.joined([boxes.placed(copy) for copy in space.copies_in_a_lap])
    soonest = horizon = _time_to_edge(boxes, space, space.dead_ends)
    keep_together = (boxes.velocity == boxes.velocity[:1])[:, space.endless].all()
    if not space.topology.is_plane and keep_together and soonest == math.inf:
        circuits = [space.return_time(batch.object.motion) for batch in batches]
        # Spaceships can graze other objects again and again without harm.
        if math.lcm(*circuits) <= calm:
            return math.inf
        horizon = math.lcm(*(time for time, batch in zip(circuits, batches, strict=True) if batch.object.moves))
    soonest = min(soonest, _time_to_edge(boxes, space, space.distorting, both_ways=True))
    in_formation = (everything.velocity == everything.velocity[:1]).all()
    for row in (boxes._replace(velocity=0 * boxes.velocity) if in_formation else boxes).suspects(watched):
        soonest = min(soonest, _encounter(boxes, row, everything, watched, space, min(horizon, soonest), budget))
        if soonest < 1 or budget.left < -budget.total:
            return 0
    return soonest


def encounters_among(
    boxes: MovingBoxes,
    watched: int,
    plane: Space,
    budget: Budget,
    may_pass: Callable[[int], _Flags] = lambda _: np.False_,
) -> Floats:
    """For each, a time until which it affects no other. Of two that meet, it may be only the one that moves."""
    times = np.full(len(boxes.rows), math.inf)
    for row in boxes.suspects(watched):
        is_affordable = budget.left > -budget.total
        times[row] = is_affordable and _encounter(boxes, row, boxes, watched, plane, math.inf, budget, may_pass(row))
    return times


def _encounter(
    ours: MovingBoxes,
    row: int,
    others: MovingBoxes,
    watched: int,
    space: Space,
    horizon: float,
    budget: Budget,
    may_pass: _Flags = np.False_,
) -> float:
    """The first time that one of our objects may affect any of the others, among which it may itself be."""
    budget.spend(_COMPARISON_WORK + len(others.rows))
    velocity = others.velocity - ours.velocity[row]
    arrays = [*others.seen_from(ours, row), velocity, space.laps.astype(np.float64)]
    if space.slide[1]:
        arrays = [array[..., ::-1].copy() for array in arrays]
    low, high, speeds, laps = arrays
    times = first_overlaps(low, high, speeds, laps, float(space.slide.sum()), float(horizon))
    passing = velocity.any(axis=1)
    if math.lcm(int(ours.period[row]), *set(others.period[~passing & (times == 0)].tolist())) > watched:
        return 0
    return times[passing & ~may_pass].min(initial=math.inf)


def _time_to_edge(boxes: MovingBoxes, space: Space, axes: Axes, both_ways: bool = False) -> float:
    """Until something comes within reach of the edge ahead. With `both_ways` it must be clear of that behind, too."""
    if not (axes.any() and (heading := (boxes.velocity != 0) & axes).any()):
        return math.inf
    places = boxes.anchors - space.corner
    before, after = places + boxes.low + 1 - _REACH, space.size - places - boxes.high - _REACH
    if both_ways and (np.minimum(before, after)[heading] < 0).any():
        return 0
    room = np.where(boxes.velocity > 0, after, before)
    return (room[heading] / np.abs(boxes.velocity[heading])).clip(0).min()
