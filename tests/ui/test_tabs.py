import gc
import sys
import weakref

import pytest
from PySide6.QtCore import QPoint

from lifestudio import Design, load, save
from lifestudio.course.exercise import lessons
from tests.pictures import ACORN, BLOCK, GLIDER, points, universe
from tests.ui.driver import MIDDLE, wait_until


@pytest.fixture
def files(tmp_path):
    for name, cells in ("glider", GLIDER), ("block", BLOCK):
        save(Design(universe(cells)), tmp_path / f"{name}.lif")
    return tmp_path / "glider.lif", tmp_path / "block.lif"


def test_files_get_a_tab_each_and_one_that_is_open_is_brought_forward(launch, files, tmp_path):
    user = launch(*files)
    assert (user.tabs, user.cells) == (["glider.lif", "block.lif", "Wolfram"], points(BLOCK))
    # Windows lets few users make links.
    link = files[0] if sys.platform == "win32" else tmp_path / "link.lif"
    if link != files[0]:
        link.symlink_to(files[0])
    user.open(link)
    assert (user.tabs, user.cells) == (["glider.lif", "block.lif", "Wolfram"], points(GLIDER))


def test_only_an_untouched_empty_tab_is_reused(user, files):
    user.choose(user.panels.rule.presets, "Seeds")
    user.open(files[0])
    user.click(user.window.tab_row.new_button)
    assert user.tabs == ["Untitled •", "glider.lif", "Untitled 2", "Wolfram"]
    user.open(files[1])
    assert user.tabs == ["Untitled •", "glider.lif", "block.lif", "Wolfram"]


def test_a_bad_file_among_several_does_not_stop_the_others(launch, files, tmp_path):
    user = launch(files[0], tmp_path / "missing.lif", files[1])
    assert "missing.lif" in user.answer("OK")
    assert user.tabs == ["glider.lif", "block.lif", "Wolfram"]


def test_each_has_its_own_undo_view_run_and_rule(launch, files):
    user = launch(*files)
    user.draw({(5, 5)})
    user.choose(user.panels.rule.presets, "HighLife")
    user.press("Space", "[", "Left", "+", "T")
    block = user.universe, user.canvas.camera, user.player.speed
    user.press("Ctrl+Shift+Tab")
    assert (user.cells, user.panels.rule.field.text(), user.life.run_bar.field.text()) == (
        points(GLIDER),
        "B3/S23",
        "0",
    )
    assert not (user.life.commands["undo"].isEnabled() or user.life.commands["follow"].isChecked())
    assert "spaceship" in user.panels.outcome.sentence.text()
    user.press("Ctrl+Tab")
    assert (user.universe, user.canvas.camera, user.player.speed) == block
    assert user.life.commands["follow"].isChecked()
    user.press("Ctrl+Z", "Ctrl+Z")
    assert (user.universe, user.title) == (universe(BLOCK), "block.lif — Life Studio")


@pytest.mark.parametrize("key", ["Ctrl+N", "Ctrl+2"])
def test_a_hidden_tab_does_no_work(user, key):
    user.draw(points(ACORN))
    hidden = user.controller
    user.press("H", *["+"] * 12, "Return")
    wait_until(lambda: user.universe.generation > 1000)
    user.press(key, settle=False)
    owners = [hidden, user.life] if key == "Ctrl+2" else [hidden]
    assert not hidden.player.is_running
    hidden.recovery.discard()
    assert [worker.job for owner in owners for worker in owner.jobs.workers if worker.job] == []


def test_a_duplicate_goes_its_own_way(launch, files):
    user = launch(files[0])
    user.press("Space")
    user.press("Ctrl+D")
    assert (user.tabs, user.universe.generation) == (["glider.lif", "glider copy •", "Wolfram"], 1)
    user.draw({(-3, -3)})
    user.click(*user.tab_at(0))
    assert (user.universe.population, user.title) == (5, "glider.lif — Life Studio")


def test_tabs_are_reordered_closed_and_reopened(launch, files):
    user = launch(*files)
    bar, start = user.tab_at(0)
    for action, x in ("press", 0), ("move", 30), ("move", 90), ("move", 150), ("release", 150):
        user.mouse(action, bar, start + QPoint(x, 0))
    assert (user.tabs, user.cells) == (["block.lif", "glider.lif", "Wolfram"], points(GLIDER))
    user.press("Ctrl+Shift+PgUp")
    assert user.tabs == ["glider.lif", "block.lif", "Wolfram"]
    for action in ("press", "release"):
        user.mouse(action, *user.tab_at(1), MIDDLE)
    user.press("Ctrl+W")
    assert user.tabs == ["Untitled", "Wolfram"]
    user.press("Ctrl+Shift+T", "Ctrl+Shift+T")
    assert user.tabs == ["glider.lif", "block.lif", "Wolfram"]


def test_a_closed_design_is_freed(launch, files):
    user = launch(*files)
    state = weakref.ref(user.document.state)
    user.press("Ctrl+W")
    wait_until(lambda: gc.collect() >= 0 and state() is None)
    assert user.tabs == ["glider.lif", "Wolfram"]


