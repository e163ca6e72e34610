"""A pattern's generations as lists of sites, from which the first touch of two patterns can be read off."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lifestudio.analysis.kernels.stepping import Points, X, Y
from lifestudio.analysis.objects.periodic import NO_CELLS
from lifestudio.engine.circuits import Circuit, circuit_for
from lifestudio.jit.decorators import kernel, lean_kernel
from lifestudio.model.errors import LifeError
from lifestudio.model.geometry import Rect
from lifestudio.model.messages import Message
from lifestudio.model.rules import TwoStateRule
from lifestudio.model.rules.neighbourhood import CENTRE, STATES
from lifestudio.search.placing.board import BORDER, list_sites, new_board, put, step
from lifestudio.search.shapes import Shape

# A site is a cell on or beside life: its X, its Y, and the STATE of the 3 × 3 square round it.
STATE = 2
# A row for a piece somewhere: the X and Y of its offset, which of the POSEs, and the generation of its TOUCH.
POSE, TOUCH = 2, 3
MOST_SITES = 2**22
_UNTOUCHED = 2**15 - 1


class Film(NamedTuple):
    sites: NDArray[np.int32]
    starts: NDArray[np.int64]  # of each generation, and the end of the last

    def cells(self, time: int) -> Points:
        sites = self.sites[self.starts[time] : self.starts[time + 1]]
        return sites[sites[:, STATE] & CENTRE > 0, :STATE].astype(np.int64)


class Poses(NamedTuple):
    """The films of several orientations and phases, end to end."""

    sites: NDArray[np.int32]
    starts: NDArray[np.int64]  # by pose and generation
    boxes: NDArray[np.int64]  # by pose: the left, top, right and bottom of all that it ever covers

    @classmethod
    def of(cls, shapes: Sequence[Shape], rule: TwoStateRule, generations: int) -> "Poses":
        films = [film(np.array(shape), rule, generations, MOST_SITES // len(shapes)) for shape in shapes]
        firsts = np.cumsum([0, *(len(one.sites) for one in films[:-1])])
        starts = np.array([one.starts for one in films]) + firsts[:, np.newaxis]
        return cls(np.concatenate([one.sites for one in films]), starts, np.array([_box(one.sites) for one in films]))

    def film(self, pose: int) -> Film:
        return Film(self.sites, self.starts[pose])

    def cells(self, placed: Iterable[NDArray[np.int64]], time: int = 0) -> Points:
        """Of all the pieces in those rows."""
        return np.concatenate([NO_CELLS, *(self.film(row[POSE]).cells(time) + row[:POSE] for row in placed)])


def _box(sites: NDArray[np.int32]) -> list[int]:
    xs, ys = sites[:, X], sites[:, Y]
    return [int(xs.min()), int(ys.min()), int(xs.max()) + 1, int(ys.max()) + 1]


def too_large() -> LifeError:
    return LifeError(Message("That is too much to try everywhere. Choose a smaller area or fewer generations."))


def film(cells: Points, rule: TwoStateRule, generations: int, most_sites: int = MOST_SITES) -> Film:
    """Of generations 0 to that one. There must be some cells, not too far from (0, 0)."""
    corner = cells.min(axis=0) - generations - 1 - BORDER
    width, height = np.ptp(cells, axis=0) + 2 * generations + 3
    sites, starts = np.empty((most_sites, 3), np.int32), np.zeros(generations + 2, np.int64)
    _shoot(cells - corner, width, height, circuit_for(rule), sites, starts)
    if starts[-1] == most_sites:
        raise too_large()
    return Film(sites[: starts[-1]] + np.array([*corner, 0], np.int32), starts)


@kernel
def _shoot(cells: Points, width: int, height: int, circuit: Circuit, sites: NDArray, starts: NDArray) -> None:
    board = new_board(width, height)
    for index in range(len(cells)):
        put(board, 0, cells[index, X], cells[index, Y])
    for time in range(len(starts) - 1):
        starts[time + 1] = list_sites(board, time, sites, starts[time])
        if starts[time + 1] < len(sites):
            step(board, circuit, time, BORDER, BORDER, BORDER + width, BORDER + height)


def touches(design: Film, poses: Poses, rule: TwoStateRule, since: int = 1, within: Rect | None = None) -> Points:
    """A row for each pose and offset that starts clear of the design, and first touches it from then to its film's end.

    The soonest come first.
    """
    left, top, right, bottom = _box(design.sites)
    found = []
    for pose, (west, north, east, south) in enumerate(poses.boxes.tolist()):
        offsets = Rect.spanning((left - east, top - south), (right - west, bottom - north))
        firsts = np.full((offsets.height, offsets.width), _UNTOUCHED, np.uint16)
        _mark(design, poses.film(pose), _clashes(rule), firsts.ravel(), offsets.left, offsets.top, offsets.width)
        ys, xs = np.divmod(np.flatnonzero((firsts >= since) & (firsts < _UNTOUCHED)), offsets.width)
        rows = np.column_stack([xs + offsets.left, ys + offsets.top, np.full(len(xs), pose), firsts[ys, xs]])
        if within:
            cells = poses.film(pose).cells(0)
            low, high = rows[:, :POSE] + cells.min(axis=0), rows[:, :POSE] + cells.max(axis=0)
            rows = rows[((low >= within[:2]) & (high < (within.right, within.bottom))).all(axis=1)]
        found.append(rows)
    rows = np.concatenate(found)
    return rows[np.argsort(rows[:, TOUCH], kind="stable")]


@lru_cache(maxsize=4)
def _clashes(rule: TwoStateRule) -> NDArray[np.uint16]:
    """0 for two squares that, laid together, do something else than the two alone. Otherwise _UNTOUCHED."""
    table, states = np.frombuffer(rule.table, np.uint8), np.arange(STATES)
    together, alone = table[states[:, np.newaxis] | states], table[:, np.newaxis] | table
    return np.where(together == alone, _UNTOUCHED, 0).astype(np.uint16)


@lean_kernel
def _mark(design: Film, piece: Film, clashes: NDArray, firsts: NDArray, left: int, top: int, width: int) -> None:
    """Lowers each offset's generation to that of its first touch, or to 0 if it starts on or beside the design."""
    for time in range(len(design.starts) - 2):
        sites = design.sites[design.starts[time] : design.starts[time + 1]]
        for theirs in piece.sites[piece.starts[time] : piece.starts[time + 1]]:
            origin, harmless = (theirs[Y] + top) * width + theirs[X] + left, clashes[theirs[STATE]]
            is_in_the_way = time == 0 and theirs[STATE] & CENTRE != 0
            for ours in range(len(sites)):
                place = np.uint64(sites[ours, Y] * width + sites[ours, X] - origin)
                touch = 0 if is_in_the_way else time + 1 | harmless[np.uint64(sites[ours, STATE])]
                firsts[place] = min(firsts[place], touch)
