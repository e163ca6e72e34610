"""Doing an exercise, in either editor: the strip with its task and verdict, and what is hidden meanwhile."""

from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import cast

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QLabel, QWidget

from lifestudio import formats
from lifestudio.api.questions import QUESTIONS
from lifestudio.course.exercise import (
    NUMBERS,
    OBJECTS,
    PREDICTIONS,
    Exercise,
    ExerciseGoal,
    exercise_in,
    lessons,
    task_of,
)
from lifestudio.course.marking import goal_in_words, mark, true_drawing, true_number
from lifestudio.course.verdict import Verdict
from lifestudio.formats.common.notes import name_and_rest
from lifestudio.model import Cells, LifeError, Message, Point, Progress, Rect
from lifestudio.model.geometry import enclosing
from lifestudio.ui.canvas.surface import Surface
from lifestudio.ui.editor.command_table import EXAMPLE_SCRIPTS, CommandName
from lifestudio.ui.editor.editor import Editor
from lifestudio.ui.jobs.live_query import LiveQuery, LiveQuestion
from lifestudio.ui.settings.text import shown, tr
from lifestudio.ui.settings.theme import faded
from lifestudio.ui.widgets.controls import column, holder, push_button, row
from lifestudio.ui.widgets.fields import NumberField, commit_typing
from lifestudio.ui.widgets.panel import Strip

_SEARCHES: tuple[CommandName, ...] = (
    *(cast(CommandName, question.name) for question in QUESTIONS),
    *("find", "collisions", "complete_as_i_draw", "snap"),
)
_FORESIGHT: tuple[CommandName, ...] = (
    *("run", "step", "big_step", "go_to", "time", "later", "earlier", "explain", "difference", "export"),
    *("time_worlds", "first_difference", "find_selection", "run_script", "rerun_script"),
    *(script.name for script in EXAMPLE_SCRIPTS),
)
_PANELS = ("outcome", "find", "library", "gallery", "measures", "start")
_LARGEST_NUMBER = 10**9 - 1


@dataclass
class _ExerciseAttempt:
    is_revealed: bool = False
    checked: object = None
    """The revision at which Check was last pressed."""
    answer: Cells = field(default_factory=Cells)
    """The drawing that Show Me gave."""


