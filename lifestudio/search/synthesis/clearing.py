"""Clearing up: a beam search for gliders that leave only some of a design's objects."""

import math
from collections.abc import Iterator
from itertools import count

import numpy as np

from lifestudio.model import Progress
from lifestudio.model.orbit import Orbit
from lifestudio.model.points import Points, as_shape, cluster_labels
from lifestudio.search.synthesis.kernels import LEAP
from lifestudio.search.synthesis.steps import HEADINGS, Bench, Gliders, flown, on_lanes, span, together
from lifestudio.search.synthesis.timing import PlacedStep

_SHOTS_AT_EACH_DEPTH, _WIDEST_BEAM, _PAIRS = 8_000, 16, 6_000
_REACH, _REACTION, _MOST_SETBACKS = 6, 240, 4


def cleared(design: Orbit, kept: Orbit, bench: Bench, progress: Progress) -> list[PlacedStep] | None:
    """Pairs of gliders are tried only where no single one makes things tidier."""
    keep, random = set(as_shape(kept.phases[0])), np.random.default_rng(0)
    seen = {design.phases[0].tobytes()}
    reached: dict[int, list[tuple[tuple[int, int], list[PlacedStep]]]] = {0: [(_mess(design.phases[0], keep), [])]}
    first = least = reached[0][0][0]
    setbacks = 0
    for spent in count():
        ranked, shots = sorted(reached.pop(spent, []), key=lambda state: state[0]), 0
        if ranked and not ranked[0][0][1]:
            return ranked[0][1]
        setbacks = 0 if ranked and ranked[0][0] < least else setbacks + 1
        least = min([least, *(mess for mess, _ in ranked[:1])])
        if setbacks > _MOST_SETBACKS:
            break
        for rank, (mess, steps) in enumerate(ranked[:_WIDEST_BEAM]):
            if shots > _SHOTS_AT_EACH_DEPTH:
                break
            state = steps[-1].after if steps else design
            singles, is_stuck = _aimed(state, keep), rank == 0
            for salvos in singles[:, np.newaxis], _pairs(singles, random):
                for gliders in salvos:
                    progress(max(0, 1 - least[0] / first[0]))
                    shots += 1
                    if (step := _shot(state, gliders, keep, seen, bench)) is not None:
                        left = _mess(step.after.phases[0], keep)
                        reached.setdefault(spent + len(gliders), []).append((left, [*steps, step]))
                        is_stuck &= left >= mess
                if not is_stuck:
                    break
    return None


def _unwanted(cells: Points, keep: set) -> Points:
    return cells[[cell not in keep for cell in as_shape(cells)]]


def _mess(cells: Points, keep: set) -> tuple[int, int]:
    """How many heaps are left over, and how many cells."""
    unwanted = _unwanted(cells, keep)
    return len(set(cluster_labels(unwanted, 1).tolist())), len(unwanted)


def _aimed(state: Orbit, keep: set) -> Gliders:
    """Every glider whose lane passes near what is unwanted, from beyond all the rest."""
    everything, unwanted, gliders = np.concatenate(state.phases), _unwanted(state.phases[0], keep), []
    for number, (dx, dy) in enumerate(HEADINGS.tolist()):
        rear = int((everything @ (dx, dy)).min()) - 2 * _REACH
        lanes = np.unique((unwanted @ (dx, -dy))[:, np.newaxis] + np.arange(-_REACH, _REACH + 1))
        gliders.append(on_lanes(np.full_like(lanes, number), lanes, rear))
    return np.concatenate([flown(side, -delay) for delay in range(state.period) for side in gliders])


def _pairs(singles: Gliders, random: np.random.Generator) -> Iterator[Gliders]:
    for _ in range(_PAIRS):
        yield flown(singles[random.integers(len(singles), size=2)], random.integers(-32, 1, size=2))


def _shot(state: Orbit, gliders: Gliders, keep: set, seen: set[bytes], bench: Bench) -> PlacedStep | None:
    """If it comes to something new, in which all that is kept is in place and in phase."""
    start, period = together(state.phases[0], gliders), math.lcm(state.period, LEAP)
    time = -(-(4 * span(start) + _REACTION) // period) * period
    end = bench.run(start, time)
    if end is None or end.tobytes() in seen or not keep <= set(as_shape(end)) or not bench.gives(end, period, end):
        return None
    if not ((after := bench.orbit_of(end)) and bench.can_arrive(state, gliders)):
        return None
    seen.add(end.tobytes())
    time = next(early for early in range(period, time + 1, period) if bench.gives(start, early, end))
    return PlacedStep(state, gliders, time, after)
