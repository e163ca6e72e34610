"""Drawing freehand."""

import numpy as np

from lifestudio.editing.life import shapes
from lifestudio.editing.life.sheet import Sheet
from lifestudio.editing.life.tools.spec import Brush, Gesture, ToolSpec
from lifestudio.editing.pointer import Pointer
from lifestudio.model.cells import Cells
from lifestudio.model.joins import folded_points
from lifestudio.model.messages import Message

DRAWING_OPTIONS = ("states", "symmetry")


class Drawing(Gesture):
    """Ink lies over the pattern, which may go on running beneath it, and lands on whichever generation then shows."""

    holds_run = False

    def __init__(self, start: Pointer, sheet: Sheet, brush: Brush, erases: bool) -> None:
        self._start, self._topology, self._symmetry = start.cell, sheet.topology, brush.symmetry
        self.ink_state = 0 if erases else brush.state
        self.label = Message("Draw") if self.ink_state else Message("Erase")

    def result(self, sheet: Sheet) -> Sheet:
        return sheet.painted(self.ink, self.ink_state)

    def preview(self, sheet: Sheet) -> Sheet:
        return sheet

    def _inked(self, points: np.ndarray) -> Cells:
        return folded_points(self._symmetry.points(points), self._topology)


class Stroke(Drawing):
    def move(self, pointer: Pointer) -> None:
        start, self._start = self._start, pointer.cell
        self.ink |= self._inked(shapes.line(start, pointer.cell))


def _begin(pointer: Pointer, sheet: Sheet, brush: Brush) -> Gesture:
    """A stroke erases if it starts on the state that it would paint."""
    home = sheet.topology.wrap(pointer.cell)
    is_painted = home is not None and sheet.universe.pattern.state_at(home) == brush.state
    return Stroke(pointer, sheet, brush, pointer.erasing or is_painted)


PENCIL = ToolSpec("pencil", Message("Pencil"), "F2", _begin, draws=True, options=DRAWING_OPTIONS)
