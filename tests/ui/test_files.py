import errno
import gzip
import os
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QGuiApplication
from PySide6.QtWidgets import QApplication
from shiboken6 import isValid

from lifestudio import Design, advance, load, save
from lifestudio.formats import Format, read_file
from lifestudio.ui.documents.recovery_slot import Slot
from tests.pictures import BLOCK, GLIDER, points, universe
from tests.ui.driver import wait_until

GLIDER_RLE = "x = 3, y = 3\nbo$2bo$3o!\n"


@pytest.fixture
def glider(tmp_path):
    save(Design(universe(GLIDER), ("A glider",)), tmp_path / "glider.lif")
    return tmp_path / "glider.lif"


def test_a_glider_on_a_torus_is_drawn_run_saved_and_found_again(launch, tmp_path):
    user = launch()
    user.choose(user.life.topology.kind, "Torus")
    user.fill_in(user.life.topology.columns, "8")
    user.fill_in(user.life.topology.rows, "8")
    user.draw(points(GLIDER))
    user.click(user.life.notes)
    user.type("Home at 32")
    user.press("Esc")
    user.go_to(32)
    assert user.cells == points(GLIDER)
    user.press("Space", "Ctrl+S")
    user.choose_file(tmp_path / "home")
    assert user.title == "home.lif — Life Studio"
    user.life.panels["library"].close()
    user.press("Ctrl+Q", settle=False)
    wait_until(lambda: not isValid(user.window))

    later = launch()
    later.window.recent_menu.aboutToShow.emit()
    later.window.recent_menu.actions()[0].trigger()
    later.settle()
    assert later.universe == universe(GLIDER, topology="torus:8x8")
    assert later.life.notes.toPlainText() == "Home at 32"
    assert not later.life.panels["library"].isVisible()


def test_running_never_marks_the_file_modified(launch, glider, tmp_path):
    user = launch(glider)
    user.go_to(8)
    user.menu("save_generation")
    user.choose_file(tmp_path / "later.rle")
    assert user.title == "glider.lif — Life Studio"
    assert load(tmp_path / "later.rle") == Design(advance(universe(GLIDER), 8), ("A glider",))


def test_a_floating_piece_is_saved(launch, glider):
    user = launch(glider)
    user.press("Ctrl+A", "Alt+Right", "Ctrl+S")
    assert load(glider).universe == universe(GLIDER, at=(1, 0))


def test_a_bad_file_is_named_with_its_line_and_disturbs_nothing(user, tmp_path):
    (tmp_path / "bad.lif").write_text("#Life 1.05\n#P 0 0\n.*\n..?\n")
    user.draw(points(BLOCK))
    user.open(tmp_path / "bad.lif")
    assert "bad.lif, line 4" in user.answer("OK")
    assert (user.cells, user.title) == (points(BLOCK), "Untitled* — Life Studio")


def test_unsaved_work_is_never_dropped_without_a_question(launch, glider):
    user = launch(glider)
    user.draw({(-1, -1)})
    for key in ("Ctrl+N", "Ctrl+Q"):
        user.press(key)
        assert "glider.lif" in user.answer("Cancel")
        assert user.universe.population == 6
    user.press("Ctrl+Q")
    user.answer("Save")
    wait_until(lambda: not isValid(user.window))
    assert load(glider).universe.population == 6


def test_save_keeps_the_format_that_the_file_really_had(launch, tmp_path):
    path = tmp_path / "disguised.lif"
    path.write_bytes(gzip.compress(GLIDER_RLE.encode()))
    user = launch(path)
    user.draw({(-1, -1)})
    user.press("Ctrl+S")
    reading = read_file(path)
    assert (reading.format, reading.gzipped, reading.design.universe.population) == (Format.RLE, True, 6)
    user.save_as(tmp_path / "list.lif", "Life 1.06")
    assert read_file(tmp_path / "list.lif").format is Format.LIFE_106


def test_what_a_format_cannot_hold_is_reported_first(user, tmp_path):
    user.choose(user.life.rule.presets, "HighLife")
    user.draw(points(GLIDER))
    user.save_as(tmp_path / "plain.cells")
    assert "B36/S23 is left out" in user.answer("Cancel")
    assert not (tmp_path / "plain.cells").exists()


def test_a_file_that_changed_on_disk_is_not_overwritten_unasked(launch, glider):
    user = launch(glider)
    save(Design(universe(BLOCK)), glider)
    user.press("Ctrl+S")
    assert "changed on disk" in user.answer("Cancel")
    assert load(glider).universe == universe(BLOCK)
    user.press("Ctrl+S")
    user.answer("Overwrite")
    assert load(glider).universe == universe(GLIDER)


