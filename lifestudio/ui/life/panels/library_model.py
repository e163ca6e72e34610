"""The patterns of the library as a list model. Files are found and read in the background, and only when wanted."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from time import perf_counter

from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject, QPersistentModelIndex, Qt, QTimer
from PySide6.QtGui import QIcon, QImage, QPixmap

from lifestudio import formats
from lifestudio.analysis import library
from lifestudio.model.cells import Cells
from lifestudio.model.errors import LifeError
from lifestudio.model.progress import Progress
from lifestudio.ui.canvas.thumbnail import icon_of, thumbnail
from lifestudio.ui.jobs.workers import Jobs
from lifestudio.ui.settings.text import as_tooltip, shown, tr
from lifestudio.ui.settings.theme import Colours, Theme

THUMBNAIL_SIDE = 32
_SUFFIXES = (*formats.WRITTEN_SUFFIXES, ".mcl", ".gz")
_LARGEST_PREVIEW_BYTES = 2**19
_LONGEST_TOOLTIP = 700
_BATCH_SECONDS = 0.03
Role = Qt.ItemDataRole


@dataclass(eq=False)
class Item:
    """`category` is the name of a built-in category, or the path of a user's folder."""

    path: Path
    category: str
    name: str
    is_built_in: bool = False
    description: str = ""
    is_unreadable: bool = False
    icon: QIcon | None = None


@dataclass
class _Preview:
    item: Item
    image: QImage
    description: str = ""
    is_unreadable: bool = False


class LibraryModel(QAbstractListModel):
    def __init__(self, parent: QObject, jobs: Jobs, theme: Theme) -> None:
        super().__init__(parent)
        self.items = _built_in()
        self.rows = list(self.items)
        self.ratio = 1.0
        self._theme = theme
        self._scanner, self._reader = jobs.worker(), jobs.worker()
        self._wanted: dict[Item, None] = {}
        self._search, self._category = "", ""
        blank = QPixmap(THUMBNAIL_SIDE, THUMBNAIL_SIDE)
        blank.fill(Qt.GlobalColor.transparent)
        self._blank = QIcon(blank)
        self._reading_soon = QTimer(self, singleShot=True, interval=0)
        self._reading_soon.timeout.connect(self._read_wanted)
        theme.changed.connect(self._forget_icons)

    def scan(self, folders: Sequence[Path]) -> None:
        def found(items: list[Item]) -> None:
            self.items = [*(item for item in self.items if item.is_built_in), *items]
            self.narrow(self._search, self._category)

        self._scanner.start(lambda progress: _in_folders(folders, progress), found)

    def narrow(self, search: str, category: str) -> None:
        """Names that match come before descriptions that do."""
        self._search, self._category = search, category
        words = search.casefold().split()
        within = [item for item in self.items if category in ("", item.category)]
        named = {item: all(word in item.name.casefold() for word in words) for item in within}
        described = [
            item
            for item in within
            if not named[item]
            and all(word in f"{item.name} {item.path.stem} {item.description}".casefold() for word in words)
        ]
        rows = [item for item in within if named[item]] + described
        if rows != self.rows:
            self.beginResetModel()
            self.rows = rows
            self.endResetModel()
        if words:
            self._want([item for item in within if item.is_built_in and item.icon is None])

    def rowCount(self, parent: QModelIndex | QPersistentModelIndex | None = None) -> int:
        return len(self.rows)

    def data(self, index: QModelIndex | QPersistentModelIndex, role: int = Role.DisplayRole) -> object:
        item = self.rows[index.row()]
        if role == Role.DisplayRole:
            return item.name
        if role == Role.DecorationRole:
            if item.icon is None:
                self._want([item])
            return item.icon or self._blank
        if role == Role.ToolTipRole:
            return as_tooltip(item.description[:_LONGEST_TOOLTIP] or item.name)
        if role == Role.ForegroundRole and item.is_unreadable:
            return self._theme.colours.warning
        return None

    def _want(self, items: Sequence[Item]) -> None:
        for item in items:
            # The latest request goes last, and is read first: it is what is on the screen.
            self._wanted.pop(item, None)
            self._wanted[item] = None
        if self._wanted and not self._reading_soon.isActive():
            self._reading_soon.start()

    def _read_wanted(self) -> None:
        if self._reader.job or not self._wanted:
            return
        batch, colours, ratio = list(reversed(self._wanted))[:40], self._theme.colours, self.ratio

        def work(progress: Progress) -> list[_Preview]:
            previews: list[_Preview] = []
            deadline = perf_counter() + _BATCH_SECONDS
            while len(previews) < len(batch) and perf_counter() < deadline:
                previews.append(_preview(batch[len(previews)], colours, ratio, progress))
            return previews

        self._reader.start(work, self._show_previews)

    def _show_previews(self, previews: list[_Preview]) -> None:
        for preview in previews:
            item = preview.item
            item.description, item.is_unreadable = preview.description, preview.is_unreadable
            item.icon = icon_of(preview.image)
            self._wanted.pop(item, None)
        self._repaint()
        if self._search and not self._wanted:
            self.narrow(self._search, self._category)
        self._read_wanted()

    def _forget_icons(self) -> None:
        self._reader.cancel()
        for item in self.items:
            item.icon = None
        self._repaint()

    def _repaint(self) -> None:
        if self.rows:
            self.dataChanged.emit(self.index(0), self.index(len(self.rows) - 1))


def _built_in() -> list[Item]:
    return [
        Item(path, category, shown(library.translated_name(name)), True)
        for path, category, name, _ in library.built_in()
    ]


def _in_folders(folders: Sequence[Path], progress: Progress) -> list[Item]:
    items = []
    for folder in folders:
        paths = []
        for parent, _, names in os.walk(folder):
            progress(0)
            paths += [Path(parent, name) for name in names if name.lower().endswith(_SUFFIXES)]
        items += [Item(path, str(folder), path.stem) for path in sorted(paths, key=lambda path: path.name.casefold())]
    return items


def _preview(item: Item, colours: Colours, ratio: float, progress: Progress) -> _Preview:
    blank = thumbnail(Cells(), THUMBNAIL_SIDE, colours.text, ratio)
    try:
        if not item.path.is_file():
            return _Preview(item, blank, tr("The file is not there."), is_unreadable=True)
        if item.path.stat().st_size > _LARGEST_PREVIEW_BYTES:
            return _Preview(item, blank, tr("Too large for a preview."))
        design = formats.read_file(item.path, progress).design
    except (LifeError, OSError) as error:
        return _Preview(item, blank, shown(error) if isinstance(error, LifeError) else str(error), is_unreadable=True)
    inks = replace(colours, cell=colours.text, background=colours.field).of_states(design.universe.rule)
    return _Preview(item, thumbnail(design.universe.pattern, THUMBNAIL_SIDE, inks, ratio), "\n".join(design.comments))
