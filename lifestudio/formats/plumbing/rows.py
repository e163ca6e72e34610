"""Cells drawn as rows of dots and stars, as in Life 1.05 and plaintext."""

import re

import numpy as np

from lifestudio.formats.plumbing.collector import Collector, Numbers
from lifestudio.formats.plumbing.format import Contents
from lifestudio.formats.plumbing.limits import check_listed_cells
from lifestudio.formats.plumbing.preamble import Preamble
from lifestudio.formats.plumbing.text import Lines, Mask, PatternText, among
from lifestudio.model.limits import MAX_LISTED_CELLS
from lifestudio.model.messages import Message

LIVE_MARKS = b"*Oo"
ROW_MARKS = b"." + LIVE_MARKS
ROW = re.compile(rb"[.*Oo]+")
# The room for a note after its mark. Golly takes the end of a huge line for cells.
PICTURE_NOTE_WIDTH = 997
_MARKS_IN_COMMENTS = 2**22


class RowReader:
    def __init__(self, text: PatternText, collector: Collector) -> None:
        if len(text.data) > MAX_LISTED_CELLS:
            # Counting is far quicker than finding out by reading.
            check_listed_cells(sum(map(text.data.count, LIVE_MARKS)) - _MARKS_IN_COMMENTS)
        self._collector = collector
        self._indentation: int | None = None

    @property
    def has_rows(self) -> bool:
        return self._indentation is not None

    def read(self, lines: Lines, rows: Mask, lefts: Numbers, y: Numbers) -> None:
        """`lefts` and `y` say where each of the lines would start, if it is one of the rows."""
        if not rows.any():
            return
        lines.allow_only(rows, ROW_MARKS)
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


def read_picture(text: PatternText) -> Contents:
    """Rows as they look, with the top left at (0, 0), and notes after ! or #."""
    preamble, collector = Preamble(text, PICTURE_NOTE_WIDTH), Collector()
    rows = RowReader(text, collector)
    next_y = 0
    for lines in text.pieces():
        is_comment = lines.opening_with(b"!#")
        for offset, line in lines.texts(is_comment):
            preamble.count_line()
            preamble.add_note(offset, line[1:].removeprefix(" "))
        is_drawn = ~is_comment & (lines.word_counts > 0)
        is_row = ~is_comment
        # Blank lines are rows, except above or among the opening comments.
        opening = np.flatnonzero(is_comment & (np.cumsum(is_drawn) == 0))
        if len(opening) and not rows.has_rows:
            is_row[: opening[-1]], next_y = False, 0
        rows.read(lines, is_drawn, np.zeros(len(lines), np.int64), next_y + np.cumsum(is_row) - 1)
        next_y += int(is_row.sum())
    found = preamble.finish(collector.cells())
    # A bare ! is how an empty pattern with no notes shows that it is a pattern.
    return found._replace(comments=()) if not found.cells and found.comments == ("",) else found
