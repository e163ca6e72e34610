"""Writes resources/links.json, from which routes and guns are built. Run it when the library gains a part.

It joins the library's parts in every short way, runs each, eats spare gliders, and keeps the smallest that do the same.
The table has these roles:

    snarks          the Snark
    turns           a glider to a glider, with each direction, colour and remainder of timing
    splitters       the same, with a second glider to spare
    edge shooters   the turns that leave most room beside the glider that they send
    multipliers     those that pass every second, third or fourth glider
    eaters          the eater
    from Herschels  a Herschel to a glider. Its own first glider may be left over, since a design often eats it
    conduits        a Herschel to a Herschel, likewise
    to Herschels    a glider to a Herschel
    guns            the library's own that fire one glider
"""

import base64
import json
import math
import zlib
from collections import defaultdict
from dataclasses import dataclass
from functools import cache, cached_property, reduce
from itertools import permutations, product
from pathlib import Path
from typing import NamedTuple

import numpy as np

from lifestudio.analysis.budget import Budget
from lifestudio.analysis.circuit.parts import GLIDER, HERSCHEL, Part, Signal, laying
from lifestudio.analysis.circuit.ports import library_part, repeat_time_of
from lifestudio.analysis.circuit.running import is_whole, run, without
from lifestudio.analysis.circuit.signals import signal_of
from lifestudio.analysis.library import built_in
from lifestudio.analysis.objects.space import Space
from lifestudio.model.geometry import ORIENTATIONS, RigidMove
from lifestudio.model.points import Points, bounds_of, clusters, joined
from lifestudio.model.rules import LIFE
from lifestudio.search.routes.links import KINDS, LAP, Flight, Footprint
from lifestudio.search.routes.sites import swept

TABLE = Path(__file__).resolve().parents[1] / "resources" / "links.json"
SPACE, BUDGET = Space.of(LIFE), Budget(10**15)
FOLDERS = "reflectors", "conduits", "catalysts", "guns"
PARTS = {entry.path.stem: part for entry in built_in() if entry.category in FOLDERS and (part := library_part(entry))}
EATER, SINK = "eater-1-and-glider", "sw-2"
QUICK, RUN_UP, LONGEST, MOST_DISTURBED = 78, 160, 1000, 30


def stems(takes, gives):
    def fits(part):
        return part.period == 1 and [one.kind for one in part.inputs] == [takes] and part.outputs

    return [stem for stem, part in PARTS.items() if fits(part) and part.outputs[0].kind == gives]


