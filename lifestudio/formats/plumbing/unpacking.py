"""The bytes of a file, unpacked if they are gzipped, within the limit on size."""

import gzip
import zlib
from collections.abc import Callable
from typing import TYPE_CHECKING

from lifestudio.formats.plumbing.limits import check_file_size
from lifestudio.model.errors import LifeError
from lifestudio.model.messages import Message

if TYPE_CHECKING:
    from io import BufferedReader
    from zipfile import ZipExtFile

_GZIP_MARK = b"\x1f\x8b"
_BLOCK_BYTES = 2**20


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
