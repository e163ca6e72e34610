"""Dragging a part that is joined to others. It keeps to its lane, and takes along whatever must follow."""

import math
from dataclasses import replace
from functools import reduce
from operator import or_

from lifestudio.analysis.circuit.parts import Connection, Part, Signal, Wiring
from lifestudio.editing.life.fitting import Fit, works
from lifestudio.editing.life.sheet import Sheet
from lifestudio.editing.life.workbench import Workbench
from lifestudio.model import Cells, Message, Pattern, Point, Progress
from lifestudio.model.points import joined

# Oscillators further on may need a whole number of their periods.
_MOST_LAPS_BACK = 15


def slide_for(bench: Workbench, start: Sheet, travel: Point, reach: int, progress: Progress) -> Fit | None:
    """For the piece of the sheet as the drag began. None if it is joined to nothing, or is pulled off its lane."""
    piece, design = start.selected_piece(), bench.wiring(start, progress)
    moving = {part for part, cells in design.parts.items() if 2 * (cells & piece.cells).population > cells.population}
    moving = _with_followers(moving, design)
    links = [
        link for link in design.links if link.signal.kind.motion and (link.source or not _is_in(link, piece.cells))
    ]
    ways_in = [link for link in links if link.target in moving and link.source not in moving]
    if not (lanes := ways_in or [link for link in links if link.source in moving and link.target not in moving]):
        return None
    ship = lanes[0].signal
    (dx, dy), lap = ship.step, ship.kind.orbit.period
    wanted = round((travel[0] * dx + travel[1] * dy) / (dx * dx + dy * dy))
    if math.dist(travel, (wanted * dx, wanted * dy)) > 2 * reach + abs(wanted) / 4:
        return None
    moving = _with_followers(moving, design, ship)
    period = math.lcm(*(part.period for part in design.parts))
    for laps in range(wanted, 0, -1 if wanted > 0 else 1)[: min(period, _MOST_LAPS_BACK)]:
        sheet = _slid(start, design, moving, ship, laps)
        after = bench.wiring(sheet, progress)
        if works(design, after) and len(after.reached) >= len(design.reached) and bool(after.loop) >= bool(design.loop):
            if after.loop and design.loop and moving.intersection(design.loop.parts):
                return Fit(Message("The loop takes {count} generations.", count=after.loop.generations), sheet, after)
            turns = [_along(one, ship) for part in design.parts if part in moving for one in part.outputs[:1]]
            delay = laps * lap * (bool(ways_in) - turns[-1]) if turns else laps * lap
            return Fit(Message("Delay: {count} generations", count=f"{delay:+}" if delay else "0"), sheet, after)
    refusal = Message("The circuit would break there. Pull the part off its lane to detach it.")
    return Fit(refusal if wanted else Message("Delay: {count} generations", count="0"), start, design)


def _with_followers(moving: set[Part], design: Wiring, ship: Signal | None = None) -> set[Part]:
    """A restless signal joins its parts rigidly. So does a ship, from there on, unless it flies along the slide."""
    more = set(moving)
    for source, signal, target in design.links:
        if source and not signal.kind.motion and moving & {source, target}:
            more |= {source, target}
        elif ship and source in moving and not _along(signal, ship):
            more.add(target)
    return moving if more == moving else _with_followers(more, design, ship)


def _is_in(link: Connection, cells: Cells) -> bool:
    return bool(Cells.from_points(link.signal.at(0)) & cells)


def _along(signal: Signal, ship: Signal) -> int:
    """1 if it flies the same way, -1 if the opposite way, and otherwise 0."""
    return (signal.step == ship.step) - (signal.step == (-ship.step[0], -ship.step[1]))


def _slid(start: Sheet, design: Wiring, moving: set[Part], ship: Signal, laps: int) -> Sheet:
    """Signals in the parts, and on the lanes that move, go with them. Oscillators take their new phase."""
    inside = [link.signal for link in design.links if not link.source and link.target in moving]
    inside = [one for one in inside if not _along(one, ship)]
    own = joined(*(part.envelope for part in moving), *(one.at(0) for one in inside))
    passing = joined(*(one.at(0) for one in design.signals if _along(one, ship)))
    cells = start.universe.live & Cells.from_points(own) - Cells.from_points(passing)
    groups = [group for group in start.ground_annotation.groups if any(group & design.parts[part] for part in moving)]
    others = reduce(or_, (places for part, places in design.parts.items() if part not in moving), Cells())
    mask = cells | start.selected_piece().contents.places
    mask = reduce(or_, (group for group in groups if not group & others), mask)
    whole = start.deselected()
    lifted = whole.lifting(whole.piece_of(mask - others))
    piece, delay = lifted.selected_piece(), laps * ship.kind.orbit.period
    pattern = piece.cells
    for part in (part for part in moving if delay % part.period):
        pattern = pattern - design.parts[part] | Cells.from_points(part.at(-delay))
    if pattern != piece.cells:
        late = joined(*(one.at(-delay) for one in inside))
        pattern = pattern - Cells.from_points(joined(*(one.at(0) for one in inside))) | Cells.from_points(late)
        piece = replace(piece, contents=piece.contents.evolved(Pattern.of(pattern)))
    return lifted.holding(piece.nudged(laps * ship.step[0], laps * ship.step[1]))
