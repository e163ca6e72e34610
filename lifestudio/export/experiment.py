"""A part of an experiment's picture as a file for other programs."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from lifestudio.export.pictures import PictureLayout, Style
from lifestudio.export.raster import Scene, write_png
from lifestudio.export.svg import write_svg
from lifestudio.formats.common.rows import write_rows
from lifestudio.formats.disk import replacing, unknown_suffix
from lifestudio.model import Cells, Pattern, Progress, Rect


def write_csv(path: Path, cells: Cells, area: Rect, progress: Progress) -> None:
    """A line for each generation, with 0 or 1 for each cell."""
    with replacing(path) as file:
        file.writelines(write_rows(cells, area, progress))


def _write_picture(write: Callable[..., None], path: Path, cells: Cells, area: Rect, progress: Progress) -> None:
    write(Scene(Pattern.of(cells)), PictureLayout.of(area, Style(grid=False)), path, progress)


_WRITERS: dict[str, Callable[[Path, Cells, Rect, Progress], None]] = {
    ".png": partial(_write_picture, write_png),
    ".svg": partial(_write_picture, write_svg),
    ".csv": write_csv,
}
SUFFIXES = tuple(_WRITERS)


def exporter(path: Path) -> Callable[[Cells, Rect, Progress], None]:
    """What writes that file, going by its suffix. A wrong suffix is refused before any cell is worked out."""
    if path.suffix.lower() not in _WRITERS:
        raise unknown_suffix(path, SUFFIXES)
    return partial(_WRITERS[path.suffix.lower()], path)
