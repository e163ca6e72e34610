"""Whole trees: into the store, out of it, and under a larger or smaller root."""

import numpy as np
from numpy.typing import NDArray

from lifestudio.engine.hashlife.store import Store, branch, leaf
from lifestudio.jit.decorators import lean_kernel
from lifestudio.jit.simd import LANES, load
from lifestudio.model.cells import Cells
from lifestudio.model.geometry import Point
from lifestudio.model.quadtree.tree import LEAF_LEVEL, LEAF_SIDE, Leaves

Numbers = NDArray[np.uint32]

LEAST_ROOT_LEVEL = LEAF_LEVEL + 1
SQUARES_PER_PADDING = 4


def quartered(leaves: Leaves) -> NDArray[np.uint16]:
    """Each of the model's leaves as four of ours."""
    # The axes are leaf, north or south, lane, vector, and west or east.
    return leaves.view(np.uint16).reshape(-1, 2, 4, 4, 2).transpose(0, 1, 4, 3, 2).reshape(-1, 2 * LANES)


def _whole(quarters: NDArray[np.uint16]) -> Leaves:
    """The inverse of `quartered`."""
    return quarters.reshape(-1, 2, 2, 4, 4).transpose(0, 1, 4, 3, 2).reshape(-1, 2 * LEAF_SIDE).view(np.uint32)


@lean_kernel
def add_leaves(store: Store, leaves: NDArray[np.uint16], numbers: Numbers) -> None:
    for row in range(len(leaves)):
        numbers[row] = leaf(store, load(leaves, row * LANES))


@lean_kernel
def add_branches(store: Store, children: Numbers, numbers: Numbers) -> None:
    for row in range(len(children)):
        numbers[row] = branch(store, (children[row, 0], children[row, 1], children[row, 2], children[row, 3]))


def cells_of(store: Store, root: int, level: int, centre: Point) -> Cells:
    words = store.squares.view(np.uint32).reshape(-1, LANES)
    numbers, branches = np.array([root]), []
    for _ in range(level - LEAF_LEVEL):
        numbers, rows = np.unique(words[numbers, :4], return_inverse=True)
        branches.append(rows.reshape(-1, 4).astype(np.int32))
    return Cells.from_arrays(_whole(words[words[numbers, :4]].view(np.uint16)), branches[::-1], centre)


@lean_kernel
def resized(store: Store, root: int, level: int, wanted: int) -> tuple[int, int]:
    """The root, as near the wanted level as can be, that holds the same cells about the same centre; and its level."""
    squares, none = store.squares, np.uint32(0)
    nw, ne, sw, se = squares[root].nw, squares[root].ne, squares[root].sw, squares[root].se
    while level > wanted:
        a, b, c, d = squares[nw], squares[ne], squares[sw], squares[se]
        if a.nw | a.ne | a.sw | b.nw | b.ne | b.se | c.nw | c.sw | c.se | d.ne | d.sw | d.se:
            break
        nw, ne, sw, se, level = a.se, b.sw, c.ne, d.nw, level - 1
    while level < wanted:
        nw, ne = branch(store, (none, none, none, nw)), branch(store, (none, none, ne, none))
        sw, se = branch(store, (none, sw, none, none)), branch(store, (se, none, none, none))
        level += 1
    return branch(store, (nw, ne, sw, se)), level
