"""The rule, three ways that stay in step: a preset, toggles, and text."""

import re
from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QGridLayout

from lifestudio.analysis.cycle import Cycle
from lifestudio.editing.life import rule_toggles
from lifestudio.model import LifeError, Message, Rule
from lifestudio.model.limits import MAX_RANGE, MAX_STATES
from lifestudio.model.rules import PRESETS, NeighbourhoodShape, RangeRule, parse_rule
from lifestudio.model.rules.generations import base_of
from lifestudio.model.rules.neighbourhood import HEXAGONAL, MOORE, VON_NEUMANN
from lifestudio.ui.jobs.live_query import LiveQuery
from lifestudio.ui.life.controller import ActiveDesign
from lifestudio.ui.life.settings.toggles import CountToggles, LetterPicker
from lifestudio.ui.settings.text import shown, tr
from lifestudio.ui.settings.theme import Theme
from lifestudio.ui.widgets.controls import Note, column, combo_box, holder, label, lay_out, row, small_button
from lifestudio.ui.widgets.dialogs import Choice, Role
from lifestudio.ui.widgets.fields import NumberField, WrappingField
from lifestudio.ui.widgets.panel import Panel

# The other presets are proper names.
_TRANSLATED_PRESETS = (
    Message("Life"),
    Message("Day & Night"),
    Message("Life without Death"),
    Message("Maze"),
    Message("Seeds"),
    Message("Replicator"),
    Message("Birth on 2 or 3"),
    Message("Bosco's Rule"),
)
_NEAREST = {MOORE: Message("8: all around"), HEXAGONAL: Message("6: hexagonal"), VON_NEUMANN: Message("4: von Neumann")}
_SHAPES = {
    NeighbourhoodShape.SQUARE: Message("Square"),
    NeighbourhoodShape.DIAMOND: Message("Diamond"),
    NeighbourhoodShape.ROUND: Message("Round"),
}
# A longer rule gets a row to itself.
_LONGEST_BESIDE_PRESETS = 11


