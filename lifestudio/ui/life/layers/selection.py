"""The selection, the path of a lasso, and the axes of symmetry."""

from functools import lru_cache

from PySide6.QtCore import Qt
from PySide6.QtGui import QPolygonF

from lifestudio.editing.life.sheet import Sheet
from lifestudio.editing.life.symmetry import Symmetry
from lifestudio.model.cells import Cells
from lifestudio.model.geometry import ANTITRANSPOSE, FLIP_X, FLIP_Y, TRANSPOSE
from lifestudio.model.joins import folded
from lifestudio.ui.canvas.surface import Surface
from lifestudio.ui.life.tool_controller import ToolController
from lifestudio.ui.settings.theme import faded

_MIRROR_AXES = {FLIP_X: (0, 1), FLIP_Y: (1, 0), TRANSPOSE: (1, 1), ANTITRANSPOSE: (1, -1)}


@lru_cache(maxsize=1)
def folded_region(sheet: Sheet) -> Cells:
    return folded(sheet.region, sheet.topology)


class SelectionLayer:
    def __init__(self, tools: ToolController) -> None:
        self._tools = tools

    def draw(self, surface: Surface) -> None:
        sheet, gesture, accent = self._tools.sheet, self._tools.gesture, surface.colours.accent
        if sheet.has_selection:
            region = folded_region(sheet)
            if region.bounds and region.population == region.bounds.area:
                surface.fill(region.bounds, faded(accent, 0.12))
            else:
                surface.cells(region, faded(accent, 0.12), solid=True)
            surface.outline(region, surface.pen(accent, 1.5))
        if gesture and gesture.path:
            near = surface.visible.grown(surface.visible.width)
            surface.painter.setPen(surface.pen(accent, 1.5, Qt.PenStyle.DashLine))
            surface.painter.drawPolygon(QPolygonF([surface.point(cell) for cell in gesture.path if near.holds(cell)]))
        _draw_axes(surface, self._tools.brush.symmetry)


def _draw_axes(surface: Surface, symmetry: Symmetry) -> None:
    """Mirrors are dashed lines, and the centre is a ring."""
    turns = symmetry.group.value
    if len(turns) == 1:
        return
    centre, accent = surface.point(symmetry.centre, 0 if symmetry.about_corner else 0.5), surface.colours.accent
    for turn, direction in _MIRROR_AXES.items():
        if turn in turns:
            surface.endless_line(centre, direction, surface.pen(accent, 1, Qt.PenStyle.DashLine))
    if surface.visible.grown(1).holds(symmetry.centre):
        surface.painter.setRenderHint(surface.painter.RenderHint.Antialiasing)
        surface.painter.setPen(surface.pen(accent, 2))
        surface.painter.drawEllipse(centre, 5 * surface.ratio, 5 * surface.ratio)
