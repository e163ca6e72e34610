"""A thumbnail of every rule."""

from collections.abc import Callable
from typing import Any

import numpy as np
from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, QSize, Qt, QTimer
from PySide6.QtGui import QIcon, QPainter, QPixmap, QShowEvent
from PySide6.QtWidgets import QListView, QWidget

from lifestudio.engine.wolfram import WolframRow, draws_sierpinski
from lifestudio.model.wolfram.experiment import Experiment
from lifestudio.model.wolfram.rule import ALL_RULES, WolframRule
from lifestudio.ui.canvas.surface import shaded_image
from lifestudio.ui.editor.commands import Commands
from lifestudio.ui.settings.text import as_tooltip, tr
from lifestudio.ui.settings.theme import Theme
from lifestudio.ui.widgets.controls import ChoiceBox, column, described, lay_out
from lifestudio.ui.widgets.panel import Panel
from lifestudio.ui.wolfram.controller import ActiveExperiment
from lifestudio.ui.wolfram.panels.rule import choose_rule, formula_of

Role = Qt.ItemDataRole
Index = QModelIndex | QPersistentModelIndex

_COLUMNS, _ROWS = 64, 32
_GAP = 6


class GalleryModel(QAbstractListModel):
    """A thumbnail is drawn when it first comes into view."""

    def __init__(self, parent: QWidget, theme: Theme) -> None:
        super().__init__(parent)
        self.rules: list[WolframRule] = list(ALL_RULES)
        self._widget, self._theme, self._start = parent, theme, WolframRow.first(Experiment())
        self._thumbnails: dict[WolframRule, QIcon] = {}
        theme.changed.connect(self._redraw)

    def rowCount(self, parent: Index | None = None) -> int:
        return len(self.rules)

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        rule = self.rules[index.row()]
        if role == Role.DisplayRole:
            return str(rule)
        if role == Role.ToolTipRole:
            return as_tooltip(tr("Rule {rule}: {formula}", rule=str(rule), formula=formula_of(rule)))
        if role == Role.DecorationRole:
            if rule not in self._thumbnails:
                self._thumbnails[rule] = self._thumbnail(rule)
            return self._thumbnails[rule]
        return None

    def list_rules(self, rules: list[WolframRule]) -> None:
        self.beginResetModel()
        self.rules = rules
        self.endResetModel()

    def start_from(self, start: Experiment) -> None:
        self._start = WolframRow.first(start)
        self._redraw()

    def _redraw(self) -> None:
        self._thumbnails.clear()
        self.dataChanged.emit(self.index(0), self.index(len(self.rules) - 1))

    def _thumbnail(self, rule: WolframRule) -> QIcon:
        colours, ratio = self._theme.colours, self._widget.devicePixelRatioF()
        # A cell is a whole number of device pixels, so a fractional scale factor shows a few cells more or fewer.
        zoom = round(ratio)
        columns, rows = round(_COLUMNS * ratio / zoom / 8) * 8, round(_ROWS * ratio / zoom)
        lines = self._start.under(rule).windows(-columns // 2, columns // 2, rows)
        packed = np.frombuffer(b"".join(bits.to_bytes(columns // 8, "little") for bits in lines), np.uint8)
        shades = np.unpackbits(packed, bitorder="little").reshape(rows, columns) * np.uint8(255)
        pixmap = QPixmap(columns * zoom, rows * zoom)
        pixmap.fill(colours.wash(0.07))
        with QPainter(pixmap) as painter:
            painter.drawImage(pixmap.rect(), shaded_image(shades, colours.cell))
        pixmap.setDevicePixelRatio(ratio)
        icon = QIcon(pixmap)
        icon.addPixmap(pixmap, QIcon.Mode.Selected)
        return icon


class RuleGallery(Panel):
    growth, breadth = 3, 11

    def __init__(self, active: ActiveExperiment, commands: Commands, theme: Theme) -> None:
        super().__init__()
        self._active = active
        self._is_following = False
        filters: dict[Callable[[WolframRule], bool], str] = {
            (lambda rule: True): tr("All 256 rules"),
            (lambda rule: rule.is_representative): tr("The 88 distinct rules"),
            draws_sierpinski: tr("Sierpinski triangles"),
        }
        tip = tr(
            "Distinct: the lowest of each set of rules that are mirror images or negatives of one another.\n"
            "Sierpinski: those that grow that triangle from one cell."
        )
        self.filter = ChoiceBox(tr("Rules to show"), filters, tip)
        self.filter.currentIndexChanged.connect(self._narrow)
        self.model = GalleryModel(self, theme)
        starts = {Experiment(): tr("From one cell"), Experiment().starting_at_random(0.5, 1): tr("From a random row")}
        self.start = ChoiceBox(tr("First row of the thumbnails"), starts)
        self.start.currentIndexChanged.connect(lambda: self.model.start_from(self.start.value))
        self.list = described(QListView(uniformItemSizes=True), tr("Gallery"), tr("Choose a rule (G)"))
        self.list.setViewMode(QListView.ViewMode.IconMode)
        self.list.setMovement(QListView.Movement.Static)
        self.list.setResizeMode(QListView.ResizeMode.Adjust)
        self.list.setIconSize(QSize(_COLUMNS, _ROWS))
        self.list.setGridSize(QSize(_COLUMNS + _GAP, _ROWS + self.fontMetrics().height() + 2 * _GAP))
        self.list.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.list.verticalScrollBar().setSingleStep(_ROWS)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.list.setSelectionRectVisible(False)
        self.list.setModel(self.model)
        self.list.selectionModel().selectionChanged.connect(self._choose)
        commands.bind("gallery", lambda: self.reveal(self.list))
        lay_out(self, column(self.filter, self.start, self.list))
        self.setMinimumWidth(2 * self.list.gridSize().width() + self.list.verticalScrollBar().sizeHint().width() + 18)
        active.settled.connect(self._show)
        self._show()

    def showEvent(self, event: QShowEvent) -> None:
        QTimer.singleShot(0, self, lambda: self.list.scrollTo(self.list.currentIndex()))

    def _narrow(self) -> None:
        self.model.list_rules(list(filter(self.filter.value, ALL_RULES)))
        self._show()

    def _choose(self) -> None:
        if not self._is_following and (chosen := self.list.selectedIndexes()):
            choose_rule(self._active, self.model.rules[chosen[0].row()])

    def _show(self) -> None:
        rule, rules = self._active.experiment.rule, self.model.rules
        self._is_following = True
        if rule in rules:
            self.list.setCurrentIndex(self.model.index(rules.index(rule)))
        else:
            self.list.clearSelection()
        self._is_following = False
