"""Chains built at random by fitting. Each fit, and each refusal, is held to plain running."""

import random
from dataclasses import replace

import pytest

from lifestudio import Universe, advance, gun
from lifestudio.analysis.circuit.parts import HERSCHEL
from lifestudio.analysis.circuit.signals import signal_of
from lifestudio.analysis.circuit.tracing import Tracing
from lifestudio.editing.life.fitting import fit_for
from lifestudio.editing.life.piece import Piece
from lifestudio.editing.life.sheet import Sheet
from lifestudio.editing.life.sliding import slide_for
from lifestudio.editing.life.workbench import Workbench
from lifestudio.model import Cells, Design, unwatched
from lifestudio.model.geometry import ORIENTATIONS
from tests.analysis.circuits import chain, conduit, design_of
from tests.analysis.specimens import classic
from tests.analysis.test_damaged_circuits import CONDUITS, after, led_away, staying
from tests.pictures import GLIDER, universe

REACH = 8


def fitted(bench, sheet, part, point, turn=ORIENTATIONS[0]):
    piece = Piece.part(Design(classic(part) if isinstance(part, str) else part)).turned(turn)
    return fit_for(bench, sheet.stamped(piece.centred(point)), [], REACH, unwatched)


def outputs(bench, sheet):
    return [port.signal for port in bench.wiring(sheet, unwatched).outputs]


def herschels(bench, sheet):
    return [signal for signal in outputs(bench, sheet) if signal.kind == HERSCHEL]


@pytest.mark.parametrize("seed", range(6))
def test_a_conduit_is_offered_just_if_the_chain_then_runs(seed):
    chance, bench, stems = random.Random(seed), Workbench(), ["syringe"]
    sheet = Sheet(classic("syringe"))
    for stem in chance.choices(CONDUITS, k=4):
        (port,) = herschels(bench, sheet)
        fit = fitted(bench, sheet, stem, port.point, chance.choice(ORIENTATIONS))
        stages, glider, output = chain(*stems, stem)
        parts, time = design_of(*stages).live, port.time + int(stem.lstrip("bflrx"))
        arrives = after(parts, 1) == parts and not output - after(parts | glider, time)
        if is_offered := bool(fit.sheet and not fit.clash):
            sheet, stems = fit.sheet, [*stems, stem]
            assert sheet.universe.live == parts | glider
            (signal,) = herschels(bench, sheet)
            assert (Cells.from_points(signal.cells), signal.time) == (output, time)
        runs = arrives and staying(led_away(parts | glider, [signal_of(output.points(), time)])) == parts
        assert is_offered == runs


@pytest.mark.parametrize("seed", range(5))
def test_reflectors_take_the_phase_that_a_glider_needs(seed):
    chance, bench, glider = random.Random(seed), Workbench(), universe(GLIDER)
    sheet = Sheet(replace(glider, generation=chance.randrange(100)))
    for stem in chance.choices(["snark", "bumper", "bouncer", "buckaroo"], k=3):
        (ship,) = outputs(bench, sheet)
        sheet = fitted(bench, sheet, stem, ship.onward(chance.randint(25, 40)).point, chance.choice(ORIENTATIONS)).sheet
    parts, (ship,) = sheet.universe.live - glider.live, outputs(bench, sheet)
    assert after(sheet.universe.live, 1200) == parts | Cells.from_points(ship.at(1200))


def test_a_part_that_starts_a_circuit_keeps_its_input():
    bench, (f117, _, _) = Workbench(), conduit("f117")
    (port,) = bench.wiring(Sheet(Universe(f117)), unwatched).inputs
    sheet = fitted(bench, Sheet(Universe(f117)), "syringe", port.signal.point).sheet
    assert sheet.universe.population == f117.population + classic("syringe").population
    assert not Cells.from_points(port.signal.cells) - after(sheet.universe.live, 127)


def test_a_conduit_that_is_not_in_the_library_fits_and_is_known_without_its_input():
    bench, (fx77, herschel, _) = Workbench(), conduit("fx77")
    # Its eater's tail is bent the other way.
    tail = universe("** / *.* / ..* / ..**", at=(15, 9)).live
    own = fx77 - tail | universe("** / *.* / ..* / ..*.* / ...**", at=(15, 9)).live
    assert not tail - fx77
    sheet = Sheet(classic("syringe"))
    sheet = fitted(bench, sheet, Universe(own | herschel), herschels(bench, sheet)[0].point).sheet
    for one in bench, Workbench():
        assert [str(part.name) for part in one.wiring(sheet, unwatched).parts] == ["Syringe", "Your own part"]
        assert [signal.time for signal in herschels(one, sheet)] == [127 + 77]


