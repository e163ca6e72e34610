"""Why a problem has no solution. Each search here yields None between its turns, and may give up."""

from collections.abc import Generator, Iterator, Sequence
from dataclasses import replace

from lifestudio.model import Cells
from lifestudio.search.solver.goal import NoSolution
from lifestudio.search.solver.problems import MAX_CELLS, Parent, Problem, StillLife, two_state_rule
from lifestudio.search.solver.sat.attempt import Attempt
from lifestudio.search.solver.sat.formula import ALIVE, DEAD, Formula
from lifestudio.search.solver.sat.spacetime import Adjacency, points_of, steps
from lifestudio.search.solver.sat.statement import Statement

_TURN = 0.02
_TURNS_FOR_A_CONFLICT = 25
_TURNS_FOR_A_PIN = 2
_TURNS_FOR_AN_ORPHAN = 500
_DEAD_RING = 4


def explanation(problem: Problem) -> Iterator[NoSolution | None]:
    if isinstance(problem, StillLife) and problem.pins:
        yield NoSolution(conflict=(yield from _conflict(problem)))
    elif isinstance(problem, Parent):
        yield NoSolution(is_garden_of_eden=(yield from _is_orphan(problem)))
    else:
        yield NoSolution()


def _conflict(problem: StillLife) -> Generator[None, None, Cells]:
    """Opens the pinned cells one by one, and keeps those without which there would be a still life."""
    world, (alive, dead) = Adjacency(problem.topology), problem.pins[0]
    statement = Statement(replace(problem, pins=()))
    attempt, cells = Attempt(statement.formula, statement.layers[0]), statement.layers[0]
    pins = {
        state * cells.get(world.home(point), DEAD): point  # type: ignore[arg-type]
        for state, pinned in ((DEAD, dead - alive), (ALIVE, alive))
        for point in points_of(pinned)
    }
    if (yield from _verdict(attempt, list(pins), _TURNS_FOR_A_CONFLICT)) is not False:
        return Cells()
    core = attempt.core()
    for suspect in list(core):
        if suspect in core:
            others = [pin for pin in core if pin != suspect]
            if (yield from _verdict(attempt, others, _TURNS_FOR_A_PIN)) is False:
                core = attempt.core()
    return Cells.from_points(pins[pin] for pin in core)


def _is_orphan(problem: Parent) -> Generator[None, None, bool]:
    """Whether the target's box, with a ring of dead cells, has no parent even if anything may happen round it."""
    world, box = Adjacency(problem.topology), (problem.target.bounds or problem.box).grown(_DEAD_RING)
    if box.area > MAX_CELLS:
        return False
    formula, stated = Formula(), world.homes(points_of(Cells.filled(box)))
    before = {cell: formula.variable() for cell in sorted(world.around(stated))}
    after = dict.fromkeys(points_of(problem.target), ALIVE)
    formula.obey(two_state_rule(problem.rule), steps(world, before, after, stated))
    return (yield from _verdict(Attempt(formula, before), (), _TURNS_FOR_AN_ORPHAN)) is False


def _verdict(attempt: Attempt, assumptions: Sequence[int], turns: int) -> Generator[None, None, bool | None]:
    for _ in range(turns):
        yield None
        if (verdict := attempt.turn(_TURN, assumptions)) is not None:
            return verdict
    return None