class RulePanel(Panel):
    def __init__(self, active: ActiveDesign, theme: Theme, cycles: LiveQuery[Cycle]) -> None:
        super().__init__()
        self._active, self._cycles = active, cycles
        self._rule: Rule | None = None
        names = {message.template: shown(message) for message in _TRANSLATED_PRESETS}
        self.presets = combo_box(tr("Preset rule"))
        self.presets.setPlaceholderText(tr("Custom"))
        self.presets.setMaxVisibleItems(len(PRESETS))
        for name, spelling in PRESETS.items():
            self.presets.addItem(names.get(name, name), spelling)
        self.presets.activated.connect(lambda: self._attempt(lambda rule: parse_rule(self.presets.currentData())))
        tip = tr("Type a rule, such as B36/S23, B2-a/S12, 345/2/4 or WireWorld")
        self.field = WrappingField(tr("Rule"), tip, self._choose_typed, self._refuse)
        self.problem = Note("warning")
        self.field.textChanged.connect(lambda: self.problem.say())
        self.toggles = CountToggles()
        self.toggles.flipped.connect(self._flip)
        self.neighbourhood = combo_box(tr("Neighbours"))
        self.neighbourhood.activated.connect(self._choose_neighbourhood)
        self.more_button = small_button(
            "…", tr("More states, a wider range, Hensel’s letters, and the other rules that the design runs in")
        )
        self.more_button.setCheckable(True)
        self.more_button.toggled.connect(self._show_rows)
        self.states = NumberField(tr("States"), 2, MAX_STATES, 2, tr("With more than two, a cell fades before it dies"))
        self.states.valueChanged.connect(
            lambda count: self._attempt(partial(rule_toggles.with_state_count, states=count))
        )
        self.range = NumberField(tr("Range"), 1, MAX_RANGE, 1, tr("How far away the neighbours can be"))
        self.range.valueChanged.connect(lambda reach: self._attempt(partial(rule_toggles.with_range, reach=reach)))
        self.letters_button = small_button(tr("Letters"), tr("Choose among the shapes of each count: Hensel’s letters"))
        self.letters = LetterPicker(self.letters_button, self, theme)
        self.letters.flipped.connect(self._flip)
        self.extremes = small_button(tr("Least"), tr("Least rule")), small_button(tr("Greatest"), tr("Greatest rule"))
        for index, button in enumerate(self.extremes):
            button.clicked.connect(partial(self._choose_extreme, index))

        self._top = QGridLayout()
        self._top.setSpacing(5)
        self._top.addWidget(self.presets, 0, 0)
        self._top.addWidget(self.field, 0, 1)
        self._top.setColumnStretch(0, 4)
        self._top.setColumnStretch(1, 3)
        self._neighbours = holder(
            row(label(tr("Neighbours")), self.neighbourhood, self.more_button, stretch=self.neighbourhood)
        )
        self._more = holder(
            row(label(tr("States")), self.states, label(tr("Range")), self.range, None, self.letters_button)
        )
        self._elsewhere = holder(row(label(tr("Other rules")), None, *self.extremes))
        lay_out(
            self, column(self._top, self.problem, self.toggles, self._neighbours, self._more, self._elsewhere, None)
        )
        cycles.changed.connect(self._mark)
        active.revised.connect(self._follow)
        for signal in (active.interrupted, active.switched):
            signal.connect(self._abandon_typing)
        self._follow()

    @property
    def _cycle(self) -> Cycle:
        return self._cycles.answer or Cycle()

    def _follow(self) -> None:
        if self._active.sheet.ground.rule is not self._rule:
            self._show()

    def _abandon_typing(self) -> None:
        if self.problem.text() or self.field.is_typed:
            self._show()

    def _show(self) -> None:
        rule = self._rule = self._active.sheet.ground.rule
        spelling = str(rule)
        self.presets.setCurrentIndex(self.presets.findData(spelling))
        self.summarise("   ".join(dict.fromkeys(filter(None, [self.presets.currentText(), spelling]))))
        self.field.show_text(spelling)
        self.problem.say()
        self._place_field(is_long=len(spelling) > _LONGEST_BESIDE_PRESETS)
        self.states.show_value(rule.states)
        self.range.show_value(rule.range)
        self.neighbourhood.clear()
        if base := base_of(rule):
            self._list_neighbourhoods(_NEAREST, base.neighbours)
        elif isinstance(rule, RangeRule):
            self._list_neighbourhoods(_SHAPES, rule.shape)
        if rule.states > 2 or rule.range > 1 or (base and base.counts is None):
            self.more_button.setChecked(True)
        self._show_rows()
        self._mark()

    def _mark(self) -> None:
        """What the design depends on."""
        rule, extremes = self._active.sheet.ground.rule, self._cycle.rules
        if base_of(rule):
            self.toggles.show_rule(rule, extremes)
            self.letters.show_rule(rule, extremes)
        tip = tr("For a still life, an oscillator or a spaceship")
        if extremes:
            least, greatest = map(str, extremes)
            tip = tr("The design runs the same in every rule from {one} to {other}", one=least, other=greatest)
        for button in self.extremes:
            button.setToolTip(tip)
            button.setEnabled(bool(extremes))

    def _choose_extreme(self, index: int) -> None:
        if extremes := self._cycle.rules:
            self._attempt(lambda _: extremes[index])

    def _place_field(self, is_long: bool) -> None:
        if is_long != (self._top.itemAtPosition(1, 0) is not None):
            for widget in (self.presets, self.field):
                self._top.removeWidget(widget)
            self._top.addWidget(self.presets, 0, 0, 1, 1 + is_long)
            self._top.addWidget(self.field, is_long, not is_long, 1, 1 + is_long)

    def _list_neighbourhoods(self, names: dict, chosen: object) -> None:
        self.neighbourhood.addItems([shown(name) for name in names.values()])
        self.neighbourhood.setCurrentIndex(list(names).index(chosen))

    def _show_rows(self) -> None:
        """A table has nothing to adjust, and a wide range no toggles."""
        rule = self._active.sheet.ground.rule
        base, is_adjustable = base_of(rule), rule_toggles.is_adjustable(rule)
        self.toggles.setVisible(base is not None)
        self.letters_button.setVisible(base is not None and base.neighbours != VON_NEUMANN)
        self._neighbours.setVisible(is_adjustable)
        self._more.setVisible(is_adjustable and self.more_button.isChecked())
        self._elsewhere.setVisible(base is not None and self.more_button.isChecked())

    def _flip(self, alive: bool, count: int, letter: str) -> None:
        self._attempt(lambda rule: rule_toggles.toggled(rule, alive, count, letter or None))

    def _choose_neighbourhood(self, index: int) -> None:
        rule = self._active.sheet.ground.rule
        if isinstance(rule, RangeRule):
            self._attempt(partial(rule_toggles.with_range, reach=rule.range, shape=list(_SHAPES)[index]))
        elif (base := base_of(rule)) and base.neighbours != list(_NEAREST)[index]:
            self._attempt(partial(rule_toggles.counting, neighbours=list(_NEAREST)[index]))

    def _choose_typed(self, text: str) -> None:
        file = self._active.document.file
        parse = partial(parse_rule, text, [file.path.parent] if file else [])
        if re.fullmatch(r"[\w-]+", text):
            # It may name a table, and a large one takes seconds to read.
            self._active.edits.prepare(parse, lambda rule: self._attempt(lambda _: rule), self._refuse)
        else:
            self._choose(parse())

    def _refuse(self, error: LifeError) -> None:
        self.problem.say(error)
        self.reveal()

    def _attempt(self, change: Callable[[Rule], Rule]) -> None:
        def attempt() -> None:
            try:
                self._choose(change(self._active.sheet.ground.rule))
            except LifeError as error:
                self._show()
                self.problem.say(error)

        self._active.document.in_turn(attempt)

    def _choose(self, rule: Rule) -> None:
        edits, sheet = self._active.edits, self._active.sheet

        def change() -> None:
            edits.apply(Message("Change the Rule"), lambda sheet: sheet.under(rule), slow=False)
            self._show()

        sheet.under(rule)
        if (rule, str(rule)) == (sheet.ground.rule, str(sheet.ground.rule)):
            self._show()
        elif lost := sheet.contents.loss_under(rule):
            go_on = Choice(tr("Change the Rule"), change, Role.DestructiveRole)
            edits.ask(
                self, shown(lost) + "\n\n" + tr("Changing the rule would erase them."), [go_on], declined=self._show
            )
        else:
            change()
