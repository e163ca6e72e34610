"""Checking a program or its printout, in a tab that shows the right run where the student's first goes wrong."""

from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QGuiApplication

from lifestudio.api.checking import read, source_of
from lifestudio.course.programs import check_programs
from lifestudio.course.stepping import WORLDS, FaultScene
from lifestudio.course.traces import Terms, check_trace
from lifestudio.course.verdict import Verdict
from lifestudio.model import Cells, Design, LifeError, Message, Progress
from lifestudio.model.rules import LIFE
from lifestudio.model.wolfram.experiment import Edges
from lifestudio.ui.canvas.surface import Surface
from lifestudio.ui.documents.controller import DocumentController
from lifestudio.ui.documents.document import Content, Fingerprint, fingerprint
from lifestudio.ui.editor.editor import Editor
from lifestudio.ui.settings.text import shown, tr
from lifestudio.ui.widgets import dialogs
from lifestudio.ui.widgets.controls import push_button, small_button
from lifestudio.ui.widgets.panel import Strip

_LOOK_MILLISECONDS = 400
_Outcome = tuple[Verdict, FaultScene | None]


@dataclass
class _Check:
    """Of one tab. `source` is a file or what was pasted, and `held_to` the rule and edges that its panels last had."""

    source: Path | str | None = None
    terms: Terms = field(default_factory=Terms)
    held_to: Terms | None = None
    mark: Fingerprint | None = None
    verdict: Verdict | None = None
    generation: int = 0
    staged: Content | None = None
    wrong: Cells = field(default_factory=Cells)

    @property
    def is_program(self) -> bool:
        return isinstance(self.source, Path) and self.source.suffix.lower() == ".py"


