from dataclasses import replace

import pytest

from lifestudio import Universe, advance
from lifestudio.analysis import FateKind, Motion, fate_of, motion_of, object_at
from lifestudio.model.topology import Topology
from tests import naive
from tests.analysis.specimens import ONE_HANDED, classic, counts, placed
from tests.pictures import BLOCK, GLIDER, LWSS, cell_set, points, universe


def wrapped(cells, topology):
    world = Topology.parse(topology)
    return Universe.from_cells([world.wrap(cell) for cell in cells], topology=world)


@pytest.mark.parametrize("kind", ["cylinder", "torus", "klein", "klein-sides", "cross"])
def test_an_object_across_a_join_is_still_itself(kind):
    pulsar = cell_set(classic("pulsar"))
    for dx, dy in [(20, 3)] if kind == "cylinder" else [(20, 3), (4, 17)]:
        start = wrapped({(x + dx, y + dy) for x, y in pulsar}, f"{kind}:40x36")
        assert str(fate_of(start).name) == "Pulsar"
        assert object_at(start, min(cell_set(start))) == start.live


@pytest.mark.parametrize("world", ["sphere:60", "torus:60+9x60", "torus:60x60-28", "klein:60+1x60", "tube:60"])
def test_an_object_across_a_shifted_or_turned_join_is_still_itself(world):
    for dx, dy in (-8, 24), (-8, -36), (23, 3):
        pulsar = placed(classic("pulsar"), (dx, dy))
        start = wrapped(cell_set(pulsar), world)
        assert str(fate_of(start).name) == "Pulsar"
        assert object_at(start, min(cell_set(start))) == start.live


def test_a_block_over_the_corner_of_a_torus_is_one_block():
    assert counts(fate_of(wrapped(points(BLOCK, at=(4, 4)), "torus:10x10"))) == {"xs4_33": 1}


@pytest.mark.parametrize(
    "topology", ["torus:8x8", "torus:1000x999", "klein:9x12", "torus:900+7x31", "klein:12+1x9", "tube:8"]
)
def test_a_glider_that_never_meets_anything_is_a_spaceship_wherever_it_is(topology):
    for time in range(0, 40, 3):
        start = advance(universe(GLIDER, topology=topology), time)
        fate = fate_of(start)
        assert (fate.kind, fate.period, fate.apgcode) == (FateKind.SPACESHIP, 4, "xq4_153")


def test_a_glider_will_hit_the_wall_however_far_it_is():
    near, far = (fate_of(universe(GLIDER, topology=f"box:{side}x{side}")) for side in (20, 20_000))
    assert counts(near) == counts(far) == {"xs4_33": 1}
    assert far.settles_at == near.settles_at + 4 * 9_990


def test_a_glider_comes_round_a_torus_to_hit_what_lay_behind_it():
    start = Universe.from_cells(points(GLIDER) | points(BLOCK, at=(-100, 40)), topology="torus:300x301")
    fate = fate_of(start)
    assert fate.settles_at > 100_000
    assert advance(start, fate.settles_at - 400).population == 9 != advance(start, fate.settles_at - 2).population


def test_ships_that_never_meet_make_the_world_an_oscillator():
    start = Universe.from_cells(points(GLIDER) | points(BLOCK, at=(-7, 0)), topology="torus:20x20")
    fate = fate_of(start)
    assert (fate.kind, fate.period, counts(fate)) == (FateKind.OSCILLATOR, 80, {"xq4_153": 1, "xs4_33": 1})
    twins = points(GLIDER) | points(GLIDER, at=(-10, -10))
    blocks = points(BLOCK, at=(-7, 3))
    assert fate_of(Universe.from_cells(twins | blocks, topology="torus:20x20")).period == 40


