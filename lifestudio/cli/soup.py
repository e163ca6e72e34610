"""Run random soups until they settle, and count the objects that they leave."""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path

import lifestudio
from lifestudio.api.soups import DEFAULT_SEED, MOST_SOUPS
from lifestudio.cli import searching
from lifestudio.cli.argument_types import parsed_by
from lifestudio.cli.tables import fields, table
from lifestudio.cli.terminal import progress_bar
from lifestudio.editing.life.symmetry import GROUPS_BY_NAME
from lifestudio.model.messages import excerpt
from lifestudio.model.rules import Rule

_UNSETTLED_SHOWN = 20


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "-n", type=searching.up_to(MOST_SOUPS), required=True, dest="soups", metavar="N", help="the soups 0 to N - 1"
    )
    parser.add_argument(
        "--seed", metavar="S", help=f"the text that each soup's id starts with (default: {DEFAULT_SEED})"
    )
    parser.add_argument("--rule", type=parsed_by(Rule.parse), metavar="R", help="another rule, such as B36/S23")
    parser.add_argument("--symmetry", choices=GROUPS_BY_NAME, metavar="S", help=f"one of {', '.join(GROUPS_BY_NAME)}")
    parser.add_argument("--state", type=Path, metavar="FILE", help="keep the search in this file, and go on from it")
    searching.add_arguments(parser)


def execute(arguments: Namespace) -> None:
    options = fields(arguments, "seed rule symmetry state") | searching.workers(arguments)
    with progress_bar("Searching") as progress:
        found = lifestudio.soup(arguments.soups, progress=progress, **options)
    print(json.dumps(fields(found, "soups seconds census samples unsettled")) if arguments.json else _report(found))


def _report(found: lifestudio.Soups) -> str:
    census, unsettled = found.census, found.unsettled
    objects = [
        (f"{count:,}", census.name(code) or "", found.samples[code][0], excerpt(code)) for code, count in census.items()
    ]
    lives = [(f"{settles_at:,}", soup) for soup, settles_at in found.longest.items()]
    lines = [f"Soups: {found.soups:,}. Objects: {sum(census.values()):,}. Seconds: {found.seconds:,.1f}."]
    lines += table(("Count", "Object", "First soup", "apgcode"), objects)
    lines += table(("Settles at", "Longest-lived soup"), lives)
    if unsettled:
        rest = ", ... (--json lists them all)" * (len(unsettled) > _UNSETTLED_SHOWN)
        lines += ["", f"Not settled ({len(unsettled):,}): {', '.join(unsettled[:_UNSETTLED_SHOWN])}{rest}"]
    return "\n".join(lines)
