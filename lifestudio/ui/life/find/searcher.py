"""The searches of one tab, of which one runs at a time."""

from collections import deque
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from lifestudio.model.errors import LifeError
from lifestudio.model.progress import Progress
from lifestudio.ui.life.controller import LifeController
from lifestudio.ui.life.find.findings import Findings, Phase
from lifestudio.ui.life.find.search import Plan, Remark, Report, Search
from lifestudio.ui.settings.text import tr

_POLL_MILLISECONDS = 120


class Searcher(QObject):
    """It belongs to the tab's controller, whose closing cancels its work."""

    changed = Signal()
    _reported = Signal()

    def __init__(self, controller: LifeController, chosen: Search) -> None:
        super().__init__(controller)
        self.chosen = chosen
        self.findings: dict[Search, Findings] = {}
        self._document, self._worker = controller.document, controller.jobs.worker()
        self._running: Findings | None = None
        self._arrivals = deque[Report]()
        self._poll = QTimer(self, interval=_POLL_MILLISECONDS)
        self._poll.timeout.connect(self._receive)
        self._reported.connect(self._receive)

    def start(self) -> None:
        self.stop()
        state, before = self._document.state, self.findings.get(self.chosen)
        try:
            plan = self.chosen.plan(state)
        except LifeError as error:
            refused = self.findings[self.chosen] = Findings(Plan(lambda progress: iter(())), state.showing.universe)
            refused.end(Phase.STOPPED)
            self._fail(refused, error)
            return
        findings = Findings(plan, state.showing.universe, before.order if before else 0)
        self.findings[self.chosen] = self._running = findings
        self._arrivals = deque()
        self._worker.start(
            partial(self._work, plan, self._arrivals),
            lambda _: self._end(Phase.FINISHED),
            failed=partial(self._fail, findings),
            abandoned=partial(self._end, Phase.STOPPED),
            label=None if self.chosen.is_live else tr("Searching…"),
            needs=plan.needs,
        )
        self._poll.start()
        self.changed.emit()

    def stop(self) -> bool:
        """Whether there was a search to stop."""
        was_running = self._running is not None
        self._worker.abandon()
        return was_running

    def forget(self, search: Search) -> None:
        if self._running is self.findings.get(search):
            self.stop()
        self.findings.pop(search, None)
        self.changed.emit()

    def _work(self, plan: Plan, arrivals: deque[Report], progress: Progress) -> None:
        """The first result is announced at once. The rest wait for a poll, however fast they come."""
        has_result = False
        for report in plan.work(progress):
            arrivals.append(report)
            if not has_result and not isinstance(report, Remark):
                has_result = True
                self._reported.emit()

    def _receive(self) -> None:
        if self._running:
            self._running.awaits_engines = bool(self._worker.job and self._worker.job.waits_for_compiler)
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
