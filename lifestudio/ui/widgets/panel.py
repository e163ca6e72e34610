"""What stands around the canvas: a panel, the section that holds one under a heading, and a strip of words."""

from PySide6.QtCore import QPointF, QRect, QSize, Qt, Signal
from PySide6.QtGui import QFont, QPainter, QPaintEvent, QPen, QPolygonF, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QFrame, QSizePolicy, QWidget

from lifestudio.ui.settings.text import as_tooltip, tr
from lifestudio.ui.settings.theme import Theme, mixed
from lifestudio.ui.widgets.controls import Note, Scroller, bare, column, row

_INDENT, _PAD = 24, 10
_LONGEST_TEXT = 10_000


class Panel(QWidget):
    wanted = Signal()
    summarised = Signal()
    regrown = Signal()

    growth = 0
    """Its share of the spare height in a column."""
    breadth = 16
    """The width that it likes as a tab, in lines of text."""
    summary = ""
    """What its heading says of it while it is folded."""

    def reveal(self, focus: QWidget | None = None) -> None:
        self.wanted.emit()
        if focus:
            focus.setFocus(Qt.FocusReason.ShortcutFocusReason)

    def set_growth(self, growth: int) -> None:
        if growth != self.growth:
            self.growth = growth
            self.regrown.emit()

    def summarise(self, summary: str) -> None:
        if summary != self.summary:
            self.summary = summary
            self.summarised.emit()


class Heading(QAbstractButton):
    """It is checked while its panel is open."""

    def __init__(self, title: str, panel: Panel, theme: Theme) -> None:
        super().__init__(text=title, checkable=True)
        self._panel, self._theme = panel, theme
        self.setAccessibleName(title)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        panel.summarised.connect(self._follow)
        self.toggled.connect(self._follow)
        self._follow()

    def sizeHint(self) -> QSize:
        return QSize(100, self.fontMetrics().height() + _PAD)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, middle = self._theme.colours, self.height() / 2
        corners = [(-4, -2), (0, 2), (4, -2)] if self.isChecked() else [(-2, -4), (2, 0), (-2, 4)]
        room, flags = self.rect().adjusted(_INDENT, 1, -_PAD, 0), Qt.AlignmentFlag.AlignVCenter
        with QPainter(self) as painter:
            if self.underMouse() or self.hasFocus():
                painter.fillRect(self.rect(), mixed(colours.window, colours.text, 0.08))
            if (section := self.parentWidget()) and section.y():
                painter.fillRect(QRect(0, 0, self.width(), 1), colours.border)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(colours.faint_text, 1.5))
            painter.drawPolyline(QPolygonF([QPointF(_INDENT / 2 + x, middle + y) for x, y in corners]))
            bold = QFont(self.font())
            bold.setWeight(QFont.Weight.DemiBold)
            painter.setFont(bold)
            painter.setPen(colours.text)
            painter.drawText(room, flags, self.text())
            if not self.isChecked():
                room.setLeft(room.left() + painter.fontMetrics().horizontalAdvance(self.text()) + _PAD)
                painter.setFont(self.font())
                painter.setPen(colours.faint_text)
                summary = self.fontMetrics().elidedText(self._panel.summary, Qt.TextElideMode.ElideRight, room.width())
                painter.drawText(room, flags | Qt.AlignmentFlag.AlignRight, summary)

    def _follow(self) -> None:
        self.setToolTip(tr("Fold") if self.isChecked() else as_tooltip(self._panel.summary or tr("Unfold")))
        if not self.isChecked():
            self.update()


class FoldingSection(QWidget):
    def __init__(self, title: str, panel: Panel, theme: Theme, is_open: bool) -> None:
        super().__init__()
        self.heading = Heading(title, panel, theme)
        self.heading.setChecked(is_open)
        self.heading.toggled.connect(panel.setVisible)
        self.setLayout(bare(column(self.heading, panel, stretch=panel)))
        panel.setVisible(is_open)


class Strip(QFrame):
    """A title and plain text, which scroll past `most_lines`, beside `controls`. With neither it takes no room."""

    said = Signal()

    def __init__(self, *controls: QWidget, most_lines: int = 4) -> None:
        super().__init__()
        self.setObjectName("strip")
        self.hide()
        self._most_lines = most_lines
        self.title, self.text = Note("strong"), Note()
        self._words = bare(column(self.title, self.text, None))
        self._scroller = Scroller(self._words)
        self.setLayout(layout := row(self._scroller, *controls, stretch=self._scroller))
        layout.setContentsMargins(10, 5, 6, 6)

    def say(self, title: str = "", text: str = "") -> None:
        self.title.say(title[:_LONGEST_TEXT])
        self.text.say(text[:_LONGEST_TEXT])
        self.setVisible(bool(title or text))
        self._fit()
        self.said.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        wanted = self._words.totalHeightForWidth(self._scroller.width())
        self._scroller.setFixedHeight(max(min(wanted, self._most_lines * self.fontMetrics().lineSpacing() + 2), 0))
