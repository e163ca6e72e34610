"""Runs, as in RLE and MCell: tags for states and row ends, each after an optional count."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lifestudio.formats.common.cell_lists import (
    Numbers,
    PatternCollector,
    batches_with_states,
    changes,
    digits,
    side_by_side,
)
from lifestudio.formats.common.text import MAX_DIGITS, PIECE_BYTES, ZERO, LineError, PatternText, among, decimal_values
from lifestudio.model import LifeError, Message, Pattern, Point, Progress
from lifestudio.model.cells import COORDINATE_RANGE, out_of_range

DIGITS = b"0123456789"
LETTERS = b"ABCDEFGHIJKLMNOPQRSTUVWX"
RLE_PREFIXES = b"pqrstuvwxy"
_BLANKS = b" \n"
_STRAY, _ROW_END = -1, -2

States = NDArray[np.int16]
_LINE_LENGTH = 70
_NEVER_LAST = DIGITS + RLE_PREFIXES
# For each state, its letter and the prefix before it, or 0.
_LETTER_OF = np.frombuffer(b"." + LETTERS * (len(RLE_PREFIXES) + 1), np.uint8)
_PREFIX_OF = np.append(np.uint8(0), np.repeat(np.frombuffer(b"\0" + RLE_PREFIXES, np.uint8), len(LETTERS)))


class Alphabet(NamedTuple):
    """The `letters` are states 1 to 24. Before one, the first of the `prefixes` adds 24, the second 48, and so on."""

    dead: bytes
    alive: bytes
    letters: bytes = b""
    prefixes: bytes = b""
    states: int = 2

    def meanings(self) -> States:
        meanings = np.full(256, _STRAY, np.int16)
        meanings[list(self.letters)] = np.arange(len(self.letters)) + 1
        meanings[list(self.dead)], meanings[list(self.alive)], meanings[ord("$")] = 0, 1, _ROW_END
        return meanings


def read_runs(text: PatternText, start: int, end: int, alphabet: Alphabet) -> Pattern:
    """The cells between two offsets, with the top left at (0, 0)."""
    meanings, collector, x, y, unfinished = alphabet.meanings(), PatternCollector(), 0, 0, b""
    while start < end:
        text.report(start)
        stop = min(start + PIECE_BYTES, end)
        stop += next((extra for extra in range(4) if stop + extra == end or text.data[stop + extra] < 0x80), 0)
        spaced = text.marks(start, stop)
        spelling = unfinished + spaced.translate(None, _BLANKS)
        # A count, or a prefix, may find its letter in the next piece.
        finished = spelling[:-1] if stop < end and spelling[-1:] in alphabet.prefixes else spelling
        finished = finished.rstrip(DIGITS)
        if finished:
            tags, states, counts = _runs(np.frombuffer(finished, np.uint8), meanings, alphabet)
            ends_x, ends_y = _walk(states, counts, x, y)
            wrong = (states == _STRAY) | (states >= alphabet.states) | (counts == 0)
            wrong |= np.maximum(ends_x, ends_y) > COORDINATE_RANGE.width
            if wrong.any():
                run = int(wrong.argmax())
                offsets = np.flatnonzero(~among(np.frombuffer(spaced, np.uint8), _BLANKS))
                place = int(tags[run]) - len(unfinished)
                offset = start + (int(offsets[place]) if place >= 0 else -1)
                if states[run] == _STRAY:
                    raise text.stray_character(offset)
                raise text.error(offset, _fault(int(states[run]), int(counts[run]), alphabet))
            drawn = np.flatnonzero(states > 0)
            lengths = counts[drawn]
            collector.add_runs(ends_x[drawn] - lengths, ends_y[drawn], lengths, states.take(drawn))
            x, y = int(ends_x[-1]), int(ends_y[-1])
        unfinished = spelling[len(finished) :]
        if len(unfinished) > MAX_DIGITS + 1:
            raise text.error(stop - 1, out_of_range().message)
        start = stop
    return collector.pattern()


def pattern_in(runs: str, alphabet: Alphabet) -> Pattern:
    """For the runs of a comment."""
    text = PatternText(bytearray(runs, "utf-8"))
    try:
        return read_runs(text, 0, len(text.data), alphabet)
    except LineError as error:
        raise LifeError(error.problem) from None


def _runs(marks: NDArray[np.uint8], meanings: States, alphabet: Alphabet) -> tuple[np.ndarray, States, Numbers]:
    """Where each run's tag is, what it means, and its count."""
    tags = np.flatnonzero(marks - ZERO > 9)
    symbols = marks.take(tags)
    states = meanings.take(symbols)
    digit_counts = np.diff(tags, prepend=-1) - 1
    counts = np.where(digit_counts > 0, decimal_values(marks, tags, digit_counts), 1)
    if not alphabet.prefixes:
        return tags, states, counts
    page, letter = symbols[:-1] - np.uint8(alphabet.prefixes[0]), symbols[1:] - np.uint8(LETTERS[0])
    pairs = np.flatnonzero((page < len(alphabet.prefixes)) & (letter < len(LETTERS)) & (digit_counts[1:] == 0))
    states[pairs] = (page[pairs].astype(np.int16) + 1) * len(LETTERS) + letter[pairs] + 1
    kept = np.ones(len(tags), bool)
    kept[pairs + 1] = False
    return (tags[kept], states[kept], counts[kept]) if len(pairs) else (tags, states, counts)


