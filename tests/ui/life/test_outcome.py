from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from lifestudio import advance
from tests.pictures import BLOCK, GLIDER, R_PENTOMINO, cell_set, points, universe


def census(user):
    rows = user.panels.outcome.census
    return [rows.item(index).text() for index in range(rows.count())]


def test_the_r_pentomino_is_told_its_fate_as_it_is_drawn(user):
    user.draw(points(R_PENTOMINO))
    assert "1,103" in user.panels.outcome.sentence.text()
    assert census(user)[:2] == ["8 × Block", "6 × Glider"]
    user.click_row(user.panels.outcome.census, 0)
    assert user.life.fate_preview.highlighted.cells.population == 32
    user.click(user.panels.outcome.go_button)
    assert (user.universe.generation, user.universe.population) == (1103, 116)


def test_an_outdated_answer_never_looks_current(user):
    user.draw(points(R_PENTOMINO))
    on_the_edit = []
    user.document.revised.connect(
        lambda: on_the_edit.append((user.life.fate_preview.fate, user.panels.outcome.sentence.isEnabled()))
    )
    user.press("Ctrl+Z")
    assert on_the_edit == [(None, False)]
    assert user.panels.outcome.sentence.isEnabled()
    assert "1,103" not in user.panels.outcome.sentence.text()


def test_the_outcome_follows_a_piece_in_hand(user):
    user.draw(points(BLOCK))
    user.paste("bo$2bo$3o!")
    user.hover((10, 10))
    assert sorted(census(user)) == ["1 × Block", "1 × Glider"]
    user.hover((-6, -6))
    assert "1 × Glider" not in census(user)
    user.press("Esc")
    assert census(user) == ["1 × Block"]


def test_the_ghost_shows_the_end_or_a_chosen_generation(user):
    colours = user.life.services.theme.colours
    user.draw(points("** / *."))
    assert user.colour_at((1, 1)) not in (colours.background, colours.cell)
    user.draw(points(GLIDER, at=(5, 5)))
    user.fill_in(user.panels.outcome.ghost, "12")
    assert cell_set(user.life.fate_preview.ghost) == points(BLOCK) | points(GLIDER, at=(8, 8))
    user.press("F6")
    assert user.colour_at((1, 1)) == colours.background
    assert "off" in user.panels.outcome.sentence.text()


def test_the_ghost_of_a_gun_shows_its_stream(user):
    user.stamp("gosper", at=(0, 0))
    assert "period 30" in user.panels.outcome.sentence.text()
    assert user.life.fate_preview.ghost.population == 36 + 20 * 5


def test_a_second_fit_takes_in_the_ghost(user):
    user.draw(points(R_PENTOMINO))
    ash = user.life.fate_preview.fate.ash.bounds
    user.press("F")
    assert not user.canvas.camera.visible.encloses(ash)
    user.press("F")
    assert user.canvas.camera.visible.encloses(ash)


def test_the_selection_alone(user):
    user.draw(points(GLIDER) | points(BLOCK, at=(8, 8)))
    user.click(user.panels.outcome.selection_only)
    user.press("F3")
    user.drag((1, 0))
    assert "c/4 diagonal" in user.panels.outcome.sentence.text()


def test_a_collision_that_makes_a_pond_is_found_and_taken_in_hand(user):
    panel = user.panels.collisions
    user.press("Ctrl+G")
    assert panel.gallery.count() == 71
    assert panel.filter.findText("Nothing left (28)", Qt.MatchExactly) > 0
    user.type("t")
    assert panel.filter.currentText().startswith("Target survives")
    user.choose(panel.filter, "Makes: Pond")
    shown = [
        row for row in range(71) if not panel.gallery.isRowHidden(row) and panel.gallery.item(row).text() == "Pond"
    ]
    user.click_row(panel.gallery, shown[0])
    user.drag((0, 0))
    assert user.universe.population == 10
    assert advance(user.universe, 100).live.population == universe(".**. / *..* / *..* / .**.").population


def test_an_unsuitable_target_is_explained(user):
    user.draw(points(R_PENTOMINO))
    user.press("Ctrl+A")
    user.click(user.panels.collisions.target.button)
    user.press("Ctrl+G")
    assert user.panels.collisions.gallery.count() == 0
    assert "Searching" not in user.panels.collisions.verdict.text()
    assert user.panels.collisions.find_button.text() == "Find"


def test_an_object_without_a_name_is_described_and_can_be_copied(user):
    user.paste("2o$o$bo$2bo$3bo$4bo$5bo$4b2o!", at=(0, 0))
    user.press("Ctrl+Shift+F6")
    assert QGuiApplication.clipboard().text() == "A still life.\t1 × Still life of 10 cells\n"


def test_collisions_of_another_rule_are_not_left_showing(user):
    user.choose(user.panels.collisions.target.box, "Block")
    user.click(user.panels.collisions.find_button)
    assert user.panels.collisions.gallery.count() == 6
    user.choose(user.panels.rule.presets, "HighLife")
    assert user.panels.collisions.gallery.count() == 0
