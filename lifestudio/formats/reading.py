"""A design from a file or a text in any format."""

import gzip
import os
import warnings
import zlib
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from lifestudio.formats.catalogue import FORMATS
from lifestudio.formats.plumbing.atomic import reason
from lifestudio.formats.plumbing.format import Contents, Reading
from lifestudio.formats.plumbing.limits import check_file_size
from lifestudio.formats.plumbing.paths import about, naming
from lifestudio.formats.plumbing.recognition import read_as_likeliest
from lifestudio.formats.plumbing.text import PatternText
from lifestudio.model.design import Design
from lifestudio.model.errors import LifeError
from lifestudio.model.messages import Message
from lifestudio.model.progress import Progress, portion, unwatched
from lifestudio.model.universe import Universe

_GZIP_MARK = b"\x1f\x8b"
_BLOCK_BYTES = 2**20
_FETCHING_SHARE = 0.1

Amend = Callable[[Contents], Contents]
"""Changes what a file says before a universe is made of it: to supply the finite world that B0 needs, for one."""


def load(path: str | Path) -> Design:
    """The design in a pattern file of any format. Whatever had to be left out is reported as a warning."""
    reading = read_file(path)
    for notice in reading.notices:
        warnings.warn(str(about(path, notice)), stacklevel=2)
    with naming(path):
        return reading.design


def read_file(path: str | Path, progress: Progress = unwatched, amend: Amend | None = None) -> Reading:
    with naming(path):
        data, gzipped = _fetch(Path(path), portion(progress, 0, _FETCHING_SHARE))
        return replace(_read(PatternText(data, portion(progress, _FETCHING_SHARE, 1)), amend), gzipped=gzipped)


def read_text(text: str, progress: Progress = unwatched) -> Reading:
    check_file_size(len(text))
    return _read(PatternText(bytearray(text, "utf-8", "replace"), progress))


def _read(text: PatternText, amend: Amend | None = None) -> Reading:
    format, found = read_as_likeliest(FORMATS, text)
    if found.experiment:
        return Reading(found.experiment, format, dropped=found.dropped, remarks=found.remarks)
    if amend:
        found = amend(found)
    universe = Universe(found.cells, found.rule, found.topology, found.generation)
    return Reading(Design(universe, found.comments), format, dropped=found.dropped, remarks=found.remarks)


def _fetch(path: Path, progress: Progress) -> tuple[bytearray, bool]:
    """The unpacked content, and whether it was packed."""
    data = bytearray()
    try:
        with path.open("rb") as file:
            size = os.fstat(file.fileno()).st_size
            gzipped = file.peek(len(_GZIP_MARK)).startswith(_GZIP_MARK)
            stream = gzip.GzipFile(fileobj=file) if gzipped else file
            while block := stream.read(_BLOCK_BYTES):
                data += block
                check_file_size(max(size, len(data)))
                progress(min(file.tell() / size, 1) if size and file.seekable() else 0)
    except (gzip.BadGzipFile, zlib.error, EOFError):
        raise LifeError(Message("The gzip file is damaged or cut short.")) from None
    except (OSError, ValueError) as error:
        raise LifeError(reason(error)) from None
    return data, gzipped
