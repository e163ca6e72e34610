"""Cells as pixels."""

import io
from functools import reduce
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import NDArray

from lifestudio.export.pictures.inks import BACKGROUND, GRID, INK_OF_SHADE, OUTSIDE, WALL, Inks, ink_set
from lifestudio.export.pictures.layout import Layout
from lifestudio.formats.plumbing.atomic import replacing
from lifestudio.model.cells import Cells
from lifestudio.model.geometry import Point, Rect
from lifestudio.model.pattern import Pattern
from lifestudio.model.progress import Progress, portion, unwatched
from lifestudio.model.quadtree.query import covering

if TYPE_CHECKING:
    from PIL.Image import Image

_BAND_SQUARES = 2**21


class Scene(NamedTuple):
    """What a picture shows."""

    pattern: Pattern
    walls: Cells = Cells()

    @property
    def bounds(self) -> Rect | None:
        boxes = [box for box in (self.pattern.bounds, self.walls.bounds) if box]
        return reduce(Rect.union, boxes) if boxes else None

    def translated(self, dx: int, dy: int) -> "Scene":
        return Scene(self.pattern.translated(dx, dy), self.walls.translated(dx, dy))


def square_inks(scene: Scene, layout: Layout, squares: Rect, progress: Progress = unwatched) -> Inks:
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
        inks[place.top : place.bottom, place.left : place.right] = _band_inks(scene, layout, band)
    return inks


def _band_inks(scene: Scene, layout: Layout, band: Rect) -> Inks:
    if (of_state := ink_set(layout).of_state) is not None:
        return of_state[scene.pattern.shown_states(band, layout.shrink)]
    inks = INK_OF_SHADE[scene.pattern.occupied.shades(band, layout.shrink)]
    if scene.walls:
        inks[(inks == BACKGROUND) & (scene.walls.shades(band, layout.shrink) > 0)] = WALL
    return inks


def pixel_inks(scene: Scene, layout: Layout, slide: Point = (0, 0), progress: Progress = unwatched) -> Inks:
    """The picture, seen from `slide` pixels further right and down, which is less than one square."""
    squares, side = layout.squares, layout.square_pixels
    width, height = layout.size
    inks = square_inks(scene, layout, Rect(squares.left, squares.top, squares.width + 1, squares.height + 1), progress)
    if side > 1:
        inks = inks.repeat(side, axis=1).repeat(side, axis=0)
    if layout.has_grid:
        inks[::side] = inks[:, ::side] = GRID
    return inks[slide[1] : slide[1] + height, slide[0] : slide[0] + width]


def rgb(scene: Scene, layout: Layout, slide: Point = (0, 0)) -> NDArray[np.uint8]:
    """Indexed [y, x, channel]."""
    return np.array(ink_set(layout).colours, np.uint8).take(pixel_inks(scene, layout, slide), axis=0)


def image(inks: Inks, layout: Layout) -> "Image":
    from PIL.Image import fromarray

    picture = fromarray(inks)
    picture.putpalette([channel for colour in ink_set(layout).colours for channel in colour])
    return picture


def write_png(scene: Scene, layout: Layout, path: str | Path, progress: Progress = unwatched) -> None:
    with replacing(path) as file:
        picture = image(pixel_inks(scene, layout, progress=portion(progress, 0, 0.5)), layout)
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
