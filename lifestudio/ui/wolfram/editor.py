"""The editor of Wolfram experiments: its parts, put together."""

from lifestudio.editing.camera import Camera
from lifestudio.editing.life.tools import PENCIL
from lifestudio.model import Message, Rect
from lifestudio.ui.canvas.surface import Surface
from lifestudio.ui.documents.manager import DocumentManager
from lifestudio.ui.documents.opening import Opening
from lifestudio.ui.editor.checking import Checking
from lifestudio.ui.editor.editor import Editor
from lifestudio.ui.editor.panel_area import FOLDED, LEFT, LEFT_ON_REQUEST, RIGHT, PanelSpec
from lifestudio.ui.editor.status_line import Status, StatusLine
from lifestudio.ui.editor.timing_panel import TimingPanel
from lifestudio.ui.services import Services
from lifestudio.ui.settings.preferences import Preferences
from lifestudio.ui.settings.text import tr
from lifestudio.ui.wolfram import diagram_view
from lifestudio.ui.wolfram.controller import ActiveExperiment, WolframController
from lifestudio.ui.wolfram.exercises import WolframExercises
from lifestudio.ui.wolfram.exporting import WolframExporting
from lifestudio.ui.wolfram.panels.gallery import RuleGallery
from lifestudio.ui.wolfram.panels.measures import MeasuresPanel
from lifestudio.ui.wolfram.panels.rule import WolframRulePanel
from lifestudio.ui.wolfram.panels.start import StartPanel
from lifestudio.ui.wolfram.tool_controller import WolframTools

# Fitting all of a picture far taller than it is wide would leave only a line.
_TALLEST_FIT, _ROWS_ALWAYS_FITTED = 4, 1000


