"""List every collision of a spaceship with a periodic target."""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path

import lifestudio
from lifestudio.cli import designs, searching
from lifestudio.cli.tables import bare, counted, fields, table
from lifestudio.cli.terminal import progress_bar


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "files", type=Path, nargs=2, metavar="FILE", help="a spaceship, and a still life, oscillator or spaceship"
    )
    searching.add_arguments(parser)


def execute(arguments: Namespace) -> None:
    ship, target = map(designs.load, arguments.files)
    with progress_bar("Colliding") as progress:
        found = lifestudio.collide(ship, target, progress=progress, **searching.workers(arguments))
    if arguments.json:
        print(json.dumps({"collisions": [fields(one, "rle settles_at census") for one in found]}))
    else:
        print(f"Collisions: {len(found):,}. Leaving nothing: {sum(one.census == {} for one in found):,}.")
        for line in table(("Settles at", "Cells as RLE", "Result"), list(map(_row, found))):
            print(line)


def _row(collision: lifestudio.Collision) -> tuple[str, str, str]:
    if collision.census is None:
        return "", bare(collision.rle), collision.report
    result = (counted(collision.census) or "nothing") + " (the target survives)" * collision.target_survives
    return f"{collision.settles_at:,}", bare(collision.rle), result
