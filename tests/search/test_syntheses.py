import json
import random
from importlib.resources import files

import numpy as np
import pytest

from lifestudio import LifeError, Universe, cleanup, dumps, identify, loads, pattern, synth
from lifestudio.analysis import objects_of
from lifestudio.api import own_steps
from lifestudio.api.asking import Listing
from lifestudio.cli import main
from lifestudio.model import unwatched
from lifestudio.model.geometry import ORIENTATIONS
from lifestudio.model.points import NO_CELLS
from lifestudio.model.rules import LIFE
from lifestudio.search.synthesis import exploring, planning, table
from lifestudio.search.synthesis.learning import steps_in
from lifestudio.search.synthesis.steps import Bench, StepGraph, as_glider, together
from lifestudio.work import cache
from lifestudio.work.processes import Processes
from tests import naive
from tests.pictures import BLOCK, GLIDER, R_PENTOMINO, cell_set, points, universe


@pytest.fixture(autouse=True)
def own_folders(monkeypatch, tmp_path):
    monkeypatch.setattr(own_steps, "data_folder", lambda name: tmp_path / name)
    entry = cache.entry
    monkeypatch.setattr(
        cache, "entry", lambda name, *key: tmp_path / name if name.startswith("steps.") else entry(name, *key)
    )


@pytest.fixture(scope="module")
def graph():
    return table.table_for(Bench(LIFE), None, unwatched)


@pytest.fixture
def forget(monkeypatch, graph):
    """Leaves only the steps of our table that pass a test."""

    def forget(is_kept):
        monkeypatch.setattr(own_steps, "table_for", lambda *_: StepGraph(filter(is_kept, graph.steps)))
        monkeypatch.setattr(own_steps, "_latest", {})

    return forget


@pytest.fixture
def few_pairs(monkeypatch):
    approaches = exploring.approaches
    monkeypatch.setattr(exploring, "approaches", lambda *arguments: list(approaches(*arguments))[::24])


def ran(cells, generations, rule=LIFE):
    start = Universe.from_cells(cells, rule)
    return naive.life_after(cell_set(start), generations) if rule == LIFE else naive.after(start, generations)


def assert_makes(synthesis, target, period=1, laps=20):
    """By plain running, from further off."""
    ships = [one for one in objects_of(synthesis.universe) if one.motion.moves]
    assert [ship.cells.population for ship in ships] == [5] * synthesis.gliders
    now, rule = cell_set(synthesis.universe.live), target.rule
    staying = now.difference(*(cell_set(ship.cells) for ship in ships))
    far = [cell_set(ship.cells.translated(*(-laps * way for way in ship.motion.displacement))) for ship in ships]
    assert ran(staying.union(*far), 4 * laps, rule) == now
    assert ran(now, synthesis.settles_at + -synthesis.settles_at % period, rule) == cell_set(target.live)
    assert sum(step.gliders for step in synthesis.steps) == synthesis.gliders


def somewhere(name, seed=0):
    chance = random.Random(f"{name}{seed}")
    live = (loads(name).universe if name.startswith("x") else pattern(name)).live
    return Universe(live.oriented(chance.choice(ORIENTATIONS)).translated(chance.randint(-99, 99), 10**6))


@pytest.mark.parametrize(
    ("name", "period", "most"),
    [
        *(("block", 1, 2), ("blinker", 2, 2), ("integral sign", 1, 4), ("boat-tie", 1, 4), ("ship-tie", 1, 4)),
        *(("elevener", 1, 4), ("beacon", 2, 3), ("pulsar", 3, 3), ("pentadecathlon", 15, 3)),
    ],
)
def test_it_is_made_where_it_stands_and_in_its_phase(name, period, most):
    found = synth(target := somewhere(name), jobs=0)
    assert [one.gliders for one in found] == sorted(one.gliders for one in found) and found[0].gliders <= most
    for one in found[0], found[-1]:
        assert_makes(one, target, period)
        assert identify(loads(one.rle)).settles_at == one.settles_at


def test_a_spaceship_flies_through_its_place():
    best = synth(target := somewhere("lightweight spaceship"), jobs=0)[0]
    assert best.gliders == 3
    assert_makes(best, target, 4)


def test_seeded_steps_of_the_table_are_true(graph):
    assert (files("lifestudio_resources") / "life.steps").stat().st_size < 2_000_000
    for step in random.Random(1).sample(graph.steps, 40):
        after = {*map(tuple, step.after.tolist())}
        assert ran(together(step.before, step.gliders), step.time) == after
        assert len(together(NO_CELLS, step.gliders)) == 5 * step.cost


