"""Every cell that has been alive, drawn under the pattern."""

from functools import partial

from PySide6.QtCore import QObject

from lifestudio.editing.life.editor_state import EditorState
from lifestudio.editing.life.trails import Trails
from lifestudio.jit.stages import Stage
from lifestudio.model.cells import Cells
from lifestudio.ui.canvas.surface import Surface
from lifestudio.ui.editor.workspace import Workspace
from lifestudio.ui.settings.text import tr
from lifestudio.ui.settings.theme import faded


class TrailLayer(QObject):
    def __init__(self, tab: Workspace[EditorState]) -> None:
        super().__init__(tab)
        self.cells = Cells()
        self._tab = tab
        self._worker = tab.jobs.worker()
        self._trails: Trails | None = None
        self._generation = -1
        self._option = tab.commands.bind_option("trails", False, self._follow, remembered=False)
        tab.document.changed.connect(self._follow)

    def draw(self, surface: Surface) -> None:
        surface.cells(self.cells, faded(surface.colours.accent, 0.22), solid=True)

    def _follow(self) -> None:
        state = self._tab.document.state
        start, showing = state.design.universe, state.showing.ground.generation
        if self._trails and not (self._option.isChecked() and self._trails.start is start):
            self._worker.cancel()
            self._trails, self.cells, self._generation = None, Cells(), -1
            self._tab.canvas.refresh()
        if self._option.isChecked() and showing != self._generation and self._worker.job is None:
            self._trails = self._trails or Trails(start, self._tab.services.preferences.memory_budget)
            work = partial(self._trails.toward, showing)
            self._worker.start(work, self._show, abandoned=self._option.toggle, needs=Stage.STEPPING)

    def _show(self, found: tuple[int, Cells]) -> None:
        self._generation, self.cells = found
        self._tab.canvas.refresh()
        if self._tab.document.state.showing.ground.generation > self._generation + 1000:
            self._tab.notify(tr("The trails have reached generation {generation}.", generation=self._generation))
        self._follow()
