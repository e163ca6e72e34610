"""What one search has found so far, how that is being looked at, and whether it still fits the design."""

import time
from bisect import insort
from collections import Counter
from collections.abc import Iterable
from enum import Enum, auto
from typing import Any

from lifestudio.editing.life.sheet import Sheet
from lifestudio.model.cells import Cells
from lifestudio.model.errors import LifeError
from lifestudio.model.geometry import Rect
from lifestudio.model.universe import Universe
from lifestudio.ui.life.find.search import Listing, Plan, Remark, Report, Result
from lifestudio.ui.settings.text import shown


class Phase(Enum):
    SEARCHING = auto()
    FINISHED = auto()
    STOPPED = auto()


class Findings:
    """`basis` is the universe that was searched, and `shown` the results that pass the filter, in order."""

    def __init__(self, plan: Plan, basis: Universe, order: int = 0) -> None:
        self.plan, self.basis = plan, basis
        self.phase, self.remark = Phase.SEARCHING, Remark()
        self.problem: LifeError | None = None
        self.results: list[Result] = []
        self.shown: list[Result] = []
        self.tags = Counter[str]()
        self.filter: str | None = None
        self.order = order
        self._first_filters = [shown(tag) for tag in plan.first_filters]
        self.awaits_engines = False
        self.is_dismissed = False
        """Esc has taken its marks off the canvas."""
        self._places: tuple[list[Result], Cells] = [], Cells()
        self._taken: list[Result] = []
        self._began = self._ended = time.monotonic()

    @property
    def seconds(self) -> int:
        return int((time.monotonic() if self.phase is Phase.SEARCHING else self._ended) - self._began)

    @property
    def places(self) -> Cells:
        """Of the results that are shown."""
        if self._places[0] is not self.shown:
            self._places = self.shown, Cells.from_points([result.place for result in self.shown if result.place])
        return self._places[1]

    def receive(self, reports: Iterable[Report]) -> None:
        fresh: list[Result] = []
        for report in reports:
            match report:
                case Remark():
                    self.remark = report
                case Listing(results):
                    self.results, self.shown, self.tags, fresh = [], [], Counter(), list(results)
                case Result():
                    fresh.append(report)
        if fresh:
            self.results += fresh
            self.tags.update(tag for result in fresh for tag in result.tags)
            filter = next((tag for tag in self._first_filters if self.tags[tag]), self.filter)
            if filter != self.filter:
                self.filter, self.shown, fresh = filter, [], self.results
            self.shown = self._merged(self.shown, self._filtered(fresh))

    def end(self, phase: Phase) -> None:
        self.phase, self._ended = phase, time.monotonic()

    def narrow(self, filter: str | None) -> None:
        self.filter, self._first_filters = filter, []
        self.sort(self.order)

    def sort(self, order: int) -> None:
        self.order = order
        self.shown = self._merged([], self._filtered(self.results))

    def ground_for(self, result: Result, sheet: Sheet) -> Sheet | None:
        """The sheet as it was searched, without any result that has since been taken. None if it has changed."""
        universe, basis = sheet.universe, self.basis
        if not self.plan.in_place or _setting(universe) != _setting(basis):
            return None
        live, searched = _within(result.scope, universe.live), _within(result.scope, basis.live)
        if live == searched:
            return sheet.selecting(sheet.selection)
        for taken in reversed(self._taken):
            if live == (searched - taken.replaces) | taken.cells:
                return sheet.painted(taken.cells - searched, 0).painted(taken.replaces, 1)
        return None

    def note_taken(self, result: Result) -> None:
        if result not in self._taken:
            self._taken.append(result)

    def _filtered(self, results: list[Result]) -> list[Result]:
        return [result for result in results if self.filter is None or self.filter in result.tags]

    def _merged(self, ordered: list[Result], fresh: list[Result]) -> list[Result]:
        """A new list. A few more among thousands cost little."""
        if not (fresh and fresh[0].ranks):
            return ordered + fresh
        if len(fresh) > len(ordered):
            return sorted(ordered + fresh, key=self._rank)
        merged = ordered.copy()
        for result in fresh:
            insort(merged, result, key=self._rank)
        return merged

    def _rank(self, result: Result) -> Any:
        return result.ranks[self.order]


def tried(result: Result, ground: Sheet) -> Sheet:
    """With the result floating in its place."""
    return ground.painted(result.replaces, 0).stamped(result.piece)


def taken(result: Result, ground: Sheet) -> Sheet:
    """The selection stays, for the next search."""
    return tried(result, ground).selecting(ground.selection)


def _setting(universe: Universe) -> tuple[object, ...]:
    return universe.rule, universe.topology, universe.walls


def _within(scope: Rect | None, cells: Cells) -> Cells:
    return cells.cropped(scope) if scope else cells
