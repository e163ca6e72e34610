"""Successive generations side by side, each above its caption, as a figure for a report."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from lifestudio.export import lettering, svg
from lifestudio.export.pictures import BACKGROUND, OUTSIDE, Inks, PictureLayout, ink_set
from lifestudio.export.raster import Scene, pixel_inks
from lifestudio.model import Point
from lifestudio.model.annotation import Label

_USUAL_COLUMNS = 6


@dataclass(frozen=True)
class FrameStrip:
    """`layout` is that of each frame, and must have the inks of text."""

    layout: PictureLayout
    captions: tuple[str, ...]

    @cached_property
    def size(self) -> tuple[int, int]:
        (width, height), gap = self._room, self.layout.text_pixels
        return self._columns * width + gap, math.ceil(len(self.captions) / self._columns) * height + gap

    def inks(self, scenes: Iterable[Scene]) -> Inks:
        layout, inks = self.layout, np.full(self.size[::-1], BACKGROUND, np.uint8)
        (width, height), annotated = layout.size, ink_set(layout).annotation
        assert annotated
        for scene, caption, (x, y) in zip(scenes, self.captions, self._corners(), strict=True):
            inks[y - 1 : y + height + 1, x - 1 : x + width + 1] = OUTSIDE
            inks[y : y + height, x : x + width] = pixel_inks(scene, layout)
            text = annotated.of_text[lettering.plate((caption,), layout.text_pixels)][:, : self._room[0]]
            left, top = x + (width - text.shape[1]) // 2, y + height + 1
            inks[top : top + len(text), left : left + text.shape[1]] = text
        return inks

    def elements(self, scenes: Iterable[Scene]) -> Iterator[bytes]:
        """As SVG."""
        layout, (width, height) = self.layout, self.layout.size
        for scene, caption, (x, y) in zip(scenes, self.captions, self._corners(), strict=True):
            yield f'<g transform="translate({x} {y})">\n'.encode()
            yield svg.plate((-1, -1), (width + 1, height + 1), layout)
            yield from svg.elements(scene, layout)
            yield svg.text(caption, width // 2, height + layout.text_pixels, layout) + b"</g>\n"

    @cached_property
    def _columns(self) -> int:
        """Rows are as even as can be, and a long strip is about square."""
        count = len(self.captions)
        return math.ceil(count / math.ceil(count / max(_USUAL_COLUMNS, math.isqrt(count))))

    @cached_property
    def _room(self) -> tuple[int, int]:
        """For a frame, its caption and the gap after them."""
        (width, height), gap = self.layout.size, self.layout.text_pixels
        text_width, text_height = max(lettering.likely_size(Label((0, 0), text), gap) for text in self.captions)
        return max(width, text_width) + gap, height + text_height + gap

    def _corners(self) -> Iterator[Point]:
        (width, height), gap = self._room, self.layout.text_pixels
        for index in range(len(self.captions)):
            row, column = divmod(index, self._columns)
            yield column * width + (width + gap - self.layout.size[0]) // 2, row * height + gap
