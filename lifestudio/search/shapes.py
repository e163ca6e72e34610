"""Lists of cells up to turning and moving."""

from collections.abc import Iterable

import numpy as np

from lifestudio.analysis.kernels.stepping import Points
from lifestudio.analysis.objects.space import in_reading_order
from lifestudio.model.geometry import Orientation, Point

Shape = tuple[Point, ...]


def as_shape(cells: Points) -> Shape:
    return tuple(map(tuple, cells.tolist()))


def oriented(cells: Points, orientation: Orientation) -> Points:
    return in_reading_order(cells @ np.array([orientation.apply((1, 0)), orientation.apply((0, 1))]))


def likeness(cells: Points, orientations: Iterable[Orientation]) -> bytes:
    """The same for cells that differ only in place, and by one of a group of orientations."""
    return min((turned - turned[0]).tobytes() for turned in (oriented(cells, one) for one in orientations))