class Checking(QObject):
    """Each editor has one. A file is checked again when it is saved, but only while its tab is showing."""

    def __init__(self, editor: Editor) -> None:
        super().__init__(editor)
        self._editor, self._active, self._worker = editor, editor.active, editor.jobs.worker()
        self._explain, self._is_intact = editor.commands.actions.get("explain"), False
        self.why = push_button(tr("Why?"), tr("Go back one generation, and explain each cell"), self._show_why)
        self.close_button = small_button("×", tr("Stop checking"), self._stop)
        self.strip = Strip(self.why, self.close_button, most_lines=6)
        editor.above_canvas.insertWidget(0, self.strip)
        editor.canvas.add_layer(self._draw)
        editor.commands.bind("check_clipboard", self._check_clipboard)
        editor.commands.bind("check_file", self._choose_file)
        if self._explain:
            self._explain.triggered.connect(lambda is_on: self._show_why() if is_on and self.frames_faults() else None)
        self._timer = QTimer(self, interval=_LOOK_MILLISECONDS)
        self._timer.timeout.connect(self._look_at_file)
        self._active.revised.connect(self._follow_document)

    @property
    def _check(self) -> _Check:
        return self._active.controller.kept(_Check)

    def _check_clipboard(self) -> None:
        if not (text := QGuiApplication.clipboard().text()).strip():
            raise LifeError(Message("The clipboard holds no text. Copy what your program printed first."))
        self._begin(text)

    def _choose_file(self) -> None:
        title = tr("Choose a Python File, or What a Program Printed")
        dialogs.choose_file(self._editor, title, self._editor.preferences.get("folder", ""), "", self._begin)

    def _begin(self, source: Path | str) -> None:
        """Under the rule and edges of the tab that is showing, unless they are only those that any tab starts with."""
        rule, edges = _terms_of(self._active.document.content)
        terms = Terms(None if rule == LIFE else rule, None if edges is Edges.INFINITE else edges)
        if (last := self._check).verdict and (last.is_program or "topology" in last.verdict.facts):
            # That tab's edges were found, not chosen.
            terms = terms._replace(edges=None if last.is_program else last.terms.edges)
        self._start(_Check(source, terms), None)

    def _start(self, check: _Check, tab: DocumentController | None) -> None:
        source, terms, is_program = check.source, check.terms, check.is_program
        assert source
        check.mark = fingerprint(source) if isinstance(source, Path) else None

        def work(progress: Progress) -> _Outcome:
            if isinstance(source, Path) and is_program:
                return next(check_programs([source_of(source)], progress))
            return check_trace(read(source) if isinstance(source, Path) else source, terms, progress)

        def failed(error: LifeError) -> None:
            if tab or check.mark:
                self._finish(check, tab, (Verdict.failure(error), None))
            else:
                self._editor.notify(error)

        self._worker.start(work, partial(self._finish, check, tab), failed=failed, label=tr("Checking…"))

    def _finish(self, check: _Check, tab: DocumentController | None, outcome: _Outcome) -> None:
        documents, (verdict, scene) = self._editor.documents, outcome
        if tab and not self._is_free(tab):
            check.mark = check.held_to = None  # So that it is checked again, once the user is back.
            return
        blank = tab.document.content if tab else self._active.document.type.content_type()
        content, check.wrong = scene.staged() if scene else (blank, Cells())
        check.verdict, check.staged, check.held_to = verdict, content, _terms_of(content)
        check.generation = scene.generation if scene else 0
        if not (tab and isinstance(content, tab.type.content_type)):
            if tab:
                self._stop()
            tab = documents.add(content, check.source.name if isinstance(check.source, Path) else tr("Printout"))
            tab.keep(check)
        elif content != (document := tab.document).content:
            document.interrupted.emit()
            state = tab.type.state_of(content)
            is_users = document.is_edited or document.file or document.history.redo_label
            document.commit(state, tr("Check Again")) if is_users else document.show(state)
        tab.document.revised.emit()
        tab.player.go_to(check.generation)
        if self._explain and self._explain.isChecked() and check.wrong and tab is self._active.controller:
            self._show_why()
        if tab is self._active.controller and scene:
            QTimer.singleShot(0, self, self._editor.navigation.fit)  # Once the strip has taken its room.

    def _stop(self) -> None:
        self._worker.cancel()
        self._active.controller.keep(_Check())
        self._follow_document()

    def _follow_document(self) -> None:
        check = self._check
        self._is_intact = bool(check.wrong) and self._active.document.content == check.staged
        self._timer.start() if check.source else self._timer.stop()
        self.why.setVisible(bool(self._explain) and self._is_intact)
        if verdict := check.verdict:
            first, *rest = map(shown, verdict.sentences)
            self.strip.say(f"{'✓' if verdict.passed else '✗'} {first}", " ".join(rest))
            self._look_at_file()
        else:
            self.strip.say()
        self._editor.canvas.refresh()

    def _look_at_file(self) -> None:
        """And at the panels, where the student says which rule and edges were meant."""
        check, tab = self._check, self._active.controller
        if not check.source or self._worker.job or not self._is_free(tab):
            return
        now = _terms_of(tab.document.content)
        if not check.is_program and now.edges and now != check.held_to:
            was, check.held_to = check.held_to or now, now
            rule, edges = (new if new != old else asked for new, old, asked in zip(now, was, check.terms, strict=True))
            check.terms = Terms(rule, edges)  # type: ignore[arg-type]
            self._start(check, tab)
        elif isinstance(check.source, Path) and fingerprint(check.source) not in (check.mark, None):
            self._start(check, tab)

    def _is_free(self, tab: DocumentController) -> bool:
        return tab is self._editor.documents.current and not (tab.document.is_busy or self._editor.canvas.is_pressed)

    def _show_why(self) -> None:
        assert self._explain
        self._explain.setChecked(True)
        self._active.player.go_to(max(self._check.generation - 1, 0))

    def frames_faults(self) -> bool:
        """In Life, at the wrong generation and at the one that it comes from."""
        return self._is_intact and (
            not self._explain or self._check.generation - self._active.player.generation in (0, 1)
        )

    def _draw(self, surface: Surface) -> None:
        if self.frames_faults():
            surface.outline(self._check.wrong, surface.pen(surface.colours.warning, 3))


def _terms_of(content: Content) -> Terms:
    if not isinstance(content, Design):
        return Terms(content.rule, content.edges)
    kind = content.universe.topology.kind
    return Terms(content.universe.rule, kind if kind in WORLDS else None)
