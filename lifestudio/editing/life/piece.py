"""Cells that float above the others, to be moved, turned, and stepped through time on their own."""

from dataclasses import dataclass, replace
from enum import Enum

from lifestudio import analysis
from lifestudio.engine import Simulation
from lifestudio.model.cells import Cells
from lifestudio.model.errors import LifeError
from lifestudio.model.geometry import Orientation, Point, Rect
from lifestudio.model.joins import folded, nearest_in_tiling
from lifestudio.model.messages import Message
from lifestudio.model.progress import Progress, unwatched
from lifestudio.model.topology import Topology
from lifestudio.model.universe import Universe


class PasteMode(Enum):
    OR = "or"
    XOR = "xor"
    OVERWRITE = "overwrite"


@dataclass(frozen=True, eq=False)
class Piece:
    """`region` is the selection that it was lifted with; an object or a paste has none. Both are unfolded."""

    cells: Cells
    region: Cells | None = None
    mode: PasteMode = PasteMode.OR

    @property
    def bounds(self) -> Rect:
        return (self.region or self.cells).bounds or Rect(0, 0, 0, 0)

    @property
    def footprint(self) -> Cells:
        return self.region or Cells.filled(self.bounds)

    def moved(self, dx: int, dy: int) -> "Piece":
        return replace(self, cells=self.cells.translated(dx, dy), region=self.region and self.region.translated(dx, dy))

    def centred(self, point: Point) -> "Piece":
        x, y = self.bounds.middle
        return self.moved(point[0] - x, point[1] - y)

    def turned(self, orientation: Orientation) -> "Piece":
        """About its middle. Rounding toward zero makes a second quarter turn undo the drift of the first."""
        before = self.bounds
        excess = before.width - before.height
        drift = orientation.swap * (excess // 2 if excess > 0 else -(-excess // 2))
        turned = self._oriented(orientation)
        return turned.moved(before.left + drift - turned.bounds.left, before.top - drift - turned.bounds.top)

    def brought_home(self, topology: Topology) -> "Piece":
        """The copy of the piece whose middle is inside the world, so that it can go round any number of times."""
        copy = topology.copy_at(nearest_in_tiling(self.bounds.middle, topology))
        assert copy is not None
        home = copy.inverse
        return replace(self, cells=home.cells(self.cells), region=self.region and home.cells(self.region))

    def onto(self, ground: Cells, topology: Topology) -> Cells:
        landed = folded(self.cells, topology)
        if self.mode is PasteMode.XOR:
            return ground ^ landed
        return (ground - folded(self.footprint, topology) if self.mode is PasteMode.OVERWRITE else ground) | landed

    def alone(self, world: Universe) -> Universe:
        """The piece by itself under the world's rule: on the plane, unless it needs the world's edges."""
        room, box = world.topology.habitat, self.cells.bounds
        goes_round = box is not None and any(
            join.can_be_crossed and extent >= circumference
            for join, extent, circumference in (
                (world.topology.side_join, box.width, room.width),
                (world.topology.end_join, box.height, room.height),
            )
        )
        if world.rule.births_from_nothing or goes_round:
            return Universe(folded(self.cells, world.topology), world.rule, world.topology)
        return Universe(self.cells, world.rule)

    def later(self, world: Universe, progress: Progress = unwatched) -> "Piece":
        return Piece(_advanced(self.alone(world), 1, progress), mode=self.mode)

    def earlier(self, world: Universe, progress: Progress = unwatched) -> "Piece":
        alone = self.alone(world)
        motion = analysis.motion_of(alone, progress)
        if motion is None:
            raise LifeError(
                Message("This piece was not seen to repeat, so it has no single past. Only periodic things rewind.")
            )
        dx, dy = motion.displacement
        return Piece(_advanced(alone, motion.period - 1, progress).translated(-dx, -dy), mode=self.mode)

    def _oriented(self, orientation: Orientation) -> "Piece":
        region = self.region and self.region.oriented(orientation)
        return replace(self, cells=self.cells.oriented(orientation), region=region)


def _advanced(universe: Universe, generations: int, progress: Progress) -> Cells:
    simulation = Simulation(universe)
    simulation.advance(generations, progress)
    return simulation.snapshot().live
