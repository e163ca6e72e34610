"""Fields that are typed into. What is typed takes effect at Enter, when the focus leaves, and before any command."""

from collections.abc import Callable

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QResizeEvent, QTextOption, QWheelEvent
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QSizePolicy, QSpinBox, QWidget

from lifestudio.model import LifeError
from lifestudio.ui.widgets.controls import described

ENTER_KEYS = {Qt.Key.Key_Return, Qt.Key.Key_Enter}


class Field:
    is_one_line = True

    def commit(self) -> bool:
        """Make what was typed take effect. False if it was refused."""
        raise NotImplementedError


def commit_typing(window: QWidget) -> bool:
    """Only the field with the focus can hold text that has not taken effect. False if that was refused."""
    focus = window.window().focusWidget()
    return focus.commit() if isinstance(focus, Field) else True


class NumberField(QSpinBox, Field):
    """`valueChanged` comes once, when typing is finished."""

    def __init__(
        self, name: str, least: int, most: int, value: int, tip: str | None = None, *, unit: str = "", step: int = 1
    ) -> None:
        super().__init__(minimum=least, maximum=most, value=value, suffix=unit, singleStep=step)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.setKeyboardTracking(False)
        self.setCorrectionMode(QSpinBox.CorrectionMode.CorrectToNearestValue)
        described(self, name, tip)

    def minimumSizeHint(self) -> QSize:
        """A maximum of many digits must not widen a panel."""
        least = super().minimumSizeHint()
        return least.boundedTo(QSize(self.fontMetrics().horizontalAdvance("0000") + least.height(), least.height()))

    def commit(self) -> bool:
        self.interpretText()
        self.editingFinished.emit()
        return True

    def show_value(self, value: int, choices: range | None = None) -> None:
        with QSignalBlocker(self):
            if choices:
                self.setRange(choices[0], choices[-1])
            self.setValue(value)

    def wheelEvent(self, event: QWheelEvent) -> None:
        """A wheel meant for the canvas must not change the design."""
        super().wheelEvent(event) if self.hasFocus() else event.ignore()


class _Typing(Field):
    """`apply` takes the text, and `refuse` any LifeError that it raises. Esc gives the typing up."""

    is_typed = False
    _shown = ""
    _apply: Callable[[str], object]
    _refuse: Callable[[LifeError], object]

    def show_text(self, text: str) -> None:
        self._shown, self.is_typed = text, False
        self._replace(text)

    def commit(self) -> bool:
        if self.is_typed:
            self.is_typed = False
            try:
                self._apply(self.text().strip())
            except LifeError as error:
                self._refuse(error)
                return False
        return True

    def _start_typing(self) -> None:
        self.is_typed = True

    def _take_key(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self.commit()
        elif event.key() == Qt.Key.Key_Escape and self.is_typed:
            self.show_text(self._shown)

    def _leave(self, event: QFocusEvent) -> None:
        if event.reason() != Qt.FocusReason.PopupFocusReason:
            self.commit()

    def text(self) -> str:
        raise NotImplementedError

    def _replace(self, text: str) -> None:
        raise NotImplementedError


class TextField(QLineEdit, _Typing):
    def __init__(self, name: str, tip: str, apply: Callable[[str], object], refuse: Callable[[LifeError], object]):
        super().__init__()
        self._apply, self._refuse = apply, refuse
        self.textEdited.connect(self._start_typing)
        described(self, name, tip)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self._take_key(event)
        super().keyPressEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._leave(event)

    def _replace(self, text: str) -> None:
        if text != self.text():
            self.setText(text)
            self.setCursorPosition(0)


class WrappingField(QPlainTextEdit, _Typing):
    """One line of text that is never cut off: the field grows downward."""

    _MOST_LINES = 6

    def __init__(self, name: str, tip: str, apply: Callable[[str], object], refuse: Callable[[LifeError], object]):
        super().__init__(tabChangesFocus=True)
        self._apply, self._refuse = apply, refuse
        self.setAcceptDrops(False)
        self.setWordWrapMode(QTextOption.WrapMode.WrapAnywhere)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.document().setDocumentMargin(3)
        self.textChanged.connect(self._start_typing)
        self.document().documentLayout().documentSizeChanged.connect(self.updateGeometry)
        described(self, name, tip)

    def text(self) -> str:
        return self.toPlainText()

    def sizeHint(self) -> QSize:
        lines = min(max(round(self.document().size().height()), 1), self._MOST_LINES)
        return QSize(80, lines * self.fontMetrics().lineSpacing() + 10)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.updateGeometry()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self._take_key(event)
        if event.key() not in ENTER_KEYS:
            super().keyPressEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._leave(event)

    def _replace(self, text: str) -> None:
        if text != self.text():
            with QSignalBlocker(self):
                self.setPlainText(text)
            self.updateGeometry()
