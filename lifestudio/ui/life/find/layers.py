"""What a search shows on the canvas: its area, a completion's ghost, cells that conflict, and good places."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter

from lifestudio.model import Cells
from lifestudio.ui.canvas.surface import CellShape, Surface
from lifestudio.ui.life.find.finder import Finder
from lifestudio.ui.life.parts import Parts
from lifestudio.ui.settings.theme import faded

_MOST_RINGS = 150


class FindLayers:
    def __init__(self, parts: Parts, finder: Finder) -> None:
        self._active, self._finder = parts.active, finder
        finder.changed.connect(parts.canvas.refresh)

    def draw_completion(self, surface: Surface) -> None:
        """The cells that a completion would add, or those that rule one out. They lie under the grid, as cells do."""
        if findings := self._finder.on_canvas:
            surface.cells(findings.remark.culprits, surface.colours.warning, solid=True)
            if self._finder.owns_ghost and findings.shown:
                best, colours = findings.shown[0], surface.colours
                added = best.cells - self._active.sheet.universe.live
                surface.cells(added, colours.accent, solid=True, shape=CellShape.HOLLOW)
                surface.cells(best.result.replaced - best.cells, faded(colours.background, 0.7), solid=True)

    def draw_marks(self, surface: Surface) -> None:
        """The area, a line round cells that conflict, and good places."""
        pointed, colours = self._finder.pointed, surface.colours
        if not (findings := self._finder.on_canvas):
            return
        if not (self._active.sheet.selection or pointed):
            surface.outline(findings.area, surface.pen(faded(colours.accent, 0.6), 1, Qt.PenStyle.DashLine))
        surface.outline(findings.remark.culprits, surface.pen(colours.text, 2))
        if findings.plan.lights_places:
            tried = Cells.filled(pointed.piece.bounds) if pointed else Cells()
            _draw_places(surface, findings.places - tried, 0.3 if pointed else 0.8)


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
