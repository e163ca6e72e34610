"""Lists of positions with no header to vouch for them: perhaps with commas, a heading, a size or a count."""

import re
from typing import NamedTuple

import numpy as np

from lifestudio.formats.common.cell_lists import Collector
from lifestudio.formats.common.text import LineError
from lifestudio.formats.printout.lines import NEW_PAGE, Line
from lifestudio.model import Cells, Message, Point, Progress, Rect
from lifestudio.model.cells import out_of_range
from lifestudio.model.limits import MAX_COORDINATE

_NUMBER = r'"?(?:{} *[=:] *)?([-+]?\d{{1,20}})(?:\.0+)?"?'
_PAIR = re.compile(rf'\s*{_NUMBER.format("x")} *+[\t,;]? *+(?<![\d"]){_NUMBER.format("y")}[\s,;]*')
_COUNT = re.compile(r"\s*(0|[1-9]\d{0,8})[\s,;]*")
_WORDS = re.compile(
    r"```|\s*\d+ ?[x×] ?\d+\s*$|\s*[#!](?!.*[#.]{2})|.*[^\W\d_]{2}|\W*[xyijrc]\W+[xyijrc]\W*$", re.IGNORECASE
)
_HALF_A_PAIR = re.compile(r"(?!# |!)[^,;\t]+[,;\t] *-?\d+\s*|\s*-?\d+ *[,;\t][^,;\t]+")
_ROW_FIRST = re.compile(r"\W*(?:y|r|rows?|lignes?)\W+(?:x|c|col\w*)\W*", re.IGNORECASE)
_FIELD = re.compile(r'[^\s,;"]+')
_AXES = re.compile(r"(?<!\S)(?:x y|y x|(?:rows?|lignes?) col\w*|col\w* (?:rows?|lignes?))(?!\S)", re.IGNORECASE)
_WHOLE = re.compile(r"-?\d+(?:\.0+)?")
_SAMPLE, _MOST_COLUMNS, _MOST_TITLE_LINES = 1000, 8, 8
_ONLY_BITS = Message(
    "This is read as the x and y of a cell on each line, but it could be a rectangle of 0 and 1. "
    "For a rectangle, add a column of 0."
)


class PositionList(NamedTuple):
    points: list[Point]
    heading: str
    counts: list[int]
    """The lone numbers above it."""
    line: int = 0
    """That of its heading."""
    drawn: Rect | None = None

    def placed(self, _corner: Point) -> tuple[Cells, Rect | None]:
        """Its cells and its size. Unlike a grid's, they say where they are."""
        if max(abs(number) for point in self.points for number in point) > MAX_COORDINATE:
            raise out_of_range()
        collector = Collector()
        collector.add_points(*np.array(self.points, np.int64).T)
        return collector.cells(), self.drawn


class Positions(NamedTuple):
    lists: list[PositionList]
    notices: list[Message]
    words: list[Line]


def positions_in(lines: list[Line], progress: Progress) -> Positions | None:
    """None if the lines are something else."""
    lists, words, strays = [PositionList([], "", [])], list[Line](), list[int]()
    is_parted = is_row_first = False
    _refuse_more_columns(lines[:_SAMPLE])
    sample = [line for _, line in lines[:_SAMPLE] if line[:1] not in "#!"]
    if 4 * sum(bool(_PAIR.fullmatch(line)) for line in sample) < len(sample) - _SAMPLE // 10:
        return None
    for index, (number, line) in enumerate(lines):
        progress(0)
        if pair := _PAIR.fullmatch(line):
            if is_parted and lists[-1].points:
                lists.append(PositionList([], "", []))
            x, y = int(pair[1]), int(pair[2])
            lists[-1].points.append((y, x) if is_row_first else (x, y))
            is_parted = False
        elif not line.strip(" \t,;" + NEW_PAGE):
            is_parted = True
        elif (count := _COUNT.fullmatch(line)) or (_WORDS.match(line) and not _HALF_A_PAIR.fullmatch(line)):
            lists += [PositionList([], "", [])] * bool(lists[-1].points)
            if count:
                lists[-1].counts.append(int(count[1]))
            else:
                words.append((number, line.strip()))
                lists[-1] = lists[-1]._replace(heading=line.strip(), line=number)
                is_row_first |= bool(_ROW_FIRST.fullmatch(line))
        else:
            strays.append(number)
            if len(strays) > 10 + index // 2:
                return None
    everything = [point for each in lists for point in each.points]
    others = len(strays) + max(sum(len(each.counts) for each in lists) - 2, 0) + len(words) // 2 * bool(lists[1:])
    # Where there are other lines, one pair may be the size of a grid.
    is_bits = sum(not set(point) <= {0, 1} for point in set(everything)) <= bool(strays)
    if len(everything) <= others or (is_bits and (strays or len(set(everything)) < len(everything))):
        return None
    if len(everything) == 1 and (lists[1:] or words[1:]):
        return None
    if strays:
        raise LineError(strays[0], Message("A position is two whole numbers, x and y."))
    return _tidied([each for each in lists if each.points], [_ONLY_BITS] * is_bits, words)


