"""Tiles and HashLife, each held to the same contract."""

from dataclasses import replace
from math import inf

import pytest

from lifestudio.engine.hashlife.two_states import TwoStateHashLife as HashLife
from lifestudio.engine.threads import StepperThreads
from lifestudio.engine.tiles.generations import GenerationsTiles
from lifestudio.engine.tiles.two_states import TwoStateTiles as Tiles
from lifestudio.model.rules import LIFE, TwoStateRule
from tests import naive
from tests.engine.worlds import RULES, soup
from tests.pictures import ACORN, BLOCK, GLIDER, LWSS, cell_set, picture, points, universe

PLENTY = 2**28
# Each differs from Life in a lopsided state or two. Only the first is not the same upside down.
NEARLY_LIFE = [
    TwoStateRule(bytes(alive ^ (state in odd) for state, alive in enumerate(LIFE.table)))
    for odd in ([0o006], [0o064, 0o460], [0o515])
]
either_engine = pytest.mark.parametrize("engine", [Tiles, HashLife])


def run(engine, start, generations, budget=PLENTY):
    stepper = engine(start, budget)
    stepper.work(inf, generations)
    assert stepper.generation == generations
    return stepper


@either_engine
@pytest.mark.parametrize(
    "rule",
    [*RULES, "B1/S", "B2/S34H", "B13/S012V", "B48/S7", "B357/S1458", "B1678/S0148", "B2-a/S12", "tlife", *NEARLY_LIFE],
    ids=range(14),
)
def test_every_kind_of_rule_follows_the_definition_in_steps_of_any_length(engine, rule):
    start = soup(rule, side=27)
    stepper, live = engine(start, PLENTY), cell_set(start)
    for generations in 1, 4, 2, 8, 3:
        for _ in range(generations):
            live = naive.step(live, start.rule, start.topology)
        stepper.work(inf, stepper.generation + generations)
        assert cell_set(stepper.pattern().occupied) == live
        assert stepper.population() == len(live)


@pytest.mark.parametrize("rule", [LIFE, "B3-q/S23-e4i", *NEARLY_LIFE[1:]], ids=range(4))
def test_patches_that_go_abreast_follow_the_definition_at_every_stride(rule):
    start = soup(rule, side=70)
    stepper, live = Tiles(start, PLENTY), cell_set(start)
    for generations in 2, 3, 4:
        for _ in range(generations):
            live = naive.step(live, start.rule, start.topology)
        stepper.work(inf, stepper.generation + generations)
        assert cell_set(stepper.pattern().occupied) == live


@either_engine
def test_the_acorn_settles_to_633_cells(engine):
    assert run(engine, universe(ACORN), 5206).population() == 633


@either_engine
def test_objects_far_apart_go_their_own_ways(engine):
    far = 2**59
    start = universe(GLIDER, at=(-far, far))
    start = replace(start, pattern=start.live | universe(BLOCK, at=(far, -far)).live)
    expected = points(GLIDER, at=(-far + 100, far + 100)) | points(BLOCK, at=(far, -far))
    assert cell_set(run(engine, start, 400).pattern().occupied) == expected


@either_engine
def test_stopping_in_the_midst_of_a_step_and_changing_the_goal_loses_nothing(engine):
    start = soup(side=300)
    stepper = engine(start, PLENTY)
    for goal in [64, 1, 3, 128, 2] * 40:
        stepper.work(1e-5, stepper.generation + goal)
    stepper.work(inf, stepper.generation + 1)
    other = HashLife if engine is Tiles else Tiles
    assert stepper.pattern().occupied == run(other, start, stepper.generation).pattern().occupied


@pytest.mark.parametrize("rule", ["B3/S23", "B36/S23", "tlife"])
def test_the_engines_agree_once_most_of_a_soup_is_asleep(rule):
    start = soup(rule, side=200)
    assert run(Tiles, start, 3001).pattern().occupied == run(HashLife, start, 3001).pattern().occupied


def test_tiles_are_freed_behind_a_spaceship():
    stepper = run(Tiles, universe(LWSS), 400_000, budget=2**19)
    assert (picture(stepper.pattern().occupied), stepper.pattern().occupied.bounds.left) == (LWSS, -200_000)


def test_hashlife_collects_garbage_and_stays_within_its_budget():
    start, budget = soup(side=150), 2**19
    assert run(HashLife, start, 2000).nbytes > 4 * budget
    frugal = run(HashLife, start, 2000, budget)
    assert frugal.nbytes <= budget
    assert frugal.pattern().occupied == run(Tiles, start, 2000).pattern().occupied


@either_engine
def test_an_engine_that_outgrows_its_budget_still_holds_a_true_generation(engine):
    start = soup("Seeds")
    stepper = engine(start, 2**19)
    with pytest.raises(MemoryError):
        stepper.work(inf, 10**6)
    assert stepper.generation > 50
    assert stepper.pattern().occupied == run(Tiles, start, stepper.generation).pattern().occupied


def test_a_watched_step_is_as_long_as_the_limit_allows():
    stepper = run(HashLife, universe(GLIDER), 2**12)
    stepper.watched = True
    while stepper.generation == 2**12:
        stepper.work(0, 2**12 + 1001)
    assert stepper.generation == 2**12 + 512


@pytest.mark.parametrize("rule", ["B3/S23", "B2-a/S12", "B2/S345/C4"])
def test_threads_leave_the_same_cells_as_one(monkeypatch, rule):
    start = soup(rule, side=1500)
    engine, patterns = Tiles if start.rule.two_state else GenerationsTiles, []
    for workers in 1, 3:
        monkeypatch.setattr(StepperThreads, "size", lambda *_, workers=workers: workers)
        patterns.append(run(engine, start, 50).pattern())
    assert patterns[0] == patterns[1]
