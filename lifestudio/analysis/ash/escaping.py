"""Spaceships that are lifted out of the tiles while nothing can reach them. Under Life they are a third of the work.

Once in a beat, each is checked against every occupied tile, and put back if light could close the gap within the beat.
"""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lifestudio.analysis.ash.arena import (
    BEAT,
    MOST_TILES,
    SPARE_TILES,
    STRIDE,
    Arena,
    add_cells,
    empty_tile,
    list_tile,
    population_of,
)
from lifestudio.analysis.ash.catalogue import MOVING_BOX, REACH, RESTLESS, Catalogue, box_entry, enter, meeting, slot_of
from lifestudio.analysis.kernels.stepping import PackedSpace
from lifestudio.engine.tiles.layout import SIDE, TilePool, is_queued
from lifestudio.jit.decorators import inlined, int64, kernel, lean_kernel, uint32
from lifestudio.model.points import X, Y

# Each can land on four tiles, for which the pool has room to spare.
_MOST_SHIPS = 60
_LARGEST_SHIP = 20
# A column for each occupied tile has the X and Y of its top left, then these.
_TILE, _POPULATION = 2, 3
_COUNTS = np.dtype([("ships", np.int64), ("occupied", np.int64), ("cells_in_flight", np.int64)])


class EscapingShips(NamedTuple):
    ships: np.ndarray  # a MOVING_BOX for each
    occupied: NDArray[np.int32]
    counts: np.ndarray


class Workspace(NamedTuple):
    """All that it takes to run a pattern with its spaceships lifted."""

    arena: Arena
    escaping: EscapingShips
    catalogue: Catalogue
    space: PackedSpace


def no_escaping_ships() -> EscapingShips:
    occupied = np.zeros((4, MOST_TILES + SPARE_TILES), np.int32)
    return EscapingShips(np.zeros(_MOST_SHIPS, MOVING_BOX), occupied, np.zeros(1, _COUNTS))


@inlined
def forget_ships(escaping: EscapingShips) -> None:
    escaping.counts[0].ships = escaping.counts[0].cells_in_flight = 0


@inlined
def _note_occupied(pool: TilePool, escaping: EscapingShips) -> int:
    """Returns their population."""
    occupied, count, total = escaping.occupied, 0, 0
    # Counting is slow, so it is done first, with nothing waiting on it.
    for tile in range(1, pool.counts[0].used):
        occupied[_POPULATION, np.uint64(tile)] = population_of(pool.cells, tile)
    for tile in range(1, pool.counts[0].used):
        column, cells = np.uint64(count), occupied[_POPULATION, np.uint64(tile)]
        occupied[X, column], occupied[Y, column] = pool.tiles[tile].x * SIDE, pool.tiles[tile].y * SIDE
        occupied[_TILE, column], occupied[_POPULATION, column] = tile, cells
        count, total = count + (cells > 0), total + cells
    escaping.counts[0].occupied = count
    return total


@inlined
def _tiles_near(escaping: EscapingShips, left: int, top: int, right: int, bottom: int) -> int:
    """How many occupied tiles could affect a cell of that box within a beat."""
    before, after, count = BEAT + REACH + SIDE - 1, BEAT + REACH, 0
    # Without a sign, one comparison checks both ends of a range.
    width, height = uint32(right + after - left + before), uint32(bottom + after - top + before)
    for column in range(escaping.counts[0].occupied):
        x, y = escaping.occupied[X, np.uint64(column)], escaping.occupied[Y, np.uint64(column)]
        count += int((uint32(x - left + before) <= width) & (uint32(y - top + before) <= height))
    return count


@inlined
def _tiles_near_flight(escaping: EscapingShips, ship: np.record) -> int:
    dx, dy = ship.velocity[X] * BEAT, ship.velocity[Y] * BEAT
    left, top = math.floor(ship.low[X] + min(dx, 0.0)), math.floor(ship.low[Y] + min(dy, 0.0))
    return _tiles_near(
        escaping, left, top, math.ceil(ship.high[X] + max(dx, 0.0)), math.ceil(ship.high[Y] + max(dy, 0.0))
    )


