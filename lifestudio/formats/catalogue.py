"""Every format. The command's --format, and the window's Open and Save As, all come from this list."""

from pathlib import Path

from lifestudio.formats.apgcode import APGCODE
from lifestudio.formats.archive import zip_of
from lifestudio.formats.dblife import DBLIFE
from lifestudio.formats.disk import unknown_suffix
from lifestudio.formats.format import FileFormat
from lifestudio.formats.lif import LIFE_105, LIFE_106
from lifestudio.formats.macrocell import MACROCELL
from lifestudio.formats.mcell import MCELL
from lifestudio.formats.plaintext import PLAINTEXT
from lifestudio.formats.printed import CSV, GRID
from lifestudio.formats.rle import RLE

# Where two share a suffix, or a text suggests both as strongly, the first is taken.
_TEXT_FORMATS = LIFE_105, RLE, MACROCELL, PLAINTEXT, LIFE_106, MCELL, DBLIFE, APGCODE, CSV, GRID
# A zip must be known before anything looks at it as text.
FORMATS = (zip_of(_TEXT_FORMATS), *_TEXT_FORMATS)
BY_KEY = {format.key: format for format in FORMATS}
WRITABLE = tuple(format for format in FORMATS if format.write)
WRITTEN_SUFFIXES = tuple(dict.fromkeys(suffix for format in WRITABLE for suffix in format.suffixes))
READ_SUFFIXES = (*dict.fromkeys(suffix for format in FORMATS for suffix in format.suffixes), ".gz")


def format_for(path: str | Path) -> tuple[FileFormat, bool]:
    """The format that a file's name asks to be written in, and whether it asks for gzip."""
    name = Path(path).name.lower().removesuffix(".gz")
    for format in WRITABLE:
        if name.endswith(format.suffixes):
            return format, asks_for_gzip(path)
    raise unknown_suffix(path, WRITTEN_SUFFIXES)


def asks_for_gzip(path: str | Path) -> bool:
    return Path(path).name.lower().endswith(".gz")
