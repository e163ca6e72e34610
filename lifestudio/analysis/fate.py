"""The fate of a pattern. Each decider is certain of what it says, so any two that answer say the same.

    the survey   `objects.settling`, for any pattern that its rule lets be taken apart
    tiles        `ash`, for a small one on the plane. They are far quicker, but cannot run until they are compiled
    the scout    `scouting`, which has the engines run ahead to where a short survey will do
    the engines  `whole`, for all the rest

The survey goes on as if it were alone, and tiles and the scout are tried now and then as a short cut. Only before the
answer would be "not settled", or long in coming, are they waited for. So it never depends on what is compiled.
"""

import math
from dataclasses import replace
from functools import cache
from operator import attrgetter

import numpy as np

from lifestudio.analysis import sentences, whole
from lifestudio.analysis.apgcode import apgcode
from lifestudio.analysis.budget import WORK_PER_EFFORT, Budget
from lifestudio.analysis.library import name_of
from lifestudio.analysis.objects import settling
from lifestudio.analysis.objects.census import census, escapes, with_compounds
from lifestudio.analysis.objects.encounters import next_encounter
from lifestudio.analysis.objects.growth import Growth, leftovers, streams
from lifestudio.analysis.objects.periodic import Batch, Recogniser, cells_at, merged, recurrence
from lifestudio.analysis.objects.settling import Settled
from lifestudio.analysis.objects.space import Space
from lifestudio.analysis.outcome import Escape, Fate, FateKind, Outputs, Unsettled
from lifestudio.analysis.scouting import Scout
from lifestudio.analysis.stages import ASH
from lifestudio.jit.stages import Stage
from lifestudio.model import Cells, Point, Progress, Universe
from lifestudio.model.orbit import Motion
from lifestudio.model.points import Points, as_point

# The work must do for this many, or twice as many in a first effort, which follows every edit.
_LEAST_GENERATIONS = 32
_MOST_CELLS = 2**21
_MOST_CELLS_FOR_TILES = 5_000
# The efforts of tiles: a glance that hardly delays a gun, and the most that is spent with no chance to cancel.
_GLANCE, _LONG_LOOK = 0.05, 2
# The long look comes once the survey has had this effort, which is enough for most guns.
_HEAD_START = 1 / 16
_MOTION_WORK = 4_000_000
_LONGEST_PERIOD = 10_000
# Past these, a pattern of several objects has no code of its own.
_LARGEST_CODED_SIDE = 1_000
_LONGEST_CODED_PERIOD = 1_000
_MOST_CODED_CELLS = 200_000


def decide(universe: Universe, effort: float, progress: Progress, notes_visits: bool = False) -> Fate:
    """The work of `analysis.fate_of`."""
    budget = Budget(round(effort * WORK_PER_EFFORT), progress)
    if _is_too_large(universe, budget.total):
        return Fate(FateKind.TOO_LARGE, sentences.TOO_LARGE)
    space = space_of(universe)
    found = _decided(universe.cells(), space, budget, notes_visits) if space else whole.follow(universe, budget)
    if isinstance(found, Unsettled):
        generation, caveat = universe.generation + found.time, None if space else sentences.ONLY_AS_A_WHOLE
        sentence = sentences.unsettled(generation, found.growth)
        return Fate(FateKind.UNSETTLED, sentence, reached=generation, growth=found.growth, caveat=caveat)
    if isinstance(found, whole.Repeating):
        return _as_a_whole(universe, found, space, budget)
    assert space
    if isinstance(found, Growth):
        return _growing(universe, found, space, budget)
    return _settled(universe, found, space, budget)


def final_objects(cells: Points, space: Space, budget: Budget) -> Settled | Growth | Unsettled:
    """A fate before it is counted and worded. Times count from the generation of the cells."""
    found = _decided(cells, space, budget, notes_visits=False)
    is_wick = isinstance(found, Growth) and not found.engines
    return Unsettled(found.time) if isinstance(found, whole.Repeating) or is_wick else found


