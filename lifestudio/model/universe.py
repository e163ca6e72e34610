"""One moment of one world."""

import operator
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike, NDArray

from lifestudio.model import arguments
from lifestudio.model.arranging import Arrangeable
from lifestudio.model.cells import COORDINATE_RANGE, Cells, out_of_range
from lifestudio.model.contents import Contents
from lifestudio.model.geometry import Rect
from lifestudio.model.limits import MAX_GENERATION_DIGITS, MAX_WORLD_CELLS
from lifestudio.model.messages import LifeError, Message, excerpt
from lifestudio.model.pattern import Pattern
from lifestudio.model.rules import LIFE, Rule
from lifestudio.model.topology import PLANE, Topology

LAST_GENERATION = 10**MAX_GENERATION_DIGITS - 1
_NOTHING = Cells()


@dataclass(frozen=True, repr=False, init=False)
class Universe(Arrangeable):
    """A pattern under a rule, in a topology, at a generation. Immutable; equal when all its parts are.

    Walls belong to two-state rules. A wall is never born, and a live cell that has one for a neighbour dies.
    A live cell that is put on a wall replaces it.
    """

    pattern: Pattern
    rule: Rule
    topology: Topology
    generation: int
    walls: Cells

    def __init__(
        self,
        pattern: Pattern | Cells = _NOTHING,
        rule: Rule = LIFE,
        topology: Topology = PLANE,
        generation: int = 0,
        walls: Cells = _NOTHING,
    ) -> None:
        if not (isinstance(pattern, Pattern | Cells) and isinstance(rule, Rule) and isinstance(topology, Topology)):
            raise TypeError("make a Universe with Universe.from_cells(cells, rule, topology)")
        pattern = Pattern.of(pattern)
        if walls and walls & pattern.occupied:
            walls -= pattern.occupied
        vars(self).update(
            pattern=pattern, rule=rule, topology=topology, generation=operator.index(generation), walls=walls
        )
        self._check()

    def _check(self) -> None:
        if not 0 <= self.generation <= LAST_GENERATION:
            raise LifeError(
                Message("A generation is 0 or more, with at most {digits} digits.", digits=MAX_GENERATION_DIGITS)
            )
        if self.rule.births_from_nothing and not self.topology.is_finite:
            raise LifeError(
                Message(
                    "The rule {rule} has B0, which would fill the plane. Choose a finite world, such as a torus.",
                    rule=excerpt(str(self.rule)),
                )
            )
        if 1 << len(self.pattern.planes) > self.rule.states and self.pattern.highest_state >= self.rule.states:
            raise _no_such_state(self.pattern.highest_state, self.rule)
        if self.walls and not self.rule.two_state:
            raise LifeError(
                Message(
                    "Walls need a rule with two states and a range of 1, which {rule} is not.",
                    rule=excerpt(str(self.rule)),
                )
            )
        if not all(cells.lies_within(self.topology.habitat) for cells in (*self.pattern.planes, self.walls)):
            raise out_of_range() if self.topology.is_plane else self._misfit()

    @classmethod
    def from_cells(
        cls,
        cells: Iterable[Sequence[int]] | np.ndarray,
        rule: Rule | str = "B3/S23",
        topology: Topology | str = "plane",
        states: Iterable[int] | np.ndarray | None = None,
    ) -> "Universe":
        """Generation 0 with these (x, y) cells alive, or each in the state that `states` gives it."""
        rule, pairs = arguments.rule(rule), _whole_pairs(cells)
        pattern = Cells.from_points(pairs) if states is None else _pattern(pairs, states, rule)
        return cls(pattern, rule, arguments.topology(topology))

    @classmethod
    def from_array(
        cls,
        array: ArrayLike,
        rule: Rule | str = "B3/S23",
        topology: Topology | str = "plane",
        at: Sequence[int] | None = None,
    ) -> "Universe":
        """Generation 0 from states indexed [y, x]. Their top left is `at`: by default the world's, or (0, 0)."""
        rule, world = arguments.rule(rule), arguments.topology(topology)
        corner = (world.habitat.left if world.width else 0, world.habitat.top if world.height else 0)
        corner = corner if at is None else arguments.pair(at, "at")
        if not COORDINATE_RANGE.holds(corner):
            raise out_of_range()
        return cls(Pattern.from_array(_grid_of_states(array, rule), corner), rule, world)

    @property
    def live(self) -> Cells:
        """Every cell whose state is not 0."""
        return self.pattern.occupied

    @property
    def population(self) -> int:
        return self.live.population

    @property
    def bounds(self) -> Rect | None:
        """(left, top, width, height) of the live cells, or None when there are none."""
        return self.live.bounds

    def cells(self) -> NDArray[np.int64]:
        """The live cells as rows of (x, y), in reading order."""
        return self.live.points()

    def states(self) -> NDArray[np.uint8]:
        """The state of each of `cells()`."""
        return self.pattern.states()

    def to_array(self, box: Sequence[int] | None = None) -> NDArray[np.uint8]:
        """The states in (left, top, width, height), indexed [y, x]: by default in a finite world, or in `bounds`."""
        usual = self.topology.habitat if self.topology.is_finite else self.bounds or Rect(0, 0, 0, 0)
        area = usual if box is None else arguments.rect(box, "box")
        if max(area.area, area.width, area.height) > MAX_WORLD_CELLS:
            raise arguments.wrong("The box of an array", f"at most {MAX_WORLD_CELLS:,} cells", tuple(area))
        if self.bounds and area.intersection(self.bounds):
            return self.pattern.to_array(area)
        return np.zeros((area.height, area.width), np.uint8)

    def on(self, topology: Topology | str) -> "Universe":
        """The same cells, where they are, in another world."""
        return replace(self, topology=arguments.topology(topology))

    def under(self, rule: Rule | str) -> "Universe":
        """The same world under another rule, without the cells and walls that have no meaning there."""
        rule = arguments.rule(rule)
        return replace(self._holding(self._contents.under(rule)), rule=rule)

    def __repr__(self) -> str:
        return f"<Universe: {self.population} cells, {self.rule}, {self.topology}, generation {self.generation}>"

    @property
    def _contents(self) -> Contents:
        return Contents.of(self)

    @property
    def _world(self) -> Topology:
        return self.topology

    def _holding(self, contents: Contents) -> "Universe":
        return contents.put_in(self)

    def _misfit(self) -> LifeError:
        habitat = self.topology.habitat
        return LifeError(
            Message(
                "The world {world} holds x from {left} to {right} and y from {top} to {bottom}. "
                "Cells outside it: {count}.",
                world=str(self.topology),
                left=str(habitat.left),
                right=str(habitat.right - 1),
                top=str(habitat.top),
                bottom=str(habitat.bottom - 1),
                count=sum(cells.population - cells.cropped(habitat).population for cells in (self.live, self.walls)),
            )
        )


