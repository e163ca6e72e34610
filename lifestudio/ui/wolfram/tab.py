"""The Wolfram tab: its parts, put together."""

from collections.abc import Callable

from PySide6.QtCore import Qt

from lifestudio.editing.camera import Camera
from lifestudio.formats import Format
from lifestudio.model.geometry import Rect
from lifestudio.model.wolfram.experiment import Experiment
from lifestudio.ui.canvas.surface import Surface
from lifestudio.ui.docking import Area
from lifestudio.ui.keeping import Keeping
from lifestudio.ui.services import Services
from lifestudio.ui.text import tr
from lifestudio.ui.timing_panel import TimingPanel
from lifestudio.ui.wolfram import layers
from lifestudio.ui.wolfram.edits import Edits
from lifestudio.ui.wolfram.gallery import Gallery
from lifestudio.ui.wolfram.measures_panel import MeasuresPanel
from lifestudio.ui.wolfram.picture import Picture
from lifestudio.ui.wolfram.player import WolframPlayer
from lifestudio.ui.wolfram.pointing import Pointing
from lifestudio.ui.wolfram.rule_panel import RulePanel
from lifestudio.ui.wolfram.sharing import Sharing
from lifestudio.ui.wolfram.start_panel import StartPanel
from lifestudio.ui.wolfram.status import Status
from lifestudio.ui.workspace import Workspace

_KEEPING = Keeping[Experiment](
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
        super().__init__("wolfram", services, _KEEPING)
        self.edits = Edits(self)
        self.picture = Picture(self)
        self.player = WolframPlayer(self, self.picture)
        self.pointing = Pointing(self, self.edits, self.picture, self.player)
        self.document.changed.connect(self.player.follow_document)
        self.run_bar = self.add_player(self.player)
        self.sharing = Sharing(self, self.picture, self.player, self.pointing)
        status = Status(self, self.player, self.pointing)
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
        for signal in (self.pointing.changed, self.picture.changed):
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
            self.pointing.select(None)

        super().begin(start_afresh)

    def cancel(self) -> None:
        if not (self.pointing.cancel() or self.activity.cancel()):
            self.pointing.select(None)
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
        experiment, pointing, pointer = self.picture.experiment, self.pointing, self.canvas.pointer
        extent = pointing.extent
        self.picture.prepare(self.player.reached, self.player.is_running)
        layers.draw_ground(surface, extent)
        self.picture.draw(surface, self.player.reached)
        layers.draw_future(surface, extent, self.player.generation)
        if self.navigation.shows_grid.isChecked():
            surface.grid(extent)
        layers.draw_edges(surface, experiment.edges, extent)
        layers.draw_first_row(surface, experiment, extent, pointer.cell[0] if pointer and pointing.paints else None)
        if pointing.difference.isChecked():
            layers.draw_flip(surface, pointing.flipped_column)
        if pointing.selection:
            layers.draw_selection(surface, pointing.selection)
        if pointer and (ancestry := pointing.ancestry()):
            layers.draw_ancestry(surface, pointer.cell, ancestry)

    def _light_tile(self) -> None:
        ancestry = self.pointing.ancestry()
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
