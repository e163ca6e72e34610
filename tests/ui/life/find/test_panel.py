import re
import time
from types import SimpleNamespace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDockWidget, QMainWindow, QProgressBar

from lifestudio import Design, Universe, advance
from lifestudio.api.asking import Remark
from lifestudio.jit import stages
from lifestudio.ui.editor.panel_area import Place, Showing, Side
from lifestudio.ui.life.find import findings
from lifestudio.ui.life.find.forms import Plan
from tests.pictures import BLOCK, R_PENTOMINO, points
from tests.ui.driver import wait_until
from tests.ui.life.find.finding import ask, captions, point_at_row, ticks, tiles, use_pieces


def test_a_collision_that_makes_a_pond_is_found_and_taken_in_hand(user, panel):
    user.press("Ctrl+G")
    assert panel.state.text() == "Found: 71. Leaving nothing: 28."
    user.fill_in(panel.wanted_objects, "pond")
    assert all("Pond" in tile.tooltip for tile in tiles(user))
    user.click(ticks(user)["Exactly this is left"])
    assert set(captions(user)) == {"Pond"}
    user.click_row(panel.gallery, 0)
    user.drag((0, 0))
    assert user.universe.population == 10
    assert advance(user.universe, 100).population == 8


def test_the_search_field_counts_objects_and_knows_kinds(user, panel):
    user.press("Ctrl+G")
    everything = [tile.result.census for tile in tiles(user)]
    for text, is_wanted in [
        ("4 Blinkers", lambda census: census.get("xp2_7", 0) >= 4),
        ("block, glider", lambda census: {"xs4_33", "xq4_153"} <= set(census)),
        ("spaceship", lambda census: "xq4_153" in census),
        ("1×loaves", lambda census: census.get("xs7_2596", 0) >= 1),
        ("still life, block", lambda census: "xs4_33" in census and sum(n for c, n in census.items() if "xs" in c) > 1),
        ("boat", lambda census: "xs5_253" in census),
    ]:
        user.fill_in(panel.wanted_objects, text)
        assert [tile.result.census for tile in tiles(user)] == list(filter(is_wanted, everything)) != []


def test_the_questions_are_pictures_until_one_is_chosen_and_each_is_a_command(user, panel):
    user.press("Shift+F")
    assert all(card.isVisible() for card in panel.cards)
    for form in user.life.finder.forms:
        user.menu(form.question.name)
        assert (form.isVisible(), panel.questions.isVisible()) == (True, False)
    user.click(panel.back)
    assert panel.questions.isVisible()


def test_pointing_at_a_result_shows_its_outcome_and_changes_nothing(user, panel):
    user.draw(points(BLOCK))
    user.press("Ctrl+G")
    point_at_row(user, captions(user).index("Nothing left"))
    assert user.panels.outcome.sentence.text().startswith("Dies")
    user.hover((9, 9))
    assert "still life" in user.panels.outcome.sentence.text()
    assert user.cells == points(BLOCK)


def test_keys_step_through_the_results_and_take_one(user, panel):
    user.press("Ctrl+G")
    user.press("PgUp")
    assert user.banner.startswith("71 of 71, shown alone")
    user.press("PgDown", "PgDown")
    second = panel.gallery.tiles[1]
    assert panel.gallery.marked is second
    user.press("A", "D")
    assert user.universe.population == second.cells.population


def test_results_are_sorted_by_how_soon_they_settle(user, panel):
    user.press("Ctrl+G")
    tidiness = [result.ranks[0] for result in panel.gallery.tiles]
    assert tidiness == sorted(tidiness)
    user.click(panel.sort_button)
    user.pick("Quickest first")
    times = [int(re.search(r"generation (\d+)", result.tooltip)[1]) for result in panel.gallery.tiles]
    assert times == sorted(times)


def test_an_unsuitable_design_is_explained(user, panel):
    user.choose(user.panels.topology.kind, "Torus")
    user.draw(points(R_PENTOMINO))
    user.press("Ctrl+G")
    assert "needs the plane" in panel.problem.text()
    assert (captions(user), panel.state.text(), panel.button.text()) == ([], "", "Find")


