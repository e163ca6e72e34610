"""The search of soups in the window, which goes on after a stop, and comes along when a soup is opened."""

import secrets
from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

from PySide6.QtCore import Qt

from lifestudio.api.asking import Question, Report
from lifestudio.api.results import Result
from lifestudio.api.soups import MOST_SOUPS, KeptTally, SoupResult
from lifestudio.editing.life.editor_state import EditorState
from lifestudio.model import Design, Message, Progress
from lifestudio.ui.life.find.forms import Form, Plan, Ticks, choice_field
from lifestudio.ui.life.parts import Parts
from lifestudio.ui.settings.text import tr

_CLICKS = {"open": Message("Opens its soup"), "take": Message("Picks it up")}


class _TallyOfTab:
    def __init__(self) -> None:
        self.kept, self.is_going = KeptTally(), False

    def note_stop(self) -> None:
        self.is_going = False

    def seconds(self) -> float:
        return sum(one.seconds for one in list(self.kept.tallies.values()))


class SoupsForm(Form):
    def __init__(self, question: Question, parts: Parts) -> None:
        super().__init__(question, parts)
        self._only_lists = False
        self.add("click", tr("A click"), choice_field(tr("What a click on a result does"), None, _CLICKS), "open")

    def show_values(self, values: Mapping[str, Any] | None) -> None:
        super().show_values(values or self.usual | {"seed": f"{secrets.token_hex(3)}_"})

    def plan(self, state: EditorState, ticks: Ticks) -> Plan:
        values, tab, only_lists = self.values(), self._of_tab(), self._only_lists
        kept, rule = tab.kept, state.showing.ground.rule
        del values["click"]
        tab.is_going = not only_lists

        def work(progress: Progress) -> Iterator[Report]:
            soups = 1 if only_lists else MOST_SOUPS  # A tally that has enough is only listed.
            return self.question.reports(soups, **values, rule=rule, state=kept, progress=progress)

        return Plan(work, self.question.needs, take=self._take, ended=tab.note_stop, seconds_kept=tab.seconds)

    def _of_tab(self) -> _TallyOfTab:
        return self.parts.active.controller.kept(_TallyOfTab)

    def _take(self, result: Result) -> None:
        assert isinstance(result, SoupResult)
        if self.fields["click"].read() == "take":
            self.parts.hand.take(Design(result.universe))
            return
        tab, recipe, number = self._of_tab(), result.recipe, result.number
        carry = partial(self._carry, tab.kept, self.values(), tab.is_going)
        self.withdrawn.emit()
        tab.kept = KeptTally()
        self.parts.active.switched.connect(carry, Qt.ConnectionType.SingleShotConnection)
        self.parts.documents.add(Design(recipe.universe(number)), tr("Soup {id}", id=recipe.id(number)))

    def _carry(self, kept: KeptTally, values: Mapping[str, Any], is_going: bool) -> None:
        """Shows the tally in the soup's tab, going on or stopped as it was."""
        self._of_tab().kept, self._only_lists = kept, not is_going
        self.show_values(values)
        self.outdated.emit()
        self._only_lists = False
