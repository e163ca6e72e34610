"""Who gets a key that is both a command and something that the focused control understands."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QAbstractSpinBox, QApplication, QComboBox, QLineEdit, QMainWindow, QPlainTextEdit, QWidget

from lifestudio.ui.widgets.fields import ENTER_KEYS, Field

Key = Qt.Key
_CONTROL_KEYS = {Key.Key_Space, Key.Key_Left, Key.Key_Right, Key.Key_Up, Key.Key_Down, Key.Key_End, *ENTER_KEYS}
_BY_KEYBOARD = {Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason, Qt.FocusReason.ShortcutFocusReason}
_TEXT_FIELDS = (QLineEdit, QAbstractSpinBox, QPlainTextEdit)


class KeyRouter(QObject):
    """Commands win after a click on any control, but a text field keeps its keys, and so does a control that was
    reached by keyboard. Esc, or Enter in a one-line field, returns to the canvas.
    """

    def __init__(self, window: QMainWindow, canvas: Callable[[], QWidget]) -> None:
        super().__init__(window)
        self._window, self._canvas = window, canvas
        self._by_keyboard = False
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._watch)

    def _watch(self, old: QWidget | None, new: QWidget | None) -> None:
        # Filtering only widgets that have had the focus spares Python every event of the application.
        if new is not None and self._window.isAncestorOf(new):
            new.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFocusEvent):
            if event.lostFocus() and event.reason() != Qt.FocusReason.PopupFocusReason:
                self._by_keyboard = event.reason() in _BY_KEYBOARD
        elif event.type() == QEvent.Type.MouseButtonPress:
            self._by_keyboard = False
        elif isinstance(event, QKeyEvent) and watched is QApplication.focusWidget() and watched is not self._canvas():
            return self._route(watched, event)
        return False

    def _route(self, control: QObject, event: QKeyEvent) -> bool:
        if not (self._by_keyboard or isinstance(control, _TEXT_FIELDS)):
            return False
        if event.type() == QEvent.Type.ShortcutOverride:
            is_chord = event.modifiers() & (Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.ControlModifier)
            spells_item = isinstance(control, QComboBox) and event.key() < Key.Key_Escape
            if not is_chord and (spells_item or event.key() in {*_CONTROL_KEYS, Key.Key_Escape}):
                event.accept()
                return True
        elif event.type() == QEvent.Type.KeyPress:
            is_one_line = control.is_one_line if isinstance(control, Field) else isinstance(control, QLineEdit)
            finishes = event.key() in ENTER_KEYS and is_one_line
            if finishes or event.key() == Key.Key_Escape:
                QTimer.singleShot(0, self, lambda: self._leave(control))
        return False

    def _leave(self, control: QObject) -> None:
        if control is QApplication.focusWidget():
            self._canvas().setFocus()
