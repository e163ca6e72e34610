"""Compiled stepping. docs/methods.md tells how the engines work. numba is imported only when one first runs."""

from lifestudio.engine.choice import stepper_class, steppers_for
from lifestudio.engine.simulation import Simulation
from lifestudio.model import Progress, Universe
from lifestudio.work.machine import default_memory_budget


def advanced(universe: Universe, generations: int, progress: Progress, memory_budget: int | None = None) -> Universe:
    simulation = Simulation(universe, memory_budget)
    simulation.advance(generations, progress)
    return simulation.snapshot()


def warm_up(universe: Universe) -> None:
    """Compile, or load from the cache, the engines that run it."""
    for engine in steppers_for(universe):
        stepper_class(engine)
    default_memory_budget()
