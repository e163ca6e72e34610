"""Noticing that a run has come back to a pattern that it has seen."""

from collections.abc import Callable, Hashable

from lifestudio.model.pattern import Pattern

_FIRST_REMEMBERED = 16


class CycleWatch:
    """Brent's method, on glimpses taken now and then: remember one at each power of two, and watch for its return."""

    def __init__(self) -> None:
        self.period = 0  # a multiple of the true one, or 0 until one is seen
        self._glimpses = 0
        self._remembered: tuple[int, Hashable, Pattern] | None = None

    def glimpse(self, generation: int, checksum: Hashable, pattern: Callable[[], Pattern]) -> None:
        """The checksum only spares it most calls for the pattern."""
        self._glimpses += 1
        if self._remembered:
            then, their_checksum, their_pattern = self._remembered
            if checksum == their_checksum and generation > then and pattern() == their_pattern:
                self.period = generation - then
        if self._glimpses >= _FIRST_REMEMBERED and self._glimpses.bit_count() == 1:
            self._remembered = generation, checksum, pattern()
