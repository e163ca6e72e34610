"""A soup search as tasks."""

import time
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from lifestudio.model import Progress
from lifestudio.search.soups.recipe import Recipe
from lifestudio.search.soups.tally import Tally
from lifestudio.work.tasks import ParallelSearch

# Another search may be waiting for its turn, and smaller tasks begin to cost speed.
_LARGEST_TASK = 500
# Under some rules a soup takes a thousand times as long as under Life, so a task is a small share of all before it.
_SHARE = 4


class TimedTally(NamedTuple):
    """The times are those of the worker's clock, once its code is compiled."""

    tally: Tally
    began: float
    ended: float


def soup_search(recipe: Recipe, soups: int, so_far: Tally | None = None) -> ParallelSearch[range, TimedTally, Tally]:
    """Goes on until there are that many soups in all. Each result is the whole tally up to some soup."""
    start = so_far or Tally()
    growing = min(soups, start.soups + 2 * _SHARE * _LARGEST_TASK)
    count = sum(1 for _ in _tasks(start.soups, growing)) + (soups - growing) // _LARGEST_TASK
    return ParallelSearch(_tasks(start.soups, soups), count, partial(_run, recipe), partial(_merge, start))


def _tasks(start: int, end: int) -> Iterator[range]:
    """They shrink again towards the end, so that all workers finish together."""
    first = start
    while first < end:
        size = min(1 + min(first - start, end - first + _SHARE**2) // _SHARE, _LARGEST_TASK, end - first)
        yield range(first, first + size)
        first += size


def _run(recipe: Recipe, numbers: range, progress: Progress) -> TimedTally:
    from lifestudio.search.soups.census import CensusTaker

    taker, began = CensusTaker.of(recipe), time.time()
    return TimedTally(taker.tally(numbers, progress), began, time.time())


def _merge(start: Tally, parts: Iterator[TimedTally]) -> Iterator[Tally]:
    tally, began, ended = start, float("inf"), 0.0
    for part in parts:
        began, ended = min(began, part.began), max(ended, part.ended)
        yield (tally := tally.followed_by(part.tally, start.seconds + ended - began))
