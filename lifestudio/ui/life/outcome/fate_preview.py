"""What the design will become, worked out again after every edit."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Signal

from lifestudio import analysis
from lifestudio.analysis import CircuitReport, Fate, FateKind
from lifestudio.analysis.circuit.report import Finding
from lifestudio.analysis.cycle import Cycle, cycle_of
from lifestudio.editing.life.sheet import Sheet
from lifestudio.engine import advanced
from lifestudio.engine.choice import stage_for
from lifestudio.model import Cells, Message, Progress, Universe
from lifestudio.ui.jobs.live_query import Answer, LiveQuery, LiveQuestion
from lifestudio.ui.life.parts import Parts
from lifestudio.ui.settings.text import tr

_EFFORT_GROWTH = 8
# Merely putting a large sheet together takes time from drawing, so that waits until the hand rests.
_LARGEST_EAGER_BYTES = 2**17
_REST_MILLISECONDS = 300
_PERIODS_OF_GROWTH, _LONGEST_GROWTH = 20, 20_000
# If the fate takes longer than this, a quick look for damage goes ahead of it. Small patterns have none to find.
_PATIENCE_MILLISECONDS = 100
_FEWEST_CELLS_FOR_A_QUICK_LOOK = 20


class _Subject(NamedTuple):
    """The design's universe, or a sheet with a piece being tried or a selection to be taken alone."""

    source: Universe | Sheet
    selection_only: bool

    @property
    def sheet(self) -> Sheet:
        return self.source if isinstance(self.source, Sheet) else Sheet(self.source)

    @property
    def exists(self) -> bool:
        sheet = self.sheet
        if self.selection_only:
            return sheet.has_selection
        return bool(sheet.ground.live or sheet.piece) or sheet.ground.rule.births_from_nothing

    @property
    def delay(self) -> int:
        return _REST_MILLISECONDS if self.sheet.nbytes > _LARGEST_EAGER_BYTES else 0

    def universe(self) -> Universe:
        return self.sheet.selection_alone() if self.selection_only else self.sheet.universe


class _Report(NamedTuple):
    """There is an answer even where there is no circuit."""

    circuit: CircuitReport | None


@dataclass
class _Learnt:
    """About one subject: the effort that has been asked for, and each answer by its question."""

    subject: _Subject
    effort: int = 1
    answers: dict[object, Any] = field(default_factory=dict)

    def recalling(self, question: object, work: Callable[[Progress], Answer]) -> Callable[[Progress], Answer]:
        def recall(progress: Progress) -> Answer:
            if question not in self.answers:
                self.answers[question] = work(progress)
            return self.answers[question]

        return recall


class _Memory(dict[tuple[bool, bool], _Learnt]):
    """A tab's latest subject for each way of choosing one, so that going back to it loses nothing."""


