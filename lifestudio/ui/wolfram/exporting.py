"""Taking the picture, or the selected part of it, elsewhere: to a file, the clipboard or the Life tab."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar

from PySide6.QtCore import QObject, QSignalBlocker, Signal
from PySide6.QtGui import QGuiApplication

from lifestudio import formats
from lifestudio.engine.wolfram import WOLFRAM, Diagram, needs_compiler
from lifestudio.export.experiment import write_csv
from lifestudio.export.pictures import Style
from lifestudio.export.universe import PictureFormat, PictureOptions, PicturePlan, plan
from lifestudio.model import Cells, Design, Message, Progress, Rect, Universe, portion
from lifestudio.ui.canvas.view import Canvas
from lifestudio.ui.editor.commands import Commands
from lifestudio.ui.editor.exporting import (
    CSV,
    PNG,
    PREVIEW_ROWS,
    SELECTION,
    SVG,
    WHOLE,
    ExportDialog,
    ExportKind,
    ExportTable,
    Planner,
    copy_picture,
)
from lifestudio.ui.jobs.workers import Jobs
from lifestudio.ui.settings.text import tr
from lifestudio.ui.wolfram.controller import ActiveExperiment
from lifestudio.ui.wolfram.tool_controller import WolframTools

Result = TypeVar("Result")
_PREVIEW_COLUMNS = 21


class WolframExporting(QObject):
    sent = Signal(object)
    """A Design, for the Life tab."""

    def __init__(self, active: ActiveExperiment, commands: Commands, canvas: Canvas, jobs: Jobs, tools: WolframTools):
        super().__init__(active)
        self._active, self._canvas, self._tools = active, canvas, tools
        self._copier = jobs.worker()
        commands.bind("export", self._open)
        commands.bind("copy", self._copy)
        commands.bind("copy_picture", self._copy_picture)
        commands.bind("send_to_life", self._send)

    def _open(self) -> None:
        _WolframExport(self._active, self._canvas, self._tools.selection).offer(f"-{self._active.experiment.rule}")

    def _copy(self) -> None:
        def done(text: str) -> None:
            QGuiApplication.clipboard().setText(text)
            self._active.notify(tr("Copied the selection.") if has_selection else tr("Copied the whole pattern."))

        has_selection = self._tools.selection is not None
        self._start(lambda design, progress: formats.write_text(design, formats.RLE, progress), done)

    def _copy_picture(self) -> None:
        copy_picture(self._canvas, self._copier, partial(self._part().picture, PictureFormat.PNG), grid=False)

    def _send(self) -> None:
        def done(design: Design) -> None:
            if design.universe.live:
                self.sent.emit(design)
            else:
                self._active.notify(tr("There are no live cells to send."))

        self._start(lambda design, progress: design, done)

    def _start(self, use: Callable[[Design, Progress], Result], done: Callable[[Result], None]) -> None:
        def work(progress: Progress) -> Result:
            return use(Design(Universe(part.cells(portion(progress, 0, 0.5)))), portion(progress, 0.5, 1))

        part = self._part()
        self._copier.start(work, done, label=tr("Copying…"))

    def _part(self) -> "_Part":
        return _Part(self._active.diagram.exploration.diagram, self._tools.selection or self._active.player.outline)


class _Part(NamedTuple):
    """Of the picture as it now is, to be worked out in the background."""

    diagram: Diagram
    area: Rect

    def cells(self, progress: Progress) -> Cells:
        if needs_compiler(self.diagram.seconds_for(self.area._replace(height=1))):
            WOLFRAM.wait(progress)
        return self.diagram.cells(self.area, progress)

    def picture(self, kind: PictureFormat, style: Style, progress: Progress) -> PicturePlan:
        return plan(Universe(self.cells(progress)), PictureOptions(kind, self.area, style))

    def first_lines(self, progress: Progress) -> list[str]:
        corner = self.area._replace(width=_PREVIEW_COLUMNS, height=PREVIEW_ROWS).intersection(self.area) or self.area
        rows = self._replace(area=corner).cells(progress).to_array(corner).astype(int).tolist()
        return [",".join(map(str, row)) + ",…" * (corner.width < self.area.width) for row in rows]

    def write_table(self, path: Path, progress: Progress) -> None:
        write_csv(path, self.cells(portion(progress, 0, 0.5)), self.area, portion(progress, 0.5, 1))


class _WolframExport(ExportDialog):
    def __init__(self, active: ActiveExperiment, canvas: Canvas, selection: Rect | None) -> None:
        names = {WHOLE: tr("The whole picture")} | ({SELECTION: tr("The selection")} if selection else {})
        super().__init__(canvas, active.controller, (PNG, SVG, ExportKind(Message("CSV cells"), CSV)), names)
        self._whole, self._selection = _Part(active.diagram.exploration.diagram, active.player.outline), selection
        with QSignalBlocker(self.grid):
            self.grid.setChecked(False)

    def _part(self) -> _Part:
        return self._whole._replace(area=(self.part.value == SELECTION and self._selection) or self._whole.area)

    def _planner(self) -> Planner:
        return partial(self._part().picture, PictureFormat(self.kind.value.suffix), self._style)

    def _table(self) -> ExportTable:
        part = self._part()
        return ExportTable(part.area.height, part.first_lines, part.write_table)
