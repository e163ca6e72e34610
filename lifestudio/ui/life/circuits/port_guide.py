"""Showing the ports of the design, and fitting the piece in hand, or sliding a dragged one, in the background."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QMenu

from lifestudio.analysis import ANALYSIS
from lifestudio.analysis.circuit.parts import Port, Signal, Wiring
from lifestudio.editing.camera import Pointer
from lifestudio.editing.life.fitting import Fit, fit_for
from lifestudio.editing.life.sheet import Sheet
from lifestudio.editing.life.sliding import slide_for
from lifestudio.editing.life.tools.selecting import Move
from lifestudio.editing.life.workbench import Held, Workbench
from lifestudio.engine.choice import stage_for
from lifestudio.model import Cells, LifeError, Message, Progress
from lifestudio.model.geometry import RigidMove, enclosing
from lifestudio.model.points import bounds_of
from lifestudio.ui.canvas.surface import Surface
from lifestudio.ui.jobs.live_query import LiveQuery, LiveQuestion
from lifestudio.ui.life.drawing.tool_controller import ToolController
from lifestudio.ui.life.edits import Edit
from lifestudio.ui.life.parts import Parts
from lifestudio.ui.settings.text import shown, tr
from lifestudio.ui.settings.theme import faded
from lifestudio.ui.widgets import dialogs

_LEAST_REACH, _MOST_REACH, _REACH_PIXELS = 3, 8, 16
_REST_MILLISECONDS = 100
_ROOM_FOR_A_PART = 6
_LARGEST_BYTES = 2**18
_ARROW_GAP, _ARROW_LENGTH = 3, 26


class _KeptLanes:
    """A tab's lanes that stay on show after their ships have gone. Their times count from generation 0."""

    ports: tuple[Port, ...] = ()


