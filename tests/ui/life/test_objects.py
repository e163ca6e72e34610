import re

import pytest
from PySide6.QtGui import QGuiApplication

from lifestudio import Universe, advance, load
from lifestudio.model.geometry import Rect
from tests.pictures import BLOCK, GLIDER, LWSS, R_PENTOMINO, cell_set, picture, points
from tests.ui.driver import CTRL, SHIFT, wait_until

pytestmark = pytest.mark.usefixtures("ports_at_once")


GLIDER_RLE = "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!"


def select(user, corner, opposite):
    user.press("F4")
    user.drag(corner, opposite)


def test_a_selection_is_dragged_over_other_cells_and_destroys_none(user):
    user.draw(points(BLOCK) | points(GLIDER, at=(5, 0)))
    select(user, (-1, -1), (2, 2))
    user.drag((0, 0), (5, 1))
    user.drag((5, 1), (12, 0))
    assert user.cells == points(BLOCK, at=(12, 0)) | points(GLIDER, at=(5, 0))
    user.drag((12, 0), (12, 5), modifiers=CTRL)
    assert user.cells == points(BLOCK, at=(12, 0)) | points(BLOCK, at=(12, 5)) | points(GLIDER, at=(5, 0))
    user.press("Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    assert user.cells == points(BLOCK) | points(GLIDER, at=(5, 0))


def test_selections_are_added_to_and_taken_from(user):
    user.drag((0, 0), (9, 0))
    select(user, (0, -1), (3, 1))
    user.press("Shift+F4")
    user.drag((7, -2), (12, -2), (12, 2), (7, 2), modifiers=SHIFT)
    user.press("F4")
    user.drag((1, -1), (1, 1), modifiers=CTRL | SHIFT)
    user.press("Del")
    assert user.cells == {(1, 0), (4, 0), (5, 0), (6, 0)}


def test_selecting_is_no_edit(user, tmp_path):
    user.draw(points(GLIDER))
    user.save_as(tmp_path / "glider.lif")
    user.press("Space", "Ctrl+A", "F3")
    user.drag((1, 2))
    assert "*" not in user.title
    assert user.document.state.design.universe.generation == 0


def test_a_command_that_needs_a_selection_says_so(user):
    user.press(">")
    assert "Nothing is selected" in user.banner


def test_copy_and_cut_put_rle_on_the_clipboard(user):
    user.draw(points(GLIDER) | points(BLOCK, at=(8, 8)))
    select(user, (-2, -2), (4, 4))
    user.press("Ctrl+X", "Ctrl+V")
    text = QGuiApplication.clipboard().text()
    assert "bo$2bo$3o!" in text
    assert user.cells == points(BLOCK, at=(8, 8))
    user.drag((-7, 1))
    assert user.cells == points(BLOCK, at=(8, 8)) | points(GLIDER, at=(-8, 0))


def test_a_paste_turned_in_hand_lands_where_it_was_shown(user):
    user.press(*["["] * 9)
    user.paste(GLIDER_RLE)
    user.hover((200, 80))
    user.press(">", "X", ".", ".")
    shown = cell_set(user.life.tools.sheet.universe)
    assert user.cells == set()
    user.drag((200, 80))
    assert user.cells == shown
    assert len(shown) == 5
    assert Rect(200, 80, 1, 1).grown(8).encloses(user.universe.bounds)


def test_paste_modes_cycle(user):
    user.drag((0, 0), (4, 0))
    user.paste("!row\nO.O")
    user.press("Shift+M")
    user.drag((2, 0))
    assert picture(user.universe) == "*.*.*"
    user.press("Shift+M")
    assert picture(user.universe) == "**.**"


@pytest.mark.parametrize("quick_bytes", [2**20, 0], ids=["at once", "in the background"])
def test_a_paste_into_an_empty_design_brings_its_rule(user, monkeypatch, quick_bytes):
    monkeypatch.setattr("lifestudio.ui.life.drawing.hand.LARGEST_QUICK_BYTES", quick_bytes)
    user.paste("x = 3, y = 1, rule = B36/S23\n3o!")
    user.press("Space")
    assert (str(user.universe.rule), picture(user.universe)) == ("B36/S23", "* / * / *")
    user.paste(GLIDER_RLE, at=(9, 9))
    assert "made for B3/S23" in user.banner


def test_text_that_is_no_pattern_is_not_pasted(user):
    user.paste("Dear all, see you on Monday.")
    assert user.banner
    assert user.life.hand.piece is None


def test_cells_that_would_fall_off_an_edge_are_shown_first(user):
    user.choose(user.panels.topology.kind, "Box")
    user.press("[")
    user.paste("2o$2o!")
    user.hover((32, 0))
    assert user.banner == "Cells that would fall off the edge: 2"
    assert user.colour_at((32, 0)) == user.life.services.theme.colours.warning


def test_the_object_tool_picks_a_whole_spaceship_and_shows_its_lane(user):
    user.draw(points(LWSS) | points(BLOCK, at=(10, 0)))
    user.press("F3")
    user.hover((4, 0))
    assert cell_set(user.life.hover.query.answer) == points(LWSS)
    user.drag((4, 0), (4, 7))
    assert user.cells == points(LWSS, at=(0, 7)) | points(BLOCK, at=(10, 0))
    assert [port.signal.course.direction for port in user.life.ports.own_lanes()[0]] == [(-1, 0)]


def test_one_object_moves_through_time_alone(user):
    user.draw(points(GLIDER) | points(R_PENTOMINO, at=(10, 0)))
    user.press("F3")
    user.drag((1, 0))
    user.press(*[","] * 12)
    assert user.cells == points(GLIDER, at=(-3, -3)) | points(R_PENTOMINO, at=(10, 0))
    user.drag((11, 0))
    user.press(",")
    assert "Only periodic things rewind" in user.banner


def test_a_retry_takes_one_key(user):
    user.draw(points(BLOCK, at=(8, 8)))
    user.paste(GLIDER_RLE, at=(1, 1))
    user.go_to(60)
    user.press("Alt+Left", "Alt+Left")
    assert user.universe == advance(Universe.from_cells(points(BLOCK, at=(8, 8)) | points(GLIDER, at=(-2, 0))), 60)


def test_an_eater_is_nudged_into_a_guns_stream_and_all_is_undone(user):
    def eats():
        later = advance(user.universe, 600)
        return later.live == advance(later, 30).live and gun <= cell_set(later)

    user.press("[")
    user.stamp("gosper", at=(-5, -10))
    gun = user.cells
    user.stamp("eater 1", at=(8, 12))
    for _ in range(25):
        if not eats():
            before = user.universe
            user.press("Alt+Right", settle=False)
            wait_until(lambda before=before: user.universe != before)
    user.settle()
    assert eats()
    assert [row.apgcode[:5] for row in user.life.fate_preview.fate.census] == ["xp30_"]
    user.go_to(200)
    user.press(*["Backspace"] * 5)
    assert user.universe.generation == 195
    while user.life.commands["undo"].isEnabled():
        user.press("Ctrl+Z", settle=False)
    user.settle()
    assert user.universe == Universe()


def test_a_pattern_of_a_finite_world_brings_its_world_only_when_placed(user):
    user.press("Ctrl+F")
    user.type("glider on a torus\n")
    assert "*" not in user.title
    user.drag((3, 3))
    assert user.universe == load(user.panels.library.model.rows[0].file.path).universe


@pytest.mark.parametrize("world", ["Torus", "Klein bottle (sides)", "Cross"])
def test_a_piece_across_a_join_is_drawn_where_it_lands(user, world):
    user.choose(user.panels.topology.kind, world)
    user.paste(GLIDER_RLE, at=(31, 5))
    accent = user.life.services.theme.colours.accent
    assert {cell for cell in user.cells if cell[0] < 0}
    assert all(user.colour_at(cell).blue() == pytest.approx(accent.blue(), abs=8) for cell in user.cells)


def test_the_first_paste_brings_its_notes_but_not_its_authorship(user):
    user.paste("#N Glider\n#O Its finder\n#C From a forum\n" + GLIDER_RLE, at=(0, 0))
    user.paste("#N Another\n" + GLIDER_RLE, at=(9, 9))
    assert user.panels.notes.field.toPlainText() == "Includes: Glider\nThat part is by: Its finder\nFrom a forum"
    user.press("Esc", "Ctrl+C")
    assert not re.search("^#[NO]", QGuiApplication.clipboard().text(), re.MULTILINE)
