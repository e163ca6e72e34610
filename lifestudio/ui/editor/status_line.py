"""The line at the foot of an editor: readings on the left, a remark on the right, progress, and the zoom."""

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QProgressBar, QStatusBar, QWidget

from lifestudio.ui.canvas.view import Canvas
from lifestudio.ui.editor.active import ActiveDocument
from lifestudio.ui.editor.commands import Commands
from lifestudio.ui.jobs.workers import Job, Jobs, Worker
from lifestudio.ui.settings.preferences import Preferences
from lifestudio.ui.settings.text import brief, rate, tr
from lifestudio.ui.widgets.controls import Readout, bare, described, holder, label, row, small_button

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
            # An empty bar would look stuck, so it only shows activity until there is something to fill.
            self._bar.setRange(0, 100 if (percent := int(100 * job.fraction)) else 0)
            self._bar.setValue(percent)
            self.show()
        self._seen = [worker.job for worker in self._labelled()]
        if not self._seen:
            self._timer.stop()


class StatusLine(QStatusBar):
    def __init__(self, active: ActiveDocument, canvas: Canvas, commands: Commands) -> None:
        super().__init__(sizeGripEnabled=False)
        self.active, self.canvas = active, canvas
        self.readout, self.remark = Readout(asks_for_room=True), Readout(Qt.AlignmentFlag.AlignRight)
        self.activity = Activity()
        # Or the canvas would jump whenever progress shows.
        self.readout.setMinimumHeight(self.activity.sizeHint().height())
        self.readout.setContentsMargins(8, 0, 12, 0)
        self.remark.setContentsMargins(0, 0, 6, 0)
        self.addWidget(self.readout)
        self.addPermanentWidget(self.remark, 1)
        self.addPermanentWidget(self.activity)
        self.scale = Readout(Qt.AlignmentFlag.AlignHCenter)
        self.scale.setFixedWidth(self.fontMetrics().horizontalAdvance(tr("{cells} cells/px", cells=8192)))
        self.zoom_out, self.zoom_in = commands.button("zoom_out", "−"), commands.button("zoom_in", "+")
        self.fit = commands.button("fit", commands["fit"].text())
        self.addPermanentWidget(holder(bare(row(self.zoom_out, self.scale, self.zoom_in, self.fit))))


class Status(QObject):
    """What an editor's status line and the hint on its canvas say. The preference `used` ends a newcomer's hint."""

    def __init__(self, line: StatusLine, preferences: Preferences, used: str) -> None:
        super().__init__(line)
        self.is_newcomer = not preferences.get(used, False)
        self._line, self._preferences, self._used = line, preferences, used
        for signal in (line.canvas.pressed, line.active.revised):
            signal.connect(self._note_first_use)

    def readings(self) -> list[str]:
        raise NotImplementedError

    def remark(self) -> str:
        raise NotImplementedError

    def hint(self) -> str:
        raise NotImplementedError

    def place(self) -> str:
        """Another name for the pointer's cell."""
        return ""

    def show(self) -> None:
        """The pace of a run and the pointer's cell follow the readings."""
        line, readings, place = self._line, self.readings(), self.place()
        camera, pointer, pace = line.canvas.camera, line.canvas.pointer, line.active.player.generations_a_second
        if camera.shrink:
            line.scale.show_text(tr("{cells} cells/px", cells=brief(1 << camera.shrink)))
        else:
            line.scale.show_text(tr("{pixels} px/cell", pixels=camera.zoom))
        if pace is not None:
            readings.append(tr("{rate} gen/s", rate=rate(pace)))
        if pointer:
            readings.append("({}, {})".format(*pointer.cell) + f"    {place}" * bool(place))
        line.readout.show_text("    ".join(readings))
        line.remark.show_text(self.remark())
        line.canvas.banner.hint(self.hint())

    def _note_first_use(self) -> None:
        if self.is_newcomer:
            self.is_newcomer = False
            self._preferences.set(self._used, True)
            self.show()
