"""Say what a pattern is, or what it becomes."""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path

import lifestudio
from lifestudio.api.results import fields
from lifestudio.cli import designs
from lifestudio.cli.terminal import progress_bar, table
from lifestudio.model import excerpt


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a pattern file in any format")
    parser.add_argument("--json", action="store_true", help="print one JSON object instead of a sentence and a table")


def execute(arguments: Namespace) -> None:
    design = designs.load(arguments.file)
    with progress_bar("Running") as progress:
        outcome = lifestudio.identify(design, circuit=not arguments.json, progress=progress)
    if arguments.json:
        names = "kind period displacement apgcode name settles_at reached census outputs heat volatility rules"
        known = {name: value for name, value in fields(outcome, names).items() if value is not None}
        print(json.dumps(known | ({"growth": outcome.growth} if outcome.kind == "unsettled" else {}), default=vars))
    else:
        objects = outcome.objects
        rows = [(f"{count:,}", objects.name(code) or "", excerpt(code)) for code, count in objects.items()]
        print(outcome.report, *table(("Count", "Object", "apgcode"), rows), sep="\n")
