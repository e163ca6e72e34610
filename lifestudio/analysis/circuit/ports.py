"""The inputs and outputs of a part, found by running it."""

from functools import cache, lru_cache
from itertools import islice, product, takewhile

import numpy as np

from lifestudio import formats
from lifestudio.analysis.budget import WORK_PER_EFFORT, Budget
from lifestudio.analysis.circuit.layout import Layout
from lifestudio.analysis.circuit.leading import conduction, led_away, removal_of, signals_led_away
from lifestudio.analysis.circuit.parts import GLIDER, Part, Signal
from lifestudio.analysis.circuit.repeating import Pass, repeat_times
from lifestudio.analysis.circuit.running import history, is_whole
from lifestudio.analysis.circuit.signals import signal_of
from lifestudio.analysis.fate import final_objects
from lifestudio.analysis.kernels import among
from lifestudio.analysis.library import Entry, translated_name
from lifestudio.analysis.objects.growth import Growth, streams
from lifestudio.analysis.objects.periodic import Batch, run
from lifestudio.analysis.objects.space import Space
from lifestudio.model import Message
from lifestudio.model.geometry import ORIENTATIONS, RigidMove
from lifestudio.model.points import Points, Shape, as_shape, bounds_of, joined
from lifestudio.model.rules import LIFE

OWN_PART, _OWN_GUN = Message("Your own part"), Message("Gun")
_LONGEST_CONDUIT = 600
_LONGEST_PASS = 20_000
_FEWEST_IN_A_GUN, _LARGEST_PROBED, _PROBE_TIME = 4, 120, 200


def part_of(cells: Points, space: Space, budget: Budget, name: Message | None = None) -> Part | None:
    """Of catalysts with their demonstration input, of small ones that take a glider, or of a gun, at generation 0."""
    layout = Layout.of(cells, space, budget.share(1 / 8))
    if layout.fixtures and not layout.engines and (part := part_in(layout, budget, name or OWN_PART)):
        return part
    if not (layout.engines or layout.ships or layout.restless):
        return _probed(layout, budget, name or OWN_PART) if len(cells) <= _LARGEST_PROBED else None
    if not (layout.engines or len(layout.fixtures) >= _FEWEST_IN_A_GUN):
        return None
    growth = final_objects(cells, space, budget.share(1))
    if not isinstance(growth, Growth) or growth.time > _LONGEST_PASS + 8 * growth.period:
        return None
    outputs = []
    for stream in streams(growth, 0, space, budget):
        for first in map(Signal.of, stream.courses):
            first = first.onward(first.laps_to(stream.point))
            times = range(first.time % stream.interval, growth.period, stream.interval)
            outputs += [first._replace(time=time) for time in times]
    stays = not any(engine.orbit.moves for engine in growth.engines)
    gun = Part(name or _OWN_GUN, cells, 0, growth.period, (), tuple(outputs), cells, space)
    return gun if outputs and stays else None


def part_in(layout: Layout, budget: Budget, name: Message = OWN_PART) -> Part | None:
    """The fixtures that the layout's signals disturb, if they recover."""
    space, restless = layout.space, [signal_of(one, 0, layout.space) for one in layout.restless]
    if None in restless or not (restless or layout.ships):
        return None
    ending = layout.tried(budget)
    if not ending or (ending.time and not ending.restores(layout.parts, space)):
        ending = conduction(
            layout, min(ending.time if ending else _LONGEST_PASS, _LONGEST_CONDUIT), set(), budget.share(1)
        )
    if not (ending and 0 < ending.time <= _LONGEST_PASS):
        return None
    used = [ship for ship in layout.ships if not ending.sends(ship.course(0))]
    made = [ship for ship in ending.ships if not any(ship.course(0) == one.course(0) for one in layout.ships)]
    # The glider that is put in for a Herschel that was led away is no output of this part.
    for time, _, added in ending.changes:
        made = [ship for ship in made if not np.array_equal(ship.at(time)[0], added)]
    end = ending.time + max((ship.object.period for ship in made), default=0)
    phases = list(islice(history(layout.cells, space, budget, ending.changes), end + 1))
    inputs = [*filter(None, restless), *(_last_free(ship, phases) for ship in used)]
    outputs = [*signals_led_away(ending.changes), *(_first_free(ship, phases) for ship in made)]
    if not inputs:
        return None
    inputs.sort(key=lambda one: one.time)
    envelope = joined(*phases[max(inputs[0].time, 0) :], inputs[0].cells)
    return Part(name, layout.at_rest(), 0, layout.period, tuple(inputs), tuple(outputs), envelope, space)


