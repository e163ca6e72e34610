"""How long it is before a ship comes near enough to anything for one cell to see both.

Copies of a world with joins tile the plane, and there a ship flies straight for ever. One, two or four of the copies,
repeated on a lattice, make up the tiling. So a ship has to be tested against that many images of everything.
"""

from collections.abc import Generator, Iterator
from functools import lru_cache
from math import lcm
from typing import NamedTuple

from lifestudio.engine.coasting.bodies import Body, CellList
from lifestudio.engine.coasting.lattice import Lattice, steps_to_enter, stretch_inside
from lifestudio.model.geometry import Point, Rect, enclosing
from lifestudio.model.pattern import Pattern
from lifestudio.model.tiling import Join, Placement
from lifestudio.model.topology import Topology
from lifestudio.model.universe import LAST_GENERATION, Universe

# Further than any coordinate: where there is no join, the next copy is this far off.
_FAR = 2**64
_NEVER = LAST_GENERATION**2


class Ship(NamedTuple):
    body: Body
    can_turn: bool  # whether it is unharmed by the joins that mirror or turn it


class _Course(NamedTuple):
    """The box of each phase of a body."""

    boxes: list[Rect]
    shift: Point

    def placed(self, placement: Placement) -> "_Course":
        return _Course([placement.rect(box) for box in self.boxes], placement.orientation.apply(self.shift))

    def over(self, generations: int) -> "_Course":
        """The same with a longer period."""
        (dx, dy), laps = self.shift, generations // len(self.boxes)
        boxes = [box.translated(lap * dx, lap * dy) for lap in range(laps) for box in self.boxes]
        return _Course(boxes, (laps * dx, laps * dy))


def time_to_encounter(ships: list[Ship], ground: Body, universe: Universe) -> Generator[None, None, int]:
    """A chore that returns that number of generations, or a few less."""
    soonest = _NEVER
    for time in _times(ships, ground, universe):
        if not (soonest := min(soonest, time)):
            break
        yield
    return soonest


def _times(ships: list[Ship], ground: Body, universe: Universe) -> Iterator[int]:
    topology, reach = universe.topology, universe.rule.range
    walls = CellList.of(Pattern.of(universe.walls))
    obstacles = CellList.joined([*ground.phases, walls]).clusters(2 * reach)
    lattice, copies = _lattice_of(topology), copies_of(topology)
    others = [_Course([obstacle.box()], (0, 0)).placed(copy) for obstacle in obstacles for copy in copies]
    for body, can_turn in ships:
        course = _Course([phase.box() for phase in body.phases], body.shift)
        yield _time_to_edge(course, _open_water(topology, can_turn).grown(-reach))
        yield 0 if _touches_itself(course, 2 * reach, lattice) else _NEVER
        others += [course.placed(copy) for copy in copies[1:]]
        for other in others:
            yield _time_to_meet(course, other, 2 * reach, lattice)
        others.append(course)


def _time_to_edge(course: _Course, room: Rect) -> int:
    box = enclosing(course.boxes)
    assert box
    corners = Rect(room.left, room.top, room.width - box.width + 1, room.height - box.height + 1)
    if not corners.holds(box[:2]):
        return 0
    periods = stretch_inside(box[:2], course.shift, corners).stop
    return periods * len(course.boxes)


def _time_to_meet(one: _Course, other: _Course, distance: int, lattice: Lattice) -> int:
    period = lcm(len(one.boxes), len(other.boxes))
    one, other = one.over(period), other.over(period)
    step = one.shift[0] - other.shift[0], one.shift[1] - other.shift[1]
    periods = steps_to_enter(step, _moves_that_meet(one, other, distance), lattice)
    return _NEVER if periods is None else periods * period


def _touches_itself(course: _Course, distance: int, lattice: Lattice) -> bool:
    """Round a narrow world. The moves are symmetric, so half of them will do, without that of staying put."""
    moves = _moves_that_meet(course, course, distance)
    halves = Rect(moves.left, 1, moves.width, moves.bottom - 1), Rect(1, 0, moves.right - 1, 1)
    return any(steps_to_enter((0, 0), half, lattice) == 0 for half in halves)


def _moves_that_meet(one: _Course, other: _Course, distance: int) -> Rect:
    """A box around every move of the one that brings it within that distance of the other, in any phase."""
    moves = enclosing(
        Rect.spanning((b.left - a.right + 1, b.top - a.bottom + 1), (b.right - 1 - a.left, b.bottom - 1 - a.top))
        for a, b in zip(one.boxes, other.boxes, strict=True)
    )
    assert moves
    return moves.grown(distance)


def _open_water(topology: Topology, can_turn: bool) -> Rect:
    """The part of the tiling that a ship can reach without meeting an edge that would change it."""
    left, top, width, height = topology.habitat
    dx, dy = (
        _NEVER * (join is Join.STRAIGHT or (can_turn and join.can_be_crossed))
        for join in (topology.side_join, topology.end_join)
    )
    return Rect(left - dx, top - dy, width + 2 * dx, height + 2 * dy)


def _copies_to_a_repeat(join: Join) -> int:
    return 2 if join in (Join.MIRRORED, Join.TURNED) else 1


def _copy(topology: Topology, across: int, down: int) -> Placement | None:
    left, top, width, height = topology.habitat
    return topology.copy_at((left + across * width, top + down * height))


@lru_cache(maxsize=16)
def copies_of(topology: Topology) -> list[Placement]:
    """One in each orientation, starting with the world itself."""
    across, down = map(_copies_to_a_repeat, (topology.side_join, topology.end_join))
    return [copy for y in range(down) for x in range(across) if (copy := _copy(topology, x, y))]


def _lattice_of(topology: Topology) -> Lattice:
    across = _copy(topology, _copies_to_a_repeat(topology.side_join), 0)
    down = _copy(topology, 0, _copies_to_a_repeat(topology.end_join))
    return across.offset if across else (_FAR, 0), down.offset if down else (0, _FAR)
