"""Generations of a finite world. The leader joins its edges and queues its bands, which any thread may then step.

Cycles are found by Brent's method: remember the world at each power of two, and watch for its return.
"""

from collections.abc import Callable

import numpy as np

from lifestudio.engine.grid.joins import Joins, join_band, lay_in_ghosts, wrap
from lifestudio.engine.grid.layout import (
    ABOVE,
    BELOW,
    BOTTOM,
    GROUP,
    MOST_BAND_ROWS,
    TOP,
    WHOLE_WORD,
    WITHIN,
    Bitmap,
    GridWorld,
    block_start,
    cells_inside,
    copy_to_rims,
    rim_start,
)
from lifestudio.engine.rule_circuits import RuleCircuit
from lifestudio.jit.decorators import inlined, int64, lean_kernel, uint32
from lifestudio.jit.simd import NOTHING, WIDE_LANES, Integer, Memory, differs, load_wide, save, trailing_zeros, unrolled
from lifestudio.jit.work_sharing import LEADER, NO_PART, WorkShares, claim, post

_FIRST_REMEMBERED = 256
_COMPARED_EVERY = 16


@inlined
def is_remembering(clock: np.record) -> bool:
    return clock.now == max(2 * clock.remembered, _FIRST_REMEMBERED) and not clock.period


@inlined
def remember(world: GridWorld, bitmap: Bitmap, band: int) -> int:
    """Returns the words that it copied."""
    copied = 0
    for group in range(world.used.shape[1]):
        used = int64(world.used[band, group])
        while used:
            word = block_start(world, band, group * GROUP + trailing_zeros(used))
            used, end, copied = used & used - 1, word + world.band_rows, copied + world.band_rows
            while word < end:
                save(world.memory, word, load_wide(bitmap, word))
                word += WIDE_LANES
    return copied


@inlined
def has_returned(world: GridWorld, bitmap: Bitmap) -> bool:
    """It looks only now and then, and first where it last found a difference."""
    clock = world.clock[0]
    if clock.now % _COMPARED_EVERY or not clock.remembered or clock.period:
        return False
    if differs(world.memory, clock.witness, load_wide(bitmap, clock.witness)):
        return False
    for band in range(len(world.used)):
        for group in range(world.used.shape[1]):
            used = int64(world.used[band, group])
            while used:
                word = block_start(world, band, group * GROUP + trailing_zeros(used))
                used, end = used & used - 1, word + world.band_rows
                while word < end:
                    if differs(world.memory, word, load_wide(bitmap, word)):
                        clock.witness = word
                        return False
                    word += WIDE_LANES
    return True


WORDS_PER_FUEL = WIDE_LANES // 3
_FUEL_PER_GENERATION = 100
_LINE_WORDS = 16


