"""Drawing the walls of History rules, where nothing is born and beside which nothing survives."""

from dataclasses import replace

from lifestudio.editing.life import contents
from lifestudio.editing.life.sheet import Sheet
from lifestudio.editing.life.tools.pencil import Stroke
from lifestudio.editing.life.tools.spec import Brush, Gesture, ToolSpec
from lifestudio.editing.pointer import Pointer
from lifestudio.model.errors import LifeError
from lifestudio.model.messages import Message


def _begin(pointer: Pointer, sheet: Sheet, brush: Brush) -> Gesture:
    if not sheet.ground.rule.two_state:
        raise LifeError(Message("Walls need a rule with two states and the nearest neighbours."))
    home = sheet.topology.wrap(pointer.cell)
    erases = pointer.erasing or (home is not None and home in sheet.universe.walls)
    return Stroke(pointer, sheet, replace(brush, state=contents.WALL), erases)


WALL = ToolSpec(
    "wall",
    Message("Walls"),
    "W",
    _begin,
    draws=True,
    options=("symmetry",),
    is_offered=lambda universe: bool(universe.walls),
)
