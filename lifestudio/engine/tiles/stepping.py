"""Rounds of up to four generations, in which only the tiles that may change are visited.

A tile is woken for the next round if it changed in this one, or the edge of a neighbour beside it did. So whatever
has a period that divides the stride, such as a still life or a blinker, costs nothing. That holds only while the
stride stays the same. A round of stride 0, with every tile queued, counts every live cell as a change.

A visit reads one buffer, writes its own tile in the other, and sets flags that nobody reads until the round is over.
So threads can share the visits. Making tiles and filling the next queue are left to their leader.
"""

from collections.abc import Callable
from typing import TypeVar

import numpy as np
from numba import types
from numpy.typing import NDArray

from lifestudio.engine.patch import PATCH, WORDS, Patch, dealt, in_order, load_patch, save_patch
from lifestudio.engine.tiles.layout import (
    AROUND_WORD,
    FLAGS_AT_ONCE,
    HERE,
    NE,
    NW,
    RECORD_WORDS,
    RIM,
    SE,
    SIDE,
    SW,
    E,
    N,
    S,
    TilePool,
    W,
    first_flags,
    rows_of,
    tile_at,
)
from lifestudio.jit.decorators import inlined, int64, lean_kernel, uint32
from lifestudio.jit.simd import (
    INTEGER,
    LANES,
    NOTHING,
    WORD_BITS,
    Integer,
    Memory,
    Vector,
    on_the_stack,
    trailing_zeros,
    unrolled,
    vectors,
)
from lifestudio.jit.work_sharing import LEADER, NO_PART, WorkShares, claim, post

TileRule = TypeVar("TileRule")
Rounds = Callable[[TilePool, TileRule, int, int, int, WorkShares, int], int]

BATCH = 32
QUARTER = BATCH // 4
_OUTWARD = NW, N, NE, W, E, SW, S, SE
ROOM_FOR_NEIGHBOURS = len(_OUTWARD)
_NEIGHBOURS_OF_A_BATCH = BATCH * len(_OUTWARD)
# For each byte, the numbers of its set bits, as hexadecimal digits from the lowest.
_SET_BITS = np.uint32(np.argsort(~np.arange(256)[:, None] >> np.arange(8) & 1, kind="stable") @ 16 ** np.arange(8))
_TILES_IN_CACHE = 2**11
# What other work costs, counted in visits.
_COST_OF_A_ROUND, _COST_OF_NEW_NEIGHBOURS = 3, 10

