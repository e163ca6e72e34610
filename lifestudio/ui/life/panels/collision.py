"""The collision finder: two objects, and a gallery of everything that they can do to each other."""

from bisect import bisect
from collections import Counter, deque
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QSignalBlocker, QSize, Qt, QTimer
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtWidgets import QComboBox, QFormLayout, QListWidget, QListWidgetItem, QPushButton, QToolButton

from lifestudio import analysis, formats, search
from lifestudio.analysis.library import built_in, translated_name
from lifestudio.jit.stages import Stage
from lifestudio.model.cells import Cells
from lifestudio.model.design import Design
from lifestudio.model.errors import LifeError
from lifestudio.model.progress import Progress
from lifestudio.model.rules import Rule
from lifestudio.model.universe import Universe
from lifestudio.search import Collision
from lifestudio.ui.canvas.thumbnail import icon_of, thumbnail
from lifestudio.ui.canvas.view import Canvas
from lifestudio.ui.editor.commands import Commands
from lifestudio.ui.jobs.workers import Jobs
from lifestudio.ui.life.controller import ActiveDesign
from lifestudio.ui.life.hand import Hand
from lifestudio.ui.life.library import Library
from lifestudio.ui.life.panels.outcome import counted_name, name_of
from lifestudio.ui.settings.text import as_tooltip, number, shown, tr
from lifestudio.ui.settings.theme import Theme, faded
from lifestudio.ui.widgets.controls import column, combo_box, described, label, lay_out, row
from lifestudio.ui.widgets.panel import Panel

_SIDE, _GAP = 40, 10
_POLL_MILLISECONDS = 80
_TARGETS = ("spaceships", "still-lifes", "eaters", "oscillators")
# Filters other than these are apgcodes.
_ALL, _NOTHING_LEFT, _TARGET_SURVIVES = "all", "nothing", "survives"


class _Chooser(QObject):
    """A combo box of library patterns, with a button that adds the selection to it."""

    def __init__(self, active: ActiveDesign, theme: Theme, name: str, categories: tuple[str, ...]) -> None:
        super().__init__(active)
        self._active, self._theme = active, theme
        self._sources: list[Callable[[], Cells]] = []
        self.box: QComboBox = combo_box(name)
        self.box.setMaxVisibleItems(20)
        for entry in (entry for category in categories for entry in built_in() if entry.category == category):
            self._sources.append(partial(lambda path: formats.load(path).universe.live, entry.path))
            self.box.addItem(shown(translated_name(entry.name)))
        self.button = described(QToolButton(), tr("Use the selection"))
        self.button.clicked.connect(self._use_selection)
        self._theme.changed.connect(self._recolour)
        self._recolour()

    @property
    def source(self) -> Callable[[], Cells]:
        return self._sources[self.box.currentIndex()]

    def _recolour(self) -> None:
        self.button.setIcon(self._theme.icon("select"))

    def _use_selection(self) -> None:
        try:
            cells = self._active.state.showing.selected_piece().cells
        except LifeError as error:
            self._active.notify(error)
            return
        self._sources.insert(0, lambda: cells)
        self.box.insertItem(0, tr("Selection ({count} alive)", count=cells.population))
        self.box.setCurrentIndex(0)


