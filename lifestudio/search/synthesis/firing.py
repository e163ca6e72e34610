"""Firing many salvos at some objects, and keeping those that may be steps or lead to one."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from lifestudio.engine.rule_circuits import RuleCircuit
from lifestudio.model.geometry import RigidMove
from lifestudio.model.points import NO_CELLS, Points
from lifestudio.search.synthesis.kernels import LEAP
from lifestudio.search.synthesis.sifting import SIDE, WORD_OF_ROW, sift
from lifestudio.search.synthesis.steps import HEADINGS, NO_GLIDERS, POSE, Gliders, cells_of, flown, moved

# A glider is put into the square once it is this near the middle.
_ENTRY = SIDE // 2 - 2

Approach = tuple[int, int, int]
"""Gliders from each side: on that many lanes to either hand of (0, 0), that far off, and late by up to so much."""


class Volley(NamedTuple):
    """So many random salvos, or all if there are fewer. Each has `added` gliders and the `fixed` ones.

    With a `mirror`, each also adds their images. The objects lie round (0, 0).
    With `part` (k, n), the salvos are instead the kth of n shares of all the pairs.
    """

    salvos: int
    added: int
    approach: Approach
    objects: Points = NO_CELLS
    fixed: Gliders = NO_GLIDERS
    mirror: RigidMove | None = None
    wholes: bool = False
    part: tuple[int, int] | None = None

    def fire(self, circuit: RuleCircuit, seed: tuple[int, ...]) -> tuple[int, np.ndarray, Points]:
        """How many salvos there were, the hits, and the gliders of each."""
        pools = [_pool_for(self.approach, None)]
        size = len(pools[0][0])
        if self.part:
            first, apart = np.mgrid[:size, 1 + self.part[0] : size // 2 + 1 : self.part[1]].reshape(2, -1)
            picks = np.column_stack([first, (first + apart) % size])
        elif self.added == 1 and size <= self.salvos:
            picks = np.arange(size)[:, np.newaxis]
        else:
            picks = np.random.default_rng(seed).integers(size, size=(self.salvos, self.added))
        if self.mirror:
            pools.append(_pool_for(self.approach, self.mirror))
            picks = np.hstack([picks, picks + size])
        if len(self.fixed):
            picks = np.hstack([picks, np.tile(size * len(pools) + np.arange(len(self.fixed)), (len(picks), 1))])
        gliders, entries, stamps = map(np.concatenate, zip(*pools, _pool(self.fixed), strict=True))
        objects = _squares(self.objects[np.newaxis])
        hits = sift(objects, stamps, entries, np.ascontiguousarray(picks), circuit, self.wholes)
        return len(picks), hits, gliders[picks[hits["salvo"]]]


@lru_cache(maxsize=256)
def _pool_for(approach: Approach, mirror: RigidMove | None) -> tuple[Gliders, Points, np.ndarray]:
    lanes, distance, delays = approach
    heading, lane, delay = np.mgrid[:4, -lanes : lanes + 1, :delays].reshape(3, -1)
    places = (np.column_stack([lane - lane // 2, -(lane // 2)]) - distance) * HEADINGS[heading]
    gliders = flown(np.column_stack([places, 4 * heading]), -delay)
    # Each keeps to its own quarter, so that those of different headings have never met.
    gliders = gliders[(gliders[:, :POSE] * HEADINGS[heading] <= -2).all(axis=1)]
    return _pool(moved(gliders, mirror) if mirror else gliders)


def _pool(gliders: Gliders) -> tuple[Gliders, Points, np.ndarray]:
    """With what `sift` needs of them."""
    ways = (-gliders[:, :POSE] * HEADINGS[gliders[:, POSE] // 4]).max(axis=1) - _ENTRY
    leaps = np.maximum(0, -(-4 * ways // LEAP))
    return gliders, np.column_stack([gliders[:, :POSE], leaps]), _squares(cells_of(flown(gliders, LEAP * leaps)))


def _squares(patterns: Points) -> np.ndarray:
    """What lies outside is put on the rim."""
    x, y = (patterns + SIDE // 2).clip(0, SIDE - 1).T
    words = WORD_OF_ROW[y] + SIDE * np.arange(len(patterns))
    return np.bincount(words.ravel(), (1 << x).ravel(), SIDE * len(patterns)).astype(np.uint32).reshape(-1, SIDE)
