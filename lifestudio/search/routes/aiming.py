"""A gun behind each of some gliders of a design, which sends more of them on its lane and timing."""

from collections.abc import Iterator, Sequence
from functools import cache, partial
from itertools import islice, product, tee

from lifestudio.analysis.circuit.parts import Signal, laying
from lifestudio.analysis.circuit.running import Intervention
from lifestudio.model import Cells, Progress, Universe
from lifestudio.model.geometry import RigidMove
from lifestudio.model.points import joined
from lifestudio.search.routes.guns import GunLoop, loops, running
from lifestudio.search.routes.layouts import CLEAR_OF_A_PORT, RouteLayout, lane_behind, later
from lifestudio.search.routes.links import Flight, Footprint, facing
from lifestudio.search.routes.sites import check_world, swept

# For how many generations the guns must be clear of what the design does.
_WATCHED = 600
_LOOPS, _FURTHEST_BACK, _RUNS = 8, 400, 3


def aimed_guns(
    period: int, design: Universe, gliders: Sequence[Signal], progress: Progress
) -> list[tuple[RouteLayout, Cells]] | None:
    """Each gun, and its cells with its stream up to its glider. None if one finds no room."""
    check_world(design)
    obstacles, now = Footprint(swept(design.live.points(), _WATCHED, progress)), design.generation
    run = cache(partial(running, period=period, progress=progress))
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
    for loop in islice(loops(period, progress), _LOOPS):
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
