"""The tools that select an area or whole objects, drag what is selected, and measure."""

from dataclasses import replace
from functools import partial

from lifestudio import analysis
from lifestudio.analysis import ANALYSIS
from lifestudio.editing.camera import Pointer
from lifestudio.editing.life import shapes
from lifestudio.editing.life.groups import group_at
from lifestudio.editing.life.sheet import Sheet
from lifestudio.editing.life.tools.spec import Brush, Gesture, OptionGroup, ToolSpec
from lifestudio.model import Cells, Message, Point, Rect
from lifestudio.model.joins import folded, gathered

_OPTIONS: tuple[OptionGroup, ...] = ("piece", "fill", "symmetry")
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


def _object_under(sheet: Sheet, point: Point) -> Cells:
    """Or the group that it belongs to. Unfolded about the point."""
    universe, topology = sheet.universe, sheet.topology
    if not (home := topology.wrap(point)):
        return Cells()
    found = analysis.object_at(universe, home)
    group = sheet.annotation.groups and group_at(sheet.contents, found or Cells.from_points([home]), topology, point)
    if not group:
        return gathered(found, topology, point)
    return group | gathered(found - folded(group, topology), topology, point)


def _begin_with_object(pointer: Pointer, sheet: Sheet, brush: Brush) -> Gesture:
    if sheet.piece and sheet.is_selected(pointer.cell) and not pointer.shift:
        return Move(pointer, sheet)
    found = _object_under(sheet, pointer.cell)
    if found and pointer.shift and sheet.has_selection:
        chosen = sheet.selected_piece().contents.places
        found = chosen - found if pointer.control else chosen | found
    return Move(pointer, sheet.lifting(sheet.piece_of(found))) if found else Marquee(pointer)


OBJECT = ToolSpec(
    "object",
    Message("Pick Objects"),
    "F3",
    _begin_with_object,
    options=("piece",),
    cursor="ArrowCursor",
    points_at=_object_under,
    needs=ANALYSIS,
)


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


RULER = ToolSpec("ruler", Message("Ruler"), "U", _Measure)
