"""Routes and guns, held to plain running."""

import json
import random
from itertools import product

import numpy as np
import pytest

from lifestudio import LifeError, Universe, advance, gun, load, loads, pattern, route, save
from lifestudio.analysis.circuit.parts import GLIDER as A_GLIDER
from lifestudio.analysis.circuit.parts import Port, Signal
from lifestudio.cli import main
from lifestudio.editing.life.sheet import Sheet
from lifestudio.editing.life.workbench import Workbench
from lifestudio.model import Cells, unwatched
from lifestudio.model.geometry import CLOCKWISE, FLIP_X, IDENTITY, ORIENTATIONS, RigidMove
from lifestudio.search.routes.layouts import Chain, Span, chains, end_at
from lifestudio.search.routes.links import Flight, links
from lifestudio.search.routes.routing import routes
from lifestudio.search.routes.sites import site_in
from tests.naive import life_after
from tests.pictures import BLOCK, GLIDER, cell_set, universe

MAKES_A_SPACESHIP = "bo27bo$2bo24b2o$3o25b2o27$2b2o$3b2o$2bo!"


def plain(cells, generations):
    return life_after(cells if isinstance(cells, set) else cell_set(cells), generations)


def is_a_glider(cells):
    return len(cells) == 5 and any(
        plain(cells, 4) == {(x + dx, y + dy) for x, y in cells} for dx, dy in product((1, -1), repeat=2)
    )


