"""Timed runs, as bars to compare."""

from collections.abc import Callable
from functools import partial
from statistics import median_low
from typing import NamedTuple

from PySide6.QtCore import QLocale, QModelIndex, QPersistentModelIndex, QRect, QSize, Qt
from PySide6.QtGui import QFont, QGuiApplication, QPainter
from PySide6.QtWidgets import QFrame, QLineEdit, QListWidget, QListWidgetItem, QStyledItemDelegate, QStyleOptionViewItem

from lifestudio.model import Progress
from lifestudio.ui.documents.player import TimedRun
from lifestudio.ui.editor.editor import Editor
from lifestudio.ui.settings.text import as_tooltip, brief, decimal, number, parse_count, rate, tr
from lifestudio.ui.settings.theme import Theme, faded
from lifestudio.ui.widgets.controls import Readout, column, described, holder, label, lay_out, push_button, row
from lifestudio.ui.widgets.panel import Panel

_MOST_REPEATS, _ENOUGH_SECONDS = 9, 1
_ROWS_IN_SIGHT, _PAD = 8, 4


class Timing(NamedTuple):
    design: str
    run: TimedRun
    generations: int
    seconds: list[float]
    """Of each repeat, the fastest first."""
    population: int

    @property
    def median(self) -> float:
        return max(median_low(self.seconds), 1e-9)

    @property
    def spread(self) -> tuple[float, float]:
        """The quartiles, which one hiccup of the machine does not move."""
        quarter = len(self.seconds) // 4
        return self.seconds[quarter], self.seconds[-1 - quarter]

    @property
    def speed(self) -> float:
        return min(self.generations, 10**290) / self.median

    @property
    def words(self) -> tuple[str, ...]:
        return self.run.world, self.run.rule, tr("{count} gen.", count=brief(self.generations)), self.design


def _repeated(design: str, run: TimedRun, generations: int, progress: Progress) -> Timing:
    """A short run is repeated, and its first time, which pays for cold caches, is left out."""
    seconds: list[float] = []
    while sum(seconds) < _ENOUGH_SECONDS and len(seconds) <= _MOST_REPEATS:
        taken, population = run.work(progress)
        seconds.append(taken)
    return Timing(design, run, generations, sorted(seconds[len(seconds) > 3 :]), population)


def _duration(seconds: float) -> str:
    value = seconds if seconds >= 1 else 1000 * seconds
    figure = decimal(value, 2 if value < 10 else 1 if value < 100 else 0)
    return tr("{seconds} s", seconds=figure) if seconds >= 1 else tr("{milliseconds} ms", milliseconds=figure)