class PortGuide(QObject):
    def __init__(self, parts: Parts) -> None:
        active, commands, jobs, tools = parts.active, parts.commands, parts.jobs, parts.tools
        super().__init__(active)
        self.marked: tuple[Port, ...] = ()
        """Shown as chosen."""
        self._active, self._canvas, self._tools, self._hand = active, parts.canvas, tools, parts.hand
        self._commands, self._bench, self._loose = commands, Workbench(), Sheet()
        self._put_down: Fit | None = None
        self._pointing: tuple[bool, Callable[[Port], None]] | None = None
        self._fits = commands.bind_option("snap", True, tools.refresh)
        commands.bind("keep_lanes", self._keep)
        commands.bind("fill_loop", self._offer_counts)
        self._design = LiveQuery(jobs, self._ask_about_design, active.changed, tools.changed)
        self._own = LiveQuery(jobs, self._ask_about_selection, active.changed, tools.changed)
        self._fit = LiveQuery(jobs, self._ask_for_fit, active.changed, tools.changed)
        self._design.changed.connect(self._canvas.refresh)
        self._own.changed.connect(self._canvas.refresh)
        self._fit.changed.connect(lambda: tools.refresh() if self._fit.answer else None)
        self._hand.fitted, self._hand.fitting = self._fitted, self._fitting
        self._hand.placed.connect(self._follow_placing)
        active.leaving.connect(self.stop_pointing)
        tools.press_claims.append(self._take_port)

    @property
    def fit(self) -> Fit | None:
        """The latest that was found for the piece that is being tried."""
        answer = self._fit.answer
        return answer[1] if answer and self._is_fitting and answer[0][0] == self._question(self._loose)[0] else None

    @property
    def design(self) -> Wiring:
        """Without a piece that is being tried, unless that has been fitted."""
        return (self.fit and self.fit.wiring) or self._design.answer or Wiring()

    @property
    def kept(self) -> list[Port]:
        now = self._active.sheet.ground.generation
        return [port.placed(RigidMove(), -now) for port in self._active.controller.kept(_KeptLanes).ports]

    @property
    def holds_gun(self) -> bool:
        part = self._own.answer and self._own.answer.part
        return bool(part and not part.inputs and not (self.fit and self.fit.sheet))

    @property
    def hint(self) -> str:
        if self._pointing and self._pointing[0]:
            return tr("Click an open output, or a signal. Esc cancels.")
        if self._pointing:
            return tr("Click an open input, or a glider that should arrive. Esc cancels.")
        return shown(self.fit.remark) if self.fit else ""

    @property
    def choices(self) -> list[Port]:
        """What can now be pointed at."""
        if not self._pointing:
            return []
        starts, design = self._pointing[0], self.design
        free = [Port(signal) for signal in design.signals if starts or signal.kind.motion]
        return [*(design.outputs if starts else design.inputs), *free]

    def own_lanes(self) -> tuple[list[Port], list[Port]]:
        """Of the selection as it now lies, unless it is fitted: what is in it or may go in, and what comes out."""
        held, sheet = self._own.answer, self._subject()
        if held is None or not sheet.has_selection or (self.fit and self.fit.sheet):
            return [], []
        (x, y, *_), (old_x, old_y, *_) = sheet.region.bounds or (0, 0), held.piece.bounds
        move, wiring = RigidMove(offset=(x - old_x, y - old_y)), held.wiring
        present = [*map(Port, wiring.signals), *wiring.inputs]
        return [port.placed(move) for port in present], [port.placed(move) for port in wiring.made]

    def point_at(self, starts: bool, take: Callable[[Port], None]) -> None:
        """The next click near an output or a signal, or else near an input or a ship, is given to `take`.

        Its time then counts from generation 0.
        """
        self._tools.cancel()
        self._pointing = starts, take
        self._tools.refresh()

    def stop_pointing(self) -> bool:
        was_pointing, self._pointing = self._pointing is not None, None
        if was_pointing:
            self._tools.refresh()
        return was_pointing

    def _take_port(self, pointer: Pointer) -> bool:
        def distance(port: Port) -> float:
            signal, cell = port.signal, pointer.cell
            return math.dist(cell, signal.point if signal in self.design.signals else signal.nearest_to(cell, starts))

        if not self._pointing:
            return False
        starts, take = self._pointing
        if (port := min(self.choices, key=distance, default=None)) and distance(port) <= 2 * self._reach:
            self.stop_pointing()
            take(port.placed(RigidMove(), self._active.sheet.ground.generation))
        return True

    @property
    def _reach(self) -> int:
        return min(max(round(_REACH_PIXELS / self._canvas.camera.scale), _LEAST_REACH), _MOST_REACH)

    @property
    def _is_fitting(self) -> bool:
        tools = self._tools
        is_on = self._fits.isChecked() and self._fits.isEnabled()
        return bool(is_on and tools.is_trying and not tools.is_offering and self._loose.piece)

    def _subject(self) -> Sheet:
        """What the canvas shows, but before any fitting."""
        sheet = self._tools.sheet
        if self._tools.is_offering or not (self._tools.is_trying and sheet.piece):
            self._loose = sheet
        return self._loose

    def _question(self, sheet: Sheet) -> tuple[object, object]:
        """What a fit is for, and where that is."""
        return (sheet.ground, sheet.ground_annotation, _shape(sheet)), sheet.piece and sheet.piece.bounds

    def _work(self, sheet: Sheet) -> Callable[[Progress], Fit | None]:
        bench, kept, reach, gesture = self._bench, self.kept, self._reach, self._tools.gesture
        start = gesture.prepare() if isinstance(gesture, Move) and gesture.is_prepared else None
        piece = sheet.selected_piece()

        def work(progress: Progress) -> Fit | None:
            if start and start.ground is sheet.ground:
                (x, y), (old_x, old_y) = piece.travel, start.selected_piece().travel
                if slide := slide_for(bench, start, (x - old_x, y - old_y), reach, progress):
                    return slide
            return fit_for(bench, sheet, kept, reach, progress)

        return work

    def _fitted(self, sheet: Sheet) -> Sheet:
        self._loose = sheet
        return (self.fit and self.fit.sheet) or sheet

    def _fitting(self, sheet: Sheet) -> Callable[[Progress], Sheet] | None:
        """How to put the piece down, if its fit at this very place is not known yet and there may be one."""

        def finish(progress: Progress) -> Sheet:
            self._put_down = fit = work(progress)
            return (fit and fit.sheet) or sheet

        self._loose, held = sheet, self._own.answer
        self._put_down = self.fit
        is_known = self._fit.answer and self._fit.answer[0] == self._question(sheet)
        design, is_plain = self._design.answer, held and not (held.part or held.signal or held.wiring.parts)
        has_ports = self.kept or (
            sheet.ground.live if design is None else design.outputs or design.parts or design.signals
        )
        if is_known or is_plain or not (self._is_fitting and has_ports and _is_small(sheet) and ANALYSIS.is_ready()):
            return None
        work = self._work(sheet)
        return finish

    def _follow_placing(self) -> None:
        """With a weld if the part clashes, or else by bringing the next ports into view."""
        fit, self._put_down, camera = self._put_down, None, self._canvas.camera
        self._hand.clash = fit.clash if fit else None
        if fit and fit.clash:
            self._commands["solve_weld"].trigger()
            self._commands["find"].trigger()
        outputs = fit.wiring.outputs if fit and fit.wiring else ()
        box = enclosing(bounds_of(port.signal.cells).grown(_ROOM_FOR_A_PART) for port in outputs)
        if box and not camera.visible.encloses(box):
            self._canvas.steer(camera.following(box.union(self._active.sheet.universe.bounds or box)))

    def _ask_about_design(self) -> LiveQuestion[Wiring] | None:
        sheet = self._subject()
        sheet = replace(sheet, piece=None) if self._tools.is_trying else sheet
        if self._active.player.is_running or not _is_small(sheet):
            return None
        delay = 0 if self._tools.is_trying else _REST_MILLISECONDS
        return LiveQuestion(sheet.universe, partial(self._bench.wiring, sheet), needs=ANALYSIS, delay=delay)

    def _ask_about_selection(self) -> LiveQuestion[Held] | None:
        sheet = self._subject()
        if not (sheet.has_selection and _is_small(sheet)) or (self._active.player.is_running and not sheet.piece):
            return None

        def work(progress: Progress) -> Held:
            return self._bench.held(sheet.selected_piece(), sheet.ground, progress)

        return LiveQuestion(_shape(sheet), work, needs=ANALYSIS)

    def _ask_for_fit(self) -> LiveQuestion[tuple[tuple[object, object], Fit | None]] | None:
        sheet = self._subject()
        if not (self._is_fitting and _is_small(sheet) and (sheet.ground.live or self.kept)):
            return None
        question, work = self._question(sheet), self._work(sheet)
        needs = ANALYSIS, stage_for(sheet.ground)
        return LiveQuestion(question[0], lambda progress: (question, work(progress)), question[1], needs)

    def _keep(self) -> None:
        """The selection's lanes, unless they are all kept already. With no selection, all that are kept go."""
        lanes = [port for ports in self.own_lanes() for port in ports if port.signal.kind.motion]
        tracks, kept = {port.signal.course.track for port in lanes}, self.kept
        others = [port for port in kept if port.signal.course.track not in tracks]
        if not (lanes or (kept and not self._subject().has_selection)):
            raise LifeError(Message("Select a spaceship, or something that sends one out, to keep its lane in sight."))
        are_kept = tracks <= {port.signal.course.track for port in kept}
        ports, now = [] if not lanes else others if are_kept else others + lanes, self._active.sheet.ground.generation
        self._active.controller.kept(_KeptLanes).ports = tuple(port.placed(RigidMove(), now) for port in ports)
        self._canvas.refresh()

    def _offer_counts(self) -> None:
        def offer(counts: dict[int, int]) -> None:
            menu = QMenu(self._canvas)
            for count, period in counts.items():
                edit = Edit(Message("Fill This Loop"), partial(self._bench.filled, count), needs=ANALYSIS)
                text = tr("Signals: {count}, period {period}", count=count, period=period)
                menu.addAction(text, partial(edits.submit, edit))
            dialogs.pop_up(menu, self._canvas.pointer_on_screen())

        def work(progress: Progress) -> dict[int, int]:
            ANALYSIS.wait(progress)
            return self._bench.loop_counts(sheet, progress)

        self._active.player.stop()
        edits, sheet = self._active.edits, self._active.sheet
        edits.prepare(work, offer, self._active.notify)


