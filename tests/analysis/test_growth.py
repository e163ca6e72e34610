from collections import Counter
from dataclasses import replace
from random import Random
from unittest.mock import patch

import numpy as np
import pytest

from lifestudio import advance
from lifestudio.analysis import FateKind, fate_of
from lifestudio.analysis.budget import WORK_PER_EFFORT, Budget
from lifestudio.analysis.fate import final_objects
from lifestudio.analysis.objects import settling
from lifestudio.analysis.objects.growth import Growth, stretches
from lifestudio.analysis.objects.periodic import Recogniser, cells_at
from lifestudio.analysis.objects.space import Space
from lifestudio.analysis.outcome import Unsettled
from lifestudio.analysis.scouting import Scout
from lifestudio.model.geometry import FLIP_X, HALF_TURN, ORIENTATIONS
from lifestudio.model.rules import LIFE
from tests.analysis.specimens import classic, placed, together
from tests.naive import life_after
from tests.pictures import BLOCK, cell_set, universe

GUN = placed(classic("gosper-glider-gun"), (0, 0))


def gliders_at(generation):
    return advance(GUN, generation).live - GUN.live


def block_beside_stream(distance, lane):
    ahead = gliders_at(120 * distance).bounds
    return universe(BLOCK, at=(ahead.right + lane, ahead.bottom))


@pytest.mark.parametrize(
    ("stem", "period", "speed"),
    [
        ("gosper-glider-gun", 30, (0, 0)),
        ("new-gun", 46, (0, 0)),
        ("simkin-glider-gun", 120, (0, 0)),
        ("blinker-puffer", 8, (0, 4)),
        ("space-rake", 20, (0, 10)),
        ("puffer-1", 128, (0, 64)),
        ("block-laying-switch-engine", 288, (24, 24)),
    ],
)
def test_guns_and_puffers_grow_with_their_period(stem, period, speed):
    fate = fate_of(classic(stem))
    assert (fate.kind, fate.period, fate.settles_at) == (FateKind.GROWING, period, None)
    assert tuple(sorted(map(abs, fate.displacement))) == speed


def test_a_gun_keeps_its_period_beside_other_things():
    company = placed(classic("figure-eight"), (0, -30)), placed(classic("loafer"), (-40, 0)), block_beside_stream(2, 7)
    assert str(fate_of(together(GUN, *company)).sentence) == "Grows for ever: a gun of period 30."


def test_a_stream_that_will_hit_something_is_not_yet_known_to_grow():
    assert fate_of(together(GUN, block_beside_stream(10**5, 0))).kind is FateKind.UNSETTLED
    assert fate_of(together(GUN, block_beside_stream(10**5, 20))).kind is FateKind.GROWING


def test_a_puffer_that_will_hit_something_is_not_yet_known_to_grow():
    puffer = classic("blinker-puffer")
    dx, dy = fate_of(puffer).displacement
    ahead = replace(puffer, pattern=universe(BLOCK, at=puffer.bounds.middle).live.translated(dx * 10**6, dy * 10**6))
    assert fate_of(together(puffer, ahead)).kind is FateKind.UNSETTLED


def test_two_guns_grow_only_if_their_streams_part():
    assert fate_of(together(GUN, placed(classic("new-gun"), (-200, -300), HALF_TURN))).period == 690
    assert fate_of(together(GUN, placed(GUN, (10**6, 0), FLIP_X))).kind is FateKind.UNSETTLED


def test_a_gun_whose_gliders_are_eaten_is_an_oscillator():
    ahead = gliders_at(360).bounds
    eater = universe("**.. / *.*. / ..*. / ..**", at=(ahead.right + 3, ahead.bottom + 2))
    fate = fate_of(together(GUN, eater))
    assert (fate.kind, [row.apgcode[:5] for row in fate.census]) == (FateKind.SETTLES, ["xp30_"])


def test_a_replicator_is_not_mistaken_for_a_puffer():
    assert fate_of(classic("highlife-replicator")).kind is FateKind.UNSETTLED


# A B-heptomino between two lightweight spaceships.
LWSS, B = "...*. / ....* / *...* / .****", "*.. / .** / ..* / ..* / .*."
PUFFER_TRAIN = together(universe(LWSS), universe(B, at=(0, 7)), universe(LWSS, at=(0, 14)))


def scouted(start, work=40_000_000):
    """What the scout proves by itself, with no survey of a whole period."""
    survey = Budget(work)
    survey.left = 0
    with patch("lifestudio.analysis.scouting._CHEAP_SURVEY", 0):
        scout = Scout(start.cells(), Space.of(start.rule), survey)
        found = scout.catch_up(is_last=True)
    return scout.repeating or found


