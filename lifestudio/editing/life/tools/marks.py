"""Painting marked cells, the envelope, and walls, where nothing is born and beside which nothing survives."""

from lifestudio.editing.life.sheet import Sheet
from lifestudio.editing.life.tools.pencil import Stroke
from lifestudio.editing.life.tools.spec import Brush, Gesture, ToolSpec
from lifestudio.editing.pointer import Pointer
from lifestudio.model.contents import WALL
from lifestudio.model.errors import LifeError
from lifestudio.model.messages import Message


class _Marking(Stroke):
    shows_ink = False

    def __init__(self, start: Pointer, sheet: Sheet, brush: Brush, erases: bool) -> None:
        super().__init__(start, sheet, brush, erases)
        self._mark = 0 if erases else brush.mark
        self.label = Message("Erase Marks") if erases else Message("Mark")

    def result(self, sheet: Sheet) -> Sheet:
        return sheet.marked(self.ink, self._mark)

    preview = result


def _begin(pointer: Pointer, sheet: Sheet, brush: Brush) -> Gesture:
    """A stroke erases if it starts on what it would paint."""
    if brush.mark == WALL and not (sheet.ground.rule.two_state or pointer.erasing):
        raise LifeError(Message("Walls need a rule with two states and the nearest neighbours."))
    home = sheet.topology.wrap(pointer.cell)
    there = home and (WALL if home in sheet.universe.walls else sheet.annotation.marks.state_at(home))
    return _Marking(pointer, sheet, brush, pointer.erasing or there == brush.mark)


MARK = ToolSpec("mark", Message("Mark"), "M", _begin, draws=True, options=("marks", "symmetry"))
