"""The ways to make a target, found by going back from it a step at a time.

A step is transferred by matching what it changes, and what lies beside that, on the target. Putting back what was there
before gives another object, and a run tells whether the step works on that one too.
"""

import math
from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count, product
from typing import NamedTuple

import numpy as np

from lifestudio.model import Progress, unwatched
from lifestudio.model.geometry import ORIENTATIONS, RigidMove
from lifestudio.model.orbit import Orbit
from lifestudio.model.points import NO_CELLS, as_point, moves_onto
from lifestudio.model.rules import LIFE
from lifestudio.search.synthesis import kernels
from lifestudio.search.synthesis.steps import NOTHING, Bench, Step, StepGraph, code_of, flown, moved
from lifestudio.search.synthesis.timing import PlacedStep, SynthesisRecord, timed

_MOST_WAYS, _LONGEST_MATCHED = 6, 15
# The table is as good as complete up to so many gliders, so nothing more is tried.
CHEAP = 4
# The work allowed on objects that are not the smallest so far, about half a second. Noting a way is the unit.
_PATIENCE, _WORK_OF_A_RUN, _WORK_OF_A_CELL = 14_000, 2, 24


class _Way(NamedTuple):
    """Steps that may make `after` from `before`, if that and they are moved so and the result is left to `wait`."""

    steps: list[Step]
    move: RigidMove
    wait: int
    before: Orbit
    source: str
    after: Orbit

    @property
    def placed(self) -> PlacedStep:
        """The first of them."""
        step, move = self.steps[0], self.move
        # What the step does not touch must have come round again.
        lead = 0 if self.source == step.source else -step.time % self.after.period
        gliders = moved(flown(step.gliders, -lead) if lead else step.gliders, move)
        before = self.before.oriented(move.orientation).translated(*move.offset)
        return PlacedStep(before, gliders, lead + step.time + self.wait, self.after)


class Planner:
    """`relatives` are the objects from which a step was thought to lead towards the target, by their apgcodes."""

    def __init__(self, bench: Bench, graph: StepGraph, progress: Progress) -> None:
        self.relatives: dict[str, Orbit] = {}
        self._bench, self._graph, self._progress = bench, graph, progress

    def syntheses(self, target: Orbit) -> Iterator[SynthesisRecord]:
        """Each as soon as it has been run. Those that take as many gliders and as long are mostly mirror images."""
        found: set[tuple[int, int]] = set()
        for steps in self._plans(target):
            if found and sum(len(step.gliders) for step in steps) > 2 * min(found)[0]:
                break
            if (one := timed(steps, self._bench, self._progress)) and one[:2] not in found:
                found.add(one[:2])
                yield one
            if len(found) == _MOST_WAYS:
                break

    def _plans(self, target: Orbit) -> Iterator[list[PlacedStep]]:
        """Best first. An object that nobody has made is guessed to cost a glider for each cell."""
        graph, order, code = self._graph, count(), code_of(target)
        waiting: list[tuple[float, int, int, _Way, list[PlacedStep]]] = []
        seen, patience, smallest = {code}, _PATIENCE, math.inf

        def consider(way: _Way, rest: list[PlacedStep]) -> None:
            spent = way.steps[0].cost + sum(len(step.gliders) for step in rest)
            guess = graph.costs.get(way.source, len(way.before.phases[0]))
            heappush(waiting, (spent + guess, way.steps[0].time, next(order), way, rest))

        def go_back(code: str, orbit: Orbit, rest: list[PlacedStep]) -> int:
            transfers = self._transfers(orbit) if graph.costs.get(code, math.inf) > CHEAP else ()
            for way in (ways := (*self._known_ways(code, orbit), *transfers)):
                consider(way, rest)
                if not rest:
                    self.relatives[way.source] = way.before
            return len(ways) + _WORK_OF_A_CELL * sum(map(len, orbit.phases))

        go_back(code, target, [])
        while waiting:
            self._progress(0)
            *_, way, rest = heappop(waiting)
            is_known, size = way.source in graph.costs, len(way.before.phases[0])
            if way.source in seen or not (is_known or patience > 0):
                continue
            if not (step := way.placed).works(self._bench):
                patience -= _WORK_OF_A_RUN * (len(way.after.phases[0]) > smallest)
                if others := way.steps[1:]:
                    consider(way._replace(steps=others), rest)
                continue
            seen |= {way.source} - {NOTHING}
            if is_known:
                patience = 0
                yield [*self._cheapest(way.source, step.before), step, *rest]
            else:
                patience -= go_back(way.source, step.before, [step, *rest]) * (size >= smallest)
                smallest = min(smallest, size)

    def _cheapest(self, code: str, orbit: Orbit) -> list[PlacedStep]:
        if code == NOTHING:
            return []
        step = (way := next(self._known_ways(code, orbit))).placed
        return [*self._cheapest(way.source, step.before), step]

    def _known_ways(self, code: str, orbit: Orbit) -> Iterator[_Way]:
        """By the steps whose result is that very object, with the cheapest first."""
        for step in self._graph.cheapest_steps(code)[: 2 * _MOST_WAYS]:
            end = step.after
            wait, move = next((wait, move) for wait in range(orbit.period) for move in moves_onto(end, orbit.at(-wait)))
            yield _Way([step], move, wait, self._bench.orbit_of_known(step.source, step.before), step.source, orbit)

    def _transfers(self, orbit: Orbit) -> Iterator[_Way]:
        changes, period = self._graph.changes(orbit.period), orbit.period
        for wait, turn in product(range(0 if orbit.moves or period > _LONGEST_MATCHED else period), ORIENTATIONS):
            cells = RigidMove(turn).inverse.points(orbit.at(-wait))
            for first in cells:
                self._progress(0)
                move = RigidMove(turn, turn.apply(as_point(first)))
                for change, points in kernels.matches(*changes.packed, cells - first, period, self._bench.circuit):
                    if before := Orbit([points]) if period == 1 else self._bench.orbit_of(points, period):
                        yield _Way(changes.steps[change], move, wait, before, code_of(before), orbit)


def warm_up() -> None:
    bench = Bench(LIFE)
    step = bench.step(Orbit([NO_CELLS]), np.array([(0, 0, 0), (9, 9, 8)]))
    assert step
    list(Planner(bench, StepGraph([step]), unwatched)._transfers(Orbit([step.after])))