def check_foretold(start, growth, later):
    """Engines, outputs and bystanders, each left to itself, are what running comes to."""
    time, space = growth.time + later, Space.of(start.rule)
    outputs = [one for engine in growth.engines for one in engine.outputs(0, later // engine.orbit.period)]
    parts = cells_at(growth.bystanders + outputs, time, space), *(engine.at(time) for engine in growth.engines)
    assert sorted(map(tuple, np.concatenate(parts).tolist())) == sorted(cell_set(advance(start, time).live))


@pytest.mark.parametrize(("stem", "period"), [("simkin-glider-gun", 120), ("space-rake", 20), ("puffer-1", 128)])
def test_the_speed_of_light_proves_what_a_survey_does(stem, period):
    growth = scouted(classic(stem))
    assert growth.period == period
    check_foretold(classic(stem), growth, 10_007)


def test_the_puffer_train_is_proved_once_its_first_debris_has_burnt_out():
    growth = final_objects(PUFFER_TRAIN.cells(), Space.of(LIFE), Budget(WORK_PER_EFFORT * 2))
    assert (growth.period, growth.displacement) == (140, (70, 0))
    check_foretold(PUFFER_TRAIN, growth, 5_003)


def test_whatever_is_proved_of_engines_in_company_comes_true():
    """Streams that cross, graze or hit, rakes that shoot at puffers, and things in the way."""
    random, verdicts = Random(4), Counter()
    engines = [classic(stem) for stem in ("gosper-glider-gun", "space-rake", "blinker-puffer", "new-gun")]
    others = engines + [classic(stem) for stem in ("block", "pulsar", "glider", "loafer")]
    for trial in range(24):
        place = random.randrange(50, 150), random.randrange(-150, 150)
        other = placed(random.choice(others), place, random.choice(ORIENTATIONS))
        start = together(placed(random.choice(engines), (0, 0), random.choice(ORIENTATIONS)), other)
        if trial % 2:
            found = scouted(start, 1_500_000)
        else:
            found = settling.follow(start.cells(), Recogniser(Space.of(LIFE)), Budget(1_500_000))
        verdicts[type(found)] += 1
        if isinstance(found, Growth):
            check_foretold(start, found, 20_011)
    assert verdicts[Growth] > 8 and verdicts[Unsettled] > 1


@pytest.mark.parametrize(("lane", "is_proved"), [(0, False), (20, True)])
def test_the_scout_too_looks_far_down_the_stream(lane, is_proved):
    assert isinstance(scouted(together(GUN, block_beside_stream(10**5, lane)), 1_000_000), Growth) == is_proved


def test_a_fast_ship_that_will_catch_up_with_a_puffer_is_no_bystander():
    puffer = classic("block-laying-switch-engine")
    dx, dy = np.sign(fate_of(puffer).displacement).tolist()
    glider = next(
        turned
        for way in ORIENTATIONS
        if fate_of(turned := placed(classic("glider"), (0, 0), way)).displacement == (dx, dy)
    )
    x, y = puffer.bounds.middle
    chaser = placed(glider, (x - dx * 10**6, y - dy * 10**6))
    assert fate_of(together(puffer, chaser), 0.2).kind is FateKind.UNSETTLED


def test_a_wick_is_proved_to_stretch_only_if_all_of_it_is_regular():
    def line(length, *gaps):
        return np.array([(x, y) for y in (0, 1) for x in range(-length, length) if x not in gaps])

    assert stretches(line(50), line(52), 4)
    assert not stretches(line(50, 0), line(52, 0), 4)
    assert not stretches(line(5), line(7), 4)
    assert not stretches(line(52), line(50), 4)


def test_an_oscillator_too_large_for_a_census_is_dated_beside_the_ships_that_leave_it():
    shuttle = placed(classic("twin-bees-shuttle"), (0, 0))
    start = together(shuttle, placed(classic("r-pentomino"), (0, 1000)))
    with patch("lifestudio.analysis.scouting.MOST_CELLS", 0):
        end = scouted(start)
    assert (end.time, end.motion, sum(len(batch.anchors) for batch in end.ships)) == (1103, (46, (0, 0)), 6)
    assert set(map(tuple, end.cells.tolist())) < life_after(cell_set(start.live), 1103)


@pytest.mark.parametrize(
    ("start", "growth", "words"),
    [
        (together(GUN, block_beside_stream(10**5, 0)), "linear", "in proportion to time"),
        (universe("*", rule="B12345678/S012345678"), "quadratic", "as the square of time"),
        (universe("*", rule="B1/S012345678/3"), "quadratic", "as the square of time"),
    ],
)
def test_growth_that_is_not_proved_is_said_to_be_only_seen(start, growth, words):
    fate = fate_of(start, 0.5)
    assert (fate.kind, fate.growth) == (FateKind.UNSETTLED, growth)
    assert f"{words}, up to generation {fate.reached:,}. That was only seen" in str(fate.sentence)


@pytest.mark.parametrize(
    ("population", "growth"),
    [
        (lambda time: 4_500 + 0.9 * time + 4e-5 * time**2, "quadratic"),
        (lambda time: 4_500 + 9 * time + 4e-5 * time**2, "linear"),
        (lambda time: time**1.5, None),
        (lambda time: time ** np.log2(3), None),
        (lambda time: time**3, None),
    ],
    ids=["breeder", "mostly puffers", "between", "Sierpinski", "cubic"],
)
def test_the_square_of_time_is_seen_behind_a_linear_gain_and_nowhere_else(population, growth):
    times = np.arange(0, 36_000, 4.0)
    assert Unsettled.after(times, population(times)).growth == growth
