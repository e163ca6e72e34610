"""Small parts that every panel uses."""

from collections.abc import Callable, Mapping
from typing import Generic, TypeVar

from PySide6.QtCore import QEvent, QPoint, QSize, Qt
from PySide6.QtGui import QColor, QIcon, QMouseEvent, QPainter, QPaintEvent, QPixmap, QWheelEvent
from PySide6.QtWidgets import (
    QAbstractScrollArea,
    QApplication,
    QBoxLayout,
    QCheckBox,
    QComboBox,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QSlider,
    QStyle,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from lifestudio.model import LifeError, Message
from lifestudio.ui.settings.text import as_tooltip, shown
from lifestudio.ui.settings.theme import ICON_SIZE

Control = TypeVar("Control", bound=QWidget)
Box = TypeVar("Box", bound=QBoxLayout)
Value = TypeVar("Value")

_MARGIN, _SPACING, _SLACK = 6, 5, 40
_LAYOUT_DEPTH = 6
_LOW_SCREEN, _SMALL_ICON_SIZE = 640, 16


class ChoiceBox(QComboBox, Generic[Value]):
    """Values, each under its name. Unless it `is_whole`, the longest name does not set the width of the panel."""

    def __init__(
        self, name: str, names: Mapping[Value, Message | str], tip: str | None = None, is_whole: bool = False
    ) -> None:
        super().__init__(minimumContentsLength=0 if is_whole else 8)
        policy = QComboBox.SizeAdjustPolicy
        self.setSizeAdjustPolicy(policy.AdjustToContents if is_whole else policy.AdjustToMinimumContentsLengthWithIcon)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        described(self, name, tip)
        self.offer(names)

    @property
    def value(self) -> Value:
        return self._values[self.currentIndex()]

    def offer(self, names: Mapping[Value, Message | str]) -> None:
        self._values = list(names)
        self.clear()
        self.addItems([shown(name) for name in names.values()])

    def show_value(self, value: Value) -> None:
        """For one that is not on offer, the first."""
        self.setCurrentIndex(self._values.index(value) if value in self._values else 0)

    def wheelEvent(self, event: QWheelEvent) -> None:
        """A wheel meant for the canvas must not change the design."""
        event.ignore()


class Scroller(QScrollArea):
    """It scrolls only downward, and only if its content does not fit."""

    def __init__(self, content: QLayout) -> None:
        super().__init__(widgetResizable=True)
        self.setFrameShape(QScrollArea.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setWidget(holder(content))


class Slider(QSlider):
    """A click brings the handle to the pointer."""

    def __init__(self) -> None:
        super().__init__(Qt.Orientation.Horizontal)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        handle = self.style().pixelMetric(QStyle.PixelMetric.PM_SliderLength, None, self)
        along, length = round(event.position().x()) - handle // 2, self.width() - handle
        present = QStyle.sliderPositionFromValue(self.minimum(), self.maximum(), self.value(), length)
        if event.button() == Qt.MouseButton.LeftButton and abs(along - present) > handle // 2:
            self.setValue(QStyle.sliderValueFromPosition(self.minimum(), self.maximum(), along, length))
        super().mousePressEvent(event)


def is_cramped(widget: QWidget) -> bool:
    """Whether its screen is too low for the usual layout."""
    return widget.screen().availableSize().height() < _LOW_SCREEN


def icon_size(widget: QWidget) -> QSize:
    return QSize(1, 1) * (_SMALL_ICON_SIZE if is_cramped(widget) else ICON_SIZE)


def described(control: Control, name: str, tip: str | None = None) -> Control:
    """Every control has an accessible name and a tooltip."""
    control.setAccessibleName(name)
    control.setToolTip(as_tooltip(tip) if tip else name)
    return control


def label(text: str = "", *, tone: str = "", wraps: bool = False) -> QLabel:
    """It never takes its text for HTML. The tones are in the theme's style sheet."""
    widget = QLabel(text, wordWrap=wraps, textFormat=Qt.TextFormat.PlainText)
    widget.setProperty("tone", tone)
    return widget


def combo_box(name: str, tip: str | None = None) -> QComboBox:
    """For items that are put in one by one."""
    return ChoiceBox(name, {}, tip)


def check_box(name: str, tip: str | None = None, checked: bool = False) -> QCheckBox:
    box = QCheckBox(name)
    box.setChecked(checked)
    return described(box, name, tip)


def small_button(text: str, name: str, press: Callable[[], object] | None = None) -> QToolButton:
    button = described(QToolButton(), name)
    button.setText(text)
    button.setProperty("framed", True)
    if press:
        button.clicked.connect(lambda: press())
    return button


def push_button(text: str, tip: str, press: Callable[[], object]) -> QPushButton:
    button = described(QPushButton(text, autoDefault=False), text, tip)
    button.clicked.connect(lambda: press())
    return button


def swatch(colour: QColor, side: int) -> QIcon:
    pixmap = QPixmap(side, side)
    pixmap.fill(colour)
    return QIcon(pixmap)


def row(*parts: QWidget | QLayout | None, stretch: QWidget | None = None) -> QHBoxLayout:
    """None is empty space that stretches."""
    return _filled(QHBoxLayout(), parts, stretch)


def column(*parts: QWidget | QLayout | None, stretch: QWidget | None = None) -> QVBoxLayout:
    return _filled(QVBoxLayout(), parts, stretch)


def lay_out(panel: QWidget, layout: QLayout) -> None:
    layout.setContentsMargins(_MARGIN, _MARGIN, _MARGIN, _MARGIN)
    panel.setLayout(layout)


def lay_out_in_bar(group: QWidget, *parts: QWidget) -> None:
    group.setLayout(layout := bare(row(*parts)))
    layout.setSpacing(2)
    layout.setContentsMargins(0, 0, 2 * _SPACING, 0)
    group.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Preferred)


def holder(layout: QLayout) -> QWidget:
    """A widget for a layout, so that all in it can be shown or hidden as one."""
    widget = QWidget()
    layout.setContentsMargins(0, 0, 0, 0)
    widget.setLayout(layout)
    return widget


def bare(layout: Box) -> Box:
    """With no margins and no gaps."""
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(0)
    return layout


def settle_layouts() -> None:
    """Sizes that would otherwise be right only after several turns of the event loop, one for each level."""
    for _ in range(_LAYOUT_DEPTH):
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)


