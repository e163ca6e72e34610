"""The fate of a pattern, in figures and in words."""

import math
from dataclasses import replace

import numpy as np

from lifestudio.analysis.apgcode import apgcode
from lifestudio.analysis.budget import Budget
from lifestudio.analysis.library import name_of
from lifestudio.analysis.objects.census import census, escapes
from lifestudio.analysis.objects.growth import Growth
from lifestudio.analysis.objects.periodic import Batch, cells_at, pair, return_time
from lifestudio.analysis.objects.recogniser import Recogniser
from lifestudio.analysis.objects.settling import Settled, Unsettled, follow
from lifestudio.analysis.objects.space import Space
from lifestudio.analysis.outcome import CensusRow, Fate, FateKind, Motion
from lifestudio.model.cells import Cells
from lifestudio.model.messages import Message
from lifestudio.model.progress import Progress
from lifestudio.model.topology import Join
from lifestudio.model.universe import Universe

WORK_PER_EFFORT = 16_000_000
_LEAST_GENERATIONS = 64
_MOST_CELLS = 2**21
# Past these, a pattern of several objects has no code of its own.
_LARGEST_CODED_SIDE = 1_000
_LONGEST_CODED_PERIOD = 1_000
_MOST_CODED_CELLS = 200_000


def is_too_large(universe: Universe, work: int) -> bool:
    cells = universe.topology.habitat.area if universe.rule.births_from_nothing else universe.population
    return cells > min(_MOST_CELLS, work // _LEAST_GENERATIONS)


def fate_of(universe: Universe, effort: int, progress: Progress, recogniser: Recogniser | None = None) -> Fate:
    """Many fates in one space are found sooner if they share a recogniser."""
    budget = Budget(effort * WORK_PER_EFFORT, progress)
    if is_too_large(universe, budget.total):
        return Fate(FateKind.TOO_LARGE, Message("This pattern is too large to analyse."))
    recogniser = recogniser or Recogniser(Space(universe.rule, universe.topology))
    match follow(universe.cells(), recogniser, budget):
        case Unsettled(time):
            reached = universe.generation + time
            sentence = Message("Not settled by generation {generation}.", generation=reached)
            return Fate(FateKind.UNSETTLED, sentence, reached=reached)
        case Growth(period, displacement):
            return Fate(FateKind.GROWING, _growing(period, displacement), period, displacement)
        case settled:
            return _settled(universe, settled, recogniser.space, budget)


def _growing(period: int, displacement: tuple[int, int] | None) -> Message:
    if displacement is None:
        return Message("Grows for ever, with period {period}.", period=period)
    if not any(displacement):
        return Message("Grows for ever: a gun of period {period}.", period=period)
    speed = Motion(period, displacement).speed
    return Message("Grows for ever: a puffer of period {period}, moving at {speed}.", period=period, speed=speed)


def _settled(universe: Universe, settled: Settled, space: Space, budget: Budget) -> Fate:
    time, batches, visited = settled
    generation = universe.generation + time
    rows = census(batches, time, space, budget)
    if not any(row.shape for row in rows):
        sentence = Message("Dies at generation {generation}.", generation=generation)
        return Fate(
            FateKind.DIES,
            sentence if time else Message("There are no live cells."),
            settles_at=generation,
            touched=Cells.from_points(visited),
        )
    ash = cells_at([batch for batch in batches if not batch.object.moves], time, space)
    ships = escapes(batches, time, np.concatenate([universe.cells(), ash]), space, budget)
    fate = Fate(
        FateKind.SETTLES,
        _settling(generation, rows),
        settles_at=generation,
        census=rows,
        ash=Cells.from_points(ash),
        escapes=ships,
        touched=Cells.from_points(visited),
    )
    motion = None if time else _common_motion(batches, space)
    return _periodic(fate, motion, batches, space, budget) if motion else fate


def _settling(generation: int, rows: tuple[CensusRow, ...]) -> Message:
    count = sum(row.count for row in rows)
    if count == 1:
        return Message("Settles at generation {generation} into one object.", generation=generation)
    return Message("Settles at generation {generation} into {count} objects.", generation=generation, count=count)


def _common_motion(batches: list[Batch], space: Space) -> Motion | None:
    """How the objects move as a whole, if they keep together or the world brings them all back."""
    period = math.lcm(*(batch.object.period for batch in batches))
    motions = {batch.object.motion for batch in batches}
    moves = {(period // each * dx, period // each * dy) for each, (dx, dy) in motions}
    count = sum(len(batch.anchors) for batch in batches)
    # A mirrored join turns the ships of a flotilla one by one.
    turning = any(
        step and join is Join.MIRRORED for move in moves for step, join in zip(move, space.joins, strict=True)
    )
    if len(moves) == 1 and (count == 1 or not turning):
        displacement = moves.pop()
        ship = batches[0].at(0)[0]
        return Motion(period, space.mirror_at(pair(ship[0])).apply(displacement) if any(displacement) else displacement)
    if not space.topology.is_finite:
        return None
    # Identical spaceships can take each other's places before each is back in its own.
    period, start = math.lcm(*(return_time(motion, space) for motion in motions)), cells_at(batches, 0, space)
    for factor in range(2, 2 + count):
        while period % factor == 0 and np.array_equal(cells_at(batches, period // factor, space), start):
            period //= factor
    return Motion(period, (0, 0))


def _periodic(fate: Fate, motion: Motion, batches: list[Batch], space: Space, budget: Budget) -> Fate:
    period, displacement = motion
    code: str | None
    if [row.count for row in fate.census] == [1]:
        code, name = fate.census[0].apgcode, fate.census[0].name
    elif code := _code_of_whole(motion, batches, space, budget):
        name = None if any(batch.object.needs_edges for batch in batches) else name_of(code, space.rule)
    else:
        name = None
    if any(displacement):
        kind = FateKind.SPACESHIP
        sentence = Message("A spaceship of period {period}, moving at {speed}.", period=period, speed=motion.speed)
    elif period > 1:
        kind, sentence = FateKind.OSCILLATOR, Message("An oscillator of period {period}.", period=period)
    else:
        kind, sentence = FateKind.STILL_LIFE, Message("A still life.")
    if name:
        sentence = Message("{name}. {description}", name=name, description=sentence)
    return replace(
        fate, kind=kind, sentence=sentence, period=period, displacement=displacement, apgcode=code, name=name
    )


def _code_of_whole(motion: Motion, batches: list[Batch], space: Space, budget: Budget) -> str | None:
    first = space.reassembled(cells_at(batches, 0, space))
    if (
        motion.period > _LONGEST_CODED_PERIOD
        or motion.period * len(first) > _MOST_CODED_CELLS
        or np.ptp(first, axis=0).max() > _LARGEST_CODED_SIDE
        or any(batch.object.moves for batch in batches) != any(motion.displacement)
    ):
        return None
    phases = []
    for time in range(motion.period):
        budget.report()
        phases.append(space.reassembled(cells_at(batches, time, space)))
    return apgcode(phases, any(motion.displacement), budget.report)
