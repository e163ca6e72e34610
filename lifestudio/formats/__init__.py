"""Pattern files, a module for each format. The content decides how a file is read, the suffix how it is written."""

from lifestudio.formats.catalogue import BY_KEY, READ_SUFFIXES, WRITABLE, WRITTEN_SUFFIXES, format_for
from lifestudio.formats.format import FileFormat, Losses, Reading
from lifestudio.formats.lif import LIFE_105, LIFE_106
from lifestudio.formats.macrocell import MACROCELL
from lifestudio.formats.plaintext import PLAINTEXT
from lifestudio.formats.printed import CSV
from lifestudio.formats.reading import load, read_file, read_text
from lifestudio.formats.rle import RLE
from lifestudio.formats.writing import losses, write_file, write_text
