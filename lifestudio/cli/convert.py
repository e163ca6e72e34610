"""Write a pattern file in another format."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path

from lifestudio.cli import designs
from lifestudio.formats import FileFormat
from lifestudio.formats.catalogue import WRITABLE, WRITTEN_SUFFIXES, asks_for_gzip, format_for
from lifestudio.model.messages import excerpt

_KEYS = ", ".join(format.key for format in WRITABLE)


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("input", type=Path, metavar="IN", help="a pattern file in any format")
    parser.add_argument(
        "output", type=Path, metavar="OUT", help=f"the file to write: {', '.join(WRITTEN_SUFFIXES)}; add .gz to pack it"
    )
    parser.add_argument("--format", type=_format, metavar="F", help=f"the format, whatever the suffix: {_KEYS}")


def execute(arguments: Namespace) -> None:
    format = arguments.format or format_for(arguments.output)[0]
    designs.save(designs.load(arguments.input), arguments.output, format, asks_for_gzip(arguments.output))


def _format(text: str) -> FileFormat:
    """Also takes a suffix, and spellings such as "Life 1.06" and "1.06"."""
    name = "".join(filter(str.isalnum, text.lower()))
    for format in WRITABLE:
        if name in (format.key, format.key.removeprefix("life")) or f".{name}" in format.suffixes:
            return format
    raise ArgumentTypeError(f"{excerpt(text)!r} is not one of {_KEYS}")
