"""Which lines of a printout are rows of cells, which marks they use, and which of those is alive."""

import math
import re
import unicodedata
from collections import Counter, defaultdict
from itertools import combinations

from lifestudio.formats.common.rows import SPACES
from lifestudio.formats.common.text import LineError
from lifestudio.formats.printout.lines import DEAD_MARKS, LIVE_MARKS, NEW_PAGE, WORD, Line, Row, row_of
from lifestudio.model import LifeError, Message, Progress, excerpt

RULED = re.compile(r"[-=+_~*#|:/\\ \u2500-\u259f]+")
CORNERED = re.compile(r"\s*(?:\+[-=]++)++\+\s*|\s*[\u2500-\u257f]+\s*")
TITLE = re.compile(r"#[A-Z] |.*[^\W\d_]{3}|\s*([^\w\s])\1+ +\d+ +\1+\s*$")
SIZE = re.compile(r"\s*(\d{1,7})(?:(?:\s*[x×,;]\s*|\s+)(\d{1,7}))?[\s,;]*")


class CellMarks:
    """`kinds` are the one or two marks that explain the most lines, or none if the text has no grid.

    A trace repeats its rows, so each distinct line is looked at once.

    all          each line, as if it were cells
    rows         those that are
    draws_dead   whether dead cells have a mark, or are blank
    is_trimmed   whether blank cells are left off the ends of rows, so that an empty line is a row
    """

    def __init__(self, lines: list[Line], progress: Progress) -> None:
        self.notices: list[Message] = []
        self._counts = Counter(line for _, line in lines)
        self.all = {"": row_of("")}
        for line in self._counts:
            progress(0)
            self.all[line] = row_of(line)
        rows = {line: row for line, row in self.all.items() if _could_be_cells(line, row)}
        inked = Counter[bool]()
        for line, row in rows.items():
            inked[row.has_sides] += self._counts[line] * (row.has_sides or not RULED.fullmatch(line.strip() or "-"))
        self._has_sides = inked[True] > inked[False]
        rows = {line: row for line, row in rows.items() if row.has_sides or not self._has_sides}
        self.kinds = self._likeliest_marks(rows)
        self.draws_dead = len(self.kinds) == 2 or self.kinds <= set(DEAD_MARKS)
        self.rows = self._without_lookalikes({line: row for line, row in rows.items() if row.kinds <= self.kinds})

    def _likeliest_marks(self, rows: dict[str, Row]) -> frozenset[str]:
        lines, lengths = Counter[frozenset[str]](), defaultdict(set)
        for line, row in rows.items():
            if row.kinds:
                lines[row.kinds] += self._counts[line]
                lengths[row.kinds].add(len(row.marks.strip()))
        alone = [kinds for kinds, _ in lines.most_common(8) if len(kinds) == 1]
        choices = [kinds for kinds in lines if len(kinds) == 2 or is_known(min(kinds)) or not min(kinds).isascii()]
        choices += [a | b for a, b in combinations(alone, 2) if len(lengths[a] | lengths[b]) == 1]

        def merit(marks: frozenset[str]) -> tuple[bool, int, int]:
            explained = sum(lines[kinds] for kinds in {marks, *map(frozenset, marks)})
            return not marks <= set("-=_~"), explained, sum(map(is_known, marks))

        return max(choices, key=merit, default=frozenset())

    def _without_lookalikes(self, rows: dict[str, Row]) -> dict[str, Row]:
        """A size, a generation's number, a ruled line and an empty line can each be made of the grid's own marks."""
        widths = Counter[int]()
        for line, row in rows.items():
            widths[self._width(row)] += self._counts[line] * (1 + len(row.kinds)) * bool(row.kinds)
        usual = max(widths, key=lambda width: (widths[width], width), default=0)
        inked = [row for row in rows.values() if row.kinds]
        is_sheet, is_spaced = any(row.has_fields for row in inked), any(" " in row.marks.strip() for row in inked)
        is_even = all(self._width(row) == usual for row in inked if row.has_fields == is_sheet)
        is_padded = is_even and (usual > 4 or any(row.marks.endswith(" ") for row in inked))
        self.is_trimmed = not (self.draws_dead or is_padded or is_sheet or self._has_sides)

        def is_row(line: str, row: Row) -> bool:
            if not row.kinds:
                is_drawn = row.has_fields or row.has_sides or len(row.marks) == usual
                return not self.draws_dead and (is_drawn or self.is_trimmed)
            if self._width(row) == usual or row.has_sides:
                return True
            if not self.draws_dead:
                return not (is_sheet and is_even)
            if size := SIZE.fullmatch(line):
                return size[1] in ("0", "1") if size[2] else usual < 5 and not (is_sheet or is_spaced)
            return not re.fullmatch(r"\s*(?:-{3,}|_{3,})\s*", line) and not (
                len(row.kinds) == 1 and row.kinds <= set("#*") and self._width(row) > usual + 1 > 5
            )

        return {line: row for line, row in rows.items() if is_row(line, row)}

    def _width(self, row: Row) -> int:
        if not self.draws_dead:
            return len(row.marks) + sum(row.marks.count(mark) for mark in row.kinds if _is_wide(mark) > row.has_fields)
        return len(row.marks.rstrip() if row.has_fields else row.marks.replace(" ", ""))

    @property
    def may_be_ragged(self) -> bool:
        """Pictures often leave out the dots that end a row."""
        return self.draws_dead and bool(self.kinds & set(".-_"))

    def cells(self, numbers: dict[str, int]) -> dict[str, bytes]:
        """For each line, a byte for each cell."""
        rows = {line: self.rows[line] for line in sorted(numbers, key=numbers.__getitem__)}
        if "\ufffd" in self.kinds:
            raise LifeError(Message("The marks of the cells are not UTF-8. Files are read as UTF-8: save it as that."))
        marks = self._unspaced(rows, numbers) if self.draws_dead else self._by_column(rows)
        if not any(row.has_fields or " " in row.marks.strip() * self.draws_dead for row in rows.values()):
            marks = self._halved(marks)
        table = dict.fromkeys(map(ord, [*self.kinds, " "]), 0) | dict.fromkeys(map(ord, self._alive(marks)), 1)
        return {"": b""} | {line: row.translate(table).encode() for line, row in marks.items()}

    def _unspaced(self, rows: dict[str, Row], numbers: dict[str, int]) -> dict[str, str]:
        """Where dead cells have a mark, blanks are margins and gaps."""
        margin = min((len(row.marks) - len(row.marks.lstrip()) for row in rows.values() if row.has_fields), default=0)
        plain = {line: row.marks for line, row in rows.items() if not row.has_fields}
        is_spaced = any(" " in marks.strip() for marks in plain.values())
        is_ragged = self.may_be_ragged and len({self._width(row) for row in rows.values()}) > 1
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
        marks, (live,) = {line: row.marks for line, row in rows.items()}, self.kinds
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
        if any(row[::2] != row[1::2] for row in marks.values()) or self.kinds & set("01"):
            return marks
        inked = [line for line, row in marks.items() if len(set(row)) > 1]
        is_block = len(inked) == 1 and min(map(marks[inked[0]].count, set(marks[inked[0]]))) == 2
        if len(inked) < 3 and not (inked and self.kinds & set("█▓▒░") and not is_block):
            return marks
        self.notices.append(Message("Every mark is doubled, so two characters are read as one cell."))
        return {line: row[::2] for line, row in marks.items()}

    def _alive(self, marks: dict[str, str]) -> str:
        if len(self.kinds) == 1:
            return "" if self.draws_dead else min(self.kinds)
        counts = {mark: sum(row.count(mark) * self._counts[line] for line, row in marks.items()) for mark in self.kinds}
        rarer, commoner = sorted(self.kinds, key=lambda mark: (counts[mark], mark))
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


def _could_be_cells(line: str, row: Row) -> bool:
    is_banner = not row.has_fields and bool(row.kinds & set("0123456789")) and TITLE.match(line) and " " in line.strip()
    return len(row.kinds) <= 2 and not (row.kinds & {WORD, NEW_PAGE} or is_banner or CORNERED.fullmatch(line))


def is_known(mark: str) -> bool:
    return mark in LIVE_MARKS + DEAD_MARKS


def _is_wide(mark: str) -> bool:
    return unicodedata.east_asian_width(mark) == "W"
