"""Trying many arrangements to find those that do something. Compiled code is loaded on first use.

Unsuitable patterns are refused by the call itself. With an executor, such as `pool.Processes`, the work is spread over
it, and the results and their order are the same.
"""

from collections.abc import Iterator, Sequence
from concurrent.futures import Executor

from lifestudio.model import Cells, Progress, Rect, Universe, unwatched
from lifestudio.search.results import GENERATIONS, MOST_GENERATIONS, MOST_PIECES, CollisionRecord, Trial, TrialEnding

__all__ = [
    "GENERATIONS",
    "MOST_GENERATIONS",
    "MOST_PIECES",
    "CollisionRecord",
    "Trial",
    "TrialEnding",
    "collisions",
    "placements",
]


def collisions(
    ship: Universe, target: Universe, progress: Progress = unwatched, executor: Executor | None = None
) -> Iterator[CollisionRecord]:
    """The distinct collisions on the plane, as they are found."""
    from lifestudio.search import collider

    return collider.collisions(ship, target, progress, executor)


def placements(
    design: Universe,
    pieces: Sequence[Cells],
    progress: Progress = unwatched,
    executor: Executor | None = None,
    *,
    generations: int = GENERATIONS,
    count: int = 1,
    restored: bool = False,
    stepwise: bool = False,
    within: Rect | None = None,
) -> Iterator[Trial]:
    """Each way for `count` of the pieces to be touched within that many generations, the soonest first.

    More than one must be restored. With `stepwise`, so must the first alone, and the first two together.
    """
    from lifestudio.search.placing import placer, question

    asked = question.ask(design, pieces, generations, count, restored, stepwise, within, progress)
    return placer.search_for(asked).results(executor, progress)
