"""The controls under the canvas: run, step, scrub, go to a generation, and speed."""

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtWidgets import QLineEdit, QToolBar

from lifestudio.model.errors import LifeError
from lifestudio.ui.documents.player import BIG_STEP, SPEEDS, Player
from lifestudio.ui.editor.commands import Commands
from lifestudio.ui.settings.text import number, parse_count, tr
from lifestudio.ui.settings.theme import ICON_SIZE
from lifestudio.ui.widgets.controls import Slider, described, label

# QSlider counts in 32 bits, and a run does not.
_MOST_NOTCHES = 100_000


class RunBar(QToolBar):
    def __init__(self, player: Player, commands: Commands) -> None:
        super().__init__(tr("Run"), movable=False, iconSize=QSize(ICON_SIZE, ICON_SIZE))
        self.setObjectName("run")
        self._player, self._commands = player, commands
        self._showed_running = False
        commands.bind("run", player.toggle).setAutoRepeat(False)
        commands.bind("step", lambda: player.step(1))
        commands.bind("back", lambda: player.step(-1))
        commands.bind("big_step", lambda: player.step(BIG_STEP))
        commands.bind("reset", player.reset).setAutoRepeat(False)
        commands.bind("go_to", self._offer_field)
        commands.bind("faster", lambda: player.set_speed_index(player.speed_index + 1))
        commands.bind("slower", lambda: player.set_speed_index(player.speed_index - 1))

        self.scrubber = described(
            Slider(),
            tr("Timeline"),
            tr("Scrub over the generations reached (Space, Backspace)"),
        )
        self.scrubber.setPageStep(0)
        self.scrubber.valueChanged.connect(self._scrub)
        self.scrubber.sliderPressed.connect(lambda: player.stop() if player.is_running else None)
        self.field = described(QLineEdit(), tr("Generation"), tr("Type a generation, such as 5206 or 2^20 (Shift+N)"))
        self.field.setFixedWidth(self.fontMetrics().horizontalAdvance("0,000,000,000,000"))
        self.field.returnPressed.connect(self._go_to_typed)
        self.field.editingFinished.connect(self._show_generation)
        self.speed = described(Slider(), tr("Speed"), tr("Speed (+ and -)"))
        self.speed.setRange(0, len(SPEEDS) - 1)
        self.speed.setPageStep(0)
        self.speed.setFixedWidth(130)
        self.speed.valueChanged.connect(player.set_speed_index)
        self._speed_text = label()
        self._speed_text.setFixedWidth(max(self.fontMetrics().horizontalAdvance(_speed(speed)) for speed in SPEEDS) + 8)

        for name in ("reset", "back", "run", "step"):
            self.addWidget(commands.button(name))
        captions = label(tr("Generation")), label(tr("Speed"))
        for caption in captions:
            caption.setContentsMargins(12, 0, 4, 0)
        for widget in (self.scrubber, captions[0], self.field, captions[1], self.speed, self._speed_text):
            self.addWidget(widget)
        player.changed.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        player = self._player
        if player.is_running != self._showed_running:
            self._showed_running = player.is_running
            self._commands.set_icon("run", "pause" if player.is_running else "run")
        span = player.reached - player.first
        with QSignalBlocker(self.scrubber), QSignalBlocker(self.speed):
            self.speed.setValue(player.speed_index)
            if not self.scrubber.isSliderDown():
                self.scrubber.setMaximum(min(span, _MOST_NOTCHES))
                self.scrubber.setValue((player.generation - player.first) * self.scrubber.maximum() // max(span, 1))
        self._speed_text.setText(_speed(player.speed))
        if not (self.field.hasFocus() and (self.field.isModified() or self.field.hasSelectedText())):
            self._show_generation()

    def _scrub(self, notch: int) -> None:
        player = self._player
        player.go_to(player.first + notch * (player.reached - player.first) // max(self.scrubber.maximum(), 1))

    def _offer_field(self) -> None:
        self.field.setFocus(Qt.FocusReason.ShortcutFocusReason)
        self.field.selectAll()

    def _go_to_typed(self) -> None:
        try:
            self._player.go_to(parse_count(self.field.text()))
        except LifeError as error:
            self._commands.refused.emit(error)

    def _show_generation(self) -> None:
        self.field.setText(number(self._player.generation))
        self.field.setCursorPosition(0)


def _speed(speed: int | None) -> str:
    return tr("{rate} gen/s", rate=speed) if speed else tr("Flat out")
