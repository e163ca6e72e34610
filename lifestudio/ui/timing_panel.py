"""Live speed, and a table of timed runs."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QHeaderView, QLineEdit, QPushButton, QTableWidget, QTableWidgetItem, QWidget

from lifestudio.model.progress import Progress
from lifestudio.ui.canvas.view import Canvas
from lifestudio.ui.commands import Commands
from lifestudio.ui.jobs import Jobs
from lifestudio.ui.player import Player
from lifestudio.ui.text import as_tooltip, brief, decimal, number, parse_count, tr
from lifestudio.ui.widgets import column, described, label, lay_out, row

_WIDEST_COLUMN = 150


class Trial(NamedTuple):
    """A run to be timed. Its work gives the seconds taken and the final population."""

    rule: str
    world: str
    work: Callable[[Progress], tuple[float, int]]


def rate(generations_a_second: float) -> str:
    return decimal(generations_a_second, 1) if generations_a_second < 9.95 else brief(round(generations_a_second))


class TimingPanel(QWidget):
    def __init__(self, player: Player, canvas: Canvas, commands: Commands, jobs: Jobs, trial: Callable[[int], Trial]):
        super().__init__()
        self._player, self._canvas, self._trial = player, canvas, trial
        self._worker = jobs.worker()
        self.live = label(tone="faint", wraps=True)
        self.count = described(QLineEdit(number(1000)), tr("Generations to time"))
        start = commands.bind("time", self._time)
        self.count.returnPressed.connect(start.trigger)
        self.start_button = described(QPushButton(), tr("Time the Run"), start.toolTip())
        self.start_button.clicked.connect(start.trigger)
        self._headings = [tr("Topology"), tr("Seconds"), tr("Gen/s"), tr("Population"), tr("Rule"), tr("Generations")]
        self.table = described(QTableWidget(0, len(self._headings)), tr("Timed runs"))
        self.table.setHorizontalHeaderLabels(self._headings)
        self.table.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.table.setHorizontalScrollMode(QTableWidget.ScrollMode.ScrollPerPixel)
        self.table.setTabKeyNavigation(False)
        self.table.setWordWrap(False)
        self.table.verticalHeader().hide()
        self.table.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.table.horizontalHeader().setMaximumSectionSize(_WIDEST_COLUMN)
        self.copy_button = described(QPushButton(tr("Copy")), tr("Copy the table, ready for a spreadsheet"))
        self.copy_button.clicked.connect(self._copy)
        clear_button = described(QPushButton(tr("Clear")), tr("Empty the table"))
        clear_button.clicked.connect(lambda: self.table.setRowCount(0))
        timing = row(self.count, label(tr("generations")), self.start_button)
        lay_out(self, column(self.live, timing, self.table, row(None, clear_button, self.copy_button)))
        player.measured.connect(self._show_live)
        self._show_live()
        self._show_button()

    def _show_live(self) -> None:
        speed = self._player.generations_a_second
        costs = tr(
            "Each frame: engine {engine} ms, drawing {drawing} ms",
            engine=decimal(1000 * self._player.engine_seconds_a_frame, 1),
            drawing=decimal(1000 * self._canvas.drawing_seconds, 1),
        )
        pace = tr("Not running") if speed is None else tr("{rate} generations a second", rate=rate(speed))
        self.live.setText(f"{pace}\n{costs}")

    def _show_button(self) -> None:
        self.start_button.setText(tr("Cancel") if self._worker.job else tr("Time"))

    def _time(self) -> None:
        if self._worker.job:
            self._worker.abandon()
            return
        generations = parse_count(self.count.text())
        # A run in the window would compete for the processor.
        self._player.stop()
        trial = self._trial(generations)
        self._worker.start(
            trial.work,
            lambda result: self._add(trial, generations, *result),
            abandoned=self._show_button,
            label=tr("Timing…"),
            needs=self._player.needs,
        )
        self._show_button()

    def _add(self, trial: Trial, generations: int, seconds: float, population: int) -> None:
        speed = min(generations, 10**290) / max(seconds, 1e-9)
        point = decimal(0, 1)[1]
        cells = [
            (trial.world, trial.world),
            (decimal(seconds, 4), f"{seconds:.6f}".replace(".", point)),
            (rate(speed), f"{speed:.1f}".replace(".", point)),
            (brief(population), str(population)),
            (trial.rule, trial.rule),
            (brief(generations), str(generations)),
        ]
        place = self.table.rowCount()
        self.table.insertRow(place)
        for index, (text, exact) in enumerate(cells):
            item = QTableWidgetItem(text)
            item.setData(Qt.ItemDataRole.UserRole, exact)
            item.setToolTip(as_tooltip(exact))
            self.table.setItem(place, index, item)
        self.table.scrollToBottom()
        self._show_button()

    def _copy(self) -> None:
        lines = [self._headings]
        for place in range(self.table.rowCount()):
            items = (self.table.item(place, index) for index in range(len(self._headings)))
            lines.append([item.data(Qt.ItemDataRole.UserRole) for item in items if item])
        QGuiApplication.clipboard().setText("".join("\t".join(line) + "\n" for line in lines))
