"""Cells drawn as rows of dots and stars, as in Life 1.05 and plaintext."""

import numpy as np

from lifestudio.formats.plumbing.collector import Collector, Numbers
from lifestudio.formats.plumbing.limits import check_listed_cells
from lifestudio.formats.plumbing.text import Lines, Mask, PatternText, among
from lifestudio.model.limits import MAX_LISTED_CELLS
from lifestudio.model.messages import Message

LIVE_MARKS = b"*Oo"
ROW_MARKS = b"." + LIVE_MARKS
_MARKS_IN_COMMENTS = 2**22


class RowReader:
    def __init__(self, source: PatternText, collector: Collector) -> None:
        if len(source.data) > MAX_LISTED_CELLS:
            # Counting is far quicker than finding out by reading.
            check_listed_cells(sum(map(source.data.count, LIVE_MARKS)) - _MARKS_IN_COMMENTS)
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
