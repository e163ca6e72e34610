"""A universe in motion, and the choice of engine, by measured throughput.

Most worlds have one engine. On the plane, tiles beat HashLife several times over on chaos, and HashLife beats
them without bound on order. So whenever the time spent has doubled, the other engine is given the present cells and
takes turns with the leader for a short trial. If it proves faster, it leads from then on.
"""

import sys
import time
from contextlib import suppress
from dataclasses import replace
from itertools import permutations
from time import perf_counter, sleep

from lifestudio.engine.choice import Engine, own_circuit_for, stepper_class, steppers_for
from lifestudio.engine.coasting import Coasting
from lifestudio.engine.numpy_stepper import NumpyStepper
from lifestudio.jit.stages import Stage
from lifestudio.model import Cells, LifeError, Message, Progress, Universe, unwatched
from lifestudio.model.arguments import whole
from lifestudio.model.cells import COORDINATE_RANGE
from lifestudio.model.limits import MAX_GENERATION_DIGITS
from lifestudio.model.rules import TableRule
from lifestudio.model.universe import LAST_GENERATION
from lifestudio.work.machine import default_memory_budget

# Times are in nanoseconds, and are this thread's own where the system counts that finely. It never sleeps while
# others help it, so that is the time on the wall, less what the window and other programs took.
_clock = time.perf_counter_ns if sys.platform == "win32" else time.thread_time_ns
_SECOND = 10**9
_FIRST_TRIAL_AT = 2_000_000
_SHORTEST_TRIAL = 1_000_000
_LOADING_A_LEAF, _LOADING_A_LEAF_OF_BYTES = 1000, 8000
_LEAF_BYTES = 128


class _TimedStepper:
    """An engine at work, and its record."""

    def __init__(self, engine: Engine, universe: Universe, memory_budget: int) -> None:
        self.engine = engine
        kind, has_hashlife = stepper_class(engine), steppers_for(universe)[-1].is_hashlife
        self.stepper = kind(universe, memory_budget) if has_hashlife else Coasting(universe, memory_budget, kind)
        self.time = 0
        self._laps = [(0, universe.generation)]

    def work(self, nanoseconds: float, goal: int, watched: bool) -> None:
        self.stepper.watched = watched
        start = _clock()
        try:
            self.stepper.work(nanoseconds / _SECOND, goal)
        finally:
            self.time += _clock() - start

    def end_lap(self) -> None:
        """A lap that ends in the midst of a long step runs on, since it says nothing about speed."""
        if self.stepper.generation > self._laps[-1][1]:
            self._laps = [self._laps[-1], (self.time, self.stepper.generation)]

    def pace(self) -> tuple[int, int]:
        """The generations and time of its last lap and the present one."""
        time, generation = self._laps[0]
        return self.stepper.generation - generation, self.time - time

    def is_faster_than(self, other: "_TimedStepper") -> bool:
        (generations, time), (their_generations, their_time) = self.pace(), other.pace()
        return generations * their_time > their_generations * time


