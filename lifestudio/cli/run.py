"""Run a pattern for some generations, and print, save or draw the result."""

import json
from argparse import ArgumentParser, Namespace
from dataclasses import replace
from pathlib import Path

import lifestudio
from lifestudio.api.results import fields
from lifestudio.cli import designs
from lifestudio.cli.terminal import parsed_by, progress_bar, whole_number
from lifestudio.export.universe import PictureFormat, picture_format_for
from lifestudio.formats import WRITTEN_SUFFIXES
from lifestudio.formats.disk import unknown_suffix
from lifestudio.model import Design, Topology, Universe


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
    designs.add_labels_option(parser)
    parser.add_argument("--json", action="store_true", help="print the result as one JSON object")


def execute(arguments: Namespace) -> None:
    override, path = designs.override(arguments.rule, arguments.topology, arguments.file), arguments.output
    design = designs.load(arguments.file, override, arguments.labels, path)
    kind = path and _checked(path, design.universe)
    if kind is PictureFormat.GIF:  # First, since it may be refused as too long.
        _draw(design, path, arguments.n)
    with progress_bar("Running") as progress:
        result = lifestudio.run(design, arguments.n, progress=progress)
    if path and kind is not PictureFormat.GIF:
        (_draw if kind else designs.save)(replace(design, universe=result.universe), path)
    print(_report(result.universe, result.seconds, arguments.json))


def _checked(path: Path, universe: Universe) -> PictureFormat | None:
    """Whatever can be refused before a long run is refused here."""
    designs.check_folder(path)
    if kind := picture_format_for(path):
        return kind
    if not path.name.lower().removesuffix(".gz").endswith(WRITTEN_SUFFIXES):
        raise unknown_suffix(path, [*WRITTEN_SUFFIXES, *PictureFormat])
    designs.check_format(path, universe)
    return None


def _draw(design: Design, path: Path, generations: int = 0) -> None:
    with progress_bar("Drawing") as progress:
        lifestudio.draw(design, path, generations=generations, progress=progress)


def _report(result: Universe, seconds: float, as_json: bool) -> str:
    facts = fields(result, "generation population bounds")
    facts |= {"rule": str(result.rule), "topology": str(result.topology), "seconds": seconds}
    if as_json:
        return json.dumps(facts)
    facts["bounds"] = "{2} x {3} at ({0}, {1})".format(*result.bounds) if result.bounds else "none"
    facts["seconds"] = f"{seconds:.6f}"
    return "\n".join(f"{name:<12}{value}" for name, value in facts.items())
