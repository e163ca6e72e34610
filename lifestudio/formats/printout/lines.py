"""The lines of what a program printed, without a terminal's codes, brackets, labels of rows, and sides."""

import re
from collections.abc import Iterator
from functools import reduce
from typing import NamedTuple

from lifestudio.formats.common.limits import check_printout
from lifestudio.formats.common.text import LineError
from lifestudio.model import LifeError, Message, Progress

Line = tuple[int, str]
"""With its number in the file. Several may share one."""
NEW_PAGE, WORD = "\f", "\0"
LIVE_MARKS = "1*#xX@oO+&%tTvV■█▓▇▉▪◼●•◉★"
DEAD_MARKS = "0.-_~fFdDmM·□░▫◻☐○◯◦⬜⬛⚪⚫"
_WORDS = dict.fromkeys(["true", "vrai", "alive", "live", "vivant", "vivante", "on", "yes", "oui"], "1")
_WORDS |= dict.fromkeys(["false", "faux", "dead", "mort", "morte", "off", "no", "non", "none", "null"], "0")
_WORDS |= {"255": "1", "-1": "-"}

_BOXED_TITLE = re.compile(r"(?m)^(([*#])\2{4,}+)\n((?:\2.*[^\W\d]{3}.*\n){1,5})\1$")
# Each is tried only if the text has its sign. Inside a line, \v starts another that has the same number.
_TIDYING = [
    ("\x1b", re.compile(r"\x1b(?:c|\[(?:[23]J|0?1?(?:;0?1?)?[Hf]|\d*[AF]))"), NEW_PAGE),
    ("\x1b", re.compile(r"\x1b\[\d+(?:;[01]?)?[Hf]"), "\v"),
    ("\x1b", re.compile(r"\x1b(?:\[(?!\d+;\d+[Hf])[0-?]*[ -/]*[@-~]|\][^\a\n]{0,300}\a|[()].|[78=>])"), ""),
    (NEW_PAGE, re.compile(NEW_PAGE), f"\v{NEW_PAGE}\v"),
    ("np.", re.compile(r"np\.(?:(?:u?int|float)\d+\(([^()\n]{1,30})\)|(True|False)_)"), r"\1\2"),
    ("[,1]", re.compile(r"\[,(\d+)\]|\[(\d+),\]"), r"\1\2"),
    ('"x"', re.compile(r'"x": *(-?\d+),\s*"y":'), r"\1,"),
    ("eFalse", re.compile(r"(?<=e)(?=True|False)"), " "),
    # Comments in source code, and a box round a title.
    ("{", re.compile(r"(?<=[\s,;{])//.*|/\*[^\n*]{0,200}\*/"), ""),
    ("#", re.compile(r"""(?<=[]"'],) +# \w.*"""), ""),
    ("*****\n*", _BOXED_TITLE, r"=\n\3="),
    ("#####\n#", _BOXED_TITLE, r"=\n\3="),
]
_LOOKALIKES = dict.fromkeys("\xa0\u2007\u2009\u202f", " ") | dict.fromkeys("\u200b\ufe0e\ufe0f\ufeff", "")
_LOOKALIKES |= {"\u3000": "  ", "−": "-"} | dict.fromkeys("│┃║", "|")
_OPENING = 2**14
_HALVES = str.maketrans("▀▄█", "# #"), str.maketrans("▀▄█", " ##")
_GROUP = re.compile(r"[\[({]([^\[\](){}]++)[\])}]")
_VALUE = rf"""(?:"[^"\n]*"|'[^'\n]*'|[-+]?\d[\d.e+-]*+|(?:{"|".join(_WORDS)})\b|\.\.\.)"""
_LISTED = re.compile(
    rf"(?:\s*+(?:{_VALUE}|[^\s,;])?\s*+[,;])++\s*+(?:{_VALUE}|\S)?|{_VALUE}(?:\s++{_VALUE})++", re.IGNORECASE
)
_FIELD = re.compile(r""""[^"\n]*"|'[^'\n]*'|[^\s,;]+|(?:^|(?<=[,;]))(?=\s*+[,;])""")
_AFTER_LABEL = r'(?: ?:\s?|\s?\|(?!.*\|)|[ \t]|"?[,;]|(?=\|))(?=.)'
_NUMBERED = re.compile(rf'\s*+"?(?:[^\W\d]++[ .=]*+)?(\d{{1,9}}+){_AFTER_LABEL}')
_LETTERED = re.compile(rf'\s*+"?([A-Za-z]{{1,2}}+)(?:{_AFTER_LABEL}| ?$)')
_NUMBER = re.compile(r"([01])(?:[.,]0*)?(?:[eE][-+]?0+)?")
_BOXED_CELLS = re.compile(r"\s*(?:\[.\] ?){2,}+\s*")
_SIDES = re.compile(r"\s*+(?:\|(.+)\||\[(.+)\],?|!(.+)!)\s*|\s*+\|([^|]+)|([^|]+)\|\s*")


