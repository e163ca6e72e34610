"""What is typed and what is printed. Notices, errors and progress go to standard error, and results alone to output."""

import shutil
import sys
import textwrap
import time
import warnings
from argparse import ArgumentTypeError
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

from lifestudio.model import LifeError, Message, Progress, unwatched
from lifestudio.model.arguments import parse_count

_QUIET_SECONDS = 0.5
_REDRAW_SECONDS = 0.1
_BAR_WIDTH = 24


def tell(message: Message | str) -> None:
    print("lifestudio:", *str(message).splitlines(), file=sys.stderr)


@contextmanager
def telling_warnings() -> Iterator[None]:
    """The public functions give their notices as warnings."""
    with warnings.catch_warnings(action="always", category=UserWarning):
        warnings.showwarning = lambda message, *place, **more: tell(str(message))
        yield


@contextmanager
def progress_bar(label: str, remark: Sequence[Message] = ()) -> Iterator[Progress]:
    """Shows only on a terminal, and only once the work has lasted a moment. It leaves nothing behind.

    Any sentences that the caller keeps in `remark` follow the bar, or take its place while it is empty.
    """
    if not (sys.stderr and sys.stderr.isatty()):
        yield unwatched
        return
    due, line = time.monotonic() + _QUIET_SECONDS, ""

    def draw(fraction: float) -> None:
        nonlocal due, line
        if time.monotonic() >= due:
            due = time.monotonic() + _REDRAW_SECONDS
            bar = f"{label} [{'#' * round(fraction * _BAR_WIDTH):.<{_BAR_WIDTH}}] {fraction:4.0%}"
            parts = [bar, *remark] if fraction or not remark else remark
            room = max(shutil.get_terminal_size().columns - len("^C "), _BAR_WIDTH)
            line = textwrap.shorten(" ".join(map(str, parts)), room, placeholder="...").ljust(len(line))
            print(f"\r{line}", end="", file=sys.stderr, flush=True)

    try:
        yield draw
    finally:
        if line:
            print(f"\r{' ' * (len(line) + len('^C'))}\r", end="", file=sys.stderr, flush=True)


def table(headings: Sequence[str], rows: Sequence[Sequence[str]], numbers: int = 1) -> list[str]:
    """After an empty line, or nothing without rows. That many of the first columns are aligned to the right."""
    widths = [max(map(len, column)) for column in zip(headings, *rows, strict=True)]
    specs = [f"{'>' if column < numbers else '<'}{width}" for column, width in enumerate(widths)]
    return ["", *("  ".join(map(format, row, specs)).rstrip() for row in [headings, *rows])] if rows else []


Value = TypeVar("Value")


def parsed_by(parse: Callable[[str], Value]) -> Callable[[str], Value]:
    """The type for a parser that raises LifeError, such as `parse_rule`."""

    def convert(text: str) -> Value:
        try:
            return parse(text)
        except LifeError as error:
            raise ArgumentTypeError(str(error)) from None

    return convert


whole_number = parsed_by(parse_count)
