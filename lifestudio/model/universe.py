"""One moment of one world."""

import operator
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from lifestudio.model.cells import Cells, out_of_range
from lifestudio.model.errors import LifeError
from lifestudio.model.geometry import Rect
from lifestudio.model.limits import MAX_GENERATION_DIGITS
from lifestudio.model.messages import Message, excerpt
from lifestudio.model.rules import LIFE, Rule
from lifestudio.model.topology import PLANE, Topology

LAST_GENERATION = 10**MAX_GENERATION_DIGITS - 1


@dataclass(frozen=True, repr=False)
class Universe:
    """Live cells under a rule, in a topology, at a generation. Immutable; equal when all four are."""

    live: Cells = field(default_factory=Cells)
    rule: Rule = LIFE
    topology: Topology = PLANE
    generation: int = 0

    def __post_init__(self) -> None:
        if not (isinstance(self.live, Cells) and isinstance(self.rule, Rule) and isinstance(self.topology, Topology)):
            raise TypeError("make a Universe with Universe.from_cells(cells, rule, topology)")
        object.__setattr__(self, "generation", operator.index(self.generation))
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
        if not self.live.lies_within(self.topology.habitat):
            raise self._misfit() if self.topology.is_finite else out_of_range()

    @classmethod
    def from_cells(
        cls,
        cells: Iterable[Sequence[int]] | np.ndarray,
        rule: Rule | str = "B3/S23",
        topology: Topology | str = "plane",
    ) -> "Universe":
        """Generation 0 with these (x, y) cells alive."""
        return cls(
            Cells.from_points(_whole_pairs(cells)),
            Rule.parse(rule) if isinstance(rule, str) else rule,
            Topology.parse(topology) if isinstance(topology, str) else topology,
        )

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

    def __repr__(self) -> str:
        return f"<Universe: {self.population} cells, {self.rule}, {self.topology}, generation {self.generation}>"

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
                count=self.population - self.live.cropped(habitat).population,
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
