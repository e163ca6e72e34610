"""Writing a pattern as RLE's runs."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from lifestudio.formats.plumbing.collector import Numbers, changes
from lifestudio.formats.plumbing.listing import batches_with_states
from lifestudio.formats.plumbing.runs import DIGITS, LETTERS, RLE_PREFIXES
from lifestudio.formats.plumbing.text import ZERO
from lifestudio.model.geometry import Point
from lifestudio.model.pattern import Pattern
from lifestudio.model.progress import Progress

_LINE_LENGTH = 70
# For each state, its letter and the prefix before it, or 0.
_LETTER_OF = np.frombuffer(b"." + LETTERS * (len(RLE_PREFIXES) + 1), np.uint8)
_PREFIX_OF = np.append(np.uint8(0), np.repeat(np.frombuffer(b"\0" + RLE_PREFIXES, np.uint8), len(LETTERS)))


def write(pattern: Pattern, top_left: Point, progress: Progress, lettered: bool = False) -> Iterator[bytes]:
    """States are `lettered` as . A B C, or else there are only b and o."""
    unfinished, x, y = b"", 0, 0
    for starts, ends, rows, states in _runs(pattern, top_left, progress):
        drops = np.diff(rows, prepend=y)
        gaps = starts - np.where(drops > 0, 0, np.append(x, ends[:-1]))
        # Each run is three tags, of which those with a count of 0 are left out: row ends, dead cells, and itself.
        counts = np.stack([drops, gaps, ends - starts], axis=1).ravel()
        present = np.flatnonzero(counts)
        tags, prefixes = np.tile(np.frombuffer(b"$.A" if lettered else b"$bo", np.uint8), len(rows)), None
        if lettered:
            tags[2::3] = _LETTER_OF[states]
        if states.max() > len(LETTERS):
            prefixes = np.zeros_like(tags)
            prefixes[2::3] = _PREFIX_OF[states]
            prefixes = prefixes[present]
        *lines, unfinished = _lines(unfinished + _spelled(counts[present], tags[present], prefixes))
        yield b"\n".join([*lines, b""])
        x, y = int(ends[-1]), int(rows[-1])
    yield b"\n".join([*_lines(unfinished + b"!"), b""])


def _runs(pattern: Pattern, top_left: Point, progress: Progress) -> Iterator[Numbers]:
    """Batches of (start, end, row, state). The last run of each waits for the next batch, which may continue it."""
    held = np.zeros((4, 0), np.int64)
    for x, y, states in batches_with_states(pattern, progress):
        firsts = np.flatnonzero(changes(x - np.arange(len(x))) | changes(y) | changes(states))
        lasts = np.append(firsts[1:], len(x)) - 1
        found = np.stack([x[firsts] - top_left[0], x[lasts] + 1 - top_left[0], y[firsts] - top_left[1], states[firsts]])
        if held.size and tuple(held[1:, 0]) == (found[0, 0], *found[2:, 0]):
            found[0, 0] = held[0, 0]
        elif held.size:
            yield held
        held = found[:, -1:]
        if found.shape[1] > 1:
            yield found[:, :-1]
    if held.size:
        yield held


def _spelled(counts: Numbers, tags: NDArray[np.uint8], prefixes: NDArray[np.uint8] | None) -> bytes:
    lengths = 1 + (counts > 1)
    for place in range(1, len(str(counts.max()))):
        lengths += counts >= 10**place
    if prefixes is not None:
        lengths += prefixes > 0
    offsets = np.cumsum(lengths) - 1
    spelling = np.empty(offsets[-1] + 1, np.uint8)
    spelling[offsets] = tags
    if prefixes is not None:
        prefixed = np.flatnonzero(prefixes)
        offsets[prefixed] -= 1
        spelling[offsets[prefixed]] = prefixes[prefixed]
    wanted = np.flatnonzero(counts > 1)
    while len(wanted):
        offsets, counts = offsets[wanted] - 1, counts[wanted]
        higher = counts // 10
        spelling[offsets] = counts - 10 * higher + ZERO
        counts, wanted = higher, np.flatnonzero(higher)
    return spelling.tobytes()


def _lines(spelling: bytes) -> list[bytes]:
    """Full lines that part no count or prefix from its tag, then what is left."""
    lines, start, never_last = [], 0, DIGITS + RLE_PREFIXES
    while len(spelling) - start > _LINE_LENGTH:
        lines.append(spelling[start : start + _LINE_LENGTH].rstrip(never_last))
        start += len(lines[-1])
    return [*lines, spelling[start:]]
