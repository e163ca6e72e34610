"""One child process, as its parent sees it."""

import os
import pickle
import queue
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from lifestudio.work.spawning import start_python

if TYPE_CHECKING:
    import psutil

_PROGRAM = "import sys; from lifestudio.work.serve import serve; serve(*sys.argv[1:])"
_UNREAD_REPLIES = 64
_SECONDS_FOR_LAST_WORDS = 1


class Died:
    """Stands for the replies that will never come."""


class Child:
    """A fresh interpreter, never a fork, so the parent's threads do not matter. It rings `bell` at each reply.

    Threads do the talking, so that nothing here waits for a child that is still starting, or is stuck. One that
    `is_isolated` leads a group of processes, so that those which it starts are weighed and killed with it. It imports
    `module` while it waits for its first job.
    """

    def __init__(self, bell: threading.Event, is_isolated: bool, module: str = "sys") -> None:
        lifeline = os.pipe() if sys.platform == "linux" else ()
        self._lifeline = [os.fdopen(end, "wb") for end in lifeline[1:]]
        try:
            self._process = start_python(
                ["-c", _PROGRAM, str(lifeline[0] if lifeline else ""), module],
                stdout=subprocess.PIPE,
                pass_fds=lifeline[:1],
                process_group=0 if is_isolated else None,
            )
        finally:
            for end in lifeline[:1]:
                os.close(end)
        self.pid, self._is_isolated = self._process.pid, is_isolated
        self._replies: queue.SimpleQueue[object] = queue.SimpleQueue()
        self._orders: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
        self._room = threading.Semaphore(_UNREAD_REPLIES)
        self._is_killed, self._heard_at = False, time.monotonic()
        threading.Thread(target=self._write, daemon=True).start()
        threading.Thread(target=self._read, args=(bell,), daemon=True).start()

    @property
    def is_alive(self) -> bool:
        return self._process.poll() is None

    def start(self, function: Callable[[], object]) -> None:
        self._orders.put(pickle.dumps(function))

    def call_off(self) -> None:
        self._orders.put(b"")

    def reply(self) -> object:
        """None if there is none yet."""
        if self._is_isolated and self._replies.empty() and not self.is_alive:
            # A fork that it left behind holds the pipe open, so the reader would never tell.
            return Died() if time.monotonic() > self._heard_at + _SECONDS_FOR_LAST_WORDS else None
        self._heard_at = time.monotonic()
        if self._replies.empty():
            return None
        self._room.release()
        return self._replies.get()

    def memory(self) -> int:
        return sum(self._for_each_process(lambda process: process.memory_info().rss))

    def kill(self) -> None:
        if self._is_isolated:
            self._for_each_process(lambda process: process.kill())
            if sys.platform != "win32":
                with suppress(OSError):
                    os.killpg(self.pid, signal.SIGKILL)  # Those whose parents have gone.
        self._process.kill()
        self._process.wait()
        self._orders.put(None)
        self._is_killed = True
        self._room.release()
        for end in self._lifeline:
            end.close()

    def _for_each_process(self, action: Callable[["psutil.Process"], Any]) -> list:
        import psutil

        results = []
        with suppress(psutil.Error):
            root = psutil.Process(self.pid)
            for process in [root, *(root.children(recursive=True) if self._is_isolated else ())]:
                with suppress(psutil.Error):
                    results.append(action(process))
        return results

    def _write(self) -> None:
        assert self._process.stdin
        with suppress(OSError), self._process.stdin as pipe:
            while (order := self._orders.get()) is not None:
                pickle.dump(order, pipe)
                pipe.flush()

    def _read(self, bell: threading.Event) -> None:
        assert self._process.stdout
        try:
            with suppress(EOFError, pickle.UnpicklingError), self._process.stdout as pipe:
                while self._room.acquire() and not self._is_killed:
                    self._replies.put(pickle.load(pipe))
                    bell.set()
        finally:
            self._replies.put(Died())
            bell.set()
