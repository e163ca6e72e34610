"""Keeping a recovery file in step with a document."""

from PySide6.QtCore import QObject, QTimer, Signal

from lifestudio.model.errors import LifeError
from lifestudio.ui.documents.document import Document
from lifestudio.ui.documents.document_type import DocumentType
from lifestudio.ui.documents.recovery_slot import Slot
from lifestudio.ui.jobs.workers import Jobs
from lifestudio.ui.settings.text import shown, tr

_DELAY_MILLISECONDS = 1000


class Recovery(QObject):
    notice = Signal(str)

    def __init__(self, parent: QObject, document: Document, document_type: DocumentType, jobs: Jobs) -> None:
        super().__init__(parent)
        self.slot = Slot()
        self._document, self._document_type = document, document_type
        self._worker = jobs.worker()
        self._has_warned = False
        self._timer = QTimer(self, singleShot=True, interval=_DELAY_MILLISECONDS)
        self._timer.timeout.connect(self._write)
        document.revised.connect(self._follow)

    def adopt(self, slot: Slot) -> None:
        """Recovered work keeps its file until it is saved or given up."""
        self.discard()
        self.slot = slot

    def discard(self) -> None:
        self._timer.stop()
        self._worker.cancel()
        self.slot.clear()

    def _follow(self) -> None:
        if not self._document.is_modified:
            self.discard()
        elif not self._timer.isActive():
            self._timer.start()

    def _write(self) -> None:
        if self._worker.job:
            # Cancelling it would mean that steady editing of a large pattern never reached the disk.
            self._timer.start()
            return
        slot, name, source = self.slot, self._document.name, self._document.source
        content, kind = self._document_type.content_of(self._document.state), self._document_type.recovery_format
        self._worker.start(
            lambda progress: slot.write(content, kind, name, source, progress), lambda _: None, failed=self._warn
        )

    def _warn(self, error: LifeError) -> None:
        if not self._has_warned:
            self._has_warned = True
            self.notice.emit(tr("No recovery file could be written, so save often. {cause}", cause=shown(error)))
