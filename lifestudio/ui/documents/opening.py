"""Opening files, clipboard text and recovered work, each in a tab of its own; and what was open before."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QFileInfo, QLocale, QMimeData, QObject, Signal
from PySide6.QtWidgets import QWidget

from lifestudio import formats
from lifestudio.course.traces import doubted_if_trace
from lifestudio.formats import Reading
from lifestudio.model import LifeError, Message, Progress
from lifestudio.ui.documents.controller import DocumentController
from lifestudio.ui.documents.document import Document, SavedFile, fingerprint
from lifestudio.ui.documents.manager import DocumentManager
from lifestudio.ui.documents.recovery import RecoverySlot
from lifestudio.ui.settings.preferences import Preferences
from lifestudio.ui.settings.text import shown, tr
from lifestudio.ui.widgets import dialogs
from lifestudio.ui.widgets.dialogs import Choice, Role, bulleted

Reader = Callable[[Progress], Reading]
# Beside the text of a copy, which is for other programs: the design with all that only we read.
WHOLE_DESIGN = "application/x-lifestudio-design"
REOPENS = "reopen_files"
_OPEN_FILES = "open_files"


def local_files(data: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]


def reader_of(data: QMimeData | None) -> Reader:
    """For a copied file, a copy of ours, or else text. A clipboard that has never held anything has no data."""
    if data and data.hasFormat(WHOLE_DESIGN):
        return partial(formats.read_text, data.data(WHOLE_DESIGN).toStdString())
    if paths := data and local_files(data):
        return partial(formats.read_file, paths[0])
    if data is None or not data.text().strip():
        raise LifeError(Message("The clipboard holds no text. Copy a pattern first, as RLE for example."))
    return partial(formats.read_text, data.text())


class Opening(QObject):
    """One thing is read at a time, in the order asked. A bad file disturbs nothing."""

    found_many = Signal(str, object)
    """The name of what was just opened, and the series of its patterns, of which the tab has only the first."""

    def __init__(self, window: QWidget, documents: DocumentManager, preferences: Preferences) -> None:
        super().__init__(documents)
        self._window, self._documents, self._preferences = window, documents, preferences
        self._worker = documents.jobs.worker()
        self._problems: list[str] = []
        self._closed: list[Path] = []
        self._noted: list[Path] = []
        documents.listed.connect(self._note_open_files)
        documents.closed.connect(self._note_closed)

    @property
    def is_busy(self) -> bool:
        return self._worker.is_busy

    def choose(self) -> None:
        patterns = " ".join(f"*{suffix} *{suffix.upper()}" for suffix in formats.READ_SUFFIXES)
        kind = tr("Patterns") + f" ({patterns})"
        dialogs.choose_files(self._window, tr("Open"), self._preferences.get("folder", ""), kind, self.open_files)

    def open_files(self, paths: Sequence[Path]) -> None:
        for path in paths:
            self.open_file(path)

    def open_file(self, path: Path) -> None:
        path = path.absolute()
        mark = fingerprint(path)

        def take(reading: Reading) -> DocumentController:
            self._preferences.note_recent(path)
            return self._documents.add(reading.content, file=SavedFile.of(path, reading, mark))

        self._open(partial(formats.read_file, path), take, path)

    def open_copy(self, read: Reader, title: str = "", modified: bool = True) -> None:
        """As a document with no file of its own."""
        self._open(read, lambda reading: self._documents.add(reading.content, title, modified=modified))

    def reopen_last_files(self) -> None:
        paths, reopens = self._preferences.paths(_OPEN_FILES), self._preferences.get(REOPENS, True)
        if paths and reopens:
            # Each is noted again once it is open, so one that brings the program down does so only once.
            self._preferences.set_paths(_OPEN_FILES, [])
            self.open_files([path for path in paths if path.is_file()])

    def reopen_closed_tab(self) -> None:
        if not self._closed:
            raise LifeError(Message("No tab with a file has been closed."))
        self.open_file(self._closed.pop())

    def offer_recovery(self) -> None:
        def to_each(act: Callable[[RecoverySlot], None]) -> None:
            for slot in slots:
                act(slot)

        if slots := RecoverySlot.orphans():
            question = tr("Life Studio stopped before this work was saved. Recover it?")
            dialogs.ask(
                self._window,
                f"{question}\n\n{bulleted(map(_described, slots))}",
                Choice(tr("Recover"), partial(to_each, self._recover)),
                Choice(tr("Discard"), partial(to_each, RecoverySlot.clear), Role.DestructiveRole),
                decline=Choice(tr("Later"), partial(to_each, RecoverySlot.release)),
            )

    def _note_closed(self, controller: DocumentController) -> None:
        if file := controller.document.file:
            self._closed.append(file.path)

    def _note_open_files(self) -> None:
        paths = [one.document.file.path for one in self._documents.controllers if one.document.file]
        if paths != self._noted:
            self._noted = paths
            self._preferences.set_paths(_OPEN_FILES, paths)

    def _recover(self, slot: RecoverySlot) -> None:
        def take(reading: Reading) -> DocumentController:
            added = self._documents.add(reading.content, *slot.description(), modified=True)
            added.recovery.adopt(slot)
            return added

        self._open(partial(formats.read_file, slot.path), take)

    def _open(self, read: Reader, take: Callable[[Reading], DocumentController], path: Path | None = None) -> None:
        def work(progress: Progress) -> Reading | LifeError:
            try:
                return doubted_if_trace(read(progress), progress)
            except LifeError as error:
                return error

        def done(reading: Reading | LifeError) -> None:
            if isinstance(reading, LifeError):
                self._problems.append(shown(reading))
            else:
                self._follow_up(take(reading).document, reading)

        def start() -> None:
            if not (path and self._brings_forward(path)):
                self._worker.start(work, done, label=tr("Opening…"))

        self._worker.in_turn(start)
        self._worker.in_turn(self._tell_of_problems)

    def _tell_of_problems(self) -> None:
        """All together, after the last file."""
        if self._problems and not self._worker.waiting:
            dialogs.warn(self._window, "\n\n".join(self._problems))
            self._problems = []

    def _brings_forward(self, path: Path) -> bool:
        """A file that is open already is read again only if it has changed, and nothing would be lost by that."""
        if not (holder := self._documents.holder_of(path)):
            return False
        if holder.document.file and holder.document.file.has_changed and not holder.document.is_edited:
            return False
        self._documents.activate(holder)
        return True

    def _follow_up(self, document: Document, reading: Reading) -> None:
        document.drawn = reading.drawn
        if reading.series:
            self.found_many.emit(document.name, reading.series)
        if notices := reading.notices[: -1 if reading.other else None]:  # A doubt is put as a question.
            self._documents.notice.emit(" ".join(map(shown, notices)))
        if other := reading.other:

            def take_other() -> None:
                document.commit(document.type.state_of(other.content), label)
                document.drawn = other.drawn

            label, doubt = tr("Read It the Other Way"), f"{document.name}\n\n{shown(reading.remarks[-1])}"
            keep = Choice(tr("Keep It So"))
            dialogs.ask(self._window, doubt, keep, Choice(label, take_other, Role.ActionRole), decline=keep)


def _described(slot: RecoverySlot) -> str:
    time = QLocale().toString(QFileInfo(slot.path).lastModified(), QLocale.FormatType.ShortFormat)
    return f"{slot.description()[0] or tr('Untitled')}  ({time})"
