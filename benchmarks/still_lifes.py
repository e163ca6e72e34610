"""Listing the strict still lifes of Life, by choosing cells one at a time."""

import functools
import random

import numba
import numpy as np

from lifestudio import Universe, loads
from lifestudio.analysis import objects_of
from lifestudio.analysis.apgcode import apgcode

_SIDE = 48
_RING = np.array([dy * _SIDE + dx for dy in (-1, 0, 1) for dx in (-1, 0, 1) if dx or dy])
_REACH = np.array([dy * _SIDE + dx for dy in range(-2, 3) for dx in range(-2, 3) if abs(dx * dy) < 4])
_OPEN, _DEAD, _ALIVE = range(3)


def strict_still_lifes(cells: int, most: int, seed: int = 0) -> list[Universe]:
    """All, or a seeded sample of that many."""
    codes = sorted(_codes(cells))
    random.Random(cells + 100 * seed).shuffle(codes)
    found = []
    for universe in (loads(code).universe for code in codes):
        if len(found) < most and len(objects_of(universe)) == 1:
            found.append(universe)
    return found


@functools.cache
def _codes(cells: int) -> set[str]:
    return {apgcode([np.column_stack([one % _SIDE, one // _SIDE])]) for one in _stable(cells)}


@numba.njit
def _stable(cells):
    state, first = np.zeros(_SIDE * _SIDE, np.int8), 4 * _SIDE + _SIDE // 2
    state[:first] = _DEAD
    alive, dead = np.zeros(_SIDE * _SIDE, np.int8), np.zeros(_SIDE * _SIDE, np.int8)
    for cell in range(_SIDE + 1, first):
        dead[cell + _RING] += 1
    chosen, live, found = [first], [first], []
    is_possible = _choose(state, alive, dead, first, _ALIVE, 1)
    while True:
        cell = _next(state, alive, live, len(live) < cells) if is_possible else -1
        if cell == 0 and len(live) == cells:
            found.append(np.sort(np.array(live)))
        if cell > 0:
            chosen.append(cell)
            live.append(cell)
            is_possible = _choose(state, alive, dead, cell, _ALIVE, 1)
            continue
        while state[chosen[-1]] == _DEAD:
            _choose(state, alive, dead, chosen.pop(), _DEAD, -1)
        if len(chosen) == 1:
            return found
        _choose(state, alive, dead, live.pop(), _ALIVE, -1)
        is_possible = _choose(state, alive, dead, chosen[-1], _DEAD, 1)


@numba.njit
def _choose(state, alive, dead, cell, value, sign):
    """Or with a sign of -1, takes that back. Returns whether all round it can still be stable."""
    state[cell], counts, is_possible = value if sign > 0 else _OPEN, alive if value == _ALIVE else dead, True
    for offset in _RING:
        counts[cell + offset] += sign
    for index in range(9):
        near = cell + _RING[index] if index < 8 else cell
        if state[near] == _ALIVE:
            is_possible &= alive[near] <= 3 and dead[near] <= 6
        elif state[near] == _DEAD:
            is_possible &= alive[near] != 3 or dead[near] != 5
    return is_possible


@numba.njit
def _next(state, alive, live, has_room):
    """An open cell by one that is unstable, or else any within reach. 0 if there is none, and -1 if one is needed."""
    best, fewest = 0, 10
    for cell in live:
        for index in range(9):
            near = cell + _RING[index] if index < 8 else cell
            if alive[near] < 2 if state[near] == _ALIVE else alive[near] == 3:
                if not has_room:
                    return -1
                count, choice = int(state[near] == _OPEN), near
                for offset in _RING:
                    if state[near + offset] == _OPEN:
                        count, choice = count + 1, near if state[near] == _OPEN else near + offset
                if count < fewest:
                    best, fewest = choice, count
    for cell in live if has_room and not best else live[:0]:
        for offset in _REACH:
            if state[cell + offset] == _OPEN:
                return cell + offset
    return best
