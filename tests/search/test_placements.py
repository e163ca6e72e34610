"""Placements against their definition, worked out by brute force with a naive stepper."""

import pickle
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from itertools import product
from random import Random

import numpy as np
import pytest

from lifestudio import LifeError, Universe, advance
from lifestudio.analysis import FateKind, fate_of
from lifestudio.engine import bitboard
from lifestudio.engine.rule_circuits import circuit_for
from lifestudio.model.cells import Cells
from lifestudio.model.geometry import Rect
from lifestudio.model.rules import LIFE, parse_rule
from lifestudio.model.rules.neighbourhood import OFFSETS
from lifestudio.model.topology import PLANE
from lifestudio.search import placements
from lifestudio.search.placing.touching import Recording
from tests import naive
from tests.analysis.circuits import snark_loop
from tests.analysis.specimens import ONE_HANDED, classic, counts, placed, surveyed, together
from tests.pictures import BLINKER, BLOCK, GLIDER, points, universe

BLOCKS, EATER = [universe(BLOCK).live], [classic("eater-1").live]


@cache
def step(cells, rule):
    """Straight from the rule's table, since `naive.step` would take minutes here."""
    squares = Counter()
    for (x, y), (bit, (dx, dy)) in product(cells, OFFSETS.items()):
        squares[x - dx, y - dy] += bit
    return frozenset(cell for cell, square in squares.items() if rule.table[square])


def beside(cells):
    return {(x + dx, y + dy) for x, y in cells for dx, dy in product((-1, 0, 1), repeat=2)}


def everywhere(piece, period, rule, reach):
    found, phase = set(), frozenset(piece)
    for _ in range(period):
        for turn, dx, dy in product(rule.symmetries, reach, reach):
            found.add(frozenset((x + dx, y + dy) for x, y in map(turn.apply, phase)))
        phase = step(phase, rule)
    return found


def first_touch(design, piece, generations, rule=LIFE):
    if beside(design) & piece:
        return None
    for time in range(1, generations + 1):
        together, design, piece = step(design | piece, rule), step(design, rule), step(piece, rule)
        if together != design | piece:
            return time
    return None


def restoration(design, pieces, first, last, rule=LIFE):
    together, run = design | pieces, 0
    for time in range(1, first + 110):
        together, pieces = step(together, rule), step(pieces, rule)
        run = run + 1 if time >= last and together & beside(pieces) == pieces else 0
        if run == 10:
            return time - 9
    return None


def live(universe):
    return frozenset(map(tuple, universe.cells().tolist()))


