"""Words above the canvas."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QWidget

from lifestudio.ui.widgets.controls import Note, Scroller, bare, column, row

_LONGEST_TEXT = 10_000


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
