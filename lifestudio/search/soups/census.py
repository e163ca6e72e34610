"""One task of a soup search: from a range of numbers to their tally."""

from collections import Counter, defaultdict
from functools import lru_cache

import numpy as np

from lifestudio.analysis import ASH
from lifestudio.analysis.ash.catalogue import NUMBER
from lifestudio.analysis.ash.looking_back import UNKNOWN
from lifestudio.analysis.ash.settler import AshTable, Settler
from lifestudio.analysis.ash.stabilising import SETTLED
from lifestudio.model import Progress
from lifestudio.search.soups.recipe import Recipe
from lifestudio.search.soups.tally import LONGEST_LIVED, SAMPLES, Lifespan, Tally, longest_of


class CensusTaker:
    """It remembers the longest lives that it has seen, so as not to date soups that cannot be among them."""

    def __init__(self, recipe: Recipe) -> None:
        assert recipe.rule.two_state
        ASH.warm_up()
        self._recipe, self._settler = recipe, Settler.of(recipe.rule.two_state)
        self._longest: tuple[Lifespan, ...] = ()

    @staticmethod
    @lru_cache(maxsize=1)
    def of(recipe: Recipe) -> "CensusTaker":
        return CensusTaker(recipe)

    def tally(self, numbers: range, progress: Progress) -> Tally:
        """Its `longest` may leave out soups that are beaten by earlier ones."""
        census: Counter[str] = Counter()
        samples: dict[str, set[int]] = defaultdict(set)
        longest, unsettled = tuple(lifespan for lifespan in self._longest if lifespan.soup < numbers.start), []
        to_beat = longest[-1].settles_at if len(longest) == LONGEST_LIVED else 0
        for table in self._settler.tables(*self._recipe.cells(numbers), to_beat, progress=progress):
            _count(table, numbers.start, census, samples)
            soups, results = numbers[table.first :], table.results
            unsettled += [soups[index] for index in np.flatnonzero(results["verdict"] != SETTLED).tolist()]
            dated = np.flatnonzero(results["settles_at"] != UNKNOWN).tolist()
            longest += tuple(Lifespan(soups[index], int(results["settles_at"][index])) for index in dated)
        self._longest = longest_of(longest)
        return Tally(
            len(numbers),
            census=dict(census),
            samples={code: tuple(sorted(soups)[:SAMPLES]) for code, soups in samples.items()},
            unsettled=tuple(unsettled),
            longest=tuple(lifespan for lifespan in self._longest if lifespan.soup in numbers),
        )


def _count(table: AshTable, first_soup: int, census: Counter[str], samples: dict[str, set[int]]) -> None:
    """Tables come in order, so an object that has its samples needs no more."""
    numbers, owners = table.places[:, NUMBER].copy(), table.owners
    sampled = {code for code, soups in samples.items() if len(soups) >= SAMPLES}
    for number, count in zip(*(part.tolist() for part in np.unique(numbers, return_counts=True)), strict=True):
        for code in table.clusters[number].codes:
            census[code] += count
            if code not in sampled:
                samples[code].update((first_soup + owners[numbers == number]).tolist())
