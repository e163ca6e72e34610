"""The solver's questions in the window: what each reads off the canvas."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any, ClassVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent

from lifestudio.api.asking import Question, Report
from lifestudio.api.solving import Givens
from lifestudio.editing.life.editor_state import EditorState
from lifestudio.editing.life.open_area import grown, open_area, selected_area
from lifestudio.engine.choice import stage_for
from lifestudio.model import Cells, LifeError, Message, Progress, Universe
from lifestudio.model.joins import folded
from lifestudio.model.pins import Pin
from lifestudio.search import solver
from lifestudio.ui.life.find.forms import Form, Plan, Ticks
from lifestudio.ui.life.parts import Parts
from lifestudio.ui.settings.text import tr
from lifestudio.ui.widgets.controls import check_box, holder, row

_MOST_SOLUTIONS = 200
_USUAL_MARGIN, _ENLARGEMENT = 3, 2
# Nobody has asked to wait for it, so it must not keep a core busy for long.
_WHILE_DRAWING = {"count": 12, "smallest": True, "seconds": 20}


class SolverForm(Form):
    heeds_pins = True
    wants_smallest: ClassVar[bool] = False

    def __init__(self, question: Question, parts: Parts) -> None:
        super().__init__(question, parts)
        self._margin = self._last_margin = _USUAL_MARGIN
        self.usual["smallest"] = self.wants_smallest
        self.pin_button = parts.commands.button("pin")
        self.pin_button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        parts.commands["pin"].setIconText(tr("Pin cells"))
        smallest = self.fields["smallest"].widget
        self.rows.takeRow(smallest)
        self.last_row = holder(row(smallest, None, self.pin_button))
        self.rows.addRow(self.last_row)

    def showEvent(self, event: QShowEvent) -> None:
        solver.expect()

    def given(self, state: EditorState, margin: int, progress: Progress) -> tuple[list[Any], dict[str, Any]]:
        """The question's patterns, and any keywords that follow from them. It is called on a thread."""
        raise NotImplementedError

    def options(self) -> dict[str, Any]:
        return self.values()

    def plan(self, state: EditorState, ticks: Ticks) -> Plan:
        margin, self._margin = self._margin, _USUAL_MARGIN
        solver.check_solvable(state.showing.universe)
        options = self.options() | (_WHILE_DRAWING if self.is_live else {"count": _MOST_SOLUTIONS})

        def work(progress: Progress) -> Iterator[Report]:
            given, named = self.given(state, margin, progress)
            return self.question.reports(*given, **named, **options, progress=progress)

        self._last_margin = margin
        return Plan(work, stage_for(state.showing.universe), in_place=True)

    def remedy(self, bound: str) -> tuple[str, Callable[[], object]]:
        return tr("Enlarge the area"), self._enlarge

    def _enlarge(self) -> None:
        if area := self._area():
            self.parts.active.edits.apply(None, lambda sheet: sheet.selecting(grown(area, _ENLARGEMENT)), slow=False)
        self._margin = self._last_margin + _ENLARGEMENT
        self.wanted.emit()

    def _area(self) -> Cells:
        return selected_area(self.parts.active.sheet)


def givens_of(
    state: EditorState, margin: int, progress: Progress, stays: bool, span: int | None = None, near: Cells | None = None
) -> Givens:
    """If it `stays`, what is drawn is pinned alive. Pins count for `span` generations, or as far as there are any."""
    found, ground = open_area(state.showing, state.pins, margin, near, progress), state.showing.ground
    return Givens(Universe(found.drawn, ground.rule, ground.topology), found.area, found.pins(stays, span))


class ParentForm(SolverForm):
    def given(self, state: EditorState, margin: int, progress: Progress) -> tuple[list[Any], dict[str, Any]]:
        return [givens_of(state, margin, progress, stays=False)], {}


class WeldForm(SolverForm):
    """A floating reaction is welded to the one that it lies on. Otherwise the selected still lifes are shrunk."""

    wants_smallest = True

    def given(self, state: EditorState, margin: int, progress: Progress) -> tuple[list[Any], dict[str, Any]]:
        sheet, world = state.showing, state.showing.topology
        if not sheet.universe.live:
            raise LifeError(Message("Put down a still life, with something on its way to it that it survives."))
        pins = (solver.Pins(state.pins.cells(Pin.ALIVE), state.pins.cells(Pin.DEAD)),)
        selected = folded(sheet.piece.cells if sheet.piece else sheet.selection, world)
        if sheet.piece and sheet.ground.live:
            floating = Universe(selected | self.parts.hand.input_left_out(selected), sheet.ground.rule, world)
            with suppress(LifeError):  # Either may be no reaction by itself.
                near = folded(grown(solver.reaction_in(floating, progress).catalyst, margin), world)
                if solver.reaction_in(sheet.ground, progress).catalyst & near:
                    return [Givens(sheet.ground, None, pins), floating], {"margin": margin}
        return [Givens(sheet.universe, selected if sheet.has_selection else None, pins)], {"margin": margin}

    def _area(self) -> Cells:
        return Cells()


class StillLifeForm(SolverForm):
    """At a click, or after every stroke."""

    wants_smallest = True

    def __init__(self, question: Question, parts: Parts) -> None:
        super().__init__(question, parts)
        self._seen, self._stroke = parts.active.state, Cells()
        self._option = parts.commands.bind_option("complete_as_i_draw", False, self._switch, remembered=False)
        self.as_i_draw = check_box(tr("Complete as I draw"), self._option.toolTip())
        self.as_i_draw.toggled.connect(self._option.setChecked)
        self.rows.insertRow(0, self.as_i_draw)
        parts.active.switched.connect(self._start_afresh)
        parts.active.changed.connect(self._follow_design)
        for name in "symmetry", "max_population":
            self.fields[name].edited.connect(self._ask_again)

    @property
    def is_live(self) -> bool:
        return self._option.isChecked()

    def given(self, state: EditorState, margin: int, progress: Progress) -> tuple[list[Any], dict[str, Any]]:
        return [givens_of(state, margin, progress, stays=True, span=1, near=self._stroke)], {}

    def _switch(self) -> None:
        self.as_i_draw.setChecked(self.is_live)
        self.fields["smallest"].widget.setEnabled(not self.is_live)
        self._start_afresh()
        self.wanted.emit() if self.is_live else self.withdrawn.emit()

    def _start_afresh(self) -> None:
        self._seen, self._stroke = self.parts.active.state, Cells()

    def _follow_design(self) -> None:
        """A run changes nothing that it follows."""
        before, now = self._seen, self.parts.active.state
        if self.is_live and now.future is None:
            self._seen = now
            if now.sheet is not before.sheet or now.pins is not before.pins:
                self._stroke = (now.sheet.universe.live ^ before.sheet.universe.live) or self._stroke
                self._ask_again()

    def _ask_again(self) -> None:
        if self.is_live:
            self.outdated.emit()
