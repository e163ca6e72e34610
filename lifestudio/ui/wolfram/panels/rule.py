"""The rule as a number, as bits and as tiles, with its equivalents and its formula."""

import re
from dataclasses import replace
from functools import partial
from itertools import zip_longest

from PySide6.QtCore import QRectF, QRegularExpression, QSize, Qt
from PySide6.QtGui import QFont, QPainter, QPaintEvent, QPen, QRegularExpressionValidator
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from lifestudio.model.wolfram.rule import NEIGHBOURHOODS, RULE_COUNT, WolframRule
from lifestudio.ui.editor.commands import Commands
from lifestudio.ui.settings.text import tr
from lifestudio.ui.settings.theme import Theme, faded
from lifestudio.ui.widgets.controls import column, described, label, lay_out, row, small_button
from lifestudio.ui.widgets.fields import NumberField, TextField
from lifestudio.ui.widgets.panel import Panel
from lifestudio.ui.wolfram.controller import ActiveExperiment
from lifestudio.ui.wolfram.tool_controller import WolframTools

_SMALLEST_CELL, _LARGEST_CELL, _TILE_PADDING = 8, 13, 2
_MOST_EQUIVALENTS = 3


def choose_rule(active: ActiveExperiment, rule: WolframRule) -> None:
    active.apply(tr("Change the Rule"), lambda experiment: replace(experiment, rule=rule))


