"""What searches find. This module does not import numba."""

from typing import NamedTuple

from lifestudio.analysis import Fate
from lifestudio.model.universe import Universe


class Collision(NamedTuple):
    """`universe` is the arrangement shortly before the two interact, at generation 0."""

    universe: Universe
    fate: Fate
    target_survives: bool
