"""One task of a soup search: from a range of numbers to their tally."""

from collections import Counter, defaultdict
from functools import lru_cache

import numpy as np

from lifestudio.analysis import ASH
from lifestudio.analysis.ash.catalogue import NUMBER
from lifestudio.analysis.ash.looking_back import UNKNOWN
from lifestudio.analysis.ash.settler import NEVER, AshTable, Settler
from lifestudio.analysis.ash.stabilising import SETTLED
from lifestudio.model import Progress, portion
from lifestudio.search.soups.recipe import Recipe
from lifestudio.search.soups.tally import LONGEST_LIVED, SAMPLES, Lifespan, Tally, longest_of

Lifespans = tuple[Lifespan, ...]


class CensusTaker:
    """It remembers the longest lives that it has seen, so as not to date soups that cannot be among them."""

    def __init__(self, recipe: Recipe) -> None:
        assert recipe.rule.two_state
        ASH.warm_up()
        self._recipe, self._settler = recipe, Settler.of(recipe.rule.two_state)
        self._longest: Lifespans = ()

    @staticmethod
    @lru_cache(maxsize=1)
    def of(recipe: Recipe) -> "CensusTaker":
        return CensusTaker(recipe)

    def tally(self, numbers: range, progress: Progress) -> Tally:
        """Its `longest` may leave out soups that are beaten by earlier ones."""
        census: Counter[str] = Counter()
        samples: dict[str, set[int]] = defaultdict(set)
        results, longest = [], tuple(lifespan for lifespan in self._longest if lifespan.soup < numbers.start)
        dated_after = _to_beat(longest) or NEVER
        for table in self._settler.tables(*self._recipe.cells(numbers), dated_after, progress=progress):
            _count(table, numbers.start, census, samples)
            results.append(table.results)
        result = np.concatenate(results)
        self._longest = self._longest_with(longest, numbers, result, portion(progress, 1, 1))
        return Tally(
            len(numbers),
            census=dict(census),
            samples={code: tuple(sorted(soups)[:SAMPLES]) for code, soups in samples.items()},
            unsettled=tuple(numbers[index] for index in np.flatnonzero(result["verdict"] != SETTLED).tolist()),
            longest=tuple(lifespan for lifespan in self._longest if lifespan.soup in numbers),
        )

    def _longest_with(self, longest: Lifespans, numbers: range, results: np.ndarray, progress: Progress) -> Lifespans:
        # A time by which each soup had settled, or -1.
        latest = np.where(results["verdict"] == SETTLED, np.maximum(results["time"], results["settles_at"]), -1)
        for index in np.argsort(-latest).tolist():
            if latest[index] < _to_beat(longest):
                break
            settles_at: int | None = int(results["settles_at"][index])
            if settles_at == UNKNOWN:
                (ash,) = self._settler.ashes([self._recipe.cells([numbers[index]])[0]], dated=True, progress=progress)
                settles_at = ash.settles_at if ash else None
            if settles_at is not None:
                longest = longest_of([*longest, Lifespan(numbers[index], settles_at)])
        return longest


def _to_beat(longest: Lifespans) -> int:
    return longest[-1].settles_at if len(longest) == LONGEST_LIVED else 0


def _count(table: AshTable, first_soup: int, census: Counter[str], samples: dict[str, set[int]]) -> None:
    """Tables come in order, so an object that has its samples needs no more."""
    numbers, owners = table.places[:, NUMBER].copy(), table.owners
    sampled = {code for code, soups in samples.items() if len(soups) >= SAMPLES}
    for number, count in zip(*(part.tolist() for part in np.unique(numbers, return_counts=True)), strict=True):
        for code in table.clusters[number].codes:
            census[code] += count
            if code not in sampled:
                samples[code].update((first_soup + owners[numbers == number]).tolist())