class WolframEditor(Editor[WolframController]):
    active: ActiveExperiment

    def __init__(self, first: WolframController, services: Services, documents: DocumentManager, opening: Opening):
        super().__init__("wolfram", ActiveExperiment(first), services, documents, opening)
        active, commands, canvas = self.active, self.commands, self.canvas
        self.tools = WolframTools(active, commands, canvas)
        self.exporting = WolframExporting(active, commands, canvas, self.jobs, self.tools)
        self.exercises = WolframExercises(self, active, self.tools)
        canvas.add_layer(self._draw)
        canvas.add_layer(self.exercises.draw)
        self.add_tools(["open", "save"], ["undo", "redo"], ["pencil", "select", "pan"])
        self.add_worded_tools({"difference": tr("Flip One Cell"), "send_to_life": tr("Send to the Life Tab")})
        self.checking = Checking(self)
        self.add_panels(
            PanelSpec("rule", Message("Rule"), RIGHT, WolframRulePanel(active, commands, self.theme, self.tools)),
            PanelSpec("start", Message("First Row"), RIGHT, StartPanel(active, commands)),
            PanelSpec("timing", Message("Timing"), FOLDED, TimingPanel(self)),
            PanelSpec("gallery", Message("Gallery"), LEFT, RuleGallery(active, commands, self.theme)),
            PanelSpec("measures", Message("Measures"), FOLDED, MeasuresPanel(active, canvas, self.jobs)),
            PanelSpec("exercise", Message("Exercise"), LEFT_ON_REQUEST, self.exercises.panel),
        )
        self.exercises.follow()
        WolframStatus(active, self.status_line, self.tools, self.preferences)

        self._camera: Camera | None = None
        canvas.camera_changed.connect(self._stay_fitted)
        active.moved.connect(self._keep_up)
        active.reshaped.connect(self.navigation.fit)
        for signal in (active.player_changed, active.drawn):
            signal.connect(canvas.refresh)

    def whole(self) -> Rect:
        """On the infinite line, a wide first row is fitted without the wings that it spreads to either side."""
        whole = self.active.player.outline
        if sheet := self.exercises.bounds:
            return whole.union(sheet)
        if not self.active.diagram.experiment.is_finite:
            wings = min(whole.height - 1, (whole.width - 2 * whole.height + 1) // 2)
            whole = whole._replace(left=whole.left + wings, width=whole.width - 2 * wings)
        return whole._replace(height=min(whole.height, max(_TALLEST_FIT * whole.width, _ROWS_ALWAYS_FITTED)))

    def subject(self) -> Rect:
        """As many of the latest generations as fit at this zoom."""
        camera = self.canvas.camera
        height = max(camera.visible.height * 5 // 6, 1)
        return Rect(camera.middle[0], max(self.active.player.generation + 1 - height, 0), 1, height)

    def cancel(self) -> None:
        if not (self.tools.cancel() or self.activity.cancel()):
            self.tools.select(None)
            self.canvas.banner.dismiss()

    def _draw(self, surface: Surface) -> None:
        experiment, tools, pointer = self.active.diagram.experiment, self.tools, self.canvas.pointer
        extent = tools.extent
        self.active.diagram.prepare(surface.camera, self.active.player.reached, self.active.player.is_running)
        diagram_view.draw_ground(surface, extent)
        self.active.diagram.draw(surface, self.active.player.reached)
        diagram_view.draw_future(surface, extent, self.active.player.generation)
        if self.navigation.shows_grid.isChecked():
            surface.grid(extent)
        diagram_view.draw_edges(surface, experiment.edges, extent)
        diagram_view.draw_first_row(surface, experiment, extent, pointer.cell[0] if pointer and tools.paints else None)
        if (flipped := self.active.diagram.exploration.flipped) is not None:
            diagram_view.draw_flip(surface, flipped)
        if tools.selection:
            diagram_view.draw_selection(surface, tools.selection)
        if pointer and (ancestry := tools.ancestry()):
            diagram_view.draw_ancestry(surface, pointer.cell, ancestry)

    def _keep_up(self, before: int) -> None:
        """A generation that was in view is not let out of it, and one that was asked for is brought in."""
        view, generation = self.canvas.camera.visible, self.active.player.generation
        was_watched = view.top <= before < view.bottom or not self.active.player.is_running
        if was_watched and not view.top <= generation < view.bottom - view.height // 20 and not self.canvas.is_pressed:
            self.canvas.set_camera(self.canvas.camera.centred(self.subject()))
        self.navigation.follow()

    def _stay_fitted(self) -> None:
        """The editor has no size until it is first shown, and until the user steers, the picture follows its size."""
        before, camera = self._camera, self.canvas.camera
        self._camera = camera
        was_resized = before is None or (before.width, before.height) != (camera.width, camera.height)
        if was_resized and (before is None or before == before.fitted(self.whole())):
            self.navigation.fit()


class WolframStatus(Status):
    def __init__(self, active: ActiveExperiment, line: StatusLine, tools: WolframTools, preferences: Preferences):
        super().__init__(line, preferences, "wolfram/has_explored")
        self._active, self._tools = active, tools
        for signal in (line.canvas.camera_changed, active.player_changed, active.measured, active.drawn, tools.changed):
            signal.connect(self.show)
        self.show()

    def readings(self) -> list[str]:
        population = self._active.player.population
        readings = [tr("Population {population}", population="…" if population is None else population)]
        if box := self._tools.selection:
            readings.append(tr("Selection {width} × {height}", width=box.width, height=box.height))
        return readings

    def remark(self) -> str:
        experiment, ancestry = self._active.experiment, self._tools.ancestry()
        if ancestry and ancestry.neighbourhood is None:
            return tr("An end cell keeps its state")
        if ancestry and ancestry.neighbourhood is not None:
            outcome = experiment.rule.outcome(ancestry.neighbourhood)
            return tr("The parents {cells} give {state}", cells=f"{ancestry.neighbourhood:03b}", state=outcome)
        if self._active.player.generation > experiment.length:
            return tr("Save keeps generations 0 to {length}", length=experiment.length)
        return ""

    def hint(self) -> str:
        if self._tools.difference.isChecked() and self._tools.tool is PENCIL:
            column = str(self._active.diagram.exploration.flipped)
            return tr("What changes if column {column} starts flipped. Click below to try another.", column=column)
        is_free = self.is_newcomer and not self._active.player.refusal
        return tr("Paint in the band above the picture, or choose a rule in the gallery.") if is_free else ""