class FatePreview(QObject):
    """`fate` is None from the moment of an edit until its own answer comes, so it is never out of date."""

    changed = Signal()

    def __init__(self, parts: Parts) -> None:
        active, jobs, tools = parts.active, parts.jobs, parts.tools
        super().__init__(active)
        self.selection_only = self.shows_touched = False
        self.is_withheld = False
        """It would give away the answer to an exercise."""
        self.ghost_generation: int | None = None
        """To be shown instead of the final objects."""
        self.highlighted: Finding | None = None
        self.pointed_at: Finding | None = None
        self._active, self._tools, self._preferences = active, tools, parts.preferences
        self._half_built: Fate | None = None
        self._was_half_built = False
        self.option = parts.commands.bind_option("outcome", True, self.refresh)
        self.fates = LiveQuery(jobs, self._ask_fate, active.changed, tools.changed)
        self.ghosts = LiveQuery(jobs, self._ask_ghost, self.fates.changed, active.changed, active.player_changed)
        self.circuits = LiveQuery(jobs, self._ask_circuit, self.fates.changed)
        self.cycles = LiveQuery(jobs, self._ask_cycle, self.fates.changed)
        self.cycles.changed.connect(self.changed)
        self.fates.changed.connect(self.forget_places)
        self.circuits.changed.connect(self._take_circuit)
        self.ghosts.changed.connect(self.changed)

    @property
    def is_on(self) -> bool:
        return self.option.isChecked() and not self.is_withheld

    @property
    def fate(self) -> Fate | None:
        """A half-built circuit's is not that of its wreck, even while the next report on it is awaited."""
        return self._half_built or (None if self._was_half_built and self.awaits_circuit else self.fates.answer)

    @property
    def circuit(self) -> CircuitReport | None:
        return self.circuits.answer.circuit if self.circuits.answer else None

    @property
    def awaits_circuit(self) -> bool:
        return not (self.circuits.answer or self.circuits.problem)

    @property
    def has_subject(self) -> bool:
        return self._subject().exists

    @property
    def is_of_the_design(self) -> bool:
        return self._subject().source is self._active.state.design.universe

    @property
    def shown_generation(self) -> int | None:
        """What grows has no final objects. Its ghost is whole periods ahead of what shows, where streams are seen."""
        if self.ghost_generation is not None or not (self.fate and self.fate.kind is FateKind.GROWING):
            return self.ghost_generation
        period, start = self.fate.period or 1, self._subject().sheet.ground.generation
        phase = (self._active.player.generation - start) % period if self.is_of_the_design else 0
        return start + phase + period * min(_PERIODS_OF_GROWTH, 1 + _LONGEST_GROWTH // period)

    @property
    def ghost(self) -> Cells:
        final = self.fate.ash if self.fate and self.ghost_generation is None else Cells()
        return final or self.ghosts.answer or Cells()

    def highlighted_objects(self) -> Universe | None:
        ground = self._subject().sheet.ground
        cells = self.highlighted and self.highlighted.cells
        return Universe(cells, ground.rule, ground.topology) if cells else None

    def highlight(self, finding: Finding | None) -> None:
        self.highlighted = finding
        self.changed.emit()

    def forget_places(self) -> None:
        self.pointed_at = None
        self.highlight(None)

    def point_at(self, finding: Finding | None) -> None:
        if finding is not self.pointed_at:
            self.pointed_at = finding
            self.changed.emit()

    def refresh(self) -> None:
        """After a change of what is asked for."""
        self.fates.refresh()
        self.circuits.refresh()
        self.ghosts.refresh()
        self.changed.emit()

    def go_on(self) -> None:
        self._learnt().effort *= _EFFORT_GROWTH
        self.refresh()

    def _take_circuit(self) -> None:
        circuit, fate = self.circuit, self.fates.answer
        self._was_half_built = self._was_half_built if self.awaits_circuit else bool(circuit and circuit.led_away)
        self._half_built = None
        if circuit and circuit.led_away:
            sentence = Message("A circuit with an open end. What comes out there is taken to be led away.")
            self._half_built = Fate(
                FateKind.SETTLES, sentence, circuit.period, touched=fate.touched if fate else Cells()
            )
        self.changed.emit()

    def _learnt(self) -> _Learnt:
        memory, subject = self._active.controller.kept(_Memory), self._subject()
        if (way := (self.selection_only, self._tools.is_trying)) not in memory or memory[way].subject != subject:
            memory[way] = _Learnt(subject)
        return memory[way]

    def _subject(self) -> _Subject:
        state = self._active.state
        if self._tools.is_trying:
            return _Subject(self._tools.sheet, self.selection_only)
        if self.selection_only:
            return _Subject(state.sheet if state.can_retry else state.showing, True)
        return _Subject(state.design.universe, False)

    def _ask_fate(self) -> LiveQuestion[Fate] | None:
        learnt, touched = self._learnt(), self.shows_touched
        subject, effort = learnt.subject, learnt.effort
        if not (self.is_on and subject.exists):
            return None
        work = learnt.recalling(
            (Fate, effort, touched),
            lambda progress: analysis.fate_of(subject.universe(), effort, progress, touched=touched),
        )
        return LiveQuestion(
            (subject, effort),
            work,
            moment=touched,
            needs=stage_for(subject.sheet.ground),
            label=tr("Following the pattern…") if effort > 1 else None,
            delay=subject.delay,
            on_cue=not subject.delay,
        )

    def _ask_circuit(self) -> LiveQuestion[_Report] | None:
        learnt, fate, annotation = self._learnt(), self.fates.answer, self._active.state.design.annotation
        subject, effort = learnt.subject, learnt.effort
        groups = (subject.sheet.annotation or annotation).groups
        if not (self.is_on and subject.exists):
            return None

        def work(progress: Progress) -> _Report:
            universe = subject.universe()
            if fate is None and universe.population < _FEWEST_CELLS_FOR_A_QUICK_LOOK:
                return _Report(None)
            return _Report(analysis.circuit_of(universe, fate, effort, progress, groups))

        delay = 0 if fate else subject.delay + _PATIENCE_MILLISECONDS
        recall = learnt.recalling((_Report, effort, fate is None, groups), work)
        return LiveQuestion((subject, effort, _has_known_end(fate)), recall, fate, delay=delay)

    def _ask_cycle(self) -> LiveQuestion[Cycle] | None:
        subject, fate = self._subject(), self.fates.answer
        if not (fate and fate.period):
            return None
        return LiveQuestion(subject, lambda progress: cycle_of(subject.universe(), fate, progress))

    def _ask_ghost(self) -> LiveQuestion[Cells] | None:
        subject, generation = self._subject(), self.shown_generation
        # During a run, it could not keep in phase.
        is_outrun = self.ghost_generation is None and self._active.player.is_running
        if generation is None or is_outrun or not (self.is_on and subject.exists):
            return None
        work = partial(_cells_at, generation, self._preferences.memory_budget, subject)
        needs, label = stage_for(subject.sheet.ground), tr("Following the pattern…")
        return LiveQuestion((subject, generation), work, needs=needs, label=label, delay=subject.delay)


def _has_known_end(fate: Fate | None) -> bool:
    """What a quick look found stays on show beside an unsettled fate, until a longer look is done."""
    return fate is not None and fate.kind is not FateKind.UNSETTLED


def _cells_at(generation: int, memory_budget: int, subject: _Subject, progress: Progress) -> Cells:
    start = subject.universe()
    return advanced(start, max(generation - start.generation, 0), progress, memory_budget).live
