"""The nodes of a macrocell file, read and written. Equal squares are written once."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from lifestudio.formats.common.cell_lists import states_in, table
from lifestudio.formats.common.limits import check_file_size, check_spread
from lifestudio.formats.common.text import Lines, Mask, among
from lifestudio.model import Cells, LifeError, Message, Pattern, Progress
from lifestudio.model.cells import out_of_range
from lifestudio.model.quadtree.tree import LEAF_LEVEL, LEAF_SIDE, Leaves, distinct_rows

CENTRE = (0, 1)
PICTURE_LEVEL = 3
PICTURE_SIDE = 1 << PICTURE_LEVEL
_TOP_LEVEL = 255
_HIGHEST_STATE = 255
_BATCH_LINES = 2**14
# While it is cut into nodes, a leaf with a byte for each cell takes about this many times the memory of one with a bit.
_COST_OF_STATES = 32
_ROW_TEXTS = np.array(
    [f"{row:08b}"[::-1].rstrip("0").replace("0", ".").replace("1", "*") + "$" for row in range(256)], "S9"
)


class NodeReader:
    """The nodes so far, sorted by level. A node's rank is its place in its level, where 0 is the empty square."""

    def __init__(self) -> None:
        self._levels: np.ndarray = np.zeros(1, np.uint8)
        self._ranks: np.ndarray = np.zeros(1, np.int32)
        self._count = 1
        self._level_sizes = np.zeros(_TOP_LEVEL + 1, np.int64)
        self._children: dict[int, list[np.ndarray]] = {}
        self._pictures: list[NDArray[np.uint8]] = []

    def read(self, lines: Lines, is_node: Mask) -> None:
        if not is_node.any():
            return
        is_picture = is_node & lines.opening_with(b".*$")
        is_branch = is_node & ~is_picture
        if is_picture.any():
            self._pictures.append(_pictures(lines, is_picture))
        fields = lines.numbers(is_branch, 5, Message("A node is five whole numbers: its level and its four quarters."))
        levels, children = fields[:, 0], fields[:, 1:]
        lines.refuse(is_branch, levels > _TOP_LEVEL, out_of_range().message)
        numbers = self._count + np.flatnonzero(is_branch[is_node])
        all_levels = np.full(np.count_nonzero(is_node), PICTURE_LEVEL)
        all_levels[is_branch[is_node]] = levels.clip(0)
        self._append(all_levels)

        holds_states = (levels == 1)[:, np.newaxis]
        misplaced = (levels < 1) | (children < 0).any(axis=1)
        misplaced |= (levels <= PICTURE_LEVEL) & bool(self._pictures)
        misplaced |= (~holds_states & (children >= numbers[:, np.newaxis])).any(axis=1)
        wrong_quarter = Message("The quarters of a node must be earlier nodes of half its size.")
        lines.refuse(is_branch, misplaced, wrong_quarter)
        nodes = np.where(holds_states, 0, children)
        lines.refuse(is_branch, ((nodes > 0) & (self._levels[nodes] != fields[:, :1] - 1)).any(axis=1), wrong_quarter)
        too_high = (holds_states & (children > _HIGHEST_STATE)).any(axis=1)
        lines.refuse(is_branch, too_high, Message("No rule has a state above {last}.", last=_HIGHEST_STATE))
        ranks = np.where(holds_states, children, self._ranks[nodes]).astype(np.int32)
        for level in np.unique(levels).tolist():
            self._children.setdefault(level, []).append(ranks[levels == level])

    def _append(self, levels: np.ndarray) -> None:
        first, self._count = self._count, self._count + len(levels)
        if self._count > len(self._levels):
            self._levels, self._ranks = (np.pad(known, (0, self._count)) for known in (self._levels, self._ranks))
        self._levels[first : self._count] = levels
        for level in np.unique(levels).tolist():
            places = first + np.flatnonzero(levels == level)
            self._ranks[places] = self._level_sizes[level] + 1 + np.arange(len(places))
            self._level_sizes[level] += len(places)
        check_level_sizes(self._level_sizes.tolist())

    def has_orphans(self) -> bool:
        for level in np.flatnonzero(self._level_sizes)[:-1].tolist():
            is_used = np.zeros(self._level_sizes[level] + 1, bool)
            for quarters in self._children.get(level + 1, []):
                is_used[quarters] = True
            if not is_used[1:].all():
                return True
        return False

    @property
    def last_number(self) -> int:
        return self._count - 1

    def pattern(self, several_roots: bool, progress: Progress) -> Pattern:
        """What the last node holds."""
        if not self.last_number:
            return Pattern()
        top = int(self._levels[self.last_number])
        has_rivals = self._level_sizes[top:].sum() > 1 and not several_roots
        if has_rivals or (self._pictures and PICTURE_LEVEL in self._children):
            raise LifeError(Message("The pattern is cut short or damaged: its last node does not hold the others."))
        tiers = [self._quarters(level) for level in range(top + 1)]
        states = np.arange(_HIGHEST_STATE + 1, dtype=np.uint8)[:, np.newaxis]
        depth = int(tiers[1].max(initial=1)).bit_length()
        planes = []
        for bit in range(depth):
            progress(1)
            planes.append(self._plane(states >> bit & 1, tiers))
        return Pattern(planes)

    def _plane(self, bitmaps: np.ndarray, tiers: list[np.ndarray]) -> Cells:
        """Up to the size of our leaves, a square is a bitmap with one word for each row. The first are single cells."""
        top = len(tiers) - 1
        for level in range(1, min(top, LEAF_LEVEL) + 1):
            if level == PICTURE_LEVEL and self._pictures:
                bitmaps = np.concatenate([np.zeros((1, PICTURE_SIDE), np.uint8), *self._pictures])
            else:
                half, quarters = 1 << (level - 1), tiers[level]
                joined = bitmaps[quarters[:, 1::2]].astype(np.min_scalar_type(4**half - 1))
                joined <<= half
                joined |= bitmaps[quarters[:, ::2]]
                bitmaps = joined.reshape(-1, 2 * half)
        if top <= LEAF_LEVEL:
            half = 1 << (top - 1)
            return Cells.from_words(bitmaps[-1:].T.astype(np.uint32), (CENTRE[0] - half, CENTRE[1] - half))
        return Cells.from_arrays(bitmaps, tiers[LEAF_LEVEL + 1 :], CENTRE)

    def _quarters(self, level: int) -> np.ndarray:
        return np.concatenate([np.zeros((1, 4), np.int32), *self._children.pop(level, [])])


