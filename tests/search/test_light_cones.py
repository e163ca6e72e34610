"""The search by light cones, against the exhaustive search and against plain running."""

import pickle
from concurrent.futures import ThreadPoolExecutor
from functools import reduce

import pytest

import lifestudio
from lifestudio import LifeError, Universe, advance
from lifestudio.model.geometry import Rect
from lifestudio.model.points import as_shape, views_of
from lifestudio.model.rules import LIFE, parse_rule
from lifestudio.search import placements
from lifestudio.search.placing.endings import EndingReader
from tests.analysis.specimens import classic, counts, surveyed
from tests.pictures import GLIDER, points
from tests.search.test_placements import beside, live, step

HERSCHEL = classic("herschel")


def pieces(stems):
    return [classic(stem).live for stem in stems.split()]


def times(trials):
    return {frozenset(trial.points): (trial.touches_at, trial.restored_at) for trial in trials}


def later(cells, generations, rule=LIFE):
    return reduce(lambda now, _: step(now, rule), range(generations), frozenset(cells))


def is_restored(design, trial, rule=LIFE):
    together, alone = (
        later(cells, trial.restored_at, rule) for cells in (live(design) | {*trial.points}, trial.points)
    )
    return all(later(together, age, rule) & beside(now := later(alone, age, rule)) == now for age in range(10))


@pytest.mark.parametrize(
    ("stem", "stems", "rule", "generations", "area"),
    [
        ("herschel", "block eater-1", "B3/S23", 16, Rect(-7, -7, 13, 11)),
        ("pi-heptomino", "block", "B36/S23", 14, None),
        ("r-pentomino", "block tub", "B3/S2-i34q", 14, None),
        ("herschel", "blinker block", "B3/S23", 14, Rect(-7, -6, 14, 12)),
    ],
)
def test_pairs_are_among_all_pairs_and_include_those_with_a_first_that_needs_no_help(
    stem, stems, rule, generations, area
):
    design = Universe(classic(stem).live, parse_rule(rule))

    def found(**wishes):
        return list(placements(design, pieces(stems), generations=generations, within=area, **wishes))

    every, by_cones, singles = times(found(count=2)), found(count=2, stepwise=True), times(found(restored=True))
    assert times(by_cones).items() <= every.items() and len(times(by_cones)) == len(by_cones)
    unhelped = {
        pair for pair, (time, _) in every.items() if any(one < pair and singles[one][0] == time for one in singles)
    }
    assert unhelped and unhelped <= times(by_cones).keys()
    assert all(is_restored(design, trial, design.rule) for trial in by_cones[:3])


def test_pieces_that_die_alone_are_tried_too():
    spark, options = [Universe.from_cells([(0, 0)]).live], {"count": 2, "generations": 3}
    by_cones = times(placements(HERSCHEL, spark, stepwise=True, **options))
    assert by_cones and by_cones.items() <= times(placements(HERSCHEL, spark, **options)).items()


def test_pieces_that_need_each_other_are_found():
    singles = times(placements(HERSCHEL, pieces("block eater-1"), restored=True))
    pairs = placements(HERSCHEL, pieces("block eater-1"), count=2, stepwise=True)
    helped = [pair for pair in pairs if not any(one < set(pair.points) for one in singles)]
    assert helped and all(is_restored(HERSCHEL, pair) for pair in helped)


def test_six_pieces_are_all_touched_and_restored_with_any_executor():
    found = list(placements(HERSCHEL, pieces("eater-1 block"), count=6, generations=45, within=Rect(-11, -9, 28, 19)))
    assert found and all(len(trial.points) >= 6 * 4 and is_restored(HERSCHEL, trial) for trial in found[:3])
    alone = list(placements(HERSCHEL, pieces("block eater-1"), count=4))
    with ThreadPoolExecutor(3) as threads:
        shared = list(placements(HERSCHEL, pieces("block eater-1"), executor=threads, count=4))
    assert [trial[:3] for trial in shared] == [trial[:3] for trial in alone] != []


def test_the_snark_is_found_from_its_glider_and_its_kinds_of_piece():
    snark = classic("snark")
    glider, catalyst = snark.live.cropped(Rect(-8, 9, 6, 3)), snark.live.cropped(Rect(-8, -11, 20, 8))
    choices, area = [*pieces("block eater-1"), catalyst], (snark.live - glider).bounds
    found = placements(Universe(glider), choices, count=4, generations=50, within=area, makes=glider)
    assert any(trial.is_part for trial in found if trial.cells == snark.live - glider)


