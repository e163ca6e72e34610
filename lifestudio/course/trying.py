"""In the child: tries a student's functions on seeded grids, and shrinks the first that goes wrong."""

import pickle
import random
import reprlib
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, product
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from lifestudio.course.loading import Endless, Program
from lifestudio.course.stepping import CHANGED_ARGUMENT, FaultScene, Slip, Stepping, slips, where
from lifestudio.course.verdict import Verdict
from lifestudio.model import LifeError, Message, excerpt
from lifestudio.model.rules import LIFE
from lifestudio.model.rules.rule import States
from lifestudio.model.topology import TopologyKind
from lifestudio.model.wolfram.experiment import Edges
from lifestudio.model.wolfram.rule import RULE_COUNT, WolframRule

COUNT, STEP, TABLE, ROW = FUNCTIONS = "nombreVoisinsVivants", "etatSuivant", "regles", "mondeSuivant"

_SIZES = (3, 3), (4, 4), (6, 6), (12, 12), (4, 5), (5, 4), (5, 9), (9, 5), (10, 17), (17, 10)
_DENSITIES = 0.15, 0.35, 0.5, 0.7, 0.9
_LEAST_SIDE, _MOST_COUNTED = 3, 36


class _Case(NamedTuple):
    right: Stepping
    grid: States


class _Attempt(NamedTuple):
    """`arguments` are those of the first call that went wrong, if any did. `results` has an entry for each call."""

    case: _Case
    results: np.ndarray
    arguments: list | None = None
    complaint: Message | None = None
    is_changed: bool = False
    is_broken: bool = False
    is_endless: bool = False


class _Trial:
    """Of one function. With `swaps`, it is given the column before the row."""

    def __init__(self, program: Program, name: str, swaps: bool = False) -> None:
        self._program, self.name, self._swaps = program, name, swaps
        self.attempts: list[_Attempt] = []
        for case in _cases(name):
            self.attempts.append(self._attempt(case))
            if self.attempts[-1].is_broken:
                break
        self.failures = [one for one in self.attempts if one.complaint]
        self.slip = self._slip() if self.failures and not self.failures[-1].is_broken else None

    def distance(self) -> tuple:
        """From being right, to tell which order of x and y was meant."""
        return bool(self.failures), not self.slip, -len(self.attempts), len(self.failures)

    def scene(self, failure: _Attempt) -> FaultScene:
        right, grid = failure.case
        if failure.is_broken or self.name == TABLE:
            return FaultScene(right, grid)
        wrong = (failure.results != self._expected(right, grid)).reshape(grid.shape)
        return FaultScene(right, grid, int(self.name != COUNT), wrong)

    def smallest_failure(self) -> _Attempt:
        """Of the worst kind, since wrong cells show more than a changed argument does."""

        def gravity(one: _Attempt) -> tuple[bool, bool, bool]:
            is_wrong = one.is_broken or bool((one.results != self._expected(*one.case)).any())
            return one.is_broken, is_wrong, bool(one.complaint)

        def is_like(one: _Attempt) -> bool:
            return gravity(one) == gravity(failure)

        failure = max(self.failures, key=gravity)
        while not (failure.is_endless or self.name == TABLE):
            cases = (failure.case._replace(grid=grid) for grid in _simpler(failure.case))
            if not (smaller := next(filter(is_like, map(self._attempt, cases)), None)):
                break
            failure = smaller
        return failure

    def _calls(self, case: _Case) -> list[list]:
        cells, rule = (case.grid == 1).tolist(), case.right.rule
        if isinstance(rule, WolframRule):
            return [[rule.number] if self.name == TABLE else [cells[0], (case.right.table == 1).tolist()]]
        places = np.ndindex(case.grid.shape)
        return [[cells]] if self.name == STEP else [[cells, *(at[::-1] if self._swaps else at)] for at in places]

    def _expected(self, stepping: Stepping, grid: States, results: np.ndarray | None = None) -> np.ndarray:
        if self.name in (COUNT, TABLE):
            return stepping.table[None] if self.name == TABLE else stepping.counts(grid[None]).ravel()
        grids = stepping.expected(grid[None], (grid if results is None else results).reshape(1, *grid.shape))
        return grids if self.name == STEP else grids[0]

    def _attempt(self, case: _Case) -> _Attempt:
        function, expected = self._program.functions[self.name], self._expected(*case)
        attempt = _Attempt(case, np.zeros_like(expected))

        def failed(what: Message, **how: bool) -> _Attempt:
            call = f"{self.name}({', '.join(map(_spelled, arguments))})"
            complaint = Message("{call}: {what}.", call=call, what=what)
            return attempt._replace(arguments=arguments, complaint=complaint, **how)  # type: ignore[arg-type]

        for index, (arguments, right) in enumerate(zip(self._calls(case), expected, strict=True)):
            given = pickle.loads(pickle.dumps(arguments))
            try:
                returned = self._program.call(function, *given)
            except BaseException as error:
                return failed(self._program.ending(error), is_broken=True, is_endless=isinstance(error, Endless))
            is_changed = not _are_equal(given, arguments)
            # One that works in place may give nothing, even when there is nothing to change.
            is_in_place = returned is None and (is_changed or np.array_equal(arguments[0], right))
            result = _numbers(given[0] if is_in_place else returned)
            if result.shape != right.shape or (self.name != COUNT and ((result != 0) & (result != 1)).any()):
                return failed(_gives(excerpt(reprlib.repr(returned)), right), is_broken=True)
            attempt.results[index] = result
            if not attempt.complaint and (result != right).any():
                attempt = failed(_gives(_spelled(result), right))
            elif not attempt.complaint and is_changed:
                attempt = failed(Message("it changes its argument"))
            attempt = attempt._replace(is_changed=attempt.is_changed or is_changed)
        return attempt

    def _slip(self) -> Slip | None:
        def explains(slip: Slip, attempt: _Attempt) -> bool:
            (right, grid), results = attempt[:2]
            return not attempt.is_broken and (self._expected(slip.made_in(right), grid, results) == results).all()

        right, is_changed = self.attempts[0].case.right, any(one.is_changed for one in self.attempts)
        steps = [_step(one) for one in self.attempts if self.name in (STEP, ROW)]
        for slip in chain([CHANGED_ARGUMENT] * is_changed, slips(right, steps)):
            # Behind a dead ring all joins act alike, so only grids that fill it can tell them apart.
            full = _cases(COUNT) if self.name == STEP and "edges" in slip.changes else ()
            seen = chain(self.attempts, (self._attempt(_Case(right, case.grid)) for case in full))
            if (slip.name == CHANGED_ARGUMENT.name or not is_changed) and all(explains(slip, one) for one in seen):
                return slip
        return None


