"""Tools: each turns a press, moves and a release, in cell coordinates, into a new sheet."""

from collections.abc import Callable
from enum import Enum

import numpy as np

from lifestudio import analysis
from lifestudio.editing.life import shapes
from lifestudio.editing.life.piece import Piece
from lifestudio.editing.life.sheet import Sheet
from lifestudio.editing.life.symmetry import Symmetry
from lifestudio.editing.pointer import Pointer
from lifestudio.model.cells import Cells
from lifestudio.model.geometry import Point, Rect
from lifestudio.model.joins import folded_points, gathered
from lifestudio.model.messages import Message
from lifestudio.model.universe import Universe


class Tool(Enum):
    PENCIL = "pencil"
    LINE = "line"
    RECTANGLE = "rectangle"
    ELLIPSE = "ellipse"
    OBJECT = "object"
    SELECT = "select"
    LASSO = "lasso"
    PAN = "pan"


class Gesture:
    """A drag in progress. Until release it only previews, through `preview`, `ink` and `path`."""

    label: Message | None = None
    """The name of the undo step, or None while only the selection changes."""
    holds_run = True
    ink = Cells()
    erases = False
    path: tuple[Point, ...] = ()

    def move(self, pointer: Pointer) -> None:
        raise NotImplementedError

    def result(self, sheet: Sheet) -> Sheet:
        raise NotImplementedError

    def preview(self, sheet: Sheet) -> Sheet:
        return self.result(sheet)


class _Drawing(Gesture):
    """Ink lies over the pattern, which may go on running beneath it, and lands on whichever generation then shows."""

    holds_run = False

    def __init__(self, start: Pointer, sheet: Sheet, symmetry: Symmetry, erases: bool) -> None:
        self._start, self._topology, self._symmetry = start.cell, sheet.topology, symmetry
        self.erases = erases
        self.label = Message("Erase") if erases else Message("Draw")

    def result(self, sheet: Sheet) -> Sheet:
        return sheet.painted(self.ink, alive=not self.erases)

    def preview(self, sheet: Sheet) -> Sheet:
        return sheet

    def _inked(self, points: np.ndarray) -> Cells:
        return folded_points(self._symmetry.points(points), self._topology)


class _Stroke(_Drawing):
    def move(self, pointer: Pointer) -> None:
        start, self._start = self._start, pointer.cell
        self.ink |= self._inked(shapes.line(start, pointer.cell))


class _Shape(_Drawing):
    def __init__(self, start: Pointer, sheet: Sheet, symmetry: Symmetry, tool: Tool) -> None:
        super().__init__(start, sheet, symmetry, start.erasing)
        self._tool = tool

    def move(self, pointer: Pointer) -> None:
        end = pointer.cell
        if pointer.shift:
            end = shapes.squared(self._start, end, or_straight=self._tool is Tool.LINE)
        self.ink = self._inked(_OUTLINES[self._tool](self._start, end))


class _Selecting(Gesture):
    def __init__(self, start: Pointer) -> None:
        self._start = start

    def _selected(self, sheet: Sheet, region: Cells) -> Sheet:
        if self._start.shift and self._start.control:
            return sheet.selecting_less(region)
        return sheet.selecting_more(region) if self._start.shift else sheet.selecting(region)


class _Marquee(_Selecting):
    _end: Point | None = None

    def move(self, pointer: Pointer) -> None:
        # A plain click deselects; it takes a drag or Shift to select a single cell.
        if self._end or self._start.shift or pointer.cell != self._start.cell:
            self._end = pointer.cell

    def result(self, sheet: Sheet) -> Sheet:
        box = self._end and sheet.selectable(Rect.spanning(self._start.cell, self._end))
        return self._selected(sheet, Cells.filled(box) if box else Cells())


class _Lasso(_Selecting):
    def move(self, pointer: Pointer) -> None:
        if self.path[-1:] != (pointer.cell,):
            self.path += (pointer.cell,)

    def result(self, sheet: Sheet) -> Sheet:
        region = shapes.polygon(self.path) if len(self.path) > 1 else Cells()
        box = region.bounds and sheet.selectable(region.bounds)
        return self._selected(sheet, region.cropped(box) if box else Cells())

    def preview(self, sheet: Sheet) -> Sheet:
        return sheet


class _Move(Gesture):
    def __init__(self, start: Pointer, lifted: Sheet) -> None:
        self._start, self._lifted, self._moved = start, lifted, lifted
        self._piece = lifted.selected_piece()
        self._beneath = lifted.deselected() if start.control else lifted

    def move(self, pointer: Pointer) -> None:
        dx, dy = pointer.cell[0] - self._start.cell[0], pointer.cell[1] - self._start.cell[1]
        if dx or dy:
            self._moved = self._beneath.holding(self._piece.moved(dx, dy))
            self.label = Message("Duplicate") if self._start.control else Message("Move")
        else:
            self._moved, self.label = self._lifted, None

    def result(self, sheet: Sheet) -> Sheet:
        return self._moved


_OUTLINES: dict[Tool, Callable[[Point, Point], np.ndarray]] = {
    Tool.LINE: shapes.line,
    Tool.RECTANGLE: shapes.rectangle,
    Tool.ELLIPSE: shapes.ellipse,
}


def object_under(universe: Universe, point: Point) -> Cells:
    """Unfolded about the point."""
    home = universe.topology.wrap(point)
    return gathered(analysis.object_at(universe, home), universe.topology, point) if home else Cells()


def begin(tool: Tool, pointer: Pointer, sheet: Sheet, symmetry: Symmetry) -> Gesture:
    gesture = _gesture(tool, pointer, sheet, symmetry)
    gesture.move(pointer)
    return gesture


def _gesture(tool: Tool, pointer: Pointer, sheet: Sheet, symmetry: Symmetry) -> Gesture:
    if tool in _OUTLINES:
        return _Shape(pointer, sheet, symmetry, tool)
    if tool is Tool.PENCIL or pointer.erasing:
        home = sheet.topology.wrap(pointer.cell)
        return _Stroke(pointer, sheet, symmetry, pointer.erasing or (home is not None and home in sheet.universe.live))
    if sheet.is_selected(pointer.cell) and not pointer.shift and (tool is not Tool.OBJECT or sheet.piece):
        return _Move(pointer, sheet.lifted())
    if tool is Tool.OBJECT and (found := object_under(sheet.universe, pointer.cell)):
        if pointer.shift and sheet.has_selection:
            chosen = sheet.selected_piece().cells
            found = chosen - found if pointer.control else chosen | found
        if found:
            return _Move(pointer, sheet.lifting(Piece(found)))
    return _Lasso(pointer) if tool is Tool.LASSO else _Marquee(pointer)
