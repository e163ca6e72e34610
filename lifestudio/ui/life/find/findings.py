"""What one search has found so far, how that is being looked at, and whether it still fits the design."""

import re
import time
from bisect import insort
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache
from typing import Any, NamedTuple

from lifestudio.analysis.outcome import description_of
from lifestudio.api.asking import Remark
from lifestudio.api.results import Naming, Product, Result
from lifestudio.editing.life.piece import Piece
from lifestudio.editing.life.sheet import Sheet
from lifestudio.model import Cells, LifeError, Message, Pattern, Point, Rect, Universe
from lifestudio.model.contents import Contents
from lifestudio.model.messages import unaccented
from lifestudio.ui.life.find.forms import Plan, Ticks
from lifestudio.ui.settings.text import shown

ONE_OF_EACH, EXACTLY = Message("One of each effect"), Message("Exactly this is left")
_COUNTED = re.compile(r"(?:(\d{1,6})(?:\s*×|\s*x?\s))?\s*(.*)")
_PLURAL = re.compile(r"(?<=\w)s$|(?<=[ae]u)x$")


class Leftover(NamedTuple):
    """An object that a result leaves: its name, and all the words that it is found by."""

    name: str
    words: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Tile:
    """A result in the gallery, in the user's language. Taking it puts down `cells`."""

    result: Result
    cells: Cells
    caption: str
    detail: str
    tooltip: str
    traits: Mapping[Message, bool]
    leftovers: tuple[Leftover, ...] | None
    ranks: tuple[Any, ...]
    place: Point | None

    @property
    def piece(self) -> Piece:
        return Piece(Contents(Pattern.of(self.cells), annotation=self.result.design.annotation))


class Tiler:
    """For one listing. It remembers the effects and the captions that it has seen."""

    def __init__(self, plan: Plan, name_of: Naming) -> None:
        self._plan, self._name_of = plan, name_of
        self._effects: set[object] = set()
        self._captions = Counter[tuple[str, str]]()
        self._leftover = cache(self._worded)

    def tile(self, result: Result) -> Tile:
        words, traits, leaves = result.words(self._name_of), dict(result.traits), result.leaves
        if result.likeness is not None:
            effect = result.likeness, *traits.items()
            traits[ONE_OF_EACH] = effect not in self._effects
            self._effects.add(effect)
        caption, detail = shown(words.caption), shown(words.detail)
        self._captions[caption, detail] += 1
        if (twins := self._captions[caption, detail]) > 1:
            detail = f"{detail} #{twins}".strip()
        cells = result.added if self._plan.in_place else result.universe.live
        box = cells.bounds if self._plan.lights_places else None
        tooltip = "\n".join(map(shown, (words.sentence, *words.more)))
        leftovers = None if leaves is None else tuple(map(self._leftover, leaves))
        return Tile(result, cells, caption, detail, tooltip, traits, leftovers, result.ranks, box and box.middle)

    def _worded(self, product: Product) -> Leftover:
        name = shown(self._name_of(product.apgcode))
        others = shown(description_of(product.apgcode)), shown(product.heading or ""), product.apgcode
        return Leftover(" ".join(_words(name)), _words(" ".join([name, *others])))


def _words(text: str) -> tuple[str, ...]:
    """A plural finds its singular."""
    return tuple(_PLURAL.sub("", word.replace("loaves", "loaf")) for word in unaccented(text).replace("-", " ").split())


class Filter(NamedTuple):
    """The ticks that the user has set or cleared, and the objects that are typed, as in "2 blocks, pond"."""

    ticks: Ticks
    text: str = ""


class Phase(Enum):
    SEARCHING = auto()
    FINISHED = auto()
    STOPPED = auto()