def test_a_full_disk_leaves_the_old_file_and_the_modified_design(launch, glider, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    user = launch(glider)
    user.draw({(-1, -1)})
    monkeypatch.setattr(os, "fsync", full)
    user.press("Ctrl+S")
    assert "glider.lif" in user.answer("OK")
    assert (load(glider).universe.population, user.title) == (5, "glider.lif* — Life Studio")


def test_the_clipboard_and_a_dropped_file_open(user, glider):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(glider)])
    for kind in (QDragEnterEvent, QDropEvent):
        event = kind(QPointF(600, 300), Qt.CopyAction, data, Qt.LeftButton, Qt.NoModifier)
        QApplication.sendEvent(user.window.windowHandle(), event)
    user.settle()
    assert user.title == "glider.lif — Life Studio"
    QGuiApplication.clipboard().setText("2o$2o!")
    user.press("Ctrl+Shift+O")
    assert (user.cells, user.title) == (points(BLOCK), "Untitled* — Life Studio")


def test_a_name_is_shown_as_it_is(launch, tmp_path):
    path = tmp_path / "a[*]<b>&.rle"
    path.write_text(GLIDER_RLE)
    assert launch(path).title == "a[*]<b>&.rle — Life Studio"


def test_a_running_copy_keeps_its_recovery_file_until_the_work_is_saved(launch, glider):
    user = launch(glider)
    user.draw({(-1, -1)})
    path = user.life.recovery.slot.path
    wait_until(path.exists)
    assert Slot.orphans() == []
    user.press("Ctrl+S")
    assert list(path.parent.iterdir()) == []


CRASH = """
import os, sys
from pathlib import Path
from PySide6.QtWidgets import QApplication
from lifestudio.ui.documents import recovery_slot
from lifestudio.ui.shell.application import Studio, make_services
from lifestudio.ui.jobs.compiler import Compiler
from tests.ui.driver import Driver, wait_until

recovery_slot.data_folder = lambda: Path(sys.argv[2], "lifestudio")
studio = Studio(make_services(QApplication([]), Compiler()))
user = Driver(studio.start([Path(sys.argv[1])]))
wait_until(lambda: user.cells)
user.drag((-1, -1), settle=False)
wait_until(user.life.recovery.slot.path.exists)
os.kill(os.getpid(), 9)
"""


def test_work_is_offered_back_after_a_kill(launch, glider, tmp_path):
    environment = os.environ | {"XDG_CONFIG_HOME": str(tmp_path / "config")}
    command = [sys.executable, "-c", CRASH, glider, tmp_path / "data"]
    assert subprocess.run(command, env=environment, cwd=Path(__file__).parents[2]).returncode == -9
    assert "glider.lif" in launch().answer("Later")
    user = launch()
    user.answer("Recover")
    assert (user.cells, user.title) == (points(GLIDER) | {(-1, -1)}, "glider.lif* — Life Studio")
    user.press("Ctrl+S")
    assert load(glider).comments == ("A glider",)
    assert Slot.orphans() == []


def test_an_unexpected_exception_leaves_the_design_saveable(launch, glider, monkeypatch):
    user = launch(glider)
    user.draw({(-1, -1)})
    monkeypatch.setattr(sys, "excepthook", user.studio.report)
    monkeypatch.setattr("lifestudio.editing.life.playback.Playback.seek", lambda *arguments: 1 / 0)
    user.press("Space")
    assert "ZeroDivisionError" in user.answer("OK")
    user.press("Ctrl+S")
    assert load(glider).universe.population == 6


@pytest.mark.parametrize("name", ["precious", "block.v2"])
def test_a_name_gets_its_suffix_and_then_the_question_about_overwriting(user, tmp_path, name):
    user.draw(points(BLOCK))
    user.save_as(tmp_path / name)
    assert user.title == f"{name}.lif — Life Studio"
    user.save_as(tmp_path / name)
    assert "already exists" in user.answer("Cancel")
    (tmp_path / f"{name}.png").write_text("precious")
    user.press("Ctrl+2", "Ctrl+E")
    user.choose_file(tmp_path / name)
    assert "already exists" in user.answer("Cancel")
    assert (tmp_path / f"{name}.png").read_text() == "precious"


def test_a_design_whose_file_is_taken_by_a_later_generation_is_unsaved_again(launch, glider):
    user = launch(glider)
    user.go_to(8)
    user.menu("save_generation")
    user.choose_file(glider)
    assert (load(glider).universe.generation, user.title) == (8, "glider.lif* — Life Studio")


def test_dropped_text_is_copied_and_never_moved(user):
    data = QMimeData()
    data.setText("2o$2o!")
    drop = QDropEvent(QPointF(600, 300), Qt.MoveAction | Qt.CopyAction, data, Qt.LeftButton, Qt.ShiftModifier)
    user.window.dropEvent(drop)
    user.settle()
    assert (drop.dropAction(), user.cells) == (Qt.CopyAction, points(BLOCK))


def test_each_further_file_gets_a_window_that_closes_cleanly(launch, glider):
    user = launch(glider, glider)
    other = user.studio.windows[1]
    wait_until(lambda: other.life.document.source)
    other.close()
    wait_until(lambda: not isValid(other))
    user.life.services.preferences.set("theme", "dark")
    assert user.studio.windows == [user.window]
