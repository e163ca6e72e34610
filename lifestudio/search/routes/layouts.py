"""Putting links down in a row, with gliders flying between them, so that the last is reached in place and on time."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import combinations, count, pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lifestudio.analysis.circuit.running import Intervention
from lifestudio.engine import Simulation
from lifestudio.model import Cells, Progress, Rect, Universe
from lifestudio.model.geometry import RigidMove
from lifestudio.model.points import NO_CELLS, bounds_of
from lifestudio.search.routes.links import LAP, Flight, Footprint, Link, PlacedPart, facing, point_of

MOST_SNARKS = 5
CLEAR_OF_A_PORT = 8
_STEPS = 1 + 1j, -1 + 1j, -1 - 1j, 1 - 1j
_USUAL_SLACK, _CLOSEST_GLIDERS = 25, 14
_FURTHEST, _ENDLESS = 120, 2**40


class Lane(NamedTuple):
    """A glider flies along it for so many laps. It may come near to the links that it `joins`, by their numbers."""

    point: complex
    step: complex
    laps: float
    joins: tuple[int, ...] = ()

    def shortened(self, laps: int) -> "Lane":
        """At each end."""
        return Lane(self.point + laps * self.step, self.step, self.laps - 2 * laps)

    def crosses(self, other: "Lane") -> bool:
        if (self.step / other.step).real:
            return False
        ours, theirs = (other.point - self.point) / self.step, (self.point - other.point) / other.step
        return -LAP < ours.real < self.laps + LAP and -LAP < theirs.real < other.laps + LAP

    def runs_beside(self, other: "Lane") -> bool:
        """So closely that no link could stand on the other."""
        middle = (other.point + other.step * other.laps / 2 - self.point) / self.step
        is_parallel = (self.step / other.step).imag == 0
        return is_parallel and abs(middle.imag) < CLEAR_OF_A_PORT and -other.laps < middle.real < self.laps + other.laps

    def is_free(self, footprint: Footprint, at: complex = 0j) -> bool:
        return self.laps < 0 or footprint.free_laps(self.point - at, self.step) >= self.laps


def lane_behind(flight: Flight) -> Lane:
    """By which a stream comes from afar."""
    return Lane(flight.point - _ENDLESS * flight.step, flight.step, _ENDLESS - CLEAR_OF_A_PORT)


def lane_ahead(flight: Flight, at: complex = 0j, link: int = 0) -> Lane:
    """Of an output of the link with that number, which is moved by so much."""
    return Lane(at + flight.point, flight.step, math.inf, (link,))


class RouteLayout(NamedTuple):
    """Links, each with how far it is moved."""

    links: tuple[tuple[Link, complex], ...] = ()
    lanes: tuple[Lane, ...] = ()

    @property
    def pieces(self) -> list[PlacedPart]:
        return [PlacedPart(name, cells + point_of(at)) for link, at in self.links for name, cells in link.pieces]

    @property
    def cells(self) -> Cells:
        return Cells.from_points(np.concatenate([NO_CELLS, *(piece.cells for piece in self.pieces)]))

    @property
    def box(self) -> Rect:
        """Round every cell that it uses."""
        corners = [np.add(link.footprint.box, point_of(at) * 2) for link, at in self.links if link.population]
        return bounds_of(np.reshape(corners, (-1, 2)))

    @property
    def repeat_time(self) -> int:
        return max(link.repeat_time for link, _ in self.links)

    def moved(self, move: RigidMove) -> "RouteLayout":
        def lane(one: Lane) -> Lane:
            point, step, _ = Flight.of(Flight(one.point, one.step, 0).signal.placed(move))
            return one._replace(point=point, step=step)

        links = ((link.turned(move.orientation), complex(*move.point(point_of(at)))) for link, at in self.links)
        return RouteLayout(tuple(links), tuple(map(lane, self.lanes)))

    def beside(self, other: "RouteLayout") -> "RouteLayout":
        lanes = (lane._replace(joins=tuple(len(self.links) + one for one in lane.joins)) for lane in other.lanes)
        return RouteLayout((*self.links, *other.links), (*self.lanes, *lanes))

    def is_clear(self, first: int = 0) -> bool:
        """Of itself. The links before that number are known to be clear of each other."""
        return self._has_room([(link.footprint, at) for link, at in self.links], first)

    def is_apart(self) -> bool:
        """No two signals can meet but within a link, however far apart they come, so its repeat time is theirs."""
        if any(one.crosses(other) for one, other in combinations(self.lanes, 2) if not {*one.joins} & {*other.joins}):
            return False
        return self.is_clear() and self._has_room([(link.footprint.whole, at) for link, at in self.links], 0)

    def _has_room(self, prints: list[tuple[Footprint, complex]], first: int) -> bool:
        for number, (ours, here) in enumerate(prints[first:], first):
            if any(ours.clashes(theirs, there - here) for theirs, there in prints[:number]):
                return False
        return all(n in lane.joins or lane.is_free(*one) for n, one in enumerate(prints) for lane in self.lanes)

    def avoids(self, obstacles: Footprint, at: complex = 0j) -> bool:
        return all(lane.is_free(obstacles, at) for lane in self.lanes) and not any(
            obstacles.touches(link.footprint.whole.still, here - at) for link, here in self.links
        )

    def extended(self, link: Link, least: int = 0) -> Iterator["RouteLayout"]:
        """With the link put across its last lane, which is endless, in each clear place from the nearest."""
        lane, number = self.lanes[-1], len(self.links)
        for laps in range(least, least + _FURTHEST):
            at = lane.point + laps * lane.step - link.entry.point
            onward = [lane_ahead(link.exit, at, number)] if link.outputs else []
            lanes = *self.lanes[:-1], Lane(lane.point, lane.step, laps, (*lane.joins, number)), *onward
            if (layout := RouteLayout((*self.links, (link, at)), lanes)).is_clear(number):
                yield layout


def end_at(flight: Flight) -> Link:
    """A link of no parts, to begin or end a chain."""
    return Link(flight.signal, (flight.signal,), _CLOSEST_GLIDERS)


class Chain(NamedTuple):
    """Links in order, with no flights between them yet. `exit` is then the last one's."""

    links: tuple[Link, ...]
    exit: Flight

    def then(self, link: Link) -> "Chain":
        (point, _, time), entry, exit = self.exit, link.entry, link.exit
        onward = Flight(point + exit.point - entry.point, exit.step, time + exit.time - entry.time)
        return Chain((*self.links, link), onward)


