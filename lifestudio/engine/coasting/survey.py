"""Telling a world's ships from its ground, by running each alone."""

from collections.abc import Generator
from dataclasses import replace
from math import inf
from typing import TypeVar

import numpy as np

from lifestudio.engine.coasting.flight import FreeFlight, copies_of, rough_clusters, times_to_encounters
from lifestudio.engine.stepper import Stepper
from lifestudio.model import Rect, Topology, Universe
from lifestudio.model.orbit import Orbit
from lifestudio.model.points import Points, bounds_of, pattern_of, translated, with_states
from lifestudio.model.topology import TopologyKind

Result = TypeVar("Result")
Finding = Generator[None, None, Result]
"""A chore that returns what it has found."""

MOST_CELLS = 2**13
_LONGEST_PERIOD = 128
_LONGEST_SHIP = 2**11
_MOST_SHAPES_REMEMBERED = 2**10
_NOTHING = np.empty((0, 3), np.int64)


class Surveyor:
    """For one rule."""

    def __init__(self, engine: type[Stepper]) -> None:
        self._engine = engine
        self._ships: dict[bytes, Orbit | None] = {}  # by shape, each with its top left at (0, 0)

    def flight(self, universe: Universe, memory_budget: int) -> Finding[FreeFlight | None]:
        """There is one if it has ships, and all the rest repeats in place."""
        ships, can_turn, rest = [], [], [_NOTHING]
        for cluster in rough_clusters(with_states(universe.pattern), 2 * universe.rule.range + 2):
            if ship := (yield from self._ship(cluster, universe, memory_budget)):
                ships.append(ship)
                can_turn.append((yield from self._can_turn(ship, universe, memory_budget)))
            else:
                rest.append(cluster)
            yield
        if not ships:
            return None
        ground: Orbit | None = Orbit([_NOTHING])
        if rest[1:] or universe.walls:
            alone = replace(universe, pattern=pattern_of(np.concatenate(rest)))
            ground = yield from self._orbit(alone, universe.topology.habitat, memory_budget)
        if not ground or ground.moves:
            return None
        flight = FreeFlight(ships, ground, universe.topology)
        for time in times_to_encounters(flight, can_turn, universe):
            if time is not None and not (flight := flight._replace(duration=min(flight.duration, time))).duration:
                break
            yield
        return flight

    def _ship(self, cells: Points, universe: Universe, memory_budget: int) -> Finding[Orbit | None]:
        """The spaceship that the cells would be on the plane."""
        box, shape, reach = bounds_of(cells), _shape(cells), universe.rule.range
        if max(box.width, box.height) > _LONGEST_SHIP:
            return None
        if shape not in self._ships:
            if len(self._ships) > _MOST_SHAPES_REMEMBERED:
                self._ships.clear()
            # A box stands in for the plane, so that the same engine serves.
            side = 2 * (max(box.width, box.height) + _LONGEST_PERIOD // 2 + 8 * reach)
            arena = Topology(TopologyKind.BOX, side, side)
            alone = Universe(pattern_of(translated(cells, -box.left, -box.top)), universe.rule, arena)
            orbit = yield from self._orbit(alone, arena.habitat.grown(-reach), memory_budget)
            self._ships[shape] = orbit if orbit and orbit.moves else None
        ship = self._ships[shape]
        return ship and ship.translated(*box[:2])

    def _can_turn(self, ship: Orbit, universe: Universe, memory_budget: int) -> Finding[bool]:
        """Whether it flies alike in each orientation that the joins can give it. A lopsided rule may not let it."""
        for copy in copies_of(universe.topology)[1:]:
            image = copy.cells(ship)
            flown = yield from self._ship(image.phases[0], universe, memory_budget)
            if not flown or flown.motion != image.motion or not all(map(np.array_equal, flown.phases, image.phases)):
                return False
        return True

    def _orbit(self, universe: Universe, room: Rect, memory_budget: int) -> Finding[Orbit | None]:
        """Its phases, if it soon has its first shape again and has kept within the room."""
        stepper, first = self._engine(universe, memory_budget), with_states(universe.pattern)
        phases = {_shape(first): first}
        while len(phases) <= _LONGEST_PERIOD:
            stepper.work(inf, stepper.generation + 1)
            yield
            pattern = stepper.pattern()
            if pattern.population > MOST_CELLS or not pattern.occupied.lies_within(room):
                break
            cells = with_states(pattern)
            earlier = phases.setdefault(_shape(cells), cells)
            if earlier is first:
                now, then = bounds_of(cells), bounds_of(first)
                return Orbit(list(phases.values()), (now.left - then.left, now.top - then.top))
            if earlier is not cells:
                break
        return None


def _shape(cells: Points) -> bytes:
    left, top, *_ = bounds_of(cells)
    return translated(cells, -left, -top).tobytes()