@dataclass(frozen=True)
class Assembly:
    """`herschel` comes out of its last part, and is taken away by a sink that is no part of it."""

    parts: tuple[tuple[str, RigidMove], ...]
    input: Signal
    herschel: Signal | None = None

    def then(self, stem, signal=None):
        move, delay = laying(PARTS[stem].inputs[0], signal or self.herschel)
        made = (one.placed(move, delay) for one in PARTS[stem].outputs if one.kind == HERSCHEL)
        return Assembly((*self.parts, (stem, move)), self.input, self.herschel if signal else next(made, None))

    @cached_property
    def cells(self):
        return joined(*(move.points(PARTS[stem].cells) for stem, move in self.parts))

    @cached_property
    def with_sink(self):
        return (self.then(SINK) if self.herschel else self).cells

    def gliders(self, waits):
        """What leaves, if signals come after those waits and all is then as it was."""
        still, time = self.with_sink, -RUN_UP if self.input.kind == GLIDER else 0
        cells = still
        for wait in waits:
            cells = joined(run(cells, wait, SPACE, BUDGET), self.input.at(time))
        for stretch in -time, *[LONGEST // 10] * 10:
            if len(without(still, cells := run(cells, stretch, SPACE, BUDGET))) > MOST_DISTURBED * len(waits):
                return None
        left = without(cells, still)
        if len(left) > 50 or len(cells) - len(left) != len(still):
            return None
        found = [signal_of(one, LONGEST) for one in clusters(left, 1)]
        return found if all(one and one.kind == GLIDER for one in found) else None

    @cached_property
    def leaving(self):
        return self.gliders((0,))

    @cached_property
    def is_quick(self):
        three = self.gliders((0, QUICK, QUICK)) if self.least_repeat_time <= QUICK else None
        return three is not None and len(three) == 3 * len(self.leaving)

    @property
    def least_repeat_time(self):
        return max(repeat_time_of(PARTS[stem]) for stem, _ in self.parts)


class Measured(NamedTuple):
    assembly: Assembly
    outputs: tuple[Signal, ...]
    envelope: Points
    rests_at: int

    def like(self, gliders):
        return tuple(output for one in gliders for output in self.outputs if output.course == one.course)


@cache
def beginning(stem):
    start = Signal(PARTS[stem].inputs[0].kind, RigidMove(), 0)
    return Assembly((), start, start).then(stem)


@cache
def measured(assembly):
    if (gliders := assembly.leaving) is None:
        return None
    still = assembly.with_sink
    history = [joined(still, assembly.input.cells)]

    def is_at_rest(cells, time):
        is_few = len(cells) == len(still) + 5 * len(gliders)
        return is_few and not len(without(cells, joined(still, *(one.at(time) for one in gliders))))

    while not is_at_rest(history[-1], len(history) - 1):
        if len(history) > LONGEST:
            return None
        history.append(SPACE.step(history[-1]).copy())
    rests_at, outputs = len(history) - 1, []
    for _ in range(10 * LAP):
        history.append(SPACE.step(history[-1]).copy())
    for glider in gliders:
        touched = next(time for time in reversed(range(len(history))) if not is_whole(glider.at(time), history[time]))
        outputs.append(first := glider.onward((touched - glider.time) // LAP + 1))
        for time in range(first.time + 1, len(history)):
            history[time] = without(history[time], glider.at(time))
    return Measured(assembly, tuple(outputs), joined(*history), rests_at)


def eaten(assembly, kept):
    """With an eater, as near as can be, for each glider but those, which come in that order."""
    if not (whole := measured(assembly)):
        return None
    envelope, entry, kept = whole.envelope, assembly.input, whole.like(kept)
    lanes = [*kept, *([entry.onward(-200)] if entry.kind == GLIDER else [])]
    flying = list(whole.outputs)
    for spare in (one for one in whole.outputs if one not in kept):
        flying.remove(spare)
        around, choices = Footprint(assembly.with_sink, envelope), []
        for way in spare.alike():
            for laps in range(40):
                eater = PARTS[EATER].placed(*laying(PARTS[EATER].inputs[0], way.onward(laps)))
                room = Footprint(eater.cells, eater.envelope)
                is_aside = all(room.free_laps(*Flight.of(one)[:2]) == math.inf for one in lanes + flying)
                if is_aside and not around.touches(room.still, 0j):
                    longer = assembly.then(EATER, way.onward(laps))
                    if (left := longer.leaving) is not None and len(left) == len(flying):
                        choices.append((longer, joined(envelope, eater.envelope)))
                        break
        if not choices:
            return None
        assembly, envelope = min(choices, key=lambda one: bounds_of(one[1]).area)
    done = measured(assembly)
    return done and done._replace(outputs=done.like(kept))


def effect(output, is_mirrored=False):
    """Its direction, colour and remainder of timing. A link that takes a glider can be mirrored, so left is right."""
    point, step, time = Flight.of(output)
    if is_mirrored and step == 1 - 1j:
        mirror = Signal(GLIDER, RigidMove(), 0).alike()[1]
        return effect(output.placed(mirror.move, mirror.time))
    way = point / (1 + 1j)
    return step, way.real % 1, (time - LAP * int(way.real + way.imag)) % (2 * LAP)


def smallest(choices, size, most):
    """For each effect so many that are quick, and a slow one if it is smaller. Each comes with the gliders to keep."""
    by_effect, found = defaultdict(list), []
    for assembly, kept in sorted(choices, key=lambda one: size(one[0])):
        by_effect[effect(kept[0], assembly.input.kind == GLIDER)].append((assembly, kept))
    for alike in by_effect.values():
        quick, slow = [], []
        for assembly, kept in alike:
            is_wanted = len(quick) < most and (not (quick or slow) or assembly.is_quick)
            if is_wanted and (done := eaten(assembly, kept)):
                (quick if done.assembly.is_quick else slow).append(done)
        found += quick + slow[:1]
    return found


def population(assembly):
    return len(assembly.cells) + len(PARTS[EATER].cells) * len(assembly.leaving)


def area(assembly):
    return bounds_of(assembly.cells).area


def clearance(whole):
    """How many lanes aside another glider must keep."""
    (point, step, _), cells = Flight.of(whole.outputs[0]), whole.envelope @ (1, 1j)
    aside = ((cells - point) / step).imag
    return min(aside.max(), -aside.min())


def first_glider(assembly):
    """Of the Herschel that comes in, if it gets away."""
    return [one for one in assembly.leaving if one in beginning(SINK).leaving]


def packed(cells):
    box = bounds_of(cells)
    grid = np.zeros((box.height, box.width), bool)
    grid[cells[:, 1] - box.top, cells[:, 0] - box.left] = True
    return [*box[:3], base64.b64encode(zlib.compress(np.packbits(grid).tobytes(), 9)).decode()]


def spelled(signal):
    return signal and [KINDS.index(signal.kind), *place(signal.move), signal.time]


def name_of(part):
    return str(part.name).removesuffix(" and glider")


def place(move):
    return [ORIENTATIONS.index(move.orientation), *move.offset]


def row(parts, signal, outputs, envelope, repeat_time, settling=0, divisor=1):
    return repeat_time and {
        "parts": [[name_of(PARTS[stem]), *place(move)] for stem, move in parts],
        "input": spelled(signal),
        "outputs": list(map(spelled, outputs)),
        "times": [repeat_time, settling],
        "divisor": divisor,
        "envelope": packed(envelope),
    }


def row_of_run(whole, role):
    """A gun is run at its own period, so a splitter needs only a bound on its repeat time."""
    assembly, outputs, envelope, rests_at = whole
    if assembly.herschel:
        outputs = assembly.herschel, *outputs
    if role == "splitters":
        repeat_time = max(assembly.least_repeat_time, 0 if assembly.is_quick else 2 * QUICK)
    else:
        repeat_time = repeat_time_of(Part(None, assembly.cells, 0, 1, (assembly.input,), outputs, envelope, SPACE))
    settling = max(rests_at - outputs[0].time, 0) if outputs else 0
    return row(assembly.parts, assembly.input, outputs, envelope, repeat_time, settling)


def row_of_multiplier(stem):
    part = PARTS[stem]
    envelope, divisor = off_the_lane(part.envelope, part.inputs[0], -1), len(part.inputs)
    return row([(stem, RigidMove())], part.inputs[0], part.outputs, envelope, repeat_time_of(part), 0, divisor)


def row_of_gun(stem):
    part = PARTS[stem]
    envelope = off_the_lane(swept(part.cells, 2 * part.period), part.outputs[0], 1)
    return row([(stem, RigidMove())], None, part.outputs, envelope, part.period)


def off_the_lane(cells, glider, sign):
    """Without those of the lane ahead of it, or behind it."""
    point, step, _ = Flight.of(glider)
    way = (cells @ (1, 1j) - point) / step
    return cells[(sign * way.real < 3) | (abs(way.imag) > 1.5)]


def tabulated():
    conduits, converters = stems(HERSCHEL, HERSCHEL), stems(HERSCHEL, GLIDER)
    quick = [stem for stem in conduits if repeat_time_of(PARTS[stem]) <= QUICK]
    middles = [(), *product(conduits), *product(conduits, repeat=2)]

    def working(rows):
        assemblies = (reduce(Assembly.then, rest, beginning(first)) for first, *rest in rows)
        return [one for one in assemblies if one.leaving is not None]

    syringed = (("syringe", *middle, last) for middle in (*middles, *product(quick, repeat=3)) for last in converters)
    reflecting = working([*((stem,) for stem in stems(GLIDER, GLIDER) if stem != "snark"), *syringed])
    converting = working((*middle, last) for middle in middles for last in converters)
    singly = [(one, [glider]) for one in reflecting for glider in one.leaving]
    doubly = [(one, pair) for one in reflecting for pair in permutations(one.leaving, 2)]
    leaving = [(one, dict.fromkeys([glider, *first_glider(one)])) for one in converting for glider in one.leaving]
    at_edge = (eaten(one, kept) for one, kept in singly if len(one.parts) <= 3 and one.is_quick)
    syringes = working(("syringe", *middle) for middle in middles if len(middle) < 2)
    measures = {
        "snarks": [measured(beginning("snark"))],
        "turns": smallest(singly, population, 1),
        "splitters": smallest(doubly, area, 3),
        "edge shooters": sorted(filter(None, at_edge), key=lambda one: (clearance(one), area(one.assembly)))[:4],
        "eaters": [measured(beginning(EATER))],
        "from Herschels": smallest([(one, list(kept)) for one, kept in leaving], population, 1),
        "conduits": [eaten(one, first_glider(one)) for one in working(middles[1:])],
        "to Herschels": [eaten(one, ()) for one in syringes],
    }
    table = {role: [row_of_run(one, role) for one in found if one] for role, found in measures.items()}
    table["multipliers"] = [row_of_multiplier(stem) for stem, part in PARTS.items() if part.inputs[1:] and part.outputs]
    table["guns"] = [row_of_gun(stem) for stem, part in PARTS.items() if not part.inputs and len(part.outputs) == 1]
    return {role: list(filter(None, rows)) for role, rows in table.items()}


def main():
    table = tabulated()
    used = {name for rows in table.values() for one in rows for name, *_ in one["parts"]}
    parts = (f"{json.dumps(name_of(p))}: {json.dumps(packed(p.cells))}" for p in PARTS.values() if name_of(p) in used)
    roles = (f'"{role}": [\n' + ",\n".join(map(json.dumps, rows)) + "\n]" for role, rows in table.items())
    TABLE.write_text('{"parts": {\n' + ",\n".join(parts) + "\n},\n" + ",\n".join(roles) + "}\n", encoding="ascii")
    print(", ".join(f"{len(rows)} {role}" for role, rows in table.items()))


if __name__ == "__main__":
    main()
