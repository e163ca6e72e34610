"""Telling a world's ships from its ground, by running each alone."""

from collections.abc import Generator
from dataclasses import replace
from math import inf
from typing import TypeVar

from lifestudio.engine.coasting.bodies import NO_CELLS, Body, CellList
from lifestudio.engine.coasting.encounters import Ship, copies_of, time_to_encounter
from lifestudio.engine.coasting.flight import Flight
from lifestudio.engine.stepper import Stepper
from lifestudio.model.geometry import Rect
from lifestudio.model.tiling import Placement
from lifestudio.model.topology import Topology, TopologyKind
from lifestudio.model.universe import Universe

Result = TypeVar("Result")
Finding = Generator[None, None, Result]
"""A chore that returns what it has found."""

MOST_CELLS = 2**13
_LONGEST_PERIOD = 128
_LONGEST_SHIP = 2**11
_MOST_SHAPES_REMEMBERED = 2**10


class Surveyor:
    """For one rule."""

    def __init__(self, engine: type[Stepper]) -> None:
        self._engine = engine
        self._ships: dict[bytes, Body | None] = {}  # by shape, each with its top left at (0, 0)

    def flight(self, universe: Universe, memory_budget: int) -> Finding[Flight | None]:
        """There is one if it has ships, and all the rest repeats in place."""
        ships, rest = [], []
        for cluster in CellList.of(universe.pattern).clusters(2 * universe.rule.range + 2):
            if body := (yield from self._ship(cluster, universe, memory_budget)):
                ships.append(Ship(body, (yield from self._can_turn(body, universe, memory_budget))))
            else:
                rest.append(cluster)
            yield
        if not ships:
            return None
        ground: Body | None = Body([NO_CELLS], (0, 0))
        if rest or universe.walls:
            alone = replace(universe, pattern=CellList.joined(rest).pattern())
            ground = yield from self._body(alone, universe.topology.habitat, memory_budget)
        if not ground or any(ground.shift):
            return None
        duration = yield from time_to_encounter(ships, ground, universe)
        return Flight([ship.body for ship in ships], ground, universe.topology, duration)

    def _ship(self, cells: CellList, universe: Universe, memory_budget: int) -> Finding[Body | None]:
        """The spaceship that the cells would be on the plane."""
        box, shape, reach = cells.box(), cells.shape(), universe.rule.range
        if max(box.width, box.height) > _LONGEST_SHIP:
            return None
        if shape not in self._ships:
            if len(self._ships) > _MOST_SHAPES_REMEMBERED:
                self._ships.clear()
            # A box stands in for the plane, so that the same engine serves.
            side = 2 * (max(box.width, box.height) + _LONGEST_PERIOD // 2 + 8 * reach)
            arena = Topology(TopologyKind.BOX, side, side)
            alone = Universe(cells.placed(Placement(offset=(-box.left, -box.top))).pattern(), universe.rule, arena)
            body = yield from self._body(alone, arena.habitat.grown(-reach), memory_budget)
            self._ships[shape] = body if body and any(body.shift) else None
        ship = self._ships[shape]
        return ship and ship.placed(Placement(offset=box[:2]))

    def _can_turn(self, ship: Body, universe: Universe, memory_budget: int) -> Finding[bool]:
        """Whether it flies alike in each orientation that the joins can give it. A lopsided rule may not let it."""
        for copy in copies_of(universe.topology)[1:]:
            image = ship.placed(copy)
            flown = yield from self._ship(image.phases[0], universe, memory_budget)
            if not flown or flown.shift != image.shift or _keys(flown) != _keys(image):
                return False
        return True

    def _body(self, universe: Universe, room: Rect, memory_budget: int) -> Finding[Body | None]:
        """Its phases, if it soon has its first shape again and has kept within the room."""
        stepper, first = self._engine(universe, memory_budget), CellList.of(universe.pattern)
        phases = {first.shape(): first}
        while len(phases) <= _LONGEST_PERIOD:
            stepper.work(inf, stepper.generation + 1)
            yield
            pattern = stepper.pattern()
            if pattern.population > MOST_CELLS or not pattern.occupied.lies_within(room):
                break
            cells = CellList.of(pattern)
            earlier = phases.setdefault(cells.shape(), cells)
            if earlier is first:
                now, then = cells.box(), first.box()
                return Body(list(phases.values()), (now.left - then.left, now.top - then.top))
            if earlier is not cells:
                break
        return None


def _keys(body: Body) -> list[bytes]:
    return [phase.key() for phase in body.phases]
