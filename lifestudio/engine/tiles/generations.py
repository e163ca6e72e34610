"""Tiles for Generations rules. The pool holds the occupied cells, and further planes hold the bits of their ages.

A cell's age is its state less one, so the live cells are those of age 0.
"""

from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lifestudio.engine.own_circuits import EngineKernels
from lifestudio.engine.patch import WORDS, Evolver, evolve_many, evolver_of_many
from lifestudio.engine.rule_circuits import RuleCircuit, circuit_with_corrections
from lifestudio.engine.stepper import Housekeeping, aligned_zeros, copying, pattern_from_leaves
from lifestudio.engine.tiles.layout import SIDE, TilePool
from lifestudio.engine.tiles.stepper import Tiles
from lifestudio.engine.tiles.stepping import QUARTER, Rounds, expect, gather, keep, present_and_future, rounds_of
from lifestudio.jit.decorators import inlined
from lifestudio.jit.simd import NOTHING, WIDE_LANES, Integer, Memory, Vector, on_the_stack, unrolled
from lifestudio.model import Pattern, Universe
from lifestudio.model.limits import MAX_STATES
from lifestudio.model.rules import GenerationsRule, parse_rule

BATCH_WORDS = 4 * QUARTER * WORDS
# The patches of a batch are in planes too: the live cells, the occupied ones, and then each bit of the ages.
_LIVE, _OCCUPIED, _FIRST_BIT = range(3)
_WORDS_IN_ALL_PLANES = (_FIRST_BIT + (MAX_STATES - 2).bit_length()) * BATCH_WORDS


class Ages(NamedTuple):
    circuit: RuleCircuit
    oldest: int
    planes: NDArray[np.uint32]  # [bit, word], each like `TilePool.cells`
    spare: NDArray[np.uint32]  # their other buffers


def _kernel_of(evolve: Evolver) -> Rounds[Ages]:
    @inlined
    def visit(
        pool: TilePool, ages: Ages, stride: int, batch: np.ndarray, ahead: np.ndarray, changes: np.ndarray
    ) -> None:
        bits, words = len(ages.planes), len(batch) * WORDS
        patches = on_the_stack(_WORDS_IN_ALL_PLANES, np.uint32)
        for plane in range(bits + 1):
            present, future = _buffers(pool, ages, plane)
            gather(pool, present, batch, patches[(_OCCUPIED + plane) * BATCH_WORDS :], False)
        for word in range(0, words, WIDE_LANES):
            _find_live(patches, word, bits)
        for generation in range(stride):
            for plane in range(bits + 1):
                present, future = _buffers(pool, ages, plane)
                expect(pool, present, future, ahead, generation * QUARTER)
            evolve(patches[:words], 1, ages.circuit)
            # Up to five states get code of their own, in which the loops over bits are gone.
            if bits == 1:
                _age_all(patches, words, 1, ages.oldest)
            elif bits == 2:
                _age_all(patches, words, 2, ages.oldest)
            else:
                _age_all(patches, words, bits, ages.oldest)
        for plane in range(bits + 1):
            present, future = _buffers(pool, ages, plane)
            keep(patches[(_OCCUPIED + plane) * BATCH_WORDS :], batch, present, future, stride, changes, False)

    return rounds_of(visit)


@inlined
def _buffers(pool: TilePool, ages: Ages, plane: int) -> tuple[np.ndarray, np.ndarray]:
    """Of the occupied cells, and then of each bit."""
    cells, spare = (ages.planes[plane - 1], ages.spare[plane - 1]) if plane else (pool.cells, pool.spare)
    return present_and_future(pool, cells, spare)


@inlined
def _age_all(patches: np.ndarray, words: int, bits: int, oldest: int) -> None:
    for word in range(0, words, WIDE_LANES):
        _age(patches, word, bits, oldest)


def _place(word: Integer, plane: Integer | int) -> Integer:
    return word + plane * BATCH_WORDS


