"""What the status line and the hint on the canvas say."""

from PySide6.QtCore import QObject

from lifestudio.editing.life.tools import PENCIL
from lifestudio.ui.canvas.view import Canvas
from lifestudio.ui.editor.status_line import StatusLine
from lifestudio.ui.settings.preferences import Preferences
from lifestudio.ui.settings.text import tr
from lifestudio.ui.wolfram.controller import ActiveExperiment
from lifestudio.ui.wolfram.tool_controller import WolframTools

_HAS_EXPLORED = "wolfram/has_explored"


class WolframStatus(QObject):
    def __init__(
        self, active: ActiveExperiment, line: StatusLine, canvas: Canvas, tools: WolframTools, preferences: Preferences
    ) -> None:
        super().__init__(active)
        self._active, self._line, self._canvas = active, line, canvas
        self._tools, self._preferences = tools, preferences
        self._is_newcomer = not preferences.get(_HAS_EXPLORED, False)
        for signal in (canvas.pressed, active.revised):
            signal.connect(self._note_first_use)
        for signal in (canvas.camera_changed, active.player_changed, active.measured, active.drawn, tools.changed):
            signal.connect(self._show)
        self._show()

    def _show(self) -> None:
        self._line.say(self._readings(), self._remark())
        self._canvas.banner.hint(self._hint())

    def _note_first_use(self) -> None:
        if self._is_newcomer:
            self._is_newcomer = False
            self._preferences.set(_HAS_EXPLORED, True)
            self._show()

    def _readings(self) -> list[str]:
        population = self._active.player.population
        readings = [tr("Population {population}", population="…" if population is None else population)]
        if box := self._tools.selection:
            readings.append(tr("Selection {width} × {height}", width=box.width, height=box.height))
        return readings

    def _remark(self) -> str:
        experiment, ancestry = self._active.experiment, self._tools.ancestry()
        if ancestry and ancestry.neighbourhood is None:
            return tr("An end cell keeps its state")
        if ancestry and ancestry.neighbourhood is not None:
            outcome = experiment.rule.outcome(ancestry.neighbourhood)
            return tr("The parents {cells} give {state}", cells=f"{ancestry.neighbourhood:03b}", state=outcome)
        if self._active.player.generation > experiment.length:
            return tr("Save keeps generations 0 to {length}", length=experiment.length)
        return ""

    def _hint(self) -> str:
        if self._tools.difference.isChecked() and self._tools.tool is PENCIL:
            column = str(self._active.diagram.exploration.flipped)
            return tr("What changes if column {column} starts flipped. Click below to try another.", column=column)
        return tr("Paint in the band above the picture, or choose a rule in the gallery.") if self._is_newcomer else ""
