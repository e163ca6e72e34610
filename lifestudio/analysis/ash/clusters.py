"""The proof that a pattern has settled: it is made of clusters that are periodic alone, and can never meet.

Cells that share a neighbour start in one cluster. Clusters that keep their distance, but might share a neighbour in
some other phase, are merged and looked up again.
"""

import math

import numpy as np

from lifestudio.analysis.ash.catalogue import (
    MOVING_BOX,
    NUMBER,
    PLACE_FIELDS,
    REACH,
    RESTLESS,
    Catalogue,
    box_entry,
    enter,
    may_touch,
    meeting,
    slot_of,
    stay_apart,
)
from lifestudio.analysis.kernels.stepping import LIVES, PackedSpace
from lifestudio.analysis.kernels.tracing import NEIGHBOURHOOD_CELLS, NOBODY, Labels, roots, trace
from lifestudio.jit.decorators import inlined, int64, kernel, lean_kernel
from lifestudio.model.points import Indices, Points, X, Y

# Where no time of meeting can be given.
NOT_PERIODIC = -1.0
_ANY_WORK = 2**62


@kernel
def take_apart(cells: Points, catalogue: Catalogue, space: PackedSpace, longest: int, slack: int) -> tuple:
    """The places of the clusters, and for how long they are sure to leave each other alone, which may be for ever.

    A cluster with no period up to `longest` is tried again together with whatever is within `slack` more cells of it.
    """
    entries, shapes, slots, _ = catalogue
    indices, grouped = np.empty((4, len(cells) + 1), np.int64), np.empty((len(cells), 2), np.int64)
    parents, starts, roots = indices[0], indices[1], indices[2]
    _unite_neighbours(cells, parents)
    while True:
        count = _group(cells, parents, grouped, starts, roots, indices[3])
        clusters, boxes = np.empty((count, PLACE_FIELDS), np.int64), np.empty(count, MOVING_BOX)
        is_periodic = True
        for index in range(count):
            first, end, box = starts[index], starts[index + 1], boxes[index]
            slot = slot_of(entries, shapes, slots, grouped, first, end)
            number = int64(slots[slot]) or enter(catalogue, slot, grouped[first:end], space, longest)
            x, y = grouped[first, X], grouped[first, Y]
            clusters[index, X], clusters[index, Y], clusters[index, NUMBER] = x, y, number
            if number != RESTLESS and entries[number].period <= longest:
                box_entry(box, entries, number, x, y)
            elif slack:
                is_periodic = False
                _surround(box, grouped, first, end, slack)
            else:
                return clusters, NOT_PERIODIC
        has_merged, soonest = _compare(entries, shapes, boxes, roots, parents)
        if not has_merged:
            return clusters, soonest if is_periodic else NOT_PERIODIC


@inlined
def _unite(parents: Indices, one: int, other: int) -> None:
    """A parent always comes before its child."""
    while parents[one] != one:
        one = parents[one]
    while parents[other] != other:
        other = parents[other]
    parents[max(one, other)] = min(one, other)


@lean_kernel
def _unite_neighbours(cells: Points, parents: Indices) -> None:
    earliest = 0
    for index in range(len(cells)):
        parents[index] = index
        while cells[earliest, Y] < cells[index, Y] - REACH:
            earliest += 1
        for other in range(earliest, index):
            if abs(cells[other, X] - cells[index, X]) <= REACH and parents[other] != parents[index]:
                _unite(parents, index, other)


@lean_kernel
def _group(cells: Points, parents: Indices, grouped: Points, starts: Indices, roots: Indices, places: Indices) -> int:
    """Lists the cells cluster by cluster, the row at which each starts, and the root of each. Returns how many."""
    for index in range(len(cells)):
        parents[index], places[index] = parents[parents[index]], 0
        places[parents[index]] += 1
    count = starts[0] = 0
    for index in range(len(cells)):
        root = parents[index]
        if root == index:
            roots[count], starts[count + 1], places[root] = root, starts[count] + places[root], starts[count]
            count += 1
        grouped[places[root], X], grouped[places[root], Y] = cells[index, X], cells[index, Y]
        places[root] += 1
    return count


