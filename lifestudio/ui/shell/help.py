"""The Help menu: every command with its keys, the rules, the tutorial, what this program is, and installing it."""

import re
import shutil
import subprocess
import sys
from collections.abc import Mapping
from contextlib import suppress
from importlib.metadata import version
from importlib.resources import files
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, QTimer
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import (
    QApplication,
    QDialog,
    QHeaderView,
    QLineEdit,
    QMessageBox,
    QTextBrowser,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from lifestudio.formats.disk import replacing
from lifestudio.model.messages import unaccented
from lifestudio.ui.editor.command_table import COMMANDS
from lifestudio.ui.settings.text import shown, tr
from lifestudio.ui.widgets import dialogs
from lifestudio.ui.widgets.controls import column, described, label, lay_out

_LIST_KEYS = {Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown}
_UNDER_THE_TOOLS = QPoint(0, 64)


class CommandList(QDialog):
    def __init__(self, parent: QWidget, actions: Mapping[str, QAction]) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Commands and Keys"))
        self.resize(520, 520)
        self._actions = actions
        self.search = described(QLineEdit(placeholderText=tr("Search…")), tr("Search the commands"))
        self.search.textChanged.connect(self._list)
        self.search.returnPressed.connect(self._perform)
        self.search.installEventFilter(self)
        self.list = described(QTreeWidget(), tr("Commands and Keys"))
        self.list.setRootIsDecorated(False)
        self.list.setAlternatingRowColors(True)
        self.list.setHeaderLabels([tr("Command"), tr("Keys")])
        self.list.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.list.itemActivated.connect(self._perform)
        mouse = tr("Mouse: the wheel zooms, the middle button pans, and the right button erases or opens a menu.")
        lay_out(self, column(self.search, self.list, label(mouse, tone="faint", wraps=True)))
        self._list()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and event.key() in _LIST_KEYS:
            return QApplication.sendEvent(self.list, event)
        return False

    def _list(self) -> None:
        self.list.clear()
        words = unaccented(self.search.text()).split()
        for name in (name for name in COMMANDS if name in self._actions):
            keys = "   ".join(
                key.toString(QKeySequence.SequenceFormat.NativeText) for key in self._actions[name].shortcuts()
            )
            texts = [shown(COMMANDS[name].text), keys]
            if all(word in unaccented(" ".join(texts)) for word in words):
                item = QTreeWidgetItem(self.list, texts)
                item.setData(0, Qt.ItemDataRole.UserRole, name)
                if self.list.topLevelItemCount() == 1:
                    self.list.setCurrentItem(item)

    def _perform(self) -> None:
        if item := self.list.currentItem():
            action = self._actions[item.data(0, Qt.ItemDataRole.UserRole)]
            self.accept()
            QTimer.singleShot(0, action, action.trigger)


def show_rules(parent: QWidget) -> None:
    rules = (
        tr("Each cell is alive or dead, and has eight neighbours. At each generation, all cells change at once:"),
        dialogs.bulleted(
            [
                tr("A dead cell with exactly 3 live neighbours is born."),
                tr("A live cell with 2 or 3 live neighbours survives."),
                tr("Every other cell dies, or stays dead."),
            ]
        ),
        tr("That is written B3/S23. Press Explain, and point at any cell to see the rule at work."),
    )
    dialogs.present(QMessageBox(QMessageBox.Icon.NoIcon, tr("The Rules of Life"), "\n\n".join(rules), parent=parent))


class Tutorial(QTextBrowser):
    """A window of its own, so that it can be followed while it is read."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowFlag(Qt.WindowType.Dialog)
        self.setWindowTitle(tr("Tutorial"))
        self.resize(440, 560)
        # Left to the desktop, it would open over the middle of the canvas, where its reader is to draw.
        self.move(parent.mapToGlobal(_UNDER_THE_TOOLS))
        self.document().setDocumentMargin(14)
        self.setMarkdown((files("lifestudio_resources") / tr("tutorial_en.md")).read_text(encoding="utf-8"))

    def open(self) -> None:
        self.show()
        self.raise_()


def show_about(parent: QWidget) -> None:
    text = f"Life Studio {version('lifestudio')}\n\n" + tr("An editor for designing patterns in Conway’s Game of Life.")
    box = QMessageBox(QMessageBox.Icon.NoIcon, tr("About Life Studio"), text, parent=parent)
    box.setIconPixmap(parent.windowIcon().pixmap(64))
    dialogs.present(box)


def install(data_home: Path) -> None:
    """Adds Life Studio and its file types to a Linux desktop, for the present user."""
    resources = files("lifestudio_resources")
    # A virtual environment is rarely on the desktop's PATH. The escapes are those of the desktop entry specification.
    python = re.sub(r'["`$\\]', r"\\\g<0>", sys.executable).replace("\\", "\\\\").replace("%", "%%")
    # Without -P, a file such as random.py in the working folder would be imported in place of Python's own.
    command = f'"{python}" -P -m lifestudio'
    entry = (resources / "lifestudio.desktop").read_bytes()
    contents = {
        "applications/lifestudio.desktop": entry.replace(b"Exec=lifestudio", f"Exec={command}".encode()),
        "mime/packages/lifestudio.xml": (resources / "lifestudio.xml").read_bytes(),
        "icons/hicolor/scalable/apps/lifestudio.svg": (resources / "icons" / "lifestudio.svg").read_bytes(),
    }
    for name, content in contents.items():
        # If this fails, `replacing` says why.
        with suppress(OSError):
            (data_home / name).parent.mkdir(parents=True, exist_ok=True)
        with replacing(data_home / name) as file:
            file.write(content)
    for program, folder in ("update-mime-database", "mime"), ("update-desktop-database", "applications"):
        if shutil.which(program):
            subprocess.run([program, data_home / folder], capture_output=True, check=False)
