"""The design's description."""

from PySide6.QtCore import QEvent, QSignalBlocker, QSize, QTimer
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QPlainTextEdit

from lifestudio.editing.life.editor_state import EditorState
from lifestudio.ui.documents.document import Document
from lifestudio.ui.settings.text import tr
from lifestudio.ui.widgets.controls import described

_PAUSE_MILLISECONDS = 700
_LONGEST_WAIT_MILLISECONDS = 3000


class NotesPanel(QPlainTextEdit):
    """A burst of typing is one undo step."""

    def __init__(self, document: Document[EditorState]) -> None:
        super().__init__(placeholderText=tr("Describe the design here. It is saved in the file."), tabChangesFocus=True)
        described(self, tr("Notes"))
        self.setAcceptDrops(False)
        self.setUndoRedoEnabled(False)
        self._document = document
        self._comments: tuple[str, ...] = ()
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MILLISECONDS)
        # Typing without a pause must reach the recovery file too.
        self._deadline = QTimer(self, singleShot=True, interval=_LONGEST_WAIT_MILLISECONDS)
        for signal in (self._pause.timeout, self._deadline.timeout, document.needed):
            signal.connect(self._commit)
        self.textChanged.connect(self._typed)
        document.revised.connect(self._follow)

    def sizeHint(self) -> QSize:
        return QSize(200, 100)

    def event(self, event: QEvent) -> bool:
        # Undo and redo are the document's, here as everywhere.
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            history_keys = QKeySequence.StandardKey.Undo, QKeySequence.StandardKey.Redo
            if any(map(event.matches, history_keys)):
                self._commit()
                return False
        return super().event(event)

    def _typed(self) -> None:
        self._pause.start()
        if not self._deadline.isActive():
            self._deadline.start()

    def _commit(self) -> None:
        if not (self._pause.isActive() or self._deadline.isActive()):
            return
        self._pause.stop()
        self._deadline.stop()
        # Unlike toPlainText, the raw text keeps no-break spaces.
        comments = tuple(self.document().toRawText().splitlines())
        if comments != self._comments:
            self._comments = comments
            self._document.commit(self._document.state.described(comments), tr("Edit the Notes"))

    def _follow(self) -> None:
        comments = self._document.state.design.comments
        if comments != self._comments:
            self._comments = comments
            with QSignalBlocker(self):
                self.setPlainText("\n".join(comments))
