"""Cut, copy and paste, through the system's clipboard."""

from collections.abc import Callable

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication

from lifestudio import formats
from lifestudio.editing.life.editor_state import EditorState
from lifestudio.editing.life.sheet import Sheet
from lifestudio.formats import Format, Reading
from lifestudio.model.design import Design
from lifestudio.model.errors import LifeError
from lifestudio.model.messages import Message
from lifestudio.model.progress import Progress
from lifestudio.ui.documents.opening import reader_of
from lifestudio.ui.editor.workspace import Workspace
from lifestudio.ui.life.edits import Edits
from lifestudio.ui.life.tool_controller import ToolController
from lifestudio.ui.settings.text import shown, tr

# Past this many cells, RLE would be too long for a clipboard, and macrocell is copied instead.
_MOST_CELLS_AS_RLE = 2**24


class Clipboard(QObject):
    def __init__(self, tab: Workspace[EditorState], edits: Edits, tool_controller: ToolController) -> None:
        super().__init__(tab)
        self._tab, self._edits, self._tool_controller = tab, edits, tool_controller
        self._reader, self._copier = tab.jobs.worker(), tab.jobs.worker()
        self._paste_waits = False
        tab.commands.bind("copy", self._copy)
        tab.commands.bind("cut", self._cut)
        tab.commands.bind("paste", self._paste)
        tab.document.interrupted.connect(self.forget)

    def forget(self) -> None:
        """A pattern that is still being read will not be put in hand."""
        self._reader.cancel()

    def take(
        self, read: Callable[[Progress], Reading], then: Callable[[], None] = lambda: None, with_notes: bool = False
    ) -> None:
        """Read a pattern in the background, and put it in hand."""

        def done(reading: Reading) -> None:
            try:
                self._tool_controller.take(reading.design.universe, reading.design.comments if with_notes else ())
            except LifeError as error:
                self._tab.notify(error)
            if reading.notices:
                self._tab.notify(" ".join(map(shown, reading.notices)))
            then()

        self._reader.start(read, done, label=tr("Opening…"))

    def _cut(self) -> None:
        if self._edits.sheet.has_selection:
            self._copy()
        self._edits.apply(Message("Cut"), Sheet.cleared_inside)

    def _copy(self) -> None:
        sheet, comments = self._edits.sheet, self._tab.document.state.design.comments

        def work(progress: Progress) -> str:
            design = (
                Design(sheet.selected_piece().alone(sheet.ground))
                if sheet.has_selection
                else Design(sheet.universe, comments)
            )
            listable = design.universe.population <= _MOST_CELLS_AS_RLE
            return formats.write_text(design, Format.RLE if listable else Format.MACROCELL, progress)

        def done(text: str) -> None:
            QGuiApplication.clipboard().setText(text)
            self._tab.notify(tr("Copied the selection.") if sheet.has_selection else tr("Copied the whole pattern."))
            paste_waits = self._paste_waits
            self._copy_ended()
            if paste_waits:
                self._paste()

        self._copier.start(work, done, abandoned=self._copy_ended, label=tr("Copying…"))

    def _copy_ended(self) -> None:
        self._paste_waits = False

    def _paste(self) -> None:
        if self._copier.job:
            self._paste_waits = True
        else:
            self.take(reader_of(QGuiApplication.clipboard().mimeData()), with_notes=True)
