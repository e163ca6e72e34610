"""What searches find. This module does not import numba."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from lifestudio.analysis import Fate
from lifestudio.model import Cells, Point, Rect, Universe

GENERATIONS, MOST_GENERATIONS, MOST_PIECES = 30, 1_000, 6
MOST_TRIED_EVERYWHERE = 3
MOST_SETS = 100_000


@dataclass(frozen=True)
class Wishes:
    """What is asked of `count` pieces, each touched within that many generations. docs/searching.md has the terms."""

    generations: int = GENERATIONS
    count: int = 1
    restored: bool = False
    surviving: bool = False
    stepwise: bool = False
    weld: bool = False
    makes: Cells | None = None
    makes_a_ship: bool = False
    within: Rect | None = None
    shows_fates: bool = False

    @property
    def has_goal(self) -> bool:
        return bool(self.makes or self.makes_a_ship)

    @property
    def by_light_cones(self) -> bool:
        return self.count > (1 if self.stepwise or self.weld else MOST_TRIED_EVERYWHERE)

    @property
    def needs_fates(self) -> bool:
        """Otherwise each is worked out only when it is asked for."""
        return self.surviving or self.has_goal or not self.by_light_cones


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

    What is not shown to settle has no `ending`, unless the pieces are restored and it is proved to grow. Where a wanted
    pattern appears, at `made_at`, the ending is that of the rest.
    """

    points: tuple[Point, ...]
    touches_at: int
    restored_at: int | None
    fate: TrialEnding | Callable[[], TrialEnding | None] | None
    made_at: int | None = None
    is_part: bool = False
    is_welded: bool = False

    @property
    def ending(self) -> TrialEnding | None:
        return self.fate() if callable(self.fate) else self.fate

    @property
    def cells(self) -> Cells:
        return Cells.from_points(self.points)
