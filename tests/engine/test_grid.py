from dataclasses import replace
from itertools import product

import pytest

from lifestudio import Universe, advance
from lifestudio.engine import Simulation
from lifestudio.engine.choice import Engine, steppers_for
from lifestudio.model.geometry import HALF_TURN, IDENTITY
from lifestudio.model.topology import Topology
from tests import naive
from tests.engine.worlds import FINITE_KINDS, RULES, random_table, soup
from tests.pictures import GLIDER, cell_set, picture, universe

# Either side of a word, a strip and a band.
SIZES = [
    (1, 1),
    (1, 4),
    (5, 1),
    (2, 2),
    (3, 3),
    (31, 3),
    (32, 4),
    (33, 5),
    (4, 32),
    (3, 65),
    (255, 3),
    (256, 3),
    (258, 4),
]


@pytest.mark.parametrize("kind", FINITE_KINDS)
def test_finite_worlds_of_any_size_follow_the_definition(kind):
    for width, height in SIZES:
        ring = 2 * (kind == "frame")
        for rule in [*RULES, random_table(2, births_from_nothing=True)]:
            start = soup(rule, f"{kind}:{width + ring}x{height + ring}", seed=width)
            assert cell_set(advance(start, 3)) == naive.after(start, 3), start


@pytest.mark.parametrize("world", ["sphere:1", "sphere:67", "torus:300+70x5", "torus:5x70-3", "klein:260+1x4"])
def test_spheres_and_shifted_joins_follow_the_definition(world):
    start = soup(RULES[2], world)
    assert steppers_for(start) == (Engine.GRID,)
    assert cell_set(advance(start, 3)) == naive.after(start, 3)


def test_a_glider_comes_home_on_a_torus():
    start = universe(GLIDER, topology="torus:8x8")
    assert advance(start, 32) == replace(start, generation=32)
    assert advance(start, 16).live != start.live


def test_births_from_nothing_fill_an_empty_world():
    empty = universe("", rule="B0/S", topology="box:1000x200")
    assert [advance(empty, generations).population for generations in range(4)] == [0, 200_000, 0, 200_000]


def test_a_glider_crosses_the_corner_of_the_largest_torus():
    start = universe(GLIDER, at=(16_300, 16_300), topology="torus:32768x32768")
    end = advance(start, 800)
    assert (picture(end), end.bounds[:2]) == (GLIDER, (16_500 - 32_768,) * 2)


def test_a_world_in_a_cycle_goes_any_distance():
    start = universe(GLIDER, topology="torus:600x75")
    assert advance(start, 2400 * 10**15 + 7).live == advance(start, 7).live


@pytest.mark.parametrize("kind", FINITE_KINDS)
def test_skipping_quiet_blocks_and_whole_cycles_changes_nothing(kind):
    """A new simulation has nothing to go on, so it steps every block near a live cell."""
    start = state = replace(soup(side=30, at=(270, 20), seed=3), topology=soup(topology=f"{kind}:800x130").topology)
    simulation = Simulation(start)
    for _ in range(400):
        state = advance(state, 2)
    simulation.advance(800)
    assert simulation.snapshot() == state

    small = soup(topology=f"{kind}:19x13")
    simulation = Simulation(small)
    for _ in range(30):
        small = advance(small, 101)
    simulation.advance(3030)
    assert simulation.snapshot() == small


@pytest.mark.parametrize(
    "notation",
    [f"{kind}:1540x450" for kind in FINITE_KINDS[3:]] + ["torus:1540+333x450", "torus:1540x450-99", "sphere:1540"],
)
def test_a_glider_wakes_the_blocks_beyond_a_join(notation):
    """The world has bands and strips to spare, and its last ones are narrow."""
    world = Topology.parse(notation)
    corners = [(755, y) for y in range(-200, 170, 37)] + [(x, world.height // 2 - 15) for x in range(-700, 700, 111)]
    if world.kind not in ("cross", "sphere"):
        corners.append((755, 210))
    for corner, turn in product(corners, [IDENTITY, HALF_TURN]):
        glider = universe(GLIDER, at=corner).live.oriented(turn)
        on_the_plane = advance(Universe(glider), 160)
        assert cell_set(advance(Universe(glider, topology=world), 160)) == set(map(world.wrap, cell_set(on_the_plane)))
