"""Running patterns until they are shown to have settled. The population only says when a proof is worth trying."""

import math

import numpy as np
from numpy.typing import NDArray

from lifestudio.analysis.ash.arena import BEAT, STRIDE, is_asleep, live_cells, load, population, run
from lifestudio.analysis.ash.catalogue import NUMBER, PLACE_FIELDS, is_crowded
from lifestudio.analysis.ash.clusters import NOT_PERIODIC, split, take_apart
from lifestudio.analysis.ash.escaping import Workspace, fly_on, forget_ships, land_all, lift_loners, next_loner
from lifestudio.analysis.ash.looking_back import UNKNOWN, settling_time
from lifestudio.engine.tiles.layout import SIDE
from lifestudio.jit.decorators import inlined, int64, kernel, lean_kernel
from lifestudio.model.points import Points, X, Y

# A pattern that is IN_DOUBT may well have settled, in a way that takes more than this to show. When the effort ran out,
# one that is UNSETTLED was still reaching new populations, as a gun does, and one that is LEVEL was not.
SETTLED, UNSETTLED, IN_DOUBT, LEVEL = range(4)
RESULT = np.dtype(
    [
        ("verdict", np.int64),
        ("time", np.int64),  # to which it was run
        ("settles_at", np.int64),  # or UNKNOWN
        ("end", np.int64),  # of its rows among the places
    ]
)

_MOST_BEATS = 2**13
_LONGEST_LAG = 40
_MOST_FAILURES = 12
_WIDEST = 2**30
_MOST_CELLS = 2**14
# After this many visits, about a hundredth of a second, the caller gets its turn.
_SLICE = 200_000
_VISITS_PER_PATTERN = 50
_TILES_COUNTED_PER_VISIT = 8


@kernel
def stabilise_all(
    workspace: Workspace, cells: Points, starts: NDArray[np.int64], most_visits: int, dated_after: int
) -> tuple[np.ndarray, Points]:
    """The results of the first few patterns, and the places of their objects.

    A pattern is the cells from one start to the next. The settling generation is found for those that had
    to be run past `dated_after`.
    """
    arena, _, catalogue, space = workspace
    results, found = np.empty(len(starts) - 1, RESULT), np.empty((2 * _MOST_CELLS, PLACE_FIELDS), np.int64)
    entries, parts, populations = catalogue.entries, catalogue.parts, np.empty(_MOST_BEATS + 1, np.int32)
    counts, done, end, spent = arena.pool.counts[0], 0, 0, 0
    while done < len(results) and spent < _SLICE and end < _MOST_CELLS and not is_crowded(catalogue):
        result = results[done]
        pattern, left, top, width = centred(cells[starts[done] : starts[done + 1]])
        result.verdict, result.time, result.settles_at = IN_DOUBT, 0, UNKNOWN
        counts.work = _VISITS_PER_PATTERN
        if width < _WIDEST and load(arena, pattern):
            result.verdict, result.time, calm_since, clusters = _stabilise(workspace, populations, most_visits)
            if result.verdict == SETTLED and result.time > dated_after:
                result.settles_at = settling_time(workspace, pattern, clusters, result.time, calm_since)
                result.verdict = IN_DOUBT if result.settles_at == UNKNOWN else SETTLED
            for index in range(len(clusters) if result.verdict == SETTLED else 0):
                x, y, number = clusters[index, X] + left, clusters[index, Y] + top, clusters[index, NUMBER]
                if not entries[number].end_part:
                    split(catalogue, number, space)
                for part in range(entries[number].first_part, entries[number].end_part):
                    found[end, X], found[end, Y] = x + parts[part, X], y + parts[part, Y]
                    found[end, NUMBER] = parts[part, NUMBER]
                    end += 1
        result.end, done, spent = end, done + 1, spent + counts.work
    return results[:done], found[:end]


