"""The object under the pointer. Only nearby cells are looked at, so the size of the pattern does not matter."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from lifestudio.analysis.budget import Budget
from lifestudio.analysis.kernels import among
from lifestudio.analysis.objects.compounds import compounds_in
from lifestudio.analysis.objects.separation import comeback
from lifestudio.analysis.objects.space import Space
from lifestudio.analysis.objects.survey import LabelledCells
from lifestudio.model import Cells, Point, Rect, Universe
from lifestudio.model.joins import folded_points
from lifestudio.model.points import NO_CELLS, Points, cluster_labels, in_reading_order

Mask = NDArray[np.bool_]

_RADIUS = 90
_WIDEST_RADIUS = 600
_MOST_CELLS = 500
_MOST_IN_AN_OBJECT = 400
# How far ahead to look for cells that act on each other. The first ones pick out an object that is about to be hit.
_LOOKS_AHEAD = (2, 8, 40, 80, 128)
_LEAST_PERIOD_SOUGHT = 16
_SPARK_REACH = 16
_OWNERS_TRIED = 3
_WORK = 100_000


def object_at(universe: Universe, point: Point) -> Cells:
    """The work is done on the plane that the world's copies tile, with the pointer at (0, 0)."""
    if not len(_cells_around(universe, point, 1)):
        return Cells()
    rule, reach = universe.rule.two_state, universe.rule.range
    cells = _cells_around(universe, point, min(_RADIUS * reach, _WIDEST_RADIUS))
    if reach > 1:
        chosen = _in_linked_squares(cells, reach)
    else:
        cells, seed = _nearest(cells)
        found = _recurring_object(cells, seed, Space.of(rule)) if rule and not rule.births_from_nothing else None
        chosen = _small_cluster(cells, seed) if found is None else found
    return folded_points(cells[chosen] + point, universe.topology)


def _cells_around(universe: Universe, point: Point, radius: int) -> Points:
    found = [NO_CELLS]
    for placement, source, _ in universe.topology.copies(Rect(*point, 1, 1).grown(radius)):
        found.append(placement.points(np.argwhere(universe.live.to_array(source))[:, ::-1] + source[:2]) - point)
    return np.concatenate(found)


def _nearest(cells: Points) -> tuple[Points, int]:
    """As many as are worth looking at, and the index of the nearest of all."""
    distances = (cells**2).sum(axis=1)
    if len(cells) > _MOST_CELLS:
        cells = cells[distances <= np.partition(distances, _MOST_CELLS)[_MOST_CELLS]]
    cells = in_reading_order(cells)
    return cells, int((cells**2).sum(axis=1).argmin())


def _in_linked_squares(cells: Points, side: int) -> Mask:
    """Under a wide range, squares of that side take the part of cells."""
    squares = (cells + side // 2) // side
    corner = squares.min(axis=0)
    occupied = np.zeros(np.ptp(squares, axis=0) + 1, bool)
    occupied[tuple((squares - corner).T)] = True
    near, seed = _nearest(np.argwhere(occupied) + corner)
    return among(np.ascontiguousarray(squares), near[_cluster(near, seed, gap=1)])


def _small_cluster(cells: Points, seed: int) -> Mask:
    loose = _cluster(cells, seed, gap=2)
    return loose if loose.sum() <= _MOST_CELLS // 2 else _cluster(cells, seed, gap=1)


def _recurring_object(cells: Points, seed: int, plane: Space) -> Mask | None:
    """The cells that act on the seed, if alone they make themselves again, and the sparks that they then bring."""
    for _, compound in compounds_in(cells, plane):
        if (members := among(cells, compound))[seed]:
            return members
    distances = np.abs(cells - cells[seed]).max(axis=1)
    nearest = np.argsort(distances, kind="stable")[: (distances <= _SPARK_REACH).sum()]
    chosen, last_look = None, 0
    for look, groups, sparks in _groupings(cells, plane):
        owners = groups[nearest[~sparks[nearest]]].tolist() if sparks[seed] else [groups[seed]]
        for owner in list(dict.fromkeys(owners))[:_OWNERS_TRIED]:
            body = groups == owner
            if body.sum() > _MOST_IN_AN_OBJECT:
                return chosen
            longest = max(look, _LEAST_PERIOD_SOUGHT)
            motion, again = comeback(cells[body], longest, plane, Budget(_WORK), _MOST_CELLS)
            whole = body | sparks & among(cells, again)
            # Once a whole period has been seen, looking further only adds what the object sends gliders to.
            if motion and whole[seed] and (chosen is None or motion.period > last_look or (chosen >= body).all()):
                chosen = whole
                break
        last_look = look
    return chosen


def _groupings(cells: Points, plane: Space) -> Iterator[tuple[int, NDArray[np.int64], Mask]]:
    """For each look ahead, the group of each cell, and which cells are in groups that have died out."""
    labelled = LabelledCells(cells, plane, Budget(_WORK))
    for look in _LOOKS_AHEAD:
        while labelled.time < look:
            if len(labelled.cells) > _MOST_CELLS * 3:
                return
            labelled.advance(min(look - labelled.time, _LOOKS_AHEAD[1]))
        groups = labelled.groups_after(look)
        yield look, groups, np.bincount(groups[labelled.labels], minlength=len(cells))[groups] == 0


def _cluster(cells: Points, seed: int, gap: int) -> Mask:
    labels = cluster_labels(cells, gap)
    return labels == labels[seed]