def _is_small(sheet: Sheet) -> bool:
    return sheet.topology.is_plane and sheet.nbytes <= _LARGEST_BYTES


def _shape(sheet: Sheet) -> object:
    """A piece that only moves keeps its trees."""
    if sheet.piece is None:
        return sheet
    return [plane.tree for plane in sheet.piece.contents.pattern.planes], sheet.ground.rule


def draw_ports(guide: PortGuide, tools: ToolController, surface: Surface) -> None:
    """An output is framed in full, and an input in dashes. Their lanes show while something may be joined to them."""
    colours, design, choices = surface.colours, guide.design, guide.choices
    is_joining = bool(choices or (tools.is_trying and not tools.is_offering))
    for ports, style, way in (design.made, Qt.PenStyle.SolidLine, 1), (design.inputs, Qt.PenStyle.DashLine, -1):
        for port in ports if design.parts or is_joining else ():
            _draw_port(surface, port, colours.ghost, style)
            if is_joining:
                _draw_lane(surface, port.signal, faded(colours.ghost, 0.6), Qt.PenStyle.DashLine, way)
    for signal in design.signals if is_joining and guide.holds_gun else ():
        _draw_lane(surface, signal, faded(colours.ghost, 0.6), Qt.PenStyle.DashLine, -1)
    for port in guide.kept:
        _draw_lane(surface, port.signal, faded(colours.text, 0.55), Qt.PenStyle.SolidLine)
    present, leaving = guide.own_lanes() if not design.parts or tools.is_trying else ([], [])
    for port in leaving:
        _draw_lane(surface, port.signal, faded(colours.accent, 0.7), Qt.PenStyle.DotLine, 1)
    for signal, _ in present:
        if signal.kind.motion:
            _draw_lane(surface, signal, faded(colours.accent, 0.7), Qt.PenStyle.DashLine)
            _draw_arrow(surface, signal, colours.accent)
    for port in choices:
        _draw_port(surface, port, colours.accent, Qt.PenStyle.DotLine)
    for port in guide.marked:
        _draw_port(surface, port, colours.accent, Qt.PenStyle.SolidLine)


