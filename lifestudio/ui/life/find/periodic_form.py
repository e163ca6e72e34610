"""The question "Oscillator or spaceship". A speed is sought in the open, unless the user keeps it to an area."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from PySide6.QtWidgets import QLineEdit

from lifestudio.api.asking import Question, Report
from lifestudio.api.ships import KeptSearches, solve_ship
from lifestudio.editing.life.editor_state import EditorState
from lifestudio.model import Cells, LifeError, Message, Progress, Universe, excerpt
from lifestudio.model.orbit import SPEED, Motion
from lifestudio.search.ships import expect_ships
from lifestudio.search.ships.problem import ShipProblem
from lifestudio.search.solver.problems import check_motion, two_state_rule
from lifestudio.ui.life.find.forms import FormField, Plan, Ticks, choice_field
from lifestudio.ui.life.find.solver_forms import SolverForm, givens_of
from lifestudio.ui.life.parts import Parts
from lifestudio.ui.settings.text import tr
from lifestudio.ui.widgets.controls import described

_PLACES = {
    "open": Message("Of any size"),
    "front": Message("Behind the drawn front end"),
    "area": Message("In the selected area"),
}
_PERIOD = re.compile(r"p?(\d{1,6})")


def typed_motion(typed: str) -> Motion:
    text = "".join(typed.lower().replace("−", "-").split()) or "2"
    if period := _PERIOD.fullmatch(text):
        return Motion(int(period[1]), (0, 0))
    if not (speed := SPEED.fullmatch(text)):
        problem = Message(
            "“{text}” is no period or speed. Type one such as 3, c/4, 2c/5, c/4 diagonal or (2,1)c/6.",
            text=excerpt(typed),
        )
        raise LifeError(problem)
    return Motion.named_by(speed)[0]


class _ShipsOfTab(KeptSearches):
    def seconds(self) -> float:
        return sum(search.seconds for search in list(self.values()))


class PeriodicForm(SolverForm):
    def __init__(self, question: Question, parts: Parts) -> None:
        super().__init__(question, parts)
        name, tip = tr("Period or speed"), tr("Such as 3, c/4, 2c/5, c/4 diagonal or (2,1)c/6. 2c/4 has period 4.")
        line = described(QLineEdit(placeholderText="2, c/4, 2c/5…"), name, tip)
        self.add("period", name, FormField(line, line.text, line.setText, line.textEdited), "", at=0)
        tip = tr("A front end is the selection, or else all that is drawn. For a speed such as c/4 it must face up.")
        self.add("place", None, choice_field(tr("Where to seek the spaceship"), tip, _PLACES), "open", at=1)
        self.lead_with(line, line.returnPressed)
        for field in "period", "place":
            self.fields[field].edited.connect(self._show_what_applies)

    def show_values(self, values: Mapping[str, Any] | None) -> None:
        super().show_values(values)
        self._show_what_applies()

    def options(self) -> dict[str, Any]:
        values = self.values()
        del values["place"]
        period, shift = typed_motion(values["period"])
        check_motion(period, shift)
        return values | {"period": period, "shift": shift}

    def given(self, state: EditorState, margin: int, progress: Progress) -> tuple[list[Any], dict[str, Any]]:
        givens = givens_of(state, margin, progress, stays=True)
        box = givens.area and givens.area.bounds
        assert box
        return [givens], {"size": (box.width, box.height)}

    def plan(self, state: EditorState, ticks: Ticks) -> Plan:
        if not self._is_in_the_open:
            return super().plan(state, ticks)
        searches, rule = self.parts.active.controller.kept(_ShipsOfTab), state.showing.ground.rule
        period, shift = motion = typed_motion(self.fields["period"].read())
        has_front, problem = self.fields["place"].read() == "front", ShipProblem(two_state_rule(rule), motion)
        if problem.obstacle:
            raise LifeError(problem.obstacle)

        def work(progress: Progress) -> Iterator[Report]:
            front = state.showing.selection_alone().live if has_front else Cells()
            if has_front and not front:
                raise LifeError(Message("Draw the first rows of the ship, or select them."))
            given = Universe(front, rule)
            return solve_ship.reports(given, period=period, shift=shift, state=searches, progress=progress)

        in_place = has_front and state.showing.topology.is_plane
        return Plan(work, solve_ship.needs if problem.upward else (), in_place, seconds_kept=searches.seconds)

    @property
    def _is_speed(self) -> bool:
        return "c" in self.fields["period"].read().lower()

    @property
    def _is_in_the_open(self) -> bool:
        return self._is_speed and self.fields["place"].read() != "area"

    def _show_what_applies(self) -> None:
        if self._is_speed:
            expect_ships()
        self.rows.setRowVisible(self.fields["place"].widget, self._is_speed)
        for widget in self.fields["symmetry"].widget, self.fields["max_population"].widget, self.last_row:
            self.rows.setRowVisible(widget, not self._is_in_the_open)
