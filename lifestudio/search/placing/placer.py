"""The two searches as tasks. Either gives sets of pieces, which a `TrialMaker` turns into results."""

from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache, partial
from itertools import chain, product

import numpy as np

from lifestudio.engine.rule_circuits import circuit_for
from lifestudio.model import Cells, Point, Progress, Universe, portion, unwatched
from lifestudio.model.points import Points, Shape, as_shape
from lifestudio.search.placing.question import PlacementQuestion, ask
from lifestudio.search.placing.restoring import NEVER, NO_LIMIT, REACH, restorations
from lifestudio.search.placing.sighting import NONE_PLACED
from lifestudio.search.placing.touching import TOUCH, Recording, record, recorded_poses, touches
from lifestudio.search.placing.trials import TrialMaker
from lifestudio.search.placing.walker import Walker, limits_of
from lifestudio.search.results import Trial, Wishes
from lifestudio.work.tasks import ParallelSearch

# By the number of pieces.
_FIRSTS_PER_TASK = {1: 128, 2: 16, 3: 1}
# About what each further piece multiplies the work by.
_BRANCHES = 4


def search_for(question: PlacementQuestion) -> ParallelSearch:
    """A task has some placements of the first piece to be touched; or by light cones, a share of one generation's."""
    wishes = question.wishes
    if wishes.by_light_cones:
        shares = _BRANCHES ** max(wishes.count - 3 + question.baits, 0)
        latest = min(wishes.generations, question.lap.period) if question.lap else wishes.generations
        times = range(1, latest + 1 if question.nearby else 0)
        walks = product(times, range(shares), [shares])
        return ParallelSearch(walks, len(times) * shares, partial(_walk, question), _distinct)
    firsts = _Placer.of(question).firsts() if question.nearby else NONE_PLACED
    starts = range(0, len(firsts), _FIRSTS_PER_TASK[wishes.count])
    tasks = (firsts[start : start + starts.step] for start in starts)
    return ParallelSearch(tasks, len(starts), partial(_try_all, question), _distinct)


def _walk(question: PlacementQuestion, task: tuple[int, int, int], progress: Progress) -> list[Trial]:
    return _Placer.of(question).walk(*task, progress)


def _try_all(question: PlacementQuestion, firsts: Points, progress: Progress) -> list[Trial]:
    return _Placer.of(question).try_all(firsts, progress)


def _distinct(parts: Iterator[list[Trial]]) -> Iterator[Trial]:
    """Pieces that are touched in the same generation are found in either order."""
    seen: set[Shape] = set()
    for trial in chain.from_iterable(parts):
        if trial.points not in seen:
            seen.add(trial.points)
            yield trial


