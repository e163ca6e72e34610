"""A user at the window: real mouse and key events, sent through the window system's side of Qt."""

import time
from types import SimpleNamespace

from PySide6.QtCore import QEvent, QEventLoop, QPoint, QPointF, Qt, QTimer
from PySide6.QtGui import QContextMenuEvent, QGuiApplication, QKeyEvent, QKeySequence, QPointingDevice, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit, QMessageBox, QWidget

from lifestudio.ui.widgets.panel import Panel
from tests.pictures import cell_set

LEFT, MIDDLE, RIGHT = Qt.LeftButton, Qt.MiddleButton, Qt.RightButton
PLAIN, SHIFT, CTRL = Qt.NoModifier, Qt.ShiftModifier, Qt.ControlModifier
# Children give way to all else, so on a busy machine they can take ten times as long.
PATIENCE_SECONDS = 120
# For what comes about with no event.
_GLANCE_MILLISECONDS = 10


def wait_until(condition):
    """It sleeps until there is an event, since polling would keep taking the interpreter from the workers."""
    deadline, alarm, waiting = time.monotonic() + PATIENCE_SECONDS, QTimer(singleShot=True), QEventLoop.AllEvents
    while True:
        QApplication.processEvents(waiting)
        alarm.stop()
        QApplication.sendPostedEvents(None, QEvent.DeferredDelete)
        if found := condition():
            return found
        assert time.monotonic() < deadline, "it never happened"
        alarm.start(_GLANCE_MILLISECONDS)
        waiting = QEventLoop.WaitForMoreEvents


