"""The library: browse it, search it, stamp from it, and add to it."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QPoint, QPointF, Qt, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent
from PySide6.QtWidgets import QInputDialog, QLineEdit, QMenu, QProgressBar, QPushButton, QToolButton, QWidget

from lifestudio.analysis import ANALYSIS
from lifestudio.analysis.library import CATEGORIES, name_of
from lifestudio.library.browsing import Folder, Shelf, contents
from lifestudio.library.facts import Facts
from lifestudio.library.index import Item
from lifestudio.library.listing import save_stamp
from lifestudio.library.query import asking, likeliest_name, ranked, resembling
from lifestudio.model import Design, Progress, Universe, excerpt, unwatched
from lifestudio.ui.jobs.workers import Jobs
from lifestudio.ui.life.drawing.clipboard import Clipboard
from lifestudio.ui.life.library.collection import Library
from lifestudio.ui.life.library.pattern_list import LibraryModel, StampList, summary
from lifestudio.ui.life.parts import Parts
from lifestudio.ui.settings.text import shown, tr
from lifestudio.ui.settings.theme import Theme
from lifestudio.ui.widgets import dialogs
from lifestudio.ui.widgets.controls import (
    ChoiceBox,
    bare,
    column,
    described,
    label,
    lay_out,
    offer_menu,
    push_button,
    row,
    small_button,
)
from lifestudio.ui.widgets.panel import Panel

_BAR_HEIGHT = 6
_LONGEST_SEARCH_SECONDS = 2
_MOST_SEARCHED_AT_ONCE = 10_000
_FIRST_PATTERNS: dict[tuple[str, ...], int] = {
    ("still-lifes", "block.lif"): 0,
    ("oscillators", "blinker.lif"): 1,
    ("spaceships", "glider.lif"): 2,
}


class LibraryPanel(Panel):
    growth, breadth = 3, 11

    def __init__(self, parts: Parts, clipboard: Clipboard) -> None:
        super().__init__()
        commands, jobs, library = parts.commands, parts.jobs, parts.library
        self._active, self._canvas, self._hand, self._clipboard = parts.active, parts.canvas, parts.hand, clipboard
        self._opening, self._library, self._writer = parts.opening, library, jobs.worker()
        self._searcher = jobs.worker()
        self._shelf = Shelf()
        """The chosen category, or a folder inside it."""
        self._shows_addition = False
        """The category was changed to show what was just added, and not by the user."""
        self._is_loading = self._is_over_canvas = self._drop_waits = False
        self.model = LibraryModel(self, jobs, parts.theme)
        self.model.ratio = self.devicePixelRatioF()
        self.search = described(
            QLineEdit(placeholderText=tr("Search…"), clearButtonEnabled=True),
            tr("Search the Library"),
            tr("Type words, a period (p30), a speed (c/4) or an apgcode. Enter takes the first. (Ctrl+F)"),
        )
        self.search.textChanged.connect(self._search)
        self.search.returnPressed.connect(self._choose_first)
        self.category = ChoiceBox[Shelf](tr("Category"), {})
        self.category.setMaxVisibleItems(20)
        self.category.currentIndexChanged.connect(self._change_category)
        self.answer = Identification(jobs, library, parts.theme)
        self.answer.changed.connect(self._show)
        self.list = described(StampList(self.model), tr("Patterns"), tr("Click or drag to stamp a pattern"))
        self.list.chosen.connect(self._choose)
        self.list.dragged.connect(self._drag)
        self.list.dropped.connect(self._drop)
        self.list.doubleClicked.connect(self._open)
        offer_menu(self.list, self._show_menu)
        self.open_button = push_button(tr("Open"), tr("Open the pattern as a design (double-click)"), self._open)
        self.remove_button = small_button("×", tr("Take this folder or zip out of the library"), self._remove)

        commands.bind("search_library", self._offer_search)
        commands.bind("find_selection", self._find_selection)
        commands.bind("save_stamp", self._name_stamp)
        commands.bind("add_folder", self._choose_folder)
        commands.bind("add_zip", self._choose_zips)
        self.add_button = described(QPushButton(tr("Add")), tr("Add a stamp, a folder or a zip to the library"))
        self.add_button.setMenu(commands.menu(["save_stamp", "add_folder", "add_zip"]))
        for button in (self.add_button, self.open_button):
            button.setMinimumWidth(1)
        buttons = row(self.add_button, self.open_button)
        self.progress = IndexProgress(library)
        shelf = row(self.category, self.remove_button, stretch=self.category)
        lay_out(self, column(self.search, shelf, self.answer, self.list, self.progress, buttons, stretch=self.list))
        library.changed.connect(partial(self._show, in_place=True))
        library.opened.connect(lambda: self._show_addition(library.opened_root))
        parts.opening.found_many.connect(library.browse)
        self._list_categories()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Down and self.search.hasFocus():
            self.list.setFocus(Qt.FocusReason.TabFocusReason)
            self.list.setCurrentIndex(self.model.index(0))
        else:
            super().keyPressEvent(event)

    # What is listed.

    def _list_categories(self, chosen: Path | None = None) -> None:
        library = self._library
        names = {
            Shelf(): tr("All patterns"),
            **{Shelf(library.built_in_root, (key,)): shown(name) for key, name in CATEGORIES.items()},
            Shelf(library.stamps): tr("My stamps"),
            **{Shelf(root): excerpt(root.name or str(root)) for root in self._removable},
        }
        self.category.offer(names)
        self.category.show_value(Shelf(chosen))

    @property
    def _removable(self) -> list[Path]:
        return [*self._library.roots, *filter(None, [self._library.opened_root])]

    def _change_category(self) -> None:
        self._shelf, self._shows_addition = self.category.value, False
        self.remove_button.setVisible(self.category.value.root in self._removable)
        if self.category.value.root:
            self._library.hurry()
        self._show()

    def _search(self) -> None:
        self._library.hurry()
        self.answer.dismiss()
        if self._shows_addition:
            self.category.setCurrentIndex(0)
        self._show()

    def _show(self, in_place: bool = False) -> None:
        library, shelf, top = self._library, self._shelf, self.category.value
        items = library.opened_items if shelf.root and shelf.root == library.opened_root else library.items
        facts, text = self.answer.facts, self.search.text()

        def rows(_progress: Progress = unwatched) -> Sequence[Folder | Item]:
            if facts or text.strip():
                return ranked(shelf.holding(items), resembling(facts) if facts else asking(text))
            if shelf.root is None:
                return sorted(items, key=lambda item: _FIRST_PATTERNS.get(item.file.route, len(_FIRST_PATTERNS)))
            return contents(items, shelf, top)

        problem = shelf.root and library.problems.get(shelf.root)
        self.list.when_empty = shown(problem) if problem else tr("No patterns")
        if len(items) <= _MOST_SEARCHED_AT_ONCE:
            self._searcher.cancel()
            self.list.show_rows(rows(), in_place)
        elif not (in_place and self._searcher.job):
            self._searcher.start(rows, partial(self.list.show_rows, in_place=in_place))

    def _offer_search(self) -> None:
        self.reveal(self.search)
        self.search.selectAll()

    def _find_selection(self) -> None:
        universe = self._selection().universe
        self._library.hurry()
        self.search.clear()
        self.category.setCurrentIndex(0)
        self.answer.ask(universe)
        self.reveal()

    # Using a pattern.

    def _choose_first(self) -> None:
        self._searcher.await_result(_LONGEST_SEARCH_SECONDS)
        self._choose(next(iter(self.model.rows), None))

    def _choose(self, chosen: Folder | Item | None) -> None:
        def taken() -> None:
            self._is_loading = False
            if self._drop_waits:
                self._hand.place()

        if isinstance(chosen, Folder):
            self._shelf, self._shows_addition = chosen.shelf, False
            self._show()
        elif chosen:
            self._is_loading, self._is_over_canvas, self._drop_waits = True, False, False
            self._clipboard.take(chosen.read, taken)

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
        if not isinstance(item := self.list.current, Item):
            self._choose(item)
            return
        self._clipboard.forget()
        self._hand.hold(None)
        if item.file.member or item.file.part is not None or item.root == self._library.built_in_root:
            # As a copy, so that Save changes neither the zip, the other patterns nor the program.
            self._opening.open_copy(item.read, item.name, modified=False)
        else:
            self._opening.open_file(Path(item.file.path))

    def _show_menu(self, place: QPoint) -> None:
        if not isinstance(item := self.list.current, Item):
            return
        menu, copied = QMenu(self), tr("Copied the whole pattern.")
        menu.addAction(tr("Take in Hand"), partial(self._choose, item)).triggered.connect(self._drop)
        menu.addAction(tr("Open in a Tab"), self._open)
        menu.addAction(tr("Copy"), partial(self._clipboard.put, lambda: item.read().design, copied))
        if item.root != self._library.built_in_root and item.file.path:
            menu.addAction(tr("Copy the Path"), partial(QGuiApplication.clipboard().setText, item.file.path))
        dialogs.pop_up(menu, place)

    # Adding and removing.

    def _choose_folder(self) -> None:
        dialogs.choose_folder(self, tr("Add a Folder"), lambda folder: self._add([folder]))

    def _choose_zips(self) -> None:
        kind = tr("Collections") + " (*.zip *.ZIP *.rle *.txt *.csv *.gz)"
        dialogs.choose_files(self, tr("Open"), "", kind, self._add)

    def _add(self, roots: Sequence[Path]) -> None:
        self._library.add(roots)
        self._show_addition(roots[0])

    def _remove(self) -> None:
        if root := self.category.value.root:
            self._library.remove(root)
            self._list_categories()

    def _show_addition(self, root: Path | None) -> None:
        self.search.clear()
        self.answer.dismiss()
        self._list_categories(root)
        self._shows_addition = root != self._library.opened_root
        self.reveal()

    def _selection(self) -> Design:
        sheet = self._active.sheet
        return sheet.selected_piece().centred((0, 0)).as_design(sheet.ground)

    def _name_stamp(self) -> None:
        design = self._selection()
        dialog = QInputDialog(self)
        dialog.setWindowTitle(tr("Save as a Stamp"))
        dialog.setLabelText(tr("Name of the stamp:"))
        dialog.textValueSelected.connect(partial(self._save_stamp, design))
        dialogs.present(dialog)

    def _save_stamp(self, design: Design, name: str) -> None:
        def done(_: None) -> None:
            self._library.scan()
            self._show_addition(self._library.stamps)

        work = partial(save_stamp, design, name.strip() or tr("Stamp"), self._library.stamps)
        self._writer.start(work, done, label=tr("Saving…"))


class Identification(QWidget):
    """The answer to "What Is This?", above the patterns that match. It takes room only while there is one."""

    changed = Signal()

    def __init__(self, jobs: Jobs, library: Library, theme: Theme) -> None:
        super().__init__(visible=False)
        self.facts: Facts | None = None
        self._library, self._theme, self._worker = library, theme, jobs.worker()
        self.name, self.details = label(tone="strong", wraps=True), label(wraps=True)
        for text in (self.name, self.details):
            text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
            text.setMinimumWidth(1)  # Or a long apgcode would widen the panel.
        self.close_button = described(QToolButton(), tr("Close"))
        self.close_button.clicked.connect(self.dismiss)
        self.setLayout(bare(column(row(self.name, self.close_button, stretch=self.name), self.details)))
        library.changed.connect(self._word)
        theme.changed.connect(self._word)

    def ask(self, universe: Universe) -> None:
        def work(progress: Progress) -> Facts:
            from lifestudio.library.examining import examine

            return examine(universe, progress=progress)

        self._worker.start(work, self._give, label=tr("Searching…"), needs=ANALYSIS)

    def dismiss(self) -> None:
        self._worker.cancel()
        if self.facts:
            self._give(None)

    def _give(self, facts: Facts | None) -> None:
        self.facts = facts
        self._word()
        self.setVisible(facts is not None)
        self.changed.emit()

    def _word(self) -> None:
        if facts := self.facts:
            self.name.setText(self._name(facts))
            self.details.setText("\n".join(summary(facts)))
            self.close_button.setIcon(self._theme.icon("close"))

    def _name(self, facts: Facts) -> str:
        name = name_of(facts.apgcode, facts.rule) or self._library.name_of(facts.apgcode, facts.rule)
        return shown(name or likeliest_name(self._library.items, facts) or tr("No known name"))


class IndexProgress(QWidget):
    """It shows until all is indexed, and not in the status line, where an Esc meant for the canvas would stop it."""

    def __init__(self, library: Library) -> None:
        super().__init__(visible=False)
        self._library = library
        self.count = label(tone="faint", wraps=True)
        self._bar = described(QProgressBar(textVisible=False), tr("Progress"))
        self._bar.setFixedHeight(_BAR_HEIGHT)
        self.button = small_button("", tr("Stop indexing, or go on with it"))
        self.button.clicked.connect(lambda: library.stop() if library.is_indexing else library.scan())
        self.setLayout(bare(column(row(self.count, self.button, stretch=self.count), self._bar)))
        library.changed.connect(self._follow)

    def _follow(self) -> None:
        added = self._library.added_items
        done = sum(item.is_examined for item in added)
        self.count.setText(tr("Indexed: {done} of {total}", done=done, total=len(added)))
        self._bar.setRange(0, len(added))
        self._bar.setValue(done)
        self.button.setText(tr("Stop") if self._library.is_indexing else tr("Go On"))
        self.setVisible(done < len(added))
