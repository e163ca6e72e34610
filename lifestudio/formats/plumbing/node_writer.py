"""Writing a pattern as the nodes of a macrocell file, with equal squares merged."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from lifestudio.formats.plumbing.limits import check_file_size, check_spread
from lifestudio.formats.plumbing.listing import states_in, table, without_padding
from lifestudio.formats.plumbing.node_reader import CENTRE, PICTURE_LEVEL, PICTURE_SIDE, check_level_sizes
from lifestudio.formats.plumbing.text import NEWLINE
from lifestudio.model.pattern import Pattern
from lifestudio.model.progress import Progress
from lifestudio.model.quadtree.tree import LEAF_LEVEL, LEAF_SIDE, Leaves, distinct_rows

_BATCH_LINES = 2**14
# While it is cut into nodes, a leaf with a byte for each cell takes about this many times the memory of one with a bit.
_COST_OF_STATES = 32
_ROW_TEXTS = np.array(
    [f"{row:08b}"[::-1].rstrip("0").replace("0", ".").replace("1", "*") + "$" for row in range(256)], "S9"
)


def write(pattern: Pattern, with_states: bool, progress: Progress) -> Iterator[bytes]:
    """The smallest nodes are pictures of 8 × 8 cells, or `with_states` the four states of a square of 2 × 2."""
    if not pattern:
        return
    progress(0)
    lowest = 1 if with_states else PICTURE_LEVEL
    levels = _levels(pattern, lowest, progress)
    check_level_sizes([0] * lowest + [len(nodes) for nodes in levels])
    total, done = sum(map(len, levels)), 0
    for level, nodes in enumerate(levels, lowest):
        for first in range(0, len(nodes), _BATCH_LINES):
            progress((done + first) / total)
            batch = nodes[first : first + _BATCH_LINES]
            if level == lowest == PICTURE_LEVEL:
                yield _drawn(batch)
            else:
                yield table(b"%d" % level, *(part for quarter in batch.T for part in (b" ", quarter)), b"\n")
        done += len(nodes)


def _levels(pattern: Pattern, lowest: int, progress: Progress) -> list[np.ndarray]:
    """The smallest nodes, then the quarters of the nodes of each level above."""
    planes, branches = _one_tree(pattern)
    progress(0)
    squares = _pictures(planes[0]) if lowest == PICTURE_LEVEL else _squares_of_states(planes)
    # The leading zero makes the empty square come first, so that its number is 0.
    smallest, numbers = np.unique(np.append(squares.dtype.type(0), squares), return_inverse=True)
    if lowest == PICTURE_LEVEL:
        # Each cell of a picture takes a character, and so does each row's end.
        check_file_size(int(np.bitwise_count(smallest).sum()) + 2 * len(smallest))
    levels, numbers, count = (
        [smallest[1:].view(np.uint8).reshape(-1, smallest.itemsize)],
        numbers[1:],
        len(smallest) - 1,
    )
    for rows in [*[None] * (LEAF_LEVEL - lowest), *branches]:
        progress(0)
        quarters = np.append(np.zeros(4, np.int32), (numbers if rows is None else numbers[rows]).astype(np.int32))
        distinct, places = distinct_rows(quarters.view(np.int64).reshape(-1, 2))
        levels.append(distinct[1:].view(np.int32))
        numbers = np.where(places[1:] > 0, places[1:] + count, 0)
        count += len(distinct) - 1
    return levels


def _one_tree(pattern: Pattern) -> tuple[list[Leaves], list[np.ndarray]]:
    """Tiers of branches, from the bottom, over leaves that each have a row in every plane."""
    trees = [plane.recentred(CENTRE).tree for plane in pattern.planes]
    if len(trees) == 1:
        leaves, branches = trees[0].arrays()
        return [leaves], branches
    depth = max(tree.depth for tree in trees)
    trees = [tree.grown(depth) for tree in trees]
    nodes, branches = np.array([[tree.root for tree in trees]]), []
    for tier in range(depth, 0, -1):
        children = [tree.tiers[tier].rows[ids].ravel() for tree, ids in zip(trees, nodes.T, strict=True)]
        nodes, places = distinct_rows(np.stack(children, axis=1))
        check_spread(len(nodes))
        branches.insert(0, places.reshape(-1, 4))
    return [tree.tiers[0].rows[ids] for tree, ids in zip(trees, nodes.T, strict=True)], branches


def _pictures(leaves: Leaves) -> np.ndarray:
    """The squares of 8 × 8 as one number each, with every four that make a node side by side."""
    # The axes are: leaf, half down, quarter down, row, half across, quarter across.
    squares = leaves.view(np.uint8).reshape(-1, 2, 2, PICTURE_SIDE, 2, 2).transpose(0, 1, 4, 2, 5, 3)
    return squares.copy().ravel().view(np.uint64)


def _squares_of_states(planes: list[Leaves]) -> np.ndarray:
    """The same for squares of 2 × 2, with a byte for each cell."""
    check_spread(len(planes[0]) * _COST_OF_STATES)
    # Each bit of a cell's row and column is an axis, and taking them in turn gives that order.
    axes = [axis for bit in range(LEAF_LEVEL) for axis in (bit, LEAF_LEVEL + bit)]
    order = np.arange(LEAF_SIDE**2).reshape([2] * len(axes)).transpose(axes).ravel()
    return states_in(planes).take(order, axis=1).ravel().view(np.uint32)


def _drawn(pictures: NDArray[np.uint8]) -> bytes:
    rows = _ROW_TEXTS[pictures]
    rows[~np.logical_or.accumulate(pictures[:, ::-1] > 0, axis=1)[:, ::-1]] = b""
    return without_padding(np.hstack([rows.view(np.uint8), np.full((len(rows), 1), NEWLINE, np.uint8)]))
