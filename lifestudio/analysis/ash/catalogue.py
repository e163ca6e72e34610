"""The clusters of cells that have been found periodic, filed by their shape. It saves time, and changes no answer.

Each has a box that glides with it, and boxes tell when two clusters come close enough to share a neighbour.
"""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lifestudio.analysis.kernels.stepping import PackedSpace, seek_shape, step
from lifestudio.jit.decorators import inlined, int64, kernel, lean_kernel
from lifestudio.model.points import Points, X, Y

RESTLESS = -1
# A place is a row that has the X and Y of a shape's first cell, and the number of its entry.
NUMBER = 2
PLACE_FIELDS = 3

ENTRY = np.dtype(
    [
        ("first", np.int64),  # its rows in `Catalogue.cells`
        ("end", np.int64),
        ("end_of_phases", np.int64),  # the other phase follows, if it has two and stays in place
        ("first_part", np.int64),  # its rows in `Catalogue.parts`, once it has been split
        ("end_part", np.int64),
        ("is_one_object", np.int64),  # for certain
        ("period", np.int64),
        ("displacement", np.int64, 2),
        ("low", np.float64, 2),  # the corners of a box that holds every phase as it glides along
        ("high", np.float64, 2),
    ]
)
_MOST_ENTRIES = 2**15
_MOST_CELLS = 2**19
_SLOTS = 4 * _MOST_ENTRIES
_MOST_WORK = 2**17
REACH = 2
MOVING_BOX = np.dtype(
    [
        ("low", np.float64, 2),
        ("high", np.float64, 2),
        ("velocity", np.float64, 2),  # NaN keeps pace with anything
        ("anchor", np.int64, 2),  # the first cell of what is in the box
        ("number", np.int64),  # its entry in the catalogue, or RESTLESS
        ("is_still", np.int64),
    ]
)
_ROUNDING = 1e-3


class Catalogue(NamedTuple):
    entries: np.ndarray  # from 1. In entry 0, `end` is the number of the latest, and `end_part` that of all parts.
    cells: Points  # each shape in reading order, with its first cell at (0, 0)
    slots: NDArray[np.int32]  # entries by the hash of their shape
    parts: Points  # places, no more than there are cells


def empty_catalogue() -> Catalogue:
    cells, parts = np.zeros((_MOST_CELLS, 2), np.int64), np.zeros((_MOST_CELLS, PLACE_FIELDS), np.int64)
    return Catalogue(np.zeros(_MOST_ENTRIES, ENTRY), cells, np.zeros(_SLOTS, np.int32), parts)


def forget(catalogue: Catalogue) -> None:
    """In place, since new arrays would add to the memory of a long search."""
    catalogue.entries.view(np.uint8).fill(0)
    catalogue.slots.fill(0)


@lean_kernel
def is_crowded(catalogue: Catalogue) -> bool:
    """Whether the clusters of one more pattern might not fit."""
    latest = catalogue.entries[0].end
    return 4 * latest > 3 * _MOST_ENTRIES or 4 * catalogue.entries[latest].end_of_phases > 3 * _MOST_CELLS


@lean_kernel
def slot_of(entries: np.ndarray, shapes: Points, slots: NDArray[np.int32], cells: Points, first: int, end: int) -> int:
    """Where the shape of those rows of `cells` is filed, or would be."""
    left, top, mixed = cells[first, X], cells[first, Y], 0
    for index in range(first, end):
        mixed = (mixed + (cells[index, X] - left) + (cells[index, Y] - top << 12) + 1) * 0x2545F4914F6CDD1D
    slot = mixed >> 40 & _SLOTS - 1
    while slots[slot]:
        entry = entries[slots[slot]]
        if entry.end - entry.first == end - first:
            differences = 0
            for index in range(end - first):
                differences |= shapes[entry.first + index, X] ^ cells[first + index, X] - left
                differences |= shapes[entry.first + index, Y] ^ cells[first + index, Y] - top
            if not differences:
                break
        slot = slot + 1 & _SLOTS - 1
    return slot


