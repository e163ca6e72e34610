"""What the status line and the hint on the canvas say."""

from PySide6.QtCore import QObject

from lifestudio.editing.life.tools import Tool
from lifestudio.model.wolfram.experiment import Experiment
from lifestudio.ui.editor.timing_panel import rate
from lifestudio.ui.editor.workspace import Workspace
from lifestudio.ui.settings.text import number, tr
from lifestudio.ui.wolfram.player import WolframPlayer
from lifestudio.ui.wolfram.tool_controller import ToolController

_HAS_EXPLORED = "wolfram/has_explored"


class Status(QObject):
    def __init__(self, tab: Workspace[Experiment], player: WolframPlayer, tool_controller: ToolController) -> None:
        super().__init__(tab)
        self._tab, self._player, self._tool_controller = tab, player, tool_controller
        self._is_newcomer = not tab.services.preferences.get(_HAS_EXPLORED, False)
        for signal in (tab.canvas.pressed, tab.document.revised):
            signal.connect(self._note_first_use)
        for signal in (tab.canvas.camera_changed, player.changed, player.measured, tool_controller.changed):
            signal.connect(self.show)
        self.show()

    def show(self) -> None:
        self._tab.readout.show_text("    ".join(self._readings()))
        self._tab.remark.show_text(self._remark())
        self._tab.canvas.banner.hint(self._hint())

    def _note_first_use(self) -> None:
        if self._is_newcomer:
            self._is_newcomer = False
            self._tab.services.preferences.set(_HAS_EXPLORED, True)
            self.show()

    def _readings(self) -> list[str]:
        player, pointer = self._player, self._tab.canvas.pointer
        population = "…" if player.population is None else number(player.population)
        readings = [
            tr("Generation {generation}", generation=player.generation),
            tr("Population {population}", population=population),
        ]
        if box := self._tool_controller.selection:
            readings.append(tr("Selection {width} × {height}", width=box.width, height=box.height))
        readings.append(self._tab.zoom_text())
        if player.generations_a_second is not None:
            readings.append(tr("{rate} gen/s", rate=rate(player.generations_a_second)))
        if pointer:
            readings.append("({}, {})".format(*pointer.cell))
        return readings

    def _remark(self) -> str:
        experiment, ancestry = self._tab.document.state, self._tool_controller.ancestry()
        if ancestry and ancestry.neighbourhood is None:
            return tr("An end cell keeps its state")
        if ancestry and ancestry.neighbourhood is not None:
            outcome = experiment.rule.outcome(ancestry.neighbourhood)
            return tr("The parents {cells} give {state}", cells=f"{ancestry.neighbourhood:03b}", state=outcome)
        if self._player.generation > experiment.length:
            return tr("Save keeps generations 0 to {length}", length=experiment.length)
        return ""

    def _hint(self) -> str:
        if self._tool_controller.difference.isChecked() and self._tool_controller.tool is Tool.PENCIL:
            column = str(self._tool_controller.flipped_column)
            return tr("What changes if column {column} starts flipped. Click below to try another.", column=column)
        return tr("Paint in the band above the picture, or choose a rule in the gallery.") if self._is_newcomer else ""
