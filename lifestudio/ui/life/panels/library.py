"""The library: search it, stamp from it, and add to it."""

import re
from functools import partial
from itertools import count
from pathlib import Path

from PySide6.QtCore import QModelIndex, QPoint, QPointF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QInputDialog, QLineEdit, QListView, QMenu, QPushButton

from lifestudio import formats
from lifestudio.analysis.library import CATEGORIES
from lifestudio.model.design import Design
from lifestudio.model.errors import LifeError
from lifestudio.model.messages import Message
from lifestudio.model.progress import Progress
from lifestudio.ui.canvas.view import Canvas
from lifestudio.ui.documents.opening import Opening
from lifestudio.ui.editor.commands import Commands
from lifestudio.ui.jobs.workers import Jobs
from lifestudio.ui.life.clipboard import Clipboard
from lifestudio.ui.life.controller import ActiveDesign
from lifestudio.ui.life.hand import Hand
from lifestudio.ui.life.panels.library_model import THUMBNAIL_SIDE, Item, LibraryModel
from lifestudio.ui.settings.preferences import Preferences, data_folder
from lifestudio.ui.settings.text import shown, tr
from lifestudio.ui.widgets import dialogs
from lifestudio.ui.widgets.controls import column, combo_box, described, lay_out, offer_menu, row
from lifestudio.ui.widgets.panel import Panel

_FOLDERS = "library_folders"
_SCAN_DELAY_MILLISECONDS = 500


class _StampList(QListView):
    """A drag out of it carries the piece over the canvas, so the preview is the real thing."""

    chosen = Signal(QModelIndex)
    dragged = Signal(object)
    dropped = Signal()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        if event.button() == Qt.MouseButton.LeftButton:
            self.chosen.emit(self.indexAt(event.position().toPoint()))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.model().rowCount():
            with QPainter(self.viewport()) as painter:
                painter.setPen(self.palette().placeholderText().color())
                painter.drawText(self.viewport().rect(), Qt.AlignmentFlag.AlignCenter, tr("No patterns"))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            self.dragged.emit(event.globalPosition())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        self.dropped.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self.chosen.emit(self.currentIndex())
            self.dropped.emit()
        else:
            super().keyPressEvent(event)