def printed_lines(text: str, progress: Progress) -> list[Line]:
    check_printout(len(text), text.count("\n"))
    if "\0" in text:
        raise LifeError(Message("This holds zero bytes, as UTF-16 text and images do. Files are read as UTF-8 text."))
    for lookalike, plain in _LOOKALIKES.items():
        text = text.replace(lookalike, plain)
    for sign, code, meaning in _TIDYING:
        text = code.sub(meaning, text) if sign in text else text
    if "\x1b" in text:
        line = text.count("\n", 0, text.index("\x1b")) + 1
        raise LineError(line, Message("The cells are placed by moving the cursor. Print whole rows instead."))
    if "▀" in text or "▄" in text:
        text = re.sub("(?m)^[ ▀▄█]+$", lambda row: "\v".join(map(row[0].translate, _HALVES)), text)
    lines: list[Line] = []
    for printed in _unbracketed(_with_plain_sides(text.removesuffix("\n"))):
        if not len(lines) % 1000:
            progress(0)
            check_printout(0, len(lines))
        lines.append(printed)
    return _unlabelled(_unlabelled(lines, _LETTERED), _NUMBERED)


def _with_plain_sides(text: str) -> str:
    """A border of one mark, round cells of another, becomes bars and ruled lines."""
    if top := re.search(r"(?<![^\n\v]) *+([#*█▓▒X@=+🧱])(?: ?\1){2,}+ *\n *+\1", text[:_OPENING]):
        mark = re.escape(top[1])
        ruled = re.sub(rf"(?m)(?<![^\n\v]) *+{mark}(?: ?{mark})++ *$", "===", text)
        sided = re.sub(rf"(?m)^ *+{mark}([^{mark}\n]+){mark} *$", r"|\1|", ruled)
        inside = {mark for row in re.findall(r"(?m)^\|(.+)\|$", sided) for mark in row}
        if inside - set(DEAD_MARKS + " ") and not re.search(rf"(?m)^ *+{mark}[^\w\n]*{mark} *$", sided):
            return sided
    return text


def _unbracketed(text: str) -> Iterator[Line]:
    """Each innermost list of values becomes a line of fields, and the end of a list of lists a new page."""
    start, number = 0, 1
    for group in _GROUP.finditer(text) if any(bracket in text for bracket in "[({") else ():
        if not _LISTED.fullmatch(values := group[1].strip(" \t\n|")) or len(fields := _FIELD.findall(values)) < 2:
            continue
        before = text[max(start, group.start() - 200) : group.start()].rpartition("\n")[2]
        if (group[0][0] == "(" and "," not in values) or before.startswith(("#", "!")):
            continue
        # A flat array that is laid out in rows.
        if re.match(r" *\n[^,\n]+,[^,\n]+,", group[1]):
            continue
        yield from _between(text[start : group.start()], number, start > 0, True)
        number += text.count("\n", start, group.start())
        if "..." in fields:
            raise LineError(number, Message("Some cells were left out as “...”. Print each row in full."))
        if all(field[:1] in "'\"" and _mark(field) == WORD for field in fields):
            yield from [*((number, f"|{field[1:-1]}|") for field in fields), (number, NEW_PAGE)]
        else:
            yield number, ";".join(fields) + ";" * (not fields[-1])
        start, number = group.end(), number + group[0].count("\n")
    yield from _between(text[start:], number, start > 0, False)


