"""Running a circuit: what is done to it on the way, which of its parts are whole, and how it ends.

A part is whole when all its cells are alive, and no other cell touches them.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from lifestudio.analysis import kernels
from lifestudio.analysis.budget import SLICE, Budget
from lifestudio.analysis.kernels import among
from lifestudio.analysis.kernels.watching import LAST_DISTURBED, LAST_WHOLE, NEVER
from lifestudio.analysis.objects.compounds import rim_of
from lifestudio.analysis.objects.growth import Growth, leftovers, streams
from lifestudio.analysis.objects.periodic import Batch, cells_at, delayed, run, without
from lifestudio.analysis.objects.settling import Settled
from lifestudio.analysis.objects.space import Space
from lifestudio.analysis.outcome import Stream, Unsettled
from lifestudio.model.course import Course
from lifestudio.model.points import NO_CELLS, Points, joined

# A part may be out of shape for this long in a circuit that works.
_PATIENCE = 600


class Intervention(NamedTuple):
    """Cells that are taken away, and cells that are put in, at some time."""

    time: int
    removed: Points = NO_CELLS
    added: Points = NO_CELLS

    def delayed(self, wait: int) -> "Intervention":
        return self._replace(time=self.time + wait)

    def applied_to(self, cells: Points) -> Points:
        return joined(without(cells, self.removed), self.added)


def run_with(
    cells: Points, changes: Sequence[Intervention], time: int, end: int, space: Space, budget: Budget
) -> Points | None:
    """Makes the changes that come after that time, up to and with the end. None if one is not possible."""
    for change in sorted((one for one in changes if time < one.time <= end), key=lambda one: one.time):
        cells, time = run(cells, change.time - time, space, budget), change.time
        if not among(change.removed, cells).all():
            return None
        cells = change.applied_to(cells)
    return run(cells, end - time, space, budget)


def history(
    cells: Points | None, space: Space, budget: Budget, changes: Sequence[Intervention] = (), time: int = 0
) -> Iterator[Points]:
    """The cells at that time, and in every generation after it. It ends only if a change is not possible."""
    while cells is not None:
        yield cells
        cells, time = run_with(cells, changes, time, time + 1, space, budget), time + 1


class Watch:
    """A run that notes when each part was last whole, and when it last was not. The changes must be possible."""

    def __init__(
        self, parts: list[Batch], cells: Points, space: Space, budget: Budget, changes: Sequence[Intervention] = ()
    ) -> None:
        self.cells, self.time, self._space, self._budget = cells, 0, space, budget
        rows = []
        probes: list[Points] = []
        for part in parts:
            period, displacement = part.object.motion
            rows.append([len(probes), period, *displacement, NEVER, NEVER])
            probes += [_probes(part.at(time)[0]) for time in range(period)]
            budget.report()
        self._objects = np.array(rows, np.int64).reshape(-1, LAST_DISTURBED + 1)
        self._starts = np.cumsum([0, *map(len, probes)])
        self._probes = np.concatenate([np.empty((0, 3), np.int64), *probes])
        for change in sorted(changes, key=lambda one: one.time):
            self.until(change.time, budget.total)
            self.cells = change.applied_to(self.cells)

    @property
    def last_whole(self) -> list[int]:
        return self._objects[:, LAST_WHOLE].tolist()

    @property
    def disturbed(self) -> set[int]:
        return {number for number, time in enumerate(self.last_disturbed) if time != NEVER}

    @property
    def last_disturbed(self) -> list[int]:
        return self._objects[:, LAST_DISTURBED].tolist()

    def broken(self, lasting: int | None = None) -> set[int]:
        """The parts that have not been whole for so many generations, or else for too long to be merely busy."""
        since = self.time - (lasting or max(_PATIENCE, self.time // 4))
        return {number for number, time in enumerate(self.last_whole) if time < since}

    def restart(self, cells: Points, time: int) -> None:
        self.cells, self.time = cells, time
        self._objects[:, LAST_WHOLE:] = NEVER

    def until(self, end: int, work: int) -> bool:
        """Whether it got there within that much work."""
        while self.time < end and work > 0:
            self.cells, self.time, done = kernels.watch(
                self.cells, self._objects, self._starts, self._probes, self._space.packed, self.time, end, SLICE // 4
            )
            work -= done
            self._budget.spend(done)
        return self.time >= end


def is_whole(shape: Points, cells: Points) -> bool:
    return bool(among(shape, cells).all() and not among(rim_of(shape), cells).any())


def _probes(shape: Points) -> Points:
    rim = joined(rim_of(shape))
    return np.column_stack([np.concatenate([shape, rim]), np.repeat([1, 0], [len(shape), len(rim)])])


class Ending(NamedTuple):
    """From `time` on there are only these, and any engines. Nothing that stays takes longer than `period` to repeat.

    Each batch is one object. `cells` is everything at that time, and the streams count generations from time 0.
    `changes` were made on the way.
    """

    time: int
    period: int
    cells: Points
    staying: list[Batch]
    ships: list[Batch]
    streams: tuple[Stream, ...]
    changes: Sequence[Intervention]

    def sends(self, course: Course) -> bool:
        return any(one.carries(course) for one in self.streams) or any(one.course(0) == course for one in self.ships)

    def debris(self, kept: Points) -> list[Batch]:
        """What stays, and has none of those cells in it."""
        return [one for one in self.staying if not among(one.at(self.time)[0], kept).any()]

    def restores(self, parts: list[Batch], space: Space) -> bool:
        """Whether nothing stays but just those parts."""
        staying, expected = cells_at(self.staying, self.time, space), cells_at(parts, self.time, space)
        return not self.streams and staying.tobytes() == expected.tobytes() and self.period <= _longest(parts)


def ending_of(
    found: Settled | Growth | Unsettled, space: Space, budget: Budget, changes: Sequence[Intervention] = ()
) -> Ending | None:
    """From what was found to follow the last of the changes."""
    if isinstance(found, Unsettled):
        return None
    start = max((one.time for one in changes), default=0)
    time, sent = start + found.time, tuple[Stream, ...]()
    if isinstance(found, Growth):
        growth = found.delayed(start)
        objects, sent, period = leftovers(growth), streams(growth, 0, space, budget), growth.period
        cells = joined(cells_at(growth.bystanders, time, space), *(engine.at(time) for engine in growth.engines))
    else:
        objects = [one for batch in delayed(found.batches, start) for one in batch.singly()]
        cells, period = cells_at(objects, time, space), 1
    staying, ships = ([one for one in objects if one.object.moves == moves] for moves in (False, True))
    return Ending(time, max(period, _longest(staying)), cells, staying, ships, sent, changes)


def _longest(objects: list[Batch]) -> int:
    return max((one.object.period for one in objects), default=1)
