"""Routes and guns. docs/circuits.md defines the terms."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import reduce
from operator import or_
from typing import TYPE_CHECKING, Annotated, Any, ClassVar

from lifestudio.analysis import ANALYSIS
from lifestudio.analysis.circuit.parts import GLIDER, HERSCHEL, Port, Signal
from lifestudio.analysis.library import translated_name
from lifestudio.api.asking import Number, Remark, Reports, Subject, Tick, listed, question
from lifestudio.api.files import Source, title_of, universe_of
from lifestudio.api.results import Naming, Result, Results, Words
from lifestudio.engine.choice import STEPPING
from lifestudio.formats.disk import naming
from lifestudio.model import Cells, Design, LifeError, Message, Progress, Rect, Universe, portion, unwatched
from lifestudio.model.annotation import Annotation
from lifestudio.model.messages import in_a_list
from lifestudio.search.routes.links import quickest

if TYPE_CHECKING:
    from lifestudio.search.routes.layouts import RouteLayout
    from lifestudio.search.routes.sites import Site

LONGEST_PERIOD, MOST_GUNS, _FURTHEST = 1_000_000, 16, 10**9


@dataclass(frozen=True)
class _Circuit(Result):
    _layouts: Sequence["RouteLayout"] = field(repr=False, compare=False, kw_only=True)

    @property
    def parts(self) -> tuple[str, ...]:
        return tuple(piece.name for layout in self._layouts for piece in layout.pieces)

    @property
    def box(self) -> Rect:
        """Round every cell that the first uses as it runs."""
        return self._layouts[0].box

    @property
    def design(self) -> Design:
        pieces = (piece for layout in self._layouts for piece in layout.pieces)
        return Design(self.universe, (), Annotation(groups=tuple(Cells.from_points(one.cells) for one in pieces)))

    @property
    def _size(self) -> Message:
        return Message("{width} × {height}", width=self.box.width, height=self.box.height)

    @property
    def _listing(self) -> Message:
        if not (counted := Counter(self.parts).items()):
            return Message("It gets there with no parts.")
        return in_a_list([Message("{count} × {name}", count=n, name=translated_name(name)) for name, n in counted])


@dataclass(frozen=True)
class Route(_Circuit):
    """`universe` is the parts alone. The signal is in the goal's place at generation `arrives_at`."""

    repeat_time: int
    arrives_at: int
    _replaced: Cells = field(repr=False, kw_only=True)

    PLURAL = "routes"
    JSON = "rle repeat_time arrives_at"
    COLUMNS: ClassVar = {"Repeat time": "repeat_time", "Arrives at": "arrives_at"}
    ORDERS = Message("Smallest first"), Message("Quickest first"), Message("Shortest repeat time first")

    def words(self, name_of: Naming) -> Words:
        repeat, time = self.repeat_time, self.arrives_at
        more = Message("Repeat time {repeat}. The signal arrives at generation {time}.", repeat=repeat, time=time)
        return Words(Message("Parts: {count}", count=len(self.parts)), self._size, self._listing, (more,))

    @property
    def ranks(self) -> tuple[Any, ...]:
        size = self.universe.population, self.box.area
        return size, (self.arrives_at, size), (self.repeat_time, size)

    @property
    def replaced(self) -> Cells:
        return self._replaced


@dataclass(frozen=True)
class Gun(_Circuit):
    """`universe` is running. If it was made for the gliders of a design, it has a gun and a stream for each."""

    period: int

    PLURAL = "guns"
    JSON = "rle period"
    COLUMNS: ClassVar = {"Period": "period"}

    def words(self, name_of: Naming) -> Words:
        if len(self._layouts) > 1:
            return Words(Message("{count} guns", count=len(self._layouts)), "", self._listing)
        return Words(Message("Period {period}", period=self.period), self._size, self._listing)


@question(
    Message("Join two signals"),
    Message("Finds reflectors and conduits that take an output to an input, or to a glider."),
    ".*....... / ..*...... / ***..++.. / .....++.. / ......... / ..++..... / ..++..*** / ......*.. / .......*.",
    needs=(ANALYSIS, STEPPING),
    saves=True,
)
def route(
    start: Annotated[Source, Subject("one glider or Herschel, and whatever to keep clear of", metavar="FROM")],
    goal: Annotated[Source, Subject("one glider, as it must be at this file's generation", metavar="TO")],
    *,
    period: Annotated[
        int | None,
        Number(
            Message("A stream with a signal every so many generations must pass too"),
            0,
            LONGEST_PERIOD,
            Message("One signal"),
            label=Message("Period"),
        ),
    ] = None,
    any_time: Annotated[
        bool,
        Tick(Message("Only the lane matters, and not when the signal comes"), label=Message("At any time"), usual=True),
    ] = False,
    progress: Progress = unwatched,
) -> Reports[Results[Route]]:
    """Find parts that turn one signal into a glider with a given lane and timing."""
    from lifestudio.search.routes.sites import signals_in, site_between

    design, wanted = universe_of(start), universe_of(goal)
    with naming(title_of(start, "FROM")):
        if len(signals := signals_in(design)) != 1:
            raise LifeError(Message("It must hold one glider or Herschel, and holds {count}.", count=len(signals)))
    with naming(title_of(goal, "TO")):
        if wanted.population != 5 or [one.kind for one, _ in signals_in(wanted)] != [GLIDER]:
            raise LifeError(Message("It must hold one glider and nothing else."))
    arrival, due = Port(gliders_in(wanted)[0], 1 if any_time else None), None if any_time else wanted.generation
    site = site_between(design, signals[0], arrival, period or None, due)
    return (yield from routes_at(site, progress, arrival.signal.time - wanted.generation))