class Race:
    def __init__(self, universe: Universe, memory_budget: int) -> None:
        self._latest = universe
        self._memory_budget = memory_budget
        self._engines = steppers_for(universe)
        self._rivals = dict(permutations(self._engines, 2))
        # Some is always left for a trial.
        self._leaders_budget = memory_budget * 7 // 8 if self._rivals else memory_budget
        self._leader: _TimedStepper | None = None
        self._challenger: _TimedStepper | None = None
        self._next_trial_at = _FIRST_TRIAL_AT
        self._trial_start = self._trial_length = 0
        self._was_put_off = False
        self._failed_at: int | None = None

    @property
    def generation(self) -> int:
        return (self._leader.stepper if self._leader else self._latest).generation

    def snapshot(self) -> Universe:
        if self._leader and self.generation != self._latest.generation:
            self._latest = replace(self._latest, pattern=self._leader.stepper.pattern(), generation=self.generation)
        return self._latest

    def population(self) -> int:
        if self._leader and self.generation != self._latest.generation:
            return self._leader.stepper.population()
        return self._latest.population

    def work(self, seconds: float, goal: int, watched: bool) -> None:
        """One turn towards the goal, of about that long at most."""
        turn = seconds * _SECOND
        try:
            leader = self._leader or self._start(_first_engine(self._engines, self._latest))
            if not self._rivals:
                leader.work(turn, goal, watched)
            elif self._challenger:
                self._take_turn(leader, self._challenger, turn, goal, watched)
            elif leader.time < self._next_trial_at:
                leader.work(min(turn, self._next_trial_at - leader.time), goal, watched)
                if not (leader.engine.is_hashlife or leader.pace()[0]):
                    leader.time = 0  # Loading says nothing about its speed.
            else:
                self._call_trial(leader, goal, watched)
        except MemoryError:
            self._hand_over()

    def _start(self, engine: Engine) -> _TimedStepper:
        self._leader = _TimedStepper(engine, self._latest, self._leaders_budget)
        self._next_trial_at = _FIRST_TRIAL_AT
        return self._leader

    def _call_trial(self, leader: _TimedStepper, goal: int, watched: bool) -> None:
        rival = self._rivals[leader.engine]
        leader.end_lap()
        self._next_trial_at = 2 * leader.time
        length = leader.time // (16 if watched else 32)
        if rival.is_hashlife and not watched:
            # HashLife starts slowly, so it gets longer when there is far to go.
            generations, time = leader.pace()
            time_to_go = (goal - self.generation) * time // max(generations, 1)
            length = min(leader.time, max(length, (time_to_go - _SECOND // 2) // 128))
            # Near the goal a trial cannot pay. But further goals may follow, so only every other one is put off.
            self._was_put_off = not self._was_put_off and time_to_go < leader.time // 2
            if self._was_put_off:
                return
        # The last snapshot is asked first, to save the cost of a new one.
        if length < _shortest_trial(rival, self._latest) or length < _shortest_trial(rival, self.snapshot()):
            return
        if not rival.is_hashlife:
            if not _suits_tiles(self._latest):
                return
            length = min(length, 4 * _shortest_trial(rival, self._latest))
        self._challenger = _TimedStepper(rival, self._latest, self._memory_budget - leader.stepper.nbytes)
        self._trial_start, self._trial_length = leader.time, length

    def _take_turn(
        self, leader: _TimedStepper, challenger: _TimedStepper, turn: float, goal: int, watched: bool
    ) -> None:
        turn = min(turn, self._trial_length / 3)
        if challenger.time > leader.time - self._trial_start or challenger.stepper.generation >= goal:
            leader.work(turn, goal, watched)
            is_over = challenger.time >= self._trial_length or leader.time >= self._next_trial_at
        else:
            is_over = True
            # If it has run out of coordinates, it is judged on how far it came.
            with suppress(LifeError, MemoryError):
                challenger.work(turn, goal, watched)
                is_over = False
        reached = challenger.stepper.generation
        is_ahead = self.generation <= reached <= goal and challenger.is_faster_than(leader)
        if is_ahead and (is_over or reached == goal):
            challenger.stepper.memory_budget = self._leaders_budget
            self._leader, self._challenger = challenger, None
            self._next_trial_at = max(_FIRST_TRIAL_AT, 2 * challenger.time)
        elif is_over:
            self._challenger = None

    def _hand_over(self) -> None:
        """The leader is out of memory. Its rival may need less, unless that has just failed here too."""
        rival = self._leader and self._rivals.get(self._leader.engine)
        with suppress(MemoryError):
            self.snapshot()
        self._leader = self._challenger = None
        is_stuck, self._failed_at = self._failed_at == self.generation, self.generation
        if is_stuck or not rival or not (rival.is_hashlife or _suits_tiles(self._latest)):
            self._failed_at = None
            size = -(-self._memory_budget // 2**20)
            raise LifeError(Message("The pattern has outgrown the memory budget of {size} MB.", size=size))
        self._start(rival)


def _first_engine(engines: tuple[Engine, ...], universe: Universe) -> Engine:
    if len(engines) == 1:
        return engines[0]
    tiles, hashlife = engines
    listed, distinct = _leaves(universe)
    is_mostly_repeats = listed > 8 * distinct + 2**12
    # Most rule tables describe machines, and they are slow to step cell by cell.
    is_machine = isinstance(universe.rule, TableRule) and not universe.rule.two_state
    return hashlife if is_mostly_repeats or is_machine or not _suits_tiles(universe) else tiles


def _planes(universe: Universe) -> list[Cells]:
    return [plane for plane in (*universe.pattern.planes, universe.walls) if plane]


def _leaves(universe: Universe) -> tuple[int, int]:
    """About how many it has, and how many of those are distinct."""
    planes = _planes(universe)
    return sum(plane.leaf_count for plane in planes), sum(plane.nbytes for plane in planes) // _LEAF_BYTES


def _suits_tiles(universe: Universe) -> bool:
    """Tiles cannot go up to the limit on coordinates, but would need years to carry a cell across this margin."""
    return all(plane.lies_within(COORDINATE_RANGE.grown(-(2**54))) for plane in _planes(universe))


def _shortest_trial(engine: Engine, universe: Universe) -> int:
    """One that is not all spent on loading. HashLife loads a repeated leaf only once."""
    listed, distinct = _leaves(universe)
    each = _LOADING_A_LEAF_OF_BYTES if engine is Engine.MULTISTATE_HASHLIFE else _LOADING_A_LEAF
    return _SHORTEST_TRIAL + each * (distinct if engine.is_hashlife else listed)


_SLICE = 0.01
# A longer job waits for the engines. If it ended first, so would their compiling, and the next launch would be as slow.
_MOST_NUMPY_SECONDS = 2
_LEAST_LEAP = 2**16
_CALLS_PER_DOUBLING = 16


class Simulation:
    """Keeps the engines' working state between slices of work. One thread may use it at a time.

    After `Cancelled` or a `LifeError` it stands at some generation on the way, and can be read or advanced again.
    Until its engines are compiled, a small pattern runs on the `NumpyStepper`, and a large one stands still.
    """

    def __init__(self, universe: Universe, memory_budget: int | None = None) -> None:
        self._first_generation = universe.generation
        self._memory_budget = default_memory_budget() if memory_budget is None else memory_budget
        self._engines = Stage(*(engine.value for engine in steppers_for(universe)))
        self._own_circuit = own_circuit_for(universe)
        self._runner: Race | NumpyStepper = Race(universe, self._memory_budget)
        self.seconds = 0.0
        """The time spent on stepping, without any wait for the compiler."""

    @property
    def generation(self) -> int:
        return self._runner.generation

    @property
    def population(self) -> int:
        return self._runner.population()

    def snapshot(self) -> Universe:
        return self._runner.snapshot()

    def advance(self, generations: int, progress: Progress = unwatched) -> None:
        """Exactly that many generations."""
        start = self.generation
        goal = start + whole(generations, "The number of generations", 0)
        if goal > LAST_GENERATION:
            raise _past_the_last_generation()
        while self.generation < goal:
            self._work(_SLICE, goal, watched=False)
            progress((self.generation - start) / (goal - start))

    def run_for(self, seconds: float, limit: int | None = None) -> None:
        """As far as it can in about that time, which may be nowhere, and by `limit` generations at most.

        With no limit, a call adds at most a sixteenth to a long run. Otherwise a glider would cross the whole range
        of coordinates, and a still life that of generations, before anyone saw them.
        """
        if limit is None:
            leap = (self.generation - self._first_generation) // _CALLS_PER_DOUBLING
            limit = 1 << max(leap, _LEAST_LEAP).bit_length() - 1
        limit = whole(limit, "The number of generations", 0)
        if limit and self.generation == LAST_GENERATION:
            raise _past_the_last_generation()
        goal, deadline = min(self.generation + limit, LAST_GENERATION), perf_counter() + seconds
        while self.generation < goal:
            self._work(min(seconds, _SLICE), goal, watched=True)
            if (seconds := deadline - perf_counter()) <= 0:
                return

    def _work(self, seconds: float, goal: int, watched: bool) -> None:
        self._choose_runner()
        began = perf_counter()
        if isinstance(self._runner, Race):
            self._runner.work(seconds, goal, watched)
        elif self._runner.is_outgrown or (self.seconds > _MOST_NUMPY_SECONDS and not watched):
            return sleep(seconds)
        else:
            self._runner.work(seconds, goal)
        self.seconds += perf_counter() - began

    def _choose_runner(self) -> None:
        self._engines.load_if_cached()
        are_ready = self._engines.request()
        if are_ready and not self.seconds:
            self._own_circuit.load_if_cached()
        if are_ready != isinstance(self._runner, Race):
            now = self.snapshot()
            self._runner = Race(now, self._memory_budget) if are_ready else NumpyStepper(now)


def _past_the_last_generation() -> LifeError:
    return LifeError(Message("The generation would have more than {digits} digits.", digits=MAX_GENERATION_DIGITS))