def check_level_sizes(level_sizes: list[int]) -> None:
    # Small nodes cost a fraction of the memory of a branch.
    check_spread(level_sizes[LEAF_LEVEL], sum(level_sizes[LEAF_LEVEL + 1 :]) + sum(level_sizes[:LEAF_LEVEL]) // 2)


def _pictures(lines: Lines, is_picture: Mask) -> NDArray[np.uint8]:
    """Each picture as eight rows of bits."""
    lines.allow_only(is_picture, b".*$")
    inside = lines.spread(is_picture)
    is_cell = among(lines.marks, b".*") & inside
    # A row starts after the last mark that is no cell.
    breaks = np.flatnonzero(~is_cell)
    stars = np.flatnonzero(is_cell & (lines.marks == ord("*")))
    row_starts = np.append(0, breaks + 1)
    stars_in_row = np.diff(np.searchsorted(stars, row_starts), append=len(stars))
    line_of_row = np.searchsorted(lines.ends, row_starts).clip(max=len(lines) - 1)
    rows = np.arange(len(row_starts)) - np.searchsorted(row_starts, lines.leads)[line_of_row]
    columns = stars - np.repeat(row_starts, stars_in_row)
    line, row = np.repeat(line_of_row, stars_in_row), np.repeat(rows, stars_in_row)
    too_large = np.zeros(len(lines), bool)
    too_large[line[(columns | row) >= PICTURE_SIDE]] = True
    lines.refuse(is_picture, too_large[is_picture], Message("A leaf holds at most 8 × 8 cells."))
    alive = np.zeros((len(lines), PICTURE_SIDE * PICTURE_SIDE), bool)
    alive[line, row * PICTURE_SIDE + columns] = True
    return np.packbits(alive[is_picture], axis=1, bitorder="little")


def write_nodes(pattern: Pattern, with_states: bool, progress: Progress) -> Iterator[bytes]:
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
    squares = _pictures_of(planes[0]) if lowest == PICTURE_LEVEL else _squares_of_states(planes)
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


def _pictures_of(leaves: Leaves) -> np.ndarray:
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
    return np.column_stack([rows, np.full(len(rows), b"\n")]).tobytes().translate(None, b"\0")
