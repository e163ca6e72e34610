"""The chosen script: its settings, its run in the background, and what it printed."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QFontDatabase, QTextCursor, QTextOption
from PySide6.QtWidgets import QCheckBox, QGridLayout, QLineEdit, QPlainTextEdit, QWidget

from lifestudio.model import LifeError, Message, excerpt
from lifestudio.scripting.performing import KEPT_CHARACTERS
from lifestudio.scripting.running import ScriptChange, run_script
from lifestudio.scripting.script import Script, Setting, example, typed_like
from lifestudio.ui.editor.command_table import EXAMPLE_SCRIPTS
from lifestudio.ui.life.controller import LifeController
from lifestudio.ui.life.parts import Parts
from lifestudio.ui.settings.text import as_tooltip, shown, tr, translated_notes
from lifestudio.ui.widgets import dialogs
from lifestudio.ui.widgets.controls import Note, Readout, check_box, column, described, label, lay_out, push_button, row
from lifestudio.ui.widgets.panel import Panel

_FOLDER = "script_folder"
_LONGEST_DESCRIPTION = _LONGEST_PROBLEM = 300
_LONGEST_CAPTION = 20
_KEPT_LINES = 500


@dataclass(eq=False)
class _Run:
    name: str
    controller: LifeController
    revision: object
    held: ScriptChange | None = None


class ScriptPanel(Panel):
    """The file is read again for each run, so it can be worked on in another program.

    One script runs at a time, for the design that was showing when it began. That can be edited meanwhile, and the
    result then waits for the user to say where it goes.
    """

    growth = 2
    _posted = Signal(object, object)

    def __init__(self, parts: Parts) -> None:
        super().__init__()
        self._active, self._documents, self._canvas = parts.active, parts.documents, parts.canvas
        self._preferences, self._worker, commands = parts.preferences, parts.jobs.worker(), parts.commands
        self._run: _Run | None = None
        self._path: Path | None = None
        self._printed = ""
        commands.bind("run_script", partial(self._dropping_result, self._choose))
        self._again = commands.bind("rerun_script", partial(self._dropping_result, self._start))
        for command in EXAMPLE_SCRIPTS:
            take = partial(self._take, example(command.name.removesuffix("_script")))
            commands.bind(command.name, partial(self._dropping_result, take))

        self.name = Readout()
        self._choose_button = commands.small_button("run_script", tr("Choose…"))
        self.description, self.state, self.problem = Note("faint"), Note(), Note("warning")
        self.form = SettingsForm(self._worded)
        self.form.entered.connect(self._again.trigger)
        self.button = push_button(self._again.text(), self._again.toolTip(), self._start_or_stop)
        tip = tr("Put the result in place of the edited design")
        self.apply_button = push_button(tr("Apply It Anyway"), tip, self._apply_held)
        tip = tr("Keep both the edited design and the result")
        self.open_button = push_button(tr("Open It in a New Tab"), tip, self._open_held)
        self.output = described(QPlainTextEdit(readOnly=True, tabChangesFocus=True), tr("What the script printed"))
        self.output.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        self.output.setWordWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        self.output.setPlaceholderText(tr("What the script prints shows here."))

        heading = row(self.name, self._choose_button, stretch=self.name)
        outcome = self.state, self.problem, self.apply_button, self.open_button, self.output
        lay_out(self, column(heading, self.description, self.form, self.button, *outcome, stretch=self.output))
        self.description.say(tr("A script is a Python file that changes the design."))
        self._posted.connect(self._print, Qt.ConnectionType.QueuedConnection)
        parts.documents.listed.connect(self._notice_closing)
        self._report(None)

    @property
    def _holds_result(self) -> bool:
        return bool(self._run and self._run.held)

    # Choosing a script.

    def _dropping_result(self, then: Callable[[], None]) -> None:
        if self._holds_result:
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
        self._path = path
        self.name.show_text(path.name)
        self.name.setToolTip(as_tooltip(str(path)))
        self.summarise(path.name)
        self.description.say()
        self.form.offer({})
        self._clear()
        self._forget_run()
        if not (script := self._read(path)):
            return
        first = next(iter(self.form.fields.values()), None)
        self.reveal(first)
        if isinstance(first, QLineEdit):
            first.selectAll()
        if not script.settings:
            self._again.trigger()

    def _read(self, path: Path) -> Script | None:
        try:
            script = Script.read(path)
        except LifeError as error:
            self._report(error)
            return None
        self.description.say(excerpt(self._worded(script.description), _LONGEST_DESCRIPTION))
        self.form.offer(script.settings)
        for previous, control in pairwise([self._choose_button, *self.form.fields.values(), self.button]):
            self.setTabOrder(previous, control)
        return script

    def _worded(self, text: str) -> str:
        """The examples are plain Python, for users to copy, so they are translated as the built-in patterns are."""
        is_example = self._path is not None and self._path == example(self._path.stem)
        return (is_example and translated_notes(text)) or text

    # Running it.

    def _start_or_stop(self) -> None:
        self._worker.abandon() if self._worker.is_busy else self._again.trigger()

    def _start(self) -> None:
        if not (self._path and (script := self._read(self._path))):
            return
        try:
            settings, active = self.form.values(), self._active
        except LifeError as error:
            self._report(error)
            return
        active.player.stop()
        run = self._run = _Run(script.path.name, active.controller, active.document.revision)
        run.controller.kept(ScriptPanel, partial(self._guard, run.controller))
        self._worker.start(
            partial(run_script, script, settings, active.state, partial(self._posted.emit, run)),
            partial(self._finish, run),
            failed=self._report,
            abandoned=partial(self._report, Message("Stopped. The design is unchanged.")),
            label=tr("Running the script…"),
        )
        self._clear()
        self._report(Message("Running…"))

    def _finish(self, run: _Run, change: ScriptChange | None) -> None:
        document, is_showing = run.controller.document, run.controller is self._active.controller
        if change is None:
            self._report(Message("Done. The design is unchanged."))
        elif document.revision is run.revision and not (document.is_busy or (is_showing and self._canvas.is_pressed)):
            self._commit(run, change)
        else:
            run.held = change
            self._report(Message("The design was edited while the script ran, so the result has not been applied."))
            self.reveal()

    def _apply_held(self) -> None:
        if (run := self._run) and (change := run.held):
            run.held = None
            self._documents.activate(run.controller)
            run.controller.document.in_turn(partial(self._commit, run, change))

    def _open_held(self) -> None:
        if (run := self._run) and (change := run.held):
            run.held = None
            self._documents.add(change.after.design, run.name.removesuffix(".py"), modified=True)
            self._report(Message("The result is in a new tab."))

    def _commit(self, run: _Run, change: ScriptChange) -> None:
        controller = run.controller
        controller.player.stop()
        controller.edits.revise(Message("Script {name}", name=run.name), change.made_to)
        camera = self._canvas.camera
        if controller is self._active.controller and change.area and not camera.visible.encloses(change.area):
            self._canvas.set_camera(camera.fitted(change.area.union(camera.visible)))
        self._report(Message("Done. Undo takes it back in one step."))

    def _guard(self, controller: LifeController) -> "ScriptPanel":
        def loss() -> str:
            is_ours = self._run and self._run.controller is controller
            return (
                tr("The script’s result would be lost.") if is_ours and (self._worker.job or self._holds_result) else ""
            )

        controller.ask_before_losing(loss)
        return self

    def _notice_closing(self) -> None:
        if self._run and self._run.controller not in self._documents.controllers:
            self._forget_run(Message("Stopped, since its tab was closed.") if self._worker.is_busy else None)

    def _forget_run(self, reason: Message | None = None) -> None:
        self._worker.cancel()
        self._run = None
        self._report(reason)

    # Telling how it went.

    def _report(self, status: Message | LifeError | None) -> None:
        problem = self._worded(" ".join(shown(status).split())) if isinstance(status, LifeError) else ""
        self.problem.say(excerpt(problem, _LONGEST_PROBLEM))
        self.state.say(None if problem else status)
        self._again.setEnabled(self._path is not None)
        self.button.setText(tr("Stop") if self._worker.is_busy else tr("Run It"))
        self.button.setVisible(self._path is not None)
        for button in (self.apply_button, self.open_button):
            button.setVisible(self._holds_result)
        if problem:
            self.reveal()
        # Not at once: the output has yet to give these their room.
        QTimer.singleShot(0, self.output, self.output.ensureCursorVisible)

    def _clear(self) -> None:
        self._printed = ""
        self.output.clear()

    def _print(self, run: _Run, text: str) -> None:
        if run is self._run:
            self._printed = "\n".join((self._printed + text)[-KEPT_CHARACTERS:].split("\n")[-_KEPT_LINES:])
            self.output.setPlainText(self._printed.removesuffix("\n"))
            self.output.moveCursor(QTextCursor.MoveOperation.End)


class SettingsForm(QWidget):
    entered = Signal()

    def __init__(self, worded: Callable[[str], str]) -> None:
        super().__init__(visible=False)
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
        self.setVisible(bool(defaults))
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
