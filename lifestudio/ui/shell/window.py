"""The main window: the row of tabs, the editor of the document that is showing, its menus, and the title."""

import sys
from functools import cached_property, partial
from typing import cast

from PySide6.QtCore import QByteArray, QEvent, QPoint, QSize, Qt, QTimer
from PySide6.QtGui import QAction, QCloseEvent, QDragEnterEvent, QDragMoveEvent, QDropEvent, QGuiApplication
from PySide6.QtWidgets import QMainWindow, QMenu, QMenuBar, QSizePolicy, QStackedWidget

from lifestudio.model import Design, LifeError
from lifestudio.model.folders import data_folder
from lifestudio.ui.documents.controller import DocumentController
from lifestudio.ui.documents.manager import DocumentManager
from lifestudio.ui.documents.opening import Opening, local_files, reader_of
from lifestudio.ui.documents.reloading import Reloading
from lifestudio.ui.editor.command_table import MENUS
from lifestudio.ui.editor.commands import Commands, build_menu
from lifestudio.ui.editor.editor import Editor
from lifestudio.ui.life.controller import LifeController
from lifestudio.ui.life.editor import LifeEditor
from lifestudio.ui.services import Services
from lifestudio.ui.settings.text import as_menu_text, tr
from lifestudio.ui.shell.help import CommandList, Tutorial, install, show_about, show_rules
from lifestudio.ui.shell.keys import KeyRouter
from lifestudio.ui.shell.preferences_dialog import PreferencesDialog
from lifestudio.ui.shell.tab_row import TabRow
from lifestudio.ui.widgets import dialogs
from lifestudio.ui.widgets.controls import bare, column, holder, row
from lifestudio.ui.wolfram.controller import WolframController
from lifestudio.ui.wolfram.editor import WolframEditor

_FIRST_SIZE = QSize(1400, 860)
_FULL_SCREEN = Qt.WindowState.WindowFullScreen


