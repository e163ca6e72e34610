import re

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDockWidget, QMainWindow

from lifestudio import Universe, advance
from lifestudio.ui.editor.placement import Place, Showing, Side
from tests.pictures import BLOCK, R_PENTOMINO, points
from tests.ui.driver import wait_until
from tests.ui.life.find.finding import ask, captions, point_at_row


def test_a_collision_that_makes_a_pond_is_found_and_taken_in_hand(user, panel):
    user.press("Ctrl+G")
    assert panel.state.text() == "Found: 71."
    assert panel.filter.findText("Nothing left (28)", Qt.MatchExactly) > 0
    user.choose(panel.filter, "Makes: Pond")
    user.click_row(panel.gallery, captions(user).index("Pond"))
    user.drag((0, 0))
    assert user.universe.population == 10
    assert advance(user.universe, 100).population == 8


def test_pointing_at_a_result_shows_its_outcome_and_changes_nothing(user, panel):
    user.draw(points(BLOCK))
    user.press("Ctrl+G")
    user.choose(panel.filter, "Nothing left")
    point_at_row(user, 0)
    assert user.panels.outcome.sentence.text().startswith("Dies")
    user.hover((9, 9))
    assert "still life" in user.panels.outcome.sentence.text()
    assert user.cells == points(BLOCK)


def test_keys_step_through_the_results_and_take_one(user, panel):
    user.press("Ctrl+G")
    user.press("PgUp")
    assert user.banner.startswith("71 of 71, shown alone")
    user.press("PgDown", "PgDown")
    second = panel.gallery.results[1]
    assert panel.gallery.marked is second
    user.press("A", "D")
    assert user.universe.population == second.cells.population


def test_results_are_sorted_by_how_soon_they_settle(user, panel):
    user.press("Ctrl+G")
    tidiness = [result.ranks[0] for result in panel.gallery.results]
    assert tidiness == sorted(tidiness)
    user.click(panel.sort_button)
    user.pick("Quickest first")
    times = [int(re.search(r"generation (\d+)", result.details)[1]) for result in panel.gallery.results]
    assert times == sorted(times)


def test_an_unsuitable_target_is_explained(user, panel):
    user.draw(points(R_PENTOMINO))
    user.press("Ctrl+A")
    user.click(ask(user, "Collisions").target.button)
    user.press("Ctrl+G")
    assert "is not a still life" in panel.problem.text()
    assert (captions(user), panel.state.text(), panel.button.text()) == ([], "", "Find")


def test_results_of_another_rule_are_not_left_showing(user, panel):
    user.choose(ask(user, "Collisions").target.box, "Block")
    user.click(panel.button)
    assert len(captions(user)) == 6
    user.choose(user.panels.rule.presets, "HighLife")
    assert captions(user) == []


def test_a_search_belongs_to_its_tab_and_esc_stops_it(user, panel):
    user.choose(ask(user, "Collisions").target.box, "Pulsar")
    user.choose(user.life.finder.chosen.ship.box, "Spider")
    user.drag((0, 0))
    user.press("Ctrl+G", "Ctrl+N", settle=False)
    assert (panel.button.text(), user.universe) == ("Find", Universe())
    user.press("Esc", "Ctrl+Shift+Tab", settle=False)
    wait_until(lambda: captions(user))
    assert panel.state.text().startswith("Searching for")
    user.press("Esc")
    assert panel.state.text().startswith("Stopped after")
    assert captions(user)


def test_the_panel_is_where_the_collision_panel_was_put(launch, preferences):
    window = QMainWindow()
    dock = QDockWidget(objectName="collisions")
    window.addDockWidget(Qt.RightDockWidgetArea, dock)
    dock.hide()
    preferences.set("life/layout", window.saveState())
    assert launch().life.panel_area.places["find"] == Place(Side.RIGHT, Showing.CLOSED)
