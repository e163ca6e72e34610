"""The fate in words, and the census."""

from PySide6.QtCore import QSignalBlocker, QSize, Qt, QTimer
from PySide6.QtGui import QGuiApplication, QIcon, QPixmap
from PySide6.QtWidgets import QLineEdit, QListWidget, QListWidgetItem, QPushButton, QWidget

from lifestudio.analysis import CensusRow, Fate, FateKind
from lifestudio.jit.stages import Stage
from lifestudio.model.cells import Cells
from lifestudio.model.errors import LifeError
from lifestudio.model.messages import Message, excerpt
from lifestudio.ui.canvas.thumbnail import thumbnail
from lifestudio.ui.editor.workspace import Workspace
from lifestudio.ui.life.fate_preview import FatePreview
from lifestudio.ui.life.player import LifePlayer
from lifestudio.ui.settings.text import brief, parse_count, shown, tr
from lifestudio.ui.widgets.controls import check_box, column, described, label, lay_out, row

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


class OutcomePanel(QWidget):
    def __init__(self, tab: Workspace, fate_preview: FatePreview, player: LifePlayer) -> None:
        super().__init__()
        self._tab, self._fate_preview, self._player = tab, fate_preview, player
        self._listed: Fate | None = None
        self.sentence = label(wraps=True)
        self.sentence.setAccessibleName(tr("Outcome"))
        self.sentence.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.sentence.setMinimumHeight(2 * self.fontMetrics().lineSpacing())
        self.census = described(QListWidget(), tr("Census"), tr("Click a row to see where those objects will be"))
        self.census.setIconSize(QSize(_THUMBNAIL_SIDE, _THUMBNAIL_SIDE))
        self.census.setMinimumHeight(2 * _THUMBNAIL_SIDE)
        self.census.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.census.setSelectionMode(QListWidget.SelectionMode.SingleSelection)
        self.census.itemSelectionChanged.connect(self._highlight)
        self._jump = tab.commands.bind("go_to_settled", self._go)
        self.go_button = described(QPushButton(), self._jump.text(), self._jump.toolTip())
        self.go_button.clicked.connect(self._jump.trigger)
        self.selection_only = check_box(tr("Selection alone"), tr("Leave out everything that is not selected"))
        self.touched = check_box(tr("Area touched"), tr("Shade every cell that the reaction makes alive"))
        self.ghost = described(
            QLineEdit(clearButtonEnabled=True),
            tr("Ghost at"),
            tr("The generation that the ghost shows. Leave it empty for the final objects."),
        )
        self.selection_only.toggled.connect(self._choose_subject)
        self.touched.toggled.connect(self._choose_touched)
        self.ghost.textChanged.connect(self._choose_ghost)
        options = row(self.selection_only, self.touched)
        lay_out(
            self,
            column(
                self.sentence,
                self.census,
                options,
                row(label("■", tone="ghost"), label(tr("Ghost at")), self.ghost, self.go_button),
            ),
        )
        self._stale = QTimer(self, singleShot=True, interval=_STALE_MILLISECONDS)
        self._stale.timeout.connect(self._show_working)
        tab.commands.bind("copy_outcome", self._copy)
        fate_preview.option.triggered.connect(lambda is_on: tab.reveal("outcome") if is_on else None)
        fate_preview.changed.connect(self._show)
        tab.services.theme.changed.connect(self._recolour)
        self._show()

    def _show(self) -> None:
        fate_preview, fate = self._fate_preview, self._fate_preview.fate
        self.sentence.setEnabled(fate is not None)
        self.census.setEnabled(fate is not None)
        goes_on = fate is not None and fate.kind is FateKind.UNSETTLED
        self._jump.setEnabled(
            goes_on or (fate is not None and fate.settles_at is not None and fate_preview.is_of_the_design)
        )
        self.ghost.setPlaceholderText(
            tr("the end") if fate_preview.shown_generation is None else brief(fate_preview.shown_generation)
        )
        self.go_button.setEnabled(self._jump.isEnabled())
        self.go_button.setText(tr("Go On") if goes_on else tr("Go to the End"))
        if not fate_preview.option.isChecked():
            self._say(tr("The live outcome is off. F6 turns it on."))
        elif not fate_preview.has_subject:
            empty = tr("Draw something to see what it becomes.")
            self._say(tr("Select something to see what it becomes.") if fate_preview.selection_only else empty)
        elif fate_preview.problem:
            self._say(shown(fate_preview.problem))
        elif fate:
            self._say(shown(fate.sentence), fate)
        elif not self._stale.isActive():
            self._stale.start()

    def _show_working(self) -> None:
        is_ready = self._tab.services.compiler.is_ready(Stage.ANALYSIS)
        self._say(tr("Working it out…") if is_ready else tr("Preparing the engines…"))

    def _say(self, text: str, fate: Fate | None = None) -> None:
        self._stale.stop()
        self.sentence.setText(text)
        self.sentence.setToolTip(fate.apgcode or "" if fate else "")
        if fate is not self._listed:
            self._list(fate)

    def _recolour(self) -> None:
        self._list(self._listed)

    def _list(self, fate: Fate | None) -> None:
        self._listed = fate
        colour, ratio = self._tab.services.theme.colours.text, self.devicePixelRatioF()
        with QSignalBlocker(self.census):
            self.census.clear()
        for entry in fate.census[:_MOST_ROWS] if fate else ():
            icon = QIcon(QPixmap.fromImage(thumbnail(entry.shape, _THUMBNAIL_SIDE, colour, ratio)))
            QListWidgetItem(icon, counted_name(entry), self.census).setToolTip(excerpt(entry.apgcode, 100))
        if fate and len(fate.census) > _MOST_ROWS:
            more = QListWidgetItem(tr("Other kinds: {count}", count=len(fate.census) - _MOST_ROWS), self.census)
            more.setFlags(Qt.ItemFlag.NoItemFlags)

    def _highlight(self) -> None:
        fate, rows = self._fate_preview.fate, [index.row() for index in self.census.selectedIndexes()]
        self._fate_preview.highlighted = fate.census[rows[0]].cells if fate and rows else Cells()
        canvas, box = self._tab.canvas, self._fate_preview.highlighted.bounds
        if box and not canvas.camera.visible.encloses(box):
            canvas.steer(canvas.camera.following(box.union(self._tab.whole() or box)))
        canvas.refresh()

    def _copy(self) -> None:
        """One line of a spreadsheet."""
        if fate := self._fate_preview.fate:
            QGuiApplication.clipboard().setText(
                "\t".join([shown(fate.sentence), *map(counted_name, fate.census)]) + "\n"
            )
            self._tab.notify(tr("Copied the outcome."))

    def _go(self) -> None:
        if (fate := self._fate_preview.fate) and fate.settles_at is not None:
            self._player.go_to(fate.settles_at)
        else:
            self._fate_preview.go_on()

    def _choose_subject(self, selection_only: bool) -> None:
        self._fate_preview.selection_only = selection_only
        self._fate_preview.restart()

    def _choose_touched(self, shows: bool) -> None:
        self._fate_preview.shows_touched = shows
        self._tab.canvas.refresh()

    def _choose_ghost(self, text: str) -> None:
        try:
            self._fate_preview.show_generation(parse_count(text) if text.strip() else None)
        except LifeError as error:
            self._tab.notify(error)
