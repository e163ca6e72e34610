"""Routes from where a signal comes out to where one should arrive."""

import math
from collections.abc import Iterator
from functools import cache
from itertools import islice
from typing import NamedTuple

import numpy as np

from lifestudio.analysis.circuit.parts import GLIDER, HERSCHEL, Signal, laying
from lifestudio.analysis.circuit.running import Intervention
from lifestudio.model import Cells, Progress, Universe, portion
from lifestudio.search.routes.layouts import (
    CLEAR_OF_A_PORT,
    MOST_SNARKS,
    Chain,
    Lane,
    RouteLayout,
    Span,
    chains,
    end_at,
    lane_ahead,
    lane_behind,
    later,
)
from lifestudio.search.routes.links import LAP, Flight, Link, facing, links
from lifestudio.search.routes.sites import Site

MOST_ROUTES = 8
_MOST_SPANS, _SAMPLES, _RUNS_OF_A_SPAN, _MOST_RUNS = 150, 300, 3, 120
_FEW, _EATERS, _STREAM, _ROOM_TO_TURN = 3, 10, 8, 40
# Long enough for the nearest eater to have had a spare glider.
_SETTLING = 60


class RouteRecord(NamedTuple):
    layout: RouteLayout
    arrives_at: int
    repeat_time: int


class _End(NamedTuple):
    """The link that is laid on a signal, how far it is moved, and the glider that it sends or takes."""

    link: Link
    at: complex
    flight: Flight


def _stubs(start: _End, goal: _End) -> tuple[Lane, Lane]:
    """The first and last stretches, which any route must fly."""
    return Lane(*start.flight[:2], _ROOM_TO_TURN), Lane(*goal.flight.onward(-_ROOM_TO_TURN)[:2], _ROOM_TO_TURN)


def routes(site: Site, progress: Progress) -> Iterator[RouteRecord]:
    """Those of few cells first. The engines have run each in the design."""
    return islice(_Router(site, progress).routes(), MOST_ROUTES)


