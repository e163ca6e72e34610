"""A step: some objects, or none, and gliders that can have come from any distance, which turn them into others."""

import io
import lzma
import math
from collections import defaultdict
from collections.abc import Iterable
from heapq import heappop, heappush
from operator import attrgetter
from typing import NamedTuple

import numpy as np

from lifestudio.analysis.apgcode import apgcode
from lifestudio.analysis.budget import WORK_PER_EFFORT, Budget
from lifestudio.analysis.circuit.parts import GLIDER_PHASES
from lifestudio.analysis.objects.periodic import PeriodicObject, recurrence
from lifestudio.analysis.objects.space import Space
from lifestudio.engine.rule_circuits import circuit_for
from lifestudio.model import LifeError, Message, Universe, excerpt
from lifestudio.model.geometry import ORIENTATIONS, RigidMove
from lifestudio.model.orbit import Orbit
from lifestudio.model.points import AROUND, NO_CELLS, Points, as_point, as_shape, in_reading_order, oriented
from lifestudio.model.rules import TwoStateRule
from lifestudio.search.synthesis import kernels
from lifestudio.search.synthesis.kernels import ADDED, FAR, FIRST_POSE, KIND, LONGEST_PERIOD, NEAR, REMOVED, Rows

Gliders = Points
"""A row (x, y, pose) for each, where a pose is four times the number of its heading plus its phase."""

POSE = 2
HEADINGS = np.array([(1, 1), (-1, 1), (-1, -1), (1, -1)])
NO_GLIDERS = np.empty((0, 3), np.int64)
NOTHING = ""
WIDEST, MOST_CELLS = 1_000, 1_000
_MOST_WORK = 400_000
_PATIENCE = 600
# By pose, about the middle cell of the first phase.
GLIDER_CELLS = np.array([in_reading_order((phase - 1) * heading) for heading in HEADINGS for phase in GLIDER_PHASES])
_POSES = {(cells - cells[0]).tobytes(): pose for pose, cells in enumerate(GLIDER_CELLS)}


def as_glider(cells: Points) -> tuple[int, int, int] | None:
    """From cells in reading order."""
    pose = _POSES.get((cells - cells[0]).tobytes())
    return None if pose is None else (*as_point(cells[0] - GLIDER_CELLS[pose, 0]), pose)


_TURNED_POSES = {turn: np.array([as_glider(oriented(one, turn)) for one in GLIDER_CELLS]) for turn in ORIENTATIONS}


def moved(gliders: Gliders, move: RigidMove) -> Gliders:
    poses = _TURNED_POSES[move.orientation][gliders[:, POSE]]
    return np.column_stack([move.points(gliders[:, :POSE]) + poses[:, :POSE], poses[:, POSE]])


def flown(gliders: Gliders, generations: int | Points) -> Gliders:
    """Each as if it were alone, forward or back."""
    heading, phase = np.divmod(gliders[:, POSE], 4)
    laps, phase = np.divmod(phase + generations, 4)
    return np.column_stack([gliders[:, :POSE] + laps[:, np.newaxis] * HEADINGS[heading], 4 * heading + phase])


def on_lanes(heading: Points, lane: Points, ahead: int) -> Gliders:
    """For one that flies south-east, the lane is x - y, and x + y is `ahead` or one less."""
    x = (ahead + lane) // 2
    return np.column_stack([np.column_stack([x, x - lane]) * HEADINGS[heading], 4 * heading])


def cells_of(gliders: Gliders) -> Points:
    """Indexed [glider, cell, axis]."""
    return GLIDER_CELLS[gliders[:, POSE]] + gliders[:, np.newaxis, :POSE]


def together(objects: Points, gliders: Gliders) -> Points:
    return np.concatenate([objects, cells_of(gliders).reshape(-1, 2)])


def span(cells: Points) -> int:
    return int((cells.max(axis=0) - cells.min(axis=0)).max()) + 1


def code_of(orbit: Orbit) -> str:
    return apgcode(orbit.phases, orbit.moves) if len(orbit.phases[0]) else NOTHING


