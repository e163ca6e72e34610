"""One generation of a list of cells, under any rule and in any world, and the search for a shape that comes back.

The engines are far faster on large patterns, but they cannot say which cells acted on which.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lifestudio.jit.decorators import inlined, kernel

Points = NDArray[np.int64]

# What a state of the neighbourhood does. It is quiet when it, and every part of it, leaves a dead cell dead.
QUIET, STIFLES, DIES, LIVES = range(4)
WALL, STRAIGHT, MIRRORED = range(3)

# A site is a cell whose neighbourhood is not quiet. Each END is the index just past its neighbours in one row.
X, Y, STATE, ABOVE_END, LEVEL_END, BELOW_END = range(6)
_SITE_FIELDS = 6
_WITHOUT_RIGHT_COLUMN = 0b110_110_110
_FAR = 2**62
# What a generation costs whatever it holds, counted in cells as all work is.
GENERATION_WORK = 12


class PackedSpace(NamedTuple):
    """A rule and a habitat. Under B0, `effects` are those of the opposite outcome, and `inverted` is 1."""

    effects: NDArray[np.uint8]
    inverted: int
    neighbours: int
    left: int
    top: int
    width: int
    height: int
    side_join: int
    end_join: int


@kernel
def step(cells: Points, space: PackedSpace) -> Points:
    return offspring(sites_of(with_ghosts(cells, space)[0], space), space)


@inlined
def with_ghosts(cells: Points, space: PackedSpace) -> tuple[Points, NDArray[np.int64]]:
    """The cells and their copies just past each join, with the index of each one's original. Empty without joins."""
    if space.side_join == WALL and space.end_join == WALL:
        return cells, np.empty(0, np.int64)
    return _joined(cells, space)


@kernel
def _joined(cells: Points, space: PackedSpace) -> tuple[Points, NDArray[np.int64]]:
    stride = space.width + 2
    most = min(8 * len(cells), 2 * (stride + space.height))
    places, originals, ghosts = np.empty(most, np.int64), np.empty(most, np.int64), 0
    for index in range(len(cells)):
        x, y = cells[index, X] - space.left, cells[index, Y] - space.top
        if 0 < x < space.width - 1 and 0 < y < space.height - 1:
            continue
        for down in range(-1, 2):
            for across in range(-1, 2):
                if (across and space.side_join == WALL) or (down and space.end_join == WALL) or not (across or down):
                    continue
                ghost_x = (space.width - 1 - x if down and space.end_join == MIRRORED else x) + across * space.width
                ghost_y = (space.height - 1 - y if across and space.side_join == MIRRORED else y) + down * space.height
                if -1 <= ghost_x <= space.width and -1 <= ghost_y <= space.height:
                    places[ghosts], originals[ghosts] = (ghost_y + 1) * stride + ghost_x + 1, index
                    ghosts += 1
    _sort_together(places[:ghosts], originals)
    merged, origin = np.empty((len(cells) + ghosts, 2), np.int64), np.empty(len(cells) + ghosts, np.int64)
    cell, ghost = 0, 0
    for row in range(len(merged)):
        place = (
            (cells[cell, Y] - space.top + 1) * stride + cells[cell, X] - space.left + 1 if cell < len(cells) else _FAR
        )
        if ghost < ghosts and places[ghost] < place:
            merged[row, X], merged[row, Y] = (
                places[ghost] % stride + space.left - 1,
                places[ghost] // stride + space.top - 1,
            )
            origin[row] = originals[ghost]
            ghost += 1
        else:
            merged[row, X], merged[row, Y], origin[row] = cells[cell, X], cells[cell, Y], cell
            cell += 1
    return merged, origin


@inlined
def _sort_together(keys: NDArray[np.int64], values: NDArray[np.int64]) -> None:
    """Shell's sort, because numba takes seconds to compile `argsort`."""
    gap = len(keys)
    while gap > 1:
        gap = gap // 3 + 1 if gap > 2 else 1
        for start in range(gap, len(keys)):
            key, value, hole = keys[start], values[start], start
            while hole >= gap and keys[hole - gap] > key:
                keys[hole], values[hole] = keys[hole - gap], values[hole - gap]
                hole -= gap
            keys[hole], values[hole] = key, value


@inlined
def _row_end(cells: Points, start: int, y: int) -> int:
    while start < len(cells) and cells[start, Y] == y:
        start += 1
    return start


@inlined
def _x_of(cells: Points, index: int, end: int) -> int:
    return cells[np.uint64(index), X] if index < end else _FAR


