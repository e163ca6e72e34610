"""Cells across the joined edges of a finite world.

Strokes, selections and pieces are held unfolded, as if copies of the world tiled the plane, so that they move
and turn in one piece. They are folded into the world when they touch its cells.
"""

from collections.abc import Iterator
from itertools import product

import numpy as np

from lifestudio.model.cells import Cells
from lifestudio.model.geometry import Orientation, Point, Rect
from lifestudio.model.topology import Join, Topology


def copies(topology: Topology, region: Rect | None) -> Iterator[tuple[Point, Orientation]]:
    """The offset and mirroring of each copy that a region touches, among the world and the eight around it."""
    world = topology.habitat
    for across, down in product((0, -1, 1), repeat=2):
        offset, mirror = (across * world.width, down * world.height), topology.mirroring(across, down)
        if region and mirror is not None and region.intersection(world.translated(*offset)):
            yield offset, mirror


def folded(cells: Cells, topology: Topology) -> Cells:
    """Where the cells land in the world."""
    world = topology.habitat
    if cells.lies_within(world):
        return cells
    landed = Cells()
    for (dx, dy), mirror in copies(topology, cells.bounds):
        landed |= topology.mirrored(cells.translated(-dx, -dy).cropped(world), mirror)
    return landed


def fallen(cells: Cells, topology: Topology) -> Cells:
    """The cells that `folded` leaves out."""
    world = topology.habitat
    across, down = (join is not Join.NONE for join in (topology.side_join, topology.end_join))
    kept = world.translated(-across * world.width, -down * world.height).union(
        world.translated(across * world.width, down * world.height)
    )
    return Cells() if cells.lies_within(kept) else cells - Cells.filled(kept)


def unfolded(cells: Cells, topology: Topology, region: Rect) -> Cells:
    """What a region shows of the world's cells and their copies."""
    shown = Cells()
    for (dx, dy), mirror in copies(topology, region):
        source = topology.mirrored_rect(region.translated(-dx, -dy), mirror)
        shown |= topology.mirrored(cells.cropped(source), mirror).translated(dx, dy)
    return shown


def gathered(cells: Cells, topology: Topology, around: Point) -> Cells:
    """One copy of each cell, the one nearest to a point: an object that lies across a join comes out whole."""
    if Join.NONE is topology.side_join is topology.end_join:
        return cells
    world = topology.habitat
    window = world.translated(
        0 if topology.side_join is Join.NONE else around[0] - world.middle[0],
        0 if topology.end_join is Join.NONE else around[1] - world.middle[1],
    )
    return unfolded(cells, topology, window)


def folded_points(points: np.ndarray, topology: Topology) -> Cells:
    """Like `folded`, for a stroke, which may go round the world any number of times."""
    world = topology.habitat
    turns, inside = np.divmod(points - world[:2], world[2:])
    joins = np.array([topology.side_join, topology.end_join])
    mirrored = ((turns % 2 == 1) & (joins == Join.MIRRORED))[:, ::-1]
    inside = np.where(mirrored, np.subtract(world[2:], 1) - inside, inside)
    return Cells.from_points(inside[((turns == 0) | (joins != Join.NONE)).all(axis=1)] + world[:2])
