"""The cells of a few generations, each known, unknown, or the same as some other."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from lifestudio.model import Cells, Point, Topology
from lifestudio.search.solver.sat.formula import ALIVE, DEAD, SQUARE, CellStep, Formula

Layer = dict[Point, int]
"""The literals of one generation. A cell that is not listed is dead."""
_Node = tuple[int, Point | None] | int


def points_of(cells: Cells) -> list[Point]:
    return [(x, y) for x, y in cells.points().tolist()]


class Adjacency:
    """A topology, one point at a time."""

    def __init__(self, topology: Topology) -> None:
        self.home = (lambda point: point) if topology.is_plane else lru_cache(None)(topology.wrap)
        self.square = lru_cache(None)(self._square)

    def homes(self, points: Iterable[Point]) -> set[Point]:
        return {home for point in points if (home := self.home(point))}

    def around(self, cells: Iterable[Point]) -> set[Point]:
        """The cells and their neighbours."""
        return {near for cell in cells for near in self.square(cell) if near}

    def _square(self, cell: Point) -> tuple[Point | None, ...]:
        return tuple(self.home((cell[0] + dx, cell[1] + dy)) for dx, dy in SQUARE)


class Spacetime:
    """Cells are tied and pinned first, so that those which must agree share a variable."""

    def __init__(self, areas: list[set[Point]]) -> None:
        self._areas = areas
        self._leaders: dict[_Node, _Node] = {}

    def tie(self, generation: int, cell: Point | None, other_generation: int, other: Point | None) -> None:
        self._unite(self._node(generation, cell), self._node(other_generation, other))

    def pin(self, generation: int, cells: Iterable[Point | None], state: int) -> None:
        for cell in cells:
            self._unite(self._node(generation, cell), state)

    def layers(self, formula: Formula) -> list[Layer]:
        if self._leader(ALIVE) == self._leader(DEAD):
            formula.require()
        literals = {self._leader(ALIVE): ALIVE, self._leader(DEAD): DEAD}
        layers: list[Layer] = [{} for _ in self._areas]
        for cell in sorted(set().union(*self._areas), key=lambda cell: cell[::-1]):
            for generation, area in enumerate(self._areas):
                if cell in area:
                    if (leader := self._leader((generation, cell))) not in literals:
                        literals[leader] = formula.variable()
                    if literals[leader] != DEAD:
                        layers[generation][cell] = literals[leader]
        return layers

    def _node(self, generation: int, cell: Point | None) -> _Node:
        return (generation, cell) if cell in self._areas[generation] else DEAD

    def _leader(self, node: _Node) -> _Node:
        leader = node
        while leader in self._leaders:
            leader = self._leaders[leader]
        while node != leader:
            self._leaders[node], node = leader, self._leaders[node]
        return leader

    def _unite(self, one: _Node, other: _Node) -> None:
        if (one := self._leader(one)) != (other := self._leader(other)):
            self._leaders[one] = other


def steps(world: Adjacency, before: Layer, after: Layer, cells: Iterable[Point]) -> Iterator[CellStep]:
    for cell in sorted(cells):
        square = tuple(before.get(near, DEAD) for near in world.square(cell))  # type: ignore[arg-type]
        yield CellStep(cell, square, after.get(cell, DEAD))
