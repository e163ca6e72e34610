"""Keeping readouts from taking the canvas's time."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer

_MILLISECONDS = 70


class Throttle(QObject):
    """Passes a request on at once after a lull, and in a stream of them only now and then, and after the last."""

    def __init__(self, parent: QObject, act: Callable[[], None], milliseconds: int = _MILLISECONDS) -> None:
        super().__init__(parent)
        self._act, self._is_due = act, False
        self._lull = QTimer(self, singleShot=True, interval=milliseconds)
        self._lull.timeout.connect(self._catch_up)

    def request(self) -> None:
        self._is_due = True
        if not self._lull.isActive():
            self._catch_up()

    def _catch_up(self) -> None:
        if self._is_due:
            self._is_due = False
            self._lull.start()
            self._act()
