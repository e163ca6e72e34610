"""The lanes of the spaceships that are in a pattern, and of those that will leave it."""

import math
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lifestudio import analysis
from lifestudio.analysis import FateKind
from lifestudio.analysis.course import Course, Object
from lifestudio.engine import Simulation
from lifestudio.model.geometry import Point
from lifestudio.model.progress import Progress
from lifestudio.model.universe import Universe

_MOST_CELLS = 20_000
_MOST_CELLS_TO_FOLLOW = 3000
_MOST_SHIPS = 60
LONGEST_PERIOD = 240
# By then a gun's first spaceships are well clear of it.
_PERIODS_OF_GROWTH, _LEAST_GROWTH = 3, 200


class Phases(NamedTuple):
    """The cells of a periodic object in each generation of one period."""

    cells: list[NDArray[np.int64]]
    displacement: Point

    def at(self, time: int) -> NDArray[np.int64]:
        periods, phase = divmod(time, len(self.cells))
        return self.cells[phase] + periods * np.array(self.displacement)


class Lane(NamedTuple):
    """`sides` are the outermost cells of any phase. In a stream, another ship comes every `spacing` generations."""

    course: Course
    sides: tuple[Point, Point]
    spacing: int | None = None

    def moved(self, dx: int, dy: int) -> "Lane":
        """Its timing is only as good as its origin, from which `Lane.lead_over` works."""
        (ux, uy), track, (x, y) = self.course.direction, self.course.track, self.course.origin
        stride = math.gcd(*track.motion.displacement)
        parity = (track.parity + (dx * ux + dy * uy) // (ux * ux + uy * uy)) % stride
        track = track._replace(lane=track.lane + dx * uy - dy * ux, parity=parity)
        (x0, y0), (x1, y1) = self.sides
        sides = (x0 + dx, y0 + dy), (x1 + dx, y1 + dy)
        return Lane(Course(track, self.course.timing, (x + dx, y + dy)), sides, self.spacing)

    def lead_over(self, other: "Lane") -> int:
        """How many generations its ship is ahead of that of another lane on the same track."""
        (period, (dx, dy)), (x, y), (other_x, other_y) = self.course.motion, self.course.origin, other.course.origin
        return round(period * ((x - other_x) * dx + (y - other_y) * dy) / (dx * dx + dy * dy))


class Traffic(NamedTuple):
    """`phases` is of every object in the pattern, or None if one of them is not periodic."""

    present: tuple[Lane, ...] = ()
    leaving: tuple[Lane, ...] = ()
    phases: tuple[Phases, ...] | None = None


def traffic_of(universe: Universe, follows: bool, progress: Progress) -> Traffic:
    """What will leave is found only if `follows`, since that takes its whole fate."""
    if not universe.topology.is_plane or universe.population > _MOST_CELLS:
        return Traffic()
    objects = analysis.objects_of(universe, progress)
    is_small = universe.population <= _MOST_CELLS_TO_FOLLOW
    is_steady = is_small and all(one.motion and one.motion.period <= LONGEST_PERIOD for one in objects)
    phases = tuple(_phases(one, universe, progress) for one in objects) if is_steady else None
    fate = analysis.fate_of(universe, 1, progress) if follows and is_small else None
    period = fate.period if fate and fate.kind in (FateKind.GROWING, FateKind.OSCILLATOR) else None
    present = _lanes(objects, universe, period if fate and fate.kind is FateKind.OSCILLATOR else None, progress)
    if fate and period and fate.kind is FateKind.GROWING:
        generations = max(_PERIODS_OF_GROWTH * period, _LEAST_GROWTH)
    elif fate and fate.settles_at is not None and fate.escapes:
        generations = fate.settles_at - universe.generation
    else:
        return Traffic(present, (), phases)
    simulation = Simulation(universe)
    simulation.advance(generations, progress)
    later = simulation.snapshot()
    return Traffic(present, _lanes(analysis.objects_of(later, progress), later, period, progress), phases)


def _lanes(objects: Iterable[Object], universe: Universe, period: int | None, progress: Progress) -> tuple[Lane, ...]:
    """In a pattern with a period, the ships on one track are one stream."""
    lanes: list[Lane] = []
    for one in [one for one in objects if one.course and one.course.motion.period <= LONGEST_PERIOD][:_MOST_SHIPS]:
        assert one.course
        ahead = next((at for at, lane in enumerate(lanes) if period and lane.course.track == one.course.track), None)
        if ahead is not None:
            gap = one.course.timing - lanes[ahead].course.timing
            lanes[ahead] = lanes[ahead]._replace(spacing=math.gcd(lanes[ahead].spacing or 0, gap))
            continue
        cells, (dx, dy) = np.concatenate(_phases(one, universe, progress).cells), one.course.direction
        across = cells @ (-dy, dx)
        (x0, y0), (x1, y1) = cells[[across.argmin(), across.argmax()]].tolist()
        lanes.append(Lane(one.course, ((x0, y0), (x1, y1)), period))
    return tuple(lanes)


def _phases(one: Object, universe: Universe, progress: Progress) -> Phases:
    assert one.motion
    cells = [one.cells.points()]
    if one.motion.period > 1:
        simulation = Simulation(Universe(universe.pattern & one.cells, universe.rule))
        for _ in range(one.motion.period - 1):
            simulation.advance(1, progress)
            cells.append(simulation.snapshot().cells())
    return Phases(cells, one.motion.displacement)
