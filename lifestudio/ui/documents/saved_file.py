"""The file that a document belongs to."""

from dataclasses import dataclass
from pathlib import Path

from lifestudio.formats import FileFormat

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
    """As it was when we last read or wrote it. `dropped` tells of whatever it holds that reading left out."""

    path: Path
    format: FileFormat
    gzipped: bool = False
    fingerprint: Fingerprint | None = None
    dropped: tuple[str, ...] = ()

    @property
    def has_changed(self) -> bool:
        return fingerprint(self.path) not in (self.fingerprint, None)

    def is_at(self, path: Path) -> bool:
        try:
            return self.path.samefile(path)
        except OSError:
            return self.path == path
