"""The inputs and outputs that are found for a part are held to plain running."""

import random

import pytest

from lifestudio import Universe, advance, gun, identify
from lifestudio.analysis import objects_of
from lifestudio.analysis.budget import WORK_PER_EFFORT, Budget
from lifestudio.analysis.circuit import leading
from lifestudio.analysis.circuit.parts import GLIDER, HERSCHEL, B, R, Signal, laying
from lifestudio.analysis.circuit.ports import library_part, part_of, repeat_time_of
from lifestudio.analysis.circuit.signals import signal_of
from lifestudio.analysis.circuit.tracing import tracing_of
from lifestudio.analysis.library import built_in
from lifestudio.analysis.objects.space import Space
from lifestudio.model import Cells
from lifestudio.model.geometry import ORIENTATIONS, RigidMove
from lifestudio.model.points import translated
from lifestudio.model.rules import LIFE
from tests.analysis.circuits import on_lane
from tests.analysis.specimens import classic
from tests.analysis.test_damaged_circuits import is_whole
from tests.pictures import cell_set


def as_set(*several):
    return {cell for cells in several for cell in map(tuple, cells.tolist())}


def after(cells, generations):
    return cell_set(advance(Universe.from_cells(cells), generations))


def from_library(stem):
    return library_part(next(entry for entry in built_in() if entry.path.stem == stem))


def own_part(cells):
    return part_of(Cells.from_points(cells).points(), Space.of(LIFE), Budget(WORK_PER_EFFORT))


def somewhere(chance):
    return RigidMove(chance.choice(ORIENTATIONS), (chance.randint(-50, 50), chance.randint(-50, 50)))


@pytest.mark.parametrize(
    "stem", ["glider", "lightweight-spaceship", "loafer", "herschel", "r-pentomino", "pi-heptomino"]
)
def test_a_signal_is_the_same_however_it_is_turned_and_whenever_it_is_seen(stem):
    kinds = set()
    for turn in ORIENTATIONS:
        start = Universe(classic(stem).live.oriented(turn).translated(7, -3))
        first = signal_of(start.cells(), 0)
        for age in range(5):
            signal = signal_of(advance(start, age).cells(), age)
            kinds.add(signal.kind)
            assert signal.time + signal.flight_to(first) == first.time
            for way in signal.alike():
                assert after(as_set(way.cells), 20 - way.time) == cell_set(advance(start, 20))
    assert len(kinds) == 1


@pytest.mark.parametrize("stem", ["snark", "buckaroo", "bumper", "silver-reflector", "syringe", "fx119", "nw31"])
def test_a_part_fitted_to_a_signal_gives_its_outputs_when_it_says(stem):
    chance, part = random.Random(stem), from_library(stem)
    signal = Signal(part.inputs[0].kind, somewhere(chance), chance.randrange(100))
    fits = [part.placed(*laying(part.inputs[0], way)) for way in signal.alike()]
    assert len(fits) == (2 if signal.kind == GLIDER else 1)
    for fit in fits:
        start = as_set(fit.at(signal.time), signal.cells)
        assert fit.outputs
        for output in fit.outputs:
            assert as_set(output.cells) <= after(start, output.time - signal.time)
        assert after(start, fit.outputs[0].time - signal.time - 1) <= as_set(fit.envelope)


@pytest.mark.parametrize(("stem", "period", "streams"), [("simkin-glider-gun", 120, 1), ("b-52-bomber", 104, 2)])
def test_a_guns_outputs_have_their_lane_timing_and_period(stem, period, streams):
    gun, later = from_library(stem), cell_set(advance(classic(stem), 1000))
    assert (gun.inputs, gun.period, len(gun.outputs)) == ((), period, streams)
    assert all(as_set(output.at(1000 - lap * period)) <= later for output in gun.outputs for lap in (1, 2, 3))


