"""David Bell's dblife: comments after !, perhaps a line of cursor moves, then rows of . and O with counts."""

import re

import numpy as np

from lifestudio.formats.common.preamble import Preamble
from lifestudio.formats.common.runs import DIGITS, Alphabet, read_runs
from lifestudio.formats.common.text import SPACE, PatternText, among
from lifestudio.formats.format import Evidence, FileContents, FileFormat
from lifestudio.model import Message, Point

_MOVES = re.compile(rb"(?:[0-9]{0,9}[hjkl])*@!?")
_STEPS = {b"h": (-1, 0), b"j": (0, 1), b"k": (0, -1), b"l": (1, 0)}
_ROW = re.compile(rb"[0-9.O*]+")
_COUNTED_ROW = re.compile(rb"^[ \t]*+[.O*]*+[1-9][0-9]*+[.O*]", re.MULTILINE)
_ALPHABET = Alphabet(b".", b"O*")


def _recognise(text: PatternText) -> Evidence:
    """Without moves or counts it is plaintext."""
    _, start, line = text.opening
    if _MOVES.fullmatch(line):
        return Evidence.HEADER
    if not (_ROW.fullmatch(line) and "!" in text.opening.comment_marks):
        return Evidence.NONE
    # Looking for single bytes is far quicker than the search that it saves.
    has_digits = any(text.data.find(digit, start) >= 0 for digit in DIGITS)
    return Evidence.HEADER if has_digits and _COUNTED_ROW.search(text.data) else Evidence.NONE


def _read(text: PatternText) -> FileContents:
    """The rows become runs as RLE has them. Each stays on its line, for errors to name."""
    preamble, runs = Preamble(text), bytearray()
    _, start, line = text.opening
    moves = line if _MOVES.fullmatch(line) else b""
    for lines in text.pieces():
        is_below = lines.offset + lines.leads >= start + len(moves)
        rows = preamble.take_notes(lines) & is_below
        lines.allow_only(rows, DIGITS + b".O*")
        last_marks = lines.marks[lines.word_ends[lines.first_words[rows]] - 1]
        lines.refuse(rows, among(last_marks, DIGITS), Message("A count must be followed by a cell."))
        marks = np.where(lines.is_ink & ~lines.spread(rows), SPACE, lines.marks)
        # Blank lines are rows.
        runs += np.insert(marks, lines.ends[rows | (is_below & (lines.word_counts == 0))], ord("$")).tobytes()
    spelled = PatternText(runs, text.progress)
    return preamble.finish(read_runs(spelled, 0, len(spelled.data), _ALPHABET).translated(*_destination(moves)))


def _destination(moves: bytes) -> Point:
    steps = [np.multiply(_STEPS[key], int(count or 1)) for count, key in re.findall(rb"([0-9]*)([hjkl])", moves)]
    x, y = sum(steps, np.zeros(2, np.int64)).tolist()
    return x, y


DBLIFE = FileFormat("dblife", Message("dblife"), (".l",), _recognise, _read)
