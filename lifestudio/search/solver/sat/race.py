"""Attempts at one problem that take turns on one core. No one method wins, so several are raced.

One attempt states the whole problem, and only it can prove anything. The rest each make a guess. Guesses share their
part of the time so that the small ones get most, and one that is refuted leaves its share to the others.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from time import perf_counter

from lifestudio.model import Cells, Point
from lifestudio.search.solver.goal import Event, Found, Goal, NoMore, Refuted, SmallestProved
from lifestudio.search.solver.problems import Parent, Periodic, Problem
from lifestudio.search.solver.sat.attempt import Attempt, FirstGuess
from lifestudio.search.solver.sat.explanations import explanation
from lifestudio.search.solver.sat.narrowings import can_slide, narrowings
from lifestudio.search.solver.sat.statement import WHOLE, Narrowing, Statement

_SHORTEST_TURN, _LONGEST_TURN = 0.01, 0.1
_SECONDS_PER_UNKNOWN = 4e-4
"""About what it costs to state a guess and give it a first turn."""
_MOST_SHARE, _LEAST_SHARE = 0.6, 0.2
_PROVABLE = 100
"""The whole problem's share of the time falls as its unknown cells pass about this many."""
_MAX_CLAUSES = 3_000_000
_PLAIN_LIMIT = 1000
"""With more unknown cells than this, the shorter clauses that count neighbours do better."""


@dataclass
class _Entrant:
    narrowing: Narrowing
    unknowns: float
    attempt: Attempt | None = None
    seconds: float = 0
    excluded: int = 0
    """How many of the solutions it has been told of."""

    @property
    def cost(self) -> float:
        return (self.seconds + self.unknowns * _SECONDS_PER_UNKNOWN) * self.unknowns**2


def race(
    problem: Problem, goal: Goal, lane: int = 0, lanes: int = 1, seed: int = 0
) -> Iterator[Event | Refuted | None]:
    """What one of several processes finds, not yet checked, with None after each turn that finds nothing."""
    return _Race(problem, goal, lane, lanes, seed).run()


class _Race:
    def __init__(self, problem: Problem, goal: Goal, lane: int, lanes: int, seed: int) -> None:
        self._problem, self._goal, self._seed = problem, goal, seed * lanes + lane
        self._whole = _Entrant(WHOLE, problem.area.population * problem.steps)
        guesses = [] if goal.lists_all else narrowings(problem)[lane::lanes]
        self._guesses = [_Entrant(narrowing, unknowns) for unknowns, narrowing in guesses]
        share = min(max(_PROVABLE / self._whole.unknowns, _LEAST_SHARE), _MOST_SHARE)
        self._share = share if lane == 0 else share / 2
        self._seconds = 0.0
        self._limit = problem.max_population
        self._is_shrinking = goal.smallest
        self._solutions: list[frozenset[Point]] = []

    def run(self) -> Iterator[Event | Refuted | None]:
        while True:
            entrant, start = self._next(), perf_counter()
            verdict = self._turn(entrant)
            event = self._found(entrant) if verdict else None
            seconds = perf_counter() - start
            entrant.seconds, self._seconds = entrant.seconds + seconds, self._seconds + seconds
            yield event
            if verdict is not False:
                continue
            if entrant is not self._whole:
                self._guesses.remove(entrant)
            elif not self._solutions:
                yield Refuted()
                yield from explanation(self._problem)
                return
            elif self._is_shrinking:
                self._is_shrinking, self._limit = False, len(self._solutions[-1])
                yield SmallestProved(self._limit)
            else:
                yield NoMore()
                return

    def _next(self) -> _Entrant:
        guesses = self._guesses
        if sum(guess.attempt.size for guess in guesses if guess.attempt) > _MAX_CLAUSES:
            guesses = [guess for guess in guesses if guess.attempt]
        spent = max(self._whole.seconds, self._whole.unknowns * _SECONDS_PER_UNKNOWN / 2)
        if not guesses or spent < self._share * self._seconds:
            return self._whole
        return min(guesses, key=lambda guess: guess.cost)

    def _turn(self, entrant: _Entrant) -> bool | None:
        attempt = entrant.attempt = entrant.attempt or self._attempt(entrant)
        for solution in self._solutions[entrant.excluded :]:
            # A guess need not be thorough, so it skips what only adds to a known solution.
            attempt.exclude(solution, and_supersets=entrant is not self._whole)
        entrant.excluded = len(self._solutions)
        seconds = min(max(entrant.seconds / 4, _SHORTEST_TURN), _LONGEST_TURN)
        return attempt.turn(seconds, attempt.at_most(self._limit))

    def _attempt(self, entrant: _Entrant) -> Attempt:
        problem, narrowing = self._problem, entrant.narrowing
        is_plain = isinstance(problem, Periodic | Parent) and entrant.unknowns <= _PLAIN_LIMIT
        statement = Statement(problem, narrowing, is_plain, self._seed)
        preferences = []
        if can_slide(problem) and not (self._goal.every_placement or narrowing.mirrors or narrowing.rotor):
            is_counted = self._goal.smallest or problem.max_population is not None
            is_ship = isinstance(problem, Periodic) and any(problem.shift)
            preferences.append(statement.anchored(narrowing.box or problem.box, not (is_counted or is_ship)))
        return Attempt(statement.formula, statement.layers[0], preferences, self._first_guess(), self._seed)

    def _first_guess(self) -> FirstGuess:
        """Dead cells lead straight to a small still life. Otherwise live ones do better, as they settle more."""
        if isinstance(self._problem, Periodic) and self._problem.period > 1:
            return FirstGuess.ALIVE if any(self._problem.shift) else FirstGuess.ALWAYS_ALIVE
        return FirstGuess.ALIVE if isinstance(self._problem, Parent) else FirstGuess.DEAD

    def _found(self, entrant: _Entrant) -> Found:
        assert entrant.attempt
        solution = entrant.attempt.solution()
        if self._is_shrinking or not (self._goal.every_placement or isinstance(self._problem, Parent)):
            solution = entrant.attempt.tidied(solution)
        self._solutions.append(solution)
        if self._is_shrinking:
            self._limit = len(solution) - 1
        return Found(Cells.from_points(solution))