def some_glider(chance, reach, generation):
    cells = advance(universe(GLIDER), chance.randrange(4)).live.oriented(chance.choice(ORIENTATIONS))
    x, y = (chance.choice((-1, 1)) * chance.randint(reach // 2, reach) for _ in "xy")
    return Universe(cells.translated(x, y), generation=generation)


@pytest.mark.parametrize(("start", "seed"), [*product(["glider", "herschel"], range(3))])
def test_a_route_gives_exactly_the_glider_and_leaves_all_else(start, seed):
    chance = random.Random(seed)
    blocks = Cells()
    for x, y in product((-70, -30, 45, 85), (-55, 64)):
        blocks |= universe(BLOCK, at=(x, y)).live
    signal = advance(pattern(start), seed).live.oriented(chance.choice(ORIENTATIONS))
    goal = some_glider(chance, 120, 1_500 + chance.randrange(8))
    parts = route(Universe(signal | blocks, generation=7), goal)[0].universe.live
    assert plain(signal | blocks | parts, goal.generation - 7) == cell_set(blocks | parts | goal.live)


def test_every_direction_colour_and_remainder_can_be_reached_at_the_syringes_pace():
    start = Flight(0j, 1 + 1j, 0)
    every = chains(Chain((end_at(start),), start), 3, len(links("turns")))
    quick = [chain for chain in every if max(link.repeat_time for link in chain.links) <= 78]
    for turn, x, time in product(ORIENTATIONS[:4], (200, 201), range(4_000, 4_008)):
        goal = Flight.of(Signal(A_GLIDER, RigidMove(turn, (x, 30)), time))
        assert any(Span.of(chain, end_at(goal), goal, None) for chain in quick)


@pytest.mark.parametrize("seed", range(3))
def test_a_stream_passes_at_the_period_and_at_every_routes_repeat_time(seed):
    glider, goal = pattern("glider"), some_glider(random.Random(seed), 150, 2_500 + seed)
    found = route(glider, goal, period=80)
    assert found and max(one.repeat_time for one in found) <= 80
    for one, wait in product(found, (0, 1, 30)):
        period, parts, stream, arriving = one.repeat_time + wait, one.universe.live, Cells(), Cells()
        for number in range(12):
            stream |= advance(glider, -number * period % 4).live.translated(*[-number * period // 4] * 2)
            arriving |= advance(goal, number * period).live
        assert advance(Universe(stream | parts), goal.generation + 11 * period).live == parts | arriving


def test_a_glider_that_is_on_its_way_needs_no_parts():
    best = route(pattern("glider"), advance(pattern("glider"), 401))[0]
    assert (best.parts, best.universe.population, best.report.splitlines()[0]) == (
        (),
        0,
        "It gets there with no parts.",
    )


@pytest.mark.parametrize("turn", [IDENTITY, CLOCKWISE])
def test_a_glider_is_brought_back_to_where_it_began(turn):
    start, goal = pattern("glider"), Universe(pattern("glider").live.oriented(turn), generation=2_003)
    best = next(one for one in route.reports(start, goal))
    assert advance(start | best.universe, 2_003).live == best.universe.live | goal.live


def test_at_any_time_only_the_lane_matters():
    goal = Universe(advance(universe(GLIDER, at=(61, -40)), 1).live)
    assert not route(pattern("glider"), goal)
    assert "in the 0 generations" in route(pattern("glider"), goal).report
    best = route(pattern("glider"), goal, any_time=True)[0]
    start, left = pattern("glider").live | best.universe.live, cell_set(best.universe)
    assert plain(start, best.arrives_at + 200) == left | cell_set(advance(goal, 200))


@pytest.mark.parametrize(
    ("start", "goal", "words"),
    [
        (universe(BLOCK), universe(GLIDER), "FROM: It must hold one glider or Herschel, and holds 0"),
        (universe(GLIDER) | universe(GLIDER, at=(9, 0)), universe(GLIDER), "holds 2"),
        (universe(GLIDER), pattern("herschel"), "TO: It must hold one glider and nothing else"),
        (universe(GLIDER, rule="B36/S23"), universe(GLIDER), "only under the rule of Life"),
        (universe(GLIDER), universe(GLIDER, at=(10**12, 0)), "must lie within"),
    ],
)
def test_unsuitable_ends_are_refused(start, goal, words):
    with pytest.raises(LifeError, match=words):
        route(start, goal)


@pytest.mark.parametrize("role", ["turns", "splitters", "from Herschels", "edge shooters"])
def test_the_table_says_what_its_links_do(role):
    for link in links(role):
        still = Cells.from_points(np.concatenate([piece.cells for piece in link.pieces]))
        time = max(max(one.time for one in link.outputs), link.outputs[0].time + link.settling)
        outputs = Cells.from_points(np.concatenate([one.at(time) for one in link.outputs]))
        assert advance(Universe(still | Cells.from_points(link.input.cells)), time).live == still | outputs


@pytest.mark.parametrize("period", [30, 78, 80, 173, 240, 1_024, *random.Random(1).sample(range(81, 1_000), 4)])
def test_a_gun_repeats_within_its_box_and_one_glider_leaves(period):
    [made] = gun(period)
    start, box = cell_set(made.universe), made.universe.bounds
    later = plain(start, period)
    assert {cell for cell in later if box.holds(cell)} == start
    assert is_a_glider(later - start)
    assert made.box.encloses(box) and made.box.area < 25_000
    assert advance(made.universe, 40 * period).population == len(start) + 40 * 5


@pytest.mark.parametrize("period", [65_537, 2**19, 999_983])
def test_a_long_period_is_exact(period):
    start = gun(period)[0].universe
    later = advance(start, 3 * period).live
    assert (later.cropped(start.bounds), later.population) == (start.live, start.population + 15)


def test_a_gun_comes_apart_into_the_librarys_parts():
    [made] = gun(4 * 173)
    groups = made.design.annotation.groups
    assert len(groups) == len(made.parts) > 1
    for name, group in zip(made.parts, groups, strict=True):
        assert advance(Universe(group), 1).live == group
        assert (pattern(name).population - group.population) in (0, 5, 7, 10, 15, 20)


def test_too_short_a_period_is_answered_with_the_reason():
    assert not gun(77) and "78 generations" in gun(77).report


@pytest.mark.parametrize(
    "design",
    [loads(MAKES_A_SPACESHIP).universe, universe(GLIDER) | universe(GLIDER, at=(9, -3))],
    ids=["meet", "abreast"],
)
def test_a_gun_is_put_behind_each_glider(design):
    period = 101
    added = gun(period, design)[0].universe.live
    fed = cell_set(design)
    for _ in range(5):
        fed = plain(fed, period) | cell_set(design)
    assert plain(design.live | added, 5 * period) == fed | cell_set(added)
    assert len(fed) > design.population + 40


def test_a_built_guns_stream_is_routed_round_it():
    glider, goal = pattern("glider"), universe(GLIDER).live.oriented(FLIP_X).translated(-163, 63)
    design = Universe(glider.live | gun(173, glider)[0].universe.live | goal)
    wiring = Workbench().wiring(Sheet(design), unwatched)
    stream, drawn = (
        next(port for port in wiring.outputs if port.interval),
        min(wiring.signals, key=lambda one: one.point),
    )
    site = site_in(design, wiring, stream, Port(drawn), None, False, unwatched)
    later = advance(Universe(site.design.live | next(routes(site, unwatched)).layout.cells), 20 * 173)
    assert not goal - later.live
    assert advance(later, 173).population == later.population + 5


def test_one_signal_takes_the_place_of_a_drawn_glider_on_time():
    drawn = universe(GLIDER, at=(-200, -290))
    design = pattern("snark") | drawn
    wiring = Workbench().wiring(Sheet(design), unwatched)
    output = max(wiring.outputs, key=lambda port: port.signal.point)
    site = site_in(design, wiring, output, Port(min(wiring.signals, key=lambda one: one.point)), None, False, unwatched)
    built = site.design.live | next(routes(site, unwatched)).layout.cells
    assert site.replaced == drawn.live
    assert advance(Universe(built), 3_000).live - built == advance(drawn, 3_000).live


def test_the_commands_print_and_save(tmp_path, capsys):
    start, goal, out = (tmp_path / f"{name}.rle" for name in ("from", "to", "out"))
    save(pattern("glider"), start)
    save(some_glider(random.Random(5), 100, 2_000), goal)
    assert main(["route", str(start), str(goal), "--period", "90", "--json", "-o", str(out)]) == 0
    first = json.loads(capsys.readouterr().out)["routes"][0]
    assert first["repeat_time"] <= 90 and loads(first["rle"]).universe.live == load(out).universe.live
    assert (
        advance(load(start).universe | load(out).universe, 2_000).live
        == load(out).universe.live | load(goal).universe.live
    )
    assert main(["gun", "173", "--json", "-o", str(out)]) == 0
    assert loads(json.loads(capsys.readouterr().out)["guns"][0]["rle"]).universe == load(out).universe
    assert len(load(out).annotation.groups) > 1
    assert main(["gun", "1000001"]) == 2
