from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from lifestudio import load
from lifestudio.model.contents import WALL
from lifestudio.model.topology import TopologyKind
from tests import naive
from tests.pictures import BLOCK, cell_set, points


def states(user):
    return naive.states_of(user.universe)


def draw_an_electron_on_a_wire(user):
    user.choose(user.panels.rule.presets, "WireWorld")
    user.press("3")
    user.drag((0, 0), (4, 0))
    user.press("2")
    user.draw({(0, 0)})
    user.click(user.life.options["states"].swatches[1])
    user.draw({(1, 0)})


def test_the_palette_shows_only_for_a_rule_that_has_states(user):
    palette = user.life.options["states"]
    assert not palette.isVisible()
    user.choose(user.panels.rule.presets, "Star Wars")
    assert [swatch.isVisible() for swatch in palette.swatches[:5]] == [True] * 4 + [False]
    user.press("3", "Ctrl+N")
    user.draw({(0, 0)})
    assert (palette.isVisible(), states(user)) == (False, {(0, 0): 1})


def test_wireworld_is_drawn_in_its_colours_run_and_explained(user):
    draw_an_electron_on_a_wire(user)
    inks = user.life.theme.colours.of_states(user.universe.rule)
    assert [user.colour_at((x, 0)) for x in range(3)] == [inks[2], inks[1], inks[3]]
    user.press("Space", "E")
    assert states(user) == {(0, 0): 3, (1, 0): 2, (2, 0): 1, (3, 0): 3, (4, 0): 3}
    user.hover((3, 0))
    assert "becomes" in user.banner


def test_the_picker_takes_a_state_and_gives_the_pencil_back(user):
    draw_an_electron_on_a_wire(user)
    user.press("P")
    user.drag((0, 0))
    user.draw({(0, 5)})
    assert states(user)[0, 5] == 2


def test_states_survive_moving_turning_and_the_clipboard(user):
    draw_an_electron_on_a_wire(user)
    user.press("Ctrl+A", "Ctrl+X", "Ctrl+N", "Ctrl+V")
    user.press("X")
    user.drag((2, 3))
    assert (str(user.universe.rule), [states(user)[x, 3] for x in range(5)]) == ("WireWorld", [3, 3, 3, 1, 2])


def test_states_that_the_rule_lacks_are_neither_pasted_nor_erased_silently(user):
    draw_an_electron_on_a_wire(user)
    user.press("Ctrl+C")
    user.choose(user.panels.rule.presets, "Life")
    assert "Cells in higher states: 4" in user.answer("Cancel")
    assert user.panels.rule.field.text() == "WireWorld"
    user.choose(user.panels.rule.presets, "Life")
    user.answer("Change the Rule")
    user.press("Ctrl+V")
    user.drag((0, 5))
    assert (states(user), "only the states 0 to 1" in user.banner) == ({(1, 0): 1}, True)


def test_the_number_of_states_and_the_range_are_edited(user):
    panel = user.panels.rule
    assert not panel.states.isVisible()
    user.choose(panel.presets, "Seeds")
    user.click(panel.more_button)
    user.fill_in(panel.states, "3")
    assert panel.presets.currentText() == "Brian's Brain"
    user.fill_in(panel.range, "4")
    user.choose(panel.neighbourhood, "Round")
    assert (user.universe.rule.range, user.universe.rule.states, panel.field.text()[-2:]) == (4, 3, "NC")
    assert not panel.toggles.isVisible()


def test_hensels_letters_are_picked_by_their_pictures(user):
    panel = user.panels.rule
    user.choose(panel.presets, "Seeds")
    user.click(panel.more_button)
    user.click(panel.letters_button)
    button = next(button for (count, _), button in panel.letters.buttons.items() if (count, button.text()) == (2, "a"))
    QTest.mouseClick(button, Qt.LeftButton)
    assert (panel.field.text(), button.isChecked()) == ("B2-a/S", False)
    QTest.keyClick(panel.letters, Qt.Key_Escape)


def test_save_offers_rle_for_more_states_and_never_drops_them(user, tmp_path):
    user.save_as(tmp_path / "wire.lif")
    draw_an_electron_on_a_wire(user)
    user.press("Ctrl+S")
    assert "RLE" in user.answer("Save As…")
    user.choose_file(tmp_path / "wire")
    assert load(tmp_path / "wire.rle").universe == user.universe


def test_outcome_under_more_states_says_what_it_can_and_what_it_cannot(user):
    user.choose(user.panels.rule.presets, "Brian")
    user.draw({(0, 0), (1, 0)})
    user.press("2")
    user.draw({(0, 1), (1, 1)})
    fate, heat, caveat = user.panels.outcome.sentence.text().split("\n")
    assert "spaceship" in fate
    assert heat == "Heat 6."
    assert "two states" in caveat


def test_the_rule_panel_marks_what_a_blinker_depends_on_and_leads_to_its_least_rule(user):
    panel = user.panels.rule
    user.click(panel.more_button)
    assert not panel.extremes[0].isEnabled()
    user.draw(points("***"))
    marked = {(alive, count) for alive in (0, 1) for count in range(9) if panel.toggles[alive, count].is_depended_on}
    assert marked == {(0, 0), (0, 1), (0, 2), (0, 3), (1, 1), (1, 2)}
    user.click(panel.letters_button)
    marked = [f"{count}{one.text()}" for (count, _), one in panel.letters.buttons.items() if one.is_depended_on]
    assert marked == ["1c", "1e", "2a", "3i"]
    outcome = user.panels.outcome
    assert not panel.letters.geometry().intersects(outcome.rect().translated(outcome.mapToGlobal(QPoint())))
    QTest.keyClick(panel.letters, Qt.Key_Escape)
    user.click(panel.extremes[0])
    assert (panel.field.text(), "period 2" in outcome.sentence.text()) == ("B3i/S2i", True)
    user.draw({(3, 0)})
    assert not panel.toggles[0, 3].is_depended_on


def test_a_wall_is_drawn_kills_its_neighbours_and_is_saved(user, tmp_path):
    user.draw(points(BLOCK))
    user.press("M")
    user.click(user.life.options["marks"].buttons[WALL])
    user.drag((2, 0), (2, 1))
    assert user.colour_at((2, 0)) == user.life.theme.colours.wall
    user.save_as(tmp_path / "walled.lif")
    assert cell_set(load(tmp_path / "walled.lif").universe.walls) == {(2, 0), (2, 1)}
    user.press("Space")
    assert user.cells == {(0, 0), (0, 1)}


def test_every_kind_of_world_is_chosen_drawn_and_run(user):
    panel = user.panels.topology
    user.draw(points(BLOCK))
    user.press("J")
    seen = []
    for kind in TopologyKind:
        user.choose(panel.kind, str(kind.spec.name))
        user.window.repaint()
        user.press("Space", "R")
        assert user.cells == points(BLOCK)
        seen.append(str(user.universe.topology))
    assert {"sphere:64", "strip:64", "tube-vertical:64", "klein:64x48"} <= set(seen)
