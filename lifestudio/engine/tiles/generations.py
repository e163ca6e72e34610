"""Tiles for Generations rules. The pool holds the occupied cells, and further planes hold the bits of their ages.

A cell's age is its state less one, so the live cells are those of age 0.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lifestudio.engine.circuits import Circuit
from lifestudio.engine.corrections import circuit_with_corrections
from lifestudio.engine.patch import PATCH, VECTORS, Patch, evolved
from lifestudio.engine.snapshots import pattern_from_leaves
from lifestudio.engine.stepper import Chore, aligned_zeros, copying, portions
from lifestudio.engine.tiles.layout import BYTES_PER_TILE, WORDS, Pool
from lifestudio.engine.tiles.leaves import paste
from lifestudio.engine.tiles.stepper import LEAVES_AT_ONCE, Tiles
from lifestudio.engine.tiles.stepping import commit, expect, keep, patch_at, rounds_of
from lifestudio.jit.decorators import inlined
from lifestudio.jit.simd import LANES, NOTHING, Integer, Memory, Vector, unrolled
from lifestudio.model.pattern import Pattern
from lifestudio.model.rules import GenerationsRule, Rule
from lifestudio.model.universe import Universe

_FUEL_PER_COST, _FUEL_PER_PLANE = 60, 50


class Ages(NamedTuple):
    circuit: Circuit
    oldest: int
    planes: NDArray[np.uint32]  # [bit, word], each like `Pool.cells`
    pending: NDArray[np.uint32]  # each like `Pool.pending`
    patches: NDArray[np.uint32]  # a patch for each bit, of the tile in hand


@inlined
def _visit(pool: Pool, ages: Ages, stride: int, queue: np.ndarray, first: int, end: int) -> int:
    """Up to five states get code of their own, in which the loops over bits are gone."""
    bits = len(ages.planes)
    if bits == 1:
        _visit_with(1, pool, ages, stride, queue, first, end)
    elif bits == 2:
        _visit_with(2, pool, ages, stride, queue, first, end)
    else:
        _visit_with(bits, pool, ages, stride, queue, first, end)
    return (end - first) * (_FUEL_PER_COST * ages.circuit.cost + _FUEL_PER_PLANE * bits)


@inlined
def _visit_with(bits: int, pool: Pool, ages: Ages, stride: int, queue: np.ndarray, first: int, end: int) -> None:
    patches = ages.patches
    for place in range(first, end):
        expect(pool, queue, place)
        tile = queue[np.uint64(place)]
        occupied = patch_at(pool, pool.cells, tile)
        for bit in range(bits):
            _put(patches, bit, patch_at(pool, ages.planes[bit], tile))
        for _ in range(stride):
            dying = _dying(patches, bits)
            favoured = evolved(_without(occupied, dying), 1, ages.circuit)
            occupied = _aged(occupied, _without(favoured, dying), patches, bits, ages.oldest)
        before = tile if stride else np.uint32(0)
        directions = keep(occupied, pool.pending, place, pool.cells, before)
        for bit in range(bits):
            directions |= keep(_get(patches, bit), ages.pending[bit], place, ages.planes[bit], before)
        pool.notes[np.uint64(place)] = directions


@inlined
def _commit(pool: Pool, ages: Ages, place: int, tile: int) -> None:
    commit(pool.pending, place, pool.cells, tile)
    for bit in range(len(ages.planes)):
        commit(ages.pending[bit], place, ages.planes[bit], tile)


def _read(patches: Memory, bit: Integer) -> Patch:
    return [patches[bit * WORDS + vector * LANES] for vector in range(VECTORS)]


def _write(patches: Memory, bit: Integer, patch: Patch) -> None:
    for vector, rows in enumerate(patch):
        patches[bit * WORDS + vector * LANES] = rows


_get, _put = unrolled(PATCH)(_read), unrolled(NOTHING)(_write)


@unrolled(PATCH)
def _without(patch: Patch, other: Patch) -> Patch:
    return [rows & ~others for rows, others in zip(patch, other, strict=True)]


@unrolled(PATCH)
def _dying(patches: Memory, bits: Integer) -> Patch:
    def with_bit(dying: Patch, bit: Integer) -> Patch:
        return [rows | more for rows, more in zip(dying, _read(patches, bit), strict=True)]

    return bits.fold(with_bit, [patches[0] & 0] * VECTORS, step=1)


@unrolled(PATCH)
def _aged(occupied: Patch, alive: Patch, patches: Memory, bits: Integer, oldest: Integer) -> Patch:
    """Adds one to the age of each occupied cell that is not to be alive, or removes it. Returns the occupied cells."""

    def younger(found: Patch, bit: Integer) -> Patch:
        wanted = ((oldest >> bit & 1) * -1).in_every_lane()
        return [rows | ages ^ wanted for rows, ages in zip(found, _read(patches, bit), strict=True)]

    def carried(carries: Patch, bit: Integer) -> Patch:
        ages = _read(patches, bit)
        _write(patches, bit, [(ages[v] ^ carries[v]) & staying[v] for v in range(VECTORS)])
        return [rows & carry for rows, carry in zip(ages, carries, strict=True)]

    young: list[Vector] = bits.fold(younger, [occupied[0] & 0] * VECTORS, step=1)
    staying = [occupied[v] & ~alive[v] & young[v] for v in range(VECTORS)]
    bits.fold(carried, staying, step=1)
    return [rows | more for rows, more in zip(staying, alive, strict=True)]


_run = rounds_of(_visit, _commit)


class GenerationsTiles(Tiles):
    def __init__(self, universe: Universe, memory_budget: int) -> None:
        assert isinstance(universe.rule, GenerationsRule)
        oldest = universe.rule.states - 2
        self._bits = oldest.bit_length()
        self._bytes_per_tile = BYTES_PER_TILE + self._bits * 2 * WORDS * np.uint32().nbytes
        patches = aligned_zeros(self._bits * WORDS, np.uint32)
        circuit = circuit_with_corrections(universe.rule.base)
        self._ages = Ages(circuit, oldest, self._empty_planes(1), self._empty_planes(1), patches)
        super().__init__(universe, memory_budget)

    def _empty_planes(self, tiles: int) -> NDArray[np.uint32]:
        return aligned_zeros(self._bits * tiles * WORDS, np.uint32).reshape(self._bits, -1)

    def _loading(self, universe: Universe) -> Chore:
        yield from super()._loading(universe)
        borrow = universe.live
        for bit in range(self._bits):
            plane = universe.pattern.plane(bit)
            places, leaves = (plane ^ borrow).recentred(self._centre).leaves()
            for part in portions(len(leaves), LEAVES_AT_ONCE):
                paste(self._pool, self._ages.planes[bit], places[part], leaves[part])
                yield
            borrow -= plane

    def _run(self, stride: int, rounds: int, fuel: int) -> int:
        return _run(self._pool, self._ages, stride, rounds, fuel)

    @property
    def _most_tiles(self) -> int:
        return self.memory_budget // self._bytes_per_tile

    def _moving_to(self, new: Pool) -> Chore:
        old, used = self._ages, self._counts["used"] * WORDS
        ages = old._replace(planes=self._empty_planes(len(new.tiles)), pending=self._empty_planes(len(new.tiles)))
        for source, target in zip((*old.planes, *old.pending), (*ages.planes, *ages.pending), strict=True):
            yield from copying(source[:used], target)
        yield from super()._moving_to(new)
        self._ages = ages

    def pattern(self) -> Pattern:
        places, carry = self._leaves(self._pool.cells)
        planes = []
        for plane in self._ages.planes:
            _, ages = self._leaves(plane)
            planes.append(ages ^ carry)
            carry &= ages
        return pattern_from_leaves(places, [*planes, carry], self._centre)

    @property
    def nbytes(self) -> int:
        return len(self._pool.tiles) * self._bytes_per_tile


STEPPER = GenerationsTiles


def warm_up() -> None:
    GenerationsTiles.rehearse(Universe.from_cells([(0, 0)], Rule.parse("B2/S/C3")))