@lean_kernel
def fly_on(pool: TilePool, escaping: EscapingShips, catalogue: Catalogue) -> int:
    """Catches up with the tiles, which have run for a beat. Returns the whole population."""
    counts = escaping.counts[0]
    for index in range(counts.ships):
        ship = escaping.ships[index]
        for axis in range(2):
            distance = ship.velocity[axis] * BEAT
            ship.anchor[axis] += int(distance)
            ship.low[axis] += distance
            ship.high[axis] += distance
    # A ship that lands may be too near another.
    while True:
        total, before = _note_occupied(pool, escaping) + counts.cells_in_flight, counts.ships
        for index in range(counts.ships - 1, -1, -1):
            if _tiles_near_flight(escaping, escaping.ships[index]):
                _land(pool, escaping, catalogue, index)
        if counts.ships == before:
            return total


@inlined
def _land(pool: TilePool, escaping: EscapingShips, catalogue: Catalogue, index: int) -> None:
    ship, counts = escaping.ships[index], escaping.counts[0]
    entry = catalogue.entries[ship.number]
    add_cells(pool, catalogue.cells, entry.first, entry.end, ship.anchor[X], ship.anchor[Y])
    counts.ships -= 1
    counts.cells_in_flight -= entry.end - entry.first
    escaping.ships[index] = escaping.ships[counts.ships]


@lean_kernel
def land_all(pool: TilePool, escaping: EscapingShips, catalogue: Catalogue) -> None:
    while escaping.counts[0].ships:
        _land(pool, escaping, catalogue, escaping.counts[0].ships - 1)


@lean_kernel
def next_loner(pool: TilePool, escaping: EscapingShips, first: int) -> int:
    """The first column of `occupied` from that one on whose tile is awake, nearly empty and far from others; or -1."""
    counts = escaping.counts[0]
    for column in range(first, counts.occupied if counts.ships < _MOST_SHIPS and counts.occupied > 1 else 0):
        x, y, tile = escaping.occupied[X, column], escaping.occupied[Y, column], escaping.occupied[_TILE, column]
        is_small_and_awake = (escaping.occupied[_POPULATION, column] <= _LARGEST_SHIP) & is_queued(pool, tile)
        if (
            is_small_and_awake
            and _tiles_near(escaping, x + SIDE // 2, y + SIDE // 2, x + SIDE // 2, y + SIDE // 2) == 1
        ):
            return column
    return -1


@kernel
def lift_loners(workspace: Workspace, column: int) -> None:
    """From one that `next_loner` has found."""
    while column >= 0:
        _try_lifting(workspace, column)
        column = next_loner(workspace.arena.pool, workspace.escaping, column + 1)


@inlined
def _try_lifting(workspace: Workspace, column: int) -> None:
    """Lifts the cells of that tile if they are a spaceship that repeats within a stride, and has a clear course."""
    arena, escaping, catalogue, space = workspace
    pool, counts = arena.pool, escaping.counts[0]
    tile, size = escaping.occupied[_TILE, column], int64(escaping.occupied[_POPULATION, column])
    cells = np.empty((size, 2), np.int64)
    list_tile(pool, tile, cells)
    slot = slot_of(catalogue.entries, catalogue.cells, catalogue.slots, cells, 0, size)
    number = int64(catalogue.slots[slot]) or enter(catalogue, slot, cells, space, int64(STRIDE))
    if number == RESTLESS or STRIDE % catalogue.entries[number].period:
        return
    ship = escaping.ships[counts.ships]
    box_entry(ship, catalogue.entries, number, cells[0, X], cells[0, Y])
    is_clear = (ship.velocity[X] != 0 or ship.velocity[Y] != 0) and _tiles_near_flight(escaping, ship) == 1
    for index in range(counts.ships):
        is_clear = is_clear and meeting(ship, escaping.ships[index])[0] == math.inf
    if is_clear:
        empty_tile(pool, tile)
        counts.ships, counts.cells_in_flight = counts.ships + 1, counts.cells_in_flight + size
