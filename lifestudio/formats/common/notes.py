"""Notes as comment lines, so that each comes back as it was typed and none is ever taken for data.

Most notes are written as they are. Two devices cover the rest, and the reader undoes one only where the writer
would have used it in just that way, so other programs' comments are left alone:

- a long note is cut into lines that end in a backslash;
- a note that a line cannot hold (control characters, trailing blanks, the look of our data line) is a JSON string. So
  is one that a reader would run as a script. In such a string, no [[ is left to open one.
"""

import json
import re
from collections.abc import Iterable, Iterator, Sequence

DATA_LINE = re.compile(r"lifestudio(?:\s+[\w-]+=\S*)+")
STRING = r'"(?:[^"\\\n]|\\.)*+"'
_NUMBER = r"[-+]?(?:[0-9]{1,19}(?:\.[0-9]{0,20}|/[1-9][0-9]{0,9})?|\.[0-9]{1,20})"
LABEL_START = rf"LABEL +(?P<x>{_NUMBER}) +(?P<y>{_NUMBER}) +(?P<view>{_NUMBER}(?: +{_NUMBER}){{0,2}}(?: +FIXED)?) +"
LABEL = re.compile(r"(?<!\S)" + LABEL_START.replace(" ", r"[^\S\n]") + rf"(?P<text>{STRING})(?!\S)")
# The room for a note where a format sets no limit. Golly takes the end of a huge line for cells.
WIDEST = 997
NAME, AUTHOR = "Name: ", "Author: "

UNWRITABLE = re.compile(r"[\x00-\x08\x0a-\x1f\x7f\x85\u2028\u2029\ud800-\udfff]")
_SHORTEST_CUT = 30


def name_and_rest(notes: Sequence[str]) -> tuple[str, Sequence[str]]:
    """The name is empty unless the first note gives one."""
    return (notes[0].removeprefix(NAME), notes[1:]) if notes and notes[0].startswith(NAME) else ("", notes)


def quoted(note: str, hides_scripts: bool = False) -> str:
    is_quoted = _needs_quotes(note) or (hides_scripts and "[[" in note)
    return _as_json(note).replace("[[", r"[\u005b") if is_quoted else note


def unquoted(line: str) -> str:
    if not line.startswith('"'):
        return line
    try:
        note = json.loads(line)
    except ValueError:
        return line
    # Earlier releases left [[ as it was, and quoted whatever held a label.
    is_earlier = line == _as_json(note) and (_needs_quotes(note) or LABEL.search(note))
    return note if is_earlier or line == quoted(note, hides_scripts=True) else line


def wrapped(line: str, width: int) -> list[str]:
    """Pieces of at most `width` bytes, cut after a space where there is one."""
    text, start, pieces = line.encode(), 0, []
    while len(text) - start > width:
        end = text.rfind(b" ", start + _SHORTEST_CUT, start + width - 1) + 1 or start + width - 1
        while text[end] & 0xC0 == 0x80:  # Inside a character.
            end -= 1
        pieces.append(text[start:end].decode() + "\\")
        start = end
    return [*pieces, text[start:].decode()]


def unwrapped(lines: Iterable[tuple[int, str]], width: int) -> Iterator[tuple[int, str]]:
    """Joins what `wrapped` cut. Each line comes with its offset in the file."""
    group: list[tuple[int, str]] = []
    for offset, line in lines:
        group.append((offset, line))
        if not _looks_cut(line):
            pieces = [piece for _, piece in group]
            whole = "".join(piece[:-1] for piece in pieces[:-1]) + line
            yield from [(group[0][0], whole)] if wrapped(whole, width) == pieces else group
            group = []
    yield from group


def _as_json(note: str) -> str:
    return UNWRITABLE.sub(lambda match: f"\\u{ord(match[0]):04x}", json.dumps(note, ensure_ascii=False))


def _looks_cut(line: str) -> bool:
    return line.endswith("\\") and len(line.encode()) > _SHORTEST_CUT


def _needs_quotes(note: str) -> bool:
    return bool(
        UNWRITABLE.search(note)
        or note != note.rstrip()
        or _looks_cut(note)
        or DATA_LINE.fullmatch(note)
        or unquoted(note) != note
    )