class RuleTile(QAbstractButton):
    """A neighbourhood under its index, above what it becomes and that bit's weight in the rule's number.

    It is checked when it becomes a live cell.
    """

    def __init__(self, theme: Theme, neighbourhood: int) -> None:
        super().__init__()
        self.is_lit = False
        self._theme, self._neighbourhood = theme, neighbourhood
        self.setCheckable(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        tip = tr(
            "Click to change what {cells} becomes. That is {index} in binary, so a live cell adds {weight}.",
            cells=f"{neighbourhood:03b}",
            index=neighbourhood,
            weight=1 << neighbourhood,
        )
        described(self, f"{neighbourhood:03b}", tip)

    def sizeHint(self) -> QSize:
        lines = 2 * self.fontMetrics().height()
        return QSize(3 * _SMALLEST_CELL + 2 * _TILE_PADDING, 2 * _LARGEST_CELL + 2 * _TILE_PADDING + lines)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = self._theme.colours
        side = min((self.width() - 2 * _TILE_PADDING) // 3, _LARGEST_CELL)
        left, top = (self.width() - 3 * side) // 2, (self.height() - 2 * side - _TILE_PADDING) // 2
        cells = [(left + place * side, top, self._neighbourhood >> 2 - place & 1) for place in range(3)]
        cells.append((left + side, top + side + _TILE_PADDING, self.isChecked()))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.hasFocus():
                painter.setPen(QPen(colours.text, 1, Qt.PenStyle.DashLine))
            else:
                painter.setPen(colours.accent if self.is_lit or self.underMouse() else colours.border)
            painter.setBrush(faded(colours.accent, 0.45) if self.is_lit else colours.button)
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
            painter.setPen(colours.wash(0.5))
            for x, y, alive in cells:
                painter.setBrush(colours.cell if alive else colours.background)
                painter.drawRect(x, y, side, side)
            words, middle = self.rect().adjusted(0, 2, 0, -2), Qt.AlignmentFlag.AlignHCenter
            painter.setPen(colours.faint_text)
            painter.drawText(words, middle | Qt.AlignmentFlag.AlignTop, str(self._neighbourhood))
            painter.setPen(colours.text if self.isChecked() else colours.faint_text)
            font = self.font()
            font.setBold(self.isChecked())
            font.setStretch(QFont.Stretch.SemiCondensed)
            painter.setFont(font)
            painter.drawText(words, middle | Qt.AlignmentFlag.AlignBottom, str(1 << self._neighbourhood))


class WolframRulePanel(Panel):
    def __init__(self, active: ActiveExperiment, commands: Commands, theme: Theme, tools: WolframTools) -> None:
        super().__init__()
        self._active, self._tools = active, tools
        self.number = NumberField(tr("Rule number"), 0, RULE_COUNT - 1, 0, tr("0 to 255 (Page Up, Page Down)"))
        self.number.setWrapping(True)
        self.number.valueChanged.connect(lambda number: choose_rule(active, WolframRule(number)))
        tip = tr("The number in binary: one digit for each tile")
        self.bits = TextField(tr("Bits"), tip, self._choose_bits, active.notify)
        self.bits.setValidator(QRegularExpressionValidator(QRegularExpression("[01]*"), self))
        self.bits.setMaxLength(len(NEIGHBOURHOODS))
        self.bits.textEdited.connect(self._type_bits)
        self.tiles = {neighbourhood: RuleTile(theme, neighbourhood) for neighbourhood in NEIGHBOURHOODS}
        for neighbourhood, tile in self.tiles.items():
            tile.clicked.connect(partial(self._toggle, neighbourhood))
        choices = (partial(self._choose_equivalent, place) for place in range(_MOST_EQUIVALENTS))
        self.equivalents = [small_button("", tr("Equivalents"), choose) for choose in choices]
        for button in self.equivalents:
            button.setFixedSize(self.fontMetrics().size(0, "0000") + QSize(8, 8))
        tip = tr("p, q and r are the left, centre and right cells")
        self.formula = described(label(wraps=True), tr("Formula"), tip)
        self.formula.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        commands.bind("next_rule", partial(self._step, 1))
        commands.bind("previous_rule", partial(self._step, -1))

        tiles = row(*self.tiles.values())
        tiles.setSpacing(1)
        spelling = row(label(tr("Number")), self.number, label(tr("Bits")), self.bits, stretch=self.bits)
        # Sizes are fixed so that a new rule does not lay out and repaint the whole window.
        self.formula.setFixedHeight(2 * self.fontMetrics().lineSpacing())
        self.formula.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        formula = row(label(tr("Formula")), self.formula, stretch=self.formula)
        equivalents = row(label(tr("Equivalents")), *self.equivalents, None)
        lay_out(self, column(spelling, tiles, formula, equivalents, None))
        for signal in (tools.changed, active.drawn):
            signal.connect(self._light_tile)
        active.settled.connect(self._show)
        self._show()

    def _light_tile(self) -> None:
        ancestry = self._tools.ancestry()
        neighbourhood = ancestry.neighbourhood if ancestry else None
        for own, tile in self.tiles.items():
            if tile.is_lit != (own == neighbourhood):
                tile.is_lit = own == neighbourhood
                tile.update()

    def _step(self, change: int) -> None:
        choose_rule(self._active, WolframRule((self._active.experiment.rule.number + change) % RULE_COUNT))

    def _toggle(self, neighbourhood: int) -> None:
        choose_rule(self._active, self._active.experiment.rule.toggled(neighbourhood))

    def _choose_equivalent(self, place: int) -> None:
        choose_rule(self._active, self._active.experiment.rule.equivalents[place])

    def _type_bits(self, bits: str) -> None:
        if len(bits) == len(NEIGHBOURHOODS):
            self.bits.commit()

    def _choose_bits(self, bits: str) -> None:
        choose_rule(self._active, WolframRule(int(bits, 2)) if bits else self._active.experiment.rule)

    def _show(self) -> None:
        rule = self._active.experiment.rule
        self.number.show_value(rule.number)
        self.bits.show_text(rule.bits)
        self.summarise(str(rule))
        for neighbourhood, tile in self.tiles.items():
            tile.setChecked(bool(rule.outcome(neighbourhood)))
        self.formula.setText(formula_of(rule))
        for button, other in zip_longest(self.equivalents, rule.equivalents):
            button.setEnabled(other is not None)
            button.setText("–" if other is None else str(other))
            described(button, tr("No further equivalent") if other is None else _relation(rule, other))


def formula_of(rule: WolframRule) -> str:
    words = {"and": tr("and"), "or": tr("or"), "xor": tr("xor"), "not": tr("not")}
    return re.sub("[a-z]{2,}", lambda word: words[word[0]], rule.formula)


def _relation(rule: WolframRule, other: WolframRule) -> str:
    if other == rule.mirrored:
        return tr("Rule {rule}: left and right exchanged", rule=str(other))
    if other == rule.complemented:
        return tr("Rule {rule}: alive and dead exchanged", rule=str(other))
    return tr("Rule {rule}: left and right, and alive and dead, exchanged", rule=str(other))
