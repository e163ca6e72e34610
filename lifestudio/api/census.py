"""Counts of objects."""

from collections.abc import Mapping, Sequence
from html import escape
from itertools import islice
from typing import NoReturn, TypeVar

from lifestudio import formats
from lifestudio.analysis import CensusRow, Fate
from lifestudio.analysis.library import name_of
from lifestudio.api import notebook
from lifestudio.model import LifeError, Rule, excerpt

Value = TypeVar("Value")

_MOST_ROWS, _THUMBNAIL_PIXELS = 50, 56


class FrozenDict(dict[str, Value]):
    """A real dict, so that json and pandas take it."""

    def _refuse(self, *arguments: object, **keywords: object) -> NoReturn:
        raise TypeError("a result cannot be changed; dict() makes a copy that can")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))

    def __reduce__(self) -> tuple:
        return type(self), (dict(self),), vars(self)


class Census(FrozenDict[int]):
    """How many there are of each object, by apgcode. `loads(apgcode)` gives an object's cells."""

    def __init__(self, counts: Mapping[str, int], names: Mapping[str, object] = FrozenDict()) -> None:
        super().__init__(counts)
        self._names = {code: str(name) for code, name in names.items() if name}

    def name(self, apgcode: str) -> str | None:
        """Such as "Block", if that object of the census has a name."""
        return self._names.get(apgcode)

    def _repr_html_(self) -> str:
        rows = [
            (_thumbnail(code), f"{count:,}", escape(self.name(code) or ""), f"<code>{escape(excerpt(code))}</code>")
            for code, count in islice(self.items(), _MOST_ROWS)
        ]
        rest = f"<p>And {len(self) - len(rows):,} more kinds.</p>" if len(self) > len(rows) else ""
        return notebook.table(("", "Count", "Object", "apgcode"), rows) + rest if rows else "<p>No objects.</p>"


def named(counts: Mapping[str, int], rule: Rule) -> Census:
    spelled = str(rule)
    return Census(counts, {code: name_of(code, spelled) for code in counts})


def census_of(rows: Sequence[CensusRow]) -> Census:
    return Census({row.apgcode: row.count for row in rows}, {row.apgcode: row.name for row in rows})


def final(fate: Fate) -> Census | None:
    """None where the pattern has no final objects that can be counted."""
    return None if fate.settles_at is None or fate.caveat else census_of(fate.census)


def _thumbnail(apgcode: str) -> str:
    try:
        return notebook.image(formats.read_text(apgcode).design, excerpt(apgcode), _THUMBNAIL_PIXELS)
    except LifeError:  # Not every apgcode holds its cells.
        return ""