class ExerciseStrip(Strip):
    """A drawing is ticked as soon as it is right. A number waits for Check, or holding an arrow down would find it."""

    def __init__(self, editor: Editor) -> None:
        self.number = NumberField(tr("Your answer"), 0, _LARGEST_NUMBER, 0)
        self.number.setFixedWidth(self.number.fontMetrics().horizontalAdvance("0" * 9))
        self.check = push_button(tr("Check"), tr("Say whether this is right, and if not, why"), self._check)
        self.next = push_button(tr("Next Exercise"), tr("Open the next exercise"), self._open_next)
        self.again = push_button(tr("Start Again"), tr("Go back to what was given"), self._start_again)
        self.reveal = push_button(tr("Show Me"), tr("Give a prediction’s answer, and hide nothing more"), self._reveal)
        for button in (self.check, self.next, self.again, self.reveal):
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._buttons = holder(column(row(self.number, self.check, self.next), row(self.again, self.reveal), None))
        super().__init__(self._buttons, most_lines=8)
        self.editor, self._barred = editor, set[CommandName]()
        self._worker = editor.jobs.worker()
        self._seen: object = None
        self._damage = ""
        self.exercise: Exercise | None = None
        self.verdict: Verdict | None = None
        self.query = LiveQuery(editor.jobs, self._ask)
        self.query.changed.connect(self._show)
        self.number.valueChanged.connect(self._take_number)
        self.number.lineEdit().returnPressed.connect(self._check)
        editor.commands.bind("first_exercise", partial(self._open, 1))
        editor.active.changed.connect(self.follow)
        editor.above_canvas.insertWidget(0, self)

    # What each editor provides.

    def read(self) -> Exercise | None:
        return exercise_in(self.editor.active.document.content)

    def commit(self, exercise: Exercise, step: str, from_start: bool = False) -> None:
        raise NotImplementedError

    def reason(self, exercise: Exercise, cell: Point, progress: Progress) -> Message | None:
        """Why a cell that was to be drawn is as it is."""
        raise NotImplementedError

    def withhold(self, is_hidden: bool) -> None:
        """Whatever is neither a command nor a panel."""

    def draw(self, surface: Surface) -> None:
        draw_wanted(surface, self.answer)
        if self.verdict and (cell := _wrong_cell(self.verdict)):
            surface.frame(Rect(*cell, 1, 1), surface.pen(surface.colours.warning, 3), margin=1)

    # Following the document.

    @property
    def bounds(self) -> Rect | None:
        """What Fit must show besides the cells."""
        box = (one := self.exercise) and enclosing([one.sheet, one.area.bounds, one.target.bounds])
        return box.grown(1) if box else None

    @property
    def answer(self) -> Cells:
        """What Show Me outlines, over the try that it is to be compared with."""
        player = self.editor.active.player
        return self._attempt.answer if self.exercise and player.generation == player.first else Cells()

    def follow(self) -> None:
        active = self.editor.active
        if (seen := (active.controller, active.document.revision)) == self._seen:
            return
        self._seen, self.exercise, self._damage = seen, None, ""
        try:
            self.exercise = self.read()
        except LifeError as error:
            self._damage = shown(error)
        self.query.refresh()
        self._show()

    @property
    def _attempt(self) -> _ExerciseAttempt:
        return self.editor.active.controller.kept(_ExerciseAttempt)

    def _ask(self) -> LiveQuestion[Verdict] | None:
        exercise, document = self.exercise, self.editor.active.document
        if exercise is None:
            return None
        content_of, state = document.type.content_of, document.state

        def work(progress: Progress) -> Verdict:
            verdict = mark(exercise, content_of(state), progress)
            cell = _wrong_cell(verdict) if exercise.goal is ExerciseGoal.DRAW else None
            if reason := cell and self.reason(exercise, cell, progress):
                ringed = Message("Look at the framed one — {reason}.", reason=reason)
                return replace(verdict, sentences=(*verdict.sentences, ringed))
            return verdict

        return LiveQuestion(document.revision, work, label=tr("Checking…"))

    def _show(self) -> None:
        exercise, attempt, document = self.exercise, self._attempt, self.editor.active.document
        verdict = Verdict.failure(self.query.problem) if self.query.problem else self.query.answer
        is_ticked = verdict and verdict.passed and exercise and exercise.goal not in NUMBERS
        self.verdict = verdict = verdict if is_ticked or attempt.checked is document.revision else None
        is_solved = bool(verdict and verdict.passed)
        attempt.is_revealed |= is_solved
        self._hide(exercise.goal if exercise and not attempt.is_revealed else None)
        self.editor.canvas.refresh()
        self._buttons.setVisible(exercise is not None)
        if exercise is None:
            self.say("", self._damage)
            return
        has_next = 0 < (exercise.lesson or 0) < len(_lessons())
        self.next.setVisible(has_next and attempt.is_revealed)
        self.check.setVisible(not (has_next and is_solved))
        self.reveal.setEnabled(not attempt.is_revealed)
        self.number.setVisible(exercise.goal in NUMBERS)
        self.number.show_value(exercise.number or 0)
        name, task = name_and_rest(task_of(document.content))
        text = "\n".join([*task, " ".join(map(shown, goal_in_words(exercise)))]).strip()
        if is_solved and exercise.lesson and not has_next:
            text = tr("That was the last exercise. Draw anything, or take a pattern from the library, in a new tab.")
        self.say(in_words(verdict) if verdict else name or tr("Exercise"), text)

    def _hide(self, goal: ExerciseGoal | None) -> None:
        """All that would give away the answer to such a goal."""
        editor, is_prediction = self.editor, goal in PREDICTIONS
        barred = {*(_SEARCHES if goal else ()), *(_FORESIGHT if is_prediction else ())} & editor.commands.actions.keys()
        for name in barred ^ self._barred:
            if name in barred and name != "snap":  # That choice is remembered.
                editor.commands[name].setChecked(False)
            editor.commands[name].setEnabled(name not in barred)
        self._barred = barred
        refusal = Message("Running would give the answer away. Solve the exercise, or press Show Me.")
        editor.active.player.refusal = refusal if is_prediction else None
        for key in editor.panels.keys() & _PANELS:
            panel, is_covered = editor.panels[key], goal in OBJECTS if key == "library" else goal is not None
            (panel.findChild(_Cover) or _Cover(panel)).put_on(is_covered)
        self.withhold(goal is not None)

    # The buttons.

    def _take_number(self, number: int) -> None:
        if self.exercise and number != self.exercise.number:
            self.commit(replace(self.exercise, number=number), tr("Answer"))

    def _check(self) -> None:
        commit_typing(self)
        # It is the design that is judged, so that is what must show.
        if (player := self.editor.active.player).generation != player.first:
            player.reset()
        if self.exercise and self.exercise.goal in NUMBERS:
            self._take_number(self.number.value())
        self._attempt.checked = self.editor.active.document.revision
        self._show()

    def _reveal(self) -> None:
        def outline(cells: Cells) -> None:
            attempt.answer = cells
            notify(tr("The answer is outlined in orange.") if cells else tr("In the answer, no cell is alive."))
            self.editor.canvas.refresh()

        def say(number: int) -> None:
            notify(tr("The answer is {number}.", number=number))

        exercise, attempt, notify = self.exercise, self._attempt, self.editor.notify
        attempt.is_revealed = True
        self._show()
        if exercise and exercise.goal is ExerciseGoal.DRAW:
            self._worker.start(partial(true_drawing, exercise), outline, label=tr("Checking…"))
        elif exercise and exercise.goal in NUMBERS:
            self._worker.start(partial(true_number, exercise), say, label=tr("Checking…"))
        else:
            notify(tr("Nothing is hidden now. Orange rings show what your try becomes: they are not the answer."))

    def _start_again(self) -> None:
        if exercise := self.exercise:
            self.editor.active.document.in_turn(partial(self.commit, exercise.unanswered, tr("Start Again"), True))

    def _open_next(self) -> None:
        if self.exercise and self.exercise.lesson:
            self._open(self.exercise.lesson + 1)

    def _open(self, lesson: int) -> None:
        path = _lessons()[lesson - 1]
        self.editor.opening.open_copy(partial(formats.read_file, path), path.stem, modified=False)


