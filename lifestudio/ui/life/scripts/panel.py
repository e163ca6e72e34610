"""The chosen script: its settings, how its run went, and what it printed."""

from functools import partial
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtGui import QFontDatabase, QTextCursor, QTextOption
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QPushButton

from lifestudio.model.errors import LifeError
from lifestudio.model.messages import excerpt
from lifestudio.scripting.performing import KEPT_CHARACTERS
from lifestudio.scripting.script import Script, example
from lifestudio.ui.editor.command_table import EXAMPLE_SCRIPTS
from lifestudio.ui.editor.commands import Commands
from lifestudio.ui.life.scripts.form import SettingsForm
from lifestudio.ui.life.scripts.runner import ScriptRunner
from lifestudio.ui.settings.preferences import Preferences
from lifestudio.ui.settings.text import as_tooltip, shown, tr
from lifestudio.ui.widgets import dialogs
from lifestudio.ui.widgets.controls import ProblemLabel, Readout, column, described, label, lay_out, row, small_button
from lifestudio.ui.widgets.panel import Panel

_FOLDER = "script_folder"
_LONGEST_DESCRIPTION = _LONGEST_PROBLEM = 300
_KEPT_LINES = 500


class ScriptPanel(Panel):
    """The file is read again for each run, so it can be worked on in another program."""

    growth = 2

    def __init__(self, runner: ScriptRunner, commands: Commands, preferences: Preferences) -> None:
        super().__init__()
        self._runner, self._preferences = runner, preferences
        self._path: Path | None = None
        self._printed = ""
        choose, self._again = commands.bind("run_script", self._choose), commands.bind("rerun_script", self._run)
        for command in EXAMPLE_SCRIPTS:
            commands.bind(command.name, partial(self._take, example(command.name.removesuffix("_script"))))

        self.name = Readout()
        self._choose_button = small_button(tr("Choose…"), choose.text(), choose.toolTip())
        self._choose_button.clicked.connect(choose.trigger)
        self.description = label(tr("A script is a Python file that changes the design."), tone="faint", wraps=True)
        self.form = SettingsForm()
        self.form.entered.connect(self._again.trigger)
        self.button = described(QPushButton(), self._again.text(), self._again.toolTip())
        self.button.clicked.connect(lambda: runner.stop() if runner.is_running else self._again.trigger())
        self.state, self.problem = label(wraps=True), ProblemLabel()
        self.description.setMinimumWidth(1)
        self.apply_button = _button(tr("Apply It Anyway"), tr("Put the result in place of the edited design"))
        self.apply_button.clicked.connect(runner.apply_held)
        self.open_button = _button(tr("Open It in a New Tab"), tr("Keep both the edited design and the result"))
        self.open_button.clicked.connect(runner.open_held)
        self.output = described(QPlainTextEdit(readOnly=True, tabChangesFocus=True), tr("What the script printed"))
        self.output.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        self.output.setWordWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        self.output.setPlaceholderText(tr("What the script prints shows here."))

        heading = row(self.name, self._choose_button, stretch=self.name)
        outcome = self.state, self.problem, self.apply_button, self.open_button
        lay_out(
            self, column(heading, self.description, self.form, self.button, *outcome, self.output, stretch=self.output)
        )
        runner.changed.connect(self._show)
        runner.started.connect(self._clear)
        runner.printed.connect(self._print)
        runner.needs_attention.connect(self.reveal)
        self._show()

    def _choose(self) -> None:
        def chosen(path: Path) -> None:
            self._preferences.set(_FOLDER, str(path.parent))
            self._take(path)

        filters = [tr("Python scripts") + " (*.py)", tr("All files") + " (*)"]
        dialogs.choose_file(self, tr("Run Script"), self._preferences.get(_FOLDER, ""), filters, chosen)

    def _take(self, path: Path) -> None:
        """One with settings waits for them, and any other runs at once."""
        self._runner.forget()
        self._path = path
        self.name.show_text(path.name)
        self.name.setToolTip(as_tooltip(str(path)))
        self.summarise(path.name)
        self.description.clear()
        self.form.offer({})
        self._clear()
        if not (script := self._read(path)):
            return
        first = next(iter(self.form.fields.values()), None)
        self.reveal(first)
        if isinstance(first, QLineEdit):
            first.selectAll()
        if not script.settings:
            self._again.trigger()

    def _run(self) -> None:
        if self._path and (script := self._read(self._path)):
            try:
                self._runner.start(script, self.form.values())
            except LifeError as error:
                self._runner.report(error)

    def _read(self, path: Path) -> Script | None:
        try:
            script = Script.read(path)
        except LifeError as error:
            self._runner.report(error)
            return None
        self.description.setText(excerpt(script.description, _LONGEST_DESCRIPTION))
        self.form.offer(script.settings)
        for previous, control in pairwise([self._choose_button, *self.form.fields.values(), self.button]):
            self.setTabOrder(previous, control)
        self._show()
        return script

    def _show(self) -> None:
        runner, status = self._runner, self._runner.status
        self._again.setEnabled(self._path is not None)
        self.button.setText(tr("Stop") if runner.is_running else tr("Run It"))
        self.button.setVisible(self._path is not None)
        self.description.setVisible(bool(self.description.text()))
        self.form.setVisible(bool(self.form.fields))
        if isinstance(status, LifeError):
            self.problem.explain(LifeError(excerpt(" ".join(shown(status).split()), _LONGEST_PROBLEM)))
        else:
            self.problem.clear()
        self.state.setText("" if status is None or isinstance(status, LifeError) else shown(status))
        self.state.setVisible(bool(self.state.text()))
        self.apply_button.setVisible(runner.holds_result and runner.has_design)
        self.open_button.setVisible(runner.holds_result)
        # Not at once: the output has yet to give these their room.
        QTimer.singleShot(0, self.output, self.output.ensureCursorVisible)

    def _clear(self) -> None:
        self._printed = ""
        self.output.clear()

    def _print(self, text: str) -> None:
        self._printed = "\n".join((self._printed + text)[-KEPT_CHARACTERS:].split("\n")[-_KEPT_LINES:])
        self.output.setPlainText(self._printed.removesuffix("\n"))
        self.output.moveCursor(QTextCursor.MoveOperation.End)


def _button(text: str, tip: str) -> QPushButton:
    return described(QPushButton(text), text, tip)
