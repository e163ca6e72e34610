"""Files on the disk: naming them in messages, unpacking them, and replacing them so that the old one stays whole."""

import errno
import gzip
import os
import secrets
import stat
import sys
import time
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

from lifestudio.formats.common.limits import check_file_size
from lifestudio.formats.common.text import LineError
from lifestudio.model import LifeError, Message, excerpt

if TYPE_CHECKING:
    from io import BufferedReader
    from zipfile import ZipExtFile

_ANYONE_WRITES = stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH
_RENAME_ATTEMPTS = 10
_SECONDS_BETWEEN_ATTEMPTS = 0.05
_REASONS = {
    errno.ENOENT: Message("There is no such file or folder."),
    errno.EACCES: Message("Permission is denied."),
    errno.EISDIR: Message("It is a folder."),
    errno.ENOSPC: Message("The disk is full."),
    errno.EROFS: Message("The disk is read-only."),
}
_GZIP_MARK = b"\x1f\x8b"
_BLOCK_BYTES = 2**20


def one_line(path: str | Path) -> str:
    """A path made fit for a one-line message."""
    return excerpt(str(path), longest=1000)


def about(path: str | Path, remark: Message | str) -> Message:
    return Message("{file}: {remark}", file=one_line(path), remark=remark)


def unknown_suffix(path: str | Path, suffixes: Iterable[str]) -> LifeError:
    problem = Message(
        "{file}: The suffix names no format. Use one of {suffixes}.", file=one_line(path), suffixes=", ".join(suffixes)
    )
    return LifeError(problem)


@contextmanager
def naming(path: str | Path) -> Iterator[None]:
    """Puts the name of the file in the errors of the block."""
    try:
        yield
    except LineError as error:
        raise LifeError(
            Message("{file}, line {line}: {problem}", file=one_line(path), line=str(error.line), problem=error.problem)
        ) from None
    except LifeError as error:
        raise LifeError(about(path, error.message)) from None


def reason(error: Exception) -> Message | str:
    """Why the system refused, in words that can be translated where the cause is a common one."""
    if (
        sys.platform == "win32"
        and isinstance(error, PermissionError)
        and error.filename
        and Path(error.filename).is_dir()
    ):
        return _REASONS[errno.EISDIR]
    if isinstance(error, OSError) and error.errno:
        return _REASONS.get(error.errno, f"{error.strerror}.")
    return f"{error}."


@contextmanager
def replacing(path: str | Path) -> Iterator[BinaryIO]:
    """A file that takes the place of `path`, with its permissions, if the block ends without an exception.

    A symbolic link is followed and kept. Any failure becomes a LifeError that names the file.
    """
    try:
        old = _status(Path(path))
        if old is None or stat.S_ISREG(old.st_mode):
            with _draft_of(Path(os.path.realpath(path)), old) as file:
                yield file
        else:
            # A device or a pipe has no content to protect, and must not be replaced by a file.
            with Path(path).open("wb") as file:
                yield file
    except (OSError, LifeError) as error:
        why = error.message if isinstance(error, LifeError) else reason(error)
        raise LifeError(Message("{file} was not saved. {reason}", file=one_line(path), reason=why)) from error


def _status(path: Path) -> os.stat_result | None:
    try:
        return path.stat()
    except FileNotFoundError:
        return None
    except ValueError as error:
        raise LifeError(reason(error)) from error


@contextmanager
def _draft_of(target: Path, old: os.stat_result | None) -> Iterator[BinaryIO]:
    # Renaming needs only the folder's permission, so the file's own has to be honoured here.
    if old and not (old.st_mode & _ANYONE_WRITES and os.access(target, os.W_OK)):
        raise LifeError(Message("The file is read-only."))
    draft = target.with_name(f".{target.name[:40]}.{secrets.token_hex(4)}.part")
    try:
        with draft.open("xb") as file:
            if old:
                _inherit(draft, old)
            yield file
            file.flush()
            os.fsync(file.fileno())
        _rename(draft, target)
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise
    _sync(target.parent)


def _rename(draft: Path, target: Path) -> None:
    """Windows refuses while either file is open, as a virus scanner or a backup has each new file for a moment."""
    for _ in range(_RENAME_ATTEMPTS):
        with suppress(PermissionError):
            draft.replace(target)
            return
        time.sleep(_SECONDS_BETWEEN_ATTEMPTS)
    raise LifeError(Message("It is open in another program, or may not be replaced."))


def _sync(folder: Path) -> None:
    """A rename survives a power cut only once its folder is on the disk. Some systems cannot sync a folder."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def _inherit(draft: Path, old: os.stat_result) -> None:
    """Takes the owner and permissions of the old file, as far as the user and the disk allow."""
    if hasattr(os, "chown"):
        for owner, group in (-1, old.st_gid), (old.st_uid, -1):
            with suppress(OSError):
                os.chown(draft, owner, group)
    with suppress(OSError):
        draft.chmod(stat.S_IMODE(old.st_mode))


def unpacked(file: "BufferedReader | ZipExtFile", after_block: Callable[[], None]) -> tuple[bytearray, bool]:
    """The content, and whether it was packed."""
    data = bytearray()
    try:
        gzipped = file.peek(len(_GZIP_MARK)).startswith(_GZIP_MARK)
        stream = gzip.GzipFile(fileobj=file) if gzipped else file
        while block := stream.read(_BLOCK_BYTES):
            data += block
            check_file_size(len(data))
            after_block()
    except (gzip.BadGzipFile, zlib.error, EOFError):
        raise LifeError(Message("The packed file is damaged or cut short.")) from None
    return data, gzipped