@kernel
def enter(catalogue: Catalogue, slot: int, cells: Points, space: PackedSpace, longest: int) -> int:
    """The new entry, or RESTLESS if the cells alone have no period up to `longest`."""
    number = catalogue.entries[0].end + 1
    first = catalogue.entries[number - 1].end_of_phases
    if number == _MOST_ENTRIES or first + len(cells) > _MOST_CELLS:
        return RESTLESS
    found, later, period, _ = seek_shape(cells, cells, space, np.ones(2, np.bool_), longest, int64(_MOST_WORK))
    if not found:
        return RESTLESS
    catalogue.entries[0].end = catalogue.slots[slot] = number
    entry = catalogue.entries[number]
    entry.first, entry.end, entry.period = first, first + len(cells), period
    for axis in range(2):
        entry.displacement[axis] = later[0, axis] - cells[0, axis]
        for index in range(len(cells)):
            catalogue.cells[first + index, axis] = cells[index, axis] - cells[0, axis]
    phase = catalogue.cells[entry.first : entry.end]
    for time in range(period):
        phase = step(phase, space) if time else phase
        for axis in range(2):
            for index in range(len(phase)):
                place = phase[index, axis] - time * entry.displacement[axis] / period
                entry.low[axis], entry.high[axis] = min(entry.low[axis], place), max(entry.high[axis], place)
    is_listed = period == 2 and not _moves(entry) and entry.end + len(phase) <= _MOST_CELLS
    entry.end_of_phases = entry.end + len(phase) * is_listed
    for row in range(entry.end, entry.end_of_phases):
        catalogue.cells[row, X], catalogue.cells[row, Y] = phase[row - entry.end, X], phase[row - entry.end, Y]
    return number


@inlined
def _moves(entry: np.record) -> bool:
    return entry.displacement[X] != 0 or entry.displacement[Y] != 0


@inlined
def box_entry(box: np.record, entries: np.ndarray, number: int, x: int, y: int) -> None:
    entry = entries[number]
    box.anchor[X], box.anchor[Y], box.number = x, y, number
    box.is_still = entry.period == 1 and not _moves(entry)
    for axis in range(2):
        box.low[axis], box.high[axis] = box.anchor[axis] + entry.low[axis], box.anchor[axis] + entry.high[axis]
        box.velocity[axis] = entry.displacement[axis] / entry.period


@inlined
def stay_apart(ours: np.record, theirs: np.record) -> bool:
    """Whether they keep pace and are out of reach, as most do. Unlike `meeting`, it has no branch to guess."""
    keep_pace, are_apart = True, False
    for axis in range(2):
        gap = max(theirs.low[axis] - ours.high[axis], ours.low[axis] - theirs.high[axis])
        keep_pace &= ours.velocity[axis] == theirs.velocity[axis]
        are_apart |= gap > REACH + _ROUNDING
    return keep_pace & are_apart


@inlined
def may_touch(entries: np.ndarray, shapes: Points, ours: np.record, theirs: np.record) -> bool:
    """For boxes that are within reach. Most often their cells are not, which shows if all their phases are listed."""
    for box in ours, theirs:
        if box.number == RESTLESS or not (box.is_still or entries[box.number].end_of_phases > entries[box.number].end):
            return True
    one, other, are_near = entries[ours.number], entries[theirs.number], False
    for row in range(one.first, one.end_of_phases):
        x, y = shapes[row, X] + ours.anchor[X] - theirs.anchor[X], shapes[row, Y] + ours.anchor[Y] - theirs.anchor[Y]
        for their_row in range(other.first, other.end_of_phases):
            are_near |= max(abs(shapes[their_row, X] - x), abs(shapes[their_row, Y] - y)) <= REACH
    return are_near


@inlined
def meeting(ours: np.record, theirs: np.record) -> tuple[float, bool]:
    """The first time at which they are within reach, which may be infinite, and whether one is passing the other."""
    enters, leaves, is_passing = 0.0, math.inf, False
    for axis in range(2):
        near = theirs.low[axis] - ours.high[axis] - (REACH + _ROUNDING)
        far = theirs.high[axis] - ours.low[axis] + (REACH + _ROUNDING)
        speed = ours.velocity[axis] - theirs.velocity[axis]
        if abs(speed) > 0:
            is_passing = True
            slowness = 1 / speed
            near, far = near * slowness, far * slowness
            enters, leaves = max(enters, min(near, far)), min(leaves, max(near, far))
        elif (near > 0) | (far < 0):
            return math.inf, False
    return enters if enters <= leaves else math.inf, is_passing
