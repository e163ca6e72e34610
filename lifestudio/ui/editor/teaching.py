"""Setting an exercise from the design that is showing, and marking a folder of answers to one."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QDialog, QFormLayout, QLineEdit, QPlainTextEdit, QTreeWidget, QTreeWidgetItem

from lifestudio.api.checking import mark_each
from lifestudio.course.exercise import (
    MOST_GENERATIONS,
    OBJECTS,
    PREDICTIONS,
    Exercise,
    ExerciseGoal,
    exercise_in,
    start_of,
)
from lifestudio.course.marking import handout
from lifestudio.course.verdict import Verdict, as_csv
from lifestudio.formats.common.notes import NAME
from lifestudio.formats.disk import replacing
from lifestudio.model import Cells, Design, LifeError, Message, Progress
from lifestudio.model.wolfram.experiment import Experiment
from lifestudio.ui.editor.editor import Editor
from lifestudio.ui.editor.exercises import in_words
from lifestudio.ui.settings.text import as_tooltip, shown, tr
from lifestudio.ui.widgets import dialogs
from lifestudio.ui.widgets.controls import (
    ChoiceBox,
    Note,
    check_box,
    column,
    described,
    label,
    lay_out,
    push_button,
    row,
)
from lifestudio.ui.widgets.fields import NumberField
from lifestudio.ui.widgets.panel import Panel

_GOALS = {
    ExerciseGoal.DRAW: Message("Draw a later generation"),
    ExerciseGoal.POPULATION: Message("Predict the population"),
    ExerciseGoal.RETURN: Message("Predict when it comes back"),
    ExerciseGoal.SETTLING: Message("Predict when it settles"),
    ExerciseGoal.STILL_LIFE: Message("Make a still life"),
    ExerciseGoal.OSCILLATOR: Message("Make an oscillator"),
    ExerciseGoal.SPACESHIP: Message("Make a spaceship"),
    ExerciseGoal.REACH: Message("Reach what this becomes"),
    ExerciseGoal.DIE: Message("Make it die"),
    ExerciseGoal.KEEP: Message("Keep it alive"),
    ExerciseGoal.EAT: Message("Eat it, and stay whole"),
}
_USUAL_GENERATIONS = 100


class ExercisePanel(Panel):
    """`area` and `kept` are taken from the selection when their box is ticked."""

    growth = 1

    def __init__(self, editor: Editor, goals: Sequence[ExerciseGoal], selection: Callable[[], Cells] = Cells) -> None:
        super().__init__()
        self._editor, self._selection, self._worker = editor, selection, editor.jobs.worker()
        self.area = self.kept = Cells()
        self.name = described(QLineEdit(placeholderText=tr("Title")), tr("Title"))
        self.task = described(QPlainTextEdit(placeholderText=tr("The task, in your own words")), tr("Task"))
        self.task.setTabChangesFocus(True)
        self.task.setFixedHeight(5 * self.fontMetrics().lineSpacing())
        self.goal = ChoiceBox(tr("Goal"), {goal: _GOALS[goal] for goal in goals})
        tip = tr("The generation to predict, or the last by which the goal must be met")
        self.generations = NumberField(tr("Generation"), 1, MOST_GENERATIONS, 1, tip)
        self.period, self.cells, self.most = (
            NumberField(name, 0, 9999, 0) for name in (tr("Period"), tr("Population"), tr("Cells to add"))
        )
        self.within = check_box(tr("Add within the selection"), tr("Select an area, then tick this"))
        self.takes_out = check_box(tr("Take my answer out"), tr("Test your own answer, then empty the area"))
        self.keeps = check_box(tr("Keep the selection alive"), tr("Select live cells, then tick this"))
        self.problem = Note("warning")
        self.hand_out = push_button(tr("Hand Out…"), tr("Save the exercise as a file of its own"), self._hand_out)
        self._form = QFormLayout(rowWrapPolicy=QFormLayout.RowWrapPolicy.WrapLongRows)
        for field in (self.generations, self.period, self.cells, self.most):
            field.setSpecialValueText("" if field.minimum() else tr("any"))
            self._form.addRow(field.accessibleName(), field)
        boxes = self.within, self.takes_out, self.keeps
        lay_out(self, column(self.name, self.task, self.goal, self._form, *boxes, self.hand_out, self.problem, None))
        self.goal.currentIndexChanged.connect(self._choose_goal)
        for box in (self.within, self.keeps):
            box.toggled.connect(partial(self._take_selection, box))
            editor.active.switched.connect(partial(box.setChecked, False))
        editor.commands.bind("make_exercise", partial(self.reveal, self.name))
        editor.commands.bind("mark_answers", self._choose_answers)
        self._offer_what_applies()

    def _choose_goal(self) -> None:
        self.generations.setValue(1 if self.goal.value in PREDICTIONS else _USUAL_GENERATIONS)
        self._offer_what_applies()

    def _offer_what_applies(self) -> None:
        """What does not apply is emptied too."""
        goal = self.goal.value
        adds, may_keep = goal not in PREDICTIONS, goal is ExerciseGoal.KEEP or goal in OBJECTS[:2]
        has_time = goal not in (ExerciseGoal.RETURN, ExerciseGoal.SETTLING, *OBJECTS) or self.keeps.isChecked()
        self._form.setRowVisible(self.generations, has_time)
        for field, applies in (self.period, goal in OBJECTS[1:]), (self.cells, goal in OBJECTS), (self.most, adds):
            self._form.setRowVisible(field, applies)
            field.setValue(field.value() * applies)
        for box, applies in (self.within, adds), (self.keeps, may_keep), (self.takes_out, self.within.isChecked()):
            box.setVisible(applies)
            box.setChecked(box.isChecked() and applies)

    def _take_selection(self, box: QCheckBox, is_ticked: bool) -> None:
        cells, content = self._selection() if is_ticked else Cells(), self._editor.active.document.content
        if box is self.keeps and isinstance(content, Design):
            self.kept = cells = cells & content.universe.live
        else:
            self.area = cells
        self.problem.say()
        if is_ticked and not cells:
            box.setChecked(False)
            self.problem.say(tr("First select the cells on the canvas."))
        self._offer_what_applies()
        self._editor.canvas.refresh()

    def _hand_out(self) -> None:
        name, content = self.name.text().strip(), self._editor.active.document.content
        task = (*([NAME + name] if name else []), *self.task.document().toRawText().splitlines())
        period, cells, most = (field.value() or None for field in (self.period, self.cells, self.most))
        terms = self.goal.value, self.generations.value(), period, cells, most, self.area, self.kept
        takes_out = self.takes_out.isChecked()

        def work(progress: Progress) -> Design | Experiment:
            return handout(Exercise(start_of(content), *terms), replace(content, comments=task), takes_out, progress)

        def done(given: Design | Experiment) -> None:
            self._editor.documents.add(given, name or tr("Exercise"), modified=True).saving.save_as()

        self.problem.say()
        self._worker.start(work, done, failed=self.problem.say, label=tr("Checking…"))

    def _choose_answers(self) -> None:
        if not (exercise := exercise_in(self._editor.active.document.content)):
            raise LifeError(Message("First open your own copy of the exercise."))

        def mark(folder: Path) -> None:
            def done(verdicts: list[Verdict]) -> None:
                dialogs.present(Marks(self._editor, folder, verdicts))

            self._worker.start(partial(mark_each, exercise, [folder]), done, label=tr("Checking…"))

        dialogs.choose_folder(self._editor, tr("The Folder of Answers"), mark)


class Marks(QDialog):
    def __init__(self, editor: Editor, folder: Path, verdicts: list[Verdict]) -> None:
        super().__init__(editor.window())
        self.setWindowTitle(tr("Marking"))
        self._verdicts = verdicts
        self.table = described(QTreeWidget(), tr("Marking"))
        self.table.setRootIsDecorated(False)
        self.table.setHeaderLabels([tr("File"), tr("Verdict")])
        for verdict in verdicts:
            line = QTreeWidgetItem(self.table, [str(Path(verdict.file).relative_to(folder)), in_words(verdict)])
            line.setToolTip(1, as_tooltip(line.text(1)))
        self.table.resizeColumnToContents(0)
        self.total = label(tr("Solved: {count} of {all}", count=sum(one.passed for one in verdicts), all=len(verdicts)))
        choose = partial(dialogs.choose_file_to_save, self, tr("Marking"), folder, {"CSV": ".csv"}, self._save)
        self.save = push_button(tr("Save as CSV…"), tr("For a spreadsheet"), choose)
        close = push_button(tr("Close"), tr("Close"), self.accept)
        lay_out(self, column(self.table, row(self.total, None, self.save, close)))
        self.resize(editor.size() * 0.75)

    def _save(self, path: Path, _: str) -> None:
        try:
            with replacing(path) as file:
                file.write(as_csv(self._verdicts, shown).encode("utf-8-sig"))
        except LifeError as error:
            dialogs.warn(self, shown(error))
