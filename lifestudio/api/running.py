"""Stepping."""

from dataclasses import dataclass, replace
from os import PathLike
from typing import overload

from lifestudio.api.files import Source, universe_of
from lifestudio.engine import Simulation
from lifestudio.model.design import Design
from lifestudio.model.progress import Progress, unwatched
from lifestudio.model.universe import Universe


@dataclass(frozen=True)
class Run:
    """`seconds` is stepping alone, without compiling."""

    universe: Universe
    seconds: float


def run(universe: Source, generations: int, *, progress: Progress = unwatched) -> Run:
    """Like `advance`, and timed."""
    simulation = Simulation(universe_of(universe))
    simulation.advance(generations, progress)
    return Run(simulation.snapshot(), simulation.seconds)


@overload
def advance(universe: Universe | PathLike[str], generations: int, *, progress: Progress = ...) -> Universe: ...
@overload
def advance(universe: Design, generations: int, *, progress: Progress = ...) -> Design: ...
def advance(universe: Source, generations: int, *, progress: Progress = unwatched) -> Universe | Design:
    """The universe that many generations later. A design comes back as a design, with its marks and labels in place."""
    later = run(universe, generations, progress=progress).universe
    return replace(universe, universe=later) if isinstance(universe, Design) else later
