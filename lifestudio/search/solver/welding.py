"""From reactions in place to the problem of welding or shrinking their still lifes."""

from collections.abc import Iterator, Sequence
from functools import reduce
from operator import or_
from time import thread_time
from typing import Any

from lifestudio import analysis
from lifestudio.model import Cells, LifeError, Message, Point, Progress, Universe, unwatched
from lifestudio.model.joins import gathered, unfolded
from lifestudio.search.solver.checking import Checker, cells_after
from lifestudio.search.solver.goal import Found, Goal
from lifestudio.search.solver.problems import MAX_CELLS, Pins, Reaction, Weld, check_solvable, surroundings, too_large
from lifestudio.search.solver.sat.race import race
from lifestudio.search.solver.sat.spacetime import Adjacency, points_of

LONGEST_REACTION = 1024
_LAST_LOOK = 128
"""If a reaction never repeats, a still life must be whole at some time in its last so many generations."""
_QUICK_MARGIN, _QUICK_SECONDS = 2, 1


def reaction_in(
    universe: Universe, progress: Progress = unwatched, only: Cells | None = None, then: Cells | None = None
) -> Reaction:
    """Runs it, and tells the still lifes that survive, or those of them that meet `only`, from everything else.

    `then` are the cells of a reaction that may take its output, which it need not leave room for.
    """
    check_solvable(universe)
    run, ending = _run(universe, progress)
    world = Adjacency(universe.topology)
    islands = list(_islands(universe.live, world))
    circuit = analysis.circuit_of(universe, analysis.fate_of(universe, progress=progress), progress=progress)
    if circuit and circuit.led_away and (comes_out := circuit.led_away[0].time - universe.generation) < len(run):
        is_taken = then is not None and not Cells.from_points(circuit.led_away[0].cells) - then
        run = run[: _most_whole(run, islands, comes_out, -1 if is_taken else 1) + 1]
        ending = run[-1:]
    islands = [island for island in islands if any(not island - cells for cells in ending)]
    islands = [island for island in islands if only is None or island & only]
    while True:
        catalyst = Cells.from_points(point for island in islands for point in points_of(island))
        following = next(cells_after(Universe(catalyst, universe.rule, universe.topology), [1]))
        if not catalyst or following == catalyst:
            break
        restless = Cells.from_points(world.around(points_of(following ^ catalyst)))
        still = [island for island in islands if not island & restless]
        islands = still if len(still) < len(islands) else []
    if not catalyst:
        raise LifeError(Message("There is no still life here that survives the reaction."))
    if catalyst == universe.live:
        raise LifeError(Message("The reaction has no input: put a glider, say, on its way to the still life."))
    return Reaction(catalyst, tuple(cells ^ catalyst for cells in run), universe.rule, universe.topology)


def weld_of(reactions: Sequence[Reaction], margin: int, keep_out: Cells | None = None, **options: Any) -> Weld:
    """Within a margin of the box of all their still lifes. With one reaction, that is to shrink or reshape it."""
    rule, topology, catalysts = reactions[0].rule, reactions[0].topology, Cells()
    for reaction in reactions:
        catalysts |= reaction.catalyst
    area = surroundings(gathered(catalysts, topology, points_of(catalysts)[0]), margin, topology)
    if keep_out:
        area -= keep_out | unfolded(keep_out, topology, area.bounds)  # type: ignore[arg-type]
    return Weld(area=area, reactions=tuple(reactions), rule=rule, topology=topology, **options)


def weld_in_series(
    first: Reaction, second: Reaction, margin: int, pins: Pins, progress: Progress, **options: Any
) -> Weld | None:
    """Where the first feeds the second and their still lifes clash, the two are one reaction, reshaped at the clash.

    Each alone would not do, since the first may have to eat a glider that the second sends back.
    """
    fed_at = next((time for time, cells in enumerate(first.changes) if time and not second.input - cells), None)
    if fed_at is None:
        return None
    both = first._replace(catalyst=first.catalyst | second.catalyst)
    return _weld_at_clash(both, fed_at + len(second.changes) - 1, margin, pins, progress, **options)


def welded(reaction: Reaction, generations: int, pins: Pins, progress: Progress) -> Cells | None:
    """A still life that acts for so long as the reaction's would if they did not clash. It is sought briefly, here."""
    if not (problem := _weld_at_clash(reaction, generations, _QUICK_MARGIN, pins, progress)):
        return None
    deadline = thread_time() + _QUICK_SECONDS
    for event in race(problem, Goal()):
        progress(0)
        if event or thread_time() > deadline:
            break
    return event.cells if isinstance(event, Found) and Checker(problem).phases(event.cells) else None


def _weld_at_clash(
    reaction: Reaction, generations: int, margin: int, pins: Pins, progress: Progress, **options: Any
) -> Weld | None:
    both, _, rule, topology = reaction

    def following(cells: Cells) -> Cells:
        return next(cells_after(Universe(cells, rule, topology), [1]))

    if not (clash := following(both) ^ both):
        return None
    run = [both | reaction.input]
    for _ in range(generations):
        progress(0)
        # The clashing cells are held as they are, as a weld will hold them.
        run.append((following(run[-1]) - clash) | (both & clash))
    if both - run[-1]:
        return None
    world = Adjacency(topology)
    beside = Cells.from_points(world.around(points_of(clash))) | clash
    clashing = reduce(or_, (island for island in _islands(both, world) if island & beside))
    area = surroundings(gathered(clashing, topology, points_of(clashing)[0]), margin, topology) - pins.dead
    whole, kept = (
        Reaction(both, tuple(cells ^ both for cells in run), rule, topology),
        Pins(both - clashing | pins.alive),
    )
    return Weld(area=area, pins=(kept,), reactions=(whole,), rule=rule, topology=topology, **options)


def _run(universe: Universe, progress: Progress) -> tuple[list[Cells], list[Cells]]:
    """Every generation until one repeats, and those of them in which the reaction is over."""
    run: list[Cells] = []
    seen: dict[Cells, int] = {}
    for generation, cells in enumerate(cells_after(universe, range(LONGEST_REACTION + 1))):
        progress(generation / LONGEST_REACTION)
        if cells.population > MAX_CELLS // 10:
            raise too_large()
        run.append(cells)
        if (first := seen.setdefault(cells, generation)) < generation:
            return run, run[first:]
    return run, run[-_LAST_LOOK:]


def _most_whole(run: list[Cells], islands: list[Cells], since: int, way: int) -> int:
    """When a conduit has recovered, and the Herschel that came out has yet to turn on it: last, or first."""
    shapes, alive = [set(points_of(island)) for island in islands], [set(points_of(cells)) for cells in run[since:]]
    return since + max(range(len(alive)), key=lambda age: (sum(one <= alive[age] for one in shapes), way * age))


def _islands(cells: Cells, world: Adjacency) -> Iterator[Cells]:
    unseen = set(points_of(cells))
    while unseen:
        island: set[Point] = set()
        shore = {unseen.pop()}
        while shore:
            island |= shore
            shore = world.around(shore) & unseen
            unseen -= shore
        yield Cells.from_points(island)
