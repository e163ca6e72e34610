"""The questions that the SAT solver answers. docs/solver.md defines the terms."""

import os
from collections.abc import Iterable, Sequence
from contextlib import closing, nullcontext
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, Literal, NamedTuple, TypedDict, Unpack

from lifestudio.api.asking import (
    Listing,
    Number,
    OneOf,
    Remark,
    Reports,
    RuleName,
    Seconds,
    Shift,
    Size,
    Subject,
    Tick,
    question,
)
from lifestudio.api.files import Source, load, path_of, title_of, universe_of
from lifestudio.api.overrides import Override
from lifestudio.api.results import Naming, Result, Words, fields
from lifestudio.editing.life.open_area import REACH
from lifestudio.editing.life.symmetry import GROUP_NAMES, GROUPS_BY_NAME
from lifestudio.formats.disk import naming
from lifestudio.formats.format import FileContents
from lifestudio.formats.open_picture import open_picture_in, read_open_picture
from lifestudio.model import (
    Cells,
    LifeError,
    Message,
    Pattern,
    Progress,
    Rect,
    Rule,
    Topology,
    Universe,
    arguments,
    unwatched,
)
from lifestudio.model.joins import folded, gathered
from lifestudio.search import solver
from lifestudio.search.solver.problems import MAX_CELLS, MAX_GENERATIONS

_LISTED_CONFLICT = 20

SYMMETRIES = {name: GROUP_NAMES.get(group, Message("None")) for name, group in GROUPS_BY_NAME.items()}
TimeLimit = Annotated[float | None, Seconds("give up after this long")]
Margin = Annotated[int, Number("the room round it", 0)]


class Givens(NamedTuple):
    """What the solver is told. The live cells of `universe` are those that a solution takes the place of.

    With no `area`, it is a margin round them.
    """

    universe: Universe
    area: Cells | None = None
    pins: tuple[solver.Pins, ...] = ()


class Options(TypedDict, total=False):
    """What every question takes."""

    rule: Annotated[Rule | str | None, RuleName("another rule, such as B36/S23, or B3/S23:T8,8 for a torus")]
    topology: Topology | str | None
    symmetry: Annotated[str, OneOf(Message("About the middle of the area"), SYMMETRIES, label=Message("Symmetry"))]
    max_population: Annotated[
        int | None,
        Number(
            Message("The most live cells that it may have"),
            0,
            blank=Message("Any number"),
            label=Message("Most cells"),
            metavar="N",
        ),
    ]
    smallest: Annotated[
        bool,
        Tick(
            Message("Go on to the fewest cells, and prove that none in the area has fewer"), label=Message("Smallest")
        ),
    ]
    count: Annotated[int | None, Number("this many, distinct up to symmetry and phase", metavar="K", rivals="amount")]
    all: Annotated[bool, Tick("every solution, in every place", rivals="amount")]
    seconds: TimeLimit
    progress: Progress


@dataclass(frozen=True)
class Solution(Result):
    _area: Cells = field(repr=False, compare=False)
    _replaced: Cells = field(repr=False, compare=False)

    JSON = "rle population"
    ORDERS = Message("Fewest cells first"), Message("Smallest box first")

    @property
    def population(self) -> int:
        return self.universe.population

    def words(self, name_of: Naming) -> Words:
        _, _, width, height = self._box
        return Words(
            Message("{count} cells", count=self.population),
            f"{width} × {height}",
            Message("{count} cells, {width} × {height}", count=self.population, width=width, height=height),
        )

    @property
    def ranks(self) -> tuple[Any, ...]:
        return self.population, self._box.area

    @property
    def pictures(self) -> tuple[Cells, ...]:
        """In one piece, where it lies across a join."""
        assert self._area.bounds
        return (gathered(self.universe.live, self.universe.topology, self._area.bounds.middle),)

    @property
    def replaced(self) -> Cells:
        return self._replaced

    @property
    def scope(self) -> Rect | None:
        concerned = (self._area | self._replaced).bounds
        return None if self.universe.topology.has_joins or not concerned else concerned.grown(REACH)

    @property
    def _box(self) -> Rect:
        return self.pictures[0].bounds or Rect(0, 0, 0, 0)


