"""The tree itself and its tiers: assembling it, and changing its root without changing its cells."""

import threading
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

Ids = NDArray[np.int32]
EXACT_FLOATS = 2**53


@dataclass
class _Buffer:
    rows: np.ndarray
    populations: NDArray[np.float64]
    used: int
    lock: threading.Lock = field(default_factory=threading.Lock)


class Tier:
    """All the squares of one size: a read-only view of the start of a buffer.

    An edit appends its few new squares past the end of every existing view, so a thousand edits of a large
    pattern share one copy of it. Populations are floats, exact below 2⁵³.
    """

    def __init__(self, buffer: _Buffer) -> None:
        self._buffer = buffer
        self.rows = buffer.rows[: buffer.used]
        self.populations = buffer.populations[: buffer.used]
        self.rows.flags.writeable = self.populations.flags.writeable = False

    @classmethod
    def of(cls, rows: np.ndarray, populations: NDArray[np.float64]) -> "Tier":
        """Takes ownership of the arrays, whose first row must be the empty square."""
        return cls(_Buffer(rows, populations, len(rows)))

    def __reduce__(self) -> tuple:
        return Tier.of, (self.rows, self.populations)

    @property
    def nbytes(self) -> int:
        return self.rows.nbytes + self.populations.nbytes

    def extended(self, rows: np.ndarray, populations: NDArray[np.float64]) -> tuple["Tier", Ids]:
        """A tier that also holds the rows, and the id of each there: 0 for the empty ones."""
        alive = populations > 0
        count = int(np.count_nonzero(alive))
        if count < len(rows):
            rows, populations = rows[alive], populations[alive]
        with self._buffer.lock:
            buffer = self._buffer if self._buffer.used + count <= len(self._buffer.rows) else self._roomier(count)
            first = buffer.used
            buffer.used += count
            buffer.rows[first : buffer.used] = rows
            buffer.populations[first : buffer.used] = populations
            tier = Tier(buffer)
        ids = np.zeros(len(alive), np.int32)
        ids[alive] = np.arange(first, first + count)
        return tier, ids

    def _roomier(self, extra: int) -> _Buffer:
        used = len(self.rows)
        capacity = used + extra + used // 2
        buffer = _Buffer(np.empty((capacity, self.rows.shape[1]), self.rows.dtype), np.empty(capacity), used)
        buffer.rows[:used] = self.rows
        buffer.populations[:used] = self.populations
        return buffer


LEAF_LEVEL = 5
LEAF_SIDE = 1 << LEAF_LEVEL
NW, NE, SW, SE = QUADRANTS = range(4)
QUADRANT_OFFSETS = np.array([(0, 0), (1, 0), (0, 1), (1, 1)])

Leaves = NDArray[np.uint32]

# These have no room to spare, so extending them always makes a new buffer.
_NO_LEAVES = Tier.of(np.zeros((1, LEAF_SIDE), np.uint32), np.zeros(1))
_NO_BRANCHES = Tier.of(np.zeros((1, 4), np.int32), np.zeros(1))


@dataclass(frozen=True, eq=False)
class Tree:
    """`root` is a row of the last tier, which is never the leaves. Tiers may hold rows that the root does not use."""

    tiers: tuple[Tier, ...]
    root: int

    @property
    def depth(self) -> int:
        return len(self.tiers) - 1

    @property
    def reach(self) -> int:
        """Half the side of the root."""
        return LEAF_SIDE << (self.depth - 1)

    @cached_property
    def nbytes(self) -> int:
        return sum(tier.nbytes for tier in self.tiers)

    def grown(self, depth: int) -> "Tree":
        """The same cells under a root of at least that depth, about the same centre."""
        tree = self
        while tree.depth < depth:
            padded = np.zeros((4, 4), np.int32)
            padded[QUADRANTS, QUADRANTS[::-1]] = tree.tiers[-1].rows[tree.root]
            builder = Builder(tree.tiers, first=tree.depth)
            tree = builder.finish(builder.add(padded))
        return tree

    def trimmed(self) -> "Tree":
        """The same cells under the smallest root about the same centre."""
        depth, children = self.depth, self.tiers[-1].rows[self.root]
        while depth > 1:
            grandchildren = self.tiers[depth - 1].rows[children]
            inner = grandchildren[QUADRANTS, QUADRANTS[::-1]]
            if np.count_nonzero(inner) != np.count_nonzero(grandchildren):
                break
            depth, children = depth - 1, inner
        return self if depth == self.depth else Builder(self.tiers, first=depth).finish(children)

    def arrays(self) -> tuple[Leaves, list[Ids]]:
        """The leaves and each tier of branches, with only the rows in use. The root is the very last row."""
        used = np.array([0, self.root] if self.root else [0])
        branches = []
        for depth in range(self.depth, 0, -1):
            rows = self.tiers[depth].rows[used]
            wanted = np.zeros(len(self.tiers[depth - 1].rows), bool)
            wanted[rows] = True
            branches.append((np.cumsum(wanted, dtype=np.int32) - 1)[rows])
            used = np.flatnonzero(wanted)
        return self.tiers[0].rows[used], branches[::-1]

    @classmethod
    def from_arrays(cls, leaves: Leaves, branches: Sequence[Ids]) -> "Tree":
        """Each array of branches numbers rows of the array before it, and the root is the very last row."""
        builder = Builder()
        ids = builder.add(leaves)
        for rows in branches[:-1]:
            ids = builder.add(ids[rows])
        return builder.finish(ids[branches[-1][-1]])


EMPTY_TREE = Tree((_NO_LEAVES, _NO_BRANCHES), 0)


class Builder:
    """Adds one tier after another from the bottom up, on top of the rows that `base` already has."""

    def __init__(self, base: Sequence[Tier] = (), first: int = 0) -> None:
        self._base = base
        self._tiers = list(base[:first])

    def add(self, rows: np.ndarray) -> Ids:
        depth = len(self._tiers)
        if depth:
            nw, ne, sw, se = self._tiers[-1].populations.take(rows).T
            populations = nw + ne + sw + se
        else:
            rows = np.ascontiguousarray(rows, np.uint32)
            populations = np.bitwise_count(rows.view(np.uint64)).sum(axis=1, dtype=np.uint16).astype(float)
        tier = self._base[depth] if depth < len(self._base) else _NO_BRANCHES if depth else _NO_LEAVES
        tier, ids = tier.extended(rows, populations)
        self._tiers.append(tier)
        return ids

    def finish(self, root_children: Ids) -> Tree:
        (root,) = self.add(root_children.reshape(1, 4))
        return Tree(tuple(self._tiers), int(root))


def distinct_rows(rows: np.ndarray) -> tuple[np.ndarray, Ids]:
    """The distinct rows in order, and where each row went. `np.unique(axis=0)` does this many times slower."""
    order = np.lexsort(rows.T[::-1])
    ordered = rows[order]
    is_new = np.ones(len(rows), bool)
    is_new[1:] = (ordered[1:] != ordered[:-1]).any(axis=1)
    places = np.empty(len(rows), np.int32)
    places[order] = np.cumsum(is_new) - 1
    return ordered[is_new], places


def unpack(words: np.ndarray) -> NDArray[np.bool_]:
    """The bits of each row of words, lowest first."""
    return np.unpackbits(np.ascontiguousarray(words).view(np.uint8), axis=-1, bitorder="little").view(bool)


def pack(cells: NDArray[np.bool_]) -> NDArray[np.uint32]:
    """The inverse of `unpack`, for rows whose length is a multiple of 32."""
    return np.ascontiguousarray(np.packbits(cells, axis=-1, bitorder="little")).view(np.uint32)
