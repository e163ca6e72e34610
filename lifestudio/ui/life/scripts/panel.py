"""The chosen script: its settings, how its run went, and what it printed."""

from collections.abc import Callable, Mapping
from functools import partial
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QFontDatabase, QTextCursor, QTextOption
from PySide6.QtWidgets import QCheckBox, QGridLayout, QLineEdit, QPlainTextEdit, QPushButton, QWidget

from lifestudio.model import LifeError, excerpt
from lifestudio.scripting.performing import KEPT_CHARACTERS
from lifestudio.scripting.script import Script, Setting, example, typed_like
from lifestudio.ui.editor.command_table import EXAMPLE_SCRIPTS
from lifestudio.ui.editor.commands import Commands
from lifestudio.ui.life.scripts.runner import ScriptRunner
from lifestudio.ui.settings.preferences import Preferences
from lifestudio.ui.settings.text import as_tooltip, shown, tr, translated_notes
from lifestudio.ui.widgets import dialogs
from lifestudio.ui.widgets.controls import (
    ProblemLabel,
    Readout,
    check_box,
    column,
    described,
    label,
    lay_out,
    row,
)
from lifestudio.ui.widgets.panel import Panel

_FOLDER = "script_folder"
_LONGEST_DESCRIPTION = _LONGEST_PROBLEM = 300
_LONGEST_CAPTION = 20
_KEPT_LINES = 500


class ScriptPanel(Panel):
    """The file is read again for each run, so it can be worked on in another program."""

    growth = 2

    def __init__(self, runner: ScriptRunner, commands: Commands, preferences: Preferences) -> None:
        super().__init__()
        self._runner, self._preferences = runner, preferences
        self._path: Path | None = None
        self._printed = ""
        commands.bind("run_script", partial(self._dropping_result, self._choose))
        self._again = commands.bind("rerun_script", partial(self._dropping_result, self._run))
        for command in EXAMPLE_SCRIPTS:
            take = partial(self._take, example(command.name.removesuffix("_script")))
            commands.bind(command.name, partial(self._dropping_result, take))

        self.name = Readout()
        self._choose_button = commands.small_button("run_script", tr("Choose…"))
        self.description = label(tr("A script is a Python file that changes the design."), tone="faint", wraps=True)
        self.form = SettingsForm(self._worded)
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

    def _dropping_result(self, then: Callable[[], None]) -> None:
        if self._runner.holds_result:
            discard = dialogs.Choice(tr("Discard It"), then, dialogs.Role.DestructiveRole)
            dialogs.ask(self, tr("The script’s result would be lost."), discard)
        else:
            then()

    def _choose(self) -> None:
        def chosen(path: Path) -> None:
            self._preferences.set(_FOLDER, str(path.parent))
            self._take(path)

        kind = tr("Python scripts") + " (*.py)"
        dialogs.choose_file(self, tr("Run Script"), self._preferences.get(_FOLDER, ""), kind, chosen)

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
        self.description.setText(excerpt(self._worded(script.description), _LONGEST_DESCRIPTION))
        self.form.offer(script.settings)
        for previous, control in pairwise([self._choose_button, *self.form.fields.values(), self.button]):
            self.setTabOrder(previous, control)
        self._show()
        return script

    def _worded(self, text: str) -> str:
        """The examples are plain Python, for users to copy, so they are translated as the built-in patterns are."""
        is_example = self._path is not None and self._path == example(self._path.stem)
        return (is_example and translated_notes(text)) or text

    def _show(self) -> None:
        runner, status = self._runner, self._runner.status
        self._again.setEnabled(self._path is not None)
        self.button.setText(tr("Stop") if runner.is_running else tr("Run It"))
        self.button.setVisible(self._path is not None)
        self.description.setVisible(bool(self.description.text()))
        self.form.setVisible(bool(self.form.fields))
        if isinstance(status, LifeError):
            self.problem.explain(LifeError(excerpt(self._worded(" ".join(shown(status).split())), _LONGEST_PROBLEM)))
        else:
            self.problem.clear()
        self.state.setText("" if status is None or isinstance(status, LifeError) else shown(status))
        self.state.setVisible(bool(self.state.text()))
        self.apply_button.setVisible(runner.holds_result)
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


class SettingsForm(QWidget):
    entered = Signal()

    def __init__(self, worded: Callable[[str], str]) -> None:
        super().__init__()
        self._worded = worded
        self.fields: dict[str, QLineEdit | QCheckBox] = {}
        self._defaults: Mapping[str, Setting] = {}
        self._rows = QGridLayout(self)
        self._rows.setContentsMargins(0, 0, 0, 0)
        self._rows.setColumnStretch(1, 1)

    def offer(self, defaults: Mapping[str, Setting]) -> None:
        """What was typed stays wherever the default is still the same."""
        kept = {name for name in defaults if repr(self._defaults.get(name)) == repr(defaults[name])}
        if list(defaults) == list(self.fields) and len(kept) == len(defaults):
            return
        shown = {name: self._shown(name) if name in kept else default for name, default in defaults.items()}
        while item := self._rows.takeAt(0):
            if widget := item.widget():
                widget.hide()
                widget.deleteLater()  # Not at once: Enter in one of the fields may have led here.
        self._defaults = defaults
        self.fields = {name: self._added(line, name, shown[name]) for line, name in enumerate(shown)}
        for field in self.fields.values():
            field.show()  # Now, or it could not take the focus while a dialog still has it.

    def values(self) -> dict[str, Setting]:
        shown = {name: self._shown(name) for name in self.fields}
        return {
            name: typed_like(self._defaults[name], self._caption(name), value) if isinstance(value, str) else value
            for name, value in shown.items()
        }

    def _shown(self, name: str) -> bool | str:
        field = self.fields[name]
        return field.isChecked() if isinstance(field, QCheckBox) else field.text()

    def _added(self, line: int, name: str, value: Setting) -> QLineEdit | QCheckBox:
        caption = self._caption(name)
        if isinstance(value, bool):
            self._rows.addWidget(box := check_box(caption, name, value), line, 0, 1, 2)
            return box
        field = described(QLineEdit(str(value)), caption, name)
        field.returnPressed.connect(self.entered)
        self._rows.addWidget(label(caption), line, 0)
        self._rows.addWidget(field, line, 1)
        return field

    def _caption(self, name: str) -> str:
        words = excerpt(name.replace("_", " ").strip(), _LONGEST_CAPTION)
        return self._worded(words[:1].upper() + words[1:])


def _button(text: str, tip: str) -> QPushButton:
    return described(QPushButton(text), text, tip)
