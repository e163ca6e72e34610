"""The commands that act on the selection, or on the piece in hand if there is one."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Signal

from lifestudio.analysis import ANALYSIS
from lifestudio.editing.life.piece import PasteMode, Piece
from lifestudio.editing.life.rewinding import rewound
from lifestudio.editing.life.sheet import Sheet
from lifestudio.engine.choice import stage_for
from lifestudio.model import Message, Point, Progress, Universe, unwatched
from lifestudio.model.geometry import ANTICLOCKWISE, CLOCKWISE, FLIP_X, FLIP_Y, Orientation
from lifestudio.ui.editor.command_table import COMMANDS, DIGITS, CommandName
from lifestudio.ui.jobs.workers import Needs
from lifestudio.ui.life.edits import LARGEST_QUICK_BYTES, Edit
from lifestudio.ui.life.parts import Parts
from lifestudio.ui.settings.text import tr

_MOST_DIGITS = 9
PieceChange = Callable[[Piece, Universe, Progress], Piece]

PASTE_MODES = {
    PasteMode.OR: Message("Or: add to what is beneath"),
    PasteMode.XOR: Message("Xor: flip what is beneath"),
    PasteMode.OVERWRITE: Message("Overwrite what is beneath"),
}
_NUDGES: dict[CommandName, Point] = {
    "nudge_left": (-1, 0),
    "nudge_right": (1, 0),
    "nudge_up": (0, -1),
    "nudge_down": (0, 1),
    "nudge_up_left": (-1, -1),
    "nudge_up_right": (1, -1),
    "nudge_down_left": (-1, 1),
    "nudge_down_right": (1, 1),
}
_TURNS: dict[CommandName, Orientation] = {
    "rotate_clockwise": CLOCKWISE,
    "rotate_anticlockwise": ANTICLOCKWISE,
    "flip_x": FLIP_X,
    "flip_y": FLIP_Y,
}
_SHEET_EDITS: dict[CommandName, Callable[[Sheet], Sheet]] = {
    "clear": Sheet.cleared,
    "clear_inside": Sheet.cleared_inside,
    "clear_outside": Sheet.cleared_outside,
    "crop": Sheet.cropped,
    "invert": Sheet.inverted,
    "group": Sheet.grouped,
    "ungroup": Sheet.ungrouped,
}


class TypedCount(QObject):
    """Digits typed on the canvas: a count for the next move of a piece, or else the state to draw in."""

    changed = Signal()
    state_typed = Signal(int)

    def __init__(self, parts: Parts) -> None:
        active, tools, hand = parts.active, parts.tools, parts.hand
        super().__init__(active)
        self.digits = ""
        self._active, self._tools, self._hand = active, tools, hand
        for digit, command in enumerate(DIGITS):
            parts.commands.bind(command.name, partial(self._type, digit))
        for signal in (active.revised, active.departing, tools.chosen, hand.taking):
            signal.connect(self.take)

    def take(self) -> int:
        """It counts once. With nothing typed it is 1."""
        digits, self.digits = self.digits, ""
        if digits:
            self.changed.emit()
        return int(digits or 1)

    def _type(self, digit: int) -> None:
        sheet = self._active.sheet
        draws_states = self._tools.tool.draws and sheet.ground.rule.states > 2
        if self._hand.piece or (sheet.has_selection and not draws_states):
            self.digits = f"{self.digits}{digit}".lstrip("0")[:_MOST_DIGITS]
            self.changed.emit()
        else:
            self.state_typed.emit(digit)


class SelectionCommands(QObject):
    def __init__(self, parts: Parts, count: TypedCount) -> None:
        super().__init__(active := parts.active)
        self._active, self._hand, self._count, self._preferences = active, parts.hand, count, parts.preferences
        self._worker = parts.jobs.worker()
        bind = parts.commands.bind
        for name, orientation in _TURNS.items():
            bind(name, partial(self._change_piece, COMMANDS[name].text, _turn(orientation)))
        for name, (dx, dy) in _NUDGES.items():
            bind(name, partial(self._nudge, dx, dy))
        bind("later", self._step_on)
        bind("earlier", self._rewind)
        for name, change in _SHEET_EDITS.items():
            bind(name, partial(self._change_sheet, COMMANDS[name].text, change))
        bind("select_all", lambda: active.edits.apply(None, Sheet.selecting_all, slow=False))
        bind("deselect", self.deselect)
        bind("paste_mode", self._next_paste_mode)

    def deselect(self) -> None:
        self._active.edits.apply(None, Sheet.deselected, slow=False)

    def set_paste_mode(self, mode: PasteMode) -> None:
        self._hand.set_paste_mode(mode)
        if self._active.sheet.piece and not self._hand.piece:
            self._change_piece(COMMANDS["paste_mode"].text, lambda piece, world, progress: replace(piece, mode=mode))

    def _nudge(self, dx: int, dy: int) -> None:
        count = self._count.take()
        self._change_piece(Message("Nudge"), lambda piece, world, progress: piece.nudged(count * dx, count * dy))

    def _change_sheet(self, label: Message, change: Callable[[Sheet], Sheet]) -> None:
        self._active.edits.apply(label, change)

    def _step_on(self) -> None:
        step = partial(Piece.later, memory_budget=self._preferences.memory_budget, generations=self._count.take())
        self._change_piece(Message("Step the Piece"), step, stage_for(self._active.sheet.ground))

    def _rewind(self) -> None:
        generations, budget = self._count.take(), self._preferences.memory_budget
        notice = self._active.document.notice

        def rewind(piece: Piece, world: Universe, progress: Progress) -> Piece:
            past = rewound(piece, world, generations, budget, progress)
            if past.warning:
                notice.emit(past.warning)
            return past.piece

        self._change_piece(Message("Rewind"), rewind, (ANALYSIS, stage_for(self._active.sheet.ground)))

    def _next_paste_mode(self) -> None:
        modes = list(PasteMode)
        mode = modes[(modes.index(self._hand.paste_mode) + 1) % len(modes)]
        self.set_paste_mode(mode)
        self._active.notify(PASTE_MODES[mode])

    def _change_piece(self, label: Message, change: PieceChange, needs: Needs = ()) -> None:
        if hand := self._hand.piece:
            if needs or self._worker.is_busy or hand.contents.nbytes > LARGEST_QUICK_BYTES:
                # Keys may come faster than the engine answers, and each one counts.
                self._worker.in_turn(partial(self._change_hand, change, needs))
            else:
                self._hand.hold(change(hand, self._active.sheet.ground, unwatched))
            return

        def on_sheet(sheet: Sheet, progress: Progress) -> Sheet:
            lifted = sheet.lifted()
            return lifted.holding(change(lifted.selected_piece(), sheet.ground, progress))

        self._active.edits.submit(Edit(label, on_sheet, needs=needs, retries=True))

    def _change_hand(self, change: PieceChange, needs: Needs) -> None:
        def done(changed: Piece) -> None:
            self._hand.hold(changed) if self._hand.piece is hand else self._worker.give_up()

        if hand := self._hand.piece:
            self._worker.start(
                partial(change, hand, self._active.sheet.ground), done, label=tr("Editing…"), needs=needs
            )


def _turn(orientation: Orientation) -> PieceChange:
    return lambda piece, world, progress: piece.turned(orientation)
