"""Pattern files: text to and from a Design. The content decides how a file is read, the suffix how it is written."""

from lifestudio.formats.files import load, read_file, save, write_file
from lifestudio.formats.plumbing.experiment import HoldsExperiment
from lifestudio.formats.plumbing.format import Format, Reading, format_for
from lifestudio.formats.reading import read_text
from lifestudio.formats.writing import losses, write_text

__all__ = [
    "Format",
    "HoldsExperiment",
    "Reading",
    "format_for",
    "load",
    "losses",
    "read_file",
    "read_text",
    "save",
    "write_file",
    "write_text",
]
