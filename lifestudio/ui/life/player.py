"""Running the design."""

from collections.abc import Callable
from functools import cache, partial

from lifestudio.editing.life.editor_state import EditorState
from lifestudio.editing.life.playback import Playback, Stretch, timed
from lifestudio.editing.life.timeline import Timeline
from lifestudio.editing.series import Series
from lifestudio.engine.choice import stage_for, stage_of_engines
from lifestudio.model import Message, Progress, Topology, Universe
from lifestudio.ui.documents.document import Document
from lifestudio.ui.documents.player import Player, TimedRun
from lifestudio.ui.jobs.workers import Jobs, Needs
from lifestudio.ui.life.worlds import finite_worlds, world_in_words
from lifestudio.ui.settings.preferences import Preferences
from lifestudio.ui.settings.text import tr

_TIMELINE_SHARE = 16
# An edit frees the whole timeline, and more than this would take a frame.
_MOST_TIMELINE_BYTES = 2**27


class LifePlayer(Player[Stretch]):
    def __init__(self, document: Document[EditorState], jobs: Jobs, preferences: Preferences) -> None:
        super().__init__(jobs)
        self._document, self._preferences = document, preferences
        self._begin_timeline()
        document.changed.connect(self._follow_design)
        preferences.changed.connect(self._follow_budget)

    @property
    def first(self) -> int:
        return self.timeline.start.generation

    @property
    def generation(self) -> int:
        return self._document.state.showing.ground.generation

    @property
    def reached(self) -> int:
        return self.timeline.populations.reached

    @property
    def needs(self) -> Needs:
        return stage_for(self.timeline.start)

    @property
    def series(self) -> Series:
        return self.timeline.populations.series

    def free_memory(self, share: float) -> None:
        """The engine's goes, and all but a share of the checkpoints."""
        self._playback = Playback(self._preferences.memory_budget)
        self.timeline.thin_out(self.generation, share)

    def play_work(self, limit: int) -> Callable[[Progress], Stretch]:
        return partial(self._playback.play, self._document.state.showing.universe, limit)

    def seek_work(self, generation: int) -> Callable[[Progress], Stretch]:
        start, showing = self.timeline.nearest(generation), self._document.state.showing.universe
        if start.generation < showing.generation <= generation:
            start = showing
        return partial(self._playback.seek, start, generation, generation > self.reached)

    def arrive(self, arrival: Stretch) -> float:
        self.timeline.populations.sample(arrival.populations)
        for universe in (*arrival.checkpoints, arrival.end):
            self.timeline.record(universe)
        self._document.show(self._document.state.at(arrival.end))
        return arrival.engine_seconds

    def go_to(self, generation: int) -> None:
        self.departing.emit()
        self._document.in_turn(partial(self._go_to, generation))

    def _go_to(self, generation: int) -> None:
        if generation < self.first == self.generation:
            self._document.notice.emit(tr("The run begins with the design, at generation {first}.", first=self.first))
        known = self.timeline.nearest(generation)
        if generation > known.generation:
            super().go_to(generation)
        else:
            self.stop()
            self._document.show(self._document.state.at(known))

    def reset(self) -> None:
        was_leaving = self.is_running or self.heading != self.generation
        self.stop()
        state = self._document.state
        if state.future:
            self._document.show(state.at_design())
        elif not was_leaving and (origin := state.at_origin()):
            self._document.commit(origin, tr("Reset"))
            self._document.notice.emit(
                Message(
                    "Back at generation {first}, without what was edited at generation {later}. "
                    "Undo (Ctrl+Z) brings that back.",
                    first=origin.design.universe.generation,
                    later=state.design.universe.generation,
                )
            )

    def timed_run(self, generations: int) -> TimedRun:
        """From the design, so that timings can be compared whichever generation is showing."""
        start = self.timeline.start
        work = partial(timed, start, generations, self._preferences.memory_budget)
        return TimedRun(str(start.rule), world_in_words(start.topology), work, stage_of_engines(start))

    def timed_in_each_world(self, generations: int) -> list[TimedRun]:
        sheet, budget = self._document.state.sheet, self._preferences.memory_budget
        rule, (worlds, shift) = sheet.ground.rule, finite_worlds(sheet.universe)

        def run_in(world: Topology) -> TimedRun:
            start = cache(lambda: sheet.within(world, shift).universe)
            needs = stage_of_engines(Universe.from_cells([], rule, world))
            return TimedRun(
                str(rule), world_in_words(world), lambda told: timed(start(), generations, budget, told), needs
            )

        return list(map(run_in, worlds))

    def _follow_design(self) -> None:
        state = self._document.state
        if state.design.universe is not self.timeline.start:
            self.forget_work()
            self._begin_timeline()
            self.timeline.record(state.showing.universe)

    def _follow_budget(self, key: str) -> None:
        if key == "memory_megabytes":
            self._playback = Playback(self._preferences.memory_budget)

    def _begin_timeline(self) -> None:
        budget = self._preferences.memory_budget
        self.timeline = Timeline(
            self._document.state.design.universe, min(budget // _TIMELINE_SHARE, _MOST_TIMELINE_BYTES)
        )
        self._playback = Playback(budget)
