"""Running millions of salvos, each in one patch of 32 × 32 cells, which stays in vector registers.

That is five times as quick as a pane, and most clean reactions fit. It is only a guess at what happens on the plane.
"""

from functools import lru_cache, reduce
from operator import xor
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lifestudio.engine.patch import VECTORS, WORDS, Patch, evolved, load_patch, merged, read_patch, save_patch
from lifestudio.engine.rule_circuits import RuleCircuit
from lifestudio.jit.decorators import inlined, int64, kernel, lean_kernel
from lifestudio.jit.simd import INTEGER, NOTHING, WIDE_LANES, Integer, Memory, trailing_zeros, unrolled
from lifestudio.model.geometry import RigidMove
from lifestudio.model.points import NO_CELLS, Points, X, Y
from lifestudio.search.synthesis.kernels import LEAP, LONGEST_PERIOD
from lifestudio.search.synthesis.steps import HEADINGS, NO_GLIDERS, POSE, Gliders, cells_of, flown, moved, on_lanes

_SIDE = WORDS
_WORD_OF_ROW = np.arange(_SIDE) % VECTORS * WIDE_LANES + np.arange(_SIDE) // VECTORS
_RIM = np.where(np.isin(np.arange(_SIDE), _WORD_OF_ROW[[0, -1]]), 2**_SIDE - 1, 1 | 1 << _SIDE - 1)
_HIT = np.dtype([(name, np.int64) for name in ("salvo", "key", "cells", "debris", "is_joined", "staying")])
_MOST_LEAPS, _MOST_CELLS, _MOST_CLUSTERS, _MOST_DEBRIS = 20, 72, 8, 4
_NOISE = np.random.default_rng(0).integers(2**56, size=(_SIDE, _SIDE))
_MEMORY = 2**12
# A glider is put into the square once it is this near the middle. That column of the pool says at which leap.
_NEAR_ENOUGH, _LEAP_OF_ENTRY = _SIDE // 2 - 2, 2

Squares = NDArray[np.uint32]
Spread = tuple[int, int, int]
"""Gliders from each side: on that many lanes to either hand of (0, 0), that far off, and late by up to so much."""


