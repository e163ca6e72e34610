"""What became of the design's own objects and of the pieces, read from the ash."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence, Set
from functools import cached_property, lru_cache
from itertools import chain
from typing import NamedTuple

import numpy as np

from lifestudio.analysis import ASH
from lifestudio.analysis.ash.settler import Ash, Settler, end_to_end
from lifestudio.analysis.ash.stabilising import LEVEL
from lifestudio.analysis.budget import WORK_PER_EFFORT, Budget
from lifestudio.analysis.fate import final_objects
from lifestudio.analysis.objects.periodic import run
from lifestudio.analysis.objects.space import Space
from lifestudio.analysis.outcome import Unsettled
from lifestudio.model import Point, Progress, portion
from lifestudio.model.orbit import Orbit
from lifestudio.model.points import AROUND, Points, Shape, as_shape, in_reading_order
from lifestudio.search.placing.question import PlacementQuestion
from lifestudio.search.results import TrialEnding

_LONGEST_CYCLE = 1_000
# Where the design alone does not settle, most trials will not either, and each costs the whole effort of the tiles.
_EFFORT, _EFFORT_IF_ENDLESS = 1, 0.05
# Enough to prove most guns and puffers. Under an explosive rule, nearly every trial spends it in vain.
_EFFORT_IF_GROWING, _MODEST_POPULATION = 0.05, 1_000


class Start(NamedTuple):
    """The pieces as they were placed, and all that is alive at some generation."""

    pieces: Sequence[Shape]
    cells: Points
    is_restored: bool
    time: int = 0


class _Footprint(NamedTuple):
    """Cells that were alive at the start, and the dead cells beside them."""

    alive: frozenset[Point]
    dead: frozenset[Point]

    @classmethod
    def of(cls, cells: Shape, others: Set[Point] = frozenset()) -> "_Footprint":
        beside = frozenset((x + dx, y + dy) for dx, dy in AROUND.tolist() for x, y in cells)
        return cls(frozenset(cells), beside.difference(cells) - others)

    def recurs_in(self, cycle: Sequence[Set[Point]]) -> bool:
        return any(self.alive <= cells and self.dead.isdisjoint(cells) for cells in cycle)


def _explodes(cells: Points, time: int, space: Space, budget: Budget) -> bool:
    return len(run(cells, time, space, budget)) > 2 * len(cells) + _MODEST_POPULATION


_footprint_of_piece = lru_cache(maxsize=1_024)(_Footprint.of)


@lru_cache(maxsize=1_024)
def _phases_of(periodic: Orbit, epoch: int) -> list[Shape]:
    return [as_shape(periodic.at(time - epoch)) for time in range(periodic.period)]


@lru_cache(maxsize=1_024)
def _reach_of(periodic: Orbit) -> float:
    """From its anchor to the furthest cell that is ever beside it."""
    return float(np.abs(periodic.box).max()) + 1


class EndingReader:
    def __init__(self, question: PlacementQuestion) -> None:
        ASH.warm_up()
        self._rule, self._design = question.rule, frozenset(question.design)
        self._corners = np.min(question.design, axis=0).tolist(), np.max(question.design, axis=0).tolist()
        self._own = [_Footprint.of(cells, self._design) for cells in question.own_objects]

    def endings(self, starts: Sequence[Start], progress: Progress) -> Iterator[TrialEnding | None]:
        """Tiles run them all. Any left over is followed as `fate_of` would, but briefly if it explodes."""
        settler, space = Settler.of(self._rule), Space.of(self._rule)
        for table in settler.tables(*end_to_end([start.cells for start in starts]), 0, self._effort, progress):
            waiting = portion(progress, *[table.first / len(starts)] * 2)
            verdicts = table.results["verdict"].tolist()
            for start, ash, verdict in zip(starts[table.first :], table.ashes(), verdicts, strict=False):
                waiting(0)
                if not ash:
                    effort = 1 if verdict == LEVEL or start.is_restored else _EFFORT_IF_GROWING
                    budget = Budget(round(effort * WORK_PER_EFFORT), waiting)
                    found = final_objects(cells := in_reading_order(start.cells), space, budget)
                    if effort < 1 and isinstance(found, Unsettled) and not _explodes(cells, found.time, space, budget):
                        found = final_objects(cells, space, budget := Budget(WORK_PER_EFFORT, waiting))
                    ash = None if isinstance(found, Unsettled) else Ash.of(found, space, budget)
                yield self._ending(ash, start) if ash else None

    @cached_property
    def _effort(self) -> float:
        (ash,) = Settler.of(self._rule).ashes([np.array(list(self._design))], effort=_EFFORT_IF_ENDLESS)
        return _EFFORT if ash else _EFFORT_IF_ENDLESS

    def _ending(self, ash: Ash, start: Start) -> TrialEnding:
        """Only the objects that are near the design or a piece are laid out cell by cell."""
        staying, ships, pieces = [], [], start.pieces
        xs, ys = zip(*self._corners, *chain(*pieces), strict=True)
        left, top, right, bottom = min(xs), min(ys), max(xs), max(ys)
        for periodic, dx, dy, epoch in ash.objects():
            if periodic.moves:
                ships.append(periodic.motion.direction)
            elif max(left - dx, dx - right, top - dy, dy - bottom) <= _reach_of(periodic):
                shapes = _phases_of(periodic, epoch % periodic.period)
                staying.append((periodic.apgcode, [[(x + dx, y + dy) for x, y in one] for one in shapes]))
        # A piece that eats one of a gun's streams is a part of the gun.
        guns = [one for one in ash.engines if not one.orbit.moves]
        staying += [(None, [list(as_shape(one.at(time))) for time in range(one.orbit.period)]) for one in guns]
        period = min(math.lcm(*(len(phases) for _, phases in staying)), _LONGEST_CYCLE)
        cycle = [set().union(*(phases[time % len(phases)] for _, phases in staying)) for time in range(period)]
        kept_pieces = [piece for piece in map(_footprint_of_piece, pieces) if piece.recurs_in(cycle)]
        kept_own = [one for one in self._own if one.recurs_in(cycle)]
        kept: set[Point] = set().union(*(one.alive for one in kept_pieces + kept_own))
        old = Counter(code for code, phases in staying if not all(map(kept.isdisjoint, phases)))
        products = {code: count - old[code] for code, count in sorted(ash.census.items()) if count > old[code]}
        survive, pieces_survive = len(kept_own) == len(self._own), len(kept_pieces) == len(pieces)
        if ships or ash.engines:
            is_periodic = ash.settles_at == 0 and len({tuple(batch.object.velocity) for batch in ash.batches}) == 1
        else:
            is_periodic = pieces_survive and any(self._design <= cells for cells in cycle)
        settles_at = None if ash.settles_at is None else start.time + ash.settles_at
        return TrialEnding(settles_at, ash.census, products, tuple(sorted(ships)), survive, is_periodic, pieces_survive)