def chains(chain: Chain, snarks: int, turns: int = 0) -> Iterator[Chain]:
    """Each way to go on with up to so many Snarks, and among them one of so many of the smallest other turns."""
    if not turns:
        yield chain
    for link in facing("snarks", chain.exit.step) if snarks else ():
        yield from chains(chain.then(link), snarks - 1, turns)
    for link in facing("turns", chain.exit.step)[: 2 * turns] if turns else ():
        yield from chains(chain.then(link), snarks)


class Span(NamedTuple):
    """A chain that can reach its goal, and the flights that this takes.

    Each flight takes its `least` laps. The flights that go the same way share `needed` more, by `_STEPS`. Then come
    `slack` laps there and back, or any multiple of `stride` more, which change nothing but the time.
    """

    links: tuple[Link, ...]
    least: list[int]
    needed: tuple[int, ...]
    slack: int
    stride: int

    @classmethod
    def of(cls, chain: Chain, last: Link, goal: Flight, every: int | None, run_in: int = 0) -> "Span | None":
        """`goal` is the last link's entry, give or take a multiple of `every` generations."""
        way = (goal.point - chain.exit.point) / _STEPS[0]
        late = goal.time - chain.exit.time - LAP * int(way.real + way.imag)
        if chain.exit.step != goal.step or way.real % 1 or late % math.gcd(every or 0, 2 * LAP):
            return None
        links = *chain.links, last
        steps = [link.exit.step for link in chain.links]
        least = [ours.population and theirs.population and _nearest(ours, theirs) for ours, theirs in pairwise(links)]
        least[-1] = max(least[-1], run_in)
        way -= sum(laps * step for laps, step in zip(least, steps, strict=True)) / _STEPS[0]
        needed = tuple(int(max(laps, 0)) for laps in (way.real, way.imag, -way.real, -way.imag))
        late = goal.time - chain.exit.time - LAP * (sum(least) + sum(needed))
        stride = every // math.gcd(every, 2 * LAP) if every else 0
        if every:
            late = next(time for time in count(late % every, every) if time % (2 * LAP) == 0)
        if late < 0 or any(laps and step not in steps for laps, step in zip(needed, _STEPS, strict=True)):
            return None
        if not any(-step in steps for step in steps):
            return None if late else cls(links, least, needed, 0, 0)
        return cls(links, least, needed, late // (2 * LAP), stride)

    def sampled(self, random: np.random.Generator, samples: int) -> tuple[NDArray, NDArray]:
        """Ways to share out the laps, a row for each, and the area of the box that each gives. The smallest first."""
        steps = np.array([link.exit.step for link in self.links[:-1]])
        slack = np.full(samples, self.slack)
        if self.stride:
            more = random.exponential(_USUAL_SLACK / self.stride, samples) + random.random(samples) ** 4
            slack += self.stride * more.astype(int)
        folds = [step in steps and -step in steps for step in _STEPS[:2]]
        first = (random.uniform(-0.1, 1.1, samples).clip(0, 1) * slack).astype(int) if all(folds) else slack * folds[0]
        laps = np.tile(self.least, (samples, 1))
        for step, needed, more in zip(_STEPS, self.needed, (first, slack - first) * 2, strict=True):
            if len(flights := np.flatnonzero(steps == step)):
                total = (needed + more)[:, np.newaxis]
                cuts = np.sort(random.uniform(-0.1, 1.1, (samples, len(flights) - 1)).clip(0, 1), axis=1) * total
                laps[:, flights] += np.diff(cuts.round().astype(int), prepend=0, append=total, axis=1)
        joints = [ours.exit.point - theirs.entry.point for ours, theirs in pairwise(self.links)]
        places = np.column_stack([np.zeros(samples), (laps * steps + joints).cumsum(axis=1)])
        left, top, right, bottom = np.array([link.footprint.box for link in self.links]).T
        width = (places.real + right).max(axis=1) - (places.real + left).min(axis=1) + 1
        height = (places.imag + bottom).max(axis=1) - (places.imag + top).min(axis=1) + 1
        _, order = np.unique(width * height + 1j * (laps @ random.random(len(steps))), return_index=True)
        return laps[order], (width * height)[order]

    def layout(self, flights: Sequence[int], at: complex = 0j, is_loop: bool = False) -> RouteLayout:
        """The first link is moved by that much. In a loop it is also the last."""
        links, lanes = [(self.links[0], at)], []
        for number, (laps, (ours, theirs)) in enumerate(zip(flights, pairwise(self.links), strict=True), 1):
            point, step = at + ours.exit.point, ours.exit.step
            lanes.append(Lane(point, step, laps, (number - 1, number % len(flights) if is_loop else number)))
            links.append((theirs, at := point + laps * step - theirs.entry.point))
        return RouteLayout(tuple(links[:-1] if is_loop else links), tuple(lanes))

    def duration(self, flights: Sequence[int]) -> int:
        """From the first link's exit to the last one's entry."""
        return LAP * sum(flights) + sum(link.exit.time - link.entry.time for link in self.links[1:-1])


def later(universe: Universe, generation: int, progress: Progress, changes: Iterable[Intervention] = ()) -> Universe:
    """By the engines, with the changes that are due by then."""
    due = sorted((one for one in changes if one.time <= generation), key=lambda one: one.time)
    for time, removed, added in (*due, Intervention(generation)):
        simulation = Simulation(universe)
        simulation.advance(time - universe.generation, progress)
        cells = simulation.snapshot().live - Cells.from_points(removed)
        universe = Universe(cells | Cells.from_points(added), generation=time)
    return universe


@cache
def _nearest(ours: Link, theirs: Link) -> int:
    """The shortest flight from one to the next."""
    at, step = ours.exit.point - theirs.entry.point, ours.exit.step
    return next(laps for laps in count() if not ours.footprint.clashes(theirs.footprint, at + laps * step))
