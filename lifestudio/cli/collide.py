"""List every collision of a spaceship with a periodic target."""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path

from lifestudio import analysis, formats, search
from lifestudio.cli import designs
from lifestudio.cli.identify import counts, shortened
from lifestudio.cli.terminal import progress_bar
from lifestudio.model.design import Design


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "files", type=Path, nargs=2, metavar="FILE", help="a spaceship, and a still life, oscillator or spaceship"
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object instead of a table")


def execute(arguments: Namespace) -> None:
    ship, target = (designs.load(path).universe for path in arguments.files)
    with progress_bar("Colliding") as progress:
        found = list(search.collisions(ship, target, progress))
    print(json.dumps({"collisions": list(map(_fields, found))}) if arguments.json else _report(found))


def _rle(collision: search.Collision) -> str:
    return formats.write_text(Design(collision.universe), formats.RLE)


def _fields(collision: search.Collision) -> dict[str, object]:
    return {"rle": _rle(collision), "settles_at": collision.fate.settles_at, "census": counts(collision.fate)}


def _report(found: list[search.Collision]) -> str:
    rows = [("Settles at", "Cells as RLE", "Result")]
    for collision in found:
        fate = collision.fate
        cells = "".join(line for line in _rle(collision).splitlines() if not line.startswith(("#", "x")))
        if fate.settles_at is None:
            rows.append(("", cells, str(fate.sentence)))
        else:
            objects = (
                ", ".join(f"{row.count} × {row.name or shortened(row.apgcode)}" for row in fate.census) or "nothing"
            )
            rows.append((f"{fate.settles_at:,}", cells, objects + " (the target survives)" * collision.target_survives))
    vanishing = sum(collision.fate.kind is analysis.FateKind.DIES for collision in found)
    time_width, cells_width = (max(len(row[column]) for row in rows) for column in (0, 1))
    table = (f"{time:>{time_width}}  {cells:<{cells_width}}  {result}" for time, cells, result in rows)
    return "\n".join([f"Collisions: {len(found):,}. Leaving nothing: {vanishing:,}.", *(["", *table] if found else [])])