class LibraryPanel(Panel):
    growth = 3

    def __init__(
        self,
        active: ActiveDesign,
        commands: Commands,
        canvas: Canvas,
        jobs: Jobs,
        hand: Hand,
        clipboard: Clipboard,
        opening: Opening,
        preferences: Preferences,
    ) -> None:
        super().__init__()
        self._active, self._canvas, self._hand, self._clipboard = active, canvas, hand, clipboard
        self._opening, self._preferences = opening, preferences
        self._stamps, self._writer = data_folder() / "stamps", jobs.worker()
        self._shows_addition = False
        """The category was changed to show what was just added, and not by the user."""
        self._is_loading = self._is_over_canvas = self._drop_waits = False
        self.model = LibraryModel(self, jobs, canvas.theme)
        self.model.ratio = self.devicePixelRatioF()
        self.search = described(
            QLineEdit(placeholderText=tr("Search…"), clearButtonEnabled=True),
            tr("Search the Library"),
            tr("Search names and descriptions; Enter takes the first (Ctrl+F)"),
        )
        self.search.textChanged.connect(self._search)
        self.search.returnPressed.connect(lambda: self._take(self.model.index(0)))
        self.category = combo_box(tr("Category"))
        self.category.setMaxVisibleItems(20)
        self.category.currentIndexChanged.connect(self._narrow)
        self.list = described(_StampList(uniformItemSizes=True), tr("Patterns"), tr("Click or drag to stamp a pattern"))
        self.list.setModel(self.model)
        self.list.setIconSize(QSize(THUMBNAIL_SIDE, THUMBNAIL_SIDE))
        self.list.setSpacing(1)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.chosen.connect(self._take)
        self.list.dragged.connect(self._drag)
        self.list.dropped.connect(self._drop)
        self.list.doubleClicked.connect(self._open)
        offer_menu(self.list, self._show_menu)
        self.open_button = described(QPushButton(tr("Open")), tr("Open the pattern as a design (double-click)"))
        self.open_button.clicked.connect(self._open)
        self.remove_button = described(QPushButton(tr("Remove")), tr("Take this folder out of the library"))
        self.remove_button.clicked.connect(self._remove_folder)

        commands.bind("search_library", self._offer_search)
        commands.bind("save_stamp", self._name_stamp)
        commands.bind("add_folder", lambda: dialogs.choose_folder(self, tr("Add a Folder"), self._add_folder))
        commands.set_icon("save_stamp", "add")
        commands.set_icon("add_folder", "open")
        buttons = row(
            commands.button("save_stamp"), commands.button("add_folder"), None, self.remove_button, self.open_button
        )
        lay_out(self, column(self.search, self.category, self.list, buttons))
        self._list_categories()
        # Searching a large folder any sooner would slow the first frame.
        QTimer.singleShot(_SCAN_DELAY_MILLISECONDS, self, self._scan)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Down and self.search.hasFocus():
            self.list.setFocus(Qt.FocusReason.TabFocusReason)
            self.list.setCurrentIndex(self.model.index(0))
        else:
            super().keyPressEvent(event)

    def _refresh(self, chosen: str = "") -> None:
        self._list_categories(chosen)
        self._shows_addition = True
        self._scan()

    def _scan(self) -> None:
        self.model.scan([self._stamps, *self._preferences.paths(_FOLDERS)])

    def _list_categories(self, chosen: str = "") -> None:
        folders = self._preferences.paths(_FOLDERS)
        self.category.clear()
        self.category.addItem(tr("All patterns"), "")
        for key, name in CATEGORIES.items():
            self.category.addItem(shown(name), key)
        self.category.addItem(tr("My stamps"), str(self._stamps))
        for folder in folders:
            self.category.addItem(folder.name or str(folder), str(folder))
        self.category.setCurrentIndex(max(self.category.findData(chosen), 0))

    def _search(self) -> None:
        if self._shows_addition:
            self.category.setCurrentIndex(0)
        self._narrow()

    def _show_menu(self, place: QPoint) -> None:
        if not (index := self.list.currentIndex()).isValid():
            return
        item, menu = self.model.rows[index.row()], QMenu(self)
        menu.addAction(tr("Take in Hand"), partial(self._take, index)).triggered.connect(self._drop)
        menu.addAction(tr("Open in a Tab"), self._open)
        menu.addAction(
            tr("Copy"),
            partial(self._clipboard.put, lambda: formats.read_file(item.path).design, tr("Copied the whole pattern.")),
        )
        if not item.is_built_in:
            menu.addAction(tr("Copy the Path"), partial(QGuiApplication.clipboard().setText, str(item.path)))
        dialogs.pop_up(menu, place)

    def _narrow(self) -> None:
        self._shows_addition = False
        category = self.category.currentData() or ""
        self.remove_button.setVisible(Path(category) in self._preferences.paths(_FOLDERS))
        self.model.narrow(self.search.text(), category)

    def _offer_search(self) -> None:
        self.reveal(self.search)
        self.search.selectAll()

    def _take(self, index: QModelIndex) -> None:
        def taken() -> None:
            self._is_loading = False
            if self._drop_waits:
                self._hand.place()

        if not index.isValid():
            return
        self._is_loading, self._is_over_canvas, self._drop_waits = True, False, False
        self._clipboard.take(partial(formats.read_file, self.model.rows[index.row()].path), taken)

    def _drag(self, position: QPointF) -> None:
        viewport = self._canvas.viewport()
        inside = viewport.mapFromGlobal(position)
        self._is_over_canvas = viewport.rect().contains(inside.toPoint())
        if self._is_over_canvas:
            self._canvas.point_at_position(inside)

    def _drop(self) -> None:
        self._canvas.setFocus()
        if self._is_over_canvas:
            self._is_over_canvas, self._drop_waits = False, self._is_loading
            if not self._is_loading:
                self._hand.place()

    def _open(self) -> None:
        if not (index := self.list.currentIndex()).isValid():
            return
        item: Item = self.model.rows[index.row()]
        self._clipboard.forget()
        self._hand.hold(None)
        if item.is_built_in:
            # As a copy, so that Save never changes the library.
            self._opening.open_copy(partial(formats.read_file, item.path), item.name, modified=False)
        else:
            self._opening.open_file(item.path)

    def _add_folder(self, folder: Path) -> None:
        self._preferences.set_paths(_FOLDERS, [*self._preferences.paths(_FOLDERS), folder])
        self._refresh(str(folder))

    def _remove_folder(self) -> None:
        gone = Path(self.category.currentData())
        self._preferences.set_paths(
            _FOLDERS, [folder for folder in self._preferences.paths(_FOLDERS) if folder != gone]
        )
        self._refresh()

    def _name_stamp(self) -> None:
        sheet = self._active.sheet
        universe = sheet.selected_piece().centred((0, 0)).alone(sheet.ground)
        dialog = QInputDialog(self)
        dialog.setWindowTitle(tr("Save as a Stamp"))
        dialog.setLabelText(tr("Name of the stamp:"))
        dialog.textValueSelected.connect(lambda name: self._save_stamp(Design(universe, (f"Name: {name}",)), name))
        dialogs.present(dialog)

    def _save_stamp(self, design: Design, name: str) -> None:
        stem = re.sub(r'[\\/:*?"<>|\x00-\x1f]', "-", name).strip(" .")[:60] or tr("Stamp")
        kind = formats.RLE if formats.losses(design, formats.LIFE_105).refusal else formats.LIFE_105
        suffix = kind.suffixes[0]

        def work(progress: Progress) -> None:
            try:
                self._stamps.mkdir(parents=True, exist_ok=True)
            except OSError as error:
                raise LifeError(
                    Message("The folder {folder} cannot be written to.", folder=str(self._stamps))
                ) from error
            paths = (
                self._stamps / (f"{stem} {number}{suffix}" if number > 1 else stem + suffix) for number in count(1)
            )
            formats.write_file(design, next(path for path in paths if not path.exists()), kind, False, progress)

        def done(_: None) -> None:
            self.search.clear()
            self._refresh(str(self._stamps))
            self.reveal()

        self._writer.start(work, done, label=tr("Saving…"))
