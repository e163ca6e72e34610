"""Picking up whole objects and groups."""

from lifestudio import analysis
from lifestudio.editing.life.groups import group_at
from lifestudio.editing.life.sheet import Sheet
from lifestudio.editing.life.tools.selecting import Marquee, Move
from lifestudio.editing.life.tools.spec import Brush, Cursor, Gesture, ToolSpec
from lifestudio.editing.pointer import Pointer
from lifestudio.jit.stages import Stage
from lifestudio.model.cells import Cells
from lifestudio.model.geometry import Point
from lifestudio.model.joins import folded, gathered
from lifestudio.model.messages import Message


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


def _begin(pointer: Pointer, sheet: Sheet, brush: Brush) -> Gesture:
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
    _begin,
    options=("piece",),
    cursor=Cursor.ARROW,
    points_at=_object_under,
    needs=Stage.ANALYSIS,
)