def routes_at(site: "Site", progress: Progress, early: int = 0) -> Reports[Results[Route]]:
    """The goal was drawn in the phase that it has so many generations `early`."""
    from lifestudio.search.routes.routing import routes

    start, goal = site.start.signal, site.goal.signal
    if not {start.kind, goal.kind} <= {GLIDER, HERSCHEL}:
        raise LifeError(Message("A route joins only gliders and Herschels."))
    if max(map(abs, (*start.point, *goal.point, 0 if site.goal.interval else goal.time - start.time))) > _FURTHEST:
        raise LifeError(Message("A route must lie within {count} cells and generations.", count=_FURTHEST))

    if site.period and site.period < (n := quickest("turns")):
        why = Message("Only Snarks keep up with a period under {period}, and they keep a glider’s colour.", period=n)
    elif site.goal.interval:
        why = Message("No chain that was tried fits. Leave more room round the two ends.")
    else:
        why = Message(
            "No chain that was tried fits in the {count} generations between the two. Leave more time or room.",
            count=goal.time - early - site.design.generation,
        )
    found = (
        Route(Universe(layout.cells), repeat_time, time - early, _layouts=[layout], _replaced=site.replaced)
        for layout, time, repeat_time in routes(site, progress)
    )
    return (yield from listed(Route, found, lambda some: Remark(() if some else (why,))))


@question(
    Message("Make a gun"),
    Message("Builds a running gun of any period, or one behind each selected glider."),
    "++...++.. / ++...++.. / ......... / ++....... / ++..+.... / .....+... / ...+++.*. / ........* / ......***",
    needs=(ANALYSIS, STEPPING),
    saves=True,
)
def gun(
    period: Annotated[
        int,
        Number(
            Message("How many generations from one glider to the next"),
            1,
            LONGEST_PERIOD,
            label=Message("Period"),
            metavar="PERIOD",
            usual=120,
            leads=True,
        ),
    ],
    design: Annotated[Source | None, Subject("a pattern, behind each of whose gliders a gun is put")] = None,
    *,
    progress: Progress = unwatched,
) -> Reports[Results[Gun]]:
    """Build a glider gun of a given period."""
    if design is None:
        return (yield from guns_for(period, Universe(), None, progress))
    universe = universe_of(design)
    with naming(title_of(design, "The design")):
        gliders = gliders_in(universe)
    return (yield from guns_for(period, universe, gliders, progress))


def guns_for(period: int, design: Universe, gliders: list[Signal] | None, progress: Progress) -> Reports[Results[Gun]]:
    """With no gliders, one gun by itself."""
    from lifestudio.search.routes import guns

    waiting, found = portion(progress, 0, 0), []
    if gliders:
        if aimed := guns.aimed_guns(period, design, gliders, waiting):
            universe = Universe(reduce(or_, (cells for _, cells in aimed)), generation=design.generation)
            found.append(Gun(universe, period, _layouts=[layout for layout, _ in aimed]))
    elif made := guns.gun(period, waiting):
        found.append(Gun(Universe(made.cells), period, _layouts=[made.layout]))
    if period < quickest("splitters"):
        why = Message(
            "The built-in parts need {period} generations to recover, so no shorter period can be built.",
            period=quickest("splitters"),
        )
    else:
        why = Message("No gun was found that keeps clear. The lanes may be blocked, or the design too slow for it.")
    return (yield from listed(Gun, found, lambda some: Remark(() if some else (why,))))


def gliders_in(universe: Universe) -> list[Signal]:
    from lifestudio.search.routes.sites import signals_in

    gliders = [signal for signal, _ in signals_in(universe) if signal.kind == GLIDER]
    if not 0 < (count := len(gliders)) <= MOST_GUNS:
        why = Message("Guns are made for 1 to {most} gliders, and here there are {count}.", most=MOST_GUNS, count=count)
        raise LifeError(why)
    return gliders
