"""Following a design to see which of its parts are whole: all their cells alive, and no other cell touching."""

from collections.abc import Sequence

import numpy as np

from lifestudio.analysis import kernels
from lifestudio.analysis.budget import SLICE, Budget
from lifestudio.analysis.circuit.layout import Intervention
from lifestudio.analysis.kernels import among
from lifestudio.analysis.kernels.stepping import Points
from lifestudio.analysis.kernels.watching import LAST_DISTURBED, LAST_WHOLE, NEVER
from lifestudio.analysis.objects.compounds import rim_of
from lifestudio.analysis.objects.periodic import Batch
from lifestudio.analysis.objects.space import Space
from lifestudio.model.quadtree.tree import distinct_rows


class Watch:
    def __init__(self, parts: list[Batch], cells: Points, space: Space, budget: Budget) -> None:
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

    @property
    def last_whole(self) -> list[int]:
        return self._objects[:, LAST_WHOLE].tolist()

    @property
    def disturbed(self) -> list[bool]:
        return [time != NEVER for time in self.last_disturbed]

    @property
    def last_disturbed(self) -> list[int]:
        return self._objects[:, LAST_DISTURBED].tolist()

    def make(self, changes: Sequence[Intervention]) -> None:
        """They are in order, and known to be possible."""
        for change in changes:
            self.until(change.time, self._budget.total)
            changed = change.applied_to(self.cells)
            assert changed is not None
            self.cells = changed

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
    rim = distinct_rows(rim_of(shape))[0]
    return np.column_stack([np.concatenate([shape, rim]), np.repeat([1, 0], [len(shape), len(rim)])])
