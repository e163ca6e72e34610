"""List the ways to make a pattern from two or three gliders."""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path

import lifestudio
from lifestudio.cli import designs, searching
from lifestudio.cli.tables import bare, fields, table
from lifestudio.cli.terminal import progress_bar


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="an object, or a small constellation")
    searching.add_arguments(parser)


def execute(arguments: Namespace) -> None:
    from lifestudio.search.synthesis.index import coverage  # The other commands start without compiled code.

    target = designs.load(arguments.file)
    with progress_bar("Building the index") as progress:
        found = lifestudio.synth(target, progress=progress, **searching.workers(arguments))
    if arguments.json:
        syntheses = [fields(one, "rle gliders settles_at") for one in found]
        print(json.dumps({"syntheses": syntheses, "coverage": str(coverage())}))
    else:
        rows = [(str(one.gliders), f"{one.settles_at:,}", bare(one.rle)) for one in found]
        lines = table(("Gliders", "Settles at", "Cells as RLE"), rows, numbers=2)
        print(f"Syntheses: {len(found)}. {coverage()}", *lines, sep="\n")
