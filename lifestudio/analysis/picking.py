"""The object under the pointer. Only nearby cells are looked at, so the size of the pattern does not matter."""

from collections.abc import Iterator
from itertools import product

import numpy as np
from numpy.typing import NDArray

from lifestudio.analysis.budget import Budget
from lifestudio.analysis.kernels.stepping import Points, among, shifts_into
from lifestudio.analysis.objects.periodic import NO_CELLS
from lifestudio.analysis.objects.space import Space, in_reading_order
from lifestudio.analysis.objects.survey import LabelledCells
from lifestudio.model.cells import Cells
from lifestudio.model.geometry import Point, Rect
from lifestudio.model.universe import Universe

Mask = NDArray[np.bool_]

_RADIUS = 90
_MOST_CELLS = 500
_MOST_IN_AN_OBJECT = 400
# How far ahead to look for cells that act on each other. The first ones pick out an object that is about to be hit.
_LOOKS_AHEAD = (2, 8, 40, 80, 128)
_LEAST_PERIOD_SOUGHT = 16
_SPARK_REACH = 16
_SPARK_LAPS = 4
_OWNERS_TRIED = 3
_WORK = 100_000


def object_at(universe: Universe, point: Point) -> Cells:
    """The work is done on the covering plane, with the pointer at (0, 0)."""
    if not len(_cells_around(universe, point, 1)):
        return Cells()
    cells = _cells_around(universe, point, _RADIUS)
    distances = (cells**2).sum(axis=1)
    if len(cells) > _MOST_CELLS:
        cells = cells[distances <= np.partition(distances, _MOST_CELLS)[_MOST_CELLS]]
    cells = in_reading_order(cells)
    seed = int((cells**2).sum(axis=1).argmin())
    space = Space(universe.rule, universe.topology)
    chosen = None if universe.rule.births_from_nothing else _recurring_object(cells, seed, space.plane)
    if chosen is None:
        chosen = _cluster(cells, seed, gap=2)
        if chosen.sum() > _MOST_CELLS // 2:
            chosen = _cluster(cells, seed, gap=1)
    return Cells.from_points(space.folded(cells[chosen] + point))


def _cells_around(universe: Universe, point: Point, radius: int) -> Points:
    topology, found = universe.topology, [NO_CELLS]
    world, window = topology.habitat, Rect(*point, 1, 1).grown(radius)
    for across, down in product((-1, 0, 1), repeat=2):
        mirror = topology.mirroring(across, down)
        shift = across * world.width, down * world.height
        if mirror is None or not (part := window.intersection(world.translated(*shift))):
            continue
        source = part.translated(-shift[0], -shift[1])
        source = source._replace(
            left=world.left + world.right - source.right if mirror.negate_x else source.left,
            top=world.top + world.bottom - source.bottom if mirror.negate_y else source.top,
        )
        alive = universe.live.to_array(source)[:: -1 if mirror.negate_y else 1, :: -1 if mirror.negate_x else 1]
        found.append(np.add(np.argwhere(alive)[:, ::-1], (part.left - point[0], part.top - point[1])))
    return np.concatenate(found)


def _recurring_object(cells: Points, seed: int, plane: Space) -> Mask | None:
    """The cells that act on the seed, if alone they make themselves again, and the sparks that they then bring."""
    distances = np.abs(cells - cells[seed]).max(axis=1)
    nearest = np.argsort(distances, kind="stable")[: (distances <= _SPARK_REACH).sum()]
    chosen, last_look = None, 0
    for look, groups, sparks in _groupings(cells, plane):
        owners = groups[nearest[~sparks[nearest]]].tolist() if sparks[seed] else [groups[seed]]
        for owner in list(dict.fromkeys(owners))[:_OWNERS_TRIED]:
            body = groups == owner
            if body.sum() > _MOST_IN_AN_OBJECT:
                return chosen
            period, again = _comeback(cells[body], max(look, _LEAST_PERIOD_SOUGHT), plane)
            whole = body | sparks & among(cells, again)
            # Once a whole period has been seen, looking further only adds what the object sends gliders to.
            if period and whole[seed] and (chosen is None or period > last_look or (chosen >= body).all()):
                chosen = whole
                break
        last_look = look
    return chosen


def _groupings(cells: Points, plane: Space) -> Iterator[tuple[int, NDArray[np.int64], Mask]]:
    """For each look ahead, the group of each cell, and which cells are in groups that have died out."""
    labelled, time = LabelledCells(cells, plane, Budget(_WORK)), 0
    for look in _LOOKS_AHEAD:
        while time < look:
            if len(labelled.cells) > _MOST_CELLS * 3:
                return
            time += len(labelled.advance(min(look - time, _LOOKS_AHEAD[1]))[0])
        groups = labelled.groups(np.arange(len(cells)))
        yield look, groups, np.bincount(groups[labelled.labels], minlength=len(cells))[groups] == 0


def _comeback(body: Points, longest: int, plane: Space) -> tuple[int, Points]:
    """The period after which the body is there again, or 0, and the cells that come with it, moved back."""
    history = [body]

    def after(time: int) -> Points:
        while len(history) <= time and 0 < len(history[-1]) < _MOST_CELLS:
            history.append(plane.step(history[-1]).copy())
        return history[time] if time < len(history) else NO_CELLS

    for time in range(1, longest + 1):
        if len(later := after(time)) >= len(body):
            for shift in shifts_into(body, later, time):
                # Once could be chance.
                if among(body + 2 * shift, after(2 * time)).all():
                    # Sparks may take longer to repeat than the body does.
                    laps = range(1, 1 + min(_SPARK_LAPS, 2 * longest // time))
                    return time, in_reading_order(np.concatenate([after(lap * time) - lap * shift for lap in laps]))
    return 0, NO_CELLS


def _cluster(cells: Points, seed: int, gap: int) -> Mask:
    x, y = cells.T.astype(np.int16)
    close = (np.abs(x - x[:, np.newaxis]) <= gap) & (np.abs(y - y[:, np.newaxis]) <= gap)
    reached = newest = close[seed]
    while newest.any():
        newest = close[newest].any(axis=0) & ~reached
        reached = reached | newest
    return reached
