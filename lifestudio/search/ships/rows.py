"""The depth-first search of a strip, a row at a time.

A row is a number, with bit 0 at the left or beside the mirror. In a strip's sequence, rows i - p, i and i + p give
row i one generation later. Placing a row works out what that leaves possible further on, from what the same row left
possible a generation before. So each level of the stack holds, in sets of one bit for each row:

    lowers[i]      what may lie under row i a generation before, now that it has to give row i
    pairs[i, u]    what may lie two under row i, if u lies just under it
    choices[i]     what row i may turn into; `firsts` and `links` list, for each, the rows u that make it do so
"""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from lifestudio.engine.stepper import aligned_zeros
from lifestudio.jit.decorators import inlined, int64, lean_kernel, uint32
from lifestudio.jit.simd import LANES, NOTHING, Integer, Memory, live_lanes, load, prefetch, trailing_zeros, unrolled
from lifestudio.model.rules import LIFE
from lifestudio.search.ships.strips import LEAD, Head, ShipStrip

_VECTOR_WORDS = LANES // 2
# Pairs save more than they cost only where a set is one vector, and the ship is slower than c/3.
_PAIRED_BITS, _PAIRED_SLOWNESS = 8, 3
_IMAGE_BYTES, _FIRST_DEPTH = 2**25, 2048
_DEAD_BITS, _WORTH_REMEMBERING = 16, 16
_TRIES_AT_NO_WIDTH = 2**21
_SCATTER = 0x1E3779B97F4A7C15
# The first rows of the lead are given, and the rest are placed like any others.
_GIVEN = LEAD - 2
_PLACED, _LONGEST = 0, 1
_NO_ROW, _PHASE_SHIFT = 2**15 - 1, 4


class RowStack(NamedTuple):
    """All that the kernel knows of a strip. From `rows` on, there is an item for each place in the sequence."""

    period: int
    bits: int
    words: int
    """Of a set. In `lowers` each is followed by an empty one, for outcomes that are too wide."""
    is_paired: bool
    free: int
    """The first place after the rows that are fixed."""
    outcomes: np.ndarray
    """Of the low halves of three rows, and then of the high halves. A birth outside the strip sets the next bit."""
    images: np.ndarray
    """A cache of all that two rows can give, with any third. `owners` says which two."""
    owners: np.ndarray
    dead: np.ndarray
    """A cache of states from which no ship follows. A state is a tag and the last 2p + 1 rows, compared in full."""
    dead_hashes: np.ndarray
    counts: np.ndarray
    """How many levels are filled, and how many rows `longest` has."""
    kept: np.ndarray
    rows: np.ndarray
    longest: np.ndarray
    fixed: np.ndarray
    earlier: np.ndarray
    """The place of the same row a generation before. `later` is the reverse."""
    later: np.ndarray
    twins: np.ndarray
    """For each prime that could divide the period, a place that would then hold the same row."""
    phases: np.ndarray
    tags: np.ndarray
    """The phase where that matters, and a bit for each of those primes that is ruled out."""
    hashes: np.ndarray
    began: np.ndarray
    """How many rows had been tried by then."""
    lowers: np.ndarray
    pairs: np.ndarray
    choices: np.ndarray
    firsts: np.ndarray
    links: np.ndarray


class RowSearcher:
    def __init__(self, strip: ShipStrip) -> None:
        self._strip, self._stack = strip, _stack(strip, _FIRST_DEPTH)

    @property
    def longest(self) -> bytes:
        return self._stack.longest[: self._stack.counts[_LONGEST]].tobytes()

    def probe(self, head: Head, limit: int) -> tuple[bytes, bool]:
        """Where it got to, at that depth or after a few milliseconds, and whether that is a ship. Empty at its end."""
        path = np.frombuffer(head.path, np.uint16)
        if (depth := max(limit, len(path)) + 2 * self._strip.period + 2) > len(self._stack.rows):
            self._stack = _stack(self._strip, 2 * depth)
        length, is_ship = _probe(self._stack, path, head.floor, limit)
        return self._stack.rows[:length].tobytes(), is_ship

    def state(self, length: int) -> bytes:
        """All that matters for what can follow the first so many rows of the last probe."""
        stack = self._stack
        rows = stack.rows[length - 2 * stack.period - 1 : length]
        return b"%d %d %b" % (min(length, stack.free), stack.tags[length - 1], rows.tobytes())


@lru_cache(4)
def searcher_of(strip: ShipStrip, thread: int) -> RowSearcher:
    """It outlives a task only for its caches, which hold nothing but facts."""
    return RowSearcher(strip)


def warm_up() -> None:
    RowSearcher(strip := ShipStrip(LIFE.table, 2, 1, 1, False)).probe(strip.root, 0)


