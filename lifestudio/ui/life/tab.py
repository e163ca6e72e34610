"""The Life tab: its parts, put together."""

from PySide6.QtCore import Qt

from lifestudio.editing.life.editor_state import EditorState
from lifestudio.formats import Format
from lifestudio.model.design import Design
from lifestudio.model.geometry import Rect
from lifestudio.ui.canvas.surface import Surface
from lifestudio.ui.documents.document_type import DocumentType
from lifestudio.ui.documents.saving import SUFFIXES
from lifestudio.ui.editor.docking import Area
from lifestudio.ui.editor.timing_panel import TimingPanel
from lifestudio.ui.editor.workspace import Workspace
from lifestudio.ui.life.clipboard import Clipboard
from lifestudio.ui.life.edits import Edits
from lifestudio.ui.life.exporting import Exporting
from lifestudio.ui.life.fate_preview import FatePreview
from lifestudio.ui.life.layers import cells as editing_layers
from lifestudio.ui.life.layers import world as world_layers
from lifestudio.ui.life.layers.explain import ExplainLayer
from lifestudio.ui.life.layers.lane import Lane
from lifestudio.ui.life.layers.trails import TrailLayer
from lifestudio.ui.life.panels.collision import CollisionPanel
from lifestudio.ui.life.panels.drawing import DrawingPanel
from lifestudio.ui.life.panels.library import LibraryPanel
from lifestudio.ui.life.panels.notes import NotesPanel
from lifestudio.ui.life.panels.outcome import OutcomePanel
from lifestudio.ui.life.panels.rule import RulePanel
from lifestudio.ui.life.panels.topology import TopologyPanel
from lifestudio.ui.life.player import LifePlayer
from lifestudio.ui.life.selection_commands import SelectionCommands
from lifestudio.ui.life.status import Status
from lifestudio.ui.life.tool_controller import ToolController
from lifestudio.ui.services import Services
from lifestudio.ui.settings.text import tr
from lifestudio.ui.widgets.controls import described
from lifestudio.ui.widgets.plot import Plot

_DOCUMENT_TYPE = DocumentType[EditorState](
    content_type=Design,
    blank=lambda: EditorState.of(Design()),
    state_of=EditorState.of,
    content_of=lambda state: state.design,
    formats=tuple(SUFFIXES),
    recovery_format=Format.MACROCELL,
)