class _Router:
    def __init__(self, site: Site, progress: Progress) -> None:
        self._site, self._progress, self._waiting = site, progress, portion(progress, 0, 0)
        self._period = site.period or math.inf
        self._random, self._runs = np.random.default_rng(0), 0
        self._beginning = cache(self._tried_beginning)

    def routes(self) -> Iterator[RouteRecord]:
        yield from self._of_conduits_alone()
        starts, goals, turns = self._starts(), self._goals(), len(links("turns"))
        yield from self._between(starts, goals, MOST_SNARKS - 1)
        starts = list(islice(filter(self._beginning, starts), _FEW if len(goals) == 1 else 1))
        yield from self._between(starts, goals[:_FEW], MOST_SNARKS - 1, turns)
        yield from self._between(starts[:1], goals[:1], MOST_SNARKS + 1, turns, least=MOST_SNARKS + 2)

    def _of_conduits_alone(self) -> Iterator[RouteRecord]:
        start, (goal, every) = self._site.start.signal, self._site.goal
        for link in self._quick("conduits") if start.kind == goal.kind == HERSCHEL else ():
            output = link.outputs[0].placed(start.move, start.time)
            late = output.time - goal.time
            if output.move == goal.move and not (late % every if every else late):
                layout = self._with_first_glider_eaten(link.turned(start.move.orientation), output)
                if layout and self._carries(layout, output):
                    yield RouteRecord(layout, output.time, layout.repeat_time)

    def _between(
        self, starts: list[_End], goals: list[_End], snarks: int, turns: int = 0, least: int = 0
    ) -> Iterator[RouteRecord]:
        every, spans = self._site.goal.interval, []
        for start in starts:
            for chain in chains(Chain((start.link,), start.flight), snarks, turns):
                if len(chain.links) < least or max(link.repeat_time for link in chain.links) > self._period:
                    continue
                last = chain.links[-1]
                run_in = 0 if self._site.due is None else last.settling // LAP + 1
                for goal in goals:
                    if span := Span.of(chain, goal.link, goal.flight, every, run_in):
                        spans.append((span, start, goal))
            self._waiting(0)
        spans.sort(key=lambda one: sum(link.population for link in one[0].links))
        for span, start, goal in islice((one for one in spans if self._beginning(one[1])), _MOST_SPANS):
            for layout, flights in islice(self._clear_layouts(span, start, goal), _RUNS_OF_A_SPAN):
                if self._runs > _MOST_RUNS:
                    return
                self._runs += 1
                late = start.flight.time + span.duration(flights) - goal.flight.time
                arrival = self._site.goal.signal._replace(time=self._site.goal.signal.time + late)
                # Where the ends cross, a signal that arrives can meet one that sets out.
                meeting = span.duration(flights) + _SETTLING if Lane.crosses(*_stubs(start, goal)) else 0
                if self._carries(layout, arrival, meeting):
                    yield RouteRecord(layout, arrival.time, max(layout.repeat_time, meeting))
                    break
            self._progress(self._runs / _MOST_RUNS)

    def _starts(self) -> list[_End]:
        signal = self._site.start.signal
        if signal.kind == GLIDER:
            return [_End(end_at(flight := Flight.of(signal)), 0j, flight)]
        return [
            _End(link.turned(signal.move.orientation), complex(*signal.point), Flight.of(output))
            for link in self._quick("from Herschels")
            for output in [link.outputs[0].placed(signal.move, signal.time)]
        ]

    def _goals(self) -> list[_End]:
        signal = self._site.goal.signal
        if signal.kind == GLIDER:
            return [_End(end_at(flight := Flight.of(signal)), 0j, flight)]
        ends = (
            _End(link.turned(move.orientation), complex(*move.offset), Flight.of(link.entry.signal.placed(move, delay)))
            for link in self._quick("to Herschels")
            for move, delay in [laying(link.outputs[0], signal)]
        )
        return [end for end in ends if self._site.has_room_for(end.link, end.at)]

    def _quick(self, role: str) -> list[Link]:
        return [link for link in links(role) if link.repeat_time <= self._period]

    def _tried_beginning(self, start: _End) -> RouteLayout | None:
        if not start.link.population:
            return RouteLayout(((start.link, start.at),))
        return self._with_first_glider_eaten(start.link, start.flight.signal)

    def _with_first_glider_eaten(self, link: Link, output: Signal) -> RouteLayout | None:
        """A link that takes the start's Herschel, if it works there. Often the design eats that glider itself."""
        site, at = self._site, complex(*self._site.start.signal.point)
        if not site.has_room_for(link, at):
            return None
        layouts, in_the_way = [RouteLayout(((link, at),))], (site.standing, site.lanes)
        for spare in link.spares:
            onward = [lane_ahead(link.exit, at)] if output.kind == GLIDER else []
            flying = RouteLayout(((link, at),), (*onward, lane_ahead(spare, at)))
            for eater in facing("eaters", spare.step):
                apart = filter(RouteLayout.is_apart, flying.extended(eater))
                clear = (one for one in apart if all(map(RouteLayout(one.links[1:]).avoids, in_the_way)))
                layouts += [RouteLayout(one.links, one.lanes[-1:]) for one in islice(clear, 0, _EATERS * LAP, LAP)]
        return next((one for one in layouts if self._passes(one, output, 1)), None)

    def _clear_layouts(self, span: Span, start: _End, goal: _End) -> Iterator[tuple[RouteLayout, list[int]]]:
        site, beginning, size = self._site, self._beginning(start), len(span.links)
        assert beginning
        kept = [lane._replace(joins=(0, size)) for lane in beginning.lanes]
        # A free glider comes from afar, and one that arrives flies on, unless that leaves no room to turn.
        (leaving, arriving), (point, step, _) = _stubs(start, goal), goal.flight.onward(CLEAR_OF_A_PORT)
        ahead, behind = Lane(point, step, site.standing.free_laps(point, step)), lane_behind(start.flight)
        if not goal.link.population and ahead.laps > 0 and not ahead.runs_beside(leaving):
            kept.append(ahead._replace(joins=(-1, 0) if ahead.crosses(leaving) else (-1,)))
        if not start.link.population and behind.is_free(site.standing) and not behind.runs_beside(arriving):
            kept.append(behind._replace(joins=(-1, size - 1) if behind.crosses(arriving) else (-1,)))
        shared = (-2,) if leaving.crosses(arriving) else ()
        for flights in span.sampled(self._random, _SAMPLES)[0].tolist():
            row, lanes = span.layout(flights, start.at)
            ends = [lane._replace(joins=lane.joins + shared) for lane in {lanes[0], lanes[-1]}]
            layout = RouteLayout((*row, *beginning.links[1:]), (*kept, *ends, *lanes[1:-1]))
            if (
                layout.is_apart()
                and all(lane.shortened(LAP).is_free(site.standing) for lane in (lanes[0], lanes[-1]))
                and RouteLayout(row[1:-1], lanes[1:-1]).avoids(site.obstacles)
            ):
                yield layout, flights

    def _carries(self, layout: RouteLayout, arrival: Signal, meeting: int = 0) -> bool:
        site = self._site
        return self._passes(layout, arrival, 1, site.due) and (
            not site.period or self._passes(layout, arrival, _STREAM + meeting // site.period)
        )

    def _passes(self, layout: RouteLayout, arrival: Signal, signals: int, due: int | None = None) -> bool:
        """Whether the design runs with the parts just as it would if its signals jumped to the goal.

        All but the last are taken away as they arrive, since what they arrive at may be half built.
        """
        design, (start, interval), gap = self._site.design, self._site.start, self._site.period or 0
        first, last = max(start.time, design.generation), arrival.time + (signals - 1) * gap
        end = last + max(link.settling for link, _ in layout.links) + _SETTLING if due is None else due
        sent = later(Universe(Cells.from_points(start.cells), generation=start.time), first, self._waiting).cells()
        taken = [
            Intervention(time, removed=sent) for time in (range(first, end + 1, interval) if interval else [first])
        ]
        changes = [Intervention(first + gap * number, added=sent) for number in range(signals)]
        changes += [Intervention(last - gap * number, removed=arrival.cells) for number in range(1, signals)]
        parts = layout.cells
        built = Universe(design.live | parts, generation=design.generation)
        if parts - (actual := later(built, end, self._waiting, [*changes, *taken[signals:]]).live):
            return False
        jumped = Intervention(min(last, end), added=arrival.at(arrival.time + min(end - last, 0)))
        expected = later(design, end, self._waiting, [*taken, jumped]).live | parts
        # The route eats the first glider of a Herschel that it delivers.
        return not actual - expected and (expected - actual).population <= (5 if arrival.kind == HERSCHEL else 0)
