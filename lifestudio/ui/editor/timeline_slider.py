"""The generations reached so far, with the population drawn along them."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPen, QPixmap
from PySide6.QtWidgets import QSizePolicy, QWidget

from lifestudio.ui.editor.active import ActiveDocument
from lifestudio.ui.settings.text import tr
from lifestudio.ui.settings.theme import Theme
from lifestudio.ui.widgets.controls import described
from lifestudio.ui.widgets.plot import REPAINT_MILLISECONDS, draw_series, generation_at
from lifestudio.ui.widgets.throttle import Throttle

_KNOB = 5


class TimelineSlider(QWidget):
    """It is no QSlider, since that counts in 32 bits and a run does not. Its keys are those of the run."""

    def __init__(self, active: ActiveDocument, theme: Theme) -> None:
        super().__init__()
        self._active, self._theme = active, theme
        self._backdrop: QPixmap | None = None
        self._drawn: object = None
        self._redraws = Throttle(self, self._forget_backdrop, REPAINT_MILLISECONDS)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        described(self, tr("Timeline"), tr("Scrub over the generations reached (Space, Backspace)"))
        theme.changed.connect(self._forget_backdrop)

    def sizeHint(self) -> QSize:
        return QSize(120, 2 * self.fontMetrics().height() + 4)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def refresh(self) -> None:
        if self._active.player.series is not self._drawn:
            self._redraws.request() if self._active.player.is_running else self._forget_backdrop()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        player, area, colours = self._active.player, self._area(), self._theme.colours
        if self._backdrop is None or self._backdrop.size() != self.size() * self.devicePixelRatioF():
            self._backdrop = self._draw_backdrop()
        x = area.left() + area.width() * ((player.generation - player.first) / max(player.reached - player.first, 1))
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._backdrop)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(colours.text, 1.5))
            painter.drawLine(QPointF(x, area.top()), QPointF(x, area.bottom()))
            painter.setBrush(colours.field)
            painter.drawEllipse(QPointF(x, area.bottom()), _KNOB - 0.5, _KNOB - 0.5)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            player = self._active.player
            player.go_to(generation_at(event.position().x(), self._area(), player.first, player.reached))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def _area(self) -> QRectF:
        return QRectF(self.rect()).adjusted(2 * _KNOB, 2, -2 * _KNOB, -_KNOB - 1)

    def _draw_backdrop(self) -> QPixmap:
        colours, area, series = self._theme.colours, self._area(), self._active.player.series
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
