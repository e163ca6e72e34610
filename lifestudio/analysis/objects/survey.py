"""A pattern followed generation by generation, to learn which of its cells have nothing to do with each other."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lifestudio.analysis import kernels
from lifestudio.analysis.budget import SLICE, Budget
from lifestudio.analysis.kernels.stepping import LIVES
from lifestudio.analysis.kernels.tracing import NEIGHBOURHOOD_CELLS, NOBODY, Labels
from lifestudio.analysis.objects.space import Space
from lifestudio.model.orbit import Motion
from lifestudio.model.points import Points, grouped
from lifestudio.model.quadtree.tree import distinct_rows
from lifestudio.model.rules import TwoStateRule

# The label of the cell at each bit of a neighbourhood's state.
Doubt = Sequence[int]
# Where a label has been merged into another.
Merges = dict[int, int]

# The choices tried in one tangle, times the doubts in it.
_SEARCH_SIZE = 5_000
_DOUBT_WORK = 60
_PLACES_REMEMBERED = 2**17
_MOST_VISITS = 2**21
_MOST_CELLS_IN_CACHE = 2**16  # Past that, each takes twice as long.
_SPARK_LIFETIME = 64
_SURVEY_WORK = 3_000
_SORTING_WORK_PER_CELL = 2


def fewest_merges(doubts: Iterable[Doubt], rule: TwoStateRule, budget: Budget, search: bool = True) -> Merges:
    """Leaves no group that would behave otherwise alone. Each merged label maps straight to its group.

    A doubt is a stifled birth among three groups or more. One that would cause it alone needs company, but there may be
    a choice of whose. Some still lifes come apart in three pieces and in no two, so the finest split is searched for.
    """
    merges: Merges = {}
    for tangle in _tangles(list(doubts), budget):
        best = _untangle(tangle, _SEARCH_SIZE // len(tangle) if search else 0, rule, budget)
        merges |= {label: _group(best, label) for label in best}
    return merges


def _group(merges: Merges, label: int) -> int:
    while label in merges:
        merges[label] = merges.get(merges[label], merges[label])
        label = merges[label]
    return label


def _merge(merges: Merges, groups: Iterable[int]) -> None:
    first, *others = sorted(groups)
    merges.update(dict.fromkeys(others, first))


def _shares(doubt: Doubt, merges: Merges) -> dict[int, int]:
    """The part of the neighbourhood that each group holds."""
    shares: dict[int, int] = defaultdict(int)
    for bit, label in enumerate(doubt):
        if label != NOBODY:
            shares[_group(merges, label)] |= 1 << bit
    return shares


def _tangles(doubts: list[Doubt], budget: Budget) -> Iterable[list[Doubt]]:
    """Doubts that share no label, however indirectly, can be settled apart."""
    everything: Merges = {}
    for doubt in doubts:
        budget.spend(_DOUBT_WORK)
        _merge(everything, _shares(doubt, everything))
    tangles = defaultdict(list)
    for doubt in doubts:
        tangles[_group(everything, max(doubt))].append(doubt)
    return tangles.values()


def _untangle(doubts: list[Doubt], tries: int, rule: TwoStateRule, budget: Budget) -> Merges:
    """Depth first. Once the tries are used up, the best split so far stands: sound, if not the finest."""
    best: Merges | None = None
    waiting: list[Merges] = [{}]
    while waiting and (best is None or tries > 0):
        merges = waiting.pop()
        tries -= 1
        choice = _force(doubts, merges, rule, budget, greedy=tries <= 0 or budget.left < 0)
        if best is not None and len(merges) + len(choice[:1]) >= len(best):
            continue
        if not choice:
            best = merges
        for pair in choice:
            waiting.append(dict(merges))
            _merge(waiting[-1], pair)
    return best or {}


def _force(
    doubts: list[Doubt], merges: Merges, rule: TwoStateRule, budget: Budget, greedy: bool
) -> list[tuple[int, int]]:
    """Makes the merges that leave no choice, or all if greedy. Returns the pairs of one choice that remains."""
    while True:
        before = len(merges)
        choice: list[tuple[int, int]] = []
        for doubt in doubts:
            budget.spend(_DOUBT_WORK)
            shares = _shares(doubt, merges)
            needy = next((group for group, share in shares.items() if rule.table[share]), None)
            pairs = [(needy, group) for group in shares if group != needy] if needy is not None else []
            if len(pairs) > 1 and not greedy:
                choice = pairs
            elif pairs:
                _merge(merges, pairs[0])
        if len(merges) == before:
            return choice


class Survey(NamedTuple):
    """From `start` to `end`, each of the parts evolved as if alone. They are shown as they were at `moment`.

    That is a little after the start, because by then a spark carries the label of the object that it came from.
    Where some of the parts might be split further, `finest_parts` searches for that.
    """

    start: int
    moment: int
    end: int
    parts: list[Points]
    finest_parts: Callable[[], list[Points]] | None = None

    @property
    def length(self) -> int:
        return self.end - self.start


class LabelledCells:
    """Labelled cells, each at first its own group, which unite as they are stepped."""

    def __init__(self, cells: Points, space: Space, budget: Budget) -> None:
        self.cells, self.time, self._space, self._budget = cells, 0, space, budget
        self.labels, self._parents = np.arange(len(cells)), np.arange(len(cells))
        self._doubts = np.empty((0, NEIGHBOURHOOD_CELLS), np.int64)

    def advance(self, generations: int, seen: NDArray[np.uint64] | None = None) -> tuple[Points, Points]:
        """One slice of work, which may end short of that many generations. Returns `trace`'s log and births."""
        seen = np.empty(0, np.uint64) if seen is None else seen
        self.cells, self.labels, log, doubts, births, work = kernels.trace(
            self.cells, self.labels, self._parents, self._space.packed, seen, generations, SLICE
        )
        self.time += len(log)
        if len(doubts):
            self._doubts = self._still_open(np.concatenate([self._doubts, doubts]))
        self._budget.spend(work if len(self.cells) < _MOST_CELLS_IN_CACHE else 2 * work)
        return log, births

    def groups_after(self, time: int) -> Labels:
        """Of the cells that it began with."""
        while self.time < time and len(self.cells):
            self.advance(time - self.time)
        return self.groups(np.arange(len(self._parents)))

    def unite(self, ours: Labels, theirs: Labels) -> None:
        """Cells that take each other's places would go on to meet the same things.

        So a glider on a long way round is one with its reflectors after a single period.
        """
        merges: Merges = {}
        pairs = np.column_stack([kernels.roots(self._parents, ours), theirs])
        for pair in distinct_rows(pairs)[0].tolist():
            _merge(merges, {_group(merges, label) for label in pair})
        self._parents[list(merges)] = list(merges.values())

    def has_doubts(self) -> bool:
        """Whether some group would cause a birth alone, and has a choice of which neighbour to stifle it."""
        if not len(self._doubts):
            return False
        doubts = self._doubts = self._still_open(self._doubts)
        shares = (doubts[:, :, np.newaxis] == doubts[:, np.newaxis]) @ (1 << np.arange(NEIGHBOURHOOD_CELLS))
        return bool((self._space.packed.effects[shares[doubts != NOBODY]] == LIVES).any())

    def groups(self, labels: Labels, finest: bool = False) -> Labels:
        """The groups that cells with these labels have come to belong to. The finest can take a search."""
        parents = self._parents.copy()
        if self.has_doubts():
            merges = fewest_merges(self._doubts.tolist(), self._space.rule, self._budget, finest)
            parents[list(merges)] = list(merges.values())
        return kernels.roots(parents, labels)

    def _still_open(self, doubts: Points) -> Points:
        doubts = kernels.roots(self._parents, doubts.ravel()).reshape(doubts.shape)
        several = ((doubts != NOBODY) & (doubts != doubts.max(axis=1, keepdims=True))).any(axis=1)
        return distinct_rows(doubts[several])[0] if several.any() else doubts[:0]


