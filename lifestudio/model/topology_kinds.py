"""The kinds of world. The window, the formats, the engines and analysis all work from this list."""

from enum import StrEnum
from typing import NamedTuple

from lifestudio.model.messages import Message
from lifestudio.model.tiling import Join

ENDLESS, NONE, STRAIGHT, MIRRORED, TURNED = Join


class KindSpec(NamedTuple):
    """`golly` is the suffix of the nearest world that Golly has, for `Topology.spelled`."""

    name: Message
    description: Message
    side_join: Join
    end_join: Join
    golly: str
    dead_ring: int = 0

    @property
    def has_width(self) -> bool:
        return self.side_join is not ENDLESS

    @property
    def has_height(self) -> bool:
        return self.end_join is not ENDLESS

    @property
    def is_square(self) -> bool:
        return self.side_join is TURNED

    @property
    def has_shift_x(self) -> bool:
        """Whether the top can meet the bottom out of line. What slides off one side must come in at the other."""
        return self.end_join.can_be_crossed and self.side_join is STRAIGHT

    @property
    def has_shift_y(self) -> bool:
        return self.side_join.can_be_crossed and self.end_join is STRAIGHT


class TopologyKind(StrEnum):
    """Each is its word in the notation, and has a `spec`."""

    spec: KindSpec

    def __new__(cls, word: str, *spec: object) -> "TopologyKind":
        kind = str.__new__(cls, word)
        kind._value_, kind.spec = word, KindSpec(*spec)  # type: ignore[arg-type]
        return kind

    # fmt: off
    PLANE = ("plane", Message("Plane"), Message("No edges: the plane is unbounded."),
             ENDLESS, ENDLESS, "")
    BOX = ("box", Message("Box"), Message("Everything outside is dead."),
           NONE, NONE, "P{w},{h}")
    FRAME = ("frame", Message("Frame"), Message("The outermost ring is dead for ever."),
             NONE, NONE, "P{w},{h}", 1)
    CYLINDER = ("cylinder", Message("Cylinder"), Message("Left joins right; dead above and below."),
                STRAIGHT, NONE, "T{w},{h}")
    TORUS = ("torus", Message("Torus"), Message("Left joins right, and top joins bottom."),
             STRAIGHT, STRAIGHT, "T{w}{dx},{h}{dy}")
    KLEIN = ("klein", Message("Klein bottle"), Message("As a torus, but top joins bottom mirrored."),
             STRAIGHT, MIRRORED, "K{w}*{dx},{h}")
    KLEIN_SIDES = ("klein-sides", Message("Klein bottle (sides)"),
                   Message("As a torus, but left joins right mirrored."), MIRRORED, STRAIGHT, "K{w},{h}*{dy}")
    CROSS = ("cross", Message("Cross-surface"), Message("Both joins are mirrored."),
             MIRRORED, MIRRORED, "C{w},{h}")
    SPHERE = ("sphere", Message("Sphere"), Message("A square whose top joins its left, and right its bottom."),
              TURNED, TURNED, "S{w}")
    STRIP = ("strip", Message("Strip"), Message("Endless to left and right; dead above and below."),
             ENDLESS, NONE, "P0,{h}")
    STRIP_VERTICAL = ("strip-vertical", Message("Strip (vertical)"), Message("Endless up and down; dead at the sides."),
                      NONE, ENDLESS, "P{w},0")
    TUBE = ("tube", Message("Tube"), Message("Endless to left and right; top joins bottom."),
            ENDLESS, STRAIGHT, "T0,{h}")
    TUBE_VERTICAL = ("tube-vertical", Message("Tube (vertical)"), Message("Endless up and down; left joins right."),
                     STRAIGHT, ENDLESS, "T{w},0")
    # fmt: on
