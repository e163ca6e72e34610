"""Saving a document, and asking before anything could be lost."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from lifestudio import formats
from lifestudio.formats import FileFormat
from lifestudio.model import LifeError, Progress
from lifestudio.ui.documents.document import Content, Document, SavedFile, fingerprint
from lifestudio.ui.jobs.workers import Jobs
from lifestudio.ui.settings.preferences import Preferences
from lifestudio.ui.settings.text import shown, tr
from lifestudio.ui.widgets import dialogs
from lifestudio.ui.widgets.dialogs import Choice, Role

Then = Callable[[], object]


class Saving(QObject):
    written = Signal(object)

    def __init__(self, document: Document, jobs: Jobs, preferences: Preferences, window: QWidget) -> None:
        super().__init__(document)
        self._window, self._document, self._preferences = window, document, preferences
        self._worker = jobs.worker()

    @property
    def is_busy(self) -> bool:
        """A save is under way, or an edit that a save would have to include."""
        return self._worker.is_busy or self._document.is_busy

    def postpones(self, request: Then) -> bool:
        """If it is busy, the request is made again afterwards. A save under way is never cancelled by another."""
        if self.is_busy:
            (self._worker if self._worker.is_busy else self._document).in_turn(request)
        return self.is_busy

    def save(self, then: Then | None = None) -> None:
        if self.postpones(partial(self.save, then)):
            return
        file = self._document.file
        if file is None or file.format.write is None:
            self.save_as(then)
        elif warning := _reason_to_spare(file):
            self._document.told_of = fingerprint(file.path)
            overwrite = Choice(tr("Overwrite"), partial(self._save_to, file, then), Role.DestructiveRole)
            dialogs.ask(self._window, warning, Choice(tr("Save As…"), partial(self.save_as, then)), overwrite)
        else:
            self._save_to(file, then)

    def save_as(self, then: Then | None = None) -> None:
        self._choose(tr("Save As"), self._document.content, "", lambda target: self._save_to(target, then))

    def save_copy(self, content: Content, title: str, stem_ending: str) -> None:
        """The document keeps its own file and its modified mark."""
        again = partial(self.save_copy, content, title, stem_ending)
        self._choose(title, content, stem_ending, lambda target: self._write(content, target, lambda _: None, again))

    def suggestion(self, stem_ending: str = "") -> Path:
        """A path without a suffix, after the document's name."""
        file = self._document.file
        folder = file.path.parent if file else Path(self._preferences.get("folder", "") or Path.cwd())
        stem = Path(file.path.name.removesuffix(".gz")).stem if file else self._document.name.replace("/", "-")
        return folder / (stem + stem_ending)

    def _choose(self, title: str, content: Content, stem_ending: str, then: Callable[[SavedFile], object]) -> None:
        """Only formats that can hold the content are offered, beginning with the one that was last chosen."""
        known, last = self._document.type.formats, self._preferences.get("save_format", "")
        able = [kind for kind in known if not formats.losses(content, kind).refusal] or known
        kinds = {shown(kind.name): kind for kind in sorted(able, key=lambda kind: kind.key != last)}

        def chosen(path: Path, kind_name: str) -> None:
            named, gzipped = formats.format_for(path)
            kind: FileFormat = kinds[kind_name] if kinds[kind_name].suffixes[0] in named.suffixes else named
            if len(known) > 1 and kind != next(iter(kinds.values())):
                self._preferences.set("save_format", kind.key)
            then(SavedFile(path, kind, gzipped))

        suffixes = {name: kind.suffixes[0] for name, kind in kinds.items()}
        suggestion = self.suggestion(stem_ending)
        dialogs.choose_file_to_save(self._window, title, suggestion, suffixes, chosen, formats.WRITTEN_SUFFIXES)

    def _save_to(self, target: SavedFile, then: Then | None) -> None:
        saved = partial(self._document.mark_saved, self._document.revision)
        self._write(self._document.content, target, saved, partial(self.save_as, then), then)

    def _write(
        self,
        content: Content,
        target: SavedFile,
        saved: Callable[[SavedFile], None],
        elsewhere: Then,
        then: Then | None = None,
    ) -> None:
        def work(progress: Progress) -> SavedFile:
            formats.write_file(content, target.path, target.format, target.gzipped, progress)
            return replace(target, fingerprint=fingerprint(target.path), dropped=())

        def done(file: SavedFile) -> None:
            self._preferences.note_recent(file.path)
            notices = [tr("Saved “{name}”.", name=file.path.name), *map(shown, losses.notices)]
            self._document.notice.emit(" ".join(notices))
            saved(file)
            self.written.emit(file)
            if then:
                then()

        def failed(error: LifeError) -> None:
            dialogs.warn(self._window, shown(error) + "\n\n" + tr("Nothing was saved, and your work is still open."))

        def start() -> None:
            if not self.postpones(start):
                self._worker.start(work, done, failed=failed, label=tr("Saving…"))

        losses, save_as = formats.losses(content, target.format), Choice(tr("Save As…"), elsewhere)
        if losses.refusal:
            dialogs.ask(self._window, shown(losses.refusal), save_as)
        elif losses.left_out:
            question = "\n\n".join([*map(shown, losses.left_out), tr("Save it in this format all the same?")])
            dialogs.ask(self._window, question, save_as, Choice(tr("Save Anyway"), start))
        else:
            start()


def _reason_to_spare(file: SavedFile) -> str:
    if file.has_changed:
        return tr("“{name}” has changed on disk since it was opened. Overwrite it?", name=file.path.name)
    if file.dropped and file.path.exists():
        lost = tr("“{name}” holds more than was read from it, and overwriting it would lose that.", name=file.path.name)
        return "\n\n".join([lost, *file.dropped])
    return ""