@pytest.mark.parametrize(
    ("design", "piece", "period", "rule"),
    [
        (GLIDER, BLOCK, 1, "B3/S23"),
        (BLOCK, GLIDER, 4, "B36/S23"),
        (GLIDER, BLINKER, 2, "B3/S234k"),
        (GLIDER, BLOCK, 2, ONE_HANDED),  # under which a block loses a corner and gets it back
    ],
)
def test_placements_and_their_times_are_those_of_the_definition(design, piece, period, rule):
    rule, design = parse_rule(rule), frozenset(points(design))
    touches = {one: first_touch(design, one, 5, rule) for one in everywhere(points(piece), period, rule, range(-7, 10))}
    assert step(design, rule) == naive.step(design, rule, PLANE)
    found = list(placements(Universe.from_cells(design, rule), [universe(piece).live], generations=5))
    assert len(found) == len({trial.points for trial in found})
    assert {frozenset(trial.points): trial.touches_at for trial in found} == {
        one: time for one, time in touches.items() if time
    }
    quick = [trial for trial in found if trial.ending and trial.ending.settles_at < 30]
    for trial in quick[:: 1 + len(quick) // 12] + [trial for trial in found if trial.restored_at][:4]:
        assert trial.restored_at == restoration(design, frozenset(trial.points), *[trial.touches_at] * 2, rule)


@pytest.mark.parametrize("rule", ["B3/S23", "B36/S23", ONE_HANDED])
def test_a_board_is_right_where_it_is_wanted_across_the_seams_of_its_panes(rule):
    rule, chance = parse_rule(rule), Random(rule)
    near, far = bitboard.BORDER + 20, bitboard.BORDER + 120
    cells = frozenset(cell for cell in product(range(near, far), repeat=2) if chance.random() < 0.3)
    words = bitboard.bitboard_of(np.array(list(cells)), 140, 140)
    wanted = Rect(near - 15, near + 21, 130, 70)
    for leap, ahead in (1, 13), (10, 3), (3, 0):
        box = wanted.grown(ahead)
        bitboard.advance(words, circuit_for(rule), leap, (box.left, box.top, box.right, box.bottom))
        for _ in range(leap):
            cells = step(cells, rule)
    sites = np.empty((2**15, 3), np.int32)
    found = Recording(sites, np.array([0, bitboard.list_sites(words, sites, 0)])).cells(0)
    assert set(filter(wanted.holds, map(tuple, found.tolist()))) == set(filter(wanted.holds, cells))


def test_the_eaters_that_a_herschel_restores_have_the_right_times_and_fates():
    herschel = classic("herschel")
    found = list(placements(herschel, EATER, restored=True))
    assert len(found) == 11
    for trial in found:
        assert trial.restored_at == restoration(live(herschel), frozenset(trial.points), *[trial.touches_at] * 2)
        fate = surveyed(Universe(herschel.live | trial.cells))
        assert (trial.ending.settles_at, trial.ending.census) == (fate.settles_at, counts(fate))
    assert pickle.loads(pickle.dumps(found)) == found


def test_every_pair_is_found_once():
    design, generations = frozenset(points("*****")), 3
    blocks = sorted(everywhere(points(BLOCK), 1, LIFE, range(-6, 8)), key=sorted)
    area, expected = Rect(-1, -5, 6, 4), {}
    blocks = [block for block in blocks if all(map(area.holds, block))]
    for first in (block for block in blocks if first_touch(design, block, generations)):
        time = first_touch(design, first, generations)
        for second in blocks:
            later = first_touch(design | first, second, generations)
            if later and later >= time and not first_touch(first, second, 1):
                expected[first | second] = restoration(design, first | second, time, later)
    found = list(placements(Universe.from_cells(design), BLOCKS, generations=generations, count=2, within=area))
    expected = {pieces: time for pieces, time in expected.items() if time}
    assert len(found) == len(expected) > 0
    assert {frozenset(trial.points): trial.restored_at for trial in found} == expected


def test_an_eater_is_found_that_eats_the_stream_of_a_gun():
    gun = classic("gosper-glider-gun")
    area = Rect(gun.bounds.left + 20, gun.bounds.bottom, 14, 12)
    trials = placements(gun, EATER, generations=60, restored=True, within=area)
    eating = [
        one for one in trials if (end := one.ending) and end.is_periodic and end.objects_survive and not end.products
    ]
    assert eating
    for trial in eating:
        later = advance(Universe(gun.live | trial.cells), 120)
        assert trial.cells.lies_within(area)
        # Some hold every other glider as a boat, which the next one takes away.
        assert advance(later, 60).live == later.live
        assert not gun.live - later.live


@pytest.mark.parametrize("stepwise", [False, True])
def test_two_blocks_make_the_queen_bee_shuttle(stepwise):
    shuttle = classic("queen-bee-shuttle")
    bee = shuttle.live.cropped(shuttle.bounds._replace(left=shuttle.bounds.left + 2, width=shuttle.bounds.width - 4))
    area = shuttle.bounds.grown(1)
    trials = placements(Universe(bee), BLOCKS, count=2, stepwise=stepwise, within=area)
    periodic = [trial for trial in trials if trial.ending and trial.ending.is_periodic]
    assert len({(str(end.products), end.ships, end.objects_survive) for end in (one.ending for one in periodic)}) == 1
    assert shuttle.live - bee in [trial.cells for trial in periodic]


def test_endings_tell_what_a_glider_does_to_a_design_far_from_the_origin():
    design = Universe(EATER[0].translated(10**15, -(10**15)))
    trials = list(placements(design, [universe(GLIDER).live], generations=4))
    eaten = [trial for trial in trials if trial.ending.objects_survive and not trial.ending.products]
    assert eaten and all(advance(Universe(design.live | trial.cells), 100).live == design.live for trial in eaten)
    blocks = [trial for trial in trials if set(trial.ending.products) == {"xs4_33"}]
    assert blocks and all(set(trial.ending.census) <= {"xs4_33", "xs7_178c"} for trial in blocks)
    assert len(blocks) < sum("xs4_33" in trial.ending.products for trial in trials)
    (heading,) = next(trial.ending.ships for trial in trials if len(trial.ending.ships) == 1)
    for trial in [trial for trial in trials if heading in trial.ending.ships][:3]:
        assert heading in [ship.displacement for ship in fate_of(Universe(design.live | trial.cells)).escapes]
    assert not any(trial.ending.is_periodic for trial in trials)


def test_an_area_keeps_just_the_placements_inside_it_with_any_executor():
    herschel, area, fractions = classic("herschel"), Rect(0, -9, 9, 12), []
    inside = [trial for trial in placements(herschel, BLOCKS, generations=12) if trial.cells.lies_within(area)]
    with ThreadPoolExecutor(3) as threads:
        assert list(placements(herschel, BLOCKS, executor=threads, generations=12, within=area)) == inside != []
    assert not list(placements(herschel, BLOCKS, within=area.translated(10**12, 0)))
    list(placements(herschel, BLOCKS, fractions.append, generations=8, count=3, stepwise=True))
    assert fractions == sorted(fractions) and fractions[-1] == 1


@pytest.mark.parametrize(
    ("design", "pieces", "options", "cause"),
    [
        (Universe(), BLOCKS, {}, "need some live cells"),
        (universe(GLIDER), [Cells()], {}, "need some live cells"),
        (universe(GLIDER, topology="torus:20x20"), BLOCKS, {}, "needs the plane"),
        (universe(GLIDER, rule="/2/3"), BLOCKS, {}, "two states"),
        (universe(GLIDER), [Cells.filled(Rect(0, 0, 40, 40))], {}, "at most 1,000 cells"),
        (universe(GLIDER), BLOCKS, {"count": 7}, "From 1 to 6 pieces"),
        (Universe.from_cells([(0, 0), (10**9, 0)]), BLOCKS, {}, "smaller area"),
    ],
)
def test_what_cannot_be_tried_is_refused_at_once(design, pieces, options, cause):
    with pytest.raises(LifeError, match=cause):
        placements(design, pieces, **options)


def eaters_beside_a_gun_and(company):
    """Each that is restored by the first glider of a Gosper gun, with the fate of the whole."""
    gun = placed(classic("gosper-glider-gun"), (0, 0))
    design = together(gun, placed(company, (150, 0)))
    found = placements(design, EATER, generations=35, restored=True, within=Rect(26, 12, 10, 10))
    return [(trial.ending, fate_of(Universe(design.live | trial.cells))) for trial in found]


def test_an_eater_that_closes_a_gun_makes_a_periodic_whole_however_long_the_period():
    found = eaters_beside_a_gun_and(snark_loop(40))
    assert len(found) > 1
    for ending, fate in found:
        assert any(code.startswith("xp728_") for code in counts(fate))
        assert (ending.settles_at, ending.census) == (fate.settles_at, counts(fate))
        assert ending.is_periodic and ending.pieces_survive


def test_an_eater_survives_beside_one_of_two_guns():
    found = eaters_beside_a_gun_and(classic("gosper-glider-gun"))
    growing = [(ending, fate) for ending, fate in found if fate.kind is FateKind.GROWING]
    assert any(ending.pieces_survive for ending, _ in growing)
    for ending, fate in growing:
        assert (ending.settles_at, ending.is_periodic) == (None, False)
        assert sorted(ending.ships) == sorted(stream.displacement for stream in fate.outputs.streams)


def test_a_piece_that_comes_back_may_still_not_survive():
    herschel, verdicts = classic("herschel"), set()
    for trial in placements(herschel, EATER, restored=True):
        end = live(advance(Universe(herschel.live | trial.cells), trial.ending.settles_at))
        assert trial.ending.pieces_survive == (end & beside(trial.points) == set(trial.points))
        verdicts.add(trial.ending.pieces_survive)
    assert verdicts == {False, True}


def test_a_gun_that_outlives_a_piece_is_known_to_grow_even_if_a_brief_try_is_not_enough(monkeypatch):
    monkeypatch.setattr("lifestudio.search.placing.endings._EFFORT_IF_GROWING", 0.001)
    gun = placed(classic("gosper-glider-gun"), (0, 0))
    found = placements(gun, [Cells.filled(Rect(0, 0, 2, 2))], generations=35, within=Rect(26, 12, 8, 8))
    growing = [one for one in found if fate_of(Universe(gun.live | one.cells)).kind is FateKind.GROWING]
    assert any(trial.restored_at is None for trial in growing)
    assert all(trial.ending and trial.ending.settles_at is None and trial.ending.ships for trial in growing)
