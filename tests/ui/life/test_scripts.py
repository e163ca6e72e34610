from contextlib import suppress

import psutil
import pytest

from tests.pictures import BLOCK, points
from tests.ui.driver import wait_until

LABELLED = '#CXRLE Pos=0,0\n#C My notes\n#C [[ LABEL 0 0 8 "here" ]]\nx = 3, y = 2, rule = LifeHistory\n2AD$2A!'
WAITING = """
import os, subprocess, sys, time
def edit(design, step=4):
    helper = subprocess.Popen([sys.executable, "-S", "-c", "import time; time.sleep(30)"])
    print(os.getpid())
    while not os.path.exists("go"):
        time.sleep(0.01)
    helper.kill()
    return design.moved(step, 0)
"""


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


@pytest.fixture
def choose(user, tmp_path):
    def choose(source):
        (path := tmp_path / "mine.py").write_text(source, encoding="utf-8")
        user.press("Ctrl+Shift+R")
        user.choose_file(path)
        return user.panels.script

    return choose


@pytest.fixture
def labelled(user, tmp_path):
    (tmp_path / "labelled.rle").write_text(LABELLED)
    user.open(tmp_path / "labelled.rle")
    return user.document.state.design


@pytest.fixture
def waiting(user, choose, monkeypatch):
    """The process of a script that has begun. The user does not wait for it."""
    user.draw(points(BLOCK))
    panel = choose(WAITING)
    monkeypatch.setattr(user, "settle", lambda: wait_until(lambda: True))
    user.press("Return")
    return psutil.Process(int(wait_until(panel.output.toPlainText)))


def test_an_example_tiles_the_selection_with_its_annotation_in_one_undo_step(user, labelled):
    assert not user.panels.script.isVisible()
    user.press("Ctrl+A")
    user.menu("tile_script")
    user.fill_in(user.panels.script.form.fields["down"], "x")
    assert "“Down” must be a whole number" in user.panels.script.problem.text()
    user.fill_in(user.panels.script.form.fields["down"], "1")
    tiled = user.document.state.design
    assert set(tiled.labels) == {(x, 0, "here") for x in (0, 5, 10)}
    assert (tiled.universe.population, tiled.annotation.marks.population) == (12, 3)
    user.press("Ctrl+Z")
    assert (user.document.state.design, user.document.is_modified) == (labelled, False)


def test_the_edit_menu_names_a_script_as_its_file_does(user, tmp_path):
    path = tmp_path / "cut&paste.py"
    path.write_text("from lifestudio import pattern\ndef edit():\n    return pattern('block')")
    user.press("Ctrl+Shift+R")
    user.choose_file(path)
    assert user.life.commands["undo"].iconText() == "Undo: Script cut&paste.py"
    user.press("Ctrl+Z")
    assert user.life.commands["redo"].iconText() == "Redo: Script cut&paste.py"


def test_a_bare_universe_keeps_the_notes_marks_and_labels(user, labelled, choose):
    panel = choose("def edit(design):\n    print('<b>é')\n    return design.universe.moved(0, 5).under('B36/S23')")
    design = user.document.state.design
    assert (user.cells, str(design.universe.rule)) == (points(BLOCK, (0, 5)), "B36/S23")
    assert (design.comments, design.annotation) == (labelled.comments, labelled.annotation)
    assert panel.output.toPlainText() == "<b>é"


def test_a_traceback_shows_only_the_users_lines_and_the_mended_file_runs_again(user, choose, tmp_path):
    panel = choose("from lifestudio import pattern\ndef edit():\n    return pattern('blok')")
    assert "Did you mean 'Block'" in panel.problem.text()
    assert (panel.output.toPlainText().count("File "), "line 3" in panel.output.toPlainText()) == (1, True)
    assert not user.document.is_modified
    (tmp_path / "mine.py").write_text("from lifestudio import pattern\ndef edit():\n    return pattern('block')")
    user.press("Shift+R")
    assert (user.universe.population, panel.problem.isVisible(), panel.output.toPlainText()) == (4, False, "")


@pytest.mark.parametrize(("source", "words"), [("import os; os._exit(3)", "died"), ("input()", "EOFError")])
def test_a_script_that_cannot_finish_says_so(choose, source, words):
    assert words in choose(source).problem.text()


def test_an_edit_made_meanwhile_is_kept_and_the_result_waits(user, waiting, tmp_path):
    user.draw({(9, 9)})
    (tmp_path / "go").touch()
    wait_until(user.panels.script.apply_button.isVisible)
    assert user.cells == points(BLOCK) | {(9, 9)}
    user.click(user.panels.script.apply_button)
    assert user.cells == points(BLOCK, (4, 0))
    user.press("Ctrl+Z")
    assert user.cells == points(BLOCK) | {(9, 9)}


@pytest.mark.parametrize("keys", ["Ctrl+W", "Ctrl+Q", "Shift+R", "Ctrl+Shift+R"])
def test_a_result_that_waits_is_not_lost_unasked(user, waiting, tmp_path, keys):
    user.draw({(9, 9)})
    (tmp_path / "go").touch()
    wait_until(user.panels.script.apply_button.isVisible)
    user.press(keys)
    assert "The script’s result would be lost." in user.answer("Cancel")
    user.click(user.panels.script.apply_button)
    assert user.cells == points(BLOCK, (4, 0))


def test_the_result_goes_to_its_own_tab(user, waiting, tmp_path):
    first = user.document
    user.press("Ctrl+N")
    (tmp_path / "go").touch()
    wait_until(lambda: first.state.design.universe.bounds.left == 4)
    assert user.cells == set()


@pytest.mark.parametrize("way", ["stop", "close"])
def test_stopping_it_or_closing_its_tab_ends_its_processes(user, waiting, way):
    processes = [waiting, *waiting.children()]
    if way == "stop":
        user.click(user.panels.script.button)
    else:
        user.press("Ctrl+W")
        user.answer("Don’t Save")
    wait_until(lambda: not any(map(is_alive, processes)))
    assert user.panels.script.state.text().startswith("Stopped")
