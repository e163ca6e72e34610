"""The steps of our own. Life's come with the program, and any other rule's are searched for once, and cached.

This makes Life's again:  python -m lifestudio.search.synthesis.table resources/life.steps
"""

import functools
import sys
from collections.abc import Iterator
from concurrent.futures import Executor
from importlib.resources import files
from pathlib import Path

import numpy as np

from lifestudio import formats
from lifestudio.analysis.names import OBJECTS, OBJECTS_WITHOUT_FILES
from lifestudio.model import Progress, portion, unwatched
from lifestudio.model.rules import LIFE
from lifestudio.search.synthesis.exploring import FEWEST_STAYING, Explorer
from lifestudio.search.synthesis.kernels import ADDED, FAR, KIND, NEAR
from lifestudio.search.synthesis.steps import Bench, StepGraph
from lifestudio.work import cache
from lifestudio.work.processes import Processes

# The rounds of a broad search and the volleys in each, and then those of one that fires at tiny objects.
Effort = tuple[tuple[int, int], tuple[int, int]]
EFFORT_FOR_LIFE, EFFORT_ON_DEMAND = ((7, 300), (7, 150)), ((3, 30), (1, 30))
_WAYS_KEPT = 4


def explored(bench: Bench, effort: Effort, executor: Executor | None, progress: Progress) -> Iterator[Explorer]:
    """After each round. Objects that have names get more of the effort."""
    named = (formats.read_text(code).design.universe.cells() for code in (*OBJECTS, *OBJECTS_WITHOUT_FILES))
    wanted, graph = list(filter(None, map(bench.orbit_of, named))), StepGraph([])
    done, total = 0, sum(rounds for rounds, _ in effort)
    for number, (rounds, volleys) in enumerate(effort):
        explorer = Explorer(bench, graph, wanted, number, portion(progress, done / total, done / total))
        for _ in range(rounds):
            share = portion(progress, done / total, (done + 1) / total)
            explorer.round(volleys, executor, share, explorer.tiny if number else ())
            graph, done = explorer.graph, done + 1
            yield explorer


def table_for(bench: Bench, executor: Executor | None, progress: Progress) -> StepGraph:
    if bench.rule == LIFE:
        return _table_of_life()
    path = cache.entry(f"steps.{cache.digest(bench.rule.table)}", (cache.code_of(__name__), EFFORT_ON_DEMAND))
    if (content := cache.fetch(path)) is None:
        *_, explorer = explored(bench, EFFORT_ON_DEMAND, executor, progress)
        cache.store(path, content := pruned(explorer.graph).packed())
    return StepGraph.unpacked(content)


@functools.cache
def _table_of_life() -> StepGraph:
    return StepGraph.unpacked((files("lifestudio_resources") / "life.steps").read_bytes())


def pruned(graph: StepGraph) -> StepGraph:
    """A few of the cheapest ways to make each thing, and the steps that leave part of an object as it is."""
    kept = []
    for code in graph.making:
        for rank, step in enumerate(graph.cheapest_steps(code)):
            staying = np.isin(step.rows[:, KIND], (NEAR, FAR)).sum()
            is_local = step.rows[0, KIND] == ADDED and staying >= FEWEST_STAYING
            if is_local or (rank < _WAYS_KEPT and graph.cost_by(step) <= graph.costs[code] + (not step.source)):
                kept.append(step)
    return StepGraph(kept)


if __name__ == "__main__":
    with Processes() as processes:
        for last in explored(Bench(LIFE), EFFORT_FOR_LIFE, processes, unwatched):
            print(f"Things that can be made: {len(last.graph.costs):,}", flush=True)
    Path(sys.argv[1]).write_bytes(pruned(last.graph).packed())
