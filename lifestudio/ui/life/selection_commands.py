"""The commands that act on the selection, or on the piece in hand if there is one."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject

from lifestudio.editing.life.piece import PasteMode, Piece
from lifestudio.editing.life.sheet import Sheet
from lifestudio.jit.stages import Stage
from lifestudio.model.geometry import ANTICLOCKWISE, CLOCKWISE, FLIP_X, FLIP_Y, Orientation
from lifestudio.model.messages import Message
from lifestudio.model.progress import Progress, unwatched
from lifestudio.model.universe import Universe
from lifestudio.ui.editor.command_table import COMMANDS, DIRECTIONS
from lifestudio.ui.editor.workspace import Workspace
from lifestudio.ui.life.edits import LARGEST_QUICK_BYTES, Edit, Edits
from lifestudio.ui.life.tool_controller import ToolController
from lifestudio.ui.settings.text import tr

PieceChange = Callable[[Piece, Universe, Progress], Piece]

PASTE_MODES = {
    PasteMode.OR: Message("Or: add to what is beneath"),
    PasteMode.XOR: Message("Xor: flip what is beneath"),
    PasteMode.OVERWRITE: Message("Overwrite what is beneath"),
}
_TURNS = {"rotate_clockwise": CLOCKWISE, "rotate_anticlockwise": ANTICLOCKWISE, "flip_x": FLIP_X, "flip_y": FLIP_Y}
_SHEET_EDITS = {
    "clear": Sheet.cleared,
    "clear_inside": Sheet.cleared_inside,
    "clear_outside": Sheet.cleared_outside,
    "crop": Sheet.cropped,
    "invert": Sheet.inverted,
}


class SelectionCommands(QObject):
    def __init__(self, tab: Workspace, edits: Edits, tool_controller: ToolController) -> None:
        super().__init__(tab)
        self._tab, self._edits, self._tool_controller = tab, edits, tool_controller
        self._worker = tab.jobs.worker()
        self._hand_steps: list[PieceChange] = []
        bind = tab.commands.bind
        for name, orientation in _TURNS.items():
            bind(name, partial(self._change_piece, COMMANDS[name].text, _turn(orientation)))
        for name, (dx, dy) in DIRECTIONS.items():
            bind(f"nudge_{name}", partial(self._change_piece, Message("Nudge"), _nudge(dx, dy)))
        bind("later", partial(self._change_piece, COMMANDS["later"].text, Piece.later, Stage.STEPPING))
        bind("earlier", partial(self._change_piece, COMMANDS["earlier"].text, Piece.earlier, Stage.ANALYSIS))
        for name, change in _SHEET_EDITS.items():
            bind(name, partial(edits.apply, COMMANDS[name].text, change))
        bind("select_all", partial(edits.apply, None, Sheet.selecting_all, slow=False))
        bind("deselect", self.deselect)
        bind("paste_mode", self._next_paste_mode)

    def deselect(self) -> None:
        self._edits.apply(None, Sheet.deselected, slow=False)

    def set_paste_mode(self, mode: PasteMode) -> None:
        self._tool_controller.paste_mode = mode
        if self._tool_controller.hand or self._edits.sheet.piece:
            self._change_piece(COMMANDS["paste_mode"].text, lambda piece, world, progress: replace(piece, mode=mode))
        self._tool_controller.changed.emit()

    def _next_paste_mode(self) -> None:
        modes = list(PasteMode)
        mode = modes[(modes.index(self._tool_controller.paste_mode) + 1) % len(modes)]
        self.set_paste_mode(mode)
        self._tab.notify(PASTE_MODES[mode])

    def _change_piece(self, label: Message, change: PieceChange, needs: Stage | None = None) -> None:
        if hand := self._tool_controller.hand:
            if needs or self._hand_steps or hand.cells.nbytes > LARGEST_QUICK_BYTES:
                self._hand_steps.append(change)
                if len(self._hand_steps) == 1:
                    self._step_hand(hand)
            else:
                self._tool_controller.hold(change(hand, self._edits.sheet.ground, unwatched))
            return

        def on_sheet(sheet: Sheet, progress: Progress) -> Sheet:
            lifted = sheet.lifted()
            return lifted.holding(change(lifted.selected_piece(), sheet.ground, progress))

        self._edits.submit(Edit(label, on_sheet, needs=needs, retries=True))

    def _step_hand(self, hand: Piece) -> None:
        """Keys may come faster than the engine answers, and each one counts."""

        def done(changed: Piece) -> None:
            del self._hand_steps[0]
            if self._tool_controller.hand is hand:
                self._tool_controller.hold(changed)
            if self._tool_controller.hand is changed and self._hand_steps:
                self._step_hand(changed)
            else:
                self._hand_steps.clear()

        work = partial(self._hand_steps[0], hand, self._edits.sheet.ground)
        self._worker.start(work, done, abandoned=self._hand_steps.clear, label=tr("Editing…"), needs=Stage.ANALYSIS)


def _turn(orientation: Orientation) -> PieceChange:
    return lambda piece, world, progress: piece.turned(orientation)


def _nudge(dx: int, dy: int) -> PieceChange:
    return lambda piece, world, progress: piece.moved(dx, dy)
