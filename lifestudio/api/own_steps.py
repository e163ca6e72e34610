"""The steps of syntheses that a user has: in their own files, and remembered from searches."""

import pickle
from collections.abc import Sequence
from concurrent.futures import Executor
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

from lifestudio import formats
from lifestudio.formats.disk import about, reason, replacing
from lifestudio.library.listing import PatternFile, pattern_files
from lifestudio.model import Design, LifeError, Progress, Universe, portion
from lifestudio.model.folders import data_folder
from lifestudio.model.rules import TwoStateRule
from lifestudio.search.synthesis.learning import steps_in
from lifestudio.search.synthesis.steps import Bench, Step, StepGraph
from lifestudio.search.synthesis.table import table_for
from lifestudio.work import cache
from lifestudio.work.processes import Processes
from lifestudio.work.tasks import ParallelSearch

_FILES_IN_A_TASK = 32
_LARGEST_IN_A_FOLDER = 2**20

_latest: dict[object, tuple[StepGraph, int]] = {}


def all_steps(
    bench: Bench, roots: Sequence[Path], executor: Executor | None, progress: Progress
) -> tuple[StepGraph, int]:
    """Ours, those that were remembered and those under the roots; and how many are not ours."""
    remembered = [folder] if (folder := data_folder("steps")).is_dir() else []
    listings = {root: tuple(_files_under(root, progress)) for root in (*remembered, *roots)}
    if not (known := _latest.get(key := (bench.rule, *listings.items()))):
        theirs = [step for listing in listings.items() for step in _learnt(bench.rule, *listing, executor, progress)]
        table = table_for(bench, executor, progress)
        known = StepGraph(table.steps + theirs) if theirs else table, len(theirs)
        _latest.clear()
        _latest[key] = known
    return known


def remember(steps: Sequence[Universe]) -> None:
    """Those of one synthesis go in one file, one RLE after another."""
    text = "\n".join(formats.write_text(Design(step), formats.RLE) for step in steps)
    with suppress(OSError):  # Saving then says why.
        data_folder("steps").mkdir(parents=True, exist_ok=True)
    with replacing(data_folder("steps") / f"{cache.digest(text)}.rle") as file:
        file.write(text.encode())


def _files_under(root: Path, progress: Progress) -> list[PatternFile]:
    if root.is_dir() or root.suffix.lower() == ".zip":
        return [file for file in pattern_files(root, progress) if file.size <= _LARGEST_IN_A_FOLDER]
    try:
        status = root.stat()
    except OSError as error:
        raise LifeError(about(root, reason(error))) from None
    return [PatternFile(str(root), "", (), (status.st_size, status.st_mtime_ns))]


def _learnt(
    rule: TwoStateRule, root: Path, files: Sequence[PatternFile], executor: Executor | None, progress: Progress
) -> list[Step]:
    """No file is read twice, even if the work is cancelled."""
    path = cache.entry(f"steps.{cache.digest((str(root.resolve()), rule.table))}", cache.code_of(__name__))
    known = pickle.loads(content) if (content := cache.fetch(path)) else {}
    if new := [file for file in files if file not in known]:
        tasks = [new[start : start + _FILES_IN_A_TASK] for start in range(0, len(new), _FILES_IN_A_TASK)]
        # A cluster cannot see the files, and a few are not worth a process.
        where = executor if len(tasks) > 1 and isinstance(executor, Processes) else None
        search: ParallelSearch = ParallelSearch(tasks, len(tasks), partial(_read, rule))
        try:
            with closing(search.results(where, progress)) as results:
                known.update(zip(new, results, strict=True))
        finally:
            cache.store(path, pickle.dumps({file: known[file] for file in files if file in known}))
    return [step for file in files for step in known[file]]


def _read(rule: TwoStateRule, files: Sequence[PatternFile], progress: Progress) -> list[list[Step]]:
    """A file that was named must be readable. One that merely lies in a folder need not be."""
    bench, found = Bench(rule), list[list[Step]]()
    for done, file in enumerate(files):
        found.append([])
        with suppress(*[LifeError] * bool(file.route)):
            for number, universe in enumerate(universes := _patterns_in(file)):
                share = portion(progress, *[(done + number / len(universes)) / len(files)] * 2)
                found[-1] += steps_in(universe, bench, share)
    return found


def _patterns_in(file: PatternFile) -> list[Universe]:
    """Collections of steps are often one RLE after another."""
    first = file.read()
    readings = map(first.series.read, range(len(first.series.titles))) if first.series else [first]
    return [reading.design.universe for reading in readings]
