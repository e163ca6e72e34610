"""Guns of any period, alone or behind gliders: a loop with a spare glider, and multipliers across the way out."""

import heapq
from collections.abc import Iterator, Sequence
from functools import cache, partial
from itertools import count, islice, product, tee
from typing import NamedTuple

import numpy as np

from lifestudio.analysis.circuit.parts import Signal, laying
from lifestudio.analysis.circuit.running import Intervention
from lifestudio.analysis.circuit.signals import signal_of
from lifestudio.model import Cells, Progress, Universe
from lifestudio.model.geometry import RigidMove
from lifestudio.model.points import joined
from lifestudio.search.routes.layouts import (
    CLEAR_OF_A_PORT,
    MOST_SNARKS,
    Chain,
    RouteLayout,
    Span,
    chains,
    lane_ahead,
    lane_behind,
    later,
)
from lifestudio.search.routes.links import LAP, Flight, Footprint, facing, links, quickest
from lifestudio.search.routes.sites import check_world, swept

_SAMPLES, _MOST_SPANS, _MOST_BASES, _LOOPS_AHEAD = 100, 120, 3, 12
# Roughly: the shortest loop, and how many generations of a loop take as much room as a multiplier.
_SHORTEST_LOOP, _WORTH_OF_A_MULTIPLIER = 500, 120
_WARMING = 400
# Two small links make a smaller loop than one large one, but there are too many pairs to try them all.
_SMALL_SPLITTERS, _SMALL_TURNS, _SNARKS_WITH_A_TURN = 14, 16, 3
# For how many generations the guns must be clear of what the design does.
_WATCHED = 600
_LOOPS, _FURTHEST_BACK, _RUNS = 8, 400, 3


class GunRecord(NamedTuple):
    """`cells` are running. `output` is a glider on the layout's last lane, at its start, in their generations."""

    layout: RouteLayout
    cells: Cells
    output: Flight


class GunLoop(NamedTuple):
    """So many signals go round it, `base` generations apart. Its last lane is the way out."""

    layout: RouteLayout
    signals: int
    base: int


def gun(period: int, progress: Progress) -> GunRecord | None:
    """The smallest of those tried. The engines have run it for a period."""
    return next(filter(None, (_running(loop, period, progress) for loop in _loops(period, progress))), None)


def _loops(period: int, progress: Progress) -> Iterator[GunLoop]:
    """With their multipliers, roughly from the smallest. Their signals may yet collide."""
    bases = _bases(period)
    for some in bases[:_MOST_BASES], bases[_MOST_BASES:]:
        yield from heapq.merge(*(_multiplied(base, period, progress) for base in some), key=_area)


def _area(loop: GunLoop) -> int:
    return loop.layout.box.area


