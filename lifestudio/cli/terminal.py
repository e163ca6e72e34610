"""Standard error: notices, errors and progress. Results alone go to standard output."""

import signal
import sys
import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from lifestudio.formats.plumbing.paths import about
from lifestudio.model.messages import Message
from lifestudio.model.progress import Progress, unwatched

_QUIET_SECONDS = 0.5
_REDRAW_SECONDS = 0.1
_BAR_WIDTH = 24


def tell(message: Message | str) -> None:
    print("lifestudio:", *str(message).splitlines(), file=sys.stderr)


def tell_about(path: Path, notices: Iterable[Message]) -> None:
    for notice in notices:
        tell(about(path, notice))


@contextmanager
def compiling() -> Iterator[None]:
    """Lets Ctrl+C end the process outright, since the compiler would delay or swallow a KeyboardInterrupt."""
    handler = signal.getsignal(signal.SIGINT)
    if handler is not signal.default_int_handler or threading.current_thread() is not threading.main_thread():
        yield
        return
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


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
