"""The population of a run, as a table."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from lifestudio.engine import Simulation
from lifestudio.formats.disk import replacing
from lifestudio.model import LifeError, Message, Progress, Universe, portion

MAX_SERIES = 1_000_001


def populations(
    start: Universe, first: int, last: int, step: int, progress: Progress, memory_budget: int | None = None
) -> Iterator[tuple[int, int]]:
    """Pairs of generation and population. `first` and `last` are counted from the start."""
    count = (last - first) // step + 1
    if count > MAX_SERIES:
        raise LifeError(Message("{count} rows are too many: the limit is {limit}.", count=count, limit=MAX_SERIES))
    simulation = Simulation(start, memory_budget)
    for index in range(count):
        progress(index / count)
        simulation.advance(step if index else first, portion(progress, index / count, (index + 1) / count))
        yield simulation.generation, simulation.population


def write_populations(series: Iterable[tuple[int, int]], path: str | Path) -> None:
    """Pairs of generation and population, as CSV."""
    rows = list(series)
    with replacing(path) as file:
        file.write(b"generation,population\r\n")
        file.writelines(b"%d,%d\r\n" % row for row in rows)
