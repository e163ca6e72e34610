"""Whether a pattern is periodic as a whole."""

from lifestudio.analysis.budget import Budget
from lifestudio.analysis.fate import is_too_large
from lifestudio.analysis.objects.recogniser import Recogniser, recurrence
from lifestudio.analysis.objects.space import Space
from lifestudio.analysis.outcome import Motion
from lifestudio.model.progress import Progress
from lifestudio.model.topology import Join
from lifestudio.model.universe import Universe

_WORK = 4_000_000
_LONGEST_PERIOD = 10_000


def motion_of(universe: Universe, progress: Progress) -> Motion | None:
    if not (universe.live or universe.rule.births_from_nothing) or is_too_large(universe, 4 * _WORK):
        return None
    space, cells, budget = Space(universe.rule, universe.topology), universe.cells(), Budget(_WORK, progress)
    if universe.topology.is_finite:
        batches, _ = Recogniser(space).recognise_all([cells], 0, _LONGEST_PERIOD, budget)
        for periodic, *_ in batches:
            # Only across a straight join does moving the cells stay the same as running them.
            if all(
                join is Join.STRAIGHT or not step for join, step in zip(space.joins, periodic.displacement, strict=True)
            ):
                return periodic.motion
    return recurrence(cells, space, _LONGEST_PERIOD, _WORK, budget)
