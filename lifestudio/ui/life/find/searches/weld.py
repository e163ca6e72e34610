"""Welding two catalysts, or shrinking one. The floating piece is one reaction, and what lies beneath it the other."""

from typing import Any

from lifestudio.editing.life.editor_state import EditorState
from lifestudio.editing.life.pins import Pin
from lifestudio.model.cells import Cells
from lifestudio.model.errors import LifeError
from lifestudio.model.joins import folded
from lifestudio.model.messages import Message
from lifestudio.model.progress import Progress
from lifestudio.model.universe import Universe
from lifestudio.search import solver
from lifestudio.ui.editor.commands import Commands
from lifestudio.ui.life.controller import ActiveDesign
from lifestudio.ui.life.find.solvers import Solvers
from lifestudio.ui.life.find.solving import Posed, Posing, SolverSearch


class Weld(SolverSearch):
    title = Message("Weld or shrink")
    purpose = Message(
        "Put an eater with its glider over another, leave it selected, and they become one still life. "
        "One alone is made smaller, and kept out of any selected area."
    )
    wants_smallest = True
    works_in_selection = False

    def __init__(self, active: ActiveDesign, commands: Commands, solvers: Solvers) -> None:
        super().__init__(active, commands, solvers)
        self.lay_out_with()

    def pose(self, state: EditorState, margin: int, options: dict[str, Any]) -> Posing:
        sheet, rule, topology = state.showing, options.pop("rule"), options.pop("topology")
        parts = [cells for cells in (sheet.ground.live, sheet.piece and folded(sheet.piece.cells, topology)) if cells]
        if not parts:
            raise LifeError(Message("Put down a still life, with something on its way to it that it survives."))

        def posed(progress: Progress) -> Posed:
            reactions = [solver.reaction_in(Universe(cells, rule, topology), progress) for cells in parts]
            catalysts = Cells()
            for reaction in reactions:
                catalysts |= reaction.catalyst
            keep_out = folded(sheet.selection, topology) | state.pins.cells(Pin.DEAD)
            pins = (solver.Pins(state.pins.cells(Pin.ALIVE)),)
            return Posed(solver.weld_of(reactions, margin, keep_out, pins=pins, **options), catalysts)

        return posed
