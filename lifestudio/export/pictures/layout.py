"""How a picture looks, and which pixel stands for which cell."""

from dataclasses import dataclass
from typing import NamedTuple

from lifestudio.model.cells import COORDINATE_RANGE
from lifestudio.model.errors import LifeError
from lifestudio.model.geometry import Rect
from lifestudio.model.messages import Message
from lifestudio.model.quadtree.query import covering
from lifestudio.model.rules import LIFE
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
class Layout:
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
        cls,
        area: Rect,
        style: Style,
        habitat: Rect = COORDINATE_RANGE,
        usual_side: int = 800,
        longest_side: int = 4096,
        palette: Palette = LIFE.palette,
    ) -> "Layout":
        """Without a cell size, small areas are enlarged towards `usual_side` and huge ones shrunk to `longest_side`."""
        if min(area.width, area.height, 1 if style.cell_size is None else style.cell_size) < 1:
            raise LifeError(Message("The picture would be empty."))
        shrink, fitting = 0, usual_side // max(area.width, area.height)
        while style.cell_size is None and max(covering(area, 1 << shrink)[2:]) > longest_side:
            shrink += 1
        layout = cls(
            area, style, style.cell_size or min(max(fitting, 1), _LARGEST_AUTOMATIC_CELL), shrink, habitat, palette
        )
        width, height = layout.size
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
