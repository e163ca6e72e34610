"""Everything in a file but its cells: rule, topology, generation and notes."""

import re
from typing import NamedTuple

from lifestudio.formats.plumbing import experiment, golly, notes
from lifestudio.formats.plumbing.format import Format
from lifestudio.formats.plumbing.limits import check_comment_count
from lifestudio.formats.plumbing.text import PatternText
from lifestudio.model.cells import Cells
from lifestudio.model.design import Design
from lifestudio.model.errors import LifeError
from lifestudio.model.limits import MAX_GENERATION_DIGITS
from lifestudio.model.messages import Message, excerpt
from lifestudio.model.rule import LIFE, Rule
from lifestudio.model.topology import PLANE, Topology

GOLLY_FORMATS = (Format.RLE, Format.MACROCELL)
# The room for a note after its mark. Even where a format sets no limit, Golly takes the end of a huge line for cells.
_NOTE_WIDTHS = {Format.LIFE_105: 77, Format.LIFE_106: 77, Format.RLE: 67, Format.PLAINTEXT: 997, Format.MACROCELL: 997}
_COMMENT = re.compile(r"#(?:(?P<label>[NO])(?:\s+|$)|[CD]\s?|[cd](?:\s|$)|#*\s?)")
_LABELS = {"N": notes.NAME, "O": notes.AUTHOR}


def comment_lines(design: Design, format: Format, data: dict[str, object]) -> list[str]:
    """The notes, then our own line for `data`, without the format's comment mark."""
    lines = [notes.quoted(note) for note in design.comments]
    if data:
        lines.append(" ".join(["lifestudio", *(f"{key}={value}" for key, value in data.items())]))
    pieces = [piece for line in lines for piece in notes.wrapped(line, _NOTE_WIDTHS[format])]
    check_comment_count(len(pieces))
    return pieces


def beyond_golly(topology: Topology) -> dict[str, object]:
    """The data that a rule's suffix cannot carry."""
    return {} if golly.nearest(topology) == topology else {"topology": topology}


def encoded(lines: list[str]) -> bytes:
    return "".join(line.rstrip(" ") + "\n" for line in lines).encode()


class Contents(NamedTuple):
    """What a file says, before it is known to make a universe."""

    cells: Cells
    rule: Rule
    topology: Topology
    generation: int
    comments: tuple[str, ...]
    format: Format
    notices: tuple[Message, ...]


class Preamble:
    """Gathers what a reader meets around the cells. Offsets say where in the source, for errors to name the line."""

    def __init__(self, source: PatternText) -> None:
        self._source = source
        self._comments: list[tuple[int, str]] = []
        self._lines_met = 0
        self.setting = golly.Setting(LIFE, PLANE, annotated=False)
        self.generation = 0
        self.notices: list[Message] = []

    def count_line(self) -> None:
        """Lines that are read one at a time are slow, so their number is limited."""
        self._lines_met += 1
        # The writer's own header lines come on top of a full description.
        check_comment_count(self._lines_met - 10)

    def add_note(self, offset: int, note: str) -> None:
        self._comments.append((offset, note))

    def add_comment(self, offset: int, line: str) -> None:
        """A line of free text, or one that starts with #C, #D, #N, #O or a bare #."""
        mark = _COMMENT.match(line)
        text = line[mark.end() :] if mark else line
        if not (mark and mark["label"]):
            self.add_note(offset, text)
        elif text:
            self.add_note(offset, _LABELS[mark["label"]] + text)

    def set_rule(self, offset: int, text: str) -> None:
        with self._source.blaming(offset):
            self.setting = golly.parse(text)

    def set_generation(self, offset: int, text: str) -> None:
        digits = text.strip().replace(",", "")
        if not re.fullmatch(f"[0-9]{{1,{MAX_GENERATION_DIGITS}}}", digits):
            raise self._source.error(
                offset,
                Message(
                    "The generation {generation} is not a whole number of at most {digits} digits.",
                    generation=excerpt(text.strip()),
                    digits=MAX_GENERATION_DIGITS,
                ),
            )
        self.generation = int(digits)

    def finish(self, cells: Cells, format: Format) -> Contents:
        rule, topology, annotated = self.setting
        comments, data_lines = [], []
        for offset, line in notes.unwrapped(self._comments, _NOTE_WIDTHS[format]):
            if notes.DATA_LINE.fullmatch(line):
                data_lines.append((offset, dict(pair.split("=", 1) for pair in line.split()[1:])))
            else:
                comments.append(notes.unquoted(line))
        if any(experiment.RULE_KEY in data for _, data in data_lines):
            settings = {key: value for _, data in data_lines for key, value in data.items()}
            with self._source.blaming(data_lines[0][0]):
                found = experiment.from_pattern(cells, tuple(comments), settings)
            raise experiment.HoldsExperiment(found)
        for offset, data in data_lines:
            with self._source.blaming(offset):
                topology = self._apply_data(offset, data, format) or topology
        if any("\ufffd" in comment for comment in comments):
            self.notices.append(Message("Some characters in the notes were not UTF-8, and show as \ufffd."))
        if annotated:
            self.notices.append(
                Message(
                    "The rule is read as {rule}: odd states are alive, and the marks and history are dropped.",
                    rule=excerpt(str(rule)),
                )
            )
        if rule.births_from_nothing and format in GOLLY_FORMATS:
            self.notices.append(golly.B0_NOTICE)
        return Contents(cells, rule, topology, self.generation, tuple(comments), format, tuple(self.notices))

    def _apply_data(self, offset: int, data: dict[str, str], format: Format) -> Topology | None:
        """Reads our own line, and returns its topology."""
        if unknown := data.keys() - {"topology", "generation"}:
            raise LifeError(Message("The setting {key} is not one of a Life pattern.", key=excerpt(min(unknown))))
        if "generation" in data:
            self.set_generation(offset, data["generation"])
        if "topology" not in data:
            return None
        ours, suffix = Topology.parse(data["topology"]), self.setting.topology
        if golly.nearest(ours) == suffix or not (suffix.is_finite or format in GOLLY_FORMATS):
            return ours
        # Another program has changed the world and kept our comment.
        self.notices.append(
            Message(
                "A comment names the world {ignored}, but the rule names {world}, which is used.",
                ignored=str(ours),
                world=str(suffix),
            )
        )
        return None
