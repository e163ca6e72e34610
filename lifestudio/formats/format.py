"""What describes a format, what reading one gives, and telling a format from the content."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import partial
from itertools import pairwise
from typing import Generic, NamedTuple, TypeVar

from lifestudio.formats.common.text import LineError, PatternText
from lifestudio.model import Cells, Design, LifeError, Message, Pattern, Point, Progress, Rect, Rule, Topology
from lifestudio.model.annotation import Annotation, Label
from lifestudio.model.pins import PinLayers
from lifestudio.model.wolfram.experiment import Experiment

_NAME = re.compile(rb"(?:#N|(?:#D|!) ?Name:) +(.{1,200})")
NO_PATTERN = Message("This is not a pattern in a format that Life Studio knows. Files are read as UTF-8 text.")


class Evidence(IntEnum):
    """How strongly a text suggests a format. The strongest wins, and among equals the first in the list."""

    NONE = 0
    FAINT = 1
    """The first line might be cells."""
    BURIED_HEADER = 2
    """The format's header comes after some prose."""
    CELLS = 3
    """The first line is cells."""
    COMMENT = 4
    """A comment above the first line belongs to the format."""
    HEADER = 5
    """The text opens with the format's header."""


class OtherLabels(NamedTuple):
    """An RLE's labels by the convention that was not taken, and the notes that are then left."""

    convention: str
    comments: tuple[str, ...]
    labels: tuple[Label, ...]
    is_likely: bool


Part = TypeVar("Part")


@dataclass(frozen=True, eq=False)
class PatternSeries(Generic[Part]):
    """All the patterns of a file that holds several. Each is read only when it is wanted, and may have no title."""

    titles: Sequence[str]
    read: Callable[[int], Part]


def shift_to_fill(world: Topology, drawn: Rect | None) -> Point | None:
    """A rectangle of the world's own size fills it. A frame is drawn with its dead ring or without."""
    for room in world.outline, world.habitat:
        if drawn and drawn[2:] == room[2:]:
            return room.left - drawn.left, room.top - drawn.top
    return None


class FileContents(NamedTuple):
    """What a file says, before it is known to make a universe."""

    pattern: Pattern
    rule: Rule
    topology: Topology
    generation: int = 0
    walls: Cells = Cells()
    comments: tuple[str, ...] = ()
    dropped: tuple[Message, ...] = ()
    remarks: tuple[Message, ...] = ()
    experiment: Experiment | None = None
    """What the cells and the notes stand for, if they are a Wolfram experiment."""
    annotation: Annotation = Annotation()
    pins: PinLayers = PinLayers()
    other_labels: OtherLabels | None = None
    drawn: Rect | None = None
    """The rectangle that the file draws or declares, dead cells too."""
    series: "PatternSeries[FileContents] | None" = None

    def first_of(self, series: "PatternSeries[FileContents]") -> "FileContents":
        if len(series.titles) < 2:
            return self
        notice = Message("Only the first pattern is read, of the {count} that are here.", count=len(series.titles))
        return self._replace(series=series, dropped=(*self.dropped, notice))

    def fitted(self) -> "FileContents":
        return self.translated(*shift) if (shift := shift_to_fill(self.topology, self.drawn)) else self

    def translated(self, dx: int, dy: int) -> "FileContents":
        return self._replace(
            pattern=self.pattern.translated(dx, dy),
            walls=self.walls.translated(dx, dy),
            annotation=self.annotation.translated(dx, dy),
            pins=self.pins.translated(dx, dy),
            drawn=self.drawn and self.drawn.translated(dx, dy),
        )


class Losses(NamedTuple):
    """What would come of saving something in a format."""

    refusal: Message | str | None = None
    """Why the format cannot hold it at all."""
    left_out: tuple[Message, ...] = ()
    """What would not come back from the file."""
    remarks: tuple[Message, ...] = ()
    """What comes back whole here, but other programs will read differently."""

    @property
    def notices(self) -> tuple[Message, ...]:
        return self.left_out + self.remarks


@dataclass(frozen=True, repr=False, eq=False)
class FileFormat:
    key: str
    """For the command's --format. Recovery files store it, so it never changes."""
    name: Message
    suffixes: tuple[str, ...]
    recognise: Callable[[PatternText], Evidence]
    read: Callable[[PatternText], FileContents]
    write: Callable[[Design, Progress], Iterator[bytes]] | None = None
    """None for a format that is only read."""
    losses: Callable[[Design], Losses] | None = None

    def __repr__(self) -> str:
        return f"<FileFormat {self.key}>"


@dataclass(frozen=True)
class Reading:
    """What a file holds, the form that it came in, and what its reader should be told."""

    content: Design | Experiment
    format: FileFormat
    gzipped: bool = False
    dropped: tuple[Message, ...] = ()
    """What was in the file but is not in the content, and so would be lost by saving over it."""
    remarks: tuple[Message, ...] = ()
    other: "Reading | None" = None
    """The other way to read it, where there is a doubt. The last remark tells of that."""
    series: "PatternSeries[Reading] | None" = None
    drawn: Rect | None = None

    @property
    def notices(self) -> tuple[Message, ...]:
        return self.dropped + self.remarks

    @property
    def design(self) -> Design:
        """The content, for a caller who has no use for an experiment."""
        if isinstance(self.content, Experiment):
            raise LifeError(
                Message(
                    "This is an experiment with Wolfram's rule {rule}, not a Life pattern. "
                    "It opens in the Wolfram tab.",
                    rule=str(self.content.rule),
                )
            )
        return self.content


def read_as_likeliest(formats: Sequence[FileFormat], text: PatternText) -> tuple[FileFormat, FileContents]:
    format, evidence = formats[0], Evidence.NONE
    for rival in formats:
        if evidence is not Evidence.HEADER and (stronger := rival.recognise(text)) > evidence:
            format, evidence = rival, stronger
    found = format.read(text)
    # An ellipsis is no pattern: it takes a header, a comment or several rows to vouch for an empty one.
    has_rows = found.drawn and found.drawn.height > 1
    if found.pattern or found.series or has_rows or evidence not in (Evidence.FAINT, Evidence.CELLS):
        return format, found
    raise text.error(min(text.opening.offset, len(text.data) - 1), NO_PATTERN)


Reader = Callable[[PatternText], FileContents]


def series_at(text: PatternText, starts: Sequence[int], read: Reader) -> PatternSeries[FileContents]:
    """A pattern at the top of the text, and another at each of the offsets."""
    cuts = [0, *starts, len(text.data)]
    names = (_NAME.search(text.data, start, end) for start, end in pairwise(cuts))
    titles = [name[1].decode("utf-8", "replace").strip() if name else "" for name in names]
    return PatternSeries(titles, partial(_read_between, text, cuts, read))


def _read_between(text: PatternText, cuts: list[int], read: Reader, index: int) -> FileContents:
    try:
        return read(PatternText(text.data[cuts[index] : cuts[index + 1]], rules=text.rules))
    except LineError as error:
        raise LineError(error.line + text.line_of(cuts[index]) - 1, error.problem) from None


def read_first(text: PatternText, opening: re.Pattern[bytes], read: Reader) -> FileContents:
    """For a format in which another pattern starts wherever `opening` is found below some cells."""
    starts = [found.start() + 1 for found in opening.finditer(text.data, text.opening.offset)]
    if not starts:
        return read(text)
    series = series_at(text, starts, read)
    return series.read(0).first_of(series)
