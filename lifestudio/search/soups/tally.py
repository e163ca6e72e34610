"""What a run of soups has left."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

SAMPLES = 5
LONGEST_LIVED = 10


class Lifespan(NamedTuple):
    soup: int
    settles_at: int


def longest_of(lifespans: Iterable[Lifespan]) -> tuple[Lifespan, ...]:
    return tuple(sorted(set(lifespans), key=lambda one: (-one.settles_at, one.soup))[:LONGEST_LIVED])


@dataclass(frozen=True)
class Tally:
    """Soups go by their numbers. `samples` has the first few that made each object."""

    soups: int = 0
    seconds: float = field(default=0.0, compare=False)
    census: dict[str, int] = field(default_factory=dict)
    samples: dict[str, tuple[int, ...]] = field(default_factory=dict)
    unsettled: tuple[int, ...] = ()
    longest: tuple[Lifespan, ...] = ()

    def followed_by(self, later: "Tally", seconds: float) -> "Tally":
        """With the soups that come next. The two took that long together."""
        census = Counter(self.census)
        census.update(later.census)
        more = {code: (self.samples.get(code, ()) + soups)[:SAMPLES] for code, soups in later.samples.items()}
        return Tally(
            self.soups + later.soups,
            seconds,
            dict(census),
            self.samples | more,
            self.unsettled + later.unsettled,
            longest_of(self.longest + later.longest),
        )

    @property
    def rarest_first(self) -> list[str]:
        return sorted(self.census, key=lambda code: (self.census[code], code))
