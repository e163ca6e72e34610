"""What the searching subcommands share: where their tasks run, and how they print."""

import logging
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from contextlib import AbstractContextManager

from lifestudio import formats
from lifestudio.cli.argument_types import whole_number
from lifestudio.cli.terminal import tell
from lifestudio.model.design import Design
from lifestudio.model.universe import Universe
from lifestudio.search.pool import Processes, cluster

_MOST_JOBS = 512


def add_arguments(parser: ArgumentParser) -> None:
    where = parser.add_mutually_exclusive_group()
    where.add_argument(
        "--jobs", type=up_to(_MOST_JOBS), metavar="J", help="the number of processes (default: one for each core)"
    )
    where.add_argument("--scheduler", metavar="ADDRESS", help="run on this Dask cluster, such as tcp://127.0.0.1:8786")
    parser.add_argument("--json", action="store_true", help="print one JSON object instead of a table")


def executor(arguments: Namespace) -> AbstractContextManager[Executor]:
    if arguments.scheduler is None:
        return Processes(arguments.jobs)
    # Dask logs whole tracebacks for what it also raises, and that gets a message of one line.
    logging.disable()
    return cluster(arguments.scheduler, tell)


def up_to(most: int) -> Callable[[str], int]:
    """The type of a number from 1 to `most`."""

    def convert(text: str) -> int:
        if not 1 <= (number := whole_number(text)) <= most:
            raise ArgumentTypeError(f"the number must be from 1 to {most:,}")
        return number

    return convert


def rle(universe: Universe) -> str:
    return formats.write_text(Design(universe), formats.RLE)


def bare(rle: str) -> str:
    """The cells alone, on one line."""
    return "".join(line for line in rle.splitlines() if not line.startswith(("#", "x")))


def table(rows: Sequence[Sequence[str]], numbers: int) -> list[str]:
    """That many of the first columns are aligned to the right."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    specs = [f"{'>' if column < numbers else '<'}{width}" for column, width in enumerate(widths)]
    return ["  ".join(map(format, row, specs)).rstrip() for row in rows]
