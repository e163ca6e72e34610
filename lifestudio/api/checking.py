"""Checking students' work. docs/teacher.md defines the terms."""

import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from io import BufferedReader
from pathlib import Path
from typing import TypeVar, cast

from lifestudio import formats
from lifestudio.api.files import File, path_of
from lifestudio.course import traces
from lifestudio.course.exercise import Exercise, exercise_in
from lifestudio.course.marking import mark
from lifestudio.course.programs import check_programs
from lifestudio.course.stepping import WORLDS, Stepping
from lifestudio.course.verdict import Verdict as Verdict
from lifestudio.formats.disk import naming, reason, unpacked
from lifestudio.formats.reading import fetch
from lifestudio.model import LifeError, Message, Progress, Rule, arguments, unwatched
from lifestudio.model.wolfram.experiment import Edges
from lifestudio.model.wolfram.rule import RULE_COUNT, WolframRule

Result = TypeVar("Result")

_INPUT = Path("-")


def check_trace(
    *files: File,
    rule: Rule | str | None = None,
    topology: str | None = None,
    wolfram: int | None = None,
    edges: str | None = None,
    progress: Progress = unwatched,
) -> list[Verdict]:
    """Whether each generation that a program printed follows from the one before. A folder stands for its files."""
    if any(one is not None for one in ((edges,) if wolfram is None else (rule, topology))):
        raise LifeError("Give a rule and a topology for Life, or else a Wolfram rule and its edges.")
    if wolfram is None:
        world = None if topology is None else arguments.one_of({one: one for one in WORLDS}, topology, "topology")
        terms = traces.Terms(None if rule is None else arguments.rule(rule), world)
        if terms.rule:
            _ = Stepping(terms.rule, WORLDS[0]).table  # A rule that cannot be checked is no fault of any file.
    else:
        ends = None if edges is None else Edges.parse(arguments.text(edges, "edges"))
        terms = traces.Terms(WolframRule(arguments.whole(wolfram, "wolfram", 0, RULE_COUNT - 1)), ends)
    return _check_each(files, lambda path: traces.check_trace(read(path), terms)[0], progress)


def check_program(*files: File, progress: Progress = unwatched) -> list[Verdict]:
    """Runs the functions of `lifestudio.textbook` that each Python file defines, with your own rights."""
    found = list(_each(files, source_of, unwatched, ".py"))
    checked = check_programs([source for _, source in found if not isinstance(source, Verdict)], progress)
    return [replace(one if isinstance(one, Verdict) else next(checked)[0], file=str(path)) for path, one in found]


def check_exercise(exercise: File, *files: File, progress: Progress = unwatched) -> list[Verdict]:
    """Whether each answer meets the goal of your own copy of the exercise, whatever the answer's copy says."""
    content = formats.read_file(path := path_of(exercise)).content
    with naming(path):
        if not (own := exercise_in(content)):
            raise LifeError("This is no exercise: it has no goal. Make one in the window, from the Course menu.")
    return mark_each(own, files, progress)


def mark_each(exercise: Exercise, files: Sequence[File], progress: Progress) -> list[Verdict]:
    return _check_each(files, lambda path: mark(exercise, formats.read_text(read(path)).content), progress)


def _check_each(files: Sequence[File], check: Callable[[Path], Verdict], progress: Progress) -> list[Verdict]:
    return [replace(verdict, file=str(path)) for path, verdict in _each(files, check, progress)]


def read(path: Path) -> str:
    return source_of(path)[0].decode("utf-8-sig", "replace")


def source_of(path: Path) -> tuple[bytes, Path]:
    data, _ = unpacked(cast(BufferedReader, sys.stdin.buffer), lambda: None) if path == _INPUT else fetch(path)
    return bytes(data), path


def _each(
    files: Sequence[File], take: Callable[[Path], Result], progress: Progress, suffix: str = ""
) -> Iterator[tuple[Path, Result | Verdict]]:
    """A file that cannot be taken fails with its reason. A folder stands for those of its files with the suffix."""
    paths = [path for file in files for path in _members(path_of(file), suffix)]
    for done, path in enumerate(paths):
        progress(done / len(paths))
        try:
            if path != _INPUT and path.is_dir():
                next(path.iterdir(), None)
                raise LifeError(Message("This folder holds nothing to check."))
            yield path, take(path)
        except (LifeError, OSError) as error:
            yield path, Verdict.failure(error if isinstance(error, LifeError) else LifeError(reason(error)))


def _members(path: Path, suffix: str) -> list[Path]:
    """Anything but a folder with files to check stands for itself."""
    try:
        inside = [] if path == _INPUT else [one for one in sorted(path.iterdir()) if one.is_file()]
    except (OSError, ValueError):
        inside = []
    return [one for one in inside if one.name.lower().endswith(suffix) and one.name[0] != "."] or [path]
