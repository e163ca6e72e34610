"""What is remembered between launches."""

from pathlib import Path
from typing import TypeVar, cast

from PySide6.QtCore import QByteArray, QObject, QSettings, Signal

from lifestudio.engine import default_memory_budget

Value = TypeVar("Value", bool, int, str, list, QByteArray)

MEGABYTE = 2**20
LEAST_MEMORY_MEGABYTES = 64
_RECENT_FILES = 10


class Preferences(QObject):
    """A released key keeps its meaning for ever; docs/architecture.md lists them."""

    changed = Signal(str)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._settings = QSettings(
            QSettings.Format.IniFormat, QSettings.Scope.UserScope, "lifestudio", "settings", self
        )

    def get(self, key: str, default: Value) -> Value:
        if not self._settings.contains(key):
            return default
        return cast(Value, self._settings.value(key, default, type(default)))

    def set(self, key: str, value: Value) -> None:
        self._settings.setValue(key, value)
        self.changed.emit(key)

    def sync(self) -> None:
        self._settings.sync()

    @property
    def memory_budget(self) -> int:
        megabytes = self.get("memory_megabytes", 0)
        return max(megabytes, LEAST_MEMORY_MEGABYTES) * MEGABYTE if megabytes else default_memory_budget()

    def paths(self, key: str) -> list[Path]:
        return [Path(name) for name in self.get(key, []) if name]

    def set_paths(self, key: str, paths: list[Path]) -> None:
        self.set(key, [str(path) for path in dict.fromkeys(paths)])

    def note_recent(self, path: Path) -> None:
        others = [other for other in self.paths("recent_files") if other != path]
        self.set_paths("recent_files", [path, *others][:_RECENT_FILES])
        self.set("folder", str(path.parent))