class Step(NamedTuple):
    """`source` and `result` are apgcodes. It takes `time` generations, which are whole periods of the source."""

    source: str
    result: str
    cost: int
    time: int
    rows: Rows

    @property
    def before(self) -> Points:
        return self._cells(NEAR, REMOVED, FAR)

    @property
    def after(self) -> Points:
        return self._cells(ADDED, NEAR, FAR)

    @property
    def gliders(self) -> Gliders:
        return self.rows[-self.cost :] - np.array((0, 0, FIRST_POSE))

    def _cells(self, *kinds: int) -> Points:
        is_wanted = (self.rows[:, KIND, np.newaxis] == kinds).any(axis=1)
        return in_reading_order(self.rows[is_wanted, :KIND].astype(np.int64))


class StepGraph:
    """Objects are nodes, steps are edges that cost their gliders, and a synthesis is a shortest path from nothing."""

    def __init__(self, steps: Iterable[Step]) -> None:
        self.steps, self._changes = list(steps), dict[int, Changes]()
        self.making: dict[str, list[Step]] = defaultdict(list)
        leaving = defaultdict(list)
        for step in self.steps:
            self.making[step.result].append(step)
            leaving[step.source].append(step)
        self.costs: dict[str, int] = {}
        waiting = [(0, NOTHING)]
        while waiting:
            cost, code = heappop(waiting)
            if code not in self.costs:
                self.costs[code] = cost
                for step in leaving[code]:
                    heappush(waiting, (cost + step.cost, step.result))

    def cost_by(self, step: Step) -> float:
        return self.costs.get(step.source, math.inf) + step.cost

    def cheapest_steps(self, code: str) -> list[Step]:
        """Those that make it, by what that costs from nothing and then by their time."""
        return sorted(self.making.get(code, ()), key=lambda step: (self.cost_by(step), step.time))

    def changes(self, period: int) -> "Changes":
        """Those to try on an object of that period. Past 2 too many fit, so whole objects alone are added."""
        if (kind := min(period, 3)) not in self._changes:
            steps = (step for step in self.steps if kind < 3 or not step.source)
            self._changes[kind] = Changes(step for step in steps if kind > 1 or "xp" not in step.source + step.result)
        return self._changes[kind]

    def packed(self) -> bytes:
        """Three arrays in numpy's format, under LZMA. Each column of the rows is kept as differences."""
        steps, file = sorted(self.steps, key=lambda step: step[:4]), io.BytesIO()
        np.save(file, np.frombuffer(" ".join(code for step in steps for code in step[:2]).encode(), np.uint8))
        np.save(file, np.array([(step.cost, step.time, len(step.rows)) for step in steps], np.int16).reshape(-1, 3).T)
        rows = np.concatenate([np.zeros((0, 3), np.int16), *(step.rows for step in steps)])
        np.save(file, np.diff(rows, axis=0, prepend=0).astype(np.int16))
        return lzma.compress(file.getvalue())

    @classmethod
    def unpacked(cls, content: bytes) -> "StepGraph":
        file = io.BytesIO(lzma.decompress(content))
        codes, (costs, times, lengths) = np.load(file).tobytes().decode().split(" "), np.load(file).tolist()
        rows, ends = np.load(file).cumsum(axis=0, dtype=np.int16), np.cumsum(lengths).tolist()
        parts = (rows[end - length : end] for end, length in zip(ends, lengths, strict=True))
        return cls(map(Step, codes[::2], codes[1::2], costs, times, parts))


class Changes:
    """The steps that add something, grouped by what they change and what lies beside that, with the cheapest first."""

    def __init__(self, steps: Iterable[Step]) -> None:
        groups: dict[bytes, dict[bytes, Step]] = defaultdict(dict)
        for step in sorted(steps, key=attrgetter("cost", "time")):
            if step.rows[0, KIND] == ADDED:
                change = step.rows[: step.rows[:, KIND].searchsorted(FAR)].tobytes()
                # The same gliders often make the same change to many objects.
                groups[change].setdefault(step.rows[-step.cost :].tobytes(), step)
        rows = np.frombuffer(bytearray().join(groups), np.int16).reshape(-1, 3)
        starts = np.cumsum([0, *map(len, groups)]) // (3 * rows.itemsize)
        self.steps = [list(group.values()) for group in groups.values()]
        self.packed = rows, starts, kernels.masks_of(rows, starts)