def _factors(number: int) -> list[int]:
    """Of the multipliers that make it."""
    factor = next((one for one in (4, 3, 2) if number % one == 0), None)
    return [factor, *_factors(number // factor)] if factor else []


def _bases(period: int) -> list[int]:
    """The periods that multipliers can raise to it, the most promising first."""

    def room(base: int) -> int:
        return max(base, _SHORTEST_LOOP) + _WORTH_OF_A_MULTIPLIER * len(_factors(period // base))

    least, ready = quickest("splitters"), {link.repeat_time for link in links("guns")}
    multiples = (2**twos * 3**threes for twos in range(period.bit_length()) for threes in range(period.bit_length()))
    bases = {period // multiple for multiple in multiples if period % multiple == 0}
    return sorted(
        (base for base in bases if base >= least or base in ready),
        key=lambda base: (base not in ready, room(base), base),
    )


def _multiplied(base: int, period: int, progress: Progress) -> Iterator[GunLoop]:
    """A multiplier may fit within the box of a loop that is not the smallest, so several are tried at a time."""
    plain = _plain_loops(base, progress)
    while batch := list(islice(plain, 1 if base == period else _LOOPS_AHEAD)):
        for factor in _factors(period // base):
            longer = ((loop, _with_multiplier(loop.layout, factor, base)) for loop in batch)
            batch = [loop._replace(layout=layout) for loop, layout in longer if layout]
        yield from sorted(batch, key=_area)


def _with_multiplier(layout: RouteLayout, factor: int, base: int) -> RouteLayout | None:
    fitting = (one for one in facing("multipliers", layout.lanes[-1].step) if one.divisor == factor)
    nearest = (one for link in fitting if link.repeat_time <= base for one in islice(layout.extended(link), 1))
    return min(nearest, key=lambda one: one.box.area, default=None)


def _plain_loops(base: int, progress: Progress) -> Iterator[GunLoop]:
    for gun in links("guns"):
        if gun.repeat_time == base:
            yield GunLoop(RouteLayout(((gun, 0j),), (lane_ahead(gun.exit),)), 0, base)
    random = np.random.default_rng(base)
    closing = (Span.of(chain, chain.links[0], chain.links[0].entry, base) for chain in _closed_chains())
    spans = [span for span in closing if span and max(link.repeat_time for link in span.links) <= base]
    spans = sorted(spans, key=_bulk)[:_MOST_SPANS]
    samples = [span.sampled(random, _SAMPLES) for span in spans]
    ranked = (zip(areas.tolist(), [number] * len(areas), count()) for number, (_, areas) in enumerate(samples))
    for _, number, row in heapq.merge(*ranked):
        span, flights = spans[number], samples[number][0][row].tolist()
        splitter, (row_of_links, lanes) = span.links[0], span.layout(flights, is_loop=True)
        layout = RouteLayout(row_of_links, (*lanes, lane_ahead(splitter.spares[0])))
        if layout.is_clear():
            yield GunLoop(layout, (splitter.exit.time - splitter.entry.time + span.duration(flights)) // base, base)
        progress(0)


def _bulk(span: Span) -> int:
    """A guess at its size, in laps."""
    return 2 * span.slack + sum(span.least) + sum(span.needed) + sum(link.population for link in span.links[1:]) // 4


@cache
def _closed_chains() -> list[Chain]:
    """Those that come back to their splitter heading the right way, and with the right colour."""
    splitters = [Chain((one,), one.exit) for one in links("splitters")]
    every = [chain for one in splitters for chain in chains(one, MOST_SNARKS)]
    every += [chain for one in splitters[:_SMALL_SPLITTERS] for chain in chains(one, _SNARKS_WITH_A_TURN, _SMALL_TURNS)]
    return [chain for chain in every if Span.of(chain, chain.links[0], chain.links[0].entry, 1)]


def _running(loop: GunLoop, period: int, progress: Progress) -> GunRecord | None:
    layout, box, first = loop.layout, loop.layout.box, loop.layout.links[0][0]
    filling = [Intervention(n * loop.base, added=first.input.cells) for n in range(loop.signals) if first.input]
    full = max(loop.signals - 1, 0) * loop.base + _WARMING * len(layout.links)
    state = later(Universe(layout.cells), full, progress, filling)
    for _ in range(_WARMING // LAP):
        if (cells := state.live.cropped(box)) == state.live.cropped(box.grown(2)):
            break
        state = later(state, state.generation + LAP, progress)
    after = later(Universe(cells), period, progress).live
    sent = after - cells
    if sent.population != 5 or after.cropped(box) != cells or not (signal := signal_of(sent.points(), period)):
        return None
    flight, lane = Flight.of(signal), layout.lanes[-1]
    return GunRecord(layout, cells, flight.onward(int(((lane.point - flight.point) / lane.step).real)))


def aimed_guns(
    period: int, design: Universe, gliders: Sequence[Signal], progress: Progress
) -> list[tuple[RouteLayout, Cells]] | None:
    """A gun behind each glider, on its lane and timing, with its stream up to there. None if one finds no room."""
    check_world(design)
    obstacles, now = Footprint(swept(design.live.points(), _WATCHED, progress)), design.generation
    run = cache(partial(_running, period=period, progress=progress))
    times = range(now + period, now + period + _WATCHED, period)

    def fed(cells: Cells, unserved: Sequence[Signal]) -> Cells:
        more = joined(*(glider.at(now) for glider in unserved))
        changes = [Intervention(time, added=more) for time in times]
        return later(Universe(cells, generation=now), times[-1], progress, changes).live

    def tried(loop: GunLoop, layout: RouteLayout, move: RigidMove, glider: Signal) -> Cells | None:
        """The gun is run on until its first glider is the given one."""
        if not (gun := run(loop)):
            return None
        age = now - glider.time + gun.output.time + (gun.output.signal.placed(move).flight_to(glider) or 0)
        return move.cells(later(Universe(gun.cells), age, progress).live) - design.live if age >= 0 else None

    intended, placed, added, guns = fed(design.live, gliders), RouteLayout(), Cells(), []
    for number, choices in enumerate(tee(_choices(period, progress), len(gliders))):
        glider, *unserved = gliders[number:]
        others = RouteLayout(placed.links, (*placed.lanes, *(lane_behind(Flight.of(one)) for one in unserved)))
        for loop, layout, move in _places(choices, glider, others, obstacles, progress):
            cells = tried(loop, layout, move, glider)
            if cells and fed(design.live | added | cells, unserved) == intended | added | cells:
                placed, added = placed.beside(layout), added | cells
                guns.append((layout, cells))
                break
        else:
            return None
    return guns


def _choices(period: int, progress: Progress) -> Iterator[GunLoop]:
    """Last come those that end in an edge shooter, which lets another stream pass close by."""
    small = []
    for loop in islice(_loops(period, progress), _LOOPS):
        small.append(loop)
        yield loop
    for least, loop in product((0, 30), small):
        for link in facing("edge shooters", loop.layout.lanes[-1].step):
            if link.repeat_time <= period:
                yield from (loop._replace(layout=one) for one in islice(loop.layout.extended(link, least), 1))


def _places(
    choices: Iterator[GunLoop], glider: Signal, others: RouteLayout, obstacles: Footprint, progress: Progress
) -> Iterator[tuple[GunLoop, RouteLayout, RigidMove]]:
    """The nearest few that are clear, for each gun and its mirror image."""

    def clear(loop: GunLoop, way: Signal) -> Iterator[tuple[GunLoop, RouteLayout, RigidMove]]:
        output = Flight(*loop.layout.lanes[-1][:2], 0)
        for laps in range(CLEAR_OF_A_PORT, _FURTHEST_BACK, 3):
            move, _ = laying(output.onward(laps).signal, way)
            links, (*lanes, last) = loop.layout.moved(move)
            layout = RouteLayout(links, (*lanes, last._replace(laps=laps)))
            if others.beside(layout).is_clear(len(others.links)) and RouteLayout(links, tuple(lanes)).avoids(obstacles):
                yield loop, layout, move
        progress(0)

    for loop in choices:
        for way in glider.alike():
            yield from islice(clear(loop, way), _RUNS)
