"""Cells drawn as rows of dots and stars, as in Life 1.05 and plaintext, or of any other two marks."""

import re
from collections.abc import Iterator

import numpy as np

from lifestudio.formats.common.cell_lists import Collector, Numbers
from lifestudio.formats.common.limits import check_listed_cells
from lifestudio.formats.common.preamble import Preamble
from lifestudio.formats.common.text import NEWLINE, Lines, Mask, PatternText, among
from lifestudio.formats.format import FileContents
from lifestudio.model import Cells, Message, Progress, Rect
from lifestudio.model.geometry import enclosing
from lifestudio.model.limits import MAX_LISTED_CELLS

LIVE_MARKS = b"*Oo"
ROW_MARKS = b"." + LIVE_MARKS
ROW = re.compile(rb"[.*Oo]+")
_PICTURE = re.compile(rb"(?: *+[.*Oo]*+ *+\n)*+")
_ONLY_MARKS = re.compile(r"[#!][#.*Oo\s_|-]+")
_SPACED = re.compile(rb"[.*Oo](?: +[.*Oo])+")
_OTHER_MARKS = re.compile(rb"[.\s]*+[Xx@]|[01]{3,}\n|[01](?: [01]){2}|-?[0-9]+ *[,;]")
_TWO_ALIKE = re.compile(rb"((?:.+\n)++)\n+((?:.+\n)++)")
_MARKS_IN_COMMENTS = 2**22
_BAND_CELLS = 2**20
SPACES = Message("These spaces could be gaps or dead cells. Write a dot for each dead cell, and space all cells alike.")


class RowReader:
    def __init__(self, text: PatternText, collector: Collector) -> None:
        if len(text.data) > MAX_LISTED_CELLS:
            # Counting is far quicker than finding out by reading.
            check_listed_cells(sum(map(text.data.count, LIVE_MARKS)) - _MARKS_IN_COMMENTS)
        self._text, self._collector = text, collector
        self.drawn: Rect | None = None
        self._indentation: int | None = None

    @property
    def has_rows(self) -> bool:
        return self._indentation is not None

    def read(self, lines: Lines, rows: Mask, lefts: Numbers, y: Numbers) -> None:
        """`lefts` and `y` say where each of the lines would start, if it is one of the rows."""
        if not rows.any():
            return
        lines.refuse_strays(rows, ROW_MARKS)
        lines.refuse(rows, lines.word_counts[rows] > 1, SPACES)
        indentations = (lines.leads - lines.starts)[rows]
        if self._indentation is None:
            self._indentation = int(indentations[0])
        # Such spaces could be a margin or dead cells, and a wrong guess would change the pattern.
        lines.refuse(
            rows,
            indentations != self._indentation,
            Message("This row is not indented like the first. Write a dot for each dead cell."),
        )
        alive = among(lines.marks, LIVE_MARKS) & lines.spread(rows)
        offsets = np.flatnonzero(alive)
        counts = np.diff(np.searchsorted(offsets, lines.ends), prepend=0)
        self._collector.add_points(offsets + np.repeat(lefts - lines.leads, counts), np.repeat(y, counts))
        rights = lefts[rows] + lines.word_ends[lines.first_words[rows]] - lines.leads[rows]
        left, top = int(lefts[rows].min()), int(y[rows].min())
        self.drawn = enclosing([self.drawn, Rect(left, top, int(rights.max()) - left, int(y[rows].max()) + 1 - top)])


def is_plain_picture(text: PatternText) -> bool:
    """Whether a text with no header is one picture, and nothing that only the reader of grids would understand."""
    (comments, start, line), data = text.opening, text.data
    if not (ROW.fullmatch(line) and _PICTURE.fullmatch(data, start)) or any(map(_ONLY_MARKS.fullmatch, comments)):
        return False
    if data.find(b".", start) < 0:
        has_blanks = data.find(b" ", data.rfind(b"\n", 0, start) + 1) >= 0
        return not has_blanks and sum(data.find(mark, start) >= 0 for mark in LIVE_MARKS) == 1
    return not _is_trace(text, least_height=1)


def is_really_grid(text: PatternText) -> bool:
    """Whether what follows a header has other marks, gaps between them, or successive generations."""
    (_, start, line), data = text.opening, text.data
    if _OTHER_MARKS.match(data, start):
        return True
    if _SPACED.fullmatch(line):
        return data.find(b".", start) >= 0
    # Where rows are cut short, an empty line is a dead row.
    return _is_trace(text, least_height=2) and data.find(b".\n", start) >= 0


def _is_trace(text: PatternText, least_height: int) -> bool:
    start = text.opening.offset
    if text.data.find(b"\n\n", start) < 0 or not (blocks := _TWO_ALIKE.match(text.data, start)):
        return False
    first, second = ([len(row) for row in block.split()] for block in blocks.groups())
    return first == second and len(set(first)) == 1 and len(first) >= least_height


def read_picture(text: PatternText) -> FileContents:
    """Rows as they look, with the top left at (0, 0), and notes after ! or #."""
    preamble, collector = Preamble(text), Collector()
    rows = RowReader(text, collector)
    next_y = 0
    for lines in text.pieces():
        is_drawn = preamble.take_notes(lines)
        is_comment = ~is_drawn & (lines.word_counts > 0)
        is_row = ~is_comment
        # Blank lines are rows, except above or among the opening comments.
        opening = np.flatnonzero(is_comment & (np.cumsum(is_drawn) == 0))
        if len(opening) and not rows.has_rows:
            is_row[: opening[-1]], next_y = False, 0
        rows.read(lines, is_drawn, np.zeros(len(lines), np.int64), next_y + np.cumsum(is_row) - 1)
        next_y += int(is_row.sum())
    found = preamble.finish(collector.cells())._replace(drawn=rows.drawn and enclosing([rows.drawn, Rect(0, 0, 1, 1)]))
    # A bare ! is how an empty pattern with no notes shows that it is a pattern.
    return found._replace(comments=()) if not found.pattern and found.comments == ("",) else found.fitted()


def write_rows(
    cells: Cells, area: Rect, progress: Progress, marks: bytes = b"01", gap: bytes = b","
) -> Iterator[bytes]:
    """Many lines at a time, by default as CSV. `marks` are dead and alive, and `gap` is one character or none."""
    (dead, alive), pitch = marks, 1 + len(gap)
    band_height = max(_BAND_CELLS // max(area.width, 64), 1)
    for top in range(area.top, area.bottom, band_height):
        progress((top - area.top) / area.height)
        band = cells.to_array(area._replace(top=top, height=min(band_height, area.bottom - top)))
        text = np.full((len(band), area.width * pitch - len(gap) + 1), ord(gap or b" "), np.uint8)
        text[:, :-1:pitch], text[:, -1] = band * np.uint8(alive - dead) + np.uint8(dead), NEWLINE
        yield text.tobytes()