@dataclass(frozen=True)
class Answer:
    """The status "none", `smallest` and `garden_of_eden` are proofs; the first two hold within the area.

    `conflict` is a few given cells that no still life agrees with. `report` says it all in words. `partial` is the
    longest beginning of a spaceship, when the time ran out.
    """

    status: Literal["found", "none", "timeout"]
    smallest: bool
    solutions: tuple[Solution, ...]
    conflict: tuple[tuple[int, int], ...]
    garden_of_eden: bool
    report: str = field(repr=False)
    partial: Solution | None = field(default=None, repr=False)

    @property
    def best(self) -> Result | None:
        return self.solutions[0] if self.solutions else None

    @property
    def aside(self) -> str:
        return self.report if self.conflict or self.garden_of_eden or self.partial else ""

    def as_json(self) -> dict[str, Any]:
        return fields(self, "status smallest") | {"solutions": [fields(one, one.JSON) for one in self.solutions]}

    def as_text(self) -> Iterable[str]:
        partial = [f"\nThe longest partial ship:\n{self.partial.rle.rstrip()}"] if self.partial else []
        return self.report, *(f"\n{one.rle.rstrip()}" for one in self.solutions), *partial


@question(
    Message("Complete a still life"),
    Message("Finds the rest of a still life from some cells that you drew."),
    "..++.. / .+..+. / .****. / ...... / ..++.. / ..++..",
    saves=True,
)
def solve_still(
    given: Annotated[Source | str | Givens, Subject("cells that stay alive, or a picture of *, . and ?")],
    *,
    margin: Margin = 4,
    **options: Unpack[Options],
) -> Reports[Answer]:
    """Complete a still life.

    The given cells stay alive. A str is a picture of *, . and ?, whose ? cells are open.
    """
    givens = _givens(given, options)
    problem = solver.StillLife(area=_area(given, givens, margin), pins=givens.pins[:1], **_shared(givens, options))
    return _solved(problem, givens.universe.live, options)


@question(
    Message("Weld or shrink"),
    Message("Makes the selected catalyst smaller, or one with the catalyst that it lies on."),
    "**.....** / *.*...*.* / ..*...*.. / ..++.++.. / ...+.+... / ...+.+... / ....+....",
    saves=True,
)
def solve_weld(
    first: Annotated[Source | Givens, Subject("still lifes, and an input that they survive")],
    second: Annotated[Source | None, Subject("another such reaction; without it, the first is shrunk")] = None,
    *,
    margin: Margin = 3,
    **options: Unpack[Options],
) -> Reports[Answer]:
    """Find one still life on which two reactions work.

    Each is still lifes in place, and an input that they survive.
    """
    givens = first if isinstance(first, Givens) else Givens(solvable(first, options))
    progress, pins = options.get("progress", unwatched), givens.pins[0] if givens.pins else solver.Pins()
    other = None if second is None else solvable(second, options)
    with nullcontext() if isinstance(first, Givens) else naming(title_of(first, "The first reaction")):
        reactions = [solver.reaction_in(givens.universe, progress, givens.area, None if other is None else other.live)]
    if second is not None and other is not None:
        with nullcontext() if isinstance(first, Givens) else naming(title_of(second, "The second reaction")):
            reactions.append(solver.reaction_in(other, progress))
    shared = _shared(givens, options)
    del shared["rule"], shared["topology"]
    in_series = (
        solver.weld_in_series(reactions[0], reactions[1], margin, pins, progress, **shared) if reactions[1:] else None
    )
    problem = in_series or solver.weld_of(reactions, margin, pins.dead, pins=(solver.Pins(pins.alive),), **shared)
    return _solved(problem, reactions[0].catalyst | reactions[-1].catalyst, options)


