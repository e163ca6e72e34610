"""Choosing a pattern to search with."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QMenu, QPushButton, QSizePolicy, QToolButton, QWidget

from lifestudio import formats
from lifestudio.analysis.library import built_in, translated_name
from lifestudio.model.cells import Cells
from lifestudio.model.errors import LifeError
from lifestudio.ui.life.controller import ActiveDesign
from lifestudio.ui.settings.text import shown, tr
from lifestudio.ui.settings.theme import Theme
from lifestudio.ui.widgets.controls import combo_box, described, row

_ARROW_ROOM = 28


def cells_in(path: Path) -> Cells:
    return formats.load(path).universe.live


class Chooser(QWidget):
    """A list of library patterns, with a button that adds the selection to it."""

    def __init__(self, active: ActiveDesign, theme: Theme, name: str, categories: tuple[str, ...]) -> None:
        super().__init__()
        self._active, self._theme = active, theme
        self._sources: list[Callable[[], Cells]] = []
        self._added: Cells | None = None
        self.box = combo_box(name)
        self.box.setMaxVisibleItems(20)
        self.box.setMinimumContentsLength(11)
        for entry in (entry for category in categories for entry in built_in() if entry.category == category):
            self._sources.append(partial(cells_in, entry.path))
            self.box.addItem(shown(translated_name(entry.name)))
        self.box.view().setMinimumWidth(self.box.view().sizeHintForColumn(0) + _ARROW_ROOM)
        self.button = described(QToolButton(), tr("Use the selection"))
        self.button.clicked.connect(self._use_selection)
        self.setLayout(layout := row(self.box, self.button, stretch=self.box))
        layout.setContentsMargins(0, 0, 0, 0)
        theme.changed.connect(self._recolour)
        self._recolour()

    @property
    def source(self) -> Callable[[], Cells]:
        """It may read a file."""
        return self._sources[self.box.currentIndex()]

    @property
    def added(self) -> Cells | None:
        """The chosen cells, if they came from the user and not from the library."""
        return self._added if self.box.currentIndex() == 0 else None

    def add(self, name: str, cells: Cells) -> None:
        """It is chosen, and takes the place of any that was added before."""
        if self._added is not None:
            del self._sources[0]
            self.box.removeItem(0)
        self._added = cells
        self._sources.insert(0, lambda: cells)
        self.box.insertItem(0, name)
        self.box.setCurrentIndex(0)

    def _recolour(self) -> None:
        self.button.setIcon(self._theme.icon("select"))

    def _use_selection(self) -> None:
        try:
            cells = self._active.sheet.selected_piece().cells
        except LifeError as error:
            self._active.notify(error)
            return
        self.add(tr("Selection ({count} alive)", count=cells.population), cells)


class SetChooser(QPushButton):
    """A menu of library patterns to tick, by the names of their files."""

    def __init__(self, name: str, offered: Sequence[str], usual: Sequence[str]) -> None:
        super().__init__()
        self.setMenu(menu := QMenu(self))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        entries = {entry.path.stem: entry for entry in built_in()}
        self._paths = {}
        for stem in offered:
            action = menu.addAction(shown(translated_name(entries[stem].name)))
            action.setCheckable(True)
            action.setChecked(stem in usual)
            action.toggled.connect(self._summarise)
            self._paths[action] = entries[stem].path
        described(self, name)
        self._summarise()

    @property
    def sources(self) -> list[Callable[[], Cells]]:
        return [partial(cells_in, path) for action, path in self._paths.items() if action.isChecked()]

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._summarise()

    def _summarise(self) -> None:
        names = ", ".join(action.text() for action in self._paths if action.isChecked())
        self.setText(self.fontMetrics().elidedText(names, Qt.TextElideMode.ElideRight, self.width() - _ARROW_ROOM))