def test_seeded_objects_of_several_steps_are_made_in_one_go(graph):
    dear = sorted(code for code, cost in graph.costs.items() if cost > 6 and code.startswith("xs"))
    for code in random.Random(2).sample(dear, 6):
        best = synth(target := somewhere(code), jobs=0)[0]
        assert best.gliders <= graph.costs[code]
        assert_makes(best, target)
        # Each step starts from what the one before it leaves, in the same place.
        ends = [ran(cell_set(step.universe.live), identify(step.universe).settles_at) for step in best.steps]
        assert ends[-1] == cell_set(target.live)
        for end, step in zip(ends, best.steps[1:], strict=False):
            assert any(ran(end, phase) < cell_set(step.universe.live) for phase in range(3))


def test_a_step_is_transferred_to_what_nobody_has_made(graph, forget):
    grown = [step for step in graph.steps if step.source and (step.rows[:, 2] == 3).sum() > 4]
    codes = random.Random(3).sample(sorted({step.result for step in grown if step.result.startswith("xs")}), 8)
    forget(lambda step: step.result not in codes)
    made = [(found[0], target) for code in codes if (found := synth(target := somewhere(code), jobs=0))]
    assert len(made) >= 4
    for best, target in made:
        assert_makes(best, target)


def test_the_first_answer_is_listed_before_the_others_are_run(monkeypatch):
    runs, timed = [], planning.timed
    monkeypatch.setattr(planning, "timed", lambda *given: runs.append(timed(*given)) or runs[-1])
    reports = synth.reports(target := somewhere("boat-tie"), jobs=0)
    listings = [(report.results(), len(runs)) for report in reports if isinstance(report, Listing)]
    ((first,), early), (everything, late) = listings
    assert early == 1 < len(everything) <= late
    assert_makes(first, target)


@pytest.mark.parametrize("generations", [0, 1, 2, 11, 12, 13])
def test_a_short_run_has_room_for_what_grows_at_the_speed_of_light(generations):
    frame = {cell for along in range(-16, 17) for cell in ((along, 16), (along, -16), (16, along), (-16, along))}
    later = Bench(LIFE).run(np.array(sorted(frame)), generations)
    assert {*map(tuple, later.tolist())} == naive.life_after(frame, generations)


def test_gliders_may_come_a_long_way_from_one_side():
    bench, pair = Bench(LIFE), np.array([(0, 0, 0), (400, 0, 4)])
    assert bench.can_arrive(bench.orbit_of(NO_CELLS), pair)


def test_a_constellation_is_made_as_it_is_arranged():
    target = pattern("block") | pattern("blinker").moved(40, 3) | pattern("blinker").moved(9, -30)
    best = synth(target, jobs=0)[0]
    assert best.gliders == 6
    assert_makes(best, target, 2)


def test_steps_are_learnt_from_a_sheet_a_folder_and_one_rle_after_another(forget, tmp_path):
    target = pattern("block") | pattern("pond").moved(30, 0)
    integral, best = somewhere("integral sign"), synth(target, jobs=0)[0]
    sheet = synth(integral, jobs=0)[0].stages
    assert [text for *_, text in best.stages.labels] == ["2 gliders", "2 gliders", "In all: 4 gliders"]
    (folder := tmp_path / "mine").mkdir()
    (folder / "sheet.rle").write_text(dumps(best.stages))
    (folder / "many.rle").write_text(dumps(pattern("gosper glider gun")) + "\n" + dumps(sheet))
    (folder / "broken.rle").write_text("x = 3, y = 3\n?!")
    forget(lambda step: False)
    assert not synth(target, jobs=0)
    assert_makes(synth(target, steps=folder, jobs=0)[0], target)
    assert_makes(synth(integral, steps=str(folder / "many.rle"), jobs=0)[0], integral)
    for name in "broken.rle", "missing.rle":
        with pytest.raises(LifeError, match=name):
            synth(target, steps=folder / name, jobs=0)


def test_gliders_that_cannot_have_come_from_afar_are_no_step():
    def learnt(cells):
        return steps_in(Universe.from_cells(cells), Bench(LIFE), unwatched)

    salvo = synth(pattern("pond"), jobs=0)[0].universe
    assert [step[:3] for step in learnt(cell_set(salvo.live))] == [("", "xs8_6996", 2)]
    assert not learnt(points(GLIDER) | points(BLOCK, (30, 0)))
    bench, ship = Bench(LIFE), objects_of(salvo)[0]
    gliders = np.array([as_glider(one.cells.points()) for one in objects_of(salvo)])
    for is_clear in False, True:
        x, y = ship.cells.translated(*(-9 * way for way in ship.motion.displacement)).bounds[:2]
        block = bench.orbit_of(Universe.from_cells(points(BLOCK, (x + 40 * is_clear, y))).cells())
        assert bool(bench.step(block, gliders)) == is_clear