def offer_menu(widget: QWidget, show: Callable[[QPoint], object]) -> None:
    """`show` is told where on the screen a context menu is wanted."""
    surface = widget.viewport() if isinstance(widget, QAbstractScrollArea) else widget
    widget.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
    widget.customContextMenuRequested.connect(lambda point: show(surface.mapToGlobal(point)))


def _filled(layout: Box, parts: tuple[QWidget | QLayout | None, ...], stretch: QWidget | None) -> Box:
    layout.setSpacing(_SPACING)
    for part in parts:
        if part is None:
            layout.addStretch()
        elif isinstance(part, QLayout):
            layout.addLayout(part)
        else:
            layout.addWidget(part, int(part is stretch))
    return layout


class Note(QLabel):
    """Plain words that wrap, and take room only while there are any."""

    def __init__(self, tone: str = "") -> None:
        super().__init__(wordWrap=True, textFormat=Qt.TextFormat.PlainText)
        self.hide()
        self.setProperty("tone", tone)
        # Or one long word, such as a path, would widen the panel.
        self.setMinimumWidth(1)

    def say(self, text: Message | LifeError | str | None = None) -> None:
        self.setText(shown(text or ""))
        self.setVisible(bool(self.text()))


class Readout(QWidget):
    """One line of changing text, which never makes the window wider. If it is cut short, its tooltip has it all.

    A label would lay out and repaint the whole window at every change, which takes longer than a frame.
    """

    def __init__(self, alignment: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignLeft, asks_for_room: bool = False) -> None:
        super().__init__()
        self._asks_for_room = asks_for_room
        self._text, self._alignment = "", alignment | Qt.AlignmentFlag.AlignVCenter
        self._wanted_width = 0
        self.setSizePolicy(
            QSizePolicy.Policy.Preferred if asks_for_room else QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed
        )

    def text(self) -> str:
        return self._text

    def show_text(self, text: str) -> None:
        if text == self._text:
            return
        self._text = text
        self.setAccessibleName(text)
        self.setToolTip(as_tooltip(text) if text else "")
        self.update()
        width = self.fontMetrics().horizontalAdvance(text) + self.width() - self.contentsRect().width()
        if self._asks_for_room and not self._wanted_width - 4 * _SLACK <= width <= self._wanted_width:
            self._wanted_width = width + _SLACK
            self.updateGeometry()

    def sizeHint(self) -> QSize:
        return QSize(self._wanted_width, self.fontMetrics().height())

    def minimumSizeHint(self) -> QSize:
        return QSize(0, self.fontMetrics().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        room = self.contentsRect()
        with QPainter(self) as painter:
            text = self.fontMetrics().elidedText(self._text, Qt.TextElideMode.ElideRight, room.width() + 1)
            painter.drawText(room, self._alignment, text)
