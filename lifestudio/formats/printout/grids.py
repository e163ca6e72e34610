"""Grids as people type, print and export them: rows of two kinds of mark, perhaps many grids one after another.

The marks are those that explain the most lines. Any other line is a heading, a border or a fault.
"""

import math
import re
import unicodedata
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from itertools import combinations, pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lifestudio.formats.common.limits import check_printout
from lifestudio.formats.common.rows import SPACES
from lifestudio.formats.common.text import LineError
from lifestudio.formats.format import NO_PATTERN
from lifestudio.formats.printout.lines import DEAD_MARKS, LIVE_MARKS, NEW_PAGE, WORD, Line, Row, printed_lines, row_of
from lifestudio.model import Cells, LifeError, Message, Point, Progress, Rect, excerpt, unwatched

RULE = re.compile(
    r"(?<![\w/])(?:B[0-8]*/S[0-8]*|B[0-8]+S[0-8]*|S[0-8]*/B[0-8]*|^(?=\d\d)0?1?2?3?4?5?6?7?8?/2?3?4?5?6?7?8?$)"
    r"(?::[TP]\d+,\d+)?(?![\w/-])",
    re.IGNORECASE,
)
_RULED = re.compile(r"[-=+_~*#|:/\\ \u2500-\u259f]+")
_CORNERED = re.compile(r"\s*(?:\+[-=]++)++\+\s*|\s*[\u2500-\u257f]+\s*")
_TITLE = re.compile(r"#[A-Z] |.*[^\W\d_]{3}|\s*([^\w\s])\1+ +\d+ +\1+\s*$")
_SIZE = re.compile(r"\s*(\d{1,7})(?:(?:\s*[x×,;]\s*|\s+)(\d{1,7}))?[\s,;]*")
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
    """A trace repeats its rows, so each distinct line is looked at once."""

    def __init__(self, lines: list[Line], is_coloured: bool, progress: Progress) -> None:
        self._lines, self._is_coloured, self._progress = lines, is_coloured, progress
        self.notices: list[Message] = []
        self.words: list[Line] = []
        self._counts = Counter(line for _, line in lines)
        self._all = {"": row_of("")}
        for line in self._counts:
            progress(0)
            self._all[line] = row_of(line)
        rows = {line: row for line, row in self._all.items() if _could_be_cells(line, row)}
        inked = Counter[bool]()
        for line, row in rows.items():
            inked[row.has_sides] += self._counts[line] * (row.has_sides or not _RULED.fullmatch(line.strip() or "-"))
        self._has_sides = inked[True] > inked[False]
        rows = {line: row for line, row in rows.items() if row.has_sides or not self._has_sides}
        self._marks = self._likeliest_marks(rows)
        self._draws_dead = len(self._marks) == 2 or self._marks <= set(DEAD_MARKS)
        self._rows = self._without_lookalikes({line: row for line, row in rows.items() if row.kinds <= self._marks})

    def _likeliest_marks(self, rows: dict[str, Row]) -> frozenset[str]:
        lines, lengths = Counter[frozenset[str]](), defaultdict(set)
        for line, row in rows.items():
            if row.kinds:
                lines[row.kinds] += self._counts[line]
                lengths[row.kinds].add(len(row.marks.strip()))
        alone = [kinds for kinds, _ in lines.most_common(8) if len(kinds) == 1]
        choices = [kinds for kinds in lines if len(kinds) == 2 or _is_known(min(kinds)) or not min(kinds).isascii()]
        choices += [a | b for a, b in combinations(alone, 2) if len(lengths[a] | lengths[b]) == 1]

        def merit(marks: frozenset[str]) -> tuple[bool, int, int]:
            explained = sum(lines[kinds] for kinds in {marks, *map(frozenset, marks)})
            return not marks <= set("-=_~"), explained, sum(map(_is_known, marks))

        if not choices:
            raise self._no_grid()
        return max(choices, key=merit)

    def _without_lookalikes(self, rows: dict[str, Row]) -> dict[str, Row]:
        """A size, a generation's number, a ruled line and an empty line can each be made of the grid's own marks."""
        widths = Counter[int]()
        for line, row in rows.items():
            widths[self._width(row)] += self._counts[line] * (1 + len(row.kinds)) * bool(row.kinds)
        usual = max(widths, key=lambda width: (widths[width], width))
        inked = [row for row in rows.values() if row.kinds]
        is_sheet, is_spaced = any(row.has_fields for row in inked), any(" " in row.marks.strip() for row in inked)
        is_even = all(self._width(row) == usual for row in inked if row.has_fields == is_sheet)
        is_padded = is_even and (usual > 4 or any(row.marks.endswith(" ") for row in inked))
        self._is_trimmed = not (self._draws_dead or is_padded or is_sheet or self._has_sides)

        def is_row(line: str, row: Row) -> bool:
            if not row.kinds:
                is_drawn = row.has_fields or row.has_sides or len(row.marks) == usual
                return not self._draws_dead and (is_drawn or self._is_trimmed)
            if self._width(row) == usual or row.has_sides:
                return True
            if not self._draws_dead:
                return not (is_sheet and is_even)
            if size := _SIZE.fullmatch(line):
                return size[1] in ("0", "1") if size[2] else usual < 5 and not (is_sheet or is_spaced)
            return not re.fullmatch(r"\s*(?:-{3,}|_{3,})\s*", line) and not (
                len(row.kinds) == 1 and row.kinds <= set("#*") and self._width(row) > usual + 1 > 5
            )

        return {line: row for line, row in rows.items() if is_row(line, row)}

    def _width(self, row: Row) -> int:
        if not self._draws_dead:
            return len(row.marks) + sum(row.marks.count(mark) for mark in row.kinds if _is_wide(mark) > row.has_fields)
        return len(row.marks.rstrip() if row.has_fields else row.marks.replace(" ", ""))

    def blocks(self) -> list[_Block]:
        blocks: list[_Block] = []
        waiting: _Block | None = _Block((0, ""), None)
        for index, (number, line) in enumerate(self._lines):
            if not index % 1000:
                self._progress(index / len(self._lines))
            if line in self._rows:
                blocks += [waiting] if waiting else []
                blocks[-1].lines.append((number, line))
                waiting = None
                continue
            waiting = waiting or _Block((0, ""), [])
            self._refuse_a_spoilt_row(index)
            if line == NEW_PAGE:
                waiting.gap = None
            elif self._all[line].kinds and not _RULED.fullmatch(line.strip()):
                waiting.heading, waiting.gap = (number, line.strip(" \t,;")), None
                self.words.append(waiting.heading)
            elif waiting.gap is not None:
                waiting.gap.append(line)
        if self._is_trimmed:
            inked = [any(line.strip() for _, line in block.lines) for block in blocks]
            blocks = [block for index, block in enumerate(blocks) if inked[index] or _is_dead_page(blocks, index)]
        tallest = max((len(block.lines) for block in blocks), default=0)
        is_plain = all(map(_is_known, self._marks))
        # Prose and code have the odd line of marks too.
        drawn = sum(len(line.strip()) > self._is_trimmed for block in blocks for _, line in block.lines)
        prose = sum(words[:1] not in {"#", "!"} - self._marks for _, words in self.words)
        if prose > 2 * drawn + _MOST_TITLE_LINES * bool(drawn):
            raise self._no_grid()
        if tallest < 2 and not (is_plain and tallest and len(self.words) <= 2 * len(blocks) - self._is_trimmed * 2):
            raise self._no_grid()
        return blocks

    def _refuse_a_spoilt_row(self, index: int) -> None:
        """A row with a third mark in it must not pass for a heading."""
        number, line = self._lines[index]
        row = self._all[line]
        if "," in line and not self._draws_dead and set(line.strip().lower()) - {","} == self._marks:
            raise _no_cell(number, row.word or row.marks)
        if row.kinds <= self._marks or not row.kinds & self._marks or _CORNERED.fullmatch(line):
            return
        if not row.has_fields and _TITLE.match(line):
            return
        marks = row.marks.replace(" ", "")
        share = sum(map(marks.count, self._marks)) / len(marks)
        beside = [self._rows[near] for _, near in self._lines[max(index - 1, 0) : index + 2] if near in self._rows]
        is_as_wide = any(len(near.marks) == len(row.marks) for near in beside)
        if share <= 0.5 and _TITLE.match(line):
            return
        is_above = not index or self._lines[index - 1][1] not in self._rows
        is_figures = _SIZE.fullmatch(line) or (is_above and re.fullmatch(r"\s*(?:\d+[\s,;]*+){3,4}+", line))
        if _numbers_columns(line) or (is_figures and not is_as_wide) or RULE.search(line):
            return
        if beside and (share >= 0.5 or (is_as_wide and not re.search(r"[^\W\d].*\d", line))):
            stray = next(mark for mark in marks if mark not in self._marks)
            problem = Message(
                "A grid has two kinds of mark, but this row has “{mark}” besides {marks}.",
                mark=excerpt(row.word if stray == WORD else stray),
                marks=" ".join(sorted(self._marks)),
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
        row = self._all[line]
        if row.has_fields and row.word and not _TITLE.match(line):
            return _no_cell(number, row.word)
        return LineError(number, NO_PATTERN)

    def grids(self, blocks: list[_Block], one_row_each: bool) -> list[PrintedGrid]:
        cells = self._cells({line: number for block in reversed(blocks) for number, line in reversed(block.lines)})
        if one_row_each:
            blocks = [_Block(block.heading, None, [line]) for block in blocks for line in block.lines]
        else:
            blocks = self._joined(blocks, cells)
        widest = max(map(len, cells.values()))
        tallest = max(len(block.lines) for block in blocks) if self._is_trimmed else 0
        grids: list[PrintedGrid] = []
        for block in blocks:
            self._progress(1)
            rows = [cells[line] for _, line in block.lines]
            width = max(map(len, rows)) if self._draws_dead else widest
            check_printout(width * max(len(rows), tallest) * (1 if self._draws_dead else len(blocks)), 0)
            if self._draws_dead and not self._may_be_ragged:
                self._refuse_short_rows(block, rows, width)
            drawn = b"".join([row.ljust(width, b"\0") for row in rows]).ljust(width * tallest, b"\0")
            whole = np.frombuffer(drawn, np.bool_).reshape(-1, width)
            height = self._stated_height(block.heading, *whole.shape)
            for top in range(0, len(whole), height):
                grids.append(
                    PrintedGrid(whole[top : top + height], block.lines[top][0], "" if top else block.heading[1])
                )
        if self._marks & set("#*█") and all(map(_is_ringed, grids)):
            self.notices.append(Message("The outer ring of marks is read as a border, not as cells."))
            return [grid._replace(cells=grid.cells[1:-1, 1:-1]) for grid in grids]
        return grids

    @property
    def _may_be_ragged(self) -> bool:
        """Pictures often leave out the dots that end a row."""
        return bool(self._marks & set(".-_"))

    def _refuse_short_rows(self, block: _Block, rows: list[bytes], width: int) -> None:
        for (number, line), row in zip(block.lines, rows, strict=True):
            if line and len(row) < width and not (self._rows[line].has_fields and len(self._rows[line].marks) >= width):
                usual = Counter(map(len, rows)).most_common(1)[0][0]
                number, length = next(
                    (n, len(one)) for (n, _), one in zip(block.lines, rows, strict=True) if len(one) != usual
                )
                problem = Message("This row has {length} cells, but others have {width}.", length=length, width=usual)
                raise LineError(number, problem)

    def _stated_height(self, heading: Line, height: int, width: int) -> int:
        """A size can part grids that nothing else does."""
        size = _SIZE.fullmatch(heading[1])
        if not (size and size[2]) or self._is_trimmed:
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
        is_ragged = self._draws_dead and self._may_be_ragged and any(len(widths) > 1 for _, widths in shapes)
        spacing = min((len(block.gap) for block in blocks if block.gap), default=0)
        is_spaced_out = all(height == 1 for height, _ in shapes)
        is_torn = len(shapes) == 2 and min(shapes[0][0], shapes[1][0]) == 1 and shapes[0][1] == shapes[1][1]
        joined = blocks[:1]
        for block in blocks[1:]:
            gap = [self._all[line] for line in block.gap or ()]
            is_empty = bool(gap) and not is_series and not any(row.kinds for row in gap)
            if is_empty and (is_ragged or all(row.has_fields for row in gap)):
                self.notices += [_BLANK_ROWS] * is_ragged
                joined[-1].lines += [(block.lines[0][0], "")] * len(gap) + block.lines
            elif (is_spaced_out and len(gap) == spacing > 0) or (is_empty and is_torn):
                self.notices += [Message("An empty line among the rows is not read as one.")] * is_empty
                joined[-1].lines += block.lines
            else:
                joined.append(block)
        if self._is_trimmed:
            pictures = ("".join("*" if line.strip() else " " for _, line in block.lines) for block in joined)
            self.notices += [_BLANK_ROWS] * (len(joined) == 1 and " " in next(pictures).strip())
        return joined

    def _cells(self, numbers: dict[str, int]) -> dict[str, bytes]:
        """For each line, a byte for each cell."""
        rows = {line: self._rows[line] for line in sorted(numbers, key=numbers.__getitem__)}
        if "\ufffd" in self._marks:
            raise LifeError(Message("The marks of the cells are not UTF-8. Files are read as UTF-8: save it as that."))
        marks = self._unspaced(rows, numbers) if self._draws_dead else self._by_column(rows)
        if not any(row.has_fields or " " in row.marks.strip() * self._draws_dead for row in rows.values()):
            marks = self._halved(marks)
        table = dict.fromkeys(map(ord, [*self._marks, " "]), 0) | dict.fromkeys(map(ord, self._alive(marks)), 1)
        return {"": b""} | {line: row.translate(table).encode() for line, row in marks.items()}

    def _unspaced(self, rows: dict[str, Row], numbers: dict[str, int]) -> dict[str, str]:
        """Where dead cells have a mark, blanks are margins and gaps."""
        margin = min((len(row.marks) - len(row.marks.lstrip()) for row in rows.values() if row.has_fields), default=0)
        plain = {line: row.marks for line, row in rows.items() if not row.has_fields}
        is_spaced = any(" " in marks.strip() for marks in plain.values())
        is_ragged = self._may_be_ragged and len({self._width(row) for row in rows.values()}) > 1
        indents, gaps = set[int](), set[str]()
        for line, marks in plain.items() if is_spaced or is_ragged else ():
            indents.add(len(marks) - len(marks.lstrip()))
            gaps.update(re.findall(" +", marks.strip()))
            if (is_spaced and re.search(r"\S\S", marks)) or (is_ragged and max(len(indents), len(gaps)) > 1):
                raise LineError(numbers[line], SPACES)
        return {
            line: row.marks[margin:].rstrip() if row.has_fields else row.marks.replace(" ", "")
            for line, row in rows.items()
        }

    def _by_column(self, rows: dict[str, Row]) -> dict[str, str]:
        """Where a dead cell is a blank, only the columns of the live ones show whether there are gaps too."""
        marks, (live,) = {line: row.marks for line, row in rows.items()}, self._marks
        if any(row.has_fields for row in rows.values()):
            return marks
        if _is_wide(live) and not any(" " in row.replace("  ", "") for row in marks.values()):
            return {line: row.replace("  ", " ") for line, row in marks.items()}
        columns = sorted({found.start() for row in marks.values() for found in re.finditer(r"\S", row)})
        pitch = math.gcd(*(column - columns[0] for column in columns))
        if pitch not in (2, 3):
            return marks
        self.notices.append(Message("No two marks touch, so the blanks between columns are read as gaps, not cells."))
        return {line: row[columns[0] % pitch :: pitch] for line, row in marks.items()}

    def _halved(self, marks: dict[str, str]) -> dict[str, str]:
        """Terminals draw a square cell as two characters. A block on even columns only looks as if it were."""
        if any(row[::2] != row[1::2] for row in marks.values()) or self._marks & set("01"):
            return marks
        inked = [line for line, row in marks.items() if len(set(row)) > 1]
        is_block = len(inked) == 1 and min(map(marks[inked[0]].count, set(marks[inked[0]]))) == 2
        if len(inked) < 3 and not (inked and self._marks & set("█▓▒░") and not is_block):
            return marks
        self.notices.append(Message("Every mark is doubled, so two characters are read as one cell."))
        return {line: row[::2] for line, row in marks.items()}

    def _alive(self, marks: dict[str, str]) -> str:
        if len(self._marks) == 1:
            return "" if self._draws_dead else min(self._marks)
        counts = {
            mark: sum(row.count(mark) * self._counts[line] for line, row in marks.items()) for mark in self._marks
        }
        rarer, commoner = sorted(self._marks, key=lambda mark: (counts[mark], mark))
        leanings = [(mark in LIVE_MARKS) - (mark in DEAD_MARKS) for mark in (rarer, commoner)]
        if leanings[0] > leanings[1]:
            return rarer
        if leanings == [-1, 1]:
            return commoner
        alive, dead = (commoner, rarer) if leanings == [-1, 0] else (rarer, commoner)
        doubt = Message(
            "It is not plain which mark is alive. “{alive}” is read as alive, and “{dead}” as dead.",
            alive=excerpt(alive),
            dead=excerpt(dead),
        )
        self.notices.append(doubt)
        return alive


def _no_cell(number: int, word: str) -> LineError:
    return LineError(number, Message("“{word}” is neither a live cell nor a dead one.", word=excerpt(word)))


def _could_be_cells(line: str, row: Row) -> bool:
    is_banner = (
        not row.has_fields and bool(row.kinds & set("0123456789")) and _TITLE.match(line) and " " in line.strip()
    )
    return len(row.kinds) <= 2 and not (row.kinds & {WORD, NEW_PAGE} or is_banner or _CORNERED.fullmatch(line))


def _is_known(mark: str) -> bool:
    return mark in LIVE_MARKS + DEAD_MARKS


def _is_wide(mark: str) -> bool:
    return unicodedata.east_asian_width(mark) == "W"


def _is_dead_page(blocks: list[_Block], index: int) -> bool:
    """Empty lines under a heading are a generation that has died, if there are as many as the last one had."""
    return index > 0 and bool(blocks[index].heading[1]) and len(blocks[index].lines) >= len(blocks[index - 1].lines) > 2


def _numbers_columns(line: str) -> bool:
    numbers = re.findall(r"\d{1,9}" if re.search(r"\d\D+\d", line) else r"\d", line)
    return len(numbers) > 2 and all(int(b) % 10 == (int(a) + 1) % 10 for a, b in pairwise(numbers))


def _is_ringed(grid: PrintedGrid) -> bool:
    cells = grid.cells
    return min(cells.shape) > 4 and bool(cells[[0, -1]].all() and cells[:, [0, -1]].all() and not cells.all())
