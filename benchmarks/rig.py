"""A real window of 1920 × 1080 with its own settings, and a stopwatch that stops when the canvas is painted."""

import gc
import os
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication

from lifestudio import Design, Universe
from lifestudio.jit.stages import prepare_all
from lifestudio.ui.shell.application import SWITCH_INTERVAL_SECONDS, Studio, make_services
from tests.ui.driver import Driver


class Rig(Driver):
    def __init__(self, studio: Studio) -> None:
        super().__init__(studio)
        self.window.resize(1920, 1080)
        self.frames = 0
        self._condition: Callable[[], object] = lambda: True
        self.canvas.add_layer(self._count_frame)
        self.pass_time(0.3)

    def show(self, universe: Universe) -> None:
        before = self.controller
        self.window.documents.add(Design(universe))
        before.document.mark_saved(before.document.revision, None)
        self.window.documents.close([before])
        self.pass_time(0.5)
        self.settle()

    def pass_time(self, seconds: float) -> None:
        loop = QEventLoop()
        QTimer.singleShot(max(round(1000 * seconds), 0), loop.quit)
        loop.exec()

    def seconds_until(self, action: Callable[[], object], condition: Callable[[], object] = lambda: True) -> float:
        """From the action until a frame has been painted with the condition true."""
        start, frames = time.perf_counter(), self.frames
        self._condition, self._is_met = condition, False
        action()
        while not (self._is_met and self.frames > frames):
            QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
        return time.perf_counter() - start

    def _count_frame(self, surface: object) -> None:
        self.frames += 1
        self._is_met = bool(self._condition())


@contextmanager
def own_home() -> Iterator[str]:
    with tempfile.TemporaryDirectory() as home:
        os.environ["XDG_CONFIG_HOME"] = os.environ["XDG_DATA_HOME"] = home
        yield home


@contextmanager
def rig() -> Iterator[Rig]:
    with own_home():
        sys.setswitchinterval(SWITCH_INTERVAL_SECONDS)
        application = QApplication([])
        user = Rig(Studio(make_services(application)))
        prepare_all()
        gc.freeze()
        try:
            yield user
        finally:
            user.window.shut_down()
