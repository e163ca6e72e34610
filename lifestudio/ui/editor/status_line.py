"""The line at the foot of an editor: readings on the left, a remark on the right, progress, and the zoom."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QStatusBar

from lifestudio.ui.canvas.view import Canvas
from lifestudio.ui.editor.active import ActiveDocument
from lifestudio.ui.editor.commands import Commands
from lifestudio.ui.jobs.activity import Activity
from lifestudio.ui.settings.preferences import Preferences
from lifestudio.ui.settings.text import brief, rate, tr
from lifestudio.ui.widgets.controls import Readout, bare, holder, row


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
