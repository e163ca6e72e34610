"""What the pointer does on the Wolfram canvas: paint the first row, choose the flipped cell, or select."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Qt, Signal

from lifestudio.editing.camera import Pointer
from lifestudio.editing.life.tools import PAN, PENCIL, SELECT
from lifestudio.editing.life.tools.spec import ToolSpec
from lifestudio.editing.wolfram.exploration import Ancestry
from lifestudio.model import LifeError, Point, Rect
from lifestudio.ui.canvas.view import Canvas
from lifestudio.ui.editor.commands import Commands
from lifestudio.ui.settings.text import tr
from lifestudio.ui.wolfram.controller import ActiveExperiment
from lifestudio.ui.wolfram.diagram_view import INSTANT_SECONDS

# Zoomed out, the first row is too thin to hit, so the pencil takes it from this many pixels below.
_REACH_PIXELS = 4


class _Stroke(NamedTuple):
    left: int
    right: int
    alive: bool


class WolframTools(QObject):
    changed = Signal()

    def __init__(self, active: ActiveExperiment, commands: Commands, canvas: Canvas) -> None:
        super().__init__(active)
        self.tool = PENCIL
        self.claims_stroke: Callable[[Point, Point | None], bool] = lambda start, end: False
        """Offered a press of the pencil below the first row, and then each cell that it is dragged to."""
        self._claimed: Point | None = None
        self._active, self._canvas = active, canvas
        self._stroke: _Stroke | None = None
        self._anchor: Point | None = None
        self._is_flipping, self._flipped = False, 0
        commands.bind_choice({tool.name: partial(self._choose, tool) for tool in (PENCIL, SELECT, PAN)})
        self.difference = commands.bind_option("difference", False, self._update, remembered=False)
        commands.bind("select_all", lambda: self.select(active.player.outline))
        commands.bind("deselect", lambda: self.select(None))
        canvas.pressed.connect(self._press)
        canvas.moved.connect(self._move)
        canvas.released.connect(self._finish)
        active.leaving.connect(self.cancel)
        active.interrupted.connect(self.cancel)
        active.changed.connect(self._update)

    @property
    def extent(self) -> Rect:
        return self._active.diagram.exploration.extent(self._active.player.reached)

    @property
    def selection(self) -> Rect | None:
        return self._active.controller.selection and self._active.controller.selection.intersection(self.extent)

    @property
    def paints(self) -> bool:
        """Whether a press here would paint."""
        canvas = self._canvas
        if self.tool is not PENCIL or canvas.pointer is None:
            return False
        x, y = canvas.pointer.cell
        return self.extent.holds((x, 0)) and (self._stroke is not None or y * canvas.camera.scale < _REACH_PIXELS)

    def ancestry(self) -> Ancestry | None:
        """Of the cell under the pointer."""
        canvas = self._canvas
        if canvas.pointer is None or canvas.is_pressed or canvas.camera.shrink or self.paints:
            return None
        if canvas.pointer.cell[1] < 1 or not self.extent.holds(canvas.pointer.cell):
            return None
        return self._active.diagram.exploration.ancestry(
            canvas.pointer.cell, self._active.diagram.patch, INSTANT_SECONDS / 3
        )

    def flip(self, column: int) -> None:
        self._flipped = column
        self.difference.setChecked(True)
        self._update()

    def select(self, area: Rect | None) -> None:
        self._active.controller.selection = area
        self._update()

    def cancel(self) -> bool:
        """Whether there was a drag to cancel."""
        was_busy = bool(self._stroke or self._anchor or self._is_flipping)
        self._stroke, self._anchor, self._claimed, self._is_flipping = None, None, None, False
        self._active.player.hold(False)
        self._update()
        return was_busy

    def _choose(self, tool: ToolSpec) -> None:
        self.tool = tool
        self._canvas.set_pointing(Qt.CursorShape.OpenHandCursor if tool is PAN else Qt.CursorShape.CrossCursor)
        self.cancel()

    def _press(self, pointer: Pointer) -> None:
        column = pointer.cell[0]
        if self.tool is SELECT:
            self._anchor = pointer.cell
            self.select(None)
        elif self.paints:
            alive = not (pointer.erasing or self._active.experiment.starts_alive(column))
            self._active.player.hold(True)
            self._extend(_Stroke(column, column + 1, alive))
        elif self.tool is PENCIL and self.difference.isChecked():
            self._is_flipping = True
            self.flip(column)
        elif self.tool is PENCIL and self.claims_stroke(pointer.cell, None):
            self._claimed = pointer.cell
        elif self.tool is PENCIL:
            self._active.notify(tr("Only the first row can be painted; the rule decides the rest."))

    def _move(self, pointer: Pointer | None) -> None:
        if pointer and (stroke := self._stroke):
            column = pointer.cell[0]
            self._extend(_Stroke(min(stroke.left, column), max(stroke.right, column + 1), stroke.alive))
        elif pointer and self._anchor:
            self.select(Rect.spanning(self._anchor, pointer.cell))
        elif pointer and self._claimed:
            self.claims_stroke(self._claimed, pointer.cell)
        elif pointer and self._is_flipping:
            self.flip(pointer.cell[0])
        else:
            self._canvas.refresh()
            self.changed.emit()

    def _extend(self, stroke: _Stroke) -> None:
        try:
            self._active.experiment.painted(*stroke)
        except LifeError as error:
            self._active.notify(error)
            return
        self._stroke = stroke
        self._update()

    def _finish(self) -> None:
        if stroke := self._stroke:
            self._stroke = None
            self._active.apply(tr("Paint the First Row"), lambda experiment: experiment.painted(*stroke), refit=False)
        self.cancel()

    def _update(self) -> None:
        experiment = self._active.experiment
        self._active.diagram.show(
            experiment.painted(*self._stroke) if self._stroke else experiment,
            self._flipped if self.difference.isChecked() else None,
        )
        self._canvas.refresh()
        self.changed.emit()
