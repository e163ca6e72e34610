"""What the two tabs have in common.

A tab is a Workspace with a state type of its own. It gives `__init__` a DocumentType, which says how states are filed,
and gets a document with undo, saving and recovery, a canvas, commands, background jobs and a status line. Then it:

- adds its layers to `canvas`, and listens to the canvas's pointer signals;
- subclasses Player and passes one to `add_player`, for the run bar and its keys;
- binds the commands that it understands with `commands.bind`; the window's menus show just those;
- places its panels with `add_panel`, its tools with `add_tool_bar`, and calls `finish_layout`;
- changes the document with `document.commit` (an undo step) or `document.show` (no edit), and does long work
  on a `jobs.worker()`.
"""

from collections.abc import Callable
from typing import Generic

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QToolBar

from lifestudio.model.errors import LifeError
from lifestudio.model.geometry import Rect
from lifestudio.model.messages import Message
from lifestudio.ui.canvas.view import Canvas
from lifestudio.ui.documents.document import Document, State
from lifestudio.ui.documents.document_type import DocumentType
from lifestudio.ui.documents.player import Player
from lifestudio.ui.documents.recovery import Recovery
from lifestudio.ui.documents.saving import Saving
from lifestudio.ui.editor.commands import Commands
from lifestudio.ui.editor.docking import Docking
from lifestudio.ui.editor.navigation import Navigation
from lifestudio.ui.editor.run_bar import RunBar
from lifestudio.ui.jobs.activity import Activity
from lifestudio.ui.jobs.workers import Jobs
from lifestudio.ui.services import Services
from lifestudio.ui.settings.text import brief, shown, tr
from lifestudio.ui.settings.theme import ICON_SIZE
from lifestudio.ui.widgets.controls import Readout
from lifestudio.ui.widgets.throttle import Throttle


class Workspace(Docking, Generic[State]):
    open_requested = Signal()

    def __init__(self, name: str, services: Services, document_type: DocumentType[State]) -> None:
        super().__init__(name, services.preferences)
        self.services, self.document_type = services, document_type
        self.document = Document(self, document_type.blank())
        self.jobs = Jobs(self, services.compiler)
        self.exporter = self.jobs.worker()
        self.commands = Commands(self, services, self.document)
        self.canvas = Canvas(services.theme)
        self.navigation = Navigation(self.canvas, self.commands, self.whole, self.subject)
        self.saving = Saving(self, self.document, document_type, self.jobs, services.preferences)
        self.recovery = Recovery(self, self.document, document_type, self.jobs)
        self.players: list[Player] = []

        self.readout, self.remark = Readout(asks_for_room=True), Readout(Qt.AlignmentFlag.AlignRight)
        self.activity = Activity(self.jobs)
        self.statusBar().setSizeGripEnabled(False)
        # Or the canvas would jump whenever progress shows.
        self.readout.setMinimumHeight(self.activity.sizeHint().height())
        self.readout.setContentsMargins(4, 0, 12, 0)
        self.remark.setContentsMargins(0, 0, 6, 0)
        self.statusBar().addWidget(self.readout)
        self.statusBar().addPermanentWidget(self.remark, 1)
        self.statusBar().addPermanentWidget(self.activity)
        self.setCentralWidget(self.canvas)

        for signal in (self.jobs.failed, self.commands.refused, self.saving.notice, self.recovery.notice):
            signal.connect(self.notify)
        self.activity.cancelled.connect(self.notify)
        self.document.changed.connect(self.canvas.refresh_with_pointer)
        self.document.changed.connect(self.navigation.follow)
        self._bind_shared_commands()

    # What a tab overrides.

    def whole(self) -> Rect | None:
        """What Fit shows."""
        raise NotImplementedError

    def subject(self) -> Rect | None:
        """What Follow keeps in view."""
        return self.whole()

    def cancel(self) -> None:
        """Esc."""
        self.activity.cancel()
        self.canvas.banner.dismiss()

    # What a tab uses.

    def notify(self, text: Message | LifeError | str) -> None:
        self.canvas.banner.notify(shown(text))

    def paced(self, show: Callable[[], None]) -> Callable[..., None]:
        """For a readout: during a run it is brought up to date as often as the eye can read, not at every frame."""
        throttle = Throttle(self, show)
        return lambda *_: throttle.request() if any(player.is_running for player in self.players) else show()

    def zoom_text(self) -> str:
        camera = self.canvas.camera
        if camera.shrink:
            return tr("{cells} cells/px", cells=brief(1 << camera.shrink))
        return tr("{pixels} px/cell", pixels=camera.zoom)

    def add_player(self, player: Player) -> RunBar:
        self.players.append(player)
        bar = RunBar(player, self.commands)
        self.addToolBar(Qt.ToolBarArea.BottomToolBarArea, bar)
        self.document.interrupted.connect(player.stop)
        self.document.changed.connect(self.paced(bar.refresh))
        return bar

    def add_tool_bar(self, *groups: str) -> QToolBar:
        """Each group is names of commands, parted by spaces."""
        bar = QToolBar(tr("Tools"), movable=False, iconSize=QSize(ICON_SIZE, ICON_SIZE))
        bar.setObjectName("tools")
        for group in groups:
            if bar.actions():
                bar.addSeparator()
            for name in group.split():
                bar.addAction(self.commands[name])
                bar.widgetForAction(self.commands[name]).setAccessibleName(self.commands[name].text())
        self.addToolBar(bar)
        return bar

    def finish_layout(self) -> None:
        self.canvas.add_layer(self.navigation.draw_cursor)

    # What the window uses.

    def begin(self, replace_document: Callable[[], None]) -> None:
        """Another document, shown whole."""
        replace_document()
        self.canvas.banner.dismiss()
        self.navigation.fit()
        self.canvas.setFocus()

    def pause(self) -> None:
        for player in self.players:
            player.stop()

    def shut_down(self) -> None:
        self.pause()
        self.jobs.close()
        self.recovery.discard()
        self.remember_layout()

    def _bind_shared_commands(self) -> None:
        commands, document = self.commands, self.document
        commands.bind("new", lambda: self.saving.confirm_dropping(self._begin_blank))
        commands.bind("open", self.open_requested.emit)
        commands.bind("save", self.saving.save)
        commands.bind("save_as", self.saving.save_as)
        commands.bind("undo", document.undo)
        commands.bind("redo", document.redo)
        commands.bind("cancel", self.cancel, at_once=True)
        commands.bind("reset_layout", self.reset_layout)
        document.history.indexChanged.connect(self._name_history)
        self._name_history()

    def _begin_blank(self) -> None:
        self.begin(lambda: self.document.replace(self.document_type.blank()))

    def _name_history(self) -> None:
        history, undo, redo = self.document.history, self.commands["undo"], self.commands["redo"]
        undo.setEnabled(history.canUndo())
        redo.setEnabled(history.canRedo())
        undo.setText(tr("Undo: {step}", step=history.undoText()) if history.canUndo() else tr("Undo"))
        redo.setText(tr("Redo: {step}", step=history.redoText()) if history.canRedo() else tr("Redo"))
