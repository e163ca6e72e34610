"""The piece in hand: pasted or taken from the library, and not yet placed. It stays in hand from tab to tab."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from lifestudio.editing.life.piece import PasteMode, Piece
from lifestudio.editing.life.sheet import Sheet
from lifestudio.formats.common.notes import AUTHOR, NAME
from lifestudio.model import Cells, Design, LifeError, Message, Progress, Universe
from lifestudio.model.contents import Contents
from lifestudio.ui.canvas.view import Canvas
from lifestudio.ui.life.controller import ActiveDesign
from lifestudio.ui.life.edits import LARGEST_QUICK_BYTES, Edit
from lifestudio.ui.settings.text import tr


class Hand(QObject):
    changed = Signal()
    taking = Signal()
    placed = Signal()

    def __init__(self, active: ActiveDesign, canvas: Canvas) -> None:
        super().__init__(active)
        self.piece: Piece | None = None
        """Relative to the pointer."""
        self.paste_mode = PasteMode.OR
        self.fitted: Callable[[Sheet], Sheet] = lambda sheet: sheet
        """Gives a sheet whose floating piece has been fitted to a port nearby, as far as that is known yet."""
        self.fitting: Callable[[Sheet], Callable[[Progress], Sheet] | None] = lambda sheet: None
        """Gives the work that finds its fit, if that is still to be done before the piece is put down."""
        self.clash: tuple[Cells, Cells] | None = None
        """The cells of a part that was put down to be welded, and of the input that it came without."""
        self._source = Design()
        self._active, self._canvas = active, canvas

    def take(self, source: Design) -> None:
        piece = Piece.part(source, self.paste_mode)
        if not (box := piece.contents.bounds):
            raise LifeError(Message("That pattern has no live cells."))
        self.taking.emit()
        self._source = source
        self.hold(piece.centred((0, 0)))
        camera = self._canvas.camera
        self._canvas.zoom(camera.following(box).level - camera.level)

    def hold(self, piece: Piece | None) -> None:
        self.piece = piece.measured() if piece and piece.contents else None
        self.changed.emit()

    def set_paste_mode(self, mode: PasteMode) -> None:
        self.paste_mode = mode
        self.hold(self.piece and replace(self.piece, mode=mode))

    def stamper(self) -> Callable[[Sheet], Sheet]:
        """What placing it where the pointer now is would do."""
        piece, source = self.fitted(self._loose()).piece, self._source.universe
        return lambda sheet: sheet.suited_to(source).stamped(piece) if piece else sheet

    def input_left_out(self, cells: Cells) -> Cells:
        return self.clash[1] if self.clash and self.clash[0] == cells else Cells()

    def _loose(self) -> Sheet:
        assert self.piece
        pointer, source = self._canvas.pointer, self._source.universe
        piece = self.piece.moved(*(pointer.cell if pointer else self._canvas.camera.middle))
        whole = Contents.of(source, self._source.annotation).bounds if not source.topology.is_plane else None
        if whole and self._active.sheet.universe == Universe():
            # It brings its world along, and may only work in its own place there.
            piece = self.piece.moved(*whole.middle)
        return replace(self._active.sheet.deselected(), piece=piece)

    def place(self, keep: bool = False) -> None:
        if self.piece and (fitting := self.fitting(self._loose())):
            self._place(lambda sheet, progress: sheet.stamped(fitting(progress).selected_piece()), keep, slow=True)
        elif self.piece:
            stamp = self.stamper()
            self._place(lambda sheet, _: stamp(sheet), keep)

    def place_where_it_was(self, source: Design) -> None:
        """At its own coordinates."""
        self.taking.emit()
        self._source, piece = source, Piece.part(source, self.paste_mode)
        self._place(lambda sheet, _: sheet.suited_to(source.universe).stamped(piece), keep=False)

    def _place(self, stamp: Callable[[Sheet, Progress], Sheet], keep: bool, slow: bool | None = None) -> None:
        def follow_up() -> None:
            self.placed.emit()
            if rule != (ours := self._active.sheet.ground.rule) and document.revision is not revision:
                notice = tr("That pattern was made for {theirs}; the rule here is {ours}.", theirs=rule, ours=ours)
                self._active.notify(notice)

        document, rule = self._active.document, self._source.universe.rule
        revision, slow = document.revision, self._source.universe.pattern.nbytes > LARGEST_QUICK_BYTES or slow
        if not keep:
            self.piece = None
        self._active.edits.submit(Edit(Message("Place"), stamp, slow, notes=_credited(self._source.comments)))
        self.changed.emit()
        document.in_turn(follow_up)


def _credited(comments: tuple[str, ...]) -> tuple[str, ...]:
    """A part's name and author are not those of whatever is built from it, so they become a credit."""
    credits = {NAME: tr("Includes: {name}", name=""), AUTHOR: tr("That part is by: {author}", author="")}
    for field, credit in credits.items():
        comments = tuple(credit + line.removeprefix(field) if line.startswith(field) else line for line in comments)
    return comments