@kernel
def sites_of(cells: Points, space: PackedSpace) -> Points:
    """Slides a 3 × 3 window along each row that has live cells in or beside it, skipping the empty stretches."""
    sites, count = np.empty((9 * len(cells) + 1, _SITE_FIELDS), np.int64), 0
    effects, left, right = space.effects, space.left, space.left + space.width
    above_start = above_end = level_end = y = 0
    while above_start < len(cells):
        y = y + 1 if level_end > above_start else cells[level_end, Y] - 1
        below_end = _row_end(cells, level_end, y + 1)
        above, level, below, state, x = above_start, above_end, level_end, 0, 0
        while space.top <= y < space.top + space.height:
            above_x, level_x = _x_of(cells, above, above_end), _x_of(cells, level, level_end)
            below_x = _x_of(cells, below, below_end)
            state = state << 1 & _WITHOUT_RIGHT_COLUMN
            x = x + 1 if state else min(above_x, level_x, below_x)
            if x == _FAR:
                break
            in_above, in_level, in_below = int(above_x == x), int(level_x == x), int(below_x == x)
            above, level, below = above + in_above, level + in_level, below + in_below
            state |= in_above << 6 | in_level << 3 | in_below
            row = np.uint64(count)
            sites[row, X], sites[row, Y], sites[row, STATE] = x - 1, y, state
            sites[row, ABOVE_END], sites[row, LEVEL_END], sites[row, BELOW_END] = above, level, below
            count += (effects[np.uint64(state)] != QUIET) & (left < x) & (x <= right)
        above_start, above_end, level_end = above_end, level_end, below_end
    return sites[:count]


@kernel
def offspring(sites: Points, space: PackedSpace) -> Points:
    cells, count = np.empty((len(sites) + 1, 2), np.int64), 0
    for site in range(len(sites)):
        cells[count, X], cells[count, Y] = sites[site, X], sites[site, Y]
        count += space.effects[sites[site, STATE]] == LIVES
    if not space.inverted:
        return cells[:count]
    others, skipped = np.empty((space.width * space.height - count, 2), np.int64), 0
    for place in range(space.width * space.height):
        x, y = space.left + place % space.width, space.top + place // space.width
        if skipped < count and cells[skipped, X] == x and cells[skipped, Y] == y:
            skipped += 1
        else:
            others[place - skipped, X], others[place - skipped, Y] = x, y
    return others


@inlined
def work_of(cells: Points, space: PackedSpace) -> int:
    return GENERATION_WORK + (space.width * space.height if space.inverted else len(cells))


@kernel
def seek_shape(shape: Points, cells: Points, space: PackedSpace, may_move: bool, generations: int, work: int) -> tuple:
    """Steps `cells` until they are `shape` again or a limit is met: (found, cells, generations taken, work done)."""
    taken = done = 0
    while taken < generations and done < work:
        cells = step(cells, space)
        taken, done = taken + 1, done + work_of(cells, space)
        if len(cells) == len(shape) and _alike(shape, cells, may_move):
            return True, cells, taken, done
        if not (len(cells) or space.inverted):
            return False, cells, generations, done
    return False, cells, taken, done


@inlined
def _alike(shape: Points, cells: Points, may_move: bool) -> bool:
    dx, dy = (cells[0, X] - shape[0, X], cells[0, Y] - shape[0, Y]) if may_move and len(cells) else (0, 0)
    for index in range(len(cells)):
        if cells[index, X] - shape[index, X] != dx or cells[index, Y] - shape[index, Y] != dy:
            return False
    return True


@inlined
def _index_of(cells: Points, x: int, y: int) -> int:
    """-1 for a dead cell."""
    low, high = 0, len(cells)
    while low < high:
        middle = (low + high) >> 1
        if cells[middle, Y] < y or (cells[middle, Y] == y and cells[middle, X] < x):
            low = middle + 1
        else:
            high = middle
    return low if low < len(cells) and cells[low, X] == x and cells[low, Y] == y else -1


@kernel
def among(points: Points, cells: Points) -> NDArray[np.bool_]:
    """Which of the points are in the list."""
    found = np.empty(len(points), np.bool_)
    for index in range(len(points)):
        found[index] = _index_of(cells, points[index, X], points[index, Y]) >= 0
    return found


@kernel
def shifts_into(shape: Points, cells: Points, reach: int) -> Points:
    """Each (dx, dy), of at most `reach` either way, that lays every cell of the shape on one of `cells`."""
    shifts, count = np.empty((len(cells), 2), np.int64), 0
    for index in range(len(cells)):
        dx, dy = cells[index, X] - shape[0, X], cells[index, Y] - shape[0, Y]
        fits = max(abs(dx), abs(dy)) <= reach
        # From both ends at once, since the repetitive part of a shape fits under many shifts.
        for tried in range(len(shape)):
            if not fits:
                break
            probe = tried // 2 if tried % 2 else len(shape) - 1 - tried // 2
            fits = _index_of(cells, shape[probe, X] + dx, shape[probe, Y] + dy) >= 0
        shifts[count, X], shifts[count, Y] = dx, dy
        count += fits
    return shifts[:count]