def _decided(
    cells: Points, space: Space, budget: Budget, notes_visits: bool
) -> Settled | Growth | whole.Repeating | Unsettled:
    tried, scout = 0.0, cache(lambda: Scout(cells, space, budget))

    def is_ready(stage: Stage, is_due: bool, must_be: bool) -> bool:
        if must_be or budget.spent >= WORK_PER_EFFORT:
            stage.wait(budget.report)
        elif is_due:
            stage.load_if_cached()
            stage.request()
        return stage.is_ready()

    def short_cut(is_last: bool = False) -> Settled | Growth | Unsettled | None:
        nonlocal tried
        has_had_start = budget.spent >= _HEAD_START * WORK_PER_EFFORT
        is_due = is_last or has_had_start
        effort = min(budget.total / WORK_PER_EFFORT, _LONG_LOOK if is_due else _GLANCE)
        suits_tiles = space.topology.is_plane and len(cells) <= _MOST_CELLS_FOR_TILES
        # The two deciders give up noting visits at different sizes.
        if effort > tried and suits_tiles and is_ready(ASH, is_due, is_last or notes_visits):
            from lifestudio.analysis.ash.settler import Settler

            tried = effort
            if settled := Settler.of(space.rule).settled(cells, effort, budget.report, notes_visits):
                return settled
        found = scout().catch_up(is_last) if has_had_start and is_ready(scout().needs, True, is_last) else None
        # The scout notes no visits, so the survey may go on for their sake.
        return None if notes_visits and isinstance(found, Settled) and not is_last else found

    found = settling.follow(cells, Recogniser(space), budget, notes_visits, short_cut)
    if isinstance(found, Unsettled):
        last = short_cut(is_last=True) or found
        return scout().repeating or max(last, found, key=attrgetter("time")) if isinstance(last, Unsettled) else last
    return found


def motion_of(universe: Universe, progress: Progress) -> Motion | None:
    if not (universe.live or universe.rule.births_from_nothing) or _is_too_large(universe, 4 * _MOTION_WORK):
        return None
    space, budget = space_of(universe), Budget(_MOTION_WORK, progress)
    if space is None:
        found = whole.follow(universe, budget)
        return found.motion if isinstance(found, whole.Repeating) and not found.time else None
    cells = universe.cells()
    if not universe.topology.is_plane:
        batches, _ = Recogniser(space).recognise_all([cells], 0, _LONGEST_PERIOD, budget)
        for periodic, *_ in batches:
            if not periodic.moves:
                return periodic.motion
            # Past a join that turns it, moving the cells would no longer be the same as running them.
            is_turned = periodic.velocity[space.turning].any()
            if not is_turned and next_encounter(batches, 0, periodic.period, 0, space, budget) == math.inf:
                return periodic.motion
    return recurrence(cells, space, _LONGEST_PERIOD, _MOTION_WORK, budget)


def space_of(universe: Universe) -> Space | None:
    """None where a pattern cannot be taken apart into objects."""
    rule = universe.rule.two_state
    return Space.of(rule, universe.topology) if rule and not universe.walls else None


