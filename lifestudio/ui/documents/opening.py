"""Opening files, clipboard text and recovered work, each in the tab that it belongs to."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QFileInfo, QLocale, QMimeData, QObject
from PySide6.QtWidgets import QTabWidget

from lifestudio import formats
from lifestudio.formats import Format, HoldsExperiment, Reading
from lifestudio.model.errors import LifeError
from lifestudio.model.messages import Message
from lifestudio.model.progress import Progress
from lifestudio.ui.documents.document import SavedFile, fingerprint
from lifestudio.ui.documents.document_type import Content
from lifestudio.ui.documents.recovery_slot import Slot
from lifestudio.ui.editor.workspace import Workspace
from lifestudio.ui.settings.preferences import Preferences
from lifestudio.ui.settings.text import shown, tr
from lifestudio.ui.widgets import dialogs
from lifestudio.ui.widgets.dialogs import Choice, Role

_PATTERNS = "*.lif *.life *.rle *.cells *.mc *.gz"


def local_files(data: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]


def reader_of(data: QMimeData) -> Callable[[Progress], Reading]:
    """For a copied file, or else for text."""
    if paths := local_files(data):
        return partial(formats.read_file, paths[0])
    if not data.text().strip():
        raise LifeError(Message("The clipboard holds no text. Copy a pattern first, as RLE for example."))
    return partial(formats.read_text, data.text())


class _Opened(NamedTuple):
    content: Content
    format: Format
    gzipped: bool
    notices: tuple[Message, ...] = ()


def _opened(read: Callable[[Progress], Reading], progress: Progress) -> _Opened:
    try:
        reading = read(progress)
    except HoldsExperiment as found:
        return _Opened(found.experiment, Format.LIFE_105, found.gzipped)
    return _Opened(reading.design, reading.format, reading.gzipped, reading.notices)


class Opening(QObject):
    """A file is read before any question is asked, so a bad one disturbs nothing."""

    def __init__(self, tabs: QTabWidget, workspaces: Sequence[Workspace], preferences: Preferences) -> None:
        super().__init__(tabs)
        self._tabs, self._workspaces, self._preferences = tabs, workspaces, preferences
        self._workers = [workspace.jobs.worker() for workspace in workspaces]

    def choose(self) -> None:
        filters = [tr("Patterns") + f" ({_PATTERNS} {_PATTERNS.upper()})", tr("All files") + " (*)"]
        dialogs.choose_file_to_open(self._tabs, self._preferences.get("folder", ""), filters, self.open_file)

    def open_file(self, path: Path) -> None:
        path = path.absolute()
        mark = fingerprint(path)

        def take(workspace: Workspace, reading: _Opened) -> None:
            source = SavedFile(path, reading.format, reading.gzipped, mark)
            workspace.document.replace(workspace.document_type.state_of(reading.content), source)
            self._preferences.note_recent(path)

        self._open(partial(formats.read_file, path), take)

    def open_copy(self, read: Callable[[Progress], Reading], name: str = "", modified: bool = True) -> None:
        """As a document with no file of its own."""

        def take(workspace: Workspace, reading: _Opened) -> None:
            workspace.document.replace(workspace.document_type.state_of(reading.content), name=name, modified=modified)

        self._open(read, take)

    def recover(self, slot: Slot) -> None:
        def take(workspace: Workspace, reading: _Opened) -> None:
            name, source = slot.description()
            workspace.recovery.adopt(slot)
            workspace.document.replace(workspace.document_type.state_of(reading.content), source, name, modified=True)

        self._open(partial(formats.read_file, slot.path), take)

    def offer(self, slots: Sequence[Slot], recover: Callable[[Slot], None]) -> None:
        """One question after another."""
        if not slots:
            return
        slot = slots[0]

        def then(answer: Callable[[], None]) -> Callable[[], None]:
            def go_on() -> None:
                answer()
                self.offer(slots[1:], recover)

            return go_on

        written = QFileInfo(slot.path).lastModified()
        question = tr(
            "Life Studio stopped before “{name}” was saved. Recover it as it was on {time}?",
            name=slot.description()[0] or tr("Untitled"),
            time=QLocale().toString(written, QLocale.FormatType.ShortFormat),
        )
        dialogs.ask(
            self._tabs,
            question,
            Choice(tr("Recover"), then(partial(recover, slot))),
            Choice(tr("Discard"), then(slot.clear), Role.DestructiveRole),
            decline=Choice(tr("Later"), then(slot.release)),
        )

    def _open(self, read: Callable[[Progress], Reading], take: Callable[[Workspace, _Opened], None]) -> None:
        def done(reading: _Opened) -> None:
            workspace = next(
                tab for tab in self._workspaces if isinstance(reading.content, tab.document_type.content_type)
            )

            def show() -> None:
                workspace.begin(lambda: take(workspace, reading))
                if reading.notices:
                    workspace.notify(" ".join(map(shown, reading.notices)))

            self._tabs.setCurrentWidget(workspace)
            workspace.saving.confirm_dropping(show)

        for worker in self._workers:
            worker.cancel()
        self._workers[self._tabs.currentIndex()].start(
            partial(_opened, read),
            done,
            failed=lambda error: dialogs.warn(self._tabs, shown(error)),
            label=tr("Opening…"),
        )
