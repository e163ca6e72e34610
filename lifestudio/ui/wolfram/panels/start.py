"""The first row, the edges, and the size of the picture."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFormLayout, QSpinBox

from lifestudio.model.wolfram.experiment import (
    MAX_LENGTH,
    MAX_WIDTH,
    ONE_CELL,
    RULE_110_BACKGROUND,
    Experiment,
    Seed,
    parse_row,
    spell_row,
)
from lifestudio.ui.editor.commands import Commands
from lifestudio.ui.settings.text import number, shown, tr
from lifestudio.ui.widgets.controls import ChoiceBox, label, lay_out, row, small_button
from lifestudio.ui.widgets.fields import NumberField, TextField
from lifestudio.ui.widgets.panel import Panel
from lifestudio.ui.wolfram.controller import ActiveExperiment
from lifestudio.ui.wolfram.player import EDGES

_MOST_CELLS_SHOWN = 10_000
_MOST_SEED = 999_999
_WIDEST_QUICK_ROW = 2**20


class StartPanel(Panel):
    def __init__(self, active: ActiveExperiment, commands: Commands) -> None:
        super().__init__()
        self._active = active
        commands.bind("one_cell", self._start_with_one_cell)
        commands.bind("fill", self._start_at_another_random)
        commands.bind("clear", self._clear)
        self.one_cell_button = commands.push_button("one_cell", tr("One cell"))
        self.random_button = commands.push_button("fill", tr("Random"))
        self.clear_button = commands.push_button("clear", tr("Clear"))
        tip = tr("The share of live cells in a random row")
        self.density = NumberField(tr("Density"), 0, 100, 50, tip, unit=" %", step=5)
        self.seed = NumberField(tr("Seed"), 0, _MOST_SEED, 1, tr("The same seed gives the same random row"))
        tip = tr("The middle of the first row, as 0 and 1 or as . and *")
        self.cells = TextField(tr("Cells"), tip, self._type_cells, active.notify)
        self.cells.setMaxLength(2 * MAX_WIDTH)
        tip = tr("What repeats around the cells, such as 0 or 011")
        self.background = TextField(tr("Background"), tip, self._use_background, active.notify)
        tip = tr("Use rule 110’s background")
        self.background_110_button = small_button("110", tip, lambda: self._use_background(RULE_110_BACKGROUND))
        self.edges = ChoiceBox(tr("Edges"), {edges: name for edges, (name, _) in EDGES.items()})
        for place, (_, meaning) in enumerate(EDGES.values()):
            self.edges.setItemData(place, shown(meaning), Qt.ItemDataRole.ToolTipRole)
        self._meaning = label(tone="faint", wraps=True)
        self._meaning.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.edges.activated.connect(self._choose_edges)
        self.columns = NumberField(tr("Width"), 1, MAX_WIDTH, 1, tr("The cells in a finite row, or in a random one"))
        self.columns.valueChanged.connect(self._resize)
        self.length = NumberField(tr("Generations"), 0, MAX_LENGTH, 0, tr("The last generation of the picture"))
        self.length.setStepType(QSpinBox.StepType.AdaptiveDecimalStepType)
        self.length.valueChanged.connect(self._lengthen)
        for box in (self.density, self.seed):
            box.valueChanged.connect(self._start_at_random)

        for narrow in (self.one_cell_button, self.random_button, self.clear_button):
            narrow.setMinimumWidth(1)
        form = QFormLayout(verticalSpacing=4, horizontalSpacing=6)
        form.addRow(row(self.one_cell_button, self.random_button, self.clear_button))
        form.addRow(tr("Density"), row(self.density, label(tr("Seed")), self.seed, stretch=self.seed))
        form.addRow(tr("Cells"), self.cells)
        form.addRow(tr("Background"), row(self.background, self.background_110_button))
        form.addRow(tr("Width"), self.columns)
        form.addRow(tr("Generations"), self.length)
        form.addRow(tr("Edges"), self.edges)
        form.addRow(self._meaning)
        lay_out(self, form)
        active.settled.connect(self._show)
        self._show()

    @property
    def _chance(self) -> tuple[float, int]:
        return self.density.value() / 100, self.seed.value()

    def _apply_to_row(self, label: str, change: Callable[[Experiment], Experiment], width: int) -> None:
        is_slow = width > _WIDEST_QUICK_ROW or self._active.document.is_busy
        (self._active.apply_in_background if is_slow else self._active.apply)(label, change)

    def _start_with_one_cell(self) -> None:
        self._active.apply(tr("Start from One Cell"), lambda old: replace(old, seed=ONE_CELL, background="0"))

    def _start_at_another_random(self) -> None:
        if self._active.experiment.starts_at_random(*self._chance):
            self.seed.setValue((self.seed.value() + 1) % (_MOST_SEED + 1))
        else:
            self._start_at_random()

    def _start_at_random(self) -> None:
        chance, width = self._chance, self._active.experiment.width
        self._apply_to_row(tr("Fill at Random"), lambda old: old.starting_at_random(*chance), width)

    def _clear(self) -> None:
        self._active.apply(tr("Clear"), lambda old: replace(old, seed=Seed()), refit=False)

    def _type_cells(self, text: str) -> None:
        self._active.apply_or_raise(
            tr("Type the First Row"),
            lambda old: old.starting_with(parse_row(text)) if text else replace(old, seed=Seed()),
        )

    def _use_background(self, text: str) -> None:
        label = tr("Change the Background")
        self._active.apply_or_raise(label, lambda old: old.over_background(spell_row(parse_row(text or "0"))))

    def _choose_edges(self) -> None:
        self._active.apply(tr("Change the Edges"), lambda old: replace(old, edges=self.edges.value))

    def _resize(self, width: int) -> None:
        def resized(old: Experiment) -> Experiment:
            new = old.resized(width)
            return new.starting_at_random(*chance) if old.starts_at_random(*chance) else new

        chance = self._chance
        self._apply_to_row(tr("Change the Width"), resized, max(width, self._active.experiment.width))

    def _lengthen(self, length: int) -> None:
        self._active.apply(tr("Change the Length"), lambda old: old.lasting(length))

    def _show(self) -> None:
        experiment = self._active.experiment
        cells = experiment.middle_cells()
        is_long = len(cells) > _MOST_CELLS_SHOWN
        self.cells.show_text("" if is_long else spell_row(cells))
        self.cells.setPlaceholderText(tr("Too many to show") if is_long else tr("Type 0 and 1"))
        self.background.show_text(experiment.background)
        self.edges.show_value(experiment.edges)
        self._meaning.setText(shown(EDGES[experiment.edges][1]))
        self.columns.show_value(experiment.width)
        self.length.show_value(experiment.length)
        self.summarise(f"{self.edges.currentText()}   {number(experiment.width)} × {number(experiment.length)}")
