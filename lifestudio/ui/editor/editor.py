"""What the editors of both kinds of document have in common."""

from collections.abc import Mapping, Sequence
from typing import Generic

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QAction, QHideEvent, QKeySequence, QShortcut, QShowEvent
from PySide6.QtWidgets import QMainWindow, QSizePolicy, QToolBar, QWidget

from lifestudio.model import LifeError, Message, Rect
from lifestudio.ui.canvas.view import Canvas
from lifestudio.ui.documents.controller import Controller
from lifestudio.ui.documents.manager import DocumentManager
from lifestudio.ui.documents.opening import Opening
from lifestudio.ui.editor.active import ActiveDocument
from lifestudio.ui.editor.command_table import CommandName
from lifestudio.ui.editor.commands import Commands, is_mac
from lifestudio.ui.editor.navigation import Navigation
from lifestudio.ui.editor.panel_area import PanelArea, PanelSpec
from lifestudio.ui.editor.run_bar import RunBar
from lifestudio.ui.editor.status_line import StatusLine
from lifestudio.ui.jobs.workers import Jobs
from lifestudio.ui.services import Services
from lifestudio.ui.settings.text import as_menu_text, shown, tr
from lifestudio.ui.widgets.controls import bare, column, holder, icon_size, settle_layouts
from lifestudio.ui.widgets.panel import Panel

_PRESENTING_SCALE = 1.7


