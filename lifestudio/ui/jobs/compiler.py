"""Getting compiled code ready without holding up the window."""

import gc
import subprocess
import sys
import threading

from lifestudio.jit import stages
from lifestudio.jit.stages import Stage
from lifestudio.model.progress import Progress

_POLL_SECONDS = 0.02
# Everybody needs these. Any other stage is compiled when a job first waits for it.
_AT_START = Stage.STEPPING, Stage.ANALYSIS, Stage.WOLFRAM


class Compiler:
    """numba compiles in Python and would stall every frame, so child processes fill the cache for us to load."""

    def __init__(self) -> None:
        self._ready = {stage: threading.Event() for stage in Stage}
        self._threads: dict[Stage, threading.Thread] = {}
        self._children: list[subprocess.Popen] = []
        self._lock = threading.Lock()
        self._stopping = False

    def start(self) -> None:
        self._prepare_in_turn(*_AT_START)

    def stop(self) -> None:
        with self._lock:
            self._stopping = True
        for child in self._children:
            child.terminate()
        for thread in set(self._threads.values()):
            # Exiting while another thread is inside LLVM can crash.
            thread.join(timeout=3)

    def is_ready(self, stage: Stage) -> bool:
        return self._ready[stage].is_set()

    def offers(self, stage: Stage) -> bool:
        """For work that can do without. If the stage is not ready, it is prepared for next time, after all others."""
        if all(map(self.is_ready, _AT_START)):
            self._prepare_in_turn(stage)
        return self.is_ready(stage)

    def wait(self, stage: Stage, progress: Progress) -> None:
        if stage not in _AT_START:
            self._prepare_in_turn(stage)
        while not self._ready[stage].wait(_POLL_SECONDS):
            progress(0)

    def _prepare_in_turn(self, *wanted: Stage) -> None:
        with self._lock:
            if new := [stage for stage in wanted if stage not in self._threads]:
                thread = threading.Thread(target=self._prepare, args=new, name="compiler", daemon=True)
                self._threads |= dict.fromkeys(new, thread)
                thread.start()

    def _prepare(self, *wanted: Stage) -> None:
        try:
            children = {stage: self._compile(stage) for stage in wanted if not stage.is_compiled()}
            for stage in wanted:
                if child := children.get(stage):
                    child.wait()
                if self._stopping:
                    return
                stage.warm_up()
                # numba leaves so many objects that each full collection would cost several frames.
                gc.freeze()
                self._ready[stage].set()
        finally:
            # After a failure, jobs meet it for themselves and report it.
            for stage in wanted:
                self._ready[stage].set()

    def _compile(self, stage: Stage) -> subprocess.Popen | None:
        with self._lock:
            if self._stopping:
                return None
            self._children.append(subprocess.Popen([sys.executable, "-P", "-m", stages.__name__, stage.value]))
            return self._children[-1]