def _is_too_large(universe: Universe, work: int) -> bool:
    cells = universe.topology.habitat.area if universe.rule.births_from_nothing else universe.population
    generations = _LEAST_GENERATIONS if work > WORK_PER_EFFORT else 2 * _LEAST_GENERATIONS
    return cells + universe.walls.population > min(_MOST_CELLS, work // generations)


def _as_a_whole(universe: Universe, found: whole.Repeating, space: Space | None, budget: Budget) -> Fate:
    time, motion, cells, leaving = found
    generation, remains = universe.generation + time, Cells.from_points(cells)
    if not remains and motion.period == 1:
        return Fate(FateKind.DIES, sentences.dies(generation, not time), settles_at=generation)
    fate = Fate(
        FateKind.SETTLES if time else FateKind.of(motion),
        sentences.settles_as_a_whole(generation, motion) if time else sentences.periodic(motion),
        *motion,
        settles_at=generation,
        caveat=sentences.TOO_LARGE_FOR_A_CENSUS if space else sentences.ONLY_AS_A_WHOLE,
    )
    if motion.moves:
        middle = as_point(cells[len(cells) // 2])
        return replace(fate, escapes=(Escape(remains, middle, motion.displacement, motion.period),))
    if space and (ships := escapes(leaving, time, cells, space, budget)):
        sentence = sentences.settles_beside_ships(generation, motion.period, len(ships))
        fate = Fate(FateKind.SETTLES, sentence, settles_at=generation, escapes=ships, caveat=fate.caveat)
    return replace(fate, ash=remains)


def _settled(universe: Universe, settled: Settled, space: Space, budget: Budget) -> Fate:
    time, batches, visited = settled.time, merged(settled.batches), settled.visited
    generation = universe.generation + time
    rows = census(batches, time, space, budget)
    if not any(row.shape for row in rows):
        touched = Cells.from_points(visited)
        return Fate(FateKind.DIES, sentences.dies(generation, not time), settles_at=generation, touched=touched)
    ash = cells_at([batch for batch in batches if not batch.object.moves], time, space)
    ships = escapes(batches, time, np.concatenate([universe.cells(), ash]), space, budget)
    objects = with_compounds(rows, ash, space)
    fate = Fate(
        FateKind.SETTLES,
        sentences.settles_into_objects(generation, sum(row.count for row in objects)),
        settles_at=generation,
        census=rows,
        objects=objects,
        ash=Cells.from_points(ash),
        escapes=ships,
        touched=Cells.from_points(visited),
    )
    motion = None if time else _common_motion(batches, space)
    return _periodic(fate, motion, batches, space, budget) if motion else fate


def _growing(universe: Universe, growth: Growth, space: Space, budget: Budget) -> Fate:
    period, displacement, time, *_ = growth
    rest = merged(leftovers(growth))
    rows = census(rest, time, space, budget)
    return Fate(
        FateKind.GROWING,
        sentences.growing(period, displacement),
        period,
        displacement,
        objects=with_compounds(rows, cells_at(rest, time, space), space),
        outputs=Outputs(streams(growth, universe.generation, space, budget), rows, universe.generation + time),
    )


def _common_motion(batches: list[Batch], space: Space) -> Motion | None:
    """How the objects move as a whole, if they keep together or the world brings them all back."""
    period = math.lcm(*(batch.object.period for batch in batches))
    motions = {batch.object.motion for batch in batches}
    moves = {(period // each * dx, period // each * dy) for each, (dx, dy) in motions}
    count = sum(len(batch.anchors) for batch in batches)
    # A mirrored join turns the ships of a flotilla one by one.
    is_turned = any(batch.object.velocity[space.turning].any() for batch in batches)
    if moves == {(0, 0)}:
        return Motion(period, (0, 0))
    if len(moves) == 1 and (count == 1 or not is_turned):
        return Motion(period, space.topology.heading(as_point(batches[0].at(0)[0, 0]), moves.pop()))
    (dx, dy), *others = {(dx * space.endless.tolist()[0], dy * space.endless.tolist()[1]) for dx, dy in moves}
    if others:
        return None
    # Identical spaceships can take each other's places before each is back in its own.
    circuit, start = math.lcm(*map(space.return_time, motions)), cells_at(batches, 0, space)

    def drift(time: int) -> Point:
        return dx * time // period, dy * time // period

    for factor in range(2, 2 + count):
        while circuit % factor == 0 and np.array_equal(
            cells_at(batches, circuit // factor, space), start + drift(circuit // factor)
        ):
            circuit //= factor
    return Motion(circuit, drift(circuit))


def _periodic(fate: Fate, motion: Motion, batches: list[Batch], space: Space, budget: Budget) -> Fate:
    period, displacement = motion
    code: str | None
    if [row.count for row in fate.census] == [1]:
        code, name = fate.census[0].apgcode, fate.census[0].name
    elif code := _code_of_whole(motion, batches, space, budget):
        name = None if any(batch.object.needs_edges for batch in batches) else name_of(code, space.rule)
    else:
        name = None
    sentence = sentences.periodic(motion, name)
    return replace(
        fate,
        kind=FateKind.of(motion),
        sentence=sentence,
        period=period,
        displacement=displacement,
        apgcode=code,
        name=name,
    )


def _code_of_whole(motion: Motion, batches: list[Batch], space: Space, budget: Budget) -> str | None:
    first = space.reassembled(cells_at(batches, 0, space))
    if (
        motion.period > _LONGEST_CODED_PERIOD
        or motion.period * len(first) > _MOST_CODED_CELLS
        or np.ptp(first, axis=0).max() > _LARGEST_CODED_SIDE
        or any(batch.object.moves for batch in batches) != motion.moves
    ):
        return None
    phases = []
    for time in range(motion.period):
        budget.report()
        phases.append(space.reassembled(cells_at(batches, time, space)))
    return apgcode(phases, motion.moves, budget.report, space.is_hexagonal)
