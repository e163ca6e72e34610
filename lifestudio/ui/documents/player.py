"""Running, pausing and seeking, at a chosen speed. Each kind of document says how its generations are made."""

from collections.abc import Callable
from time import perf_counter
from typing import Generic, NamedTuple, TypeVar

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from lifestudio.editing.series import Series
from lifestudio.model import LifeError, Message, Progress
from lifestudio.ui.jobs.workers import Jobs, Needs
from lifestudio.ui.settings.text import tr

Arrival = TypeVar("Arrival")

FLAT_OUT = None
SPEEDS = (1, 2, 5, 10, 20, 30, 60, 120, 240, 600, 1200, 6000, 60_000, FLAT_OUT)
BIG_STEP = 100
_FRAMES_A_SECOND = 60
_STEPS_FLAT_OUT = 1024
_TAKE_OFF = 2**22
_METER_SECONDS = 0.5
_PATIENCE_MILLISECONDS = 100


class TimedRun(NamedTuple):
    """A run to be timed. Its work gives the seconds taken and the final population."""

    rule: str
    world: str
    work: Callable[[Progress], tuple[float, int]]
    needs: Needs = ()


class Player(QObject, Generic[Arrival]):
    """One job is under way at a time, and the next is asked for when it has been shown."""

    changed = Signal()
    measured = Signal()
    departing = Signal()
    """The user asked for another generation."""

    def __init__(self, jobs: Jobs) -> None:
        super().__init__(jobs)
        self.is_running = False
        self.refusal: Message | None = None
        """Why it may not leave the generation that is showing, as while that is the task of an exercise."""
        self.speed_index = SPEEDS.index(20)
        self.step_size = 1
        self.generations_a_second: float | None = None
        self.engine_seconds_a_frame = 0.0
        self._jobs, self._worker = jobs, jobs.worker()
        self._is_held = self._frame_is_due = False
        self._wanted: int | None = None
        self._played = 0
        self._clock = QTimer(self, timerType=Qt.TimerType.PreciseTimer)
        self._clock.timeout.connect(self._tick)
        self._patience = QTimer(self, singleShot=True, interval=_PATIENCE_MILLISECONDS)
        self._patience.timeout.connect(self._seek)
        self._reset_meter()

    # What a subclass provides.

    @property
    def first(self) -> int:
        raise NotImplementedError

    @property
    def generation(self) -> int:
        raise NotImplementedError

    @property
    def reached(self) -> int:
        raise NotImplementedError

    @property
    def needs(self) -> Needs:
        return ()

    @property
    def series(self) -> Series | None:
        """To be drawn along the timeline."""
        return None

    def free_memory(self, share: float) -> None:
        """Its document is hidden, and may keep that share of what hidden ones may keep together."""
        raise NotImplementedError

    def timed_run(self, generations: int) -> TimedRun:
        raise NotImplementedError

    def play_work(self, limit: int) -> Callable[[Progress], Arrival]:
        """A job that goes forward for about one frame's time, by at least one generation and at most `limit`."""
        raise NotImplementedError

    def seek_work(self, generation: int) -> Callable[[Progress], Arrival]:
        raise NotImplementedError

    def arrive(self, arrival: Arrival) -> float:
        """Show a job's result, and return the seconds that the engine spent on it."""
        raise NotImplementedError

    # Controls.

    @property
    def speed(self) -> int | None:
        return SPEEDS[self.speed_index]

    def set_speed_index(self, index: int) -> None:
        self.speed_index = min(max(index, 0), len(SPEEDS) - 1)
        self._clock.setInterval(1000 // min(self.speed or _FRAMES_A_SECOND, _FRAMES_A_SECOND))
        self._played = 0
        self._reset_meter()
        self.changed.emit()

    def set_step_size(self, generations: int) -> None:
        if generations < 1:
            raise LifeError(Message("A step is at least one generation."))
        self.step_size = generations
        self.changed.emit()

    def toggle(self) -> None:
        if self.is_running:
            self.stop()
        elif not self._refuses():
            self.departing.emit()
            self.stop()
            self.is_running = True
            self.set_speed_index(self.speed_index)
            self._clock.start()
            self._tick()

    def stop(self) -> None:
        """At once: whatever the engine is still working on is never shown."""
        self._clock.stop()
        self.is_running, self.generations_a_second = False, None
        self.forget_work()
        self.changed.emit()
        self.measured.emit()

    def forget_work(self) -> None:
        """The work under way began from a state that is gone. A run carries on from the new one."""
        self._worker.cancel()
        self._patience.stop()
        self._wanted = None

    def hold(self, held: bool) -> None:
        """Keep the showing generation still for the length of a drag or a slow edit."""
        self._is_held = held
        if held:
            self.forget_work()

    @property
    def heading(self) -> int:
        """The generation that will show once the steps asked for are done."""
        return self.generation if self._wanted is None else self._wanted

    def step(self, generations: int) -> None:
        self.departing.emit()
        self.go_to(self.heading + generations)

    def go_to(self, generation: int) -> None:
        if generation > self.generation and self._refuses():
            return
        self.departing.emit()
        if self.is_running:
            self.stop()
        self._wanted = max(generation, self.first)
        if self._worker.job is None:
            self._seek()
        elif not self._patience.isActive():
            # A quick seek may finish first, or a held key would cancel each one before it showed.
            self._patience.start()

    def reset(self) -> None:
        self.stop()
        self.go_to(self.first)

    def _refuses(self) -> bool:
        if self.refusal:
            self._jobs.failed.emit(LifeError(self.refusal))
        return self.refusal is not None

    def _seek(self) -> None:
        self._patience.stop()
        if self._wanted is None or self._wanted == self.generation:
            self.forget_work()
            self.changed.emit()
            return
        self._start(self.seek_work(self._wanted), self._sought)

    def _start(self, work: Callable[[Progress], Arrival], done: Callable[[Arrival], None]) -> None:
        self._worker.start(work, done, abandoned=self.stop, label=tr("Stepping…"), needs=self.needs)

    def _sought(self, arrival: Arrival) -> None:
        self.engine_seconds_a_frame = self.arrive(arrival)
        self.measured.emit()
        self._seek()

    def _tick(self) -> None:
        self._frame_is_due = self._worker.job is not None
        if self._frame_is_due or self._is_held:
            return
        limit = max(self.speed // _FRAMES_A_SECOND, 1) if self.speed else _longest_leap(self._played)
        work = self.play_work(limit)
        if self.step_size > 1:
            # The speed then counts steps, and only whole steps are shown.
            work = self.seek_work(self.generation + self.step_size * (limit if self.speed else _STEPS_FLAT_OUT))
        self._start(work, self._played_frame)

    def _played_frame(self, arrival: Arrival) -> None:
        before = self.generation
        self._meter_engine_seconds += self.arrive(arrival)
        self._played += self.generation - before
        self._meter_generations += self.generation - before
        self._meter_frames += 1
        if (seconds := perf_counter() - self._meter_start) >= _METER_SECONDS and self.is_running:
            self.generations_a_second = min(self._meter_generations, 10**300) / seconds
            self.engine_seconds_a_frame = self._meter_engine_seconds / self._meter_frames
            self._reset_meter()
            self.measured.emit()
        if self._frame_is_due and self.is_running:
            self._tick()

    def _reset_meter(self) -> None:
        self._meter_start = perf_counter()
        self._meter_generations = self._meter_frames = 0
        self._meter_engine_seconds = 0.0


def _longest_leap(played: int) -> int:
    """Flat out, the step grows with the run. Unchecked, a glider would leave the coordinates before it was seen."""
    share = played // 4 if played < _TAKE_OFF else max(played // 32, _TAKE_OFF // 4)
    return 1 << max(share, 64).bit_length() - 1
