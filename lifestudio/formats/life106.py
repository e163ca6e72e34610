"""Life 1.06: the x and y of one cell on each line."""

from collections.abc import Iterator

from lifestudio.formats.plumbing import life_lines
from lifestudio.formats.plumbing.format import Evidence, FileContents, FileFormat
from lifestudio.formats.plumbing.limits import check_file_size
from lifestudio.formats.plumbing.listing import batches, table
from lifestudio.formats.plumbing.preamble import encoded
from lifestudio.formats.plumbing.text import PatternText
from lifestudio.model.design import Design
from lifestudio.model.geometry import Rect
from lifestudio.model.messages import Message
from lifestudio.model.progress import Progress
from lifestudio.model.rules import LIFE


def _recognise(text: PatternText) -> Evidence:
    if not life_lines.lists_cells(text):
        return Evidence.NONE
    return Evidence.COMMENT if life_lines.is_declared(text) else Evidence.CELLS


def _read(text: PatternText) -> FileContents:
    found = life_lines.read(text)
    if life_lines.is_declared(text) or not found.pattern.occupied.lies_within(Rect(0, 0, 2, 2)):
        return found
    doubt = Message(
        "This is read as Life 1.06, the x and y of a cell on each line, but it could be a rectangle of 0 and 1. "
        "For a rectangle, put commas between the digits."
    )
    return found._replace(remarks=(*found.remarks, doubt))


def _write(design: Design, progress: Progress) -> Iterator[bytes]:
    universe = design.universe
    if bounds := universe.bounds:
        # Most cells need about as many digits as the side of a solid square of them.
        side = int(universe.population**0.5)
        check_file_size(universe.population * (2 * len(str(min(side, bounds.width, bounds.height) // 4)) + 2))
    rule = [] if universe.rule == LIFE else [life_lines.rule_line(universe.rule)]
    yield encoded(["#Life 1.06", *life_lines.description(design), *rule])
    for x, y in batches(universe.live, progress):
        yield table(x, b" ", y, b"\n")


LIFE_106 = FileFormat("life106", Message("Life 1.06"), (".lif", ".life"), _recognise, _read, _write, life_lines.losses)
