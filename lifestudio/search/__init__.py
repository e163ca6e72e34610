"""Trying many arrangements to find those that do something. Compiled code is loaded on first use."""

from collections.abc import Iterator

from lifestudio.model.progress import Progress, unwatched
from lifestudio.model.universe import Universe
from lifestudio.search.results import Collision

__all__ = ["Collision", "collisions"]


def collisions(ship: Universe, target: Universe, progress: Progress = unwatched) -> Iterator[Collision]:
    """The distinct collisions on the plane, as they are found. Unsuitable patterns are refused by the call itself."""
    from lifestudio.search import collider

    return collider.collisions(ship, target, progress)
