"""The objects of a pattern as it stands, whatever they are about to do to each other.

Cells are grouped by what acts on what, over ever longer looks ahead. A group is an object if, alone, it makes itself
again. A longer look may swallow objects already found, but only to account for cells that belong to none yet. So a
queen bee takes its blocks, while a glider stays apart from the reflector that it is about to hit.
"""

from typing import NamedTuple

import numpy as np

from lifestudio.analysis.budget import SLICE, Budget
from lifestudio.analysis.kernels import among, shifts_into
from lifestudio.analysis.objects.compounds import compounds_in
from lifestudio.analysis.objects.periodic import recurrence
from lifestudio.analysis.objects.space import Space
from lifestudio.analysis.objects.survey import LabelledCells
from lifestudio.model.orbit import Motion
from lifestudio.model.points import NO_CELLS, Indices, Points, as_point, cluster_labels, grouped, in_reading_order

LOOKS_AHEAD = (1, 2, 8, 32, 64, 128, 256, 512)
_SHIP_PERIOD = 4
_LEAST_PERIOD_SOUGHT = 16
_SPARK_LAPS = 4
_STEP_WORK = 60
_NOBODY = -1


class Component(NamedTuple):
    """An `engine` makes itself again with something more, as a gun or a puffer does. With no motion, it is restless."""

    cells: Points
    motion: Motion | None = None
    is_engine: bool = False

    @property
    def is_ship(self) -> bool:
        return bool(self.motion and self.motion.moves and not self.is_engine)


def separate(cells: Points, plane: Space, budget: Budget, looks: tuple[int, ...] = LOOKS_AHEAD) -> list[Component]:
    """Every cell is in one component. What is unexplained when the budget is spent counts as restless."""
    return _Separation(cells, plane, budget).components(looks) if len(cells) else []


def comeback(body: Points, longest: int, plane: Space, budget: Budget, most_cells: int) -> tuple[Motion | None, Points]:
    """When and where the body is there again, and the cells that come with it, moved back."""
    history = [body]

    def after(time: int) -> Points:
        while len(history) <= time and 0 < len(history[-1]) < most_cells:
            history.append(plane.step(history[-1]).copy())
            budget.spend(_STEP_WORK + len(history[-1]))
        return history[time] if time < len(history) else NO_CELLS

    for time in range(1, longest + 1):
        if not len(later := after(time)):
            break
        if len(later) >= len(body):
            for shift in shifts_into(body, later, time):
                # Once could be chance.
                if among(body + 2 * shift, after(2 * time)).all():
                    # Sparks may take longer to repeat than the body does.
                    laps = range(1, 1 + min(_SPARK_LAPS, 2 * longest // time))
                    again = np.concatenate([after(lap * time) - lap * shift for lap in laps])
                    return Motion(time, as_point(shift)), in_reading_order(again)
    return None, NO_CELLS


class _Separation:
    def __init__(self, cells: Points, plane: Space, budget: Budget) -> None:
        self._cells, self._plane, self._budget = cells, plane, budget
        self._index = {cell: index for index, cell in enumerate(map(tuple, cells.tolist()))}
        self._owners = np.full(len(cells), _NOBODY)
        self._found: list[Component] = []
        self._comebacks: dict[tuple[bytes, int], tuple[Motion | None, Points]] = {}

    def components(self, looks: tuple[int, ...]) -> list[Component]:
        everything = np.arange(len(self._cells))
        for clump in grouped(everything, cluster_labels(self._cells, 1)):
            self._try(clump, _SHIP_PERIOD, only_ships=True)
        # Ships are left out first, so that they do not join what they hit. Some turn out to be parts of larger things.
        whole = self._alone(everything)
        for look in looks:
            ships = [number for number, component in enumerate(self._found) if component.is_ship or component.is_engine]
            rest = np.flatnonzero(~np.isin(self._owners, ships))
            apart = [(rest, self._alone(rest))] if ships else []
            for indices, labelled in *apart, (everything, whole):
                if (self._owners == _NOBODY).any() and self._budget.left > 0:
                    for group in grouped(indices, labelled.groups_after(look)):
                        self._try(group, max(look, _LEAST_PERIOD_SOUGHT))
        for _, compound in compounds_in(self._cells, self._plane):
            members = self._indices_of(compound)
            owners = np.unique(self._owners[members])
            if owners[0] != _NOBODY and np.isin(self._owners, owners).sum() == len(members):
                self._accept(members, Component(compound, Motion(1, (0, 0))))
        restless = np.flatnonzero(self._owners == _NOBODY)
        groups = self._alone(restless).groups_after(2)
        found = [self._found[number] for number in np.unique(self._owners).tolist() if number != _NOBODY]
        return found + [Component(self._cells[group]) for group in grouped(restless, groups)]

    def _alone(self, indices: Indices) -> LabelledCells:
        return LabelledCells(self._cells[indices], self._plane, self._budget)

    def _try(self, group: Indices, longest: int, only_ships: bool = False) -> None:
        if (self._owners[group] != _NOBODY).all() or self._budget.left <= 0:
            return
        motion, again = self._comeback(self._cells[group], longest)
        if not motion or (only_ships and not motion.moves):
            return
        with_sparks = np.union1d(group, self._indices_of(again))
        for members in with_sparks, group:
            cells = self._cells[members]
            exact = recurrence(cells, self._plane, max(longest, _SPARK_LAPS * motion.period), SLICE * 8, self._budget)
            if exact and self._is_made_of_whole_things(members):
                return self._accept(members, Component(cells, exact))
        # What an engine has already sent out is no part of it.
        members = np.union1d(group, with_sparks[self._owners[with_sparks] == _NOBODY])
        cells = self._cells[members]
        if not only_ships and self._is_made_of_whole_things(members) and self._keeps_gaining(cells, motion):
            self._accept(members, Component(cells, motion, is_engine=True))

    def _keeps_gaining(self, cells: Points, motion: Motion) -> bool:
        later, populations = cells, []
        for lap in range(1, 1 + _SPARK_LAPS):
            for _ in range(motion.period):
                later = self._plane.step(later)
            self._budget.spend(motion.period * len(later))
            populations.append(len(later))
            if not among(cells + np.multiply(lap, motion.displacement), later).all():
                return False
        return bool((np.diff(populations) > 0).all())

    def _is_made_of_whole_things(self, members: Indices) -> bool:
        owners = self._owners[members]
        taken = owners[owners != _NOBODY]
        return sum(len(self._found[owner].cells) for owner in set(taken.tolist())) == len(taken)

    def _comeback(self, body: Points, longest: int) -> tuple[Motion | None, Points]:
        key = (body - body[0]).tobytes(), longest
        if key not in self._comebacks:
            self._comebacks[key] = comeback(body - body[0], longest, self._plane, self._budget, 500 + 4 * len(body))
        motion, again = self._comebacks[key]
        return motion, again + body[0]

    def _indices_of(self, points: Points) -> Indices:
        found = (self._index.get(point) for point in map(tuple, points.tolist()))
        return np.array([index for index in found if index is not None], np.int64)

    def _accept(self, members: Indices, component: Component) -> None:
        self._owners[members] = len(self._found)
        self._found.append(component)
