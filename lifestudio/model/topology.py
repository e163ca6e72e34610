"""The shape of the world: the plane, an endless strip, or a rectangle, whose edges may be joined."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lifestudio.model.cells import COORDINATE_RANGE
from lifestudio.model.geometry import Orientation, Point, Rect, RigidMove
from lifestudio.model.limits import MAX_WORLD_CELLS, MAX_WORLD_SIDE
from lifestudio.model.messages import LifeError, Message, excerpt
from lifestudio.model.tiling import Copy, Join, Tiling, TopologyKind, home_of

_NOTATION = re.compile(r"([a-z-]+):([0-9]+)([+-][0-9]+)?(?:[x×]([0-9]+)([+-][0-9]+)?)?")


class Edge(NamedTuple):
    """From one corner of the outline to another, where (x, y) is the top left corner of that cell.

    The two joined edges of a `pair`, 0 or 1, meet with their arrows from start to end aligned. The point `shift`
    cells along this edge, going round if need be, meets the start of the other.
    """

    start: Point
    end: Point
    join: Join
    pair: int
    shift: int = 0


@dataclass(frozen=True, repr=False)
class Topology:
    """An endless side is 0. Going out at the bottom adds `shift_x` to x, and at the right `shift_y` to y."""

    kind: TopologyKind = TopologyKind.PLANE
    width: int = 0
    height: int = 0
    shift_x: int = 0
    shift_y: int = 0

    def __post_init__(self) -> None:
        spec = self.kind.spec
        if (self.width and not spec.has_width) or (self.height and not spec.has_height):
            raise ValueError("an endless side is 0; Topology.fitted ignores it")
        sides = [self.width] * spec.has_width + [self.height] * spec.has_height
        least = 1 + 2 * spec.dead_ring
        if any(side < least for side in sides):
            raise LifeError(
                Message("The world {world} is too small: the least is {side} × {side}.", world=str(self), side=least)
            )
        if self.width * self.height > MAX_WORLD_CELLS or max(self.width, self.height) > MAX_WORLD_SIDE:
            raise _too_large(str(self))
        if spec.is_square and self.width != self.height:
            raise LifeError(
                Message("A sphere must be square, not {width} × {height}.", width=self.width, height=self.height)
            )
        if self.shift_x and self.shift_y:
            raise LifeError(Message("The world {world} has two shifts, but only one is possible.", world=str(self)))
        if self.shift_x not in self.shifts_x or self.shift_y not in self.shifts_y:
            raise LifeError(
                Message(
                    "The world {world} cannot have that shift. A torus takes one smaller than its side, "
                    "and a Klein bottle takes +1 on a mirrored side of even length.",
                    world=str(self),
                )
            )

    @classmethod
    def parse(cls, text: str) -> "Topology":
        compact = "".join(text.lower().split())
        if compact == TopologyKind.PLANE:
            return PLANE
        match = _NOTATION.fullmatch(compact)
        kinds = {kind.value: kind for kind in TopologyKind if kind is not TopologyKind.PLANE}
        if match and (kind := kinds.get(match[1])):
            if any(len(number) > len(str(MAX_WORLD_CELLS)) for number in match.groups("")[1:]):
                raise _too_large(excerpt(text))
            first, shift_x, second, shift_y = map(int, match.groups("0")[1:])
            spec, has_two_sides = kind.spec, match[4] is not None
            if has_two_sides and spec.has_width and spec.has_height:
                return cls(kind, first, second, shift_x, shift_y)
            if not has_two_sides and _has_one_size(kind):
                return cls(kind, first * spec.has_width, first * spec.has_height, shift_x)
        raise LifeError(
            Message(
                "The topology {topology} is not supported. Write plane, or a kind and a size such as "
                "torus:64x48 or sphere:30; the kinds are {kinds}.",
                topology=excerpt(text),
                kinds=", ".join(f"{word}:{'N' if _has_one_size(kind) else 'WxH'}" for word, kind in kinds.items()),
            )
        )

    @classmethod
    def fitted(cls, kind: TopologyKind, width: int, height: int, shift_x: int = 0, shift_y: int = 0) -> "Topology":
        """The world of a kind that is nearest to these figures: it ignores those that it has no use for."""
        if kind.spec.is_square:
            width = height = max(width, height)
        plain = cls(kind, width * kind.spec.has_width, height * kind.spec.has_height)
        shift_x, shift_y = _reduced(shift_x, width, plain.shifts_x), _reduced(shift_y, height, plain.shifts_y)
        return cls(kind, plain.width, plain.height, shift_x, 0 if shift_x else shift_y)

    @property
    def is_plane(self) -> bool:
        return self.kind is TopologyKind.PLANE

    @property
    def is_finite(self) -> bool:
        """A strip is neither finite nor the plane."""
        return self.width > 0 and self.height > 0

    @property
    def side_join(self) -> Join:
        """What lies past the left and right edges. A mirrored join reverses y."""
        return self.kind.spec.side_join

    @property
    def end_join(self) -> Join:
        """What lies past the top and bottom edges. A mirrored join reverses x."""
        return self.kind.spec.end_join

    @property
    def has_joins(self) -> bool:
        return self.side_join.can_be_crossed or self.end_join.can_be_crossed

    @property
    def shifts_x(self) -> range:
        """The values that `shift_x` can have in a world of this kind and size."""
        return _shifts(self.end_join, self.width) if self.kind.spec.has_shift_x else range(1)

    @property
    def shifts_y(self) -> range:
        return _shifts(self.side_join, self.height) if self.kind.spec.has_shift_y else range(1)

    @cached_property
    def outline(self) -> Rect:
        """The whole world, with a frame's dead ring. Where it is endless, the range of coordinates."""
        left, width = (-(self.width // 2), self.width) if self.width else COORDINATE_RANGE[::2]
        top, height = (-(self.height // 2), self.height) if self.height else COORDINATE_RANGE[1::2]
        return Rect(left, top, width, height)

    @cached_property
    def habitat(self) -> Rect:
        """Where cells can live."""
        return self.outline.grown(-self.kind.spec.dead_ring)

    @property
    def edges(self) -> list[Edge]:
        box, sides, ends = self.outline, self.side_join, self.end_join
        north_west, north_east = (box.left, box.top), (box.right, box.top)
        south_west, south_east = (box.left, box.bottom), (box.right, box.bottom)
        right = (south_east, north_east) if sides is Join.MIRRORED else (north_east, south_east)
        bottom = (south_east, south_west) if ends is Join.MIRRORED else (south_west, south_east)
        turns, sense = int(sides is Join.TURNED), -1 if Join.MIRRORED in (sides, ends) else 1
        dx, dy = sense * self.shift_x, sense * self.shift_y
        edges = [
            Edge(north_west, south_west, sides, 0, dy),
            Edge(*right, sides, turns, -dy),
            Edge(north_west, north_east, ends, 1 - turns, dx),
            Edge(*bottom, ends, 1, -dx),
        ]
        return [edge for edge in edges if edge.join is not Join.ENDLESS]

    @cached_property
    def tiling(self) -> Tiling:
        joins = self.side_join, self.end_join
        flags = *(join.can_be_crossed for join in joins), *(join is Join.MIRRORED for join in joins)
        return Tiling(*self.habitat, self.shift_x, self.shift_y, *map(int, (*flags, Join.TURNED in joins)))

    def wrap(self, point: Point) -> Point | None:
        """The cell that a point stands for once joins are crossed, or None where nothing can live."""
        x, y, exists, _ = home_of(*point, self.tiling)
        return (x, y) if exists else None

    def homes(self, points: NDArray[np.int64]) -> tuple[NDArray[np.int64], NDArray[np.bool_]]:
        """`wrap` for an array of (x, y): the cells, and which of them exist."""
        x, y, exists, _ = home_of(points[..., 0], points[..., 1], self.tiling)
        return np.stack([x, y], axis=-1), exists

    def copy_at(self, point: Point) -> RigidMove | None:
        """The move that lays the world on the copy that holds a point."""
        x, y, exists, orientation = home_of(*point, self.tiling)
        return RigidMove.taking((x, y), point, Orientation(*map(bool, orientation))) if exists else None

    @cached_property
    def next_copies(self) -> tuple[RigidMove | None, RigidMove | None]:
        """Those past the right edge and past the bottom."""
        world = self.habitat
        return self.copy_at((world.right, world.top)), self.copy_at((world.left, world.bottom))

    def heading(self, point: Point, displacement: Point) -> Point:
        """How a movement at any point of the tiling looks in the world itself."""
        copy = self.copy_at(point)
        return copy.inverse.orientation.apply(displacement) if copy else displacement

    def surroundings(self, worlds: int) -> Rect:
        """The habitat, and that many times its size past each join."""
        left, top, width, height = self.habitat
        dx, dy = worlds * width * self.side_join.can_be_crossed, worlds * height * self.end_join.can_be_crossed
        return Rect(left - dx, top - dy, width + 2 * dx, height + 2 * dy)

    def copies(self, region: Rect | None, worlds: int = 1) -> list[Copy]:
        """The parts of a region, one for each copy of the world that it touches within `surroundings(worlds)`."""
        if not (region := region and region.intersection(self.surroundings(worlds))):
            return []
        # No copy fits between these points.
        columns = [*range(region.left, region.right, self.habitat.width), region.right - 1]
        rows = [*range(region.top, region.bottom, self.habitat.height), region.bottom - 1]
        return [
            Copy(move, move.inverse.rect(area), area)
            for move in dict.fromkeys(self.copy_at((x, y)) for y in rows for x in columns)
            if move and (area := region.intersection(move.rect(self.habitat)))
        ]

    def spelled(self, template: str) -> str:
        """Fills in `w` and `h`, the size of the habitat, and the signed shifts `dx` and `dy`, which are empty if 0."""
        dx, dy = (f"{shift:+}" if shift else "" for shift in (self.shift_x, self.shift_y))
        return template.format(w=self.habitat.width, h=self.habitat.height, dx=dx, dy=dy)

    def __str__(self) -> str:
        if self.is_plane:
            return str(self.kind)
        if _has_one_size(self.kind):
            return self.spelled(f"{self.kind}:{self.width or self.height}{{dx}}{{dy}}")
        return self.spelled(f"{self.kind}:{self.width}{{dx}}x{self.height}{{dy}}")

    def __repr__(self) -> str:
        return f"Topology.parse({str(self)!r})"


def _has_one_size(kind: TopologyKind) -> bool:
    return kind.spec.is_square or kind.spec.has_width != kind.spec.has_height


def _shifts(join: Join, length: int) -> range:
    """Along a mirrored join, any other shift would only move the pattern."""
    return range(2 - length % 2) if join is Join.MIRRORED else range(1 - length, length)


def _reduced(shift: int, length: int, allowed: range) -> int:
    """As Golly reads a shift."""
    shift = length and abs(shift) % length * (1 if shift > 0 else -1)
    return shift if shift in allowed else allowed[-1]


def _too_large(world: str) -> LifeError:
    return LifeError(
        Message(
            "The world {world} is too large: the limit is {cells} cells, and {side} on a side.",
            world=world,
            cells=MAX_WORLD_CELLS,
            side=MAX_WORLD_SIDE,
        )
    )


PLANE = Topology()