class LifeTab(Workspace[EditorState]):
    def __init__(self, services: Services) -> None:
        super().__init__("life", services, _DOCUMENT_TYPE)
        self.player = LifePlayer(self, self.document, self.jobs, services.preferences)
        self.run_bar = self.add_player(self.player)
        self.edits = Edits(self, self.document, self.player, self.jobs)
        self.tool_controller = ToolController(self, self.edits, self.player)
        self.selection = SelectionCommands(self, self.edits, self.tool_controller)
        self.clipboard = Clipboard(self, self.edits, self.tool_controller)
        self.lane = Lane(self, self.tool_controller)
        self.trails = TrailLayer(self)
        self.explain = ExplainLayer(self)
        self.fate_preview = FatePreview(self, self.tool_controller)
        Exporting(self, self.fate_preview)
        Status(self, self.player, self.tool_controller, self.explain)
        self._shows_copies = self.commands.bind_option("copies", False, self.canvas.refresh)
        self.commands.bind("save_generation", self._save_generation)
        self.player.notice.connect(self.notify)
        self.edits.notice.connect(self.notify)
        self._add_panels()
        self._add_layers()
        self.add_tool_bar(
            "new open save export",
            "undo redo",
            "pencil line rectangle ellipse",
            "object select lasso pan",
            "symmetry fill rotate_clockwise flip_x",
            "fit follow grid trails",
            "outcome explain collisions",
        )
        self.finish_layout()

    def whole(self) -> Rect | None:
        """The pattern; or, if that is just what the view shows, the pattern with its ghost."""
        universe, camera = self.edits.sheet.universe, self.canvas.camera
        box, ghost = world_layers.framing(universe), self.fate_preview.fate and self.fate_preview.fate.ash.bounds
        return box.union(ghost.grown(2)) if box and ghost and camera.fitted(box) == camera else box

    def subject(self) -> Rect | None:
        return self.edits.sheet.universe.bounds

    def cancel(self) -> None:
        if not (self.tool_controller.cancel() or self.activity.cancel()):
            self.selection.deselect()
            self.canvas.banner.dismiss()

    def size_panels(self) -> None:
        em, panels = self.fontMetrics().height(), self.panels
        self.resizeDocks([panels["library"], panels["rule"]], [17 * em, 20 * em], Qt.Orientation.Horizontal)
        self.resizeDocks([panels["library"], panels["notes"]], [5000, 1300], Qt.Orientation.Vertical)
        self.resizeDocks([panels["population"]], [5 * em], Qt.Orientation.Vertical)

    def _add_panels(self) -> None:
        self.library = LibraryPanel(self, self.tool_controller, self.clipboard)
        self.notes = NotesPanel(self.document)
        self.drawing = DrawingPanel(self, self.edits, self.tool_controller, self.selection)
        self.rule = RulePanel(self.document, self.edits)
        self.topology = TopologyPanel(self, self.edits)
        self.outcome = OutcomePanel(self, self.fate_preview, self.player)
        self.collisions = CollisionPanel(self, self.tool_controller)
        self.timing = TimingPanel(self.player, self.canvas, self.commands, self.jobs, self.player.trial)
        self.commands["time"].triggered.connect(lambda: self.reveal("timing"))
        self.plot = Plot(self.services.theme, lambda: sorted(self.player.timeline.populations.items()))
        described(self.plot, tr("Population plot"), tr("Click to go to a generation"))
        self.plot.chosen.connect(self.player.go_to)
        self.document.changed.connect(lambda: self.plot.mark(self.player.generation))
        self.add_panel("library", tr("Library"), self.library, Area.LeftDockWidgetArea)
        self.add_panel("notes", tr("Notes"), self.notes, Area.LeftDockWidgetArea)
        self.add_panel("collisions", tr("Collisions"), self.collisions, "library")
        self.add_panel("drawing", tr("Drawing"), self.drawing, "library")
        self.add_panel("rule", tr("Rule"), self.rule, Area.RightDockWidgetArea)
        self.add_panel("topology", tr("Topology"), self.topology, Area.RightDockWidgetArea)
        self.add_panel("outcome", tr("Outcome"), self.outcome, Area.RightDockWidgetArea)
        self.add_panel("timing", tr("Timing"), self.timing, "outcome")
        self.add_panel("population", tr("Population"), self.plot, Area.BottomDockWidgetArea)

    def _add_layers(self) -> None:
        tool_controller = self.tool_controller
        for draw in (
            self._draw_world,
            self.trails.draw,
            self._draw_ghost,
            lambda surface: editing_layers.draw_cells(surface, tool_controller.sheet, tool_controller.gesture),
            self._draw_grid_and_edges,
            self.explain.draw,
            self.fate_preview.draw_marks,
            self.lane.draw,
            lambda surface: editing_layers.draw_axes(surface, tool_controller.symmetry),
            lambda surface: editing_layers.draw_selection(
                surface, tool_controller.sheet, tool_controller.gesture, tool_controller.hovered
            ),
        ):
            self.canvas.add_layer(draw)

    def _draw_world(self, surface: Surface) -> None:
        world_layers.draw_ground(surface, self.tool_controller.sheet.topology)
        if self._shows_copies.isChecked():
            world_layers.draw_copies(surface, self.edits.sheet.universe)

    def _draw_ghost(self, surface: Surface) -> None:
        # Explain gives the same colour another meaning.
        if not self.explain.option.isChecked():
            self.fate_preview.draw_ghost(surface)

    def _draw_grid_and_edges(self, surface: Surface) -> None:
        if self.navigation.shows_grid.isChecked():
            surface.grid(self.tool_controller.sheet.topology.outline)
        world_layers.draw_edges(surface, self.tool_controller.sheet.topology)

    def _save_generation(self) -> None:
        self.player.stop()
        self.document.needed.emit()
        design = Design(self.edits.sheet.universe, self.document.state.design.comments)
        self.saving.save_copy(design, tr("Save This Generation As"), f"-{design.universe.generation}"[:20])