class Editor(QMainWindow, Generic[Controller]):
    """One canvas, one set of panels and commands, for all the documents of a kind. `active` is the one showing.

    A subclass adds its layers to `canvas`, binds the commands that it understands, fills the tool bar, and ends
    with `add_panels`. The window's menus show just the commands that are bound.
    """

    def __init__(
        self,
        name: str,
        active: ActiveDocument[Controller],
        services: Services,
        documents: DocumentManager,
        opening: Opening,
    ) -> None:
        super().__init__()
        self.setObjectName(name)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        active.setParent(self)
        self.active, self.documents, self.opening = active, documents, opening
        self.services, self.preferences, self.theme = services, services.preferences, services.theme
        self.jobs = Jobs(self)
        self.commands = Commands(self, services, lambda: active.document)
        self.canvas = Canvas(services.theme)
        self.navigation = Navigation(self.canvas, self.commands, self.whole, self.subject)
        self.tool_bar = QToolBar(tr("Tools"), movable=False)
        self.run_bar = RunBar(active, self.commands, services.theme)
        self.status_line = StatusLine(active, self.canvas, self.commands)
        self.activity = self.status_line.activity
        self.above_canvas = bare(column(self.canvas, stretch=self.canvas))
        self.panel_area = PanelArea(name, holder(self.above_canvas), services)

        self.setIconSize(icon_size(self))
        self.addToolBar(self.tool_bar)
        self.setCentralWidget(self.panel_area)
        self.addToolBar(Qt.ToolBarArea.BottomToolBarArea, self.run_bar)
        self.setStatusBar(self.status_line)
        for signal in (self.jobs.failed, self.activity.cancelled):
            signal.connect(self.notify)
        active.changed.connect(self.canvas.refresh_with_pointer)
        active.changed.connect(self.navigation.follow)
        self.canvas.camera_changed.connect(self._note_view)
        self.navigation.follows.toggled.connect(self._note_view)
        self._bind_shared_commands()
        self._watch_jobs()

    # What a subclass overrides.

    def whole(self) -> Rect | None:
        """What Fit shows."""
        raise NotImplementedError

    def subject(self) -> Rect | None:
        """What Follow keeps in view."""
        raise NotImplementedError

    def cancel(self) -> None:
        """Esc."""
        raise NotImplementedError

    def delete_key_means(self) -> CommandName:
        """A Mac has one key for both Del and Backspace."""
        return "back"

    # What a subclass uses.

    def add_tools(self, *groups: Sequence[CommandName]) -> None:
        for group in groups:
            if self.tool_bar.actions():
                self.tool_bar.addSeparator()
            for button in self.commands.buttons(*group):
                self.tool_bar.addWidget(button)

    def add_worded_tools(self, words: Mapping[CommandName, str]) -> None:
        """At the far end of the tool bar."""
        gap = QWidget()
        gap.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.tool_bar.addWidget(gap)
        for name, word in words.items():
            self.tool_bar.addWidget(self.commands.button(name, word))

    def add_panels(self, *specs: PanelSpec) -> None:
        self.panel_area.fill(specs)
        self.canvas.add_layer(self.navigation.draw_cursor)
        self.run_bar.end_with_timing()

    # What the window uses.

    @property
    def panels(self) -> Mapping[str, Panel]:
        return self.panel_area.panels

    def notify(self, text: Message | LifeError | str) -> None:
        self.canvas.banner.notify(shown(text))

    def show_document(self, controller: Controller) -> None:
        if controller is self.active.controller:
            return
        camera, follows = controller.camera, controller.follows
        # Unheard, since the document that is being left keeps its own choice.
        with QSignalBlocker(self.navigation.follows):
            self.navigation.follows.setChecked(False)
        self.canvas.banner.dismiss()
        self.active.switch_to(controller)
        self._watch_jobs()
        # A strip may have come or gone, and a pattern is fitted to the room that is left.
        settle_layouts()
        self.navigation.restore(camera, is_blank=controller.document.is_untouched)
        self.navigation.follows.setChecked(follows)
        self._note_view()

    def present(self, leave: QAction | None) -> None:
        """The canvas and the run bar alone, with large text and a button for `leave`. None brings the rest back."""
        for part in (self.tool_bar, self.status_line):
            part.setVisible(leave is None)
        self.panel_area.set_aside(leave is not None)
        text = f"* {{ font-size: {self.fontInfo().pixelSize() * _PRESENTING_SCALE:.0f}px; }}" if leave else ""
        for large in (self.run_bar, self.panel_area.centre):
            large.setStyleSheet(text)
        self.run_bar.present(leave)
        settle_layouts()
        self.navigation.fill_the_screen(leave is not None)

    def shut_down(self) -> None:
        self.jobs.close()
        self.panel_area.remember()

    def showEvent(self, event: QShowEvent) -> None:
        self.jobs.set_resting(False)

    def hideEvent(self, event: QHideEvent) -> None:
        self.jobs.set_resting(True)

    def _note_view(self) -> None:
        controller = self.active.controller
        controller.camera, controller.follows = self.canvas.camera, self.navigation.follows.isChecked()

    def _watch_jobs(self) -> None:
        self.activity.watch(self.active.controller.jobs, self.jobs, self.documents.jobs)

    def _bind_shared_commands(self) -> None:
        commands, active = self.commands, self.active
        commands.bind("open", self.opening.choose)
        commands.bind("save", lambda: active.controller.saving.save())
        commands.bind("save_as", lambda: active.controller.saving.save_as())
        commands.bind("undo", lambda: active.document.undo())
        commands.bind("redo", lambda: active.document.redo())
        commands.bind("cancel", self.cancel, at_once=True)
        commands.bind("reset_layout", self.panel_area.reset)
        if is_mac():
            QShortcut(QKeySequence("Backspace"), self, lambda: commands[self.delete_key_means()].trigger())
        active.revised.connect(self._name_history)
        self._name_history()

    def _name_history(self) -> None:
        history, undo, redo = self.active.document.history, self.commands["undo"], self.commands["redo"]
        undo.setEnabled(bool(history.undo_label))
        redo.setEnabled(bool(history.redo_label))
        undo.setText(as_menu_text(tr("Undo: {step}", step=history.undo_label)) if history.undo_label else tr("Undo"))
        redo.setText(as_menu_text(tr("Redo: {step}", step=history.redo_label)) if history.redo_label else tr("Redo"))
