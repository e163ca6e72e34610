"""Cells and numbers in the form that writers need: in reading order, a batch at a time, and as digits."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from lifestudio.formats.plumbing.collector import Numbers, check_scatter
from lifestudio.formats.plumbing.limits import check_listed_cells, check_spread
from lifestudio.model.cells import Cells
from lifestudio.model.pattern import Pattern
from lifestudio.model.progress import Progress
from lifestudio.model.quadtree.tree import LEAF_LEVEL, LEAF_SIDE, Leaves, distinct_rows, unpack

_BATCH_LEAVES = 256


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
    count = next(len(column) for column in columns if isinstance(column, np.ndarray))
    return without_padding(
        np.hstack(
            [
                np.tile(np.frombuffer(column, np.uint8), (count, 1)) if isinstance(column, bytes) else _digits(column)
                for column in columns
            ]
        )
    )


def without_padding(characters: NDArray[np.uint8]) -> bytes:
    """Zeros pad entries of unequal length to one width."""
    return characters.tobytes().translate(None, b"\0")


def _digits(numbers: np.ndarray) -> NDArray[np.uint8]:
    rest = np.abs(numbers)
    width = len(str(rest.max(initial=0)))
    characters = np.zeros((1 + width, len(numbers)), np.uint8)
    characters[0] = (numbers < 0) * ord("-")
    for place in range(width):
        higher = rest // 10
        characters[-1 - place] = (rest - higher * 10 + ord("0")) * ((rest > 0) | (place == 0))
        rest = higher
    return characters.T
