"""Telling a format from the content."""

import re
from collections.abc import Callable

from lifestudio.formats import macrocell, plaintext, rle
from lifestudio.formats.plumbing import blocks
from lifestudio.formats.plumbing.format import Format, Reading
from lifestudio.formats.plumbing.limits import check_comment_count, check_file_size
from lifestudio.formats.plumbing.preamble import Contents
from lifestudio.formats.plumbing.text import PIECE_BYTES, PatternText
from lifestudio.model.cells import Cells
from lifestudio.model.design import Design
from lifestudio.model.errors import LifeError
from lifestudio.model.messages import Message
from lifestudio.model.progress import Progress, unwatched
from lifestudio.model.rule import Rule
from lifestudio.model.topology import Topology
from lifestudio.model.universe import Universe

_LIFE_DIRECTIVE = re.compile(r"#\s*life\s*1\.0\d|#[PIB](?!\S)", re.IGNORECASE)
_COORDINATES = re.compile(rb"[-+]?[0-9]+ +[-+]?[0-9]+")
_ROW = re.compile(rb"[.*Oo]+")
_RUNS = re.compile(rb"[0-9bo$]*[bo$][0-9]*(?:!.*)?|[0-9bo$.ABO ]*[$!][0-9bo$.ABO! ]*")
_HEADER_AFTER_PROSE = re.compile(rb"(?:^ *|\[code\]|select all *)(x *= *[0-9]+ *, *y *=)", re.IGNORECASE | re.MULTILINE)
_TELLING_BYTES = 1000

Assemble = Callable[[Cells, Rule, Topology, int], Universe]
"""Makes the universe from what a file says. A caller's own can supply the finite world that a B0 rule needs."""


def read_text(text: str, progress: Progress = unwatched) -> Reading:
    check_file_size(len(text))
    return read_bytes(bytearray(text, "utf-8", "replace"), progress)


def read_bytes(data: bytearray, progress: Progress, assemble: Assemble = Universe) -> Reading:
    found = _contents(PatternText(data, progress))
    universe = assemble(found.cells, found.rule, found.topology, found.generation)
    return Reading(Design(universe, found.comments), found.format, notices=found.notices)


def _contents(source: PatternText) -> Contents:
    start, comment_marks, declares_life = _opening(source)
    line = b"" if start is None else source.marks(start, min(source.line_end(start), start + _TELLING_BYTES)).rstrip()
    if start is not None and line.startswith(macrocell.MARK):
        return macrocell.read(source, start)
    if start is not None and rle.HEADER.match(line.decode("ascii", "replace")):
        return rle.read(source, start)
    if declares_life or _COORDINATES.fullmatch(line):
        return blocks.read(source)
    if start is None:
        raise _no_pattern() if comment_marks else LifeError(Message("There is no pattern: the text is empty."))
    if _ROW.fullmatch(line):
        found = blocks.read(source) if comment_marks == {"#"} else plaintext.read(source)
        if not comment_marks and b"*" in source.data:
            # A bare picture is read as it looks, blank lines and all, but stars are Life 1.05's.
            found = found._replace(format=Format.LIFE_105)
        # An ellipsis is no pattern, but an empty one in plaintext has a comment above its dot.
        if found.cells or "!" in comment_marks:
            return found
    if header := _HEADER_AFTER_PROSE.search(source.marks(start, start + PIECE_BYTES)):
        return rle.read(source, start + header.start(1))
    if _RUNS.fullmatch(line) and (found := rle.read(source, start)).cells:
        return found
    if "!" in comment_marks and _ROW.match(line):
        return plaintext.read(source)
    raise source.error(start, _no_pattern().message)


def _opening(source: PatternText) -> tuple[int | None, set[str], bool]:
    """Where the first line that is no comment starts, the marks of the comments above it, and whether any of
    those belongs to Life 1.05, Life 1.06 or Xlife alone."""
    marks: set[str] = set()
    declares_life, count = False, 0
    for lines in source.pieces(whole_lines=False):
        is_comment = lines.opening_with(b"#!")
        is_content = ~is_comment & (lines.word_counts > 0)
        for _, comment in lines.texts(is_comment & (is_content.cumsum() == 0)):
            marks.add(comment[0])
            declares_life = declares_life or bool(_LIFE_DIRECTIVE.match(comment))
            count += 1
        if is_content.any():
            return lines.offset + int(lines.leads[is_content][0]), marks, declares_life
        check_comment_count(count // 2)
    return None, marks, declares_life


def _no_pattern() -> LifeError:
    return LifeError(Message("This is not a pattern in Life 1.05, Life 1.06, RLE, plaintext or macrocell."))
