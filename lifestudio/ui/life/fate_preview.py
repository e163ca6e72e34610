"""What the design will become, worked out again after every edit, and drawn as a ghost."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal

from lifestudio import analysis
from lifestudio.analysis import Fate, FateKind
from lifestudio.editing.life.editor_state import EditorState
from lifestudio.editing.life.sheet import Sheet
from lifestudio.engine import Simulation
from lifestudio.jit.stages import Stage
from lifestudio.model.cells import Cells
from lifestudio.model.errors import LifeError
from lifestudio.model.progress import Progress
from lifestudio.model.universe import Universe
from lifestudio.ui.canvas.surface import Surface
from lifestudio.ui.editor.workspace import Workspace
from lifestudio.ui.life.tool_controller import ToolController
from lifestudio.ui.settings.text import tr
from lifestudio.ui.settings.theme import faded

_EFFORT_GROWTH = 8
# Merely putting a large sheet together takes time from drawing, so that waits until the hand rests.
_LARGEST_EAGER_BYTES = 2**17
_REST_MILLISECONDS = 300
_MOST_ARROWS = 300
_PERIODS_OF_GROWTH = 20


class FatePreview(QObject):
    """`fate` is None from the moment of an edit until its own answer comes, so it is never out of date."""

    changed = Signal()

    def __init__(self, tab: Workspace[EditorState], tool_controller: ToolController) -> None:
        super().__init__(tab)
        self.fate: Fate | None = None
        self.problem: LifeError | None = None
        self.selection_only = self.shows_touched = False
        self.ghost_generation: int | None = None
        self.chosen_ghost = self.highlighted = Cells()
        self._tab, self._tool_controller = tab, tool_controller
        self._fate_worker, self._ghost_worker = tab.jobs.worker(), tab.jobs.worker()
        self._key: object = None
        self._sheet, self._effort = Sheet(), 1
        self._rest = QTimer(self, singleShot=True, interval=_REST_MILLISECONDS)
        self._rest.timeout.connect(self._start)
        self.option = tab.commands.bind_option("outcome", True, self.restart)
        tab.document.changed.connect(self._follow)
        tool_controller.changed.connect(self._follow)
        self.changed.connect(tab.canvas.refresh)
        self._follow()

    @property
    def has_subject(self) -> bool:
        sheet = self._sheet
        return (
            sheet.has_selection
            if self.selection_only
            else bool(sheet.ground.live or sheet.piece) or sheet.ground.rule.births_from_nothing
        )

    @property
    def is_of_the_design(self) -> bool:
        return self._key is self._tab.document.state.design.universe

    @property
    def shown_generation(self) -> int | None:
        """What grows has no final objects, so its ghost is some periods on, where its streams can be seen."""
        if self.ghost_generation is None and self.fate and self.fate.kind is FateKind.GROWING:
            return self._sheet.ground.generation + _PERIODS_OF_GROWTH * (self.fate.period or 1)
        return self.ghost_generation

    def restart(self) -> None:
        self._key = None
        self._follow()

    def go_on(self) -> None:
        self._effort *= _EFFORT_GROWTH
        self._find_fate(tr("Following the pattern…"))

    def show_generation(self, generation: int | None) -> None:
        """Instead of the final objects."""
        self.ghost_generation, self.chosen_ghost = generation, Cells()
        self._find_ghost()
        self.changed.emit()

    def draw_ghost(self, surface: Surface) -> None:
        ghost = surface.colours.ghost
        if self.fate and self.shows_touched:
            surface.cells(self.fate.touched, faded(ghost, 0.13), solid=True)
        final = self.fate.ash if self.fate and self.ghost_generation is None else Cells()
        surface.cells(final or self.chosen_ghost, faded(ghost, 0.32), solid=True)

    def draw_marks(self, surface: Surface) -> None:
        if self.fate and self.ghost_generation is None and self.fate.kind is not FateKind.SPACESHIP:
            for escape in self.fate.escapes[:_MOST_ARROWS]:
                surface.arrow(surface.point(escape.point), escape.displacement, 28, faded(surface.colours.ghost, 0.85))
        surface.cells(self.highlighted, surface.colours.accent, solid=True)
        surface.outline(self.highlighted, surface.pen(surface.colours.accent, 3))

    def _follow(self) -> None:
        state = self._tab.document.state
        key: object
        if self._tool_controller.is_trying:
            key = sheet = self._tool_controller.sheet
        elif self.selection_only:
            key = sheet = state.sheet if state.can_retry else state.showing
        else:
            key, sheet = state.design.universe, Sheet(state.design.universe)
        if key is self._key:
            return
        self._key, self._sheet, self._effort = key, sheet, 1
        self.fate = self.problem = None
        self.chosen_ghost = self.highlighted = Cells()
        self._fate_worker.cancel()
        self._ghost_worker.cancel()
        self._rest.stop()
        if self.option.isChecked() and self.has_subject:
            self._rest.start() if sheet.nbytes > _LARGEST_EAGER_BYTES else self._start()
        self.changed.emit()

    def _subject(self) -> Callable[[], Universe]:
        sheet = self._sheet
        return sheet.selection_alone if self.selection_only else lambda: sheet.universe

    def _start(self) -> None:
        self._find_fate()
        self._find_ghost()

    def _find_fate(self, label: str | None = None) -> None:
        subject, effort = self._subject(), self._effort
        self._fate_worker.start(
            lambda progress: analysis.fate_of(subject(), effort, progress),
            self._show_fate,
            failed=self._show_problem,
            label=label,
            needs=Stage.ANALYSIS,
        )

    def _find_ghost(self) -> None:
        subject, generation, budget = (
            self._subject(),
            self.shown_generation,
            self._tab.services.preferences.memory_budget,
        )
        if generation is None or not (self.option.isChecked() and self.has_subject):
            self._ghost_worker.cancel()
            return

        def work(progress: Progress) -> Cells:
            simulation = Simulation(subject(), budget)
            simulation.advance(max(generation - simulation.generation, 0), progress)
            return simulation.snapshot().live

        self._ghost_worker.start(work, self._show_ghost, label=tr("Following the pattern…"), needs=Stage.STEPPING)

    def _show_fate(self, fate: Fate) -> None:
        self.fate = fate
        if self.ghost_generation is None:
            self._find_ghost()
        self.changed.emit()

    def _show_problem(self, error: LifeError) -> None:
        self.problem = error
        self.changed.emit()

    def _show_ghost(self, cells: Cells) -> None:
        self.chosen_ghost = cells
        self.changed.emit()
