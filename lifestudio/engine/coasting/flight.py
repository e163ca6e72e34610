"""A world in which nothing is near enough to a ship to disturb it, and how long that lasts.

Copies of a world with joins tile the plane, and there a ship flies straight for ever. One, two or four of the copies,
repeated on a lattice, make up the tiling. So a ship has to be tested against that many images of everything.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from lifestudio.model import Rect, Topology, Universe
from lifestudio.model.geometry import RigidMove
from lifestudio.model.orbit import Lattice, Orbit
from lifestudio.model.points import STATE, Points, as_point, cluster_labels, grouped, in_reading_order
from lifestudio.model.tiling import Join
from lifestudio.model.universe import LAST_GENERATION

# Further than any coordinate: where there is no join, the next copy is this far off.
_FAR = 2**64
_NEVER = LAST_GENERATION**2


class FreeFlight(NamedTuple):
    """All cells here have their states."""

    ships: list[Orbit]
    ground: Orbit
    topology: Topology
    duration: int = _NEVER  # in generations

    def after(self, generations: int) -> Points:
        """Up to its duration."""
        ships = (self._ship_after(ship, generations) for ship in self.ships)
        return in_reading_order(np.concatenate([self.ground.at(generations), *ships]))

    def _ship_after(self, ship: Orbit, generations: int) -> Points:
        periods, phase = divmod(generations, ship.period)
        cells = ship.phases[phase]
        # One cell is brought home in Python's numbers, which do not overflow, and the rest follow it.
        x, y = as_point(cells[0])
        far = x + periods * ship.displacement[0], y + periods * ship.displacement[1]
        copy = self.topology.copy_at(far)
        assert copy
        near = RigidMove.taking((x, y), copy.inverse.point(far), copy.inverse.orientation).points(cells[:, :2])
        return np.column_stack([self.topology.homes(near)[0], cells[:, STATE]])


def rough_clusters(cells: Points, gap: int) -> list[Points]:
    """Cells that are that far apart, or nearer, are in the same one. Squares stand in for them, as gaps can be wide."""
    return grouped(cells, cluster_labels(cells[:, :2] // gap, 1))


def times_to_encounters(flight: FreeFlight, can_turn: list[bool], universe: Universe) -> Iterator[int | None]:
    """Each may be a little early. A ship `can_turn` if it is unharmed by the joins that mirror or turn it."""
    topology, reach = universe.topology, universe.rule.range
    obstacles = np.concatenate([universe.walls.points(), *(phase[:, :2] for phase in flight.ground.phases)])
    lattice, copies = _lattice_of(topology), copies_of(topology)
    others = [copy.cells(Orbit([obstacle])) for obstacle in rough_clusters(obstacles, 2 * reach) for copy in copies]
    for ship, turns in zip(flight.ships, can_turn, strict=True):
        yield ship.time_inside(_open_water(topology, turns).grown(-reach))
        yield 0 if ship.meets_itself(2 * reach, lattice) else None
        others += [copy.cells(ship) for copy in copies[1:]]
        for other in others:
            yield ship.time_to_meet(other, 2 * reach, lattice)
        others.append(ship)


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


def _copy(topology: Topology, across: int, down: int) -> RigidMove | None:
    left, top, width, height = topology.habitat
    return topology.copy_at((left + across * width, top + down * height))


@lru_cache(maxsize=16)
def copies_of(topology: Topology) -> list[RigidMove]:
    """One in each orientation, starting with the world itself."""
    across, down = map(_copies_to_a_repeat, (topology.side_join, topology.end_join))
    return [copy for y in range(down) for x in range(across) if (copy := _copy(topology, x, y))]


def _lattice_of(topology: Topology) -> Lattice:
    across = _copy(topology, _copies_to_a_repeat(topology.side_join), 0)
    down = _copy(topology, 0, _copies_to_a_repeat(topology.end_join))
    return across.offset if across else (_FAR, 0), down.offset if down else (0, _FAR)
