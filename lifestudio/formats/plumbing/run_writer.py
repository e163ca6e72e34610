"""Writing a pattern as RLE's runs."""

from collections.abc import Iterator
from typing import NamedTuple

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
_NEVER_LAST = DIGITS + RLE_PREFIXES
# For each state, its letter and the prefix before it, or 0.
_LETTER_OF = np.frombuffer(b"." + LETTERS * (len(RLE_PREFIXES) + 1), np.uint8)
_PREFIX_OF = np.append(np.uint8(0), np.repeat(np.frombuffer(b"\0" + RLE_PREFIXES, np.uint8), len(LETTERS)))


def write(pattern: Pattern, top_left: Point, progress: Progress, lettered: bool = False) -> Iterator[bytes]:
    """States are `lettered` as . A B C, or else there are only b and o."""
    unfinished, (x, y) = b"", top_left
    for starts, ends, rows, states in _runs(pattern, progress):
        drops = np.diff(rows, prepend=y)
        gaps = starts - np.where(drops > 0, top_left[0], np.append(x, ends[:-1]))
        # Each run is three tags, of which those with a count of 0 are left out: row ends, dead cells, and itself.
        counts = np.stack([drops, gaps, ends - starts], axis=1).ravel()
        present = np.flatnonzero(counts > 0)
        tags, prefixes = np.tile(np.frombuffer(b"$.A" if lettered else b"$bo", np.uint8), len(rows)), None
        if lettered:
            tags[2::3] = _LETTER_OF[states]
        if states.max() > len(LETTERS):
            prefixes = np.zeros_like(tags)
            prefixes[2::3] = _PREFIX_OF[states]
            prefixes = prefixes[present]
        *lines, unfinished = _lines(unfinished + _spelled(counts[present], tags.take(present), prefixes))
        yield b"\n".join([*lines, b""])
        x, y = int(ends[-1]), int(rows[-1])
    yield b"\n".join([*_lines(unfinished + b"!"), b""])


class _Runs(NamedTuple):
    starts: Numbers
    ends: Numbers
    rows: Numbers
    states: NDArray[np.uint8]


def _runs(pattern: Pattern, progress: Progress) -> Iterator[_Runs]:
    """The last run of each batch waits for the next batch, which may continue it."""
    held = None
    for x, y, states in batches_with_states(pattern, progress):
        firsts = np.flatnonzero(changes(x - np.arange(len(x))) | changes(y) | changes(states))
        lasts = np.append(firsts[1:], len(x)) - 1
        found = _Runs(x[firsts], x[lasts] + 1, y[firsts], states.take(firsts))
        if held and (held.ends[0], held.rows[0], held.states[0]) == (x[0], y[0], states[0]):
            found.starts[0] = held.starts[0]
        elif held:
            yield held
        held = _Runs._make(column[-1:] for column in found)
        if len(firsts) > 1:
            yield _Runs._make(column[:-1] for column in found)
    if held:
        yield held


def _spelled(counts: Numbers, tags: NDArray[np.uint8], prefixes: NDArray[np.uint8] | None) -> bytes:
    is_counted = counts > 1
    lengths = is_counted + np.uint8(1)
    for place in range(1, len(str(counts.max()))):
        lengths += counts >= 10**place
    if prefixes is not None:
        lengths += prefixes > 0
    offsets = np.cumsum(lengths, dtype=np.intp) - 1
    spelling = np.empty(offsets[-1] + 1, np.uint8)
    spelling[offsets] = tags
    if prefixes is not None:
        prefixed = np.flatnonzero(prefixes)
        offsets[prefixed] -= 1
        spelling[offsets[prefixed]] = prefixes[prefixed]
    wanted = np.flatnonzero(is_counted)
    while len(wanted):
        offsets, counts = offsets[wanted] - 1, counts[wanted]
        higher = counts // 10
        spelling[offsets] = counts - 10 * higher + ZERO
        counts, wanted = higher, np.flatnonzero(higher > 0)
    return spelling.tobytes()


def _lines(spelling: bytes) -> list[bytes]:
    """Full lines that part no count or prefix from its tag, then what is left."""
    lines, start, last_start = [], 0, len(spelling) - _LINE_LENGTH
    while start < last_start:
        line = spelling[start : start + _LINE_LENGTH].rstrip(_NEVER_LAST)
        lines.append(line)
        start += len(line)
    return [*lines, spelling[start:]]
