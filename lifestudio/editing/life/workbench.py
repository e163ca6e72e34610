"""What is known of the circuits and parts that are being worked on. It is all found by running, in the background."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from threading import RLock
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from lifestudio.analysis.budget import WORK_PER_EFFORT, Budget
from lifestudio.analysis.circuit.parts import Part, Signal, Wiring
from lifestudio.editing.life.piece import Piece
from lifestudio.editing.life.sheet import Sheet
from lifestudio.model import Cells, LifeError, Message, Pattern, Progress, Universe
from lifestudio.model.points import joined

if TYPE_CHECKING:
    from lifestudio.analysis.circuit.tracing import Tracing

Answer = TypeVar("Answer")

_MOST_CELLS = 20_000
_MOST_ANSWERS, _MOST_OWN_PARTS = 200, 32


class Held(NamedTuple):
    """A piece by itself: its wiring, and the one part that it amounts to, or the one signal that it is."""

    piece: Piece
    wiring: Wiring
    part: Part | None = None
    signal: Signal | None = None


class Workbench:
    """The user's own parts are remembered, so that they are still known once they have lost their input.

    Analysis is imported on first use, since it brings numba with it.
    """

    def __init__(self) -> None:
        self._answers: dict[Hashable, Any] = {}
        self._turn = RLock()
        self._own: dict[bytes, Part] = {}

    def wiring(self, sheet: Sheet, progress: Progress, also: Sequence[Part] = ()) -> Wiring:
        from lifestudio.analysis.circuit.ports import OWN_PART

        def trace() -> Wiring:
            tracing = self._tracing(sheet, progress, also)
            wiring = tracing.wiring() if tracing else Wiring(is_tidy=not universe.live)
            found = [part.at_home() for part in wiring.parts if part.name == OWN_PART and part.outputs]
            own = self._own | {part.cells.tobytes(): part for part in found if part.cells.any()}
            self._own = dict(list(own.items())[-_MOST_OWN_PARTS:])
            return wiring

        universe, groups = sheet.universe, sheet.annotation.groups
        return self._remembered((universe, groups), trace) if universe.population <= _MOST_CELLS else Wiring()

    def held(self, piece: Piece, world: Universe, progress: Progress) -> Held:
        """Of that piece, or of one that differs only in its place."""
        from lifestudio.analysis.circuit.ports import part_of
        from lifestudio.analysis.circuit.signals import signal_of
        from lifestudio.analysis.fate import space_of

        def look() -> Held:
            alone = Sheet(replace(piece.alone(world), generation=0), ground_annotation=piece.contents.annotation)
            wiring, cells, space = self.wiring(alone, progress), piece.cells.points(), space_of(alone.universe)
            if not space or not 0 < len(cells) <= _MOST_CELLS or space.rule.births_from_nothing:
                return Held(piece, wiring)
            if signal := None if wiring.parts or len(wiring.signals) > 1 else signal_of(cells, 0, space):
                return Held(piece, wiring, signal=signal)
            for port in wiring.inputs[:1] if not wiring.signals else ():
                cells = joined(cells, port.signal.at(0))
            if not (wiring.parts or wiring.outputs or wiring.signals or wiring.is_tidy):
                return Held(piece, wiring)
            return Held(piece, wiring, part_of(cells, space, Budget(WORK_PER_EFFORT, progress)))

        if not world.topology.is_plane or piece.cells.population > _MOST_CELLS:
            return Held(piece, Wiring())
        box = piece.bounds
        return self._remembered((piece.moved(-box.left, -box.top).contents, box[2:], world.rule), look)

    def loop_counts(self, sheet: Sheet, progress: Progress) -> dict[int, int]:
        """The numbers of signals that the design's loop can hold, each with the period that it gives."""
        tracing = self._tracing(sheet, progress)
        if not (tracing and tracing.loop):
            raise LifeError(Message("There is no closed loop of parts here."))
        return {count: tracing.loop.generations // count for count in tracing.loop_counts()}

    def filled(self, count: int, sheet: Sheet, progress: Progress) -> Sheet:
        tracing = self._tracing(sheet, progress)
        if tracing and tracing.loop:
            pattern = Pattern.of(Cells.from_points(tracing.filled_loop(count)))
            after = sheet.deselected().over(replace(sheet.universe, pattern=pattern))
            if (wiring := self.wiring(after, progress)).loop and wiring.is_tidy and not wiring.lost:
                return after
        raise LifeError(Message("The loop breaks when it is run with that many signals, so it was left as it is."))

    def _tracing(self, sheet: Sheet, progress: Progress, also: Sequence[Part] = ()) -> "Tracing | None":
        from lifestudio.analysis.circuit.tracing import tracing_of

        known = [*self._own.values(), *also]
        return tracing_of(sheet.universe, sheet.annotation.groups, known, Budget(WORK_PER_EFFORT, progress))

    def _remembered(self, key: Hashable, work: Callable[[], Answer]) -> Answer:
        """Several jobs want the same answers at once, so they take turns."""
        with self._turn:
            if (answer := self._answers.get(key)) is None:
                answer = work()
                self._answers = dict([*self._answers.items(), (key, answer)][-_MOST_ANSWERS:])
            return answer
