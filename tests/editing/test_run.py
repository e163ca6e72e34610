from dataclasses import replace

from lifestudio import advance
from lifestudio.editing.life.playback import Playback
from lifestudio.editing.life.timeline import Timeline
from lifestudio.editing.life.trails import Trails
from lifestudio.export.populations import populations
from lifestudio.model.progress import unwatched
from tests.pictures import ACORN, GLIDER, R_PENTOMINO, cell_set, universe

BUDGET = 2**28


def test_a_timeline_stays_within_its_budget_and_spread_out():
    start = universe(GLIDER)
    timeline = Timeline(start, budget_bytes=20 * start.live.nbytes)
    for generation in range(1, 6000):
        timeline.record(replace(start, generation=generation))
    kept = {timeline.nearest(generation).generation for generation in range(6000)}
    assert len(kept) <= 21
    assert max(generation - timeline.nearest(generation).generation for generation in range(6000)) < 1500
    assert timeline.populations.reached == timeline.populations.series.last == 5999


def test_a_runner_seeks_both_ways():
    start, playback = universe(ACORN), Playback(BUDGET)
    for generation in (5206, 17, 18, 4000):
        leg = playback.seek(start, generation, True, unwatched)
        assert leg.end == advance(start, generation)
        assert all(advance(start, at).population == population for at, population in leg.populations[::40])
        assert leg.populations


def test_a_frame_never_passes_its_limit():
    start = universe(ACORN)
    end = Playback(BUDGET).play(start, 3, unwatched).end
    assert 1 <= end.generation <= 3
    assert end == advance(start, end.generation)


def test_a_population_series():
    assert list(populations(universe(R_PENTOMINO), 1, 5, 2, unwatched)) == [(1, 6), (3, 9), (5, 9)]


def test_trails_hold_every_cell_that_has_lived_so_far():
    start = universe(R_PENTOMINO)
    trails = Trails(start, BUDGET)
    for wanted in (30, 10, 20):
        generation, trail, _ = trails.toward(wanted, unwatched)
        while generation < wanted:
            generation, trail, _ = trails.toward(wanted, unwatched)
        assert cell_set(trail) == set().union(*(cell_set(advance(start, n)) for n in range(wanted + 1)))
