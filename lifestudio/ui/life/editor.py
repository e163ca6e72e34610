"""The editor of designs: its parts, put together."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from lifestudio.editing.life.sheet import Sheet
from lifestudio.editing.life.tools.spec import OptionGroup
from lifestudio.model import LifeError, Message, Rect
from lifestudio.model.geometry import enclosing
from lifestudio.ui.canvas.surface import Surface
from lifestudio.ui.documents.manager import DocumentManager
from lifestudio.ui.documents.opening import Opening
from lifestudio.ui.editor.checking import Checking
from lifestudio.ui.editor.command_table import CommandName
from lifestudio.ui.editor.editor import Editor
from lifestudio.ui.editor.panel_area import BELOW_ON_REQUEST, FOLDED, LEFT, LEFT_ON_REQUEST, RIGHT, PanelSpec
from lifestudio.ui.editor.timing_panel import TimingPanel
from lifestudio.ui.life.annotation.labels import Labelling
from lifestudio.ui.life.annotation.marks import MarkOptions, draw_live_marks, draw_tints
from lifestudio.ui.life.annotation.notes_panel import NotesPanel, NotesStrip
from lifestudio.ui.life.annotation.trails import TrailsLayer
from lifestudio.ui.life.circuits.port_guide import PortGuide, draw_ports
from lifestudio.ui.life.compare.comparing import CompareBar, Comparing
from lifestudio.ui.life.controller import ActiveDesign, LifeController
from lifestudio.ui.life.course.exercises import LifeExercises
from lifestudio.ui.life.drawing.clipboard import Clipboard
from lifestudio.ui.life.drawing.hand import Hand
from lifestudio.ui.life.drawing.layers import HoverLayer, draw_cells, draw_selection
from lifestudio.ui.life.drawing.options import FillOptions, PieceOptions, StatePalette, SymmetryOptions, ToolBox
from lifestudio.ui.life.drawing.selection_commands import SelectionCommands, TypedCount
from lifestudio.ui.life.drawing.tool_controller import ToolController
from lifestudio.ui.life.export.exporting import LifeExporting
from lifestudio.ui.life.find.finder import Finder
from lifestudio.ui.life.find.layers import FindLayers
from lifestudio.ui.life.find.panel import FindPanel
from lifestudio.ui.life.find.pins import PinOptions, draw_pins
from lifestudio.ui.life.library.collection import Library
from lifestudio.ui.life.library.panel import LibraryPanel
from lifestudio.ui.life.outcome.fate_preview import FatePreview
from lifestudio.ui.life.outcome.ghost_layers import FateMarksLayer, GhostLayer
from lifestudio.ui.life.outcome.panel import OutcomePanel
from lifestudio.ui.life.outcome.population import PopulationCount, PopulationPanel
from lifestudio.ui.life.parts import Parts
from lifestudio.ui.life.scripts.panel import ScriptPanel
from lifestudio.ui.life.settings.explain_layer import ExplainLayer
from lifestudio.ui.life.settings.rule_panel import RulePanel
from lifestudio.ui.life.settings.topology_panel import TopologyPanel, WorldLayers, framing
from lifestudio.ui.life.status import LifeStatus
from lifestudio.ui.services import Services
from lifestudio.ui.settings.text import tr
from lifestudio.ui.widgets import dialogs


class LifeEditor(Editor[LifeController]):
    active: ActiveDesign

    def __init__(self, first: LifeController, services: Services, documents: DocumentManager, opening: Opening) -> None:
        super().__init__("life", ActiveDesign(first), services, documents, opening)
        active, commands, canvas, jobs = self.active, self.commands, self.canvas, self.jobs
        preferences = self.preferences
        self.library = Library(self, jobs, preferences)
        self.hand = Hand(active, canvas)
        self.tools = ToolController(active, canvas, commands, self.hand, jobs)
        shared = active, commands, canvas, self.navigation, jobs, self.theme, preferences, documents, opening
        parts = Parts(*shared, self.hand, self.tools, self.library)
        self.ports = PortGuide(parts)
        self.count = TypedCount(parts)
        self.selection = SelectionCommands(parts, self.count)
        self.fate_preview = FatePreview(parts)
        self.clipboard = Clipboard(parts, self.fate_preview.highlighted_objects)
        self.comparing = Comparing(parts)
        self.compare_bar = CompareBar(parts, self.comparing)
        self.exercises = LifeExercises(self, parts, self.fate_preview)
        self.notes_strip = NotesStrip(active, self.exercises)
        self.explain = ExplainLayer(parts)
        self.finder = Finder(parts, self.ports)
        self.labelling = Labelling(parts)
        self.trails = TrailsLayer(parts)
        self.hover = HoverLayer(parts)
        PopulationCount(parts)
        LifeExporting(parts, self.fate_preview, self.trails)
        LifeStatus(parts, self.status_line, self.count, self.ports, self.explain, self.finder)
        for draw in self._layers(parts):
            canvas.add_layer(draw)
        self.options: dict[OptionGroup, QWidget] = {
            "states": StatePalette(parts, self.count),
            "piece": PieceOptions(parts, self.selection),
            "fill": FillOptions(parts),
            "marks": MarkOptions(parts),
            "pins": PinOptions(parts),
            "symmetry": SymmetryOptions(parts),
        }
        self.above_canvas.insertWidget(0, self.compare_bar)
        self.above_canvas.insertWidget(0, self.notes_strip)

        commands.bind("save_generation", self._save_generation)
        commands.bind("renumber", self._renumber)
        commands.bind("step_by_period", self._step_by_period)
        commands.bind("context_menu", self._show_menu)
        self.tools.menu_requested.connect(self._show_menu)
        self.add_tools(["open", "save"], ["undo", "redo"])
        ToolBox(parts, self.tool_bar, self.options)
        self.add_worded_tools({"explain": tr("Explain")})
        self.checking = Checking(self)
        self.add_panels(*self._panels(parts))
        self.exercises.follow()
        in_menu = self.panel_area.switches["population"]
        plot = commands.bind("population", in_menu.trigger, at_once=True)
        plot.setCheckable(True)
        plot.setChecked(in_menu.isChecked())
        in_menu.toggled.connect(plot.setChecked)

    def whole(self) -> Rect | None:
        """The pattern; or, if that is just what the view shows, the pattern with its ghost."""
        camera, fate = self.canvas.camera, self.fate_preview.fate
        sheet, ghost = self.active.sheet, fate and fate.ash.bounds
        annotated = sheet.annotation.visible_places.bounds
        box = enclosing([framing(sheet.universe), annotated and annotated.grown(2), self.exercises.bounds])
        return box.union(ghost.grown(2)) if box and ghost and camera.fitted(box) == camera else box

    def subject(self) -> Rect | None:
        return self.active.sheet.universe.bounds

    def cancel(self) -> None:
        if self.count.digits:
            self.count.take()
        elif not (self.ports.stop_pointing() or self.tools.cancel() or self.finder.cancel() or self.activity.cancel()):
            self.selection.deselect()
            self.fate_preview.highlight(None)
            self.canvas.banner.dismiss()

    def delete_key_means(self) -> CommandName:
        return "clear_inside" if self.active.sheet.has_selection else "back"

    def _has_other_forecast(self) -> bool:
        is_corrected = self.exercises.answer or self.checking.frames_faults()
        return bool(self.explain.option.isChecked() or self.finder.owns_ghost or is_corrected)

    def _layers(self, parts: Parts) -> list[Callable[[Surface], None]]:
        """From the bottom up."""
        canvas, tools, world = parts.canvas, parts.tools, WorldLayers(parts)
        find = FindLayers(parts, self.finder)
        return [
            world.draw_under_cells,
            self.trails.draw,
            partial(draw_tints, tools),
            GhostLayer(self.fate_preview, canvas, self._has_other_forecast).draw,
            partial(draw_cells, tools),
            partial(draw_live_marks, tools),
            find.draw_completion,
            self.comparing.draw,
            world.draw_over_cells,
            self.explain.draw,
            FateMarksLayer(self.fate_preview).draw,
            partial(draw_ports, self.ports, tools),
            find.draw_marks,
            partial(draw_pins, parts, self.finder),
            self.exercises.draw,
            partial(draw_selection, tools),
            self.hover.draw,
            self.labelling.layer.draw,
        ]

    def _panels(self, parts: Parts) -> list[PanelSpec]:
        active, theme = self.active, self.theme
        outcome = OutcomePanel(parts, self.fate_preview, self.clipboard)
        timing = TimingPanel(self, lambda count: active.player.timed_in_each_world(count))
        return [
            PanelSpec("rule", Message("Rule"), RIGHT, RulePanel(active, theme, self.fate_preview.cycles)),
            PanelSpec("topology", Message("Topology"), RIGHT, TopologyPanel(parts)),
            PanelSpec("outcome", Message("Outcome"), RIGHT, outcome),
            PanelSpec("timing", Message("Timing"), FOLDED, timing),
            PanelSpec("notes", Message("Notes"), FOLDED, NotesPanel(active)),
            PanelSpec("library", Message("Library"), LEFT, LibraryPanel(parts, self.clipboard)),
            PanelSpec("find", Message("Find"), LEFT, FindPanel(parts, self.finder)),
            PanelSpec("script", Message("Script"), LEFT_ON_REQUEST, ScriptPanel(parts)),
            PanelSpec("exercise", Message("Exercise"), LEFT_ON_REQUEST, self.exercises.panel),
            PanelSpec("population", Message("Population"), BELOW_ON_REQUEST, PopulationPanel(active, theme)),
        ]

    def _step_by_period(self) -> None:
        if not (period := self.fate_preview.fate and self.fate_preview.fate.period):
            raise LifeError(
                Message("The outcome has no period. Select something periodic, and tick “Selection alone”.")
            )
        self.active.player.set_step_size(period)

    def _show_menu(self) -> None:
        loop: list[list[CommandName]] = [["fill_loop"]] if self.ports.design.loop else []
        if self.active.sheet.has_selection:
            menu = self.commands.menu(
                ["cut", "copy", "paste", "clear_inside"],
                ["rotate_clockwise", "rotate_anticlockwise", "flip_x", "flip_y"],
                ["earlier", "later", "keep_lanes"],
                *loop,
                ["group", "ungroup"],
                ["invert", "fill", "crop"],
                ["find_selection", "synth"],
                ["save_stamp", "copy_picture", "deselect"],
            )
        else:
            menu = self.commands.menu(["paste", "paste_in_place", "select_all"], ["fit", "go_to_settled"], *loop)
        dialogs.pop_up(menu, self.canvas.pointer_on_screen())

    def _save_generation(self) -> None:
        self.active.player.stop()
        design = self.active.sheet.as_design(self.active.state.design.comments)
        ending = f"-{design.universe.generation}"[:20]
        self.active.controller.saving.save_copy(design, tr("Save This Generation As"), ending)

    def _renumber(self) -> None:
        def renumbered(sheet: Sheet) -> Sheet:
            return replace(sheet, ground=replace(sheet.ground, generation=0))

        self.active.edits.apply(Message("Call This Generation 0"), renumbered, slow=False)
