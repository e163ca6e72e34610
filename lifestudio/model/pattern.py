"""Cells in any of 256 states, as an immutable value."""

import operator
from collections.abc import Callable, Iterable
from functools import cached_property, reduce

import numpy as np
from numpy.typing import NDArray

from lifestudio.model.cells import Cells
from lifestudio.model.geometry import Orientation, Point, Rect, enclosing


class Pattern:
    """Bit planes: `planes[k]` is the cells whose state has bit k set. The last plane is never empty.

    A two-state pattern is thus one `Cells`. There is no `|`, which would invent states where two patterns overlap.
    """

    def __init__(self, planes: Iterable[Cells] = ()) -> None:
        kept = list(planes)
        while kept and not kept[-1]:
            kept.pop()
        self.planes = tuple(kept)

    @classmethod
    def of(cls, cells: "Cells | Pattern", state: int = 1) -> "Pattern":
        """The cells, all in one state. A pattern is returned as it is."""
        if isinstance(cells, Pattern):
            return cells
        return cls(cells if state >> bit & 1 else Cells() for bit in range(int(state).bit_length()))

    @classmethod
    def from_points(cls, points: NDArray[np.int64], states: NDArray[np.uint8]) -> "Pattern":
        """No point may come twice."""
        return cls(Cells.from_points(points[has_bit]) for has_bit in _bits(states))

    @classmethod
    def from_array(cls, states: np.ndarray, top_left: Point = (0, 0)) -> "Pattern":
        """`states` is indexed [y, x]."""
        return cls(Cells.from_array(has_bit, top_left) for has_bit in _bits(states))

    def plane(self, bit: int) -> Cells:
        return self.planes[bit] if bit < len(self.planes) else Cells()

    @cached_property
    def occupied(self) -> Cells:
        """Every cell whose state is not 0."""
        return reduce(operator.or_, self.planes) if self.planes else Cells()

    @property
    def population(self) -> int:
        return self.occupied.population

    @cached_property
    def bounds(self) -> Rect | None:
        return enclosing(plane.bounds for plane in self.planes)

    @property
    def nbytes(self) -> int:
        return sum(plane.nbytes for plane in self.planes)

    @cached_property
    def highest_state(self) -> int:
        state, holders = 0, None
        for bit, plane in reversed(list(enumerate(self.planes))):
            if higher := plane if holders is None else holders & plane:
                state, holders = state | 1 << bit, higher
        return state

    def state_at(self, point: Point) -> int:
        return sum((point in plane) << bit for bit, plane in enumerate(self.planes))

    def of_state(self, state: int) -> Cells:
        """The cells in one state other than 0."""
        cells = self.occupied if state < 1 << len(self.planes) else Cells()
        for bit, plane in enumerate(self.planes if len(self.planes) > 1 else ()):
            cells = cells & plane if state >> bit & 1 else cells - plane
        return cells

    def at_least(self, state: int) -> Cells:
        """The cells in that state, which is not 0, or a higher one."""
        if state >= 1 << len(self.planes) or state > self.highest_state:
            return Cells()
        higher = Cells()
        for bit, plane in enumerate(self.planes):
            higher = higher & plane if (state - 1) >> bit & 1 else higher | plane
        return higher

    def states(self) -> NDArray[np.uint8]:
        """The state of each of `occupied.points()`."""
        if len(self.planes) < 2:
            self.occupied.check_listable()
            return np.ones(self.population, np.uint8)
        points = _sortable(self.occupied.points())
        states = np.zeros(len(points), np.uint8)
        for bit, plane in enumerate(self.planes):
            states[np.searchsorted(points, _sortable(plane.points()))] |= 1 << bit
        return states

    def to_array(self, rect: Rect) -> NDArray[np.uint8]:
        """The states in a rectangle, indexed [y, x]."""
        states = np.zeros((rect.height, rect.width), np.uint8)
        for bit, plane in enumerate(self.planes):
            states |= plane.to_array(rect).view(np.uint8) << bit
        return states

    def shown_states(self, pixels: Rect, shrink: int) -> NDArray[np.uint8]:
        """A state for each pixel of `occupied.shades`: its cells' own if they agree, else the bits that most have.

        For mixed cells that may be a state that none of them has, but it is never 0, nor past the highest.
        """
        if not shrink:
            return self.to_array(pixels)
        filled = self.occupied.shades(pixels, shrink)
        states = np.zeros_like(filled)
        for bit, plane in enumerate(self._aligned_planes):
            states |= (plane.shades(pixels, shrink) > filled // 2).view(np.uint8) << bit
        return np.clip(states, filled > 0, self.highest_state)

    @cached_property
    def _aligned_planes(self) -> list[Cells]:
        return [plane.recentred(self.occupied.centre) for plane in self.planes]

    def mapped(self, change: Callable[[Cells], Cells]) -> "Pattern":
        """Every plane moved or masked in the same way."""
        return Pattern(map(change, self.planes))

    def translated(self, dx: int, dy: int) -> "Pattern":
        moved, known = self.mapped(lambda plane: plane.translated(dx, dy)), self.__dict__
        if "occupied" in known and len(self.planes) > 1:
            moved.occupied = self.occupied.translated(dx, dy)
        if "highest_state" in known:
            moved.highest_state = self.highest_state
        return moved

    def oriented(self, orientation: Orientation) -> "Pattern":
        return self.mapped(lambda plane: plane.oriented(orientation))

    def recentred(self, centre: Point) -> "Pattern":
        return self.mapped(lambda plane: plane.recentred(centre))

    def cropped(self, rect: Rect) -> "Pattern":
        return self.mapped(lambda plane: plane.cropped(rect))

    def painted(self, cells: Cells, state: int) -> "Pattern":
        """With those cells in that state. State 0 erases them."""
        return Pattern(
            self.plane(bit) | cells if state >> bit & 1 else self.plane(bit) - cells
            for bit in range(max(len(self.planes), int(state).bit_length()))
        )

    def overlaid(self, other: "Pattern") -> "Pattern":
        """With the other's cells on top. Where it is empty, this shows through."""
        depth = max(len(self.planes), len(other.planes))
        under = self - other.occupied if depth > 1 else self
        return Pattern(under.plane(bit) | other.plane(bit) for bit in range(depth))

    def differences(self, other: "Pattern") -> Cells:
        """The cells whose states differ."""
        depth = max(len(self.planes), len(other.planes))
        return Pattern(self.plane(bit) ^ other.plane(bit) for bit in range(depth)).occupied

    def __and__(self, cells: Cells) -> "Pattern":
        return self.mapped(lambda plane: plane & cells)

    def __sub__(self, cells: Cells) -> "Pattern":
        return self.mapped(lambda plane: plane - cells) if cells else self

    def __bool__(self) -> bool:
        return bool(self.planes)

    def __eq__(self, other: object) -> bool:
        return self.planes == other.planes if isinstance(other, Pattern) else NotImplemented

    def __hash__(self) -> int:
        return hash(self.planes)

    def __repr__(self) -> str:
        return f"<{self.population} cells in states up to {self.highest_state} in {self.bounds}>"


def _bits(states: np.ndarray) -> Iterable[NDArray[np.bool_]]:
    return (states & (1 << bit) != 0 for bit in range(int(states.max(initial=0)).bit_length()))


def _sortable(points: NDArray[np.int64]) -> np.ndarray:
    """Each point as a string of bytes, such that alphabetical order is reading order."""
    return (points[:, ::-1] + 2**62).astype(">u8", order="C").view("S16").ravel()
