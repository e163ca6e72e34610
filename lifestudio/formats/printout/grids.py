"""Grids as people type, print and export them: rows of two kinds of mark, perhaps many grids one after another.

`CellMarks` says which lines are rows. Any other line is a heading, a border or a fault.
"""

import re
from collections import Counter
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lifestudio.formats.common.limits import check_printout
from lifestudio.formats.common.text import LineError
from lifestudio.formats.format import NO_PATTERN
from lifestudio.formats.printout.lines import NEW_PAGE, WORD, Line, printed_lines
from lifestudio.formats.printout.marks import CORNERED, RULED, SIZE, TITLE, CellMarks, is_known
from lifestudio.model import Cells, LifeError, Message, Point, Progress, Rect, excerpt, unwatched

RULE = re.compile(
    r"(?<![\w/])(?:B[0-8]*/S[0-8]*|B[0-8]+S[0-8]*|S[0-8]*/B[0-8]*|^(?=\d\d)0?1?2?3?4?5?6?7?8?/2?3?4?5?6?7?8?$)"
    r"(?::[TP]\d+,\d+)?(?![\w/-])",
    re.IGNORECASE,
)
_MOST_TITLE_LINES = 8
_ONLY_COLOUR = Message("The cells differ only in colour. Print another character for the live ones.")
_BLANK_ROWS = Message("Empty lines are read as rows of dead cells. If they part generations, print a heading on each.")


class PrintedGrid(NamedTuple):
    cells: NDArray[np.bool_]
    """The whole rectangle that was drawn, as [y, x]."""
    line: int
    heading: str

    def placed(self, corner: Point) -> tuple[Cells, Rect | None]:
        return Cells.from_array(self.cells, corner), Rect(*corner, *self.cells.shape[::-1])


class Trace(NamedTuple):
    grids: list[PrintedGrid]
    notices: tuple[Message, ...]
    words: list[Line]
    """The lines that are no cells."""

    @property
    def rule(self) -> str:
        """As a line above the first grid names it, or empty."""
        above = (words for number, words in self.words if number <= self.grids[0].line)
        return next((found[0] for words in above if (found := RULE.search(words))), "")


def trace(text: str, *, rows: bool = False, progress: Progress = unwatched) -> Trace:
    """Every grid of a text, in order. With `rows`, each row is a grid of its own."""
    return grids_in(printed_lines(re.sub("\r+\n?", "\n", text), progress), "\x1b[" in text, rows, progress)


def grids_in(lines: list[Line], is_coloured: bool, rows: bool, progress: Progress) -> Trace:
    reader = _Reader(lines, is_coloured, progress)
    grids = reader.grids(reader.blocks(), rows)
    if is_coloured and all(grid.cells.all() for grid in grids):
        raise LifeError(_ONLY_COLOUR)
    return Trace(grids, tuple(dict.fromkeys(reader.notices)), reader.words)


@dataclass
class _Block:
    """Rows that follow one another. `gap` holds the lines since the last block, if none of them has words."""

    heading: Line
    gap: list[str] | None
    lines: list[Line] = field(default_factory=list)


