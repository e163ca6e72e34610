"""A design as parts that should last, and signals that pass among them."""

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from lifestudio.analysis import kernels
from lifestudio.analysis.budget import SLICE, Budget
from lifestudio.analysis.kernels import among
from lifestudio.analysis.kernels.stepping import Points
from lifestudio.analysis.objects.periodic import NO_CELLS, Batch, PeriodicObject, cells_at
from lifestudio.analysis.objects.separation import Piece, separate
from lifestudio.analysis.objects.space import Space, in_reading_order

_PERIODS_TO_FIRE = 3


@dataclass(frozen=True)
class Layout:
    """Each batch is one object. Time 0 is the design's generation, and `restless` is what is not periodic then."""

    space: Space
    fixtures: list[Batch]
    engines: list[Batch]
    ships: list[Batch]
    restless: Points

    @classmethod
    def of(cls, cells: Points, space: Space, budget: Budget) -> "Layout":
        pieces = separate(cells, space, budget)
        periodic = [(piece, _batch(piece, 0, space, budget)) for piece in pieces if piece.motion]
        return cls(
            space,
            [batch for piece, batch in periodic if not (piece.is_engine or piece.is_ship)],
            [batch for piece, batch in periodic if piece.is_engine],
            [batch for piece, batch in periodic if piece.is_ship],
            joined(*(piece.cells for piece in pieces if not piece.motion)),
        )

    @property
    def parts(self) -> list[Batch]:
        return self.fixtures + self.engines

    @property
    def period(self) -> int:
        return math.lcm(*(part.object.period for part in self.parts))

    @property
    def cells(self) -> Points:
        return joined(cells_at(self.parts + self.ships, 0, self.space), self.restless)

    def first_shots(self, budget: Budget) -> list[Batch]:
        """One period's spaceships from each gun, each with the time at which it is clear as its epoch."""
        shots = []
        for gun in (engine for engine in self.engines if not engine.object.moves):
            body, period = gun.at(0)[0], gun.object.period
            for time in range(period, (_PERIODS_TO_FIRE + 1) * period, period):
                before, after = run(body, time - period, self.space, budget), run(body, time, self.space, budget)
                pieces = separate(after[~among(after, before)], self.space, budget)
                if all(piece.is_ship for piece in pieces):
                    shots += [_batch(piece, time, self.space, budget) for piece in pieces]
                    break
        return shots


class Intervention(NamedTuple):
    """Cells that are taken away, and cells that are put in, at some time."""

    time: int
    removed: Points = NO_CELLS
    added: Points = NO_CELLS

    def applied_to(self, cells: Points) -> Points | None:
        """None if what was to be taken away is not there."""
        if not among(self.removed, cells).all():
            return None
        return joined(cells[~among(cells, self.removed)], self.added)


def joined(*several: Points) -> Points:
    cells = in_reading_order(np.concatenate([NO_CELLS, *several]))
    return cells[np.diff(cells, axis=0, prepend=cells[:1] - 1).any(axis=1)]


def run(cells: Points, generations: int, space: Space, budget: Budget) -> Points:
    while generations > 0 and len(cells):
        _, cells, taken, work = kernels.seek_shape(NO_CELLS, cells, space.packed, space.endless, generations, SLICE)
        generations -= taken
        budget.spend(work)
    return cells


def run_with(cells: Points, changes: list[Intervention], until: int, space: Space, budget: Budget) -> Points | None:
    time = 0
    for change in sorted(changes, key=lambda change: change.time):
        changed = change.applied_to(run(cells, change.time - time, space, budget))
        if changed is None:
            return None
        cells, time = changed, change.time
    return run(cells, until - time, space, budget)


def _batch(piece: Piece, epoch: int, space: Space, budget: Budget) -> Batch:
    assert piece.motion
    return Batch(PeriodicObject(piece.cells - piece.cells[0], piece.motion, space, budget), piece.cells[:1], epoch)
