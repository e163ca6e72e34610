"""Choosing and starting searches, and trying and taking their results."""

from collections.abc import Callable
from functools import partial
from typing import cast

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QLineEdit, QSpinBox

from lifestudio.api import questions
from lifestudio.api.asking import Question
from lifestudio.editing.camera import Pointer
from lifestudio.editing.life.sheet import Sheet
from lifestudio.model import Cells, LifeError, Message
from lifestudio.ui.editor.command_table import CommandName
from lifestudio.ui.life.circuits.port_guide import PortGuide
from lifestudio.ui.life.find.findings import Filter, Findings, Phase, Tile, taken, tried
from lifestudio.ui.life.find.forms import Form
from lifestudio.ui.life.find.periodic_form import PeriodicForm
from lifestudio.ui.life.find.pieces_form import PiecesForm
from lifestudio.ui.life.find.route_forms import GunForm, RouteForm
from lifestudio.ui.life.find.searcher import Searcher
from lifestudio.ui.life.find.solver_forms import ParentForm, StillLifeForm, WeldForm
from lifestudio.ui.life.find.soups_form import SoupsForm
from lifestudio.ui.life.find.synthesis_forms import CleanupForm, SynthesisForm
from lifestudio.ui.life.parts import Parts
from lifestudio.ui.settings.text import tr

# Any other question gets a plain `Form`.
_FORMS: dict[Question, Callable[[Question, Parts], Form]] = {
    questions.solve_still: StillLifeForm,
    questions.solve_weld: WeldForm,
    questions.solve_parent: ParentForm,
    questions.solve_periodic: PeriodicForm,
    questions.place: PiecesForm,
    questions.gun: GunForm,
    questions.soup: SoupsForm,
    questions.synth: SynthesisForm,
    questions.cleanup: CleanupForm,
}


