"""Patterns from the leaves of several planes at once."""

from collections.abc import Callable, Sequence

import numpy as np

from lifestudio.model.cells import Cells
from lifestudio.model.pattern import Pattern
from lifestudio.model.quadtree.tree import Leaves


def pattern_of(planes: Sequence[Leaves], assemble: Callable[[Leaves], Cells]) -> Pattern:
    """The planes' leaves lie in the same places, to which `assemble` takes them.

    Every snapshot is asked what it occupies and for its highest state. Here that takes no walk through the trees.
    """
    pattern = Pattern(assemble(leaves) if leaves.any() else Cells() for leaves in planes)
    if len(pattern.planes) > 1:
        holders = np.bitwise_or.reduce(planes)
        pattern.occupied, pattern.highest_state = assemble(holders), 0
        for bit in reversed(range(len(pattern.planes))):
            if (higher := holders & planes[bit]).any():
                holders, pattern.highest_state = higher, pattern.highest_state | 1 << bit
    return pattern
