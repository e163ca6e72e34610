"""The ash of patterns, one by one or thousands at a time."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from threading import Lock
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lifestudio.analysis.ash import stabilising
from lifestudio.analysis.ash.arena import arena_for
from lifestudio.analysis.ash.catalogue import NUMBER, empty_catalogue, forget, is_crowded
from lifestudio.analysis.ash.escaping import Workspace, no_escaping_ships
from lifestudio.analysis.ash.looking_back import UNKNOWN, visited_cells
from lifestudio.analysis.budget import WORK_PER_EFFORT, Budget
from lifestudio.analysis.objects import settling
from lifestudio.analysis.objects.census import code_of
from lifestudio.analysis.objects.growth import Growth, GrowthEngine, leftovers
from lifestudio.analysis.objects.periodic import Batch, PeriodicObject, Recogniser
from lifestudio.analysis.objects.space import Space
from lifestudio.engine.tiles.layout import empty_pool
from lifestudio.model import Progress, portion, unwatched
from lifestudio.model.orbit import Motion
from lifestudio.model.points import NO_CELLS, Points, as_point, in_reading_order
from lifestudio.model.rules import LIFE, TwoStateRule

NEVER = 2**62
# An effort of 1 is about a tenth of a second of tiles, and then a second or two for a pattern that is in doubt.
_VISITS_PER_EFFORT = 2_000_000


class Cluster(NamedTuple):
    """One object, or several that the kernels could not tell apart, and the apgcode of each."""

    batches: list[Batch]
    codes: tuple[str, ...]

    @classmethod
    def of(cls, batches: list[Batch], space: Space, budget: Budget) -> "Cluster":
        return cls(batches, tuple(code_of(batch.object, space, budget) for batch in batches for _ in batch.anchors))


class Ash:
    """What a pattern ends as. Times count from its start, and `settles_at` is None unless it was asked for.

    Of a pattern that has `engines`, and so never settles, it is what lies beside them and one period's output.
    """

    def __init__(
        self,
        placed: list[tuple[Cluster, int, int]],
        time: int,
        settles_at: int | None,
        engines: Sequence[GrowthEngine] = (),
    ) -> None:
        self._placed, self._time, self.settles_at, self.engines = placed, time, settles_at, engines

    @classmethod
    def of(cls, found: settling.Settled | Growth, space: Space, budget: Budget) -> "Ash":
        if isinstance(found, settling.Settled):
            return cls([(Cluster.of(found.batches, space, budget), 0, 0)], 0, found.time)
        outputs = [batch for one in found.engines for batch in one.outputs(0, found.period // one.orbit.period)]
        return cls([(Cluster.of(leftovers(found) + outputs, space, budget), 0, 0)], 0, None, found.engines)

    @cached_property
    def census(self) -> dict[str, int]:
        """By apgcode, the commonest first."""
        counts = Counter(code for cluster, _, _ in self._placed for code in cluster.codes)
        return dict(sorted(counts.items(), key=lambda item: (-item[1], item[0])))

    def objects(self) -> Iterator[tuple[PeriodicObject, int, int, int]]:
        """Each with its anchor's x and y, and its epoch. For a few, this is quicker than `batches`."""
        for cluster, x, y in self._placed:
            for periodic, anchors, epoch in cluster.batches:
                for dx, dy in anchors.tolist():
                    yield periodic, x + dx, y + dy, epoch + self._time

    @cached_property
    def batches(self) -> list[Batch]:
        """The objects in their places, each with its `apgcode`."""
        return [
            Batch(periodic, np.add(anchors, (x, y)), epoch + self._time)
            for cluster, x, y in self._placed
            for periodic, anchors, epoch in cluster.batches
        ]


class AshTable(NamedTuple):
    """The ash of consecutive patterns, in arrays."""

    first: int
    results: np.ndarray  # a `stabilising.RESULT` for each pattern
    places: Points  # a row (x, y, number) for each cluster of each pattern
    clusters: dict[int, Cluster]  # by number

    @property
    def owners(self) -> NDArray[np.int64]:
        """The pattern of each row of `places`."""
        return self.first + np.repeat(np.arange(len(self.results)), np.diff(self.results["end"], prepend=0))

    def ashes(self) -> Iterator[Ash | None]:
        placed, start = [(self.clusters[number], x, y) for x, y, number in self.places.tolist()], 0
        for verdict, time, settles_at, end in self.results.tolist():
            known = None if settles_at == UNKNOWN else settles_at
            yield Ash(placed[start:end], time, known) if verdict == stabilising.SETTLED else None
            start = end


