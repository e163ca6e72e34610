"""What a search shows on the canvas: its area, a completion's ghost, cells that conflict, and good places."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter

from lifestudio.model.cells import Cells
from lifestudio.ui.canvas.surface import Surface
from lifestudio.ui.canvas.view import Canvas
from lifestudio.ui.life.controller import ActiveDesign
from lifestudio.ui.life.find.finder import Finder
from lifestudio.ui.settings.theme import faded

_MOST_RINGS = 150


class FindLayer:
    def __init__(self, active: ActiveDesign, finder: Finder, canvas: Canvas) -> None:
        self._active, self._finder = active, finder
        finder.changed.connect(canvas.refresh)

    def draw(self, surface: Surface) -> None:
        finder, colours, sheet = self._finder, surface.colours, self._active.sheet
        if not (findings := finder.on_canvas):
            return
        remark = findings.remark
        if not (sheet.selection or finder.pointed):
            surface.outline(remark.area, surface.pen(faded(colours.accent, 0.6), 1, Qt.PenStyle.DashLine))
        surface.cells(remark.culprits, colours.warning, solid=True)
        surface.outline(remark.culprits, surface.pen(colours.warning, 3))
        if finder.owns_ghost and findings.shown:
            best = findings.shown[0]
            surface.cells(best.cells - sheet.universe.live, faded(colours.ghost, 0.75), solid=True)
            surface.cells(best.replaces - best.cells, faded(colours.background, 0.7), solid=True)
        if findings.plan.lights_places:
            tried = Cells.filled(finder.pointed.piece.bounds) if finder.pointed else Cells()
            _draw_places(surface, findings.places - tried, 0.3 if tried else 0.8)


def _draw_places(surface: Surface, places: Cells, strength: float) -> None:
    """A few are ringed, so that they are not missed."""
    colour = faded(surface.colours.accent, strength)
    if places.population > _MOST_RINGS:
        surface.cells(places, faded(colour, 0.6 * strength), solid=True)
        return
    radius = max(0.36 * surface.camera.zoom, 3 * surface.ratio)
    surface.painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    surface.painter.setPen(surface.pen(colour, 1.5))
    surface.painter.setBrush(faded(colour, 0.4 * strength))
    for place in places.cropped(surface.visible).points().tolist():
        surface.painter.drawEllipse(surface.point(place), radius, radius)
