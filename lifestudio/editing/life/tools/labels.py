"""Placing and dragging labels."""

from lifestudio.editing.life.sheet import Sheet
from lifestudio.editing.life.tools.spec import Cursor, Gesture, ToolSpec
from lifestudio.editing.pointer import Pointer
from lifestudio.model.annotation import Label
from lifestudio.model.messages import Message


class LabelDrag(Gesture):
    """It moves the label that was `grabbed`, if there is one. Otherwise it is a click, after which text is typed."""

    holds_run = False

    def __init__(self, start: Pointer, grabbed: Label | None) -> None:
        self.start, self.grabbed, self._moved = start.cell, grabbed, grabbed

    def move(self, pointer: Pointer) -> None:
        if self.grabbed and (self.label or pointer.cell != self.start):
            x, y = self.grabbed.point
            self._moved = self.grabbed.at((x + pointer.cell[0] - self.start[0], y + pointer.cell[1] - self.start[1]))
            self.label = Message("Move a Label")

    def result(self, sheet: Sheet) -> Sheet:
        return sheet.relabelled(self.grabbed, self._moved) if self.label else sheet


# Which label is under the pointer depends on the font, so it is the window that begins the drag.
LABEL = ToolSpec("label", Message("Label"), "N", cursor=Cursor.TEXT)
