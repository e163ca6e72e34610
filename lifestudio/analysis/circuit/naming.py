"""Which of a design's objects make up a known part, such as a reflector of the library. They go by its name."""

from collections.abc import Iterator, Sequence
from functools import cache, reduce
from typing import NamedTuple

import numpy as np

from lifestudio import formats
from lifestudio.analysis.budget import Budget
from lifestudio.analysis.circuit.layout import LEAST_NOT_BY_CHANCE, Layout
from lifestudio.analysis.circuit.parts import Part
from lifestudio.analysis.circuit.ports import library_part
from lifestudio.analysis.kernels import among, shifts_into
from lifestudio.analysis.library import Entry, built_in, translated_name
from lifestudio.analysis.objects.census import census
from lifestudio.analysis.objects.periodic import Batch, runs, without
from lifestudio.analysis.objects.space import Space
from lifestudio.analysis.outcome import CensusRow
from lifestudio.model import Cells, Message
from lifestudio.model.geometry import ORIENTATIONS, RigidMove
from lifestudio.model.points import AROUND, NO_CELLS, Points, as_point, joined, oriented
from lifestudio.model.rules import LIFE

# The library's folders, and enough work to find the objects of anything in them.
_FIXTURES = ("reflectors", 50_000), ("conduits", 10_000)
_ENGINES = (("guns", 300_000),)
_MOST_OBJECTS, _ANYWHERE = 400, 2**62
# A syringe at full speed has its block for only a moment, and a multiplier lacks one for several signals.
_LOOKS, _STILL_FOR = (*range(0, 128, 2), *range(128, 640, 16)), 3


class _Known(NamedTuple):
    """`views` are its cells in each orientation. A pattern of the library is not run until it is met."""

    name: Message
    views: list[Points]
    period: int
    source: Entry | Part


class KnownMatch(NamedTuple):
    """`members` are numbers of the layout's parts."""

    known: _Known
    move: RigidMove
    time: int
    members: set[int]

    @property
    def is_telling(self) -> bool:
        """A beehive can be a whole converter, but is seldom meant as one."""
        return len(self.members) > 1 or self.known.period > 1

    @property
    def part(self) -> Part | None:
        part = self.known.source if isinstance(self.known.source, Part) else library_part(self.known.source)
        return part and part.placed(self.move, self.time - part.epoch)


def named(layout: Layout, chosen: set[int], budget: Budget) -> list[tuple[CensusRow, list[int]]]:
    """The things that the chosen parts belong to, each with the numbers of the chosen parts in it."""
    parts, found, rest = layout.parts, [], set(chosen)
    for match in matches(layout, budget, with_guns=max(chosen) >= len(layout.fixtures)):
        if rest & (members := match.members) and match.is_telling:
            cells = Cells.from_points(layout.at_rest(0, members))
            found.append((CensusRow("", match.known.name, 1, cells, cells), sorted(rest & members)))
            rest -= members
    for number in sorted(rest):
        part = parts[number]
        is_engine = number >= len(layout.fixtures)
        found.append((_engine(part) if is_engine else census([part], 0, layout.space, budget)[0], [number]))
    return found


def matches(
    layout: Layout, budget: Budget, others: Sequence[Part] = (), with_guns: bool = False
) -> Iterator[KnownMatch]:
    """The largest first, since one may hold another. Of the library's parts, and of those others."""
    parts, periods = layout.parts, {part.object.period for part in layout.parts}
    folders = _FIXTURES + (_ENGINES if with_guns else ()) if layout.space.rule == LIFE else ()
    sought = [known for folder in folders for known in _library(*folder)]
    sought += [_Known(part.name, _views(part.cells), part.period, part) for part in others]
    sought = [known for known in sought if known.period in periods and len(parts) <= _MOST_OBJECTS]
    times = range(max((known.period for known in sought), default=0))
    busy = _soon_at_rest(layout, budget) if sought and layout.restless else NO_CELLS
    shapes = [[part.at(time)[0] for part in parts] for time in times]
    moments = [(np.concatenate([NO_CELLS, *some]), joined(*some, busy)) for some in shapes]
    for known in sorted(sought, key=lambda known: -len(known.views[0])):
        for time, (at_rest, cells) in enumerate(moments[: known.period]):
            budget.spend(len(ORIENTATIONS) * len(cells))
            owners = np.repeat(range(len(parts)), [len(shape) for shape in shapes[time]])
            for turn, view in zip(ORIENTATIONS, known.views, strict=True):
                for shift in shifts_into(view, cells, _ANYWHERE):
                    copy = view + shift
                    members = set(range(len(parts))) - set(owners[~among(at_rest, copy)].tolist())
                    if among(without(copy, joined(*(shapes[time][number] for number in members))), busy).all():
                        yield KnownMatch(known, RigidMove(turn, as_point(shift)), time, members)


def _soon_at_rest(layout: Layout, budget: Budget) -> Points:
    """Cells that stand still for a while, untouched: among them, catalysts that are now in mid-reaction."""
    times = sorted({start + age for start in _LOOKS for age in range(_STILL_FOR + 1)})
    phases, found = dict(runs(layout.cells, times, layout.space, budget)), []
    # A small or half-made fixture may be only a passing form of a catalyst.
    large = (cells for part in layout.parts if len(cells := part.at(0)[0]) >= LEAST_NOT_BY_CHANCE)
    lasting = joined(*(cells for cells in large if not among(cells, layout.missing).any()))
    for start in _LOOKS:
        look, new = (phases[start + age] for age in range(_STILL_FOR + 1)), without(phases[start + 1], lasting)
        still = reduce(lambda still, cells: still[among(still, cells)], look, new)
        is_touched = among((still[:, np.newaxis] + AROUND).reshape(-1, 2), without(new, still))
        found.append(still[~is_touched.reshape(-1, len(AROUND)).any(axis=1)])
    return joined(*found)


def _engine(part: Batch) -> CensusRow:
    period, cells = part.object.period, Cells.from_points(part.at(0)[0])
    puffer, gun = Message("Puffer of period {period}", period=period), Message("Gun of period {period}", period=period)
    return CensusRow("", puffer if part.object.moves else gun, 1, cells, cells)


def _views(cells: Points) -> list[Points]:
    return [oriented(cells, turn) for turn in ORIENTATIONS]


@cache
def _library(category: str, work: int) -> list[_Known]:
    life, found = Space.of(LIFE), []
    for entry in built_in():
        if entry.category == category and isinstance(name := translated_name(entry.name), Message):
            layout = Layout.of(formats.load(entry.path).universe.cells(), life, Budget(work))
            if layout.parts and len(layout.unknown) < len(cells := layout.at_rest()):
                found.append(_Known(name, _views(cells), layout.period, entry))
    return found
