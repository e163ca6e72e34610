"""Looking for new steps, in rounds. Each fires gliders at nothing and at what can be made, and follows up leads.

A lead is a salvo that leaves something worth having among debris. One more glider may clear that, or a change of one.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Executor
from functools import partial
from itertools import product
from typing import NamedTuple, TypeVar

import numpy as np

from lifestudio.engine.rule_circuits import RuleCircuit
from lifestudio.model import Progress, unwatched
from lifestudio.model.geometry import FLIP_X, HALF_TURN, TRANSPOSE, RigidMove
from lifestudio.model.orbit import Orbit
from lifestudio.model.points import NO_CELLS, Points, bounds_of, clusters
from lifestudio.search.collider import approaches
from lifestudio.search.synthesis.sifting import Volley, key_of
from lifestudio.search.synthesis.steps import (
    GLIDER_CELLS,
    NOTHING,
    Bench,
    Gliders,
    Step,
    StepGraph,
    as_glider,
    flown,
    span,
    together,
)
from lifestudio.work.tasks import ParallelSearch

_VOLLEY, _TASK = 100_000, 400_000
_ANY_TIME, _SOON, _CLOSE = (14, 6, 128), (12, 6, 72), (11, 6, 36)
_AT_ONCE = (7, 6, 24), (9, 7, 28)
# The generations before two gliders meet, and the shares into which the close collisions of four are split.
_RUN_UP, _SHARES = 20, 48
_MIRRORS = [RigidMove(FLIP_X), RigidMove(FLIP_X, (1, 0)), RigidMove(TRANSPOSE)]
_MIRRORS += [RigidMove(HALF_TURN, offset) for offset in ((0, 0), (1, 0), (1, 1))]
# In cells: an object that is always wanted, one that is fired at, one whose leads are followed, and one that is kept.
_TINY, _SMALL, _FOLLOWED, _LARGEST = 10, 12, 16, 32
_WIDEST_FIRED_AT = 16
_MOST_TRIES, _LEADS_IN_A_ROUND = 3, 4
FEWEST_STAYING = 3

Choice = TypeVar("Choice")


class Lead(NamedTuple):
    cost: int
    debris: int
    source: str
    gliders: Gliders


class SalvoTrial(NamedTuple):
    """Its hits on the key of the lead that it follows count only if they have less debris."""

    source: str
    volley: Volley
    follows: tuple[int, int] = 0, 0


class Explorer:
    """What it finds depends only on what it is given, and not on the executor."""

    def __init__(
        self, bench: Bench, graph: StepGraph, wanted: Iterable[Orbit], seed: int = 0, progress: Progress = unwatched
    ) -> None:
        self.graph, self.salvos, self.rounds = graph, 0, 0
        self._bench, self._seed, self._random = bench, seed, np.random.default_rng(seed)
        self._wanted = {key_of(cells, len(cells)) for orbit in wanted for cells in orbit.phases}
        self._codes: dict[int, str] = {}
        self._costs = dict(graph.costs)
        self._objects, self._small = {NOTHING: NO_CELLS}, dict[str, None]()
        self._tries = Counter[tuple[object, ...]]()
        self._leads: dict[int, list[Lead]] = defaultdict(list)
        self._best_leads: dict[int, tuple[int, int]] = {}
        self._waiting: list[SalvoTrial] = []
        self._pairs = list(_pairs(bench, progress))
        self._shares = product(range(0 if graph.steps else _SHARES), self._pairs)
        for steps in graph.making.values():
            progress(0)
            self._meet(steps[0])
        self._waiting.clear()

    def round(self, volleys: int, executor: Executor | None, progress: Progress, at: Sequence[str] = ()) -> None:
        """Most of the volleys are collisions, and the rest are fired at small objects. Or most are fired `at` those."""
        collisions = volleys // 5 if at else volleys * 2 // 3
        trials = [*self._waiting, *self._followed(), *self._collisions(collisions)]
        trials += self._shots(volleys - collisions, at)
        self._waiting, tasks, found = [], list(_batched(trials)), list[Step]()
        numbered = [((self._seed, self.rounds, number), task) for number, task in enumerate(tasks)]
        search: ParallelSearch = ParallelSearch(numbered, len(tasks), partial(_fire, self._bench.circuit))
        for trial, (salvos, hits, gliders) in zip(trials, search.results(executor, progress), strict=True):
            self.salvos += salvos
            for (_, key, cells, debris, is_joined, staying), salvo in zip(hits.tolist(), gliders, strict=True):
                if is_joined and cells <= _TINY:
                    self._wanted.add(key)
                if not debris:
                    if key in self._wanted or trial.volley.wholes or cells <= (_LARGEST if is_joined else _FOLLOWED):
                        is_local = staying >= FEWEST_STAYING and cells > staying
                        found += filter(None, [self._step(trial.source, key, is_local, salvo)])
                elif key in self._wanted or (is_joined and cells <= _FOLLOWED):
                    self._note_lead(trial, key, debris, salvo)
        self.graph, self.rounds = StepGraph(self.graph.steps + found), self.rounds + 1
        self._costs = dict(self.graph.costs)

    @property
    def tiny(self) -> list[str]:
        """The still lifes that can be made, of about the size that is always wanted, but for the very commonest."""
        small = (code for code in self._small if code.startswith("xs") and self._costs.get(code, 0) > 3)
        return [code for code in small if len(self._objects[code]) <= _TINY + 1]

    def _collisions(self, volleys: int) -> Iterator[SalvoTrial]:
        """A new search goes through each of two gliders with all that join it soon. Any other chooses at random."""
        if not self.graph.steps:
            for pair in self._pairs:
                yield SalvoTrial(NOTHING, Volley(1, 0, _SOON, fixed=pair, wholes=True))
                yield SalvoTrial(NOTHING, Volley(_VOLLEY, 1, _ANY_TIME, fixed=pair, wholes=True))
        for number in range(volleys):
            if number % 16 == 0:
                yield SalvoTrial(NOTHING, Volley(_VOLLEY, 2 + self.rounds % 2, _CLOSE, mirror=self._any(_MIRRORS)))
            elif share := next(self._shares, None):
                yield SalvoTrial(NOTHING, Volley(_VOLLEY, 2, _CLOSE, fixed=share[1], part=(share[0], _SHARES)))
            elif number % 4:
                # These include gliders that the reaction catches from behind.
                count = 3 if number % 2 else 4
                yield SalvoTrial(NOTHING, Volley(_VOLLEY, count, self._any(_AT_ONCE), wholes=count == 3))
            else:
                yield SalvoTrial(NOTHING, Volley(_VOLLEY, 2, self._any((_CLOSE, _SOON)), fixed=self._any(self._pairs)))

    def _any(self, choices: Sequence[Choice]) -> Choice:
        return choices[int(self._random.integers(len(choices)))]

    def _shots(self, volleys: int, at: Sequence[str]) -> Iterator[SalvoTrial]:
        sources = [code for code in at if code in self._objects and code in self._costs]
        counts = (2, 3, 3, 4) if sources else (2, 3)
        if sources := sources or [code for code in self._small if code in self._costs]:
            sizes = np.array([self._costs[code] + len(self._objects[code]) for code in sources])
            odds = (0.7**sizes) ** (0.2 if at else 1)
            for index in self._random.choice(len(sources), volleys, p=odds / odds.sum()):
                yield self._shot(sources[index], self._any(counts), self._any((12, 24, 40)))

    def _shot(self, source: str, count: int, delays: int) -> SalvoTrial:
        objects = self._objects[source]
        lanes, distance = int(np.abs(objects).sum(axis=1).max()) + 6, span(objects) // 2 + 5
        return SalvoTrial(source, Volley(_VOLLEY, count, (lanes, distance, delays), objects))

    def _followed(self) -> Iterator[SalvoTrial]:
        for key, leads in self._leads.items():
            known, is_wanted = self._known(key), key in self._wanted
            cheapest = sorted((lead for lead in leads if lead.cost < known), key=lambda lead: lead[:2])
            cleanest = sorted((lead for lead in leads if lead.cost + 1 < known), key=_promise)
            for lead in cleanest[: _LEADS_IN_A_ROUND if is_wanted else 1]:
                volley = Volley(_VOLLEY if is_wanted else 3_000, 1, _ANY_TIME, self._objects[lead.source], lead.gliders)
                yield SalvoTrial(lead.source, volley, (key, lead.debris))
            for lead in cheapest[: _LEADS_IN_A_ROUND * is_wanted]:
                for changed in range(len(lead.gliders)):
                    others = np.delete(lead.gliders, changed, axis=0)
                    volley = Volley(_VOLLEY, 1, _SOON, self._objects[lead.source], others)
                    yield SalvoTrial(lead.source, volley, (key, lead.debris))
        self._leads.clear()

    def _known(self, key: int) -> float:
        return self._costs.get(self._codes.get(key, "?"), np.inf)

    def _note_lead(self, trial: SalvoTrial, key: int, debris: int, gliders: Gliders) -> None:
        lead = Lead(self._costs[trial.source] + len(gliders), debris, trial.source, gliders.copy())
        if lead.cost >= self._known(key) or (key == trial.follows[0] and debris >= trial.follows[1]):
            return
        if key in self._wanted:
            self._leads[key].append(lead)
        elif _promise(lead) < self._best_leads.get(key, (np.inf,)):
            self._leads[key], self._best_leads[key] = [lead], _promise(lead)

    def _step(self, source: str, key: int, is_local: bool, gliders: Gliders) -> Step | None:
        """If it makes something more cheaply, or a wanted thing another way, or may be worth transferring."""
        objects, cost, known = self._objects[source], self._costs[source] + len(gliders), self._known(key)
        is_wanted, attempt = key in self._wanted, (source, key, len(gliders))
        if not (cost < known + is_wanted or (is_local and source in self._small)):
            return None
        if self._tries[attempt] >= _MOST_TRIES and not (is_wanted and cost < known):
            return None
        self._tries[attempt] += 1
        step = self._bench.step(self._bench.orbit_of_known(source, objects), gliders)
        if not step or step.result == source or key not in self._keys_of(step):
            return None
        self._meet(step)
        self._costs[step.result] = min(cost, self._costs.get(step.result, cost))
        for count in range(len(gliders), 5) if source or not is_wanted else ():
            self._tries[source, key, count] = _MOST_TRIES
        return step

    def _keys_of(self, step: Step) -> list[int]:
        return [key_of(phase, len(phase)) for phase in self._bench.orbit_of_known(step.result, step.after).phases]

    def _meet(self, step: Step) -> None:
        """Notes its result, at which every single glider is then fired."""
        cells, code, keys = step.after, step.result, self._keys_of(step)
        if self._codes.get(keys[0]) == code:
            return
        self._codes.update(dict.fromkeys(keys, code))
        if code.startswith("xq") or span(cells) > _WIDEST_FIRED_AT:
            return
        self._objects[code], cost = cells - bounds_of(cells).middle, self._costs.get(step.source, 0) + step.cost
        is_small = len(cells) <= _SMALL and len(clusters(cells, 2)) == 1
        if is_small or cost == 2:
            self._small[code] = None
        if is_small or (cost <= 3 and len(cells) <= _FOLLOWED):
            self._waiting.append(self._shot(code, 1, len(keys)))


def _pairs(bench: Bench, progress: Progress) -> Iterator[Gliders]:
    """Every collision of two gliders, which meet at (0, 0)."""
    glider = Orbit(list(GLIDER_CELLS[:4]), (1, 1))
    for approach, last in approaches(glider, glider, bench.space, progress):
        pair = np.array([as_glider(clump) for clump in clusters(approach.cells(last - _RUN_UP), 1)])
        yield pair - (*bounds_of(together(NO_CELLS, flown(pair, _RUN_UP))).middle, 0)


def _promise(lead: Lead) -> tuple[int, int]:
    return lead.cost + lead.debris, lead.debris


def _batched(trials: list[SalvoTrial]) -> Iterator[list[Volley]]:
    task, work = list[Volley](), 0
    for trial in trials:
        task.append(trial.volley)
        if (work := work + (trial.volley.salvos if trial.volley.added > 1 else _TASK // 40)) >= _TASK:
            yield task
            task, work = [], 0
    yield task


def _fire(
    circuit: RuleCircuit, task: tuple[tuple[int, ...], list[Volley]], progress: Progress
) -> list[tuple[int, np.ndarray, Points]]:
    (seed, volleys), outcomes = task, []
    for number, volley in enumerate(volleys):
        progress(number / len(volleys))
        outcomes.append(volley.fire(circuit, (*seed, number)))
    return outcomes
