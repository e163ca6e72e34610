"""Taking each periodic object of a piece back in time on its own, so that a whole synthesis rewinds together.

A gun goes back with its stream.
"""

from dataclasses import replace
from functools import reduce
from operator import sub
from typing import NamedTuple

from lifestudio import analysis
from lifestudio.editing.life.piece import Piece
from lifestudio.model import Cells, Message, Pattern, Progress, Universe
from lifestudio.model.contents import Contents
from lifestudio.model.points import joined

_GUN_CELLS = range(20, 20_000)


class Rewound(NamedTuple):
    piece: Piece
    warning: Message | None = None


def rewound(piece: Piece, world: Universe, generations: int, memory_budget: int, progress: Progress) -> Rewound:
    if earlier := _gun_rewound(piece, world, generations, memory_budget, progress):
        return Rewound(earlier)
    alone = piece.alone(world)
    objects = analysis.objects_of(alone, progress) if alone.topology.is_plane else ()
    orbits = [one.orbit for one in objects if one.orbit]
    if len(objects) < 2 or not orbits:
        return Rewound(piece.earlier(world, progress, memory_budget, generations))
    now, past = (Cells.from_points(joined(*(orbit.at(time) for orbit in orbits))) for time in (0, -generations))
    restless = piece.cells - now
    result = replace(piece, contents=piece.contents.evolved(Pattern.of(restless | past)), region=None)
    if Piece(Contents(Pattern.of(past))).later(world, progress, memory_budget, generations).cells != now:
        return Rewound(result, Message("These objects would have met on the way, so a run will not bring them back."))
    if restless:
        return Rewound(result, Message("What is not periodic has no single past, and was left as it is."))
    return Rewound(result)


def _gun_rewound(piece: Piece, world: Universe, generations: int, memory: int, progress: Progress) -> Piece | None:
    """Run on for whole periods, less those generations, and without the ships that its stream gains by that."""
    alone = piece.alone(world)
    is_calm = alone.population not in _GUN_CELLS or analysis.motion_of(alone, progress)
    fate = None if is_calm else analysis.fate_of(alone, 1, progress)
    if not (fate and fate.outputs and fate.period) or any(fate.displacement or ()):
        return None
    laps = -(-generations // fate.period) * fate.period
    ahead, past = (piece.later(world, progress, memory, time) for time in (laps, laps - generations))
    if piece.cells - ahead.cells:
        return None
    gained = analysis.objects_of(Universe(ahead.cells - piece.cells, world.rule), progress)
    ships = [Cells.from_points(one.orbit.at(-generations)) for one in gained if one.orbit and one.course]
    # A ship that was still being made then is left to the gun.
    free = {one.cells for one in analysis.objects_of(past.alone(world), progress) if one.course}
    cells = reduce(sub, (ship for ship in ships if ship in free), past.cells)
    result = replace(past, contents=past.contents.evolved(Pattern.of(cells)))
    return past if piece.cells - result.later(world, progress, memory, generations).cells else result
