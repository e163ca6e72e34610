"""The colours of a rule's states."""

import colorsys
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

RGB = tuple[int, int, int]

# Each has a contrast of 3 or more with both white and near-black. They differ in lightness and along blue to yellow,
# which those who confuse red with green can still see.
BLUE, ORANGE, GREY, TEAL, RUST = (40, 110, 235), (220, 120, 0), (110, 110, 110), (70, 160, 175), (190, 50, 30)
_DISTINCT = (BLUE, ORANGE, GREY, TEAL, RUST)
WALL = (128, 128, 128)
_GOLDEN_TURN = 0.381966
_LEAST_CONTRAST = 1.7
_LEAST_DIFFERENCE = 40


@dataclass(frozen=True)
class Palette:
    """A colour for each state. None is the viewer's own: the ground for state 0, and otherwise the cell colour."""

    colours: tuple[RGB | None, ...]

    def on(self, ground: RGB, cell: RGB) -> NDArray[np.uint8]:
        """A row of red, green and blue for each state, with any that would be lost on that ground made visible."""
        return np.array(_visible(self.colours, tuple(ground), tuple(cell)), np.uint8)


@cache
def fading(states: int) -> Palette:
    """For rules whose cells decay: the cell colour, then from grey to blue. Orange is the editor's, for the ghost."""
    dying = np.linspace(GREY, BLUE, states - 2).round().astype(int).tolist()
    return Palette((None, None, *map(tuple, dying)))


def distinct(states: int) -> Palette:
    """For states that have no order."""
    more = (
        colorsys.hls_to_rgb(turn * _GOLDEN_TURN % 1, (0.36, 0.48, 0.6)[turn % 3], 0.6)
        for turn in range(states - 2 - len(_DISTINCT))
    )
    colours = (None, None, *_DISTINCT, *((round(255 * r), round(255 * g), round(255 * b)) for r, g, b in more))
    return Palette(colours[:states])


def contrast(one: RGB, other: RGB) -> float:
    """The ratio of luminances, from 1 to 21, as the web's accessibility guidelines define it."""
    darker, lighter = sorted(map(_luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(colour: RGB) -> float:
    red, green, blue = (c / 255 / 12.92 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in colour)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@cache
def _visible(colours: tuple[RGB | None, ...], ground: RGB, cell: RGB) -> list[RGB]:
    """Most rule files were coloured for a black ground. A faint colour moves away from ours, and from the others."""
    shown = [ground, *(colour or cell for colour in colours[1:])]
    opposite = max((0, 0, 0), (255, 255, 255), key=lambda extreme: contrast(extreme, ground))
    for faint in dict.fromkeys(c for c in colours[1:] if c and contrast(c, ground) < _LEAST_CONTRAST):
        steps = map(tuple, np.linspace(faint, opposite, 21).round().astype(int).tolist())
        visible = [step for step in steps if contrast(step, ground) >= _LEAST_CONTRAST]
        taken = np.array(shown)
        apart = (step for step in visible if np.linalg.norm(taken - step, axis=1).min() >= _LEAST_DIFFERENCE)
        moved = next(apart, visible[0])
        shown[1:] = [moved if colour == faint else colour for colour in shown[1:]]
    return shown
