"""Telling a format from the content."""

from collections.abc import Sequence

from lifestudio.formats.plumbing.format import Evidence, FileContents, FileFormat
from lifestudio.formats.plumbing.text import PatternText
from lifestudio.model.errors import LifeError
from lifestudio.model.messages import Message

_NO_PATTERN = Message("This is not a pattern in a format that Life Studio knows. Files are read as UTF-8 text.")


def _likeliest(formats: Sequence[FileFormat], text: PatternText) -> tuple[FileFormat, Evidence]:
    best = formats[0], Evidence.NONE
    for format in formats:
        if (evidence := format.recognise(text)) > best[1]:
            best = format, evidence
        if evidence is Evidence.HEADER:
            break
    return best


def read_as_likeliest(formats: Sequence[FileFormat], text: PatternText) -> tuple[FileFormat, FileContents]:
    format, evidence = _likeliest(formats, text)
    if evidence:
        found = format.read(text)
        # An ellipsis is no pattern: it takes a header or a comment to vouch for an empty one.
        if found.pattern or evidence not in (Evidence.FAINT, Evidence.CELLS):
            return format, found
    if text.opening.line:
        raise text.error(text.opening.offset, _NO_PATTERN)
    raise LifeError(_NO_PATTERN if text.opening.comments else Message("There is no pattern: the text is empty."))
