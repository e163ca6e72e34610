"""One pool of tiles, in which pattern after pattern is run without leaving compiled code."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lifestudio.engine.rule_circuits import RuleCircuit, circuit_with_corrections
from lifestudio.engine.tiles.layout import (
    RIM,
    SIDE,
    TilePool,
    clear,
    empty_pool,
    enqueue,
    is_occupied,
    tile_at,
    word_of,
)
from lifestudio.engine.tiles.two_states import run_rounds
from lifestudio.jit.decorators import inlined, int64, kernel, lean_kernel
from lifestudio.jit.simd import INTEGER, Integer, Memory, trailing_zeros, unrolled
from lifestudio.jit.work_sharing import LEADER, WorkShares, empty_shares
from lifestudio.model.points import Points, X, Y
from lifestudio.model.rules import TwoStateRule

STRIDE = RIM
# The population is counted once in a beat, which the commonest periods divide.
BEAT = 24
MOST_TILES = 2**12
SPARE_TILES = 257
_ENDLESS_VISITS = 2**62


class Arena(NamedTuple):
    pool: TilePool
    circuit: RuleCircuit
    board: WorkShares


def arena_for(rule: TwoStateRule) -> Arena:
    pool = empty_pool(MOST_TILES + SPARE_TILES)
    return Arena(pool, circuit_with_corrections(rule), empty_shares(1))


@lean_kernel
def run(arena: Arena, stride: int, rounds: int) -> bool:
    """False if the tiles ran out. The stride may change only after `load`."""
    pool = arena.pool
    done = run_rounds(pool, arena.circuit, stride, rounds, int64(_ENDLESS_VISITS), arena.board, int64(LEADER))
    if done & 1:
        for tile in pool.queue[: pool.counts[0].queued]:
            for row in range(SIDE):
                pool.cells[word_of(tile, row)] = pool.spare[word_of(tile, row)]
    return (done == rounds or is_asleep(pool)) and pool.counts[0].living <= MOST_TILES


@inlined
def is_asleep(pool: TilePool) -> bool:
    return pool.counts[0].queued == 0


@lean_kernel
def load(arena: Arena, cells: Points) -> bool:
    """Replaces whatever was there. False if the tiles ran out."""
    pool, counts = arena.pool, arena.pool.counts[0]
    clear(pool)
    tile = left = top = int64(0)
    for index in range(len(cells)):
        x, y = cells[index, X], cells[index, Y]
        if not (tile and 0 <= x - left < SIDE and 0 <= y - top < SIDE):
            if counts.living >= MOST_TILES:
                return False
            tile, left, top = tile_at(pool, x // SIDE, y // SIDE), x // SIDE * SIDE, y // SIDE * SIDE
        pool.cells[word_of(tile, y - top)] |= 1 << x - left + RIM
    for number in range(1, counts.used):
        enqueue(pool, number)
    return run(arena, int64(0), int64(1))


@lean_kernel
def add_cells(pool: TilePool, shapes: Points, first: int, end: int, dx: int, dy: int) -> None:
    """Adds those rows, moved that far, between two rounds. It wakes every tile within a rim of them."""
    left, top, right, bottom = dx, dy, dx, dy
    for index in range(first, end):
        x, y = shapes[index, X] + dx, shapes[index, Y] + dy
        left, top, right, bottom = min(left, x), min(top, y), max(right, x), max(bottom, y)
    for row in range((top - RIM) // SIDE, (bottom + RIM) // SIDE + 1):
        for column in range((left - RIM) // SIDE, (right + RIM) // SIDE + 1):
            tile = tile_at(pool, column, row)
            enqueue(pool, tile)
            for index in range(first, end):
                x, y = shapes[index, X] + dx - column * SIDE, shapes[index, Y] + dy - row * SIDE
                if 0 <= x < SIDE and 0 <= y < SIDE:
                    pool.cells[word_of(tile, y)] |= 1 << x + RIM


@inlined
def empty_tile(pool: TilePool, tile: int) -> None:
    for row in range(SIDE):
        pool.cells[word_of(tile, row)] = 0


@unrolled(INTEGER)
def population_of(cells: Memory, tile: Integer) -> Integer:
    return cells.by(SIDE)[tile * SIDE].population()


@lean_kernel
def population(pool: TilePool) -> int:
    total = 0
    for tile in range(1, pool.counts[0].used):
        total += population_of(pool.cells, tile)
    return total


@inlined
def _order_occupied(pool: TilePool, order: NDArray[np.int64]) -> int:
    """Lists the occupied tiles in reading order. Returns how many."""
    tiles, count = pool.tiles, 0
    for tile in range(1, len(order)):
        if is_occupied(pool.cells, tile):
            place, hole = (tiles[tile].y, tiles[tile].x), count
            while hole and place < (tiles[order[hole - 1]].y, tiles[order[hole - 1]].x):
                order[hole] = order[hole - 1]
                hole -= 1
            order[hole] = tile
            count += 1
    return count


@inlined
def _list_row(pool: TilePool, tile: int, row: int, cells: Points, count: int) -> int:
    bits = int64(pool.cells[word_of(tile, row)])
    while bits:
        cells[np.uint64(count), X] = pool.tiles[tile].x * SIDE + trailing_zeros(bits) - RIM
        cells[np.uint64(count), Y] = pool.tiles[tile].y * SIDE + row
        bits, count = bits & bits - 1, count + 1
    return count


@lean_kernel
def list_tile(pool: TilePool, tile: int, cells: Points) -> None:
    count = 0
    for row in range(SIDE):
        count = _list_row(pool, tile, row, cells, count)


@lean_kernel
def _list_tiles(pool: TilePool, order: NDArray[np.int64], cells: Points) -> None:
    occupied, count, first = _order_occupied(pool, order), 0, 0
    while first < occupied:
        end = first + 1
        while end < occupied and pool.tiles[order[end]].y == pool.tiles[order[first]].y:
            end += 1
        for row in range(SIDE):
            for place in range(first, end):
                count = _list_row(pool, order[place], row, cells, count)
        first = end


@kernel
def live_cells(pool: TilePool) -> Points:
    """In reading order."""
    cells = np.empty((population(pool), 2), np.int64)
    _list_tiles(pool, np.empty(pool.counts[0].used, np.int64), cells)
    return cells
