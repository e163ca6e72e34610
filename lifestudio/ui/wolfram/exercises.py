"""Exercises on an experiment, whose next rows are drawn under the first."""

import math
from dataclasses import replace

from lifestudio.course.exercise import FOR_ROWS, Exercise
from lifestudio.editing.wolfram.exploration import Exploration
from lifestudio.model import Cells, Message, Point, Progress, Rect
from lifestudio.model.wolfram.experiment import Experiment
from lifestudio.ui.canvas.surface import Surface
from lifestudio.ui.editor.editor import Editor
from lifestudio.ui.editor.exercises import ExerciseStrip
from lifestudio.ui.editor.teaching import ExercisePanel
from lifestudio.ui.settings.text import tr
from lifestudio.ui.wolfram.controller import ActiveExperiment
from lifestudio.ui.wolfram.tool_controller import WolframTools

_MEMORY_BUDGET = 2**20


class WolframExercises(ExerciseStrip):
    def __init__(self, editor: Editor, active: ActiveExperiment, tools: WolframTools) -> None:
        super().__init__(editor)
        self._active = active
        self.panel = ExercisePanel(editor, FOR_ROWS)
        tools.claims_stroke = self._paint

    @property
    def sheet(self) -> Rect | None:
        """It gives way to the true rows while a later generation shows."""
        return self.exercise.sheet if self.exercise and not self._active.player.generation else None

    def commit(self, exercise: Exercise, step: str, from_start: bool = False) -> None:
        assert isinstance(exercise.start, Experiment)
        now = self._active.experiment
        after = exercise.written_in(replace(exercise.start, comments=now.comments) if from_start else now)
        self._active.apply(step, lambda _: after, refit=False)

    def reason(self, exercise: Exercise, cell: Point, progress: Progress) -> Message | None:
        assert isinstance(exercise.start, Experiment)
        ancestry = Exploration(exercise.start, None, _MEMORY_BUDGET).ancestry(cell, None, math.inf)
        if ancestry is None or ancestry.neighbourhood is None:
            return Message("an end cell keeps its state")
        state = exercise.start.rule.outcome(ancestry.neighbourhood)
        return Message("the parents {cells} give {state}", cells=f"{ancestry.neighbourhood:03b}", state=state)

    def draw(self, surface: Surface) -> None:
        if self.exercise and (sheet := self.sheet):
            surface.fill(sheet, surface.colours.background)
            surface.cells(self.exercise.rows, surface.colours.cell)
            surface.grid(sheet)
            surface.frame(sheet, surface.pen(surface.colours.accent))
        super().draw(surface)

    def _paint(self, start: Point, end: Point | None) -> bool:
        """A press flips a cell, and a drag spreads its new state along the row."""
        if not (self.exercise and self.sheet and self.sheet.holds(start)):
            return False
        rows, ink = self.exercise.rows, Cells.filled(Rect.spanning(start, ((end or start)[0], start[1])))
        after = rows ^ ink if end is None else rows | ink.cropped(self.sheet) if start in rows else rows - ink
        if after != rows:
            self.commit(replace(self.exercise, rows=after), tr("Answer"))
        return True
