"""The tally of a soup search as the gallery shows it."""

from collections.abc import Callable
from typing import NamedTuple

from lifestudio import analysis, formats
from lifestudio.analysis.library import name_of
from lifestudio.model.cells import Cells
from lifestudio.model.design import Design
from lifestudio.model.geometry import ORIENTATIONS
from lifestudio.model.messages import Message, excerpt
from lifestudio.model.progress import Progress, portion
from lifestudio.model.rules import Rule
from lifestudio.search.soups import Recipe, Tally
from lifestudio.ui.life.find.search import Result
from lifestudio.ui.settings.text import decimal, number, shown, tr

_KINDS = {"xq": Message("Spaceships"), "xp": Message("Oscillators"), "xs": Message("Still lifes")}
_LONGEST_LIVED, _UNSETTLED = Message("Longest-lived soups"), Message("Soups that did not settle")
FILTERS = *_KINDS.values(), _LONGEST_LIVED, _UNSETTLED

# That many of the longest-lived soups come before the objects, so that both are in sight.
_LEADING_SOUPS = 3
_MOST_UNSETTLED = 100
_EFFORT = 24


class Source(NamedTuple):
    """The key of a result: a soup, or an object with the first soup that made it."""

    soup: int
    apgcode: str | None = None


class Census:
    """It remembers the pictures, which do not change as the tally grows."""

    def __init__(self, recipe: Recipe, own_name_of: Callable[[str, Rule], str | None]) -> None:
        self.recipe, self.tally, self._own_name_of = recipe, Tally(), own_name_of
        self._pictures: dict[Source, Cells] = {}

    def results(self, tally: Tally, progress: Progress) -> list[Result]:
        objects = [self._object(code, tally, progress) for code in tally.rarest_first]
        lives = [
            self._soup(
                soup, tr("{count} gen.", count=time), tr("Settles at generation {time}.", time=time), _LONGEST_LIVED
            )
            for soup, time in tally.longest
        ]
        unsettled = [
            self._soup(soup, tr("Not settled"), tr("It grows, or was not shown to settle."), _UNSETTLED)
            for soup in tally.unsettled[:_MOST_UNSETTLED]
        ]
        return [*lives[:_LEADING_SOUPS], *objects, *lives[_LEADING_SOUPS:], *unsettled]

    def _object(self, code: str, tally: Tally, progress: Progress) -> Result:
        source, count, rule = Source(tally.samples[code][0], code), tally.census[code], self.recipe.rule
        if source not in self._pictures:
            progress(0)
            self._pictures[source] = self._shape(source.soup, code, portion(progress, 0, 0))
        name = shown(name_of(code, rule) or self._own_name_of(code, rule) or excerpt(code))
        if count > tally.soups / 10:
            frequency = tr("{count} in each soup, on average.", count=decimal(count / tally.soups, 2))
        else:
            frequency = tr("One in {soups} soups.", soups=round(tally.soups / count))
        lines = name, frequency, tr("First made by the soup {id}.", id=self.recipe.id(source.soup))
        return self._result(source, f"× {number(count)}", lines, _KINDS[code[:2]])

    def _soup(self, soup: int, caption: str, sentence: str, tag: Message) -> Result:
        if (source := Source(soup)) not in self._pictures:
            self._pictures[source] = self.recipe.universe(soup).live
        return self._result(source, caption, (tr("Soup {id}", id=self.recipe.id(soup)), sentence), tag)

    def _result(self, source: Source, caption: str, lines: tuple[str, ...], tag: Message) -> Result:
        cells = self._pictures[source]
        return Result(cells, (cells,), caption, "\n".join(lines), tags=frozenset([shown(tag)]), key=source)

    def _shape(self, soup: int, code: str, progress: Progress) -> Cells:
        """A code may spell an object in an orientation that does not work under a rule with few symmetries."""
        if len(self.recipe.rule.symmetries) < len(ORIENTATIONS):
            for row in analysis.fate_of(self.recipe.universe(soup), _EFFORT, progress).census:
                if row.apgcode == code:
                    return row.shape
        design = formats.read_text(code).content
        assert isinstance(design, Design)
        return design.universe.live
