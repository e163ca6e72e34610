"""Getting compiled code ready without holding up the window."""

import gc
import subprocess
import sys
import threading

from lifestudio.jit import stages
from lifestudio.jit.stages import Stage
from lifestudio.model.progress import Progress

_POLL_SECONDS = 0.02


class Compiler:
    """numba compiles in Python and would stall every frame, so child processes fill the cache for us to load."""

    def __init__(self) -> None:
        self._ready = {stage: threading.Event() for stage in Stage}
        self._thread = threading.Thread(target=self._prepare, name="compiler", daemon=True)
        self._children: dict[Stage, subprocess.Popen] = {}
        self._stopping = False

    def start(self) -> None:
        if self._thread.ident is None:
            self._thread.start()

    def stop(self) -> None:
        self._stopping = True
        for child in list(self._children.values()):
            child.terminate()
        if self._thread.is_alive():
            # Exiting while another thread is inside LLVM can crash.
            self._thread.join(timeout=3)

    def is_ready(self, stage: Stage) -> bool:
        return self._ready[stage].is_set()

    def wait(self, stage: Stage, progress: Progress) -> None:
        while not self._ready[stage].wait(_POLL_SECONDS):
            progress(0)

    def _prepare(self) -> None:
        try:
            for stage in Stage:
                if not (self._stopping or stage.is_compiled()):
                    command = [sys.executable, "-P", "-m", stages.__name__, stage.value]
                    self._children[stage] = subprocess.Popen(command)
            for stage, ready in self._ready.items():
                if stage in self._children:
                    self._children[stage].wait()
                if self._stopping:
                    return
                stage.warm_up()
                # numba leaves so many objects that each full collection would cost several frames.
                gc.freeze()
                ready.set()
        finally:
            # After a failure, jobs meet it for themselves and report it.
            for ready in self._ready.values():
                ready.set()
