"""Run a pattern for some generations, and print, save or draw the result."""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from lifestudio import engine
from lifestudio.cli import designs
from lifestudio.cli.argument_types import parsed_by, whole_number
from lifestudio.cli.terminal import progress_bar
from lifestudio.export.universe import Animation, PictureFormat, PictureOptions, PicturePlan, picture_format_for, plan
from lifestudio.formats import WRITTEN_SUFFIXES, format_for, losses
from lifestudio.formats.plumbing.paths import about, shown
from lifestudio.model.design import Design
from lifestudio.model.errors import LifeError
from lifestudio.model.pattern import Pattern
from lifestudio.model.topology import Topology
from lifestudio.model.universe import Universe


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a pattern file in any format")
    parser.add_argument(
        "-n", type=whole_number, required=True, metavar="N", help="how many generations, such as 1000, 1e6 or 2^20"
    )
    parser.add_argument("--rule", metavar="R", help="another rule, such as B36/S23, /2/3 or the name of a table")
    parser.add_argument(
        "--topology", type=parsed_by(Topology.parse), metavar="T", help="another world, such as plane or torus:64x48"
    )
    parser.add_argument(
        "-o",
        type=Path,
        dest="output",
        metavar="OUT",
        help=f"save the result ({', '.join(WRITTEN_SUFFIXES)}), draw it (.png, .svg) or animate the whole run (.gif)",
    )
    parser.add_argument("--json", action="store_true", help="print the result as one JSON object")


def execute(arguments: Namespace) -> None:
    setting = None if arguments.rule is None else designs.setting(arguments.rule, arguments.file)
    design = designs.load(arguments.file, partial(designs.amended, setting, arguments.topology))
    write = _writer(design, arguments.n, arguments.output) if arguments.output else None
    with progress_bar("Running") as progress:
        simulation = engine.Simulation(design.universe)
        simulation.advance(arguments.n, progress)
    result = simulation.snapshot()
    if write:
        write(result)
    print((_as_json if arguments.json else _as_text)(result, simulation.seconds))


def _writer(design: Design, generations: int, path: Path) -> Callable[[Universe], None]:
    """What to do with the result. Whatever can be refused before a long run is refused here."""
    if not path.parent.is_dir():
        raise LifeError(f"{shown(path)}: There is no such folder.")
    kind = picture_format_for(path)
    if kind is PictureFormat.GIF:
        with progress_bar("Framing") as progress:
            options = PictureOptions(kind, animation=Animation(last=generations), annotation=design.annotation)
            animation = plan(design.universe, options, progress)
        return lambda _: _draw(animation, path)
    if kind:
        return lambda result: _draw(plan(result, PictureOptions(kind, annotation=design.annotation)), path)
    try:
        format, gzipped = format_for(path)
    except LifeError:
        suffixes = ", ".join([*WRITTEN_SUFFIXES, *PictureFormat])
        raise LifeError(f"{shown(path)}: The suffix names no format. Use one of {suffixes}.") from None
    # The size of the result is not known yet, but whether the format holds its rule is.
    if refusal := losses(Design(replace(design.universe, pattern=Pattern())), format).refusal:
        raise LifeError(about(path, refusal))
    return lambda result: designs.save(replace(design, universe=result), path, format, gzipped)


def _draw(picture: PicturePlan, path: Path) -> None:
    with progress_bar("Drawing") as progress:
        picture.write(path, progress)


def _as_json(result: Universe, seconds: float) -> str:
    return json.dumps(
        {
            "generation": result.generation,
            "population": result.population,
            "bounds": result.bounds,
            "rule": str(result.rule),
            "topology": str(result.topology),
            "seconds": seconds,
        }
    )


def _as_text(result: Universe, seconds: float) -> str:
    bounds = "{2} x {3} at ({0}, {1})".format(*result.bounds) if result.bounds else "none"
    return "\n".join(
        [
            f"generation  {result.generation}",
            f"population  {result.population}",
            f"bounds      {bounds}",
            f"rule        {result.rule}",
            f"topology    {result.topology}",
            f"seconds     {seconds:.6f}",
        ]
    )
