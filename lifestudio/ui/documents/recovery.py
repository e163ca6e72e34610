"""Keeping a recovery file in step with a document."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from lifestudio.model.errors import LifeError
from lifestudio.model.progress import Progress, unwatched
from lifestudio.ui.documents.document import Document
from lifestudio.ui.documents.recovery_slot import RecoverySlot
from lifestudio.ui.jobs.workers import Jobs
from lifestudio.ui.settings.text import shown, tr

_DELAY_MILLISECONDS = 1000
# After each failure the wait doubles, since a design that is too large for a file stays so.
_LONGEST_DELAY_MILLISECONDS = 64_000


class Recovery(QObject):
    notice = Signal(object)

    def __init__(self, document: Document, jobs: Jobs) -> None:
        super().__init__(document)
        self.slot = RecoverySlot()
        self._document, self._worker = document, jobs.worker()
        self._retry_delay = 0
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._write)
        document.revised.connect(self._follow)
        self._follow()

    def adopt(self, slot: RecoverySlot) -> None:
        """Recovered work keeps its file until it is saved or given up."""
        self.discard()
        self.slot = slot

    def discard(self) -> None:
        self._timer.stop()
        self._worker.cancel()
        self.slot.clear()

    def write_at_once(self) -> None:
        """For when the program is being ended."""
        if self._timer.isActive() or self._worker.job:
            self._worker.cancel()
            with suppress(LifeError):
                self._writing()(unwatched)

    def _follow(self) -> None:
        if not self._document.is_modified:
            self.discard()
        elif not self._timer.isActive() or self._timer.remainingTime() > _DELAY_MILLISECONDS:
            self._timer.start(_DELAY_MILLISECONDS)

    def _write(self) -> None:
        if self._worker.job:
            # Cancelling it would mean that steady editing of a large pattern never reached the disk.
            self._timer.start(_DELAY_MILLISECONDS)
        else:
            self._worker.start(self._writing(), self._succeed, failed=self._retry)

    def _writing(self) -> Callable[[Progress], None]:
        document = self._document
        return partial(self.slot.write, document.content, document.type.recovery_format, document.name, document.file)

    def _succeed(self, _: None) -> None:
        self._retry_delay = 0

    def _retry(self, error: LifeError) -> None:
        if not self._retry_delay:
            self.notice.emit(tr("No recovery file could be written, so save often. {cause}", cause=shown(error)))
        self._retry_delay = min(2 * self._retry_delay or _DELAY_MILLISECONDS, _LONGEST_DELAY_MILLISECONDS)
        self._timer.start(self._retry_delay)
