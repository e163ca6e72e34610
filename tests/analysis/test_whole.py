"""Fates under rules with more states or a wider range, and with walls."""

import random
from dataclasses import replace

import pytest

from lifestudio import LifeError, Universe, advance, search
from lifestudio.analysis import FateKind, Motion, fate_of, motion_of, object_at
from lifestudio.model.cells import Cells
from lifestudio.model.geometry import Rect
from lifestudio.model.rules import read_rule_file
from lifestudio.model.topology import Topology
from tests import naive
from tests.analysis.specimens import classic
from tests.naive_worlds import WORLDS, home
from tests.pictures import BLINKER, BLOCK, GLIDER, cell_set, points, universe

BRAIN_SHIP = "21 / 21"
# A cell in state 1 or 2 changes into the other if it stands alone.
FLIP_FLOP = "@RULE FlipFlop\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n1,0,0,0,0,2\n2,0,0,0,0,1\n"


def in_states(drawing, rule="/2/3", topology="plane", at=(0, 0)):
    world = Topology.parse(topology)
    rows = enumerate(row.strip() for row in drawing.split("/"))
    cells = {
        home(at[0] + x, at[1] + y, world): int(mark) for y, row in rows for x, mark in enumerate(row) if mark > "."
    }
    return Universe.from_cells(cells, rule, world, cells.values())


def walled(start, *cells):
    return replace(start, walls=Cells.from_points(cells))


def summary(start):
    fate = fate_of(start)
    return fate.kind, fate.settles_at, fate.period, fate.displacement


def test_states_count_in_telling_a_still_life_from_an_oscillator():
    table = read_rule_file(FLIP_FLOP)
    assert summary(in_states("12", table)) == (FateKind.STILL_LIFE, 0, 1, (0, 0))
    assert summary(in_states("1", table)) == (FateKind.OSCILLATOR, 0, 2, (0, 0))


def test_a_pattern_dies_when_its_last_cell_has_faded():
    fate = fate_of(in_states("1", "/2/9"))
    assert (fate.kind, fate.settles_at, fate.caveat) == (FateKind.DIES, 8, None)


@pytest.mark.parametrize("world", ["plane", "strip:6", "tube:6", "torus:900+5x8", "klein-sides:9x8", "cylinder:9x7"])
def test_a_spaceship_with_a_clear_course_is_one_even_across_a_join(world):
    start = in_states(BRAIN_SHIP, topology=world, at=(Topology.parse(world).width // 2, -1))
    assert summary(start) == (FateKind.SPACESHIP, 0, 1, (1, 0))
    assert motion_of(start) == Motion(1, (1, 0))
    assert fate_of(start).census == () and "two states" in str(fate_of(start).caveat)


def test_a_spaceship_on_its_way_to_an_edge_is_none():
    start = in_states(BRAIN_SHIP, topology="box:60x9")
    assert (*summary(start)[:2], motion_of(start)) == (FateKind.DIES, 30, None)


def test_what_becomes_a_spaceship_says_when():
    fate = fate_of(in_states("...21 / 1..21", "/2/3"))
    assert str(fate.sentence) == "Settles at generation 2 into a spaceship of period 1, moving at c orthogonal."
    assert cell_set(fate.escapes[0].cells) == {(5, 0), (6, 0), (5, 1), (6, 1)}


def test_spaceships_that_part_are_not_settled():
    assert fate_of(in_states("12..21 / 12..21")).kind is FateKind.UNSETTLED


def test_a_long_period_is_found_exactly():
    """A glider and a blinker that never meet are back in phase after one circuit."""
    start = Universe.from_cells(points(GLIDER) | points(BLINKER, at=(-60, 0)), topology="torus:251x251")
    assert summary(walled(start, (60, 0))) == (FateKind.OSCILLATOR, 0, 4 * 251, (0, 0))


def test_a_spaceship_that_loses_a_spark_to_a_wall_settles_only_after_that():
    free = classic("middleweight-spaceship")
    start = walled(free, (20, 4))
    assert [naive.after(start, time) == naive.after(free, time) for time in (41, 42, 43)] == [True, False, True]
    assert summary(start) == (FateKind.SETTLES, 43, 4, (2, 0))


def test_walls_decide_the_fate_of_what_touches_them_and_of_nothing_else():
    assert summary(walled(universe(BLINKER), (9, 9))) == (FateKind.OSCILLATOR, 0, 2, (0, 0))
    assert summary(walled(universe(BLOCK), (9, 9))) == (FateKind.STILL_LIFE, 0, 1, (0, 0))
    assert summary(walled(universe(GLIDER), (-3, -3), (90, 70))) == (FateKind.SPACESHIP, 0, 4, (1, 1))
    doomed = walled(universe(GLIDER), *((x, 20) for x in range(40)))
    fate = fate_of(doomed)
    assert fate.kind is FateKind.DIES
    assert naive.after(doomed, fate.settles_at - 1) != set() == naive.after(doomed, fate.settles_at)


@pytest.mark.parametrize("world", [world for world in WORLDS if Topology.parse(world).is_finite])
def test_a_soup_first_repeats_when_and_as_reported(world):
    chance = random.Random(world)
    rows = " / ".join("".join(chance.choice("..112") for _ in range(5)) for _ in range(5))
    start = in_states(rows, chance.choice(["23/3/3", "345/2/4", "R2,C3,S5-8,B5-6"]), world, at=(-2, -2))
    fate, seen, now = fate_of(start), {}, naive.states_of(start)
    while (key := frozenset(now.items())) not in seen:
        seen[key], now = len(seen), naive.step_in(start.topology, now, start.rule)
    assert fate.settles_at == seen[key]
    assert (len(seen) - seen[key]) % (fate.period or 1) == 0
    assert fate.escapes or len(seen) - seen[key] == (fate.period or 1)


def test_a_bug_of_wide_range_is_a_spaceship_and_one_object():
    rule = "R5,C0,M1,S34..58,B34..45,NM"
    disc = [(x, y) for x in range(-5, 6) for y in range(-5, 6) if x * x + (y - 1) ** 2 > 5 and x * x + y * y < 28]
    start = Universe.from_cells(disc, rule)
    fate = fate_of(start)
    bug = advance(start, fate.settles_at)
    assert advance(bug, fate.period).live == bug.live.translated(*fate.displacement) != bug.live
    pair = replace(bug, pattern=bug.live | bug.live.translated(30, 0))
    assert object_at(pair, min(cell_set(bug))) == bug.live


def test_picking_takes_the_cells_of_every_state_across_a_join():
    start = in_states("21.....21 / 21.....21", topology="torus:20x9", at=(9, 0))
    assert object_at(start, (9, 0)) == start.live - Cells.filled(Rect(-5, 0, 5, 2))


def test_collisions_say_what_they_need():
    for ship in in_states(BRAIN_SHIP), walled(classic("glider"), (40, 0)):
        with pytest.raises(LifeError, match="two states"):
            search.collisions(ship, ship)
