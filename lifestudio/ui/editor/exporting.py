"""The dialog in which either tab exports, with its preview, and copying a picture."""

from collections import deque
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QGuiApplication, QImage, QPixmap
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFormLayout

from lifestudio.export.pictures import DARK, LIGHT, Style
from lifestudio.export.universe import PictureFormat, PicturePlan
from lifestudio.model import LifeError, Message, Progress
from lifestudio.ui.canvas.view import Canvas
from lifestudio.ui.documents.controller import DocumentController
from lifestudio.ui.jobs.workers import Needs, Worker
from lifestudio.ui.settings.text import shown, tr
from lifestudio.ui.widgets import dialogs
from lifestudio.ui.widgets.controls import ChoiceBox, check_box, column, described, label, row
from lifestudio.ui.widgets.fields import NumberField, commit_typing

PREVIEW_ROWS = 16
_PREVIEW_SIDE = 360
_PREVIEW_FRAMES = 200
CSV = ".csv"
WHOLE, SELECTION, VIEW = range(3)
Planner = Callable[[Progress], PicturePlan]


class ExportKind(NamedTuple):
    name: Message
    suffix: str


PNG, SVG = ExportKind(Message("PNG picture"), PictureFormat.PNG), ExportKind(Message("SVG picture"), PictureFormat.SVG)


class ExportTable(NamedTuple):
    rows: int
    first_lines: Callable[[Progress], list[str]]
    write: Callable[[Path, Progress], None]


