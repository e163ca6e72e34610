"""A line of text over the foot of the canvas."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QLabel, QWidget

_MARGIN = 14


class Banner(QLabel):
    """A notice goes by itself, once there has been time to read it. A hint shows whenever no notice does."""

    def __init__(self, canvas: QWidget) -> None:
        super().__init__(canvas, textFormat=Qt.TextFormat.PlainText, alignment=Qt.AlignmentFlag.AlignCenter)
        self.setProperty("tone", "banner")
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setWordWrap(True)
        self.hide()
        self._canvas, self._hint = canvas, ""
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.dismiss)

    def notify(self, text: str) -> None:
        self._timer.start(2500 + 45 * len(text))
        self._display(text)

    def hint(self, text: str) -> None:
        if text != self._hint:
            self._hint = text
            if not self._timer.isActive():
                self._display(text)

    def dismiss(self) -> None:
        self._timer.stop()
        self._display(self._hint)

    def settle(self) -> None:
        self.ensurePolished()
        natural = self.fontMetrics().size(0, self.text()).width() + 4 * _MARGIN
        width = min(natural, self._canvas.width() - 2 * _MARGIN)
        height = self.heightForWidth(width)
        self.setGeometry((self._canvas.width() - width) // 2, self._canvas.height() - height - _MARGIN, width, height)

    def _display(self, text: str) -> None:
        self.setText(text)
        self.setVisible(bool(text))
        self.settle()
