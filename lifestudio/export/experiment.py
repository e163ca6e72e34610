"""A part of an experiment's picture as a file for other programs."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from lifestudio.export.pictures import Style
from lifestudio.export.universe import PictureFormat, PictureOptions, plan
from lifestudio.formats.common.rows import write_rows
from lifestudio.formats.disk import replacing, unknown_suffix
from lifestudio.model import Cells, Progress, Rect, Universe

SUFFIXES = ".png", ".svg", ".csv"
_SIDES = 800, 4096


def write_csv(path: Path, cells: Cells, area: Rect, progress: Progress) -> None:
    """A line for each generation, with 0 or 1 for each cell."""
    with replacing(path) as file:
        file.writelines(write_rows(cells, area, progress))


def exporter(path: Path) -> Callable[[Cells, Rect, Progress], None]:
    """What writes that file, going by its suffix. A wrong suffix is refused before any cell is worked out."""
    if path.suffix.lower() not in SUFFIXES:
        raise unknown_suffix(path, SUFFIXES)
    return partial(write_csv if path.suffix.lower() == ".csv" else _write_picture, path)


def _write_picture(path: Path, cells: Cells, area: Rect, progress: Progress) -> None:
    options = PictureOptions(PictureFormat(path.suffix.lower()), area, Style(grid=False), sides=_SIDES)
    plan(Universe(cells), options).write(path, progress)
