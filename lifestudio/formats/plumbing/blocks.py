"""Life 1.05 (blocks of rows) and Life 1.06 (a cell a line). One reader takes both, and Xlife's simple files."""

import re
from collections.abc import Iterator

import numpy as np

from lifestudio.formats.plumbing.collector import Collector, Numbers, changes
from lifestudio.formats.plumbing.format import Format
from lifestudio.formats.plumbing.limits import check_file_size, check_listed_cells
from lifestudio.formats.plumbing.listing import batches, table
from lifestudio.formats.plumbing.preamble import Contents, Preamble, comment_lines, encoded
from lifestudio.formats.plumbing.rows import RowReader
from lifestudio.formats.plumbing.text import NEWLINE, Lines, Mask, PatternText
from lifestudio.model.cells import out_of_range
from lifestudio.model.design import Design
from lifestudio.model.limits import MAX_COORDINATE
from lifestudio.model.messages import Message, excerpt
from lifestudio.model.progress import Progress
from lifestudio.model.rule import LIFE, Rule

MAX_DESCRIPTION_LINES = 22
_BLOCK_WIDTH = 80
_MOST_EMPTY_ROWS = 16

_HEADER = re.compile(r"#\s*life\s*(\d\.\d+)\s*", re.IGNORECASE)
_VERSIONS = {"1.05": Format.LIFE_105, "1.06": Format.LIFE_106}
_RULE = re.compile(r"#(?:R(?![a-z]{2})|U\s)\s*(.*)", re.IGNORECASE)
_XLIFE_ONLY = re.compile(r"#[IBE](?!\S)|#[TMK][-0-9\s,]*$", re.IGNORECASE)


def read(source: PatternText) -> Contents:
    reader = _Reader(source)
    for lines in source.pieces():
        reader.read(lines)
    return reader.finish()


class _Reader:
    def __init__(self, source: PatternText) -> None:
        self._source = source
        self._preamble = Preamble(source)
        self._collector = Collector()
        self._rows = RowReader(source, self._collector)
        self._format = Format.LIFE_105
        self._next_row = np.zeros((1, 2), np.int64)

    def read(self, lines: Lines) -> None:
        is_directive = lines.opening_with(b"#")
        is_block = is_directive & lines.opening_with(b"Pp", 1) & lines.opening_with(b" \n+-0123456789", 2)
        is_cell = lines.opening_with(b"+-0123456789")
        is_row = ~is_directive & ~is_cell & (lines.word_counts > 0)
        for offset, line in lines.texts(is_directive & ~is_block):
            self._obey(offset, line)
        if is_cell.any():
            self._format = Format.LIFE_106
            self._collector.add_points(*_coordinates(lines, is_cell).T)

        corners = np.concatenate([self._next_row, _corners(lines, is_block)])
        block = np.cumsum(is_block)
        rows_before: Numbers = np.cumsum(is_row) - is_row
        lefts = corners[block, 0]
        y = corners[block, 1] + rows_before - np.append(0, rows_before[is_block])[block]
        self._rows.read(lines, is_row, lefts, y)
        self._next_row = np.array([[lefts[-1], y[-1] + is_row[-1]]])

    def finish(self) -> Contents:
        format = Format.LIFE_105 if self._rows.has_rows else self._format
        return self._preamble.finish(self._collector.cells(), format)

    def _obey(self, offset: int, line: str) -> None:
        self._preamble.count_line()
        if header := _HEADER.fullmatch(line):
            self._format = _VERSIONS.get(header[1], self._format)
        elif line.upper() == "#N":
            self._preamble.set_rule(offset, str(LIFE))
        elif line.upper() in ("#A", "#R"):
            pass  # Xlife's ways to say that coordinates follow.
        elif rule := _RULE.fullmatch(line):
            self._preamble.set_rule(offset, rule[1])
        elif _XLIFE_ONLY.match(line):
            raise self._source.error(
                offset,
                Message(
                    "Xlife's {directive} lines are not supported. Save the pattern whole, as RLE or Life 1.05.",
                    directive=excerpt(line[:2]),
                ),
            )
        else:
            self._preamble.add_comment(offset, line)


