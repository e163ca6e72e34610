"""Picking up whole objects."""

from lifestudio import analysis
from lifestudio.editing.life.sheet import Sheet
from lifestudio.editing.life.tools.selecting import Marquee, Move
from lifestudio.editing.life.tools.spec import Brush, Cursor, Gesture, ToolSpec
from lifestudio.editing.pointer import Pointer
from lifestudio.jit.stages import Stage
from lifestudio.model.cells import Cells
from lifestudio.model.geometry import Point
from lifestudio.model.joins import gathered
from lifestudio.model.messages import Message
from lifestudio.model.universe import Universe


def _object_under(universe: Universe, point: Point) -> Cells:
    """Unfolded about the point."""
    home = universe.topology.wrap(point)
    return gathered(analysis.object_at(universe, home), universe.topology, point) if home else Cells()


def _begin(pointer: Pointer, sheet: Sheet, brush: Brush) -> Gesture:
    if sheet.piece and sheet.is_selected(pointer.cell) and not pointer.shift:
        return Move(pointer, sheet)
    found = _object_under(sheet.universe, pointer.cell)
    if found and pointer.shift and sheet.has_selection:
        chosen = sheet.selected_piece().contents.occupied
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
