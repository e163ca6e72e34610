"""Compiled stepping. docs/performance.md tells how the engines work. numba is imported only when one first runs."""

from lifestudio.engine.race import GRID, HASHLIFE, TILES
from lifestudio.engine.simulation import Simulation, advance, default_memory_budget
from lifestudio.jit import warming
from lifestudio.model.topology import Topology

__all__ = ["Simulation", "advance", "default_memory_budget", "warm_up"]


def warm_up(topology: Topology) -> None:
    """Compile, or load from the cache, the engines of that topology."""
    for engine in (GRID,) if topology.is_finite else (TILES, HASHLIFE):
        warming.warm_up(engine)
    default_memory_budget()