class _Reader:
    def __init__(self, lines: list[Line], is_coloured: bool, progress: Progress) -> None:
        self._lines, self._is_coloured, self._progress = lines, is_coloured, progress
        self._marks = CellMarks(lines, progress)
        self.notices = self._marks.notices
        self.words: list[Line] = []
        if not self._marks.kinds:
            raise self._no_grid()

    def blocks(self) -> list[_Block]:
        blocks: list[_Block] = []
        waiting: _Block | None = _Block((0, ""), None)
        for index, (number, line) in enumerate(self._lines):
            if not index % 1000:
                self._progress(index / len(self._lines))
            if line in self._marks.rows:
                blocks += [waiting] if waiting else []
                blocks[-1].lines.append((number, line))
                waiting = None
                continue
            waiting = waiting or _Block((0, ""), [])
            self._refuse_a_spoilt_row(index)
            if line == NEW_PAGE:
                waiting.gap = None
            elif self._marks.all[line].kinds and not RULED.fullmatch(line.strip()):
                waiting.heading, waiting.gap = (number, line.strip(" \t,;")), None
                self.words.append(waiting.heading)
            elif waiting.gap is not None:
                waiting.gap.append(line)
        if self._marks.is_trimmed:
            inked = [any(line.strip() for _, line in block.lines) for block in blocks]
            blocks = [block for index, block in enumerate(blocks) if inked[index] or _is_dead_page(blocks, index)]
        tallest = max((len(block.lines) for block in blocks), default=0)
        is_plain = all(map(is_known, self._marks.kinds))
        # Prose and code have the odd line of marks too.
        drawn = sum(len(line.strip()) > self._marks.is_trimmed for block in blocks for _, line in block.lines)
        prose = sum(words[:1] not in {"#", "!"} - self._marks.kinds for _, words in self.words)
        if prose > 2 * drawn + _MOST_TITLE_LINES * bool(drawn):
            raise self._no_grid()
        has_few_words = len(self.words) <= 2 * (len(blocks) - self._marks.is_trimmed)
        if tallest < 2 and not (is_plain and tallest and has_few_words):
            raise self._no_grid()
        return blocks

    def _refuse_a_spoilt_row(self, index: int) -> None:
        """A row with a third mark in it must not pass for a heading."""
        number, line = self._lines[index]
        row, kinds, rows = self._marks.all[line], self._marks.kinds, self._marks.rows
        if "," in line and not self._marks.draws_dead and set(line.strip().lower()) - {","} == kinds:
            raise _no_cell(number, row.word or row.marks)
        if row.kinds <= kinds or not row.kinds & kinds or CORNERED.fullmatch(line):
            return
        if not row.has_fields and TITLE.match(line):
            return
        marks = row.marks.replace(" ", "")
        share = sum(map(marks.count, kinds)) / len(marks)
        beside = [rows[near] for _, near in self._lines[max(index - 1, 0) : index + 2] if near in rows]
        is_as_wide = any(len(near.marks) == len(row.marks) for near in beside)
        if share <= 0.5 and TITLE.match(line):
            return
        is_above = not index or self._lines[index - 1][1] not in rows
        is_figures = SIZE.fullmatch(line) or (is_above and re.fullmatch(r"\s*(?:\d+[\s,;]*+){3,4}+", line))
        if _numbers_columns(line) or (is_figures and not is_as_wide) or RULE.search(line):
            return
        if beside and (share >= 0.5 or (is_as_wide and not re.search(r"[^\W\d].*\d", line))):
            stray = next(mark for mark in marks if mark not in kinds)
            problem = Message(
                "A grid has two kinds of mark, but this row has “{mark}” besides {marks}.",
                mark=excerpt(row.word if stray == WORD else stray),
                marks=" ".join(sorted(kinds)),
            )
            raise LineError(number, problem)

    def _no_grid(self) -> LifeError:
        lines = [(number, line) for number, line in self._lines if line.strip()]
        if self._is_coloured and any(line.startswith("    ") and line.isspace() for _, line in self._lines):
            return LifeError(_ONLY_COLOUR)
        if not lines:
            return LifeError(Message("There is no pattern: the text is empty."))
        number, line = next(((number, line) for number, line in lines if line.strip()[0] not in "#!"), lines[0])
        if re.match(r"\s*<(?:!doctype|html)", lines[0][1], re.IGNORECASE):
            return LifeError(Message("This is a web page, not a pattern. Download the file itself."))
        row = self._marks.all[line]
        if row.has_fields and row.word and not TITLE.match(line):
            return _no_cell(number, row.word)
        return LineError(number, NO_PATTERN)

    def grids(self, blocks: list[_Block], one_row_each: bool) -> list[PrintedGrid]:
        numbers = {line: number for block in reversed(blocks) for number, line in reversed(block.lines)}
        cells = self._marks.cells(numbers)
        if one_row_each:
            blocks = [_Block(block.heading, None, [line]) for block in blocks for line in block.lines]
        else:
            blocks = self._joined(blocks, cells)
        widest = max(map(len, cells.values()))
        # The 0s and 1s in a column of numbers are no grids.
        if widest == 1 and (figures := [number for number, words in self.words if words.isdigit()]):
            raise LineError(min(*figures, *numbers.values()), Message("A position is two whole numbers, x and y."))
        tallest = max(len(block.lines) for block in blocks) if self._marks.is_trimmed else 0
        grids: list[PrintedGrid] = []
        for block in blocks:
            self._progress(1)
            rows = [cells[line] for _, line in block.lines]
            width = max(map(len, rows)) if self._marks.draws_dead else widest
            check_printout(width * max(len(rows), tallest) * (1 if self._marks.draws_dead else len(blocks)), 0)
            if self._marks.draws_dead and not self._marks.may_be_ragged:
                self._refuse_short_rows(block, rows, width)
            drawn = b"".join([row.ljust(width, b"\0") for row in rows]).ljust(width * tallest, b"\0")
            whole = np.frombuffer(drawn, np.bool_).reshape(-1, width)
            height = self._stated_height(block.heading, *whole.shape)
            for top in range(0, len(whole), height):
                grids.append(
                    PrintedGrid(whole[top : top + height], block.lines[top][0], "" if top else block.heading[1])
                )
        if self._marks.kinds & set("#*█") and all(map(_is_ringed, grids)):
            self.notices.append(Message("The outer ring of marks is read as a border, not as cells."))
            return [grid._replace(cells=grid.cells[1:-1, 1:-1]) for grid in grids]
        return grids

    def _refuse_short_rows(self, block: _Block, rows: list[bytes], width: int) -> None:
        for (number, line), row in zip(block.lines, rows, strict=True):
            spelled = self._marks.all[line]
            if line and len(row) < width and not (spelled.has_fields and len(spelled.marks) >= width):
                usual = Counter(map(len, rows)).most_common(1)[0][0]
                number, length = next(
                    (n, len(one)) for (n, _), one in zip(block.lines, rows, strict=True) if len(one) != usual
                )
                problem = Message("This row has {length} cells, but others have {width}.", length=length, width=usual)
                raise LineError(number, problem)

    def _stated_height(self, heading: Line, height: int, width: int) -> int:
        """A size can part grids that nothing else does."""
        size = SIZE.fullmatch(heading[1])
        if not (size and size[2]) or self._marks.is_trimmed:
            return height
        for rows, columns in (int(size[1]), int(size[2])), (int(size[2]), int(size[1])):
            if columns == width and rows and not height % rows:
                return rows
            if (rows + 2, columns + 2) == (height, width):
                return height
        self.notices.append(
            Message(
                "“{line}” is not the size of the grid below it, which is {width} × {height}.",
                line=heading[1],
                width=width,
                height=height,
            )
        )
        return height

    def _joined(self, blocks: list[_Block], cells: dict[str, bytes]) -> list[_Block]:
        """A gap parts two grids, unless it is a row left empty, or follows every row."""
        shapes = [(len(block.lines), {len(cells[line]) for _, line in block.lines}) for block in blocks]
        is_series = len(shapes) > 1 and shapes[0] == shapes[1] and len(shapes[0][1]) == 1 < shapes[0][0]
        is_ragged = self._marks.may_be_ragged and any(len(widths) > 1 for _, widths in shapes)
        spacing = min((len(block.gap) for block in blocks if block.gap), default=0)
        is_spaced_out = all(height == 1 for height, _ in shapes)
        is_torn = len(shapes) == 2 and min(shapes[0][0], shapes[1][0]) == 1 and shapes[0][1] == shapes[1][1]
        joined = blocks[:1]
        for block in blocks[1:]:
            gap = [self._marks.all[line] for line in block.gap or ()]
            is_empty = bool(gap) and not is_series and not any(row.kinds for row in gap)
            if is_empty and (is_ragged or all(row.has_fields for row in gap)):
                self.notices += [_BLANK_ROWS] * is_ragged
                joined[-1].lines += [(block.lines[0][0], "")] * len(gap) + block.lines
            elif (is_spaced_out and len(gap) == spacing > 0) or (is_empty and is_torn):
                self.notices += [Message("An empty line among the rows is not read as one.")] * is_empty
                joined[-1].lines += block.lines
            else:
                joined.append(block)
        if self._marks.is_trimmed:
            pictures = ("".join("*" if line.strip() else " " for _, line in block.lines) for block in joined)
            self.notices += [_BLANK_ROWS] * (len(joined) == 1 and " " in next(pictures).strip())
        return joined


def _no_cell(number: int, word: str) -> LineError:
    return LineError(number, Message("“{word}” is neither a live cell nor a dead one.", word=excerpt(word)))


def _is_dead_page(blocks: list[_Block], index: int) -> bool:
    """Empty lines under a heading are a generation that has died, if there are as many as the last one had."""
    return index > 0 and bool(blocks[index].heading[1]) and len(blocks[index].lines) >= len(blocks[index - 1].lines) > 2


def _numbers_columns(line: str) -> bool:
    numbers = re.findall(r"\d{1,9}" if re.search(r"\d\D+\d", line) else r"\d", line)
    return len(numbers) > 2 and all(int(b) % 10 == (int(a) + 1) % 10 for a, b in pairwise(numbers))


def _is_ringed(grid: PrintedGrid) -> bool:
    cells = grid.cells
    return min(cells.shape) > 4 and bool(cells[[0, -1]].all() and cells[:, [0, -1]].all() and not cells.all())
