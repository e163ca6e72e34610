"""The options that the searching subcommands share."""

import logging
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from typing import Any

from lifestudio.api.workers import MOST_JOBS
from lifestudio.cli.argument_types import whole_number


def add_arguments(parser: ArgumentParser) -> None:
    where = parser.add_mutually_exclusive_group()
    where.add_argument(
        "--jobs", type=up_to(MOST_JOBS), metavar="J", help="the number of processes (default: one for each core)"
    )
    where.add_argument("--scheduler", metavar="ADDRESS", help="run on this Dask cluster, such as tcp://127.0.0.1:8786")
    parser.add_argument("--json", action="store_true", help="print one JSON object instead of a table")


def workers(arguments: Namespace) -> dict[str, Any]:
    """The keywords that say where a search runs."""
    if arguments.scheduler is not None:
        # Dask logs whole tracebacks for what it also raises, and that gets a message of one line.
        logging.disable()
    return {"jobs": arguments.jobs, "scheduler": arguments.scheduler}


def up_to(most: int) -> Callable[[str], int]:
    """The type of a number from 1 to `most`."""

    def convert(text: str) -> int:
        if not 1 <= (number := whole_number(text)) <= most:
            raise ArgumentTypeError(f"the number must be from 1 to {most:,}")
        return number

    return convert