def _stack(strip: ShipStrip, depth: int) -> RowStack:
    period, bits, starts, fixed = strip.period, strip.bits, strip.starts, strip.fixed
    count, common, depth = 1 << bits, math.gcd(period, strip.stride), depth + len(fixed)
    words, places, steps = 1 if count <= 64 else max(count // 64, _VECTOR_WORDS), np.arange(depth), np.diff(starts)
    generations = np.argsort(starts[:-1] % period)[places % period]
    primes = [q for q in range(2, common + 1) if common % q == 0 and all(q % factor for factor in range(2, q))]
    lags = common // np.array(primes, np.int64)
    slots = min(count * count, _IMAGE_BYTES // (8 * words))
    is_paired = bits <= _PAIRED_BITS and period > _PAIRED_SLOWNESS * strip.stride
    stack = RowStack(
        period,
        bits,
        words,
        is_paired,
        len(fixed),
        _outcomes(strip),
        images=aligned_zeros(slots * words, np.int64),
        owners=np.full(slots, -1, np.int32),
        dead=np.zeros((1 << _DEAD_BITS, 2 * period + 2), np.uint16),
        dead_hashes=np.zeros(1 << _DEAD_BITS, np.uint32),
        counts=np.array([_GIVEN * period, 0]),
        kept=np.zeros(count + 1, np.int64),
        rows=np.zeros(depth, np.uint16),
        longest=np.zeros(depth, np.uint16),
        fixed=np.concatenate([fixed, np.full(depth, -1)]),
        earlier=places - steps[generations - 1],
        later=places + steps[generations],
        twins=places[:, None] - lags * (places[:, None] % common >= lags),
        phases=(places % period << _PHASE_SHIFT) * (common > 1),
        tags=np.zeros(depth, np.uint16),
        hashes=np.zeros(depth, np.int64),
        began=np.zeros(depth, np.int64),
        lowers=aligned_zeros(2 * depth * words, np.int64),
        pairs=aligned_zeros(depth * (count + 1) * words * is_paired, np.int64),
        choices=aligned_zeros(depth * words, np.int64),
        firsts=np.zeros((depth, count), np.uint16),
        links=np.zeros((depth, count), np.uint16),
    )
    for sets, apart in (stack.lowers, 2), (stack.choices, 1), (stack.pairs, count + 1):
        sets[:: apart * words][: _GIVEN * period] = 1
    stack.links[: _GIVEN * period, 0] = _NO_ROW
    # The first set stands for any that is not known yet.
    stack.lowers[: max(count // 64, 1)] = -1 if count >= 64 else (1 << count) - 1
    return stack


def _outcomes(strip: ShipStrip) -> np.ndarray:
    """The halves overlap by two cells, so that each cell has all its neighbours in one of them."""
    bits, half, table = strip.bits, strip.bits // 2, np.frombuffer(strip.table, np.uint8).astype(np.uint16)
    values = np.arange(2 << (bits - half))
    halves = np.zeros((2, *[len(values)] * 3), np.uint16)
    for column in range(0 if strip.is_mirrored else -1, bits + 1):
        rows = values << max(half - 1, 0) * (is_high := column >= half)
        inner = rows >> strip.width % 2 & 1 if strip.is_mirrored else 0
        padded = (rows << 1 | inner) << 1 >> column + 1
        triples = ((padded & 1) << 2 | padded & 2 | padded >> 2 & 1).astype(np.uint16)
        squares = triples[:, None, None] << 6 | triples[:, None] << 3 | triples
        halves[int(is_high)] |= table[squares] << (column if column >= 0 else bits)
    return halves.ravel()


@unrolled(NOTHING)
def _merge_vector(sets: Memory, word: Integer, others: Memory, other: Integer, keeps: Integer) -> None:
    sets[word * 2] = (sets[word * 2] | others[other * 2]) & keeps.in_every_lane()


@inlined
def _unite(sets: np.ndarray, one: int, others: np.ndarray, other: int, words: int, keeps: int = -1) -> None:
    if words == 1:
        sets[np.uint64(one)] = (sets[np.uint64(one)] | others[np.uint64(other)]) & keeps
    else:
        for word in range(0, words, _VECTOR_WORDS):
            _merge_vector(sets, one * words + word, others, other * words + word, keeps)


@inlined
def _clear(sets: np.ndarray, one: int, words: int) -> None:
    _unite(sets, one, sets, one, words, 0)


@inlined
def _halves(stack: RowStack, upper: int, middle: int) -> tuple[int, int, int, int]:
    """Where the outcomes of two rows begin, and how to split a third."""
    size, shift = stack.bits - stack.bits // 2 + 1, max(stack.bits // 2 - 1, 0)
    mask = (1 << size) - 1
    low = ((upper & mask) << size | middle & mask) << size
    return low, ((1 << size | upper >> shift) << size | middle >> shift) << size, mask, shift


@inlined
def _outcome(stack: RowStack, halves: tuple[int, int, int, int], lower: int) -> int:
    """One more than the last row, if a cell is born outside the strip."""
    low, high, mask, shift = halves
    both = stack.outcomes[np.uint64(low + (lower & mask))] | stack.outcomes[np.uint64(high + (lower >> shift))]
    return min(int64(both), 1 << stack.bits)


@inlined
def _image(stack: RowStack, upper: int, middle: int) -> int:
    """Its place in `images`."""
    pair, slots = upper << stack.bits | middle, len(stack.owners)
    slot = (pair + (pair >> trailing_zeros(slots)) * _SCATTER) & (slots - 1)
    if stack.owners[slot] != pair:
        stack.owners[slot], count = pair, 1 << stack.bits
        low, high, _, shift = _halves(stack, upper, middle)
        _clear(stack.images, slot, stack.words)
        # Any low half goes with any high half that has the same two cells where they overlap.
        for overlap in range(4):
            lows = 0
            for row in stack.outcomes[low + (overlap << shift) : low + (overlap + 1 << shift)]:
                lows |= (row < count) << (row & 63)
            for row in stack.outcomes[high + overlap : high + (count >> shift) : 4]:
                if row < count:
                    stack.images[slot * stack.words + (row >> 6)] |= lows << (row & 63)
    return slot


@inlined
def _bound(stack: RowStack, place: int, placed: int) -> int:
    """Where in `lowers` to read what may lie at a place, when only so many rows are placed."""
    level = stack.later[place] - stack.period
    return 2 * level * stack.words if level < placed else 0


@inlined
def _next_choice(stack: RowStack, at: int, least: int) -> int:
    choices, bound = stack.earlier[at] * stack.words, _bound(stack, at, at)
    for word in range(least >> 6, ((1 << stack.bits) + 63) >> 6):
        bits = stack.choices[choices + word] & stack.lowers[bound + word] & -1 << max(least - 64 * word, 0)
        if bits:
            return 64 * word + trailing_zeros(bits)
    return _NO_ROW


@inlined
def _place(stack: RowStack, at: int) -> bool:
    """Fills the level of the row there, and tells whether anything can follow."""
    rows, period, count, words = stack.rows, stack.period, 1 << stack.bits, stack.words
    row, earlier, is_paired = int64(rows[at]), stack.earlier[at], stack.is_paired
    _clear(stack.lowers, 2 * at, words)
    _clear(stack.choices, at, words)  # For the moment, it holds what may lie under this row.
    lower = int64(stack.firsts[earlier, row])
    while lower != _NO_ROW:
        # At the speed of light, it has been placed already.
        if earlier + period > at or lower == rows[earlier + period]:
            stack.lowers[2 * at * words + (lower >> 6)] |= 1 << (lower & 63)
            _unite(stack.choices, at, stack.images, _image(stack, int64(rows[earlier]), lower), words)
        lower = int64(stack.links[earlier, lower])

    halves, bound = _halves(stack, int64(rows[at - period]), row), _bound(stack, stack.later[at], at + 1)
    fixed, kept = stack.fixed[at + period], 0
    for word in range((count + 63) >> 6):
        bits, stack.choices[at * words + word] = stack.choices[at * words + word], 0
        if fixed >= 0:
            bits &= (word == fixed >> 6) << (fixed & 63)
        while bits:
            lower, bits = 64 * word + trailing_zeros(bits), bits & (bits - 1)
            outcome = _outcome(stack, halves, lower)
            stack.kept[np.uint64(kept)] = outcome << 16 | lower
            kept += stack.lowers[np.uint64(bound + (outcome >> 6))] >> (outcome & 63) & 1
    if not kept:
        return False

    pairs = at * (count + 1)
    if is_paired:
        for index in range(kept):
            _clear(stack.pairs, pairs + (stack.kept[index] & _NO_ROW), words)
        # With a constant size, the loops over words fall away.
        _pair_up(stack, at, 1) if words == 1 else _pair_up(stack, at, _VECTOR_WORDS)
    is_alive = False
    for index in range(kept):
        lower, outcome = stack.kept[index] & _NO_ROW, stack.kept[index] >> 16
        start = (pairs + lower) * words
        if not is_paired or (stack.pairs[start] if words == 1 else live_lanes(load(stack.pairs, 2 * start))):
            word, bit = at * words + (outcome >> 6), 1 << (outcome & 63)
            stack.links[at, lower] = stack.firsts[at, outcome] if stack.choices[word] & bit else _NO_ROW
            stack.firsts[at, outcome], is_alive = lower, True
            stack.choices[word] |= bit
    return is_alive


@inlined
def _pair_up(stack: RowStack, at: int, words: int) -> None:
    """Takes each pair of the generation before one generation on. What lands in a set that was not kept is not read."""
    earlier, count = stack.earlier[at], 1 << stack.bits
    lower, pairs = int64(stack.firsts[earlier, stack.rows[at]]), at * (count + 1)
    while lower != _NO_ROW:
        halves = _halves(stack, int64(stack.rows[earlier]), lower)
        for word in range(min(words, count + 63 >> 6)):
            bits = stack.pairs[(earlier * (count + 1) + lower) * words + word]
            while bits:
                lowest, bits = 64 * word + trailing_zeros(bits), bits & (bits - 1)
                outcome = _outcome(stack, halves, lowest)
                _unite(stack.pairs, pairs + outcome, stack.images, lower * count + lowest, words)
        lower = int64(stack.links[earlier, lower])


@inlined
def _dead_slot(stack: RowStack, at: int) -> int:
    return (stack.hashes[at] + stack.tags[at]) * _SCATTER >> (64 - _DEAD_BITS) & (1 << _DEAD_BITS) - 1


@inlined
def _is_dead(stack: RowStack, at: int) -> bool:
    slot = _dead_slot(stack, at)
    if stack.dead_hashes[slot] != uint32(stack.hashes[at]) or stack.dead[slot, 0] != stack.tags[at]:
        return False
    for back in range(2 * stack.period + 1):  # noqa: SIM110 (numba has no `all`)
        if stack.dead[slot, back + 1] != stack.rows[at - back]:
            return False
    return True


@inlined
def _note_dead(stack: RowStack, at: int) -> None:
    slot = _dead_slot(stack, at)
    stack.dead_hashes[slot], stack.dead[slot, 0] = stack.hashes[at], stack.tags[at]
    for back in range(2 * stack.period + 1):
        stack.dead[slot, back + 1] = stack.rows[at - back]


@inlined
def _note_state(stack: RowStack, at: int) -> bool:
    """Whether its rows are all empty."""
    row, window = stack.rows[at], 2 * stack.period + 1
    tag = stack.tags[at - 1] & (1 << _PHASE_SHIFT) - 1 | stack.phases[at]
    for prime in range(stack.twins.shape[1]):
        tag |= (row != stack.rows[stack.twins[at, prime]]) << prime
    # Rows are shifted out of the hash as they leave the state.
    stack.tags[at], stack.hashes[at] = tag, (stack.hashes[at - 1] << (63 + window) // window) + row * _SCATTER
    back = 0
    while not stack.hashes[at] and back < window and not stack.rows[at - back]:
        back += 1
    return back == window


@lean_kernel
def _probe(stack: RowStack, path: np.ndarray, floor: int, limit: int) -> tuple[int, bool]:
    """Goes on from a `Head`, and leaves the path of the next in `rows`. Gives its length, and whether it is a ship."""
    rows, counts, count = stack.rows, stack.counts, 1 << stack.bits
    if stack.is_paired and stack.owners[0] < 0:
        for pair in range(count * count):
            _image(stack, pair >> stack.bits, pair & (count - 1))
    at, replayed, tries = _GIVEN * stack.period, len(path) - 1, 0
    while at < min(replayed, counts[_PLACED]) and rows[at] == path[at]:
        at += 1
    least = int64(path[at])
    while at >= floor or at < replayed:
        row = _next_choice(stack, at, least)
        if at < replayed and row != path[at]:
            replayed = 0
            continue
        if row == _NO_ROW:
            at, replayed = at - 1, 0
            least = rows[at] + 1
            # Within a period of the floor, some of what follows may have been left to another head.
            if at >= max(floor + stack.period, stack.free) and abs(tries - stack.began[at]) >= _WORTH_REMEMBERING:
                _note_dead(stack, at)
            continue
        rows[at], least, tries = row, row + 1, tries + 1
        is_empty = _note_state(stack, at)
        prefetch(stack.dead_hashes, _dead_slot(stack, at))
        if not _place(stack, at):
            continue
        if is_empty and at >= stack.free:
            ruled_out = stack.tags[at] & (1 << _PHASE_SHIFT) - 1
            if ruled_out == (1 << stack.twins.shape[1]) - 1:
                counts[_PLACED] = at
                return at, True
            if not ruled_out:
                continue
        elif at >= stack.free and _is_dead(stack, at):
            continue
        stack.began[at], at = tries, at + 1
        if at > counts[_LONGEST]:
            counts[_LONGEST] = at
            for place in range(at):
                stack.longest[place] = rows[place]
        least = int64(path[at]) if at <= replayed else 0
        if at > max(replayed, floor) and (at >= limit or tries > _TRIES_AT_NO_WIDTH >> stack.bits):
            counts[_PLACED], rows[at] = at, 0
            return at + 1, False
    counts[_PLACED] = at
    return 0, False
