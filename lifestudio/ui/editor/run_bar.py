"""The controls under the canvas: run, step, scrub, go to a generation, and speed."""

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QToolBar

from lifestudio.ui.documents.player import BIG_STEP, SPEEDS
from lifestudio.ui.editor.active import ActiveDocument
from lifestudio.ui.editor.commands import Commands
from lifestudio.ui.editor.timeline_slider import TimelineSlider
from lifestudio.ui.settings.text import number, parse_count, tr
from lifestudio.ui.settings.theme import Theme
from lifestudio.ui.widgets.controls import Readout, Slider, described, label
from lifestudio.ui.widgets.fields import TextField


class RunBar(QToolBar):
    def __init__(self, active: ActiveDocument, commands: Commands, theme: Theme) -> None:
        super().__init__(tr("Run"), movable=False)
        self.setObjectName("run")
        self._active, self._commands = active, commands
        self._showed_running = False
        commands.bind("run", lambda: active.player.toggle()).setAutoRepeat(False)
        commands.bind("step", lambda: active.player.step(active.player.step_size))
        commands.bind("back", lambda: active.player.step(-active.player.step_size))
        commands.bind("big_step", lambda: active.player.step(BIG_STEP * active.player.step_size))
        commands.bind("reset", lambda: active.player.reset()).setAutoRepeat(False)
        commands.bind("go_to", lambda: _offer(self.field))
        commands.bind("step_size", lambda: _offer(self.step_size))
        commands.bind("faster", lambda: active.player.set_speed_index(active.player.speed_index + 1))
        commands.bind("slower", lambda: active.player.set_speed_index(active.player.speed_index - 1))

        self.timeline = TimelineSlider(active, theme)
        tip = tr("Type a generation, such as 5206, 2^20, +30 or -30 (Shift+N)")
        self.field = TextField(tr("Generation"), tip, self._go_to_typed, active.notify)
        self.field.setFixedWidth(self.fontMetrics().horizontalAdvance("0,000,000,000,000"))
        self.field.editingFinished.connect(self._show_generation)
        tip = tr("Generations in one step (Shift+Space). Ctrl+Shift+Space takes the period.")
        self.step_size = TextField(tr("Step size"), tip, self._choose_step_size, active.notify)
        self.step_size.setFixedWidth(self.fontMetrics().horizontalAdvance("000,000"))
        self.step_size.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.speed = described(Slider(), tr("Speed"), tr("Speed (+ and -)"))
        self.speed.setRange(0, len(SPEEDS) - 1)
        self.speed.setPageStep(0)
        self.speed.setFixedWidth(110)
        self.speed.valueChanged.connect(lambda index: active.player.set_speed_index(index))
        self._speed_text = Readout()
        self._speed_text.setFixedWidth(max(self.fontMetrics().horizontalAdvance(_speed(speed)) for speed in SPEEDS) + 8)

        for name in ("reset", "back", "run", "step"):
            self.addWidget(commands.button(name))
        captions = label(tr("Generation")), label(tr("Speed"))
        for caption in captions:
            caption.setContentsMargins(12, 0, 4, 0)
        self.addWidget(self.step_size)
        self.addWidget(self.timeline)
        self._after_timeline = self.addWidget(captions[0])
        for widget in (self.field, captions[1], self.speed, self._speed_text):
            self.addWidget(widget)
        active.player_changed.connect(self.refresh)
        active.changed.connect(active.paced(self.refresh))
        self.refresh()

    def add_beside_timeline(self, action: QAction) -> None:
        self.insertAction(self._after_timeline, action)
        self.widgetForAction(action).setAccessibleName(action.text())

    def refresh(self) -> None:
        player = self._active.player
        if player.is_running != self._showed_running:
            self._showed_running = player.is_running
            self._commands.set_icon("run", "pause" if player.is_running else "run")
        with QSignalBlocker(self.speed):
            self.speed.setValue(player.speed_index)
        self._speed_text.show_text(_speed(player.speed and player.speed * player.step_size))
        if not self.step_size.is_typed:
            self.step_size.show_text(number(player.step_size))
        self.timeline.refresh()
        if not (self.field.hasFocus() and (self.field.is_typed or self.field.hasSelectedText())):
            self._show_generation()

    def _go_to_typed(self, text: str) -> None:
        sign, player = {"+": 1, "-": -1, "−": -1}.get(text[:1]), self._active.player
        player.step(sign * parse_count(text[1:])) if sign else player.go_to(parse_count(text))

    def _choose_step_size(self, text: str) -> None:
        try:
            self._active.player.set_step_size(parse_count(text))
        finally:
            self.refresh()

    def _show_generation(self) -> None:
        if not self.field.is_typed:
            self.field.show_text(number(self._active.player.generation))


def _offer(field: TextField) -> None:
    field.setFocus(Qt.FocusReason.ShortcutFocusReason)
    field.selectAll()


def _speed(speed: int | None) -> str:
    return tr("{rate} gen/s", rate=speed) if speed else tr("Flat out")
