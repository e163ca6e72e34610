"""The search in ever wider strips, in each symmetry at once, and then in ever larger boxes."""

from array import array
from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import closing
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path

from lifestudio.model import Cells, LifeError, Message, Progress
from lifestudio.search import solver
from lifestudio.search.ships.probing import HeadBatch, Headway, search_batch
from lifestudio.search.ships.problem import ShipProblem
from lifestudio.search.ships.strips import LEAD, Head, ShipStrip
from lifestudio.search.state_file import natural, read_state, write_state
from lifestudio.work.tasks import ParallelSearch

_KIND = "lifestudio ship search 1"
_MOST_BITS = 12
_HEADS_IN_A_TASK, _MOST_STATES, _MOST_BYTES_OF_HEADS, _BYTES_BESIDE_A_PATH = 500, 500_000, 2**27, 200
# The narrowest strip of each symmetry, and whether it is mirrored.
_SYMMETRIES = (1, False), (1, True), (2, True)


@dataclass
class StripSeries:
    """The strips of one symmetry. `heads`, in their order, are all that is left to search at this `width`."""

    width: int
    is_mirrored: bool
    empty: int = 0
    """The widest that is proved to hold no ship."""
    heads: dict[Head, None] = field(default_factory=dict)
    states: set[bytes] = field(default_factory=set)

    def widen(self) -> None:
        self.width, self.heads, self.states = self.width + 1 + self.is_mirrored, {}, set()

    def batches(self, strip: ShipStrip, count: int) -> list[HeadBatch]:
        self.heads = self.heads or {strip.root: None}
        heads = list(islice(self.heads, count * _HEADS_IN_A_TASK))
        return [HeadBatch(strip, heads[first::count], len(self.heads)) for first in range(min(count, len(heads)))]

    def take(self, batch: HeadBatch, headway: Headway) -> None:
        """In such an order that an interruption loses nothing. To forget states only risks doing work again."""
        if batch.strip.width != self.width:
            return
        self.heads |= {head: None for head, state in headway.heads.items() if state not in self.states}
        self.states |= headway.states
        for head in set(batch.heads) - headway.heads.keys():
            self.heads.pop(head, None)
        if not self.heads:
            self.empty = self.width
            self.widen()
        elif len(self.heads) * (len(next(reversed(self.heads)).path) + _BYTES_BESIDE_A_PATH) > _MOST_BYTES_OF_HEADS:
            self.widen()  # and this strip stays unproved
        elif len(self.states) > _MOST_STATES:
            self.states.clear()


@dataclass
class ShipSearch:
    """How far it has got. That holds for any width and symmetry, so it can go on with others."""

    series: list[StripSeries] = field(default_factory=lambda: [StripSeries(*first) for first in _SYMMETRIES])
    partial: Cells = field(default_factory=Cells)
    """The longest beginning of a ship so far, which has `length` rows."""
    length: int = 0
    seconds: float = 0
    room: int = 0
    """Of the box that the SAT solver is trying."""

    def rules_out(self, problem: ShipProblem) -> bool:
        if not (width := problem.width):
            return False
        plain, odd, even = (series.empty >= width for series in self.series)
        return plain or (problem.is_mirrored and (odd if width % 2 else even))

    def by_rows(
        self, problem: ShipProblem, executor: Executor | None, workers: int, progress: Progress
    ) -> Iterator[Cells | None]:
        """A ship if there is one, and None after each round of tasks."""
        while not self.rules_out(problem) and (going := [one for one in self.series if _goes_on(one, problem)]):
            tasks = [
                (series, batch)
                for series in going
                for batch in series.batches(problem.strip(series.width, series.is_mirrored), workers)
            ]
            search: ParallelSearch[HeadBatch, Headway, Headway]
            search = ParallelSearch([batch for _, batch in tasks], len(tasks), search_batch, iter)
            with closing(search.results(executor, progress)) as headways:
                for (series, batch), headway in zip(tasks, headways, strict=True):
                    strip = batch.strip
                    if headway.ship:
                        yield problem.checked(problem.cells(strip, headway.ship))
                        return
                    series.take(batch, headway)
                    if (length := strip.length(headway.longest)) > self.length:
                        self.partial, self.length = problem.cells(strip, headway.longest), length
            yield None

    def by_boxes(self, problem: ShipProblem, processes: int | None, progress: Progress) -> Iterator[Cells | None]:
        """Until they are too large. A box that takes too long is left, as the next holds all its ships."""
        self.room = max(self.room, 2)
        while True:
            boxed = problem.in_box(self.room)
            yield None
            for event in solver.solve(boxed, solver.Goal(seconds=2 + self.room**2 / 16), progress, processes):
                if isinstance(event, solver.Found):
                    yield event.cells
                    return
            self.room += 1

    def save(self, path: Path, problem: ShipProblem) -> None:
        series = [[one.width, one.empty, [(rows.hex(), floor) for rows, floor in one.heads]] for one in self.series]
        fields = {"subject": subject_of(problem), "series": series, "partial": self.partial.points().tolist()}
        write_state(path, _KIND, vars(self) | fields)

    @classmethod
    def load(cls, path: Path, problem: ShipProblem) -> "ShipSearch":
        """A new one, if there is no such file yet."""

        def parsed(fields: dict) -> ShipSearch:
            if fields["subject"] != subject_of(problem):
                raise LifeError(Message("It holds a search with another rule, speed or front end."))
            search = cls(partial=Cells.from_points(fields["partial"]), length=natural(fields["length"]))
            search.seconds, search.room = float(fields["seconds"]), natural(fields["room"])
            for series, (width, empty, heads) in zip(search.series, fields["series"], strict=True):
                series.width, series.empty = max(natural(width), 1), natural(empty)
                series.heads = {Head(bytes.fromhex(rows), natural(floor)): None for rows, floor in heads}
                if not all(LEAD * problem.motion.period <= at < len(array("H", rows)) for rows, at in series.heads):
                    raise ValueError
            return search

        damaged = Message("This is not the state of a spaceship search, or it is damaged.")
        return read_state(path, _KIND, parsed, damaged) or cls()


def subject_of(problem: ShipProblem) -> str:
    """What a search must have in common with the one that it goes on from."""
    return f"{problem.rule} {problem.motion.period} {problem.motion.displacement} {problem.front.points().tolist()}"


def _goes_on(series: StripSeries, problem: ShipProblem) -> bool:
    """Passes over the strips that are too narrow for the front."""
    widest = min(_MOST_BITS << series.is_mirrored, problem.width or 2 * _MOST_BITS)
    if not problem.upward or (not problem.mirror if series.is_mirrored else problem.is_mirrored):
        return False
    if problem.is_mirrored and problem.width and (problem.width - series.width) % 2:
        return False
    while series.width <= widest and not problem.fits(series.width, series.is_mirrored):
        series.widen()
    return series.width <= widest
