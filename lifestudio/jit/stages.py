"""Getting kernels ready without holding anything up. This module does not import numba.

numba compiles in Python and would stall every other thread, so a child process fills the cache, and then a thread loads
from it. A piece of work is named by a module, and by any words that its `warm_up` takes.
"""

import atexit
import gc
import os
import subprocess
import threading
from contextlib import suppress

from lifestudio.jit import warming
from lifestudio.model import Progress, unwatched
from lifestudio.work.spawning import start_python

Work = tuple[str, ...]

_POLL_SECONDS = 0.02
_LONGEST_LOAD_SECONDS = 3

# Kernels belong to the whole process, and so does this record of them.
_asked: set[Work] = set()
_loaded: set[Work] = set()
_children: list[subprocess.Popen] = []
_news, _loading, _stopping = threading.Condition(), threading.RLock(), threading.Event()


class Stage:
    """The compiled code that a kind of work needs: modules with a `warm_up`, each compiled by a process of its own.

    The package that has those modules declares it, in a place that does not import numba.
    """

    def __init__(self, *modules: str, words: tuple[str, ...] = ()) -> None:
        self.modules = modules
        self._works = [(module, *words) for module in modules]

    def is_ready(self) -> bool:
        return _loaded.issuperset(self._works)

    def request(self) -> bool:
        """Whether it is ready. If not, it is begun at once, in the background."""
        for work in self._works:
            _request(work)
        return self.is_ready()

    def wait(self, progress: Progress = unwatched) -> None:
        """While it is prepared in the background."""
        for work in self._works:
            while not _request(work):
                progress(0)
                with _news:
                    if work not in _loaded:
                        _news.wait(_POLL_SECONDS)

    def warm_up(self) -> None:
        """Here and now, even if that means compiling."""
        for work in self._works:
            _load(work)

    def load_if_cached(self) -> None:
        """Here and now, unless it is already on its way."""
        for work in self._works:
            if work not in _loaded and work not in _asked and warming.is_cached(*work):
                _load(work)


def prepare_ahead(*stages: Stage) -> None:
    """For a window: in this order, whenever a core is free of the work that something is waiting for."""

    def in_turn() -> None:
        for work in (work for stage in stages for work in stage._works):
            with _news:
                _news.wait_for(lambda: len(_asked - _loaded) < (os.cpu_count() or 1))
                _request(work)
        with _news:
            _news.wait_for(lambda: _asked <= _loaded)
        # numba leaves so many objects that each full collection would cost several frames.
        gc.freeze()

    threading.Thread(target=in_turn, name="compiler", daemon=True).start()


@atexit.register
def stop_compiling() -> None:
    """For the end of the process, which can crash if another thread is inside LLVM."""
    with _news:
        _stopping.set()
    for child in _children:
        child.kill()
        child.wait()
    if _loading.acquire(timeout=_LONGEST_LOAD_SECONDS):
        _loading.release()


def _load(work: Work) -> None:
    if work not in _loaded:
        with _loading:
            warming.warm_up(*work)
        _announce(work)


def _request(work: Work) -> bool:
    with _news:
        if work not in _loaded and work not in _asked:
            _asked.add(work)
            threading.Thread(target=_prepare, args=[work], name="compiler", daemon=True).start()
    return work in _loaded


def _prepare(work: Work) -> None:
    # After a failure, whoever needs the kernels meets it again, and reports it.
    with suppress(Exception):
        if not warming.is_cached(*work):
            _compile(work)
        with _loading:
            if _stopping.is_set():
                return
            warming.warm_up(*work)
    _announce(work)


def _compile(work: Work) -> None:
    with _news:
        if _stopping.is_set():
            return
        # In a group of its own, it is deaf to Ctrl+C, which is ours to handle.
        child = start_python(["-m", warming.__name__, *work], stdout=subprocess.DEVNULL, process_group=0)
        _children.append(child)
    with child:
        child.wait()


def _announce(work: Work) -> None:
    with _news:
        _loaded.add(work)
        _news.notify_all()
