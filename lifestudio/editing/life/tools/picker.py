"""Taking the state under the pointer, to draw with it."""

from dataclasses import replace

from lifestudio.editing.life.sheet import Sheet
from lifestudio.editing.life.tools.spec import Brush, Gesture, ToolSpec
from lifestudio.editing.pointer import Pointer
from lifestudio.model.messages import Message


class _Pick(Gesture):
    def __init__(self, start: Pointer, sheet: Sheet, brush: Brush) -> None:
        self._universe, self._before = sheet.universe, brush

    def move(self, pointer: Pointer) -> None:
        if self._universe.rule.states > 2 and (home := self._universe.topology.wrap(pointer.cell)):
            self.brush = replace(self._before, state=self._universe.pattern.state_at(home))

    def result(self, sheet: Sheet) -> Sheet:
        return sheet


PICKER = ToolSpec(
    "picker",
    Message("Pick a State"),
    "P",
    _Pick,
    options=("states",),
    is_offered=lambda universe: universe.rule.states > 2,
)
