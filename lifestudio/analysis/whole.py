"""Under any rule, and with walls: running a pattern in the engines until it repeats as a whole.

A pattern that is just as it was, or moved along an endless side with no walls about, repeats for ever. One that has
only its shape back may be a spaceship on its way to an edge or a wall, so its course has to be shown clear.
"""

import hashlib
import math
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lifestudio.analysis.budget import Budget
from lifestudio.analysis.kernels.contact import first_overlaps
from lifestudio.analysis.outcome import Motion, Unsettled
from lifestudio.analysis.reassembly import Points, reassembled
from lifestudio.engine import Simulation
from lifestudio.model.geometry import Point
from lifestudio.model.pattern import Pattern
from lifestudio.model.topology import Join, Topology
from lifestudio.model.universe import Universe

# Nearly all the time goes on listing the cells of each generation, one bit of their states at a time.
_PLANE_WORK = 3_000
_CELL_WORK = 4
_MOST_VISITS = 2**21


class Repeating(NamedTuple):
    """From `time` on, when it has these `cells`. `visited` is every cell alive until then, unless they are too many."""

    time: int
    motion: Motion
    cells: Points
    visited: Points


class _Phase(NamedTuple):
    """One generation. `shape` is a digest of its cells and states, counted from their `corner`."""

    cells: Points
    states: NDArray[np.uint8]
    shape: bytes
    corner: Point

    @classmethod
    def of(cls, cells: Points, states: NDArray[np.uint8], topology: Topology) -> "_Phase":
        """The cells are in reading order."""
        whole = reassembled(cells, topology)
        order = slice(None) if whole is cells else np.lexsort(whole.T)
        x, y = whole.min(axis=0).tolist() if len(cells) else (0, 0)
        digest = hashlib.blake2b((whole[order] - (x, y)).tobytes() + states[order].tobytes(), digest_size=16)
        return cls(cells, states, digest.digest(), (x, y))


class _Ship(NamedTuple):
    """One period of a spaceship, alone on the plane."""

    phases: list[_Phase]
    displacement: Point

    def at(self, time: int, topology: Topology) -> _Phase | None:
        """In a world, unless it would hang over an edge."""
        laps, index = divmod(time, len(self.phases))
        cells, exist = topology.homes(self.phases[index].cells + np.multiply(self.displacement, laps))
        order = np.lexsort(cells.T)
        return _Phase.of(cells[order], self.phases[index].states[order], topology) if exist.all() else None


def follow(universe: Universe, budget: Budget) -> Repeating | Unsettled:
    """Times count from the universe's generation."""
    topology = universe.topology
    is_anchored = [join is not Join.ENDLESS or bool(universe.walls) for join in (topology.side_join, topology.end_join)]
    log: list[tuple[bytes, Point]] = []
    when_placed: dict[tuple[bytes, int, int], int] = {}
    when_shaped: dict[bytes, int] = {}
    visits: list[Points] = []
    visit_count = next_trial = 0

    def repeating(since: int, motion: Motion, cells: Points) -> Repeating:
        visited = np.concatenate(visits[: since + 1]) if since < len(visits) else cells[:0]
        return Repeating(since, motion, cells, visited)

    for time, phase in enumerate(_phases(universe, budget)):
        log.append((phase.shape, phase.corner))
        visit_count += len(phase.cells)
        if visit_count <= _MOST_VISITS:
            visits.append(phase.cells)
        x, y = phase.corner
        if (since := when_placed.setdefault((phase.shape, x * is_anchored[0], y * is_anchored[1]), time)) < time:
            dx, dy = np.subtract(phase.corner, log[since][1]).tolist()
            return repeating(since, Motion(time - since, (dx, dy)), phase.cells - (dx, dy))
        if time >= next_trial and phase.shape in when_shaped:
            next_trial = time + time // 4
            ship = _ship(phase, time - when_shaped[phase.shape], universe, budget)
            if ship and _has_a_clear_course(ship, universe):
                since, first = time, phase
                while since and (past := ship.at(since - 1 - time, topology)) and past[2:] == log[since - 1]:
                    since, first = since - 1, past
                    budget.report()
                return repeating(since, _motion_at(ship, since - time, topology), first.cells)
        when_shaped[phase.shape] = time
    return Unsettled(len(log) - 1)


def _phases(universe: Universe, budget: Budget) -> Iterator[_Phase]:
    """One generation after another, until the budget is spent."""
    simulation = Simulation(universe)
    while True:
        now = simulation.snapshot()
        yield _Phase.of(now.cells(), now.states(), now.topology)
        budget.spend(max(len(now.pattern.planes), 1) * (_PLANE_WORK + _CELL_WORK * now.population))
        if budget.left <= 0:
            return
        simulation.advance(1, budget.report)


def _ship(phase: _Phase, longest: int, world: Universe, budget: Budget) -> _Ship | None:
    if world.rule.births_from_nothing:
        return None
    alone = Universe(Pattern.from_points(reassembled(phase.cells, world.topology), phase.states), world.rule)
    phases: list[_Phase] = []
    for later in islice(_phases(alone, budget), longest + 1):
        if phases and later.shape == phases[0].shape:
            dx, dy = np.subtract(later.corner, phases[0].corner).tolist()
            return _Ship(phases, (dx, dy)) if dx or dy else None
        phases.append(later)
    return None


def _has_a_clear_course(ship: _Ship, world: Universe) -> bool:
    """Whether it will never be in reach of an edge, a wall or itself. What this cannot tell, it denies."""
    topology, habitat, reach = world.topology, world.topology.habitat, world.rule.range
    joins = topology.side_join, topology.end_join
    low = np.array([phase.cells.min(axis=0) for phase in ship.phases]) - reach
    high = np.array([phase.cells.max(axis=0) for phase in ship.phases]) + reach
    is_inside = ((low >= habitat[:2]) & (high < (habitat.right, habitat.bottom))).all(axis=0)
    fits = (high - low < habitat[2:]).all(axis=0)
    for axis, copy in enumerate(topology.next_copies):
        if joins[axis] is Join.ENDLESS or (is_inside[axis] and not ship.displacement[axis]):
            continue
        # With no straight join, its copies would fly towards each other.
        if not (copy and fits[axis] and Join.STRAIGHT in joins and copy.orientation in world.rule.symmetries):
            return False
    if not world.walls:
        return True
    # The walls are taken to move, past a box that holds every phase.
    velocity = np.divide(ship.displacement, len(ship.phases))
    drift, walls = np.outer(range(len(ship.phases)), velocity), world.walls.points() - low[0]
    near, far = walls - (high - low[0] - drift).max(axis=0), walls - (low - low[0] - drift).min(axis=0)
    margin, nowhere = 1e-3 + 1e-12 * np.abs(walls), np.zeros(2)
    times = first_overlaps(near - margin, far + margin, np.tile(-velocity, (len(walls), 1)), nowhere, 0.0, math.inf)
    return not topology.has_joins and bool((times == math.inf).all())


def _motion_at(ship: _Ship, time: int, topology: Topology) -> Motion:
    """As it looks in the world, where a mirrored join may since have turned it."""
    laps, index = divmod(time, len(ship.phases))
    x, y = (ship.phases[index].cells[0] + np.multiply(ship.displacement, laps)).tolist()
    return Motion(len(ship.phases), topology.heading((x, y), ship.displacement))
