"""Cells that float above the others, to be moved, turned, and stepped through time on their own."""

from dataclasses import dataclass, replace
from enum import Enum
from functools import cached_property

from lifestudio import analysis
from lifestudio.editing.life import groups
from lifestudio.engine import advanced
from lifestudio.model import (
    Cells,
    Design,
    LifeError,
    Message,
    Point,
    Progress,
    Rect,
    Rule,
    Topology,
    Universe,
    unwatched,
)
from lifestudio.model.contents import Contents
from lifestudio.model.geometry import IDENTITY, Orientation, RigidMove
from lifestudio.model.joins import folded, gathered, nearest_in_tiling


class PasteMode(Enum):
    OR = "or"
    XOR = "xor"
    OVERWRITE = "overwrite"


@dataclass(frozen=True, eq=False)
class Piece:
    """`region` is the selection that it was lifted with; an object or a paste has none. Both are unfolded."""

    contents: Contents
    region: Cells | None = None
    mode: PasteMode = PasteMode.OR
    travel: Point = (0, 0)
    """How far the user has moved it since it was lifted or placed."""

    @classmethod
    def of(cls, universe: Universe, mode: PasteMode = PasteMode.OR) -> "Piece":
        return cls(Contents.of(universe), mode=mode)

    @classmethod
    def part(cls, design: Design, mode: PasteMode = PasteMode.OR) -> "Piece":
        """To be pasted or stamped: with its annotation, and as one group."""
        return cls(groups.as_part(Contents.of(design.universe, design.annotation)), mode=mode)

    @property
    def cells(self) -> Cells:
        """Those that are alive, in any state."""
        return self.contents.pattern.occupied

    @property
    def bounds(self) -> Rect:
        return (self.region or self.contents).bounds or Rect(0, 0, 0, 0)

    @cached_property
    def footprint(self) -> Cells:
        return self.region or Cells.filled(self.bounds)

    def measured(self) -> "Piece":
        """Itself, once it has worked out what a drag asks at every move. Moved copies inherit that."""
        _ = self.contents.bounds, self.contents.occupied.bounds, self.contents.pattern.highest_state
        return self

    def moved(self, dx: int, dy: int) -> "Piece":
        return self._placed(RigidMove(IDENTITY, (dx, dy)))

    def nudged(self, dx: int, dy: int) -> "Piece":
        return replace(self.moved(dx, dy), travel=(self.travel[0] + dx, self.travel[1] + dy))

    def centred(self, point: Point) -> "Piece":
        x, y = self.bounds.middle
        return self.moved(point[0] - x, point[1] - y)

    def turned(self, orientation: Orientation) -> "Piece":
        """About its middle. Rounding toward zero makes a second quarter turn undo the drift of the first."""
        before = self.bounds
        excess = before.width - before.height
        drift = orientation.swap * (excess // 2 if excess > 0 else -(-excess // 2))
        turned = self._placed(RigidMove(orientation))
        return turned.moved(before.left + drift - turned.bounds.left, before.top - drift - turned.bounds.top)

    def brought_home(self, topology: Topology) -> "Piece":
        """The copy of the piece whose middle is inside the world, so that it can go round any number of times."""
        copy = topology.copy_at(nearest_in_tiling(self.bounds.middle, topology))
        assert copy is not None
        return self._placed(copy.inverse)

    def under(self, rule: Rule) -> "Piece":
        """Without what has no meaning under a rule."""
        return replace(self, contents=self.contents.under(rule))

    def onto(self, ground: Contents, topology: Topology) -> Contents:
        """With XOR, a cell that both occupy is left empty, whatever their states."""
        landed = self.contents.folded(topology)
        if self.mode is PasteMode.XOR:
            return ground.overlaid(landed).painted(ground.occupied & landed.occupied, 0)
        if self.mode is PasteMode.OVERWRITE:
            ground -= folded(self.footprint, topology)
        return ground.overlaid(landed)

    def alone(self, world: Universe) -> Universe:
        """The piece by itself under the world's rule: on the plane, unless it needs the world's edges."""
        topology, box = world.topology, self.contents.bounds or Rect(0, 0, 0, 0)
        goes_round = any(copy and box[2 + i] >= topology.habitat[2 + i] for i, copy in enumerate(topology.next_copies))
        if world.rule.births_from_nothing or goes_round:
            return self._alone_in(world)
        return self.contents.put_in(Universe(rule=world.rule))

    def as_design(self, world: Universe) -> Design:
        """`alone`, with its annotation."""
        alone = self.alone(world)
        return Design(alone, (), self.contents.folded(alone.topology).annotation)

    def later(
        self, world: Universe, progress: Progress = unwatched, memory_budget: int | None = None, generations: int = 1
    ) -> "Piece":
        return self._showing(advanced(self._to_run(world), generations, progress, memory_budget), world)

    def earlier(
        self, world: Universe, progress: Progress = unwatched, memory_budget: int | None = None, generations: int = 1
    ) -> "Piece":
        alone = self._to_run(world)
        if motion := analysis.motion_of(alone, progress):
            periods, phase = divmod(-generations, motion.period)
            dx, dy = (periods * distance for distance in motion.displacement)
            ahead = self._showing(advanced(alone, phase, progress, memory_budget), world).contents
            past = replace(self, contents=ahead.evolved(ahead.pattern.translated(dx, dy)), region=None)
            # Going back may have taken it up to a wall or a join, where it would have behaved otherwise.
            again = past.later(world, progress, memory_budget, generations)
            if again._alone_in(world) == self._alone_in(world):
                return past
        raise LifeError(
            Message("This piece was not seen to repeat, so it has no single past. Only periodic things rewind.")
        )

    def _placed(self, placement: RigidMove) -> "Piece":
        region = self.region and placement.cells(self.region)
        return replace(self, contents=placement.cells(self.contents), region=region)

    def _alone_in(self, world: Universe) -> Universe:
        return self.contents.folded(world.topology).put_in(Universe(rule=world.rule, topology=world.topology))

    def _to_run(self, world: Universe) -> Universe:
        return self._alone_in(world) if self._is_distorted(world) else self.alone(world)

    def _is_distorted(self, world: Universe) -> bool:
        """Whether it is within reach of a join that mirrors or turns cells in a way that the rule does not allow."""
        box = self.contents.bounds
        turns = {copy.placement.orientation for copy in world.topology.copies(box and box.grown(world.rule.range))}
        return any(turn != IDENTITY and turn not in world.rule.symmetries for turn in turns)

    def _showing(self, stepped: Universe, world: Universe) -> "Piece":
        contents = Contents.of(stepped)
        if self._is_distorted(world) and self.alone(world).topology.is_plane:
            whole = gathered(contents.occupied, world.topology, self.bounds.middle)
            contents = contents.seen_at(whole, world.topology)
        after = replace(self.contents.evolved(contents.pattern), walls=contents.walls)
        return replace(self, contents=after, region=None)
