"""Life 1.05, the native format: blocks of rows, each placed by a #P line."""

from collections.abc import Iterator

import numpy as np

from lifestudio.formats.plumbing import life_lines
from lifestudio.formats.plumbing.collector import Numbers, changes
from lifestudio.formats.plumbing.experiment import as_pattern
from lifestudio.formats.plumbing.format import Evidence, FileContents, FileFormat, Losses
from lifestudio.formats.plumbing.listing import batches
from lifestudio.formats.plumbing.preamble import encoded
from lifestudio.formats.plumbing.rows import picture_evidence, read_picture
from lifestudio.formats.plumbing.text import NEWLINE, PatternText
from lifestudio.model.design import Design
from lifestudio.model.errors import LifeError
from lifestudio.model.messages import Message
from lifestudio.model.progress import Progress
from lifestudio.model.rules import LIFE
from lifestudio.model.wolfram.experiment import Experiment

_MAX_DESCRIPTION_LINES = 22
_BLOCK_WIDTH = 80
_MOST_EMPTY_ROWS = 16


def _recognise(text: PatternText) -> Evidence:
    if life_lines.is_declared(text):
        return Evidence.NONE if life_lines.lists_cells(text) else Evidence.COMMENT
    marks = text.opening.comment_marks
    # A bare picture could be plaintext, but stars are Life 1.05's.
    is_ours = marks == {"#"} if marks else b"*" in text.data
    return picture_evidence(text) if is_ours else Evidence.NONE


def _read(text: PatternText) -> FileContents:
    """A bare picture is read as it looks, blank lines and all."""
    return life_lines.read(text) if text.opening.comments else read_picture(text)


def write_experiment(experiment: Experiment, progress: Progress) -> Iterator[bytes]:
    design, settings = as_pattern(experiment)
    return _write(design, progress, settings)


def _write(design: Design, progress: Progress, settings: dict[str, object] | None = None) -> Iterator[bytes]:
    universe = design.universe
    rule = "#N" if universe.rule == LIFE else life_lines.rule_line(universe.rule)
    yield encoded(["#Life 1.05", *life_lines.description(design, settings), rule])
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


def _losses(design: Design) -> Losses:
    losses = life_lines.losses(design)
    if losses.refusal:
        return losses
    try:
        count = len(life_lines.description(design))
    except LifeError as error:
        return Losses(error.message)
    too_long = Message(
        "All {count} lines of description are kept, but Life 1.05 allows {limit}, so other programs may drop the rest.",
        count=count,
        limit=_MAX_DESCRIPTION_LINES,
    )
    return losses._replace(remarks=(too_long,) if count > _MAX_DESCRIPTION_LINES else ())


LIFE_105 = FileFormat("life105", Message("Life 1.05"), (".lif", ".life"), _recognise, _read, _write, _losses)