class Volley(NamedTuple):
    """So many random salvos, or all if there are fewer. Each has `added` gliders and the `fixed` ones.

    With a `mirror`, each also adds their images. The objects lie round (0, 0).
    With `part` (k, n), the salvos are instead the kth of n shares of all the pairs.
    """

    salvos: int
    added: int
    spread: Spread
    objects: Points = NO_CELLS
    fixed: Gliders = NO_GLIDERS
    mirror: RigidMove | None = None
    wholes: bool = False
    part: tuple[int, int] | None = None

    def fire(self, circuit: RuleCircuit, seed: tuple[int, ...]) -> tuple[int, np.ndarray, Points]:
        """How many salvos there were, the hits, and the gliders of each."""
        pools = [_pool_for(self.spread, None)]
        size = len(pools[0][0])
        if self.part:
            first, apart = np.mgrid[:size, 1 + self.part[0] : size // 2 + 1 : self.part[1]].reshape(2, -1)
            picks = np.column_stack([first, (first + apart) % size])
        elif self.added == 1 and size <= self.salvos:
            picks = np.arange(size)[:, np.newaxis]
        else:
            picks = np.random.default_rng(seed).integers(size, size=(self.salvos, self.added))
        if self.mirror:
            pools.append(_pool_for(self.spread, self.mirror))
            picks = np.hstack([picks, picks + size])
        if len(self.fixed):
            picks = np.hstack([picks, np.tile(size * len(pools) + np.arange(len(self.fixed)), (len(picks), 1))])
        gliders, entries, stamps = map(np.concatenate, zip(*pools, _pool(self.fixed), strict=True))
        objects = _squares(self.objects[np.newaxis])
        hits = _sift(objects, stamps, entries, np.ascontiguousarray(picks), circuit, self.wholes)
        return len(picks), hits, gliders[picks[hits["salvo"]]]


@lru_cache(maxsize=256)
def _pool_for(spread: Spread, mirror: RigidMove | None) -> tuple[Gliders, Points, np.ndarray]:
    lanes, distance, delays = spread
    heading, lane, delay = np.mgrid[:4, -lanes : lanes + 1, :delays].reshape(3, -1)
    gliders = flown(on_lanes(heading, lane, 1 - 2 * distance), -delay)
    # Each keeps to its own quarter, so that those of different headings have never met.
    gliders = gliders[(gliders[:, :POSE] * HEADINGS[heading] <= -2).all(axis=1)]
    return _pool(moved(gliders, mirror) if mirror else gliders)


def _pool(gliders: Gliders) -> tuple[Gliders, Points, np.ndarray]:
    """With what `_sift` needs of them."""
    ways = (-gliders[:, :POSE] * HEADINGS[gliders[:, POSE] // 4]).max(axis=1) - _NEAR_ENOUGH
    leaps = np.maximum(0, -(-4 * ways // LEAP))
    return gliders, np.column_stack([gliders[:, :POSE], leaps]), _squares(cells_of(flown(gliders, LEAP * leaps)))


def _squares(patterns: Points) -> np.ndarray:
    """What lies outside is put on the rim."""
    x, y = (patterns + _SIDE // 2).clip(0, _SIDE - 1).T
    words = _WORD_OF_ROW[y] + _SIDE * np.arange(len(patterns))
    return np.bincount(words.ravel(), (1 << x).ravel(), _SIDE * len(patterns)).astype(np.uint32).reshape(-1, _SIDE)


@unrolled(INTEGER)
def _differ(patch: Patch, other: Patch) -> Integer:
    return merged(list(map(xor, patch, other))).live_lanes()


@unrolled(INTEGER)
def _is_on_rim(patch: Patch) -> Integer:
    rims = _RIM.reshape(VECTORS, -1).tolist()
    return merged([rows & rows.constant(rim) for rows, rim in zip(patch, rims, strict=True)]).live_lanes()


@lean_kernel
def _leap(squares: Squares, number: int, generations: int, circuit: RuleCircuit) -> tuple[bool, bool]:
    """Runs one square into the next. Returns whether that is the same, and whether it has reached the rim."""
    before = load_patch(squares, number)
    after = evolved(before, generations, circuit)
    save_patch(squares, number + 1, after)
    return not _differ(before, after), _is_on_rim(after) != 0


@unrolled(NOTHING)
def _add(squares: Memory, number: Integer, others: Memory, other: Integer) -> None:
    for vector, rows in enumerate(read_patch(others, other)):
        squares.by(WIDE_LANES)[number * _SIDE + vector * WIDE_LANES] |= rows


@unrolled(INTEGER)
def _population(squares: Memory, number: Integer) -> Integer:
    return reduce(Integer.__add__, (rows.population() for rows in read_patch(squares, number)))


@inlined
def _listed(squares: Squares, number: int, cells: Points) -> int:
    count = 0
    for y in range(_SIDE):
        row = int64(squares[number, _WORD_OF_ROW[y]])
        while row:
            cells[count, X], cells[count, Y] = trailing_zeros(row), y
            row, count = row & row - 1, count + 1
    return count


@lean_kernel
def key_of(cells: Points, count: int) -> int:
    """A hash of the first so many cells, which is the same wherever they lie and however they are turned."""
    left = top = 2**40
    right = bottom = -left
    for index in range(count):
        left, right = min(left, cells[index, X]), max(right, cells[index, X])
        top, bottom = min(top, cells[index, Y]), max(bottom, cells[index, Y])
    a = b = c = d = e = f = g = h = 0
    for index in range(count):
        x, u = (cells[index, X] - left) & _SIDE - 1, (right - cells[index, X]) & _SIDE - 1
        y, v = (cells[index, Y] - top) & _SIDE - 1, (bottom - cells[index, Y]) & _SIDE - 1
        a, b, c, d = a + _NOISE[x, y], b + _NOISE[u, y], c + _NOISE[x, v], d + _NOISE[u, v]
        e, f, g, h = e + _NOISE[y, x], f + _NOISE[y, u], g + _NOISE[v, x], h + _NOISE[v, u]
    return min(a, b, c, d, e, f, g, h)


@inlined
def _take_cluster(cells: Points, count: int, gap: int) -> int:
    """Moves the first cell's cluster to the front, and returns its size."""
    size, index = 1, 0
    while index < size:
        for other in range(size, count):
            x, y = cells[other, X], cells[other, Y]
            if max(abs(x - cells[index, X]), abs(y - cells[index, Y])) <= gap:
                cells[other, X], cells[other, Y] = cells[size, X], cells[size, Y]
                cells[size, X], cells[size, Y], size = x, y, size + 1
        index += 1
    return size


@inlined
def _is_crowded(pool: Points, salvo: Points) -> bool:
    for first in range(len(salvo)):
        for second in range(first):
            one, other = salvo[first], salvo[second]
            across, down = abs(pool[one, X] - pool[other, X]), abs(pool[one, Y] - pool[other, Y])
            if max(across, down) < 4 or across + down < 6:
                return True
    return False


@kernel
def _sift(
    objects: Squares, stamps: Squares, pool: Points, salvos: Points, circuit: RuleCircuit, wholes: bool
) -> np.ndarray:
    """A salvo is a row of indices into the pool, which has x, y and the leap of entry of each glider.

    The stamps are those gliders as they enter. A hit is a cluster of the ash, with the count of
    the others as its debris, or with `wholes` also all of it. It is left out if the same was lately hit as cleanly.
    """
    hits, found = np.empty(len(salvos) + 2 * _MOST_CLUSTERS, _HIT), 0
    memory, clusters = np.zeros((_MEMORY, 2), np.int64), np.zeros((_MOST_CLUSTERS + 2, 3), np.int64)
    squares, cells = np.zeros((_MOST_LEAPS + 2, _SIDE), np.uint32), np.zeros((_MOST_CELLS, 2), np.int64)
    number, count = _next_to_settle(objects, stamps, pool, salvos, 0, circuit, squares, cells)
    while count and found <= len(salvos):
        start = kinds = 0
        while start < count and kinds <= _MOST_CLUSTERS:
            size = _take_cluster(cells[start:], count - start, 2)
            clusters[kinds, 0], clusters[kinds, 1], clusters[kinds, 2] = key_of(cells[start:], size), size, start
            start, kinds = start + size, kinds + 1
        clusters[kinds, 0], clusters[kinds, 1], clusters[kinds, 2] = key_of(cells, count) if wholes else 0, count, 0
        for one in range(0 if kinds <= _MOST_DEBRIS + 1 else kinds, kinds + (wholes and 1 < kinds <= _MOST_CLUSTERS)):
            key, debris = clusters[one, 0], kinds - 1 if one < kinds else 0
            hit, slot = hits[found], key % _MEMORY
            if memory[slot, 0] != key or debris < memory[slot, 1]:
                memory[slot, 0], memory[slot, 1] = key, debris
                hit.salvo, hit.key, hit.cells, hit.debris, found = number, key, clusters[one, 1], debris, found + 1
                hit.is_joined = _take_cluster(cells[clusters[one, 2] :], hit.cells, 1) == hit.cells
                hit.staying = 0
                for index in range(count):
                    hit.staying += objects[0, _WORD_OF_ROW[cells[index, Y]]] >> cells[index, X] & 1
        number, count = _next_to_settle(objects, stamps, pool, salvos, number + 1, circuit, squares, cells)
    return hits[:found].copy()


@lean_kernel
def _next_to_settle(
    objects: Squares,
    stamps: Squares,
    pool: Points,
    salvos: Points,
    first: int,
    circuit: RuleCircuit,
    squares: Squares,
    cells: Points,
) -> tuple[int, int]:
    """Its number, and how many cells it leaves, which are listed. With none, there are no more."""
    for number in range(first, len(salvos)):
        if _is_crowded(pool, salvos[number]):
            continue
        squares[0] = 0
        _add(squares, 0, objects, 0)
        waiting, is_same, is_out, leap = salvos.shape[1], False, False, 0
        for leap in range(_MOST_LEAPS):
            for place in range(salvos.shape[1] if waiting else 0):
                if pool[salvos[number, place], _LEAP_OF_ENTRY] == leap:
                    _add(squares, leap, stamps, salvos[number, place])
                    waiting -= 1
            is_same, is_out = _leap(squares, leap, LEAP, circuit)
            if is_out or (is_same and not waiting):
                break
        count = _population(squares, leap)
        if waiting or not 0 < count <= _MOST_CELLS:
            continue
        if is_out:
            # It may be a spaceship.
            if not leap or count != _population(squares, leap - 1) or (count % 5 == 0 and count > 5):
                continue
            if key_of(cells, _listed(squares, leap - 1, cells)) != key_of(cells, _listed(squares, leap, cells)):
                continue
        elif not (is_same or _leap(squares, leap, LONGEST_PERIOD, circuit)[0]):
            continue
        return number, _listed(squares, leap, cells)
    return len(salvos), 0
