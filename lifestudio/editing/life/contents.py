"""Everything that lies on cells, and goes with them when they are selected, moved or turned."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property

from lifestudio.model.cells import Cells
from lifestudio.model.geometry import Orientation, Rect
from lifestudio.model.joins import unfolded
from lifestudio.model.messages import Message, excerpt
from lifestudio.model.pattern import Pattern
from lifestudio.model.rules import Rule
from lifestudio.model.topology import Topology
from lifestudio.model.universe import Universe

WALL = -1
"""Stands for a wall where a state is asked for."""


@dataclass(frozen=True)
class Contents:
    """A cell holds a state or a wall, never both.

    Sheets and pieces do not look inside. Another layer is a field here, and a term in each method that names `walls`.
    """

    pattern: Pattern = field(default_factory=Pattern)
    walls: Cells = field(default_factory=Cells)

    @classmethod
    def of(cls, universe: Universe) -> "Contents":
        return cls(universe.pattern, universe.walls)

    def put_in(self, universe: Universe) -> Universe:
        """In place of what it holds."""
        return replace(universe, pattern=self.pattern, walls=self.walls)

    @cached_property
    def occupied(self) -> Cells:
        return self.pattern.occupied | self.walls

    @property
    def nbytes(self) -> int:
        return self.pattern.nbytes + self.walls.nbytes

    def mapped(self, change: Callable[[Cells], Cells]) -> "Contents":
        """Every layer moved or masked in the same way."""
        return Contents(self.pattern.mapped(change), self.walls and change(self.walls))

    def overlaid(self, top: "Contents") -> "Contents":
        walls = self.walls - top.pattern.occupied if self.walls else self.walls
        return Contents((self.pattern - top.walls).overlaid(top.pattern), walls | top.walls)

    @cached_property
    def bounds(self) -> Rect | None:
        one, other = self.pattern.bounds, self.walls.bounds
        return one.union(other) if one and other else one or other

    def painted(self, cells: Cells, state: int) -> "Contents":
        if state == WALL:
            return replace(self, pattern=self.pattern - cells, walls=self.walls | cells)
        return replace(self, pattern=self.pattern.painted(cells, state), walls=self.walls - cells)

    def translated(self, dx: int, dy: int) -> "Contents":
        return self.mapped(lambda layer: layer.translated(dx, dy))

    def oriented(self, orientation: Orientation) -> "Contents":
        return self.mapped(lambda layer: layer.oriented(orientation))

    def cropped(self, rect: Rect) -> "Contents":
        return self.mapped(lambda layer: layer.cropped(rect))

    def folded(self, topology: Topology) -> "Contents":
        """Where it lands in a world. Parts that land on the same cells cover each other, so no state is invented."""
        if self.bounds is None or topology.habitat.encloses(self.bounds):
            return self
        landed = Contents()
        for placement, _, area in topology.copies(self.bounds):
            landed = landed.overlaid(placement.inverse.cells(self.cropped(area)))
        return landed

    def seen_at(self, region: Cells, topology: Topology) -> "Contents":
        """What an unfolded region shows of a world's contents."""
        box = region.bounds
        return self.mapped(lambda layer: unfolded(layer, topology, box) & region) if box else Contents()

    def under(self, rule: Rule) -> "Contents":
        """Without what has no meaning under a rule."""
        pattern = self.pattern - self.pattern.at_least(rule.states)
        return replace(self, pattern=pattern, walls=self.walls if rule.two_state else Cells())

    def loss_under(self, rule: Rule) -> Message | None:
        """What `under` would leave out."""
        name = excerpt(str(rule))
        if count := self.pattern.at_least(rule.states).population:
            return Message(
                "The rule {rule} has only the states 0 to {last}. Cells in higher states: {count}.",
                rule=name,
                last=rule.states - 1,
                count=count,
            )
        if self.walls and not rule.two_state:
            return Message(
                "The rule {rule} cannot have walls. Cells that are walls: {count}.",
                rule=name,
                count=self.walls.population,
            )
        return None

    def __and__(self, cells: Cells) -> "Contents":
        return self.mapped(lambda layer: layer & cells)

    def __sub__(self, cells: Cells) -> "Contents":
        return self.mapped(lambda layer: layer - cells)

    def __bool__(self) -> bool:
        return bool(self.pattern or self.walls)
