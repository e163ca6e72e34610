"""Selecting an area, and dragging what is selected."""

from dataclasses import replace
from functools import partial

from lifestudio.editing.life import shapes
from lifestudio.editing.life.sheet import Sheet
from lifestudio.editing.life.tools.spec import Brush, Gesture, ToolSpec
from lifestudio.editing.pointer import Pointer
from lifestudio.model.cells import Cells
from lifestudio.model.geometry import Point, Rect
from lifestudio.model.messages import Message

_OPTIONS = ("piece", "fill", "symmetry")
_MOST_BYTES_LIFTED_AT_ONCE = 2**18


class _Selecting(Gesture):
    def __init__(self, start: Pointer) -> None:
        self._start = start

    def _selected(self, sheet: Sheet, region: Cells) -> Sheet:
        if self._start.shift and self._start.control:
            return sheet.selecting_less(region)
        return sheet.selecting_more(region) if self._start.shift else sheet.selecting(region)


class Marquee(_Selecting):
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


class Move(Gesture):
    """Until a large selection has been lifted, only its outline moves."""

    carries_piece = True

    def __init__(self, start: Pointer, sheet: Sheet) -> None:
        self._start, self._sheet, self._travel = start, sheet, (0, 0)
        self._lifted: Sheet | None = None
        self._moved: Sheet | None = None
        if sheet.piece or min(sheet.nbytes, sheet.selection.population // 8) <= _MOST_BYTES_LIFTED_AT_ONCE:
            self.prepare()

    @property
    def is_prepared(self) -> bool:
        return self._lifted is not None

    def prepare(self) -> Sheet:
        if self._lifted is None:
            lifted = self._sheet.lifted()
            _ = lifted.selected_piece().measured(), lifted.ground.bounds
            self._lifted = lifted
        return self._lifted

    def move(self, pointer: Pointer) -> None:
        self._travel = pointer.cell[0] - self._start.cell[0], pointer.cell[1] - self._start.cell[1]
        label = Message("Duplicate") if self._start.control else Message("Move")
        self._moved, self.label = None, label if any(self._travel) else None

    def result(self, sheet: Sheet) -> Sheet:
        lifted = self.prepare()
        if self._moved is None and any(self._travel):
            beneath = self._sheet.deselected() if self._start.control else lifted
            self._moved = beneath.holding(lifted.selected_piece().nudged(*self._travel))
        return self._moved or lifted

    def preview(self, sheet: Sheet) -> Sheet:
        if self.is_prepared:
            return self.result(sheet)
        return replace(self._sheet, selection=self._sheet.selection.translated(*self._travel))


def _begin(selecting: type[_Selecting], pointer: Pointer, sheet: Sheet, brush: Brush) -> Gesture:
    if sheet.is_selected(pointer.cell) and not pointer.shift:
        return Move(pointer, sheet)
    return selecting(pointer)


SELECT = ToolSpec("select", Message("Select"), "F4", partial(_begin, Marquee), options=_OPTIONS)
LASSO = ToolSpec("lasso", Message("Lasso"), "Shift+F4", partial(_begin, _Lasso), options=_OPTIONS)
