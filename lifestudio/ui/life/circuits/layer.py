"""Open ports, and the lanes that matter, on the canvas."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor

from lifestudio.analysis.circuit.parts import Port, Signal
from lifestudio.model import Cells
from lifestudio.model.points import bounds_of
from lifestudio.ui.canvas.surface import Surface
from lifestudio.ui.life.circuits.port_guide import PortGuide
from lifestudio.ui.life.drawing.tool_controller import ToolController
from lifestudio.ui.settings.theme import faded

_ARROW_GAP, _ARROW_LENGTH = 3, 26


def draw_ports(guide: PortGuide, tools: ToolController, surface: Surface) -> None:
    """An output is framed in full, and an input in dashes. Their lanes show while something may be joined to them."""
    colours, design, choices = surface.colours, guide.design, guide.choices
    is_joining = bool(choices or (tools.is_trying and not tools.is_offering))
    for ports, style, way in (design.made, Qt.PenStyle.SolidLine, 1), (design.inputs, Qt.PenStyle.DashLine, -1):
        for port in ports if design.parts or is_joining else ():
            _draw_port(surface, port, colours.ghost, style)
            if is_joining:
                _draw_lane(surface, port.signal, faded(colours.ghost, 0.6), Qt.PenStyle.DashLine, way)
    for signal in design.signals if is_joining and guide.holds_gun else ():
        _draw_lane(surface, signal, faded(colours.ghost, 0.6), Qt.PenStyle.DashLine, -1)
    for port in guide.kept:
        _draw_lane(surface, port.signal, faded(colours.text, 0.55), Qt.PenStyle.SolidLine)
    present, leaving = guide.own_lanes() if not design.parts or tools.is_trying else ([], [])
    for port in leaving:
        _draw_lane(surface, port.signal, faded(colours.accent, 0.7), Qt.PenStyle.DotLine, 1)
    for signal, _ in present:
        if signal.kind.motion:
            _draw_lane(surface, signal, faded(colours.accent, 0.7), Qt.PenStyle.DashLine)
            _draw_arrow(surface, signal, colours.accent)
    for port in choices:
        _draw_port(surface, port, colours.accent, Qt.PenStyle.DotLine)
    for port in guide.marked:
        _draw_port(surface, port, colours.accent, Qt.PenStyle.SolidLine)


def _draw_port(surface: Surface, port: Port, colour: QColor, style: Qt.PenStyle) -> None:
    """The outcome has an arrow for each ship that leaves, so only one that may come in gets one here."""
    cells, is_ship = port.signal.cells, port.signal.kind.motion
    surface.outline(Cells.from_points(cells), surface.pen(colour, 1))
    surface.frame(bounds_of(cells).grown(1), surface.pen(colour, 1 if is_ship else 3, style))
    if is_ship and style != Qt.PenStyle.SolidLine:
        _draw_arrow(surface, port.signal, colour)


def _draw_arrow(surface: Surface, ship: Signal, colour: QColor) -> None:
    ahead = ship.onward(-(-_ARROW_GAP // max(map(abs, ship.step))))
    surface.arrow(surface.point(ahead.point), ship.course.direction, _ARROW_LENGTH, colour)


def _draw_lane(surface: Surface, ship: Signal, colour: QColor, style: Qt.PenStyle, way: int = 0) -> None:
    """Only ahead of the ship if `way` is 1, and only behind it if that is -1."""
    dx, dy = ship.step
    for side in ship.course.sides if ship.kind.motion else ():
        start, pen, far = surface.point(side), surface.pen(colour, 1, style), 2 * max(surface.visible[2:]) * way
        if way and surface.visible.holds(side):
            surface.painter.setPen(pen)
            surface.painter.drawLine(start, surface.point((side[0] + far * dx, side[1] + far * dy)))
        else:
            surface.endless_line(start, (dx, dy), pen)
