"""Reading runs, as in RLE and MCell: tags for states and row ends, each after an optional count."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lifestudio.formats.plumbing.collector import Numbers, PatternCollector
from lifestudio.formats.plumbing.text import MAX_DIGITS, PIECE_BYTES, ZERO, PatternText, among, decimal_values
from lifestudio.model.cells import COORDINATE_RANGE, out_of_range
from lifestudio.model.messages import Message
from lifestudio.model.pattern import Pattern

DIGITS = b"0123456789"
LETTERS = b"ABCDEFGHIJKLMNOPQRSTUVWX"
RLE_PREFIXES = b"pqrstuvwxy"
_BLANKS = b" \n"
_STRAY, _ROW_END = -1, -2

States = NDArray[np.int16]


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


def read(text: PatternText, start: int, end: int, alphabet: Alphabet) -> Pattern:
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
