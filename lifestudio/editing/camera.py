"""Which cells the canvas shows, exactly, however far from the origin, and which is pointed at.

Pixels are device pixels. As hexagons, each row lies half a cell to the left of the one above, so that six neighbours
touch a cell.
"""

import math
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache, cached_property
from itertools import product
from typing import NamedTuple, TypeVar

import numpy as np

from lifestudio.model import Point, Rect
from lifestudio.model.limits import MAX_COORDINATE

# Whole numbers of pixels, so that cells and grid lines are even.
ZOOMS = (1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128)
_CLOSEST, _FARTHEST = len(ZOOMS) - 1, -58
_CLOSEST_FIT = ZOOMS.index(32)
_FIT_SHARE = Fraction(94, 100)

Pixel = tuple[int, int]
Distance = TypeVar("Distance", float, np.ndarray)
_ROW_HEIGHT = 3**0.5 / 2


@dataclass(frozen=True)
class Camera:
    """(x, y) is the middle of the view, in cells. `level` indexes ZOOMS, and below 0 halves the scale each time."""

    width: int = 1
    height: int = 1
    level: int = ZOOMS.index(16)
    x: Fraction = Fraction(1, 2)
    y: Fraction = Fraction(1, 2)
    is_hexagonal: bool = False

    @cached_property
    def zoom(self) -> int:
        """Pixels to a dot. A dot is one cell, or when zoomed out a square of cells drawn as one pixel."""
        return ZOOMS[max(self.level, 0)]

    @cached_property
    def pitch(self) -> int:
        """Pixels from one row of dots to the next."""
        return hexagon_pitch(self.zoom) if self.is_hexagonal else self.zoom

    @property
    def slant(self) -> Fraction:
        """How far each row lies to the left of the one above, in cells."""
        return Fraction(self.is_hexagonal, 2)

    @cached_property
    def shrink(self) -> int:
        """A dot is 2**shrink cells wide."""
        return max(-self.level, 0)

    @cached_property
    def scale(self) -> Fraction:
        return Fraction(self.zoom, 1 << self.shrink)

    @cached_property
    def corner(self) -> Pixel:
        """The top-left of the view, in pixels from the origin."""
        x, y = self.x - self.y / 2 if self.is_hexagonal else self.x, self.y
        return (
            (x.numerator * self.zoom // x.denominator >> self.shrink) - self.width // 2,
            (y.numerator * self.pitch // y.denominator >> self.shrink) - self.height // 2,
        )

    @property
    def middle(self) -> Point:
        return math.floor(self.x), math.floor(self.y)

    @cached_property
    def visible(self) -> Rect:
        """The cells that are at least partly in view."""
        first, last = self.cell_at((0, 0)), self.cell_at((self.width - 1, self.height - 1))
        spare = (1 << self.shrink) - 1
        return Rect.spanning(first, (last[0] + spare, last[1] + spare)).grown(self.is_hexagonal << self.shrink)

    def cell_at(self, pixel: Pixel) -> Point:
        x, y = self.corner[0] + pixel[0], self.corner[1] + pixel[1]
        if not self.is_hexagonal:
            return x // self.zoom << self.shrink, y // self.zoom << self.shrink
        tile, (column, x), (pair, y) = hexagon_tile(self.zoom), divmod(x, self.zoom), divmod(y, 2 * self.pitch)
        return column + pair + int(tile.column[y, x]) << self.shrink, 2 * pair + int(tile.row[y, x]) << self.shrink

    def dots(self, cells: Rect) -> Rect:
        """The dots that those cells fall in."""
        shrink = self.shrink
        return Rect.spanning(
            (cells.left >> shrink, cells.top >> shrink), (cells.right - 1 >> shrink, cells.bottom - 1 >> shrink)
        )

    def pixels(self, cells: Rect) -> Rect:
        """Where those cells are drawn, but for the tips of hexagons. It can be far too large for Qt."""
        (left, top), dots, zoom, pitch = self.corner, self.dots(cells), self.zoom, self.pitch
        least, most = (row * zoom // 2 * self.is_hexagonal for row in (dots.top, dots.bottom - 1))
        width = dots.width * zoom + most - least
        return Rect(dots.left * zoom - most - left, dots.top * pitch - top, width, dots.height * pitch)

    def way(self, dx: Distance, dy: Distance) -> tuple[Distance, Distance]:
        """The pixels right and down that so many dots make."""
        return (dx - dy * float(self.slant)) * self.zoom, dy * self.pitch

    def resized(self, width: int, height: int) -> "Camera":
        return replace(self, width=max(width, 1), height=max(height, 1))

    def panned(self, right: int, down: int) -> "Camera":
        """The view moved by that many pixels."""
        dy = Fraction(down << self.shrink, self.pitch)
        return self._at(self.x + right / self.scale + dy * self.slant, self.y + dy)

    def zoomed(self, steps: int, about: Pixel | None = None) -> "Camera":
        """What lies under the pixel `about` stays there."""
        closer = replace(self, level=min(max(self.level + steps, _FARTHEST), _CLOSEST))
        if about is None:
            return closer
        right, down = about[0] - self.width // 2, about[1] - self.height // 2
        dy = down * (Fraction(1 << self.shrink, self.pitch) - Fraction(1 << closer.shrink, closer.pitch))
        return closer._at(self.x + right * (1 / self.scale - 1 / closer.scale) + dy * self.slant, self.y + dy)

    def centred(self, cells: Rect) -> "Camera":
        return self._at(cells.left + Fraction(cells.width, 2), cells.top + Fraction(cells.height, 2))

    def fitted(self, cells: Rect) -> "Camera":
        camera = replace(self, level=_CLOSEST_FIT).centred(cells)
        while not camera._has_room_for(cells) and camera.level > _FARTHEST:
            camera = camera.zoomed(-1)
        return camera

    def following(self, cells: Rect) -> "Camera":
        """Centred on the cells, and zoomed out if they no longer fit."""
        return self.centred(cells) if self._has_room_for(cells) else self.fitted(cells)

    def revealing(self, cell: Point) -> "Camera":
        """Panned just enough to show the cell."""
        place = self.pixels(Rect(*cell, 1, 1).grown(1))
        return self.panned(
            min(place.left, 0) + max(place.right - self.width, 0),
            min(place.top, 0) + max(place.bottom - self.height, 0),
        )

    def _has_room_for(self, cells: Rect) -> bool:
        scale = self.scale / _FIT_SHARE
        width, height = cells.width + cells.height * self.slant, cells.height * Fraction(self.pitch, self.zoom)
        return width * scale <= self.width and height * scale <= self.height

    def _at(self, x: Fraction, y: Fraction) -> "Camera":
        limit = Fraction(MAX_COORDINATE)
        return replace(self, x=min(max(x, -limit), limit), y=min(max(y, -limit), limit))


@dataclass(frozen=True)
class Pointer:
    """The mouse, or the keyboard's cursor, as tools see it."""

    cell: Point
    shift: bool = False
    control: bool = False
    erasing: bool = False


class HexagonTile(NamedTuple):
    """Pixels repeat every column and every two rows. For each in one repeat, indexed [y, x]: its hexagon, and how far
    it is from the middle of that, in cell widths."""

    column: np.ndarray
    row: np.ndarray
    right: np.ndarray
    down: np.ndarray


def hexagon_pitch(zoom: int) -> int:
    """Pixels from one row to the next, for hexagons that are `zoom` wide."""
    return round(zoom * _ROW_HEIGHT)


@cache
def hexagon_tile(zoom: int) -> HexagonTile:
    y, x = np.indices((2 * hexagon_pitch(zoom), zoom)) + 0.5
    column, row = np.array(list(product(range(-1, 3), repeat=2))).T[..., None, None]
    right, down = (x + row * zoom // 2) / zoom - column - 0.5, (y / hexagon_pitch(zoom) - row - 0.5) * _ROW_HEIGHT
    nearest = np.hypot(right, down).argmin(axis=0)[None]
    return HexagonTile(*(np.take_along_axis(values, nearest, 0)[0] for values in (column, row, right, down)))
