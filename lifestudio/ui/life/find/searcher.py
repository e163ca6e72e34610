"""What one tab has of the Find panel: its question, its forms' values, and its searches, which run one at a time."""

from collections import deque
from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from lifestudio.analysis.library import name_of
from lifestudio.analysis.outcome import description_of
from lifestudio.api.asking import Listing, Remark
from lifestudio.api.results import Naming
from lifestudio.model import LifeError, Message, Progress, Rule
from lifestudio.ui.life.controller import LifeController
from lifestudio.ui.life.find.findings import Filter, Findings, Phase, Tile, Tiler
from lifestudio.ui.life.find.forms import Form, Plan
from lifestudio.ui.life.library.collection import Library
from lifestudio.ui.settings.text import shown, tr

_POLL_MILLISECONDS = 120
_SECONDS_WORTH_KEEPING = 60

Arrival = Tile | Sequence[Tile] | Remark


class Searcher(QObject):
    """It belongs to the tab's controller, whose closing cancels its work."""

    changed = Signal()
    _reported = Signal()

    def __init__(self, controller: LifeController, library: Library, chosen: Form | None) -> None:
        super().__init__(controller)
        self.chosen = chosen
        self.findings: dict[Form, Findings] = {}
        self.values: dict[Form, dict[str, Any]] = {}
        """As they were when the tab was left."""
        self._document, self._worker, self._library = controller.document, controller.jobs.worker(), library
        self._running: Findings | None = None
        self._arrivals = deque[Arrival]()
        self._poll = QTimer(self, interval=_POLL_MILLISECONDS)
        self._poll.timeout.connect(self._receive)
        self._reported.connect(self._receive)
        self._seconds_kept: dict[Form, Callable[[], float]] = {}
        self._controller = controller
        self.changed.connect(self._note_use)
        controller.ask_before_losing(self._loss)

    def start(self, form: Form) -> None:
        """The filter and the order stay as they were."""
        self.stop()
        state, before = self._document.state, self.findings.get(form)
        filter, order = (before.filter, before.order) if before else (Filter({}), 0)
        try:
            plan = form.plan(state, filter.ticks)
        except LifeError as error:
            refused = self.findings[form] = Findings(Plan(lambda progress: iter(())), state.showing.universe, filter)
            refused.end(Phase.STOPPED)
            self._fail(refused, error)
            return
        self.findings[form] = self._running = findings = Findings(plan, state.showing.universe, filter, order)
        if plan.seconds_kept:
            self._seconds_kept[form] = plan.seconds_kept
        self._arrivals = deque()
        self._worker.start(
            partial(self._work, plan, cache(partial(self._name_of, findings.basis.rule)), self._arrivals),
            lambda _: self._end(Phase.FINISHED),
            failed=partial(self._fail, findings),
            abandoned=partial(self._end, Phase.STOPPED),
            label=None if form.is_live else tr("Searching…"),
            needs=plan.needs,
        )
        self._poll.start()
        self.changed.emit()

    def stop(self) -> bool:
        """Whether there was a search to stop."""
        was_running = self._running is not None
        self._worker.abandon()
        return was_running

    def stop_unless_under(self, rule: Rule) -> bool:
        return self._running is not None and self._running.basis.rule != rule and self.stop()

    def forget(self, form: Form) -> None:
        if self._running is self.findings.get(form):
            self.stop()
        self.findings.pop(form, None)
        self.changed.emit()

    def _note_use(self) -> None:
        self._controller.is_in_use = any(findings.is_of_use for findings in self.findings.values())
        self._controller.set_searching(bool(self._worker.job and self._worker.job.label))

    def _loss(self) -> str:
        costs = [(form, seconds()) for form, seconds in self._seconds_kept.items()]
        costs += [(form, findings.seconds) for form, findings in self.findings.items() if findings.is_of_use]
        long = dict.fromkeys(form.question.title for form, seconds in costs if seconds >= _SECONDS_WORTH_KEEPING)
        return " ".join(tr("The search “{question}” would be lost.", question=shown(title or "")) for title in long)

    def _name_of(self, rule: Rule, apgcode: str) -> Message:
        own = self._library.name_of(apgcode, rule)
        return name_of(apgcode, rule) or (Message("{name}", name=own) if own else description_of(apgcode))

    def _work(self, plan: Plan, naming: Naming, arrivals: deque[Arrival], progress: Progress) -> None:
        """The first result is announced at once. The rest wait for a poll, however fast they come."""
        tiler, has_result = Tiler(plan, naming), False
        for report in plan.work(progress):
            if isinstance(report, Listing):
                tiler = Tiler(plan, naming)
                arrivals.append(list(map(tiler.tile, report.results())))
            else:
                arrivals.append(report if isinstance(report, Remark) else tiler.tile(report))
            if not has_result and not isinstance(report, Remark):
                has_result = True
                self._reported.emit()

    def _receive(self) -> None:
        if self._running:
            self._running.note_engines(bool(self._worker.job and self._worker.job.waits_for_compiler))
            self._running.receive([self._arrivals.popleft() for _ in range(len(self._arrivals))])
            self.changed.emit()

    def _end(self, phase: Phase) -> None:
        self._poll.stop()
        if self._running:
            self._running.end(phase)
            self._receive()
            self._running = None

    def _fail(self, findings: Findings, error: LifeError) -> None:
        findings.problem = error
        self.changed.emit()