@question(
    Message("Find a parent"),
    Message("Finds what turns into the drawing. Try your name."),
    ".+....... / .+...***. / .+.......",
    saves=True,
)
def solve_parent(
    target: Annotated[Source | Givens, Subject("what the world is to hold")],
    *,
    generations: Annotated[
        int, Number(Message("How many generations back"), 1, MAX_GENERATIONS, label=Message("Generations"))
    ] = 1,
    margin: Margin = 3,
    **options: Unpack[Options],
) -> Reports[Answer]:
    """Find a pattern that turns into exactly this one."""
    givens = target if isinstance(target, Givens) else Givens(solvable(target, options))
    area, drawn = _area(target, givens, margin), givens.universe.live
    shared = _shared(givens, options)
    problem = solver.Parent(area=area, pins=givens.pins, target=drawn, generations=generations, **shared)
    return _solved(problem, drawn, options)


@question(
    Message("Oscillator or spaceship"),
    Message("Type a period, or a speed such as c/4."),
    ".+..+ / +.... / +...+ / ++++.",
    saves=True,
)
def solve_periodic(
    given: Annotated[Source | str | Givens | None, Subject("cells or a picture, for generation 0")] = None,
    *,
    size: Annotated[Sequence[int], Size("the box from (0, 0) that holds it")],
    period: Annotated[int, Number("after how many generations it first repeats", 1, MAX_GENERATIONS)],
    shift: Annotated[Sequence[int], Shift("how far it moves in a period, to the right and down")] = (0, 0),
    **options: Unpack[Options],
) -> Reports[Answer]:
    """Find an oscillator or a spaceship.

    It lies in the box of that width and height from (0, 0). `given` constrains generation 0.
    """
    givens, (dx, dy) = _givens(Universe() if given is None else given, options), shift
    area, pins = givens.area, givens.pins
    if not (area and isinstance(given, Givens)):
        box = Rect(0, 0, *size)
        if not pins[0].alive.lies_within(box):
            with naming(title_of(given, "The given pattern")):
                raise LifeError(f"Live cells lie outside the {box.width} × {box.height} box from (0, 0).")
        area, pins = Cells.filled(box), (pins[0]._replace(dead=pins[0].dead.cropped(box)),)
    problem = solver.Periodic(area=area, pins=pins, period=period, shift=(dx, dy), **_shared(givens, options))
    return _solved(problem, givens.universe.live, options)


def _givens(given: Source | str | Givens, options: Options) -> Givens:
    """Live cells stay alive. Of a picture, the universe has only the rule and the world."""
    if isinstance(given, Givens):
        return given
    picture = read_open_picture(path_of(given)) if isinstance(given, os.PathLike) else None
    if isinstance(given, str):
        if not (picture := open_picture_in(bytearray(given, "utf-8", "replace"))):
            raise arguments.wrong("Text for the solver", "a picture of *, . and at least one ?", given)
    elif not picture:
        universe = solvable(given, options)
        return Givens(universe, None, (solver.Pins(universe.live),))
    universe = _overridden(picture.alive._replace(pattern=Pattern()), options)
    return Givens(universe, picture.open, (solver.Pins(picture.alive.pattern.occupied, picture.dead),))


def solvable(source: Source, options: Options) -> Universe:
    if isinstance(source, os.PathLike):
        source, options = load(source, rule=options.get("rule"), topology=options.get("topology")), {}
    universe = universe_of(source)
    return _overridden(FileContents(universe.pattern, universe.rule, universe.topology, walls=universe.walls), options)


def _overridden(found: FileContents, options: Options) -> Universe:
    found = Override.parse(options.get("rule"), options.get("topology")).applied(found)
    universe = Universe(found.pattern, found.rule, found.topology, walls=found.walls)
    solver.check_solvable(universe)
    return universe


