"""Golly's macrocell: a quadtree with one node a line, children first, numbered from 1.

A node of level n is a square of side 2ⁿ. A line is either a picture of level 3, with $ after each row, or
"level nw ne sw se", where 0 is an empty square. Rules with more states have no pictures, and their nodes of
level 1 hold four states.
"""

import re
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from lifestudio.formats.plumbing import golly
from lifestudio.formats.plumbing.format import Contents, Evidence, FileFormat
from lifestudio.formats.plumbing.limits import check_file_size, check_spread
from lifestudio.formats.plumbing.listing import table, without_padding
from lifestudio.formats.plumbing.preamble import Preamble, beyond_golly, comment_lines, encoded
from lifestudio.formats.plumbing.text import NEWLINE, Lines, Mask, PatternText, among
from lifestudio.model.cells import Cells, out_of_range
from lifestudio.model.design import Design
from lifestudio.model.errors import LifeError
from lifestudio.model.messages import Message
from lifestudio.model.progress import Progress
from lifestudio.model.quadtree.tree import LEAF_LEVEL, distinct_rows

_NOTE_WIDTH = 997
_MARK = b"[M2]"
_CENTRE = (0, 1)
_PICTURE_LEVEL = 3
_PICTURE_SIDE = 1 << _PICTURE_LEVEL
_TOP_LEVEL = 255
_BATCH_LINES = 2**14
_ROW_TEXTS = np.array(
    [f"{row:08b}"[::-1].rstrip("0").replace("0", ".").replace("1", "*") + "$" for row in range(256)], "S9"
)


def _recognise(text: PatternText) -> Evidence:
    return Evidence.HEADER if text.opening.line.startswith(_MARK) else Evidence.NONE


def _read(text: PatternText) -> Contents:
    preamble, nodes = Preamble(text, _NOTE_WIDTH, follows_golly=True), _Nodes()
    for lines in text.pieces():
        is_comment = lines.opening_with(b"#")
        for offset, line in lines.texts(is_comment):
            preamble.count_line()
            if re.match("#R(?![a-z]{2})", line):
                preamble.set_rule(offset, line[2:])
            elif re.match("#G(?![A-Za-z])", line):
                preamble.set_generation(offset, line[2:])
            else:
                preamble.add_comment(offset, line)
        is_node = ~is_comment & (lines.word_counts > 0) & (lines.offset + lines.leads != text.opening.offset)
        nodes.read(lines, is_node, preamble.setting.annotated)
    if nodes.has_orphans():
        preamble.dropped.append(Message("Some nodes are not part of the pattern, so it may be cut short."))
    return preamble.finish(nodes.cells())


class _Nodes:
    """The nodes so far, sorted by level. A node's rank is its place in its level, where 0 is the empty square."""

    def __init__(self) -> None:
        self._levels: np.ndarray = np.zeros(1, np.uint8)
        self._ranks: np.ndarray = np.zeros(1, np.int32)
        self._count = 1
        self._level_sizes = np.zeros(_TOP_LEVEL + 1, np.int64)
        self._children: dict[int, list[np.ndarray]] = {}
        self._pictures: list[NDArray[np.uint8]] = []

    def read(self, lines: Lines, is_node: Mask, annotated: bool) -> None:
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
        all_levels = np.full(np.count_nonzero(is_node), _PICTURE_LEVEL)
        all_levels[is_branch[is_node]] = levels.clip(0)
        self._append(all_levels)

        holds_states = (levels == 1)[:, np.newaxis]
        misplaced = (levels < 1) | (children < 0).any(axis=1)
        misplaced |= (levels <= _PICTURE_LEVEL) & bool(self._pictures)
        misplaced |= (~holds_states & (children >= numbers[:, np.newaxis])).any(axis=1)
        wrong_quarter = Message("The quarters of a node must be earlier nodes of half its size.")
        lines.refuse(is_branch, misplaced, wrong_quarter)
        nodes = np.where(holds_states, 0, children)
        lines.refuse(is_branch, ((nodes > 0) & (self._levels[nodes] != fields[:, :1] - 1)).any(axis=1), wrong_quarter)
        if not annotated:
            too_high = (holds_states & (children > 1)).any(axis=1)
            lines.refuse(is_branch, too_high, Message("Under this rule, cells can only be dead or alive."))
        ranks = np.where(holds_states, children & 1, self._ranks[nodes]).astype(np.int32)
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
        _check_sizes(self._level_sizes.tolist())

    def has_orphans(self) -> bool:
        for level in np.flatnonzero(self._level_sizes)[:-1].tolist():
            is_used = np.zeros(self._level_sizes[level] + 1, bool)
            for quarters in self._children.get(level + 1, []):
                is_used[quarters] = True
            if not is_used[1:].all():
                return True
        return False

    def cells(self) -> Cells:
        if self._count == 1:
            return Cells()
        top = int(self._levels[self._count - 1])
        if self._level_sizes[top:].sum() > 1 or (self._pictures and _PICTURE_LEVEL in self._children):
            raise LifeError(Message("The pattern is cut short or damaged: its last node does not hold the others."))
        # Up to the size of our leaves, a square is a bitmap with one word for each row.
        bitmaps: np.ndarray = np.array([[0], [1]], np.uint8)
        for level in range(1, min(top, LEAF_LEVEL) + 1):
            if level == _PICTURE_LEVEL and self._pictures:
                bitmaps = np.concatenate([np.zeros((1, _PICTURE_SIDE), np.uint8), *self._pictures])
            else:
                half, quarters = 1 << (level - 1), self._quarters(level)
                joined = bitmaps[quarters[:, 1::2]].astype(np.min_scalar_type(4**half - 1))
                joined <<= half
                joined |= bitmaps[quarters[:, ::2]]
                bitmaps = joined.reshape(-1, 2 * half)
        if top <= LEAF_LEVEL:
            half = 1 << (top - 1)
            return Cells.from_words(bitmaps[-1:].T.astype(np.uint32), (_CENTRE[0] - half, _CENTRE[1] - half))
        return Cells.from_arrays(bitmaps, [self._quarters(level) for level in range(LEAF_LEVEL + 1, top + 1)], _CENTRE)

    def _quarters(self, level: int) -> np.ndarray:
        return np.concatenate([np.zeros((1, 4), np.int32), *self._children.pop(level, [])])


