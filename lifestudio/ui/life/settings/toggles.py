"""A button for each count of neighbours and for each letter, underlined where the design depends on it."""

from functools import partial

from PySide6.QtCore import QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QGridLayout, QSizePolicy, QTabBar, QToolButton, QWidget

from lifestudio.editing.life import rule_toggles
from lifestudio.editing.life.rule_toggles import Letter
from lifestudio.model import Rule
from lifestudio.model.rules import LIFE
from lifestudio.ui.settings.text import tr
from lifestudio.ui.settings.theme import Theme, mixed
from lifestudio.ui.widgets.controls import column, described, label, lay_out
from lifestudio.ui.widgets.dialogs import Popup

Extremes = tuple[Rule, Rule] | None

_COUNTS = 9
_MOST_LETTERS = 13
_CELL, _PAD = 7, 4


def _name(alive: bool, count: object) -> str:
    return tr("Survival on {count}", count=count) if alive else tr("Birth on {count}", count=count)


class _Toggle(QToolButton):
    def __init__(self, text: str = "") -> None:
        super().__init__()
        self.setText(text)
        self.setCheckable(True)
        self.is_depended_on = False

    def describe(self, name: str, tip: str, is_depended_on: bool) -> None:
        self.is_depended_on = is_depended_on
        described(self, name, tr("{toggle}. The design depends on it.", toggle=tip) if is_depended_on else tip).update()

    def paintEvent(self, event: QPaintEvent) -> None:
        self.paint_face(event)
        if self.is_depended_on:
            with QPainter(self) as painter:
                painter.fillRect(_PAD, self.height() - 4, self.width() - 2 * _PAD, 2, self.palette().accent())

    def paint_face(self, event: QPaintEvent) -> None:
        super().paintEvent(event)


class CountToggles(QWidget):
    flipped = Signal(bool, int, str)

    def __init__(self) -> None:
        super().__init__()
        self._buttons: dict[tuple[bool, int], _Toggle] = {}
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setHorizontalSpacing(1)
        grid.setVerticalSpacing(3)
        for alive, caption in (False, tr("Birth")), (True, tr("Survival")):
            grid.addWidget(label(caption + " "), alive, 0)
            for count in range(_COUNTS):
                button = self._buttons[alive, count] = described(_Toggle(str(count)), _name(alive, count))
                button.setProperty("framed", True)
                button.setMinimumWidth(18)
                button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
                button.clicked.connect(partial(self._flip, alive, count))
                grid.addWidget(button, alive, 1 + count)
                grid.setColumnStretch(1 + count, 1)

    def __getitem__(self, key: tuple[bool, int]) -> _Toggle:
        return self._buttons[key]

    def show_rule(self, rule: Rule, extremes: Extremes) -> None:
        for (alive, count), button in self._buttons.items():
            outcomes = rule_toggles.outcomes(rule, alive, count)
            button.setChecked(True in outcomes)
            button.setEnabled(bool(outcomes))
            button.setText(f"{count}*" if len(outcomes) > 1 else str(count))
            name = _name(alive, count)
            tip = tr("{toggle}, in some shapes only", toggle=name) if len(outcomes) > 1 else name
            button.describe(name, tip, rule_toggles.is_fixed(rule, extremes, alive, count))

    def _flip(self, alive: bool, count: int) -> None:
        self.flipped.emit(alive, count, "")


class _LetterButton(_Toggle):
    """A letter under a picture of its shape."""

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self.letter: Letter | None = None
        self.is_about_survival = False
        self._theme = theme
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFixedSize(QSize(3 * _CELL + 2 * _PAD + 3, 3 * _CELL + _PAD + self.fontMetrics().height() + 4))

    def paint_face(self, event: QPaintEvent) -> None:
        assert self.letter
        colours = self._theme.colours
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(
                colours.accent if self.isChecked() or self.underMouse() or self.hasFocus() else colours.border
            )
            painter.setBrush(mixed(colours.window, colours.accent, 0.3) if self.isChecked() else colours.button)
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4)
            for y, cells in enumerate(self.letter.example.tolist()):
                for x, alive in enumerate(cells):
                    ink = colours.cell if alive else colours.wash(0.1)
                    if (x, y) == (1, 1):
                        ink = colours.accent if self.is_about_survival else colours.background
                    painter.fillRect(QRect(_PAD + 2 + x * _CELL, _PAD + y * _CELL, _CELL - 1, _CELL - 1), ink)
            painter.setPen(colours.text)
            painter.drawText(
                self.rect().adjusted(0, 3 * _CELL + _PAD, 0, -2), Qt.AlignmentFlag.AlignCenter, self.text()
            )


class LetterPicker(Popup):
    """Its buttons are made when it first opens."""

    flipped = Signal(bool, int, str)

    def __init__(self, opener: QAbstractButton, panel: QWidget, theme: Theme) -> None:
        super().__init__(opener, beside=panel)
        self.buttons: dict[tuple[int, int], _LetterButton] = {}
        self._theme = theme
        self._rule: Rule = LIFE
        self._extremes: Extremes = None
        self.half = described(QTabBar(expanding=False, drawBase=False), tr("Birth or survival"))
        self.half.addTab(tr("Birth"))
        self.half.addTab(tr("Survival"))
        self.half.currentChanged.connect(self._show)
        self._grid = QGridLayout()
        self._grid.setSpacing(2)
        lay_out(
            self,
            column(
                self.half, self._grid, label(tr("The design depends on the shapes that are underlined."), tone="faint")
            ),
        )

    def show_rule(self, rule: Rule, extremes: Extremes) -> None:
        self._rule, self._extremes = rule, extremes
        if self.isVisible():
            self._show()

    def prepare(self) -> None:
        if not self.buttons:
            for count in range(1, _COUNTS - 1):
                self._grid.addWidget(label(f"{count} "), count, 0)
                for place in range(_MOST_LETTERS):
                    button = self.buttons[count, place] = _LetterButton(self._theme)
                    button.clicked.connect(partial(self._flip, count, button))
                    self._grid.addWidget(button, count, 1 + place)
        self._show()

    def _show(self) -> None:
        alive = self.half.currentIndex() == 1
        letters = {count: rule_toggles.letters(self._rule, alive, count) for count in range(1, _COUNTS - 1)}
        for (count, place), button in self.buttons.items():
            if place < len(letters[count]):
                letter = button.letter = letters[count][place]
                button.is_about_survival = alive
                button.setText(letter.letter)
                button.setChecked(True in letter.outcomes)
                name = _name(alive, f"{count}{letter.letter}")
                button.describe(
                    name, name, rule_toggles.is_fixed(self._rule, self._extremes, alive, count, letter.letter)
                )
            button.setVisible(place < len(letters[count]))

    def _flip(self, count: int, button: _LetterButton) -> None:
        self.flipped.emit(self.half.currentIndex() == 1, count, button.text())
