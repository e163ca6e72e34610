"""What the pointer does on the Wolfram canvas: paint the first row, choose the flipped cell, or select."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Qt, Signal

from lifestudio.editing.life.tools import Tool
from lifestudio.editing.pointer import Pointer
from lifestudio.editing.wolfram.exploration import Ancestry
from lifestudio.model.errors import LifeError
from lifestudio.model.geometry import Point, Rect
from lifestudio.model.wolfram.experiment import MAX_WIDTH, Experiment, centred
from lifestudio.ui.editor.workspace import Workspace
from lifestudio.ui.settings.text import tr
from lifestudio.ui.wolfram.diagram_view import INSTANT_SECONDS, DiagramView
from lifestudio.ui.wolfram.edits import Edits
from lifestudio.ui.wolfram.player import WolframPlayer

_TOOLS = Tool.PENCIL, Tool.SELECT, Tool.PAN
# Zoomed out, the first row is too thin to hit, so the pencil takes it from this many pixels below.
_REACH_PIXELS = 4


class _Stroke(NamedTuple):
    left: int
    right: int
    alive: bool


class ToolController(QObject):
    changed = Signal()

    def __init__(self, tab: Workspace[Experiment], edits: Edits, picture: DiagramView, player: WolframPlayer) -> None:
        super().__init__(tab)
        self.tool = Tool.PENCIL
        self._tab, self._edits, self._picture, self._player = tab, edits, picture, player
        self._stroke: _Stroke | None = None
        self._anchor: Point | None = None
        self._selection: Rect | None = None
        self._is_flipping, self._flipped = False, 0
        tab.commands.bind_choice({tool.value: partial(self._choose, tool) for tool in _TOOLS})
        self.difference = tab.commands.bind_option("difference", False, self._update, remembered=False)
        tab.commands.bind("select_all", lambda: self.select(player.outline))
        tab.commands.bind("deselect", lambda: self.select(None))
        tab.canvas.pressed.connect(self._press)
        tab.canvas.moved.connect(self._move)
        tab.canvas.released.connect(self._finish)
        tab.document.needed.connect(self._finish)
        tab.document.interrupted.connect(self.cancel)
        tab.document.changed.connect(self._update)

    @property
    def extent(self) -> Rect:
        return self._picture.exploration.extent(self._player.reached)

    @property
    def selection(self) -> Rect | None:
        return self._selection and self._selection.intersection(self.extent)

    @property
    def flipped_column(self) -> int:
        experiment = self._edits.experiment
        room = experiment.span if experiment.is_finite else centred(MAX_WIDTH)
        return min(max(self._flipped, room.left), room.right - 1)

    @property
    def paints(self) -> bool:
        """Whether a press here would paint."""
        canvas = self._tab.canvas
        if self.tool is not Tool.PENCIL or canvas.pointer is None:
            return False
        x, y = canvas.pointer.cell
        return self.extent.holds((x, 0)) and (self._stroke is not None or y * canvas.camera.scale < _REACH_PIXELS)

    def ancestry(self) -> Ancestry | None:
        """Of the cell under the pointer."""
        canvas = self._tab.canvas
        if canvas.pointer is None or canvas.is_pressed or canvas.camera.shrink or self.paints:
            return None
        if canvas.pointer.cell[1] < 1 or not self.extent.holds(canvas.pointer.cell):
            return None
        return self._picture.exploration.ancestry(canvas.pointer.cell, self._picture.patch, INSTANT_SECONDS / 3)

    def flip(self, column: int) -> None:
        self._flipped = column
        self.difference.setChecked(True)
        self._update()

    def select(self, area: Rect | None) -> None:
        self._selection = area
        self._update()

    def cancel(self) -> bool:
        """Whether there was a drag to cancel."""
        was_busy = bool(self._stroke or self._anchor or self._is_flipping)
        self._stroke, self._anchor, self._is_flipping = None, None, False
        self._player.hold(False)
        self._update()
        return was_busy

    def _choose(self, tool: Tool) -> None:
        self.tool = tool
        self._tab.canvas.set_pointing(Qt.CursorShape.OpenHandCursor if tool is Tool.PAN else Qt.CursorShape.CrossCursor)
        self.cancel()

    def _press(self, pointer: Pointer) -> None:
        column = pointer.cell[0]
        if self.tool is Tool.SELECT:
            self._anchor = pointer.cell
            self.select(None)
        elif self.paints:
            alive = not (pointer.erasing or self._edits.experiment.starts_alive(column))
            self._player.hold(True)
            self._extend(_Stroke(column, column + 1, alive))
        elif self.tool is Tool.PENCIL and self.difference.isChecked():
            self._is_flipping = True
            self.flip(column)
        elif self.tool is Tool.PENCIL:
            self._tab.notify(tr("Only the first row can be painted; the rule decides the rest."))

    def _move(self, pointer: Pointer | None) -> None:
        if pointer and (stroke := self._stroke):
            column = pointer.cell[0]
            self._extend(_Stroke(min(stroke.left, column), max(stroke.right, column + 1), stroke.alive))
        elif pointer and self._anchor:
            self.select(Rect.spanning(self._anchor, pointer.cell))
        elif pointer and self._is_flipping:
            self.flip(pointer.cell[0])
        else:
            self._tab.canvas.refresh()
            self.changed.emit()

    def _extend(self, stroke: _Stroke) -> None:
        try:
            self._edits.experiment.painted(*stroke)
        except LifeError as error:
            self._tab.notify(error)
            return
        self._stroke = stroke
        self._update()

    def _finish(self) -> None:
        if stroke := self._stroke:
            self._stroke = None
            self._edits.apply(tr("Paint the First Row"), lambda experiment: experiment.painted(*stroke), refit=False)
        self.cancel()

    def _update(self) -> None:
        experiment = self._edits.experiment
        self._picture.show(
            experiment.painted(*self._stroke) if self._stroke else experiment,
            self.flipped_column if self.difference.isChecked() else None,
        )
        self._tab.canvas.refresh()
        self.changed.emit()