def _check_sizes(level_sizes: list[int]) -> None:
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
    too_large[line[(columns | row) >= _PICTURE_SIDE]] = True
    lines.refuse(is_picture, too_large[is_picture], Message("A leaf holds at most 8 × 8 cells."))
    alive = np.zeros((len(lines), _PICTURE_SIDE * _PICTURE_SIDE), bool)
    alive[line, row * _PICTURE_SIDE + columns] = True
    return np.packbits(alive[is_picture], axis=1, bitorder="little")


def _write(design: Design, progress: Progress) -> Iterator[bytes]:
    universe = design.universe
    yield encoded(
        [
            f"{_MARK.decode()} (Life Studio)",
            f"#R {golly.spell(universe.rule, universe.topology)}",
            *([f"#G {universe.generation}"] if universe.generation else []),
            *(f"#C {line}" for line in comment_lines(design, _NOTE_WIDTH, beyond_golly(universe.topology))),
        ]
    )
    if not universe.live:
        return
    progress(0)
    pictures, *tiers = _distinct_nodes(universe.live, progress)
    total, done = sum(map(len, [pictures, *tiers])), 0
    for level, nodes in enumerate([pictures, *tiers], _PICTURE_LEVEL):
        for first in range(0, len(nodes), _BATCH_LINES):
            progress((done + first) / total)
            batch = nodes[first : first + _BATCH_LINES]
            if level == _PICTURE_LEVEL:
                yield _drawn(batch)
            else:
                yield table(b"%d" % level, *(part for quarter in batch.T for part in (b" ", quarter)), b"\n")
        done += len(nodes)


def _distinct_nodes(cells: Cells, progress: Progress) -> list[np.ndarray]:
    """The pictures, then the quarters of the nodes of each level, with equal squares merged."""
    leaves, branches = cells.recentred(_CENTRE).tree.arrays()
    progress(0)
    # The axes are: leaf, half down, quarter down, row, half across, quarter across.
    squares = leaves.view(np.uint8).reshape(-1, 2, 2, _PICTURE_SIDE, 2, 2).transpose(0, 1, 4, 2, 5, 3)
    # The leading zero makes the empty square come first, so that its number is 0.
    pictures, numbers = np.unique(np.append(np.uint64(0), squares.copy().ravel().view(np.uint64)), return_inverse=True)
    # Each cell of a picture takes a character, and so does each row's end.
    check_file_size(int(np.bitwise_count(pictures).sum()) + 2 * len(pictures))
    levels, numbers, count = [pictures[1:].view(np.uint8).reshape(-1, _PICTURE_SIDE)], numbers[1:], len(pictures) - 1
    for rows in [None, None, *branches]:
        progress(0)
        quarters = np.append(np.zeros(4, np.int32), (numbers if rows is None else numbers[rows]).astype(np.int32))
        distinct, places = distinct_rows(quarters.view(np.int64).reshape(-1, 2))
        levels.append(distinct[1:].view(np.int32))
        numbers = np.where(places[1:] > 0, places[1:] + count, 0)
        count += len(distinct) - 1
    _check_sizes([0] * _PICTURE_LEVEL + [len(nodes) for nodes in levels])
    return levels


def _drawn(pictures: NDArray[np.uint8]) -> bytes:
    rows = _ROW_TEXTS[pictures]
    rows[~np.logical_or.accumulate(pictures[:, ::-1] > 0, axis=1)[:, ::-1]] = b""
    return without_padding(np.hstack([rows.view(np.uint8), np.full((len(rows), 1), NEWLINE, np.uint8)]))


MACROCELL = FileFormat("macrocell", Message("Macrocell"), (".mc",), _recognise, _read, _write, golly.losses)
