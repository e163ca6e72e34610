"""The ghost of what the design becomes, under its cells, and the marks of its fate above them."""

from collections.abc import Callable

from PySide6.QtCore import Qt

from lifestudio.analysis import FateKind
from lifestudio.ui.canvas.surface import Surface, halo
from lifestudio.ui.canvas.view import Canvas
from lifestudio.ui.life.fate_preview import FatePreview
from lifestudio.ui.settings.theme import faded

_MOST_ARROWS = 300


class GhostLayer:
    def __init__(self, preview: FatePreview, canvas: Canvas, is_hidden: Callable[[], bool]) -> None:
        self._preview, self._is_hidden = preview, is_hidden
        preview.changed.connect(canvas.refresh)

    def draw(self, surface: Surface) -> None:
        preview, colour = self._preview, surface.colours.ghost
        if not self._is_hidden():
            if preview.fate and preview.shows_touched:
                surface.cells(preview.fate.touched, faded(colour, 0.14), solid=True)
            surface.cells(preview.ghost, faded(colour, 0.62), solid=True)


class FateMarksLayer:
    """Arrows where spaceships escape, and the objects of a census row: in the ghost's colour, never a selection's."""

    def __init__(self, preview: FatePreview, is_hidden: Callable[[], bool]) -> None:
        self._preview, self._is_hidden = preview, is_hidden

    def draw(self, surface: Surface) -> None:
        preview, fate, colour = self._preview, self._preview.fate, surface.colours.ghost
        if fate and preview.ghost_generation is None and fate.kind is not FateKind.SPACESHIP and not self._is_hidden():
            for escape in fate.escapes[:_MOST_ARROWS]:
                surface.arrow(surface.point(escape.point), escape.displacement, 28, colour)
        if row := preview.highlighted:
            surface.cells(row.cells, colour, solid=True)
            surface.outline(halo(row.cells), surface.pen(surface.colours.text, 1, Qt.PenStyle.DotLine))
