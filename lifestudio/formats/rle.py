"""RLE, with Golly's extension for position and generation: everything around the runs themselves."""

import re
from collections.abc import Iterator

from lifestudio.formats.plumbing import golly, notes, runs
from lifestudio.formats.plumbing.format import Contents, Evidence, FileFormat, Losses
from lifestudio.formats.plumbing.limits import too_many_to_list
from lifestudio.formats.plumbing.preamble import Preamble, beyond_golly, comment_lines, encoded
from lifestudio.formats.plumbing.text import MAX_DIGITS, PIECE_BYTES, PatternText
from lifestudio.model.cells import out_of_range
from lifestudio.model.design import Design
from lifestudio.model.geometry import Point, Rect
from lifestudio.model.messages import Message
from lifestudio.model.progress import Progress
from lifestudio.model.topology import Topology

_HEADER = re.compile(r"x\s*=\s*([-+]?[0-9]+)[\s,;]*y\s*=\s*([-+]?[0-9]+)", re.IGNORECASE)
# A rule may hold commas, so it runs up to the next field, or to runs that a paste has put on the same line.
_RULE_FIELD = re.compile(
    r"\brules?\s*[=:]\s*(.*?)\s*(?:[,;]\s*[a-z]+\s*=.*$|[,;]?\s*$|\s(?=[0-9bo]*[$!]))", re.IGNORECASE
)
_OTHER_FIELDS = re.compile(r"(?:[\s,;]+[a-z]+\s*=\s*(?:\([^)]*\)|[^\s,;$!]*))*[\s,;]*", re.IGNORECASE)
_RULE_COMMENT = re.compile(r"#r\s+([^\s/]*/\S*)", re.IGNORECASE)
_POSITION = re.compile(r"([-+]?[0-9]+)\s*,\s*([-+]?[0-9]+)")
_HEADER_AFTER_PROSE = re.compile(rb"(?:^ *|\[code\]|select all *)(x *= *[0-9]+ *, *y *=)", re.IGNORECASE | re.MULTILINE)
_RUNS = re.compile(rb"[0-9bo$]*[bo$][0-9]*(?:!.*)?|[0-9bo$.ABO ]*[$!][0-9bo$.ABO! ]*")
_LONGEST_HEADER = 2000
_NOTE_WIDTH = 67


def _find(text: PatternText) -> tuple[Evidence, int]:
    """With the offset of the header, or of the first run if there is none."""
    _, start, line = text.opening
    if _HEADER.match(line.decode("ascii", "replace")):
        return Evidence.HEADER, start
    if header := _HEADER_AFTER_PROSE.search(text.marks(start, start + PIECE_BYTES)):
        return Evidence.BURIED_HEADER, start + header.start(1)
    return Evidence.FAINT if _RUNS.fullmatch(line) else Evidence.NONE, start


def _recognise(text: PatternText) -> Evidence:
    return _find(text)[0]


def _read(text: PatternText) -> Contents:
    _, start = _find(text)
    reader = _Reader(text)
    reader.read_comments(0, start)
    start = reader.read_header(start)
    end = reader.read_comments_among_runs(start)
    collector = runs.read(text, start, end, reader.preamble.setting.annotated)
    reader.read_ending(end)
    cells = collector.cells(reader.position or _centred(reader.size, reader.preamble.setting.topology))
    if not cells and end == len(text.data) and min(reader.size) > 0:
        raise text.error(start - 1, Message("The pattern is cut short: no cells follow its header."))
    return reader.preamble.finish(cells)


class _Reader:
    def __init__(self, text: PatternText) -> None:
        self._text = text
        self.preamble = Preamble(text, _NOTE_WIDTH, follows_golly=True)
        self.position: Point | None = None
        self.size = (0, 0)

    def read_comments(self, start: int, end: int) -> None:
        for lines in self._text.pieces(start, whole_lines=False):
            for offset, line in lines.texts((lines.word_counts > 0) & (lines.offset + lines.leads < end)):
                self._obey(offset, line)
            if lines.offset + len(lines.marks) >= end:
                break

    def read_header(self, start: int) -> int:
        """Returns the offset of the first run."""
        end = self._text.line_end(start)
        line = self._text.marks(start, min(end, start + _LONGEST_HEADER)).decode("ascii", "replace")
        header = _HEADER.match(line)
        if not header:
            return start
        self.size = int(header[1]), int(header[2])
        rule = _RULE_FIELD.search(line)
        if rule and rule[1]:
            self.preamble.set_rule(start, self._text.decoded(start + rule.start(1), start + rule.end(1)))
        # Anything else on the line must be runs.
        fields = _OTHER_FIELDS.match(line, header.end())
        return start + (rule.end() if rule else fields.end() if fields else header.end())

    def read_comments_among_runs(self, start: int) -> int:
        """Blanks them out, and returns the offset of the final ! or the end of the text."""
        data, end = self._text.data, -1
        while True:
            if end < start:
                end = data.find(b"!", start) % (len(data) + 1)
            comment = data.find(b"#", start, end)
            if comment < 0:
                return end
            if self._text.marks(data.rfind(b"\n", 0, comment) + 1, comment).strip():
                raise self._text.stray_character(comment)
            start = self._text.line_end(comment)
            self._obey(comment, self._text.decoded(comment, start).rstrip())
            data[comment:start] = b" " * (start - comment)

    def read_ending(self, end: int) -> None:
        """Whatever follows the ! is kept as notes, and none of it is obeyed."""
        if end == len(self._text.data):
            self.preamble.remarks.append(Message("The pattern does not end with “!”, so it may be cut short."))
        more_patterns = False
        for lines in self._text.pieces(end + 1):
            for offset, line in lines.texts(lines.word_counts > 0):
                self.preamble.count_line()
                self.preamble.add_comment(offset, line)
                more_patterns |= bool(_HEADER.match(line))
        if more_patterns:
            self.preamble.dropped.append(Message("Only the first pattern is read. The others are kept in the notes."))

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
                raise self._text.error(offset, Message("A position is two whole numbers, x and y."))
            if max(map(len, position.groups())) > MAX_DIGITS + 1:
                raise self._text.error(offset, out_of_range().message)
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


def _write(design: Design, progress: Progress) -> Iterator[bytes]:
    universe = design.universe
    bounds = universe.bounds or Rect(0, 0, 0, 0)
    generation = f" Gen={universe.generation}" if universe.generation else ""
    yield encoded(
        [
            f"#CXRLE Pos={bounds.left},{bounds.top}{generation}",
            *map(_comment, comment_lines(design, _NOTE_WIDTH, beyond_golly(universe.topology))),
            f"x = {bounds.width}, y = {bounds.height}, rule = {golly.spell(universe.rule, universe.topology)}",
        ]
    )
    yield from runs.write(universe.live, (bounds.left, bounds.top), progress)


def _comment(line: str) -> str:
    for mark, label in ("#N", notes.NAME), ("#O", notes.AUTHOR):
        if line.startswith(label) and line[len(label) :][:1].strip():
            return f"{mark} {line[len(label) :]}"
    return f"#C {line}"


def _losses(design: Design) -> Losses:
    return golly.losses(design)._replace(refusal=too_many_to_list(design.universe.population))


RLE = FileFormat("rle", Message("RLE"), (".rle",), _recognise, _read, _write, _losses)
