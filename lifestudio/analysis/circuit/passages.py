"""The spaceships that enter and leave a circuit, and which of them becomes which."""

from collections.abc import Sequence

from lifestudio.analysis.budget import Budget
from lifestudio.analysis.circuit.layout import Layout
from lifestudio.analysis.circuit.repeating import Pass
from lifestudio.analysis.circuit.report import Passage, Ship
from lifestudio.analysis.circuit.running import Ending, Intervention, Watch
from lifestudio.analysis.objects.census import census
from lifestudio.analysis.objects.periodic import Batch, delayed
from lifestudio.analysis.outcome import CensusRow

MOST_SHIPS = 100
_MOST_TRIED_ALONE = 8


class Traffic:
    def __init__(self, layout: Layout, first_generation: int, budget: Budget) -> None:
        self._layout, self._generation, self._budget = layout, first_generation, budget
        self._cells = layout.at_rest() if layout.parts else layout.cells
        self.shots = layout.first_shots(budget) if layout.fixtures else []
        self.solos: list[Pass] = []
        """Of each ship that has a passage, alone with the fixtures."""

    def inputs(self, ending: Ending | None) -> list[Batch]:
        """A gun's stream counts once. What goes by untouched does not count."""
        periods = {engine.object.period for engine in self._layout.engines}
        fired = [shot.course(0) for shot in self.shots]
        ships = [
            ship
            for ship in self._layout.ships[:MOST_SHIPS]
            if not any(course.is_in_step(ship.course(0), period) for course in fired for period in periods)
        ]
        return [ship for ship in self.shots + ships if not (ending and ending.sends(ship.course(0)))]

    def entering(self, ship: Batch) -> Ship:
        course = ship.course(self._generation)
        return Ship(self._kind(ship, ship.epoch), course, course.cell_at(self._generation + ship.epoch))

    def leaving(self, ships: list[Batch], end: int, changes: Sequence[Intervention] = ()) -> list[Ship]:
        """Each where it is first free for good, or if that is too far off to step to, where it last passes a part."""
        layout, budget, found = self._layout, self._budget.share(1), []
        watch = Watch(ships, layout.cells, layout.space, budget, changes)
        is_timed = ships and end * len(layout.cells) < budget.total and watch.until(end, budget.total)
        for ship, last in zip(ships, watch.last_disturbed, strict=True):
            course, first = ship.course(self._generation), self._generation
            point = course.cell_at(first + last + 1) if is_timed else course.last_passes(self._cells, first + end)
            found.append(Ship(self._kind(ship, end), course, point))
        return found

    def passages(self, inputs: list[Batch], ending: Ending) -> list[Passage]:
        """Only where a ship, alone with the parts, sends out some of just what the whole design does."""
        layout, found = self._layout, []
        is_alone = len(layout.ships) == 1 and not (layout.engines or layout.restless)
        for ship in inputs[:_MOST_TRIED_ALONE] if layout.fixtures else ():
            start, alone = ship.epoch, layout.given(ship.epoch, [ship])
            own = ending if is_alone else alone.tried(self._budget)
            if own and own.restores(alone.parts, layout.space):
                outputs = delayed(own.ships, start)
                if all(ending.sends(one.course(0)) for one in outputs):
                    self.solos.append(Pass(alone, own))
                    found += [Passage(self.entering(ship), after) for after in self.leaving(outputs, start + own.time)]
        return found

    def _kind(self, ship: Batch, time: int) -> CensusRow:
        return census([ship], time, self._layout.space, self._budget)[0]
