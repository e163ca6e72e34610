"""Compiles or loads every kernel that placements and syntheses use."""

from lifestudio.model.cells import Cells
from lifestudio.model.progress import unwatched
from lifestudio.model.universe import Universe
from lifestudio.search.placing.placer import search_for
from lifestudio.search.placing.question import ask


def warm_up() -> None:
    glider, block = [(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)], [(0, 0), (1, 0), (0, 1), (1, 1)]
    question = ask(Universe.from_cells(glider), [Cells.from_points(block)], 2, 1, False, False, None, unwatched)
    list(search_for(question).results())
