"""Grids and lists of positions as pattern files, and a pattern as a grid to paste into a program or a sheet."""

import gc
import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple

from lifestudio.formats.common.golly import rule_on
from lifestudio.formats.common.limits import MAX_PRINTED_LINES, MAX_PRINTOUT_CHARACTERS, two_state_refusal
from lifestudio.formats.common.preamble import Preamble, corner_on
from lifestudio.formats.common.rows import write_rows
from lifestudio.formats.common.text import PatternText
from lifestudio.formats.format import Evidence, FileContents, FileFormat, Losses, PatternSeries
from lifestudio.formats.plaintext import left_out, picture_area
from lifestudio.formats.printout.grids import RULE, grids_in
from lifestudio.formats.printout.lines import Line, printed_lines
from lifestudio.formats.printout.positions import positions_in
from lifestudio.model import Cells, Design, LifeError, Message, Pattern, Progress, Rect, Universe

_AS_WRITTEN = re.compile(rb"(?:[01](?:,[01]){2,}+\n)++")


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
    listed = positions_in(lines, text.progress)
    parts, notices, words = listed or grids_in(lines, b"\x1b[" in text.data, False, text.progress)
    corner = next(filter(None, (corner_on(line) for number, line in words if number < parts[0].line)), (0, 0))

    def with_cells(found: FileContents, index: int) -> FileContents:
        cells, drawn = parts[index].placed(corner)
        return found._replace(pattern=Pattern.of(cells), drawn=drawn).fitted()

    first = _with_words(text, [line for line in words if line[0] <= parts[0].line or len(parts) == 1])
    first = first._replace(remarks=(*first.remarks, *notices))
    series = PatternSeries([part.heading for part in parts], partial(with_cells, first._replace(comments=())))
    return with_cells(first, 0).first_of(series)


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


class Spelling(NamedTuple):
    """What stands for each character of CSV, and a template for the whole."""

    dead: str = "0"
    alive: str = "1"
    between_cells: str = ","
    between_rows: str = "\n"
    whole: str = "{}\n"


DIGITS = Spelling(between_cells=" ")
PYTHON_LIST = Spelling("False", "True", ", ", "],\n [", "[[{}]]\n")
DOTS_AND_STARS = Spelling(".", "*", "")


def grid_area(universe: Universe, otherwise: Rect) -> Rect:
    """A finite world is drawn whole, as the grid of a program is."""
    return universe.topology.outline if universe.topology.is_finite else otherwise


def spelled(cells: Cells, area: Rect, spelling: Spelling, progress: Progress) -> str:
    if refusal := _too_large(area, spelling):
        raise LifeError(refusal)
    dead, alive, between_cells, between_rows, whole = spelling
    bands = (
        band.decode().replace(",", between_cells).replace("\n", between_rows).replace("0", dead).replace("1", alive)
        for band in write_rows(cells, area, progress)
    )
    return whole.format("".join(bands).removesuffix(between_rows))


def _too_large(area: Rect, spelling: Spelling) -> Message | None:
    size = (area.width + 1) * area.height * len(spelling.dead + spelling.between_cells)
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
    return write_rows(design.universe.live, _csv_area(design.universe), progress)


def _csv_losses(design: Design) -> Losses:
    area = _csv_area(design.universe)
    if refusal := two_state_refusal(design) or _too_large(area, Spelling()):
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