class TracedRun:
    """Times count from the run's own beginning."""

    def __init__(self, cells: Points, space: Space, budget: Budget, notes_visits: bool = False) -> None:
        self.cells, self.space, self.budget = cells, space, budget
        self.time = 0
        self._logs = [np.array([[len(cells), np.uint64(kernels.fingerprint(cells)).view(np.int64)]])]
        self._seen = np.zeros(_PLACES_REMEMBERED, np.uint64) if notes_visits else None
        self._visits = [np.column_stack([cells, np.zeros(len(cells), np.int64)])]

    @property
    def populations(self) -> NDArray[np.int64]:
        return self._log()[:, 0]

    @property
    def fingerprints(self) -> NDArray[np.uint64]:
        return self._log()[:, 1].view(np.uint64)

    def visited(self, until: int) -> Points | None:
        """Every cell alive at some time up to then, some more than once. None if they were too many to note."""
        if self._seen is None:
            return None
        visits = np.concatenate(self._visits)
        return visits[visits[:, 2] <= until, :2]

    def survey(self, generations: int, finish: bool = False, loop: tuple[Points, Motion] | None = None) -> Survey:
        """Runs on that far. Unless told to finish, it stops short when the budget is spent.

        A `loop` is some of the present cells, and a motion of the plane by which they are expected to come back.
        """
        start, first, labelled = self.time, self.cells, LabelledCells(self.cells, self.space, self.budget)
        self._advance(labelled, start + max(min(generations // 4, _SPARK_LIFETIME), generations // 16), finish)
        moment, cells, labels = self.time, labelled.cells, labelled.labels
        self._advance(labelled, start + generations, finish)
        if loop and self.space.topology.is_plane:
            body, (period, displacement) = loop
            is_back = kernels.among(self.cells - np.multiply(displacement, generations // period), body)
            if is_back.sum() == len(body):
                labelled.unite(np.flatnonzero(kernels.among(first, body)), labelled.labels[is_back])
        self.budget.spend(_SURVEY_WORK + _SORTING_WORK_PER_CELL * len(cells))
        if self.space.rule.births_from_nothing:
            # Where emptiness itself gives birth, nothing can be taken alone.
            return Survey(start, moment, self.time, [cells])

        def parts(finest: bool = True) -> list[Points]:
            """The largest first, since it is the likeliest to be still active."""
            return sorted(grouped(cells, labelled.groups(labels, finest)), key=len, reverse=True)

        return Survey(start, moment, self.time, parts(finest=False), parts if labelled.has_doubts() else None)

    def _advance(self, labelled: LabelledCells, until: int, finish: bool) -> None:
        while self.time < until and (finish or self.budget.left > 0):
            log, births = labelled.advance(until - self.time, self._seen)
            if len(births):
                self._visits.append(np.add(births, (0, 0, self.time + 1)))
                if sum(map(len, self._visits)) > _MOST_VISITS:
                    self._seen, self._visits = None, []
            self._logs.append(log)
            self.cells, self.time = labelled.cells, self.time + len(log)

    def _log(self) -> Points:
        if len(self._logs) > 1:
            self._logs = [np.concatenate(self._logs)]
        return self._logs[0]
