"""What `solve` does once its arguments are read: states the problem, runs the search, and reports."""

import json
from argparse import Namespace
from collections.abc import Iterable
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from lifestudio import engine, formats
from lifestudio.cli import designs
from lifestudio.cli.terminal import compiling, progress_bar, tell
from lifestudio.formats.open_picture import OpenPicture, read_open_picture
from lifestudio.formats.plumbing.paths import about, naming, shown
from lifestudio.model.cells import Cells
from lifestudio.model.design import Design
from lifestudio.model.errors import LifeError
from lifestudio.model.geometry import Orientation, Rect
from lifestudio.model.pattern import Pattern
from lifestudio.model.universe import Universe
from lifestudio.search import solver
from lifestudio.search.children.crew import usable_cores
from lifestudio.search.solver import Event, Goal, Pins, Problem

_LISTED_CONFLICT = 20


@dataclass
class _Outcome:
    solutions: list[Cells] = field(default_factory=list)
    is_smallest: bool = False
    is_out_of_time: bool = False
    refutation: solver.NoSolution | None = None


def answer(arguments: Namespace, symmetry: tuple[Orientation, ...]) -> None:
    count = None if arguments.all else arguments.count or 1
    goal = Goal(count, arguments.smallest, every_placement=arguments.all, seconds=arguments.seconds)
    with solver.warm_crew() as crew:
        problem = _problem(arguments, {"symmetry": symmetry, "max_population": arguments.max_population})
        empty = Universe(rule=problem.rule, topology=problem.topology)
        format = arguments.output and _format(arguments.output, empty)
        with compiling():
            engine.warm_up(empty)
        with (
            progress_bar("Solving") as progress,
            closing(solver.solve(problem, goal, progress, usable_cores(), crew=crew)) as events,
        ):
            outcome = _outcome(events)
    found = [Design(Universe(cells, problem.rule, problem.topology)) for cells in outcome.solutions]
    if arguments.json:
        print(_as_json(outcome, goal, found))
        if outcome.refutation and outcome.refutation != solver.NoSolution():
            tell(_sentence(outcome, goal))
    else:
        print(_sentence(outcome, goal), *(_rle(design).rstrip() for design in found), sep="\n\n")
    if format and found:
        designs.save(found[0], arguments.output, *format)


def _problem(arguments: Namespace, options: dict[str, Any]) -> Problem:
    if arguments.question == "weld":
        return solver.weld_of([_reaction(path, arguments) for path in arguments.files], arguments.margin, **options)
    picture = read_open_picture(arguments.file) if arguments.file and arguments.question != "parent" else None
    universe = _universe(arguments.file, arguments, picture)
    options = options | {"rule": universe.rule, "topology": universe.topology}
    pins = Pins(picture.alive.pattern.occupied, picture.dead) if picture else Pins(universe.live)
    if arguments.question == "periodic":
        box = Rect(0, 0, *arguments.size)
        if not pins.alive.lies_within(box):
            raise LifeError(
                f"{shown(arguments.file)}: Live cells lie outside the {box.width} × {box.height} box from (0, 0)."
            )
        pins = pins._replace(dead=pins.dead.cropped(box))
        return solver.Periodic(
            area=Cells.filled(box), pins=(pins,), period=arguments.period, shift=arguments.shift, **options
        )
    with naming(arguments.file):
        area = picture.open if picture else solver.surroundings(universe.live, arguments.margin, universe.topology)
    if arguments.question == "parent":
        return solver.Parent(area=area, target=universe.live, generations=arguments.generations, **options)
    return solver.StillLife(area=area, pins=(pins,), **options)


def _universe(path: Path | None, arguments: Namespace, picture: OpenPicture | None = None) -> Universe:
    """What a file holds, under the rule that is asked for. A picture gives only its rule and its world."""
    setting = None if arguments.rule is None else designs.setting(arguments.rule, path or Path())
    if picture:
        said = designs.amended(setting, None, picture.alive._replace(pattern=Pattern()))
        universe = Universe(rule=said.rule, topology=said.topology)
    elif path:
        universe = designs.load(path, partial(designs.amended, setting, None)).universe
    else:
        universe = Universe(rule=setting.rule, topology=setting.topology) if setting else Universe()
    solver.check_solvable(universe)
    return universe


def _reaction(path: Path, arguments: Namespace) -> solver.Reaction:
    universe = _universe(path, arguments)
    with compiling():
        engine.warm_up(universe)
    with naming(path):
        return solver.reaction_in(universe)


def _format(path: Path, empty: Universe) -> tuple[formats.FileFormat, bool]:
    """Whatever can be refused before a long search is refused here."""
    if not path.parent.is_dir():
        raise LifeError(f"{shown(path)}: There is no such folder.")
    format, gzipped = formats.format_for(path)
    if refusal := formats.losses(Design(empty), format).refusal:
        raise LifeError(about(path, refusal))
    return format, gzipped


def _outcome(events: Iterable[Event]) -> _Outcome:
    outcome = _Outcome()
    for event in events:
        match event:
            case solver.Smaller(cells):
                outcome.solutions = [cells]
            case solver.Found(cells):
                outcome.solutions.append(cells)
            case solver.SmallestProved():
                outcome.is_smallest = True
            case solver.NoSolution():
                outcome.refutation = event
            case solver.OutOfTime():
                outcome.is_out_of_time = True
    return outcome


def _rle(design: Design) -> str:
    return formats.write_text(design, formats.RLE)


def _as_json(outcome: _Outcome, goal: Goal, found: list[Design]) -> str:
    is_short = outcome.is_out_of_time and (goal.count is None or len(found) < goal.count)
    return json.dumps(
        {
            "status": "timeout" if is_short else "found" if found else "none",
            "smallest": outcome.is_smallest,
            "solutions": [{"rle": _rle(design), "population": design.universe.population} for design in found],
        }
    )


def _sentence(outcome: _Outcome, goal: Goal) -> str:
    if refutation := outcome.refutation:
        if refutation.is_garden_of_eden:
            return "This is a Garden of Eden: it has no parent, with any surroundings."
        cells = [f"({x}, {y})" for x, y in refutation.conflict.points().tolist()]
        listed = ", ".join(cells[:_LISTED_CONFLICT]) + (
            f" and {len(cells) - _LISTED_CONFLICT:,} more" * (len(cells) > _LISTED_CONFLICT)
        )
        return "There is none in this area." + f" These cells conflict: {listed}." * bool(cells)
    parts = [f"Solutions: {len(outcome.solutions):,}."]
    if goal.smallest and outcome.solutions:
        proof = "proved the smallest in this area" if outcome.is_smallest else "not proved the smallest"
        parts.append(f"Cells: {outcome.solutions[0].population:,}, {proof}.")
    if outcome.is_out_of_time:
        parts.append("The time ran out.")
    elif goal.count is None or len(outcome.solutions) < goal.count:
        parts.append("There are no more in this area.")
    return " ".join(parts)
