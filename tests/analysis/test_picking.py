import numpy as np
import pytest

from lifestudio import Universe, advance
from lifestudio.analysis import Motion, motion_of, object_at
from lifestudio.model.cells import Cells
from lifestudio.model.geometry import Rect
from tests.analysis.specimens import classic, placed, together
from tests.pictures import ACORN, BLOCK, GLIDER, R_PENTOMINO, cell_set, points, universe


@pytest.mark.parametrize(
    "stem", ["lightweight-spaceship", "coe-ship", "queen-bee-shuttle", "pulsar", "pentadecathlon", "aircraft-carrier"]
)
def test_any_cell_of_any_phase_picks_the_whole_object_and_no_neighbour(stem):
    start = placed(classic(stem), (0, 0))
    for phase in range(motion_of(start).period):
        alone = advance(start, phase)
        scene = together(alone, universe(BLOCK, at=(2, 22)))
        for cell in sorted(cell_set(alone))[::7]:
            assert object_at(scene, cell) == alone.live


def test_one_block_of_a_bi_block_is_picked_from_on_it_or_beside_it():
    pair = universe("**.** / **.**")
    assert cell_set(object_at(pair, (1, 0))) == cell_set(object_at(pair, (-1, -1))) == points(BLOCK)
    assert not object_at(pair, (-2, 0))


@pytest.mark.parametrize("stem", ["gosper-glider-gun", "simkin-glider-gun"])
def test_a_gun_is_picked_without_the_gliders_that_have_left(stem):
    gun = classic(stem)
    firing = advance(gun, 360)
    picked = object_at(firing, min(cell_set(gun)))
    assert not gun.live - picked
    assert picked.population <= gun.population + 5 < firing.population


def test_a_glider_is_picked_apart_from_what_it_is_about_to_hit():
    scene = together(universe(GLIDER), universe(BLOCK, at=(7, 5)))
    assert cell_set(object_at(scene, (2, 2))) == points(GLIDER)
    assert cell_set(object_at(scene, (7, 5))) == points(BLOCK, at=(7, 5))


def test_what_is_not_periodic_is_picked_as_a_cluster():
    assert cell_set(object_at(together(universe(ACORN), universe(BLOCK, at=(12, 0))), (0, 2))) == points(ACORN)
    soup = Universe(Cells.from_array(np.random.default_rng(1).random((300, 300)) < 0.4))
    picked = object_at(soup, (150, 150))
    assert picked and not picked - soup.live
    assert picked.lies_within(Rect(150, 150, 1, 1).grown(25))


def test_picking_never_lists_a_huge_pattern():
    huge = Universe(Cells.filled(Rect(10**6, 0, 2**40, 2**40)) | universe(GLIDER).live)
    assert cell_set(object_at(huge, (1, 1))) == points(GLIDER)
    assert motion_of(huge) is None


def test_only_what_is_periodic_as_a_whole_has_a_motion():
    assert motion_of(universe(GLIDER)) == Motion(4, (1, 1))
    assert motion_of(classic("twin-bees-shuttle")) == Motion(46, (0, 0))
    for restless in Universe(), universe(R_PENTOMINO), universe("** / *."), classic("gosper-glider-gun"):
        assert motion_of(restless) is None