def _unlike(patches: Memory, word: Integer, bits: Integer, age: Integer) -> Vector:
    """The cells that are not of that age."""

    def with_bit(found: list[Vector], bit: Integer) -> list[Vector]:
        wanted = ((age >> bit & 1) * -1).in_every_lane(WIDE_LANES)
        return [found[0] | patches[_place(word, bit + _FIRST_BIT)] ^ wanted]

    return bits.fold(with_bit, [patches[word] & 0], step=1)[0]


@unrolled(NOTHING)
def _find_live(patches: Memory, word: Integer, bits: Integer) -> None:
    patches = patches.by(WIDE_LANES)
    patches[_place(word, _LIVE)] = patches[_place(word, _OCCUPIED)] & ~_unlike(patches, word, bits, bits & 0)


@unrolled(NOTHING)
def _age(patches: Memory, word: Integer, bits: Integer, oldest: Integer) -> None:
    """The live plane holds the cells that the rule favours. Any other that is occupied grows older, or is removed."""
    patches = patches.by(WIDE_LANES)
    alive = patches[_place(word, _LIVE)] & ~_unlike(patches, word, bits, bits & 0)
    staying = patches[_place(word, _OCCUPIED)] & ~alive & _unlike(patches, word, bits, oldest)

    def carried(carries: list[Vector], bit: Integer) -> list[Vector]:
        ages = patches[place := _place(word, bit + _FIRST_BIT)]
        patches[place] = (ages ^ carries[0]) & staying
        return [ages & carries[0]]

    bits.fold(carried, [staying], step=1)
    patches[_place(word, _LIVE)], patches[_place(word, _OCCUPIED)] = alive, staying | alive


_KERNELS = EngineKernels(
    __name__, _kernel_of(evolve_many), circuit_with_corrections, lambda logic: _kernel_of(evolver_of_many(logic))
)


def _empty_planes(bits: int, tiles: int) -> NDArray[np.uint32]:
    """For both buffers."""
    return aligned_zeros(2 * bits * tiles * SIDE, np.uint32).reshape(2, bits, -1)


class GenerationsTiles(Tiles):
    _rule: Ages

    def __init__(self, universe: Universe, memory_budget: int) -> None:
        assert isinstance(universe.rule, GenerationsRule)
        oldest, runner = universe.rule.states - 2, _KERNELS.runner_for(universe.rule.base)
        ages = Ages(runner.circuit, oldest, *_empty_planes(oldest.bit_length(), 1))
        super().__init__(universe, memory_budget, runner, ages, oldest.bit_length())

    def _loading(self, universe: Universe) -> Housekeeping:
        yield from super()._loading(universe)
        borrow = universe.live
        for bit in range(self._bits):
            plane = universe.pattern.plane(bit)
            yield from self._pasting(plane ^ borrow, partial(self._plane_of, bit))
            borrow -= plane

    def _plane_of(self, bit: int) -> NDArray[np.uint32]:
        return self._rule.planes[bit]

    def _swap_buffers(self) -> None:
        super()._swap_buffers()
        self._rule = self._rule._replace(planes=self._rule.spare, spare=self._rule.planes)

    def _moving_to(self, new: TilePool) -> Housekeeping:
        old, used = self._rule, self._counts["used"] * SIDE
        ages = Ages(old.circuit, old.oldest, *_empty_planes(self._bits, len(new.tiles)))
        for source, target in zip((*old.planes, *old.spare), (*ages.planes, *ages.spare), strict=True):
            yield from copying(source[:used], target)
        yield from super()._moving_to(new)
        self._rule = ages

    def pattern(self) -> Pattern:
        places, carry = self._leaves(self._pool.cells)
        planes = []
        for plane in self._rule.planes:
            _, ages = self._leaves(plane)
            planes.append(ages ^ carry)
            carry &= ages
        return pattern_from_leaves(places, [*planes, carry], self._centre)


STEPPER = GenerationsTiles


def warm_up(*rules: str) -> None:
    GenerationsTiles.rehearse(Universe.from_cells([(0, 0)], parse_rule("B2/S/C3")))
    _KERNELS.warm_up(*rules)
