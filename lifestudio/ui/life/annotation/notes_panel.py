"""The design's description: read above the canvas, and written in a panel."""

from dataclasses import dataclass

from PySide6.QtCore import QEvent, QSignalBlocker, QSize, QTimer
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QPlainTextEdit

from lifestudio.formats.common.notes import NAME, name_and_rest
from lifestudio.ui.life.controller import ActiveDesign
from lifestudio.ui.settings.text import tr
from lifestudio.ui.widgets.controls import column, described, lay_out, small_button
from lifestudio.ui.widgets.fields import Field
from lifestudio.ui.widgets.panel import Panel, Strip

_PAUSE_MILLISECONDS = 700
_LONGEST_WAIT_MILLISECONDS = 3000


@dataclass
class _Reading:
    is_over: bool


class NotesStrip(Strip):
    """The notes that a design came with, until they are put away. They give way while `rival` says anything."""

    def __init__(self, active: ActiveDesign, rival: Strip) -> None:
        self.close_button = small_button("×", tr("Put the notes away. They stay in the Notes panel."), self._put_away)
        super().__init__(self.close_button)
        self._active, self._rival = active, rival
        for signal in (active.revised, rival.said):
            signal.connect(self._follow)
        self._follow()

    def _put_away(self) -> None:
        self._active.controller.kept(_Reading).is_over = True
        self._follow()

    def _follow(self) -> None:
        name, rest = name_and_rest(self._active.state.design.comments)
        text = "\n".join(rest).strip()
        reading = self._active.controller.kept(_Reading, lambda: _Reading(is_over=not text))
        self.say(name, text) if self._rival.isHidden() and not reading.is_over else self.say()


class NotesPanel(Panel):
    growth = 1

    def __init__(self, active: ActiveDesign) -> None:
        super().__init__()
        self._active, self.field = active, _NotesField(active)
        lay_out(self, column(self.field))
        active.revised.connect(self._follow)

    def _follow(self) -> None:
        comments = self._active.state.design.comments
        self.summarise(comments[0].removeprefix(NAME)[:200] if comments else "")


class _NotesField(QPlainTextEdit, Field):
    """A burst of typing is one undo step."""

    is_one_line = False

    def __init__(self, active: ActiveDesign) -> None:
        super().__init__(placeholderText=tr("Describe the design here. It is saved in the file."), tabChangesFocus=True)
        described(self, tr("Notes"))
        self.setAcceptDrops(False)
        self.setUndoRedoEnabled(False)
        self._active = active
        self._comments: tuple[str, ...] = ()
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MILLISECONDS)
        # Typing without a pause must reach the recovery file too.
        self._deadline = QTimer(self, singleShot=True, interval=_LONGEST_WAIT_MILLISECONDS)
        for signal in (self._pause.timeout, self._deadline.timeout, active.leaving):
            signal.connect(self.commit)
        self.textChanged.connect(self._typed)
        active.revised.connect(self._follow)

    def sizeHint(self) -> QSize:
        return QSize(200, 70)

    def commit(self) -> bool:
        if self._pause.isActive() or self._deadline.isActive():
            self._pause.stop()
            self._deadline.stop()
            # Unlike toPlainText, the raw text keeps no-break spaces.
            comments = tuple(self.document().toRawText().splitlines())
            if comments != self._comments:
                self._comments = comments
                self._active.document.commit(self._active.state.described(comments), tr("Edit the Notes"))
        return True

    def event(self, event: QEvent) -> bool:
        # Undo and redo are the document's, here as everywhere.
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            history_keys = QKeySequence.StandardKey.Undo, QKeySequence.StandardKey.Redo
            if any(map(event.matches, history_keys)):
                self.commit()
                return False
        return super().event(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.commit()

    def _typed(self) -> None:
        self._pause.start()
        if not self._deadline.isActive():
            self._deadline.start()

    def _follow(self) -> None:
        comments = self._active.state.design.comments
        if comments != self._comments:
            self._comments = comments
            with QSignalBlocker(self):
                self.setPlainText("\n".join(comments))
