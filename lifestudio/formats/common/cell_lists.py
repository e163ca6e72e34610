"""Cells a piece at a time: gathered straight into the leaves of a quadtree, and listed from it in reading order."""

from collections.abc import Iterator
from functools import reduce
from operator import or_

import numpy as np
from numpy.typing import NDArray

from lifestudio.formats.common.limits import MAX_BRANCHES, check_listed_cells, check_spread
from lifestudio.model import Cells, Pattern, Point, Progress, Rect
from lifestudio.model.quadtree.tree import LEAF_LEVEL, LEAF_SIDE, Leaves, distinct_rows, unpack

Numbers = NDArray[np.int64]

_WORDS_BETWEEN_FOLDS = 2**17
_TIERS_BETWEEN_SAMPLES = 4
# A few bytes can ask for thousands of leaves, so the middle of a run this long is never listed leaf by leaf.
_LONG_RUN = 2**7
# So few are quicker to make one by one.
_FEW_LINES = 8
_LOW_BITS = ((1 << np.arange(LEAF_SIDE + 1)) - 1).astype(np.uint32)
_BATCH_LEAVES = 256


class Collector:
    """A word is one row of one leaf. Words wait in a list, and are folded into the leaves now and then."""

    def __init__(self) -> None:
        self._places = np.zeros((0, 2), np.int64)
        self._leaves = np.zeros((0, LEAF_SIDE), np.uint32)
        self._waiting: list[tuple[Numbers, Numbers, NDArray[np.uint32]]] = []
        self._waiting_count = 0
        self._listed = 0.0
        self._middles: list[Numbers] = []

    def add_points(self, x: Numbers, y: Numbers) -> None:
        self._count(len(x))
        self._add_words(x >> LEAF_LEVEL, y, np.uint32(1) << (x & (LEAF_SIDE - 1)).astype(np.uint32))

    def add_runs(self, x: Numbers, y: Numbers, lengths: Numbers) -> None:
        """Each run is `length` cells from (x, y) to the right."""
        self._count(float(lengths.sum(dtype=float)))
        ends = x + lengths
        if (is_long := lengths >= _LONG_RUN).any():
            first, last = (x[is_long] >> LEAF_LEVEL) + 1, (ends[is_long] - 1) >> LEAF_LEVEL
            self._middles.append(np.stack([first, last, y[is_long]]))
            x, y, ends = np.append(x, last << LEAF_LEVEL), np.append(y, y[is_long]), np.append(ends, ends[is_long])
            ends[np.flatnonzero(is_long)] = first << LEAF_LEVEL
        first_columns = x >> LEAF_LEVEL
        spans = ((ends - 1) >> LEAF_LEVEL) - first_columns + 1
        run = np.repeat(np.arange(len(x)), spans)
        columns = (first_columns - np.cumsum(spans) + spans)[run] + np.arange(len(run))
        lefts = columns << LEAF_LEVEL
        words = _LOW_BITS.take(ends[run] - lefts, mode="clip") & ~_LOW_BITS.take(x[run] - lefts, mode="clip")
        self._add_words(columns, y[run], words)

    def cells(self, origin: Point = (0, 0)) -> Cells:
        self._fold()
        check_scatter(self._places)
        cells = Cells.from_leaves(self._places, self._leaves)
        return (cells | _lines(*np.hstack(self._middles)) if self._middles else cells).translated(*origin)

    def _count(self, cells: float) -> None:
        self._listed += cells
        check_listed_cells(self._listed)

    def _add_words(self, columns: Numbers, y: Numbers, words: NDArray[np.uint32]) -> None:
        if not len(words):
            return
        firsts = np.flatnonzero(changes(columns) | changes(y))
        self._waiting.append((columns[firsts], y[firsts], np.bitwise_or.reduceat(words, firsts)))
        self._waiting_count += len(firsts)
        if self._waiting_count > max(_WORDS_BETWEEN_FOLDS, len(self._places)):
            self._fold()

    def _fold(self) -> None:
        if not self._waiting:
            return
        columns, y, words = (np.concatenate(parts) for parts in zip(*self._waiting, strict=True))
        self._waiting, self._waiting_count = [], 0
        known = len(self._places)
        self._places, leaf = _distinct_places(np.concatenate([self._places, np.stack([columns, y >> LEAF_LEVEL], 1)]))
        check_spread(len(self._places))
        leaves = np.zeros((len(self._places), LEAF_SIDE), np.uint32)
        leaves[leaf[:known]] = self._leaves
        np.bitwise_or.at(leaves, (leaf[known:], y & (LEAF_SIDE - 1)), words)
        self._leaves = leaves


