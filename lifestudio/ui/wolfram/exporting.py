"""Taking the picture, or the selected part of it, elsewhere: to a file, the clipboard or the Life tab."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QGuiApplication

from lifestudio import formats
from lifestudio.engine.wolfram import needs_compiler
from lifestudio.export.experiment import exporter, layout_of
from lifestudio.export.pictures import rgb
from lifestudio.formats import Format
from lifestudio.jit.stages import Stage
from lifestudio.model.cells import Cells
from lifestudio.model.design import Design
from lifestudio.model.errors import LifeError
from lifestudio.model.geometry import Rect
from lifestudio.model.messages import Message
from lifestudio.model.progress import Progress, portion
from lifestudio.model.universe import Universe
from lifestudio.model.wolfram.experiment import Experiment
from lifestudio.ui.editor.pictures import colours_like, put_on_clipboard, rgb_image
from lifestudio.ui.editor.workspace import Workspace
from lifestudio.ui.settings.text import shown, tr
from lifestudio.ui.widgets import dialogs
from lifestudio.ui.wolfram.diagram_view import DiagramView
from lifestudio.ui.wolfram.player import WolframPlayer
from lifestudio.ui.wolfram.tool_controller import ToolController

Result = TypeVar("Result")


class Exporting(QObject):
    sent = Signal(object)
    """A Universe, for the Life tab."""

    def __init__(
        self, tab: Workspace[Experiment], picture: DiagramView, player: WolframPlayer, tool_controller: ToolController
    ) -> None:
        super().__init__(tab)
        self._tab, self._picture, self._player, self._tool_controller = tab, picture, player, tool_controller
        # Each has its own thread, so that copying never cancels an export.
        self._exporter, self._copier = tab.exporter, tab.jobs.worker()
        tab.commands.bind("export", self._choose_file)
        tab.commands.bind("copy", self._copy)
        tab.commands.bind("copy_picture", self._copy_picture)
        tab.commands.bind("send_to_life", self._send)

    def _export(self, path: Path) -> None:
        def work(cells: Cells, area: Rect, progress: Progress) -> None:
            exporter(path)(cells, area, progress)

        def done(_: None) -> None:
            self._tab.services.preferences.set("folder", str(path.parent))
            self._tab.notify(tr("Exported “{name}”.", name=path.name))

        self._start(work, done, tr("Exporting…"), is_export=True)

    def _choose_file(self) -> None:
        if self._exporter.job:
            raise LifeError(Message("An export is still under way. Wait for it, or cancel it."))
        self._player.stop()
        title = tr("Export the Selection") if self._tool_controller.selection else tr("Export the Picture")
        suggestion = self._tab.saving.suggestion(f"-{self._picture.experiment.rule}")
        kinds = {"PNG": ".png", "SVG": ".svg", "CSV": ".csv"}
        dialogs.choose_file_to_save(self._tab, title, suggestion, kinds, lambda path, _: self._export(path))

    def _copy(self) -> None:
        def work(cells: Cells, area: Rect, progress: Progress) -> str:
            return formats.write_text(Design(Universe(cells)), Format.RLE, progress)

        def done(text: str) -> None:
            QGuiApplication.clipboard().setText(text)
            self._tab.notify(tr("Copied the selection.") if has_selection else tr("Copied the whole pattern."))

        has_selection = self._tool_controller.selection is not None
        self._start(work, done, tr("Copying…"))

    def _copy_picture(self) -> None:
        colours, done = colours_like(self._tab), partial(put_on_clipboard, self._tab)
        self._start(lambda cells, area, _: rgb_image(rgb(cells, layout_of(area, colours))), done, tr("Copying…"))

    def _send(self) -> None:
        def done(universe: Universe) -> None:
            if universe.live:
                self.sent.emit(universe)
            else:
                self._tab.notify(tr("There are no live cells to send."))

        self._start(lambda cells, area, progress: Universe(cells), done, tr("Copying…"))

    def _start(
        self,
        use: Callable[[Cells, Rect, Progress], Result],
        done: Callable[[Result], None],
        label: str,
        is_export: bool = False,
    ) -> None:
        self._tab.document.needed.emit()
        diagram, compiler = self._picture.exploration.diagram, self._tab.services.compiler
        area = self._tool_controller.selection or self._player.outline

        def work(progress: Progress) -> Result:
            if needs_compiler(diagram.seconds_for(area._replace(height=1))):
                compiler.wait(Stage.WOLFRAM, progress)
            return use(diagram.cells(area, portion(progress, 0, 0.5)), area, portion(progress, 0.5, 1))

        worker = self._exporter if is_export else self._copier
        worker.start(work, done, failed=self._warn if is_export else None, label=label)

    def _warn(self, error: LifeError) -> None:
        dialogs.warn(self._tab, shown(error))
