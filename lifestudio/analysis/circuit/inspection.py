"""The report on a circuit, put together."""

from dataclasses import replace

from lifestudio.analysis import inventory
from lifestudio.analysis.budget import Budget
from lifestudio.analysis.circuit.ending import Ending, ending_of
from lifestudio.analysis.circuit.herschels import conduction, without_glider
from lifestudio.analysis.circuit.layout import Intervention, Layout
from lifestudio.analysis.circuit.naming import named
from lifestudio.analysis.circuit.passages import MOST_SHIPS, Traffic
from lifestudio.analysis.circuit.repeating import repeat_time
from lifestudio.analysis.circuit.report import Circuit, Herschel, Loss
from lifestudio.analysis.circuit.watch import Watch, is_whole
from lifestudio.analysis.fate import WORK_PER_EFFORT, space_of
from lifestudio.analysis.objects.census import census
from lifestudio.analysis.outcome import Fate, FateKind
from lifestudio.model.cells import Cells
from lifestudio.model.progress import Progress
from lifestudio.model.universe import Universe

_FEWEST_CELLS = 8
# What is larger and denser than this is a soup or a drawing, and not worth taking apart.
_SMALL, _DENSEST = 100, 0.25
_MOST_RESTLESS_SHARE = 0.4
_QUICK_LOOK, _QUICK_LOOK_SHARE, _UNSETTLED_SHARE = 2_000, 1 / 32, 1 / 8
# A part may be out of shape for this long in a circuit that works.
_PATIENCE = 600
_HERSCHEL_FUSE = 300


def circuit_of(universe: Universe, fate: Fate | None, effort: float, progress: Progress) -> Circuit | None:
    layout = _layout_of(universe, progress)
    if layout is None or (fate and fate.kind is FateKind.TOO_LARGE):
        return None
    inspection = _Inspection(layout, universe.generation, Budget(round(effort * WORK_PER_EFFORT), progress))
    if fate is None:
        return inspection.so_far(_QUICK_LOOK, _QUICK_LOOK_SHARE)
    if fate.reached is not None:
        return inspection.so_far(fate.reached - universe.generation, _UNSETTLED_SHARE)
    return inspection.to_the_end()


def _layout_of(universe: Universe, progress: Progress) -> Layout | None:
    space, population, box = space_of(universe), universe.population, universe.bounds
    if not (space and box and universe.topology.is_plane and _FEWEST_CELLS <= population <= inventory.MOST_CELLS):
        return None
    if population > max(_SMALL, _DENSEST * box.area):
        return None
    layout = Layout.of(universe.cells(), space, inventory.budget_for(universe, progress))
    restless, things = len(layout.restless), len(layout.parts) + len(layout.ships)
    is_design = layout.parts and restless <= _MOST_RESTLESS_SHARE * population if restless else things > 1
    return layout if is_design else None


class _Inspection:
    def __init__(self, layout: Layout, generation: int, budget: Budget) -> None:
        self._layout, self._generation, self._budget = layout, generation, budget
        self._watch = Watch(layout.parts, layout.cells, layout.space, budget)
        self._traffic = Traffic(layout, generation, budget)

    def so_far(self, end: int, share: float) -> Circuit | None:
        """Without the end, all that is certain is what has broken and not recovered yet."""
        watch = self._watch
        watch.until(end, round(self._budget.total * share))
        long_ago = watch.time - max(_PATIENCE, watch.time // 4)
        lost = [last < long_ago for last in watch.last_whole]
        if not any(lost):
            return None
        entering = tuple(map(self._traffic.entering, self._traffic.inputs(None)))
        losses = self._losses(lost, watch.last_whole, [False] * len(lost))
        return Circuit(losses, watched_until=self._generation + watch.time - 1, entering=entering)

    def to_the_end(self) -> Circuit | None:
        layout, watch, budget = self._layout, self._watch, self._budget
        if (ending := ending_of(layout.cells, 0, layout.space, budget.share(1))) is None:
            return None
        is_timed = ending.time * len(layout.cells) < budget.total and watch.until(ending.time, budget.total)
        last_whole = watch.last_whole if is_timed else None
        # A flight too long to step through is skipped.
        watch.cells, watch.time = ending.cells, ending.time
        if not watch.until(ending.time + ending.period, budget.total):
            return None
        lost = [last < ending.time for last in watch.last_whole]
        if not (any(watch.disturbed) or self._traffic.inputs(ending)):
            return None
        debris = ending.debris(
            [part for part, is_lost in zip(layout.parts, lost, strict=True) if not is_lost], layout.space
        )
        if layout.fixtures and last_whole and (any(lost) or debris):
            broken = [last for last, is_lost in zip(last_whole, lost, strict=True) if is_lost]
            if found := conduction(layout, min(broken, default=ending.time) + _HERSCHEL_FUSE, lost, budget.share(1)):
                time, cells, _ = found.interventions[0]
                herschel = Herschel(Cells.from_points(cells), self._generation + time)
                return replace(self._with_traffic(Circuit(), found.ending, found.interventions), herschel=herschel)
        shifted = [
            is_lost and any(is_whole(part.at(time)[0], ending.cells) for time in range(part.object.period))
            for part, is_lost in zip(layout.parts, lost, strict=True)
        ]
        circuit = Circuit(
            self._losses(lost, last_whole, shifted),
            has_parts=bool(layout.parts),
            debris=census(debris, ending.time, layout.space, budget),
            debris_at=self._generation + ending.time,
        )
        return self._with_traffic(circuit, ending, [])

    def _with_traffic(self, circuit: Circuit, ending: Ending, changes: list[Intervention]) -> Circuit:
        layout, traffic = self._layout, self._traffic
        inputs = traffic.inputs(ending)
        passages = [] if changes else traffic.passages(inputs, ending)
        untouched = {ship.course(0) for ship in layout.ships[:MOST_SHIPS]}
        leaving = [ship for ship in ending.ships[:MOST_SHIPS] if ship.course(0) not in untouched]
        circuit = replace(
            circuit,
            entering=tuple(map(traffic.entering, inputs)),
            leaving=tuple(traffic.leaving(leaving, ending.time, changes)),
            passages=tuple(passages),
        )
        if circuit.losses or circuit.debris or not layout.fixtures:
            return circuit
        if layout.engines:
            # A gun sets its own pace, but what it feeds can be tried alone.
            if not len(inputs) == len(traffic.solos) == 1:
                return circuit
            layout, ending = traffic.solos[0]
        elif not ending.restores(layout.parts, layout.space):
            return replace(circuit, period=None if ending.streams else ending.period)
        circuit = replace(circuit, repeat_time=repeat_time(layout, changes, ending, self._budget.share(1)))
        if changes and circuit.repeat_time and (spared := without_glider(layout, changes[0], self._budget)):
            sooner = repeat_time(layout, spared.interventions, spared.ending, self._budget.share(1))
            return replace(circuit, repeat_time_without_glider=sooner if sooner != circuit.repeat_time else None)
        return circuit

    def _losses(self, lost: list[bool], last_whole: list[int] | None, shifted: list[bool]) -> tuple[Loss, ...]:
        """The earliest first, which is the likeliest cause of the others."""
        if not any(lost):
            return ()
        losses = []
        for kind, members in named(self._layout, [number for number, one in enumerate(lost) if one], self._budget):
            generation = self._generation + 1 + min(last_whole[number] for number in members) if last_whole else None
            losses.append(Loss(kind, generation, all(shifted[number] for number in members)))
        return tuple(sorted(losses, key=lambda loss: loss.generation or 0))
