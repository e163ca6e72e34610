"""Saving a document, and asking before anything could be lost."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from lifestudio import formats
from lifestudio.formats import Format
from lifestudio.model.errors import LifeError
from lifestudio.model.progress import Progress
from lifestudio.ui.documents.document import Document, SavedFile, fingerprint
from lifestudio.ui.documents.document_type import Content, DocumentType
from lifestudio.ui.jobs.workers import Jobs
from lifestudio.ui.settings.preferences import Preferences
from lifestudio.ui.settings.text import shown, tr
from lifestudio.ui.widgets import dialogs
from lifestudio.ui.widgets.dialogs import Choice, Role

Then = Callable[[], object]

SUFFIXES = {
    Format.LIFE_105: ".lif",
    Format.RLE: ".rle",
    Format.MACROCELL: ".mc",
    Format.PLAINTEXT: ".cells",
    Format.LIFE_106: ".lif",
}


def format_name(kind: Format) -> str:
    return {
        Format.LIFE_105: "Life 1.05",
        Format.LIFE_106: "Life 1.06",
        Format.RLE: "RLE",
        Format.MACROCELL: tr("Macrocell"),
        Format.PLAINTEXT: tr("Plaintext"),
    }[kind]


class Saving(QObject):
    notice = Signal(str)

    def __init__(
        self, parent: QWidget, document: Document, document_type: DocumentType, jobs: Jobs, preferences: Preferences
    ):
        super().__init__(parent)
        self._widget, self._document, self._document_type, self._preferences = (
            parent,
            document,
            document_type,
            preferences,
        )
        self._worker = jobs.worker()
        self._waiting: list[Then] = []

    @property
    def is_busy(self) -> bool:
        """A save is under way, or an edit that a save would have to include."""
        return self._worker.job is not None or self._document.is_busy

    def confirm_dropping(self, then: Then) -> None:
        """Go on only once the document has been saved, or the user has given it up."""
        self._document.needed.emit()
        if self._postponed(lambda: self.confirm_dropping(then)):
            return
        if not self._document.is_modified:
            then()
            return
        dialogs.ask(
            self._widget,
            tr("Save the changes to “{name}”?", name=self._document.name),
            Choice(tr("Save"), lambda: self.save(lambda: self.confirm_dropping(then))),
            Choice(tr("Don’t Save"), then, Role.DestructiveRole),
        )

    def save(self, then: Then | None = None) -> None:
        if self._postponed(lambda: self.save(then)):
            return
        source = self._document.source
        if source is None:
            self.save_as(then)
        elif fingerprint(source.path) in (source.fingerprint, None):
            self._save_to(source, then)
        else:
            dialogs.ask(
                self._widget,
                tr("“{name}” has changed on disk since it was opened. Overwrite it?", name=source.path.name),
                Choice(tr("Save As…"), lambda: self.save_as(then)),
                Choice(tr("Overwrite"), lambda: self._save_to(source, then), Role.DestructiveRole),
            )

    def save_as(self, then: Then | None = None) -> None:
        self._choose(tr("Save As"), self.suggestion(), lambda target: self._save_to(target, then))

    def save_copy(self, content: Content, title: str, stem_ending: str) -> None:
        """The document keeps its own file and its modified mark."""

        def saved(copy: SavedFile) -> None:
            source = self._document.source
            if source and source.path.resolve() == copy.path.resolve():
                # Its own file no longer holds it, so it is unsaved again.
                self._document.mark_saved(object(), copy)

        def write(target: SavedFile) -> None:
            self._write(content, target, saved, lambda: self.save_copy(content, title, stem_ending))

        self._choose(title, self.suggestion(stem_ending), write)

    def suggestion(self, stem_ending: str = "") -> Path:
        """A path without a suffix, after the document's name."""
        source = self._document.source
        folder = source.path.parent if source else Path(self._preferences.get("folder", "") or Path.cwd())
        stem = Path(source.path.name.removesuffix(".gz")).stem if source else self._document.name.replace("/", "-")
        return folder / (stem + stem_ending)

    def _choose(self, title: str, suggestion: Path, then: Callable[[SavedFile], object]) -> None:
        kinds = {format_name(kind): kind for kind in self._document_type.formats}

        def chosen(path: Path, kind_name: str) -> None:
            kind, gzipped = formats.format_for(path)
            then(SavedFile(path, kinds[kind_name] if SUFFIXES[kinds[kind_name]] == SUFFIXES[kind] else kind, gzipped))

        suffixes = {name: SUFFIXES[kind] for name, kind in kinds.items()}
        dialogs.choose_file_to_save(self._widget, title, suggestion, suffixes, chosen, other_suffixes=[".life"])

    def _save_to(self, target: SavedFile, then: Then | None) -> None:
        document = self._document
        document.needed.emit()
        revision = document.revision

        def saved(source: SavedFile) -> None:
            document.mark_saved(revision, source)
            if then:
                then()

        self._write(self._document_type.content_of(document.state), target, saved, lambda: self.save_as(then))

    def _write(self, content: Content, target: SavedFile, saved: Callable[[SavedFile], None], elsewhere: Then) -> None:
        def work(progress: Progress) -> SavedFile:
            formats.write_file(content, target.path, target.format, target.gzipped, progress)
            return replace(target, fingerprint=fingerprint(target.path))

        def done(source: SavedFile) -> None:
            self._preferences.note_recent(source.path)
            self.notice.emit(" ".join([tr("Saved “{name}”.", name=source.path.name), *map(shown, remarks)]))
            waiting, self._waiting = self._waiting, []
            saved(source)
            for request in waiting:
                request()

        def start() -> None:
            if not self._postponed(start):
                self._worker.start(work, done, failed=self._failed, abandoned=self._forget_waiting, label=tr("Saving…"))

        remarks = formats.losses(content, target.format)
        # The other formats keep everything, and their remarks are about other programs.
        if remarks and target.format is Format.PLAINTEXT:
            question = "\n\n".join([*map(shown, remarks), tr("Save it in this format all the same?")])
            dialogs.ask(self._widget, question, Choice(tr("Save As…"), elsewhere), Choice(tr("Save Anyway"), start))
        else:
            start()

    def _postponed(self, request: Then) -> bool:
        """A save under way is never cancelled by another request, which waits for it."""
        if self._worker.job:
            self._waiting.append(request)
        elif self._document.is_busy:
            self._document.in_turn(request)
        return self.is_busy

    def _forget_waiting(self) -> None:
        self._waiting = []

    def _failed(self, error: LifeError) -> None:
        dialogs.warn(self._widget, shown(error) + "\n\n" + tr("Nothing was saved, and your work is still open."))
