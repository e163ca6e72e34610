"""Standard error: notices, errors and progress. Results alone go to standard output."""

import sys
import time
import warnings
from collections.abc import Iterator
from contextlib import contextmanager

from lifestudio.model.messages import Message
from lifestudio.model.progress import Progress, unwatched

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
def progress_bar(label: str) -> Iterator[Progress]:
    """Shows only on a terminal, and only once the work has lasted a moment. It leaves nothing behind."""
    if not (sys.stderr and sys.stderr.isatty()):
        yield unwatched
        return
    due, line = time.monotonic() + _QUIET_SECONDS, ""

    def draw(fraction: float) -> None:
        nonlocal due, line
        if time.monotonic() >= due:
            due = time.monotonic() + _REDRAW_SECONDS
            line = f"{label} [{'#' * round(fraction * _BAR_WIDTH):.<{_BAR_WIDTH}}] {fraction:4.0%}"
            print(f"\r{line}", end="", file=sys.stderr, flush=True)

    try:
        yield draw
    finally:
        if line:
            print(f"\r{' ' * (len(line) + len('^C'))}\r", end="", file=sys.stderr, flush=True)
