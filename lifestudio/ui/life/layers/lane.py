"""The direction and lane of a selected spaceship."""

from functools import partial
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import Qt

from lifestudio import analysis
from lifestudio.editing.life.sheet import Sheet
from lifestudio.engine import advance
from lifestudio.engine.staging import stage_for
from lifestudio.jit.stages import Stage
from lifestudio.model.geometry import Point, Rect
from lifestudio.model.progress import Progress
from lifestudio.ui.canvas.surface import Surface
from lifestudio.ui.canvas.view import Canvas
from lifestudio.ui.jobs.live_query import LiveQuery, Question
from lifestudio.ui.jobs.workers import Jobs
from lifestudio.ui.life.controller import ActiveDesign
from lifestudio.ui.life.tool_controller import ToolController
from lifestudio.ui.settings.theme import faded

_MOST_CELLS = 20_000
_MOST_PHASES = 16


class Course(NamedTuple):
    """`sides` are the outermost cells of any phase, relative to the top left of the ship."""

    direction: Point
    sides: tuple[Point, Point]
    box: Rect


class LaneLayer:
    def __init__(self, active: ActiveDesign, canvas: Canvas, jobs: Jobs, tools: ToolController) -> None:
        self._tools = tools
        self.query = LiveQuery(jobs, self._ask, active.changed, tools.changed)
        self.query.changed.connect(canvas.refresh)

    def draw(self, surface: Surface) -> None:
        course, piece = self.query.answer, self._tools.sheet.piece
        box = piece.cells.bounds if piece else course and course.box
        if not (course and box):
            return
        (dx, dy), accent = course.direction, surface.colours.accent
        pen = surface.pen(faded(accent, 0.7), 1, Qt.PenStyle.DashLine)
        for x, y in course.sides:
            surface.endless_line(surface.point((box.left + x, box.top + y)), (dx, dy), pen)
        reach = max(box.width, box.height) // 2 + 1
        longest = max(abs(dx), abs(dy))
        ahead = box.middle[0] + reach * dx // longest, box.middle[1] + reach * dy // longest
        surface.arrow(surface.point(ahead), (dx, dy), 26, accent)

    def _ask(self) -> Question[Course | None] | None:
        sheet = self._tools.sheet
        if not sheet.has_selection:
            return None
        # A piece that only moves keeps its trees, and so its course.
        shape = (
            ([plane.tree for plane in sheet.piece.contents.pattern.planes], sheet.ground.rule) if sheet.piece else sheet
        )
        return Question(shape, partial(_course, sheet), needs=(Stage.ANALYSIS, stage_for(sheet.ground)))


def _course(sheet: Sheet, progress: Progress) -> Course | None:
    piece = sheet.selected_piece()
    box = piece.cells.bounds
    if box is None or piece.cells.population > _MOST_CELLS:
        return None
    ship = piece.alone(sheet.ground)
    motion = analysis.motion_of(ship, progress) if ship.topology.is_plane else None
    if motion is None or motion.displacement == (0, 0):
        return None
    dx, dy = motion.displacement
    cells = (
        np.concatenate([advance(ship, phase).cells() for phase in range(min(motion.period, _MOST_PHASES))]) - box[:2]
    )
    across = cells @ (-dy, dx)
    (x0, y0), (x1, y1) = cells[[across.argmin(), across.argmax()]].tolist()
    return Course((dx, dy), ((x0, y0), (x1, y1)), box)
