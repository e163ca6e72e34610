"""The compiled stepping of a finite row, 256 cells at a time.

The row, with a ghost cell at each end for what lies beyond the edge, is cut into 256 lanes of equal length. Vector j
holds cell j of every lane, so that neighbours lie in neighbouring vectors and need no shifts:

    vector    before     0    1    2     after
    lane 0               g    a    b     c
    lane 1    b          c    d    e     f
    lane 2    e          f    g

Lane 4·k + w is bit k of the vector's word w. The vectors before and after are refreshed each generation, and so are
the ghosts, g. What lies past the last ghost is noise, which never crosses it.
"""

import numpy as np
from numpy.typing import NDArray

from lifestudio.engine.stepper import aligned_zeros
from lifestudio.jit.decorators import inlined, kernel
from lifestudio.model.wolfram.experiment import Edges
from lifestudio.model.wolfram.rule import WolframRule

Words = NDArray[np.uint64]
# A word's index, and a mask of one of its bits.
Place = tuple[np.uint64, np.uint64]
Terms = tuple[np.uint64, np.uint64, np.uint64, np.uint64]

_WORD_BITS, _VECTOR_WORDS = 64, 4
_LANES = _WORD_BITS * _VECTOR_WORDS
_ZERO, _ONE, _VECTOR = np.uint64(0), np.uint64(1), np.uint64(_VECTOR_WORDS)
_FLIP = (~_ZERO, _ZERO, _ZERO, _ZERO)
_BYTE_BITS = (1 << np.arange(8, dtype=np.uint8)).reshape(-1, 1, 1)
_CODES = {edges: code for code, edges in enumerate(Edges)}
_FIXED, _LIVE, _RING, _MIRROR = (_CODES[edges] for edges in (Edges.FIXED, Edges.LIVE, Edges.RING, Edges.MIRROR))


def run(
    rule: WolframRule, edges: Edges, bits: int, width: int, generations: int, watched: int | None, until: int | None
) -> tuple[int, int, NDArray[np.uint8]]:
    """Steps a row, stopping early if it becomes `until`. Returns it, the steps made, and cell `watched` after each."""
    vectors = -(-(width + 2) // _LANES)
    # Starting on a vector's boundary nearly doubles the speed.
    buffers = aligned_zeros(2 * (vectors + 2) * _VECTOR_WORDS, np.uint64).reshape(2, -1)
    buffers[0, _VECTOR_WORDS:-_VECTOR_WORDS] = _interleaved(bits, vectors)
    terms = np.array(rule.terms, np.uint64) * ~_ZERO
    states = np.empty(0 if watched is None else generations, np.uint8)
    goal = mask = np.empty(0, np.uint64)
    if until is not None:
        goal, mask = _interleaved(until, vectors), _interleaved((1 << width) - 1, vectors)
    places = np.array([_place(cell, vectors) for cell in (-1, 0, width - 1, width, watched or 0)], np.uint64)
    done = _run(buffers[0], buffers[1], _CODES[edges], terms, places, generations, states, goal, mask)
    return _in_order(buffers[done % 2, _VECTOR_WORDS:-_VECTOR_WORDS]) & (1 << width) - 1, done, states[:done]


def _interleaved(bits: int, vectors: int) -> Words:
    packed = np.frombuffer((bits << 1).to_bytes(vectors * _LANES // 8, "little"), np.uint8)
    cells = np.unpackbits(packed, bitorder="little").reshape(-1, len(_BYTE_BITS), _VECTOR_WORDS, vectors)
    # Bytes are put together before they are transposed, which is the slow part.
    cells *= _BYTE_BITS
    return np.bitwise_or.reduce(cells, axis=1).T.ravel().view(np.uint64)


def _in_order(words: Words) -> int:
    octets = words.view(np.uint8).reshape(-1, _VECTOR_WORDS, 1, words.itemsize).T.copy()
    return int.from_bytes(np.packbits(octets & _BYTE_BITS, bitorder="little").tobytes(), "little") >> 1


def _place(cell: int, vectors: int) -> tuple[int, int]:
    lane, vector = divmod(cell + 1, vectors)
    bit, word = divmod(lane, _VECTOR_WORDS)
    return (vector + 1) * _VECTOR_WORDS + word, 1 << bit


@kernel
def _run(
    old: Words,
    new: Words,
    edges: int,
    terms: Words,
    places: Words,
    generations: int,
    states: NDArray[np.uint8],
    goal: Words,
    mask: Words,
) -> int:
    left_ghost, first, last = _row_of(places, 0), _row_of(places, 1), _row_of(places, 2)
    right_ghost, watched = _row_of(places, 3), _row_of(places, 4)
    without_left, with_left = (terms[0], terms[1], terms[2], terms[3]), (terms[4], terms[5], terms[6], terms[7])
    # In the chaotic rules the left cell only flips the outcome. Given that as a constant, half the operations go.
    only_flips = with_left == _FLIP
    done = 0
    while done < generations:
        first_alive, last_alive = _is_alive(old, first), _is_alive(old, last)
        before = after = edges == _LIVE
        if edges == _RING:
            before, after = last_alive, first_alive
        elif edges == _MIRROR:
            before, after = first_alive, last_alive
        _set(old, left_ghost, before)
        _set(old, right_ghost, after)
        _join_lanes(old)
        if only_flips:
            _sweep(old, new, without_left, _FLIP)
        else:
            _sweep(old, new, without_left, with_left)
        if edges == _FIXED:
            _set(new, first, first_alive)
            _set(new, last, last_alive)
        old, new = new, old
        if len(states):
            states[done] = _is_alive(old, watched)
        done += 1
        if len(goal) and _has_reached(old, goal, mask):
            break
    return done


@inlined
def _join_lanes(words: Words) -> None:
    after = len(words) - _VECTOR_WORDS
    for word in range(1, _VECTOR_WORDS):
        words[word] = words[after - _VECTOR_WORDS + word - 1]
        words[after + word - 1] = words[_VECTOR_WORDS + word]
    words[0] = words[after - 1] << _ONE
    words[after + _VECTOR_WORDS - 1] = words[_VECTOR_WORDS] >> _ONE


@inlined
def _sweep(old: Words, new: Words, without_left: Terms, with_left: Terms) -> None:
    """Every rule is the same 14 operations: `WolframRule.terms`, as masks, factored. Unsigned indices vectorise."""
    for word in range(len(old) - 2 * _VECTOR_WORDS):
        index = np.uint64(word) + _VECTOR
        left, centre, right = old[index - _VECTOR], old[index], old[index + _VECTOR]
        new[index] = _sum(without_left, centre, right) ^ (left & _sum(with_left, centre, right))


@inlined
def _sum(terms: Terms, centre: np.uint64, right: np.uint64) -> np.uint64:
    one, r, q, qr = terms
    return one ^ (right & r) ^ (centre & (q ^ (right & qr)))


@inlined
def _row_of(places: Words, row: int) -> Place:
    return places[row, 0], places[row, 1]


@inlined
def _is_alive(words: Words, place: Place) -> bool:
    index, bit = place
    return words[index] & bit != _ZERO


@inlined
def _set(words: Words, place: Place, alive: bool) -> None:
    index, bit = place
    words[index] = words[index] | bit if alive else words[index] & ~bit


@inlined
def _has_reached(words: Words, goal: Words, mask: Words) -> bool:
    index = 0
    while index < len(goal) and words[_VECTOR_WORDS + index] & mask[index] == goal[index]:
        index += 1
    return index == len(goal)