@kernel
def centred(cells: Points) -> tuple[Points, int, int, int]:
    """The cells moved to where they keep fewest tiles awake, the point that has become (0, 0), and their longer side.

    That is the middle of a tile, unless they are about to outgrow it. Then it is a corner.
    """
    moved, corner, longest = np.empty((len(cells), 2), np.int64), np.zeros(2, np.int64), 0
    for axis in range(2 if len(cells) else 0):
        low = high = cells[0, axis]
        for index in range(len(cells)):
            low, high = min(low, cells[index, axis]), max(high, cells[index, axis])
        side = high - low + 1
        corner[axis], longest = low + (side - SIDE * (2 * side <= SIDE)) // 2, max(longest, side)
        for index in range(len(cells)):
            moved[index, axis] = cells[index, axis] - corner[axis]
    return moved, corner[X], corner[Y], longest


@inlined
def _stabilise(workspace: Workspace, populations: NDArray, most_visits: int) -> tuple:
    """The verdict, the time reached, a guess at when things calmed down, and the clusters."""
    arena, escaping, catalogue, space = workspace
    clusters, counts = np.empty((0, PLACE_FIELDS), np.int64), arena.pool.counts[0]
    beat = due = failures = last_failure = wasted = 0
    populations[0] = population(arena.pool)
    forget_ships(escaping)
    while failures < _MOST_FAILURES and due < _MOST_BEATS and wasted < most_visits:
        beat, lag, calm_since, loner = _run_beats(workspace, populations, int64(beat), int64(due), most_visits)
        if loner >= 0:
            lift_loners(workspace, loner)
            continue
        if not lag:
            has_stopped_growing = beat == _MOST_BEATS and populations[beat] < 1.5 * populations[beat // 2]
            verdict = UNSETTLED if _has_new_record(populations, beat) else LEVEL
            return IN_DOUBT if has_stopped_growing else verdict, beat * BEAT, 0, clusters
        if populations[beat] > _MOST_CELLS:
            break
        if calm_since > last_failure:
            failures = 0
        # Each failure makes for a wider and longer look, and a later one.
        longest, slack = lag * BEAT << failures // 3, 2 * max(failures - 1, 0)
        land_all(arena.pool, escaping, catalogue)
        clusters, lasts = take_apart(live_cells(arena.pool), catalogue, space, longest, slack)
        if lasts == math.inf:
            return SETTLED, beat * BEAT, calm_since * BEAT, clusters
        counts.work += populations[beat]
        if lasts == NOT_PERIODIC:
            counts.work += longest * (1 + slack)
            wasted += longest * populations[beat] * (slack > 0)  # on stepping restless clusters cell by cell
            failures, last_failure, due = failures + 1, beat, beat + failures
        else:
            due = beat + 1 + int(min(lasts / BEAT, _MOST_BEATS))
    return IN_DOUBT, beat * BEAT, 0, clusters


@inlined
def _has_new_record(populations: NDArray, beat: int) -> bool:
    """Whether the greatest population was first reached in the last quarter of the run."""
    peak = 0
    for earlier in range(beat + 1):
        peak = earlier if populations[earlier] > populations[peak] else peak
    return 4 * peak >= 3 * beat


@lean_kernel
def _run_beats(workspace: Workspace, populations: NDArray, beat: int, due: int, most_visits: int) -> tuple:
    """Until the population repeats from the beat `due` on, or there may be a spaceship to lift, or a limit is met.

    Returns the beat reached, the lag in beats of the repeat or 0, since when it has held, and `next_loner`.
    """
    arena, escaping, catalogue, _ = workspace
    pool, counts = arena.pool, arena.pool.counts[0]
    while beat < _MOST_BEATS and counts.work < most_visits and run(arena, int64(STRIDE), int64(BEAT // STRIDE)):
        beat += 1
        populations[beat] = now = fly_on(pool, escaping, catalogue)
        counts.work += counts.used // _TILES_COUNTED_PER_VISIT
        if is_asleep(pool) and beat >= due:
            return beat, 1, beat - 1, -1
        for lag in range(1, 1 + min(beat // 2, _LONGEST_LAG) * (beat >= due)):
            if populations[beat - lag] == now:
                since = beat - lag
                while since and populations[since - 1] == populations[since - 1 + lag]:
                    since -= 1
                if beat - since >= 2 * lag + (lag > 1):
                    return beat, lag, since, -1
        loner = next_loner(pool, escaping, int64(0))
        if loner >= 0:
            return beat, 0, 0, loner
    return beat, 0, 0, -1
