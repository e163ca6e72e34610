"""What a tab is working on: a state, its undo history and its file. It changes only on the GUI thread."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from lifestudio.formats import Format
from lifestudio.ui.settings.text import tr

State = TypeVar("State")
Fingerprint = tuple[int, int]


def fingerprint(path: Path) -> Fingerprint | None:
    """Enough to notice that a file has changed."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size


@dataclass(frozen=True)
class SavedFile:
    """A file as it was when we last read or wrote it."""

    path: Path
    format: Format
    gzipped: bool = False
    fingerprint: Fingerprint | None = None


class _Version(NamedTuple):
    state: Any
    revision: object


class Document(QObject, Generic[State]):
    """States are immutable. `revision` is a token that changes with each edit, and returns with undo."""

    changed = Signal()
    """The state is another, for whatever reason."""
    revised = Signal()
    """After `changed`, for an edit, an undo, a redo or another document; also when the file or its name changes."""
    interrupted = Signal()
    """Before an undo, a redo or another document: whatever is in progress has to stop."""
    needed = Signal()
    """The document is about to be read or edited, so text that is still being typed must be committed."""

    def __init__(self, parent: QObject, state: State) -> None:
        super().__init__(parent)
        self.state = state
        self.source: SavedFile | None = None
        self.suggested_name = ""
        self.history = QUndoStack(self)
        self.is_busy = False
        """An edit is being worked out in the background."""
        self._waiting: deque[Callable[[], object]] = deque()
        self.revision = self._saved_revision = object()

    @property
    def name(self) -> str:
        return self.source.path.name if self.source else self.suggested_name or tr("Untitled")

    @property
    def is_modified(self) -> bool:
        return self.revision is not self._saved_revision

    def in_turn(self, request: Callable[[], object]) -> None:
        """Now, or after the edit under way and all that waits for it: things happen in the order asked."""
        if self.is_busy:
            self._waiting.append(request)
        else:
            request()

    def carry_on(self) -> None:
        """The edit under way has ended, one way or another."""
        self.is_busy = False
        while self._waiting and not self.is_busy:
            self._waiting.popleft()()

    def show(self, state: State) -> None:
        """A change that is no edit, such as running or selecting."""
        self.state = state
        self.changed.emit()

    def commit(self, state: State, label: str) -> None:
        """One undo step."""
        self.history.push(_Step(self, _Version(self.state, self.revision), _Version(state, object()), label))

    def undo(self) -> None:
        self.needed.emit()
        self.interrupted.emit()
        self.history.undo()

    def redo(self) -> None:
        self.needed.emit()
        self.interrupted.emit()
        self.history.redo()

    def replace(self, state: State, source: SavedFile | None = None, name: str = "", modified: bool = False) -> None:
        self.interrupted.emit()
        self.history.clear()
        self.source, self.suggested_name, self._saved_revision = source, name, object()
        self._restore(_Version(state, object() if modified else self._saved_revision))

    def mark_saved(self, revision: object, source: SavedFile) -> None:
        self._saved_revision, self.source = revision, source
        self.revised.emit()

    def _restore(self, version: _Version) -> None:
        self.revision = version.revision
        self.show(version.state)
        self.revised.emit()


class _Step(QUndoCommand):
    def __init__(self, document: Document, before: _Version, after: _Version, label: str) -> None:
        super().__init__(label)
        self._document, self._before, self._after = document, before, after

    def undo(self) -> None:
        self._document._restore(self._before)

    def redo(self) -> None:
        self._document._restore(self._after)
