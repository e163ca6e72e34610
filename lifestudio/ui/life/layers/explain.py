"""The overlay that shows why each cell lives or dies."""

from functools import lru_cache

import numpy as np
from PySide6.QtCore import QLineF, QObject, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QImage, QPainter, QPen

from lifestudio.editing.life import explain
from lifestudio.editing.life.editor_state import EditorState
from lifestudio.model.geometry import Rect
from lifestudio.model.rules.neighbourhood import CENTRE
from lifestudio.ui.canvas.surface import Surface
from lifestudio.ui.editor.workspace import Workspace
from lifestudio.ui.settings.text import shown, tr
from lifestudio.ui.settings.theme import faded

_LEAST_ZOOM, _LEAST_ZOOM_FOR_COUNTS = 4, 16
_COUNTS = 9
# A cell's fate is 2·alive + alive next.
_STAYS_DEAD, _BORN, _DIES, _SURVIVES = _FATES = range(4)


class ExplainLayer(QObject):
    def __init__(self, tab: Workspace[EditorState]) -> None:
        super().__init__(tab)
        self._tab = tab
        self.option = tab.commands.bind_option("explain", False, tab.canvas.refresh, remembered=False)
        tab.canvas.moved.connect(self._follow_pointer)

    def sentence(self) -> str:
        """About the cell under the pointer, and how to read the overlay."""
        pointer = self._tab.canvas.pointer
        if self._tab.canvas.camera.zoom < _LEAST_ZOOM:
            return tr("Zoom in to see why each cell lives or dies.")
        legend = tr("Ring: will be born  ·  Orange: will die  ·  Plain: survives")
        reason = pointer and explain.reason(self._tab.document.state.showing.universe, pointer.cell)
        return f"{shown(reason)}\n{legend}" if reason else legend

    def draw(self, surface: Surface) -> None:
        universe, zoom = self._tab.document.state.showing.universe, surface.camera.zoom
        if not self.option.isChecked() or zoom < _LEAST_ZOOM:
            return
        if not (window := universe.topology.habitat.intersection(surface.visible)):
            return
        states = explain.neighbourhoods(universe, window)
        fates = 2 * (states & CENTRE != 0) + np.frombuffer(universe.rule.table, np.uint8)[states]
        counts = np.bitwise_count(states & explain.counted(universe.rule))
        colours = surface.colours
        inks = colours.faint_text, colours.accent, colours.ghost, colours.background
        tiles = _tiles(zoom, *(ink.rgba() for ink in inks))
        pixels = np.ascontiguousarray(tiles[fates, counts].transpose(0, 2, 1, 3))
        size = window.width * zoom, window.height * zoom
        surface.image(window, QImage(pixels.data, *size, QImage.Format.Format_ARGB32_Premultiplied))
        pointer = self._tab.canvas.pointer
        if pointer and universe.topology.habitat.holds(pointer.cell):
            for neighbour in explain.neighbours(universe, pointer.cell):
                surface.fill(Rect(*neighbour, 1, 1), faded(colours.accent, 0.3))
            surface.frame(Rect(*pointer.cell, 1, 1), surface.pen(colours.accent, 2))

    def _follow_pointer(self) -> None:
        if self.option.isChecked():
            self._tab.canvas.refresh()


@lru_cache(maxsize=4)
def _tiles(zoom: int, *inks: int) -> np.ndarray:
    """The pixels of a cell, by [fate, count]: copying these is far quicker than drawing thousands of digits."""
    sheet = QImage(zoom, zoom * len(_FATES) * _COUNTS, QImage.Format.Format_ARGB32_Premultiplied)
    sheet.fill(Qt.GlobalColor.transparent)
    font = QFont()
    font.setPixelSize(max(zoom * 9 // 16, 1))
    with QPainter(sheet) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for fate, count in np.ndindex(len(_FATES), _COUNTS):
            cell, ink = QRectF(0, (fate * _COUNTS + count) * zoom, zoom, zoom), QColor.fromRgba(inks[fate])
            if fate == _BORN:
                width = max(zoom / 12, 1.2)
                painter.setPen(QPen(ink, width))
                painter.drawEllipse(cell.adjusted(width + 0.5, width + 0.5, 0.5 - width, 0.5 - width))
            elif fate == _DIES:
                painter.fillRect(cell.adjusted(1, 1, 0, 0), ink)
                ink = QColor(Qt.GlobalColor.black)
                painter.setPen(QPen(faded(ink, 0.3), max(zoom / 16, 1)))
                painter.drawLine(
                    QLineF(cell.adjusted(2, 2, -1, -1).bottomLeft(), cell.adjusted(2, 2, -1, -1).topRight())
                )
            if zoom >= _LEAST_ZOOM_FOR_COUNTS and (count or fate != _STAYS_DEAD):
                font.setBold(fate != _STAYS_DEAD)
                painter.setFont(font)
                painter.setPen(ink)
                painter.drawText(cell.adjusted(1, 1, 0, 0), Qt.AlignmentFlag.AlignCenter, str(count))
    return np.frombuffer(sheet.constBits(), np.uint32).reshape(len(_FATES), _COUNTS, zoom, zoom).copy()