@pytest.mark.parametrize(("stem", "kind", "time"), [("l156", R, 69), ("fx153", B, 94)])
def test_the_first_stage_of_a_conduit_puts_out_its_own_kind_of_signal(stem, kind, time):
    whole = from_library(stem)
    start = as_set(whole.cells, whole.inputs[0].cells)
    history = [Cells.from_points(after(start, age)) for age in range(time)]
    stills = [one.cells for one in objects_of(Universe.from_cells(as_set(whole.cells)))]
    used = [one.points() for one in stills if not all(is_whole(one, cells) for cells in history)]
    part = own_part(as_set(whole.inputs[0].cells, *used))
    assert [(one.kind, one.time) for one in (part.inputs[0], part.outputs[0])] == [(HERSCHEL, 0), (kind, time)]


def test_what_does_not_recover_is_no_part():
    snark = from_library("snark")
    assert own_part(as_set(snark.cells, snark.inputs[0].placed(RigidMove(offset=(1, 0))).at(0))) is None


def test_a_part_has_the_same_repeat_time_wherever_it_is():
    move = somewhere(random.Random(1))
    parts = map(from_library, ("snark", "f117", "syringe", "cc-semi-snark"))
    assert [repeat_time_of(part.placed(move, 17)) for part in parts] == [43, 63, 78, 51]


def test_a_guns_stream_is_followed_through_a_reflector_that_stands_close_to_it():
    design = gun(200)[0].universe
    for time, distance in (200, 0), (400, 16):
        leader = advance(design, time).live - advance(design, time - 200).live
        design |= Universe(on_lane("snark", Universe(leader), distance)[0])
    wiring = tracing_of(design, (), (), Budget(WORK_PER_EFFORT)).wiring()
    assert advance(design, 1400).population == advance(design, 1200).population + 5
    assert not wiring.inputs and [port.interval for port in wiring.outputs] == [200]


@pytest.mark.parametrize(("period", "age"), [(200, 0), (200, 176), (173, 18), (173, 108), (90, 65), (400, 273)])
def test_a_running_gun_is_seen_as_the_parts_that_it_was_built_of(period, age):
    built = gun(period)[0]
    wiring = tracing_of(advance(built.universe, age), (), (), Budget(WORK_PER_EFFORT)).wiring()
    assert sorted(str(part.name) for part in wiring.parts) == sorted(built.parts)
    assert list(wiring.parts)[: len(wiring.loop.parts)] == list(wiring.loop.parts)
    assert (wiring.inputs, wiring.lost.population, wiring.is_tidy) == ([], 0, True)
    ((glider, interval),) = wiring.outputs
    assert interval == period and as_set(glider.at(1500)) <= cell_set(advance(built.universe, age + 1500))


def test_a_gun_that_fires_into_an_eater_is_a_circuit_and_no_synthesis():
    design = gun(200)[0].universe
    (glider, _), eater = tracing_of(design, (), (), Budget(WORK_PER_EFFORT)).wiring().outputs[0], classic("eater-1")
    eater = own_part(cell_set(eater))
    design |= Universe.from_cells(as_set(eater.placed(*laying(eater.inputs[0], glider.onward(20))).cells))
    assert advance(design, 600).live == advance(design, 400).live
    lines = identify(design, circuit=True).report.splitlines()
    assert (lines[1], lines[-1]) == ("Nothing is destroyed. The circuit has period 200.", "7. Eater 1, repeat time 14")


def test_signals_that_wreck_unknown_parts_are_tried_only_while_the_budget_lasts(monkeypatch):
    looks, chance = [], random.Random(1)
    monkeypatch.setattr(leading, "copies_in", lambda cells, view: looks.append(len(cells)) or [])
    hive, glider = classic("beehive").cells(), classic("glider").cells()
    hives = (translated(hive, 9 * x + chance.randrange(3), 9 * y) for x in range(12) for y in range(12))
    design = Universe.from_cells(as_set(*hives, *(translated(glider, 9 * lane, -20) for lane in range(8))))
    assert tracing_of(design, (), (), budget := Budget(WORK_PER_EFFORT // 16))
    # Looking for a Herschel among so many cells costs about half as much as stepping them.
    assert 0 < sum(looks) / 2 < 2 * budget.total
