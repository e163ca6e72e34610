"""Drawing lines, rectangles and ellipses."""

from collections.abc import Callable
from functools import partial

import numpy as np

from lifestudio.editing.life import shapes
from lifestudio.editing.life.sheet import Sheet
from lifestudio.editing.life.tools.pencil import DRAWING_OPTIONS, Drawing
from lifestudio.editing.life.tools.spec import Brush, ToolSpec
from lifestudio.editing.pointer import Pointer
from lifestudio.model.geometry import Point
from lifestudio.model.messages import Message

Outline = Callable[[Point, Point], np.ndarray]


class _Shape(Drawing):
    def __init__(self, outline: Outline, start: Pointer, sheet: Sheet, brush: Brush) -> None:
        super().__init__(start, sheet, brush, start.erasing)
        self._outline = outline

    def move(self, pointer: Pointer) -> None:
        end = pointer.cell
        if pointer.shift:
            end = shapes.squared(self._start, end, or_straight=self._outline is shapes.line)
        self.ink = self._inked(self._outline(self._start, end))


def _tool(name: str, title: Message, key: str, outline: Outline) -> ToolSpec:
    return ToolSpec(name, title, key, partial(_Shape, outline), draws=True, options=DRAWING_OPTIONS)


LINE = _tool("line", Message("Line"), "F7", shapes.line)
RECTANGLE = _tool("rectangle", Message("Rectangle"), "F8", shapes.rectangle)
ELLIPSE = _tool("ellipse", Message("Ellipse"), "F9", shapes.ellipse)
