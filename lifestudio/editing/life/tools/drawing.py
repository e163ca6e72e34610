"""The tools that draw: freehand, shapes, marks and walls, labels, the solver's pins, and taking a state."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np

from lifestudio.editing.camera import Pointer
from lifestudio.editing.life import shapes
from lifestudio.editing.life.editor_state import EditorState
from lifestudio.editing.life.sheet import Sheet
from lifestudio.editing.life.tools.spec import Brush, Gesture, OptionGroup, ToolName, ToolSpec
from lifestudio.model import Cells, LifeError, Message, Point
from lifestudio.model.annotation import Label
from lifestudio.model.contents import WALL
from lifestudio.model.joins import folded_points
from lifestudio.model.pins import Pin

_OPTIONS: tuple[OptionGroup, ...] = ("states", "symmetry")
Outline = Callable[[Point, Point], np.ndarray]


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

    def _draw(self, points: np.ndarray, over: Cells) -> None:
        self.ink = over | folded_points(self._symmetry.points(points), self._topology)
        if self.ink:
            self.remark = None
        elif self._topology.outline.holds(self._start):
            self.remark = Message("The ring of a frame always stays dead. Draw inside it.")
        else:
            self.remark = Message("That is outside the world.")


class Stroke(Drawing):
    def move(self, pointer: Pointer) -> None:
        start, self._start = self._start, pointer.cell
        self._draw(shapes.line(start, pointer.cell), over=self.ink)


def _begin_stroke(pointer: Pointer, sheet: Sheet, brush: Brush) -> Gesture:
    """A stroke erases if it starts on the state that it would paint."""
    home = sheet.topology.wrap(pointer.cell)
    is_painted = home is not None and sheet.universe.pattern.state_at(home) == brush.state
    return Stroke(pointer, sheet, brush, pointer.erasing or is_painted)


PENCIL = ToolSpec("pencil", Message("Pencil"), "F2", _begin_stroke, draws=True, options=_OPTIONS)
ERASER = ToolSpec(
    "eraser", Message("Eraser"), "Shift+F2", partial(Stroke, erases=True), draws=True, options=("symmetry",)
)


class _Shape(Drawing):
    def __init__(self, outline: Outline, start: Pointer, sheet: Sheet, brush: Brush) -> None:
        super().__init__(start, sheet, brush, start.erasing)
        self._outline = outline

    def move(self, pointer: Pointer) -> None:
        end = pointer.cell
        if pointer.shift:
            end = shapes.squared(self._start, end, or_straight=self._outline is shapes.line)
        self._draw(self._outline(self._start, end), over=Cells())


def _shape_tool(name: ToolName, title: Message, key: str, outline: Outline) -> ToolSpec:
    return ToolSpec(name, title, key, partial(_Shape, outline), draws=True, options=_OPTIONS)


LINE = _shape_tool("line", Message("Line"), "F7", shapes.line)
RECTANGLE = _shape_tool("rectangle", Message("Rectangle"), "F8", shapes.rectangle)
ELLIPSE = _shape_tool("ellipse", Message("Ellipse"), "F9", shapes.ellipse)


class _Pick(Gesture):
    def __init__(self, start: Pointer, sheet: Sheet, brush: Brush) -> None:
        self._universe, self._before = sheet.universe, brush

    def move(self, pointer: Pointer) -> None:
        if self._universe.rule.states > 2 and (home := self._universe.topology.wrap(pointer.cell)):
            self.brush = replace(self._before, state=self._universe.pattern.state_at(home))


PICKER = ToolSpec("picker", Message("Pick a State"), "P", _Pick, options=("states",))


class _Marking(Stroke):
    shows_ink = False

    def __init__(self, start: Pointer, sheet: Sheet, brush: Brush, erases: bool) -> None:
        super().__init__(start, sheet, brush, erases)
        self._mark = 0 if erases else brush.mark
        self.label = Message("Erase Marks") if erases else Message("Mark")

    def result(self, sheet: Sheet) -> Sheet:
        return sheet.marked(self.ink, self._mark)

    preview = result


def _begin_marking(pointer: Pointer, sheet: Sheet, brush: Brush) -> Gesture:
    """A stroke erases if it starts on what it would paint."""
    if brush.mark == WALL and not (sheet.ground.rule.two_state or pointer.erasing):
        raise LifeError(Message("Walls need a rule with two states and the nearest neighbours."))
    home = sheet.topology.wrap(pointer.cell)
    there = home and (WALL if home in sheet.universe.walls else sheet.annotation.marks.state_at(home))
    return _Marking(pointer, sheet, brush, pointer.erasing or there == brush.mark)


MARK = ToolSpec("mark", Message("Mark"), "M", _begin_marking, draws=True, options=("marks", "symmetry"))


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
LABEL = ToolSpec("label", Message("Label"), "N", cursor="IBeamCursor")


class _Pinning(Stroke):
    """A stroke takes pins out if it starts on the kind that it would put in."""

    shows_ink = False

    def __init__(self, start: Pointer, sheet: Sheet, brush: Brush) -> None:
        super().__init__(start, sheet, brush, start.erasing)
        self.label, self.revise = Message("Pin"), self._pinned
        self._first, self._generation = sheet.topology.wrap(start.cell), brush.pin_generation
        self._pin = Pin.NONE if start.erasing else brush.pin

    def result(self, sheet: Sheet) -> Sheet:
        return sheet

    def _pinned(self, state: EditorState) -> EditorState:
        is_pinned = self._first is not None and self._first in state.pins.cells(self._pin, self._generation)
        pins = state.pins.pinned(self.ink, Pin.NONE if is_pinned else self._pin, self._generation)
        return state if pins == state.pins else replace(state, pins=pins)


PIN = ToolSpec("pin", Message("Pin Cells for the Solver"), "K", _Pinning, draws=True, options=("pins",))
