"""HashLife for any rule of range 1. A leaf is 4 rows of 4 cells, a byte each, and then as many zeros."""

from typing import NamedTuple

import numpy as np

from lifestudio.engine.decision_trees import ABREAST, Bytes, DecisionTree, decide, plane_count, tree_for, with_walls
from lifestudio.engine.hashlife.stepper import HashLife, Loading
from lifestudio.engine.hashlife.stepping import recursion
from lifestudio.engine.hashlife.store import Children, Numbers, add_branches, add_leaves
from lifestudio.engine.stepper import portions
from lifestudio.jit.decorators import inlined
from lifestudio.jit.simd import LANES, NOTHING, VECTOR, Integer, Memory, Vector, unrolled
from lifestudio.model import Universe
from lifestudio.model.quadtree.tree import LEAF_SIDE, Leaves, pack, unpack
from lifestudio.model.rules import parse_rule

_LEAF_LEVEL = 2
_SIDE = 1 << _LEAF_LEVEL
_BLOCK_SIDE = 2 * _SIDE
_BLOCK = _BLOCK_SIDE**2
_DIAGONAL = _BLOCK_SIDE + 1
_INNER_RUN = _BLOCK - 2 * _DIAGONAL
_FUEL_PER_DECISION = 30
# A leaf of the model is this many levels above ours.
_LEVELS = 3
# From the axes [leaf, three halvings down, row, three halvings across] to those of a quadtree, and then the row.
_TO_QUADTREE = 0, 1, 5, 2, 6, 3, 7, 4


class LeafWorkspace(NamedTuple):
    tree: DecisionTree
    blocks: Bytes  # four leaves as 8 rows of 8 cells, for each of three generations


@inlined
def _future(squares: np.ndarray, quarters: Children, generations: int, workspace: LeafWorkspace) -> tuple[Vector, int]:
    _lay_out(squares, quarters, workspace.blocks)
    blocks = workspace.blocks
    # All but the rim, as one run of cells: those that wrap round are nonsense, but are never needed.
    for north_west in range(0, _INNER_RUN * (generations - 1), ABREAST):
        decide(workspace.tree, blocks, north_west, blocks, _BLOCK + north_west + _DIAGONAL)
    for row in range(_SIDE):
        north_west = (generations - 1) * _BLOCK + _DIAGONAL + row * _BLOCK_SIDE
        decide(workspace.tree, blocks, north_west, blocks, _BLOCK + north_west + _DIAGONAL)
    return _middle(workspace.blocks, generations * _BLOCK), _FUEL_PER_DECISION * generations * len(
        workspace.tree.distances
    )


@inlined
def _present(squares: np.ndarray, quarters: Children, workspace: LeafWorkspace) -> Vector:
    _lay_out(squares, quarters, workspace.blocks)
    return _middle(workspace.blocks, 0)


@unrolled(NOTHING)
def _lay_out(squares: Memory, quarters: list[Integer], blocks: Memory) -> None:
    nw, ne, sw, se = (squares[number * LANES] for number in quarters)
    side_by_side = [row + east for row in range(_SIDE) for east in (0, LANES)]
    blocks[0], blocks[LANES] = nw.shuffled(side_by_side, ne), sw.shuffled(side_by_side, se)


@unrolled(VECTOR)
def _middle(blocks: Memory, block: Integer) -> Vector:
    """The leaf of rows and columns 2 to 5. Each row is four half-lanes."""
    rows = blocks.from_byte(block + 2 * _BLOCK_SIDE)[0]
    return rows.shuffled([4 * row + pair for row in range(_SIDE) for pair in (1, 2)] + [2 * LANES] * LANES, rows & 0)


_run = recursion(_LEAF_LEVEL, _future, _present)


class MultistateHashLife(HashLife):
    def __init__(self, universe: Universe, memory_budget: int) -> None:
        tree = tree_for(universe.rule, bool(universe.walls), _BLOCK_SIDE)
        self._workspace = LeafWorkspace(tree, np.zeros(3 * _BLOCK, np.uint8))
        self._planes = plane_count(universe.rule)
        super().__init__(universe, memory_budget, with_walls(universe))

    def _run(self, fuel: int) -> int:
        return _run(self._store, self._frames, self._steps, self._workspace, fuel)

    def _adding_leaves(self, planes: Leaves) -> Loading:
        found = []
        for part in portions(planes.shape[1], 2**9):
            states = sum(unpack(leaves).view(np.uint8) << bit for bit, leaves in enumerate(planes[:, part]))
            rows = np.asarray(states).view(np.uint32).reshape(-1, 2, 2, 2, _SIDE, 2, 2, 2).transpose(_TO_QUADTREE)
            numbers = yield from self._adding(add_leaves, np.pad(rows.reshape(-1, _SIDE), ((0, 0), (0, _SIDE))))
            for _ in range(_LEVELS):
                numbers = yield from self._adding(add_branches, numbers.reshape(-1, 4))
            found.append(numbers)
        return np.concatenate(found)

    def _leaves(self, numbers: Numbers) -> list[Leaves]:
        for _ in range(_LEVELS + 1):
            numbers = self._store.words.take(numbers, axis=0)[..., :4]
        rows = numbers.reshape(-1, *[2] * 2 * _LEVELS, _SIDE).transpose(np.argsort(_TO_QUADTREE))
        states = rows.reshape(-1, LEAF_SIDE**2 // _SIDE).view(np.uint8)
        return [pack(states & 1 << bit != 0) for bit in range(self._planes)]


STEPPER = MultistateHashLife


def warm_up() -> None:
    MultistateHashLife.rehearse(Universe.from_cells([(0, 0)], parse_rule("B2/S/C3")))