def test_what_a_search_finds_is_remembered(forget):
    forget(lambda step: step.cost == 2 and not step.source)
    target = somewhere("beacon")
    assert not synth(target, jobs=0)
    found = synth(target, seconds=0.1, jobs=0)
    assert "salvos" in found.report
    assert_makes(found[0], target, 2)
    assert synth(target, jobs=0)[0].gliders == found[0].gliders


def test_another_rule_has_steps_of_its_own_which_are_kept(monkeypatch, few_pairs):
    monkeypatch.setattr(table, "EFFORT_ON_DEMAND", ((1, 0),))
    target, fractions = universe(BLOCK, rule="B36/S23"), []
    assert_makes(synth(target, jobs=0, progress=fractions.append)[0], target)
    assert max(fractions) == 1
    own_steps._latest.clear()
    monkeypatch.setattr(table, "explored", None)
    assert synth(target, jobs=0)


def test_the_table_is_the_same_on_any_number_of_cores(few_pairs):
    with Processes(2) as processes:
        tables = [
            [*table.explored(Bench(LIFE), ((1, 0), (1, 1)), where, unwatched)][-1].graph for where in (None, processes)
        ]
    assert tables[0].packed() == tables[1].packed() == StepGraph.unpacked(tables[0].packed()).packed()
    assert tables[0].costs["xs6_356"] <= 4


@pytest.mark.parametrize("kept", [[], [0], [1, 2]])
def test_clearing_up_leaves_just_what_is_kept(kept):
    objects = [pattern("block"), pattern("blinker").moved(14, 1), pattern("boat").moved(3, 15)]
    design, keep = objects[0] | objects[1] | objects[2], Universe()
    for number in kept:
        keep |= objects[number]
    (found,) = cleanup(design, keep)
    assert found.gliders <= 3 - len(kept) and not design.live - found.universe.live
    assert_makes(found, keep, 2)


@pytest.mark.parametrize(
    ("ask", "cause"),
    [
        (lambda: synth(Universe()), "still lifes"),
        (lambda: synth(universe(R_PENTOMINO)), "still lifes"),
        (lambda: synth(pattern("block") | pattern("block").moved(10**9, 0)), "across"),
        (lambda: synth(universe(BLOCK, rule="B3/S3")), "not fly"),
        (lambda: cleanup(pattern("glider")), "Only still lifes"),
        (lambda: cleanup(pattern("block"), pattern("block")), "nothing to clear"),
        (lambda: cleanup(pattern("block"), pattern("block").moved(1, 0)), "whole objects"),
    ],
)
def test_what_cannot_be_asked_is_refused(ask, cause):
    with pytest.raises(LifeError, match=cause):
        ask()


def test_the_command_gives_each_step(tmp_path, capsys):
    (file := tmp_path / "target.rle").write_text(dumps(target := somewhere("ship-tie")))
    assert not main(["synth", str(file), "--json"])
    best = json.loads(capsys.readouterr().out)["syntheses"][0]
    assert naive.after(loads(best["rle"]).universe, best["settles_at"]) == cell_set(target.live)
    assert [sorted(step) for step in best["steps"]] == [["gliders", "rle"]]


def test_the_outcome_knows_a_synthesis_from_a_wreck():
    def report(design):
        return identify(design, circuit=True).report

    assert "Makes a ship-tie with 4 gliders." in report(synth(pattern("ship-tie"), jobs=0)[0].universe)
    assert "Makes an integral sign with 4 gliders." in report(synth(pattern("integral sign"), jobs=0)[0].universe)
    assert "Makes a lightweight spaceship with 3" in report(synth(pattern("lightweight spaceship"), jobs=0)[0].universe)
    grown = next(one for one in synth(pattern("boat-tie"), jobs=0) if len(one.steps) > 1)
    for design in grown.steps[-1].universe, grown.stages:
        assert "Makes " in report(design) and "Destroyed" not in report(design) and "Debris" not in report(design)
    for lane in range(-4, 6):
        hit = report(Universe.from_cells(points(GLIDER, (lane - 9, -9))) | pattern("beehive"))
        assert "Makes" not in hit
    eaten = points(GLIDER) | points(GLIDER, (-10, -10)) | points("**.. / *.*. / ..*. / ..**", (6, 6))
    assert "Nothing comes out, and nothing is destroyed." in report(Universe.from_cells(eaten))
