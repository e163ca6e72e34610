"""Under any rule, and with walls: running a pattern in the engines until it repeats as a whole.

A round looks at n generations in a row, and then at every nth, n times. One of those will match one of the first if
the period is up to n². A pattern that is just as it was repeats for ever, and so does one that has only moved along an
endless side, with no walls about.
"""

import hashlib
import math
from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lifestudio.analysis.budget import Budget
from lifestudio.analysis.kernels import first_overlaps
from lifestudio.analysis.objects.periodic import Batch
from lifestudio.analysis.outcome import Unsettled
from lifestudio.analysis.reassembly import reassembled
from lifestudio.engine import Simulation
from lifestudio.model import Pattern, Point, Topology, Universe
from lifestudio.model.orbit import Motion, Orbit
from lifestudio.model.points import STATE, Points
from lifestudio.model.topology import Join

# For each bit of the states: a look, and each cell listed.
_LOOK_WORK = 16_000
_CELL_WORK = 6
# For 32 × 32 cells stepped once.
_LEAF_WORK = 30
_FIRST_STRIDE = 4
# In a small world a spaceship may be back in place before its own period has been seen.
_LONGEST_SHIP_IN_A_CIRCUIT = 64


class Sample(NamedTuple):
    """One generation. `shape` is a digest of its cells and their states, counted from their `corner`."""

    cells: Points
    states: NDArray[np.uint8]
    shape: bytes
    corner: Point

    @classmethod
    def of(cls, cells: Points, states: NDArray[np.uint8], topology: Topology) -> "Sample":
        """The cells are in reading order."""
        whole = reassembled(cells, topology)
        order = slice(None) if whole is cells else np.lexsort(whole.T)
        x, y = whole.min(axis=0).tolist() if len(cells) else (0, 0)
        digest = hashlib.blake2b((whole[order] - (x, y)).tobytes() + states[order].tobytes(), digest_size=16)
        return cls(cells, states, digest.digest(), (x, y))

    def matches(self, other: "Sample | None") -> bool:
        return other is not None and (self.shape, self.corner) == (other.shape, other.corner)


