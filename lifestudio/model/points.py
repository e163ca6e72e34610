"""Cells as a list, with a row (x, y) for each. It suits small patterns that are looked at cell by cell.

Where cells have states, those are a third column, which sorting, moving and turning carry along.
"""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from lifestudio.model.geometry import ORIENTATIONS, Orientation, Point, Rect, RigidMove
from lifestudio.model.pattern import Pattern

Points = NDArray[np.int64]
Indices = NDArray[np.int64]
Shape = tuple[Point, ...]
"""A list that can be hashed."""

X, Y, STATE = range(3)
NO_CELLS = np.empty((0, 2), np.int64)
AROUND = np.array([(dx, dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1)])


def with_states(pattern: Pattern) -> Points:
    return np.column_stack([pattern.occupied.points(), pattern.states()])


def pattern_of(cells: Points) -> Pattern:
    """From cells with states."""
    return Pattern.from_points(cells[:, :2], cells[:, STATE].astype(np.uint8))


def as_point(row: Points) -> Point:
    return int(row[X]), int(row[Y])


def as_shape(cells: Points) -> Shape:
    return tuple(map(tuple, cells.tolist()))


def bounds_of(cells: Points) -> Rect:
    if not len(cells):
        return Rect(0, 0, 0, 0)
    return Rect.spanning(cells.min(axis=0)[:2].tolist(), cells.max(axis=0)[:2].tolist())


def in_reading_order(cells: Points) -> Points:
    return cells[np.lexsort(cells.T[:2])]


def joined(*several: Points) -> Points:
    """In reading order, each cell once."""
    cells = in_reading_order(np.concatenate([NO_CELLS, *several]))
    return cells[np.diff(cells, axis=0, prepend=cells[:1] - 1).any(axis=1)]


def translated(cells: Points, dx: int, dy: int) -> Points:
    return cells + np.array((dx, dy, 0)[: cells.shape[1]], np.int64)


def oriented(cells: Points, orientation: Orientation) -> Points:
    """In reading order."""
    turned = cells.copy()
    turned[:, :2] = cells[:, :2] @ np.array([orientation.apply((1, 0)), orientation.apply((0, 1))])
    return in_reading_order(turned)


def views_of(cells: Points, orientations: Iterable[Orientation] = ORIENTATIONS) -> list[Points]:
    """Each different way in which they can be turned, with the first cell at (0, 0)."""
    views = (turned - turned[:1] for turned in (oriented(cells, one) for one in orientations))
    return list({view.tobytes(): view for view in views}.values())


def canonical_form(cells: Points, orientations: Iterable[Orientation] = ORIENTATIONS) -> bytes:
    """The same for cells that differ only in place, and by one of a group of orientations."""
    return min(view.tobytes() for view in views_of(cells, orientations))


def moves_onto(shape: Points, cells: Points) -> list[RigidMove]:
    """Each that lays the shape exactly on the cells, which are in reading order. Rotations come first."""
    views = {turn: oriented(shape, turn) for turn in ORIENTATIONS if len(shape) == len(cells)}
    moves = {turn: RigidMove(turn, as_point(cells[0] - view[0])) for turn, view in views.items()}
    return [move for turn, move in moves.items() if (views[turn] + move.offset == cells).all()]


def clusters(cells: Points, gap: int) -> list[Points]:
    return grouped(cells, cluster_labels(cells, gap))


def cluster_labels(cells: Points, gap: int) -> Indices:
    """For each cell, the index of the first in its cluster. Cells at most `gap` apart each way are in the same one."""
    if not len(cells):
        return np.empty(0, np.int64)
    x, y = (_closed_up(axis, gap) for axis in cells.T)
    width = x.max() + gap + 1
    order = np.argsort(y * width + x)
    places = (y * width + x)[order]
    # Of the cells within reach in one row, each is linked along the row to the first or to the last.
    below = places + width * np.arange(gap + 1)[:, np.newaxis]
    first, last = places.searchsorted(below - gap), places.searchsorted(below + gap, "right") - 1
    is_near = first <= last
    ours, theirs = np.tile(order[is_near.nonzero()[1]], 2), order[np.concatenate([first[is_near], last[is_near]])]
    labels = np.arange(len(cells))
    while (labels[ours] != labels[theirs]).any():
        np.minimum.at(labels, np.maximum(labels[ours], labels[theirs]), np.minimum(labels[ours], labels[theirs]))
        while (labels != labels[labels]).any():
            labels = labels[labels]
    return labels


def _closed_up(values: Indices, gap: int) -> Indices:
    """Small numbers from 0, of which the same ones are within the gap of each other."""
    used, ranks = np.unique(values, return_inverse=True)
    return np.diff(used, prepend=used[0]).clip(max=gap + 1).cumsum()[ranks]


def grouped(rows: np.ndarray, labels: Indices) -> list[np.ndarray]:
    """The rows of each label in turn, from the least."""
    order = np.argsort(labels, kind="stable")
    starts, rows = (np.flatnonzero(np.diff(labels[order])) + 1).tolist(), rows[order]
    return [rows[start:end] for start, end in zip([0, *starts], [*starts, len(rows)], strict=True) if end]
