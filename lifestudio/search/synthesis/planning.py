"""The ways to make a target, found by going back from it a step at a time.

A step is transferred by matching what it changes, and what lies beside that, on the target. Putting back what was there
before gives another object, and a run tells whether the step works on that one too.
"""

import math
from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count, product
from operator import itemgetter
from typing import NamedTuple

import numpy as np

from lifestudio.model import Point, Progress, unwatched
from lifestudio.model.geometry import ORIENTATIONS, RigidMove
from lifestudio.model.orbit import Orbit
from lifestudio.model.points import NO_CELLS, as_shape, in_reading_order, moves_onto
from lifestudio.model.rules import LIFE
from lifestudio.search.synthesis import kernels
from lifestudio.search.synthesis.kernels import ADDED, REMOVED
from lifestudio.search.synthesis.steps import NOTHING, Bench, Step, StepGraph, code_of, flown, moved
from lifestudio.search.synthesis.timing import PlacedStep, SynthesisRecord, timed

_MOST_WAYS, _LONGEST_MATCHED = 6, 15
# No transfer is tried for what costs no more than this.
_CHEAP = 4
# The cells of all the objects that steps are matched on, but for each that is the smallest so far.
_PATIENCE = 320


class _Way(NamedTuple):
    """A step that may make `after` from `before`, if it is moved so and the result is left to `wait`."""

    step: Step
    move: RigidMove
    wait: int
    before: Orbit
    source: str
    after: Orbit

    @property
    def placed(self) -> PlacedStep:
        # What the step does not touch must have come round again.
        lead = 0 if self.source == self.step.source else -self.step.time % self.after.period
        gliders = moved(flown(self.step.gliders, -lead) if lead else self.step.gliders, self.move)
        return PlacedStep(self.before, gliders, lead + self.step.time + self.wait, self.after)


class Planner:
    """`relatives` are the objects from which a step was thought to lead towards the target, by their apgcodes."""

    def __init__(self, bench: Bench, graph: StepGraph, progress: Progress) -> None:
        self.relatives: dict[str, Orbit] = {}
        self._objects: dict[frozenset[Point], tuple[Orbit, str] | None] = {}
        self._bench, self._graph, self._progress = bench, graph, progress

    def syntheses(self, target: Orbit) -> list[SynthesisRecord]:
        """The fewest gliders first, and then the quickest."""
        found: list[SynthesisRecord] = []
        for steps in self._plans(target):
            if found and sum(len(step.gliders) for step in steps) > 2 * found[0].gliders:
                break
            one = timed(steps, self._bench, self._progress)
            # Those that take as many gliders and as long are mostly images of each other.
            if one and all((one.gliders, one.settles_at) != (other.gliders, other.settles_at) for other in found):
                found.append(one)
            if len(found) == _MOST_WAYS:
                break
        return sorted(found, key=lambda one: (one.gliders, one.settles_at))

    def _plans(self, target: Orbit) -> Iterator[list[PlacedStep]]:
        """Best first. An object that nobody has made is guessed to cost a glider for each cell."""
        graph, order, code = self._graph, count(), code_of(target)
        waiting: list[tuple[float, int, int, _Way, list[PlacedStep]]] = []
        seen, patience, smallest = {code}, _PATIENCE, math.inf

        def go_back(code: str, orbit: Orbit, rest: list[PlacedStep]) -> None:
            spent = sum(len(step.gliders) for step in rest)
            transfers = self._transfers(orbit) if graph.cost_of(code) > _CHEAP else ()
            for way in (*self._known_ways(code, orbit), *transfers):
                guess = graph.costs.get(way.source, len(way.before.phases[0]))
                heappush(waiting, (spent + way.step.cost + guess, way.step.time, next(order), way, rest))
                if not rest:
                    self.relatives[way.source] = way.before

        go_back(code, target, [])
        while waiting:
            self._progress(0)
            *_, way, rest = heappop(waiting)
            is_known, size = way.source in graph.costs, len(way.before.phases[0])
            if way.source in seen or not (is_known or patience > 0) or not (step := way.placed).works(self._bench):
                continue
            seen |= {way.source} - {NOTHING}
            if is_known:
                patience = 0
                yield [*self._cheapest(way.source, way.before), step, *rest]
            else:
                patience -= size * way.before.period * (size >= smallest)
                smallest = min(smallest, size)
                go_back(way.source, way.before, [step, *rest])

    def _cheapest(self, code: str, orbit: Orbit) -> list[PlacedStep]:
        if code == NOTHING:
            return []
        step = min(self._graph.making[code], key=lambda step: (self._graph.cost_by(step), step.time))
        way = self._aligned(step, orbit)
        return [*self._cheapest(way.source, way.before), way.placed]

    def _known_ways(self, code: str, orbit: Orbit) -> Iterator[_Way]:
        steps = sorted(self._graph.making.get(code, ()), key=self._graph.cost_by)
        return (self._aligned(step, orbit) for step in steps[: 2 * _MOST_WAYS])

    def _aligned(self, step: Step, orbit: Orbit) -> _Way:
        """For a step whose result is that very object."""
        after = step.after
        wait, move = next((wait, move) for wait in range(orbit.period) for move in moves_onto(after, orbit.at(-wait)))
        before = self._bench.orbit_of(in_reading_order(move.points(step.before)))
        assert before
        return _Way(step, move, wait, before, step.source, orbit)

    def _transfers(self, orbit: Orbit) -> Iterator[_Way]:
        steps, rows, starts = self._graph.transferable
        still = np.array(bytearray(self._bench.rule.table if orbit.period == 1 else b""), np.uint8)
        waits = range(0 if orbit.moves or orbit.period > _LONGEST_MATCHED else orbit.period)
        for wait, turn in product(waits, ORIENTATIONS):
            self._progress(0)
            phase, undone = orbit.at(-wait), dict[int, tuple[Orbit, str] | None]()
            cells = set(as_shape(phase))
            for number, dx, dy, change in kernels.matches(rows, starts, RigidMove(turn).inverse.points(phase), still):
                # Trying every match would take minutes for a longer period, so whole objects alone are added.
                if orbit.period > 2 and steps[number].source:
                    continue
                step, move = steps[number], RigidMove(turn, turn.apply((dx, dy)))
                if change not in undone:
                    changed = {move.point((x, y)) for x, y, kind in step.rows.tolist() if kind in (ADDED, REMOVED)}
                    undone[change] = self._object_of(frozenset(cells ^ changed), orbit.period)
                if before := undone[change]:
                    yield _Way(step, move, wait, *before, orbit)

    def _object_of(self, cells: frozenset[Point], period: int) -> tuple[Orbit, str] | None:
        if cells not in self._objects:
            points = np.array(sorted(cells, key=itemgetter(1, 0)), np.int64).reshape(-1, 2)
            orbit = Orbit([points]) if period == 1 else self._bench.orbit_of(points, period)
            self._objects[cells] = (orbit, code_of(orbit)) if orbit and not orbit.moves else None
        return self._objects[cells]


def warm_up() -> None:
    bench = Bench(LIFE)
    step = bench.step(Orbit([NO_CELLS]), np.array([(0, 0, 0), (9, 9, 8)]))
    assert step
    list(Planner(bench, StepGraph([step]), unwatched)._transfers(Orbit([step.after])))
