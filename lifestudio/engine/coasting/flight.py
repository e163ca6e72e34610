"""A world in which nothing is near enough to a ship to disturb it."""

from typing import NamedTuple

from lifestudio.engine.coasting.bodies import Body, CellList
from lifestudio.model.tiling import Placement
from lifestudio.model.topology import Topology


class Flight(NamedTuple):
    ships: list[Body]
    ground: Body
    topology: Topology
    duration: int  # in generations

    def after(self, generations: int) -> CellList:
        """Up to its duration."""
        ground = self.ground.phases[generations % len(self.ground.phases)]
        return CellList.joined([ground, *(self._ship_after(ship, generations) for ship in self.ships)])

    def _ship_after(self, ship: Body, generations: int) -> CellList:
        periods, phase = divmod(generations, len(ship.phases))
        cells = ship.phases[phase]
        # One cell is brought home in Python's numbers, which do not overflow, and the rest follow it.
        x, y = cells.points[0].tolist()
        far = x + periods * ship.shift[0], y + periods * ship.shift[1]
        copy = self.topology.copy_at(far)
        assert copy
        near = cells.placed(Placement.taking((x, y), copy.inverse.point(far), copy.inverse.orientation))
        return CellList(self.topology.homes(near.points)[0], near.states)
