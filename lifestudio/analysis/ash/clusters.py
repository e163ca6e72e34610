"""The proof that a pattern has settled: it is made of clusters that are periodic alone, and can never meet.

Cells that share a neighbour start in one cluster. Clusters that keep their distance, but might share a neighbour in
some other phase, are merged and looked up again.
"""

import math

import numpy as np
from numpy.typing import NDArray

from lifestudio.analysis.ash.catalogue import NUMBER, PLACE_FIELDS, RESTLESS, Catalogue, enter, slot_of
from lifestudio.analysis.kernels.stepping import PackedSpace, Points, X, Y
from lifestudio.jit.decorators import inlined, kernel

# Where no time of meeting can be given.
NOT_PERIODIC = -1.0

_REACH = 2
_ROUNDING = 1e-3
_TRACK = np.dtype(
    [
        ("low", np.float64, 2),
        ("high", np.float64, 2),
        ("velocity", np.float64, 2),
        ("root", np.int64),
        ("is_still", np.int64),
    ]
)

Indices = NDArray[np.int64]


@kernel
def take_apart(cells: Points, catalogue: Catalogue, space: PackedSpace, longest: int, slack: int) -> tuple:
    """The places of the clusters, and for how long they are sure to leave each other alone, which may be for ever.

    A cluster with no period up to `longest` is tried again together with whatever is within `slack` more cells of it.
    """
    entries, shapes, slots, _ = catalogue
    parents = _neighbours_united(cells)
    while True:
        grouped, starts, roots = _grouped(cells, parents)
        clusters, tracks = np.empty((len(roots), PLACE_FIELDS), np.int64), np.empty(len(roots), _TRACK)
        is_periodic = True
        for index in range(len(roots)):
            first, end, track = starts[index], starts[index + 1], tracks[index]
            slot = slot_of(entries, shapes, slots, grouped, first, end)
            number = np.int64(slots[slot]) or enter(catalogue, slot, grouped[first:end], space, longest)
            clusters[index, X], clusters[index, Y], clusters[index, NUMBER] = (
                grouped[first, X],
                grouped[first, Y],
                number,
            )
            track.root = roots[index]
            if number != RESTLESS and entries[number].period <= longest:
                _follow_entry(track, entries[number], grouped[first, X], grouped[first, Y])
            elif slack:
                is_periodic = False
                _surround(track, grouped, first, end, slack)
            else:
                return clusters, NOT_PERIODIC
        has_merged, soonest = _compare(tracks, parents)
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


@inlined
def _neighbours_united(cells: Points) -> Indices:
    parents, earliest = np.empty(len(cells), np.int64), 0
    for index in range(len(cells)):
        parents[index] = index
        while cells[earliest, Y] < cells[index, Y] - _REACH:
            earliest += 1
        for other in range(earliest, index):
            if abs(cells[other, X] - cells[index, X]) <= _REACH:
                _unite(parents, index, other)
    return parents


@inlined
def _grouped(cells: Points, parents: Indices) -> tuple[Points, Indices, Indices]:
    """The cells cluster by cluster, the row at which each cluster starts, and the root of each."""
    places, count = np.zeros(len(cells), np.int64), 0
    for index in range(len(cells)):
        parents[index] = parents[parents[index]]
        places[parents[index]] += 1
        count += parents[index] == index
    grouped, starts, roots = (
        np.empty((len(cells), 2), np.int64),
        np.zeros(count + 1, np.int64),
        np.empty(count, np.int64),
    )
    count = 0
    for index in range(len(cells)):
        root = parents[index]
        if root == index:
            roots[count], starts[count + 1], places[root] = root, starts[count] + places[root], starts[count]
            count += 1
        grouped[places[root], X], grouped[places[root], Y] = cells[index, X], cells[index, Y]
        places[root] += 1
    return grouped, starts, roots


@inlined
def _follow_entry(track: np.record, entry: np.record, x: int, y: int) -> None:
    track.is_still = entry.period == 1 and entry.displacement[X] == 0 and entry.displacement[Y] == 0
    for axis in range(2):
        anchor = y if axis else x
        track.low[axis], track.high[axis] = anchor + entry.low[axis], anchor + entry.high[axis]
        track.velocity[axis] = entry.displacement[axis] / entry.period


@inlined
def _surround(track: np.record, cells: Points, first: int, end: int, slack: int) -> None:
    """A box that takes in the neighbours of a restless cluster, whichever way they are going."""
    track.is_still = False
    for axis in range(2):
        track.low[axis], track.high[axis], track.velocity[axis] = math.inf, -math.inf, math.nan
        for index in range(first, end):
            track.low[axis] = min(track.low[axis], cells[index, axis] - slack)
            track.high[axis] = max(track.high[axis], cells[index, axis] + slack)


@inlined
def _compare(tracks: np.ndarray, parents: Indices) -> tuple[bool, float]:
    """Whether any clusters have had to be merged, and the first time that any others may meet."""
    has_merged, soonest = False, math.inf
    for index in range(len(tracks)):
        ours = tracks[index]
        for other in range(0 if ours.is_still else len(tracks)):
            theirs = tracks[other]
            if other <= index and not theirs.is_still:
                continue
            enters, leaves, is_passing = 0.0, math.inf, False
            for axis in range(2):
                near = theirs.low[axis] - ours.high[axis] - (_REACH + _ROUNDING)
                far = theirs.high[axis] - ours.low[axis] + (_REACH + _ROUNDING)
                speed = ours.velocity[axis] - theirs.velocity[axis]
                if abs(speed) > 0:
                    is_passing = True
                    enters = max(enters, min(near / speed, far / speed))
                    leaves = min(leaves, max(near / speed, far / speed))
                elif (near > 0) | (far < 0):
                    leaves = -math.inf
            if enters <= leaves and is_passing:
                soonest = min(soonest, enters)
            elif enters <= leaves:
                has_merged = True
                _unite(parents, ours.root, theirs.root)
    return has_merged, soonest
