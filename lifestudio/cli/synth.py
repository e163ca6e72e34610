"""List the ways to make a pattern from two or three gliders."""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path

from lifestudio import search
from lifestudio.cli import designs, searching
from lifestudio.cli.terminal import progress_bar
from lifestudio.model.universe import Universe


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="an object, or a small constellation")
    searching.add_arguments(parser)


def execute(arguments: Namespace) -> None:
    wanted = designs.load(arguments.file).universe
    with searching.executor(arguments) as executor, progress_bar("Building the index") as progress:
        found, coverage = search.syntheses(wanted, progress, executor)
    texts = [(one, searching.rle(Universe(one.cells, wanted.rule))) for one in found]
    if arguments.json:
        fields = [{"rle": rle, "gliders": one.gliders, "settles_at": one.settles_at} for one, rle in texts]
        print(json.dumps({"syntheses": fields, "coverage": str(coverage)}))
        return
    print(f"Syntheses: {len(found)}. {coverage}")
    if found:
        rows = [(str(one.gliders), f"{one.settles_at:,}", searching.bare(rle)) for one, rle in texts]
        print("", *searching.table([("Gliders", "Settles at", "Cells as RLE"), *rows], 2), sep="\n")
