"""Seeded random use of the window, without waiting for anything. For a long bout:

LIFESTUDIO_ACTIONS=10000 scripts/test tests/ui/test_random_actions.py
"""

import os
import random
import time

import psutil
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QFileDialog,
    QLineEdit,
    QMessageBox,
    QPlainTextEdit,
    QPushButton,
    QSlider,
    QTabBar,
    QToolButton,
    QWidget,
)
from shiboken6 import isValid

from lifestudio import Design, formats
from lifestudio.ui.editor.command_table import COMMANDS
from lifestudio.ui.editor.run_bar import TimelineSlider
from lifestudio.ui.widgets.fields import commit_typing
from lifestudio.ui.widgets.plot import Plot
from tests.analysis.specimens import classic
from tests.ui.driver import CTRL, LEFT, MIDDLE, PLAIN, RIGHT, SHIFT, wait_until

ACTIONS = int(os.environ.get("LIFESTUDIO_ACTIONS", "400"))
SEED = int(os.environ.get("LIFESTUDIO_SEED", "1"))
KEYS = [command.keys.split()[0] for command in COMMANDS.values() if command.keys] + ["Tab", "Ctrl+1", "Ctrl+1"]
# Installing writes outside the test's home.
KEYLESS = [name for name, command in COMMANDS.items() if not command.keys and name != "install"]
TEXTS = [
    "",
    "0",
    "7",
    "12",
    "300",
    "2^30",
    "-1",
    "B36/S23",
    "B2/S",
    "B03/S23",
    "B2-a/S12",
    "glider",
    "/2/3",
    "WireWorld",
    "R2,C3,S2-5,B4",
    "<b>{x}",
    "0110",
    "c/4",
    "(2,1)c/6",
]
CLIPPINGS = [
    "bo$2bo$3o!",
    "x = 3, y = 1, rule = B36/S23:T9,9\n3o!",
    "#Life 1.06\n0 0\n99999999999 5",
    "x = 3, y = 2, rule = 345/2/4:S9\nABC$2A!",
    "x = 3, y = 1, rule = LifeHistory\nAFA!",
    "no pattern",
    "000\n111\n000\n\n010\n011\n010",
    "!",
]
NAMES = ["a.lif", "b.rle", "c.mc.gz", "d.cells", "e.png", "f.gif", "no/such/folder.lif"]
SEARCHED = ["r-pentomino", "eater-1-and-glider", "herschel", "blinker", "glider-on-a-torus", "snark", "beehive"]
USUAL_TABS = 4
TEXT_FIELDS = QLineEdit, QAbstractSpinBox, QPlainTextEdit
CONTROLS = QAbstractButton, QAbstractItemView, QComboBox, QSlider, QTabBar, Plot, TimelineSlider, *TEXT_FIELDS


