"""Measuring from one cell to another."""

from lifestudio.editing.life.sheet import Sheet
from lifestudio.editing.life.tools.spec import Brush, Gesture, ToolSpec
from lifestudio.editing.pointer import Pointer
from lifestudio.model.messages import Message


class _Measure(Gesture):
    holds_run = False

    def __init__(self, start: Pointer, sheet: Sheet, brush: Brush) -> None:
        self._start = start.cell

    def move(self, pointer: Pointer) -> None:
        self.path = self._start, pointer.cell
        dx, dy = pointer.cell[0] - self._start[0], pointer.cell[1] - self._start[1]
        # One diagonal is a whole lane of gliders, and the next is half a cell's diagonal away.
        diagonal, lanes = min(abs(dx), abs(dy)), abs(abs(dx) - abs(dy))
        self.remark = Message(
            "{offset}  ·  {width} × {height} cells  ·  Along the diagonal: {diagonal}  ·  Lanes apart: {lanes}",
            offset=f"({dx:+}, {dy:+})",
            width=abs(dx) + 1,
            height=abs(dy) + 1,
            diagonal=diagonal,
            lanes=lanes,
        )

    def result(self, sheet: Sheet) -> Sheet:
        return sheet


RULER = ToolSpec("ruler", Message("Ruler"), "U", _Measure)
