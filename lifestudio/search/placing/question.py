"""What is to be tried where, checked and made ready to send to workers."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np

from lifestudio.analysis import motion_of
from lifestudio.analysis.budget import Budget
from lifestudio.analysis.inventory import MOST_CELLS, budget_for
from lifestudio.analysis.objects.periodic import PeriodicObject
from lifestudio.analysis.objects.separation import separate
from lifestudio.analysis.objects.space import Space
from lifestudio.model import Cells, LifeError, Message, Point, Progress, Rect, Universe, portion
from lifestudio.model.orbit import Motion
from lifestudio.model.points import Shape, as_shape, oriented
from lifestudio.model.rules import TwoStateRule
from lifestudio.search.placing.restoring import REACH
from lifestudio.search.placing.touching import too_large
from lifestudio.search.results import MOST_GENERATIONS, MOST_PIECES, Wishes

_MOST_PIECE_CELLS = 1_000
_LONGEST_PIECE = 256
_LONGEST_SIDE = 4_096


class PlacementQuestion(NamedTuple):
    """Coordinates count from `origin`. `nearby` is as much of the design as can reach a piece in time.

    still_lifes   the poses of each piece that is one
    wanted        the poses of what must come out
    baits         a piece may be destroyed, and be made again with the help of later ones
    flight        is the design's, if it is a lone spaceship
    """

    rule: TwoStateRule
    origin: Point
    design: Shape
    nearby: Shape
    own_objects: tuple[Shape, ...]
    poses: tuple[Shape, ...]
    still_lifes: tuple[tuple[Shape, ...], ...]
    wanted: tuple[Shape, ...]
    within: Rect | None
    wishes: Wishes
    baits: bool
    flight: Motion | None

    @property
    def are_still(self) -> bool:
        return set(self.poses) == set(chain(*self.still_lifes))

    @property
    def welds(self) -> bool:
        return self.are_still and self.wishes.weld and self.wishes.by_light_cones

    @property
    def lap(self) -> Motion | None:
        """What is touched in a spaceship's later laps is only what was in its first, further on."""
        return self.flight if self.are_still and not self.within else None


def plane_rule(universe: Universe) -> TwoStateRule:
    if not (rule := universe.rule.two_state) or universe.walls or not universe.topology.is_plane:
        raise LifeError(Message("This search needs the plane, a rule with two states and a range of 1, and no walls."))
    return rule


def ask(design: Universe, pieces: Sequence[Cells], wishes: Wishes, progress: Progress) -> PlacementQuestion:
    rule, starting = plane_rule(design), portion(progress, 0, 0)
    generations, count, within = wishes.generations, wishes.count, wishes.within
    if not (1 <= generations <= MOST_GENERATIONS and 1 <= count <= MOST_PIECES):
        limits = Message(
            "From 1 to {pieces} pieces can be tried, for 1 to {generations} generations.",
            pieces=MOST_PIECES,
            generations=MOST_GENERATIONS,
        )
        raise LifeError(limits)
    if not (design.live and pieces and all(pieces)):
        raise LifeError(Message("Both the design and the piece need some live cells."))
    if design.population > MOST_CELLS:
        raise LifeError(Message("A design to try pieces against can have at most {cells} cells.", cells=MOST_CELLS))
    # Both the piece and the design may be coming at the speed of light.
    near = within.grown(2 * (generations + REACH)) if within else None
    nearby = design.live.cropped(near) if near else design.live
    box = nearby.bounds or Rect(0, 0, 0, 0)
    if max(box.width, box.height) > _LONGEST_SIDE:
        raise too_large()
    origin, cells = (box.left, box.top), design.cells()
    objects = separate(cells - origin, Space.of(rule), budget_for(design, starting))
    kinds = [tuple(poses_of(piece, rule, starting)) for piece in pieces]
    # Nothing happens to spaceships and still lifes until something is destroyed.
    is_quiet = all(one.motion and not one.is_engine for one in objects)
    return PlacementQuestion(
        rule,
        origin,
        as_shape(cells - origin),
        as_shape(nearby.points() - origin),
        tuple(as_shape(one.cells) for one in objects if one.motion and not one.motion.moves),
        tuple(dict.fromkeys(chain(*kinds))),
        tuple(kind for kind in kinds if as_shape(Space.of(rule).step(np.array(kind[0]))) == kind[0]),
        tuple(poses_of(wishes.makes, rule, starting)) if wishes.makes else (),
        within and within.translated(-box.left, -box.top),
        wishes,
        is_quiet or wishes.has_goal,
        objects[0].motion if len(objects) == 1 and objects[0].is_ship else None,
    )


def poses_of(piece: Cells, rule: TwoStateRule, progress: Progress) -> list[Shape]:
    """Each phase in each orientation that the rule allows, once. What is not periodic has one phase."""
    box = piece.bounds
    if not box or piece.population > _MOST_PIECE_CELLS or max(box.width, box.height) > _LONGEST_PIECE:
        limits = Message(
            "A piece can have at most {cells} cells, and be at most {side} across.",
            cells=_MOST_PIECE_CELLS,
            side=_LONGEST_PIECE,
        )
        raise LifeError(limits)
    alone = Universe(piece.translated(-box.left, -box.top), rule)
    phases = [alone.cells()]
    if motion := motion_of(alone, progress):
        phases = list(PeriodicObject(phases[0], motion, Space.of(rule), Budget(1, progress)).phases)
    turned = (oriented(phase, orientation) for orientation in rule.symmetries for phase in phases)
    return list(dict.fromkeys(as_shape(cells - cells.min(axis=0)) for cells in turned))
