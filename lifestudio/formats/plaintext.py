"""Plaintext (.cells): comments after !, then a picture whose top left is (0, 0)."""

from collections.abc import Iterator

import numpy as np

from lifestudio.formats.plumbing.collector import Collector
from lifestudio.formats.plumbing.format import Format
from lifestudio.formats.plumbing.limits import MAX_FILE_BYTES, MAX_LINE_BYTES, check_listed_cells
from lifestudio.formats.plumbing.preamble import Contents, Preamble, comment_lines, encoded
from lifestudio.formats.plumbing.rows import RowReader
from lifestudio.formats.plumbing.text import NEWLINE, PatternText
from lifestudio.model.design import Design
from lifestudio.model.errors import LifeError
from lifestudio.model.geometry import Rect
from lifestudio.model.messages import Message
from lifestudio.model.progress import Progress
from lifestudio.model.universe import Universe

_WIDEST_MARGIN = 64
_BAND_CELLS = 2**20


def read(source: PatternText) -> Contents:
    preamble, collector = Preamble(source), Collector()
    rows = RowReader(source, collector)
    next_y = 0
    for lines in source.pieces():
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
    found = preamble.finish(collector.cells(), Format.PLAINTEXT)
    # A bare ! is how an empty pattern with no notes shows that it is a pattern.
    return found._replace(comments=()) if not found.cells and found.comments == ("",) else found


def picture_area(universe: Universe) -> Rect:
    """The cells to draw. A small margin keeps the position of a pattern that lies just below and right of (0, 0)."""
    bounds = universe.bounds or Rect(0, 0, 1, 1)
    if 0 <= bounds.left <= _WIDEST_MARGIN and 0 <= bounds.top <= _WIDEST_MARGIN:
        return Rect(0, 0, bounds.right, bounds.bottom)
    return bounds


def write(design: Design, progress: Progress) -> Iterator[bytes]:
    check_listed_cells(design.universe.population)
    area = picture_area(design.universe)
    if area.width >= MAX_LINE_BYTES or (area.width + 1) * area.height > MAX_FILE_BYTES:
        raise LifeError(
            Message(
                "Plaintext draws every cell of {width} × {height}, which is past its limit. Use RLE or Life 1.05.",
                width=area.width,
                height=area.height,
            )
        )
    comments = comment_lines(design, Format.PLAINTEXT, {}) or ([] if design.universe.live else [""])
    yield encoded([f"! {line}" if line.startswith(" ") else f"!{line}" for line in comments])
    band_height = max(_BAND_CELLS // max(area.width, 64), 1)
    for top in range(area.top, area.bottom, band_height):
        progress((top - area.top) / area.height)
        alive = design.universe.live.to_array(Rect(area.left, top, area.width, min(band_height, area.bottom - top)))
        text = np.full((len(alive), area.width + 1), NEWLINE, np.uint8)
        text[:, :-1] = alive * np.uint8(ord("O") - ord(".")) + np.uint8(ord("."))
        yield text.tobytes()