class ExportDialog(QDialog):
    """A tab says what is exported, and may add rows to `form`. What it gives is called in the background."""

    def __init__(
        self,
        canvas: Canvas,
        controller: DocumentController,
        kinds: Sequence[ExportKind],
        parts: Mapping[int, str],
        part: int = SELECTION,
    ) -> None:
        if controller.exporter.job:
            raise LifeError(Message("An export is still under way. Wait for it, or cancel it."))
        controller.player.stop()
        super().__init__(canvas.window())
        self.setWindowTitle(tr("Export"))
        self._canvas, self._controller = canvas, controller
        self._worker = controller.previewer
        self._frames: deque[QPixmap] = deque()
        self._flip = QTimer(self)
        self._flip.timeout.connect(self._show_frame)

        self.kind = ChoiceBox(tr("Format"), {kind: kind.name for kind in kinds}, is_whole=True)
        self.part = ChoiceBox(tr("Part"), parts, is_whole=True)
        self.part.show_value(part)
        self.cell_size = NumberField(tr("Cell size"), 0, 256, 0, tr("Pixels to a cell"))
        self.cell_size.setSpecialValueText(tr("Automatic"))
        self.grid = check_box(tr("Grid lines"), checked=True)
        self.dark = check_box(tr("Dark"), checked=canvas.theme.scheme == "dark")
        self.preview = described(label(), tr("Preview"))
        self.preview.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.preview.setFixedSize(_PREVIEW_SIDE, _PREVIEW_SIDE)
        self.verdict = label(wraps=True)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.export_button = buttons.addButton(tr("Export…"), QDialogButtonBox.ButtonRole.AcceptRole)
        self.export_button.setDefault(True)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.finished.connect(self._worker.cancel)

        self.form = QFormLayout()
        self.form.addRow(tr("Format"), self.kind)
        self.form.addRow(tr("Part"), self.part)
        self.form.addRow(tr("Cell size"), self.cell_size)
        self.form.addRow("", row(self.grid, self.dark))
        self.setLayout(row(column(self.form, self.verdict, None, buttons), self.preview))
        for box in self.kind, self.part:
            box.currentIndexChanged.connect(self._suit_choice)
        for signal in self.cell_size.valueChanged, self.grid.toggled, self.dark.toggled:
            signal.connect(self._update_preview)

    def offer(self, ending: str = "") -> None:
        """`ending` follows the document's name in that of the file."""

        def choose_file() -> None:
            commit_typing(self)
            start = partial(self._controller.export, self._writer(), self._needs)
            kinds = {self.kind.currentText(): self.kind.value.suffix}
            suggestion = self._controller.saving.suggestion(ending)
            dialogs.choose_file_to_save(self._canvas, tr("Export"), suggestion, kinds, lambda path, _: start(path))

        self.accepted.connect(choose_file)
        self._suit_choice()
        dialogs.present(self)

    def _planner(self) -> Planner:
        raise NotImplementedError

    def _table(self) -> ExportTable:
        raise NotImplementedError

    @property
    def _needs(self) -> Needs:
        return ()

    @property
    def _style(self) -> Style:
        return Style(self.cell_size.value() or None, self.grid.isChecked(), DARK if self.dark.isChecked() else LIGHT)

    def _writer(self) -> Callable[[Path, Progress], None]:
        if self.kind.value.suffix == CSV:
            return self._table().write
        planner = self._planner()
        return lambda path, progress: planner(progress).write(path, progress)

    def _suit_choice(self) -> None:
        for control in self.cell_size, self.grid, self.dark:
            control.setEnabled(self.kind.value.suffix != CSV)
        self._update_preview()

    def _busy(self) -> None:
        self.export_button.setEnabled(False)
        self.verdict.setText(tr("Working it out…"))

    def _update_preview(self) -> None:
        self._busy()
        side = round(_PREVIEW_SIDE * self.devicePixelRatioF())
        start = partial(self._worker.start, failed=self._refuse, needs=self._needs)
        try:
            if self.kind.value.suffix == CSV:
                table = self._table()
                start(table.first_lines, partial(self._show_lines, table.rows))
            else:
                start(partial(_previewed, self._planner(), side), lambda made: self._show_picture(*made))
        except LifeError as error:
            self._worker.cancel()
            self._refuse(error)

    def _settle(self, verdict: str, can_export: bool) -> None:
        self.verdict.setText(verdict)
        self.export_button.setEnabled(can_export)
        self.preview.clear()
        self._flip.stop()

    def _refuse(self, error: LifeError) -> None:
        self._settle(shown(error), can_export=False)

    def _show_lines(self, count: int, lines: list[str]) -> None:
        self._settle(tr("Rows: {count}", count=count), can_export=True)
        self.preview.setText("\n".join(lines))

    def _show_picture(self, picture: PicturePlan, frames: list[QImage]) -> None:
        verdict = tr("{width} × {height} pixels", width=picture.size[0], height=picture.size[1])
        if picture.kind is PictureFormat.GIF:
            verdict += "\n" + tr("Frames: {count}", count=picture.animation.frame_count)
        self._settle(verdict, can_export=True)
        self._frames = deque(map(QPixmap.fromImage, frames))
        self._show_frame()
        if len(frames) > 1:
            self._flip.start(picture.animation.frame_milliseconds)

    def _show_frame(self) -> None:
        self._frames[0].setDevicePixelRatio(self.devicePixelRatioF())
        self.preview.setPixmap(self._frames[0])
        self._frames.rotate(-1)


def _previewed(planner: Planner, side: int, progress: Progress) -> tuple[PicturePlan, list[QImage]]:
    def fitted(frame: QImage) -> QImage:
        smoothly = Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
        return frame.scaled(side, side, *smoothly) if max(frame.width(), frame.height()) > side else frame

    picture = planner(progress)
    return picture, [fitted(_rgb_image(one)) for one in islice(picture.preview_frames(side, progress), _PREVIEW_FRAMES)]


def _rgb_image(pixels: np.ndarray) -> QImage:
    pixels = np.ascontiguousarray(pixels)
    return QImage(pixels.data, pixels.shape[1], pixels.shape[0], pixels.strides[0], QImage.Format.Format_RGB888).copy()


def copy_picture(canvas: Canvas, worker: Worker, planner: Callable[[Style, Progress], PicturePlan], grid: bool) -> None:
    """In the window's own light or dark."""
    style = Style(grid=grid, colours=DARK if canvas.theme.scheme == "dark" else LIGHT)

    def done(image: QImage) -> None:
        QGuiApplication.clipboard().setImage(image)
        notice = tr("Copied a picture of {width} × {height} pixels.", width=image.width(), height=image.height())
        canvas.banner.notify(notice)

    worker.start(lambda progress: _rgb_image(planner(style, progress).pixels()), done, label=tr("Copying…"))
