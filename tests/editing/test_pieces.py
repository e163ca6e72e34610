import pytest
from hypothesis import given
from hypothesis import strategies as st

from lifestudio import LifeError, Universe, advance
from lifestudio.editing.life.piece import PasteMode, Piece
from lifestudio.editing.life.sheet import Sheet
from lifestudio.editing.life.symmetry import Group, Symmetry
from lifestudio.model.cells import Cells
from lifestudio.model.geometry import ANTICLOCKWISE, CLOCKWISE, FLIP_X, FLIP_Y, HALF_TURN, Rect
from tests.pictures import BLOCK, GLIDER, LWSS, R_PENTOMINO, cell_set, picture, points, universe

pieces = st.sets(st.tuples(st.integers(-9, 9), st.integers(-9, 9)), min_size=1).map(Cells.from_points).map(Piece)


def selected(start, *box):
    return Sheet(start, Cells.filled(Rect(*box)))


@given(pieces, st.sampled_from([FLIP_X, FLIP_Y, HALF_TURN]))
def test_flips_and_half_turns_keep_the_bounding_box(piece, orientation):
    assert piece.turned(orientation).bounds == piece.bounds


@given(pieces)
def test_quarter_turns_do_not_drift(piece):
    half = piece.turned(CLOCKWISE).turned(CLOCKWISE)
    assert half.cells == piece.turned(HALF_TURN).cells
    assert half.turned(CLOCKWISE).turned(CLOCKWISE).cells == piece.cells
    assert piece.turned(CLOCKWISE).turned(ANTICLOCKWISE).cells == piece.cells


def test_clockwise_is_clockwise_on_the_screen():
    assert picture(Piece(universe("*** / *..").live).turned(CLOCKWISE).cells) == "** / .* / .*"


def test_a_piece_that_passes_over_cells_destroys_none():
    start = Universe.from_cells(points(BLOCK) | points(GLIDER, at=(5, 0)))
    sheet = selected(start, 0, 0, 2, 2).lifted()
    for _ in range(10):
        sheet = sheet.holding(sheet.piece.moved(1, 0))
    assert cell_set(sheet.universe) == points(BLOCK, at=(10, 0)) | points(GLIDER, at=(5, 0))


@pytest.mark.parametrize(
    ("mode", "result"), [(PasteMode.OR, "****"), (PasteMode.XOR, "**.*"), (PasteMode.OVERWRITE, "*.**")]
)
def test_paste_modes(mode, result):
    piece = Piece(universe("*.*").live, mode=mode)
    assert picture(Sheet(universe(".***")).stamped(piece).universe) == result


@pytest.mark.parametrize(("world", "laps"), [("torus:8x6", 8), ("cylinder:8x6", 8), ("klein-sides:8x6", 16)])
def test_a_piece_goes_round_and_round_the_world(world, laps):
    start = universe(GLIDER, topology=world)
    sheet = selected(start, 0, 0, 3, 3).lifted()
    for _ in range(3 * laps):
        sheet = sheet.holding(sheet.piece.moved(1, 0))
        assert sheet.universe.population == 5
    assert sheet.universe == start


@pytest.mark.parametrize("ship", [GLIDER, LWSS])
def test_a_spaceship_rewinds_exactly_along_its_lane(ship):
    start = universe(ship)
    piece = Piece(start.live)
    for _ in range(10):
        piece = piece.earlier(start)
    assert advance(Universe(piece.cells), 10).live == start.live
    assert piece.later(start).cells == advance(Universe(piece.cells), 1).live


def test_what_is_not_periodic_does_not_rewind():
    start = universe(R_PENTOMINO)
    with pytest.raises(LifeError, match="periodic"):
        Piece(start.live).earlier(start)


def test_clearing_inverting_and_cropping():
    sheet = selected(universe("**.**"), 1, 0, 3, 1)
    assert picture(sheet.cleared_inside().universe) == "*...*"
    assert picture(sheet.cleared_outside().universe) == "*.*"
    assert picture(sheet.inverted().universe) == "*.*.*"
    assert selected(universe(GLIDER), -5, -5, 20, 20).cropped().region.bounds == (0, 0, 3, 3)
    cropped = selected(universe(GLIDER, topology="torus:30x30"), -1, -1, 6, 5).cropped().universe
    assert (str(cropped.topology), picture(cropped)) == ("torus:6x5", GLIDER)


def test_clearing_outside_spares_what_lies_under_a_piece():
    lifted = selected(universe("*....*..*"), 0, 0, 3, 1).lifted()
    assert cell_set(lifted.holding(lifted.piece.moved(4, 0)).cleared_outside().universe) == {(4, 0), (5, 0)}


def test_a_selection_holds_each_cell_once_across_a_join():
    sheet = Sheet(universe(BLOCK, at=(-4, 0), topology="torus:8x12")).selecting_all()
    assert sheet.selecting_more(Cells.filled(Rect(2, -2, 4, 5))).selected_piece().cells.population == 4


def test_a_symmetric_fill_keeps_its_density_on_an_oblong_torus():
    sheet = Sheet(universe("", topology="torus:200x50")).filled(Symmetry(Group.QUARTER_TURNS), 0.3, seed=1)
    assert sheet.universe.population == pytest.approx(3000, abs=200)
