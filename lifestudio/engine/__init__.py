"""Compiled stepping. docs/performance.md tells how the engines work. numba is imported only when one first runs."""

from lifestudio.engine.race import GRID, HASHLIFE, TILES
from lifestudio.engine.simulation import Simulation, advance, default_memory_budget
from lifestudio.jit.cache import are_compiled, warm_up_modules
from lifestudio.model.topology import Topology

__all__ = ["Simulation", "advance", "default_memory_budget", "is_compiled", "warm_up"]


def warm_up(topology: Topology | None = None) -> None:
    """Compile, or load from the cache, the engines of that topology or of all. Upper layers use `warm_up_modules`."""
    warm_up_modules(*_engines(topology))
    default_memory_budget()


def is_compiled(topology: Topology | None = None) -> bool:
    """Whether `warm_up` would only have to load code."""
    return are_compiled(*_engines(topology))


def _engines(topology: Topology | None) -> tuple[str, ...]:
    if topology is None:
        return TILES, GRID, HASHLIFE
    return (GRID,) if topology.is_finite else (TILES, HASHLIFE)
