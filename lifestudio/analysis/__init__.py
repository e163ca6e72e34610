"""What a pattern is, and what it becomes. The compiled code behind these functions is loaded on first use."""

from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext

from lifestudio.analysis.circuit.report import CircuitReport
from lifestudio.analysis.outcome import CensusRow, Escape, Fate, FateKind, Object
from lifestudio.analysis.stages import ANALYSIS, ASH
from lifestudio.model import Cells, Point, Progress, Universe, unwatched
from lifestudio.model.course import Colour, Course
from lifestudio.model.orbit import Motion

_MOST_CELLS_INTERPRETED = 1_000


def fate_of(universe: Universe, effort: float = 1, progress: Progress = unwatched, *, touched: bool = False) -> Fate:
    """An effort of 1 gives up after a second or two of work, and a larger one goes on in proportion.

    The answer is the same whatever is compiled. The cells `touched` may take as long to find as all the rest.
    """
    from lifestudio.analysis import fate

    with _kernels_for(universe, progress):
        return fate.decide(universe, effort, progress, touched)


def circuit_of(
    universe: Universe, fate: Fate | None, effort: int = 1, progress: Progress = unwatched, groups: Sequence[Cells] = ()
) -> CircuitReport | None:
    """What the design's objects do to each other. None if they do nothing, or it is not made of objects.

    Until the fate is known, a quick look finds only what breaks early. `groups` tell the user's own parts apart.
    """
    from lifestudio.analysis.circuit import inspection

    with _kernels_for(universe, progress):
        return inspection.circuit_of(universe, fate, effort, groups, progress)


def motion_of(universe: Universe, progress: Progress = unwatched) -> Motion | None:
    """None unless the whole pattern is periodic for ever. Its displacement may take it across joins."""
    from lifestudio.analysis import fate

    return fate.motion_of(universe, progress)


def object_at(universe: Universe, point: Point) -> Cells:
    """The whole object at or next to a cell, or a cluster of cells where nothing there is periodic."""
    from lifestudio.analysis import picking

    return picking.object_at(universe, point)


def objects_of(universe: Universe, progress: Progress = unwatched) -> tuple[Object, ...]:
    """Every live cell is in one. Where a census is not possible, or past 50,000 cells, the whole is one object."""
    from lifestudio.analysis import inventory

    return inventory.objects_of(universe, progress)


def waits_for_compiler(universe: Universe) -> bool:
    """Whether `fate_of` and `circuit_of` would, as things stand."""
    is_large = universe.population > _MOST_CELLS_INTERPRETED or universe.rule.births_from_nothing
    return is_large and not ANALYSIS.is_ready()


def _kernels_for(universe: Universe, progress: Progress) -> AbstractContextManager:
    """A small pattern is worked out while they are being compiled, and any other waits for them."""
    from lifestudio.jit.interpreting import interpreting_until

    ANALYSIS.load_if_cached()
    if waits_for_compiler(universe):
        ANALYSIS.wait(progress)
    return nullcontext() if ANALYSIS.is_ready() else interpreting_until(ANALYSIS.request)
