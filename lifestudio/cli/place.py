"""Try a piece at every offset, orientation and phase against a pattern."""

import json
import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Sequence
from pathlib import Path

import lifestudio
from lifestudio import Placement, search
from lifestudio.cli import designs, searching
from lifestudio.cli.tables import bare, counted, fields, table
from lifestudio.cli.terminal import progress_bar
from lifestudio.model.geometry import Rect
from lifestudio.model.messages import excerpt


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
    design, options = designs.load(arguments.file), fields(arguments, "generations pieces restored stepwise within")
    with progress_bar("Placing") as progress:
        found = lifestudio.place(
            design, *arguments.piece_files, progress=progress, **options, **searching.workers(arguments)
        )
    if arguments.json:
        print(
            json.dumps({"placements": [fields(one, "rle touches_at restored_at settles_at census") for one in found]})
        )
    else:
        rows = [_row(one) for group in _by_effect(found) for one in group]
        lines = table(("Touched", "Restored", "Settles", "At", "Cells as RLE", "Result"), rows, numbers=3)
        restored = sum(one.restored_at is not None for one in found)
        print(f"Placements: {len(found):,}. Restored: {restored:,}.", *lines, sep="\n")


def _area(text: str) -> Rect:
    if not re.fullmatch(r"(-?[0-9]{1,18},){2}[1-9][0-9]{0,17},[1-9][0-9]{0,17}", text):
        raise ArgumentTypeError(f"{excerpt(text)!r} is not a left, top, width and height, such as 10,-5,20,20")
    return Rect(*map(int, text.split(",")))


def _by_effect(found: Sequence[Placement]) -> list[list[Placement]]:
    """With the fewest products first, and the unsettled last."""
    groups: dict[tuple, list[Placement]] = {}
    for one in found:
        groups.setdefault((one.products, one.directions, one.objects_survive, one.periodic), []).append(one)

    def untidiness(group: list[Placement]) -> tuple:
        products = group[0].products
        return (True,) if products is None else (False, sum(products.values()), not group[0].periodic)

    return sorted(groups.values(), key=untidiness)


def _row(one: Placement) -> tuple[str, ...]:
    times = ("" if time is None else f"{time:,}" for time in (one.touches_at, one.restored_at, one.settles_at))
    if one.products is None:
        result = "grows, or is not settled"
    else:
        result = "periodic" if one.periodic else counted(one.products) or "nothing else"
    return *times, "{},{}".format(*one.universe.bounds or ()), bare(one.rle), result
