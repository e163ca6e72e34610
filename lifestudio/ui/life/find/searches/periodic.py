"""An oscillator or a spaceship, round any cells that are drawn."""

from typing import Any

from lifestudio.editing.life.editor_state import EditorState
from lifestudio.editing.life.open_area import open_area
from lifestudio.model.messages import Message
from lifestudio.model.progress import Progress
from lifestudio.search import solver
from lifestudio.search.solver.problems import MAX_GENERATIONS
from lifestudio.ui.editor.commands import Commands
from lifestudio.ui.life.controller import ActiveDesign
from lifestudio.ui.life.find.solvers import Solvers
from lifestudio.ui.life.find.solving import Posed, Posing, SolverSearch
from lifestudio.ui.settings.text import tr
from lifestudio.ui.widgets.controls import holder, row
from lifestudio.ui.widgets.fields import NumberField


class Periodic(SolverSearch):
    title = Message("Oscillator or spaceship")
    purpose = Message("Select an area (F4). What is drawn in it stays, and pins fix cells in any generation.")

    def __init__(self, active: ActiveDesign, commands: Commands, solvers: Solvers) -> None:
        super().__init__(active, commands, solvers)
        self.period = NumberField(
            tr("Period"), 1, MAX_GENERATIONS, 2, tr("After how many generations it first repeats")
        )
        self.right = NumberField(tr("Cells to the right in a period"), -99, 99, 0)
        self.down = NumberField(tr("Cells down in a period"), -99, 99, 0)
        self.right.setPrefix("→ ")
        self.down.setPrefix("↓ ")
        self.lay_out_with((tr("Period"), self.period), (tr("Moves"), holder(row(self.right, self.down))))

    def pose(self, state: EditorState, margin: int, options: dict[str, Any]) -> Posing:
        period, shift = self.period.value(), (self.right.value(), self.down.value())

        def posed(progress: Progress) -> Posed:
            given = open_area(state.showing, state.pins, margin, progress=progress)
            problem = solver.Periodic(area=given.area, pins=given.pins(True), period=period, shift=shift, **options)
            return Posed(problem, given.drawn)

        return posed