def _draw_port(surface: Surface, port: Port, colour: QColor, style: Qt.PenStyle) -> None:
    """The outcome has an arrow for each ship that leaves, so only one that may come in gets one here."""
    cells, is_ship = port.signal.cells, port.signal.kind.motion
    surface.outline(Cells.from_points(cells), surface.pen(colour, 1))
    surface.frame(bounds_of(cells).grown(1), surface.pen(colour, 1 if is_ship else 3, style))
    if is_ship and style != Qt.PenStyle.SolidLine:
        _draw_arrow(surface, port.signal, colour)


def _draw_arrow(surface: Surface, ship: Signal, colour: QColor) -> None:
    ahead = ship.onward(-(-_ARROW_GAP // max(map(abs, ship.step))))
    surface.arrow(surface.point(ahead.point), ship.course.direction, _ARROW_LENGTH, colour)


def _draw_lane(surface: Surface, ship: Signal, colour: QColor, style: Qt.PenStyle, way: int = 0) -> None:
    """Only ahead of the ship if `way` is 1, and only behind it if that is -1."""
    dx, dy = ship.step
    for side in ship.course.sides if ship.kind.motion else ():
        start, pen, far = surface.point(side), surface.pen(colour, 1, style), 2 * max(surface.visible[2:]) * way
        if way and surface.visible.holds(side):
            surface.painter.setPen(pen)
            surface.painter.drawLine(start, surface.point((side[0] + far * dx, side[1] + far * dy)))
        else:
            surface.endless_line(start, (dx, dy), pen)
