"""Where labels go in a picture, and their text as pixels."""

import math
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, lru_cache
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from lifestudio.export.pictures import PictureLayout
from lifestudio.model import Point, Rect
from lifestudio.model.annotation import Label

if TYPE_CHECKING:
    from PIL.ImageFont import FreeTypeFont, ImageFont

# In heights of the text.
LINE_SPACING, PADDING, _LETTER_WIDTH = 1.25, 0.3, 0.62
# Pillow's own font has few letters beyond English.
_SYSTEM_FONTS = "DejaVuSans.ttf", "NotoSans-Regular.ttf", "LiberationSans-Regular.ttf", "Arial.ttf", "arial.ttf"


def placed(labels: tuple[Label, ...], layout: PictureLayout) -> Iterator[tuple[Label, Point]]:
    """Those in the picture, each with the pixel at its middle."""
    squares, side = layout.squares, layout.square_pixels
    for label in labels:
        if layout.area.holds(label.point):
            x, y = (coordinate >> layout.shrink for coordinate in label.point)
            yield label, ((x - squares.left) * side + side // 2, (y - squares.top) * side + side // 2)


def likely_size(label: Label, text_pixels: int) -> tuple[int, int]:
    """Of its plate, in pixels, whatever the font."""
    letters = max(sum(1 + (unicodedata.east_asian_width(letter) in "WF") for letter in line) for line in label.lines)
    width, height = letters * _LETTER_WIDTH + 2 * PADDING, len(label.lines) * LINE_SPACING + PADDING
    return math.ceil(width * text_pixels), math.ceil(height * text_pixels)


def cells_under(label: Label, layout: PictureLayout) -> Rect:
    x, y = (
        ((side // 2 // layout.square_pixels) + 1) << layout.shrink for side in likely_size(label, layout.text_pixels)
    )
    return Rect(label.point[0] - x, label.point[1] - y, 2 * x + 1, 2 * y + 1)


@lru_cache(maxsize=256)
def plate(lines: tuple[str, ...], text_pixels: int) -> NDArray[np.uint8]:
    """How much of each pixel the text covers, from 0 to 255."""
    from PIL import Image, ImageDraw

    font, spacing, padding = _font(text_pixels), LINE_SPACING * text_pixels, PADDING * text_pixels
    width = max(font.getlength(line) for line in lines) + 2 * padding
    image = Image.new("L", (math.ceil(width) + 2, math.ceil(len(lines) * spacing + padding)))
    for row, line in enumerate(lines):
        ImageDraw.Draw(image).text((image.width / 2, padding / 2 + (row + 0.5) * spacing), line, 255, font, "mm")
    return np.asarray(image)


@cache
def _font(pixels: int) -> "FreeTypeFont | ImageFont":
    from PIL import ImageFont

    for name in _SYSTEM_FONTS:
        with suppress(OSError):
            return ImageFont.truetype(name, pixels)
    return ImageFont.load_default(pixels)