def try_program(source: bytes, path: Path) -> tuple[Verdict, FaultScene | None]:
    try:
        program = Program(source, path, FUNCTIONS)
    except LifeError as error:
        return Verdict.failure(error), None
    skipped = (program.skipped,) if program.skipped else ()
    if not program.functions:
        none = Message("It defines none of the functions {names}.", names=", ".join(FUNCTIONS))
        advice = Message("Any other program can be checked by what it prints.")
        return Verdict(False, (none, *skipped, advice), {"mistake": None}), None
    trials: list[_Trial] = []
    for name in filter(program.functions.__contains__, FUNCTIONS):
        trial = _Trial(program, name)
        if name == COUNT and trial.failures and not (trial.slip or trial.attempts[-1].is_endless):
            trial = min(trial, _Trial(program, name, swaps=True), key=_Trial.distance)
        trials.append(trial)
        if trial.attempts[-1].is_endless:
            break
    if not (failed := [trial for trial in trials if trial.failures]):
        sentences = (
            Message("Every answer is right."),
            Message("Tried: {names}.", names=", ".join(one.name for one in trials)),
        )
        return Verdict(True, sentences), None
    trial, failure = failed[0], failed[0].smallest_failure()
    kinds = [one.slip and (one.slip.name, one.slip.facts) for one in failed]
    slip = trial.slip if kinds.count(kinds[0]) == len(kinds) else None
    said = [slip and slip.sentence, failure.complaint, *skipped * failure.is_broken]
    scene = trial.scene(failure)
    if scene.generation and scene.wrong is not None and scene.wrong.any():
        row, column = np.argwhere(scene.wrong)[0].tolist()
        said += [where(scene.right, 1, row, column), scene.right.reason(scene.start[None], row, column)]
    is_square = [len(set(one.case.grid.shape)) == 1 for one in trial.failures]
    if trial.name in (COUNT, STEP) and not (slip or any(is_square) or failure.is_endless):
        said.append(Message("The square grids that were tried came out right: are width and height mixed up?"))
    if failed[1:]:
        said.append(Message("Also wrong: {names}.", names=", ".join(one.name for one in failed[1:])))
    facts = {"function": trial.name, "input": failure.arguments, "mistake": slip and slip.name}
    return Verdict(False, tuple(filter(None, said)), facts | (slip.facts if slip else {})), scene


def _cases(name: str) -> Iterator[_Case]:
    """The square ones first. Grids to step have a dead ring, as the assignment promises."""
    chance = random.Random(0)

    def grid(height: int, width: int, density: float) -> States:
        return np.array([[chance.random() < density for _ in range(width)] for _ in range(height)], np.uint8)

    if name in (TABLE, ROW):
        for number in (30, *range(0, RULE_COUNT, 1 if name == TABLE else 5)):
            yield _Case(Stepping(WolframRule(number), Edges.FIXED), grid(1, 6 + number % 23, 0.5))
        return
    right = Stepping(LIFE, TopologyKind.BOX if name == COUNT else TopologyKind.FRAME)
    for (height, width), density in product(_SIZES, _DENSITIES):
        if name == STEP:
            yield _Case(right, np.pad(grid(height - 2, width - 2, density), 1))
        elif height * width <= _MOST_COUNTED:
            yield _Case(right, grid(height, width, density))


def _simpler(case: _Case) -> Iterator[States]:
    """With a row, a column or a live cell less."""
    ring = int(case.right.edges is TopologyKind.FRAME)
    for axis, length in enumerate(case.grid.shape):
        if length > _LEAST_SIDE:
            yield from (np.delete(case.grid, line, axis) for line in range(ring, length - ring))
    for cell in np.argwhere(case.grid):
        grid = case.grid.copy()
        grid[*cell] = 0
        yield grid


def _step(attempt: _Attempt) -> tuple[States, States]:
    before = attempt.case.grid[None]
    return before, attempt.results.reshape(before.shape)


def _are_equal(given: list, arguments: list) -> bool:
    try:
        return given == arguments
    except ValueError:  # An array was put among them.
        return False


def _numbers(value: Any) -> np.ndarray:
    """Booleans, 0 and 1, tuples and numpy's arrays all serve. What does not has a shape that no answer has."""
    with suppress(Exception):
        array = np.array(value)
        if array.dtype.kind in "biuf" and (array == array.astype(np.uint8)).all():
            return array
    return np.zeros(0)


def _spelled(value: Any) -> str:
    return str(np.array(value, int).tolist()).replace(" ", "")


def _gives(wrong: str, right: np.ndarray) -> Message:
    return Message("it gives {wrong}, not {right}", wrong=wrong, right=_spelled(right))
