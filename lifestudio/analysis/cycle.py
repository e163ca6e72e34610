"""One period of a periodic pattern, measured: its heat, its volatility, and the rules in which it runs the same."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from lifestudio.analysis.outcome import Fate, FateKind
from lifestudio.engine import Simulation
from lifestudio.model import Cells, Message, Progress, Rule, Universe, portion, unwatched
from lifestudio.model.joins import unfolded
from lifestudio.model.points import NO_CELLS
from lifestudio.model.rules import TwoStateRule
from lifestudio.model.rules.generations import base_of, with_states
from lifestudio.model.rules.neighbourhood import CENTRE, OFFSETS, STATES, shapes

_PERIODIC = FateKind.STILL_LIFE, FateKind.OSCILLATOR, FateKind.SPACESHIP
# A few seconds of work, in cells listed. A generation costs as much as that many, however few it has.
_MOST_WORK, _WORK_OF_A_GENERATION = 2_000_000, 1_000


@dataclass(frozen=True)
class Cycle:
    """`rules` are the least and the greatest, where the rule is one of births and survivals in the 3 × 3 square."""

    heat: float | None = None
    volatility: float | None = None
    rules: tuple[Rule, Rule] | None = None

    @property
    def sentence(self) -> Message | None:
        if self.heat is None:
            return None
        heat = int(self.heat) if self.heat.is_integer() else round(self.heat, 1)
        if self.volatility is None:
            return Message("Heat {heat}.", heat=heat)
        return Message("Heat {heat}, volatility {volatility}.", heat=heat, volatility=round(self.volatility, 2))


def cycle_of(universe: Universe, fate: Fate, progress: Progress = unwatched) -> Cycle:
    """It is empty unless the pattern is periodic from the start, and its period is short enough to go through."""
    period = fate.period or 1
    if fate.kind not in _PERIODIC:
        return Cycle()
    base = None if universe.walls else base_of(universe.rule)
    simulation, now, rotor, changes, work = Simulation(universe), universe, Cells(), 0, 0
    met = np.zeros(STATES, bool)
    for time in range(period):
        work += now.population + _WORK_OF_A_GENERATION
        if work * period > _MOST_WORK * (time + 1):
            return Cycle()
        if base:
            met[_squares_in(now)] = True
        if fate.kind is not FateKind.STILL_LIFE:
            simulation.advance(1, portion(progress, time / period, (time + 1) / period))
            before, now = now, simulation.snapshot()
            changed = now.pattern.differences(before.pattern)
            changes, rotor = changes + changed.population, rotor | changed
    return Cycle(
        None if fate.kind is FateKind.STILL_LIFE else changes / period,
        rotor.population / (rotor | universe.live).population if fate.kind is FateKind.OSCILLATOR else None,
        _extremes(base, universe.rule.states, met) if base else None,
    )


def _squares_in(universe: Universe) -> NDArray[np.int64]:
    """Those round the cells of the world that may be born or survive, as a dying one may not."""
    habitat, alive = universe.topology.habitat, universe.pattern.of_state(1)
    dying = (universe.live - alive).points() if universe.rule.states > 2 else NO_CELLS
    if universe.topology.has_joins:
        alive = unfolded(alive, universe.topology, habitat.grown(1))
    cells = np.concatenate([alive.points(), dying])
    # Only the columns and rows at or beside a cell are numbered, so the pattern may be of any width.
    columns, rows = (np.unique(np.unique(axis)[:, np.newaxis] + (-1, 0, 1)) for axis in cells.T)
    places = np.searchsorted(rows, cells[:, 1]) * len(columns) + np.searchsorted(columns, cells[:, 0])
    # Each cell gives its bit to the nine places that see it. A dying one marks its own with a tenth.
    gifts = [
        (places[: alive.population] - dy * len(columns) - dx) * 2 * STATES + bit for bit, (dx, dy) in OFFSETS.items()
    ]
    places, bits = np.divmod(
        np.sort(np.concatenate([*gifts, places[alive.population :] * 2 * STATES + STATES])), 2 * STATES
    )
    firsts = np.flatnonzero(np.diff(places, prepend=-1))
    row, column = np.divmod(places[firsts], len(columns))
    x, y = columns[column] - habitat.left, rows[row] - habitat.top
    squares = np.add.reduceat(bits, firsts)[(x >= 0) & (x < habitat.width) & (y >= 0) & (y < habitat.height)]
    return np.append(squares[squares < STATES], np.zeros(int(len(squares) < habitat.area), np.int64))


def _extremes(base: TwoStateRule, states: int, met: NDArray[np.bool_]) -> tuple[Rule, Rule]:
    """Among the rules with letters for the same neighbours, or among all if it cannot be written with letters."""
    table, around = np.frombuffer(base.table, np.bool_), base.neighbours
    kind_of = np.arange(STATES) & (around | CENTRE)
    lettered = {
        square | centre: min(shape) | centre
        for count in range(around.bit_count() + 1)
        for shape in shapes(count, around).values()
        for square in shape
        for centre in (0, CENTRE)
    }
    if np.array_equal(table, table[by_letter := [lettered[square] for square in kind_of]]):
        kind_of = np.array(by_letter)
    is_needed = np.isin(kind_of, kind_of[met])
    least, greatest = (
        with_states(TwoStateRule(one.tobytes()), states) for one in (table & is_needed, table | ~is_needed)
    )
    return least, greatest
