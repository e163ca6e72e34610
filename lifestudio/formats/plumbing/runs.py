"""The body of an RLE file: tags for dead cells, live cells and row ends, each after an optional count."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from lifestudio.formats.plumbing.collector import Collector, Numbers, changes
from lifestudio.formats.plumbing.listing import batches
from lifestudio.formats.plumbing.text import MAX_DIGITS, PIECE_BYTES, ZERO, PatternText, among, decimal_values
from lifestudio.model.cells import COORDINATE_RANGE, Cells, out_of_range
from lifestudio.model.geometry import Point
from lifestudio.model.messages import Message
from lifestudio.model.progress import Progress

_LINE_LENGTH = 70
_DIGITS = b"0123456789"
_STRAY, _DEAD, _ALIVE, _ROW_END = range(4)
_TAGS = np.frombuffer(b"?bo$", np.uint8)


def read(text: PatternText, start: int, end: int, annotated: bool) -> Collector:
    """The cells between two offsets, with the top left at (0, 0)."""
    meanings = _meanings(text, start, end, annotated)
    # In "pA", state 25, the prefix adds an even number, so the letter alone tells whether the cell is alive.
    ignored = b" \np" if annotated else b" \n"
    collector, x, y, unfinished = Collector(), 0, 0, b""
    while start < end:
        text.report(start)
        stop = min(start + PIECE_BYTES, end)
        stop += next((extra for extra in range(4) if stop + extra == end or text.data[stop + extra] < 0x80), 0)
        spaced = text.marks(start, stop)
        spelling = unfinished + spaced.translate(None, ignored)
        marks = np.frombuffer(spelling, np.uint8)
        tags = np.flatnonzero(marks - ZERO > 9)
        if len(tags):
            kinds = meanings[marks[tags]]
            digit_counts = np.diff(tags, prepend=-1) - 1
            counts = np.where(digit_counts > 0, decimal_values(marks, tags, digit_counts), 1)
            ends_x, ends_y = _walk(kinds, counts, x, y)
            wrong = (kinds == _STRAY) | (counts == 0) | (np.maximum(ends_x, ends_y) > COORDINATE_RANGE.width)
            if wrong.any():
                tag = int(wrong.argmax())
                offsets = np.flatnonzero(~among(np.frombuffer(spaced, np.uint8), ignored))
                offset = start + int(offsets[tags[tag] - len(unfinished)])
                if kinds[tag] == _STRAY:
                    raise text.stray_character(offset)
                raise text.error(offset, out_of_range().message if counts[tag] else Message("A count cannot be 0."))
            alive = np.flatnonzero(kinds == _ALIVE)
            collector.add_runs(ends_x[alive] - counts[alive], ends_y[alive], counts[alive])
            x, y = int(ends_x[-1]), int(ends_y[-1])
        unfinished = spelling[len(spelling.rstrip(_DIGITS)) :]
        if len(unfinished) > MAX_DIGITS:
            raise text.error(stop - 1, out_of_range().message)
        start = stop
    return collector


def _meanings(text: PatternText, start: int, end: int, annotated: bool) -> NDArray[np.uint8]:
    dead, alive = b"b.", b"oAxyz*"
    if annotated:
        dead, alive = dead + b"BDFHJLNPRTVX", alive + b"CEGIKMOQSUW"
    elif text.data.find(b"O", start, end) >= 0 and text.data.find(b"A", start, end) < 0:
        # Capitals are b and o, unless they go with the A of a rule that has more states.
        dead, alive = dead + b"B", alive + b"O"
    meanings = np.full(256, _STRAY, np.uint8)
    meanings[list(dead)], meanings[list(alive)], meanings[ord("$")] = _DEAD, _ALIVE, _ROW_END
    return meanings


def _walk(kinds: NDArray[np.uint8], counts: Numbers, x: int, y: int) -> tuple[Numbers, Numbers]:
    """The position after each run. Sums may wrap round, but not before one of them has left the range."""
    row_ends = np.flatnonzero(kinds == _ROW_END)
    row_lengths = np.diff(row_ends, prepend=0, append=len(kinds))
    travelled = np.cumsum(counts)
    ends_x = travelled - np.repeat(np.append(-x, travelled[row_ends]), row_lengths)
    return ends_x, np.repeat(np.cumsum(np.append(y, counts[row_ends])), row_lengths)


def write(cells: Cells, top_left: Point, progress: Progress) -> Iterator[bytes]:
    unfinished, x, y = b"", 0, 0
    for starts, ends, rows in _live_runs(cells, top_left, progress):
        drops = np.diff(rows, prepend=y)
        gaps = starts - np.where(drops > 0, 0, np.append(x, ends[:-1]))
        counts = np.stack([drops, gaps, ends - starts], axis=1).ravel()
        present = np.flatnonzero(counts)
        tags = np.tile(_TAGS[[_ROW_END, _DEAD, _ALIVE]], len(rows))
        *lines, unfinished = _lines(unfinished + _spelled(counts[present], tags[present]))
        yield b"\n".join([*lines, b""])
        x, y = int(ends[-1]), int(rows[-1])
    yield b"\n".join([*_lines(unfinished + b"!"), b""])


def _live_runs(cells: Cells, top_left: Point, progress: Progress) -> Iterator[tuple[Numbers, Numbers, Numbers]]:
    """Batches of (start, end, row). The last run of each waits for the next batch, which may continue it."""
    held = np.zeros((3, 0), np.int64)
    for x, y in batches(cells, progress):
        firsts = np.flatnonzero(changes(x - np.arange(len(x))) | changes(y))
        lasts = np.append(firsts[1:], len(x)) - 1
        found = np.stack([x[firsts] - top_left[0], x[lasts] + 1 - top_left[0], y[firsts] - top_left[1]])
        if held.size and (held[1, 0], held[2, 0]) == (found[0, 0], found[2, 0]):
            found[0, 0] = held[0, 0]
        else:
            found = np.hstack([held, found])
        held = found[:, -1:]
        if found.shape[1] > 1:
            yield found[0, :-1], found[1, :-1], found[2, :-1]
    if held.size:
        yield held[0], held[1], held[2]


def _spelled(counts: Numbers, tags: NDArray[np.uint8]) -> bytes:
    lengths = 1 + (counts > 1)
    for place in range(1, len(str(counts.max()))):
        lengths += counts >= 10**place
    offsets = np.cumsum(lengths) - 1
    spelling = np.empty(offsets[-1] + 1, np.uint8)
    spelling[offsets] = tags
    wanted = np.flatnonzero(counts > 1)
    while len(wanted):
        offsets, counts = offsets[wanted] - 1, counts[wanted]
        higher = counts // 10
        spelling[offsets] = counts - 10 * higher + ZERO
        counts, wanted = higher, np.flatnonzero(higher)
    return spelling.tobytes()


def _lines(spelling: bytes) -> list[bytes]:
    """Full lines that part no count from its tag, then what is left."""
    lines, start = [], 0
    while len(spelling) - start > _LINE_LENGTH:
        lines.append(spelling[start : start + _LINE_LENGTH].rstrip(_DIGITS))
        start += len(lines[-1])
    return [*lines, spelling[start:]]
