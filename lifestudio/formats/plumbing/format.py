"""The formats, their suffixes, and what reading one gives."""

from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from lifestudio.model.design import Design
from lifestudio.model.errors import LifeError
from lifestudio.model.messages import Message, excerpt


class Format(StrEnum):
    LIFE_105 = "life105"
    LIFE_106 = "life106"
    RLE = "rle"
    PLAINTEXT = "plaintext"
    MACROCELL = "macrocell"


SUFFIXES = {
    ".lif": Format.LIFE_105,
    ".life": Format.LIFE_105,
    ".rle": Format.RLE,
    ".cells": Format.PLAINTEXT,
    ".mc": Format.MACROCELL,
}


@dataclass(frozen=True)
class Reading:
    """A design, the form that it came in, and what its reader should be told."""

    design: Design
    format: Format
    gzipped: bool = False
    notices: tuple[Message, ...] = ()


def format_for(path: str | Path) -> tuple[Format, bool]:
    """The format that a file's name asks for, and whether it asks for gzip."""
    name = Path(path).name.lower().removesuffix(".gz")
    for suffix, format in SUFFIXES.items():
        if name.endswith(suffix):
            return format, asks_for_gzip(path)
    raise LifeError(
        Message(
            "{file}: The suffix names no format. Use one of {suffixes}.",
            file=shown(path),
            suffixes=", ".join(SUFFIXES),
        )
    )


def asks_for_gzip(path: str | Path) -> bool:
    return Path(path).name.lower().endswith(".gz")


def shown(path: str | Path) -> str:
    """A path made fit for a one-line message."""
    return excerpt(str(path), longest=1000)