class Sampler:
    """A look costs as much as hundreds of generations, so they must be few.

    Times count from the start. Going back means running again from the last time that was marked."""

    def __init__(self, start: Universe, budget: Budget) -> None:
        self.start, self.budget = start, budget
        self._marks = [start]
        self._simulation = Simulation(start)

    def at(self, time: int) -> Sample:
        goal = self.start.generation + time
        mark = next(mark for mark in reversed(self._marks) if mark.generation <= goal)
        if not mark.generation <= self._simulation.generation <= goal:
            self._simulation = Simulation(mark)
        generations = goal - self._simulation.generation
        self._simulation.advance(generations, self.budget.report)
        now = self._simulation.snapshot()
        self.budget.report()
        stepping = generations * now.live.leaf_count * _LEAF_WORK * (1 + now.rule.range // 4)
        looking = max(len(now.pattern.planes) + bool(now.walls), 1) * (_LOOK_WORK + _CELL_WORK * now.population)
        self.budget.spend(stepping + looking)
        return Sample.of(now.cells(), now.states(), now.topology)

    def mark(self) -> None:
        """Keeps the generation last looked at."""
        self._marks = sorted([*self._marks, self._simulation.snapshot()], key=lambda mark: mark.generation)


class LoneShip(NamedTuple):
    """A spaceship in a world with edges or walls, where having its shape back does not prove that it flies for ever.

    Its `orbit` is on the plane, and starts where the ship is in the `world` at `epoch`.
    """

    orbit: Orbit
    epoch: int
    world: Universe

    @classmethod
    def of(cls, sample: Sample, epoch: int, world: Universe, longest: int, budget: Budget) -> "LoneShip | None":
        """None unless the cells alone are a spaceship, of that period at most."""
        if world.rule.births_from_nothing:
            return None
        pattern = Pattern.from_points(reassembled(sample.cells, world.topology), sample.states)
        alone = Sampler(Universe(pattern, world.rule), budget)
        phases = [alone.at(0)]
        while (later := alone.at(len(phases))).shape != phases[0].shape:
            if len(phases) >= longest or budget.left <= 0:
                return None
            phases.append(later)
        dx, dy = np.subtract(later.corner, phases[0].corner).tolist()
        orbit = Orbit([np.column_stack([phase.cells, phase.states]) for phase in phases], (dx, dy))
        return cls(orbit, epoch, world) if orbit.moves else None

    def at(self, time: int) -> Sample | None:
        """Folded into the world, unless it would hang over an edge."""
        cells, exist = self.world.topology.homes(self._cells_at(time))
        order, states = np.lexsort(cells.T), self.orbit.at(time - self.epoch)[:, STATE].astype(np.uint8)
        return Sample.of(cells[order], states[order], self.world.topology) if exist.all() else None

    def motion_at(self, time: int) -> Motion:
        """As it looks in the world, where a mirrored join may have turned it."""
        x, y = self._cells_at(time)[0].tolist()
        return Motion(self.orbit.period, self.world.topology.heading((x, y), self.orbit.displacement))

    def clears_edges(self) -> bool:
        """Whether it is never within reach of an edge, or of itself across a join. What this cannot tell, it denies."""
        topology, habitat, (low, high) = self.world.topology, self.world.topology.habitat, self._reach(self.epoch)
        joins = topology.side_join, topology.end_join
        is_inside = (low.min(axis=0) >= habitat[:2]) & (high.max(axis=0) < (habitat.right, habitat.bottom))
        fits = (high - low).max(axis=0) < habitat[2:]
        for axis, copy in enumerate(topology.next_copies):
            if joins[axis] is Join.ENDLESS or (is_inside[axis] and not self.orbit.displacement[axis]):
                continue
            # With no straight join, its copies would fly towards each other.
            if not (copy and fits[axis] and Join.STRAIGHT in joins and copy.orientation in self.world.rule.symmetries):
                return False
        return True

    def clears_walls(self, time: int) -> bool:
        """From that time on. In a world with joins it is not known."""
        if not self.world.walls or self.world.topology.has_joins:
            return not self.world.walls
        # The walls are taken to move, past a box that holds every phase.
        (low, high), velocity = self._reach(time), self.orbit.velocity
        drift, walls = np.outer(range(self.orbit.period), velocity), self.world.walls.points() - low[0]
        margin = 1e-3 + 1e-12 * np.abs(walls)
        near = walls - (high - low[0] - drift).max(axis=0) - margin
        far = walls - (low - low[0] - drift).min(axis=0) + margin
        times = first_overlaps(near, far, np.tile(-velocity, (len(walls), 1)), np.zeros(2), 0.0, math.inf)
        return bool((times == math.inf).all())

    def _cells_at(self, time: int) -> Points:
        return self.orbit.at(time - self.epoch)[:, :2]

    def _reach(self, time: int) -> tuple[Points, Points]:
        """For each generation of a period, the corners of the box that it can affect."""
        period = [self._cells_at(time + phase) for phase in range(self.orbit.period)]
        low, high = np.array([(cells.min(axis=0), cells.max(axis=0)) for cells in period]).swapaxes(0, 1)
        return low - self.world.rule.range, high + self.world.rule.range


class Repeating(NamedTuple):
    """From `time` on, when it has these `cells`, and `ships` that fly away from them."""

    time: int
    motion: Motion
    cells: Points
    ships: Sequence[Batch] = ()


def follow(universe: Universe, budget: Budget) -> Repeating | Unsettled:
    """Times count from the universe's generation."""
    run, tried = Sampler(universe, budget), 0
    times: dict[tuple[bytes, int, int], int] = {}
    shapes, populations = set[bytes](), {}
    for time, stride in _schedule():
        sample = run.at(time)
        earlier, populations[time] = times.setdefault(_identity(sample, universe), time), len(sample.cells)
        if sample.shape in shapes and (tried < stride or earlier < time) and _has_obstacles(universe):
            tried, longest = stride, max(stride, min(time - earlier, _LONGEST_SHIP_IN_A_CIRCUIT))
            ship = LoneShip.of(sample, time, universe, longest, budget)
            if ship and ship.clears_edges() and ship.clears_walls(time):
                return _since_take_off(run, ship)
        if earlier < time:
            return _since_first_repeat(run, sample, earlier, time)
        if budget.left <= 0:
            break
        shapes.add(sample.shape)
    return Unsettled.after(*np.array(list(populations.items())).T)


def _schedule() -> Iterator[tuple[int, int]]:
    """The times to look at, each with the stride of its round."""
    time, stride = 0, _FIRST_STRIDE
    while True:
        for step in [1] * stride + [stride] * stride:
            yield time, stride
            time += step
        stride *= 2


def _has_obstacles(universe: Universe) -> bool:
    return bool(universe.walls) or not universe.topology.is_plane


def _identity(sample: Sample, world: Universe) -> tuple[bytes, int, int]:
    """Two generations that agree in this have the same future."""
    (x, y), topology = sample.corner, world.topology
    return sample.shape, x * bool(topology.width or world.walls), y * bool(topology.height or world.walls)


def _since_first_repeat(run: Sampler, sample: Sample, earlier: int, time: int) -> Repeating:
    """The sample, taken at that time, is as it was earlier."""
    run.mark()
    period, identity = time - earlier, _identity(sample, run.start)
    for factor in _prime_factors(period):
        if _identity(run.at(time + period // factor), run.start) == identity:
            period //= factor
    ahead = Sampler(run.start, run.budget)

    def repeats(time: int) -> bool:
        if _identity(run.at(time), run.start) == _identity(ahead.at(time + period), run.start):
            return True
        run.mark()
        ahead.mark()
        return False

    since = _first(repeats, earlier)
    first = run.at(since)
    dx, dy = np.subtract(ahead.at(since + period).corner, first.corner).tolist()
    return Repeating(since, Motion(period, (dx, dy)), first.cells)


def _since_take_off(run: Sampler, ship: LoneShip) -> Repeating | Unsettled:
    def is_on_course(time: int) -> bool:
        return run.at(time).matches(ship.at(time))

    since = time = _first(is_on_course, ship.epoch)
    # A wall that it grazes may put it out for a moment.
    while not (ship.clears_walls(time) and since <= time):
        if run.budget.left < -run.budget.total:
            return Unsettled(ship.epoch)
        time += 1
        since = since if is_on_course(time) else time + 1
    return Repeating(since, ship.motion_at(since), run.at(since).cells)


def _first(holds: Callable[[int], bool], known: int) -> int:
    """The time from which something holds, as it does at a known time. Most often that is from the start."""
    if not known or holds(0):
        return 0
    return bisect_left(range(known), True, lo=1, key=holds)


def _prime_factors(number: int) -> Iterator[int]:
    """Each as often as it divides the number."""
    for factor in range(2, math.isqrt(number) + 1):
        while number % factor == 0:
            yield factor
            number //= factor
    if number > 1:
        yield number