@pytest.mark.parametrize("stems", [["f117"], ["fx77"]])
def test_a_beehive_is_a_converter_only_where_a_herschel_comes_to_it(stems):
    bench, sheet = Workbench(), Sheet(design_of(classic("syringe").live, universe(".** / *..* / .**", at=(0, 90)).live))
    for stem in *stems, "sw-2":
        sheet = fitted(bench, sheet, stem, herschels(bench, sheet)[0].point).sheet
    wiring = bench.wiring(sheet, unwatched)
    assert ([str(part.name).lower() for part in wiring.parts], wiring.inputs) == (["syringe", *stems, "sw-2"], [])


@pytest.mark.parametrize("period", [120, 173])
def test_a_gun_behind_a_glider_leaves_no_gap_in_its_stream(period):
    source, glider = gun(period)[0].universe if period == 173 else classic("simkin-glider-gun"), universe(GLIDER)
    cells = fitted(Workbench(), Sheet(glider), source, (-150, -150)).sheet.universe.live
    assert all(not glider.live - after(cells, laps * period) for laps in range(10))
    assert not cells - after(cells, period)


def test_a_bare_eater_finds_its_own_lane():
    bench, sheet = Workbench(), Sheet(universe(GLIDER))
    sheet = fitted(bench, sheet, "eater-1", (20, 22)).sheet
    assert after(sheet.universe.live, 200) == sheet.piece.cells


def test_a_part_that_clashes_is_offered_a_weld_and_no_fit():
    bench, sheet = Workbench(), Sheet(classic("syringe"))
    (port,) = herschels(bench, sheet)
    fit = fitted(bench, sheet, "fx119", port.point)
    assert "weld" in str(fit.remark) and fit.clash[1] == Cells.from_points(port.cells)


@pytest.mark.parametrize("turn", [ORIENTATIONS[0], ORIENTATIONS[4]])
def test_a_slid_reflector_takes_its_partner_along_and_tells_the_delay(turn):
    bench, sheet, pieces = Workbench(), Sheet(universe(GLIDER)), []
    for stem, way in ("snark", ORIENTATIONS[0]), ("bumper", turn):
        sheet = fitted(bench, sheet, stem, outputs(bench, sheet)[0].onward(30).point, way).sheet
        pieces.append(sheet.piece)
    (before,) = outputs(bench, sheet)
    slide = slide_for(bench, sheet.deselected().lifting(pieces[0]), (6, 4), REACH, unwatched)
    delay = 0 if before.step == (1, 1) else 5 * 8
    assert str(slide.remark) == f"Delay: {'+40' if delay else 0} generations"
    assert not Cells.from_points(before.at(1000 - delay)) - after(slide.sheet.universe.live, 1000)


@pytest.mark.parametrize("age", [0, 77])
def test_a_part_of_a_running_gun_slides_and_shortens_its_loop(age):
    bench, built = Workbench(), gun(200)[0]
    sheet = Sheet(advance(built.universe, age), ground_annotation=built.design.annotation)
    wiring = bench.wiring(sheet, unwatched)
    ((_, ship, syringe),) = (link for link in wiring.links if link.source and str(link.source.name) == "SW-2")
    start = sheet.lifting(sheet.piece_of(wiring.parts[syringe]))
    slide = slide_for(bench, start, (-ship.step[0], -ship.step[1]), REACH, unwatched)
    assert (wiring.loop.generations, str(slide.remark)) == (500, "The loop takes 492 generations.")
    # Five signals go round it, and every other one comes out.
    settled = after(slide.sheet.universe.live, 984)
    assert after(settled, 984).cropped(built.box.grown(3)) == settled.cropped(built.box.grown(3))
    assert after(settled, 984).population == settled.population + 5 * 5


def test_a_reflector_that_would_shoot_at_the_gun_is_not_run(monkeypatch):
    bench, sheet, runs = Workbench(), Sheet(gun(200)[0].universe), []
    sheet = fitted(bench, sheet, "snark", outputs(bench, sheet)[0].onward(45).point).sheet.deselected()
    (ship,), wiring = outputs(bench, sheet), Tracing.wiring
    monkeypatch.setattr(Tracing, "wiring", lambda tracing: runs.append(tracing) or wiring(tracing))
    fit = fitted(bench, sheet, "snark", ship.onward(36).point)
    assert (len(runs), str(fit.remark)) == (1, "It fits, and the circuit works.")
    settled = after(fit.sheet.universe.live, 1000)
    assert not settled - after(settled, 200) and after(settled, 200).population == settled.population + 5


def test_a_running_guns_loop_is_filled_anew():
    cells = Workbench().filled(4, Sheet(gun(200)[0].universe), unwatched).universe.live
    assert not cells - after(cells, 250) and after(cells, 250).population == cells.population + 5
