"""Everything in a file but its cells: rule, topology, generation and notes."""

import re

from lifestudio.formats.plumbing import experiment, golly, notes
from lifestudio.formats.plumbing.format import Contents
from lifestudio.formats.plumbing.limits import check_comment_count
from lifestudio.formats.plumbing.text import PatternText
from lifestudio.model.cells import Cells
from lifestudio.model.design import Design
from lifestudio.model.errors import LifeError
from lifestudio.model.limits import MAX_GENERATION_DIGITS
from lifestudio.model.messages import Message, excerpt
from lifestudio.model.rules import LIFE
from lifestudio.model.topology import PLANE, Topology

_COMMENT = re.compile(r"#(?:(?P<label>[NO])(?:\s+|$)|[CD]\s?|[cd](?:\s|$)|#*\s?)")
_LABELS = {"N": notes.NAME, "O": notes.AUTHOR}


def comment_lines(design: Design, width: int, data: dict[str, object]) -> list[str]:
    """The notes, then our own line for `data`, without the format's comment mark and in `width` bytes at most."""
    lines = [notes.quoted(note) for note in design.comments]
    if data:
        lines.append(" ".join(["lifestudio", *(f"{key}={value}" for key, value in data.items())]))
    pieces = [piece for line in lines for piece in notes.wrapped(line, width)]
    check_comment_count(len(pieces))
    return pieces


def beyond_golly(topology: Topology) -> dict[str, object]:
    """The data that a rule's suffix cannot carry."""
    return {} if golly.nearest(topology) == topology else {"topology": topology}


def encoded(lines: list[str]) -> bytes:
    return "".join(line.rstrip(" ") + "\n" for line in lines).encode()


class Preamble:
    """Gathers what a reader meets around the cells. Offsets say where in the text, for errors to name the line."""

    def __init__(self, text: PatternText, note_width: int, follows_golly: bool = False) -> None:
        """Under `follows_golly`, the rule's suffix always says what the world is, as in RLE and macrocell."""
        self._text, self._note_width, self._follows_golly = text, note_width, follows_golly
        self._comments: list[tuple[int, str]] = []
        self._lines_met = 0
        self.setting = golly.Setting(LIFE, PLANE, annotated=False)
        self.generation = 0
        self.dropped: list[Message] = []
        self.remarks: list[Message] = []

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
        words = line[mark.end() :] if mark else line
        if not (mark and mark["label"]):
            self.add_note(offset, words)
        elif words:
            self.add_note(offset, _LABELS[mark["label"]] + words)

    def set_rule(self, offset: int, words: str) -> None:
        with self._text.blaming(offset):
            self.setting = golly.parse(words)

    def set_generation(self, offset: int, words: str) -> None:
        digits = words.strip().replace(",", "")
        if not re.fullmatch(f"[0-9]{{1,{MAX_GENERATION_DIGITS}}}", digits):
            raise self._text.error(
                offset,
                Message(
                    "The generation {generation} is not a whole number of at most {digits} digits.",
                    generation=excerpt(words.strip()),
                    digits=MAX_GENERATION_DIGITS,
                ),
            )
        self.generation = int(digits)

    def finish(self, cells: Cells) -> Contents:
        rule, topology, annotated = self.setting
        comments, data_lines = [], []
        for offset, line in notes.unwrapped(self._comments, self._note_width):
            if notes.DATA_LINE.fullmatch(line):
                data_lines.append((offset, dict(pair.split("=", 1) for pair in line.split()[1:])))
            else:
                comments.append(notes.unquoted(line))
        if any("\ufffd" in comment for comment in comments):
            self.dropped.append(Message("Some characters in the notes were not UTF-8, and show as \ufffd."))
        if any(experiment.RULE_KEY in data for _, data in data_lines):
            settings = {key: value for _, data in data_lines for key, value in data.items()}
            with self._text.blaming(data_lines[0][0]):
                found = experiment.from_pattern(cells, tuple(comments), settings)
            return Contents(cells, rule, topology, dropped=tuple(self.dropped), experiment=found)
        for offset, data in data_lines:
            with self._text.blaming(offset):
                topology = self._apply_data(offset, data) or topology
        if annotated:
            self.dropped.append(
                Message(
                    "The rule is read as {rule}: odd states are alive, and the marks and history are dropped.",
                    rule=excerpt(str(rule)),
                )
            )
        if rule.births_from_nothing and self._follows_golly:
            self.remarks.append(golly.B0_NOTICE)
        return Contents(
            cells, rule, topology, self.generation, tuple(comments), tuple(self.dropped), tuple(self.remarks)
        )

    def _apply_data(self, offset: int, data: dict[str, str]) -> Topology | None:
        """Reads our own line, and returns its topology."""
        if unknown := data.keys() - {"topology", "generation"}:
            raise LifeError(Message("The setting {key} is not one of a Life pattern.", key=excerpt(min(unknown))))
        if "generation" in data:
            self.set_generation(offset, data["generation"])
        if "topology" not in data:
            return None
        ours, suffix = Topology.parse(data["topology"]), self.setting.topology
        if golly.nearest(ours) == suffix or not (suffix.is_finite or self._follows_golly):
            return ours
        # Another program has changed the world and kept our comment.
        self.dropped.append(
            Message(
                "A comment names the world {ignored}, but the rule names {world}, which is used.",
                ignored=str(ours),
                world=str(suffix),
            )
        )
        return None
