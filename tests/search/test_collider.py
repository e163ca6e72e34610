from itertools import product

import pytest

from lifestudio import LifeError, Universe
from lifestudio.analysis import FateKind
from lifestudio.model.geometry import ORIENTATIONS
from lifestudio.model.rules import LIFE
from lifestudio.model.topology import PLANE
from lifestudio.search import collisions
from tests import naive
from tests.analysis.specimens import classic, counts
from tests.pictures import BLINKER, BLOCK, GLIDER, LWSS, R_PENTOMINO, cell_set, points, universe


def step(cells):
    return naive.step(cells, LIFE, PLANE)


def shape(cells):
    turned = [sorted(map(orientation.apply, cells)) for orientation in ORIENTATIONS]
    return min(tuple((x - one[0][0], y - one[0][1]) for x, y in one) for one in turned)


def last_apart(ship, target, generations):
    for _ in range(generations):
        if step(ship | target) != step(ship) | step(target):
            return shape(ship | target)
        ship, target = step(ship), step(target)
    return None


@pytest.mark.parametrize(("target", "distinct", "vanishing"), [(GLIDER, 71, 28), (BLOCK, 6, 3)])
def test_a_glider_has_the_published_numbers_of_collisions(target, distinct, vanishing):
    found = list(collisions(universe(GLIDER), universe(target)))
    assert (len(found), sum(one.fate.kind is FateKind.DIES for one in found)) == (distinct, vanishing)
    assert all(one.universe.generation == 0 < one.fate.settles_at for one in found)


def test_one_placement_leaves_just_the_eater_whichever_is_given_first():
    found = list(collisions(classic("eater-1"), universe(GLIDER)))
    (eaten,) = (one for one in found if counts(one.fate) == {"xs7_178c": 1})
    assert eaten.target_survives
    assert not eaten.fate.ash - eaten.universe.live


def test_a_block_that_has_moved_has_not_survived():
    (pulled,) = (one for one in collisions(universe(GLIDER), universe(BLOCK)) if counts(one.fate) == {"xs4_33": 1})
    assert not pulled.target_survives


def test_every_lane_and_phase_against_an_oscillator_is_found_once():
    expected = set()
    for target, lane, delay in product((points(BLINKER), step(points(BLINKER))), range(-8, 9), range(4)):
        ship = points(LWSS, at=(9, lane))
        for _ in range(delay):
            ship = step(ship)
        expected.add(last_apart(ship, target, 30))
    found = []
    for one in collisions(universe(LWSS), universe(BLINKER)):
        cells = cell_set(one.universe)
        lines = [
            {(x + dx * along, y + dy * along) for along in range(3)} for x, y in cells for dx, dy in ((1, 0), (0, 1))
        ]
        apart = (
            line for line in lines if all(max(abs(x - u), abs(y - v)) > 2 for x, y in line for u, v in cells - line)
        )
        target = next(line for line in apart if line <= cells)
        found.append(last_apart(cells - target, target, 30))
    assert sorted(found) == sorted(expected - {None})


def test_a_ship_in_a_finite_world_is_taken_to_the_plane():
    across_the_join = Universe.from_cells([(-4, 0), (-3, 1), (3, 2), (-4, 2), (-3, 2)], topology="torus:8x8")
    assert len(list(collisions(across_the_join, universe(BLOCK)))) == 6


def test_progress_rises_to_the_end():
    fractions = []
    list(collisions(universe(GLIDER), universe(BLOCK), fractions.append))
    assert fractions == sorted(fractions)
    assert fractions[-1] == 1


@pytest.mark.parametrize(
    ("one", "other", "cause"),
    [
        (universe(BLOCK), universe(BLINKER), "Neither pattern is a spaceship"),
        (universe(GLIDER), universe(R_PENTOMINO), "second pattern is not"),
        (Universe(), universe(GLIDER), "first pattern is not"),
        (universe(GLIDER), universe(BLOCK, rule="HighLife"), "different rules"),
        (universe(GLIDER), Universe.from_cells(points(BLOCK) | points(BLOCK, at=(10**9, 0))), "too wide"),
        (universe(GLIDER), universe("*" * 1001), "at most 1,000 cells"),
        (*[universe(BLOCK, rule="B0/S", topology="torus:8x8")] * 2, "B0"),
    ],
)
def test_unsuitable_patterns_are_refused_at_once(one, other, cause):
    with pytest.raises(LifeError, match=cause):
        collisions(one, other)


@pytest.mark.parametrize("target", [BLINKER, GLIDER])
def test_a_collision_is_aligned_to_the_target_where_it_lies(target):
    lying = Universe.from_cells(points(target, at=(700, -300)))
    for one in list(collisions(universe(GLIDER), lying))[::3]:
        expected = Universe(one.universe.live.translated(*one.offset))
        assert naive.after(Universe(lying.live | one.ship), one.lead) == cell_set(expected)