class Monkey:
    def __init__(self, launch, folder, seed):
        self.launch, self.folder, self.chance = launch, folder, random.Random(seed)
        self.user, self.held, self.checked = launch(), None, None
        self.searches = 0

    def act(self):
        if not self.user.window.isVisible():
            self.user, self.held = self.launch(), None
        elif popup := QApplication.activePopupWidget():
            for key in (*[Qt.Key_Down] * self.chance.randrange(4), self.chance.choice([Qt.Key_Return, Qt.Key_Escape])):
                QTest.keyClick(popup.focusWidget() or popup, key)
        elif dialog := QApplication.activeModalWidget():
            self.answer(dialog)
        else:
            self.user.activate()
            self.check_that_nothing_is_lost()
            weights = {self.key: 16, self.point: 6, self.drag: 8, self.control: 6, self.pause: 4, self.search: 1}
            weights[self.command] = 1
            self.chance.choices(list(weights), list(weights.values()))[0]()
        wait_until(lambda: True)

    def key(self):
        QGuiApplication.clipboard().setText(self.chance.choice(CLIPPINGS))
        if self.chance.random() < 0.8:
            self.user.canvas.setFocus()
        self.user.press(self.chance.choice(KEYS), settle=False)

    def command(self):
        """One that only the menus have, such as starting the exercises."""
        if not self.held and (action := self.user.window.actions_by_name.get(self.chance.choice(KEYLESS))):
            action.trigger()

    def point(self):
        viewport = self.user.canvas.viewport()
        place = viewport.rect().center() + QPoint(self.chance.randint(-150, 150), self.chance.randint(-150, 150))
        self.user.mouse("move", viewport, place)
        if self.held:
            self.user.mouse("release", viewport, place, self.held)
            self.held = None
        elif self.chance.random() < 0.7:
            self.held = self.chance.choice([LEFT, LEFT, LEFT, LEFT, RIGHT, MIDDLE])
            self.user.mouse("press", viewport, place, self.held, self.chance.choice([PLAIN, PLAIN, SHIFT, CTRL]))

    def drag(self):
        self.point()
        self.point()

    def control(self, parent=None):
        if self.held:
            self.point()
        controls = (parent or self.user.window.centralWidget()).findChildren(QWidget)
        in_sight = [one for one in controls if isinstance(one, CONTROLS) and not one.visibleRegion().isEmpty()]
        if not self.user.window.isVisible():
            # The release of the mouse above let a quit go ahead that had been waiting for a save.
            return
        control = self.chance.choice(in_sight)
        place = QPoint(self.chance.randrange(control.width()), self.chance.randrange(control.height()))
        if isinstance(control, QToolButton | QPushButton) and control.menu():
            # A click would return only when the menu closes.
            control.menu().popup(control.mapToGlobal(place))
            return
        is_text = isinstance(control, TEXT_FIELDS)
        self.user.click(control, place, settle=False)
        if is_text and isValid(control) and control.hasFocus():
            QTest.keyClick(control, Qt.Key_A, CTRL)
            QTest.keyClicks(control, self.chance.choice(TEXTS))
            QTest.keyClick(control, Qt.Key_Return)

    def search(self):
        """In a new tab, since random keys seldom leave a design that can be searched."""
        if self.held:
            return
        self.user.window.documents.add(Design(classic(self.chance.choice(SEARCHED))))
        finder = self.user.life.finder
        finder.choose(self.chance.choice(finder.forms))
        self.user.canvas.setFocus()
        self.user.press("Shift+F", settle=False)
        self.searches += finder.is_searching
        if len(controllers := self.user.window.documents.controllers) > USUAL_TABS:
            self.user.window.documents.close([self.chance.choice(controllers)])

    def pause(self):
        deadline = time.monotonic() + self.chance.choice([0.005, 0.02, 0.1])
        wait_until(lambda: time.monotonic() > deadline)

    def answer(self, dialog):
        if isinstance(dialog, QMessageBox):
            self.chance.choice(dialog.buttons()).click()
        elif self.chance.random() < 0.3 or dialog.inherits("QColorDialog") or dialog.inherits("QInputDialog"):
            dialog.reject()
        elif isinstance(dialog, QFileDialog):
            self.choose_file(dialog)
        elif type(dialog).__name__ in ("PreferencesDialog", "CommandList"):
            dialog.reject()
        else:
            self.control(dialog)

    def choose_file(self, dialog):
        path = self.folder / self.chance.choice(NAMES)
        is_possible = path.parent.exists() if dialog.acceptMode() == QFileDialog.AcceptSave else path.exists()
        # Qt's own complaints and questions would block this test, which cannot click while it waits.
        dialog.setOption(QFileDialog.DontConfirmOverwrite)
        if is_possible and dialog.fileMode() != QFileDialog.Directory:
            dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
            dialog.accept()
        else:
            dialog.reject()

    def check_that_nothing_is_lost(self):
        """A design that shows no modified mark is in its file, and the whole history can be walked."""
        document = self.user.document
        source, design = document.file, document.state.design
        is_intact = source and source.path.exists() and source.path.stat().st_mtime_ns == source.fingerprint[0]
        if is_intact and not document.is_modified and source.format != formats.PLAINTEXT and self.checked is not design:
            self.checked = design
            assert same(formats.read_file(source.path).design, document.content)
        if self.chance.random() < 0.01 and not self.user.panels.notes.field.hasFocus():
            commit_typing(self.user.window)
            design, steps = document.state.design, document.history.undo_count
            for walk in [document.undo] * steps + [document.redo] * steps:
                walk()
            assert same(document.state.design, design)


def same(one, other):
    return one.universe == other.universe and "".join(one.comments).split() == "".join(other.comments).split()


def test_random_use_raises_nothing_hangs_nowhere_loses_no_edit_and_leaves_no_child(launch, preferences, tmp_path):
    preferences.set("memory_megabytes", 256)
    preferences.set("folder", str(tmp_path))
    children_before = set(psutil.Process().children())
    monkey = Monkey(launch, tmp_path, SEED)
    for _ in range(ACTIONS):
        monkey.act()
    if monkey.held:
        monkey.point()
    assert monkey.searches
    monkey.user.window.shut_down()
    wait_until(lambda: set(psutil.Process().children()) <= children_before)
