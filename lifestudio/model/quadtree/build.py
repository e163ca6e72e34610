"""Trees from points, bitmaps and rectangles."""

from collections import defaultdict

import numpy as np
from numpy.typing import NDArray

from lifestudio.model.geometry import Point, Rect
from lifestudio.model.quadtree.tree import EMPTY_TREE, LEAF_LEVEL, LEAF_SIDE, Builder, Leaves, Tier, Tree, distinct_rows

_MOST_POINTS_ONE_BY_ONE = 500


def from_points(points: NDArray[np.int64]) -> Tree:
    if len(points) <= _MOST_POINTS_ONE_BY_ONE:
        return _from_few_points(points.tolist())
    places, leaf_of_point = distinct_rows(points >> LEAF_LEVEL)
    leaves = np.zeros((len(places), LEAF_SIDE), np.uint32)
    column, row = (points & (LEAF_SIDE - 1)).astype(np.uint32).T
    np.bitwise_or.at(leaves, (leaf_of_point, row), np.uint32(1) << column)
    return from_leaves(places, leaves)


def _from_few_points(points: list[list[int]]) -> Tree:
    """With so few, a call to numpy costs more than the work that it does."""
    leaves = defaultdict[Point, list[int]](lambda: [0] * LEAF_SIDE)
    for x, y in points:
        leaves[x >> LEAF_LEVEL, y >> LEAF_LEVEL][y % LEAF_SIDE] |= 1 << x % LEAF_SIDE
    if not leaves:
        return EMPTY_TREE
    rows = np.array([[0] * LEAF_SIDE, *leaves.values()], np.uint32)
    tiers, places = [Tier.of(rows, np.bitwise_count(rows).sum(axis=1, dtype=float))], list(leaves)
    depth = 1 + max(max(x, ~x, y, ~y) for x, y in places).bit_length()
    for tier in range(1, depth + 1):
        parents = defaultdict[Point, list[int]](lambda: [0] * 4)
        # The root alone has its centre at (0, 0), not a corner.
        for number, (x, y) in enumerate(places if tier < depth else ((x + 1, y + 1) for x, y in places), 1):
            parents[x >> 1, y >> 1][2 * (y & 1) + (x & 1)] = number
        branches, places = np.array([[0] * 4, *parents.values()], np.int32), list(parents)
        tiers.append(Tier.of(branches, tiers[-1].populations[branches].sum(axis=1)))
    return Tree(tuple(tiers), 1)


def from_leaves(places: NDArray[np.int64], leaves: Leaves) -> Tree:
    """`places` are distinct (x, y), counted in leaves."""
    builder = Builder()
    ids = builder.add(leaves)
    places, ids = places[ids != 0], ids[ids != 0]
    if not len(ids):
        return EMPTY_TREE
    levels = max(int(places.max()), ~int(places.min()), 0).bit_length()
    while 4**levels > 4 * len(ids):
        parents, parent_of = distinct_rows(places >> 1)
        rows = np.zeros((len(parents), 2, 2), np.int32)
        rows[parent_of, places[:, 1] & 1, places[:, 0] & 1] = ids
        places, ids, levels = parents, builder.add(rows.reshape(-1, 4)), levels - 1
    # Once they fill much of the root, a grid of it costs less than sorting them.
    grid = np.zeros((2 << levels, 2 << levels), np.int32)
    grid[places[:, 1] + (1 << levels), places[:, 0] + (1 << levels)] = ids
    for _ in range(levels):
        grid = _parents(builder, grid)
    return builder.finish(grid)


def _parents(builder: Builder, grid: NDArray[np.int32]) -> NDArray[np.int32]:
    height, width = len(grid) // 2, grid.shape[1] // 2
    # Two ids move as one number.
    pairs = grid.view(np.int64).reshape(height, 2, width).transpose(0, 2, 1).ravel()
    return builder.add(pairs.view(np.int32).reshape(-1, 4)).reshape(height, width)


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
        grid = _parents(builder, even)
    return builder.finish(np.array([0, 0, 0, grid.item()]))


def filled(rect: Rect) -> Tree:
    """Every cell of a rectangle of any size: a tier needs at most nine squares, for corners, sides and inside."""
    depth = 1 + ((max(-rect.left, -rect.top, rect.right, rect.bottom) - 1) >> LEAF_LEVEL).bit_length()
    reach = LEAF_SIDE << (depth - 1)
    columns, x_halves = _halved(rect.left + reach, rect.right + reach, reach)
    rows, y_halves = _halved(rect.top + reach, rect.bottom + reach, reach)
    # A square is a kind of row crossed with a kind of column.
    widths = [*map(len, x_halves[1:]), len(columns)]
    branches = [
        np.array([[y * width + x for y in down for x in across] for down in y_tier for across in x_tier])
        for x_tier, y_tier, width in zip(x_halves, y_halves, widths, strict=True)
    ]
    leaves = np.zeros((len(rows), len(columns), LEAF_SIDE), np.uint32)
    words = np.array([(1 << right) - (1 << left) for left, right in columns], np.uint32)
    for leaf, (top, bottom) in zip(leaves, rows, strict=True):
        leaf[:, top:bottom] = words[:, np.newaxis]
    return Tree.from_arrays(leaves.reshape(-1, LEAF_SIDE), branches[::-1])


def _halved(start: int, end: int, reach: int) -> tuple[list[tuple[int, int]], list[list[list[int]]]]:
    """A stretch of one axis: its distinct parts within leaves, and from the root down the two halves of each part."""
    parts, tiers, side = [(start, end)], [], reach
    while side >= LEAF_SIDE:
        numbers: dict[tuple[int, int], int] = {}
        halves = ([(max(low - skip, 0), min(high - skip, side)) for skip in (0, side)] for low, high in parts)
        tiers.append(
            [[numbers.setdefault((a, b) if a < b else (0, 0), len(numbers)) for a, b in two] for two in halves]
        )
        parts, side = list(numbers), side // 2
    return parts, tiers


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
