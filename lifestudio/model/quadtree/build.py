"""Trees from points, bitmaps and rectangles."""

import numpy as np
from numpy.typing import NDArray

from lifestudio.model.geometry import Rect
from lifestudio.model.quadtree.tree import (
    EMPTY_TREE,
    LEAF_LEVEL,
    LEAF_SIDE,
    QUADRANT_OFFSETS,
    Builder,
    Leaves,
    Tree,
    distinct_rows,
)


def from_points(points: NDArray[np.int64]) -> Tree:
    places, leaf_of_point = distinct_rows(points >> LEAF_LEVEL)
    leaves = np.zeros((len(places), LEAF_SIDE), np.uint32)
    column, row = (points & (LEAF_SIDE - 1)).astype(np.uint32).T
    np.bitwise_or.at(leaves, (leaf_of_point, row), np.uint32(1) << column)
    return from_leaves(places, leaves)


def from_leaves(places: NDArray[np.int64], leaves: Leaves) -> Tree:
    """`places` are distinct (x, y), counted in leaves."""
    builder = Builder()
    ids = builder.add(leaves)
    places, ids = places[ids != 0], ids[ids != 0]
    if not len(ids):
        return EMPTY_TREE
    for _ in range(max(int(places.max()), ~int(places.min()), 0).bit_length()):
        parents, parent_of = distinct_rows(places >> 1)
        rows = np.zeros((len(parents), 2, 2), np.int32)
        rows[parent_of, places[:, 1] & 1, places[:, 0] & 1] = ids
        places, ids = parents, builder.add(rows.reshape(-1, 4))
    root = np.zeros((2, 2), np.int32)
    root[places[:, 1] + 1, places[:, 0] + 1] = ids
    return builder.finish(root)


def from_words(words: NDArray[np.uint32]) -> Tree:
    """A packed bitmap whose top-left cell is (0, 0)."""
    if not words.size:
        return EMPTY_TREE
    if len(words) % LEAF_SIDE:
        words = np.pad(words, ((0, -len(words) % LEAF_SIDE), (0, 0)))
    columns = words.shape[1]
    builder = Builder()
    leaves = words.reshape(-1, LEAF_SIDE, columns).transpose(0, 2, 1).reshape(-1, LEAF_SIDE)
    grid = builder.add(leaves).reshape(-1, columns)
    while grid.size > 1:
        height, width = ((side + 1) // 2 for side in grid.shape)
        even = np.zeros((2 * height, 2 * width), np.int32)
        even[: grid.shape[0], : grid.shape[1]] = grid
        grid = builder.add(even.reshape(height, 2, width, 2).transpose(0, 2, 1, 3).reshape(-1, 4))
        grid = grid.reshape(height, width)
    return builder.finish(np.array([0, 0, 0, grid.item()]))


def filled(rect: Rect) -> Tree:
    """Every cell of a rectangle of any size: a tier needs at most nine squares, for corners, sides and inside."""
    depth = 1 + ((max(-rect.left, -rect.top, rect.right, rect.bottom) - 1) >> LEAF_LEVEL).bit_length()
    reach = LEAF_SIDE << (depth - 1)
    parts: list[Rect | None] = [rect.translated(reach, reach)]
    branches = []
    for side in (reach >> halvings for halvings in range(depth)):
        square = Rect(0, 0, side, side)
        numbers: dict[Rect | None, int] = {}
        children = (
            part and square.intersection(part.translated(-x * side, -y * side))
            for part in parts
            for x, y in QUADRANT_OFFSETS.tolist()
        )
        branches.append(np.array([numbers.setdefault(child, len(numbers)) for child in children]).reshape(-1, 4))
        parts = list(numbers)
    leaves = np.zeros((len(parts), LEAF_SIDE), np.uint32)
    for leaf, part in zip(leaves, parts, strict=True):
        if part:
            leaf[part.top : part.bottom] = (1 << part.right) - (1 << part.left)
    return Tree.from_arrays(leaves, branches[::-1])


def magnified(tree: Tree, doublings: int) -> Tree:
    """Every cell becomes a solid square whose side is 2**doublings."""
    leaves, branches = tree.arrays()
    spread: np.ndarray
    for _ in range(doublings):
        halves = leaves.view(np.uint16).reshape(-1, 2, LEAF_SIDE // 2, 2).transpose(0, 1, 3, 2)
        quarters, places = distinct_rows(halves.reshape(-1, LEAF_SIDE // 2))
        spread = quarters.astype(np.uint32)
        for shift, mask in (8, 0x00FF00FF), (4, 0x0F0F0F0F), (2, 0x33333333), (1, 0x55555555):
            spread = (spread | spread << shift) & mask
        leaves = np.repeat(spread | spread << 1, 2, axis=1)
        branches.insert(0, places.reshape(-1, 4))
    return Tree.from_arrays(leaves, branches)
