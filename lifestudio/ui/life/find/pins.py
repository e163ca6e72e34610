"""The solver's pins: what their brush pins, and their signs. A dot is alive, a cross dead, and a ring open."""

from dataclasses import replace

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from lifestudio.editing.life.editor_state import EditorState
from lifestudio.editing.life.tools import PIN
from lifestudio.model import Message
from lifestudio.model.pins import Pin, PinLayers
from lifestudio.search.solver.problems import MAX_GENERATIONS
from lifestudio.ui.canvas.surface import Surface
from lifestudio.ui.life.find.finder import Finder
from lifestudio.ui.life.parts import Parts
from lifestudio.ui.settings.text import tr
from lifestudio.ui.settings.theme import faded
from lifestudio.ui.widgets.controls import ChoiceBox, label, lay_out_in_bar
from lifestudio.ui.widgets.fields import NumberField

_PINS = {Pin.DEAD: Message("Dead"), Pin.ALIVE: Message("Alive"), Pin.OPEN: Message("Left open")}
_LEAST_ZOOM_FOR_SIGNS, _MOST_SIGNS = 7, 2_000


class PinOptions(QWidget):
    def __init__(self, parts: Parts) -> None:
        super().__init__()
        self._tools, active, commands = parts.tools, parts.active, parts.commands
        tip = tr("What the solver must make of the cells that you paint")
        self.kind = ChoiceBox(tr("Pin"), _PINS, tip, is_whole=True)
        self.kind.activated.connect(self._set_brush)
        tip = tr("For an oscillator, a spaceship or a parent")
        self.generation = NumberField(tr("Generation of the pins"), 0, MAX_GENERATIONS - 1, 0, tip)
        self.generation.valueChanged.connect(self._set_brush)
        commands.bind("clear_pins", lambda: active.edits.revise(Message("Remove All Pins"), _unpinned))
        self.clear_button = commands.small_button("clear_pins", tr("Remove all"))
        between = label(tr("in generation"))
        between.setMargin(4)
        lay_out_in_bar(self, self.kind, between, self.generation, self.clear_button)

    def _set_brush(self) -> None:
        self._tools.set_brush(replace(self._tools.brush, pin=self.kind.value, pin_generation=self.generation.value()))


def _unpinned(state: EditorState) -> EditorState:
    return replace(state, pins=PinLayers()) if state.pins else state


def draw_pins(parts: Parts, finder: Finder, surface: Surface) -> None:
    """They show while they are being painted, or the chosen question heeds them."""
    tools, state, is_heeded = parts.tools, parts.active.state, finder.chosen and finder.chosen.heeds_pins
    if tools.gesture and tools.gesture.revise:
        state = tools.gesture.revise(state)
    if state.pins and (tools.tool is PIN or (is_heeded and state.future is None)):
        generation = tools.brush.pin_generation if tools.tool is PIN else 0
        for pin in (Pin.ALIVE, Pin.DEAD, Pin.OPEN):
            cells = state.pins.cells(pin, generation).cropped(surface.visible)
            colour = surface.colours.faint_text if pin is Pin.DEAD else surface.colours.accent
            surface.cells(cells, faded(colour, 0.5 if pin is Pin.ALIVE else 0.2), solid=True)
            if surface.camera.zoom >= _LEAST_ZOOM_FOR_SIGNS and cells.population <= _MOST_SIGNS:
                surface.painter.setPen(surface.pen(colour, 1.5))
                surface.painter.setBrush(colour if pin is Pin.ALIVE else Qt.BrushStyle.NoBrush)
                _draw_signs(surface, pin, [surface.point(cell) for cell in cells.points().tolist()])


def _draw_signs(surface: Surface, pin: Pin, middles: list[QPointF]) -> None:
    painter, radius = surface.painter, surface.camera.zoom * 0.23
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    if pin is Pin.DEAD:
        arms = QPointF(radius, radius), QPointF(radius, -radius)
        painter.drawLines([QLineF(middle - arm, middle + arm) for middle in middles for arm in arms])
    else:
        for middle in middles:
            painter.drawEllipse(middle, radius, radius)
