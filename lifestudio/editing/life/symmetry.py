"""Drawing and random filling that repeat about a centre."""

from dataclasses import dataclass
from enum import Enum

import numpy as np

from lifestudio.model import Cells, LifeError, Message, Pattern, Point, Progress, unwatched
from lifestudio.model.geometry import (
    ANTICLOCKWISE,
    CLOCKWISE,
    FLIP_X,
    FLIP_Y,
    HALF_TURN,
    IDENTITY,
    ORIENTATIONS,
    TRANSPOSE,
    Orientation,
    RigidMove,
)
from lifestudio.model.limits import MAX_WORLD_CELLS

_BAND_CELLS = 2**21


class Group(Enum):
    NONE = (IDENTITY,)
    LEFT_RIGHT = (IDENTITY, FLIP_X)
    UP_DOWN = (IDENTITY, FLIP_Y)
    BOTH_WAYS = (IDENTITY, FLIP_X, FLIP_Y, HALF_TURN)
    DIAGONAL = (IDENTITY, TRANSPOSE)
    HALF_TURNS = (IDENTITY, HALF_TURN)
    QUARTER_TURNS = (IDENTITY, CLOCKWISE, HALF_TURN, ANTICLOCKWISE)
    ALL_EIGHT = ORIENTATIONS


GROUPS_BY_NAME = {group.name.lower().replace("_", "-"): group for group in Group}


GROUP_NAMES = {
    Group.LEFT_RIGHT: Message("Left and right"),
    Group.UP_DOWN: Message("Top and bottom"),
    Group.BOTH_WAYS: Message("Both ways"),
    Group.DIAGONAL: Message("Diagonal"),
    Group.HALF_TURNS: Message("Half turn"),
    Group.QUARTER_TURNS: Message("Quarter turn"),
    Group.ALL_EIGHT: Message("All eight"),
}


@dataclass(frozen=True)
class Symmetry:
    """About the middle of the cell `centre`, or about its top-left corner."""

    group: Group = Group.NONE
    centre: Point = (0, 0)
    about_corner: bool = False

    def points(self, points: np.ndarray) -> np.ndarray:
        """The points with all their images."""
        return np.concatenate([self._placement(turn).points(points) for turn in self.group.value])

    def cells(self, cells: Cells) -> Cells:
        """The cells with all their images."""
        images = Cells()
        for turn in self.group.value:
            images |= self._placement(turn).cells(cells)
        return images

    def noise(
        self, region: Cells, density: float, seed: int, progress: Progress = unwatched, highest_state: int = 1
    ) -> Pattern:
        """Random cells in a region and its images. One cell of each orbit is drawn, so the density is not raised."""
        box = region.bounds
        if box is None:
            return Pattern()
        if box.area > MAX_WORLD_CELLS:
            raise LifeError(
                Message("The area is too large to fill: the limit is {limit} cells.", limit=MAX_WORLD_CELLS)
            )
        images = {turn: self._placement(turn).inverse.cells(region) for turn in self.group.value[1:]}
        random, noise, rows = np.random.default_rng(seed), Pattern(), max(_BAND_CELLS // box.width, 1)
        for top in range(box.top, box.bottom, rows):
            progress((top - box.top) / box.height)
            band = box._replace(top=top, height=min(rows, box.bottom - top))
            alive = region.to_array(band) & (random.random((band.height, band.width)) < density)
            x, y = np.arange(band.left, band.right), np.arange(band.top, band.bottom)[:, np.newaxis]
            for turn, turns_into_region in images.items():
                image_x, image_y = self._placement(turn).point((x, y))  # type: ignore[arg-type]
                alive &= ~(turns_into_region.to_array(band) & ((image_y < y) | ((image_y == y) & (image_x < x))))
            states = alive.view(np.uint8)
            if highest_state > 1:
                states = states * random.integers(1, highest_state, alive.shape, np.uint8, endpoint=True)
            noise = noise.overlaid(Pattern.from_array(states, band[:2]))
        return noise.mapped(self.cells)

    def _placement(self, turn: Orientation) -> RigidMove:
        """The turn about the centre, not about (0, 0). Doubling keeps a corner whole."""
        doubled = 2 * self.centre[0] - self.about_corner, 2 * self.centre[1] - self.about_corner
        turned = turn.apply(doubled)
        return RigidMove(turn, ((doubled[0] - turned[0]) // 2, (doubled[1] - turned[1]) // 2))
