"""Choosing a pattern to search with."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QToolButton, QWidget

from lifestudio import formats
from lifestudio.analysis.library import built_in, translated_name
from lifestudio.model.cells import Cells
from lifestudio.model.errors import LifeError
from lifestudio.ui.life.controller import ActiveDesign
from lifestudio.ui.settings.text import shown, tr
from lifestudio.ui.settings.theme import Theme
from lifestudio.ui.widgets.controls import combo_box, described, row


def cells_in(path: Path) -> Cells:
    return formats.load(path).universe.live


class Chooser(QWidget):
    """A list of library patterns, with a button that adds the selection to it."""

    def __init__(self, active: ActiveDesign, theme: Theme, name: str, categories: tuple[str, ...]) -> None:
        super().__init__()
        self._active, self._theme = active, theme
        self._sources: list[Callable[[], Cells]] = []
        self.box = combo_box(name)
        self.box.setMaxVisibleItems(20)
        for entry in (entry for category in categories for entry in built_in() if entry.category == category):
            self._sources.append(partial(cells_in, entry.path))
            self.box.addItem(shown(translated_name(entry.name)))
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

    def _recolour(self) -> None:
        self.button.setIcon(self._theme.icon("select"))

    def _use_selection(self) -> None:
        try:
            cells = self._active.sheet.selected_piece().cells
        except LifeError as error:
            self._active.notify(error)
            return
        self._sources.insert(0, lambda: cells)
        self.box.insertItem(0, tr("Selection ({count} alive)", count=cells.population))
        self.box.setCurrentIndex(0)