def test_the_last_files_come_back_unless_that_is_turned_off(launch, preferences, files):
    launch(*files).press("Ctrl+Q")
    files[0].unlink()
    assert launch().tabs == ["block.lif", "Wolfram"]
    preferences.set("reopen_files", False)
    assert launch().tabs == ["Untitled", "Wolfram"]


def test_quitting_asks_once_about_everything_unsaved(launch, files, tmp_path):
    user = launch(*files)
    user.draw({(5, 5)})
    user.press("Ctrl+N")
    user.draw({(1, 1)})
    user.press("Ctrl+2", "PgDown", "Ctrl+Q")
    assert user.answer("Save All").split("•  ")[1:] == ["block.lif\n", "Untitled\n", "Wolfram"]
    user.choose_file(tmp_path / "dot.lif")
    user.choose_file(tmp_path / "rule-31.lif")
    wait_until(lambda: not user.window.isVisible())
    assert (load(files[1]).universe.population, load(tmp_path / "dot.lif").universe.population) == (5, 1)
    assert "wolfram=31" in (tmp_path / "rule-31.lif").read_text()


def test_a_design_whose_file_another_tab_overwrites_is_unsaved_again(launch, files):
    user = launch(*files)
    user.save_as(files[0])
    assert user.tabs == ["glider.lif •", "glider.lif", "Wolfram"]


def test_a_copy_is_pasted_in_another_tab(launch, files):
    user = launch(*files)
    user.press("Ctrl+C", "Ctrl+V", "Ctrl+Shift+Tab")
    user.drag((7, 7))
    assert user.cells == points(GLIDER) | points(BLOCK, at=(6, 6))


def test_a_selection_dragged_onto_a_tab_is_carried_there(launch, files):
    user = launch(*files)
    user.press("F3")
    user.drag((0, 0), (2, -2), release=False)
    user.mouse("move", *user.tab_at(0))
    for action in ("move", "release"):
        user.at_cell(action, (7, 7))
    user.settle()
    assert user.cells == points(GLIDER) | points(BLOCK, at=(6, 6))
    user.press("Ctrl+Tab")
    assert (user.cells, user.title) == (points(BLOCK), "block.lif — Life Studio")


def test_notes_being_typed_stay_with_their_design(launch, files):
    user = launch(*files)
    user.click(user.panels.notes.field)
    user.type("Square")
    user.click(*user.tab_at(0))
    assert [one.document.content.comments for one in user.window.documents.controllers] == [(), ("Square",), ()]


def test_the_menu_of_a_tab(launch, files):
    user = launch(*files)
    user.right_click(*user.tab_at(0))
    user.pick("Compare with This")
    assert (user.title, user.life.compare_bar.other.currentText()) == ("block.lif — Life Studio", "glider.lif")
    user.right_click(*user.tab_at(1))
    user.pick("Close the Others")
    assert (user.tabs, user.life.compare_bar.isVisible()) == (["block.lif", "Wolfram"], False)


def test_all_tabs_share_one_budget_for_undo(user, preferences, monkeypatch):
    preferences.set("memory_megabytes", 64)
    monkeypatch.setattr("lifestudio.ui.documents.manager._UNDO_SHARE_OF_MEMORY", 64)
    user.press("F6")
    for _ in range(2):
        user.press("Ctrl+N")
        user.choose(user.panels.topology.kind, "Torus")
        for field in (user.panels.topology.columns, user.panels.topology.rows):
            user.fill_in(field, "1000")
        for seed in range(7):
            user.life.options["fill"].seed.setValue(seed)
            user.press("Ctrl+5")
    histories = [controller.document.history for controller in user.window.documents.controllers[1:3]]
    assert sum(history.nbytes for history in histories) <= 2**20
    assert all(2 <= history.undo_count < 7 for history in histories)


def test_work_that_a_feature_declares_is_not_lost_unasked(user, files):
    tally = user.controller.kept(list)
    user.controller.ask_before_losing(lambda: "The tally would be lost." * len(tally))
    tally.append("block")
    user.open(files[0])
    assert (user.tabs, user.controller.kept(list)) == (["Untitled", "glider.lif", "Wolfram"], [])
    user.press("Ctrl+Q")
    assert "Untitled: The tally would be lost." in user.answer("Cancel")
    user.press("Ctrl+Shift+Tab", "Ctrl+W")
    user.answer("Cancel")
    user.controller.kept(list).clear()
    user.press("Ctrl+W")
    assert user.tabs == ["glider.lif", "Wolfram"]


def test_closing_many_tabs_shows_none_of_them_on_the_way(user):
    user.press(*["Ctrl+N"] * 5)
    user.click(*user.tab_at(1))
    shown = []
    user.life.active.switched.connect(lambda: shown.append(user.document.name))
    user.right_click(*user.tab_at(4))
    user.pick("Close the Others")
    assert (shown, user.tabs) == (["Untitled 5"], ["Untitled 5", "Wolfram"])
    assert user.window.tab_row.designs.isVisible()


def test_many_designs_leave_the_wolfram_tab_whole(user):
    user.open(lessons("exercises/en")[8])
    user.press("Ctrl+1", *["Ctrl+N"] * 12)
    bar = user.window.tab_row.experiments
    assert bar.tabText(0).startswith("Wolfram: ") and bar.rect().contains(bar.tabRect(0))
