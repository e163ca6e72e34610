"""Pattern files, a module for each format. The content decides how a file is read, the suffix how it is written."""

from lifestudio.formats.catalogue import BY_KEY as BY_KEY
from lifestudio.formats.catalogue import READ_SUFFIXES as READ_SUFFIXES
from lifestudio.formats.catalogue import WRITABLE as WRITABLE
from lifestudio.formats.catalogue import WRITTEN_SUFFIXES as WRITTEN_SUFFIXES
from lifestudio.formats.catalogue import format_for as format_for
from lifestudio.formats.format import FileFormat as FileFormat
from lifestudio.formats.format import Losses as Losses
from lifestudio.formats.format import Reading as Reading
from lifestudio.formats.lif import LIFE_105 as LIFE_105
from lifestudio.formats.lif import LIFE_106 as LIFE_106
from lifestudio.formats.macrocell import MACROCELL as MACROCELL
from lifestudio.formats.plaintext import PLAINTEXT as PLAINTEXT
from lifestudio.formats.printed import CSV as CSV
from lifestudio.formats.reading import load as load
from lifestudio.formats.reading import read_file as read_file
from lifestudio.formats.reading import read_text as read_text
from lifestudio.formats.rle import RLE as RLE
from lifestudio.formats.writing import losses as losses
from lifestudio.formats.writing import write_file as write_file
from lifestudio.formats.writing import write_text as write_text