@inlined
def _surround(box: np.record, cells: Points, first: int, end: int, slack: int) -> None:
    """A box that takes in the neighbours of a restless cluster, whichever way they are going."""
    box.number, box.is_still = RESTLESS, False
    for axis in range(2):
        box.low[axis], box.high[axis], box.velocity[axis] = math.inf, -math.inf, math.nan
        for index in range(first, end):
            box.low[axis] = min(box.low[axis], cells[index, axis] - slack)
            box.high[axis] = max(box.high[axis], cells[index, axis] + slack)


@lean_kernel
def _compare(
    entries: np.ndarray, shapes: Points, boxes: np.ndarray, roots: Indices, parents: Indices
) -> tuple[bool, float]:
    """Whether any clusters have had to be merged, and the first time that any others may meet."""
    has_merged, soonest = False, math.inf
    for index in range(len(boxes)):
        ours = boxes[index]
        for other in range(0 if ours.is_still else len(boxes)):
            theirs = boxes[other]
            if stay_apart(ours, theirs) | (other == index):
                continue
            time, is_passing = meeting(ours, theirs)
            if is_passing:
                soonest = min(soonest, time)
            elif time < math.inf and may_touch(entries, shapes, ours, theirs):
                has_merged = True
                _unite(parents, roots[index], roots[other])
    return has_merged, soonest


@kernel
def split(catalogue: Catalogue, number: int, space: PackedSpace) -> None:
    """Gives the entry its parts, by the labels of `kernels.tracing`: most new clusters are old objects newly arranged.

    If there is any doubt, it is its own only part, but is not known to be one object.
    """
    entries, shapes, slots, parts = catalogue
    entry, first = entries[number], entries[0].end_part
    cells, period = shapes[entry.first : entry.end], entry.period
    labels, is_certain = _labels(cells, period, space)
    part, end = np.empty((len(cells), 2), np.int64), first
    for start in range(len(cells) if is_certain else 0):
        label, size = labels[start], 0
        for index in range(start, start if label == NOBODY else len(cells)):
            if labels[index] == label:
                part[size, X], part[size, Y], labels[index] = cells[index, X], cells[index, Y], NOBODY
                size += 1
        if size:
            slot = slot_of(entries, shapes, slots, part, 0, size)
            found = int64(slots[slot]) or enter(catalogue, slot, part[:size], space, period)
            is_certain &= found != RESTLESS and period % entries[found].period == 0
            parts[end, X], parts[end, Y], parts[end, NUMBER] = part[0, X], part[0, Y], found
            end += 1
    if not is_certain:
        parts[first, X], parts[first, Y], parts[first, NUMBER], end = 0, 0, number, first + 1
    for index in range(first, end):
        entries[parts[index, NUMBER]].is_one_object |= is_certain
    entry.first_part, entry.end_part, entries[0].end_part = first, end, end


@inlined
def _labels(cells: Points, period: int, space: PackedSpace) -> tuple[Labels, bool]:
    """One period gives each spark the label of its object, and the next joins whatever is going to meet."""
    parents, unnoted, work = np.empty(len(cells), np.int64), np.empty(0, np.uint64), int64(_ANY_WORK)
    labels = np.empty(len(cells), np.int64)
    for index in range(len(cells)):
        parents[index] = labels[index] = index
    cells, labels, _, _, _, _ = trace(cells, labels, parents, space, unnoted, period, work)
    _, _, _, doubts, _, _ = trace(cells, labels, parents, space, unnoted, period, work)
    is_certain = True
    for doubt in range(len(doubts)):
        around = roots(parents, doubts[doubt])
        for label in around:
            share = 0
            for bit in range(NEIGHBOURHOOD_CELLS):
                share |= int(around[bit] == label) << bit
            is_certain &= label == NOBODY or space.effects[share] != LIVES
    return roots(parents, labels), is_certain
