"""A rule and a topology as analysis needs them, and the passage between a world and the plane that its copies tile."""

import math
from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from lifestudio.analysis import kernels
from lifestudio.analysis.kernels import stepping
from lifestudio.analysis.kernels.stepping import PackedSpace
from lifestudio.analysis.reassembly import reassembled
from lifestudio.model import Cells, Topology, Universe
from lifestudio.model.geometry import IDENTITY, RigidMove
from lifestudio.model.orbit import Motion
from lifestudio.model.points import Points, in_reading_order
from lifestudio.model.rules import TwoStateRule
from lifestudio.model.rules.neighbourhood import CENTRE, OFFSETS, STATES
from lifestudio.model.topology import PLANE, Join

# Past the limit of coordinates, so that an object there is not taken to meet an edge.
_ENDLESS_MARGIN = 2**40
_QUICK_LEAF_WORK, _SLOW_LEAF_WORK = 0.25, 4


class Space:
    """Its arrays have an entry for each axis.

    endless     there are no edges
    dead_ends   past the edges everything is dead
    turning     crossing the join mirrors or turns things
    distorting  and the rule lacks that symmetry, so an object may not survive the crossing
    laps        how far along it the tiling repeats exactly, or 0
    slide       how far along it the tiling slides with each lap of the other axis
    """

    def __init__(self, rule: TwoStateRule, topology: Topology = PLANE) -> None:
        self.rule, self.topology = rule, topology
        world, joins = topology.habitat, (topology.side_join, topology.end_join)
        self.endless = np.array([join is Join.ENDLESS for join in joins])
        self.dead_ends = np.array([join is Join.NONE for join in joins])
        margin = _ENDLESS_MARGIN * self.endless
        self.corner, self.size = world[:2] - margin, world[2:] + 2 * margin
        turns = [copy.orientation if copy else IDENTITY for copy in topology.next_copies]
        self.turning = np.array([turn != IDENTITY for turn in turns])
        self.distorting = np.array([turn != IDENTITY and turn not in rule.symmetries for turn in turns])
        self.laps = self.size * (1 + self.turning) * [join.can_be_crossed for join in joins]
        self.slide = -np.array([topology.shift_x, topology.shift_y]) * (not self.turning.any())
        (left, top), (width, height) = self.corner.tolist(), self.size.tolist()
        tiling = topology.tiling._replace(left=left, top=top, width=width, height=height)
        effects, inverted, neighbours = _tables(rule)
        self.packed = PackedSpace(effects, inverted, neighbours, tiling, _adjacent_copies(topology))

    @staticmethod
    @lru_cache(maxsize=16)
    def of(rule: TwoStateRule, topology: Topology = PLANE) -> "Space":
        """Shared, since setting one up takes a tenth as long as a small pattern's fate."""
        return Space(rule, topology)

    @cached_property
    def plane(self) -> "Space":
        return Space.of(self.rule)

    @cached_property
    def is_hexagonal(self) -> bool:
        return self.rule.is_hexagonal

    @cached_property
    def copies_in_a_lap(self) -> list[RigidMove]:
        """The world itself first. Every other copy is one of these, whole laps away."""
        world, (across, down) = self.topology.habitat, self.turning.tolist()
        lap = world._replace(width=world.width * (1 + across), height=world.height * (1 + down))
        return list({copy.placement.orientation: copy.placement for copy in self.topology.copies(lap)}.values())

    def step(self, cells: Points) -> Points:
        return kernels.step(cells, self.packed)

    def universe_of(self, cells: Points) -> Universe:
        return Universe(Cells.from_points(cells), self.rule, self.topology)

    def work_of_engine(self, cells: Cells, generations: int) -> int:
        """In the units of a `Budget`. Strips and tubes have a slower engine."""
        is_quick = self.topology.is_plane or self.topology.is_finite
        return round(generations * cells.leaf_count * (_QUICK_LEAF_WORK if is_quick else _SLOW_LEAF_WORK))

    def folded(self, cells: Points) -> Points:
        """The cells of the world that points of the tiling stand for, in the same order."""
        return kernels.folded(np.ascontiguousarray(cells), self.packed) if self.topology.has_joins else cells

    def reassembled(self, cells: Points) -> Points:
        return in_reading_order(reassembled(cells, self.topology)) if self.topology.has_joins else cells

    def return_time(self, motion: Motion) -> int:
        """After how long an object that is free to go round the world is sure to be back, but for endless axes."""
        period, distances = motion.period, list(motion.displacement)
        laps, slide = self.laps.tolist(), self.slide.tolist()
        for axis in (1, 0) if slide[0] else (0, 1):
            if laps[axis]:
                repeats = laps[axis] // math.gcd(laps[axis], distances[axis])
                period, distances = period * repeats, [distance * repeats for distance in distances]
                distances[1 - axis] -= distances[axis] // laps[axis] * slide[1 - axis]
        return period


def _adjacent_copies(topology: Topology) -> Points:
    copies = topology.copies(topology.habitat.grown(1)) if topology.has_joins else []
    rows = [[*move.matrix.ravel(), *move.offset] for move, *_ in copies if move != RigidMove()]
    return np.array(rows, np.int64).reshape(-1, stepping.COPY_FIELDS)


def _tables(rule: TwoStateRule) -> tuple[NDArray[np.uint8], int, int]:
    """The rule's part of `PackedSpace`."""
    states = np.arange(STATES)
    lives = np.frombuffer(rule.table, np.uint8) != rule.births_from_nothing
    part_lives = lives.copy()
    for bit in OFFSETS:
        part_lives |= part_lives[states & ~bit]
    effects = np.select([lives, states & CENTRE > 0, part_lives], [stepping.LIVES, stepping.DIES, stepping.STIFLES])
    neighbours = CENTRE | sum(bit for bit in OFFSETS if (lives != lives[states ^ bit]).any())
    return effects.astype(np.uint8), int(rule.births_from_nothing), neighbours
