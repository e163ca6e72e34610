"""The main window: two tabs, their menus, and the title."""

import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QByteArray, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QAction, QCloseEvent, QDragEnterEvent, QDragMoveEvent, QDropEvent, QGuiApplication
from PySide6.QtWidgets import QMainWindow, QMenu, QTabWidget

from lifestudio.model.errors import LifeError
from lifestudio.model.universe import Universe
from lifestudio.ui.documents.opening import Opening, local_files, reader_of
from lifestudio.ui.documents.recovery_slot import data_folder
from lifestudio.ui.editor.command_table import MENUS
from lifestudio.ui.editor.commands import Commands, build_menu
from lifestudio.ui.editor.workspace import Workspace
from lifestudio.ui.life.tab import LifeTab
from lifestudio.ui.services import Services
from lifestudio.ui.settings.text import as_menu_text, tr
from lifestudio.ui.shell import desktop
from lifestudio.ui.shell.command_list import CommandList, show_about
from lifestudio.ui.shell.keys import KeyRouter
from lifestudio.ui.shell.preferences_dialog import PreferencesDialog
from lifestudio.ui.widgets import dialogs
from lifestudio.ui.widgets.dialogs import Choice
from lifestudio.ui.wolfram.tab import WolframTab

_FIRST_SIZE = QSize(1400, 860)


