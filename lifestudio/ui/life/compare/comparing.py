"""Comparing the design with another open one, at the same generation."""

from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QObject, QSignalBlocker, Signal
from PySide6.QtWidgets import QFrame

from lifestudio.editing.life.comparison import Differences, differences, first_difference
from lifestudio.editing.life.playback import Playback
from lifestudio.engine.choice import stage_for
from lifestudio.model import LifeError, Message, Progress, Universe, excerpt
from lifestudio.model.joins import folded
from lifestudio.ui.canvas.surface import CellShape, Surface
from lifestudio.ui.jobs.live_query import LiveQuery, LiveQuestion
from lifestudio.ui.life.controller import LifeController
from lifestudio.ui.life.parts import Parts
from lifestudio.ui.settings.text import brief, shown, tr
from lifestudio.ui.settings.theme import faded
from lifestudio.ui.widgets.controls import Readout, combo_box, label, lay_out, row, small_button

_SHARE_OF_MEMORY = 2
_LONGEST_NAME = 16


@dataclass
class _Compared:
    other: LifeController | None = None


class Comparing(QObject):
    changed = Signal()

    def __init__(self, parts: Parts) -> None:
        active, commands, jobs, documents = parts.active, parts.commands, parts.jobs, parts.documents
        super().__init__(active)
        self._active, self._documents, self._preferences = active, documents, parts.preferences
        self._searcher = jobs.worker()
        self._playback: tuple[Universe, Playback] | None = None
        self._previous: LifeController | None = None
        self._switch = commands.bind("compare", self._toggle)
        self._switch.setCheckable(True)
        commands.bind("first_difference", self._find_first)
        self.query = LiveQuery(jobs, self._ask, active.changed, documents.listed)
        for signal in (self.query.changed, active.switched, documents.listed):
            signal.connect(self._announce)
        for signal in (active.revised, active.departing, jobs.rest_changed):
            signal.connect(self._searcher.cancel)
        active.leaving.connect(self._note_previous)
        self.changed.connect(parts.canvas.refresh_with_pointer)

    @property
    def candidates(self) -> list[LifeController]:
        return [one for one in self._documents.of_kind(LifeController) if one is not self._active.controller]

    @property
    def other(self) -> LifeController | None:
        other = self._active.controller.kept(_Compared).other
        return other if other and other in self.candidates else None

    def compare_with(self, other: LifeController | None) -> None:
        self._active.controller.kept(_Compared).other = other
        self._searcher.cancel()
        self.query.refresh()
        self._announce()

    def draw(self, surface: Surface) -> None:
        if (found := self.query.answer) is None:
            return
        colours, showing = surface.colours, self._active.sheet.universe
        if found.ours.generation != showing.generation:
            # The run is ahead of the comparison, and two generations must never be mixed.
            surface.cells(showing.live, colours.background, solid=True)
            surface.pattern(found.ours.pattern, colours.of_states(found.ours.rule))
        surface.cells(found.only_ours - found.only_theirs, colours.difference, solid=True)
        surface.cells(found.only_ours & found.only_theirs, faded(colours.difference, 0.5), solid=True)
        surface.cells(found.only_theirs, colours.difference, solid=True, shape=CellShape.HOLLOW)

    def _note_previous(self) -> None:
        self._previous = self._active.controller

    def _announce(self) -> None:
        designs = set(self._documents.of_kind(LifeController))
        # A design that was closed must not be kept in memory.
        self._previous = self._previous if self._previous in designs else None
        for compared in (design.kept(_Compared) for design in designs):
            compared.other = compared.other if compared.other in designs else None
        self._switch.setChecked(self.other is not None)
        self.changed.emit()

    def _toggle(self) -> None:
        """To begin with, against the design that was showing before this one."""
        candidates = self.candidates
        if self.other or not candidates:
            self.compare_with(None)
        else:
            self.compare_with(self._previous if self._previous in candidates else candidates[0])
        if not candidates:
            raise LifeError(Message("Open or duplicate another design to compare this one with."))

    def _ask(self) -> LiveQuestion[Differences] | None:
        if (other := self.other) is None:
            self._playback = None
            return None
        theirs, sheet = other.document.state.design.universe, self._active.sheet
        if self._playback is None or self._playback[0] is not theirs:
            self._playback = theirs, Playback(self._preferences.memory_budget // _SHARE_OF_MEMORY)
        playback = self._playback[1]
        start = other.player.timeline.nearest(sheet.ground.generation)

        def work(progress: Progress) -> Differences:
            ours = sheet.universe
            if ours.generation < start.generation:
                raise LifeError(Message("That design begins at generation {first}.", first=start.generation))
            return differences(ours, playback.seek(start, ours.generation, False, progress).end)

        # A jump must not wait for the comparison at the generation that was left.
        subject = self._active.controller, theirs, None if self._active.player.is_running else sheet.ground.generation
        return LiveQuestion(subject, work, moment=sheet, needs=stage_for(theirs), label=tr("Comparing…"))

    def _find_first(self) -> None:
        if self.other is None:
            self._toggle()
        assert self.other
        sheet, player = self._active.sheet, self._active.player
        ours, theirs = (one.document.state.design.universe for one in (self._active.controller, self.other))
        area = folded(sheet.region, sheet.topology) if sheet.has_selection else None

        def done(generation: int) -> None:
            player.go_to(generation)
            there = tr("They first differ in the selection at generation {generation}.", generation=generation)
            anywhere = tr(
                "They first differ at generation {generation}. Select an area to see when they differ there.",
                generation=generation,
            )
            self._active.notify(there if area else anywhere)

        player.stop()
        work = partial(first_difference, ours, theirs, area, self._preferences.memory_budget)
        self._searcher.start(work, done, label=tr("Comparing…"), needs=(stage_for(ours), stage_for(theirs)))


class CompareBar(QFrame):
    """The strip above the canvas: with which design, the key to the colours, and the counts."""

    def __init__(self, parts: Parts, comparing: Comparing) -> None:
        super().__init__()
        self.setObjectName("strip")
        self.hide()
        self._comparing = comparing
        self.other = combo_box(tr("Design to compare with"))
        self.other.setMinimumContentsLength(12)
        self.other.activated.connect(lambda index: comparing.compare_with(comparing.candidates[index]))
        self.here, self.there = Readout(), Readout()
        self.find_button = parts.commands.push_button("first_difference", tr("First Difference"))
        self.close_button = small_button("×", tr("Stop comparing"), partial(comparing.compare_with, None))
        keys = label("■", tone="difference"), self.here, label("□", tone="difference"), self.there
        lay_out(self, row(label(tr("Compare with")), self.other, *keys, self.find_button, self.close_button))
        comparing.changed.connect(parts.active.paced(self._show))

    def _show(self) -> None:
        other, query = self._comparing.other, self._comparing.query
        self.setVisible(other is not None)
        if other is None:
            return
        candidates = self._comparing.candidates
        names = [candidate.document.name for candidate in candidates]
        with QSignalBlocker(self.other):
            if names != [self.other.itemText(index) for index in range(self.other.count())]:
                self.other.clear()
                self.other.addItems(names)
            self.other.setCurrentIndex(candidates.index(other))
        if found := query.answer:
            name = excerpt(other.document.name, _LONGEST_NAME)
            self.here.show_text(tr("Only here: {count}", count=brief(found.only_ours.population)))
            self.there.show_text(tr("Only in “{name}”: {count}", name=name, count=brief(found.only_theirs.population)))
        elif query.problem:
            self.here.show_text("")
            self.there.show_text(shown(query.problem))
