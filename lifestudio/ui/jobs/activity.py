"""The progress bar and cancel button of the status line."""

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QProgressBar, QWidget

from lifestudio.ui.jobs.workers import Job, Jobs, Worker
from lifestudio.ui.settings.text import tr
from lifestudio.ui.widgets.controls import described, label, row, small_button

_TICK_MILLISECONDS = 150


class Activity(QWidget):
    """Shows a labelled job once it has lasted from one tick to the next, so that quick ones never flash."""

    cancelled = Signal(str)

    def __init__(self) -> None:
        super().__init__(visible=False)
        self._watched: tuple[Jobs, ...] = ()
        self._seen: list[Job | None] = []
        self._label = label()
        self._bar = described(QProgressBar(textVisible=False), tr("Progress"))
        self._bar.setFixedSize(120, 12)
        self.cancel_button = small_button(tr("Interrupt"), tr("Interrupt"), self.cancel)
        self.cancel_button.setToolTip(tr("Stop this work (Esc)"))
        self.setLayout(layout := row(self._label, self._bar, self.cancel_button))
        layout.setContentsMargins(0, 0, 0, 0)
        self._timer = QTimer(self, interval=_TICK_MILLISECONDS)
        self._timer.timeout.connect(self._tick)

    def watch(self, *watched: Jobs) -> None:
        for jobs in self._watched:
            jobs.changed.disconnect(self._follow)
        self._watched = watched
        for jobs in watched:
            jobs.changed.connect(self._follow)
        self._follow()

    def cancel(self) -> bool:
        """Cancel the job that is showing, and say whether there was one."""
        workers = self._lasting() if self.isVisible() else []
        if workers:
            self.cancelled.emit(tr("Cancelled: {work}", work=self._label.text()))
            workers[0].abandon()
        return bool(workers)

    def _labelled(self) -> list[Worker]:
        return [worker for jobs in self._watched for worker in jobs.workers if worker.job and worker.job.label]

    def _lasting(self) -> list[Worker]:
        return [worker for worker in self._labelled() if worker.job in self._seen]

    def _follow(self) -> None:
        if not self._lasting():
            self.hide()
        if not self._timer.isActive() and self._labelled():
            self._timer.start()

    def _tick(self) -> None:
        if (lasting := self._lasting()) and (job := lasting[0].job):
            self._label.setText(tr("Preparing the engines…") if job.waits_for_compiler else job.label or "")
            self._bar.setRange(0, 1000 if job.fraction else 0)
            self._bar.setValue(round(1000 * job.fraction))
            self.show()
        self._seen = [worker.job for worker in self._labelled()]
        if not self._seen:
            self._timer.stop()
