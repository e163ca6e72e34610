"""The controls under the canvas: run, step, scrub, go to a generation, and speed."""

from PySide6.QtCore import QPointF, QRectF, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QAction, QPainter, QPaintEvent, QPen, QPixmap
from PySide6.QtWidgets import QSizePolicy, QToolBar, QToolButton

from lifestudio.ui.documents.player import BIG_STEP, SPEEDS
from lifestudio.ui.editor.active import ActiveDocument
from lifestudio.ui.editor.commands import Commands
from lifestudio.ui.settings.text import number, parse_count, tr
from lifestudio.ui.settings.theme import ICON_SIZE, Theme
from lifestudio.ui.widgets.controls import Readout, Slider, described, label
from lifestudio.ui.widgets.fields import TextField
from lifestudio.ui.widgets.plot import REPAINT_MILLISECONDS, GenerationAxis, draw_series
from lifestudio.ui.widgets.throttle import Throttle

_KNOB = 5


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
        self.field.editingFinished.connect(self._show_generation)
        tip = tr("Generations in one step (Shift+Space). Ctrl+Shift+Space takes the period.")
        self.step_size = TextField(tr("Step size"), tip, self._choose_step_size, active.notify)
        self.step_size.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.speed = described(Slider(), tr("Speed"), tr("Speed (+ and -)"))
        self.speed.setRange(0, len(SPEEDS) - 1)
        self.speed.setPageStep(0)
        self.speed.setFixedWidth(110)
        self.speed.valueChanged.connect(lambda index: active.player.set_speed_index(index))
        self._speed_text = Readout()

        self.run_button, self.step_button = commands.button("run", tr("Run")), commands.button("step", tr("Step"))
        for button in (self.run_button, self.step_button):
            button.setProperty("worded", True)
        captions = label(tr("Generation")), label(tr("Speed"))
        for caption in captions:
            caption.setContentsMargins(8, 0, 4, 0)
        stepping = *commands.buttons("reset", "back"), self.run_button, self.step_button, label(" × "), self.step_size
        for widget in (*stepping, self.timeline, captions[0], self.field, captions[1], self.speed):
            self.addWidget(widget)
        self._details = [self.addWidget(self._speed_text), *self.actions()[4:6]]
        self.leave_button = described(QToolButton(), tr("Leave"))
        self.leave_button.setProperty("worded", True)
        self._leaving = self.addWidget(self.leave_button)
        self.present(None)
        active.player_changed.connect(self.refresh)
        active.changed.connect(active.paced(self.refresh))
        self.refresh()

    def end_with_timing(self) -> None:
        self.time_button = self._commands.button("time", tr("Time"))
        self.time_button.setProperty("worded", True)
        self._details.append(self.addWidget(self.time_button))

    def present(self, leave: QAction | None) -> None:
        if leave:
            self.leave_button.setDefaultAction(leave)
        self._leaving.setVisible(leave is not None)
        for detail in self._details:
            detail.setVisible(leave is None)
        self.field.ensurePolished()
        width = self.field.fontMetrics().horizontalAdvance
        self.field.setFixedWidth(width("000,000,000" if leave else "0,000,000,000,000"))
        self.step_size.setFixedWidth(width("000,000"))
        self._speed_text.setFixedWidth(max(width(_speed(speed)) for speed in SPEEDS) + 8)
        # Or the bar would shift under the pointer at each press.
        self.run_button.setFixedWidth(max(width(tr("Run")), width(tr("Pause"))) + 2 * ICON_SIZE)

    def refresh(self) -> None:
        player = self._active.player
        if player.is_running != self._showed_running:
            self._showed_running = player.is_running
            self._commands.set_icon("run", "pause" if player.is_running else "run")
            self._commands["run"].setIconText(tr("Pause") if player.is_running else tr("Run"))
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


class TimelineSlider(GenerationAxis):
    """It is no QSlider, since that counts in 32 bits and a run does not. Its keys are those of the run."""

    def __init__(self, active: ActiveDocument, theme: Theme) -> None:
        super().__init__(theme)
        self._active = active
        self.chosen.connect(lambda generation: active.player.go_to(generation))
        self._backdrop: QPixmap | None = None
        self._drawn: object = None
        self._redraws = Throttle(self, self._forget_backdrop, REPAINT_MILLISECONDS)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        described(self, tr("Timeline"), tr("Scrub over the generations reached (Space, Backspace)"))
        theme.changed.connect(self._forget_backdrop)

    def sizeHint(self) -> QSize:
        return QSize(120, 2 * self.fontMetrics().height())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def refresh(self) -> None:
        if self._active.player.series is not self._drawn:
            self._redraws.request() if self._active.player.is_running else self._forget_backdrop()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        player, colours = self._active.player, self.theme.colours
        area = self.area = QRectF(self.rect()).adjusted(2 * _KNOB, 2, -2 * _KNOB, -_KNOB - 1)
        self.span = player.first, player.reached
        if self._backdrop is None or self._backdrop.size() != self.size() * self.devicePixelRatioF():
            self._backdrop = self._draw_backdrop()
        x = self.position_of(player.generation)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._backdrop)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(colours.text, 1.5))
            painter.drawLine(QPointF(x, area.top()), QPointF(x, area.bottom()))
            painter.setBrush(colours.field)
            painter.drawEllipse(QPointF(x, area.bottom()), _KNOB - 0.5, _KNOB - 0.5)

    def _draw_backdrop(self) -> QPixmap:
        colours, area, series = self.theme.colours, self.area, self._active.player.series
        backdrop, self._drawn = QPixmap(self.size() * self.devicePixelRatioF()), series
        backdrop.setDevicePixelRatio(self.devicePixelRatioF())
        backdrop.fill(colours.window)
        with QPainter(backdrop) as painter:
            if series and series.last > series.first:
                draw_series(painter, area, series, colours.accent)
            painter.setPen(QPen(colours.border, 2))
            painter.drawLine(area.bottomLeft() + QPointF(0, 1), area.bottomRight() + QPointF(0, 1))
        return backdrop

    def _forget_backdrop(self) -> None:
        self._backdrop = None
        self.update()