class MainWindow(QMainWindow):
    closed = Signal()
    quit_requested = Signal()
    window_requested = Signal(object)
    """For a file that needs a window of its own."""

    def __init__(self, services: Services) -> None:
        super().__init__()
        self.setObjectName("window")
        self._services = services
        self._given_up: set[object] = set()
        self._menus: list[QMenu] = []
        self.life, self.wolfram = LifeTab(services), WolframTab(services)
        self.workspaces: Sequence[Workspace] = self.life, self.wolfram
        self.tabs = QTabWidget(documentMode=True)
        self.tabs.tabBar().setAccessibleName(tr("Tabs"))
        self.tabs.addTab(self.life, tr("Life"))
        self.tabs.addTab(self.wolfram, tr("Wolfram"))
        self.setCentralWidget(self.tabs)
        self.setAcceptDrops(True)
        self.opening = Opening(self.tabs, self.workspaces, services.preferences)
        self.recent_menu = QMenu(tr("Open Recent"), self)
        self.recent_menu.aboutToShow.connect(self._list_recent_files)
        self._installer = self.life.jobs.worker()
        self.commands = Commands(self, services)
        self._bind_commands()
        KeyRouter(self, lambda: self.workspace.canvas)

        self.life.library.open_requested.connect(self.opening.open_file)
        self.life.library.copy_requested.connect(partial(self.opening.open_copy, modified=False))
        self.wolfram.exporting.sent.connect(self._put_in_hand)
        for workspace in self.workspaces:
            workspace.document.revised.connect(self._show_title)
            workspace.open_requested.connect(self.opening.choose)
        self.tabs.currentChanged.connect(self._follow_tab)
        self._follow_tab()
        if not self.restoreGeometry(services.preferences.get("window/geometry", QByteArray())):
            room = self.screen().availableSize()
            self.resize(_FIRST_SIZE.boundedTo(room * 0.9))
            if self.size() != _FIRST_SIZE:
                self.setWindowState(Qt.WindowState.WindowMaximized)

    @property
    def workspace(self) -> Workspace:
        return self.workspaces[self.tabs.currentIndex()]

    @property
    def actions_by_name(self) -> dict[str, QAction]:
        return self.commands.actions | self.workspace.commands.actions

    def open_files(self, paths: Sequence[Path]) -> None:
        for path in paths[:1]:
            self.opening.open_file(path)
        for path in paths[1:]:
            self.window_requested.emit(path)

    def closeEvent(self, event: QCloseEvent) -> None:
        # An answer holds for one attempt: if a later question is cancelled, the earlier one is asked again next time.
        given_up, self._given_up = self._given_up, set()
        for workspace in self.workspaces:
            if (export := workspace.exporter.job) and export not in given_up:
                event.ignore()
                question = tr("An export is still under way. Quit without it?")
                dialogs.ask(self, question, Choice(tr("Quit"), partial(self._close_without, given_up | {export})))
                return
            workspace.document.needed.emit()
            revision = workspace.document.revision
            if workspace.saving.is_busy or (workspace.document.is_modified and revision not in given_up):
                event.ignore()
                self.tabs.setCurrentWidget(workspace)
                workspace.pause()
                workspace.saving.confirm_dropping(partial(self._close_without, given_up | {revision}))
                return
        for workspace in self.workspaces:
            workspace.shut_down()
        self._services.preferences.set("window/geometry", self.saveGeometry())
        self._services.preferences.sync()
        self.closed.emit()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.source() is None and (event.mimeData().hasUrls() or event.mimeData().hasText()):
            _accept_as_copy(event)

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        _accept_as_copy(event)

    def dropEvent(self, event: QDropEvent) -> None:
        _accept_as_copy(event)
        if paths := local_files(event.mimeData()):
            self.open_files(paths)
            return
        try:
            self.opening.open_copy(reader_of(event.mimeData()))
        except LifeError as error:
            self.workspace.notify(error)

    def _put_in_hand(self, universe: Universe) -> None:
        self.tabs.setCurrentWidget(self.life)
        self.life.tool_controller.take(universe)

    def _close_without(self, given_up: set[object]) -> None:
        self._given_up = given_up
        # This may be called from within the close event, where Qt ignores another close.
        QTimer.singleShot(0, self, self.close)

    def _bind_commands(self) -> None:
        commands = self.commands
        commands.refused.connect(lambda error: self.workspace.notify(error))
        commands.bind(
            "open_clipboard", lambda: self.opening.open_copy(reader_of(QGuiApplication.clipboard().mimeData()))
        )
        commands.bind("quit", self.quit_requested.emit)
        commands.bind("life_tab", lambda: self.tabs.setCurrentWidget(self.life))
        commands.bind("wolfram_tab", lambda: self.tabs.setCurrentWidget(self.wolfram))
        commands.bind("preferences", lambda: dialogs.present(PreferencesDialog(self, self._services)))
        commands.bind("commands", lambda: dialogs.present(CommandList(self, self.actions_by_name)))
        commands.bind("about", lambda: show_about(self))
        if sys.platform == "linux":
            commands.bind("install", self._install)

    def _install(self) -> None:
        done = tr("Life Studio is now in the applications menu, and opens pattern files.")
        self._installer.start(
            lambda progress: desktop.install(data_folder().parent), lambda _: self.workspace.notify(done)
        )

    def _follow_tab(self) -> None:
        for workspace in self.workspaces:
            if workspace is not self.workspace:
                workspace.pause()
        made_elsewhere = {"recent": self.recent_menu.menuAction(), "panels": self.workspace.panels_menu.menuAction()}
        self.menuBar().clear()
        for menu in self._menus:
            menu.deleteLater()
        self._menus = [build_menu(menu, self.actions_by_name | made_elsewhere, self) for menu in MENUS]
        for menu in self._menus:
            if not menu.isEmpty():
                self.menuBar().addMenu(menu)
        self._show_title()
        self.workspace.canvas.setFocus()

    def _show_title(self) -> None:
        document = self.workspace.document
        self.setWindowTitle(f"{document.name.replace('[*]', '[*][*]')}[*] — Life Studio")
        self.setWindowModified(document.is_modified)

    def _list_recent_files(self) -> None:
        self.recent_menu.clear()
        for path in self._services.preferences.paths("recent_files"):
            self.recent_menu.addAction(
                as_menu_text(f"{path.name} — {path.parent}"), partial(self.opening.open_file, path)
            )
        if self.recent_menu.isEmpty():
            self.recent_menu.addAction(tr("No recent files")).setEnabled(False)


def _accept_as_copy(event: QDropEvent) -> None:
    """If a move were accepted, the source would delete what it gave."""
    event.setDropAction(Qt.DropAction.CopyAction)
    event.accept()
