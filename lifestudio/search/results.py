"""What searches find. This module does not import numba."""

from typing import NamedTuple

from lifestudio.analysis import Fate
from lifestudio.model import Cells, Point, Universe

GENERATIONS, MOST_GENERATIONS, MOST_PIECES = 30, 1_000, 3


class CollisionRecord(NamedTuple):
    """`universe` is the arrangement shortly before the two interact, at generation 0.

    `ship` is what to add to the target as it was given, in its place and phase. The two then become `universe`, moved
    by `offset`, in `lead` generations.
    """

    universe: Universe
    fate: Fate
    target_survives: bool
    ship: Cells
    offset: Point
    lead: int


class TrialEnding(NamedTuple):
    """What a design with some pieces settles into. docs/searching.md defines the terms.

    `products` is the part of the census that is neither a piece nor one of the design's own objects, left in place.
    `ships` has the shortest step, such as (1, -1), of each spaceship that leaves.
    A gun or a puffer has no `settles_at`, and its census is what lies beside it and one period's output.
    """

    settles_at: int | None
    census: dict[str, int]
    products: dict[str, int]
    ships: tuple[Point, ...]
    objects_survive: bool
    is_periodic: bool
    pieces_survive: bool


class Trial(NamedTuple):
    """Pieces in the design's coordinates, with times that count from its generation.

    What is not shown to settle has no `ending`, unless the pieces are restored and it is proved to grow.
    """

    points: tuple[Point, ...]
    touches_at: int
    restored_at: int | None
    ending: TrialEnding | None

    @property
    def cells(self) -> Cells:
        return Cells.from_points(self.points)
