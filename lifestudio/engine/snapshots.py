"""Patterns from the leaves of several planes at once, which lie in the same places and so can share their branches."""

from collections.abc import Sequence
from functools import reduce

import numpy as np
from numpy.typing import NDArray

from lifestudio.model.cells import Cells
from lifestudio.model.geometry import Point
from lifestudio.model.pattern import Pattern
from lifestudio.model.quadtree.tier import Ids
from lifestudio.model.quadtree.tree import Leaves


def pattern_from_leaves(places: NDArray[np.int64], planes: Sequence[Leaves], centre: Point) -> Pattern:
    """Like `Cells.from_leaves`."""
    occupied = reduce(np.bitwise_or, planes)
    cells = Cells.from_leaves(places, occupied, centre)
    if len(planes) == 1 or not cells:
        return Pattern.of(cells)
    # Those branches number the empty leaf, and then the others in the order in which they were given.
    _, branches = cells.tree.arrays()
    kept = np.append(0, np.flatnonzero(occupied.view(np.uint64).max(axis=1)))
    rows = [leaves.take(kept, axis=0) for leaves in planes]
    for leaves in rows:
        leaves[0] = 0
    return pattern_from_arrays(rows, branches, centre, cells)


def pattern_from_arrays(
    planes: Sequence[Leaves], branches: Sequence[Ids], centre: Point, occupied: Cells | None = None
) -> Pattern:
    """Like `Cells.from_arrays`.

    Every snapshot is asked what it occupies and for its highest state. Here that takes no walk through the trees.
    """
    pattern = Pattern(Cells.from_arrays(leaves, branches, centre) if leaves.any() else Cells() for leaves in planes)
    if len(pattern.planes) > 1:
        holders = reduce(np.bitwise_or, planes)
        pattern.occupied, pattern.highest_state = occupied or Cells.from_arrays(holders, branches, centre), 0
        for bit in reversed(range(len(pattern.planes))):
            if (higher := holders & planes[bit]).any():
                holders, pattern.highest_state = higher, pattern.highest_state | 1 << bit
    return pattern