def test_results_of_another_rule_are_not_left_showing(user, panel):
    ask(user, "Add pieces")
    use_pieces(user, "Glider", "Block")
    user.click(panel.button)
    assert len(captions(user)) == 6
    user.choose(user.panels.rule.presets, "HighLife")
    assert captions(user) == []
    user.press("Ctrl+Z")
    assert len(captions(user)) == 6


def endless(user, needs=()):
    """Starts a search that finds nothing, and ends only when it is stopped."""

    def work(progress):
        while True:
            progress(1e-9)
            time.sleep(0.01)
            yield Remark()

    ask(user, "Find a parent").form.plan = lambda state, ticks: Plan(work, needs)
    user.click(user.panels.find.button, settle=False)


def test_a_search_says_that_another_rule_has_stopped_it(user, panel):
    endless(user)
    user.click(user.panels.rule.field, settle=False)
    user.press("Ctrl+A", settle=False)
    user.type("B36/S23\n")
    assert (user.banner.startswith("The search has stopped."), panel.button.text()) == (True, "Find")
    user.press("Ctrl+Z")
    assert panel.state.text().startswith("Stopped after")


def test_a_blank_tab_with_a_search_or_its_results_does_not_give_way_to_what_is_opened(user, panel):
    def survives_opening():
        tab = user.controller
        user.window.documents.add(Design(Universe.from_cells(points(BLOCK))))
        return tab in user.window.documents.controllers

    user.press("Ctrl+G")
    assert survives_opening()
    user.press("Ctrl+N")
    endless(user)
    assert survives_opening()
    user.press("Ctrl+Shift+Tab", settle=False)
    bar = wait_until(lambda: next((one for one in user.life.findChildren(QProgressBar) if one.isVisible()), None))
    assert bar.maximum() == 0
    user.press("Esc")
    assert not survives_opening()


def test_a_tab_shows_that_it_is_searching_until_that_ends(user, panel):
    def signs():
        bar = user.window.tab_row.designs
        return [(not bar.tabIcon(at).isNull(), "Searching" in bar.tabToolTip(at)) for at in range(bar.count())]

    user.press("Ctrl+G")
    assert signs() == [(False, False)]
    endless(user)
    user.press("Ctrl+N", settle=False)
    assert signs() == [(True, True), (False, False)]
    user.press("Ctrl+Shift+Tab", settle=False)
    user.press("Esc")
    assert signs() == [(False, False)] * 2


def test_no_long_search_is_closed_without_a_question(user, panel, monkeypatch):
    now = SimpleNamespace(seconds=0)
    monkeypatch.setattr(findings, "time", SimpleNamespace(monotonic=lambda: now.seconds))
    endless(user)
    assert user.controller.losses == []
    now.seconds = 60
    user.press("Ctrl+W", settle=False)
    assert "“Find a parent” would be lost" in user.dialog().text()
    tab = user.controller
    user.answer("Close Anyway")
    assert user.controller is not tab


def test_a_long_wait_for_the_engines_is_explained_and_not_counted_as_searching(user, panel, monkeypatch):
    asked, now = [], SimpleNamespace(seconds=0)
    monkeypatch.setattr(findings, "time", SimpleNamespace(monotonic=lambda: now.seconds))
    monkeypatch.setattr(stages, "_loaded", loaded := set(stages._loaded))
    monkeypatch.setattr(stages, "_asked", set(stages._asked))
    prepare = stages._prepare
    monkeypatch.setattr(stages, "_prepare", lambda work: prepare(work) if "." in work[0] else asked.append(work))
    endless(user, (stages.Stage("a", "b"), stages.Stage("c")))
    wait_until(lambda: len(asked) == 3 and panel.state.text() == "Preparing the engines…")
    now.seconds = 70
    wait_until(lambda: "70 s so far. This takes a few minutes, the first time only." in panel.state.text())
    loaded.update(asked)
    wait_until(lambda: panel.state.text() == "Searching for 0 s.")
    user.press("Esc")


def test_a_search_belongs_to_its_tab_and_esc_stops_it(user, panel):
    user.stamp("pulsar", (0, 0))
    user.press("Ctrl+F")
    user.type("spider\n")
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


def test_plurals_and_headings_are_read_in_both_languages():
    for typed, name in ("Bateaux", "bateau"), ("feux", "feu"), ("loaves", "Loaf"), ("nord est", "nord-est"):
        assert findings._words(typed) == findings._words(name)
