"""Cells that arrive a piece at a time, gathered straight into the leaves of a quadtree."""

import numpy as np
from numpy.typing import NDArray

from lifestudio.formats.plumbing.limits import MAX_BRANCHES, check_listed_cells, check_spread
from lifestudio.model.cells import Cells
from lifestudio.model.geometry import Point
from lifestudio.model.pattern import Pattern
from lifestudio.model.quadtree.tree import LEAF_LEVEL, LEAF_SIDE, distinct_rows

Numbers = NDArray[np.int64]

_WORDS_BETWEEN_FOLDS = 2**17
_TIERS_BETWEEN_SAMPLES = 4
_LOW_BITS = ((1 << np.arange(LEAF_SIDE + 1)) - 1).astype(np.uint32)


class Collector:
    """A word is one row of one leaf. Words wait in a list, and are folded into the leaves now and then."""

    def __init__(self) -> None:
        self._places = np.zeros((0, 2), np.int64)
        self._leaves = np.zeros((0, LEAF_SIDE), np.uint32)
        self._waiting: list[tuple[Numbers, Numbers, NDArray[np.uint32]]] = []
        self._waiting_count = 0
        self._listed = 0.0

    def add_points(self, x: Numbers, y: Numbers) -> None:
        self._count(len(x))
        self._add_words(x >> LEAF_LEVEL, y, np.uint32(1) << (x & (LEAF_SIDE - 1)).astype(np.uint32))

    def add_runs(self, x: Numbers, y: Numbers, lengths: Numbers) -> None:
        """Each run is `length` cells from (x, y) to the right."""
        self._count(float(lengths.sum(dtype=float)))
        ends = x + lengths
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
        return Cells.from_leaves(self._places, self._leaves, origin)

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
