"""How a picture looks, and which pixel stands for which cell.

A pixel holds an ink, which is a place in a list of at most 256 colours.
"""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lifestudio.model import LifeError, Message, Rect, marks
from lifestudio.model.quadtree.query import covering
from lifestudio.model.rules import palette
from lifestudio.model.rules.palette import RGB, Palette

MAX_PIXELS = 2**26
MAX_SIDE = 2**15
TEXT_PIXELS = 14
_LARGEST_AUTOMATIC_CELL = 24
_SMALLEST_CELL_WITH_GRID = 5


class ColourScheme(NamedTuple):
    cell: RGB
    background: RGB

    def blend(self, strength: float, colour: RGB | None = None) -> RGB:
        """From the background at 0 to the cell, or another colour, at 1."""
        red, green, blue = (
            round(back + (front - back) * strength)
            for front, back in zip(colour or self.cell, self.background, strict=True)
        )
        return red, green, blue


LIGHT = ColourScheme(cell=(27, 35, 48), background=(255, 255, 255))
DARK = ColourScheme(cell=(238, 241, 245), background=(18, 21, 26))


@dataclass(frozen=True)
class Style:
    """`cell_size` is in pixels; None suits it to the area. Grid lines are left out where cells are tiny."""

    cell_size: int | None = None
    grid: bool = True
    colours: ColourScheme = LIGHT


@dataclass(frozen=True)
class PictureLayout:
    """The picture is made of squares of `square_pixels` a side, each of which stands for 2**shrink cells a side.

    What lies outside `habitat`, such as a frame's dead ring, is tinted.
    """

    area: Rect
    style: Style
    square_pixels: int
    shrink: int
    habitat: Rect
    palette: Palette
    is_annotated: bool = False
    """Whether it needs the inks of marks, trails and labels."""
    text_pixels: int = TEXT_PIXELS

    @classmethod
    def of(
        cls, area: Rect, style: Style, habitat: Rect, usual_side: int, longest_side: int, palette: Palette
    ) -> "PictureLayout":
        """Without a cell size, small areas are enlarged towards `usual_side` and huge ones shrunk to `longest_side`."""
        if min(area.width, area.height, 1 if style.cell_size is None else style.cell_size) < 1:
            raise LifeError(Message("The picture would be empty."))
        shrink, fitting = 0, usual_side // max(area.width, area.height)
        while style.cell_size is None and max(covering(area, 1 << shrink)[2:]) > longest_side:
            shrink += 1
        layout = cls(
            area, style, style.cell_size or min(max(fitting, 1), _LARGEST_AUTOMATIC_CELL), shrink, habitat, palette
        )
        check_size(*layout.size)
        return layout

    @property
    def squares(self) -> Rect:
        """The area, counted in squares."""
        return covering(self.area, 1 << self.shrink)

    @property
    def has_grid(self) -> bool:
        return self.style.grid and self.square_pixels >= _SMALLEST_CELL_WITH_GRID

    @property
    def size(self) -> tuple[int, int]:
        """In pixels. A grid takes one more, for its closing line."""
        squares = self.squares
        return squares.width * self.square_pixels + self.has_grid, squares.height * self.square_pixels + self.has_grid


def check_size(width: int, height: int) -> None:
    if width * height > MAX_PIXELS or max(width, height) > MAX_SIDE:
        raise LifeError(
            Message(
                "A picture of {width} × {height} pixels is too large: the limit is {pixels} pixels, and {side} "
                "on a side. Choose smaller cells or a smaller area.",
                width=width,
                height=height,
                pixels=MAX_PIXELS,
                side=MAX_SIDE,
            )
        )


Inks = NDArray[np.uint8]

BACKGROUND, GRID, OUTSIDE, WALL, FAINTEST = range(5)
# Two states need no more than sixteen inks, which a PNG packs two to a byte.
SOLID = 15
_MOST_INKS = 256
# A lone cell in a shrunk picture must still be seen, so the densities start well away from the background.
_DENSITIES = np.linspace(0.45, 1, SOLID - FAINTEST + 1)
INK_OF_SHADE = np.append(BACKGROUND, np.linspace(FAINTEST, SOLID, 255).round()).astype(np.uint8)
_TEXT_SHADES = 8
_COLOUR_OF_MARK = np.array([marks.COLOURS.index(marks.colour_of(mark)) for mark in range(_MOST_INKS)], np.uint8)


class AnnotationInks(NamedTuple):
    """`of_text` is by how much of a pixel is covered, and the other arrays are by mark."""

    of_dead_mark: Inks
    of_live_mark: Inks
    of_text: Inks


class InkSet(NamedTuple):
    """`of_state` is None for two states, whose inks show density instead."""

    colours: list[RGB]
    of_state: Inks | None
    annotation: AnnotationInks | None = None


def ink_set(layout: PictureLayout) -> InkSet:
    return (_annotated_ink_set if layout.is_annotated else _ink_set)(layout.style.colours, layout.palette)


@lru_cache(maxsize=8)
def _annotated_ink_set(scheme: ColourScheme, states: Palette) -> InkSet:
    tints = [scheme.blend(marks.tint_of(colour), colour) for colour in marks.COLOURS]
    text = map(scheme.blend, np.linspace(0, 1, _TEXT_SHADES))
    more = [*tints, *marks.COLOURS, *text]
    colours, of_state, _ = _ink_set(scheme, states, _MOST_INKS - len(more))
    dead = _COLOUR_OF_MARK + np.uint8(len(colours))
    of_text = len(colours) + len(more) - _TEXT_SHADES + np.arange(256) * _TEXT_SHADES // 256
    inks = AnnotationInks(dead, dead + np.uint8(len(tints)), of_text.astype(np.uint8))
    return InkSet(colours + more, of_state, inks)


@lru_cache(maxsize=8)
def _ink_set(scheme: ColourScheme, states: Palette, room: int = _MOST_INKS) -> InkSet:
    wanted = states.on(scheme.background, scheme.cell)[1:].astype(int)
    fixed = [scheme.background, scheme.blend(0.12), scheme.blend(0.25)]
    if len(wanted) == 1:
        alive = scheme._replace(cell=tuple(wanted[0].tolist()))
        return InkSet([*fixed, palette.WALL, *map(alive.blend, _DENSITIES)], None)
    kept = wanted
    # Where there are too many states, the colours that are most like others give way.
    while len(fixed) + len(kept) > room:
        kept = np.delete(kept, np.sort(_distances(kept, kept), axis=1)[:, 1].argmin(), axis=0)
    nearest = len(fixed) + _distances(wanted, kept).argmin(axis=1)
    return InkSet([*fixed, *map(tuple, kept.tolist())], np.append(BACKGROUND, nearest).astype(np.uint8))


def _distances(some: np.ndarray, others: np.ndarray) -> np.ndarray:
    return np.linalg.norm(some[:, np.newaxis] - others, axis=2)
