"""Starting and ending the program."""

import signal
import socket
import sys
import traceback
from collections.abc import Sequence
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, QSocketNotifier, QTimer
from PySide6.QtWidgets import QApplication

from lifestudio.api.compiling import AT_START
from lifestudio.jit.stages import prepare_ahead, stop_compiling
from lifestudio.ui.services import Services
from lifestudio.ui.settings.preferences import Preferences
from lifestudio.ui.settings.text import install_language, tr
from lifestudio.ui.settings.theme import Theme
from lifestudio.ui.shell.window import MainWindow
from lifestudio.ui.widgets import dialogs
from lifestudio.ui.widgets.fields import commit_typing

# With Python's default of 5 ms, each of a frame's many calls into Qt could wait that long for a worker.
SWITCH_INTERVAL_SECONDS = 0.0003
# Loading the engines any sooner would compete with the first frame.
_COMPILER_DELAY_MILLISECONDS = 100
_ENDING_SIGNALS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]


class Studio(QObject):
    """The program, while it has a window."""

    def __init__(self, services: Services, paths: Sequence[Path] = ()) -> None:
        super().__init__()
        with services.theme.postponed():
            self.window = MainWindow(services)
        self._reported: set[str] = set()
        self.window.show()
        if paths:
            self.window.opening.open_files(paths)
        else:
            self.window.opening.reopen_last_files()
        # A question that opened before the window had the keyboard would not get Enter.
        self.window.editor.canvas.first_painted.connect(self.window.opening.offer_recovery)

    def secure_work(self) -> None:
        """The program is about to be ended from outside, so even what is being typed goes to the recovery files."""
        commit_typing(self.window)
        for controller in self.window.documents.controllers:
            controller.look_at_file()
            controller.recovery.write_at_once()
        self.window.services.preferences.sync()

    def heed_signals(self) -> None:
        """Python notices a signal only while it runs, so the signal also wakes Qt's loop, through a socket."""
        self._sockets = socket.socketpair()
        self._sockets[0].setblocking(False)
        signal.set_wakeup_fd(self._sockets[0].fileno())
        for number in _ENDING_SIGNALS:
            if signal.getsignal(number) is not signal.SIG_IGN:
                # A second one ends the program at once, should the loop be stuck.
                signal.signal(number, lambda number, frame: signal.signal(number, signal.SIG_DFL))
        QSocketNotifier(self._sockets[1].fileno(), QSocketNotifier.Type.Read, self).activated.connect(self._end)

    def report(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        """For `sys.excepthook`. Documents hold only complete, immutable states, so a fault cannot spoil one."""
        details = "".join(traceback.format_exception(kind, error, trace))
        print(details, file=sys.stderr)
        # The fault may be in the middle of painting, where no dialog can open.
        QTimer.singleShot(0, self, lambda: self._show_report(f"{kind.__name__}: {error}", details))

    def _end(self) -> None:
        number = self._sockets[1].recv(1)[0]
        self.secure_work()
        stop_compiling()
        signal.signal(number, signal.SIG_DFL)
        signal.raise_signal(number)

    def _show_report(self, summary: str, details: str) -> None:
        # A fault that comes back at every frame must not stand between the user and Save.
        if details in self._reported:
            return
        self._reported.add(details)
        text = tr("Something went wrong inside Life Studio. Your work is still open, and can be saved.")
        dialogs.warn(self.window, f"{text}\n\n{summary[:300]}", details)
        self.window.documents.current.player.stop()


def make_services(application: QApplication) -> Services:
    preferences = Preferences()
    install_language(application, preferences.get("language", ""))
    theme = Theme(application, preferences)
    application.setWindowIcon(theme.icon("lifestudio", 128))
    return Services(preferences, theme)


def open_window(paths: list[Path]) -> int:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    sys.setswitchinterval(SWITCH_INTERVAL_SECONDS)
    application = QApplication(["lifestudio"])
    application.setDesktopFileName("lifestudio")
    studio = Studio(make_services(application), paths)
    sys.excepthook = studio.report
    studio.heed_signals()
    application.commitDataRequest.connect(studio.secure_work)
    QTimer.singleShot(_COMPILER_DELAY_MILLISECONDS, lambda: prepare_ahead(*AT_START))
    return application.exec()
