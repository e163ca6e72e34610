"""Routes between two ports that are pointed at, and guns for the gliders that are selected."""

from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtGui import QHideEvent

from lifestudio.analysis.circuit.parts import Port, Wiring
from lifestudio.api.asking import Question, Report
from lifestudio.api.routing import gliders_in, guns_for, routes_at
from lifestudio.editing.life.editor_state import EditorState
from lifestudio.model import LifeError, Message, Progress, Universe, portion
from lifestudio.ui.life.circuits.port_guide import PortGuide
from lifestudio.ui.life.find.forms import Form, Plan, Ticks
from lifestudio.ui.life.parts import Parts
from lifestudio.ui.settings.text import tr
from lifestudio.ui.widgets.controls import push_button
from lifestudio.ui.widgets.fields import NumberField


class _Ends(NamedTuple):
    """They hold only for that universe."""

    universe: Universe
    wiring: Wiring
    start: Port
    goal: Port


class RouteForm(Form):
    _ends: _Ends | None = None

    def __init__(self, question: Question, parts: Parts, guide: PortGuide) -> None:
        super().__init__(question, parts)
        self._guide = guide
        tip = tr("Click an output or a signal on the canvas, and then an input or a glider that should arrive")
        self.pointer = push_button(tr("Point at the two ends"), tip, self._point)
        self.rows.insertRow(0, self.pointer)
        parts.active.revised.connect(self._unmark)

    def plan(self, state: EditorState, ticks: Ticks) -> Plan:
        ends, values = self._ends, self.values()
        if not (ends and ends.universe == state.showing.universe):
            self._point()
            raise LifeError(Message("First click the two ends on the canvas."))

        def work(progress: Progress) -> Iterator[Report]:
            from lifestudio.search.routes.sites import site_in

            return routes_at(site_in(*ends, values["period"], values["any_time"], portion(progress, 0, 0)), progress)

        return Plan(work, self.question.needs, in_place=True)

    def hideEvent(self, event: QHideEvent) -> None:
        self._guide.stop_pointing()
        self._unmark()

    def _point(self) -> None:
        def take_start(start: Port) -> None:
            self._guide.marked = (start,)
            self._guide.point_at(False, lambda goal: take_both(start, goal))

        def take_both(start: Port, goal: Port) -> None:
            self._guide.marked = start, goal
            self._ends = _Ends(self.parts.active.sheet.universe, self._guide.design, start, goal)
            self.outdated.emit()

        self.parts.active.player.stop()
        self.withdrawn.emit()
        self._unmark()
        self._guide.point_at(True, take_start)
        self.parts.canvas.setFocus()

    def _unmark(self) -> None:
        self._guide.marked = ()


class GunForm(Form):
    def __init__(self, question: Question, parts: Parts) -> None:
        super().__init__(question, parts)
        period = self.fields["period"].widget
        assert isinstance(period, NumberField)
        self.lead_with(period, period.lineEdit().returnPressed)

    def plan(self, state: EditorState, ticks: Ticks) -> Plan:
        """With nothing selected, the gun is taken in hand."""
        sheet, period = state.showing, self.values()["period"]

        def work(progress: Progress) -> Iterator[Report]:
            gliders = gliders_in(sheet.selection_alone()) if sheet.has_selection else None
            return guns_for(period, sheet.universe, gliders, progress)

        return Plan(work, self.question.needs, in_place=sheet.has_selection)
