"""Starting and ending the program, and what goes on between its windows."""

import signal
import sys
import traceback
from collections.abc import Sequence
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QApplication

from lifestudio.ui.documents.recovery_slot import Slot
from lifestudio.ui.jobs.compiler import Compiler
from lifestudio.ui.services import Services
from lifestudio.ui.settings.preferences import Preferences
from lifestudio.ui.settings.text import install_language, tr
from lifestudio.ui.settings.theme import Theme
from lifestudio.ui.shell.window import MainWindow
from lifestudio.ui.widgets import dialogs

# With Python's default of 5 ms, each of a frame's many calls into Qt could wait that long for a worker.
SWITCH_INTERVAL_SECONDS = 0.0003
# Loading the engines any sooner would compete with the first frame.
_COMPILER_DELAY_MILLISECONDS = 100


class Studio(QObject):
    """The open windows."""

    def __init__(self, services: Services) -> None:
        super().__init__()
        self.windows: list[MainWindow] = []
        self._services = services
        self._reported: set[str] = set()

    def start(self, paths: Sequence[Path] = ()) -> MainWindow:
        window = self.new_window()
        window.open_files(paths)
        unused = [] if paths else [window]

        def recover(slot: Slot) -> None:
            (unused.pop() if unused else self.new_window()).opening.recover(slot)

        window.opening.offer(Slot.orphans(), recover)
        return window

    def new_window(self) -> MainWindow:
        window = MainWindow(self._services)
        self.windows.append(window)
        window.window_requested.connect(lambda path: self.new_window().open_files([path]))
        window.quit_requested.connect(self._quit)
        window.closed.connect(lambda: self._forget(window))
        window.show()
        return window

    def report(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        """For `sys.excepthook`. Documents hold only complete, immutable states, so a fault cannot spoil one."""
        details = "".join(traceback.format_exception(kind, error, trace))
        print(details, file=sys.stderr)
        # The fault may be in the middle of painting, where no dialog can open.
        QTimer.singleShot(0, self, lambda: self._show_report(f"{kind.__name__}: {error}", details))

    def _show_report(self, summary: str, details: str) -> None:
        # A fault that comes back at every frame must not stand between the user and Save.
        if details in self._reported or not self.windows:
            return
        self._reported.add(details)
        text = tr("Something went wrong inside Life Studio. Your work is still open, and can be saved.")
        window = next((window for window in self.windows if window.isActiveWindow()), self.windows[0])
        dialogs.warn(window, f"{text}\n\n{summary[:300]}", details)
        window.workspace.pause()

    def _quit(self) -> None:
        for window in list(self.windows):
            window.close()

    def _forget(self, window: MainWindow) -> None:
        if window in self.windows:
            self.windows.remove(window)
            window.deleteLater()


def make_services(application: QApplication, compiler: Compiler) -> Services:
    preferences = Preferences()
    install_language(application, preferences.get("language", ""))
    theme = Theme(application, preferences)
    application.setWindowIcon(theme.icon("lifestudio", 128))
    return Services(preferences, theme, compiler)


def open_window(paths: list[Path]) -> int:
    # Ctrl+C in the terminal ends the program at once, and leaves the recovery files.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    sys.setswitchinterval(SWITCH_INTERVAL_SECONDS)
    application = QApplication(["lifestudio"])
    application.setDesktopFileName("lifestudio")
    compiler = Compiler()
    studio = Studio(make_services(application, compiler))
    sys.excepthook = studio.report
    studio.start(paths)
    QTimer.singleShot(_COMPILER_DELAY_MILLISECONDS, compiler.start)
    try:
        return application.exec()
    finally:
        compiler.stop()
