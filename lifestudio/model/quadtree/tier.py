"""All the squares of one size, in storage that edited copies share."""

import threading
from dataclasses import dataclass, field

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
    """A read-only view of the start of a buffer.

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
