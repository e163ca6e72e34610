"""Moving down the picture. The generation that is showing belongs to the run, and is no part of the document."""

from collections.abc import Callable
from time import perf_counter
from typing import NamedTuple

from PySide6.QtCore import Signal

from lifestudio.engine.wolfram import WOLFRAM, WolframRow, needs_compiler
from lifestudio.model import LifeError, Message, Progress, Rect
from lifestudio.model.wolfram.experiment import MAX_LENGTH, Edges, Experiment
from lifestudio.ui.documents.document import Document
from lifestudio.ui.documents.player import Player, TimedRun
from lifestudio.ui.jobs.workers import Jobs
from lifestudio.ui.settings.text import shown, tr
from lifestudio.ui.wolfram.diagram_view import DiagramView, after_the_frame

EDGES = {
    Edges.INFINITE: (Message("Infinite"), Message("No edges: the background evolves too.")),
    Edges.FIXED: (Message("Fixed"), Message("The two end cells keep their state.")),
    Edges.DEAD: (Message("Always dead"), Message("Beyond each end is a dead cell.")),
    Edges.LIVE: (Message("Always alive"), Message("Beyond each end is a live cell.")),
    Edges.RING: (Message("Ring"), Message("The left end joins the right.")),
    Edges.MIRROR: (Message("Mirror"), Message("Beyond each end cell is its own reflection.")),
}
_CELLS_A_FRAME, _MOST_GENERATIONS_A_FRAME = 2 * 10**9, 2**15


class Arrival(NamedTuple):
    row: WolframRow
    seconds: float


class WolframPlayer(Player[Arrival]):
    moved = Signal(object)
    """With the generation that was showing before."""

    def __init__(self, document: Document[Experiment], jobs: Jobs, diagram: DiagramView) -> None:
        super().__init__(jobs)
        self.population: int | None = None
        """Of the showing generation, once known. On the infinite line, within the seed's reach."""
        self._view, self._counter = diagram, jobs.worker()
        self._length = self._generation = self._reached = diagram.experiment.length
        document.changed.connect(self.follow_document)

    @property
    def first(self) -> int:
        return 0

    @property
    def generation(self) -> int:
        return self._generation

    @property
    def reached(self) -> int:
        return self._reached

    @property
    def outline(self) -> Rect:
        """The experiment's picture, and whatever the run is showing past its end."""
        return self._view.experiment.lasting(max(self._length, self._generation)).outline

    def follow_document(self) -> None:
        if self._view.experiment.length != self._length:
            self._length = self._generation = self._reached = self._view.experiment.length
        self.forget_work()
        self.population = None
        self._counter.start(after_the_frame(self.seek_work(self._generation)), self._count)
        self.changed.emit()

    def free_memory(self, share: float) -> None:
        self._counter.cancel()
        self._view.free_memory()

    def play_work(self, limit: int) -> Callable[[Progress], Arrival]:
        experiment = self._view.experiment
        width = experiment.width + (0 if experiment.is_finite else 2 * self._generation)
        most = min(limit, _CELLS_A_FRAME // width, _MOST_GENERATIONS_A_FRAME, MAX_LENGTH - self._generation)
        return self.seek_work(self._generation + max(most, 1))

    def seek_work(self, generation: int) -> Callable[[Progress], Arrival]:
        diagram = self._view.exploration.diagram

        def work(progress: Progress) -> Arrival:
            _check_limit(generation)
            columns = diagram.experiment.span.grown(0 if diagram.experiment.is_finite else generation)
            if needs_compiler(diagram.seconds_for(Rect(columns.left, generation, columns.width, 1))):
                WOLFRAM.wait(progress)
            began = perf_counter()
            return Arrival(diagram.row(generation, progress), perf_counter() - began)

        return work

    def arrive(self, arrival: Arrival) -> float:
        before, self._generation = self._generation, arrival.row.generation
        self._reached = max(self._reached, self._generation)
        self._counter.cancel()
        self._count(arrival)
        self.moved.emit(before)
        return arrival.seconds

    def timed_run(self, generations: int) -> TimedRun:
        _check_limit(generations)
        experiment = self._view.experiment

        def work(progress: Progress) -> tuple[float, int]:
            began = perf_counter()
            row = WolframRow.first(experiment).after(generations, progress, compiled=True)
            return perf_counter() - began, row.bits.bit_count()

        world = shown(EDGES[experiment.edges][0])
        if experiment.is_finite:
            world = tr("{edges}, {width} wide", edges=world, width=experiment.width)
        return TimedRun(str(experiment.rule), world, work, WOLFRAM)

    def _count(self, arrival: Arrival) -> None:
        self.population = arrival.row.bits.bit_count()
        self.changed.emit()


def _check_limit(generation: int) -> None:
    if generation > MAX_LENGTH:
        raise LifeError(Message("An experiment runs for 0 to {limit} generations.", limit=MAX_LENGTH))
