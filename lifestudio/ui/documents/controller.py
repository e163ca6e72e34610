"""All that one open document has to itself."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, ClassVar, Generic, TypeVar

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from lifestudio.editing.camera import Camera
from lifestudio.model import LifeError, Progress
from lifestudio.ui.documents.document import Document, DocumentType, State
from lifestudio.ui.documents.player import Player
from lifestudio.ui.documents.recovery import Recovery
from lifestudio.ui.documents.saving import Saving
from lifestudio.ui.jobs.workers import Jobs, Needs
from lifestudio.ui.services import Services
from lifestudio.ui.settings.text import shown, tr
from lifestudio.ui.widgets import dialogs

Kept = TypeVar("Kept")


class DocumentController(QObject, Generic[State]):
    """Each kind of document has a subclass, which adds its player and its way of editing. It has no widgets."""

    type: ClassVar[DocumentType]
    player: Player
    searching_changed = Signal()

    def __init__(self, document: Document[State], services: Services, window: QWidget) -> None:
        super().__init__(window)
        document.setParent(self)
        self.document, self._preferences, self._window = document, services.preferences, window
        self.jobs = Jobs(self)
        self.exporter, self.previewer = self.jobs.worker(), self.jobs.worker()
        self.saving = Saving(document, self.jobs, services.preferences, window)
        self.recovery = Recovery(document, self.jobs)
        self.camera: Camera | None = None
        """As it was when the document was last hidden. With none, the document is shown whole."""
        self.follows = False
        self.is_searching = False
        self.is_in_use = False
        """It holds more than its document, such as a search, so even if that is blank no other takes its place."""
        self._resting_share: float | None = None
        self._kept: dict[object, Any] = {}
        self._losses: list[Callable[[], str]] = []
        self.jobs.failed.connect(document.notice)
        document.interrupted.connect(self._stop)
        self.ask_before_losing(lambda: tr("An export is still under way, and would be lost.") * bool(self.exporter.job))
        only_copy = tr("Its file was deleted or has changed on disk, so this is the only copy.")
        self.ask_before_losing(lambda: only_copy * document.has_lost_its_file)

    def kept(self, kind: Callable[..., Kept], make: Callable[[], Kept] | None = None) -> Kept:
        """A feature's own state for this tab, by its class. It is made when first wanted, and goes with the tab."""
        if kind not in self._kept:
            self._kept[kind] = (make or kind)()
        return self._kept[kind]

    def keep(self, state: object) -> None:
        """In place of the one of its class."""
        self._kept[state.__class__] = state

    def ask_before_losing(self, loss: Callable[[], str]) -> None:
        """For work that is not in the document. `loss` gives a sentence while closing would lose any, or else ""."""
        self._losses.append(loss)

    @property
    def losses(self) -> list[str]:
        return [sentence for loss in self._losses if (sentence := loss())]

    def set_searching(self, is_searching: bool) -> None:
        if is_searching != self.is_searching:
            self.is_searching = is_searching
            self.searching_changed.emit()

    def look_at_file(self) -> None:
        """Not during a save, which would be taken for a change from outside."""
        if not self.saving.is_busy:
            self.document.look_at_file()

    def export(self, write: Callable[[Path, Progress], object], needs: Needs, path: Path) -> None:
        def done(_: object) -> None:
            self._preferences.set("folder", str(path.parent))
            self.document.notice.emit(tr("Exported “{name}”.", name=path.name))

        def failed(error: LifeError) -> None:
            dialogs.warn(self._window, shown(error))

        self.exporter.start(partial(write, path), done, failed=failed, label=tr("Exporting…"), needs=needs)

    def rest(self, share: float) -> None:
        """While it is hidden it uses no processor, and that share of the memory which hidden documents may keep."""
        if self._resting_share is None or share < self._resting_share:
            self._resting_share = share
            self._stop()
            self.player.free_memory(share)

    def wake(self) -> None:
        """It is about to show."""
        self._resting_share = None

    def close(self) -> None:
        self._stop()
        self.jobs.close()
        self.recovery.discard()

    def _stop(self) -> None:
        self.player.stop()


Controller = TypeVar("Controller", bound=DocumentController)
