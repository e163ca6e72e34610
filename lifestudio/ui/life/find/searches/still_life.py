"""Completing a still life, at a click or after every stroke."""

from typing import Any

from lifestudio.editing.life.editor_state import EditorState
from lifestudio.editing.life.open_area import open_area
from lifestudio.model.cells import Cells
from lifestudio.model.messages import Message
from lifestudio.model.progress import Progress
from lifestudio.search import solver
from lifestudio.ui.editor.commands import Commands
from lifestudio.ui.life.controller import ActiveDesign
from lifestudio.ui.life.find.solvers import Solvers
from lifestudio.ui.life.find.solving import Posed, Posing, SolverSearch
from lifestudio.ui.settings.text import tr
from lifestudio.ui.widgets.controls import check_box

# Nobody has asked to wait for it, so it must not keep a core busy for long.
_LIVE_GOAL = solver.Goal(count=12, smallest=True, seconds=20)


class StillLife(SolverSearch):
    title = Message("Complete a still life")
    purpose = Message("Draw some cells, and the rest appears: in the selection, or else all round them.")
    wants_smallest = True

    def __init__(self, active: ActiveDesign, commands: Commands, solvers: Solvers) -> None:
        super().__init__(active, commands, solvers)
        self._seen, self._stroke = active.state, Cells()
        self._option = commands.bind_option("complete_as_i_draw", False, self._switch, remembered=False)
        self.as_i_draw = check_box(tr("Complete as I draw"), self._option.toolTip())
        self.as_i_draw.toggled.connect(self._option.setChecked)
        self.lay_out_with(self.as_i_draw)
        active.switched.connect(self._start_afresh)
        active.changed.connect(self._follow_design)
        for signal in (self.symmetry.activated, self.most_cells.valueChanged):
            signal.connect(self._ask_again)

    @property
    def is_live(self) -> bool:
        return self._option.isChecked()

    def goal(self) -> solver.Goal:
        return _LIVE_GOAL if self.is_live else super().goal()

    def pose(self, state: EditorState, margin: int, options: dict[str, Any]) -> Posing:
        near = self._stroke if self.is_live else None

        def posed(progress: Progress) -> Posed:
            given = open_area(state.showing, state.pins, margin, near, progress)
            return Posed(solver.StillLife(area=given.area, pins=given.pins(True, 1), **options), given.drawn)

        return posed

    def _switch(self) -> None:
        self.as_i_draw.setChecked(self.is_live)
        self.smallest.setEnabled(not self.is_live)
        self._start_afresh()
        self.wanted.emit() if self.is_live else self.withdrawn.emit()

    def _start_afresh(self) -> None:
        self._seen, self._stroke = self._active.state, Cells()

    def _follow_design(self) -> None:
        """A run changes nothing that it follows."""
        before, now = self._seen, self._active.state
        if self.is_live and now.future is None:
            self._seen = now
            if now.sheet is not before.sheet or now.pins is not before.pins:
                self._stroke = (now.sheet.universe.live ^ before.sheet.universe.live) or self._stroke
                self._ask_again()

    def _ask_again(self) -> None:
        if self.is_live:
            self.outdated.emit()
