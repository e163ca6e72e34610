"""Marks: how they are drawn, and which one the tool paints."""

from dataclasses import replace

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QToolButton, QWidget

from lifestudio.model import marks
from lifestudio.model.contents import WALL
from lifestudio.model.limits import MAX_STATES
from lifestudio.model.rules import palette
from lifestudio.ui.canvas.surface import CellShape, Surface
from lifestudio.ui.life.drawing.tool_controller import ToolController
from lifestudio.ui.life.parts import Parts
from lifestudio.ui.settings.text import tr
from lifestudio.ui.settings.theme import faded
from lifestudio.ui.widgets.controls import described, lay_out_in_bar, swatch

_SWATCH = 12
_COLOURS = [marks.colour_of(mark) for mark in range(MAX_STATES)]
_INKS = [QColor(*colour) for colour in _COLOURS]
TINTS = [faded(QColor(*colour), marks.tint_of(colour)) for colour in _COLOURS]


def draw_tints(tools: ToolController, surface: Surface) -> None:
    """Under the cells. A dead mark has a rim, which the envelope has not."""
    annotation = tools.sheet.annotation
    surface.pattern(annotation.marks, TINTS)
    surface.pattern(annotation.marks_shown_alive, _INKS, CellShape.HOLLOW)


def draw_live_marks(tools: ToolController, surface: Surface) -> None:
    """Over the cells, in full colour. With more states, a cell needs its own."""
    sheet = tools.sheet
    if sheet.ground.rule.states == 2 and (shown := sheet.annotation.marks_shown_alive.cropped(surface.visible)):
        surface.pattern(shown & sheet.universe.live, _INKS)


class MarkOptions(QWidget):
    def __init__(self, parts: Parts) -> None:
        super().__init__()
        self._tools = parts.tools
        kinds = {
            marks.MARKED: (tr("Marked"), tr("A place that keeps its colour, alive or dead")),
            marks.ENVELOPE: (tr("Envelope"), tr("Where cells have been alive")),
            WALL: (tr("Wall"), tr("Nothing is born on a wall, and nothing survives beside one")),
        }
        self.buttons = {mark: self._button(mark, name, tip) for mark, (name, tip) in kinds.items()}
        self.keep_button = parts.commands.small_button("keep_trails", tr("Keep Trails"))
        lay_out_in_bar(self, *self.buttons.values(), self.keep_button)

    def _button(self, mark: int, name: str, tip: str) -> QToolButton:
        button = described(QToolButton(), name, tip)
        button.setText(name)
        button.setIcon(swatch(QColor(*(palette.WALL if mark == WALL else marks.colour_of(mark))), _SWATCH))
        button.setIconSize(QSize(_SWATCH, _SWATCH))
        button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        button.setCheckable(True)
        button.setAutoExclusive(True)
        button.setChecked(mark == self._tools.brush.mark)
        button.clicked.connect(lambda: self._tools.set_brush(replace(self._tools.brush, mark=mark)))
        return button
