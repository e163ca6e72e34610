"""List every collision of a spaceship with a periodic target."""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path

from lifestudio import analysis, search
from lifestudio.cli import designs, searching
from lifestudio.cli.identify import counts, shortened
from lifestudio.cli.terminal import progress_bar


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "files", type=Path, nargs=2, metavar="FILE", help="a spaceship, and a still life, oscillator or spaceship"
    )
    searching.add_arguments(parser)


def execute(arguments: Namespace) -> None:
    ship, target = (designs.load(path).universe for path in arguments.files)
    with searching.executor(arguments) as executor, progress_bar("Colliding") as progress:
        found = list(search.collisions(ship, target, progress, executor))
    print(json.dumps({"collisions": list(map(_fields, found))}) if arguments.json else _report(found))


def _rle(collision: search.Collision) -> str:
    return searching.rle(collision.universe)


def _fields(collision: search.Collision) -> dict[str, object]:
    return {"rle": _rle(collision), "settles_at": collision.fate.settles_at, "census": counts(collision.fate)}


def _report(found: list[search.Collision]) -> str:
    rows = [("Settles at", "Cells as RLE", "Result")]
    for collision in found:
        fate = collision.fate
        cells = searching.bare(_rle(collision))
        if fate.settles_at is None:
            rows.append(("", cells, str(fate.sentence)))
        else:
            objects = (
                ", ".join(f"{row.count} × {row.name or shortened(row.apgcode)}" for row in fate.census) or "nothing"
            )
            rows.append((f"{fate.settles_at:,}", cells, objects + " (the target survives)" * collision.target_survives))
    vanishing = sum(collision.fate.kind is analysis.FateKind.DIES for collision in found)
    return "\n".join(
        [
            f"Collisions: {len(found):,}. Leaving nothing: {vanishing:,}.",
            *(["", *searching.table(rows, 1)] if found else []),
        ]
    )
