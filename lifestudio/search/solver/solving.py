"""The parent's side: starts the race, checks what comes back, and tells what is new."""

import time
from collections.abc import Generator, Hashable, Iterator
from contextlib import closing
from functools import partial

from lifestudio.model import Cells, LifeError, Message, Progress, unwatched
from lifestudio.search.solver.checking import Checker
from lifestudio.search.solver.goal import (
    Event,
    Found,
    Goal,
    NoMore,
    NoSolution,
    OutOfTime,
    Refuted,
    Smaller,
    SmallestProved,
)
from lifestudio.search.solver.problems import Problem
from lifestudio.search.solver.sat.race import race
from lifestudio.work.processes import Processes
from lifestudio.work.supervisor import OverTime, supervisor


def solve(
    problem: Problem,
    goal: Goal = Goal(),  # noqa: B008
    progress: Progress = unwatched,
    processes: int | None = 1,
) -> Generator[Event, None, None]:
    """The events of a search, which ends by itself once the goal is met. The fraction done is of the goal's seconds.

    `processes` is None for its share of the cores. When it ends, is cancelled or is closed, no solver is left running.
    """
    start, lanes = time.monotonic(), 1 if goal.lists_all else processes or supervisor.share

    def watch() -> None:
        progress(min((time.monotonic() - start) / goal.seconds, 1) if goal.seconds else 0)

    # A lane that is run again only repeats itself, which the referee passes over.
    children = Processes(processes, "solver", goal.seconds, supervisor.memory_budget)
    jobs = [partial(race, problem, goal, lane, lanes) for lane in range(lanes)]
    referee = _Referee(problem, goal)
    try:
        with closing(children.stream(jobs, watch)) as reports:
            for report in reports:
                yield from referee.events(report)
                if referee.is_over:
                    return
    except OverTime:
        yield referee.refutation or OutOfTime()


def expect() -> None:
    """A problem is about to be put, so a child starts now."""
    supervisor.expect("solver", race.__module__)


class _Referee:
    """Makes one story of the reports of all the lanes, each of which knows only what it found itself."""

    def __init__(self, problem: Problem, goal: Goal) -> None:
        self._problem, self._goal, self._checker = problem, goal, Checker(problem)
        self._seen: set[Hashable] = set()
        self._least: int | None = None
        self._is_shrinking = goal.smallest
        self.refutation: NoSolution | None = None
        """Held back while the lane that proved it looks for the reason."""
        self.is_over = False

    def events(self, report: Event | Refuted) -> Iterator[Event]:
        match report:
            case Found(cells):
                yield from self._if_new(cells)
            case SmallestProved() if self._is_shrinking:
                self._is_shrinking = False
                yield report
            case Refuted():
                self.refutation = NoSolution()
            case NoSolution() | NoMore():
                self.is_over = True
                yield report
        if self._goal.count is not None and not self._is_shrinking and len(self._seen) >= self._goal.count:
            self.is_over = True

    def _if_new(self, cells: Cells) -> Iterator[Found]:
        goal, least = self._goal, self._least
        if goal.smallest and least is not None and cells.population > least:
            return
        if (phases := self._checker.phases(cells)) is None:
            raise LifeError(Message("The solver gave an answer that the engines reject, so the search is stopped."))
        is_smaller = goal.smallest and least is not None and cells.population < least
        if is_smaller:
            self._seen.clear()
        self._least = cells.population
        form = cells.points().tobytes() if goal.every_placement else self._checker.form(phases)
        is_wanted = goal.count is None or len(self._seen) < goal.count
        if is_wanted and form not in self._seen:
            self._seen.add(form)
            yield Smaller(cells) if is_smaller else Found(cells)