def _lines(first: Numbers, last: Numbers, y: Numbers) -> Cells:
    """Rows of whole words, from the column of leaves `first` to just before `last`.

    Each is cut into aligned pieces whose lengths are powers of two. A piece starts as one word and is doubled by
    copying the tree.
    """
    if len(y) <= _FEW_LINES:
        boxes = np.stack([first << LEAF_LEVEL, y, (last - first) << LEAF_LEVEL, np.ones_like(y)], 1).tolist()
        return reduce(or_, (Cells.filled(Rect(*box)) for box in boxes))
    tiers: list[Cells] = []
    while len(y):
        stubs, shift = Collector(), LEAF_LEVEL + len(tiers)
        for columns, is_odd in (first, first & 1 == 1), (last - 1, last & 1 == 1):
            stubs.add_runs(columns[is_odd] << shift, y[is_odd], np.full(is_odd.sum(), LEAF_SIDE))
        tiers.append(_shared(stubs.cells()))
        first, last = (first + 1) >> 1, last >> 1
        first, last, y = first[first < last], last[first < last], y[first < last]
    cells = tiers.pop()
    while tiers:
        cells = _shared(cells | cells.translated(LEAF_SIDE << len(tiers) - 1, 0) | tiers.pop())
    return cells


def _shared(cells: Cells) -> Cells:
    """The same cells, with equal squares stored once."""
    if not cells:
        return cells
    leaves, branches = cells.tree.arrays()
    leaves, ids = distinct_rows(leaves)
    for tier, rows in enumerate(branches):
        branches[tier], ids = distinct_rows(ids[rows])
    return Cells.from_arrays(leaves, branches, cells.centre)


class PatternCollector:
    """A collector for each bit of the state."""

    def __init__(self) -> None:
        self._planes = [Collector()]
        self._listed = 0.0

    def add_runs(self, x: Numbers, y: Numbers, lengths: Numbers, states: np.ndarray) -> None:
        self._listed += float(lengths.sum(dtype=float))
        check_listed_cells(self._listed)
        depth = int(states.max(initial=0)).bit_length()
        self._planes += (Collector() for _ in range(depth - len(self._planes)))
        for bit, plane in enumerate(self._planes[:depth]):
            runs = np.flatnonzero(states & (1 << bit) != 0) if depth > 1 else slice(None)
            plane.add_runs(x[runs], y[runs], lengths[runs])

    def pattern(self) -> Pattern:
        return Pattern(plane.cells() for plane in self._planes)


def changes(values: np.ndarray) -> NDArray[np.bool_]:
    """Where a value differs from the one before it. The first always does."""
    differs = np.ones(len(values), bool)
    np.not_equal(values[1:], values[:-1], out=differs[1:])
    return differs


def check_scatter(places: Numbers) -> None:
    """Estimates the branches above these leaves from a few of the tiers, before any is built."""
    leaves, branches = len(places), 0
    tiers = int(np.abs(places).max(initial=0)).bit_length()
    while branches + len(places) * tiers > MAX_BRANCHES:
        places, _ = _distinct_places(places >> _TIERS_BETWEEN_SAMPLES)
        branches += _TIERS_BETWEEN_SAMPLES * len(places)
        tiers -= _TIERS_BETWEEN_SAMPLES
        check_spread(leaves, branches)


def _distinct_places(places: Numbers) -> tuple[Numbers, np.ndarray]:
    if np.abs(places).max() >= 2**31:
        return distinct_rows(places)
    # One key sorts several times faster than two.
    _, firsts, inverse = np.unique((places[:, 1] << 32) + places[:, 0], return_index=True, return_inverse=True)
    return places[firsts], inverse


def batches(cells: Cells, progress: Progress) -> Iterator[tuple[Numbers, Numbers]]:
    """The x and y of every cell, in reading order. No batch is empty."""
    return ((x, y) for x, y, _ in batches_with_states(Pattern.of(cells), progress))


