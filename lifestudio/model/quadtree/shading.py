"""A tree drawn smaller than one pixel a cell."""

import numpy as np
from numpy.typing import NDArray

from lifestudio.model.geometry import Rect
from lifestudio.model.quadtree.query import covering, id_grid
from lifestudio.model.quadtree.tree import LEAF_LEVEL, LEAF_SIDE, Leaves, Tree

FULL = 255
# Each distinct square is drawn once as a tile of pixels, then copied to wherever it stands.
_TILE_LEVEL = 4
_TILE_SIDE = 1 << _TILE_LEVEL

Shades = NDArray[np.uint8]


def shades(tree: Tree, pixels: Rect, shrink: int) -> Shades:
    """The density under pixels of 2**shrink cells a side (shrink ≥ 1), rounded up so that one cell shows."""
    depth = shrink + _TILE_LEVEL - LEAF_LEVEL
    tree = tree.grown(depth + 1)
    grid = id_grid(tree, depth, covering(pixels, _TILE_SIDE))
    left, top = pixels.left % _TILE_SIDE, pixels.top % _TILE_SIDE
    return _mosaics(tree, depth, grid[np.newaxis], shrink)[0, top : top + pixels.height, left : left + pixels.width]


def _mosaics(tree: Tree, depth: int, grids: np.ndarray, shrink: int) -> Shades:
    """One picture for each grid of squares."""
    count, height, width = grids.shape
    tier = tree.tiers[depth]
    if depth + LEAF_LEVEL == shrink:
        return np.ceil(tier.populations[grids] * (FULL / 4**shrink)).astype(np.uint8)
    wanted = np.zeros(len(tier.rows), bool)
    wanted[grids] = True
    rows = tier.rows[wanted]
    tiles = _mosaics(tree, depth - 1, rows.reshape(-1, 2, 2), shrink) if depth else _leaf_tiles(rows, shrink)
    side = tiles.shape[1]
    # Treating a tile's line as one item makes numpy copy it whole.
    lines = tiles.view(f"V{side}")[..., 0].take((np.cumsum(wanted) - 1)[grids], axis=0)
    return np.ascontiguousarray(lines.transpose(0, 1, 3, 2)).view(np.uint8).reshape(count, height * side, width * side)


def _leaf_tiles(leaves: Leaves, shrink: int) -> Shades:
    cells, side = 1 << shrink, LEAF_SIDE >> shrink
    row_pairs = leaves.view(np.uint64).reshape(-1, cells // 2).T.copy()
    first_column = ((1 << cells) - 1) * (1 + (1 << LEAF_SIDE))
    tiles = np.empty((len(leaves) * side, side), np.uint8)
    for column in range(side):
        counts = np.bitwise_count(row_pairs & np.uint64(first_column << column * cells)).sum(axis=0, dtype=np.uint16)
        tiles[:, column] = (counts * FULL + (cells * cells - 1)) >> (2 * shrink)
    return tiles.reshape(-1, side, side)