class Finder(QObject):
    """It speaks of the tab that is showing. `pointed` is the result that the canvas previews."""

    changed = Signal()
    pointed_changed = Signal()
    wanted = Signal()
    """A command has something to show in the panel."""

    def __init__(self, parts: Parts, guide: PortGuide) -> None:
        active, commands, canvas, hand = parts.active, parts.commands, parts.canvas, parts.hand
        super().__init__(active)
        forms = _FORMS | {questions.route: partial(RouteForm, guide=guide)}
        self.forms = [forms.get(one, Form)(one, parts) for one in questions.QUESTIONS if one.title]
        self.pointed: Tile | None = None
        self._is_pointed_in_place = self._is_pointed_on_canvas = False
        self._active, self._canvas, self._tools, self._hand = active, canvas, parts.tools, hand
        self._library = parts.library
        self._enter_tab(None)
        commands.bind("find", self._start_by_command)
        commands.bind("next_result", partial(self._step, 1))
        commands.bind("previous_result", partial(self._step, -1))
        commands.bind("take_result", self._take_by_command)
        for form in self.forms:
            commands.bind(cast(CommandName, form.question.name), partial(self._open, form, bool(form.question.keys)))
            form.wanted.connect(partial(self._open, form, True))
            form.outdated.connect(partial(self._start_if_chosen, form))
            form.withdrawn.connect(partial(self._forget, form))
        for signal in (active.leaving, active.editing, active.interrupted, canvas.pressed, hand.taking):
            signal.connect(self._stop_pointing)
        self._tools.press_claims.append(self._take_from_place)
        canvas.moved.connect(self._point_at_place)
        active.departing.connect(self._depart)
        active.switched.connect(self._follow_tab)
        active.revised.connect(self._follow_design)

    @property
    def chosen(self) -> Form | None:
        """None while the panel shows the questions."""
        return self._searcher.chosen

    @property
    def findings(self) -> Findings | None:
        """Those of another rule are kept out of sight, until it is chosen again."""
        findings = self._searcher.findings.get(self.chosen) if self.chosen else None
        return findings if findings and findings.basis.rule == self._active.sheet.ground.rule else None

    @property
    def is_searching(self) -> bool:
        return self.findings is not None and self.findings.phase is Phase.SEARCHING

    @property
    def is_outdated(self) -> bool:
        """The results were for a design that has since changed."""
        findings = self.findings
        return bool(findings and findings.plan.in_place and findings.tiles and not self._ground(findings.tiles[0]))

    @property
    def on_canvas(self) -> Findings | None:
        """The findings, while the canvas shows just what was searched."""
        findings = self.findings
        is_current = findings and findings.basis == self._active.sheet.universe and not findings.is_dismissed
        return findings if is_current else None

    @property
    def owns_ghost(self) -> bool:
        return self._is_live and self.on_canvas is not None and self.pointed is None

    @property
    def _is_live(self) -> bool:
        return self.chosen is not None and self.chosen.is_live

    @property
    def hint(self) -> str:
        """For the canvas: the keys that now matter."""
        findings, marked = self.findings, self.on_canvas
        if findings and self.pointed in findings.shown:
            place = tr("{number} of {count}", number=findings.shown.index(self.pointed) + 1, count=len(findings.shown))
            if self._is_pointed_in_place:
                return tr("{place}  ·  PgUp PgDown step  ·  A takes it", place=place)
            return tr("{place}, shown alone  ·  PgUp PgDown step  ·  A takes it", place=place)
        if marked and marked.shown and marked.plan.lights_places:
            return tr("Click a lit place, or step with PgDown  ·  Esc puts them out")
        if marked and marked.shown and self.owns_ghost and marked.shown[0].cells != marked.shown[0].result.replaced:
            return tr("A accepts the completion  ·  Shift+A stops completing")
        return ""

    def choose(self, form: Form | None) -> None:
        self.point_at(None)
        before, self._searcher.chosen = self.chosen, form
        self.changed.emit()
        for stage in form.question.needs if form else ():  # They compile while the form is filled in.
            stage.request()
        if form and form is not before and isinstance(lead := form.focusProxy(), QLineEdit | QSpinBox):
            lead.setFocus()
            lead.selectAll()

    def start(self) -> None:
        self.point_at(None)
        if self.chosen:
            self._searcher.start(self.chosen)

    def stop(self) -> bool:
        return self._searcher.stop()

    def cancel(self) -> bool:
        """Esc. Whether there was anything to cancel."""
        was_pointing, marked = self.pointed is not None, self.on_canvas
        self.point_at(None)
        if self.stop() or was_pointing:
            return True
        if marked and (marked.remark.culprits or marked.plan.lights_places or self._is_live):
            marked.is_dismissed = True
            self.changed.emit()
            return True
        return False

    def narrow(self, filter: Filter) -> None:
        if findings := self.findings:
            findings.arrange(filter, findings.order)
            heeded = findings.plan.narrowed_by
            self._note_change() if not heeded or filter.ticks.get(heeded, True) else self.start()

    def sort(self, order: int) -> None:
        if self.findings:
            self.findings.arrange(self.findings.filter, order)
            self._note_change()

    def point_at(self, tile: Tile | None) -> None:
        self._is_pointed_on_canvas = False
        if tile is not self.pointed:
            ground = tile and self._ground(tile)
            self.pointed, self._is_pointed_in_place = tile, ground is not None
            preview = tile and (tried(tile, ground) if ground else self._alone(tile))
            self._tools.offer((lambda sheet: preview) if preview else None)
            self.pointed_changed.emit()

    def take(self, tile: Tile) -> None:
        self._active.document.in_turn(partial(self._take, self.findings, tile))

    def _take(self, findings: Findings | None, tile: Tile) -> None:
        if findings is None or findings is not self.findings:
            return
        self.point_at(None)
        if findings.plan.take and findings.plan.take(tile.result) is not False:
            pass
        elif ground := self._ground(tile):
            if not findings.ground_for(tile, self._active.sheet):
                self._active.player.reset()
            findings.note_taken(tile)
            self._active.edits.apply(Message("Take the Result"), lambda sheet: taken(tile, ground), slow=False)
            self._bring_into_view(tile.cells | tile.result.replaced)
        else:
            self._hand.take(tile.piece.as_design(findings.basis))
            if findings.plan.in_place:
                self._active.notify(tr("The design has changed since the search, so the result is in your hand."))
        self._canvas.setFocus()

    def _ground(self, tile: Tile) -> Sheet | None:
        """The generation that is showing, or else the design from which it was run."""
        findings, state = self.findings, self._active.state
        assert findings
        return findings.ground_for(tile, state.showing) or (state.future and findings.ground_for(tile, state.sheet))

    def _alone(self, tile: Tile) -> Sheet:
        """What has no place in the design is shown in the middle of the view."""
        assert self.findings
        empty = Sheet(tile.piece.alone(self.findings.basis)).cleared()
        return empty.stamped(tile.piece.centred(self._canvas.camera.middle))

    def _listed(self) -> list[Tile]:
        if not (self.findings and self.findings.shown):
            if self.is_searching:
                raise LifeError(Message("The search has found nothing yet."))
            raise LifeError(Message("There are no results. Start a search in the Find panel."))
        return self.findings.shown

    def _step(self, step: int) -> None:
        tiles = self._listed()
        place = (tiles.index(self.pointed) + step if self.pointed in tiles else min(step, 0)) % len(tiles)
        self._tools.cancel()
        self._canvas.banner.dismiss()
        self.point_at(tiles[place])
        self._bring_into_view(self._tools.sheet.region)

    def _bring_into_view(self, cells: Cells) -> None:
        if (box := cells.bounds) and not self._canvas.camera.visible.encloses(box):
            self._canvas.steer(self._canvas.camera.following(box))

    def _take_by_command(self) -> None:
        self.take(self.pointed or self._listed()[0])

    def _start_by_command(self) -> None:
        self.wanted.emit()
        self.stop() if self.is_searching else self.start()

    def _open(self, form: Form, starts: bool) -> None:
        self.choose(form)
        self.wanted.emit()
        if starts:
            self.start()

    def _start_if_chosen(self, form: Form) -> None:
        if form is self.chosen:
            self.start()

    def _forget(self, form: Form) -> None:
        self._searcher.forget(form)

    def _lit(self, pointer: Pointer | None) -> Tile | None:
        findings, is_free = self.on_canvas, not (self._hand.piece or self._tools.gesture)
        return findings.tile_at(pointer.cell) if findings and pointer and is_free else None

    def _point_at_place(self, pointer: Pointer | None) -> None:
        if (tile := self._lit(pointer)) or self._is_pointed_on_canvas:
            self.point_at(tile)
            self._is_pointed_on_canvas = tile is not None

    def _take_from_place(self, pointer: Pointer) -> bool:
        """Whether the press was on a lit place."""
        if tile := None if pointer.erasing else self._lit(pointer):
            self.take(tile)
        return tile is not None

    def _stop_pointing(self) -> None:
        self.point_at(None)

    def _depart(self) -> None:
        """Running with a result in its place means running it, as with a piece in hand."""
        if self.pointed and self._is_pointed_in_place:
            self.take(self.pointed)
        self.point_at(None)

    def _enter_tab(self, chosen: Form | None) -> None:
        """A new tab starts on the same question, with a fresh form."""
        controller = self._active.controller

        def make() -> Searcher:
            searcher = Searcher(controller, self._library, chosen)
            searcher.changed.connect(self._note_change)
            return searcher

        self._searcher = controller.kept(Searcher, make)
        for form in self.forms:
            form.show_values(self._searcher.values.get(form))

    def _follow_tab(self) -> None:
        self._searcher.values = {form: form.values() for form in self.forms}
        self._enter_tab(self.chosen)

    def _follow_design(self) -> None:
        if self._searcher.stop_unless_under(self._active.sheet.ground.rule) and not self._is_live:
            self._active.notify(tr("The search has stopped. Go back to its rule to see what it found."))
        self.point_at(None)
        self.changed.emit()

    def _note_change(self) -> None:
        if self.pointed and self.pointed not in (shown := self.findings.shown if self.findings else []):
            self.point_at(next((tile for tile in shown if tile.cells == self.pointed.cells), None))
        self.changed.emit()
