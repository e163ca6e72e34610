"""What the pointer does on the Life canvas: the tool, the drag in progress, and the preview of a piece in hand."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Qt, Signal

from lifestudio.editing.camera import Pointer
from lifestudio.editing.life.sheet import Sheet
from lifestudio.editing.life.tools import OBJECT, TOOLS
from lifestudio.editing.life.tools.spec import Brush, Gesture, ToolSpec
from lifestudio.model import LifeError
from lifestudio.ui.canvas.view import Canvas
from lifestudio.ui.editor.commands import Commands
from lifestudio.ui.jobs.workers import Jobs
from lifestudio.ui.life.controller import ActiveDesign
from lifestudio.ui.life.drawing.hand import Hand
from lifestudio.ui.life.edits import Edit
from lifestudio.ui.settings.text import tr


class ToolController(QObject):
    changed = Signal()
    """The preview is another."""
    chosen = Signal()
    """The tool or the brush is another."""
    menu_requested = Signal()
    pressed = Signal(object)
    """With a tool that has no `begin`. Whoever knows what to do calls `drag`."""
    finished = Signal(object)
    """With the gesture, once it has taken effect."""

    def __init__(self, active: ActiveDesign, canvas: Canvas, commands: Commands, hand: Hand, jobs: Jobs):
        super().__init__(active)
        self.tool, self.brush = TOOLS[0], Brush()
        self.gesture: Gesture | None = None
        self.problem: LifeError | None = None
        """Why the piece in hand cannot be placed."""
        self.press_claims: list[Callable[[Pointer], bool]] = []
        """Each lets a feature take a click on something that it has drawn, before the tool does."""
        self._active, self._canvas, self._commands = active, canvas, commands
        self._hand, self._preparer = hand, jobs.worker()
        self._preview: Sheet | None = None
        self._offered: Callable[[Sheet], Sheet] | None = None
        self._held_sheet: Sheet | None = None
        self._landing: Sheet | None = None
        self._places_at_release = False
        self._drawing_tool = self.tool

        commands.bind_choice({tool.name: partial(self.choose, tool) for tool in TOOLS})
        canvas.pressed.connect(self._press)
        canvas.moved.connect(self._move)
        canvas.released.connect(self._release)
        hand.taking.connect(self.cancel)
        hand.changed.connect(self.refresh)
        active.editing.connect(self._finish_holding)
        active.departing.connect(self._depart)
        active.interrupted.connect(self.cancel)
        active.leaving.connect(self._end_drag)
        active.changed.connect(self._follow_document)

    @property
    def sheet(self) -> Sheet:
        """What the canvas shows."""
        if self._preview is None:
            self._preview, self.problem = self._active.sheet, None
            if self.gesture:
                self._preview = self._fitted(self.gesture, self.gesture.preview(self._preview))
            elif self._landing:
                self._preview = self._landing
            elif self._offered:
                self._preview = self._offered(self._preview)
            elif self._hand.piece:
                try:
                    self._preview = self._hand.stamper()(self._preview)
                except LifeError as error:
                    self.problem = error
        return self._preview

    @property
    def is_trying(self) -> bool:
        """A piece is in hand, being dragged, or offered."""
        is_dragged = self.gesture and self.gesture.holds_run and self.gesture.label
        return bool(self._hand.piece or self._offered or is_dragged)

    @property
    def is_offering(self) -> bool:
        return self._offered is not None and self.gesture is None

    @property
    def is_dragging_piece(self) -> bool:
        return self._places_at_release or bool(self.gesture and self.gesture.carries_piece)

    def choose(self, tool: ToolSpec) -> None:
        self.cancel()
        self.tool = tool
        self._drawing_tool = tool if tool.draws and "states" in tool.options else self._drawing_tool
        self._commands[tool.name].setChecked(True)
        self.refresh()
        self.chosen.emit()

    def set_brush(self, brush: Brush) -> None:
        self.brush = brush
        self._canvas.refresh()
        self.chosen.emit()

    def offer(self, change: Callable[[Sheet], Sheet] | None) -> None:
        """Shows a change that is not yet made, such as a search's result."""
        self._offered = change
        self.refresh()

    def take_dragged_piece(self) -> None:
        """The drag goes on with a copy in hand, and leaves the design as it was."""
        if self.gesture and self.gesture.carries_piece:
            sheet = self._active.sheet
            piece = self._fitted(self.gesture, self.gesture.result(sheet)).selected_piece()
            self._end_drag()
            self._hand.take(piece.as_design(sheet.ground))
            self._places_at_release = True

    def cancel(self) -> bool:
        """Whether there was anything to cancel."""
        was_busy = bool(self.gesture or self._hand.piece)
        if was_busy:
            self._end_drag()
            self._hand.hold(None)
            self._canvas.release()
        return was_busy

    def refresh(self) -> None:
        """What the preview depends on has changed."""
        self._preview = None
        self._canvas.set_pointing(Qt.CursorShape["CrossCursor" if self._hand.piece else self.tool.cursor])
        self._canvas.refresh()
        self.changed.emit()

    def _fitted(self, gesture: Gesture, sheet: Sheet) -> Sheet:
        return self._hand.fitted(sheet) if gesture.carries_piece and gesture.label else sheet

    def _end_drag(self) -> None:
        self.gesture = self._preview = self._landing = None
        self._preparer.cancel()
        if self._held_sheet:
            self._held_sheet = None
            self._active.player.hold(False)

    def _press(self, pointer: Pointer) -> None:
        if self._hand.piece:
            self.cancel() if pointer.erasing else self._hand.place(keep=pointer.shift)
        elif any(claims(pointer) for claims in self.press_claims):
            self._canvas.release()
        elif pointer.erasing and not self.tool.draws:
            self._ask_for_menu(pointer)
        elif self._is_ready(self.tool):
            self._begin(self.tool, pointer)
        else:
            self._active.notify(tr("Preparing the engines…"))

    def _ask_for_menu(self, pointer: Pointer) -> None:
        """An object under the pointer is picked first, unless the pointer is in the selection."""
        sheet = self._active.sheet
        is_on_object = sheet.topology.wrap(pointer.cell) is not None and pointer.cell in sheet.universe.live
        if is_on_object and not sheet.is_selected(pointer.cell) and self._is_ready(OBJECT):
            self._begin(OBJECT, replace(pointer, erasing=False))
        self._canvas.release()
        self.menu_requested.emit()

    def _is_ready(self, tool: ToolSpec) -> bool:
        return tool.needs is None or tool.needs.is_ready()

    def _begin(self, tool: ToolSpec, pointer: Pointer) -> None:
        if tool.begin is None:
            self.pressed.emit(pointer)
            return
        try:
            gesture = tool.begin(pointer, self._active.sheet, self.brush)
            gesture.move(pointer)
        except LifeError as error:
            self._active.notify(error)
            return
        self.drag(gesture)

    def drag(self, gesture: Gesture) -> None:
        if gesture.holds_run:
            if self._active.document.is_busy:
                return
            self._active.player.hold(True)
            self._held_sheet = self._active.sheet
        self.gesture = gesture
        if not gesture.is_prepared:
            self._preparer.start(lambda _: gesture.prepare(), lambda _: self.refresh())
        self.refresh()

    def _move(self, pointer: Pointer | None) -> None:
        if self.gesture and pointer:
            try:
                self.gesture.move(pointer)
            except LifeError as error:
                self._active.notify(error)
        if self.gesture or self._hand.piece:
            self.refresh()

    def _release(self) -> None:
        places, self._places_at_release = self._places_at_release, False
        if places and self._canvas.is_pointer_inside:
            self._hand.place()
        self._finish()

    def _finish(self) -> None:
        if not (gesture := self.gesture):
            return
        if gesture.carries_piece:
            self._drop(gesture)
        else:
            self._end_drag()
            if gesture.revise and gesture.label:
                self._active.edits.revise(gesture.label, gesture.revise)
            else:
                self._active.edits.apply(gesture.label, gesture.result, slow=False)
        if gesture.remark:
            self._active.notify(gesture.remark)
        if gesture.brush:
            self.set_brush(gesture.brush)
            self.choose(self._drawing_tool)
        self.refresh()
        self.finished.emit(gesture)

    def _drop(self, gesture: Gesture) -> None:
        """On a large sheet that is done in the background, and meanwhile the piece stays where it was let go."""

        def land() -> None:
            if self._landing is preview:
                self._landing = None
                self.refresh()

        is_prepared, sheet = gesture.is_prepared, self._active.sheet
        preview = self._fitted(gesture, gesture.preview(sheet))
        fitting = self._hand.fitting(gesture.result(sheet)) if is_prepared and gesture.label else None
        self._end_drag()
        if fitting:
            self._active.edits.submit(Edit(gesture.label, lambda _, progress: fitting(progress), slow=True))
        else:
            self._active.edits.apply(gesture.label, lambda sheet: preview if is_prepared else gesture.result(sheet))
        if self._active.document.is_busy:
            self._landing = preview
            self._active.document.in_turn(land)

    def _finish_holding(self) -> None:
        if self.gesture and self.gesture.holds_run:
            self._finish()

    def _depart(self) -> None:
        """Running with a pattern in hand means running it."""
        self._finish_holding()
        self._hand.place()

    def _follow_document(self) -> None:
        if self._held_sheet and self._held_sheet is not self._active.sheet:
            # The drag began on cells that are no longer showing.
            self.cancel()
        self._preview = None
