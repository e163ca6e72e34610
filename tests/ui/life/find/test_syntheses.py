from PySide6.QtGui import QGuiApplication

from lifestudio import advance, loads, pattern, synth
from lifestudio.api import own_steps
from lifestudio.search.synthesis.steps import StepGraph
from tests.pictures import BLOCK, cell_set, points
from tests.ui.life.find.finding import ask, captions, fields, tiles


def test_the_selection_is_made_where_it_stood(user, panel):
    target = cell_set(pattern("boat-tie").moved(7, -4).live)
    user.draw(target)
    user.press("Ctrl+A", "Ctrl+Shift+G")
    assert captions(user)[0] == "4 gliders" and not panel.remedy.isVisible()
    user.click_row(panel.gallery, 0)
    assert (user.universe.population, cell_set(advance(user.universe, 300).live)) == (20, target)
    assert str(user.panels.outcome.census.findings[0].text) == "Makes a boat-tie with 4 gliders."
    user.press("Ctrl+Z")
    assert user.cells == target


def test_the_stages_are_copied_or_picked_up(user, panel):
    user.draw(target := points(BLOCK) | points(BLOCK, (25, 1)))
    user.press("Ctrl+Shift+G")
    user.choose(fields(user).click, "Copies a post")
    user.click_row(panel.gallery, 0)
    post = loads(QGuiApplication.clipboard().text())
    assert post.labels[-1][2] == "In all: 4 gliders" and user.cells == target
    user.choose(fields(user).click, "Takes the stages")
    user.click_row(panel.gallery, 0)
    assert user.life.hand.piece.cells.population == post.universe.population


def test_only_the_selection_is_left_by_clearing_up(user, panel):
    user.draw(points(BLOCK))
    user.draw(points(BLOCK, (12, 1)))
    user.press("F4")
    user.drag((-1, -1), (2, 2))
    ask(user, "Clear up")
    user.click(panel.button)
    assert captions(user) == ["1 glider"]
    user.click_row(panel.gallery, 0)
    assert (user.universe.population, cell_set(advance(user.universe, 300).live)) == (13, points(BLOCK))


def test_gliders_that_the_rest_of_the_design_would_stop_come_last(user, panel):
    first = synth(pattern("pond"), jobs=0)[0]
    x, y = first.universe.cells()[0].tolist()
    user.draw(cell_set(pattern("pond").live) | points(BLOCK, (x - 1, y - 2)))
    left, top, width, height = pattern("pond").bounds
    user.press("F4")
    user.drag((left, top), (left + width - 1, top + height - 1))
    user.press("Ctrl+Shift+G")
    blocked = [tile.detail.startswith("Blocked") for tile in tiles(user)]
    assert blocked == sorted(blocked) and blocked[-1]


def test_it_keeps_looking_until_it_is_stopped(user, panel, monkeypatch, qtbot):
    table_for = own_steps.table_for
    monkeypatch.setattr(own_steps, "_latest", {})
    monkeypatch.setattr(
        own_steps, "table_for", lambda *given: StepGraph(s for s in table_for(*given).steps if s[:3:2] == ("", 2))
    )
    user.draw(cell_set(pattern("beacon").live))
    user.press("Ctrl+Shift+G")
    assert not tiles(user) and panel.remedy.text() == "Keep Looking"
    user.click(panel.remedy, settle=False)
    qtbot.waitUntil(lambda: bool(tiles(user)) and "salvos" in panel.state.text(), timeout=120_000)
    user.click(panel.button)
    assert panel.state.text().startswith("Stopped")
    user.click(panel.button)
    assert tiles(user) and ", 0 of them" not in panel.state.text()


def test_gliders_that_start_beyond_the_view_are_brought_into_it(user, panel):
    user.draw(cell_set(pattern("boat-tie").live))
    user.press("F", "]", "]", "Ctrl+Shift+G")
    view = user.canvas.camera.visible
    user.click_row(panel.gallery, len(tiles(user)) - 1)
    assert user.canvas.camera.visible.encloses(user.universe.bounds) and not view.encloses(user.universe.bounds)
