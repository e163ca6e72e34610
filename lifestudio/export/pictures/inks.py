"""The colours of one picture. A pixel holds an ink, which is a place in a list of at most 256 colours."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lifestudio.export.pictures.layout import ColourScheme, Layout
from lifestudio.model import marks
from lifestudio.model.rules import palette
from lifestudio.model.rules.palette import RGB, Palette

Inks = NDArray[np.uint8]

BACKGROUND, GRID, OUTSIDE, WALL, FAINTEST = range(5)
# Two states need no more than sixteen inks, which a PNG packs two to a byte.
SOLID = 15
_MOST_INKS = 256
# A lone cell in a shrunk picture must still be seen, so the densities start well away from the background.
_DENSITIES = np.linspace(0.45, 1, SOLID - FAINTEST + 1)
INK_OF_SHADE = np.append(BACKGROUND, np.linspace(FAINTEST, SOLID, 255).round()).astype(np.uint8)
_TRAIL_STRENGTH = 0.22
_TEXT_SHADES = 8
_COLOUR_OF_MARK = np.array([marks.COLOURS.index(marks.colour_of(mark)) for mark in range(_MOST_INKS)], np.uint8)


class AnnotationInks(NamedTuple):
    """`of_text` is by how much of a pixel is covered, and the other arrays are by mark."""

    trail: int
    of_dead_mark: Inks
    of_live_mark: Inks
    of_text: Inks


class InkSet(NamedTuple):
    """`of_state` is None for two states, whose inks show density instead."""

    colours: list[RGB]
    of_state: Inks | None
    annotation: AnnotationInks | None = None


def ink_set(layout: Layout) -> InkSet:
    return (_annotated_ink_set if layout.is_annotated else _ink_set)(layout.style.colours, layout.palette)


@lru_cache(maxsize=8)
def _annotated_ink_set(scheme: ColourScheme, states: Palette) -> InkSet:
    tints = [scheme.blend(marks.TINT, colour) for colour in marks.COLOURS]
    text = map(scheme.blend, np.linspace(0, 1, _TEXT_SHADES))
    more = [scheme.blend(_TRAIL_STRENGTH, palette.BLUE), *tints, *marks.COLOURS, *text]
    colours, of_state, _ = _ink_set(scheme, states, _MOST_INKS - len(more))
    dead = _COLOUR_OF_MARK + np.uint8(len(colours) + 1)
    of_text = len(colours) + len(more) - _TEXT_SHADES + np.arange(256) * _TEXT_SHADES // 256
    inks = AnnotationInks(len(colours), dead, dead + np.uint8(len(tints)), of_text.astype(np.uint8))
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
