"""Heat, volatility, and the rules in which a pattern runs the same."""

import random
from itertools import pairwise, product
from operator import eq

import pytest

from lifestudio import Universe, advance, identify, pattern
from lifestudio.model.rules import parse_rule
from lifestudio.model.rules.generations import base_of, with_states
from lifestudio.model.rules.neighbourhood import CENTRE, STATES, shapes
from lifestudio.model.rules.rule import TwoStateRule
from tests import naive
from tests.naive_worlds import home, places
from tests.pictures import BLOCK, points, universe


def test_a_blinker_needs_one_birth_and_one_survival():
    outcome = identify(universe("***"))
    assert (outcome.rules.least, outcome.rules.greatest) == ("B3i/S2i", "B2-a345678/S01c2345678")
    assert (outcome.heat, outcome.volatility) == (4, 0.8)


@pytest.mark.parametrize(
    ("name", "heat", "volatility"),
    [("Block", None, None), ("Glider", 4, None), ("Lightweight spaceship", 11, None), ("Pentadecathlon", 22.4, 1)],
)
def test_heat_and_volatility_are_those_of_the_tables(name, heat, volatility):
    outcome = identify(pattern(name))
    assert (outcome.heat, outcome.volatility) == (heat, volatility)


def test_what_is_not_periodic_from_the_start_has_none_of_them():
    for name in "R-pentomino", "Gosper glider gun":
        outcome = identify(pattern(name))
        assert (outcome.heat, outcome.volatility, outcome.rules) == (None, None, None)


def test_objects_count_together_however_far_apart_they_are():
    def greatest(gap):
        return identify(Universe.from_cells(points(BLOCK) | points(BLOCK, (2 + gap, 0)))).rules.greatest

    assert greatest(10**15) == identify(universe(BLOCK)).rules.greatest != greatest(1)


def history(cells, rule, start, generations):
    wrap = None if start.topology.is_plane else lambda x, y: home(x, y, start.topology)
    world = places(cells, start.topology) if start.topology.is_finite else None
    for _ in range(generations):
        yield (cells := naive.step_states(cells, rule, wrap, world=world))


def flipped(rule, squares):
    base = base_of(rule)
    kept = base.neighbours | CENTRE
    table = bytes(outcome ^ (square & kept in squares) for square, outcome in enumerate(base.table))
    return with_states(TwoStateRule(table), rule.states)


def periodic_ash(rule, world):
    chance = random.Random(world + rule)
    while True:
        cells = {(chance.randint(-3, 2), chance.randint(-3, 2)) for _ in range(14)}
        ash = advance(Universe.from_cells(cells, rule, world), 200)
        if 0 < ash.population < 40 and (outcome := identify(ash)).heat and outcome.period < 9:
            return ash, outcome


@pytest.mark.parametrize(
    ("rule", "world"),
    [
        *(("B3/S23", world) for world in ("plane", "box:9x8", "frame:10x9", "torus:9+2x8", "cross:9x8", "tube:8")),
        *(("B3-q/S23-e4i", "klein:9x8"), ("B2/S34H", "torus:8x8"), ("B2/S013V", "plane"), ("345/2/4", "torus:8x8")),
        ("B03/S23", "torus:6x6"),
    ],
)
def test_a_shape_can_be_changed_exactly_when_the_least_and_greatest_rules_differ_on_it(rule, world):
    start, outcome = periodic_ash(rule, world)
    cells, around = naive.states_of(start), base_of(start.rule).neighbours
    usual = list(history(cells, start.rule, start, outcome.period))
    least, greatest = (base_of(parse_rule(one)).table for one in (outcome.rules.least, outcome.rules.greatest))
    assert all(a <= b <= c for a, b, c in zip(least, base_of(start.rule).table, greatest, strict=True))
    for count, centre in product(range(around.bit_count() + 1), (0, CENTRE)):
        for shape in shapes(count, around).values():
            squares = {square | centre for square in shape}
            if squares != {0} or start.topology.is_finite:
                run = history(cells, flipped(start.rule, squares), start, outcome.period)
                assert all(map(eq, run, usual)) == (least[min(squares)] != greatest[min(squares)])
    changes = [{cell for cell, _ in a.items() ^ b.items()} for a, b in pairwise([cells, *usual])]
    assert outcome.heat == sum(map(len, changes)) / outcome.period
    if outcome.kind == "oscillator":
        assert outcome.volatility == len(set().union(*changes)) / len(set().union(*usual))


def test_under_a_rule_with_no_letters_each_square_counts_alone():
    lopsided = flipped(parse_rule("B3/S23"), {STATES - 2})
    least = parse_rule(identify(Universe(universe("***").live, lopsided)).rules.least)
    assert sum(least.table) == 6
