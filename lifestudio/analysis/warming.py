"""Compiles or loads every kernel of analysis."""

from lifestudio.analysis.fate import fate_of
from lifestudio.analysis.picking import object_at
from lifestudio.model.progress import unwatched
from lifestudio.model.universe import Universe


def warm_up() -> None:
    glider = Universe.from_cells([(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)])
    fate_of(glider, 1, unwatched)
    object_at(glider, (1, 0))
