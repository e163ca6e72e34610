import pickle

import pytest

from lifestudio import advance
from lifestudio.analysis import Colour, Motion, object_at, objects_of
from lifestudio.model.geometry import ORIENTATIONS
from tests.analysis.specimens import classic, placed, together
from tests.pictures import BLOCK, GLIDER, LWSS, R_PENTOMINO, cell_set, universe


def course_of(ship):
    (only,) = objects_of(ship)
    return only.course


def summary(scene):
    return sorted((one.cells.population, one.motion.period if one.motion else 0) for one in objects_of(scene))


@pytest.mark.parametrize("stem", ["heavyweight-spaceship", "schick-engine", "queen-bee-shuttle", "beacon", "eater-3"])
def test_every_phase_is_one_object(stem):
    for phase in range(12):
        alone = advance(classic(stem), phase)
        (only,) = objects_of(alone)
        assert only.cells == alone.live and only.motion


def test_gliders_stay_apart_until_they_touch():
    pair = together(universe(GLIDER), placed(universe(GLIDER), (9, 8), ORIENTATIONS[2]))
    while (pair := advance(pair, 1)).population == 10 and pair.generation < 12:
        assert summary(pair) == [(5, 4), (5, 4)]
    assert pair.generation > 8


def test_a_reflector_is_apart_from_its_glider_and_a_gun_from_its_stream():
    assert summary(classic("buckaroo")) == [(5, 4), (23, 30)]
    assert summary(advance(classic("gosper-glider-gun"), 90)) == [(5, 4)] * 3 + [(36, 0)]
    assert summary(together(universe(R_PENTOMINO), universe(BLOCK, at=(9, 0)))) == [(4, 1), (5, 0)]


@pytest.mark.parametrize("stem", ["eater-3", "eater-5"])
def test_a_compound_eater_is_picked_whole(stem):
    for orientation in ORIENTATIONS:
        eater = placed(classic(stem), (0, 0), orientation)
        scene = together(eater, universe(BLOCK, at=(-4, -4)))
        assert all(object_at(scene, cell) == eater.live for cell in sorted(cell_set(eater))[::3])


@pytest.mark.parametrize("stem", ["glider", "lightweight-spaceship", "canada-goose", "loafer"])
def test_a_course_stays_the_same_in_flight(stem):
    for orientation in ORIENTATIONS:
        ship = placed(classic(stem), (-3, 7), orientation)
        course = course_of(ship)
        assert pickle.loads(pickle.dumps(course)) == course
        for generations in 1, 2, 3, 30:
            later = course_of(advance(ship, generations))
            assert (later, later.origin) == (course, course.origin)


@pytest.mark.parametrize("drawing", [GLIDER, LWSS])
def test_ships_share_a_track_exactly_when_one_follows_the_other(drawing):
    first = universe(drawing)
    course, flight = course_of(first), {advance(first, time).live: time for time in range(60)}
    start = advance(first, 30)
    for orientation in ORIENTATIONS:
        for dx in range(-2, 3):
            for dy in range(-2, 3):
                other = placed(first, (start.live.bounds.left + dx, start.live.bounds.top + dy), orientation)
                found = course_of(other)
                assert (course.timing - found.timing if found.track == course.track else None) == flight.get(other.live)


def test_a_glider_has_the_colour_of_its_leading_cell():
    assert course_of(universe("*** / ..* / .*.")).colour is Colour.WHITE
    assert course_of(universe("*** / ..* / .*.", at=(0, 1))).colour is Colour.BLACK
    assert course_of(universe("..* / *.* / .**", at=(3, 0))).lane == 3
    assert course_of(universe(LWSS)).colour is None


def test_a_glider_across_a_join_is_one_object():
    ship = advance(universe(GLIDER, topology="torus:12x12"), 20)
    assert [(one.cells, one.motion) for one in objects_of(ship)] == [(ship.live, Motion(4, (1, 1)))]
