"""Chains of the library's parts, damaged at random. Whatever the report claims is held to plain running."""

import random
from functools import cache, reduce
from itertools import product
from operator import or_

import pytest

from lifestudio import Universe, advance
from lifestudio.analysis import circuit_of, fate_of, objects_of
from lifestudio.analysis.circuit.parts import HERSCHEL
from lifestudio.analysis.circuit.signals import signal_of
from lifestudio.model.cells import Cells
from lifestudio.model.geometry import ORIENTATIONS
from tests.analysis.circuits import chain, design_of, flown, on_lane
from tests.pictures import BLOCK, GLIDER, universe

CONDUITS = "f116", "f117", "fx77", "fx119", "fx153", "l112", "l156", "r64", "r190", "rx202"
LONG_AFTER = 12_000


def after(cells, generations):
    return advance(Universe(cells), generations).live


@cache
def with_rim(cells):
    return reduce(or_, (cells.translated(*step) for step in product((-1, 0, 1), repeat=2)))


def is_whole(part, cells):
    return cells & with_rim(part) == part


def staying(cells):
    late = after(cells, LONG_AFTER)
    return late.cropped(cells.bounds.grown(LONG_AFTER // 10))


def led_away(cells, signals):
    """With each taken out at its generation, and its first glider put in."""
    changes, time = [], 0
    for signal in signals:
        assert signal.kind == HERSCHEL
        herschel, generation = Cells.from_points(signal.cells), signal.time
        (glider,) = (one.cells for one in objects_of(Universe(after(herschel, 21))) if one.course)
        changes += [(generation, herschel, Cells()), (generation + 21, Cells(), glider)]
    for generation, removed, added in sorted(changes, key=lambda change: change[0]):
        cells, time = after(cells, generation - time), generation
        assert not removed - cells
        cells = cells - removed | added
    return cells


def working_chain(chance):
    """Its still lifes, its input, and the Herschel that comes out, if one does."""
    while True:
        stems = chance.choices(CONDUITS, k=chance.randint(1, 3))
        stems = ["syringe"] * chance.randint(0, 1) + stems + ["nw31"] * chance.randint(0, 1)
        stages, signal, output = chain(*stems)
        parts, step = reduce(or_, stages), {"syringe": 127, "nw31": 0}
        time = sum(step[stem] if stem in step else int(stem.lstrip("bflrx")) for stem in stems)
        fits = after(parts, 1) == parts and not (output and output - after(parts | signal, time))
        if fits and staying(led_away(parts | signal, [signal_of(output.points(), time)] if output else [])) == parts:
            return [one.cells for one in objects_of(Universe(parts))], signal, output


def damaged(parts, signal, chance):
    """The parts and the signals, after one slip or addition."""
    parts, box = list(parts), reduce(or_, parts).bounds.grown(8)
    somewhere = chance.randrange(box.left, box.right), chance.randrange(box.top, box.bottom)
    match chance.randrange(4):
        case 0:
            parts.pop(chance.randrange(len(parts)))
        case 1:
            parts.append(
                parts.pop(chance.randrange(len(parts))).translated(chance.choice((-1, 1)), chance.randint(-1, 1))
            )
        case 2:
            parts.append(universe(BLOCK, at=somewhere).live)
        case 3:
            signal |= universe(GLIDER).live.oriented(chance.choice(ORIENTATIONS)).translated(*somewhere)
    return parts, signal


def report(cells):
    return circuit_of(Universe(cells), fate_of(Universe(cells)))


@pytest.mark.parametrize("seed", [0, 1, 2, 3, 26])
def test_a_chain_that_works_reads_so(seed):
    parts, signal, output = working_chain(random.Random(seed))
    circuit = report(design_of(signal, *parts).live)
    assert (circuit.losses, circuit.debris, bool(circuit.unjudged)) == ((), (), False)
    assert [Cells.from_points(one.cells) for one in circuit.led_away] == ([output] if output else [])
    assert circuit.repeat_time


@pytest.mark.parametrize("seed", range(20))
def test_a_damaged_chain_reads_as_it_runs(seed):
    chance = random.Random(seed)
    parts, signal, output = working_chain(chance)
    while True:
        slipped, signals = damaged(parts, signal, chance)
        cells = design_of(signals, *slipped).live
        if all(is_whole(part, cells) for part in slipped) and after(cells - signals, 1) == cells - signals:
            break
    # Half are caught in mid-reaction.
    age = chance.choice((0, chance.randrange(300)))
    cells = after(cells, age)
    circuit = report(cells)
    if circuit is None:
        assert age or not any(part - staying(cells) for part in slipped)
        return
    end = staying(led_away(cells, circuit.led_away))
    lost = reduce(or_, (loss.kind.cells for loss in circuit.losses), Cells())
    for loss in circuit.losses:
        assert loss.generation is None or not is_whole(loss.kind.cells, after(cells, loss.generation))
    if circuit.watched_until is not None:
        return
    assert all(not is_whole(loss.kind.cells, end) for loss in circuit.losses if not loss.is_only_out_of_phase) or age
    for part in slipped:
        if is_whole(part, cells) and not is_whole(part, end):
            assert part & lost or circuit.unjudged & part
    if not (circuit.losses or circuit.unjudged):
        assert all(is_whole(part, end) for part in slipped if 2 * (part & cells).population > part.population)
        assert bool(circuit.debris) == bool(end - cells) or age
    if circuit.led_away and output and not age:
        assert output in [Cells.from_points(one.cells) for one in circuit.led_away]
    assert output or age or not circuit.led_away


@pytest.mark.parametrize("seed", range(8))
def test_a_chain_that_shares_a_snark_with_another_glider_reads_as_it_runs(seed):
    chance, output = random.Random(seed), True
    while output:
        parts, signal, output = working_chain(chance)
    converter = design_of(signal, *parts)
    snark, glider = on_lane("snark", advance(converter, 900), 30)
    # The converter's own glider would be there at generation 1,020.
    cells = converter.live | snark | flown(glider, chance.randint(-60, 60) - 1020)
    circuit, end = report(cells), staying(cells)
    assert not circuit.led_away
    assert bool(circuit.losses) == (not all(is_whole(part, end) for part in (*parts, snark)))
    assert bool(circuit.losses or circuit.debris) == (end != design_of(snark, *parts).live)


@pytest.mark.parametrize("middle", ["f117", "fx119", "r190"])
def test_a_second_glider_gets_through_a_chain_from_its_repeat_time_on(middle):
    stages, glider, _ = chain("syringe", "f117", middle, "nw31")
    parts = reduce(or_, stages)
    time, gained = report(parts | glider).repeat_time, after(parts | glider, 2000).population - parts.population

    def works(wait):
        end = after(parts | glider | flown(glider, -wait), 2000)
        return not parts - end and (end - parts).population == 2 * gained

    assert [wait for wait in range(time - 1, time + 40) if not works(wait)] == [time - 1]
