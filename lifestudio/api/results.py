"""What a search finds. A result ranks and words itself, so the window, Python and the command all agree."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple, Protocol, TypeVar

from lifestudio import formats
from lifestudio.analysis.library import name_of
from lifestudio.analysis.outcome import description_of
from lifestudio.engine import advanced
from lifestudio.model import Cells, Design, Message, Progress, Rect, Universe, portion

Naming = Callable[[str], Message]
"""From an apgcode. The window also knows the names in the user's library."""


class Words(NamedTuple):
    """A tile shows `caption` over `detail`, which tells it from others like it. A table shows `sentence`."""

    caption: Message
    detail: Message | str
    sentence: Message
    more: tuple[Message, ...] = ()

    def blocked(self) -> "Words":
        more = *self.more, Message("The rest of the design is in the way.")
        return self._replace(detail=Message("Blocked"), more=more)


def spares(rest: Cells, reaction: Universe, last: int, progress: Progress) -> bool:
    """Whether both run past that generation as each would alone."""
    parts = (rest | reaction.live, rest, reaction.live) if rest else ()
    runs = [advanced(Universe(cells, reaction.rule), last + 1, portion(progress, 0, 0)).live for cells in parts]
    return not rest or runs[0] == runs[1] | runs[2]


class Product(NamedTuple):
    """What a result leaves, for the search field. A spaceship has a heading."""

    apgcode: str
    heading: Message | None = None


@dataclass(frozen=True)
class Result:
    universe: Universe

    PLURAL: ClassVar[str] = "results"
    JSON: ClassVar[str] = "rle"
    """The names of its fields there."""
    IS_BOUNDED: ClassVar[bool] = True
    """The search tries only so much, which JSON gives as its `coverage`."""
    COLUMNS: ClassVar[Mapping[str, str]] = {}
    """The fields that the command's table shows as numbers, by their headings."""
    ORDERS: ClassVar[tuple[Message, ...]] = ()
    """Of `ranks`. The first is the order of every table."""

    @property
    def design(self) -> Design:
        """With the groups that it is made of, if it has any."""
        return Design(self.universe)

    @property
    def rle(self) -> str:
        """A whole RLE text, with its position."""
        return formats.write_text(Design(self.universe), formats.RLE)

    @property
    def report(self) -> str:
        words = self.words(self.name_of)
        return "\n".join(map(str, (words.sentence, *words.more)))

    def as_json(self) -> dict[str, Any]:
        return fields(self, self.JSON)

    def words(self, name_of: Naming) -> Words:
        raise NotImplementedError

    def name_of(self, apgcode: str) -> Message:
        return name_of(apgcode, self.universe.rule) or description_of(apgcode)

    @property
    def ranks(self) -> tuple[Any, ...]:
        return ()

    @property
    def traits(self) -> Mapping[Message, bool]:
        """For the window's ticks: those that can be asked of it."""
        return {}

    @property
    def leaves(self) -> Sequence[Product] | None:
        """None if that is not known, or is not the point."""
        return None

    @property
    def likeness(self) -> object:
        """Equal for results that do the same. None is like no other."""
        return None

    @property
    def pictures(self) -> tuple[Cells, ...]:
        """One, or a before and an after."""
        return (self.universe.live,)

    @property
    def added(self) -> Cells:
        """What it puts into the design that was searched."""
        return self.universe.live

    @property
    def replaced(self) -> Cells:
        return Cells()

    @property
    def scope(self) -> Rect | None:
        """It fits for as long as the design is unchanged there. None is everywhere."""
        return None


class PrintedTable(NamedTuple):
    """That many of the first columns are numbers."""

    headings: Sequence[str]
    rows: Sequence[Sequence[str]]
    numbers: int = 1


class Told(Protocol):
    """An answer, as the command prints it."""

    def as_json(self) -> dict[str, Any]: ...

    def as_text(self) -> Iterable[str | PrintedTable]: ...

    @property
    def best(self) -> Result | None:
        """What -o saves."""

    @property
    def aside(self) -> str:
        """What JSON has no field for."""


Listed = TypeVar("Listed", bound=Result, covariant=True)


class Results(tuple[Listed, ...]):
    """`report` counts them, and says what was tried."""

    _kind: type[Result]
    _remark: str
    aside = ""

    @classmethod
    def of(cls, kind: type[Listed], results: Iterable[Listed], remark: Iterable[Message]) -> "Results[Listed]":
        made = cls(results)
        made._kind, made._remark = kind, " ".join(map(str, remark))
        return made

    @property
    def report(self) -> str:
        return f"{self._kind.PLURAL.capitalize()}: {len(self):,}. {self._remark}".strip()

    @property
    def best(self) -> Result | None:
        return self[0] if self else None

    def as_json(self) -> dict[str, Any]:
        coverage = {"coverage": self._remark} if self._kind.IS_BOUNDED else {}
        return {self._kind.PLURAL: [one.as_json() for one in self], **coverage}

    def as_text(self) -> Iterable[str | PrintedTable]:
        columns = self._kind.COLUMNS
        headings = *columns, "At", "Cells as RLE", "Result"
        rows = [_row(one, columns.values()) for one in sorted(self, key=lambda one: one.ranks[:1])]
        return self.report, PrintedTable(headings, rows, len(columns))


def fields(result: object, names: str) -> dict[str, Any]:
    """The names are parted by spaces."""
    return {name: getattr(result, name) for name in names.split()}


def _row(result: Result, columns: Iterable[str]) -> list[str]:
    numbers = (getattr(result, name) for name in columns)
    return [
        *("" if number is None else f"{number:,}" for number in numbers),
        "{},{}".format(*result.universe.bounds or (0, 0)),
        "".join(line for line in result.rle.splitlines() if not line.startswith(("#", "x"))),
        str(result.words(result.name_of).sentence),
    ]
