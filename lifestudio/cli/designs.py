"""Loading and saving for every subcommand, with progress and notices on standard error."""

from pathlib import Path

from lifestudio import formats
from lifestudio.cli.terminal import progress_bar, tell_about
from lifestudio.formats.reading import Assemble
from lifestudio.model.design import Design
from lifestudio.model.universe import Universe


def load(path: Path, assemble: Assemble = Universe) -> Design:
    with progress_bar("Reading") as progress:
        reading = formats.read_file(path, progress, assemble)
    tell_about(path, reading.notices)
    return reading.design


def save(design: Design, path: Path, format: formats.Format, gzipped: bool) -> None:
    with progress_bar("Writing") as progress:
        formats.write_file(design, path, format, gzipped, progress)
    tell_about(path, formats.losses(design, format))
