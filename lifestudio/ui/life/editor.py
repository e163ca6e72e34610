"""The editor of designs: its parts, put together."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtWidgets import QWidget

from lifestudio.editing.life.sheet import Sheet
from lifestudio.model.errors import LifeError
from lifestudio.model.geometry import Rect, enclosing
from lifestudio.model.messages import Message
from lifestudio.ui.canvas.surface import Layer
from lifestudio.ui.documents.manager import DocumentManager
from lifestudio.ui.documents.opening import Opening
from lifestudio.ui.editor.editor import Editor
from lifestudio.ui.editor.placement import PanelSpec, Place, Showing, Side
from lifestudio.ui.editor.timing_panel import TimingPanel
from lifestudio.ui.life.annotation_commands import AnnotationCommands
from lifestudio.ui.life.clipboard import Clipboard
from lifestudio.ui.life.compare_bar import CompareBar
from lifestudio.ui.life.comparing import Comparing
from lifestudio.ui.life.controller import ActiveDesign, LifeController
from lifestudio.ui.life.exporting import LifeExporting
from lifestudio.ui.life.fate_preview import FatePreview
from lifestudio.ui.life.find.finder import Finder
from lifestudio.ui.life.find.panel import FindPanel
from lifestudio.ui.life.find.searches import SEARCHES
from lifestudio.ui.life.find.solvers import Solvers
from lifestudio.ui.life.hand import Hand
from lifestudio.ui.life.labelling import Labelling
from lifestudio.ui.life.lane_guide import LaneGuide
from lifestudio.ui.life.layers.cells import CellsLayer
from lifestudio.ui.life.layers.differences import DifferencesLayer
from lifestudio.ui.life.layers.explain import ExplainLayer
from lifestudio.ui.life.layers.find import FindLayer
from lifestudio.ui.life.layers.ghost import FateMarksLayer, GhostLayer
from lifestudio.ui.life.layers.hover import HoverLayer
from lifestudio.ui.life.layers.lanes import LanesLayer
from lifestudio.ui.life.layers.marks import LiveMarksLayer, TintsLayer
from lifestudio.ui.life.layers.pins import PinsLayer
from lifestudio.ui.life.layers.selection import SelectionLayer
from lifestudio.ui.life.layers.trails import TrailsLayer
from lifestudio.ui.life.layers.world import EdgesLayer, GroundLayer, framing
from lifestudio.ui.life.library import Library
from lifestudio.ui.life.options.bar import ToolBox
from lifestudio.ui.life.options.fill import FillOptions
from lifestudio.ui.life.options.marks import MarkOptions
from lifestudio.ui.life.options.piece import PieceOptions
from lifestudio.ui.life.options.pins import PinOptions
from lifestudio.ui.life.options.states import StatePalette
from lifestudio.ui.life.options.symmetry import SymmetryOptions
from lifestudio.ui.life.panels.library import LibraryPanel
from lifestudio.ui.life.panels.notes import NotesPanel
from lifestudio.ui.life.panels.outcome import OutcomePanel
from lifestudio.ui.life.panels.population import PopulationPanel
from lifestudio.ui.life.panels.rule import RulePanel
from lifestudio.ui.life.panels.topology import TopologyPanel
from lifestudio.ui.life.population_count import PopulationCount
from lifestudio.ui.life.selection_commands import SelectionCommands
from lifestudio.ui.life.status import LifeStatus
from lifestudio.ui.life.tool_controller import ToolController
from lifestudio.ui.life.typed_count import TypedCount
from lifestudio.ui.services import Services
from lifestudio.ui.settings.text import tr
from lifestudio.ui.widgets import dialogs

_SELECTION_MENU = (
    "cut copy paste clear_inside",
    "rotate_clockwise rotate_anticlockwise flip_x flip_y",
    "earlier later pin_lanes",
    "group ungroup",
    "invert fill crop",
    "find_selection save_stamp copy_picture deselect",
)
_CANVAS_MENU = "paste paste_in_place select_all", "fit go_to_settled"


class LifeEditor(Editor[LifeController]):
    active: ActiveDesign

    def __init__(self, first: LifeController, services: Services, documents: DocumentManager, opening: Opening) -> None:
        super().__init__("life", ActiveDesign(first), services, documents, opening)
        active, commands, canvas, jobs, preferences = (
            self.active,
            self.commands,
            self.canvas,
            self.jobs,
            self.preferences,
        )
        self.library = Library(self, jobs, preferences)
        self.hand = Hand(active, canvas)
        self.tools = ToolController(active, canvas, commands, self.hand, services.compiler)
        self.lanes = LaneGuide(active, commands, canvas, jobs, self.tools, self.hand)
        self.count = TypedCount(active, commands, self.tools, self.hand)
        self.selection = SelectionCommands(active, commands, jobs, self.hand, self.count, preferences)
        self.fate_preview = FatePreview(active, commands, jobs, self.tools, preferences)
        self.clipboard = Clipboard(active, commands, jobs, self.hand, self.fate_preview.highlighted_objects)
        self.comparing = Comparing(active, commands, jobs, documents, preferences)
        self.compare_bar = CompareBar(active, self.comparing, commands)
        self.explain = ExplainLayer(active, commands, canvas)
        self.solvers = Solvers(preferences)
        self.finder = Finder(active, commands, canvas, self.tools, self.hand, [make(self) for make in SEARCHES])
        self.labelling = Labelling(active, canvas, self.tools)
        self.trails = TrailsLayer(active, commands, canvas, jobs, preferences)
        AnnotationCommands(active, commands, preferences)
        PopulationCount(active, jobs, preferences)
        LifeExporting(active, commands, canvas, jobs, self.fate_preview, self.trails, preferences)
        LifeStatus(
            active,
            self.status_line,
            canvas,
            self.tools,
            self.hand,
            self.count,
            self.lanes,
            self.explain,
            self.finder,
            preferences,
        )
        self.layers = {name: make(self) for name, make in _LAYERS.items()}
        self.options = {name: make(self) for name, make in _OPTIONS.items()}
        for layer in self.layers.values():
            canvas.add_layer(layer.draw)
        self.above_canvas.insertWidget(0, self.compare_bar)

        commands.bind("save_generation", self._save_generation)
        commands.bind(
            "renumber", lambda: active.edits.apply(Message("Call This Generation 0"), _renumbered, slow=False)
        )
        commands.bind("step_by_period", self._step_by_period)
        commands.bind("context_menu", self._show_menu)
        self.tools.menu_requested.connect(self._show_menu)
        self._plot_switch = commands.bind("population", lambda: self.panel_area.toggle("population"), at_once=True)
        self._plot_switch.setCheckable(True)
        self.panel_area.rearranged.connect(self._show_plot_switch)
        self.run_bar.add_beside_timeline(self._plot_switch)
        self.add_tools("open save export", "undo redo")
        ToolBox(self.tool_bar, self.options, active, commands, self.tools, self.hand)
        self.add_view_tools("fit follow grid trails explain")
        self.add_panels(_PANELS)

    def gives_ghost_colour_away(self) -> bool:
        """Explain, Compare and a live search give the ghost's colour another meaning."""
        return self.explain.option.isChecked() or self.comparing.other is not None or self.finder.owns_ghost

    def whole(self) -> Rect | None:
        """The pattern; or, if that is just what the view shows, the pattern with its ghost."""
        camera, fate = self.canvas.camera, self.fate_preview.fate
        sheet, ghost = self.active.sheet, fate and fate.ash.bounds
        annotated = sheet.annotation.visible_places.bounds
        box = enclosing([framing(sheet.universe), annotated and annotated.grown(2)])
        return box.union(ghost.grown(2)) if box and ghost and camera.fitted(box) == camera else box

    def subject(self) -> Rect | None:
        return self.active.sheet.universe.bounds

    def cancel(self) -> None:
        if self.count.digits:
            self.count.take()
        elif not (self.tools.cancel() or self.finder.cancel() or self.activity.cancel()):
            self.selection.deselect()
            self.fate_preview.highlight(None)
            self.canvas.banner.dismiss()

    def shut_down(self) -> None:
        self.finder.shut_down()
        super().shut_down()

    def _step_by_period(self) -> None:
        if not (period := self.fate_preview.fate and self.fate_preview.fate.period):
            raise LifeError(
                Message("The outcome has no period. Select something periodic, and tick “Selection alone”.")
            )
        self.active.player.set_step_size(period)

    def _show_plot_switch(self) -> None:
        self._plot_switch.setChecked(self.panel_area.places["population"].showing is not Showing.CLOSED)

    def _show_menu(self) -> None:
        groups = _SELECTION_MENU if self.active.sheet.has_selection else _CANVAS_MENU
        dialogs.pop_up(self.commands.menu(*groups), self.canvas.pointer_on_screen())

    def _save_generation(self) -> None:
        self.active.player.stop()
        design = self.active.sheet.as_design(self.active.state.design.comments)
        ending = f"-{design.universe.generation}"[:20]
        self.active.controller.saving.save_copy(design, tr("Save This Generation As"), ending)


