"""The shape of the world: unbounded, or a rectangle whose edges may be joined."""

import re
from dataclasses import dataclass
from enum import Enum, StrEnum

from lifestudio.model.cells import COORDINATE_RANGE, Cells
from lifestudio.model.errors import LifeError
from lifestudio.model.geometry import Orientation, Point, Rect
from lifestudio.model.limits import MAX_WORLD_CELLS, MAX_WORLD_SIDE
from lifestudio.model.messages import Message, excerpt


class Join(Enum):
    NONE = "none"
    STRAIGHT = "straight"
    MIRRORED = "mirrored"


class TopologyKind(StrEnum):
    PLANE = "plane"
    BOX = "box"
    FRAME = "frame"
    CYLINDER = "cylinder"
    TORUS = "torus"
    KLEIN = "klein"
    KLEIN_SIDES = "klein-sides"
    CROSS = "cross"


# How left meets right, and how top meets bottom.
_JOINS = {
    TopologyKind.CYLINDER: (Join.STRAIGHT, Join.NONE),
    TopologyKind.TORUS: (Join.STRAIGHT, Join.STRAIGHT),
    TopologyKind.KLEIN: (Join.STRAIGHT, Join.MIRRORED),
    TopologyKind.KLEIN_SIDES: (Join.MIRRORED, Join.STRAIGHT),
    TopologyKind.CROSS: (Join.MIRRORED, Join.MIRRORED),
}


@dataclass(frozen=True, repr=False)
class Topology:
    kind: TopologyKind = TopologyKind.PLANE
    width: int = 0
    height: int = 0

    def __post_init__(self) -> None:
        if not self.is_finite:
            return
        least = 3 if self.kind is TopologyKind.FRAME else 1
        if min(self.width, self.height) < least:
            raise LifeError(
                Message("The world {world} is too small: the least is {side} × {side}.", world=str(self), side=least)
            )
        if self.width * self.height > MAX_WORLD_CELLS or max(self.width, self.height) > MAX_WORLD_SIDE:
            raise _too_large(str(self))

    @classmethod
    def parse(cls, text: str) -> "Topology":
        compact = "".join(text.lower().split())
        if compact == TopologyKind.PLANE:
            return PLANE
        match = re.fullmatch(r"([a-z-]+):([0-9]+)[x×]([0-9]+)", compact)
        finite_kinds = [kind for kind in TopologyKind if kind is not TopologyKind.PLANE]
        if match is None or match[1] not in finite_kinds:
            raise LifeError(
                Message(
                    "The topology {topology} is not supported. Write plane, or a kind and a size such as "
                    "torus:64x48; the kinds are {kinds}.",
                    topology=excerpt(text),
                    kinds=", ".join(finite_kinds),
                )
            )
        if max(len(match[2]), len(match[3])) > len(str(MAX_WORLD_CELLS)):
            raise _too_large(excerpt(text))
        return cls(TopologyKind(match[1]), int(match[2]), int(match[3]))

    @property
    def is_finite(self) -> bool:
        return self.kind is not TopologyKind.PLANE

    @property
    def side_join(self) -> Join:
        """How the left edge meets the right. A mirrored join reverses y."""
        return _JOINS.get(self.kind, (Join.NONE, Join.NONE))[0]

    @property
    def end_join(self) -> Join:
        """How the top edge meets the bottom. A mirrored join reverses x."""
        return _JOINS.get(self.kind, (Join.NONE, Join.NONE))[1]

    @property
    def outline(self) -> Rect:
        """The whole world, with a frame's dead ring. For the plane, the range of coordinates."""
        if not self.is_finite:
            return COORDINATE_RANGE
        return Rect(-(self.width // 2), -(self.height // 2), self.width, self.height)

    @property
    def habitat(self) -> Rect:
        """Where cells can live."""
        return self.outline.grown(-1) if self.kind is TopologyKind.FRAME else self.outline

    def wrap(self, point: Point) -> Point | None:
        """The cell that a point stands for once joins are crossed, or None where nothing can live."""
        world = self.habitat
        across, x = divmod(point[0] - world.left, world.width)
        down, y = divmod(point[1] - world.top, world.height)
        mirror = self.mirroring(across, down)
        if mirror is None:
            return None
        return (
            world.right - 1 - x if mirror.negate_x else world.left + x,
            world.bottom - 1 - y if mirror.negate_y else world.top + y,
        )

    def mirroring(self, across: int, down: int) -> Orientation | None:
        """How the world looks from that many joins away, or None if there is no way there."""
        if (across and self.side_join is Join.NONE) or (down and self.end_join is Join.NONE):
            return None
        return Orientation(
            negate_x=self.end_join is Join.MIRRORED and down % 2 == 1,
            negate_y=self.side_join is Join.MIRRORED and across % 2 == 1,
        )

    def mirrored(self, cells: Cells, mirror: Orientation) -> Cells:
        """Cells of the world, reflected in its middle lines."""
        world = self.habitat
        return cells.oriented(mirror).translated(
            (world.left + world.right - 1) * mirror.negate_x, (world.top + world.bottom - 1) * mirror.negate_y
        )

    def mirrored_rect(self, rect: Rect, mirror: Orientation) -> Rect:
        world = self.habitat
        return rect._replace(
            left=world.left + world.right - rect.right if mirror.negate_x else rect.left,
            top=world.top + world.bottom - rect.bottom if mirror.negate_y else rect.top,
        )

    def __str__(self) -> str:
        return f"{self.kind}:{self.width}x{self.height}" if self.is_finite else str(self.kind)

    def __repr__(self) -> str:
        return f"Topology.parse({str(self)!r})"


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