class Settler:
    """For the plane, under a rule without B0. It grows quicker with use, and no answer depends on an earlier one."""

    def __init__(self, rule: TwoStateRule) -> None:
        self.space, self._arena, self._lock = Space.of(rule), arena_for(rule), Lock()
        self._catalogue = empty_catalogue()
        self._workspace = Workspace(self._arena, no_escaping_ships(), self._catalogue, self.space.packed)
        self._clusters: dict[int, Cluster] = {}

    @staticmethod
    @lru_cache(maxsize=2)
    def of(rule: TwoStateRule) -> "Settler":
        return Settler(rule)

    def ashes(
        self, patterns: Sequence[Points], dated: bool = False, effort: float = 1, progress: Progress = unwatched
    ) -> list[Ash | None]:
        """None for a pattern that grows, or is not shown to settle within the effort. Cells may be in any order."""
        tables = self.tables(*end_to_end(patterns), 0 if dated else NEVER, effort, progress)
        return [ash for table in tables for ash in table.ashes()]

    def tables(
        self,
        cells: Points,
        starts: NDArray[np.int64],
        dated_after: int = NEVER,
        effort: float = 1,
        progress: Progress = unwatched,
    ) -> Iterator[AshTable]:
        """A pattern is the cells from one start to the next. Any that settles after `dated_after` is told when."""
        cells, first, count = np.ascontiguousarray(cells, np.int64), 0, len(starts) - 1
        while first < count:
            progress(first / count)
            waiting = portion(progress, first / count, first / count)
            table = self._stabilise(cells, starts, first, dated_after, effort, waiting)
            for index in np.flatnonzero(table.results["verdict"] == stabilising.IN_DOUBT).tolist():
                pattern = cells[starts[first + index] : starts[first + index + 1]]
                table = self._hand_over(table, index, pattern, Budget(round(effort * WORK_PER_EFFORT), waiting))
            yield table
            first += len(table.results)

    def settled(self, cells: Points, effort: float, progress: Progress, notes_visits: bool) -> settling.Settled | None:
        """As `settling.follow` would have it, or None if tiles alone cannot show that."""
        starts = np.array([0, len(cells)])
        (ash,) = self._stabilise(np.ascontiguousarray(cells, np.int64), starts, 0, 0, effort, progress).ashes()
        if ash is None or ash.settles_at is None:
            return None
        if not notes_visits:
            return settling.Settled(ash.settles_at, ash.batches, NO_CELLS)
        progress(0)
        pattern, left, top, _ = stabilising.centred(np.ascontiguousarray(cells, np.int64))
        with self._lock:
            visited = visited_cells(self._arena, empty_pool(len(self._arena.pool.tiles)), pattern, ash.settles_at)
        return settling.Settled(ash.settles_at, ash.batches, np.add(visited, (left, top)))

    def _stabilise(
        self, cells: Points, starts: NDArray[np.int64], first: int, dated_after: int, effort: float, progress: Progress
    ) -> AshTable:
        with self._lock:
            if is_crowded(self._catalogue):
                forget(self._catalogue)
                self._clusters.clear()
            visits = round(effort * _VISITS_PER_EFFORT)
            results, places = stabilising.stabilise_all(self._workspace, cells, starts[first:], visits, dated_after)
            numbers = np.flatnonzero(np.bincount(places[:, NUMBER])).tolist()
            return AshTable(first, results, places, {number: self._cluster(number, progress) for number in numbers})

    def _cluster(self, number: int, progress: Progress) -> Cluster:
        if number not in self._clusters:
            entry, budget = self._catalogue.entries[number], Budget(NEVER, progress)
            cells = self._catalogue.cells[entry["first"] : entry["end"]].copy()
            if entry["is_one_object"]:
                motion = Motion(int(entry["period"]), as_point(entry["displacement"]))
                batches = [Batch(PeriodicObject(cells, motion, self.space, budget), cells[:1], 0)]
            else:
                settled = settling.follow(cells, Recogniser(self.space), budget)
                assert isinstance(settled, settling.Settled)
                batches = settled.batches
            self._clusters[number] = Cluster.of(batches, self.space, budget)
        return self._clusters[number]

    def _hand_over(self, table: AshTable, index: int, pattern: Points, budget: Budget) -> AshTable:
        """All that the pattern settles into becomes one cluster, with a number that the catalogue does not use."""
        results = table.results
        settled = settling.follow(in_reading_order(pattern), Recogniser(self.space), budget)
        if not isinstance(settled, settling.Settled):
            is_final = isinstance(settled, Growth) or budget.total >= WORK_PER_EFFORT
            results["verdict"][index] = stabilising.UNSETTLED if is_final else stabilising.LEVEL
            return table
        number, row = -1 - index, results["end"][index]
        results[index] = stabilising.SETTLED, 0, settled.time, row
        results["end"][index:] += 1
        table.clusters[number] = Cluster.of(settled.batches, self.space, budget)
        return table._replace(places=np.insert(table.places, row, (0, 0, number), axis=0))


def end_to_end(patterns: Sequence[Points]) -> tuple[Points, NDArray[np.int64]]:
    return np.concatenate([NO_CELLS, *patterns]), np.cumsum([0, *map(len, patterns)])


def warm_up() -> None:
    Settler(LIFE).settled(np.array([(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)]), 1, unwatched, True)
