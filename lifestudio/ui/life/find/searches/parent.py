"""A pattern that turns into what is drawn."""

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
from lifestudio.ui.widgets.fields import NumberField


class Parent(SolverSearch):
    title = Message("Find a parent")
    purpose = Message("Finds what turns into the drawing: in the selection, or else all round it. Try your name.")

    def __init__(self, active: ActiveDesign, commands: Commands, solvers: Solvers) -> None:
        super().__init__(active, commands, solvers)
        self.generations = NumberField(tr("Generations"), 1, MAX_GENERATIONS, 1, tr("How many generations back"))
        self.lay_out_with((tr("Generations"), self.generations))

    def pose(self, state: EditorState, margin: int, options: dict[str, Any]) -> Posing:
        generations = self.generations.value()

        def posed(progress: Progress) -> Posed:
            given = open_area(state.showing, state.pins, margin, progress=progress)
            problem = solver.Parent(
                area=given.area, pins=given.pins(False), target=given.drawn, generations=generations, **options
            )
            return Posed(problem, given.drawn)

        return posed
