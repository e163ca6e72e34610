"""Telling which signal some cells are. Besides spaceships, Life has the Herschel, the B, the R and the pi."""

from functools import cache
from itertools import islice
from typing import NamedTuple

from lifestudio.analysis.budget import SLICE, Budget
from lifestudio.analysis.circuit.parts import HERSCHEL, PI, B, R, Signal, SignalKind, drawn
from lifestudio.analysis.circuit.running import history
from lifestudio.analysis.objects.periodic import PeriodicObject, recurrence
from lifestudio.analysis.objects.space import Space
from lifestudio.model.course import Course
from lifestudio.model.geometry import ORIENTATIONS, RigidMove
from lifestudio.model.points import Points, as_point, oriented
from lifestudio.model.rules import LIFE

# How nearly every conduit delivers a Herschel, so many generations before it has that form.
_HERSCHEL_ON_ITS_WAY = drawn(
    "..*.....** / ..**.......* / ***...**....** / .**..**......* / .**.***..**..* / .**......**.* / **"
)
_LEAD_IN = 11
# The B's other parent, and the T, are no part of any fixture either.
_UNNAMED = "* / ** / .** / .* / *", "*** / .*"
_OLDEST = 8
# A conduit may deliver a B, an R or a pi as any of its cousins, which are soon just the same.
_COUSINS_MERGE = 4
_LONGEST_SHIP_PERIOD = 240


class _KnownSignal(NamedTuple):
    """About its first cell, at time 0."""

    signal: Signal | None
    forebears: list[Points]


def signal_of(cells: Points, time: int, space: Space | None = None) -> Signal | None:
    """What the cells, which are in reading order, are by themselves at that time."""
    space, budget = space or Space.of(LIFE), Budget(SLICE)
    for age, later in enumerate(islice(history(cells, space, budget), _COUSINS_MERGE + 1)):
        if (known := _known(later, space)) and known.signal:
            return known.signal.placed(RigidMove(offset=as_point(later[0])), time + age)
    motion = recurrence(cells, space, _LONGEST_SHIP_PERIOD, SLICE, budget)
    return Signal.of(Course.of(PeriodicObject(cells, motion, space, budget), time)) if motion and motion.moves else None


def forebears(cells: Points, space: Space) -> list[Points] | None:
    """A restless signal as it was in the generations before this one, as far as is known. None if it is no signal."""
    return [phase + cells[0] for phase in known.forebears] if (known := _known(cells, space)) else None


def age_of_output(kind: SignalKind) -> int:
    """When a restless signal that comes out of a part is looked for."""
    return 0 if kind == HERSCHEL else _COUSINS_MERGE


@cache
def form_of_output(kind: SignalKind) -> Points:
    return _phases(kind.orbit.at(0), age_of_output(kind))[-1]


def _known(cells: Points, space: Space) -> _KnownSignal | None:
    return _table().get((cells - cells[0]).tobytes()) if space.rule == LIFE and len(cells) else None


def _phases(seed: Points, oldest: int) -> list[Points]:
    return list(islice(history(seed, Space.of(LIFE), Budget(SLICE)), oldest + 1))


@cache
def _table() -> dict[bytes, _KnownSignal]:
    seeds = [(None, drawn(one)) for one in _UNNAMED] + [(kind, kind.orbit.at(0)) for kind in (B, R, PI)]
    lines = [(kind, _phases(seed, _OLDEST), 0) for kind, seed in seeds]
    arriving = _phases(_HERSCHEL_ON_ITS_WAY, _LEAD_IN + _OLDEST)
    lines.append((HERSCHEL, [phase - arriving[_LEAD_IN][0] for phase in arriving], _LEAD_IN))
    found = {}
    for kind, phases, lead_in in lines:
        for turn in ORIENTATIONS:
            views = [oriented(phase, turn) for phase in phases]
            for age, view in enumerate(views):
                signal = Signal(kind, RigidMove(turn, as_point(-view[0])), lead_in - age) if kind else None
                earlier = [one - view[0] for one in views[:age]] if lead_in else []
                found[(view - view[0]).tobytes()] = _KnownSignal(signal, earlier)
    return found
