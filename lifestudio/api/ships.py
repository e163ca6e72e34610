"""The search for a spaceship of any size. docs/solver.md defines the terms."""

import time
from collections.abc import Generator, Sequence
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass
from typing import Annotated

from lifestudio.api.asking import FileName, Listing, Number, OneOf, Remark, Reports, RuleName, Shift, Subject, question
from lifestudio.api.files import File, Source, path_of
from lifestudio.api.results import Naming, Words
from lifestudio.api.solving import SYMMETRIES, Answer, Solution, TimeLimit, solvable
from lifestudio.api.workers import Jobs, Scheduler, workers
from lifestudio.model import Cells, LifeError, Message, Progress, Rule, Universe, unwatched
from lifestudio.model.messages import in_a_list
from lifestudio.model.orbit import Motion
from lifestudio.search.ships import SHIPS
from lifestudio.search.ships.problem import MAX_PERIOD, ShipProblem
from lifestudio.search.ships.widening import ShipSearch, subject_of
from lifestudio.search.solver.problems import two_state_rule
from lifestudio.search.state_file import reserving
from lifestudio.work.supervisor import supervisor

_SECONDS_BETWEEN_SAVES = 5
_TASKS_FOR_A_CLUSTER = 64
_MIRRORS = {name: SYMMETRIES[name] for name in ("none", "left-right")}

KeptSearches = dict[str, ShipSearch]
"""A state that is kept in memory, with a search for each subject."""


@dataclass(frozen=True)
class PartialShip(Solution):
    length: int

    def words(self, name_of: Naming) -> Words:
        sentence = Message("The longest partial ship so far. Its back falls apart.")
        return Words(Message("Partial"), Message("{count} rows", count=self.length), sentence)


class _TimeIsUp(Exception):
    pass


@question(needs=(SHIPS,), saves=True)
def solve_ship(
    front: Annotated[Source | None, Subject("the first rows of generation 0, to be extended")] = None,
    *,
    period: Annotated[int, Number("after how many generations it first repeats", 1, MAX_PERIOD)],
    shift: Annotated[Sequence[int], Shift("how far it moves in a period, to the right and down")],
    width: Annotated[int | None, Number("every generation lies within this many columns across the course")] = None,
    symmetry: Annotated[str | None, OneOf("between its own left and right", _MIRRORS)] = None,
    rule: Annotated[Rule | str | None, RuleName("another rule, such as B36/S23")] = None,
    seconds: TimeLimit = None,
    state: Annotated[File | KeptSearches | None, FileName("keep the search in this file, and go on from it")] = None,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    progress: Progress = unwatched,
) -> Reports[Answer]:
    """Find a spaceship of any length.

    The search widens until it finds one, or has proved that there is none within `width`.
    """
    given, (dx, dy) = solvable(Universe() if front is None else front, {"rule": rule}), shift
    if not given.topology.is_plane:
        raise LifeError("Ships of any length are sought on the plane. In another world, use `periodic` and a box.")
    motion, is_mirrored = Motion(period, (dx, dy)), symmetry == "left-right"
    problem = ShipProblem(two_state_rule(given.rule), motion, width, is_mirrored, given.live)
    if problem.obstacle:
        yield Remark((problem.obstacle,))
        return Answer("none", False, (), (), False, str(problem.obstacle))
    began = saved = last = time.monotonic()

    def watch(_: float) -> None:
        progress(min(fraction := (time.monotonic() - began) / seconds if seconds else 0, 1))
        if fraction >= 1:
            raise _TimeIsUp

    with ExitStack() as stack, suppress(_TimeIsUp):
        file = None if state is None or isinstance(state, dict) else path_of(state)
        search = state.setdefault(subject_of(problem), ShipSearch()) if isinstance(state, dict) else ShipSearch()
        if file:
            stack.enter_context(reserving(file))
            search = ShipSearch.load(file, problem)
            search.save(file, problem)
            stack.callback(search.save, file, problem)
        shown = 0
        for ship in stack.enter_context(closing(_steps(search, problem, jobs, scheduler, watch))):
            search.seconds, last = search.seconds + time.monotonic() - last, time.monotonic()
            if ship:
                solution = Solution(Universe(ship, given.rule), ship, given.live)
                yield from (Listing(tuple), solution, Remark())
                return Answer("found", False, (solution,), (), False, "Solutions: 1.")
            if search.length > shown and (partial := _partial(search, given)):
                shown = search.length
                yield from (Listing(tuple), partial)
            box = search.room and problem.in_box(search.room).box
            trying = [Message("Trying a box of {width} × {height}.", width=box.width, height=box.height)] if box else []
            yield Remark((*_widths(search), *trying), is_partial=True)
            if file and last > saved + _SECONDS_BETWEEN_SAVES:
                search.save(file, problem)
                saved = last
        return Answer("none", False, (), (), False, _report("There is none, of any length.", search))
    return Answer("timeout", False, (), (), False, _report("The time ran out.", search), _partial(search, given))


def _steps(
    search: ShipSearch, problem: ShipProblem, jobs: int | None, scheduler: str | None, progress: Progress
) -> Generator[Cells | None, None, None]:
    """They end with a ship, or with the proof that there is none."""
    yield None
    with workers(jobs, scheduler) as executor:
        count = _TASKS_FOR_A_CLUSTER if scheduler else 2 * (jobs or supervisor.cores)
        yield from search.by_rows(problem, executor, count, progress)
    if not search.rules_out(problem):
        yield from search.by_boxes(problem, jobs or None, progress)


def _partial(search: ShipSearch, front: Universe) -> PartialShip | None:
    cells = search.partial
    return PartialShip(Universe(cells, front.rule), cells, front.live, search.length) if cells else None


def _widths(search: ShipSearch) -> tuple[Message, ...]:
    plain, odd, even = (series.empty for series in search.series)
    proved = [Message("all up to {width}", width=plain)] * bool(plain)
    proved += [Message("odd mirrored to {width}", width=odd)] * (odd > plain)
    proved += [Message("even mirrored to {width}", width=even)] * (even > plain)
    return (Message("Widths proved empty: {widths}.", widths=in_a_list(proved)),) if proved else ()


def _report(verdict: str, search: ShipSearch) -> str:
    return " ".join(map(str, (verdict, *_widths(search))))