class Findings:
    """`basis` is the universe that was searched, and `shown` the tiles that pass the filter, in order."""

    def __init__(self, plan: Plan, basis: Universe, filter: Filter, order: int = 0) -> None:
        self.plan, self.basis, self.filter, self.order = plan, basis, filter, order
        self.phase, self.remark, self.area = Phase.SEARCHING, Remark(), Cells()
        self.problem: LifeError | None = None
        self.tiles: list[Tile] = []
        self.shown: list[Tile] = []
        self.awaits_engines = False
        self.is_dismissed = False
        """Esc has taken its marks off the canvas."""
        self._passing: dict[Message, int] = {}
        self._names: set[str] = set()
        self._places: tuple[list[Tile], dict[Point, Tile], Cells] = [], {}, Cells()
        self._taken: list[Tile] = []
        self._began = self._ended = time.monotonic()

    @property
    def seconds(self) -> int:
        return int((time.monotonic() if self.phase is Phase.SEARCHING else self._ended) - self._began)

    @property
    def is_of_use(self) -> bool:
        return bool(self.tiles) or self.phase is Phase.SEARCHING

    @property
    def ticks(self) -> dict[Message, bool]:
        """Those that would make a difference, and whether each is on."""
        count, narrowed_by = len(self.tiles), self.plan.narrowed_by
        offered = [
            trait
            for trait, passing in self._passing.items()
            if trait == narrowed_by or (passing < count and (passing or self._is_on(trait)))
        ]
        offered += [narrowed_by] if narrowed_by and not count and self.phase is Phase.FINISHED else []
        if any(tile.leftovers is not None and len(tile.leftovers) != 1 for tile in self.tiles):
            offered.append(EXACTLY)
        return {trait: self._is_on(trait) for trait in offered}

    @property
    def is_searchable(self) -> bool:
        return bool(self._names)

    @property
    def places(self) -> Cells:
        """Of the tiles that are shown."""
        if self._places[0] is not self.shown:
            best = {tile.place: tile for tile in reversed(self.shown) if tile.place}
            self._places = self.shown, best, Cells.from_points(list(best))
        return self._places[2]

    def tile_at(self, point: Point) -> Tile | None:
        """The first of those whose place it is."""
        return self._places[1].get(point) if self.places else None

    def receive(self, arrivals: Iterable[Tile | Sequence[Tile] | Remark]) -> None:
        """A list of tiles replaces all before it."""
        fresh: list[Tile] = []
        for arrival in arrivals:
            match arrival:
                case Remark():
                    self.remark, self.area = arrival, arrival.area or self.area
                case Tile():
                    fresh.append(arrival)
                case _:
                    self.tiles, self.shown, self._passing, fresh = [], [], {}, list(arrival)
        if fresh:
            self.tiles += fresh
            for tile in fresh:
                for trait, holds in tile.traits.items():
                    self._passing[trait] = self._passing.get(trait, 0) + holds
            names = {one.name for tile in fresh for one in tile.leftovers or ()} - self._names
            self._names |= names
            if names and self.filter.text:
                self.shown, fresh = [], self.tiles
            self.shown = self._merged(self.shown, self._filtered(fresh))

    def note_engines(self, are_awaited: bool) -> None:
        """The wait for them is not counted as searching."""
        if self.awaits_engines and not are_awaited and self.phase is Phase.SEARCHING:
            self._began = time.monotonic()
        self.awaits_engines = are_awaited

    def end(self, phase: Phase) -> None:
        self.phase, self._ended = phase, time.monotonic()
        self.plan.ended()

    def arrange(self, filter: Filter, order: int) -> None:
        self.filter, self.order = filter, order
        self.shown = self._merged([], self._filtered(self.tiles))

    def ground_for(self, tile: Tile, sheet: Sheet) -> Sheet | None:
        """The sheet as it was searched, without any result that has since been taken. None if it has changed."""
        universe, basis, scope = sheet.universe, self.basis, tile.result.scope
        if not self.plan.in_place or _setting(universe) != _setting(basis):
            return None
        live, searched = _within(scope, universe.live), _within(scope, basis.live)
        if live == searched:
            return sheet.selecting(sheet.selection)
        for taken in reversed(self._taken):
            if live == (searched - taken.result.replaced) | taken.cells:
                return sheet.painted(taken.cells - searched, 0).painted(taken.result.replaced, 1)
        return None

    def note_taken(self, tile: Tile) -> None:
        if tile not in self._taken:
            self._taken.append(tile)

    def _is_on(self, trait: Message) -> bool:
        return self.filter.ticks.get(trait, self.plan.ticks.get(trait, False))

    def _filtered(self, tiles: list[Tile]) -> list[Tile]:
        required, is_exact = [trait for trait in self._passing if self._is_on(trait)], self.ticks.get(EXACTLY, False)
        parts = filter(None, map(_COUNTED.fullmatch, map(str.strip, re.split("[,;+]", self.filter.text))))
        wanted = [(int(part[1] or 1), _words(part[2])) for part in parts if part[2]]
        tiles = [tile for tile in tiles if all(tile.traits.get(trait, True) for trait in required)]
        if not (wanted or is_exact):
            return tiles
        leaves_them = cache(lambda leftovers: self._leaves(leftovers, wanted, is_exact))
        return [tile for tile in tiles if tile.leftovers is not None and leaves_them(tile.leftovers)]

    def _leaves(self, leftovers: Sequence[Leftover], wanted: list[tuple[int, tuple[str, ...]]], is_exact: bool) -> bool:
        left = list(leftovers)
        # The narrowest first, so that "glider" leaves the one that "glider north-east" needs.
        for count, words in sorted(wanted, key=lambda part: len(self._matches(leftovers, part[1]))):
            if len(matches := self._matches(left, words)) < count:
                return False
            for one in matches[:count]:
                left.remove(one)
        return not (is_exact and left)

    def _matches(self, leftovers: Sequence[Leftover], words: tuple[str, ...]) -> list[Leftover]:
        if (name := " ".join(words)) in self._names:  # So a boat is no long boat.
            return [one for one in leftovers if one.name == name]
        return [one for one in leftovers if all(any(w.startswith(word) for w in one.words) for word in words)]

    def _merged(self, ordered: list[Tile], fresh: list[Tile]) -> list[Tile]:
        """A new list. A few more among thousands cost little."""
        if not (fresh and fresh[0].ranks):
            return ordered + fresh
        if len(fresh) > len(ordered):
            return sorted(ordered + fresh, key=self._rank)
        merged = ordered.copy()
        for tile in fresh:
            insort(merged, tile, key=self._rank)
        return merged

    def _rank(self, tile: Tile) -> Any:
        return tile.ranks[self.order]


def tried(tile: Tile, ground: Sheet) -> Sheet:
    """With the result floating in its place."""
    return ground.painted(tile.result.replaced, 0).stamped(tile.piece)


def taken(tile: Tile, ground: Sheet) -> Sheet:
    """The selection stays, for the next search."""
    return tried(tile, ground).selecting(ground.selection)


def _setting(universe: Universe) -> tuple[object, ...]:
    return universe.rule, universe.topology, universe.walls


def _within(scope: Rect | None, cells: Cells) -> Cells:
    return cells.cropped(scope) if scope else cells