@cache
def library_part(entry: Entry) -> Part | None:
    name, cells = translated_name(entry.name), formats.load(entry.path).universe.cells()
    return part_of(cells, Space.of(LIFE), Budget(WORK_PER_EFFORT), name if isinstance(name, Message) else None)


def repeat_time_of(part: Part) -> int | None:
    """Of the part alone, where the first glider of a Herschel that comes out is eaten or gets away."""
    return min(filter(None, repeat_times_of(part)), default=None)


def repeat_times_of(part: Part) -> tuple[int | None, int | None]:
    """With that glider, and without it if that helps."""
    part = part.at_home()
    cells = joined(part.at(0), *(one.at(0) if one.kind.motion else one.cells for one in part.inputs))
    return _repeat_times(as_shape(cells), tuple(one for one in part.outputs if not one.kind.motion), part.space)


@lru_cache(maxsize=256)
def _repeat_times(cells: Shape, restless_outputs: tuple[Signal, ...], space: Space) -> tuple[int | None, int | None]:
    budget = Budget(WORK_PER_EFFORT)
    layout = Layout.of(np.array(cells), space, budget.share(1))
    ending = layout.recovery(budget, [change for one in restless_outputs for change in led_away(removal_of(one))])
    return repeat_times(Pass(layout, ending), budget) if ending else (None, None)


def _probed(layout: Layout, budget: Budget, name: Message) -> Part | None:
    """A glider is sent down every lane. Of the ways in which it is taken, the busiest is what the part is for."""
    cells, space, found = layout.cells, layout.space, []
    box = bounds_of(cells)
    reach = (box.width + box.height) // 2 + 6
    end = 8 * reach + _PROBE_TIME
    at_rest = layout.at_rest(end)
    lanes = product(ORIENTATIONS[:4], range(-reach, reach + 1), range(layout.period)) if space.rule == LIFE else ()
    for turn, lane, wait in takewhile(lambda _: budget.left > 0, lanes):
        glider = Signal(GLIDER, RigidMove(offset=(lane - reach, -reach)), wait).placed(RigidMove(turn, box.middle))
        later = run(joined(cells, glider.at(0)), end, space, budget)
        if among(at_rest, later).all() and len(later) <= len(at_rest) + 15 and not among(glider.at(end), later).all():
            found.append(part_in(layout.sent([glider], budget), budget, name))
    return max(filter(None, found), key=lambda part: (len(part.outputs), len(part.envelope)), default=None)


def _last_free(ship: Batch, phases: list[Points]) -> Signal:
    signal = Signal.of(ship.course(0))
    touched = next((time for time, cells in enumerate(phases) if not is_whole(signal.at(time), cells)), len(phases))
    # A lap sooner, since a ship that is whole may already have a child with something.
    return signal.onward((touched - 1 - signal.time) // ship.object.period - 1)


def _first_free(ship: Batch, phases: list[Points]) -> Signal:
    signal, times = Signal.of(ship.course(0)), reversed(range(len(phases)))
    touched = next((time for time in times if not is_whole(signal.at(time), phases[time])), -1)
    return signal.onward((touched - signal.time) // ship.object.period + 1)