def _whole_pairs(cells: Iterable[Sequence[int]] | np.ndarray) -> np.ndarray | list[tuple[int, int]]:
    """Refuses what numpy would silently round, wrap or regroup."""
    if isinstance(cells, np.ndarray) and cells.dtype.kind == "i" and cells.shape[1:] == (2,):
        return cells
    try:
        return [(operator.index(x), operator.index(y)) for x, y in cells]
    except (TypeError, ValueError):
        raise LifeError(Message("Each cell must be a pair of whole numbers, (x, y).")) from None


def _pattern(pairs: np.ndarray | list[tuple[int, int]], states: Iterable[int] | np.ndarray, rule: Rule) -> Pattern:
    try:
        points = np.asarray(pairs, np.int64).reshape(-1, 2)
    except OverflowError:
        raise out_of_range() from None
    try:
        is_whole = isinstance(states, np.ndarray) and states.dtype.kind in "iub"
        values = np.asarray(states) if is_whole else np.array([operator.index(state) for state in states], object)
    except TypeError:
        values = None
    if values is None or values.shape != (len(points),):
        raise LifeError(Message("The states must be whole numbers, one for each cell."))
    if len(wrong := values[(values < 0) | (values >= rule.states)]):
        raise _no_such_state(int(wrong[0]), rule)
    pattern = Pattern.from_points(points, values.astype(np.uint8))
    # A cell that is listed twice has the bits of both its states.
    for bit, plane in enumerate(pattern.planes):
        if pattern.population < len(points) and plane & Cells.from_points(points[values >> bit & 1 == 0]):
            raise LifeError(Message("A cell is listed twice, with different states."))
    return pattern


def _grid_of_states(array: ArrayLike, rule: Rule) -> NDArray[np.uint8]:
    """Floats are taken if they are whole, since `np.zeros` makes floats."""
    try:
        grid = np.asarray(array)
    except ValueError:
        raise arguments.wrong("The rows of an array", "equally long", array) from None
    if grid.ndim != 2 or grid.dtype.kind not in "biuf" or (grid.dtype.kind == "f" and (grid != grid.round()).any()):
        raise arguments.wrong("An array", "two-dimensional, and of whole numbers or booleans", array)
    for state in grid.min(initial=0).item(), grid.max(initial=0).item():
        if not 0 <= state < rule.states:
            raise _no_such_state(state, rule)
    return grid.astype(np.uint8, copy=False)


def _no_such_state(state: int, rule: Rule) -> LifeError:
    return LifeError(
        Message(
            "The rule {rule} has no state {state}: its states are 0 to {last}.",
            rule=excerpt(str(rule)),
            state=state,
            last=rule.states - 1,
        )
    )
