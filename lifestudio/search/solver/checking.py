"""Holding a solution to its problem by running it on the engines, which share nothing with the clauses."""

import math
from collections.abc import Hashable, Iterable, Iterator

import numpy as np

from lifestudio.engine import Simulation
from lifestudio.model import Cells, Point, Topology, Universe
from lifestudio.model.joins import folded_points, gathered
from lifestudio.model.points import canonical_form
from lifestudio.model.topology import PLANE
from lifestudio.search.solver.problems import Parent, Periodic, Problem, Reaction, Weld


def cells_after(start: Universe, generations: Iterable[int]) -> Iterator[Cells]:
    """The live cells at each of some rising generations, counted from the start."""
    simulation = Simulation(start)
    for generation in generations:
        simulation.advance(start.generation + generation - simulation.generation)
        yield simulation.snapshot().live


def has_motion(run: list[Cells], shift: Point, topology: Topology = PLANE) -> bool:
    """Whether the last of these generations is the first, moved by the shift, and none before it is such a copy."""
    period, (dx, dy) = len(run) - 1, shift
    common = math.gcd(period, dx, dy)

    def repeats_in(parts: int) -> bool:
        homes, exist = topology.homes(run[0].points() + np.array(shift) // parts)
        return bool(exist.all()) and Cells.from_points(homes) == run[period // parts]

    is_sooner = any(repeats_in(parts) for parts in range(2, common + 1) if common % parts == 0)
    return repeats_in(1) and not is_sooner and (run[-1] != run[0] or not (dx or dy))


class Checker:
    def __init__(self, problem: Problem) -> None:
        self._problem = problem
        self._area = folded_points(problem.area.points(), world := problem.topology)
        self._pins = [[folded_points(part.points(), world) for part in (on, off - on)] for on, off in problem.pins]
        self._moments = (
            [(each, _moments(problem.changes_near(each))) for each in problem.reactions]
            if isinstance(problem, Weld)
            else []
        )

    def phases(self, cells: Cells) -> list[Cells] | None:
        """The generations of a solution that count as the same one, or None if it is no solution."""
        problem = self._problem
        if not cells or cells - self._area or not self._is_symmetric(cells):
            return None
        if problem.max_population is not None and cells.population > problem.max_population:
            return None
        run = [cells, *self._history(cells, range(1, problem.steps + 1))]
        if any(alive - now or dead & now for (alive, dead), now in zip(self._pins, run, strict=False)):
            return None
        if isinstance(problem, Parent):
            return [cells] if run[-1] == problem.target else None
        if isinstance(problem, Periodic):
            stays_inside = not any(phase - self._area for phase in run[:-1])
            return run[:-1] if stays_inside and has_motion(run, problem.shift, problem.topology) else None
        works = run[1] == cells and all(self._acts_as_before(cells, *each) for each in self._moments)
        return [cells] if works else None

    def form(self, phases: list[Cells]) -> Hashable:
        """The same for solutions that differ only in place, orientation or phase."""
        problem = self._problem
        wholes = (gathered(phase, problem.topology, problem.box.middle) for phase in phases if phase)
        return min(canonical_form(whole.points(), problem.rule.symmetries) for whole in wholes)

    def _is_symmetric(self, cells: Cells) -> bool:
        for mirror in filter(None, self._problem.mirrors):
            points = self._problem.area.points()
            if (self._are_alive(cells, points) != self._are_alive(cells, mirror.points(points))).any():
                return False
        return True

    def _are_alive(self, cells: Cells, points: np.ndarray) -> np.ndarray:
        live, (homes, exist) = set(map(tuple, cells.points().tolist())), self._problem.topology.homes(points)
        return exist & np.array([tuple(home) in live for home in homes.tolist()])

    def _acts_as_before(self, cells: Cells, reaction: Reaction, generations: list[int]) -> bool:
        if cells & reaction.input:
            return False
        run = self._history(cells | reaction.input, generations)
        return all(now ^ cells == reaction.changes[time] for time, now in zip(generations, run, strict=True))

    def _history(self, cells: Cells, generations: Iterable[int]) -> Iterator[Cells]:
        return cells_after(Universe(cells, self._problem.rule, self._problem.topology), generations)


def _moments(changes: list[Cells]) -> list[int]:
    """The last generation, and those at which or just before which anything changes."""
    last = len(changes) - 1
    return [time for time in range(1, last) if changes[time] or changes[time - 1]] + [last]
