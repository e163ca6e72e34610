"""Where and when a wanted pattern appears with dead cells round it, and which pieces a rule makes by itself."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from lifestudio.engine.bitboard import BORDER, Bitboard, bitboard_of, list_sites
from lifestudio.engine.rule_circuits import RuleCircuit, circuit_for
from lifestudio.jit.decorators import int64, kernel
from lifestudio.model.points import STATE, Points, Shape, X, Y
from lifestudio.model.rules import TwoStateRule
from lifestudio.model.rules.neighbourhood import STATES
from lifestudio.search.placing.restoring import LASTING, NO_LIMIT, Setup, is_whole, missing_from, run_on
from lifestudio.search.placing.touching import POSE, TOUCH, Poses, Sites, recorded_poses

NO_SITES, NONE_PLACED = np.empty((0, 3), np.int32), np.empty((0, 4), np.int64)
_MOST_SIGHTINGS, _MOST_SITES = 2**10, 2**19
# Under Life, such a soup has some 400 blocks, 70 loaves and 15 tubs, and seldom an eater.
_SOUP_SIDE, _SOUP_AGE, _COMMON = 500, 100, 3


def sightings(wanted: Poses, poses: Poses, setup: Setup, rule: TwoStateRule, since: int, end: int) -> Points | None:
    """Rows as for pieces, of the wanted poses and the generations, until a piece is lost. None if one is, with none.

    The setup's cells are those of generation 0, with the pieces.
    """
    cells = setup.cells.astype(np.int64)
    corner = cells.min(axis=0) - end - 1 - BORDER
    width, height = np.ptp(cells, axis=0) + 2 * end + 3
    board, found = bitboard_of(cells - corner, width, height), np.empty((_MOST_SIGHTINGS, 4), np.int64)
    sites = np.empty((min(width * height, _MOST_SITES), 3), np.int32)
    dx, dy = -corner
    count, is_lost = _sight(board, sites, wanted, poses, setup, circuit_for(rule), since, end, dx, dy, found)
    return None if is_lost and not count else np.add(found[:count], (*corner, 0, 0))


@kernel
def _sight(
    board: Bitboard,
    sites: Sites,
    wanted: Poses,
    poses: Poses,
    setup: Setup,
    circuit: RuleCircuit,
    since: int,
    end: int,
    dx: int,
    dy: int,
    found: Points,
) -> tuple[int, bool]:
    """A pose is looked for wherever a square is like that of its first cell."""
    is_first, time, count = np.zeros(STATES, np.bool_), 0, 0
    everywhere = int64(0), int64(0), int64(NO_LIMIT), int64(NO_LIMIT)
    for pose in range(len(wanted.starts)):
        is_first[wanted.sites[wanted.starts[pose, 0], STATE]] = True
    while time < end:
        leap = min(LASTING, max(since - time, 1))
        run_on(board, circuit, leap, everywhere, setup.held, dx, dy)
        time += leap
        for piece in range(len(setup.placed)):
            if missing_from(board, poses, setup.placed[piece], time, dx, dy) > setup.limits[piece]:
                return count, True
        for site in range(list_sites(board, sites, int64(0)) if time >= since and len(wanted.starts) else 0):
            for pose in range(len(wanted.starts) if is_first[sites[site, STATE]] else 0):
                first, row = wanted.sites[wanted.starts[pose, 0]], found[count]
                row[X], row[Y], row[POSE], row[TOUCH] = sites[site, X] - first[X], sites[site, Y] - first[Y], pose, time
                if first[STATE] == sites[site, STATE] and count + 1 < len(found):
                    count += is_whole(board, wanted, row, 0, 0, 0)
    return count, False


@lru_cache(maxsize=64)
def is_common(poses: Sequence[Shape], rule: TwoStateRule) -> bool:
    """Whether soups make it. Only then can it be destroyed, and be made again just where it was."""
    if np.max(poses[0]) >= BORDER:
        return False
    is_alive = np.random.RandomState(0).random_sample((_SOUP_SIDE, _SOUP_SIDE)) < 1 / 3
    soup = np.argwhere(is_alive).astype(np.int32, order="C")  # Another order would be compiled apart.
    wanted, setup = (
        recorded_poses(poses, rule, 0),
        Setup(NONE_PLACED, np.empty(0, int), np.empty(0, int), soup, NO_SITES),
    )
    found = sightings(wanted, wanted, setup, rule, _SOUP_AGE, _SOUP_AGE)
    return found is not None and len(found) >= _COMMON
