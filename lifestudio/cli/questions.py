"""The subcommands that search, each made from its question's declaration."""

import json
import logging
import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

from lifestudio.api import asking
from lifestudio.api.asking import Parameter, Question
from lifestudio.api.questions import QUESTIONS
from lifestudio.api.results import PrintedTable
from lifestudio.cli import designs
from lifestudio.cli.terminal import parsed_by, progress_bar, table, tell, whole_number
from lifestudio.model import Message, excerpt

_WHOLE, _SIGNED = r"0*([1-9][0-9]{0,17})", r"([+-]?[0-9]{1,18})"
# How each is typed, and an example for whoever types it otherwise.
_SPELLINGS = {
    asking.Size: ("WxH", f"{_WHOLE}[xX×]{_WHOLE}", "a size such as 12x8"),
    asking.Shift: ("DX,DY", f"{_SIGNED} *, *{_SIGNED}", "a shift such as 0,-1"),
    asking.Area: (
        "X,Y,W,H",
        f"{_SIGNED},{_SIGNED},{_WHOLE},{_WHOLE}",
        "a left, top, width and height, such as 10,-5,20,20",
    ),
}


class Subcommand:
    """One question, or those whose names begin with the same word."""

    def __init__(self, questions: Sequence[Question]) -> None:
        self._questions = questions
        names = ", ".join(question.name.partition("_")[2] for question in questions)
        self.__doc__ = _summary(questions[0]) if len(questions) == 1 else f"Ask one of these questions: {names}."

    def add_arguments(self, parser: ArgumentParser) -> None:
        if "_" not in self._questions[0].name:
            _add_arguments(self._questions[0], parser)
            return
        parsers = parser.add_subparsers(required=True, metavar="QUESTION")
        for question in self._questions:
            name, summary = question.name.partition("_")[2], _summary(question)
            _add_arguments(question, parsers.add_parser(name, help=summary, description=summary, allow_abbrev=False))

    def execute(self, arguments: Namespace) -> None:
        question, output = arguments.question, getattr(arguments, "output", None)
        values = {one.name: getattr(arguments, one.name) for one in question.parameters}
        given, named = question.arguments(values)
        files = [file for file in given if isinstance(file, Path)]
        override = designs.override(named.get("rule"), None, files[0] if files else None)
        if named.get("scheduler"):
            # Dask logs whole tracebacks for what it also raises, and that gets a message of one line.
            logging.disable()
        save = designs.saver(output, files, override)
        remark: list[Message] = []

        def heed(report: asking.Report) -> None:
            remark[:] = report.sentences if isinstance(report, asking.Remark) else remark

        with progress_bar("Searching", remark) as progress:
            answer = asking.answer_of(question.reports(*given, **named, progress=progress), heed)
        if arguments.json:
            print(json.dumps(answer.as_json()))
            if answer.aside:
                tell(answer.aside)
        else:
            for block in answer.as_text():
                for line in table(*block) if isinstance(block, PrintedTable) else [block]:
                    print(line)
        if answer.best:
            save(answer.best.design)


def subcommands() -> dict[str, Subcommand]:
    families: dict[str, list[Question]] = {}
    for question in QUESTIONS:
        families.setdefault(question.name.partition("_")[0], []).append(question)
    return {name: Subcommand(family) for name, family in families.items()}


def _summary(question: Question) -> str:
    return (question.__doc__ or "").partition("\n")[0]


def _add_arguments(question: Question, parser: ArgumentParser) -> None:
    # Otherwise argparse takes the -1,0 of `--shift -1,0` for an option.
    parser._negative_number_matcher = re.compile(r"-\d")
    parser.set_defaults(question=question)
    rivals = {one.option.rivals for one in question.parameters} - {None}
    groups = {name: parser.add_mutually_exclusive_group() for name in rivals}
    for parameter in question.parameters:
        name, option, default = parameter.name, parameter.option, parameter.default
        words = str(option.help)
        words = f"{words[0].lower()}{words[1:]}" + (f" (default: {default})" if type(default) is int else "")
        if isinstance(option, asking.Subject):
            count = "+" if parameter.is_several else None if parameter.is_required else "?"
            parser.add_argument(name, type=Path, nargs=count, metavar=option.metavar or "FILE", help=words)
        elif isinstance(option, asking.Shown):
            parser.set_defaults(**{name: True})
        elif option.leads:
            parser.add_argument(name, help=words, **_typing(parameter))
        else:
            add = groups.get(option.rivals, parser).add_argument
            flag = option.flag or f"--{name.replace('_', '-')}"
            add(flag, dest=name, required=parameter.is_required, default=default, help=words, **_typing(parameter))
    if question.saves:
        parser.add_argument("-o", type=Path, dest="output", metavar="OUT", help="save the first result")
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def _typing(parameter: Parameter) -> dict[str, Any]:
    option = parameter.option
    match option:
        case asking.Tick():
            return {"action": "store_true"}
        case asking.OneOf(names=names):
            return {"choices": list(names)}
        case asking.FileName():
            return {"type": Path, "metavar": "FILE"}
    spelled = _SPELLINGS[type(option)][0] if type(option) in _SPELLINGS else parameter.name[0].upper()
    return {"type": parsed_by(partial(_parsed, option)), "metavar": option.metavar or spelled}


def _parsed(option: asking.Option, text: str) -> object:
    value: object = text
    if isinstance(option, asking.Number):
        value = whole_number(text)
    elif isinstance(option, asking.Seconds):
        value = float(text) if re.fullmatch(r"[0-9]*\.?[0-9]+(e[0-9])?", text.strip()) else text
    elif type(option) in _SPELLINGS:
        _, pattern, example = _SPELLINGS[type(option)]
        if not (match := re.fullmatch(pattern, text.strip())):
            raise ArgumentTypeError(f"{excerpt(text)!r} is not {example}")
        value = tuple(map(int, match.groups()))
    return option.checked(value, "it")
