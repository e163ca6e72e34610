"""The ghost of what the design becomes, under its cells, and the marks of its fate above them."""

from collections.abc import Callable

from PySide6.QtCore import QLineF, QPointF, Qt

from lifestudio.analysis import FateKind
from lifestudio.analysis.circuit.report import Finding, Ship
from lifestudio.analysis.circuit.wording import is_synthesis
from lifestudio.model import Cells, Point
from lifestudio.ui.canvas.surface import CellShape, Surface, halo
from lifestudio.ui.canvas.view import Canvas
from lifestudio.ui.life.outcome.fate_preview import FatePreview
from lifestudio.ui.settings.theme import faded

_MOST_MARKS = 300
_ARROW_LENGTH, _CROSS_ARM = 28, 5


class GhostLayer:
    """Rings, so that it is not taken for cells. It hides under Explain or a completion: one forecast at a time."""

    def __init__(self, preview: FatePreview, canvas: Canvas, is_hidden: Callable[[], bool]) -> None:
        self._preview, self._is_hidden = preview, is_hidden
        preview.changed.connect(canvas.refresh)

    def draw(self, surface: Surface) -> None:
        preview, colour = self._preview, surface.colours.ghost
        if not self._is_hidden():
            if preview.fate and preview.shows_touched:
                surface.cells(preview.fate.touched, faded(colour, 0.14), solid=True)
            surface.cells(preview.ghost, colour, solid=True, shape=CellShape.RING)


class FateMarksLayer:
    """Arrows where spaceships leave, crosses on what is destroyed, and the place of a line of the Outcome panel."""

    def __init__(self, preview: FatePreview) -> None:
        self._preview = preview

    def draw(self, surface: Surface) -> None:
        preview = self._preview
        for point, direction in self._exits()[:_MOST_MARKS]:
            surface.arrow(surface.point(point), direction, _ARROW_LENGTH, surface.colours.ghost)
        circuit = preview.circuit
        for loss in circuit.losses[:_MOST_MARKS] if circuit and not is_synthesis(preview.fate, circuit) else ():
            _cross_out(surface, loss.kind.cells)
        for finding in preview.highlighted, preview.pointed_at:
            if finding:
                _show_place(surface, finding)

    def _exits(self) -> list[tuple[Point, Point]]:
        fate, circuit = self._preview.fate, self._preview.circuit
        if not fate or self._preview.ghost_generation is not None or fate.kind is FateKind.SPACESHIP:
            return []
        if circuit and circuit.leaving and circuit.has_parts:
            exits = [(ship.point, ship.course.direction) for ship in circuit.leaving]
        else:
            exits = [(escape.point, escape.displacement) for escape in fate.escapes]
        streams = fate.outputs.streams if fate.outputs else ()
        return exits + [(stream.point, stream.displacement) for stream in streams if stream.courses]


def _cross_out(surface: Surface, cells: Cells) -> None:
    if (box := cells.bounds) and box.intersection(surface.visible):
        surface.frame(box.grown(1), surface.pen(surface.colours.warning, 1.5))
        corner, arm = surface.point((box.right + 1, box.top - 1), 0), _CROSS_ARM * surface.ratio
        surface.painter.setPen(surface.pen(surface.colours.warning, 3))
        surface.painter.drawLines(
            [QLineF(corner - way, corner + way) for way in (QPointF(arm, arm), QPointF(arm, -arm))]
        )


def _show_place(surface: Surface, finding: Finding) -> None:
    colour = surface.colours.ghost
    for ship in *finding.entering, *finding.leaving:
        start = surface.point(ship.point)
        surface.endless_line(
            _on_middle_line(surface, ship), ship.course.direction, surface.pen(colour, 1, Qt.PenStyle.DashLine)
        )
        surface.arrow(start, ship.course.direction, _ARROW_LENGTH, colour)
    if finding.cells:
        ink, shape = (surface.colours.warning, None) if finding.is_damage else (colour, CellShape.RING)
        surface.cells(finding.cells, faded(ink, 0.25), solid=True)
        surface.cells(finding.cells, ink, solid=True, shape=shape)
        surface.outline(halo(finding.cells), surface.pen(surface.colours.text, 1, Qt.PenStyle.DotLine))


def _on_middle_line(surface: Surface, ship: Ship) -> QPointF:
    (x, y), (column, row) = ship.course.place_at(ship.course.time_abreast_of(ship.point)), ship.point
    return surface.point(ship.point) + surface.way(float(x - column), float(y - row))
