import operator
import pickle
from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lifestudio import LifeError
from lifestudio.model.cells import Cells
from lifestudio.model.geometry import ORIENTATIONS, Rect
from tests.pictures import GLIDER, cell_set, points

near = st.integers(-70, 70)
anywhere = near | st.integers(-(2**58), 2**58)
clusters = st.sets(st.tuples(near, near), max_size=40)
scatters = st.sets(st.tuples(anywhere, anywhere), max_size=12)
rects = st.builds(Rect, near, near, st.integers(1, 100), st.integers(1, 100))


def off_centre(cells, dx, dy):
    return Cells.from_points((x - dx, y - dy) for x, y in cells).translated(dx, dy)


@given(clusters | scatters, anywhere, anywhere)
def test_cells_come_back_in_reading_order_with_their_bounds(live, dx, dy):
    cells = off_centre(live, dx, dy)
    assert cells.points().tolist() == [[x, y] for x, y in sorted(live, key=lambda cell: cell[::-1])]
    assert cells.population == len(live)
    assert all(cell in cells for cell in live)
    if live:
        xs, ys = zip(*live, strict=True)
        assert cells.bounds == (min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)
        assert Cells(cells.tree, cells.centre).bounds == cells.bounds
        assert (max(xs) + 1, ys[0]) not in cells
    else:
        assert cells.bounds is None


@pytest.mark.parametrize("operation", [operator.or_, operator.and_, operator.xor, operator.sub, operator.eq])
@given(clusters | scatters, clusters, clusters, anywhere, near)
def test_cells_combine_like_sets(operation, ours, theirs, common, dx, dy):
    ours, theirs = ours | common, theirs | common
    result = operation(Cells.from_points(ours), off_centre(theirs, dx, dy))
    assert (result if operation is operator.eq else cell_set(result)) == operation(ours, theirs)


@given(clusters, near, near, st.sampled_from(ORIENTATIONS))
def test_orienting_moves_every_cell_alike(live, dx, dy, orientation):
    assert cell_set(off_centre(live, dx, dy).oriented(orientation)) == set(map(orientation.apply, live))


@given(clusters, near, near, rects)
def test_a_window_shows_the_cells_inside_it(live, dx, dy, rect):
    cells, inside = off_centre(live, dx, dy), set(filter(rect.holds, live))
    assert cell_set(cells.cropped(rect)) == inside
    assert cell_set(Cells.from_array(cells.to_array(rect), rect[:2])) == inside
    assert cell_set(Cells.from_words(cells.to_words(rect), rect[:2])) == inside


@given(clusters, st.integers(0, 9), st.integers(1, 20))
def test_shades_follow_density(live, shrink, spread):
    live = {(x * spread, y * spread) for x, y in live} | points(GLIDER)
    window = Rect(-21, -19, 45, 38)
    expected = np.zeros((window.height, window.width), int)
    for (x, y), count in Counter((x >> shrink, y >> shrink) for x, y in live).items():
        if window.holds((x, y)):
            expected[y - window.top, x - window.left] = -(-255 * count // 4**shrink)
    assert Cells.from_points(live).shades(window, shrink).tolist() == expected.tolist()


@given(clusters, near, st.integers(0, 3))
def test_magnified_cells_are_solid_squares(live, dx, doublings):
    side = 2**doublings
    expected = {(x * side + i, y * side + j) for x, y in live for i in range(side) for j in range(side)}
    assert cell_set(off_centre(live, dx, 0).magnified(doublings)) == expected


def test_a_pattern_too_large_to_list_is_edited_exactly():
    rect = Rect(-(10**15), 7, 3 * 10**15 + 1, 10**14 + 3)
    holed = Cells.filled(rect) - Cells.from_points(points(GLIDER, at=(5, 100)))
    moved = holed.translated(1, 1).recentred((0, 0))
    assert moved.population == rect.area - 5
    assert moved.bounds == rect.translated(1, 1)
    assert (7, 101) not in moved
    assert moved.shades(Rect(0, 1, 1, 1), 40).item() == 255
    with pytest.raises(LifeError, match="too many to list"):
        moved.points()


def test_edits_share_storage_and_leave_earlier_values_alone():
    soup = np.random.default_rng(1).random((512, 512)) < 0.5
    history = [Cells.from_array(soup)]
    for step in range(100):
        history.append(history[-1] ^ Cells.from_points([(5 * step, 3 * step)]))
    branch = history[50] ^ Cells.from_points([(1, 1)])
    assert len({id(cells.tree.tiers[0].rows.base) for cells in history}) <= 3
    assert np.array_equal(history[0].to_array(Rect(0, 0, 512, 512)), soup)
    assert cell_set(history[-1] ^ history[0]) == {(5 * step, 3 * step) for step in range(100)}
    assert cell_set(branch ^ history[50]) == {(1, 1)}
    assert branch.leaf_count == 256


def test_cells_survive_pickling():
    glider = Cells.from_points(points(GLIDER))
    assert cell_set(pickle.loads(pickle.dumps(glider)) | glider.translated(9, 0)) == points(GLIDER) | points(
        GLIDER, (9, 0)
    )


@given(scatters)
def test_many_points_make_the_same_cells_as_a_few(live):
    assert cell_set(Cells.from_points([*live] * 600)) == live


@given(rects, rects)
def test_a_solid_rectangle_is_taken_out_exactly(inner, outer):
    solid, hole = outer.grown(60), inner.grown(30)
    common = solid.intersection(hole)
    rest = Cells.filled(solid) - Cells.filled(hole)
    assert rest.population == solid.area - (common.area if common else 0)
    assert not rest.to_array(hole).any()


@pytest.mark.parametrize("shrink", range(1, 7))
def test_a_dense_pattern_is_shaded_alike_as_a_view_pans_over_it(shrink):
    alive = np.random.default_rng(shrink).random((1024, 2048)) < np.linspace(0, 1.2, 2048)
    cells, side = Cells.from_array(alive), 2**shrink
    expected = -(-255 * alive.reshape(1024 // side, side, -1, side).sum(axis=(1, 3)) // side**2)
    height, width = expected.shape
    for left, right in (1, width // 8), (3, width - 2), (0, width):
        assert np.array_equal(cells.shades(Rect(left, 0, right - left, height), shrink), expected[:, left:right])


def test_large_patterns_with_the_same_population_and_bounds_are_told_apart():
    alive = np.random.default_rng(1).random((600, 600)) < 0.5
    cornered = alive.copy()
    cornered[0, :40] = alive[0, 39::-1]
    cells = Cells.from_array(alive)
    assert cells == cells.recentred((7, 9))
    assert cells not in (Cells.from_array(np.roll(alive, 1)), Cells.from_array(cornered))
