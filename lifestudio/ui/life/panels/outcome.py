"""The fate in words, and the census."""

from functools import partial

from PySide6.QtCore import QPoint, QSignalBlocker, QSize, Qt, QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QMenu, QPushButton

from lifestudio.analysis import CensusRow, Fate, FateKind
from lifestudio.jit.stages import Stage
from lifestudio.model.design import Design
from lifestudio.model.messages import Message, excerpt
from lifestudio.model.universe import Universe
from lifestudio.ui.canvas.thumbnail import icon_of, thumbnail
from lifestudio.ui.canvas.view import Canvas
from lifestudio.ui.editor.commands import Commands
from lifestudio.ui.jobs.workers import Jobs
from lifestudio.ui.life.clipboard import Clipboard
from lifestudio.ui.life.controller import ActiveDesign
from lifestudio.ui.life.fate_preview import FatePreview
from lifestudio.ui.life.hand import Hand
from lifestudio.ui.settings.text import brief, parse_count, shown, tr
from lifestudio.ui.widgets import dialogs
from lifestudio.ui.widgets.controls import check_box, column, described, label, lay_out, offer_menu, row
from lifestudio.ui.widgets.fields import TextField
from lifestudio.ui.widgets.panel import Panel

_THUMBNAIL_SIDE = 25
_MOST_ROWS = 200
# An outdated answer is greyed at once, but replaced only if the next is slow, so that dragging does not flicker.
_STALE_MILLISECONDS = 200


def name_of(row: CensusRow) -> str:
    """An object that the library does not know is described, from the start of its apgcode."""
    kind, size = row.apgcode[:2], int(row.apgcode[2:].partition("_")[0])
    descriptions = {
        "xs": Message("Still life of {count} cells", count=size),
        "xp": Message("Oscillator of period {period}", period=size),
        "xq": Message("Spaceship of period {period}", period=size),
    }
    return shown(row.name or descriptions[kind])


def counted_name(row: CensusRow) -> str:
    return tr("{count} × {name}", count=row.count, name=name_of(row))