def _corners(lines: Lines, is_block: Mask) -> Numbers:
    """The top left of each block. A bare #P means (0, 0)."""
    corners = np.zeros((len(lines), 2), np.int64)
    if is_block.any():
        is_joined = is_block & ~lines.opening_with(b" \n", 2)
        is_spaced = is_block & ~is_joined & (lines.word_counts > 1)
        corners[is_spaced] = _coordinates(lines, is_spaced, skipped=1)
        # In "#P3 4" the first number starts inside the first word.
        lines.word_starts[lines.first_words[is_joined]] += len("#P")
        corners[is_joined] = _coordinates(lines, is_joined)
    return corners[is_block]


def _coordinates(lines: Lines, chosen: Mask, skipped: int = 0) -> Numbers:
    points = lines.numbers(chosen, 2, Message("A position is two whole numbers, x and y."), skipped)
    lines.refuse(chosen, np.abs(points).max(axis=1) > MAX_COORDINATE, out_of_range().message)
    return points


def description(design: Design, format: Format, settings: dict[str, object] | None = None) -> list[str]:
    universe = design.universe
    data = dict(settings or {})
    if universe.topology.is_finite:
        data["topology"] = universe.topology
    if universe.generation:
        data["generation"] = universe.generation
    return [f"#D {line}" for line in comment_lines(design, format, data)]


def write_105(design: Design, progress: Progress, settings: dict[str, object] | None = None) -> Iterator[bytes]:
    universe = design.universe
    rule = "#N" if universe.rule == LIFE else _rule_line(universe.rule)
    yield encoded(["#Life 1.05", *description(design, Format.LIFE_105, settings), rule])
    if bounds := universe.bounds:
        for x, y in batches(universe.live, progress):
            yield from _blocks(x, y, (x - bounds.left) // _BLOCK_WIDTH)


def write_106(design: Design, progress: Progress) -> Iterator[bytes]:
    universe = design.universe
    check_listed_cells(universe.population)
    if bounds := universe.bounds:
        # Most cells need about as many digits as the side of a solid square of them.
        side = int(universe.population**0.5)
        check_file_size(universe.population * (2 * len(str(min(side, bounds.width, bounds.height) // 4)) + 2))
    rule = [] if universe.rule == LIFE else [_rule_line(universe.rule)]
    yield encoded(["#Life 1.06", *description(design, Format.LIFE_106), *rule])
    for x, y in batches(universe.live, progress):
        yield table(x, b" ", y, b"\n")


def _rule_line(rule: Rule) -> str:
    """Survival comes first."""
    return "#R " + re.sub(r"^B(.*)/S(.*?)([VH]?)$", r"\2/\1\3", str(rule))


def _blocks(x: Numbers, y: Numbers, strips: Numbers) -> Iterator[bytes]:
    """Cuts each upright strip into blocks wherever many rows are empty, so that size follows population."""
    order = np.argsort(strips.astype(np.min_scalar_type(strips.max())), kind="stable")
    x, y, strips = x[order], y[order], strips[order]
    firsts = np.flatnonzero(changes(strips) | changes(y))
    cell_counts = np.diff(firsts, append=len(x))
    # From here on, arrays have an entry for each row that has cells.
    y, empty_before = y[firsts], np.diff(y[firsts], prepend=y[0]) - 1
    opens_block = changes(strips[firsts]) | (empty_before > _MOST_EMPTY_ROWS)
    empty_before[opens_block] = 0
    block_lefts = np.minimum.reduceat(x[firsts], np.flatnonzero(opens_block))
    lefts = block_lefts[np.cumsum(opens_block) - 1]
    lengths = x[firsts + cell_counts - 1] - lefts + len("*\n")
    ends = np.cumsum(empty_before * len(".\n") + lengths)
    starts = ends - lengths

    text = np.full(ends[-1], ord("."), np.uint8)
    text[ends - 1] = NEWLINE
    for empty in range(int(empty_before.max())):
        text[starts[empty_before > empty] - 1 - empty * len(".\n")] = NEWLINE
    text[x + np.repeat(starts - lefts, cell_counts)] = ord("*")
    rows, cuts = text.tobytes(), [*starts[opens_block].tolist(), len(text)]
    corners = zip(block_lefts.tolist(), y[opens_block].tolist(), cuts, cuts[1:], strict=False)
    yield b"".join(b"#P %d %d\n%b" % (left, top, rows[start:end]) for left, top, start, end in corners)