def batches_with_states(pattern: Pattern, progress: Progress) -> Iterator[tuple[Numbers, Numbers, NDArray[np.uint8]]]:
    cells = pattern.occupied
    check_listed_cells(cells.population)
    check_spread(cells.leaf_count)
    places, leaves = cells.leaves()
    check_scatter(places)
    planes = [_leaves_at(places, plane.recentred(cells.centre)) for plane in pattern.planes if len(pattern.planes) > 1]
    done = 0
    for leaf, row in _words_in_reading_order(places, leaves):
        progress(done / cells.population)
        bits = np.flatnonzero(unpack(leaves[leaf, row]))
        word = bits >> LEAF_LEVEL
        lefts = (places[leaf, 0] << LEAF_LEVEL) + cells.centre[0]
        y = (places[leaf, 1] << LEAF_LEVEL) + cells.centre[1] + row
        done += len(bits)
        if len(bits):
            states = states_in([plane[leaf, row] for plane in planes])[bits] if planes else np.ones(len(bits), np.uint8)
            yield lefts[word] + (bits & (LEAF_SIDE - 1)), y[word], states


def states_in(planes: list[NDArray[np.uint32]]) -> NDArray[np.uint8]:
    """A byte for each cell, from the same words of each bit plane."""
    states = unpack(planes[0]).view(np.uint8)
    for bit, words in enumerate(planes[1:], 1):
        states |= unpack(words).view(np.uint8) * np.uint8(1 << bit)
    return states


def _leaves_at(places: Numbers, cells: Cells) -> Leaves:
    """The leaf at each of the places, which include all that these cells use."""
    own_places, own_leaves = cells.leaves()
    _, ranks = distinct_rows(np.concatenate([places, own_places]))
    by_rank = np.zeros((len(places), LEAF_SIDE), np.uint32)
    by_rank[ranks[len(places) :]] = own_leaves
    return by_rank[ranks[: len(places)]]


def _words_in_reading_order(places: Numbers, leaves: Leaves) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """A band is the leaves at one height. Narrow bands go several to a batch, and wide ones a row at a time."""
    order = np.lexsort(places.T)
    bands = places[order, 1]
    start = 0
    while start < len(order):
        end = int(np.searchsorted(bands, bands[start], "right"))
        if end - start > _BATCH_LEAVES:
            for row in range(LEAF_SIDE):
                for first in range(start, end, _BATCH_LEAVES * LEAF_SIDE):
                    leaf = order[first : min(first + _BATCH_LEAVES * LEAF_SIDE, end)]
                    yield leaf, np.full(len(leaf), row)
        else:
            beyond = start + _BATCH_LEAVES
            end = int(np.searchsorted(bands, bands[beyond])) if beyond < len(order) else len(order)
            index, rows = np.nonzero(leaves[order[start:end]])
            by_row = np.argsort((bands[start:end][index] << LEAF_LEVEL) + rows, kind="stable")
            yield order[start:end][index[by_row]], rows[by_row]
        start = end


def table(*columns: np.ndarray | bytes) -> bytes:
    """Text with one entry for each row: whole numbers in decimal, and constant text between them."""
    characters: list[np.ndarray | int] = []
    for column in columns:
        if isinstance(column, bytes):
            characters += column
        else:
            sign = (column < 0) * np.uint8(ord("-")) | (column == 0) * np.uint8(ord("0"))
            characters += [sign, *digits(np.abs(column))]
    return side_by_side(*characters)


def digits(numbers: np.ndarray) -> list[np.ndarray]:
    """A column of characters for each decimal place, with no zeros in front. So 0 itself is nothing."""
    rest, places = numbers.astype(np.min_scalar_type(numbers.max(initial=0))), list[np.ndarray]()
    while rest.any():
        higher = rest // 10
        places.insert(0, (rest - higher * 10 + ord("0")) * (rest > 0))
        rest = higher
    return places


def side_by_side(*columns: np.ndarray | int) -> bytes:
    """Text from columns of characters, of which a constant is the same in every row, and a zero is none."""
    count = next(len(column) for column in columns if isinstance(column, np.ndarray))
    text = np.empty((count, len(columns)), np.uint8)
    for place, column in enumerate(columns):
        text[:, place] = column
    return text.tobytes().translate(None, b"\0")
