"""One piece of unsaved work on disk. docs/architecture.md describes the three files."""

import json
import threading
import uuid
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QLockFile, QStandardPaths

from lifestudio import formats
from lifestudio.formats import Format
from lifestudio.formats.atomic import replacing
from lifestudio.model.errors import LifeError
from lifestudio.model.messages import Message
from lifestudio.model.progress import Progress
from lifestudio.ui.documents.document import SavedFile
from lifestudio.ui.documents.document_type import Content

_VERSION = 1


def data_folder() -> Path:
    return Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.GenericDataLocation), "lifestudio")


class Slot:
    """It belongs to the process that holds its lock, so one that can be locked was left by a process that died."""

    def __init__(self, key: str | None = None) -> None:
        self.path = data_folder() / "recovery" / f"{key or uuid.uuid4().hex}.pattern"
        self._about = self.path.with_suffix(".json")
        self._lock = QLockFile(str(self.path.with_suffix(".lock")))
        # Age alone never makes a lock stale: a window may stay open for weeks.
        self._lock.setStaleLockTime(0)
        self._writing = threading.Lock()

    @classmethod
    def orphans(cls) -> list["Slot"]:
        """Locked, so that no other copy offers them too."""
        slots = (cls(path.stem) for path in sorted((data_folder() / "recovery").glob("*.pattern")))
        return [slot for slot in slots if slot._lock.tryLock(0) and slot.path.exists()]

    def write(self, content: Content, kind: Format, name: str, source: SavedFile | None, progress: Progress) -> None:
        about = {"version": _VERSION, "name": name, "source": source and {**vars(source), "path": str(source.path)}}
        with self._writing:
            progress(0)
            with suppress(OSError):
                self.path.parent.mkdir(parents=True, exist_ok=True)
            if not (self._lock.isLocked() or self._lock.tryLock(0)):
                raise LifeError(Message("The folder {folder} cannot be written to.", folder=str(self.path.parent)))
            with replacing(self._about) as file:
                file.write(json.dumps(about).encode())
            formats.write_file(content, self.path, kind, progress=progress)

    def description(self) -> tuple[str, SavedFile | None]:
        """The work's name and file. The cells are worth offering even if these are lost."""
        try:
            about = json.loads(self._about.read_bytes())
            if not (source := about["source"]):
                return str(about["name"]), None
            mark = source["fingerprint"] and tuple(source["fingerprint"])
            return str(about["name"]), SavedFile(
                Path(source["path"]), Format(source["format"]), source["gzipped"], mark
            )
        except (OSError, ValueError, KeyError, TypeError):
            return "", None

    def release(self) -> None:
        """Leave the work for a later start."""
        self._lock.unlock()

    def clear(self) -> None:
        """Cancel any write first: this waits for it."""
        with self._writing, suppress(OSError):
            if self._lock.isLocked():
                self.path.unlink(missing_ok=True)
                self._about.unlink(missing_ok=True)
                self._lock.unlock()