def generations_of(
    step_block: Callable[..., int],
) -> Callable[[GridWorld, Joins, RuleCircuit, int, int, WorkShares, int], None]:
    """The kernel for one way of stepping a block."""

    @inlined
    def step_band(world: GridWorld, joins: Joins, circuit: RuleCircuit, band: int, now: int) -> int:
        """Steps the blocks that are marked, or beside one that is, and makes the next marks. Returns how many."""
        bitmaps = world.bitmaps[now & 1], world.rims[now & 1], world.bitmaps[~now & 1], world.inside
        bands = _with_neighbours(band, len(world.queue), joins.wraps_ends)
        above, below = rim_start(world, bands[0], int64(BOTTOM)), rim_start(world, bands[2], int64(TOP))
        rims = above, rim_start(world, band, int64(TOP)), rim_start(world, band, int64(BOTTOM)), below
        marks = world.marks[now & 1, band + 1]
        rows = min(world.height - band * world.band_rows, world.band_rows)
        is_short, bottom_lane = rows < world.band_rows, uint32((rows - 1) * WIDE_LANES) // uint32(world.band_rows)
        first_inside, stepped = is_short * world.band_rows, 0
        is_deep = rows == MOST_BAND_ROWS
        before, here = int64(0), _taken(marks, int64(0))
        changed_at_west = changed_at_east = False
        for group in range(world.used.shape[1]):
            after = _taken(marks, group + 1)
            awake = here | here << 1 | here >> 1 | before >> GROUP - 1 | after << GROUP - 1
            awake &= (1 << min(world.blocks - group * GROUP, GROUP)) - 1
            before, here = here, after
            if not awake:
                continue
            if awake & ~int64(world.used[band, group]):
                world.used[band, group] |= awake
            _expect_rims(world.rims[now & 1], world.rims[~now & 1], rims, group * GROUP)
            if is_short:
                lay_in_ghosts(world, below, group, now)
            changed = at_top = at_bottom = int64(0)
            while awake:
                bit = trailing_zeros(awake)
                awake, block, stepped = awake & awake - 1, group * GROUP + bit, stepped + 1
                inside = cells_inside(world, block)
                place = (
                    block_start(world, band, block),
                    first_inside,
                    world.band_rows,
                    above + block,
                    below + block,
                    inside,
                )
                lanes = step_block(bitmaps, place, inside == WHOLE_WORD and is_deep, circuit)
                copy_to_rims(world, band, block, now + 1)
                changed |= (lanes != 0) << bit
                at_top |= (lanes & 1) << bit
                at_bottom |= lanes >> bottom_lane << bit
            _mark(world, bands, group, (at_top, changed, at_bottom), now + 1)
            changed_at_west |= group == 0 and changed & 1 != 0
            changed_at_east = changed >> (world.blocks - 1) % GROUP & 1 != 0
        for source, ghost in (0, world.width), (world.width - 1, -1):
            if joins.wraps_sides and (changed_at_east if ghost < 0 else changed_at_west):
                lanes = wrap(world, band, source, ghost, first_inside, now + 1)
                block = (ghost > 0) * (world.blocks - 1)
                bit = block % GROUP
                changes = (lanes & 1) << bit, (lanes != 0) << bit, lanes >> bottom_lane << bit
                _mark(world, bands, block // GROUP, changes, now + 1)
        return stepped

    @lean_kernel
    def run(
        world: GridWorld, joins: Joins, circuit: RuleCircuit, last: int, fuel: int, shares: WorkShares, worker: int
    ) -> None:
        """Steps until the last generation, until the fuel is spent, or until a cycle is first seen."""
        clock = world.clock[0]
        fuel_per_block = world.band_rows * circuit.cost // WORDS_PER_FUEL
        bands_at_once = (fuel // (world.blocks * fuel_per_block) + 1) * len(shares)
        while True:
            if worker == LEADER:
                if clock.end == clock.queued:
                    fuel -= _FUEL_PER_GENERATION + len(world.due) + world.used.shape[1]
                    if not _begin(world, joins.seams):
                        return
                clock.first, clock.end = clock.end, min(clock.end + bands_at_once, clock.queued)
                post(shares, clock.end - clock.first)
            while True:
                part = claim(shares, worker)
                if part == NO_PART:
                    break
                band = world.queue[np.uint64(clock.first + part)]
                if is_remembering(clock):
                    fuel -= remember(world, world.bitmaps[clock.now & 1], band)
                fuel -= step_band(world, joins, circuit, band, clock.now) * fuel_per_block
            if worker != LEADER:
                return
            if clock.end == clock.queued:
                if is_remembering(clock):
                    clock.remembered = clock.now
                clock.now += 1
            if fuel < 0 or clock.now == last:
                return

    return run


@inlined
def _begin(world: GridWorld, seams: np.ndarray) -> bool:
    """Gets a generation ready to be stepped. False if it has just seen a cycle instead."""
    clock = world.clock[0]
    now, bands = clock.now, len(world.queue)
    present, everything = world.bitmaps[now & 1], is_remembering(clock)
    for band in range(bands):
        if world.due[np.uint64(band + 1)] >= now:
            join_band(world, seams, band, now)
    queued = 0
    for band in range(bands):
        if everything or world.due[np.uint64(band + 1)] >= now:
            world.queue[np.uint64(queued)] = band
            queued += 1
    if not queued and not clock.period:
        clock.period = 2
        return False
    if has_returned(world, present):
        clock.period = now - clock.remembered
        return False
    clock.queued, clock.end = queued, 0
    return True


@unrolled(NOTHING)
def _expect_rims(present: Memory, future: Memory, rims: list[Integer], block: Integer) -> None:
    """Starts fetching them for this group and the next, since another core may hold them."""
    above, top, bottom, below = (rim + block for rim in rims)
    for word in range(0, 2 * GROUP, _LINE_WORDS):
        for theirs, ours in (above, top), (below, bottom):
            present.prefetch(theirs + word)
            future.prefetch(ours + word, to_write=True)


@inlined
def _with_neighbours(band: int, bands: int, wraps: bool) -> tuple[int, int, int]:
    return bands - 1 if wraps and band == 0 else band - 1, band, 0 if wraps and band == bands - 1 else band + 1


@inlined
def _taken(marks: np.ndarray, group: int) -> int:
    """A group's marks of every kind, which are then cleared."""
    row = np.uint64(group + 1)
    found = int64(marks[row, ABOVE] | marks[row, WITHIN] | marks[row, BELOW])
    if found:
        marks[row, ABOVE] = marks[row, WITHIN] = marks[row, BELOW] = 0
    return found


@inlined
def _mark(
    world: GridWorld, bands: tuple[int, int, int], group: int, changes: tuple[int, int, int], generation: int
) -> None:
    """The changes are those near the top of the band, all of them, and those near its bottom."""
    for down in range(3):
        if changes[down]:
            woken = np.uint64(bands[down] + 1)
            world.marks[np.uint64(generation & 1), woken, np.uint64(group + 1), BELOW - down] |= changes[down]
            # Cores share these lines of the cache, and reading one is cheaper than writing it.
            if world.due[woken] != generation:
                world.due[woken] = generation
