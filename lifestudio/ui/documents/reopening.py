"""Bringing back the files that were open at the last exit or crash, and tabs that were closed."""

from pathlib import Path

from PySide6.QtCore import QObject

from lifestudio.model.errors import LifeError
from lifestudio.model.messages import Message
from lifestudio.ui.documents.controller import DocumentController
from lifestudio.ui.documents.manager import DocumentManager
from lifestudio.ui.documents.opening import Opening
from lifestudio.ui.settings.preferences import Preferences

REOPENS = "reopen_files"
_OPEN_FILES = "open_files"


class Reopening(QObject):
    def __init__(self, documents: DocumentManager, opening: Opening, preferences: Preferences) -> None:
        super().__init__(documents)
        self._documents, self._opening, self._preferences = documents, opening, preferences
        self._closed: list[Path] = []
        self._noted: list[Path] = []
        documents.listed.connect(self._note_open_files)
        documents.closed.connect(self._note_closed)

    def reopen_last_files(self) -> None:
        paths, reopens = self._preferences.paths(_OPEN_FILES), self._preferences.get(REOPENS, True)
        if paths and reopens:
            # Each is noted again once it is open, so one that brings the program down does so only once.
            self._preferences.set_paths(_OPEN_FILES, [])
            self._opening.open_files([path for path in paths if path.is_file()])

    def reopen_closed_tab(self) -> None:
        if not self._closed:
            raise LifeError(Message("No tab with a file has been closed."))
        self._opening.open_file(self._closed.pop())

    def _note_closed(self, controller: DocumentController) -> None:
        if file := controller.document.file:
            self._closed.append(file.path)

    def _note_open_files(self) -> None:
        paths = [one.document.file.path for one in self._documents.controllers if one.document.file]
        if paths != self._noted:
            self._noted = paths
            self._preferences.set_paths(_OPEN_FILES, paths)
