"""Whole trees: into the store, out of it, and under a larger or smaller root."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from lifestudio.engine.hashlife.store import Store, branch, leaf
from lifestudio.jit.decorators import lean_kernel
from lifestudio.jit.simd import LANES, load
from lifestudio.model.cells import Cells
from lifestudio.model.quadtree.tier import Ids
from lifestudio.model.quadtree.tree import LEAF_LEVEL, Leaves, distinct_rows

Numbers = NDArray[np.uint32]

LEAST_ROOT_LEVEL = LEAF_LEVEL + 1
SQUARES_PER_PADDING = 4


def merged(planes: Sequence[Cells]) -> tuple[Leaves, list[Ids]]:
    """`tree.arrays()` for planes about one centre, as if they were one tree. Leaves are indexed [plane, leaf, row]."""
    if len(planes) == 1:
        leaves, branches = planes[0].tree.arrays()
        return leaves[np.newaxis], branches
    depth = max(plane.tree.depth for plane in planes)
    trees = [plane.tree.grown(depth) for plane in planes]
    squares, branches = np.array([[tree.root for tree in trees]]), []
    for tier in range(depth, 0, -1):
        children = np.stack([tree.tiers[tier].rows[ids] for tree, ids in zip(trees, squares.T, strict=True)], axis=-1)
        squares, rows = distinct_rows(children.reshape(-1, len(trees)))
        branches.append(rows.reshape(-1, 4))
    return np.stack([tree.tiers[0].rows[ids] for tree, ids in zip(trees, squares.T, strict=True)]), branches[::-1]


@lean_kernel
def add_leaves(store: Store, leaves: NDArray[np.uint32], numbers: Numbers) -> None:
    for row in range(len(leaves)):
        numbers[row] = leaf(store, load(leaves, row * LANES))


@lean_kernel
def add_branches(store: Store, children: Numbers, numbers: Numbers) -> None:
    for row in range(len(children)):
        numbers[row] = branch(store, (children[row, 0], children[row, 1], children[row, 2], children[row, 3]))


def dissected(store: Store, root: int, level: int) -> tuple[Numbers, list[Ids]]:
    """The distinct squares under a root that are the size of the model's leaves, and the branches above them."""
    numbers, branches = np.array([root], np.uint32), []
    for _ in range(level - LEAF_LEVEL):
        numbers, rows = np.unique(store.words[numbers, :4], return_inverse=True)
        branches.append(rows.reshape(-1, 4).astype(np.int32))
    return numbers, branches[::-1]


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
