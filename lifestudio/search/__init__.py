"""Trying many arrangements to find those that do something. Compiled code is loaded on first use.

Unsuitable patterns are refused by the call itself. With an executor the work is spread over it, and the results and
their order are the same.
"""

from collections.abc import Iterator, Sequence
from concurrent.futures import Executor
from typing import Any

from lifestudio.model import Cells, Progress, Universe, unwatched
from lifestudio.search.results import CollisionRecord, Trial, Wishes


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
    **wishes: Any,
) -> Iterator[Trial]:
    """Each way to place the pieces that meets the `Wishes`, the soonest touched first."""
    from lifestudio.search.placing import placer, question

    return placer.search_for(question.ask(design, pieces, Wishes(**wishes), progress)).results(executor, progress)
