"""The neighbourhoods that a table may have, and the symmetries of each."""

from typing import NamedTuple

from lifestudio.model.geometry import ORIENTATIONS, Orientation, Point
from lifestudio.model.rules.neighbourhood import HEXAGON, NE, NW, OFFSETS, SE, SW, E, N, S, W

PERMUTE = "permute"


class Ring(NamedTuple):
    """The neighbours in the order of a transition, and for each symmetry its number of turns and if it mirrors."""

    bits: tuple[int, ...]
    symmetries: dict[str, tuple[int, bool]]

    @property
    def offsets(self) -> list[Point]:
        return [OFFSETS[bit] for bit in self.bits]

    def rearrangements(self, symmetry: str) -> list[tuple[int, ...]]:
        """Each order in which a transition's neighbours may be read. Any order will do under `permute`."""
        turns, mirrors = self.symmetries[symmetry]
        size = len(self.bits)
        return [
            tuple((start + way * place) % size for place in range(size))
            for way in ((1, -1) if mirrors else (1,))
            for start in range(0, size, size // turns)
        ]

    def orientations(self, symmetry: str) -> tuple[Orientation, ...]:
        """The symmetries of the square grid that are among the table's."""
        offsets = self.offsets
        allowed = [[offsets[place] for place in order] for order in self.rearrangements(symmetry)]
        images = {orientation: [orientation.apply(offset) for offset in offsets] for orientation in ORIENTATIONS}
        return tuple(
            orientation
            for orientation, image in images.items()
            if (set(image) == set(offsets) if symmetry == PERMUTE else image in allowed)
        )


_ANY = {"none": (1, False), PERMUTE: (1, False)}
_SQUARE = _ANY | {"reflect_horizontal": (1, True), "rotate4": (4, False), "rotate4reflect": (4, True)}
RINGS = {
    "Moore": Ring((N, NE, E, SE, S, SW, W, NW), _SQUARE | {"rotate8": (8, False), "rotate8reflect": (8, True)}),
    "vonNeumann": Ring((N, E, S, W), _SQUARE),
    "hexagonal": Ring(
        HEXAGON,
        _ANY | {"rotate2": (2, False), "rotate3": (3, False), "rotate6": (6, False), "rotate6reflect": (6, True)},
    ),
    "oneDimensional": Ring((W, E), _ANY | {"reflect": (2, False)}),
}
