"""The four questions, as values. Each refuses, when it is made, what cannot be asked.

Areas and pins may be unfolded, as selections are: a cell past a join stands for its home.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from lifestudio.model import Cells, LifeError, Message, Point, Rect, Rule, Topology, Universe, excerpt
from lifestudio.model.cells import COORDINATE_RANGE, out_of_range
from lifestudio.model.geometry import IDENTITY, Orientation, RigidMove
from lifestudio.model.rules import LIFE, TwoStateRule
from lifestudio.model.topology import PLANE

MAX_CELLS = 50_000
"""Counted over all the generations that a problem spans."""
MAX_GENERATIONS = 1_000

_NOTHING = Cells()


class Pins(NamedTuple):
    """Cells whose state is given. One that is in both sets is alive."""

    alive: Cells = _NOTHING
    dead: Cells = _NOTHING


@dataclass(frozen=True, kw_only=True)
class Problem:
    """A pattern is wanted that lies in `area`, which takes in every pinned cell. All else is dead.

    `pins` has an entry for each generation from 0, as far as is needed. `symmetry` is a group of orientations about
    the middle of the area. It and `max_population` hold for generation 0.
    """

    area: Cells
    pins: tuple[Pins, ...] = ()
    rule: Rule = LIFE
    topology: Topology = PLANE
    symmetry: tuple[Orientation, ...] = (IDENTITY,)
    max_population: int | None = None

    def __post_init__(self) -> None:
        for alive, dead in self.pins:
            object.__setattr__(self, "area", self.area | alive | dead)
        Universe(rule=two_state_rule(self.rule), topology=self.topology)  # refuses B0 in an endless world
        if not self.area:
            raise LifeError(Message("There is no area to search in."))
        if self.steps > MAX_GENERATIONS:
            raise LifeError(Message("The solver spans at most {limit} generations.", limit=MAX_GENERATIONS))
        if len(self.pins) > self.steps:
            raise LifeError(Message("Cells can be pinned only up to generation {last}.", last=self.steps - 1))
        if not self.area.lies_within(COORDINATE_RANGE.grown(-2 * MAX_CELLS)):
            raise out_of_range()
        if self._size() > MAX_CELLS:
            raise too_large()
        if None in self.mirrors:
            raise LifeError(
                Message(
                    "That symmetry needs an area whose sides are both odd or both even, not {width} × {height}.",
                    width=self.box.width,
                    height=self.box.height,
                )
            )

    @property
    def steps(self) -> int:
        """How many generations are stated."""
        return 1

    @property
    def box(self) -> Rect:
        assert self.area.bounds
        return self.area.bounds

    @cached_property
    def mirrors(self) -> list[RigidMove | None]:
        return [about_middle(self.box, turn) for turn in self.symmetry if turn != IDENTITY]

    def _size(self) -> int:
        whole_world = self.topology.habitat.area * self.rule.births_from_nothing
        return max(self.area.population, whole_world) * self.steps


@dataclass(frozen=True, kw_only=True)
class StillLife(Problem):
    """A pattern that does not change."""


@dataclass(frozen=True, kw_only=True)
class Periodic(Problem):
    """A pattern that stays in the area for `period` generations, and only then is itself again, moved by `shift`."""

    period: int
    shift: Point = (0, 0)

    def __post_init__(self) -> None:
        check_motion(self.period, self.shift)
        super().__post_init__()
        if self.topology.has_joins and any(self.shift):
            homes, exist = self.topology.homes(self.area.points())
            start = Cells.from_points(homes[exist]).points()
            ends, exist = self.topology.homes(start + self.shift)
            if Cells.from_points(ends[exist]).population < exist.sum():
                raise LifeError(
                    Message("In the world {world}, that shift folds the area onto itself.", world=str(self.topology))
                )

    @property
    def steps(self) -> int:
        return self.period


@dataclass(frozen=True, kw_only=True)
class Parent(Problem):
    """A pattern from which, `generations` later, the world holds exactly `target`. On the way it may leave the area."""

    target: Cells
    generations: int = 1

    def __post_init__(self) -> None:
        if self.generations < 1:
            raise LifeError(Message("A parent is 1 or more generations back."))
        super().__post_init__()
        Universe(self.target, self.rule, self.topology)  # refuses a target outside the world

    @property
    def steps(self) -> int:
        return self.generations

    def _size(self) -> int:
        """Each generation reaches one cell further."""
        spread = sum(self.box.grown(step).area - self.box.area for step in range(self.steps))
        spread = min(spread, self.area.population * sum((2 * step + 1) ** 2 - 1 for step in range(self.steps)))
        stated = min(super()._size() + spread, self.topology.habitat.area * self.steps)
        return max(stated, self.area.population, self.target.population)


class Reaction(NamedTuple):
    """Still lifes, and for each generation the cells that differ from them. At generation 0 those are the input."""

    catalyst: Cells
    changes: tuple[Cells, ...]
    rule: Rule
    topology: Topology

    @property
    def input(self) -> Cells:
        return self.changes[0]


@dataclass(frozen=True, kw_only=True)
class Weld(Problem):
    """A still life on which the input of each reaction, alone, changes the same cells as before."""

    reactions: tuple[Reaction, ...]

    def __post_init__(self) -> None:
        if any((each.rule, each.topology) != (self.rule, self.topology) for each in self.reactions):
            raise LifeError(Message("The reactions to be welded must have the same rule and the same world."))
        super().__post_init__()

    def changes_near(self, reaction: Reaction) -> list[Cells]:
        """Those that a weld could feel, without, say, a glider that has left."""
        box = (self.area | reaction.catalyst).bounds
        if self.topology.has_joins or not box:
            return list(reaction.changes)
        near = box.grown(2)
        return [
            cells.cropped(near) if cells.bounds and cells.bounds.intersection(near) else _NOTHING
            for cells in reaction.changes
        ]


def two_state_rule(rule: Rule) -> TwoStateRule:
    if not rule.two_state:
        raise LifeError(
            Message(
                "The solver needs a rule with two states and a range of 1, which {rule} is not.",
                rule=excerpt(str(rule)),
            )
        )
    return rule.two_state


def check_solvable(universe: Universe) -> None:
    """Refuses a universe from which no problem can be made."""
    two_state_rule(universe.rule)
    if universe.walls:
        raise LifeError(Message("The solver does not work with walls."))


def check_motion(period: int, shift: Point) -> None:
    if period < 1:
        raise LifeError(Message("A period is 1 or more."))
    if max(map(abs, shift)) > period:
        raise LifeError(Message("Nothing moves further than one cell in a generation."))


def too_large() -> LifeError:
    return LifeError(
        Message(
            "The problem is too large to state: the limit is {limit} cells, counted over all its generations.",
            limit=MAX_CELLS,
        )
    )


def about_middle(box: Rect, turn: Orientation) -> RigidMove | None:
    """The turn about the middle of a box, unless that would take cells to places between cells."""
    doubled = box.left + box.right - 1, box.top + box.bottom - 1
    dx, dy = (before - after for before, after in zip(doubled, turn.apply(doubled), strict=True))
    return None if dx % 2 or dy % 2 else RigidMove(turn, (dx // 2, dy // 2))


def surroundings(cells: Cells, margin: int, topology: Topology = PLANE) -> Cells:
    """The box of some cells, grown by a margin, as an area. It goes no more than once round a world."""
    if not cells.bounds:
        raise LifeError(Message("There are no live cells to start from."))
    box, world = cells.bounds.grown(min(margin, MAX_CELLS)), topology.habitat
    if topology.side_join.can_be_crossed and box.width > world.width:
        box = box._replace(left=world.left, width=world.width)
    if topology.end_join.can_be_crossed and box.height > world.height:
        box = box._replace(top=world.top, height=world.height)
    box = box.intersection(topology.surroundings(1)) or box
    if box.area > MAX_CELLS:
        raise too_large()
    return Cells.filled(box)
