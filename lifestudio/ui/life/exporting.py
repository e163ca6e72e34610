"""The export commands."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtGui import QImage

from lifestudio.editing.life.editor_state import EditorState
from lifestudio.export.pictures import Style
from lifestudio.export.universe import PictureFormat, PictureOptions, plan
from lifestudio.jit.stages import Stage
from lifestudio.model.errors import LifeError
from lifestudio.model.messages import Message
from lifestudio.model.progress import Progress
from lifestudio.ui.editor.pictures import colours_like, put_on_clipboard, rgb_image
from lifestudio.ui.editor.workspace import Workspace
from lifestudio.ui.life.export_dialog import CSV, ExportDialog
from lifestudio.ui.life.fate_preview import FatePreview
from lifestudio.ui.settings.text import shown, tr
from lifestudio.ui.widgets import dialogs


class Exporting(QObject):
    def __init__(self, tab: Workspace[EditorState], fate_preview: FatePreview) -> None:
        super().__init__(tab)
        self._tab, self._fate_preview = tab, fate_preview
        self._previewer, self._writer, self._copier = tab.jobs.worker(), tab.exporter, tab.jobs.worker()
        tab.commands.bind("export", self._open)
        tab.commands.bind("copy_picture", self._copy_picture)

    def _open(self) -> None:
        if self._writer.job:
            raise LifeError(Message("An export is still under way. Wait for it, or cancel it."))
        self._tab.pause()
        fate = self._fate_preview.fate if self._fate_preview.is_of_the_design else None
        dialog = ExportDialog(self._tab, self._previewer, fate.settles_at if fate else None)
        dialog.accepted.connect(lambda: self._choose_file(dialog.kind.currentText(), dialog.suffix, dialog.writer()))
        dialogs.present(dialog)

    def _choose_file(self, name: str, suffix: str, write: Callable[[Path, Progress], None]) -> None:
        def start(path: Path, _: str) -> None:
            self._writer.start(
                partial(write, path),
                lambda _: self._tab.notify(tr("Exported “{name}”.", name=path.name)),
                failed=lambda error: dialogs.warn(self._tab, shown(error)),
                label=tr("Exporting…"),
                needs=Stage.STEPPING if suffix in (PictureFormat.GIF, CSV) else None,
            )

        dialogs.choose_file_to_save(self._tab, tr("Export"), self._tab.saving.suggestion(), {name: suffix}, start)

    def _copy_picture(self) -> None:
        sheet = self._tab.document.state.showing
        options = PictureOptions(style=Style(colours=colours_like(self._tab)))

        def work(progress: Progress) -> QImage:
            return rgb_image(plan(sheet.selection_alone(), options, progress).pixels())

        self._copier.start(work, partial(put_on_clipboard, self._tab), label=tr("Copying…"))
