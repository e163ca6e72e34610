"""RLE, with Golly's extension for position and generation: everything around the runs themselves."""

import re
from collections.abc import Iterator

from lifestudio.formats.plumbing import golly, notes, runs
from lifestudio.formats.plumbing.format import Format
from lifestudio.formats.plumbing.preamble import Contents, Preamble, beyond_golly, comment_lines, encoded
from lifestudio.formats.plumbing.text import MAX_DIGITS, PatternText
from lifestudio.model.cells import out_of_range
from lifestudio.model.design import Design
from lifestudio.model.geometry import Point, Rect
from lifestudio.model.messages import Message
from lifestudio.model.progress import Progress
from lifestudio.model.topology import Topology

HEADER = re.compile(r"x\s*=\s*([-+]?[0-9]+)[\s,;]*y\s*=\s*([-+]?[0-9]+)", re.IGNORECASE)
# A rule may hold commas, so it runs up to the next field, or to runs that a paste has put on the same line.
_RULE_FIELD = re.compile(
    r"\brules?\s*[=:]\s*(.*?)\s*(?:[,;]\s*[a-z]+\s*=.*$|[,;]?\s*$|\s(?=[0-9bo]*[$!]))", re.IGNORECASE
)
_OTHER_FIELDS = re.compile(r"(?:[\s,;]+[a-z]+\s*=\s*(?:\([^)]*\)|[^\s,;$!]*))*[\s,;]*", re.IGNORECASE)
_RULE_COMMENT = re.compile(r"#r\s+([^\s/]*/\S*)", re.IGNORECASE)
_POSITION = re.compile(r"([-+]?[0-9]+)\s*,\s*([-+]?[0-9]+)")
_LONGEST_HEADER = 2000


def read(source: PatternText, start: int) -> Contents:
    """`start` is the offset of the header, or of the first run if there is none."""
    reader = _Reader(source)
    reader.read_comments(0, start)
    start = reader.read_header(start)
    end = reader.read_comments_among_runs(start)
    collector = runs.read(source, start, end, reader.preamble.setting.annotated)
    reader.read_ending(end)
    cells = collector.cells(reader.position or _centred(reader.size, reader.preamble.setting.topology))
    if not cells and end == len(source.data) and min(reader.size) > 0:
        raise source.error(start - 1, Message("The pattern is cut short: no cells follow its header."))
    return reader.preamble.finish(cells, Format.RLE)


class _Reader:
    def __init__(self, source: PatternText) -> None:
        self._source = source
        self.preamble = Preamble(source)
        self.position: Point | None = None
        self.size = (0, 0)

    def read_comments(self, start: int, end: int) -> None:
        for lines in self._source.pieces(start, whole_lines=False):
            for offset, line in lines.texts((lines.word_counts > 0) & (lines.offset + lines.leads < end)):
                self._obey(offset, line)
            if lines.offset + len(lines.marks) >= end:
                break

    def read_header(self, start: int) -> int:
        """Returns the offset of the first run."""
        end = self._source.line_end(start)
        line = self._source.marks(start, min(end, start + _LONGEST_HEADER)).decode("ascii", "replace")
        header = HEADER.match(line)
        if not header:
            return start
        self.size = int(header[1]), int(header[2])
        rule = _RULE_FIELD.search(line)
        if rule and rule[1]:
            self.preamble.set_rule(start, self._source.text(start + rule.start(1), start + rule.end(1)))
        # Anything else on the line must be runs.
        fields = _OTHER_FIELDS.match(line, header.end())
        return start + (rule.end() if rule else fields.end() if fields else header.end())

    def read_comments_among_runs(self, start: int) -> int:
        """Blanks them out, and returns the offset of the final ! or the end of the text."""
        data, end = self._source.data, -1
        while True:
            if end < start:
                end = data.find(b"!", start) % (len(data) + 1)
            comment = data.find(b"#", start, end)
            if comment < 0:
                return end
            if self._source.marks(data.rfind(b"\n", 0, comment) + 1, comment).strip():
                raise self._source.stray_character(comment)
            start = self._source.line_end(comment)
            self._obey(comment, self._source.text(comment, start).rstrip())
            data[comment:start] = b" " * (start - comment)

    def read_ending(self, end: int) -> None:
        """Whatever follows the ! is kept as notes, and none of it is obeyed."""
        if end == len(self._source.data):
            self.preamble.notices.append(Message("The pattern does not end with “!”, so it may be cut short."))
        more_patterns = False
        for lines in self._source.pieces(end + 1):
            for offset, line in lines.texts(lines.word_counts > 0):
                self.preamble.count_line()
                self.preamble.add_comment(offset, line)
                more_patterns |= bool(HEADER.match(line))
        if more_patterns:
            self.preamble.notices.append(Message("Only the first pattern is read. The others are kept in the notes."))

    def _obey(self, offset: int, line: str) -> None:
        self.preamble.count_line()
        if line[:6].upper() == "#CXRLE":
            self._place(offset, line)
        elif rule := _RULE_COMMENT.fullmatch(line):
            self.preamble.set_rule(offset, rule[1])
        elif not re.fullmatch(r"#life 1\.0[56]", line, re.IGNORECASE):
            self.preamble.add_comment(offset, line)

    def _place(self, offset: int, line: str) -> None:
        if field := re.search(r"pos\s*=\s*", line, re.IGNORECASE):
            position = _POSITION.match(line.replace("−", "-"), field.end())
            if not position:
                raise self._source.error(offset, Message("A position is two whole numbers, x and y."))
            if max(map(len, position.groups())) > MAX_DIGITS + 1:
                raise self._source.error(offset, out_of_range().message)
            self.position = int(position[1]), int(position[2])
        if generation := re.search(r"gen\s*=\s*(\S*)", line, re.IGNORECASE):
            self.preamble.set_generation(offset, generation[1])


def _centred(size: Point, topology: Topology) -> Point:
    """Where Golly puts the top left of a pattern that does not say."""
    if not topology.is_finite:
        return 0, 0
    width, height = size
    if not (0 < width <= topology.width and 0 < height <= topology.height):
        width, height = topology.width, topology.height
    return -(width // 2), -(height // 2)


def write(design: Design, progress: Progress) -> Iterator[bytes]:
    universe = design.universe
    bounds = universe.bounds or Rect(0, 0, 0, 0)
    generation = f" Gen={universe.generation}" if universe.generation else ""
    yield encoded(
        [
            f"#CXRLE Pos={bounds.left},{bounds.top}{generation}",
            *map(_comment, comment_lines(design, Format.RLE, beyond_golly(universe.topology))),
            f"x = {bounds.width}, y = {bounds.height}, rule = {golly.spell(universe.rule, universe.topology)}",
        ]
    )
    yield from runs.write(universe.live, (bounds.left, bounds.top), progress)


def _comment(line: str) -> str:
    for mark, label in ("#N", notes.NAME), ("#O", notes.AUTHOR):
        if line.startswith(label) and line[len(label) :][:1].strip():
            return f"{mark} {line[len(label) :]}"
    return f"#C {line}"
