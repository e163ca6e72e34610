"""Life 1.05, the native format: blocks of rows, each placed by a #P line. And Life 1.06: a cell on each line.

They share their # lines, so one reader serves both, and Xlife's simple files.
"""

import re
from collections.abc import Iterator

import numpy as np

from lifestudio.formats.common import data_line, golly
from lifestudio.formats.common.cell_lists import Collector, Numbers, batches, changes, table
from lifestudio.formats.common.golly import rule_on
from lifestudio.formats.common.limits import MAX_COMMENT_LINES, check_file_size, table_left_out, two_state_refusal
from lifestudio.formats.common.preamble import Preamble, comment_lines, encoded, noted_rule
from lifestudio.formats.common.rows import RowReader, is_plain_picture, is_really_grid, read_picture
from lifestudio.formats.common.text import NEWLINE, Lines, Mask, PatternText
from lifestudio.formats.format import Evidence, FileContents, FileFormat, Losses, read_first
from lifestudio.model import Design, LifeError, Message, Progress, Rule, excerpt
from lifestudio.model.cells import out_of_range
from lifestudio.model.limits import MAX_COORDINATE
from lifestudio.model.rules import LIFE
from lifestudio.model.wolfram.experiment import Experiment

_NOTE_WIDTH = 77
_DIRECTIVE = re.compile(r"#\s*life\s*1\.0\d|#[PIB](?!\S)", re.IGNORECASE)
_HEADER = re.compile(r"#\s*life\s*\d\.\d+\s*", re.IGNORECASE)
_HEADER_106 = re.compile(r"#\s*life\s*1\.06", re.IGNORECASE)
_COORDINATES = re.compile(rb"[-+]?[0-9]+ +[-+]?[0-9]+")
_RULE = re.compile(r"#(?:R(?![a-z]{2})|U\s)\s*(.*)", re.IGNORECASE)
_XLIFE_ONLY = re.compile(r"#[IBE](?!\S)|#[TMK][-0-9\s,]*$", re.IGNORECASE)
_XLIFE_LIST = re.compile(rb"^#(?:[AR] *$|[PIBE]\s)", re.MULTILINE)
_SIZE_THEN_ROW = re.compile(rb".*\s*+[.*Oo]")
_ASSEMBLED = re.compile(rb"\n[ \t]*#[PIBE]\b", re.IGNORECASE)
_ANOTHER = re.compile(rb"\n#(?:[Ll]ife 1\.0[56]|[DC] ?[Gg](?:e|\xc3\xa9)n.*\n#P)")
_MAX_DESCRIPTION_LINES = 22
_BLOCK_WIDTH = 80
_MOST_EMPTY_ROWS = 16


def _is_declared(text: PatternText) -> bool:
    """Whether an opening comment belongs to Life 1.05, Life 1.06 or Xlife alone."""
    return any(map(_DIRECTIVE.match, text.opening.comments))


def _lists_cells(text: PatternText) -> bool:
    """Whether the text opens as Life 1.06 does: with a cell's coordinates, or with that header and no cells."""
    comments, _, line = text.opening
    return bool(_COORDINATES.fullmatch(line)) if line else any(map(_HEADER_106.match, comments))


def _read(text: PatternText) -> FileContents:
    return read_first(text, _ANOTHER, _read_one)


def _read_one(text: PatternText) -> FileContents:
    preamble, collector, next_row = Preamble(text, _NOTE_WIDTH), Collector(), np.zeros((1, 2), np.int64)
    rows = RowReader(text, collector)
    for lines in text.pieces():
        is_directive = lines.opening_with(b"#")
        is_block = is_directive & lines.opening_with(b"Pp", 1) & lines.opening_with(b" \n+-0123456789", 2)
        is_cell = lines.opening_with(b"+-0123456789")
        is_row = ~is_directive & ~is_cell & (lines.word_counts > 0)
        for offset, line in lines.texts(is_directive & ~is_block):
            _obey(text, preamble, offset, line)
        if is_cell.any():
            collector.add_points(*_coordinates(lines, is_cell).T)

        corners = np.concatenate([next_row, _corners(lines, is_block)])
        block = np.cumsum(is_block)
        rows_before: Numbers = np.cumsum(is_row) - is_row
        lefts = corners[block, 0]
        y = corners[block, 1] + rows_before - np.append(0, rows_before[is_block])[block]
        rows.read(lines, is_row, lefts, y)
        next_row = np.array([[lefts[-1], y[-1] + is_row[-1]]])
    if "#Life 1.06" in text.opening.comments[:1]:  # Earlier releases wrote those so.
        preamble.default_to_life()
    return preamble.finish(collector.cells())._replace(drawn=rows.drawn)


