"""What takes a second run, a generation at a time: when a pattern settled, and where its cells have been."""

import numpy as np

from lifestudio.analysis.ash.arena import BEAT, MOST_TILES, STRIDE, Arena, live_cells, load, run
from lifestudio.analysis.ash.catalogue import NUMBER, Catalogue
from lifestudio.analysis.ash.escaping import Workspace, fly_on, forget_ships, land_all, lift_loners, next_loner
from lifestudio.analysis.kernels.stepping import PackedSpace, step
from lifestudio.analysis.kernels.tracing import add_fingerprints, fingerprint
from lifestudio.engine.tiles.layout import SIDE, TilePool, clear, tile_at, word_of
from lifestudio.jit.decorators import int64, kernel
from lifestudio.model.points import Points, X, Y

UNKNOWN = -1
_FIRST_LOOK = 24


@kernel
def settling_time(workspace: Workspace, pattern: Points, clusters: Points, end: int, guess: int) -> int:
    """The first time from which the run was just the clusters that it is at `end`, each traced back.

    It is UNKNOWN if the tiles run out, as they might once the spaceships have landed.
    """
    arena, escaping, catalogue, space = workspace
    pool, now, look = arena.pool, end, end - guess + _FIRST_LOOK
    while end:
        start, has_room = max(0, end - look) // BEAT * BEAT, load(arena, pattern)
        forget_ships(escaping)
        for _ in range(start // BEAT):
            if not run(arena, int64(STRIDE), int64(BEAT // STRIDE)):
                return UNKNOWN
            fly_on(pool, escaping, catalogue)
            lift_loners(workspace, next_loner(pool, escaping, int64(0)))
        land_all(pool, escaping, catalogue)
        has_room &= load(arena, live_cells(pool))
        expected = _traced_back(catalogue, space, clusters, start - now, end - start)
        since = 0
        for time in range(start, end):
            if fingerprint(live_cells(pool)) != expected[time - start]:
                since = time + 1
            has_room &= run(arena, int64(1), int64(1))
        if since or not has_room:
            return since if has_room else UNKNOWN
        end, look = start, 2 * look
    return 0


@kernel
def _traced_back(catalogue: Catalogue, space: PackedSpace, clusters: Points, first: int, count: int) -> np.ndarray:
    """The fingerprints of that many generations, the first of which is counted from the time of the clusters."""
    totals, rows = np.zeros(count, np.uint64), np.zeros(2, np.int64)
    for index in range(len(clusters)):
        entry, anchor = catalogue.entries[clusters[index, NUMBER]], clusters[index : index + 1]
        phase = catalogue.cells[entry.first : entry.end]
        for time in range(entry.period):
            phase = step(phase, space) if time else phase
            slot, rows[1] = (time - first) % entry.period, len(phase)
            alone = phase, rows, entry.displacement[X], entry.displacement[Y]
            add_fingerprints(totals[slot :: entry.period], (first + slot) // entry.period, alone, anchor, space)
    return totals


@kernel
def visited_cells(arena: Arena, trail: TilePool, pattern: Points, generations: int) -> Points:
    """Every cell that is alive at some time up to then. There are none if they take too many tiles."""
    pool = arena.pool
    load(arena, pattern)
    clear(trail)
    for _ in range(generations + 1):
        # A tile that is not queued has not changed.
        for tile in pool.queue[: pool.counts[0].queued]:
            if trail.counts[0].living >= MOST_TILES:
                return pattern[:0]
            twin = tile_at(trail, pool.tiles[tile].x, pool.tiles[tile].y)
            for row in range(SIDE):
                trail.cells[word_of(twin, row)] |= pool.cells[word_of(tile, row)]
        if not run(arena, int64(1), int64(1)):
            return pattern[:0]
    return live_cells(trail)