class CollisionPanel(Panel):
    growth = 3

    def __init__(
        self, active: ActiveDesign, commands: Commands, canvas: Canvas, jobs: Jobs, hand: Hand, library: Library
    ) -> None:
        super().__init__()
        self._active, self._canvas, self._theme, self._hand = active, canvas, canvas.theme, hand
        self._worker, self._library = jobs.worker(), library
        self.collisions: list[Collision] = []
        self._rule: Rule | None = None
        active.revised.connect(self._follow_rule)
        self._arrivals: deque[tuple[Collision, QImage]] = deque()
        self.ship = _Chooser(active, canvas.theme, tr("Spaceship"), _TARGETS[:1])
        self.target = _Chooser(active, canvas.theme, tr("Target"), _TARGETS)
        find = commands.bind("collisions", self._open_and_find)
        self.find_button = described(QPushButton(tr("Find")), find.text(), find.toolTip())
        self.find_button.clicked.connect(self._find_or_cancel)
        self.filter = combo_box(tr("Filter by result"))
        self.filter.setMaxVisibleItems(20)
        self.filter.currentIndexChanged.connect(self._narrow)
        self.gallery = described(QListWidget(), tr("Collisions"), tr("Click a collision to take it in hand"))
        self.gallery.setViewMode(QListWidget.ViewMode.IconMode)
        self.gallery.setMovement(QListWidget.Movement.Static)
        self.gallery.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.gallery.setUniformItemSizes(True)
        self.gallery.setIconSize(QSize(2 * _SIDE + _GAP, _SIDE))
        self.gallery.setGridSize(QSize(2 * _SIDE + _GAP + 10, _SIDE + self.fontMetrics().height() + 14))
        self.gallery.itemClicked.connect(self._take)
        self.gallery.itemActivated.connect(self._take)
        self.verdict = label(tr("Finds every way in which the two can meet."), tone="faint", wraps=True)
        form = QFormLayout(verticalSpacing=4, rowWrapPolicy=QFormLayout.RowWrapPolicy.WrapAllRows)
        form.addRow(tr("Spaceship"), row(self.ship.box, self.ship.button))
        form.addRow(tr("Target"), row(self.target.box, self.target.button))
        lay_out(self, column(form, row(self.filter, self.find_button, stretch=self.filter), self.gallery, self.verdict))
        self._poll = QTimer(self, interval=_POLL_MILLISECONDS)
        self._poll.timeout.connect(self._receive)
        self._theme.changed.connect(self._recolour)
        self._list_filters()

    def _open_and_find(self) -> None:
        self.reveal(self.filter)
        self._find_or_cancel()

    def _find_or_cancel(self) -> None:
        if self._worker.job:
            self._worker.abandon()
            return
        ship, target, rule = self.ship.source, self.target.source, self._active.state.design.universe.rule
        arrivals = self._arrivals = deque[tuple[Collision, QImage]]()
        picture = self._painter()

        def work(progress: Progress) -> None:
            for collision in search.collisions(Universe(ship(), rule), Universe(target(), rule), progress):
                arrivals.append((collision, picture(collision)))

        self._rule = rule
        self._empty(tr("Searching…"))
        self.find_button.setText(tr("Cancel"))
        self._poll.start()
        self._worker.start(
            work,
            lambda _: self._end(tr("Distinct collisions: {count}", count=len(self.collisions) + len(arrivals))),
            failed=lambda error: self.verdict.setText(shown(error)),
            abandoned=lambda: self._end(tr("Stopped before the end.")),
            label=tr("Searching…"),
            needs=Stage.ANALYSIS,
        )

    def _follow_rule(self) -> None:
        if self._rule and self._rule != self._active.state.design.universe.rule:
            self._worker.abandon()
            self._rule = None
            self._empty(tr("The rule has changed. Search again."))

    def _empty(self, verdict: str) -> None:
        self.collisions = []
        self.gallery.clear()
        self._list_filters()
        self.verdict.setText(verdict)

    def _end(self, verdict: str) -> None:
        self._poll.stop()
        self._receive()
        self.find_button.setText(tr("Find"))
        self.verdict.setText(verdict)

    def _receive(self) -> None:
        if not self._arrivals:
            return
        for _ in range(len(self._arrivals)):
            collision, image = self._arrivals.popleft()
            collision = collision._replace(fate=self._library.named(collision.fate, collision.universe.rule))
            place = bisect(self.collisions, _rank(collision), key=_rank)
            self.collisions.insert(place, collision)
            item = QListWidgetItem(icon_of(image), _caption(collision))
            self.gallery.insertItem(place, item)
            item.setSizeHint(self.gallery.gridSize())
            item.setToolTip(
                as_tooltip("\n".join([shown(collision.fate.sentence), *map(counted_name, collision.fate.census)]))
            )
        self.verdict.setText(tr("Found so far: {count}", count=len(self.collisions)))
        self._list_filters()

    def _list_filters(self) -> None:
        counts = Counter(key for collision in self.collisions for key in _filters_passed(collision))
        names = {_ALL: tr("All"), _NOTHING_LEFT: tr("Nothing left"), _TARGET_SURVIVES: tr("Target survives")}
        made = {row.apgcode: name_of(row) for found in self.collisions for row in found.fate.census}
        names |= {code: tr("Makes: {name}", name=made[code]) for code in sorted(made, key=made.__getitem__)}
        chosen = self.filter.currentData()
        with QSignalBlocker(self.filter):
            self.filter.clear()
            for key, name in names.items():
                self.filter.addItem(f"{name} ({number(counts[key])})", key)
            self.filter.setCurrentIndex(max(self.filter.findData(chosen), 0))
        self.filter.view().setMinimumWidth(self.filter.view().sizeHintForColumn(0) + 30)
        self._narrow()

    def _narrow(self) -> None:
        chosen = self.filter.currentData()
        for index, collision in enumerate(self.collisions):
            self.gallery.setRowHidden(index, chosen not in _filters_passed(collision))

    def _take(self, item: QListWidgetItem) -> None:
        self._hand.take(Design(self.collisions[self.gallery.row(item)].universe))
        self._canvas.setFocus()

    def _painter(self) -> Callable[[Collision], QImage]:
        colours = self._theme.colours
        return partial(_before_and_after, colours.text, colours.ghost, self.devicePixelRatioF())

    def _recolour(self) -> None:
        picture = self._painter()
        for index, collision in enumerate(self.collisions):
            self.gallery.item(index).setIcon(icon_of(picture(collision)))


def _filters_passed(collision: Collision) -> set[str]:
    passed = {_ALL, *(row.apgcode for row in collision.fate.census)}
    if collision.fate.kind is analysis.FateKind.DIES:
        passed.add(_NOTHING_LEFT)
    if collision.target_survives:
        passed.add(_TARGET_SURVIVES)
    return passed


def _rank(collision: Collision) -> tuple[bool, int, list[str]]:
    """The cleanest results come first, and like results together."""
    census = collision.fate.census
    return not census, sum(row.count for row in census), [row.apgcode for row in census]


def _caption(collision: Collision) -> str:
    census = collision.fate.census
    if len(census) > 1:
        return tr("{count} objects", count=sum(row.count for row in census))
    if census:
        return counted_name(census[0]) if census[0].count > 1 else name_of(census[0])
    return tr("Nothing left") if collision.fate.kind is analysis.FateKind.DIES else tr("Not settled")


def _before_and_after(before: QColor, after: QColor, ratio: float, collision: Collision) -> QImage:
    fate = collision.fate
    result = fate.ash or (fate.census[0].shape if fate.census else Cells())
    image = QImage(round((2 * _SIDE + _GAP) * ratio), round(_SIDE * ratio), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    image.setDevicePixelRatio(ratio)
    with QPainter(image) as painter:
        painter.drawImage(0, 0, thumbnail(collision.universe.live, _SIDE, before, ratio))
        painter.drawImage(_SIDE + _GAP, 0, thumbnail(result, _SIDE, after, ratio))
        painter.setPen(faded(before, 0.5))
        painter.drawText(_SIDE, 0, _GAP, _SIDE, Qt.AlignmentFlag.AlignCenter, "›")
    return image
