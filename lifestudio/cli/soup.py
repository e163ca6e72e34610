"""Run random soups until they settle, and count the objects that they leave."""

import json
import time
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from lifestudio.analysis.library import name_of
from lifestudio.cli import searching
from lifestudio.cli.argument_types import parsed_by
from lifestudio.cli.identify import shortened
from lifestudio.cli.terminal import progress_bar, tell_about
from lifestudio.editing.life.symmetry import GROUPS_BY_NAME
from lifestudio.formats.plumbing.paths import about
from lifestudio.model.errors import LifeError
from lifestudio.model.messages import Message
from lifestudio.model.rules import Rule
from lifestudio.search.soups import Recipe, Tally, soup_search
from lifestudio.search.soups.state import load_state, save_state

_DEFAULT_SEED = "studio"
_MOST_SOUPS = 10**15
_SECONDS_BETWEEN_SAVES = 0.5
_UNSETTLED_SHOWN = 20


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "-n", type=searching.up_to(_MOST_SOUPS), required=True, dest="soups", metavar="N", help="the soups 0 to N - 1"
    )
    parser.add_argument(
        "--seed", metavar="S", help=f"the text that each soup's id starts with (default: {_DEFAULT_SEED})"
    )
    parser.add_argument("--rule", type=parsed_by(Rule.parse), metavar="R", help="another rule, such as B36/S23")
    parser.add_argument("--symmetry", choices=GROUPS_BY_NAME, metavar="S", help=f"one of {', '.join(GROUPS_BY_NAME)}")
    parser.add_argument("--state", type=Path, metavar="FILE", help="keep the search in this file, and go on from it")
    searching.add_arguments(parser)


def execute(arguments: Namespace) -> None:
    recipe, tally = _starting_point(arguments)
    search = soup_search(recipe, arguments.soups, tally)
    with (
        searching.executor(arguments) as executor,
        progress_bar("Searching") as progress,
        closing(search.results(executor, progress)) as tallies,
    ):
        tally = _last(tally, tallies, recipe, arguments.state)
    print(json.dumps(_fields(recipe, tally)) if arguments.json else _report(recipe, tally))


def _starting_point(arguments: Namespace) -> tuple[Recipe, Tally]:
    """What the command line leaves out is taken from the state."""
    saved = load_state(arguments.state) if arguments.state else None
    before, tally = saved or (Recipe(_DEFAULT_SEED), Tally())
    symmetry = arguments.symmetry and GROUPS_BY_NAME[arguments.symmetry].value
    given = {"seed": arguments.seed, "rule": arguments.rule, "symmetry": symmetry}
    recipe = replace(before, **{name: value for name, value in given.items() if value is not None})
    if saved and recipe != before:
        raise LifeError(about(arguments.state, Message("It holds a search with another seed, rule or symmetry.")))
    if tally.soups > arguments.soups:
        tell_about(arguments.state, [Message("It already holds {count} soups, which all count.", count=tally.soups)])
    return recipe, tally


def _last(tally: Tally, later: Iterable[Tally], recipe: Recipe, state: Path | None) -> Tally:
    """The state is saved at the start, so that a bad path is found at once, then as it goes, and however it ends."""

    def save() -> float:
        if state:
            save_state(state, recipe, tally)
        return time.monotonic() + _SECONDS_BETWEEN_SAVES

    due = save()
    try:
        for newer in later:
            tally = newer
            if time.monotonic() > due:
                due = save()
    finally:
        save()
    return tally


def _fields(recipe: Recipe, tally: Tally) -> dict[str, object]:
    codes = tally.rarest_first
    return {
        "soups": tally.soups,
        "seconds": round(tally.seconds, 6),
        "census": {code: tally.census[code] for code in codes},
        "samples": {code: list(map(recipe.id, tally.samples[code])) for code in codes},
        "unsettled": list(map(recipe.id, tally.unsettled)),
    }


def _report(recipe: Recipe, tally: Tally) -> str:
    objects = [
        (
            f"{tally.census[code]:,}",
            str(name_of(code, recipe.rule) or ""),
            recipe.id(tally.samples[code][0]),
            shortened(code),
        )
        for code in tally.rarest_first
    ]
    lives = [(f"{settles_at:,}", recipe.id(soup)) for soup, settles_at in tally.longest]
    lines = [f"Soups: {tally.soups:,}. Objects: {sum(tally.census.values()):,}. Seconds: {tally.seconds:,.1f}."]
    lines += _table(("Count", "Object", "First soup", "apgcode"), objects)
    lines += _table(("Settles at", "Longest-lived soup"), lives)
    if tally.unsettled:
        shown = ", ".join(map(recipe.id, tally.unsettled[:_UNSETTLED_SHOWN]))
        rest = ", ... (--json lists them all)" * (len(tally.unsettled) > _UNSETTLED_SHOWN)
        lines += ["", f"Not settled ({len(tally.unsettled):,}): {shown}{rest}"]
    return "\n".join(lines)


def _table(headings: Sequence[str], rows: Sequence[Sequence[str]]) -> list[str]:
    """After an empty line. The first column has numbers."""
    first, *others = (max(map(len, column)) for column in zip(headings, *rows, strict=True))
    lines = ("  ".join([number.rjust(first), *map(str.ljust, rest, others)]) for number, *rest in [headings, *rows])
    return ["", *map(str.rstrip, lines)] if rows else []
