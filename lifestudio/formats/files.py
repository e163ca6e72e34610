"""Designs to and from the disk."""

import gzip
import os
import warnings
import zlib
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path

from lifestudio.formats.plumbing.atomic import reason, replacing
from lifestudio.formats.plumbing.experiment import HoldsExperiment
from lifestudio.formats.plumbing.format import Format, Reading, format_for, shown
from lifestudio.formats.plumbing.limits import check_file_size
from lifestudio.formats.plumbing.text import LineError
from lifestudio.formats.reading import Assemble, read_bytes
from lifestudio.formats.writing import losses, pieces
from lifestudio.model.design import Design
from lifestudio.model.errors import LifeError
from lifestudio.model.messages import Message
from lifestudio.model.progress import Progress, portion, unwatched
from lifestudio.model.universe import Universe
from lifestudio.model.wolfram.experiment import Experiment

_GZIP_MARK = b"\x1f\x8b"
# Higher levels take ten times as long on a soup, for a fifth less.
_GZIP_LEVEL = 2
_BLOCK_BYTES = 2**20
_FETCHING_SHARE = 0.1


def load(path: str | Path) -> Design:
    """The design in a pattern file of any format. Whatever had to be left out is reported as a warning."""
    reading = read_file(path)
    _warn(path, reading.notices)
    return reading.design


def save(design: Design, path: str | Path) -> None:
    """Writes the format that the suffix names. Whatever that cannot hold is reported as a warning."""
    if not isinstance(design, Design):
        raise TypeError("save takes a Design, such as Design(universe)")
    format, gzipped = format_for(path)
    write_file(design, path, format, gzipped)
    _warn(path, losses(design, format))


def read_file(path: str | Path, progress: Progress = unwatched, assemble: Assemble = Universe) -> Reading:
    """A Wolfram experiment comes back in the error `HoldsExperiment`."""
    try:
        data, gzipped = _fetch(Path(path), portion(progress, 0, _FETCHING_SHARE))
        return replace(read_bytes(data, portion(progress, _FETCHING_SHARE, 1), assemble), gzipped=gzipped)
    except LineError as error:
        raise LifeError(
            Message("{file}, line {line}: {problem}", file=shown(path), line=str(error.line), problem=error.problem)
        ) from None
    except HoldsExperiment as found:
        raise HoldsExperiment(found.experiment, about(path, found.message), gzipped) from None
    except LifeError as error:
        raise LifeError(about(path, error.message)) from None


def write_file(
    design: Design | Experiment, path: str | Path, format: Format, gzipped: bool = False, progress: Progress = unwatched
) -> None:
    with (
        replacing(path) as file,
        gzip.GzipFile("", "wb", _GZIP_LEVEL, file, mtime=0) if gzipped else nullcontext(file) as stream,
    ):
        for piece in pieces(design, format, progress):
            stream.write(piece)


def about(path: str | Path, remark: Message | str) -> Message:
    return Message("{file}: {remark}", file=shown(path), remark=remark)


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


def _warn(path: str | Path, notices: tuple[Message, ...]) -> None:
    for notice in notices:
        warnings.warn(str(about(path, notice)), stacklevel=3)
