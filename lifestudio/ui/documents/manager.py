"""The open documents, their order, which one is showing, and the one question that is asked before any closes."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import count
from pathlib import Path
from typing import cast

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from lifestudio.editing.history import keep_within
from lifestudio.ui.documents.controller import Controller, DocumentController
from lifestudio.ui.documents.document import Content, Document, SavedFile
from lifestudio.ui.jobs.workers import Jobs
from lifestudio.ui.services import Services
from lifestudio.ui.settings.text import shown, tr
from lifestudio.ui.widgets import dialogs
from lifestudio.ui.widgets.dialogs import Choice, Role, bulleted
from lifestudio.ui.widgets.fields import commit_typing
from lifestudio.work.machine import cores
from lifestudio.work.supervisor import supervisor

DocumentKind = type[DocumentController]

_UNDO_SHARE_OF_MEMORY = 4
_IDLE_CHILD_SECONDS = 60


class DocumentManager(QObject):
    """There is always a document of each kind: closing the last leaves a blank one."""

    listed = Signal()
    """A document came or went, or its place, name or modified mark changed."""
    searching_changed = Signal()
    switched = Signal()
    closed = Signal(object)
    notice = Signal(object)

    def __init__(self, window: QWidget, services: Services, kinds: Sequence[DocumentKind]) -> None:
        super().__init__(window)
        self.jobs = Jobs(self)
        self.jobs.failed.connect(self.notice)
        self._window, self._services = window, services
        self._open: dict[DocumentKind, list[DocumentController]] = {kind: [] for kind in kinds}
        self._latest = {kind: self._listed(kind, self._blank(kind), 0) for kind in kinds}
        self.current = self._latest[kinds[0]]
        self._has_told_of_undo = False
        services.preferences.changed.connect(self._follow_budget)
        self._share_machine()

    @property
    def controllers(self) -> list[DocumentController]:
        return [controller for controllers in self._open.values() for controller in controllers]

    def of_kind(self, kind: type[Controller]) -> list[Controller]:
        return [controller for controller in self._open[kind] if isinstance(controller, kind)]

    def latest(self, kind: type[Controller]) -> Controller:
        """The one that its editor holds."""
        return cast(Controller, self._latest[kind])

    def holder_of(self, path: Path) -> DocumentController | None:
        return next((one for one in self.controllers if one.document.file and one.document.file.is_at(path)), None)

    # Adding.

    def new(self, kind: DocumentKind) -> None:
        self.activate(self._listed(kind, self._blank(kind), len(self._open[kind])))

    def add(
        self, content: Content, title: str = "", file: SavedFile | None = None, modified: bool = False
    ) -> DocumentController:
        """It takes the place of an untouched blank. An unedited document of the same file is reloaded instead, or
        gives way to recovered work."""
        kind = next(kind for kind in self._open if isinstance(content, kind.type.content_type))
        commit_typing(self._window)
        spare = self.holder_of(file.path) if file else None
        if not isinstance(spare, kind) or spare.document.is_edited or spare.saving.is_busy:
            latest = self._latest[kind]
            spare = latest if latest.document.is_untouched and not latest.is_in_use else None
        elif file and not modified:
            spare.document.reload(content, file)
            self.activate(spare)
            return spare
        spare = None if spare and spare.losses else spare
        if spare and title in ("", spare.document.title):
            title = spare.document.title
        else:
            title = self._free_title(title or shown(kind.type.untitled))
        place = self._open[kind].index(spare) if spare else len(self._open[kind])
        added = self._listed(kind, Document(kind.type, kind.type.state_of(content), title, file, modified), place)
        self.activate(added)
        if spare:
            self._when_switching_is_safe(partial(self.discard, [spare]))
        return added

    def duplicate(self, original: DocumentController) -> None:
        kind, document = type(original), original.document
        title = self._free_title(tr("{name} copy", name=original.saving.suggestion().name))
        copy = Document(kind.type, document.state, title, modified=not document.is_untouched)
        added = self._listed(kind, copy, self._open[kind].index(original) + 1)
        added.camera = original.camera
        self.activate(added)

    # Choosing.

    def activate(self, controller: DocumentController) -> None:
        self._when_switching_is_safe(partial(self._switch, controller))

    def activate_neighbour(self, step: int) -> None:
        controllers = self.controllers
        self.activate(controllers[(controllers.index(self.current) + step) % len(controllers)])

    def move(self, controller: DocumentController, place: int) -> None:
        controllers = self._open[type(controller)]
        controllers.remove(controller)
        controllers.insert(place, controller)
        self.listed.emit()

    # Closing.

    def close(self, controllers: Sequence[DocumentController]) -> None:
        self.confirm_closing(partial(self.discard, controllers), controllers)

    def discard(self, controllers: Sequence[DocumentController]) -> None:
        """Without a question. However many go, the window changes once."""
        going = [one for one in self.controllers if one in controllers]
        heirs = {kind: self._heir(kind, going) for kind in self._open}
        for controller in sorted(going, key=lambda one: one is self.current):
            self.closed.emit(controller)
            self._open[type(controller)].remove(controller)
        for kind, heir in heirs.items():
            self._latest[kind] = heir or self._listed(kind, self._blank(kind), 0)
        self._switch(self._latest[type(self.current)]) if self.current in going else self.switched.emit()
        for controller in going:
            controller.close()
            controller.deleteLater()
        self.listed.emit()

    def confirm_closing(self, then: Callable[[], object], only: Sequence[DocumentController] | None = None) -> None:
        """Go on once those documents, or all, have been saved or given up. Tabs may come and go meanwhile."""
        again = partial(self.confirm_closing, then, only)

        def concerned() -> list[DocumentController]:
            return [one for one in self.controllers if only is None or one in only]

        def save_next() -> None:
            if unsaved := next((one for one in concerned() if one.document.is_modified), None):
                self.activate(unsaved)
                unsaved.saving.save(save_next)
            else:
                again()

        commit_typing(self._window)
        if any(one.saving.postpones(again) for one in concerned()):
            return
        for controller in concerned():
            controller.player.stop()
            controller.look_at_file()
        names = [one.document.name for one in concerned() if one.document.is_modified]
        losses = [tr("{name}: {loss}", name=one.document.name, loss=loss) for one in concerned() for loss in one.losses]
        if names:
            one_only = tr("Save the changes to “{name}”?", name=names[0]), tr("Save")
            several = tr("Save the changes to these?") + "\n\n" + bulleted(names), tr("Save All")
            question, save = one_only if len(names) == 1 else several
            choices = Choice(save, save_next), Choice(tr("Don’t Save"), then, Role.DestructiveRole)
            dialogs.ask(self._window, f"{question}\n\n{bulleted(losses)}".strip(), *choices)
        elif losses:
            dialogs.ask(self._window, bulleted(losses), Choice(tr("Close Anyway"), then, Role.DestructiveRole))
        else:
            then()

    def shut_down(self) -> None:
        self.jobs.close()
        for controller in self.controllers:
            controller.close()
        supervisor.configure()

    def _when_switching_is_safe(self, request: Callable[[], None]) -> None:
        """Commands that wait for a slow edit were meant for the document that is showing."""
        commit_typing(self._window)
        self.current.document.in_turn(request) if self.current.document.waiting else request()

    def _switch(self, controller: DocumentController) -> None:
        if controller is self.current or controller not in self.controllers:
            return
        self.current = self._latest[type(controller)] = controller
        controller.wake()
        self.switched.emit()
        hidden = [one for one in self.controllers if one is not controller]
        for one in hidden:
            one.rest(1 / len(hidden))

    def _listed(self, kind: DocumentKind, document: Document, place: int) -> DocumentController:
        controller = kind(document, self._services, self._window)
        document.notice.connect(self.notice)
        controller.saving.written.connect(self._follow_file)
        controller.searching_changed.connect(self.searching_changed)
        document.revised.connect(self.listed)
        document.revised.connect(self._limit_undo)
        self._open[kind].insert(place, controller)
        self.listed.emit()
        return controller

    def _heir(self, kind: DocumentKind, going: Sequence[DocumentController]) -> DocumentController | None:
        """The latest if it stays, or else the nearest that does, first to its right."""
        controllers = self._open[kind]
        place = controllers.index(self._latest[kind])
        return next((one for one in controllers[place:] + controllers[:place][::-1] if one not in going), None)

    def _blank(self, kind: DocumentKind) -> Document:
        state = kind.type.state_of(kind.type.content_type())
        return Document(kind.type, state, self._free_title(shown(kind.type.untitled)))

    def _free_title(self, title: str) -> str:
        taken = {controller.document.name for controller in self.controllers}
        numbered = (f"{title} {number}" if number > 1 else title for number in count(1))
        return next(candidate for candidate in numbered if candidate not in taken)

    def _follow_file(self, written: SavedFile) -> None:
        """A document whose file now holds something else is unsaved again."""
        for document in (controller.document for controller in self.controllers):
            if document.file and document.file is not written and document.file.is_at(written.path):
                document.mark_unsaved()

    def _follow_budget(self, key: str) -> None:
        if key == "memory_megabytes":
            self._limit_undo()
            self._share_machine()

    def _share_machine(self) -> None:
        """Child processes get all cores but the window's. Slow to start but large, they stay a while."""
        supervisor.configure(max(cores() - 1, 1), self._services.preferences.memory_budget, _IDLE_CHILD_SECONDS)

    def _limit_undo(self) -> None:
        budget = self._services.preferences.memory_budget // _UNDO_SHARE_OF_MEMORY
        if keep_within(budget, (one.document.history for one in self.controllers)) and not self._has_told_of_undo:
            self._has_told_of_undo = True
            self.notice.emit(tr("To stay within the memory budget, the oldest edits can no longer be undone."))
