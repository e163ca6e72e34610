"""Reading an open file again: at the user's wish, or since it has changed on disk."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication, QWidget

from lifestudio import formats
from lifestudio.model import LifeError, Message, Progress
from lifestudio.ui.documents.controller import DocumentController
from lifestudio.ui.documents.document import Content, SavedFile, fingerprint
from lifestudio.ui.documents.manager import DocumentManager
from lifestudio.ui.settings.text import tr
from lifestudio.ui.widgets import dialogs
from lifestudio.ui.widgets.dialogs import Choice, Role


class Reloading(QObject):
    """Files are looked at when the user comes back to the window or to a tab, so nothing has to watch them."""

    def __init__(self, window: QWidget, documents: DocumentManager) -> None:
        super().__init__(documents)
        self._window, self._documents, self._worker = window, documents, documents.jobs.worker()
        documents.switched.connect(self._follow_current)

    def look_at_files(self) -> None:
        for controller in self._documents.controllers:
            controller.look_at_file()
        self._follow_current()

    def revert(self, controller: DocumentController) -> None:
        def take(content: Content, file: SavedFile, is_same: bool) -> None:
            if not isinstance(content, controller.type.content_type):
                controller.document.look_at_file()
                self._documents.add(content, file=file)
                return
            controller.document.reload(content, file)
            if not is_same:
                notice = tr("Read “{name}” again. Undo brings back what was here.", name=file.path.name)
                self._documents.notice.emit(notice)

        self._read(controller, take)

    def _follow_current(self) -> None:
        controller = self._documents.current
        document = controller.document

        def offer(content: Content, file: SavedFile, is_same: bool) -> None:
            if is_same:
                document.mark_saved(document.revision, file)
            elif controller is self._documents.current and not QApplication.activeModalWidget():
                document.told_of = file.fingerprint
                self._ask(controller)

        def tell(problem: LifeError | str) -> None:
            document.told_of = document.on_disk
            self._documents.notice.emit(problem)

        controller.look_at_file()
        if not document.has_lost_its_file or document.on_disk == document.told_of or self._worker.job:
            return
        if document.on_disk:
            self._read(controller, offer, tell)
        else:
            tell(tr("“{name}” is no longer on disk. Save writes it again.", name=document.name))

    def _ask(self, controller: DocumentController) -> None:
        """Enter, which may have been meant for the canvas, never chooses against unsaved edits."""
        name, keep = controller.document.name, Choice(tr("Keep This Version"))
        reload = Choice(tr("Reload"), partial(self.revert, controller))
        if controller.document.is_edited:
            question = tr("“{name}” has changed on disk. Reload it, in place of your unsaved changes?", name=name)
            dialogs.ask(self._window, question, keep, reload._replace(role=Role.DestructiveRole))
        else:
            dialogs.ask(self._window, tr("“{name}” has changed on disk. Reload it?", name=name), reload, decline=keep)

    def _read(
        self,
        controller: DocumentController,
        then: Callable[[Content, SavedFile, bool], None],
        failed: Callable[[LifeError], None] | None = None,
    ) -> None:
        """`then` is also told whether the file holds just what the document does."""
        document = controller.document
        if document.file is None:
            raise LifeError(Message("This tab has no file to go back to."))
        path, ours, revision = document.file.path, document.content, document.revision

        def work(progress: Progress) -> tuple[Content, SavedFile, bool]:
            mark = fingerprint(path)
            reading = formats.read_file(path, progress)
            return reading.content, SavedFile.of(path, reading, mark), reading.content == ours

        def done(read: tuple[Content, SavedFile, bool]) -> None:
            content, file, is_same = read
            if controller in self._documents.controllers and not controller.saving.postpones(partial(done, read)):
                then(content, file, is_same and document.revision is revision)

        self._worker.start(work, done, failed=failed, label=tr("Opening…"))
