"""What Life 1.05 and Life 1.06 share: their # lines, and one reader for both and for Xlife's simple files."""

import re

import numpy as np

from lifestudio.formats.plumbing import settings
from lifestudio.formats.plumbing.collector import Collector, Numbers
from lifestudio.formats.plumbing.format import FileContents, Losses
from lifestudio.formats.plumbing.losses import table_left_out, two_state_refusal
from lifestudio.formats.plumbing.preamble import Preamble, comment_lines
from lifestudio.formats.plumbing.rows import RowReader
from lifestudio.formats.plumbing.rule_comments import rule_on
from lifestudio.formats.plumbing.text import Lines, Mask, PatternText
from lifestudio.model.cells import out_of_range
from lifestudio.model.design import Design
from lifestudio.model.limits import MAX_COORDINATE
from lifestudio.model.messages import Message, excerpt
from lifestudio.model.rules import LIFE, Rule

_NOTE_WIDTH = 77
_DIRECTIVE = re.compile(r"#\s*life\s*1\.0\d|#[PIB](?!\S)", re.IGNORECASE)
_HEADER = re.compile(r"#\s*life\s*\d\.\d+\s*", re.IGNORECASE)
_HEADER_106 = re.compile(r"#\s*life\s*1\.06", re.IGNORECASE)
_COORDINATES = re.compile(rb"[-+]?[0-9]+ +[-+]?[0-9]+")
_RULE = re.compile(r"#(?:R(?![a-z]{2})|U\s)\s*(.*)", re.IGNORECASE)
_XLIFE_ONLY = re.compile(r"#[IBE](?!\S)|#[TMK][-0-9\s,]*$", re.IGNORECASE)


def is_declared(text: PatternText) -> bool:
    """Whether an opening comment belongs to Life 1.05, Life 1.06 or Xlife alone."""
    return any(map(_DIRECTIVE.match, text.opening.comments))


def lists_cells(text: PatternText) -> bool:
    """Whether the text opens as Life 1.06 does: with a cell's coordinates, or with that header and no cells."""
    comments, _, line = text.opening
    return bool(_COORDINATES.fullmatch(line)) if line else any(map(_HEADER_106.match, comments))


def read(text: PatternText) -> FileContents:
    reader = _Reader(text)
    for lines in text.pieces():
        reader.read(lines)
    return reader.finish()


class _Reader:
    def __init__(self, text: PatternText) -> None:
        self._text = text
        self._preamble = Preamble(text, _NOTE_WIDTH)
        self._collector = Collector()
        self._rows = RowReader(text, self._collector)
        self._next_row = np.zeros((1, 2), np.int64)

    def read(self, lines: Lines) -> None:
        is_directive = lines.opening_with(b"#")
        is_block = is_directive & lines.opening_with(b"Pp", 1) & lines.opening_with(b" \n+-0123456789", 2)
        is_cell = lines.opening_with(b"+-0123456789")
        is_row = ~is_directive & ~is_cell & (lines.word_counts > 0)
        for offset, line in lines.texts(is_directive & ~is_block):
            self._obey(offset, line)
        if is_cell.any():
            self._collector.add_points(*_coordinates(lines, is_cell).T)

        corners = np.concatenate([self._next_row, _corners(lines, is_block)])
        block = np.cumsum(is_block)
        rows_before: Numbers = np.cumsum(is_row) - is_row
        lefts = corners[block, 0]
        y = corners[block, 1] + rows_before - np.append(0, rows_before[is_block])[block]
        self._rows.read(lines, is_row, lefts, y)
        self._next_row = np.array([[lefts[-1], y[-1] + is_row[-1]]])

    def finish(self) -> FileContents:
        return self._preamble.finish(self._rows.cells())

    def _obey(self, offset: int, line: str) -> None:
        self._preamble.count_line()
        if _HEADER.fullmatch(line):
            pass
        elif line.upper() == "#N":
            self._preamble.name_rule(offset, str(LIFE))
        elif line.upper() in ("#A", "#R"):
            pass  # Xlife's ways to say that coordinates follow.
        elif spelling := rule_on(line, self._text.rules):
            self._preamble.name_rule(offset, spelling)
        elif rule := _RULE.fullmatch(line):
            self._preamble.name_rule(offset, rule[1])
        elif _XLIFE_ONLY.match(line):
            raise self._text.error(
                offset,
                Message(
                    "Xlife's {directive} lines are not supported. Save the pattern whole, as RLE or Life 1.05.",
                    directive=excerpt(line[:2]),
                ),
            )
        else:
            self._preamble.add_comment(offset, line)


def _corners(lines: Lines, is_block: Mask) -> Numbers:
    """The top left of each block. A bare #P means (0, 0)."""
    corners = np.zeros((len(lines), 2), np.int64)
    if is_block.any():
        is_joined = is_block & ~lines.opening_with(b" \n", 2)
        is_spaced = is_block & ~is_joined & (lines.word_counts > 1)
        corners[is_spaced] = _coordinates(lines, is_spaced, skipped=1)
        # In "#P3 4" the first number starts inside the first word.
        lines.word_starts[lines.first_words[is_joined]] += len("#P")
        corners[is_joined] = _coordinates(lines, is_joined)
    return corners[is_block]


def _coordinates(lines: Lines, chosen: Mask, skipped: int = 0) -> Numbers:
    points = lines.numbers(chosen, 2, Message("A position is two whole numbers, x and y."), skipped)
    lines.refuse(chosen, np.abs(points).max(axis=1) > MAX_COORDINATE, out_of_range().message)
    return points


def description(design: Design, more: settings.Settings | None = None) -> list[str]:
    data = (more or {}) | settings.beyond_life_105(design)
    return [f"#D {line}" for line in comment_lines(design, _NOTE_WIDTH, data, design.universe.bounds)]


def rule_line(rule: Rule) -> str:
    """Survival comes first."""
    return "#R " + re.sub(r"^B(.*)/S(.*?)([VH]?)$", r"\2/\1\3", str(rule.two_state or rule))


def losses(design: Design) -> Losses:
    refusal = two_state_refusal(design)
    return Losses(refusal) if refusal else Losses(left_out=table_left_out(design.universe.rule))
