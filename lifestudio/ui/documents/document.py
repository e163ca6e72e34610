"""What a tab is working on: a state, its undo history and its file. It changes only on the GUI thread."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

from PySide6.QtCore import QObject, Signal

from lifestudio.editing.history import History, Storage, unshared_bytes
from lifestudio.formats import FileFormat, Reading
from lifestudio.model import Design, Message, Rect
from lifestudio.model.wolfram.experiment import Experiment
from lifestudio.ui.jobs.workers import Turns
from lifestudio.ui.settings.text import shown, tr

Fingerprint = tuple[int, int]
State = TypeVar("State")
Content = Design | Experiment


def fingerprint(path: Path) -> Fingerprint | None:
    """Enough to notice that a file has changed."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size


@dataclass(frozen=True)
class SavedFile:
    """As it was when we last read or wrote it. `dropped` tells of whatever it holds that reading left out."""

    path: Path
    format: FileFormat
    gzipped: bool = False
    fingerprint: Fingerprint | None = None
    dropped: tuple[str, ...] = ()

    @classmethod
    def of(cls, path: Path, reading: Reading, before_reading: Fingerprint | None) -> "SavedFile":
        return cls(path, reading.format, reading.gzipped, before_reading, tuple(map(shown, reading.dropped)))

    @property
    def has_changed(self) -> bool:
        return fingerprint(self.path) not in (self.fingerprint, None)

    def is_at(self, path: Path) -> bool:
        try:
            return self.path.samefile(path)
        except OSError:
            return self.path == path


@dataclass(frozen=True)
class DocumentType(Generic[State]):
    """
    content_type      is what a file of this kind holds; made with no arguments, it is a blank one
    storage_of        gives all that takes much memory in a state
    formats           are offered by Save As, the default first
    recovery_format   must hold any content exactly
    """

    content_type: type[Content]
    untitled: Message
    state_of: Callable[[Any], State]
    content_of: Callable[[State], Content]
    storage_of: Callable[[State], Storage]
    formats: tuple[FileFormat, ...]
    recovery_format: FileFormat


class _Version(NamedTuple):
    state: Any
    revision: object


class Document(QObject, Turns, Generic[State]):
    """States are immutable. `revision` is a token that changes with each edit, and returns with undo.

    It is busy while an edit is being worked out in the background, or waits for an answer.
    """

    changed = Signal()
    """The state is another, for whatever reason."""
    revised = Signal()
    """After `changed`, for an edit, an undo or a redo; also when the file or its name changes."""
    notice = Signal(object)
    """Something to tell the user."""
    interrupted = Signal()
    """Before an undo or a redo: whatever is in progress has to stop."""

    def __init__(
        self, type: DocumentType[State], state: State, title: str, file: SavedFile | None = None, modified: bool = False
    ) -> None:
        super().__init__()
        self.type, self.state, self.title, self.file = type, state, title, file
        self.history = History[_Version]()
        self.drawn: Rect | None = None
        """The rectangle that its file drew, dead cells too."""
        self.revision = object()
        self._saved_revision = None if modified else self.revision
        self.on_disk = self.told_of = file.fingerprint if file else None
        """The file as it was last seen, and as the user last heard of it."""

    @property
    def name(self) -> str:
        return self.file.path.name if self.file else self.title

    @property
    def content(self) -> Content:
        return self.type.content_of(self.state)

    @property
    def is_edited(self) -> bool:
        return self.revision is not self._saved_revision

    @property
    def has_lost_its_file(self) -> bool:
        """It was deleted or replaced from outside."""
        return self.file is not None and self.on_disk != self.file.fingerprint

    @property
    def is_modified(self) -> bool:
        """No file holds it."""
        return self.is_edited or self.has_lost_its_file

    @property
    def is_untouched(self) -> bool:
        """It is blank, and has never been anything else."""
        is_used = self.file or self.is_modified or self.is_busy or self.history.redo_label
        return not is_used and self.content == self.type.content_type()

    def show(self, state: State) -> None:
        """A change that is no edit, such as running or selecting."""
        self.state = state
        self.changed.emit()

    def commit(self, state: State, label: str) -> None:
        """One undo step."""
        before, after = _Version(self.state, self.revision), _Version(state, object())
        self.history.push(label, before, after, unshared_bytes(*map(self.type.storage_of, (self.state, state))))
        self._restore(after)

    def undo(self) -> None:
        self.interrupted.emit()
        if self.history.undo_label:
            self._restore(self.history.undo())

    def redo(self) -> None:
        self.interrupted.emit()
        if self.history.redo_label:
            self._restore(self.history.redo())

    def mark_saved(self, revision: object, file: SavedFile) -> None:
        self._saved_revision, self.file = revision, file
        self.on_disk = self.told_of = file.fingerprint
        self.revised.emit()

    def look_at_file(self) -> None:
        if self.file and (found := fingerprint(self.file.path)) != self.on_disk:
            self.on_disk = found
            self.revised.emit()

    def reload(self, content: Content, file: SavedFile) -> None:
        """As an undo step, so that what was here is not lost."""
        if content != self.content:
            self.interrupted.emit()
            self.commit(self.type.state_of(content), tr("Revert"))
        self.mark_saved(self.revision, file)

    def mark_unsaved(self) -> None:
        self._saved_revision = None
        self.revised.emit()

    def _restore(self, version: _Version) -> None:
        self.revision = version.revision
        self.show(version.state)
        self.revised.emit()
