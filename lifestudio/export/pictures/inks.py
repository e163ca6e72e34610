"""The colours of one picture. A pixel holds an ink, which is a place in a list of at most 256 colours."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lifestudio.export.pictures.layout import ColourScheme, Layout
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


class InkSet(NamedTuple):
    """`of_state` is None for two states, whose inks show density instead."""

    colours: list[RGB]
    of_state: Inks | None


def ink_set(layout: Layout) -> InkSet:
    return _ink_set(layout.style.colours, layout.palette)


@lru_cache(maxsize=8)
def _ink_set(scheme: ColourScheme, states: Palette) -> InkSet:
    wanted = states.on(scheme.background, scheme.cell)[1:].astype(int)
    fixed = [scheme.background, scheme.blend(0.12), scheme.blend(0.25)]
    if len(wanted) == 1:
        alive = scheme._replace(cell=tuple(wanted[0].tolist()))
        return InkSet([*fixed, palette.WALL, *map(alive.blend, _DENSITIES)], None)
    kept = wanted
    # With 255 or 256 states, the two colours that are most like others give way.
    while len(fixed) + len(kept) > _MOST_INKS:
        kept = np.delete(kept, np.sort(_distances(kept, kept), axis=1)[:, 1].argmin(), axis=0)
    nearest = len(fixed) + _distances(wanted, kept).argmin(axis=1)
    return InkSet([*fixed, *map(tuple, kept.tolist())], np.append(BACKGROUND, nearest).astype(np.uint8))


def _distances(some: np.ndarray, others: np.ndarray) -> np.ndarray:
    return np.linalg.norm(some[:, np.newaxis] - others, axis=2)