def test_a_flotilla_is_no_spaceship_if_it_will_cross_a_mirrored_join():
    start = Universe.from_cells(points(GLIDER) | points(GLIDER, at=(-3, -15)), topology="klein:40x40")
    fate = fate_of(start)
    assert (fate.kind, counts(fate)) == (FateKind.OSCILLATOR, {"xq4_153": 2})
    assert fate.period == motion_of(start).period
    abreast = Universe.from_cells(points(LWSS) | points(LWSS, at=(0, -10)), topology="klein:40x40")
    assert fate_of(abreast).displacement == (-2, 0)


def test_a_line_round_the_world_is_a_still_life_with_no_name():
    stripes = Universe.from_cells([(x, y) for x in range(-3, 3) for y in (-2, 0)], topology="torus:6x4")
    fate = fate_of(stripes)
    assert (fate.kind, fate.name, len(fate.census)) == (FateKind.STILL_LIFE, None, 1)


def test_under_b0_an_empty_world_is_not_dead():
    flashing = fate_of(Universe.from_cells([], "B0/S", "torus:5x5"))
    assert (flashing.kind, flashing.period) == (FateKind.OSCILLATOR, 2)
    assert fate_of(Universe.from_cells([], "B0/S8", "torus:5x5")).settles_at == 1


def test_motion_moves_only_across_straight_joins():
    assert motion_of(wrapped(points(GLIDER, at=(3, 3)), "torus:8x8")) == Motion(4, (1, 1))
    assert motion_of(universe(LWSS, topology="cylinder:20x20")) == Motion(4, (-2, 0))
    assert motion_of(universe(GLIDER, topology="klein:8x8")) == Motion(64, (0, 0))
    assert motion_of(universe(GLIDER, topology="box:50x50")) is None


def test_a_gun_in_a_finite_world_does_not_grow_for_ever():
    assert fate_of(replace(classic("gosper-glider-gun"), topology=Topology.parse("torus:60x60"))).settles_at > 0


def test_a_glider_whose_mirror_image_does_not_fly_dies_on_a_klein_bottle():
    start = universe(".** / *.* / ..*", at=(0, 1), rule=ONE_HANDED, topology="klein:11x8")
    fate = fate_of(start)
    assert (fate.kind, fate.settles_at, motion_of(start)) == (FateKind.DIES, 31, None)
    assert naive.after(start, 30) != set() == naive.after(start, 31)


def test_a_ship_that_will_meet_its_own_mirror_image_is_not_periodic():
    start = universe(LWSS, at=(8, -2), topology="klein:60x5")
    assert naive.after(start, 4) == {(x - 2, y) for x, y in cell_set(start)}
    assert fate_of(start).settles_at > 0
    assert motion_of(start) is None


@pytest.mark.parametrize("world", ["torus:300+7x301", "torus:301x300-11"])
def test_a_glider_drifts_round_a_shifted_torus_until_it_hits_a_block(world):
    start = Universe.from_cells(points(GLIDER) | points(BLOCK, at=(-100, 40)), topology=world)
    fate = fate_of(start)
    assert fate.settles_at > 5_000
    assert cell_set(advance(start, fate.settles_at)) == set().union(*(cell_set(row.cells) for row in fate.census))
    assert counts(fate) != {"xq4_153": 1, "xs4_33": 1}


def test_gliders_that_spiral_along_a_tube_opposite_ways_are_one_spaceship():
    mirrored = {(x + 10, -y) for x, y in points(GLIDER)}
    fate = fate_of(Universe.from_cells(points(GLIDER) | mirrored, topology="tube:12"))
    assert (fate.kind, fate.period, fate.displacement) == (FateKind.SPACESHIP, 48, (12, 0))


def test_a_ring_round_a_tube_can_be_a_spaceship():
    start = universe("*** / ..* / *** / ..*", at=(2**59, -2), topology="tube:4")
    fate = fate_of(start)
    assert (fate.kind, fate.period, fate.displacement, fate.name) == (FateKind.SPACESHIP, 2, (2, 0), None)
    assert naive.after(start, 2) == {(x + 2, y) for x, y in cell_set(start)}
