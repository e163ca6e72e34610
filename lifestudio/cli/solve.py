"""Complete a still life, weld two, or find a parent, an oscillator or a spaceship."""

import json
import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path

import lifestudio
from lifestudio.cli import designs
from lifestudio.cli.argument_types import whole_number
from lifestudio.cli.tables import fields
from lifestudio.cli.terminal import progress_bar, tell
from lifestudio.editing.life.symmetry import GROUPS_BY_NAME
from lifestudio.formats import format_for
from lifestudio.model.geometry import Point
from lifestudio.model.messages import excerpt

_OWN_OPTIONS = {"still": "margin", "parent": "generations margin", "periodic": "size period shift", "weld": "margin"}


def add_arguments(parser: ArgumentParser) -> None:
    questions = parser.add_subparsers(dest="question", required=True, metavar="QUESTION")

    def question(name: str, summary: str) -> ArgumentParser:
        return questions.add_parser(name, help=summary, description=summary, allow_abbrev=False)

    still = question("still", "complete a still life")
    still.add_argument("file", type=Path, metavar="FILE", help="cells that stay alive, or a picture of *, . and ?")
    parent = question("parent", "find a pattern that turns into this one")
    parent.add_argument("file", type=Path, metavar="FILE", help="what the world is to hold")
    parent.add_argument("--generations", type=_positive, default=1, metavar="G", help="how far back; by default 1")
    periodic = question("periodic", "find an oscillator or a spaceship")
    periodic.add_argument("file", type=Path, nargs="?", metavar="FILE", help="cells or a picture, for generation 0")
    periodic.add_argument("--size", type=_size, required=True, metavar="WxH", help="the box from (0, 0) that holds it")
    periodic.add_argument("--period", type=_positive, required=True, metavar="P", help="its least period")
    periodic.add_argument("--shift", type=_shift, default=(0, 0), metavar="DX,DY", help="how far it moves in a period")
    # Otherwise argparse takes the -1,0 of `--shift -1,0` for an option.
    periodic._negative_number_matcher = re.compile(r"-\d")
    weld = question("weld", "find one still life on which two reactions work")
    weld.add_argument("files", type=Path, nargs=2, metavar="FILE", help="still lifes, and an input that they survive")
    for each, margin in (still, 4), (parent, 3), (weld, 3):
        each.add_argument(
            "--margin", type=whole_number, default=margin, metavar="M", help=f"the room round it; by default {margin}"
        )
    for each in still, parent, periodic, weld:
        _add_options(each)


def _add_options(parser: ArgumentParser) -> None:
    parser.add_argument("--rule", metavar="R", help="another rule, such as B36/S23, or B3/S23:T8,8 for a torus")
    parser.add_argument(
        "--symmetry", choices=GROUPS_BY_NAME, default="none", metavar="S", help=f"one of {', '.join(GROUPS_BY_NAME)}"
    )
    parser.add_argument("--max-population", type=whole_number, metavar="N", help="the most cells")
    parser.add_argument("--smallest", action="store_true", help="go on to the fewest cells")
    amount = parser.add_mutually_exclusive_group()
    amount.add_argument("--count", type=_positive, metavar="K", help="this many, distinct up to symmetry and phase")
    amount.add_argument("--all", action="store_true", help="every solution, in every place")
    parser.add_argument("--seconds", type=_seconds, metavar="S", help="give up after this long")
    parser.add_argument("-o", type=Path, dest="output", metavar="OUT", help="save the first solution")
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def execute(arguments: Namespace) -> None:
    files = arguments.files if arguments.question == "weld" else [arguments.file]
    rule, topology = designs.override(arguments.rule, None, files[0])
    if arguments.output:  # What can be refused before a long search is refused here.
        designs.check_folder(arguments.output)
        format_for(arguments.output)
    options = fields(
        arguments, f"symmetry max_population smallest count all seconds {_OWN_OPTIONS[arguments.question]}"
    )
    solve = getattr(lifestudio, f"solve_{arguments.question}")
    with progress_bar("Solving") as progress:
        answer: lifestudio.Answer = solve(*files, rule=rule, topology=topology, progress=progress, **options)
    if arguments.json:
        solutions = [fields(solution, "rle population") for solution in answer.solutions]
        print(json.dumps(fields(answer, "status smallest") | {"solutions": solutions}))
        if answer.conflict or answer.garden_of_eden:
            tell(answer.report)
    else:
        print(answer.report, *(solution.rle.rstrip() for solution in answer.solutions), sep="\n\n")
    if arguments.output and answer.solutions:
        designs.save(answer.solutions[0].universe, arguments.output)


def _positive(text: str) -> int:
    if number := whole_number(text):
        return number
    raise ArgumentTypeError("it must be 1 or more")


def _size(text: str) -> Point:
    if match := re.fullmatch(r"0*([1-9][0-9]{0,8})[xX×]0*([1-9][0-9]{0,8})", text.strip()):
        return int(match[1]), int(match[2])
    raise ArgumentTypeError(f"{excerpt(text)!r} is not a size such as 12x8")


def _shift(text: str) -> Point:
    if match := re.fullmatch(r"([+-]?[0-9]{1,9}) *, *([+-]?[0-9]{1,9})", text.strip()):
        return int(match[1]), int(match[2])
    raise ArgumentTypeError(f"{excerpt(text)!r} is not a shift such as 0,-1")


def _seconds(text: str) -> float:
    if re.fullmatch(r"[0-9]*\.?[0-9]+(e[0-9])?", text.strip()) and float(text):
        return float(text)
    raise ArgumentTypeError(f"{excerpt(text)!r} is not a number of seconds above 0")
