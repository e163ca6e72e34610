"""What is drawn under and over the cells of the Wolfram canvas."""

import numpy as np
from PySide6.QtCore import QPointF, QRect, Qt

from lifestudio.editing.wolfram.exploration import Ancestry
from lifestudio.model.cells import Cells
from lifestudio.model.geometry import Point, Rect
from lifestudio.model.wolfram.experiment import Edges, Experiment
from lifestudio.ui.canvas.surface import Surface, shaded_image
from lifestudio.ui.settings.theme import faded

_BAND_PIXELS, _BAND_GAP = 12, 2
_VEIL_OPACITY = 0.8
_LEAST_RINGED_ZOOM = 8


def draw_ground(surface: Surface, extent: Rect) -> None:
    surface.fill_around(extent, surface.visible, surface.colours.wash(0.06))


def draw_edges(surface: Surface, edges: Edges, extent: Rect) -> None:
    """Joined edges are dashed, in the accent colour."""
    if edges is Edges.INFINITE:
        return
    colours, place = surface.colours, surface.place(extent)
    joined = edges is Edges.RING
    pen = surface.pen(colours.accent, 2, Qt.PenStyle.DashLine) if joined else surface.pen(colours.wash(0.5), 2)
    surface.painter.setPen(pen)
    if not place.isEmpty():
        for x in (place.left() - pen.width(), place.right() + 1 + pen.width()):
            surface.painter.drawLine(x, place.top(), x, place.bottom())


def draw_future(surface: Surface, extent: Rect, generation: int) -> None:
    """Generations that the run has not come to are faint."""
    future = extent._replace(top=generation + 1, height=extent.height - generation - 1)
    if future.height > 0 and not (place := surface.place(future)).isEmpty():
        surface.painter.fillRect(place, faded(surface.colours.background, _VEIL_OPACITY))
        surface.painter.fillRect(place.left(), place.top(), place.width(), round(surface.ratio), surface.colours.accent)


def draw_first_row(surface: Surface, experiment: Experiment, extent: Rect, aimed: int | None) -> None:
    """A band above the picture repeats the first row, and is tall enough to paint at any zoom."""
    camera, colours = surface.camera, surface.colours
    row = extent._replace(height=1).intersection(surface.visible)
    if row is None:
        return
    height = round(_BAND_PIXELS * surface.ratio)
    top = camera.pixels(row).top - height - round(_BAND_GAP * surface.ratio)

    def band(columns: Rect) -> QRect:
        pixels = camera.pixels(columns)
        return QRect(pixels.left, top, pixels.width, height)

    surface.painter.fillRect(band(row), faded(colours.accent, 0.18))
    surface.painter.drawImage(band(row), shaded_image(_first_row_shades(surface, experiment, row), colours.accent))
    if aimed is not None and row.holds((aimed, 0)):
        surface.painter.setPen(surface.pen(colours.text))
        surface.painter.setBrush(Qt.BrushStyle.NoBrush)
        surface.painter.drawRect(band(Rect(aimed, 0, 1, 1)).adjusted(-1, -1, 0, 0))


def _first_row_shades(surface: Surface, experiment: Experiment, row: Rect) -> np.ndarray:
    """Zoomed out, only the seed is marked."""
    if shrink := surface.camera.shrink:
        return experiment.seed.marks(surface.camera.dots(row), shrink).reshape(1, -1) * np.uint8(255)
    return experiment.first_row(row).reshape(1, -1) * np.uint8(255)


def draw_flip(surface: Surface, column: int) -> None:
    above = QPointF(0, (_BAND_PIXELS + _BAND_GAP + 12) * surface.ratio + surface.camera.zoom / 2)
    surface.arrow(surface.point((column, 0)) - above, (0, 1), 0, surface.colours.ghost)


def draw_ancestry(surface: Surface, cell: Point, ancestry: Ancestry) -> None:
    colours, parents = surface.colours, Cells.from_points(ancestry.parents)
    is_close = surface.camera.zoom >= _LEAST_RINGED_ZOOM
    for x, y in set(ancestry.parents):
        surface.fill(Rect(x, y, 1, 1), faded(colours.accent, 0.4))
    surface.outline(parents, surface.pen(colours.accent, 3 if is_close else 2))
    surface.frame(Rect(*cell, 1, 1), surface.pen(colours.ghost, 3 if is_close else 2))


def draw_selection(surface: Surface, selection: Rect) -> None:
    surface.fill(selection, faded(surface.colours.accent, 0.15))
    surface.frame(selection, surface.pen(surface.colours.accent, 1, Qt.PenStyle.DashLine))
