"""Work in the background. A job reads immutable values, and its result is handed over on the GUI thread."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

from PySide6.QtCore import QCoreApplication, QObject, Qt, Signal

from lifestudio.jit.stages import Stage
from lifestudio.model import LifeError, Message, Progress
from lifestudio.model.progress import Cancelled

Result = TypeVar("Result")
Needs = Stage | tuple[Stage, ...]


class Turns:
    """Things happen in the order asked: while it is busy, requests wait."""

    def __init__(self) -> None:
        super().__init__()
        self.is_busy = False
        self.waiting: deque[Callable[[], object]] = deque()

    def in_turn(self, request: Callable[[], object]) -> None:
        """Now, or after the work under way and all that waits for it."""
        if self.is_busy:
            self.waiting.append(request)
        else:
            request()

    def carry_on(self, first: Callable[[], object] | None = None) -> None:
        """The work under way has ended, one way or another."""
        self.is_busy = False
        if first:
            first()
        while self.waiting and not self.is_busy:
            self.waiting.popleft()()

    def give_up(self) -> None:
        """What waited must not go on as if the work had been done."""
        self.is_busy = False
        self.waiting.clear()


@dataclass(eq=False)
class Job:
    label: str | None
    abandoned: Callable[[], None] | None
    fraction: float = 0
    is_cancelled: bool = False
    waits_for_compiler: bool = False

    def progress(self, fraction: float) -> None:
        if self.is_cancelled:
            raise Cancelled
        self.fraction = fraction


class Jobs(QObject):
    """The workers of one document, of one editor, or of the window."""

    changed = Signal()
    rest_changed = Signal()
    failed = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.workers: list[Worker] = []
        self.is_resting = False
        """Its editor is hidden, so work that only serves the view can wait."""

    def set_resting(self, is_resting: bool) -> None:
        self.is_resting = is_resting
        self.rest_changed.emit()

    def worker(self) -> "Worker":
        self.workers.append(Worker(self))
        return self.workers[-1]

    def close(self) -> None:
        for worker in self.workers:
            worker.close()


class Worker(QObject, Turns):
    """One thread, for one purpose. Starting a job cancels the one before, whose result is never delivered.

    What waits `in_turn` for a job is dropped if that fails or is cancelled.
    """

    _posted = Signal(object, object)

    def __init__(self, jobs: Jobs) -> None:
        super().__init__(jobs)
        self.job: Job | None = None
        self._jobs = jobs
        self._thread: ThreadPoolExecutor | None = ThreadPoolExecutor(max_workers=1)
        self._future: Future | None = None
        self._posted.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def start(
        self,
        work: Callable[[Progress], Result],
        done: Callable[[Result], object],
        *,
        failed: Callable[[LifeError], object] | None = None,
        abandoned: Callable[[], None] | None = None,
        label: str | None = None,
        needs: Needs = (),
    ) -> None:
        """
        failed      takes a LifeError; without it, the error is shown on the canvas
        abandoned   is called when there will be no result: after a failure, or when the user cancels
        label       shows progress and a cancel button in the status line, if the job takes a while
        needs       is the compiled code that it must wait for
        """
        if self._thread:
            self._replace_job(job := Job(label, abandoned))
            self._future = self._thread.submit(self._perform, job, work, done, failed or self._jobs.failed.emit, needs)

    def await_result(self, seconds: float) -> bool:
        """Waits that long at most, and delivers it at once if it comes. Says whether it did."""
        if is_done := bool(self._future and wait([self._future], seconds).done):
            QCoreApplication.sendPostedEvents(self)
        return is_done

    def cancel(self) -> None:
        self.give_up()
        if self.job:
            self._replace_job(None)

    def abandon(self) -> None:
        """Cancel at the user's wish."""
        job = self.job
        self.cancel()
        if job and job.abandoned:
            job.abandoned()

    def close(self) -> None:
        self.cancel()
        if self._thread:
            self._thread.shutdown(wait=False, cancel_futures=True)
            self._thread = None

    def _replace_job(self, job: Job | None) -> None:
        if self.job:
            self.job.is_cancelled = True
        self.job, self.is_busy = job, job is not None
        self._jobs.changed.emit()

    def _perform(self, job: Job, work: Callable, done: Callable, failed: Callable, needs: Needs) -> None:
        try:
            job.progress(0)
            # All are begun before any is waited for, so that they compile side by side.
            unready = [stage for stage in ((needs,) if isinstance(needs, Stage) else needs) if not stage.request()]
            job.waits_for_compiler = bool(unready)
            for stage in unready:
                stage.wait(job.progress)
            job.waits_for_compiler = False
            outcome = partial(done, work(job.progress))
        except Cancelled:
            return
        except Exception as error:
            outcome = partial(self._fail, job, error, failed)
        if not job.is_cancelled:
            self._posted.emit(job, outcome)

    def _deliver(self, job: Job, outcome: Callable[[], Any]) -> None:
        if job is self.job:
            self.job, self.is_busy = None, False
            self._jobs.changed.emit()
            self.carry_on(outcome)

    def _fail(self, job: Job, error: Exception, failed: Callable[[LifeError], None]) -> None:
        self.give_up()
        if job.abandoned:
            job.abandoned()
        if isinstance(error, MemoryError):
            error = LifeError(Message("There is not enough memory for that. The design is unchanged."))
        if not isinstance(error, LifeError):
            raise error
        failed(error)
