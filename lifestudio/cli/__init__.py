"""The command `lifestudio`. Each subcommand is a module, or is made from a question's declaration."""

import argparse
import difflib
import errno
import io
import os
import sys
from collections.abc import Sequence
from importlib import metadata
from pathlib import Path
from typing import NoReturn, Protocol

from lifestudio.cli import check, convert, identify, questions, run, wolfram
from lifestudio.cli.terminal import tell, telling_warnings
from lifestudio.formats.disk import reason
from lifestudio.model import LifeError


class _Subcommand(Protocol):
    """The first line of its docstring is its summary in --help."""

    def add_arguments(self, parser: argparse.ArgumentParser) -> None: ...

    def execute(self, arguments: argparse.Namespace) -> int | None: ...


_SUBCOMMANDS: dict[str, _Subcommand] = {
    "run": run,
    "convert": convert,
    "identify": identify,
    **questions.subcommands(),
    "wolfram": wolfram,
    "check": check,
}

_FAILED, _MISUSED, _INTERRUPTED, _PIPE_CLOSED = 1, 2, 130, 141
_DISPLAY_VARIABLES = "DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"
_PIPE_ERRORS = (errno.EPIPE, errno.EINVAL) if sys.platform == "win32" else (errno.EPIPE,)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        tell(f"{message.rstrip('.')}. See {self.prog} --help.")
        self.exit(_MISUSED)


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # As our files are. Windows would choose an old code page for a pipe or a file.
        sys.stdout.reconfigure(encoding="utf-8", errors=sys.stdout.errors)
    try:
        status = _dispatch(list(sys.argv[1:] if argv is None else argv))
        if sys.stdout:
            sys.stdout.flush()
        return status
    except LifeError as error:
        tell(error.message)
    except MemoryError:
        tell("There is not enough memory.")
    except KeyboardInterrupt:
        tell("Interrupted.")
        return _INTERRUPTED
    except OSError as error:
        # Python flushes again on its way out, and would complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if error.errno in _PIPE_ERRORS:
            return _PIPE_CLOSED
        tell(reason(error))
    return _FAILED


def _dispatch(words: list[str]) -> int:
    try:
        if words and words[0] in _SUBCOMMANDS:
            subcommand = _SUBCOMMANDS[words[0]]
            parser = _Parser(prog=f"lifestudio {words[0]}", description=subcommand.__doc__, allow_abbrev=False)
            subcommand.add_arguments(parser)
            try:
                with telling_warnings():
                    return subcommand.execute(parser.parse_args(words[1:])) or 0
            except argparse.ArgumentTypeError as error:
                parser.error(str(error))
        return _open_window(_main_parser().parse_args(words).files)
    except SystemExit as stop:
        return int(stop.code or 0)


def _main_parser() -> argparse.ArgumentParser:
    summaries = (f"  {name:<10}{(module.__doc__ or '').partition(chr(10))[0]}" for name, module in _SUBCOMMANDS.items())
    parser = _Parser(
        prog="lifestudio",
        usage="lifestudio [FILE ...]\n       lifestudio COMMAND ...",
        description="Life Studio, an editor for Conway's Game of Life. Without a command, it opens the window.",
        epilog="\n".join(["commands, which need no display (each has its own --help):", *summaries]),
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument("files", nargs="*", type=Path, metavar="FILE", help="a pattern file to open")
    parser.add_argument("--version", action="version", version=f"lifestudio {metadata.version('lifestudio')}")
    return parser


def _open_window(paths: list[Path]) -> int:
    meant = difflib.get_close_matches(str(paths[0]), _SUBCOMMANDS, n=1) if paths else []
    if meant and not paths[0].suffix and not paths[0].exists():
        raise LifeError(f"{paths[0]} is neither a file nor a command. Did you mean {meant[0]}?")
    if sys.platform not in ("win32", "darwin") and not any(map(os.environ.get, _DISPLAY_VARIABLES)):
        raise LifeError("There is no display for the window. To work without one, use: lifestudio run FILE -n N")
    try:
        from lifestudio.ui.shell.application import open_window
    except ImportError as error:
        raise LifeError(f"The window cannot open ({error}). Without it, use: lifestudio run FILE -n N") from error
    return open_window(paths)