def _walk(states: States, counts: Numbers, x: int, y: int) -> tuple[Numbers, Numbers]:
    """The position after each run. Sums may wrap round, but not before one of them has left the range."""
    row_ends = np.flatnonzero(states == _ROW_END)
    row_lengths = np.diff(row_ends, prepend=0, append=len(states))
    travelled = np.cumsum(counts)
    ends_x = travelled - np.repeat(np.append(-x, travelled[row_ends]), row_lengths)
    return ends_x, np.repeat(np.cumsum(np.append(y, counts[row_ends])), row_lengths)


def _fault(state: int, count: int, alphabet: Alphabet) -> Message | str:
    if state >= alphabet.states:
        return Message(
            "The rule has no state {state}: its states are 0 to {last}.", state=state, last=alphabet.states - 1
        )
    return out_of_range().message if count else Message("A count cannot be 0.")


def write_runs(pattern: Pattern, top_left: Point, progress: Progress, lettered: bool = False) -> Iterator[bytes]:
    """States are `lettered` as . A B C, or else there are only b and o."""
    unfinished, (x, y) = b"", top_left
    for starts, ends, rows, states in _runs_of(pattern, progress):
        drops = rows - np.append(y, rows[:-1])
        gaps = starts - np.where(drops > 0, top_left[0], np.append(x, ends[:-1]))
        # Each run is three tags, of which those with a count of 0 are left out: row ends, dead cells, and itself.
        counts = np.stack([drops, gaps, ends - starts], axis=1).ravel()
        present = np.flatnonzero(counts > 0)
        tags, prefixes = np.frombuffer(bytearray(b"$.A" if lettered else b"$bo") * len(rows), np.uint8), []
        if lettered:
            tags[2::3] = _LETTER_OF[states]
        if states.max() > len(LETTERS):
            prefixes = [np.outer(_PREFIX_OF[states], (0, 0, 1)).take(present)]
        counts = counts.take(present)
        spelling = side_by_side(*digits(counts * (counts > 1)), *prefixes, tags.take(present))
        *lines, unfinished = _lines(unfinished + spelling)
        yield b"\n".join([*lines, b""])
        x, y = int(ends[-1]), int(rows[-1])
    yield b"\n".join([*_lines(unfinished + b"!"), b""])


class _RunList(NamedTuple):
    starts: Numbers
    ends: Numbers
    rows: Numbers
    states: NDArray[np.uint8]


def _runs_of(pattern: Pattern, progress: Progress) -> Iterator[_RunList]:
    """Each batch waits for the next, which may continue its last run."""
    held = None
    for x, y, states in batches_with_states(pattern, progress):
        firsts = np.flatnonzero(changes(x - np.arange(len(x))) | changes(y) | changes(states))
        lasts = np.append(firsts[1:], len(x)) - 1
        found = _RunList(x[firsts], x[lasts] + 1, y[firsts], states.take(firsts))
        if held and (held.ends[-1], held.rows[-1], held.states[-1]) == (x[0], y[0], states[0]):
            found.starts[0], held = held.starts[-1], _RunList._make(column[:-1] for column in held)
        if held and len(held.starts):
            yield held
        held = found
    if held:
        yield held


def _lines(spelling: bytes) -> list[bytes]:
    """Full lines that part no count or prefix from its tag, then what is left."""
    lines, start, last_start = [], 0, len(spelling) - _LINE_LENGTH
    while start < last_start:
        line = spelling[start : start + _LINE_LENGTH].rstrip(_NEVER_LAST)
        lines.append(line)
        start += len(line)
    return [*lines, spelling[start:]]
