"""The line at the foot of an editor: readings on the left, a remark on the right, and progress."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QStatusBar

from lifestudio.ui.canvas.view import Canvas
from lifestudio.ui.editor.active import ActiveDocument
from lifestudio.ui.jobs.activity import Activity
from lifestudio.ui.settings.text import brief, rate, tr
from lifestudio.ui.widgets.controls import Readout


class StatusLine(QStatusBar):
    def __init__(self, active: ActiveDocument, canvas: Canvas) -> None:
        super().__init__(sizeGripEnabled=False)
        self._active, self._canvas = active, canvas
        self.readout, self.remark = Readout(asks_for_room=True), Readout(Qt.AlignmentFlag.AlignRight)
        self.activity = Activity()
        # Or the canvas would jump whenever progress shows.
        self.readout.setMinimumHeight(self.activity.sizeHint().height())
        self.readout.setContentsMargins(8, 0, 12, 0)
        self.remark.setContentsMargins(0, 0, 6, 0)
        self.addWidget(self.readout)
        self.addPermanentWidget(self.remark, 1)
        self.addPermanentWidget(self.activity)

    def say(self, readings: list[str], remark: str) -> None:
        """The zoom, the pace of a run and the pointer's cell follow the given readings."""
        camera, pointer, pace = self._canvas.camera, self._canvas.pointer, self._active.player.generations_a_second
        if camera.shrink:
            readings = [*readings, tr("{cells} cells/px", cells=brief(1 << camera.shrink))]
        else:
            readings = [*readings, tr("{pixels} px/cell", pixels=camera.zoom)]
        if pace is not None:
            readings.append(tr("{rate} gen/s", rate=rate(pace)))
        if pointer:
            readings.append("({}, {})".format(*pointer.cell))
        self.readout.show_text("    ".join(readings))
        self.remark.show_text(remark)
