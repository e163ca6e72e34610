"""Loading and saving for every subcommand, with progress and notices on standard error."""

from pathlib import Path

from lifestudio import formats
from lifestudio.cli.terminal import progress_bar, tell_about
from lifestudio.formats.plumbing.paths import naming
from lifestudio.formats.reading import Amend
from lifestudio.model.design import Design


def load(path: Path, amend: Amend | None = None) -> Design:
    with progress_bar("Reading") as progress:
        reading = formats.read_file(path, progress, amend)
    tell_about(path, reading.notices)
    with naming(path):
        return reading.design


def save(design: Design, path: Path, format: formats.FileFormat, gzipped: bool) -> None:
    with progress_bar("Writing") as progress:
        formats.write_file(design, path, format, gzipped, progress)
    tell_about(path, formats.losses(design, format).notices)
