"""Cells as pixels. A pixel holds an ink, which is a place in a palette of sixteen colours."""

import io
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from lifestudio.export.pictures.layout import Colour, Colours, Layout
from lifestudio.formats.atomic import replacing
from lifestudio.model.cells import Cells
from lifestudio.model.geometry import Point, Rect
from lifestudio.model.progress import Progress, portion, unwatched
from lifestudio.model.quadtree.query import covering

if TYPE_CHECKING:
    from PIL.Image import Image

BACKGROUND, GRID, OUTSIDE, FAINTEST = range(4)
SOLID = 15
_BAND_SQUARES = 2**21
# A lone cell in a shrunk picture must still be seen, so the densities start well away from the background.
_STRENGTHS = (0, 0.12, 0.25, *np.linspace(0.45, 1, SOLID - FAINTEST + 1))
_INK_OF_SHADE = np.append(BACKGROUND, np.linspace(FAINTEST, SOLID, 255).round()).astype(np.uint8)

Inks = NDArray[np.uint8]


def palette(colours: Colours) -> list[Colour]:
    return [colours.blend(strength) for strength in _STRENGTHS]


def square_inks(cells: Cells, layout: Layout, squares: Rect, progress: Progress = unwatched) -> Inks:
    """One ink for each square, indexed [y, x]."""
    inks = np.full((squares.height, squares.width), OUTSIDE, np.uint8)
    inside = squares.intersection(covering(layout.habitat, 1 << layout.shrink))
    if inside is None:
        return inks
    band_height = max(_BAND_SQUARES // inside.width, 1)
    for top in range(inside.top, inside.bottom, band_height):
        progress((top - inside.top) / inside.height)
        band = Rect(inside.left, top, inside.width, min(band_height, inside.bottom - top))
        place = band.translated(-squares.left, -squares.top)
        inks[place.top : place.bottom, place.left : place.right] = _INK_OF_SHADE[cells.shades(band, layout.shrink)]
    return inks


def pixel_inks(cells: Cells, layout: Layout, slide: Point = (0, 0), progress: Progress = unwatched) -> Inks:
    """The picture, seen from `slide` pixels further right and down, which is less than one square."""
    squares, side = layout.squares, layout.square_pixels
    width, height = layout.size
    inks = square_inks(cells, layout, Rect(squares.left, squares.top, squares.width + 1, squares.height + 1), progress)
    if side > 1:
        inks = inks.repeat(side, axis=1).repeat(side, axis=0)
    if layout.has_grid:
        inks[::side] = inks[:, ::side] = GRID
    return inks[slide[1] : slide[1] + height, slide[0] : slide[0] + width]


def rgb(cells: Cells, layout: Layout, slide: Point = (0, 0)) -> NDArray[np.uint8]:
    """Indexed [y, x, channel]."""
    return np.array(palette(layout.style.colours), np.uint8).take(pixel_inks(cells, layout, slide), axis=0)


def image(inks: Inks, colours: Colours) -> "Image":
    from PIL.Image import fromarray

    picture = fromarray(inks)
    picture.putpalette([channel for colour in palette(colours) for channel in colour])
    return picture


def write_png(cells: Cells, layout: Layout, path: str | Path, progress: Progress = unwatched) -> None:
    with replacing(path) as file:
        picture = image(pixel_inks(cells, layout, progress=portion(progress, 0, 0.5)), layout.style.colours)
        packed = _WatchedBuffer(portion(progress, 0.5, 1), expected_bytes=picture.width * picture.height // 4)
        picture.save(packed, "PNG")
        file.write(packed.getbuffer())


class _WatchedBuffer(io.BytesIO):
    """Pillow has no progress callback, but it writes a block at a time."""

    def __init__(self, progress: Progress, expected_bytes: int) -> None:
        super().__init__()
        self._progress = progress
        self._expected_bytes = expected_bytes + 1

    def write(self, block: bytes) -> int:  # type: ignore[override]
        self._progress(min(self.tell() / self._expected_bytes, 1))
        return super().write(block)
