"""A part of an experiment's picture as a file for other programs."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np

from lifestudio.export.pictures import PictureLayout, Style
from lifestudio.export.raster import Scene, write_png
from lifestudio.export.svg import write_svg
from lifestudio.formats.disk import replacing, shown
from lifestudio.model import Cells, LifeError, Message, Pattern, Progress, Rect

_CELLS_A_BAND = 2**22


def write_csv(path: Path, cells: Cells, area: Rect, progress: Progress) -> None:
    """A line for each generation, with 0 or 1 for each cell."""
    height = max(1, _CELLS_A_BAND // area.width)
    with replacing(path) as file:
        for top in range(area.top, area.bottom, height):
            progress((top - area.top) / area.height)
            band = cells.to_array(area._replace(top=top, height=min(height, area.bottom - top)))
            text = np.full((len(band), 2 * area.width), ord(","), np.uint8)
            text[:, ::2] = band + np.uint8(ord("0"))
            text[:, -1] = ord("\n")
            file.write(text.tobytes())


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
        raise LifeError(
            Message(
                "{file}: The suffix names no format. Use one of {suffixes}.",
                file=shown(path),
                suffixes=", ".join(SUFFIXES),
            )
        )
    return partial(_WRITERS[path.suffix.lower()], path)
