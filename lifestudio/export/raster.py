"""Cells as pixels, in a PNG or an animated GIF."""

import io
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import NDArray

from lifestudio.export import lettering
from lifestudio.export.pictures import BACKGROUND, GRID, INK_OF_SHADE, OUTSIDE, WALL, Inks, PictureLayout, ink_set
from lifestudio.formats.disk import replacing
from lifestudio.model import Cells, Pattern, Point, Progress, Rect, unwatched
from lifestudio.model.annotation import Annotation
from lifestudio.model.geometry import enclosing
from lifestudio.model.marks import ENVELOPE
from lifestudio.model.quadtree.query import covering

if TYPE_CHECKING:
    from PIL.Image import Image

_BAND_SQUARES = 2**21


class Scene(NamedTuple):
    """What a picture shows."""

    pattern: Pattern
    walls: Cells = Cells()
    annotation: Annotation = Annotation()
    trail: Cells = Cells()

    @property
    def bounds(self) -> Rect | None:
        return enclosing([self.pattern.bounds, self.walls.bounds, self.annotation.bounds, self.trail.bounds])

    def translated(self, dx: int, dy: int) -> "Scene":
        pattern, walls, annotation, trail = self
        return Scene(
            pattern.translated(dx, dy),
            walls.translated(dx, dy),
            annotation.translated(dx, dy),
            trail.translated(dx, dy),
        )


def square_inks(scene: Scene, layout: PictureLayout, squares: Rect, progress: Progress = unwatched) -> Inks:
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


def _band_inks(scene: Scene, layout: PictureLayout, band: Rect) -> Inks:
    (_, of_state, annotated), shrink, annotation = ink_set(layout), layout.shrink, scene.annotation
    if of_state is not None:
        inks = of_state[scene.pattern.shown_states(band, shrink)]
    else:
        inks = INK_OF_SHADE[scene.pattern.occupied.shades(band, shrink)]
    if scene.walls:
        inks[(inks == BACKGROUND) & (scene.walls.shades(band, shrink) > 0)] = WALL
    if annotated and annotation.marks:
        tints = annotation.marks.shown_states(band, shrink)
        inks = np.where((inks == BACKGROUND) & (tints > 0), annotated.of_dead_mark[tints], inks)
        if of_state is None:
            alive = (annotation.marks_shown_alive & scene.pattern.occupied).shown_states(band, shrink)
            inks = np.where(alive > 0, annotated.of_live_mark[alive], inks)
    if annotated and scene.trail:
        inks[(inks == BACKGROUND) & (scene.trail.shades(band, shrink) > 0)] = annotated.of_dead_mark[ENVELOPE]
    return inks


def _letter(inks: Inks, scene: Scene, layout: PictureLayout) -> None:
    """Each label is on a plate with a border, and is moved in from the picture's edge if it would be cut."""
    if annotated := ink_set(layout).annotation:
        width, height = layout.size
        for label, (x, y) in lettering.placed(scene.annotation.labels, layout):
            text = annotated.of_text[lettering.plate(label.lines, layout.text_pixels)]
            plate = np.pad(text, 1, constant_values=OUTSIDE)[:height, :width]
            rows, columns = plate.shape
            left, top = min(max(x - columns // 2, 0), width - columns), min(max(y - rows // 2, 0), height - rows)
            inks[top : top + rows, left : left + columns] = plate


def pixel_inks(scene: Scene, layout: PictureLayout, slide: Point = (0, 0), progress: Progress = unwatched) -> Inks:
    """The picture, seen from `slide` pixels further right and down, which is less than one square."""
    squares, side = layout.squares, layout.square_pixels
    width, height = layout.size
    inks = square_inks(scene, layout, Rect(squares.left, squares.top, squares.width + 1, squares.height + 1), progress)
    if side > 1:
        inks = inks.repeat(side, axis=1).repeat(side, axis=0)
    if layout.has_grid:
        inks[::side] = inks[:, ::side] = GRID
    _letter(inks, scene, layout)
    return inks[slide[1] : slide[1] + height, slide[0] : slide[0] + width]


def rgb(scene: Scene, layout: PictureLayout, slide: Point = (0, 0)) -> NDArray[np.uint8]:
    """Indexed [y, x, channel]."""
    return coloured(pixel_inks(scene, layout, slide), layout)


def coloured(inks: Inks, layout: PictureLayout) -> NDArray[np.uint8]:
    return np.array(ink_set(layout).colours, np.uint8).take(inks, axis=0)


def image(inks: Inks, layout: PictureLayout) -> "Image":
    from PIL.Image import fromarray

    picture = fromarray(inks)
    picture.putpalette([channel for colour in ink_set(layout).colours for channel in colour])
    return picture


def write_png(inks: Inks, layout: PictureLayout, path: str | Path, progress: Progress) -> None:
    with replacing(path) as file:
        picture = image(inks, layout)
        packed = _WatchedBuffer(progress, expected_bytes=picture.width * picture.height // 4)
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


# Browsers slow down a frame of less than 20 ms, and the format counts hundredths of a second in 16 bits.
_SHORTEST_FRAME, _LONGEST_FRAME = 20, 655_350
_KEEP_LAST_FRAME = 1
_TRAILER = b";"


def write_gif(
    frames: Iterable[tuple[Scene, Point]], layout: PictureLayout, milliseconds: int, path: str | Path
) -> None:
    """Each frame is a scene and the slide of the view, in pixels. It loops for ever.

    It is written a frame at a time, so that its length costs no memory.
    """
    from PIL.GifImagePlugin import getdata, getheader

    duration = min(max(milliseconds, _SHORTEST_FRAME), _LONGEST_FRAME)
    with replacing(path) as file:
        shown = None
        for scene, slide in frames:
            inks = pixel_inks(scene, layout, slide)
            if shown is None:
                file.writelines(getheader(image(inks, layout), info={"loop": 0, "optimize": False})[0])
            changed = np.ones(inks.shape, bool) if shown is None else inks != shown
            rows, columns = _span(changed, across=1), _span(changed, across=0)
            patch = image(inks[rows, columns], layout)
            file.writelines(getdata(patch, (columns.start, rows.start), duration=duration, disposal=_KEEP_LAST_FRAME))
            shown = inks
        file.write(_TRAILER)


def _span(changed: np.ndarray, across: int) -> slice:
    """From the first change to the last. A frame with none still needs one pixel."""
    places = np.flatnonzero(changed.any(axis=across)).tolist() or [0]
    return slice(places[0], places[-1] + 1)