def _refuse_more_columns(lines: list[Line]) -> None:
    """Another column may say that a cell is dead, or is of another generation, so it cannot be passed over."""
    table = [(number, fields) for number, line in lines if line[:1] not in "#!" and (fields := _FIELD.findall(line))]
    problem = Message("This table has more columns than the x and y of each live cell. Keep only those two.")
    for index, (number, names) in enumerate(table[:_MOST_TITLE_LINES]):
        below = [row for _, row in table[index + 1 : index + 3]]
        if below and 2 < len(names) <= _MOST_COLUMNS and (axes := _AXES.search(heading := " ".join(names))):
            # The numbers of the rows have been taken away already, and so has any first column that counts up.
            is_table = all(len(names) - len(row) in (0, 1) and any(map(_WHOLE.fullmatch, row)) for row in below)
            was_only_numbered = len(names) == 3 and len(below[0]) == 2 and heading.endswith(axes[0])
            if is_table and not was_only_numbered:
                raise LineError(number, problem)
    # With no heading, it is told from a narrow grid by having more numbers than a grid has marks.
    rows = [row for _, row in table[1:] if len(row) in (3, 4) and all(map(_WHOLE.fullmatch, row))]
    if 2 * sum(not set(map(float, row)) <= {0, 1} for row in rows) > len(table) and len(set().union(*rows)) > 2:
        raise LineError(table[0][0], problem)


def _tidied(lists: list[PositionList], notices: list[Message], words: list[Line]) -> Positions:
    *before, last = lists[-1].points
    if last == (-1, -1) and len(before) > 1 and min(map(min, before)) >= 0:
        lists = [*lists[:-1], lists[-1]._replace(points=before)]
        notices.append(Message("The last line, -1 -1, is read as the end of the list, not as a cell."))
    (first, *rest), *later = (each.points for each in lists)
    others = [*rest, *(point for points in later for point in points)]
    # A size lies beyond every cell, and a list in any usual order does not start there.
    sizes = [Rect(0, 0, *size) for size in (first, first[::-1]) if len(others) > 1 and min(size) > 0]
    drawn = next((size for size in sizes if all(0 <= x < size.width and 0 <= y < size.height for x, y in others)), None)
    if drawn and len(rest) + 1 not in lists[0].counts:
        lists = [lists[0]._replace(points=rest), *lists[1:]] if rest else lists[1:]
        notices.append(
            Message("The first two numbers, {x} and {y}, are read as a size, not as a cell.", x=first[0], y=first[1])
        )
    else:
        drawn, others = None, [first, *others]
    # Generations overlap, and the parts of one pattern do not.
    if len(set(others)) == len(others) and not any(each.counts for each in lists[1:]):
        lists = [lists[0]._replace(points=others)]
    points, counts = lists[0].points, lists[0].counts
    if counts and len(points) not in counts and max(map(max, points)) >= max(counts) > 0:
        notices.append(
            Message(
                "The list has {count} positions, but the number above it is {stated}.",
                count=len(points),
                stated=counts[-1],
            )
        )
    return Positions([each._replace(drawn=drawn) for each in lists], notices, words)