class _Cover(QLabel):
    """It lies over the whole of a panel."""

    def __init__(self, panel: QWidget) -> None:
        super().__init__(tr("Hidden until the exercise is solved."), panel, wordWrap=True)
        self.setContentsMargins(8, 6, 8, 0)
        self._panel = panel
        self.setProperty("tone", "faint")
        self.setAutoFillBackground(True)
        self.setAlignment(Qt.AlignmentFlag.AlignTop)
        panel.installEventFilter(self)

    def put_on(self, is_on: bool) -> None:
        self._panel.setEnabled(not is_on)
        self.setVisible(is_on)
        self.resize(self._panel.size())
        self.raise_()

    def eventFilter(self, panel: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self.resize(self._panel.size())
        return False


def draw_wanted(surface: Surface, cells: Cells) -> None:
    """Tinted, since an outline alone would seem to take in the holes of a ring."""
    surface.cells(cells, faded(surface.colours.ghost, 0.25), solid=True)
    surface.outline(cells, surface.pen(surface.colours.ghost, 3))


def in_words(verdict: Verdict) -> str:
    return " ".join(["✓" if verdict.passed else "✗", *map(shown, verdict.sentences)])


def _lessons() -> list[Path]:
    """A translation names its own folder."""
    return lessons(tr("exercises/en"))


def _wrong_cell(verdict: Verdict) -> Point | None:
    return (verdict.x, verdict.y) if "x" in verdict.facts else None
