"""Patterns against plain arrays of states."""

import pickle

import numpy as np
import pytest

from lifestudio.model.cells import Cells
from lifestudio.model.geometry import CLOCKWISE, Rect
from lifestudio.model.pattern import Pattern

AREA = Rect(-41, -7, 70, 40)


def soup(states, seed):
    chance = np.random.default_rng(seed)
    array = (chance.integers(0, states, (40, 70)) * (chance.random((40, 70)) < 0.6)).astype(np.uint8)
    return array, Pattern.from_array(array, AREA[:2])


@pytest.mark.parametrize("states", [2, 3, 6, 256])
def test_a_pattern_knows_its_states(states):
    array, pattern = soup(states, 1)
    assert np.array_equal(pattern.to_array(AREA), array)
    assert pattern.states().tolist() == array[array > 0].tolist()
    assert (pattern.population, pattern.bounds, pattern.highest_state) == ((array > 0).sum(), AREA, array.max())
    assert pattern.state_at((0, 0)) == array[7, 41]
    assert Pattern.from_points(pattern.occupied.points(), pattern.states()) == pattern
    assert pickle.loads(pickle.dumps(pattern)) == pattern
    for state in 1, 2, 3, 4, 5, 128, 255:
        assert np.array_equal(pattern.of_state(state).to_array(AREA), array == state)
        assert np.array_equal(pattern.at_least(state).to_array(AREA), array >= state)


@pytest.mark.parametrize(("states", "other_states"), [(2, 2), (2, 5), (5, 2), (256, 9)])
def test_patterns_combine_without_inventing_states(states, other_states):
    (array, pattern), (other_array, other) = soup(states, 1), soup(other_states, 2)
    mask = other_array > 0
    for found, expected in [
        (pattern.overlaid(other), np.where(mask, other_array, array)),
        (pattern.painted(other.occupied, 6), np.where(mask, 6, array)),
        (pattern.painted(other.occupied, 0), array * ~mask),
        (pattern - other.occupied, array * ~mask),
        (pattern & other.occupied, array * mask),
        (pattern.differences(other), array != other_array),
    ]:
        assert np.array_equal(found.to_array(AREA), expected)


def test_every_plane_moves_together():
    array, pattern = soup(7, 3)
    turned = pattern.oriented(CLOCKWISE).translated(2**59, -(2**59))
    assert np.array_equal(turned.to_array(turned.bounds), np.rot90(array, -1))
    assert turned.states().tolist() == [state for state in np.rot90(array, -1).ravel() if state]


def test_two_states_cost_no_more_than_their_cells():
    cells = Cells.filled(Rect(0, 0, 2**40, 2**40))
    assert Pattern.of(cells).occupied is cells
    assert Pattern.of(cells, 5).painted(cells, 1).planes == (cells,)


@pytest.mark.parametrize("shrink", [1, 3, 6])
def test_from_afar_a_pixel_has_a_state_if_it_has_cells(shrink):
    pattern, pixels = soup(5, 4)[1].overlaid(Pattern.of(Cells.from_points([(300, 1)]), 3)), Rect(-30, -9, 200, 40)
    shown = pattern.shown_states(pixels, shrink)
    assert np.array_equal(shown > 0, pattern.occupied.shades(pixels, shrink) > 0)
    assert shown.max() <= 4
    assert shown.T[shown.T > 0][-1] == 3
