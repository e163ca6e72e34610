"""Plots over generations. They are ours because generations and populations outgrow floats."""

from collections.abc import Callable

from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from lifestudio.editing.series import Columns, Series
from lifestudio.ui.settings.text import brief
from lifestudio.ui.settings.theme import Theme, faded
from lifestudio.ui.widgets.throttle import Throttle

_PAD = 6
REPAINT_MILLISECONDS = 200


def draw_series(painter: QPainter, area: QRectF, series: Series, colour: QColor) -> None:
    """What was measured at every generation is a curve. Each sample stands alone, on a stem."""
    width, scale = round(area.width()), area.height() / (series.peak or 1)

    def spans(columns: Columns) -> list[tuple[float, float, float]]:
        tops, bottoms = (area.bottom() - scale * values for values in (columns.high, columns.low))
        return list(zip((columns.x + area.left()).tolist(), tops.tolist(), bottoms.tolist(), strict=True))

    curve, samples = spans(series.unbroken_columns(width)), spans(series.sample_columns(width))
    painter.save()
    painter.setPen(QPen(faded(colour, 0.2), 1))
    painter.drawLines([QLineF(x, area.bottom(), x, top) for x, top, _ in samples])
    if len(curve) > 1:
        tops = [QPointF(x, top) for x, top, _ in curve]
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(faded(colour, 0.2))
        painter.drawPolygon(QPolygonF([area.bottomLeft(), *tops, QPointF(tops[-1].x(), area.bottom())]))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(colour, 0))
        painter.drawPolyline(QPolygonF(tops))
        painter.drawLines([QLineF(x, top, x, bottom) for x, top, bottom in curve if bottom > top + 1])
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.setPen(QPen(colour, 2))
    painter.drawPoints(QPolygonF([QPointF(x, top) for x, top, _ in (samples if len(curve) > 1 else curve + samples)]))
    painter.restore()


class GenerationAxis(QWidget):
    """Generations from left to right, of which a click or a drag chooses one. Painting sets `span` and `area`."""

    chosen = Signal(object)

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self.theme, self.span, self.area = theme, (0, 0), QRectF()
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def position_of(self, generation: int) -> float:
        first, last = self.span
        return self.area.left() + self.area.width() * ((generation - first) / max(last - first, 1))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            (first, last), width = self.span, max(round(self.area.width()), 1)
            along = min(max(round(event.position().x() - self.area.left()), 0), width)
            self.chosen.emit(first + (2 * along * (last - first) + width) // (2 * width))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)


class Plot(GenerationAxis):
    """It asks for its series only when it is painted, so a hidden plot costs nothing."""

    def __init__(
        self,
        theme: Theme,
        series: Callable[[], Series],
        spell: Callable[[float], str] = lambda value: brief(int(value)),
    ) -> None:
        super().__init__(theme)
        self._marker: int | None = None
        self._series, self._spell = series, spell
        self._repaints = Throttle(self, self.update, REPAINT_MILLISECONDS)
        self.setMinimumHeight(3 * self.fontMetrics().height())

    @property
    def peak_text(self) -> str:
        series = self._series()
        return ("≥ " if series.samples else "") + self._spell(series.peak)

    def sizeHint(self) -> QSize:
        return QSize(200, 4 * self.fontMetrics().height())

    def mark(self, generation: int) -> None:
        """The series may have changed too. A fast run repaints the plot less often than the canvas."""
        self._marker = generation
        if self.isVisible():
            self._repaints.request()

    def paintEvent(self, event: QPaintEvent) -> None:
        series, colours, metrics = self._series(), self.theme.colours, self.fontMetrics()
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), colours.field)
            if not series.unbroken:
                return
            self.span = series.first, series.last
            gutter = max(metrics.horizontalAdvance(text) for text in (self.peak_text, "0000")) + 2 * _PAD
            area = self.area = QRectF(self.rect()).adjusted(gutter, _PAD, -_PAD, -metrics.height() - 2)
            flags = Qt.AlignmentFlag
            painter.setPen(colours.faint_text)
            painter.drawText(QRectF(0, 0, gutter - _PAD, metrics.height()), flags.AlignRight, self.peak_text)
            foot = QRectF(area.left(), area.bottom(), area.width(), metrics.height() + 2)
            painter.drawText(foot, flags.AlignLeft | flags.AlignBottom, brief(series.first))
            if series.last > series.first:
                painter.drawText(foot, flags.AlignRight | flags.AlignBottom, brief(series.last))
            painter.setPen(colours.border)
            painter.drawLine(area.bottomLeft(), area.bottomRight())
            draw_series(painter, area, series, colours.accent)
            if self._marker is not None and series.first <= self._marker <= series.last:
                x = self.position_of(self._marker)
                painter.setPen(QPen(colours.text, 1))
                painter.drawLine(QPointF(x, area.top()), QPointF(x, area.bottom()))