class Driver:
    def __init__(self, studio):
        window = studio.window
        self.studio, self.window, self.life = studio, window, window.life
        self.panels = SimpleNamespace(**self.life.panels)
        window.showNormal()
        window.resize(1280, 720)
        self.activate()

    # What the user sees.

    @property
    def canvas(self):
        return self.window.editor.canvas

    @property
    def controller(self):
        return self.life.active.controller

    @property
    def document(self):
        return self.controller.document

    @property
    def player(self):
        return self.controller.player

    @property
    def tabs(self):
        bars = self.window.tab_row.designs, self.window.tab_row.experiments
        return [bar.tabText(index) for bar in bars for index in range(bar.count())]

    @property
    def universe(self):
        return self.document.state.showing.universe

    @property
    def cells(self):
        return cell_set(self.universe)

    @property
    def banner(self):
        return self.canvas.banner.text()

    @property
    def status(self):
        return f"{self.window.editor.status_line.readout.text()} | {self.window.editor.status_line.remark.text()}"

    @property
    def title(self):
        return self.window.windowHandle().title()

    def colour_at(self, cell):
        image = self.canvas.viewport().grab().toImage()
        return image.pixelColor((self.canvas.position_of(cell) * image.devicePixelRatio()).toPoint())

    def dialog(self, kind=QMessageBox):
        found = wait_until(lambda: isinstance(modal := QApplication.activeModalWidget(), kind) and modal)
        found.activateWindow()
        wait_until(found.isActiveWindow)
        return found

    # Waiting.

    def activate(self):
        if QApplication.activeModalWidget() is None and self.window.isVisible():
            self.window.activateWindow()
            wait_until(lambda: self.window.isActiveWindow() or QApplication.activeModalWidget())

    def come_back(self):
        """From another program."""
        other = QWidget()
        other.show()
        other.activateWindow()
        wait_until(other.isActiveWindow)
        other.close()
        self._after_dialog()
        self.settle()

    def settle(self):
        """Until all background work is done, but for a run."""

        def is_idle():
            documents = self.window.documents
            owners = documents, *documents.controllers, *self.window.editors
            is_working = any(worker.job for owner in owners for worker in owner.jobs.workers)
            return documents.current.player.is_running or not is_working

        for _ in range(2):
            wait_until(is_idle)

    # Keys.

    def press(self, *keys, settle=True):
        for key in keys:
            combination = QKeySequence(key)[0]
            QTest.keyClick(QGuiApplication.focusWindow(), combination.key(), combination.keyboardModifiers())
        if settle:
            self.settle()

    def type(self, text):
        for character in text:
            if character == "\n":
                self.press("Return", settle=False)
            elif character.isascii():
                QTest.keyClick(QApplication.focusWidget(), character)
            else:
                QApplication.sendEvent(QApplication.focusWidget(), QKeyEvent(QEvent.KeyPress, 0, PLAIN, character))
        self.settle()

    def fill_in(self, field, text):
        self.click(field)
        self.press("Ctrl+A", settle=False)
        self.type(text + "\n")

    def go_to(self, generation):
        self.press("Shift+N")
        self.type(f"{generation}\n")

    # The mouse.

    def mouse(self, action, widget, position, button=LEFT, modifiers=PLAIN):
        top = widget.window()
        point = widget.mapTo(top, QPointF(position)).toPoint()
        if action == "move":
            QTest.mouseMove(top.windowHandle(), point)
        else:
            send = {"press": QTest.mousePress, "release": QTest.mouseRelease}[action]
            send(top.windowHandle(), button, modifiers, point)

    def click(self, widget, position=None, settle=True):
        self.reveal(widget)
        for action in ("move", "press", "release"):
            self.mouse(action, widget, position or QPoint(min(widget.width() // 2, 12), widget.height() // 2))
        if settle:
            self.settle()

    def click_row(self, view, row):
        self.reveal(view)
        index = view.model().index(row, 0)
        view.scrollTo(index)
        self.click(view.viewport(), view.visualRect(index).center())

    def reveal(self, widget):
        while widget is not None and not isinstance(widget, Panel):
            widget = widget.parentWidget()
        if widget is not None:
            widget.reveal()
        for _ in range(3):
            QApplication.processEvents()

    def right_click(self, widget, position):
        self.reveal(widget)
        for action in ("move", "press", "release"):
            self.mouse(action, widget, position, RIGHT)
        if not QApplication.activePopupWidget():
            QApplication.sendEvent(
                widget, QContextMenuEvent(QContextMenuEvent.Mouse, position, widget.mapToGlobal(position))
            )

    def pick(self, text):
        """From the context menu that is open."""
        menu = wait_until(QApplication.activePopupWidget)
        action = next(action for action in menu.actions() if action.text() == text)
        QTest.mouseClick(menu, LEFT, PLAIN, menu.actionGeometry(action).center())
        self._after_dialog()

    def tab_at(self, index):
        bar = self.window.tab_row.designs
        return bar, QPoint(bar.tabRect(index).left() + 20, bar.height() // 2)

    def choose(self, box, text):
        self.click(box)
        view = box.view()
        for wanted in ["More…", text] if box.findText(text, Qt.MatchStartsWith) < 0 else [text]:
            row = box.findText(wanted, Qt.MatchStartsWith)
            assert row >= 0, f"no item {text}"
            wait_until(view.isVisible)
            for key in (Qt.Key_Home, *[Qt.Key_Down] * row, Qt.Key_Return):
                QTest.keyClick(view, key)
        self.activate()
        self.settle()

    def at_cell(self, action, cell, button=LEFT, modifiers=PLAIN):
        assert self.canvas.camera.visible.holds(cell), f"{cell} is out of view"
        self.mouse(action, self.canvas.viewport(), self.canvas.position_of(cell), button, modifiers)

    def hover(self, cell):
        self.at_cell("move", cell)
        self.settle()

    def drag(self, *cells, button=LEFT, modifiers=PLAIN, release=True, settle=True):
        self.at_cell("move", cells[0])
        self.at_cell("press", cells[0], button, modifiers)
        for cell in cells[1:]:
            self.at_cell("move", cell)
        if release:
            self.at_cell("release", cells[-1], button, modifiers)
        if settle:
            self.settle()

    def draw(self, cells):
        for cell in sorted(cells):
            self.drag(cell, settle=False)
        self.settle()

    def wheel(self, cell, notches, phase=Qt.NoScrollPhase, device=None):
        viewport, position = self.canvas.viewport(), self.canvas.position_of(cell)
        turn = QPoint(), QPoint(0, round(120 * notches)), Qt.NoButton, PLAIN, phase, False, Qt.MouseEventNotSynthesized
        device = device or QPointingDevice.primaryPointingDevice()
        QApplication.sendEvent(viewport, QWheelEvent(position, viewport.mapToGlobal(position), *turn, device))

    # Menus and dialogs.

    def menu(self, name):
        """Through the list of commands, which reaches the ones that have no key."""
        text = self.window.actions_by_name[name].text()
        self.press("F1")
        self.dialog(object)
        self.type(text + "\n")
        self.activate()
        self.settle()

    def answer(self, text):
        """Returns what was asked."""
        box = self.dialog()
        question = box.text()
        self.click(next(button for button in box.buttons() if button.text().replace("&", "") == text), settle=False)
        self._after_dialog()
        return question

    def choose_file(self, path, kind=None):
        dialog = self.dialog(QFileDialog)
        if kind:
            dialog.selectNameFilter(next(name for name in dialog.nameFilters() if name.startswith(kind)))
        # Qt's own question would block the test, which could then not answer it.
        dialog.setOption(QFileDialog.DontConfirmOverwrite)
        field = dialog.findChild(QLineEdit, "fileNameEdit")
        field.setText(str(path))
        QTest.keyClick(field, Qt.Key_Return)
        self._after_dialog()

    def open(self, path):
        self.press("Ctrl+O")
        self.choose_file(path)

    def save_as(self, path, kind=None):
        self.press("Ctrl+Shift+S")
        self.choose_file(path, kind)

    def paste(self, text, at=None):
        QGuiApplication.clipboard().setText(text)
        self.press("Ctrl+V")
        if at:
            self.drag(at)

    def stamp(self, search, at):
        self.press("Ctrl+F")
        self.type(search + "\n")
        self.drag(at)

    def _after_dialog(self):
        wait_until(lambda: True)
        wait_until(lambda: True)
        self.settle()
        self.activate()