def test_a_spaceship_meets_in_its_later_laps_what_a_search_of_those_would_find():
    def found(**wishes):
        return times(
            placements(
                classic("glider"), pieces("block tub-with-tail"), count=2, generations=20, stepwise=True, **wishes
            )
        )

    in_laps = found()
    assert in_laps == found(within=Rect(-99, -99, 200, 200))
    assert max(touch for touch, _ in in_laps.values()) > 8


def test_a_conduit_with_a_transparent_block_is_found_by_what_it_makes():
    conduit = classic("fx77")
    herschel = Universe(conduit.live.cropped(Rect(-9, -1, 3, 4)))
    choices, area = map(Universe, pieces("block eater-1")), conduit.bounds
    found = lifestudio.place(
        herschel, *choices, pieces=3, generations=70, stepwise=True, within=area, makes="herschel", jobs=0
    )
    assert (found[0].is_part, found[0].makes_at, found[0].pieces_survive) == (True, 77, True)
    assert conduit.live - herschel.live in [one.universe.live for one in found if one.is_part]
    for one in found[:: 1 + len(found) // 4]:
        now, catalysts = live(advance(herschel | one.universe, one.makes_at)), live(one.universe)
        views = [as_shape(view) for view in views_of(herschel.cells())]
        copies = ({(x + dx, y + dy) for dx, dy in view} for view in views for x, y in now)
        ends = [live(advance(Universe.from_cells(now - made), 2000)) for made in copies if now & beside(made) == made]
        assert any(end & beside(catalysts) == catalysts for end in ends)


def test_a_goal_keeps_just_the_single_pieces_that_reach_it():
    every = lifestudio.place(HERSCHEL, classic("eater-1"), restored=True, jobs=0)
    shooting = lifestudio.place(HERSCHEL, classic("eater-1"), makes="spaceship", jobs=0)
    assert [one.rle for one in shooting] == [one.rle for one in every if one.pieces_survive and one.directions] != []
    assert not lifestudio.place(HERSCHEL, classic("eater-1"), makes=classic("pulsar"), jobs=0)
    with pytest.raises(LifeError, match="no live cells"):
        lifestudio.place(HERSCHEL, classic("eater-1"), makes=Universe())
    with pytest.raises(LifeError, match="herschel"):
        lifestudio.place(HERSCHEL, classic("eater-1"), makes="hershel")


def test_two_eaters_that_would_spoil_each_other_are_welded_and_both_eat():
    gliders = Universe.from_cells(points(GLIDER, (-6, -6)) | {(7 - x, y) for x, y in points(GLIDER, (-6, -6))})
    area = Rect(-1, 0, 10, 6)

    def found(**wishes):
        return list(placements(gliders, pieces("eater-1"), count=2, generations=11, within=area, **wishes))

    welds = [trial for trial in found(weld=True) if trial.is_welded]
    assert welds and not any(trial.is_welded for trial in found())
    for weld in welds:
        assert is_restored(gliders, weld) and weld.cells.lies_within(area)
        assert later(live(gliders) | {*weld.points}, 40) == later(weld.points, 1) == set(weld.points)


def test_a_fate_is_worked_out_only_when_it_is_read(monkeypatch):
    read, endings = [], EndingReader.endings
    monkeypatch.setattr(EndingReader, "endings", lambda self, *given: read.extend(given[0]) or endings(self, *given))
    choices = classic("block"), classic("eater-1")
    found = lifestudio.place(HERSCHEL, *choices, pieces=3, stepwise=True, jobs=0)
    assert all(one.rle and one.restored_at for one in found) and not read
    fate = surveyed(HERSCHEL | found[-1].universe)
    assert (found[-1].settles_at, found[-1].census) == (fate.settles_at, counts(fate))
    assert 0 < len(read) < len(found) / 2
    assert pickle.loads(pickle.dumps(found[0])) == found[0]
    surviving = lifestudio.place(HERSCHEL, *choices, pieces=3, stepwise=True, surviving=True, jobs=0)
    assert {one.rle for one in surviving} == {one.rle for one in found if one.pieces_survive} != set()
