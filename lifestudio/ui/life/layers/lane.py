"""The direction and lane of a selected spaceship."""

from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QObject, Qt

from lifestudio import analysis
from lifestudio.editing.life.piece import Piece
from lifestudio.editing.life.sheet import Sheet
from lifestudio.engine import advance
from lifestudio.jit.stages import Stage
from lifestudio.model.geometry import Point
from lifestudio.model.progress import Progress
from lifestudio.ui.canvas.surface import Surface
from lifestudio.ui.editor.workspace import Workspace
from lifestudio.ui.life.tool_controller import ToolController
from lifestudio.ui.settings.theme import faded

_MOST_CELLS = 20_000
_MOST_PHASES = 16


class Course(NamedTuple):
    """`sides` are the outermost cells of any phase, relative to the top left of the ship."""

    direction: Point
    sides: tuple[Point, Point]


class Lane(QObject):
    def __init__(self, tab: Workspace, tool_controller: ToolController) -> None:
        super().__init__(tab)
        self.course: Course | None = None
        self._tab, self._tool_controller = tab, tool_controller
        self._worker = tab.jobs.worker()
        self._shape: object = None
        self._piece: Piece | None = None
        tool_controller.changed.connect(self._follow)
        tab.document.changed.connect(self._follow)

    def draw(self, surface: Surface) -> None:
        piece = self._tool_controller.sheet.piece or self._piece
        if not (self.course and piece and (box := piece.cells.bounds)):
            return
        (dx, dy), accent = self.course.direction, surface.colours.accent
        pen = surface.pen(faded(accent, 0.7), 1, Qt.PenStyle.DashLine)
        for x, y in self.course.sides:
            surface.endless_line(surface.point((box.left + x, box.top + y)), (dx, dy), pen)
        reach = max(box.width, box.height) // 2 + 1
        longest = max(abs(dx), abs(dy))
        ahead = box.middle[0] + reach * dx // longest, box.middle[1] + reach * dy // longest
        surface.arrow(surface.point(ahead), (dx, dy), 26, accent)

    def _follow(self) -> None:
        sheet = self._tool_controller.sheet
        # A piece that only moves keeps its tree, and so its course.
        shape = (sheet.piece.cells.tree, sheet.ground.rule) if sheet.piece else sheet
        if shape != self._shape:
            self._shape, self.course = shape, None
            self._worker.cancel()
            if sheet.has_selection:
                self._worker.start(lambda progress: _course(sheet, progress), self._show, needs=Stage.ANALYSIS)

    def _show(self, found: tuple[Piece, Course | None]) -> None:
        self._piece, self.course = found
        if self.course:
            self._tab.canvas.refresh()


def _course(sheet: Sheet, progress: Progress) -> tuple[Piece, Course | None]:
    piece = sheet.selected_piece()
    box = piece.cells.bounds
    if box is None or piece.cells.population > _MOST_CELLS:
        return piece, None
    ship = piece.alone(sheet.ground)
    motion = None if ship.topology.is_finite else analysis.motion_of(ship, progress)
    if motion is None or motion.displacement == (0, 0):
        return piece, None
    dx, dy = motion.displacement
    cells = (
        np.concatenate([advance(ship, phase).cells() for phase in range(min(motion.period, _MOST_PHASES))]) - box[:2]
    )
    across = cells @ (-dy, dx)
    (x0, y0), (x1, y1) = cells[[across.argmin(), across.argmax()]].tolist()
    return piece, (Course((dx, dy), ((x0, y0), (x1, y1))))