def _obey(text: PatternText, preamble: Preamble, offset: int, line: str) -> None:
    preamble.count_line()
    # With a bare #A or #R, Xlife says that coordinates follow.
    if _HEADER.fullmatch(line) or line.upper() in ("#A", "#R"):
        return
    if line.upper() == "#N":
        preamble.name_rule(offset, str(LIFE))
    elif spelling := rule_on(line, text.rules):
        preamble.name_rule(offset, spelling)
    elif rule := _RULE.fullmatch(line):
        preamble.name_rule(offset, rule[1])
    elif _XLIFE_ONLY.match(line):
        raise text.error(
            offset,
            Message(
                "Xlife's {directive} lines are not supported. Save the pattern whole, as RLE or Life 1.05.",
                directive=excerpt(line[:2]),
            ),
        )
    else:
        preamble.add_comment(offset, line)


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


def _description(design: Design, more: data_line.Settings | None = None) -> list[str]:
    data = (more or {}) | data_line.beyond_life_105(design)
    return [f"#D {line}" for line in comment_lines(design, _NOTE_WIDTH, data, design.universe.bounds)]


def _rule_line(rule: Rule) -> str:
    """Survival comes first."""
    return "#R " + re.sub(r"^B(.*)/S(.*?)([VH]?)$", r"\2/\1\3", golly.spell_rule(rule.two_state or rule))


def _losses(design: Design) -> Losses:
    refusal = two_state_refusal(design)
    return Losses(refusal) if refusal else Losses(left_out=table_left_out(design.universe.rule))


def _recognise_105(text: PatternText) -> Evidence:
    if _is_declared(text):
        is_grid = is_really_grid(text) and not _ASSEMBLED.search(text.data, text.opening.offset)
        return Evidence.NONE if is_grid or _lists_cells(text) else Evidence.COMMENT
    marks = text.opening.comment_marks
    # A bare picture could be plaintext, but stars are Life 1.05's.
    is_ours = marks == {"#"} if marks else b"*" in text.data
    return Evidence.CELLS if is_ours and is_plain_picture(text) else Evidence.NONE


def _read_105(text: PatternText) -> FileContents:
    """A bare picture is read as it looks, blank lines and all."""
    return _read(text) if text.opening.comments else read_picture(text)


def write_experiment(experiment: Experiment, progress: Progress) -> Iterator[bytes]:
    design, settings = data_line.experiment_as_pattern(experiment)
    return _write_105(design, progress, settings)


def _write_105(design: Design, progress: Progress, settings: dict[str, object] | None = None) -> Iterator[bytes]:
    universe = design.universe
    rule = "#N" if universe.rule == LIFE else _rule_line(universe.rule)
    yield encoded(["#Life 1.05", *_description(design, settings), rule])
    if bounds := universe.bounds:
        for x, y in batches(universe.live, progress):
            yield from _blocks(x, y, (x - bounds.left) // _BLOCK_WIDTH)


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


def _losses_105(design: Design) -> Losses:
    losses = _losses(design)
    if losses.refusal:
        return losses
    try:
        count = len(_description(design))
    except LifeError as error:
        return Losses(error.message)
    too_long = Message(
        "All {count} lines of description are kept, but Life 1.05 allows {limit}, so other programs may drop the rest.",
        count=count,
        limit=_MAX_DESCRIPTION_LINES,
    )
    return losses._replace(remarks=(too_long,) if count > _MAX_DESCRIPTION_LINES else ())


LIFE_105 = FileFormat(
    "life105", Message("Life 1.05"), (".lif", ".life"), _recognise_105, _read_105, _write_105, _losses_105
)


def _recognise_106(text: PatternText) -> Evidence:
    """A list with no header may open with its size or hold several generations, so the reader of grids has it."""
    if not _lists_cells(text) or _SIZE_THEN_ROW.match(text.data, text.opening.offset):
        return Evidence.NONE
    if _is_declared(text):
        return Evidence.COMMENT
    is_long = text.data.count(b"\n") > MAX_COMMENT_LINES
    return Evidence.CELLS if is_long or _XLIFE_LIST.search(text.data) else Evidence.NONE


def _write_106(design: Design, progress: Progress) -> Iterator[bytes]:
    universe = design.universe
    if bounds := universe.bounds:
        # Most cells need about as many digits as the side of a solid square of them.
        side = int(universe.population**0.5)
        check_file_size(universe.population * (2 * len(str(min(side, bounds.width, bounds.height) // 4)) + 2))
    rule = [] if universe.rule == LIFE and not noted_rule(design.comments) else [_rule_line(universe.rule)]
    yield encoded(["#Life 1.06", *_description(design), *rule])
    for x, y in batches(universe.live, progress):
        yield table(x, b" ", y, b"\n")


LIFE_106 = FileFormat("life106", Message("Life 1.06"), (".lif", ".life"), _recognise_106, _read, _write_106, _losses)
