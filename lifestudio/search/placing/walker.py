"""What the search by light cones needs, made ready for its kernels."""

from collections.abc import Iterator

import numpy as np

from lifestudio.engine.bitboard import BORDER, bitboard_of
from lifestudio.engine.rule_circuits import circuit_for
from lifestudio.jit.simd import LANES
from lifestudio.model import Progress, Rect
from lifestudio.model.points import NO_CELLS, Points, X, Y, bounds_of
from lifestudio.model.rules.neighbourhood import STATES
from lifestudio.search.placing import cones
from lifestudio.search.placing.contacts import STENCIL, stencil_of
from lifestudio.search.placing.question import PlacementQuestion
from lifestudio.search.placing.restoring import NO_LIMIT, REACH
from lifestudio.search.placing.sighting import is_common
from lifestudio.search.placing.touching import Poses, clashes_under, too_large

# Only the part of each array that comes to be used takes up memory.
_MOST_SITES, _MOST_MARKS, _RESULTS_AT_ONCE = 2**19, 2**27, 256


def limits_of(question: PlacementQuestion) -> Points:
    """How many cells each pose may lack: as a catalyst that stays in sight, and at all.

    At work a block lacks up to 2, an eater 1, eater 5 3 of its 12, the Snark's catalyst 5 of 34, and eater 4 6.
    """
    strict = [max(2, min(len(pose) // 3, 3 + len(pose) // 10)) for pose in question.poses]
    lasting = {pose for kind in question.still_lifes if not is_common(kind, question.rule) for pose in kind}
    return np.array([strict, np.where([pose in lasting for pose in question.poses], strict, NO_LIMIT)])


class Walker:
    """One walk after another. Their first touches must not go back in time."""

    def __init__(self, question: PlacementQuestion, poses: Poses, limits: Points) -> None:
        rule, count, nearby = question.rule, question.wishes.count, np.array(question.nearby)
        are_still = question.are_still
        # Life spreads a cell a generation, and each piece may carry it on by its own length.
        margin = question.wishes.generations + (count + 1) * int(np.ptp(poses.boxes)) + 2
        _, _, width, height = bounds_of(nearby).grown(margin)
        width += -width % LANES
        self._corner, words = BORDER + margin, -(-len(poses.starts) // cones.POSES_IN_A_MARK)
        if (BORDER + height) * (BORDER + width) * words > _MOST_MARKS:
            raise too_large()
        area = (question.within or Rect(0, 0, 0, 0).grown(NO_LIMIT)).translated(self._corner, self._corner)
        shapes = [np.array(pose) for pose in question.poses]
        stencils = np.array(list(map(stencil_of, shapes)), STENCIL)
        stencils["generations"] *= [any(pose in kind for kind in question.still_lifes) for pose in question.poses]
        slots, reaches = _reaches(poses, 1 if are_still else question.wishes.generations, BORDER + width, words)
        self._rules = cones.Rules(
            np.column_stack([nearby + self._corner, nearby[:, X]]).astype(np.int32),
            poses,
            stencils,
            limits,
            np.array([(*area[:2], *((area.right, area.bottom) - shape.max(axis=0) - 1)) for shape in shapes]),
            slots,
            reaches,
            clashes_under(rule),
            np.array(list(rule.table), np.uint8),
            circuit_for(rule),
            question.wishes.generations,
            words,
            are_still,
            question.welds,
        )
        self._tree = cones.Branches(
            np.zeros(1, cones.WALK),
            np.zeros(count, cones.NODE),
            np.zeros((count, 4), np.int64),
            np.zeros((2, count), np.int64),
            np.zeros(count, np.int64),
            np.empty((count, _MOST_SITES, 3), np.int32),
            np.empty((_MOST_SITES, 3), np.int32),
            bitboard_of(NO_CELLS, width, height),
            bitboard_of(NO_CELLS, width + 2 * REACH, height + 2 * REACH),
            np.empty((_MOST_SITES, 3), np.int32),
            np.zeros((BORDER + height, BORDER + width), np.uint16),
            np.zeros((BORDER + height) * (BORDER + width) * words, np.uint32),
            np.zeros((STATES, reaches.shape[1] * LANES), np.uint32),
            np.empty((4 * _MOST_SITES, 2), np.int64),
            np.zeros((_RESULTS_AT_ONCE, count + 1, 4), np.int64),
        )
        self._tree.nodes["baits"] = question.baits
        cones.plant(self._rules, self._tree)

    @property
    def time(self) -> int:
        return int(self._tree.nodes["time"][0])

    def sets(self, first_touch: int, share: int, shares: int, progress: Progress) -> Iterator[tuple[Points, int]]:
        """The rows of each set's pieces, and when they are restored."""
        tree, state = self._tree, cones.PAUSED
        tree.walk[0] = 0, first_touch, 0, share, shares, 0, 0
        while state == cones.PAUSED:
            progress(0)
            if (state := cones.walk_on(self._rules, tree)) == cones.TOO_LARGE:
                raise too_large()
            found = tree.found[: tree.walk["found"][0]]
            yield from zip(found[:, :-1] - (self._corner, self._corner, 0, 0), found[:, -1, 0].tolist(), strict=True)


def _reaches(poses: Poses, generations: int, width: int, words: int) -> tuple[Points, Points]:
    """The poses share a mark wherever their sites coincide. See `cones.Rules`."""
    slots, reaches = np.zeros(len(poses.sites), np.int64), []
    for time in range(generations):
        spans = [np.arange(*starts[time : time + 2]) for starts in poses.starts]
        sites = np.concatenate(spans)
        word = np.repeat(np.arange(len(spans)) // cones.POSES_IN_A_MARK, list(map(len, spans)))
        steps = word - (poses.sites[sites, Y] * width + poses.sites[sites, X]) * words
        least = steps.min(initial=0)  # The pieces may have died.
        runs, lanes = np.divmod(steps - least, LANES)
        distinct, numbers = np.unique(runs, return_inverse=True)
        slots[sites] = numbers * LANES + lanes
        reaches.append(least + distinct * LANES)
    longest = max(map(len, reaches))
    return slots, np.array([np.pad(some, (0, longest - len(some))) for some in reaches])