def _area(source: object, givens: Givens, margin: int) -> Cells:
    with naming(path_of(source)) if isinstance(source, os.PathLike) else nullcontext():
        return givens.area or solver.surroundings(givens.universe.live, margin, givens.universe.topology)


def _shared(givens: Givens, options: Options) -> dict[str, Any]:
    """The fields that every problem has."""
    most = options.get("max_population")
    return {
        "rule": givens.universe.rule,
        "topology": givens.universe.topology,
        "symmetry": GROUPS_BY_NAME[options.get("symmetry") or "none"].value,
        "max_population": None if most is None else min(most, MAX_CELLS),
    }


def _goal(options: Options) -> solver.Goal:
    count, is_all = options.get("count"), bool(options.get("all"))
    if is_all and count is not None:
        raise LifeError("Ask for a count of solutions or for all, not both.")
    return solver.Goal(None if is_all else count or 1, bool(options.get("smallest")), is_all, options.get("seconds"))


def _solved(problem: solver.Problem, replaced: Cells, options: Options) -> Reports[Answer]:
    goal, found = _goal(options), list[Solution]()
    is_smallest = is_out_of_time = False
    remark = Remark(area=folded(problem.area, problem.topology))
    yield remark
    with closing(solver.solve(problem, goal, options.get("progress", unwatched), None)) as events:
        for event in events:
            match event:
                case solver.Found(cells):
                    solution = Solution(Universe(cells, problem.rule, problem.topology), problem.area, replaced)
                    if isinstance(event, solver.Smaller):
                        found.clear()
                        yield Listing(tuple)
                    found.append(solution)
                    yield solution
                case solver.SmallestProved(population):
                    is_smallest = True
                    yield replace(remark, sentences=(_smallness(population, True),))
                case solver.OutOfTime():
                    is_out_of_time = True
                case solver.NoSolution():
                    return (yield from _refuted(problem, event, remark))
    is_short = goal.count is None or len(found) < goal.count
    sentences = [_smallness(found[0].population, is_smallest)] if goal.smallest and found else []
    if is_out_of_time:
        sentences.append(Message("The time ran out."))
    elif is_short:
        only = Message("No other in this area is as small.")
        sentences.append(only if is_smallest else Message("There are no more in this area."))
    elif len(found) > 1:
        sentences.append(Message("The search stops at that many."))
    yield replace(remark, sentences=tuple(sentences))
    solutions = tuple(sorted(found, key=lambda solution: solution.population))
    report = " ".join([f"Solutions: {len(found):,}.", *map(str, sentences)])
    if is_out_of_time and is_short:
        return Answer("timeout", is_smallest, solutions, (), False, report)
    return Answer("found" if found else "none", is_smallest, solutions, (), False, report)


def _smallness(population: int, is_proved: bool) -> Message:
    if is_proved:
        return Message("Cells: {count}, proved the smallest in this area.", count=population)
    return Message("Cells: {count}, not proved the smallest.", count=population)


def _refuted(problem: solver.Problem, proof: solver.NoSolution, remark: Remark) -> Reports[Answer]:
    conflict = tuple((x, y) for x, y in proof.conflict.points().tolist())
    sentence = Message("There is none in this area.")
    if proof.is_garden_of_eden:
        sentence = Message("This is a Garden of Eden: it has no parent, with any surroundings.")
    elif problem.max_population is not None and not conflict:
        sentence = Message("There is none in this area with at most {count} cells.", count=problem.max_population)
    bound = None if proof.is_garden_of_eden else "margin"
    yield Remark((sentence,), remark.area, folded(proof.conflict, problem.topology), bound)
    report = str(sentence)
    if conflict:
        more = f" and {len(conflict) - _LISTED_CONFLICT:,} more" * (len(conflict) > _LISTED_CONFLICT)
        report += f" These cells conflict: {', '.join(map(str, conflict[:_LISTED_CONFLICT]))}{more}."
    return Answer("none", False, (), conflict, proof.is_garden_of_eden, report)
