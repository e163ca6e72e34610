"""One piece of unsaved work on disk. docs/architecture.md describes the three files."""

import json
import threading
import uuid
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QLockFile

from lifestudio import formats
from lifestudio.formats import FileFormat
from lifestudio.formats.plumbing.atomic import replacing
from lifestudio.model.errors import LifeError
from lifestudio.model.messages import Message
from lifestudio.model.progress import Progress
from lifestudio.ui.documents.document_type import Content
from lifestudio.ui.documents.saved_file import SavedFile
from lifestudio.ui.settings.preferences import data_folder

_VERSION = 1


class RecoverySlot:
    """It belongs to the process that holds its lock, so one that can be locked was left by a process that died."""

    def __init__(self, key: str | None = None) -> None:
        self.path = data_folder() / "recovery" / f"{key or uuid.uuid4().hex}.pattern"
        self._about = self.path.with_suffix(".json")
        self._lock = QLockFile(str(self.path.with_suffix(".lock")))
        # Age alone never makes a lock stale: a window may stay open for weeks.
        self._lock.setStaleLockTime(0)
        self._writing = threading.Lock()

    @classmethod
    def orphans(cls) -> list["RecoverySlot"]:
        """Locked, so that no other copy offers them too."""
        slots = (cls(path.stem) for path in (data_folder() / "recovery").glob("*.pattern"))
        return sorted((slot for slot in slots if slot._take_lock() and slot.path.exists()), key=cls.description_key)

    def write(self, content: Content, kind: FileFormat, name: str, file: SavedFile | None, progress: Progress) -> None:
        source = file and {**vars(file), "path": str(file.path), "format": file.format.key}
        with self._writing:
            progress(0)
            with suppress(OSError):
                self.path.parent.mkdir(parents=True, exist_ok=True)
            if not (self._lock.isLocked() or self._take_lock()):
                raise LifeError(Message("The folder {folder} cannot be written to.", folder=str(self.path.parent)))
            with replacing(self._about) as about:
                about.write(json.dumps({"version": _VERSION, "name": name, "source": source}).encode())
            formats.write_file(content, self.path, kind, progress=progress)

    def description(self) -> tuple[str, SavedFile | None]:
        """The work's name and file. The cells are worth offering even if these are lost."""
        try:
            about = json.loads(self._about.read_bytes())
            if not (source := about["source"]):
                return str(about["name"]), None
            path, kind = Path(source["path"]), formats.BY_KEY[source["format"]]
            mark, dropped = source["fingerprint"] and tuple(source["fingerprint"]), map(str, source.get("dropped", ()))
            return str(about["name"]), SavedFile(path, kind, source["gzipped"], mark, tuple(dropped))
        except (OSError, ValueError, KeyError, TypeError):
            return "", None

    def description_key(self) -> tuple[bool, str]:
        """Work that has a file comes first."""
        name, file = self.description()
        return file is None, name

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

    def _take_lock(self) -> bool:
        """Qt cannot judge a lock that is empty, or from another host. But a living owner also holds the system's own
        lock on that file, and then Qt refuses to remove it."""
        return self._lock.tryLock(0) or (self._lock.removeStaleLockFile() and self._lock.tryLock(0))