class Bench:
    """Runs objects and gliders under one rule."""

    def __init__(self, rule: TwoStateRule) -> None:
        self.rule, self.space, self.circuit = rule, Space.of(rule), circuit_for(rule)
        glider = np.zeros((1, 3), np.int64)
        phases = [in_reading_order(together(NO_CELLS, flown(glider, time))) for time in range(5)]
        flies = not rule.births_from_nothing and all(self.gives(phases[0], time, phases[time]) for time in range(5))
        if not flies or len(rule.symmetries) < len(ORIENTATIONS):
            raise LifeError(Message("The glider does not fly under the rule {rule}.", rule=excerpt(str(rule))))

    def run(self, cells: Points, generations: int, towards: Points = NO_CELLS) -> Points | None:
        """None for what spreads far, unless that is on the way to those other cells."""
        is_near, later = kernels.run(cells.copy(), np.concatenate([cells, towards]).copy(), generations, self.circuit)
        return later if is_near else None

    def gives(self, cells: Points, generations: int, wanted: Points) -> bool:
        return (later := self.run(cells, generations, wanted)) is not None and np.array_equal(later, wanted)

    def orbit_of(self, cells: Points, longest: int = LONGEST_PERIOD) -> Orbit | None:
        """Of cells in reading order, if they are periodic as a whole."""
        budget = Budget(WORK_PER_EFFORT)
        motion = recurrence(cells, self.space, longest, _MOST_WORK, budget)
        return motion and PeriodicObject(cells, motion, self.space, budget)

    def orbit_of_known(self, code: str, cells: Points) -> Orbit:
        """Of cells in reading order that have this apgcode."""
        return (not code.startswith("xs") and self.orbit_of(cells)) or Orbit([cells])

    def orbit_of_target(self, target: Universe) -> Orbit:
        cells = in_reading_order(target.cells()) if target.population <= MOST_CELLS else NO_CELLS
        if len(cells) and span(cells) <= WIDEST and (orbit := self.orbit_of(cells)):
            return orbit
        raise LifeError(
            Message(
                "This needs still lifes and oscillators, or else spaceships that fly together: at most {cells} cells, "
                "{width} across, that repeat within {period} generations.",
                cells=MOST_CELLS,
                width=WIDEST,
                period=LONGEST_PERIOD,
            )
        )

    def can_arrive(self, objects: Orbit, gliders: Gliders) -> bool:
        """Whether the gliders, taken back until they are beyond everything and parting, come back just so."""
        now = in_reading_order(together(objects.phases[0], gliders))
        time = 4 * (span(now) + 4)
        return self.gives(together(objects.at(-time), flown(gliders, -time)), time, now)

    def step(self, objects: Orbit, gliders: Gliders) -> Step | None:
        """None unless they make one. The gliders are brought up to just before the first touch."""
        cells = together(objects.phases[0], gliders)
        # They must settle soon after a glider could have crossed them.
        generations = 4 * span(cells) + _PATIENCE + LONGEST_PERIOD
        populations = kernels.populations_until_periodic(cells, generations, self.circuit).tolist()
        if len(populations) < 2 or objects.moves:
            return None
        settled, apart = len(populations) - 1, [len(phase) + 5 * len(gliders) for phase in objects.phases]
        touch = next((time for time, count in enumerate(populations) if count != apart[time % len(apart)]), settled)
        # The population can hide a first touch for a moment.
        for lead in range(touch - 2, touch - 10, -2):
            before, near = Orbit([objects.at(lead + time) for time in range(objects.period)]), flown(gliders, lead)
            if self.can_arrive(before, near):
                time = settled - lead + (lead - settled) % objects.period
                after = self.run(together(before.phases[0], near), time)
                if after is None or not len(after) or not (end := self.orbit_of(after)):
                    return None
                return Step(code_of(before), code_of(end), len(near), time, _rows(before.phases[0], after, near))
        return None


def _rows(before: Points, after: Points, gliders: Gliders) -> Rows:
    old, new = set(as_shape(before)), set(as_shape(after))
    near = old & new & {(x + dx, y + dy) for dx, dy in AROUND.tolist() for x, y in old ^ new}
    kinds = {ADDED: new - old, NEAR: near, REMOVED: old - new, FAR: old & new - near}
    rows = [(*cell, kind) for kind, cells in kinds.items() for cell in sorted(cells)]
    return (np.array(rows + (gliders + np.array((0, 0, FIRST_POSE))).tolist()) - (*rows[0][:KIND], 0)).astype(np.int16)
