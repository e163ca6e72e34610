import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lifestudio import LifeError
from lifestudio.editing.life import shapes
from lifestudio.editing.life.symmetry import Group, Symmetry
from lifestudio.model import joins
from lifestudio.model.cells import Cells
from lifestudio.model.geometry import FLIP_X, FLIP_Y, Rect
from lifestudio.model.topology import Topology, TopologyKind
from tests.pictures import cell_set, picture

places = st.tuples(st.integers(-30, 30), st.integers(-30, 30))
worlds = st.builds(Topology.fitted, st.sampled_from(list(TopologyKind)[1:]), st.integers(5, 9), st.integers(5, 9))


@given(places, places)
def test_a_line_has_no_gaps(start, end):
    line = shapes.line(start, end)
    assert (tuple(line[0]), tuple(line[-1])) == (start, end)
    assert np.abs(np.diff(line, axis=0)).max() <= 1


def test_outlines():
    assert picture(Cells.from_points(shapes.rectangle((3, 2), (0, 0)))) == "**** / *..* / ****"
    assert picture(Cells.from_points(shapes.ellipse((0, 0), (4, 4)))) == ".***. / *...* / *...* / *...* / .***."


@given(places, places)
def test_an_ellipse_is_symmetric_and_fills_its_box(start, end):
    rim = Cells.from_points(shapes.ellipse(start, end))
    assert rim.bounds == Rect.spanning(start, end)
    assert picture(rim.oriented(FLIP_X)) == picture(rim) == picture(rim.oriented(FLIP_Y))


def test_a_lasso_takes_its_path_and_all_inside():
    assert picture(shapes.polygon([(0, 0), (4, 0), (0, 4)])) == "***** / ****. / ***.. / **... / *...."
    vast = shapes.polygon([(0, 0), (10**12, 0), (0, 10**12)])
    assert (10**11, 10**11) in vast
    assert (9 * 10**11, 9 * 10**11) not in vast


def test_an_endless_stroke_is_refused():
    with pytest.raises(LifeError, match="Zoom in"):
        shapes.line((0, 0), (10**9, 0))


@pytest.mark.parametrize(
    ("symmetry", "images"),
    [
        (Symmetry(Group.LEFT_RIGHT, (10, 0)), {(12, 1), (8, 1)}),
        (Symmetry(Group.LEFT_RIGHT, (10, 0), about_corner=True), {(12, 1), (7, 1)}),
        (Symmetry(Group.DIAGONAL, (10, 0)), {(12, 1), (11, 2)}),
        (Symmetry(Group.QUARTER_TURNS, (10, 0)), {(12, 1), (9, 2), (8, -1), (11, -2)}),
        (Symmetry(Group.HALF_TURNS, (10, 0), about_corner=True), {(12, 1), (7, -2)}),
    ],
)
def test_a_cell_and_its_images(symmetry, images):
    assert set(map(tuple, symmetry.points(np.array([(12, 1)])).tolist())) == images
    assert cell_set(symmetry.cells(Cells.from_points([(12, 1)]))) == images


@pytest.mark.parametrize("group", Group)
def test_a_symmetric_fill_keeps_its_density_and_follows_its_seed(group):
    symmetry, square = Symmetry(group, (3, 4), about_corner=True), Rect(3, 4, 0, 0).grown(100)
    soup = symmetry.noise(Cells.filled(square), 0.3, seed=5)
    assert soup == soup.mapped(symmetry.cells) == symmetry.noise(Cells.filled(square), 0.3, seed=5)
    assert soup != symmetry.noise(Cells.filled(square), 0.3, seed=6)
    assert soup.population / square.area == pytest.approx(0.3, abs=0.02)


@given(worlds, st.sets(st.tuples(st.integers(-7, 7), st.integers(-7, 7)), min_size=1))
def test_folding_takes_each_cell_across_the_joins(world, cells):
    homes = {cell: world.wrap(cell) for cell in cells}
    landed = set(filter(None, homes.values()))
    assert cell_set(joins.folded_points(np.array(list(cells)), world)) == landed
    assert cell_set(joins.folded(Cells.from_points(cells), world)) == landed
    assert cell_set(joins.fallen(Cells.from_points(cells), world)) == {cell for cell in cells if not homes[cell]}
    window = Rect(-7, -6, 14, 13)
    copies = {(x, y) for x in range(-7, 7) for y in range(-6, 7) if world.wrap((x, y)) in landed}
    assert cell_set(joins.unfolded(Cells.from_points(landed), world, window)) == copies
