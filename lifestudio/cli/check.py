"""Check students' work: what a program printed, its Python functions, or answers to an exercise."""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable

from lifestudio import check_exercise, check_program, check_trace
from lifestudio.api.results import fields
from lifestudio.cli.terminal import parsed_by, progress_bar, table
from lifestudio.course.stepping import WORLDS
from lifestudio.course.verdict import Verdict, as_csv
from lifestudio.formats.disk import one_line
from lifestudio.model.rules import parse_rule
from lifestudio.model.wolfram.experiment import Edges
from lifestudio.model.wolfram.rule import WolframRule

_SOME_FAIL = 3


def add_arguments(parser: ArgumentParser) -> None:
    kinds = parser.add_subparsers(required=True, metavar="KIND")

    def kind(name: str, summary: str, check: Callable[..., list[Verdict]], options: str = "") -> ArgumentParser:
        added = kinds.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        added.set_defaults(check=check, options=options, first=[])
        return added

    trace = kind(
        "trace", "successive generations, as a program printed them", check_trace, "rule topology wolfram edges"
    )
    trace.add_argument("--rule", type=parsed_by(parse_rule), metavar="R", help="the default is B3/S23")
    trace.add_argument("--topology", choices=list(map(str, WORLDS)), help="the default is the one that fits longest")
    trace.add_argument("--wolfram", type=parsed_by(_number), metavar="RULE", help="each line is a row under this rule")
    trace.add_argument("--edges", type=parsed_by(Edges.parse), metavar="E", help=f"of such rows: {', '.join(Edges)}")
    kind("program", "the functions of lifestudio.textbook in a Python file, which runs with your rights", check_program)
    exercise = kind("exercise", "answers to an exercise, marked against your own copy of it", check_exercise)
    exercise.add_argument("first", nargs=1, metavar="EXERCISE", help="your own copy")
    for one in kinds.choices.values():
        one.add_argument("files", nargs="+", metavar="FILE", help="a file, a folder of them, or - for standard input")
        forms = one.add_mutually_exclusive_group()
        forms.add_argument("--json", action="store_true", help="print one JSON object instead of a table")
        forms.add_argument("--csv", action="store_true", help="print CSV instead of a table")


def execute(arguments: Namespace) -> int:
    with progress_bar("Checking") as progress:
        options = fields(arguments, arguments.options)
        verdicts: list[Verdict] = arguments.check(*arguments.first, *arguments.files, **options, progress=progress)
    if arguments.json:
        print(json.dumps({"results": [fields(one, "file passed report") | dict(one.facts) for one in verdicts]}))
    elif arguments.csv:
        sys.stdout.write(as_csv(verdicts))
    else:
        rows = [(one_line(one.file), "pass" if one.passed else "FAIL", one_line(one.report)) for one in verdicts]
        summary = f"{sum(one.passed for one in verdicts)} of {len(verdicts)} passed."
        print(summary, *table(("File", "Result", "Report"), rows, numbers=0), sep="\n")
    return 0 if all(one.passed for one in verdicts) else _SOME_FAIL


def _number(text: str) -> int:
    return WolframRule.parse(text).number
