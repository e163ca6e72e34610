"""Grids and lists of positions as pattern files, and a pattern as a grid to paste into a program or a sheet."""

import gc
import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple

import numpy as np

from lifestudio.formats.common.cell_lists import Collector
from lifestudio.formats.common.golly import rule_on
from lifestudio.formats.common.limits import MAX_PRINTED_LINES, MAX_PRINTOUT_CHARACTERS, two_state_refusal
from lifestudio.formats.common.preamble import Preamble, corner_on
from lifestudio.formats.common.text import PatternText
from lifestudio.formats.format import Evidence, FileContents, FileFormat, Losses, PatternSeries
from lifestudio.formats.plaintext import left_out, picture_area
from lifestudio.formats.printout.grids import RULE, PrintedGrid, grids_in
from lifestudio.formats.printout.lines import Line, printed_lines
from lifestudio.formats.printout.positions import PositionList, positions_in
from lifestudio.model import Cells, Design, LifeError, Message, Pattern, Point, Progress, Rect, Universe
from lifestudio.model.cells import out_of_range
from lifestudio.model.limits import MAX_COORDINATE

_AS_WRITTEN = re.compile(rb"(?:[01](?:,[01]){2,}+\n)++")
_BAND_CELLS = 2**20


@contextmanager
def _uncollected() -> Iterator[None]:
    """A million lines hold no cycle, and each search for one among them would stop the window."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


@_uncollected()
def _read(text: PatternText) -> FileContents:
    lines = printed_lines(text.whole(), text.progress)
    if listed := positions_in(lines, text.progress):
        first, notices, words = listed.lists[0], listed.notices, listed.words
        titles = [each.heading for each in listed.lists]
        contents = partial(_of_list, listed.lists, listed.drawn)
        top = first.line
    else:
        grids, _, doubts, others = grids_in(lines, b"\x1b[" in text.data, False, text.progress)
        notices, words, titles = list(doubts), list(others), [grid.heading for grid in grids]
        corner = next(filter(None, (corner_on(line) for number, line in words if number < grids[0].line)), (0, 0))
        contents, top = partial(_of_grid, grids, corner), grids[0].line
    common = _with_words(text, [line for line in words if line[0] <= top or len(titles) == 1])
    common = common._replace(remarks=(*common.remarks, *notices))
    later = common._replace(comments=())
    return contents(common, 0).first_of(PatternSeries(titles, partial(contents, later)))


def _with_words(text: PatternText, words: list[Line]) -> FileContents:
    preamble, offset, reached = Preamble(text), 0, 1
    for number, line in words:
        for _ in range(number - reached):
            offset = text.data.find(b"\n", offset) + 1
        reached = number
        preamble.count_line()
        if line.upper() == "#N" or line.lower().startswith("#life 1.") or corner_on(line):
            continue
        if rule := rule_on(line, text.rules):
            preamble.name_rule(offset, rule)
            continue
        if spelling := RULE.search(line):
            preamble.suggest_rule(offset, spelling[0])
        preamble.add_comment(offset, re.sub(r"^(?:!|#(?![CDNO](?: |$))) ?", "", line))
    return preamble.finish(Cells())


def _of_grid(grids: list[PrintedGrid], corner: Point, common: FileContents, index: int) -> FileContents:
    cells = grids[index].cells
    pattern = Pattern.of(Cells.from_array(cells, corner))
    return common._replace(pattern=pattern, drawn=Rect(*corner, *cells.shape[::-1])).fitted()


def _of_list(lists: list[PositionList], drawn: Rect | None, common: FileContents, index: int) -> FileContents:
    if max(abs(number) for point in lists[index].points for number in point) > MAX_COORDINATE:
        raise out_of_range()
    collector = Collector()
    collector.add_points(*np.array(lists[index].points, np.int64).T)
    return common._replace(pattern=Pattern.of(collector.cells()), drawn=drawn).fitted()


class Spelling(NamedTuple):
    """`row` and `whole` are templates, and `between` parts the cells and then the rows."""

    dead: str
    alive: str
    between: tuple[str, str]
    row: str = "{}"
    whole: str = "{}\n"


DIGITS = Spelling("0", "1", (" ", "\n"))
PYTHON_LIST = Spelling("False", "True", (", ", ",\n "), "[{}]", "[{}]\n")
DOTS_AND_STARS = Spelling(".", "*", ("", "\n"))
_COMMAS = Spelling("0", "1", (",", "\n"))


def grid_area(universe: Universe, otherwise: Rect) -> Rect:
    """A finite world is drawn whole, as the grid of a program is."""
    return universe.topology.outline if universe.topology.is_finite else otherwise


def spelled(cells: Cells, area: Rect, spelling: Spelling, progress: Progress) -> str:
    if refusal := _too_large(area, spelling):
        raise LifeError(refusal)
    return spelling.whole.format(spelling.between[1].join(_rows(cells, area, spelling, progress)))


def _rows(cells: Cells, area: Rect, spelling: Spelling, progress: Progress) -> Iterator[str]:
    marks, band_height = np.array(spelling[:2], object), max(_BAND_CELLS // max(area.width, 64), 1)
    for top in range(area.top, area.bottom, band_height):
        progress((top - area.top) / area.height)
        for row in cells.to_array(Rect(area.left, top, area.width, min(band_height, area.bottom - top))):
            yield spelling.row.format(spelling.between[0].join(marks[row.view(np.uint8)].tolist()))


def _too_large(area: Rect, spelling: Spelling) -> Message | None:
    size = (area.width + 1) * area.height * len(spelling.dead + spelling.between[0])
    if size <= MAX_PRINTOUT_CHARACTERS and area.height <= MAX_PRINTED_LINES:
        return None
    return Message(
        "A grid draws every cell of {width} × {height}, which is past its limit. Use RLE or Life 1.05.",
        width=area.width,
        height=area.height,
    )


def _csv_area(universe: Universe) -> Rect:
    """Two columns would be read back as positions."""
    left, top, width, height = grid_area(universe, picture_area(universe))
    return Rect(left, top, max(width, 3), height)


def _write_csv(design: Design, progress: Progress) -> Iterator[bytes]:
    yield spelled(design.universe.live, _csv_area(design.universe), _COMMAS, progress).encode()


def _csv_losses(design: Design) -> Losses:
    area = _csv_area(design.universe)
    if refusal := two_state_refusal(design) or _too_large(area, _COMMAS):
        return Losses(refusal)
    words = [Message("CSV cannot hold notes or labels, so they are left out.")] * bool(design.comments or design.labels)
    return Losses(None, (*left_out(design, area, CSV.name), *words))


def _recognise_csv(text: PatternText) -> Evidence:
    """Only a file that saving would spell in the same way."""
    return Evidence.COMMENT if _AS_WRITTEN.fullmatch(text.data) else Evidence.NONE


def _recognise(_text: PatternText) -> Evidence:
    """Whatever no other format claims comes here, to be read or to be told why not."""
    return Evidence.FAINT


CSV = FileFormat("csv", Message("CSV"), (".csv",), _recognise_csv, _read, _write_csv, _csv_losses)
GRID = FileFormat("zero-one", Message("Grid or list of positions"), (".txt",), _recognise, _read)
