"""What the status line and the hint on the canvas say."""

from PySide6.QtCore import QObject

from lifestudio.editing.life.editor_state import EditorState
from lifestudio.ui.editor.timing_panel import rate
from lifestudio.ui.editor.workspace import Workspace
from lifestudio.ui.life.layers.explain import ExplainLayer
from lifestudio.ui.life.player import LifePlayer
from lifestudio.ui.life.tool_controller import ToolController
from lifestudio.ui.settings.text import brief, tr

_HAS_DRAWN = "has_drawn"


class Status(QObject):
    def __init__(
        self, tab: Workspace[EditorState], player: LifePlayer, tool_controller: ToolController, explain: ExplainLayer
    ) -> None:
        super().__init__(tab)
        self._tab, self._player, self._tool_controller, self._explain = tab, player, tool_controller, explain
        self._is_newcomer = not tab.services.preferences.get(_HAS_DRAWN, False)
        canvas = tab.canvas
        for signal in (canvas.pressed, tab.document.revised):
            signal.connect(self._note_first_use)
        changes = canvas.moved, canvas.camera_changed, tab.document.changed, player.measured, tool_controller.changed
        show = tab.paced(self._show)
        for signal in (*changes, explain.option.toggled):
            signal.connect(show)
        tab.document.changed.connect(self._tell_of_retrying)
        self._show()

    def _tell_of_retrying(self) -> None:
        if self._tab.document.state.can_retry:
            self._tab.document.changed.disconnect(self._tell_of_retrying)
            self._tab.notify(tr("Alt+arrows move the piece in the design and run it again."))

    def _note_first_use(self) -> None:
        if self._is_newcomer:
            self._is_newcomer = False
            self._tab.services.preferences.set(_HAS_DRAWN, True)
            self._show()

    def _show(self) -> None:
        self._tab.readout.show_text("    ".join(self._readings()))
        self._tab.remark.show_text(self._remark())
        self._tab.canvas.banner.hint(self._hint())

    def _readings(self) -> list[str]:
        universe, pointer = self._tab.document.state.showing.universe, self._tab.canvas.pointer
        readings = [
            tr("Generation {generation}", generation=brief(universe.generation)),
            tr("Population {population}", population=brief(universe.population)),
        ]
        if box := self._tool_controller.sheet.region.bounds:
            readings.append(tr("Selection {width} × {height}", width=brief(box.width), height=brief(box.height)))
        elif box := universe.bounds:
            readings.append(f"{brief(box.width)} × {brief(box.height)}")
        readings.append(self._tab.zoom_text())
        if self._player.generations_a_second is not None:
            readings.append(tr("{rate} gen/s", rate=rate(self._player.generations_a_second)))
        if pointer:
            readings.append("({}, {})".format(*pointer.cell))
        return readings

    def _remark(self) -> str:
        state = self._tab.document.state
        generation = brief(state.design.universe.generation)
        if state.future:
            return tr("Save writes the design: generation {generation}", generation=generation)
        if state.origin:
            return tr("Generation {generation} is now the design", generation=generation)
        return ""

    def _hint(self) -> str:
        if lost := self._tool_controller.sheet.fallen.population:
            return tr("Cells that would fall off the edge: {count}", count=lost)
        if self._tool_controller.hand:
            return tr("Click to place  ·  < > rotate  ·  X Y flip  ·  , . phase  ·  Esc cancels")
        if self._explain.option.isChecked():
            return self._explain.sentence()
        return (
            tr("Draw with the mouse, or pick a pattern from the library. Enter runs it.") if self._is_newcomer else ""
        )