class TimingPanel(Panel):
    """Its bars are for all documents, so that their runs can be compared."""

    def __init__(self, editor: Editor, in_each_world: Callable[[int], list[TimedRun]] | None = None) -> None:
        super().__init__()
        active, commands = editor.active, editor.commands
        self._active, self._canvas, self._worker = active, editor.canvas, editor.jobs.worker()
        self.timings: list[Timing] = []
        self.count = described(QLineEdit(number(1000)), tr("Generations to time"))
        start = commands.bind("time", partial(self._time, lambda count: [active.player.timed_run(count)]))
        self.count.returnPressed.connect(start.trigger)
        asking = row(self.count, label(tr("generations")))
        if in_each_world:
            commands.bind("time_worlds", partial(self._time, in_each_world))
            self.each_button = commands.push_button("time_worlds", tr("Each Topology"))
            asking.addWidget(self.each_button)
        self.bars = described(QListWidget(), tr("Timed runs"))
        self.bars.setItemDelegate(_Bar(self, self.timings, editor.theme))
        self.bars.setFrameShape(QFrame.Shape.NoFrame)
        self.bars.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        self.bars.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.bars.viewport().setAutoFillBackground(False)
        self.in_common, self.costs = Readout(), Readout()
        self.copy_button = push_button(tr("Copy"), tr("Copy the table, ready for a spreadsheet"), self._copy)
        self.clear_button = push_button(tr("Clear"), tr("Empty the table"), self._clear)
        self._results = holder(column(self.bars, row(self.in_common, self.clear_button, self.copy_button)))
        lay_out(self, column(asking, self._results, self.costs, None))
        active.measured.connect(self._show_costs)
        for signal in (active.leaving, editor.jobs.rest_changed):
            signal.connect(self._worker.abandon)
        self._show_costs()
        self._show()

    def _show_costs(self) -> None:
        engine, drawing = self._active.player.engine_seconds_a_frame, self._canvas.drawing_seconds
        costs = {"engine": decimal(1000 * engine, 1), "drawing": decimal(1000 * drawing, 1)}
        self.costs.show_text(tr("A frame: engine {engine} ms, drawing {drawing} ms", **costs))
        self.costs.setVisible(self._active.player.generations_a_second is not None)

    def _time(self, plan: Callable[[int], list[TimedRun]]) -> None:
        if self._worker.job:
            self._worker.abandon()
            return
        self.reveal()
        generations = parse_count(self.count.text())
        # A run in the window would compete for the processor.
        self._active.player.stop()
        for run in plan(generations):
            work = partial(_repeated, self._active.document.name, run, generations)
            self._worker.in_turn(partial(self._worker.start, work, self._add, label=tr("Timing…"), needs=run.needs))

    def _add(self, timing: Timing) -> None:
        self.timings.append(timing)
        self._show()
        self.reveal()

    def _show(self) -> None:
        """A bar is named by what tells it from the others, and the rest is said once."""
        timings = self.timings
        differs = [len(set(words)) > 1 for words in zip(*(timing.words for timing in timings), strict=True)]
        self.bars.clear()
        for timing in timings:
            name = ", ".join(word for word, tells in zip(timing.words, differs, strict=True) if tells)
            item = QListWidgetItem(name or timing.run.world, self.bars)
            spread = tr(
                "{rate} generations a second. Runs: {count}, from {fastest} to {slowest}.",
                rate=rate(timing.speed),
                count=len(timing.seconds),
                fastest=_duration(timing.seconds[0]),
                slowest=_duration(timing.seconds[-1]),
            )
            item.setToolTip(as_tooltip(f"{', '.join(timing.words)}\n{spread}"))
            item.setData(Qt.ItemDataRole.AccessibleDescriptionRole, spread)
        self._results.setVisible(bool(timings))
        self.summarise(_duration(timings[-1].median) if timings else "")
        if timings:
            self.in_common.show_text("" if differs[1] else timings[0].run.rule)
            self.bars.setFixedHeight(min(len(timings), _ROWS_IN_SIGHT) * self.bars.sizeHintForRow(0))
            self.bars.scrollToBottom()

    def _clear(self) -> None:
        self.timings.clear()
        self._show()

    def _copy(self) -> None:
        headings = [tr("Topology"), tr("Rule"), tr("Seconds"), tr("Gen/s"), tr("Generations"), tr("Population")]
        lines = [[*headings, tr("Fastest"), tr("Slowest")]]
        for one in self.timings:
            figures = f"{one.median:.6f} {one.speed:.1f} {one.generations} {one.population}"
            figures += f" {one.seconds[0]:.6f} {one.seconds[-1]:.6f}"
            lines.append([one.run.world, one.run.rule, *figures.replace(".", QLocale().decimalPoint()).split()])
        QGuiApplication.clipboard().setText("".join("\t".join(line) + "\n" for line in lines))


class _Bar(QStyledItemDelegate):
    """The bar lies behind the words and ends at the median. A line under it shows the spread."""

    def __init__(self, panel: Panel, timings: list[Timing], theme: Theme) -> None:
        super().__init__(panel)
        self._timings, self._theme = timings, theme

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        return QSize(1, option.fontMetrics.height() + _PAD + 2)

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        timing, colours, box = self._timings[index.row()], self._theme.colours, option.rect.adjusted(0, 0, 0, -2)
        # On a busy machine the spread runs off the edge, rather than flatten every bar.
        longest = max(max(min(one.spread[1], 1.5 * one.median), one.median) for one in self._timings)
        median, low, high = (round(box.width() * min(time / longest, 1)) for time in (timing.median, *timing.spread))
        painter.fillRect(QRect(box.left(), box.top(), max(median, 1), box.height()), faded(colours.accent, 0.25))
        if len(timing.seconds) > 1:
            painter.fillRect(QRect(box.left() + low, box.bottom() - 1, high - low + 1, 2), colours.accent)
        room, duration = box.adjusted(_PAD, 0, -_PAD, -2), _duration(timing.median)
        spare = room.width() - option.fontMetrics.horizontalAdvance(duration) - _PAD
        painter.save()
        painter.setPen(colours.text)
        painter.drawText(room, Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignRight, duration)
        if option.fontMetrics.horizontalAdvance(index.data()) > spare:
            painter.setFont(QFont(option.font.family(), round(0.8 * option.font.pointSizeF())))
        name = painter.fontMetrics().elidedText(index.data(), Qt.TextElideMode.ElideMiddle, spare)
        painter.drawText(room, Qt.AlignmentFlag.AlignVCenter, name)
        painter.restore()
