"""The Wolfram tab: its parts, put together."""

from collections.abc import Callable

from PySide6.QtCore import Qt

from lifestudio.editing.camera import Camera
from lifestudio.formats import Format
from lifestudio.model.geometry import Rect
from lifestudio.model.wolfram.experiment import Experiment
from lifestudio.ui.canvas.surface import Surface
from lifestudio.ui.documents.document_type import DocumentType
from lifestudio.ui.editor.docking import Area
from lifestudio.ui.editor.timing_panel import TimingPanel
from lifestudio.ui.editor.workspace import Workspace
from lifestudio.ui.services import Services
from lifestudio.ui.settings.text import tr
from lifestudio.ui.wolfram import layers
from lifestudio.ui.wolfram.diagram_view import DiagramView
from lifestudio.ui.wolfram.edits import Edits
from lifestudio.ui.wolfram.exporting import Exporting
from lifestudio.ui.wolfram.panels.gallery import Gallery
from lifestudio.ui.wolfram.panels.measures import MeasuresPanel
from lifestudio.ui.wolfram.panels.rule import RulePanel
from lifestudio.ui.wolfram.panels.start import StartPanel
from lifestudio.ui.wolfram.player import WolframPlayer
from lifestudio.ui.wolfram.status import Status
from lifestudio.ui.wolfram.tool_controller import ToolController

_DOCUMENT_TYPE = DocumentType[Experiment](
    content_type=Experiment,
    blank=Experiment,
    state_of=lambda experiment: experiment,
    content_of=lambda experiment: experiment,
    formats=(Format.LIFE_105,),
    recovery_format=Format.LIFE_105,
)
# Fitting all of a picture far taller than it is wide would leave only a line.
_TALLEST_FIT, _ROWS_ALWAYS_FITTED = 4, 1000


class WolframTab(Workspace[Experiment]):
    def __init__(self, services: Services) -> None:
        super().__init__("wolfram", services, _DOCUMENT_TYPE)
        self.edits = Edits(self)
        self.picture = DiagramView(self)
        self.player = WolframPlayer(self, self.picture)
        self.tool_controller = ToolController(self, self.edits, self.picture, self.player)
        self.document.changed.connect(self.player.follow_document)
        self.run_bar = self.add_player(self.player)
        self.exporting = Exporting(self, self.picture, self.player, self.tool_controller)
        status = Status(self, self.player, self.tool_controller)
        self._add_panels()
        self.canvas.add_layer(self._draw)
        self.add_tool_bar(
            "new open save export", "undo redo", "pencil select pan", "fit follow grid", "difference send_to_life"
        )
        self.finish_layout()

        self._camera: Camera | None = None
        self.canvas.camera_changed.connect(self._stay_fitted)
        self.player.moved.connect(self._keep_up)
        self.player.changed.connect(self.canvas.refresh)
        self.picture.changed.connect(status.show)
        for signal in (self.tool_controller.changed, self.picture.changed):
            signal.connect(self._light_tile)

    def whole(self) -> Rect:
        """On the infinite line, a wide first row is fitted without the wings that it spreads to either side."""
        whole = self.player.outline
        if not self.picture.experiment.is_finite:
            wings = min(whole.height - 1, (whole.width - 2 * whole.height + 1) // 2)
            whole = whole._replace(left=whole.left + wings, width=whole.width - 2 * wings)
        return whole._replace(height=min(whole.height, max(_TALLEST_FIT * whole.width, _ROWS_ALWAYS_FITTED)))

    def subject(self) -> Rect:
        """As many of the latest generations as fit at this zoom."""
        camera = self.canvas.camera
        height = max(camera.visible.height * 5 // 6, 1)
        return Rect(camera.middle[0], max(self.player.generation + 1 - height, 0), 1, height)

    def begin(self, replace_document: Callable[[], None]) -> None:
        def start_afresh() -> None:
            replace_document()
            self.player.show_whole()
            self.tool_controller.select(None)

        super().begin(start_afresh)

    def cancel(self) -> None:
        if not (self.tool_controller.cancel() or self.activity.cancel()):
            self.tool_controller.select(None)
            self.canvas.banner.dismiss()

    def size_panels(self) -> None:
        widths = [self.gallery.width_for(3), 20 * self.fontMetrics().height()]
        self.resizeDocks([self.panels["gallery"], self.panels["rule"]], widths, Qt.Orientation.Horizontal)
        self.player.follow_document()

    def _add_panels(self) -> None:
        self.gallery = Gallery(self, self.edits)
        self.rule = RulePanel(self, self.edits)
        self.start = StartPanel(self, self.edits)
        self.measures = MeasuresPanel(self, self.player)
        self.timing = TimingPanel(self.player, self.canvas, self.commands, self.jobs, self.player.trial)
        self.commands["time"].triggered.connect(lambda: self.reveal("timing"))
        self.add_panel("gallery", tr("Gallery"), self.gallery, Area.LeftDockWidgetArea)
        self.add_panel("timing", tr("Timing"), self.timing, "gallery")
        self.add_panel("rule", tr("Rule"), self.rule, Area.RightDockWidgetArea)
        self.add_panel("start", tr("First Row"), self.start, Area.RightDockWidgetArea)
        self.add_panel("measures", tr("Measures"), self.measures, Area.BottomDockWidgetArea)

    def _draw(self, surface: Surface) -> None:
        experiment, tool_controller, pointer = self.picture.experiment, self.tool_controller, self.canvas.pointer
        extent = tool_controller.extent
        self.picture.prepare(self.player.reached, self.player.is_running)
        layers.draw_ground(surface, extent)
        self.picture.draw(surface, self.player.reached)
        layers.draw_future(surface, extent, self.player.generation)
        if self.navigation.shows_grid.isChecked():
            surface.grid(extent)
        layers.draw_edges(surface, experiment.edges, extent)
        layers.draw_first_row(
            surface, experiment, extent, pointer.cell[0] if pointer and tool_controller.paints else None
        )
        if tool_controller.difference.isChecked():
            layers.draw_flip(surface, tool_controller.flipped_column)
        if tool_controller.selection:
            layers.draw_selection(surface, tool_controller.selection)
        if pointer and (ancestry := tool_controller.ancestry()):
            layers.draw_ancestry(surface, pointer.cell, ancestry)

    def _light_tile(self) -> None:
        ancestry = self.tool_controller.ancestry()
        self.rule.light(ancestry.neighbourhood if ancestry else None)

    def _keep_up(self, before: int) -> None:
        """A generation that was in view is not let out of it, and one that was asked for is brought in."""
        view, generation = self.canvas.camera.visible, self.player.generation
        was_watched = view.top <= before < view.bottom or not self.player.is_running
        if was_watched and not view.top <= generation < view.bottom - view.height // 20 and not self.canvas.is_pressed:
            self.canvas.set_camera(self.canvas.camera.centred(self.subject()))
        self.navigation.follow()

    def _stay_fitted(self) -> None:
        """The tab has no size until it is first shown, and until the user steers, the picture follows its size."""
        before, camera = self._camera, self.canvas.camera
        self._camera = camera
        was_resized = before is None or (before.width, before.height) != (camera.width, camera.height)
        if was_resized and (before is None or before == before.fitted(self.whole())):
            self.navigation.fit()
