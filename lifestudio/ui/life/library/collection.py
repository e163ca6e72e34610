"""The built-in patterns, the user's stamps, folders and zips, kept indexed in the background."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from lifestudio.analysis import ANALYSIS, ASH, CensusRow, Fate
from lifestudio.analysis.library import built_in, translated_name
from lifestudio.formats.format import PatternSeries, Reading
from lifestudio.library.facts import Facts
from lifestudio.library.index import Findings, Item, examine_new, items_under, names_of_objects
from lifestudio.library.listing import PatternFile, pattern_files
from lifestudio.model import LifeError, Message, Progress, Rule
from lifestudio.model.folders import data_folder
from lifestudio.ui.jobs.workers import Jobs
from lifestudio.ui.settings.preferences import Preferences
from lifestudio.ui.settings.text import shown, tr, translated_notes
from lifestudio.ui.widgets.throttle import Throttle

_ROOTS = "library_folders"
# Searching a large folder any sooner would slow the first frame.
_SCAN_DELAY_MILLISECONDS = 500
_NEWS_MILLISECONDS = 1000

Listing = dict[Path, list[Item] | LifeError]


class Library(QObject):
    changed = Signal()
    """There are other items, or more is known of them."""
    renamed = Signal()
    """`name_of` has other answers."""
    opened = Signal()
    """There is another `opened_root`."""
    _found = Signal(object)

    def __init__(self, parent: QObject, jobs: Jobs, preferences: Preferences) -> None:
        super().__init__(parent)
        self._built_in = _built_in_items()
        self.items = list(self._built_in)
        self.added_items: list[Item] = []
        """Those under the user's folders and zips."""
        self.opened_root: Path | None = None
        self.opened_items: list[Item] = []
        """The patterns of the last file of many that was opened. They are neither indexed nor among `items`."""
        self.problems: dict[Path, LifeError] = {}
        self.built_in_root, self.stamps = self.items[0].root, data_folder("stamps")
        self._preferences, self._worker, self._lister = preferences, jobs.worker(), jobs.worker()
        self._names: dict[tuple[str, str], str] = {}
        self._news = Throttle(self, self._announce, _NEWS_MILLISECONDS)
        self._found.connect(self._learn, Qt.ConnectionType.QueuedConnection)
        self._first_scan = QTimer(self, singleShot=True, interval=_SCAN_DELAY_MILLISECONDS)
        self._first_scan.timeout.connect(self.scan)
        self._first_scan.start()

    @property
    def roots(self) -> list[Path]:
        """The folders and zips that the user has added."""
        return self._preferences.paths(_ROOTS)

    @property
    def is_indexing(self) -> bool:
        return self._worker.job is not None

    def add(self, roots: Sequence[Path]) -> None:
        self._preferences.set_paths(_ROOTS, list(dict.fromkeys([*self.roots, *roots])))
        self.scan()

    def browse(self, name: str, series: PatternSeries[Reading]) -> None:
        root = Path(name)

        def work(progress: Progress) -> list[Item]:
            items = []
            for part in PatternFile("", "", (), (0, 0)).parts(series):
                progress(0)
                items.append(Item(root, part))
            return items

        def done(items: list[Item]) -> None:
            self.opened_root, self.opened_items = root, items
            self.opened.emit()

        self._lister.start(work, done, label=tr("Opening…"))

    def remove(self, root: Path) -> None:
        if root == self.opened_root:
            self.opened_root, self.opened_items = None, []
            return
        self._preferences.set_paths(_ROOTS, [other for other in self.roots if other != root])
        self.scan()

    def name_of(self, apgcode: str, rule: Rule | str) -> str | None:
        """What the user's own files call an object."""
        return self._names.get((str(rule), apgcode))

    def named(self, fate: Fate, rule: Rule) -> Fate:
        """With those names for the objects of its census that have no built-in one."""

        def named_row(row: CensusRow) -> CensusRow:
            name = None if row.name else self.name_of(row.apgcode, rule)
            return replace(row, name=Message("{name}", name=name)) if name else row

        return replace(fate, census=tuple(map(named_row, fate.census))) if self._names else fate

    def hurry(self) -> None:
        """Somebody is waiting for what the first scan will find."""
        if self._first_scan.isActive():
            self.scan()

    def scan(self) -> None:
        """Looks for new and changed files, and then examines them."""
        self._first_scan.stop()
        roots = list(dict.fromkeys([self.built_in_root, self.stamps, *self.roots]))
        self._worker.start(partial(_listing, roots), self._listed)

    def stop(self) -> None:
        """The next scan goes on from here."""
        self._worker.abandon()

    def _listed(self, listing: Listing) -> None:
        self.problems = {
            root: found for root, found in listing.items() if isinstance(found, LifeError) and root != self.stamps
        }
        found = {root: items for root, items in listing.items() if isinstance(items, list)}
        # The built-in items are on the screen already, and keep their order and their titles.
        listed = {item.file: item for item in found.pop(self.built_in_root, [])}
        for item in self._built_in:
            if (twin := listed.get(item.file)) and twin.is_examined:
                item.learn(twin.facts)
        stamps = found.pop(self.stamps, [])
        self.added_items = [item for items in found.values() for item in items]
        self.items = [*self._built_in, *stamps, *self.added_items]
        if not all(item.is_examined for item in self.items):
            work = partial(examine_new, self.items, self._found.emit)
            needs = ANALYSIS, ASH
            self._worker.start(work, lambda _: self._examined(), abandoned=self._announce, needs=needs)
        self._announce()

    def _examined(self) -> None:
        """A file that turned out to hold several patterns is listed again, as a folder of them."""
        if any(item.facts.is_many for item in self.items if item.root != self.built_in_root):
            self.scan()
        self._announce()

    def _learn(self, found: Findings) -> None:
        for item, facts in found:
            item.learn(facts)
        self._news.request()

    def _announce(self) -> None:
        names = names_of_objects(self.items[len(self._built_in) :])
        if names != self._names:
            self._names = names
            self.renamed.emit()
        self.changed.emit()


def _built_in_items() -> list[Item]:
    root = built_in()[0].path.parent.parent
    files = {file.route: file for file in pattern_files(root)}
    items = []
    for path, category, name, notes in built_in():
        title, description = shown(translated_name(name)), translated_notes(notes)
        items.append(Item(root, files[category, path.name], title, Facts(name, notes), description=description))
    return items


def _listing(roots: Sequence[Path], progress: Progress) -> Listing:
    listing: Listing = {}
    for root in roots:
        try:
            listing[root] = items_under(root, progress)
        except LifeError as error:
            listing[root] = error
    return listing
