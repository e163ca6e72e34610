"""Try a piece at every offset, orientation and phase against a pattern."""

import json
import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path

from lifestudio import search
from lifestudio.analysis.library import name_of
from lifestudio.cli import designs, searching
from lifestudio.cli.identify import shortened
from lifestudio.cli.terminal import progress_bar, tell_about
from lifestudio.formats.plumbing.paths import naming
from lifestudio.model.cells import Cells
from lifestudio.model.errors import LifeError
from lifestudio.model.geometry import Rect
from lifestudio.model.messages import Message, excerpt
from lifestudio.model.rules import Rule
from lifestudio.model.universe import Universe


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="the design, such as a Herschel or a gun")
    parser.add_argument("piece_files", type=Path, nargs="+", metavar="PIECE", help="what to place, such as an eater")
    parser.add_argument(
        "--generations",
        type=searching.up_to(search.MOST_GENERATIONS),
        default=search.GENERATIONS,
        metavar="N",
        help="a piece must be touched by this generation (default: %(default)s)",
    )
    parser.add_argument(
        "--pieces",
        type=searching.up_to(search.MOST_PIECES),
        default=1,
        metavar="K",
        help="place this many at once, which must all be restored (default: 1)",
    )
    parser.add_argument("--restored", action="store_true", help="list only placements in which the piece is restored")
    parser.add_argument(
        "--stepwise", action="store_true", help="add a piece only to those that are restored without it: far quicker"
    )
    parser.add_argument("--within", type=_area, metavar="X,Y,W,H", help="the area in which the pieces must start")
    searching.add_arguments(parser)


def execute(arguments: Namespace) -> None:
    design = designs.load(arguments.file).universe
    pieces = [_piece(path, design.rule) for path in arguments.piece_files]
    with searching.executor(arguments) as executor, progress_bar("Placing") as progress:
        trials = search.placements(
            design,
            pieces,
            progress,
            executor,
            generations=arguments.generations,
            count=arguments.pieces,
            restored=arguments.restored,
            stepwise=arguments.stepwise,
            within=arguments.within,
        )
        if arguments.json:
            text = json.dumps({"placements": [_fields(trial, design.rule) for trial in trials]})
        else:
            text = _report(list(trials), design.rule)
    print(text)


def _area(text: str) -> Rect:
    if not re.fullmatch(r"(-?[0-9]{1,18},){2}[1-9][0-9]{0,17},[1-9][0-9]{0,17}", text):
        raise ArgumentTypeError(f"{excerpt(text)!r} is not a left, top, width and height, such as 10,-5,20,20")
    return Rect(*map(int, text.split(",")))


def _piece(path: Path, rule: Rule) -> Cells:
    piece = designs.load(path).universe
    with naming(path):
        if not piece.rule.two_state or piece.walls:
            raise LifeError(Message("A piece needs a rule with two states and a range of 1, and no walls."))
    if piece.rule != rule:
        tell_about(path, [Message("The piece is tried under the design’s rule, {rule}.", rule=excerpt(str(rule)))])
    return piece.live


def _fields(trial: search.Trial, rule: Rule) -> dict[str, object]:
    return {
        "rle": searching.rle(Universe(trial.cells, rule)),
        "touches_at": trial.touches_at,
        "restored_at": trial.restored_at,
        "settles_at": trial.ending and trial.ending.settles_at,
        "census": trial.ending and trial.ending.census,
    }


def _report(trials: list[search.Trial], rule: Rule) -> str:
    rows = [("Touched", "Restored", "Settles", "At", "Cells as RLE", "Result")]
    for group in search.grouped(trials):
        result = _effect(group[0].ending, rule)
        for trial in group:
            times = trial.touches_at, trial.restored_at, trial.ending and trial.ending.settles_at
            touched, restored, settles = ("" if time is None else f"{time:,}" for time in times)
            left, top = map(min, zip(*trial.points, strict=True))
            cells = searching.bare(searching.rle(Universe(trial.cells, rule)))
            rows.append((touched, restored, settles, f"{left},{top}", cells, result))
    summary = f"Placements: {len(trials):,}. Restored: {sum(trial.restored_at is not None for trial in trials):,}."
    return "\n".join([summary, *(["", *searching.table(rows, 3)] if trials else [])])


def _effect(ending: search.Ending | None, rule: Rule) -> str:
    if not ending:
        return "grows, or is not settled"
    if ending.is_periodic:
        return "periodic"
    made = (f"{count} × {name_of(code, rule) or shortened(code)}" for code, count in ending.products.items())
    return ", ".join(made) or "nothing else"