class _Placer:
    def __init__(self, question: PlacementQuestion) -> None:
        self._question, self._rule, self._wishes = question, question.rule, question.wishes
        self._poses = recorded_poses(question.poses, self._rule, self._wishes.generations + REACH)
        self._limits = limits_of(question)
        self._maker = TrialMaker(question, self._poses, self._limits)
        self._idle: list[Walker] = []

    @staticmethod
    @lru_cache(maxsize=1)
    def of(question: PlacementQuestion) -> "_Placer":
        return _Placer(question)

    def walk(self, first_touch: int, share: int, shares: int, progress: Progress) -> list[Trial]:
        """A walker is used again if it was left in good order, and has not gone too far."""
        try:
            walker: Walker | None = self._idle.pop()
        except IndexError:
            walker = None
        if not walker or walker.time > first_touch:
            walker = Walker(self._question, self._poses, self._limits)
        found = list(walker.sets(first_touch, share, shares, portion(progress, 0, 0)))
        self._idle.append(walker)
        return self._trials([later for one in found for later in self._in_each_lap(*one)], progress)

    def firsts(self) -> Points:
        return touches(self._alone, self._poses, self._rule, 1, self._question.within)

    def try_all(self, firsts: Points, progress: Progress) -> list[Trial]:
        return self._trials(self.all_sets(firsts, portion(progress, 0, 0.5)), portion(progress, 0.5, 1))

    def all_sets(self, firsts: Points, progress: Progress) -> list[tuple[Points, int]]:
        return list(self._completions(self._alone, NONE_PLACED, firsts, progress))

    def _trials(self, found: Iterable[tuple[Points, int]], progress: Progress) -> list[Trial]:
        is_known = self._wishes.by_light_cones and self._question.are_still
        return self._maker.trials([one for one in found if is_known or self._leave_each_other_alone(one[0])], progress)

    def _in_each_lap(self, placed: Points, restored_at: int) -> Iterator[tuple[Points, int]]:
        """A set of pieces, and the same further down a spaceship's lane, until one would be in its way."""
        yield placed, restored_at
        while (lap := self._question.lap) and placed[-1, TOUCH] + lap.period <= self._wishes.generations:
            placed, restored_at = np.add(placed, (*lap.displacement, 0, lap.period)), restored_at + lap.period
            soonest = min(self._met_at.get(tuple(row[:TOUCH]), NO_LIMIT) for row in placed.tolist())
            if soonest < placed[0, TOUCH] or not self._in_the_way.isdisjoint(as_shape(self._poses.cells(placed))):
                return
            yield placed, restored_at

    @cached_property
    def _met_at(self) -> dict[tuple[int, ...], int]:
        return {tuple(row[:TOUCH]): row[TOUCH] for row in self.firsts().tolist()}

    @cached_property
    def _in_the_way(self) -> set[Point]:
        return {(x, y) for x, y, _ in self._alone.sites[: self._alone.starts[1]].tolist()}

    @cached_property
    def _alone(self) -> Recording:
        return self._recording_with(NONE_PLACED)

    def _recording_with(self, placed: Points) -> Recording:
        cells = np.concatenate([self._question.nearby, self._poses.cells(placed)])
        return record(cells, self._rule, self._wishes.generations)

    def _completions(
        self, design: Recording, earlier: Points, candidates: Points, progress: Progress
    ) -> Iterator[tuple[Points, int]]:
        """Whole sets of pieces, in the order in which they are touched, with the time at which they are restored."""
        wishes = self._wishes
        if len(earlier) + 1 == wishes.count:
            times = restorations(design, self._poses, earlier, candidates, circuit_for(self._rule))
            if wishes.restored or wishes.surviving or wishes.has_goal or len(earlier):
                candidates, times = candidates[times != NEVER], times[times != NEVER]
            yield from zip((np.vstack([earlier, row]) for row in candidates), times.tolist(), strict=True)
            return
        for done, row in enumerate(candidates):
            waiting, placed = portion(progress, *[done / len(candidates)] * 2), np.vstack([earlier, row])
            waiting(0)
            if self._leave_each_other_alone(placed):
                together = self._recording_with(placed)
                following = touches(together, self._poses, self._rule, row[TOUCH], self._question.within)
                yield from self._completions(together, placed, following, waiting)

    def _leave_each_other_alone(self, placed: Points) -> bool:
        """Without the design, until the last is touched. Otherwise it may be another piece that touches it."""
        if len(placed) == 1:
            return True
        end = int(placed[-1, TOUCH])
        together = record(self._poses.cells(placed), self._rule, end)
        return all(
            set(as_shape(together.cells(time))) == set(as_shape(self._poses.cells(placed, time)))
            for time in range(1, end + 1)
        )


def warm_up() -> None:
    """It asks for no fate, or it would compile again what the process for `ASH` is compiling."""
    glider, block = [(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)], [(0, 0), (1, 0), (0, 1), (1, 1)]
    asking = partial(ask, Universe.from_cells(glider), [Cells.from_points(block)])
    placer = _Placer(asking(Wishes(2), unwatched))
    placer.all_sets(placer.firsts(), unwatched)
    list(search_for(asking(Wishes(2, 2, stepwise=True), unwatched)).results())
