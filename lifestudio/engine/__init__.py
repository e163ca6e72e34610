"""Compiled stepping. docs/performance.md tells how the engines work. numba is imported only when one first runs."""

from lifestudio.engine.choice import stepper_class, steppers_for
from lifestudio.engine.simulation import Simulation, default_memory_budget
from lifestudio.model.universe import Universe

__all__ = ["Simulation", "default_memory_budget", "warm_up"]


def warm_up(universe: Universe) -> None:
    """Compile, or load from the cache, the engines that run it."""
    for engine in steppers_for(universe):
        stepper_class(engine)
    default_memory_budget()
