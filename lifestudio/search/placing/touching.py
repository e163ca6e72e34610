"""Where and when a piece first touches a design, read off their recordings without running them together."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lifestudio.engine.bitboard import BORDER, advance, bitboard_of, list_sites
from lifestudio.engine.rule_circuits import RuleCircuit, circuit_for
from lifestudio.jit.decorators import inlined, int64, kernel
from lifestudio.model import LifeError, Message, Rect
from lifestudio.model.points import NO_CELLS, STATE, Points, Shape, X, Y
from lifestudio.model.rules import TwoStateRule
from lifestudio.model.rules.neighbourhood import CENTRE, STATES

# A site is a cell on or beside life: its X, its Y, and the STATE of the 3 × 3 square round it.
# A row for a piece somewhere: the X and Y of its offset, which of the POSEs, and the generation of its TOUCH.
POSE, TOUCH = 2, 3
MOST_SITES, _FEW_SITES = 2**22, 2**14
_OFFSETS_AT_ONCE = 2**20
_END = -1

Sites = NDArray[np.int32]


class Recording(NamedTuple):
    sites: Sites
    starts: NDArray[np.int64]  # of each generation, and the end of the last

    def cells(self, time: int) -> Points:
        sites = self.sites[self.starts[time] : self.starts[time + 1]]
        return sites[sites[:, STATE] & CENTRE > 0, :STATE].astype(np.int64)


class Poses(NamedTuple):
    """The recordings of several orientations and phases, end to end.

    In each generation the live cells come first, since a piece that is broken most likely lacks one.
    """

    sites: Sites
    starts: NDArray[np.int64]  # by pose and generation
    boxes: NDArray[np.int64]  # by pose: the left, top, right and bottom of all that it ever covers

    def recording_of(self, pose: int) -> Recording:
        return Recording(self.sites, self.starts[pose])

    def cells(self, placed: Iterable[NDArray[np.int64]], time: int = 0) -> Points:
        """Of all the pieces in those rows."""
        return np.concatenate([NO_CELLS, *(self.recording_of(row[POSE]).cells(time) + row[:POSE] for row in placed)])


def recorded_poses(shapes: Sequence[Shape], rule: TwoStateRule, generations: int) -> Poses:
    recordings = [record(np.array(shape), rule, generations, MOST_SITES // len(shapes)) for shape in shapes]
    firsts = np.cumsum([0, *(len(one.sites) for one in recordings[:-1])])
    starts = np.array([one.starts for one in recordings]) + firsts[:, np.newaxis]
    return Poses(
        np.concatenate(list(map(_live_first, recordings))), starts, np.array([box_of(one.sites) for one in recordings])
    )


def _live_first(recording: Recording) -> Sites:
    times = np.repeat(np.arange(len(recording.starts) - 1), np.diff(recording.starts))
    return recording.sites[np.lexsort([recording.sites[:, STATE] & CENTRE == 0, times])]


def box_of(sites: NDArray) -> list[int]:
    xs, ys = sites[:, X], sites[:, Y]
    return [int(xs.min()), int(ys.min()), int(xs.max()) + 1, int(ys.max()) + 1]


def too_large() -> LifeError:
    return LifeError(Message("That is too much to try everywhere. Choose a smaller area or fewer generations."))


def record(cells: Points, rule: TwoStateRule, generations: int, most_sites: int = MOST_SITES) -> Recording:
    """Of generations 0 to that one. There must be some cells, not too far from (0, 0)."""
    corner = cells.min(axis=0) - generations - 1 - BORDER
    width, height = np.ptp(cells, axis=0) + 2 * generations + 3
    starts = np.zeros(generations + 2, np.int64)
    # Setting aside all the room would take longer than most recordings do.
    for room in min(_FEW_SITES, most_sites), most_sites:
        sites = np.empty((room, 3), np.int32)
        if _record(cells - corner, width, height, circuit_for(rule), sites, starts):
            return Recording(sites[: starts[-1]] + np.array([*corner, 0], np.int32), starts)
    raise too_large()


@kernel
def _record(cells: Points, width: int, height: int, circuit: RuleCircuit, sites: NDArray, starts: NDArray) -> bool:
    """False if there is no room for all the sites."""
    board, whole = bitboard_of(cells, width, height), (BORDER, BORDER, BORDER + width, BORDER + height)
    for time in range(len(starts) - 1):
        starts[time + 1] = list_sites(board, sites, starts[time])
        if starts[time + 1] == len(sites):
            return False
        advance(board, circuit, int64(1), whole)
    return True


def touches(design: Recording, poses: Poses, rule: TwoStateRule, since: int = 1, within: Rect | None = None) -> Points:
    """A row for each pose and offset that starts clear of the design, and first touches it from `since` to its end.

    The soonest come first.
    """
    box = np.array(box_of(design.sites))
    corners = box[:2] - poses.boxes[:, 2:]
    width, height = (box[2:] - poses.boxes[:, :2] - corners).max(axis=0) + 1
    found, at_once = [], max(1, _OFFSETS_AT_ONCE // (width * height))
    for first in range(0, len(corners), at_once):
        some = corners[first : first + at_once]
        firsts = np.zeros(len(some) * height * width, np.uint16)
        origins = (np.arange(len(some)) * height - some[:, Y]) * width - some[:, X]
        _mark(design, poses.sites, poses.starts[first : first + at_once], clashes_under(rule), firsts, origins, width)
        places = np.flatnonzero(firsts >= int(since))
        numbers, ys, xs = np.unravel_index(places, (len(some), height, width))
        found.append(np.column_stack([xs + some[numbers, X], ys + some[numbers, Y], first + numbers, firsts[places]]))
    rows = np.concatenate(found)
    if within:
        boxes = np.array([box_of(poses.recording_of(pose).cells(0)) for pose in range(len(corners))])[rows[:, POSE]]
        low, high = rows[:, :POSE] + boxes[:, :2], rows[:, :POSE] + boxes[:, 2:]
        rows = rows[((low >= within[:2]) & (high <= (within.right, within.bottom))).all(axis=1)]
    return rows[np.argsort(rows[:, TOUCH].astype(np.uint16), kind="stable")]


@lru_cache(maxsize=4)
def clashes_under(rule: TwoStateRule) -> NDArray[np.uint8]:
    """Two tables, by a piece's square and a design's that are laid together.

    The first is for the start: the piece is on or beside the design. In the second, they do something else than alone.
    """
    table, states = np.frombuffer(rule.table, np.uint8), np.arange(STATES)
    together, alone = table[states[:, np.newaxis] | states], table[:, np.newaxis] | table
    is_in_the_way = np.broadcast_to(states[:, np.newaxis] & CENTRE > 0, together.shape)
    return np.array([is_in_the_way, together != alone], np.uint8)


@kernel
def _mark(
    design: Recording, sites: NDArray, starts: NDArray, clashes: NDArray, firsts: NDArray, origins: NDArray, width: int
) -> None:
    """Sets each offset's generation of first touch, or 0 if it has none or starts on or beside the design.

    A pose's offset (x, y) is at its origin + y · width + x. Time runs backwards, so the earliest is written last.
    """
    for touch in range(len(design.starts) - 2, -1, -1):
        time = max(touch - 1, 0)
        ours = design.sites[design.starts[time] : design.starts[time + 1]]
        places, squares, clashing = (
            np.empty(len(ours), np.int64),
            np.empty(len(ours), np.uint32),
            np.empty(len(ours), np.int64),
        )
        for site in range(len(ours)):
            places[site], squares[site] = ours[site, Y] * width + ours[site, X], ours[site, STATE]
        heads, links, shifts = _by_square(sites, starts, time, origins, width)
        for square in range(STATES):
            theirs, count, table = heads[square], 0, clashes[min(touch, 1), square]
            if theirs == _END:
                continue
            for site in range(len(ours)):
                clashing[np.uint64(count)] = places[site]
                count += table[squares[site]]
            while theirs != _END:
                shift = shifts[theirs]
                for site in range(count):
                    firsts[np.uint64(clashing[site] + shift)] = touch
                theirs = links[theirs]


@inlined
def _by_square(sites: NDArray, starts: NDArray, time: int, origins: NDArray, width: int) -> tuple:
    """The poses' sites as a linked list for each square, and what takes a design's site to its offset from each."""
    count = 0
    for pose in range(len(starts)):
        count += starts[pose, time + 1] - starts[pose, time]
    heads, links, shifts = np.full(STATES, _END, np.int64), np.empty(count, np.int64), np.empty(count, np.int64)
    for pose in range(len(starts)):
        for site in range(starts[pose, time], starts[pose, time + 1]):
            count, square = count - 1, sites[site, STATE]
            links[count], heads[square] = heads[square], count
            shifts[count] = origins[pose] - sites[site, Y] * width - sites[site, X]
    return heads, links, shifts
