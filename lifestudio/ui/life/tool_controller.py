"""What the pointer does on the Life canvas: the tool, the drag in progress, and the piece in hand."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Qt, Signal

from lifestudio.editing.life import tools
from lifestudio.editing.life.piece import PasteMode, Piece
from lifestudio.editing.life.sheet import Sheet
from lifestudio.editing.life.symmetry import Symmetry
from lifestudio.editing.life.tools import Gesture, Tool
from lifestudio.editing.pointer import Pointer
from lifestudio.jit.stages import Stage
from lifestudio.model.cells import Cells
from lifestudio.model.errors import LifeError
from lifestudio.model.messages import Message
from lifestudio.model.universe import Universe
from lifestudio.ui.editor.workspace import Workspace
from lifestudio.ui.life.edits import Edit, Edits
from lifestudio.ui.life.player import LifePlayer
from lifestudio.ui.settings.text import tr

_POINTER_SHAPES = {Tool.PAN: Qt.CursorShape.OpenHandCursor, Tool.OBJECT: Qt.CursorShape.ArrowCursor}


class ToolController(QObject):
    changed = Signal()
    """The preview is another."""

    def __init__(self, tab: Workspace, edits: Edits, player: LifePlayer) -> None:
        super().__init__(tab)
        self.tool = Tool.PENCIL
        self.symmetry = Symmetry()
        self.paste_mode = PasteMode.OR
        self.gesture: Gesture | None = None
        self.hand: Piece | None = None
        """Relative to the pointer."""
        self.hovered = Cells()
        self._source = Universe()
        """Where the piece in hand came from."""
        self._notes: tuple[str, ...] = ()
        self._tab, self._canvas, self._edits, self._player = tab, tab.canvas, edits, player
        self._hover_worker = tab.jobs.worker()
        self._preview: Sheet | None = None
        self._held_sheet: Sheet | None = None

        tab.commands.bind_choice({tool.value: partial(self.choose, tool) for tool in Tool})
        self._canvas.pressed.connect(self._press)
        self._canvas.moved.connect(self._move)
        self._canvas.released.connect(self._finish)
        edits.starting.connect(self._finish_holding)
        player.departing.connect(self._depart)
        tab.document.interrupted.connect(self.cancel)
        tab.document.changed.connect(self._follow_document)

    @property
    def sheet(self) -> Sheet:
        """What the canvas shows."""
        if self._preview is None:
            self._preview = self._edits.sheet
            if self.gesture:
                self._preview = self.gesture.preview(self._preview)
            elif self.hand:
                self._preview = self._stamper()(self._preview)
        return self._preview

    @property
    def is_trying(self) -> bool:
        """A piece is in hand or being dragged."""
        return bool(self.hand or (self.gesture and self.gesture.holds_run and self.gesture.label))

    def choose(self, tool: Tool) -> None:
        self.cancel()
        self.tool = tool
        self._tab.commands[tool.value].setChecked(True)
        self._update()
        self._hover()

    def take(self, universe: Universe, notes: tuple[str, ...] = ()) -> None:
        """Put a pattern in hand."""
        if universe.bounds is None:
            raise LifeError(Message("That pattern has no live cells."))
        self.cancel()
        self._source, self._notes = universe, notes
        self.hold(Piece(universe.live, mode=self.paste_mode).centred((0, 0)))
        camera = self._canvas.camera
        self._canvas.zoom(camera.following(universe.bounds).level - camera.level)

    def hold(self, piece: Piece) -> None:
        self.hand = piece if piece.cells else None
        self._update()

    def place(self, keep: bool = False) -> None:
        if self.hand is None:
            return
        stamp, rule = self._stamper(), self._source.rule
        if not keep:
            self.hand = None
        self._edits.submit(Edit(Message("Place"), lambda sheet, progress: stamp(sheet), notes=self._notes))
        self._update()
        if rule != (ours := self._edits.sheet.ground.rule):
            self._tab.notify(tr("That pattern was made for {theirs}; the rule here is {ours}.", theirs=rule, ours=ours))

    def cancel(self) -> bool:
        """Whether there was anything to cancel."""
        was_busy = bool(self.gesture or self.hand)
        self.gesture = self.hand = None
        if was_busy:
            self._let_run()
            self._canvas.release()
            self._update()
        return was_busy

    def _let_run(self) -> None:
        if self._held_sheet:
            self._held_sheet = None
            self._player.hold(False)

    def _stamper(self) -> Callable[[Sheet], Sheet]:
        assert self.hand
        pointer, source = self._canvas.pointer, self._source
        piece = self.hand.moved(*(pointer.cell if pointer else self._canvas.camera.middle))
        if source.topology.is_finite and source.bounds and self._edits.sheet.universe == Universe():
            # It brings its world along, and may only work in its own place there.
            piece = self.hand.moved(*source.bounds.middle)

        return lambda sheet: sheet.suited_to(source).stamped(piece)

    def _press(self, pointer: Pointer) -> None:
        if self.hand:
            self.cancel() if pointer.erasing else self.place(keep=pointer.shift)
            return
        if self.tool is Tool.OBJECT and not self._tab.services.compiler.is_ready(Stage.ANALYSIS):
            self._tab.notify(tr("Preparing the engines…"))
            return
        try:
            gesture = tools.begin(self.tool, pointer, self._edits.sheet, self.symmetry)
        except LifeError as error:
            self._tab.notify(error)
            return
        if gesture.holds_run:
            if self._tab.document.is_busy:
                return
            self._player.hold(True)
            self._held_sheet = self._edits.sheet
        self.gesture, self.hovered = gesture, Cells()
        self._hover_worker.cancel()
        self._update()

    def _move(self, pointer: Pointer | None) -> None:
        if self.gesture and pointer:
            try:
                self.gesture.move(pointer)
            except LifeError as error:
                self._tab.notify(error)
        if self.gesture or self.hand:
            self._update()
        else:
            self._hover()

    def _finish(self) -> None:
        if gesture := self.gesture:
            self.gesture = None
            self._let_run()
            self._edits.apply(gesture.label, gesture.result, slow=False)
            self._update()

    def _finish_holding(self) -> None:
        if self.gesture and self.gesture.holds_run:
            self._finish()

    def _depart(self) -> None:
        """Running with a pattern in hand means running it."""
        self._finish_holding()
        self.place()

    def _follow_document(self) -> None:
        if self._held_sheet and self._held_sheet is not self._edits.sheet:
            # The drag began on cells that are no longer showing.
            self.cancel()
        self._preview = None
        self._hover()

    def _hover(self) -> None:
        pointer = self._canvas.pointer
        if self.tool is Tool.OBJECT and pointer and not (self.gesture or self.hand or self._player.is_running):
            universe = self._edits.sheet.universe
            self._hover_worker.start(
                lambda progress: tools.object_under(universe, pointer.cell), self._show_hovered, needs=Stage.ANALYSIS
            )
        else:
            self._hover_worker.cancel()
            self._show_hovered(Cells())

    def _show_hovered(self, cells: Cells) -> None:
        if cells or self.hovered:
            self.hovered = cells
            self._canvas.refresh()

    def _update(self) -> None:
        self._preview = None
        shape = Qt.CursorShape.CrossCursor
        self._canvas.set_pointing(shape if self.hand else _POINTER_SHAPES.get(self.tool, shape))
        self._canvas.refresh()
        self.changed.emit()
