"""Exercises on a design."""

from dataclasses import replace

from PySide6.QtCore import Qt

from lifestudio.course.exercise import Exercise, ExerciseGoal
from lifestudio.editing.life import explain
from lifestudio.editing.life.editor_state import EditorState
from lifestudio.engine import advanced
from lifestudio.model import Cells, Message, Point, Progress, Universe
from lifestudio.model.joins import folded
from lifestudio.ui.canvas.surface import Surface
from lifestudio.ui.editor.editor import Editor
from lifestudio.ui.editor.exercises import ExerciseStrip, draw_wanted
from lifestudio.ui.editor.teaching import ExercisePanel
from lifestudio.ui.life.outcome.fate_preview import FatePreview
from lifestudio.ui.life.parts import Parts


class LifeExercises(ExerciseStrip):
    def __init__(self, editor: Editor, parts: Parts, preview: FatePreview) -> None:
        super().__init__(editor)
        self._active, self._preview = parts.active, preview
        self.panel = ExercisePanel(editor, tuple(ExerciseGoal), self._selection)

    def read(self) -> Exercise | None:
        return self._active.state.exercise or super().read()

    def commit(self, exercise: Exercise, step: str, from_start: bool = False) -> None:
        state = self._active.state
        if from_start and isinstance(exercise.start, Universe):
            self._active.player.stop()
            state = EditorState.of(replace(state.design, universe=exercise.start))
        self._active.document.commit(replace(state, exercise=exercise), step)

    def reason(self, exercise: Exercise, cell: Point, progress: Progress) -> Message | None:
        assert isinstance(exercise.start, Universe)
        return explain.reason(advanced(exercise.start, exercise.generations - 1, progress), cell)

    def withhold(self, is_hidden: bool) -> None:
        if is_hidden != self._preview.is_withheld:
            self._preview.is_withheld = is_hidden
            self._preview.refresh()

    def draw(self, surface: Surface) -> None:
        exercise, colours = self.exercise, surface.colours
        shapes = [(self.panel.area, self.panel.kept)] if self.panel.isVisible() else []
        for area, goal in shapes + ([(exercise.area, exercise.kept | exercise.target)] if exercise else []):
            surface.outline(area, surface.pen(colours.text, 1.5, Qt.PenStyle.DashLine))
            draw_wanted(surface, goal)
        if exercise and exercise.goal is ExerciseGoal.DRAW and isinstance(exercise.start, Universe):
            self._dot(surface, exercise.start.live)
        super().draw(surface)

    def _dot(self, surface: Surface, cells: Cells) -> None:
        if (radius := surface.camera.zoom / 6) >= 1:
            surface.painter.setRenderHint(surface.painter.RenderHint.Antialiasing)
            surface.painter.setPen(Qt.PenStyle.NoPen)
            surface.painter.setBrush(surface.colours.accent)
            for cell in cells.cropped(surface.visible).points().tolist():
                surface.painter.drawEllipse(surface.point(cell), radius, radius)
            surface.painter.setBrush(Qt.BrushStyle.NoBrush)

    def _selection(self) -> Cells:
        return folded(self._active.sheet.region, self._active.sheet.topology)