class OutcomePanel(Panel):
    growth = 3

    def __init__(
        self,
        active: ActiveDesign,
        commands: Commands,
        canvas: Canvas,
        preview: FatePreview,
        hand: Hand,
        clipboard: Clipboard,
        jobs: Jobs,
    ) -> None:
        super().__init__()
        self._active, self._canvas, self._preview = active, canvas, preview
        self._hand, self._clipboard, self._compiler = hand, clipboard, jobs.compiler
        self._listed: Fate | None = None
        self.sentence = label(wraps=True)
        self.sentence.setAccessibleName(tr("Outcome"))
        self.sentence.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.sentence.setMinimumHeight(2 * self.fontMetrics().lineSpacing())
        self.census = described(_Census(), tr("Census"), tr("Click a row to see where those objects will be"))
        self.census.itemSelectionChanged.connect(self._highlight)
        offer_menu(self.census, self._show_menu)
        self._jump = commands.bind("go_to_settled", self._go)
        self.go_button = described(QPushButton(), self._jump.text(), self._jump.toolTip())
        self.go_button.clicked.connect(self._jump.trigger)
        self.selection_only = check_box(tr("Selection alone"), tr("Leave out everything that is not selected"))
        self.touched = check_box(tr("Area touched"), tr("Shade every cell that the reaction makes alive"))
        tip = tr("The generation that the ghost shows. Leave it empty for the final objects.")
        self.ghost = TextField(tr("Ghost at"), tip, self._choose_ghost, active.notify)
        for box in (self.selection_only, self.touched):
            box.toggled.connect(self._choose_options)
        ghost = row(label("■", tone="ghost"), label(tr("Ghost at")), self.ghost, self.go_button)
        layout = column(self.sentence, self.census, row(self.selection_only, self.touched), ghost, stretch=self.census)
        lay_out(self, layout)
        self._stale = QTimer(self, singleShot=True, interval=_STALE_MILLISECONDS)
        self._stale.timeout.connect(self._show_working)
        commands.bind("copy_outcome", self._copy)
        preview.option.triggered.connect(lambda is_on: self.reveal() if is_on else None)
        preview.changed.connect(self._show)
        canvas.pressed.connect(self.census.clearSelection)
        canvas.theme.changed.connect(self._recolour)
        self._show()

    def _show(self) -> None:
        preview, fate = self._preview, self._preview.fate
        self.sentence.setEnabled(fate is not None)
        self.census.setEnabled(fate is not None)
        if preview.highlighted is None:
            self.census.clearSelection()
        goes_on = fate is not None and fate.kind is FateKind.UNSETTLED
        self._jump.setEnabled(goes_on or bool(fate and fate.settles_at is not None and preview.is_of_the_design))
        generation = preview.shown_generation
        self.ghost.setPlaceholderText(tr("the end") if generation is None else brief(generation))
        self.go_button.setEnabled(self._jump.isEnabled())
        self.go_button.setText(tr("Go On") if goes_on else tr("Go to the End"))
        if not preview.option.isChecked():
            self._say(tr("The live outcome is off. F6 turns it on."))
        elif not preview.has_subject:
            empty = tr("Draw something to see what it becomes.")
            self._say(tr("Select something to see what it becomes.") if preview.selection_only else empty)
        elif preview.fates.problem:
            self._say(shown(preview.fates.problem))
        elif fate:
            self._say("\n".join(shown(line) for line in (fate.sentence, fate.caveat) if line), fate)
        elif not self._stale.isActive():
            self._stale.start()

    def _show_working(self) -> None:
        self._say(tr("Working it out…") if self._compiler.is_ready(Stage.ANALYSIS) else tr("Preparing the engines…"))

    def _say(self, text: str, fate: Fate | None = None) -> None:
        self._stale.stop()
        self.sentence.setText(text)
        self.sentence.setToolTip(excerpt(fate.apgcode or "", 100) if fate else "")
        self.summarise(text.partition("\n")[0])
        if fate is not self._listed:
            self._list(fate)

    def _recolour(self) -> None:
        self._list(self._listed)

    def _list(self, fate: Fate | None) -> None:
        self._listed = fate
        colour, ratio = self._canvas.theme.colours.text, self.devicePixelRatioF()
        with QSignalBlocker(self.census):
            self.census.clear()
        for entry in fate.census[:_MOST_ROWS] if fate else ():
            icon = icon_of(thumbnail(entry.shape, _THUMBNAIL_SIDE, colour, ratio))
            QListWidgetItem(icon, counted_name(entry), self.census).setToolTip(excerpt(entry.apgcode, 100))
        if fate and len(fate.census) > _MOST_ROWS:
            more = QListWidgetItem(tr("Other kinds: {count}", count=len(fate.census) - _MOST_ROWS), self.census)
            more.setFlags(Qt.ItemFlag.NoItemFlags)

    def _highlight(self) -> None:
        fate, rows = self._preview.fate, [index.row() for index in self.census.selectedIndexes()]
        entry = fate.census[rows[0]] if fate and rows else None
        if entry is not self._preview.highlighted:
            self._preview.highlight(entry)
        box, camera = entry and entry.cells.bounds, self._canvas.camera
        if box and not camera.visible.encloses(box):
            self._canvas.steer(camera.following(box.union(self._active.sheet.universe.bounds or box).grown(2)))

    def _show_menu(self, place: QPoint) -> None:
        if (entry := self._preview.highlighted) is None:
            return
        one = Design(Universe(entry.shape, self._active.sheet.ground.rule))
        menu = QMenu(self)
        menu.addAction(tr("Take One in Hand"), partial(self._take, one))
        menu.addAction(tr("Copy One"), partial(self._clipboard.put, lambda: one, tr("Copied the object.")))
        menu.addAction(tr("Copy the apgcode"), partial(QGuiApplication.clipboard().setText, entry.apgcode))
        menu.addAction(self._jump)
        dialogs.pop_up(menu, place)

    def _take(self, one: Design) -> None:
        self._hand.take(one)
        self._canvas.setFocus()

    def _copy(self) -> None:
        """One line of a spreadsheet."""
        if fate := self._preview.fate:
            line = "\t".join([shown(fate.sentence), *map(counted_name, fate.census)])
            QGuiApplication.clipboard().setText(line + "\n")
            self._active.notify(tr("Copied the outcome."))

    def _go(self) -> None:
        if (fate := self._preview.fate) and fate.settles_at is not None:
            self._active.player.go_to(fate.settles_at)
        else:
            self._preview.go_on()

    def _choose_options(self) -> None:
        self._preview.selection_only, self._preview.shows_touched = (
            self.selection_only.isChecked(),
            self.touched.isChecked(),
        )
        self._preview.refresh()

    def _choose_ghost(self, text: str) -> None:
        self._preview.ghost_generation = parse_count(text) if text else None
        self.ghost.show_text(text)
        self._preview.refresh()


class _Census(QListWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setIconSize(QSize(_THUMBNAIL_SIDE, _THUMBNAIL_SIDE))
        self.setMinimumHeight(2 * _THUMBNAIL_SIDE)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSelectionMode(QListWidget.SelectionMode.SingleSelection)

    def sizeHint(self) -> QSize:
        """It takes what room is left, and asks for little, so that its column need not scroll."""
        return QSize(200, self.minimumHeight())