_OWN_COLUMNS = (1 << SIDE) - 1 << RIM
_OWN_ROWS, _ALL_ROWS = vectors(SIDE // LANES), vectors(WORDS // LANES)


def rounds_of(
    visit: Callable[[TilePool, TileRule, int, np.ndarray, np.ndarray, np.ndarray], None],
) -> Rounds[TileRule]:
    """The kernel for one kind of rule, for `engine.threads.StepperThreads` to run.

    `visit(pool, rule, stride, batch, ahead, changes)` steps a batch of tiles: it calls `gather`, and then
    `keep`. In between it may `expect` the batch ahead, a quarter at a time.
    """

    @lean_kernel
    def run(
        pool: TilePool, rule: TileRule, stride: int, rounds: int, visits: int, shares: WorkShares, worker: int
    ) -> int:
        """Returns the rounds completed: fewer after that many visits, if room runs out, or if nothing is awake.

        If they are odd, the buffers have changed places.
        """
        counts, done = pool.counts[0], 0
        changes = on_the_stack(BATCH, np.int64)
        while True:
            if worker == LEADER:
                if done == rounds or visits < 0 or (stride and not counts.queued):
                    return done
                counts.is_swapped, counts.posted = done & 1, min(counts.visited + visits + BATCH, counts.queued)
                post(shares, (counts.posted - counts.visited + BATCH - 1) // BATCH)
            part = claim(shares, worker)
            while part != NO_PART:
                first = counts.visited + part * BATCH
                end = min(first + BATCH, counts.posted)
                for index in range(BATCH):
                    changes[index] = 0
                ahead = pool.queue[end : min(end + BATCH, counts.queued) if counts.queued > _TILES_IN_CACHE else end]
                visit(pool, rule, stride, pool.queue[first:end], ahead, changes)
                _wake(pool, first, end, changes)
                visits -= end - first
                part = claim(shares, worker)
            if worker != LEADER:
                return 0
            counts.work, counts.visited = counts.work + counts.posted - counts.visited, counts.posted
            if counts.visited == counts.queued:
                has_all_neighbours, visits = _make_neighbours(pool, visits)
                if not has_all_neighbours:
                    return done
                _begin_round(pool)
                done, visits = done + 1, visits - _COST_OF_A_ROUND

    return run


@inlined
def present_and_future(pool: TilePool, cells: np.ndarray, spare: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    return (spare, cells) if pool.counts[0].is_swapped else (cells, spare)


@inlined
def expect(pool: TilePool, present: np.ndarray, future: np.ndarray, ahead: np.ndarray, first: int) -> None:
    """Starts fetching a quarter of those tiles from memory. What lies to their north and west was read just before."""
    for index in range(first, min(first + QUARTER, len(ahead))):
        tile = ahead[np.uint64(index)]
        around = pool.tiles[tile].around
        _prefetch_tiles(present, (around[E], around[S], around[SE]))
        _prefetch_tiles(future, (tile,))


@unrolled(NOTHING)
def _prefetch_tiles(cells: Memory, tiles: list[Integer]) -> None:
    for tile in tiles:
        cells.prefetch(tile * SIDE)
        cells.prefetch(tile * SIDE + SIDE - 1)


@inlined
def gather(pool: TilePool, present: np.ndarray, batch: np.ndarray, squares: np.ndarray, go_abreast: bool) -> None:
    """Fills a square for each of those tiles: its own rows, then the rim below it, then the rim above.

    Unless they go abreast, each is dealt out as a patch, whose last row lies above its first.
    """
    for index in range(len(batch)):
        rows = _with_rim(present, pool.tiles, batch[np.uint64(index)])
        if go_abreast:
            save_patch(squares, index, rows)
        else:
            save_patch(squares, index, _dealt(rows))


@inlined
def keep(
    squares: np.ndarray,
    batch: np.ndarray,
    present: np.ndarray,
    future: np.ndarray,
    stride: int,
    changes: np.ndarray,
    went_abreast: bool,
) -> None:
    """Stores each tile's own cells, and adds to what is known of its changes."""
    for index in range(len(batch)):
        tile = batch[np.uint64(index)]
        rows = _own_rows(squares, index) if went_abreast else _own_rows_of_patch(load_patch(squares, index))
        changes[np.uint64(index)] |= _keep(rows, future, tile, present, tile if stride else uint32(0))


def _ends(first: Vector, last: Vector) -> Vector:
    """The first half of one and the last half of the other, which are as deep as the rim."""
    return first.shuffled([*range(RIM), *range(LANES + RIM, 2 * LANES)], last)


@unrolled(_ALL_ROWS)
def _with_rim(cells: Memory, tiles: Memory, tile: Integer) -> list[Vector]:
    around = [tile if way == HERE else tiles.word(tile * RECORD_WORDS + AROUND_WORD + way) for way in range(9)]
    columns = (
        [*rows_of(cells, level), _ends(rows_of(cells, south)[0], rows_of(cells, north)[-1])]
        for north, level, south in (around[column::3] for column in range(3))
    )
    return [west >> SIDE | middle | east << SIDE for west, middle, east in zip(*columns, strict=True)]


_dealt = unrolled(PATCH)(dealt)


@unrolled(_OWN_ROWS)
def _own_rows(squares: Memory, index: Integer) -> list[Vector]:
    return [squares[index * WORDS + top] for top in range(0, SIDE, LANES)]


@unrolled(_OWN_ROWS)
def _own_rows_of_patch(patch: Patch) -> list[Vector]:
    return in_order(patch)[:-1]


@unrolled(INTEGER)
def _keep(rows: list[Vector], future: Memory, tile: Integer, present: Memory, before: Integer) -> Integer:
    """Returns where they differ from tile `before`: a bit for each byte of any vector, then of the top and bottom.

    A tile's west edge is all that it has in the first byte of each lane, and its east edge all in the last.
    """
    own = [cells & _OWN_COLUMNS for cells in rows]
    top, middle, bottom = (new ^ old for new, old in zip(own, rows_of(present, before), strict=True))
    for number, cells in enumerate(own):
        future[tile * SIDE + number * LANES] = cells
    return (top | middle | bottom).live_bytes() | _ends(top, bottom).live_bytes() << WORD_BITS


def _edge(direction: int) -> int:
    """Those bits of what `_keep` returns that matter to the neighbour there."""
    lanes = (range(LANES, LANES + RIM), range(LANES), range(LANES + RIM, 2 * LANES))[direction // 3]
    return sum((0b0001, 0b1111, 0b1000)[direction % 3] << 4 * lane for lane in lanes)


@inlined
def _wake(pool: TilePool, first: int, end: int, changes: NDArray[np.int64]) -> None:
    """Without a branch for each tile, since none could be predicted. One that has not changed sets its old flag."""
    awake, (now, later), count = pool.awake, first_flags(pool), 0
    flags, listed = on_the_stack(_NEIGHBOURS_OF_A_BATCH, np.uint32), on_the_stack(_NEIGHBOURS_OF_A_BATCH, np.uint32)
    for index in range(np.uint64(end - first)):
        place = np.uint64(first) + index
        tile = pool.queue[place]
        disturbed, missing = _neighbours(pool.tiles, tile, changes, index, later, flags)
        count = _list_bits(_SET_BITS, disturbed, int64(index) * LANES, listed, count)
        pool.lacking[place] = disturbed & missing
        awake[np.uint64(tile + (later if changes[index] else now))] = True
    for index in range(np.uint64(count)):
        awake[flags[listed[index]]] = True


@unrolled(types.UniTuple(INTEGER, 2))
def _neighbours(
    tiles: Memory, tile: Integer, changes: Memory, index: Integer, later: Integer, flags: Memory
) -> list[Integer]:
    """Notes where their flags are. Returns a bit for each that is disturbed, and one for each that does not exist."""
    record = tile * RECORD_WORDS + AROUND_WORD
    neighbours = tiles[record].shuffled([way + (LANES - 1) * (way > HERE) for way in _OUTWARD], tiles[record + 1])
    touched = neighbours & 0
    for word in range(2):
        edges = [_edge(way) >> word * WORD_BITS & 0xFFFFFFFF for way in _OUTWARD]
        touched |= changes.word(index * 2 + word).in_every_lane() & touched.constant(edges)
    flags[index * LANES] = neighbours + later.in_every_lane()
    return [touched.live_lanes(), ~neighbours.live_lanes()]


@unrolled(INTEGER)
def _list_bits(set_bits: Memory, byte: Integer, first: Integer, listed: Memory, count: Integer) -> Integer:
    """Adds the numbers of its set bits, counted from `first`, to a list with room for all eight. Returns its length."""
    digits = set_bits.word(byte).in_every_lane()
    listed[count] = (digits >> digits.constant(range(0, WORD_BITS, 4)) & 0xF) + first.in_every_lane()
    return count + byte.population()


@inlined
def _make_neighbours(pool: TilePool, visits: int) -> tuple[bool, int]:
    """Whether it had the room and the time for all that were lacking, and how many visits there is still time for."""
    counts = pool.counts[0]
    later, least = first_flags(pool)[1], min(visits, 0) - BATCH
    for first in range(0, counts.queued, FLAGS_AT_ONCE):
        places = _nonzero(pool.lacking, first)
        while places:
            if visits < least or counts.living + ROOM_FOR_NEIGHBOURS > len(pool.tiles):
                return False, visits
            place = first + trailing_zeros(places)
            tile, ways = pool.tiles[pool.queue[place]], int64(pool.lacking[place])
            while ways:
                direction = trailing_zeros(ways) + (trailing_zeros(ways) >= HERE)
                pool.awake[later + tile_at(pool, tile.x + direction % 3 - 1, tile.y + direction // 3 - 1)] = True
                ways &= ways - 1
            pool.lacking[place], places, visits = 0, places & places - 1, visits - _COST_OF_NEW_NEIGHBOURS
    return True, visits


@inlined
def _begin_round(pool: TilePool) -> None:
    """The queue is in the order of memory."""
    counts, queued = pool.counts[0], 0
    now, later = first_flags(pool)
    for first in range(0, counts.used, FLAGS_AT_ONCE):
        _clear(pool.awake, now + first)
        # Tile 0 was woken in the stead of those that were lacking.
        tiles = _nonzero(pool.awake, later + first) & ~int64(first == 0)
        if tiles:
            for bit in range(0, FLAGS_AT_ONCE, LANES):
                queued = _list_bits(_SET_BITS, tiles >> bit & 0xFF, first + bit, pool.queue, queued)
    counts.round, counts.queued, counts.visited = counts.round + 1, queued, 0


@unrolled(INTEGER)
def _nonzero(flags: Memory, first: Integer) -> Integer:
    return flags.from_byte(first).by(FLAGS_AT_ONCE // 4)[0].live_bytes()


@unrolled(NOTHING)
def _clear(flags: Memory, first: Integer) -> None:
    flags.from_byte(first)[0] = first.in_every_lane(FLAGS_AT_ONCE // 4) & 0