def _between(text: str, first: int, after_list: bool, before_list: bool) -> Iterator[Line]:
    lines = text.split("\n")
    for index, line in enumerate(lines):
        is_scrap = (after_list and index == 0) or (before_list and index == len(lines) - 1)
        if is_scrap or (after_list and re.fullmatch(r"\s*[][(){}]+[,;]*\s*", line)):
            if re.search(r"[\])}\f]", line):
                yield first + index, NEW_PAGE
            if not (line := line.replace("\v", "").strip("[](){},;| \t\f")):
                continue
        if "\v" in line:
            yield from ((first + index, part) for part in line.split("\v") if part)
        else:
            yield first + index, line


def _unlabelled(lines: list[Line], labelled: re.Pattern[str]) -> list[Line]:
    """A label before a row is told from a cell by counting up, from 0, 1 or A, on three rows at least."""
    labels = {line: labelled.match(line) for _, line in lines}
    if not any(label and (_counted(label[1]) == 2 or ":" in label[0]) for label in labels.values()):
        return lines
    counted: list[int] = []
    for index, (_, line) in enumerate([*lines, (0, NEW_PAGE)]):
        label = labels.get(line)
        if not label and not any(map(str.isalnum, line)) and line != NEW_PAGE:
            continue
        is_position = label and labelled is _NUMBERED and re.fullmatch(r'\s*"?-?\d{1,3}[",;\s]*', line[label.end() :])
        number = _counted(label[1]) if label and not is_position else None
        if counted and (last := labels[lines[counted[-1]][1]]) and number == _counted(last[1]) + 1:
            counted.append(index)
            continue
        for place in counted:
            found = labels[lines[place][1]]
            if found and (len(counted) > 2 or (":" in found[0] and labelled is _NUMBERED)):
                rest = found.string[found.end() :]
                lines[place] = lines[place][0], rest if len(row_of(rest).kinds - {WORD}) <= 2 else found.string
        counted = [index] if label and number is not None and (number < 2 or ":" in label[0]) else []
    return lines


def _counted(label: str) -> int:
    """Letters count as a spreadsheet's columns do: A is 1, and AA follows Z."""
    return int(label) if label.isdigit() else reduce(lambda total, one: 26 * total + ord(one) % 32, label, 0)


class Row(NamedTuple):
    """A line as if it were cells. `marks` has a character for each field if it has fields, else the line's own."""

    marks: str
    kinds: frozenset[str]
    has_fields: bool
    has_sides: bool
    word: str
    """A field that is no mark, and shows in `marks` as WORD."""


def row_of(line: str) -> Row:
    if _BOXED_CELLS.fullmatch(line):
        line = "|" + "|".join(re.findall(r"\[(.)\]", line)) + "|"
    if sides := _SIDES.fullmatch(line):
        line = next(filter(None, sides.groups()))
    separators = ";|\t," if "\t" in line.strip() else ";|,\t"
    fields = next((line.split(separator) for separator in separators if separator in line), [line])
    table = {field: _mark(field) for field in dict.fromkeys(fields)}
    filled = [field for field in fields if table[field] != " "] if len(table) < 4 else fields
    # A whole row may stand in quotes, after a tab or before a semicolon.
    if len(fields) == 1 or (len(filled) == 1 and table[filled[0]] == WORD and line.count(",") < 2):
        line = (filled or fields)[0].replace("[]", "██")
        line = quoted[2] if (quoted := re.fullmatch(r"""\s*(["'])(.*)\1\s*""", line)) else line
        fields = line.split()
        table = {field: _mark(field) for field in dict.fromkeys(fields)}
        if not any(len(field) > 1 and mark != WORD for field, mark in table.items()) or (
            len(fields) == 1 and not line.strip().isalpha()
        ):
            return Row(line, frozenset(line) - {" "}, False, bool(sides), "")
    word = next((field.strip() for field, mark in table.items() if mark == WORD), "")
    return Row("".join(map(table.__getitem__, fields)), frozenset(table.values()) - {" "}, True, bool(sides), word)


def _mark(field: str) -> str:
    field = field.strip().strip("\"'").strip().lower()
    if len(field) <= 1:
        return field or " "
    return number[1] if (number := _NUMBER.fullmatch(field)) else _WORDS.get(re.sub(r"^[a-z]+\.", "", field), WORD)
