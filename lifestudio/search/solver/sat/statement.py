"""A problem, or a narrower version of it, as a formula."""

import math
import random
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from lifestudio.model import Cells, Point, Rect
from lifestudio.model.geometry import RigidMove
from lifestudio.search.solver.problems import Parent, Periodic, Problem, Weld, two_state_rule
from lifestudio.search.solver.sat.formula import ALIVE, DEAD, CellStep, Formula
from lifestudio.search.solver.sat.spacetime import Adjacency, Layer, Spacetime, points_of, steps


class Narrowing(NamedTuple):
    """A guess about the solution. What is found under it is a solution, but finding nothing proves nothing."""

    box: Rect | None = None
    """Holds every generation."""
    mirrors: tuple[tuple[RigidMove, int], ...] = ()
    """Each is a move, and after how many generations the pattern is its own image under it."""
    rotor: Rect | None = None
    """Nothing changes outside it."""


WHOLE = Narrowing()


class Statement:
    """`layers[0]` gives the literals of the solution. The seed only changes the order of the clauses."""

    def __init__(self, problem: Problem, narrowing: Narrowing = WHOLE, plainly: bool = False, seed: int = 0) -> None:
        self.problem, self.formula, self._world = problem, Formula(), Adjacency(problem.topology)
        self._points = points_of(problem.area)
        self._everywhere = set()
        if problem.rule.births_from_nothing:
            self._everywhere = set(points_of(Cells.filled(problem.topology.habitat)))
        self._reactions = []
        if isinstance(problem, Weld):
            self._reactions = [(each.catalyst, problem.changes_near(each)) for each in problem.reactions]
        self._spacetime = self._laid_out(narrowing.box)
        self._pin()
        self._make_symmetric()
        self._narrow(narrowing)
        self.layers = self._spacetime.layers(self.formula)
        stated = list(self._steps())
        if seed:
            random.Random(seed).shuffle(stated)
        self.formula.obey(two_state_rule(problem.rule), stated, plainly)
        self.formula.require(*self.layers[0].values())
        if isinstance(problem, Periodic):
            self._forbid_shorter_periods(problem)

    def anchored(self, box: Rect, any_phase: bool) -> int:
        """A literal that slides a solution, which could lie anywhere in its box, against the top and the left."""
        anchored, layers = self.formula.variable(), self.layers[:-1]
        phases = layers[:1] if any_phase else layers
        self.formula.require(-anchored, *(layer[x, y] for layer in phases for x, y in layer if y == box.top))
        self.formula.require(-anchored, *(layer[x, y] for layer in layers for x, y in layer if x == box.left))
        return anchored

    def _laid_out(self, box: Rect | None) -> Spacetime:
        problem, world = self.problem, self._world
        area = world.homes(filter(box.holds, self._points) if box else self._points)
        if isinstance(problem, Parent):
            areas, target = [area], set(points_of(problem.target))
            for _ in range(problem.generations - 1):
                areas.append(area if box else self._everywhere or world.around(areas[-1]))
            spacetime = Spacetime([*areas, target])
            spacetime.pin(problem.generations, target, ALIVE)
            return spacetime
        dx, dy = problem.shift if isinstance(problem, Periodic) else (0, 0)
        spacetime = Spacetime([area] * problem.steps + [world.homes((x + dx, y + dy) for x, y in area)])
        for x, y in area:
            spacetime.tie(0, (x, y), problem.steps, world.home((x + dx, y + dy)))
        return spacetime

    def _pin(self) -> None:
        for generation, (alive, dead) in enumerate(self.problem.pins):
            self._spacetime.pin(generation, map(self._world.home, points_of(alive)), ALIVE)
            self._spacetime.pin(generation, map(self._world.home, points_of(dead - alive)), DEAD)
        for catalyst, changes in self._reactions:
            changing = {cell for cells in filter(None, changes) for cell in points_of(cells)}
            still = set(points_of(catalyst))
            self._spacetime.pin(0, changing & still, ALIVE)
            self._spacetime.pin(0, changing - still, DEAD)

    def _make_symmetric(self) -> None:
        problem = self.problem
        for mirror in filter(None, problem.mirrors):
            is_kept = problem.topology.is_plane and mirror.orientation in problem.rule.symmetries
            for generation in range(problem.steps if is_kept else 1):
                self._mirror(mirror, generation, generation)

    def _narrow(self, narrowing: Narrowing) -> None:
        if narrowing.box:
            self._points = list(filter(narrowing.box.holds, self._points))
        for mirror, later in narrowing.mirrors:
            for generation in range(self.problem.steps - later + bool(later)):
                self._mirror(mirror, generation, generation + later)
                if later:
                    self._mirror(mirror.inverse, generation + later, generation)
        if narrowing.rotor:
            for cell in self._world.homes(point for point in self._points if not narrowing.rotor.holds(point)):
                for generation in range(1, self.problem.steps):
                    self._spacetime.tie(0, cell, generation, cell)

    def _mirror(self, mirror: RigidMove, generation: int, image_generation: int) -> None:
        home = self._world.home
        for point in self._points:
            self._spacetime.tie(generation, home(point), image_generation, home(mirror.point(point)))

    def _steps(self) -> Iterator[CellStep]:
        for before, after in pairwise(self.layers):
            yield from steps(self._world, before, after, self._everywhere or self._world.around(before) | set(after))
        for reaction in self._reactions:
            yield from self._steps_of(*reaction)

    def _steps_of(self, catalyst: Cells, changes: list[Cells]) -> Iterator[CellStep]:
        """Holding the cells that change is not enough: their neighbours must also sit still while they do."""
        world, still = self._world, self.layers[0]
        # Anywhere else, every square is just what it was.
        concerned = world.around([*still, *points_of(catalyst)])
        for now, then in dict.fromkeys(pairwise(tuple(points_of(cells)) if cells else () for cells in changes)):
            before, after = (still | {cell: -still.get(cell, DEAD) for cell in cells} for cells in (now, then))
            yield from steps(world, before, after, concerned & (world.around(now) | set(then)))

    def _forbid_shorter_periods(self, problem: Periodic) -> None:
        period, (dx, dy) = problem.period, problem.shift
        common = math.gcd(period, dx, dy)
        for parts in range(2, common + 1):
            if common % parts == 0 and all(parts % factor for factor in range(2, parts)):
                self._require_change(self.layers[period // parts], (dx // parts, dy // parts))
        if any(problem.shift) and problem.topology.has_joins:
            # A pattern that repeats along the world can be its own image without moving at all.
            self._require_change(self.layers[period], (0, 0))

    def _require_change(self, later: Layer, shift: Point) -> None:
        """That a generation is not the first one, moved."""
        sources: dict[Point | None, list[int]] = {cell: [] for cell in later}
        for (x, y), literal in self.layers[0].items():
            sources.setdefault(self._world.home((x + shift[0], y + shift[1])), []).append(literal)
        self.formula.require_difference(
            (source, later.get(cell, DEAD))  # type: ignore[arg-type]
            for cell, literals in sources.items()
            for source in literals or [DEAD]
        )