class MainWindow(QMainWindow):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self.setObjectName("window")
        self.setAcceptDrops(True)
        self.services = services
        self.documents = documents = DocumentManager(self, services, (LifeController, WolframController))
        self.opening = Opening(self, documents, services.preferences)
        self.commands = Commands(self, services, lambda: documents.current.document)
        self.tab_row, self._editors = TabRow(documents, services.theme), QStackedWidget()
        # The menus and the tabs share a row, since a small screen is short of height.
        self.menu_bar = QMenuBar()
        self.menu_bar.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self._top = holder(bare(row(self.menu_bar, self.tab_row, stretch=self.tab_row)))
        self._top.setObjectName("top")
        self.setCentralWidget(holder(bare(column(self._top, self._editors, stretch=self._editors))))
        self.life = LifeEditor(documents.latest(LifeController), services, documents, self.opening)
        self._add(self.life)
        self.recent_menu = QMenu(tr("Open Recent"), self)
        self.recent_menu.aboutToShow.connect(self._list_recent_files)
        self._menus: list[QMenu] = []
        self._installer = documents.jobs.worker()
        self._may_close = False
        self._bind_commands()
        KeyRouter(self, lambda: self.editor.canvas)

        documents.switched.connect(self._follow_document)
        documents.listed.connect(self._show_title)
        # After the editor has switched, which would take a notice away.
        self.reloading = Reloading(self, documents)
        documents.notice.connect(lambda text: self.editor.notify(text))
        self.life.canvas.dragged_outside.connect(self._carry_to_tab)
        for tabs in (self.tab_row.designs, self.tab_row.experiments):
            tabs.menu_requested.connect(self._show_tab_menu)
        self._build_menus()
        self._follow_document()
        if not self.restoreGeometry(services.preferences.get("window/geometry", QByteArray())):
            self.resize(_FIRST_SIZE.boundedTo(self.screen().availableSize() * 0.9))
            if self.size() != _FIRST_SIZE:
                self.setWindowState(Qt.WindowState.WindowMaximized)

    @cached_property
    def wolfram(self) -> WolframEditor:
        """Made when it is first wanted, which spares most starts the time."""
        editor = WolframEditor(self.documents.latest(WolframController), self.services, self.documents, self.opening)
        editor.exporting.sent.connect(self._put_in_hand)
        self._add(editor)
        return editor

    @cached_property
    def tutorial(self) -> Tutorial:
        return Tutorial(self)

    @property
    def editors(self) -> list[Editor]:
        return [cast(Editor, self._editors.widget(index)) for index in range(self._editors.count())]

    @property
    def editor(self) -> Editor:
        return self.life if isinstance(self.documents.current, LifeController) else self.wolfram

    @property
    def actions_by_name(self) -> dict[str, QAction]:
        return dict((self.commands.actions | self.editor.commands.actions).items())

    def shut_down(self) -> None:
        self.documents.shut_down()
        for editor in self.editors:
            editor.shut_down()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow() and not self._may_close:
            self.reloading.look_at_files()

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._may_close:
            # If nothing needs asking, the answer comes at once.
            self.documents.confirm_closing(self._allow_closing)
        event.setAccepted(self._may_close)
        if self._may_close:
            self._presenting.setChecked(False)
            self.shut_down()
            self.services.preferences.set("window/geometry", self.saveGeometry())
            self.services.preferences.sync()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.source() is None and (event.mimeData().hasUrls() or event.mimeData().hasText()):
            _accept_as_copy(event)

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        _accept_as_copy(event)

    def dropEvent(self, event: QDropEvent) -> None:
        _accept_as_copy(event)
        if paths := local_files(event.mimeData()):
            self.opening.open_files(paths)
            return
        try:
            self.opening.open_copy(reader_of(event.mimeData()))
        except LifeError as error:
            self.editor.notify(error)

    def _add(self, editor: Editor) -> None:
        self._editors.addWidget(editor)
        editor.panel_area.wanted.connect(lambda: self._presenting.setChecked(False))

    def _present(self) -> None:
        is_on, state = self._presenting.isChecked(), self.windowState()
        self._top.setVisible(not is_on)
        self.setWindowState(state | _FULL_SCREEN if is_on else state & ~_FULL_SCREEN)
        for editor in self.editors:
            editor.present(self._presenting if is_on and editor is self.editor else None)

    def _allow_closing(self) -> None:
        self._may_close = True
        # This may be called from within the close event, where Qt ignores another close.
        QTimer.singleShot(0, self, lambda: self.close() if self.isVisible() else None)

    def _bind_commands(self) -> None:
        commands, documents, opening = self.commands, self.documents, self.opening
        commands.bind("new", lambda: documents.new(type(documents.current)))
        commands.bind("open_clipboard", lambda: opening.open_copy(reader_of(QGuiApplication.clipboard().mimeData())))
        commands.bind("duplicate", lambda: documents.duplicate(documents.current))
        commands.bind("close", lambda: documents.close([documents.current]))
        commands.bind("reopen", opening.reopen_closed_tab)
        commands.bind("revert", lambda: self.reloading.revert(documents.current))
        commands.bind("quit", self.close, at_once=True)
        commands.bind("next_tab", partial(documents.activate_neighbour, 1), at_once=True)
        commands.bind("previous_tab", partial(documents.activate_neighbour, -1), at_once=True)
        commands.bind("move_tab_left", partial(self._move_tab, -1), at_once=True)
        commands.bind("move_tab_right", partial(self._move_tab, 1), at_once=True)
        commands.bind("life_tab", lambda: documents.activate(documents.latest(LifeController)), at_once=True)
        commands.bind("wolfram_tab", lambda: documents.activate(documents.latest(WolframController)), at_once=True)
        commands.bind("preferences", lambda: dialogs.present(PreferencesDialog(self, self.services)), at_once=True)
        commands.bind("commands", lambda: dialogs.present(CommandList(self, self.actions_by_name)), at_once=True)
        commands.bind("about", lambda: show_about(self), at_once=True)
        commands.bind("rules", lambda: show_rules(self), at_once=True)
        commands.bind("tutorial", lambda: self.tutorial.open(), at_once=True)
        self._presenting = commands.bind_option("present", False, self._present, remembered=False)
        self._presenting.setIconText(tr("Leave"))
        if sys.platform == "linux":
            commands.bind("install", self._install, at_once=True)

    def _install(self) -> None:
        done = tr("Life Studio is now in the applications menu, and opens pattern files.")
        self._installer.start(lambda progress: install(data_folder("").parent), lambda _: self.editor.notify(done))

    def _move_tab(self, step: int) -> None:
        current = self.documents.current
        self.documents.move(current, max(self.documents.of_kind(type(current)).index(current) + step, 0))

    def _follow_document(self) -> None:
        if self._editors.currentWidget() is not self.editor:
            self._editors.setCurrentWidget(self.editor)
            self._build_menus()
            if self._presenting.isChecked():
                self._present()
        for editor in self.editors:
            editor.show_document(self.documents.latest(type(editor.active.controller)))
        self._show_title()
        self.editor.canvas.setFocus()

    def _build_menus(self) -> None:
        made_elsewhere = {"recent": self.recent_menu.menuAction(), "panels": self.editor.panel_area.menu.menuAction()}
        self.menu_bar.clear()
        for menu in self._menus:
            menu.deleteLater()
        self._menus = [build_menu(menu, self.actions_by_name | made_elsewhere, self) for menu in MENUS]
        for menu in self._menus:
            if not menu.isEmpty():
                self.menu_bar.addMenu(menu)

    def _show_title(self) -> None:
        document = self.documents.current.document
        self.setWindowTitle(f"{document.name.replace('[*]', '[*][*]')}[*] — Life Studio")
        self.setWindowModified(document.is_modified)

    def _list_recent_files(self) -> None:
        self.recent_menu.clear()
        for path in self.services.preferences.paths("recent_files"):
            text = as_menu_text(f"{path.name} — {path.parent}")
            self.recent_menu.addAction(text, partial(self.opening.open_file, path))
        if self.recent_menu.isEmpty():
            self.recent_menu.addAction(tr("No recent files")).setEnabled(False)

    def _show_tab_menu(self, controller: DocumentController | None, place: QPoint) -> None:
        if controller is None:
            return
        documents, menu = self.documents, QMenu(self)
        others = [one for one in documents.of_kind(type(controller)) if one is not controller]
        menu.addAction(tr("Duplicate"), partial(documents.duplicate, controller))
        if isinstance(controller, LifeController) and documents.current in others:
            menu.addAction(tr("Compare with This"), partial(self.life.comparing.compare_with, controller))
        if file := controller.document.file:
            menu.addAction(tr("Copy the Path"), partial(QGuiApplication.clipboard().setText, str(file.path)))
        menu.addSeparator()
        menu.addAction(tr("Close"), partial(documents.close, [controller]))
        menu.addAction(tr("Close the Others"), partial(documents.close, others)).setEnabled(bool(others))
        dialogs.pop_up(menu, place)

    def _carry_to_tab(self, place: QPoint) -> None:
        target = self.tab_row.designs.controller_at(place)
        if target and target is not self.documents.current and self.life.tools.is_dragging_piece:
            self.life.tools.take_dragged_piece()
            self.documents.activate(target)

    def _put_in_hand(self, design: Design) -> None:
        self.documents.activate(self.documents.latest(LifeController))
        self.life.hand.take(design)


def _accept_as_copy(event: QDropEvent) -> None:
    """If a move were accepted, the source would delete what it gave."""
    event.setDropAction(Qt.DropAction.CopyAction)
    event.accept()
