"""A small line plot over generations. It is ours because generations and populations outgrow floats."""

from collections.abc import Callable, Sequence
from operator import itemgetter

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from lifestudio.ui.settings.text import brief
from lifestudio.ui.settings.theme import Theme, faded
from lifestudio.ui.widgets.throttle import Throttle

Series = Sequence[tuple[int, float]]
"""(generation, value) in order of generation. A value may be an int of any size."""

_PAD = 6
_GROUP_PIXELS = 4
_VALUE = itemgetter(1)
_REPAINT_MILLISECONDS = 200


class Plot(QWidget):
    """It asks for its series only when it is painted, so a hidden plot costs nothing."""

    chosen = Signal(object)

    def __init__(
        self,
        theme: Theme,
        series: Callable[[], Series],
        spell: Callable[[float], str] = lambda value: brief(int(value)),
    ) -> None:
        super().__init__()
        self._marker: int | None = None
        self._theme, self._series, self._spell = theme, series, spell
        self._span, self._area = (0, 0), QRectF()
        self._repaints = Throttle(self, self.update, _REPAINT_MILLISECONDS)
        self.setMinimumHeight(3 * self.fontMetrics().height())
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def sizeHint(self) -> QSize:
        return QSize(200, 4 * self.fontMetrics().height())

    def mark(self, generation: int) -> None:
        """The series may have changed too. A fast run repaints the plot less often than the canvas."""
        self._marker = generation
        self._repaints.request()

    def position_of(self, generation: int) -> float:
        first, last = self._span
        return self._area.left() + self._area.width() * ((generation - first) / max(last - first, 1))

    def paintEvent(self, event: QPaintEvent) -> None:
        series, colours, metrics = self._series(), self._theme.colours, self.fontMetrics()
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), colours.field)
            if not series:
                return
            self._span = series[0][0], series[-1][0]
            peak = max(series, key=_VALUE)[1] or 1
            gutter = max(metrics.horizontalAdvance(text) for text in (self._spell(peak), "0000")) + 2 * _PAD
            area = self._area = QRectF(self.rect()).adjusted(gutter, _PAD, -_PAD, -metrics.height() - 2)
            flags = Qt.AlignmentFlag
            painter.setPen(colours.faint_text)
            painter.drawText(QRectF(0, 0, gutter - _PAD, metrics.height()), flags.AlignRight, self._spell(peak))
            foot = QRectF(area.left(), area.bottom(), area.width(), metrics.height() + 2)
            painter.drawText(foot, flags.AlignLeft | flags.AlignBottom, brief(self._span[0]))
            if len(series) > 1:
                painter.drawText(foot, flags.AlignRight | flags.AlignBottom, brief(self._span[1]))
            painter.setPen(colours.border)
            painter.drawLine(area.bottomLeft(), area.bottomRight())
            (first, last), left, bottom, width, height = (
                self._span,
                area.left(),
                area.bottom(),
                area.width(),
                area.height(),
            )
            length = max(last - first, 1)
            curve = [
                QPointF(left + width * ((generation - first) / length), bottom - height * (value / peak))
                for generation, value in _thinned(series, int(width) // _GROUP_PIXELS)
            ]
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(faded(colours.accent, 0.15))
            painter.drawPolygon(QPolygonF([area.bottomLeft(), *curve, QPointF(curve[-1].x(), area.bottom())]))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(colours.accent, 0))
            painter.drawPolyline(QPolygonF(curve))
            if self._marker is not None and self._span[0] <= self._marker <= self._span[1]:
                x = self.position_of(self._marker)
                painter.setPen(QPen(colours.text, 1))
                painter.drawLine(QPointF(x, area.top()), QPointF(x, area.bottom()))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        (first, last), width = self._span, max(round(self._area.width()), 1)
        along = min(max(round(event.position().x() - self._area.left()), 0), width)
        self.chosen.emit(first + (2 * along * (last - first) + width) // (2 * width))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)


def _thinned(series: Series, groups: int) -> Series:
    """The lowest and highest point of each group, so that no peak is lost."""
    size = len(series) // max(groups, 1)
    if size < 3:
        return series
    kept = [series[0]]
    for start in range(0, len(series), size):
        group = sorted(series[start : start + size], key=_VALUE)
        kept += sorted((group[0], group[-1]))
    return [*kept, series[-1]]
