"""The rule, three ways that stay in step: a preset, toggles, and text."""

from functools import partial

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QGridLayout, QLineEdit, QSizePolicy, QToolButton, QWidget

from lifestudio.editing.life import rule_toggles
from lifestudio.editing.life.editor_state import EditorState
from lifestudio.editing.life.explain import counted
from lifestudio.model.errors import LifeError
from lifestudio.model.messages import Message
from lifestudio.model.rules import PRESETS, Rule
from lifestudio.model.rules.neighbourhood import HEXAGONAL, MOORE, VON_NEUMANN
from lifestudio.ui.documents.document import Document
from lifestudio.ui.life.edits import Edits
from lifestudio.ui.settings.text import shown, tr
from lifestudio.ui.widgets.controls import column, combo_box, described, label, lay_out, row, small_button

# The other presets are proper names.
_TRANSLATED_PRESETS = (
    Message("Life"),
    Message("Day & Night"),
    Message("Life without Death"),
    Message("Maze"),
    Message("Seeds"),
    Message("Replicator"),
    Message("Birth on 2 or 3"),
)


class RulePanel(QWidget):
    def __init__(self, document: Document[EditorState], edits: Edits) -> None:
        super().__init__()
        self._edits = edits
        self._rule: Rule | None = None
        names = {message.template: shown(message) for message in _TRANSLATED_PRESETS}
        self.presets = combo_box(tr("Preset rule"))
        self.presets.setPlaceholderText(tr("Custom"))
        self.presets.setMaxVisibleItems(len(PRESETS))
        for name, spelling in PRESETS.items():
            self.presets.addItem(names.get(name, name), spelling)
        self.presets.activated.connect(lambda: self._choose(Rule.parse(self.presets.currentData())))
        self.field = described(
            QLineEdit(), tr("Rule"), tr("Type a rule, such as B36/S23, B2-a/S12 or B2/S34H, then press Enter")
        )
        self.field.editingFinished.connect(self._choose_typed)
        self.field.textEdited.connect(lambda: self._explain(None))
        self.neighbourhood = combo_box(tr("Neighbours"))
        self.neighbourhood.addItem(tr("8: all around"), MOORE)
        self.neighbourhood.addItem(tr("6: hexagonal"), HEXAGONAL)
        self.neighbourhood.addItem(tr("4: von Neumann"), VON_NEUMANN)
        self.neighbourhood.activated.connect(self._choose_neighbourhood)
        self.problem = label(tone="warning", wraps=True)
        self.problem.hide()

        grid = QGridLayout()
        grid.setHorizontalSpacing(1)
        grid.setVerticalSpacing(3)
        self.toggles: dict[tuple[bool, int], QToolButton] = {}
        for alive, caption in (False, tr("Birth")), (True, tr("Survival")):
            grid.addWidget(label(caption + " "), alive, 0)
            for count in range(9):
                self.toggles[alive, count] = self._toggle(alive, count)
                grid.addWidget(self.toggles[alive, count], alive, 1 + count)
        grid.addWidget(label(tr("Neighbours") + " "), 2, 0)
        grid.addWidget(self.neighbourhood, 2, 1, 1, 9)
        top = row(self.presets, self.field)
        top.setStretch(0, 3)
        top.setStretch(1, 2)
        lay_out(self, column(top, self.problem, grid))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        document.revised.connect(self._follow)
        document.interrupted.connect(self._abandon_typing)
        self._follow()

    def _toggle(self, alive: bool, count: int) -> QToolButton:
        name = tr("Survival on {count}", count=count) if alive else tr("Birth on {count}", count=count)
        button = small_button(str(count), name)
        button.setCheckable(True)
        button.setMinimumWidth(20)
        button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        button.clicked.connect(partial(self._flip, alive, count))
        return button

    def _follow(self) -> None:
        if self._edits.sheet.ground.rule != self._rule:
            self._show()

    def _abandon_typing(self) -> None:
        if self.problem.text() or self.field.isModified():
            self._show()

    def _show(self) -> None:
        rule = self._rule = self._edits.sheet.ground.rule
        neighbours = counted(rule)
        self.presets.setCurrentIndex(self.presets.findData(str(rule)))
        self.neighbourhood.setCurrentIndex(self.neighbourhood.findData(neighbours))
        self.field.setText(str(rule))
        self.field.setCursorPosition(0)
        self._explain(None)
        for (alive, count), button in self.toggles.items():
            outcomes = rule_toggles.outcomes(rule, neighbours, alive, count)
            with QSignalBlocker(button):
                button.setChecked(True in outcomes)
            button.setEnabled(bool(outcomes))
            button.setText(f"{count}*" if len(outcomes) > 1 else str(count))
            partly = tr("{toggle}, in some shapes only", toggle=button.accessibleName())
            button.setToolTip(partly if len(outcomes) > 1 else button.accessibleName())

    def _explain(self, error: LifeError | None) -> None:
        self.problem.setText(shown(error) if error else "")
        self.problem.setVisible(error is not None)

    def _flip(self, alive: bool, count: int) -> None:
        rule = self._edits.sheet.ground.rule
        self._choose(rule_toggles.toggled(rule, counted(rule), alive, count))

    def _choose_neighbourhood(self) -> None:
        rule, neighbours = self._edits.sheet.ground.rule, self.neighbourhood.currentData()
        if neighbours != counted(rule):
            self._choose(rule_toggles.counting(rule, counted(rule), neighbours))

    def _choose_typed(self) -> None:
        if self.field.isModified():
            try:
                self._choose(Rule.parse(self.field.text()))
            except LifeError as error:
                self._explain(error)

    def _choose(self, rule: Rule) -> None:
        try:
            self._edits.sheet.under(rule)
        except LifeError as error:
            self._show()
            self._explain(error)
        else:
            self._edits.apply(Message("Change the Rule"), lambda sheet: sheet.under(rule), slow=False)
            self._show()
