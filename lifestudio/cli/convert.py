"""Write a pattern file in another format."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path

from lifestudio.cli import designs
from lifestudio.formats.plumbing.format import SUFFIXES, Format, asks_for_gzip, format_for
from lifestudio.model.messages import excerpt

_NAMES = (
    {format.value: format for format in Format}
    | {suffix[1:]: format for suffix, format in SUFFIXES.items()}
    | {"105": Format.LIFE_105, "106": Format.LIFE_106}
)


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("input", type=Path, metavar="IN", help="a pattern file in any format")
    parser.add_argument(
        "output", type=Path, metavar="OUT", help=f"the file to write: {', '.join(SUFFIXES)}; add .gz to pack it"
    )
    parser.add_argument(
        "--format", type=_format, metavar="F", help=f"the format, whatever the suffix: {', '.join(Format)}"
    )


def execute(arguments: Namespace) -> None:
    format = arguments.format or format_for(arguments.output)[0]
    designs.save(designs.load(arguments.input), arguments.output, format, asks_for_gzip(arguments.output))


def _format(text: str) -> Format:
    """Also takes a suffix, and spellings such as "Life 1.06" and "1.06"."""
    name = "".join(filter(str.isalnum, text.lower()))
    if name not in _NAMES:
        raise ArgumentTypeError(f"{excerpt(text)!r} is not one of {', '.join(Format)}")
    return _NAMES[name]