def _renumbered(sheet: Sheet) -> Sheet:
    return replace(sheet, ground=replace(sheet.ground, generation=0))


_LEFT, _RIGHT, _FOLDED = Place(Side.LEFT), Place(Side.RIGHT), Place(Side.RIGHT, Showing.FOLDED)
_ON_REQUEST = Place(Side.BOTTOM, Showing.CLOSED)

# In each of these three lists, `e` is the editor.
_PANELS = (
    PanelSpec("rule", Message("Rule"), _RIGHT, lambda e: RulePanel(e.active, e.theme)),
    PanelSpec("topology", Message("Topology"), _RIGHT, lambda e: TopologyPanel(e.active, e.navigation, e.theme)),
    PanelSpec(
        "outcome",
        Message("Outcome"),
        _RIGHT,
        lambda e: OutcomePanel(e.active, e.commands, e.canvas, e.fate_preview, e.hand, e.clipboard, e.jobs),
    ),
    PanelSpec("timing", Message("Timing"), _FOLDED, lambda e: TimingPanel(e.active, e.commands, e.canvas, e.jobs)),
    PanelSpec("notes", Message("Notes"), _FOLDED, lambda e: NotesPanel(e.active)),
    PanelSpec(
        "library",
        Message("Library"),
        _LEFT,
        lambda e: LibraryPanel(e.active, e.commands, e.canvas, e.jobs, e.hand, e.clipboard, e.opening, e.library),
    ),
    PanelSpec("find", Message("Find"), _LEFT, lambda e: FindPanel(e.finder, e.commands, e.theme)),
    PanelSpec("population", Message("Population"), _ON_REQUEST, lambda e: PopulationPanel(e.active, e.theme)),
)
# From the bottom up.
_LAYERS: dict[str, Callable[[LifeEditor], Layer]] = {
    "ground": lambda e: GroundLayer(e.commands, e.canvas, e.tools),
    "trails": lambda e: e.trails,
    "tints": lambda e: TintsLayer(e.tools),
    "ghost": lambda e: GhostLayer(e.fate_preview, e.canvas, e.gives_ghost_colour_away),
    "cells": lambda e: CellsLayer(e.tools),
    "live marks": lambda e: LiveMarksLayer(e.tools),
    "find": lambda e: FindLayer(e.active, e.finder, e.canvas),
    "differences": lambda e: DifferencesLayer(e.active, e.comparing, e.canvas),
    "edges": lambda e: EdgesLayer(e.tools, e.navigation),
    "explain": lambda e: e.explain,
    "fate marks": lambda e: FateMarksLayer(e.fate_preview, e.gives_ghost_colour_away),
    "lanes": lambda e: LanesLayer(e.active, e.lanes),
    "pins": lambda e: PinsLayer(e.active, e.tools, e.finder),
    "selection": lambda e: SelectionLayer(e.tools),
    "hover": lambda e: HoverLayer(e.active, e.canvas, e.jobs, e.tools),
    "labels": lambda e: e.labelling.layer,
}
# A tool names the ones that it shows.
_OPTIONS: dict[str, Callable[[LifeEditor], QWidget]] = {
    "states": lambda e: StatePalette(e.active, e.count, e.canvas, e.tools),
    "piece": lambda e: PieceOptions(e.commands, e.hand, e.selection),
    "fill": lambda e: FillOptions(e.active, e.commands, e.tools),
    "marks": lambda e: MarkOptions(e.commands, e.tools),
    "pins": lambda e: PinOptions(e.active, e.commands, e.tools),
    "symmetry": lambda e: SymmetryOptions(e.active, e.commands, e.canvas, e.tools),
}
