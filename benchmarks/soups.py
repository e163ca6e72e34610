"""The soup search: its speed by Golly's yardstick, on two cores, and its memory.

apgsearch 5.2 runs about 1,100 soups in the time that Golly 3.3's QuickLife takes to run Iwona to generation 28,786.
"""

import statistics
import time
from collections import deque
from collections.abc import Callable, Iterator

import psutil

from benchmarks import peers
from benchmarks.harness import MEGABYTE, chosen_rows, milliseconds, print_table, soup, target
from lifestudio.model.rules import parse_rule
from lifestudio.search.soups import Recipe, Tally, soup_search
from lifestudio.work.processes import Processes
from lifestudio.work.supervisor import supervisor

RUNS = 3

Row = tuple[str, str, str]


def searched(recipe: Recipe, soups: int, jobs: int = 1) -> Tally:
    """In new processes, which remember no object from an earlier run."""
    with Processes(jobs) as executor:
        return deque(soup_search(recipe, soups).results(executor), maxlen=1)[0]


def speed(soups: int, rule: str = "B3/S23", jobs: int = 1) -> float:
    return soups / searched(Recipe("studio", parse_rule(rule)), soups, jobs).seconds


def yardstick() -> Iterator[Row]:
    """The two take turns, so that both meet the same load."""
    runs = [(speed(50_000), peers.yardstick()) for _ in range(RUNS)]
    ours, golly = map(statistics.median, zip(*runs, strict=True))
    yield "Life, one core", f"{ours:,.0f} soups a second", ""
    yield "QuickLife on Iwona", milliseconds(golly), ""
    yield "Soups in that time", f"{ours * golly:,.0f}", target("900", ours * golly >= 900)


def rules() -> Iterator[Row]:
    for rule, soups in ("B36/S23", 20_000), ("B3/S2-i34q", 20_000), ("B2/S", 20):
        yield f"{rule}, one core", f"{speed(soups, rule):,.0f} soups a second", ""


def cores() -> Iterator[Row]:
    gain = statistics.median(speed(100_000, jobs=2) / speed(100_000) for _ in range(3))
    yield "Two cores against one", f"{gain:.2f} times", target("1.7 times", gain >= 1.7)


def memory() -> Iterator[Row]:
    """The most that this process and its workers have held together."""
    peak, marks = 0, [10**5, 10**6]
    with Processes() as executor:
        for tally in soup_search(Recipe("studio"), marks[-1]).results(executor):
            peak = max(peak, sum(psutil.Process(pid).memory_info().rss for pid in (None, *supervisor.pids)))
            if tally.soups >= marks[0]:
                yield f"Memory by {marks.pop(0):,} soups, {supervisor.cores} workers", f"{peak / MEGABYTE:,.0f} MB", ""


def window() -> Iterator[Row]:
    """It needs a display: xvfb-run -s '-screen 0 1920x1080x24'"""
    from benchmarks.rig import rig
    from benchmarks.window import circle, moves, percentile_95, within
    from tests.ui.driver import MIDDLE
    from tests.ui.life.find.finding import ask, tiles

    with rig() as user:
        user.show(soup(64, 64))
        finder, viewport = user.life.finder, user.canvas.viewport()
        ask(user, "Soups")
        for state in "before", "during":
            user.mouse("press", viewport, viewport.rect().center(), MIDDLE)
            frames = moves(user, circle(user, 400))
            user.mouse("release", viewport, viewport.rect().center(), MIDDLE)
            yield within(f"95% of frames while panning, {state} a search", percentile_95(frames), 0.020)
            if not finder.is_searching:
                finder.start()
                user.pass_time(5)
        user.press("Ctrl+N", settle=False)
        began = time.perf_counter()
        user.press("Ctrl+G", settle=False)
        while not tiles(user):
            user.pass_time(0.01)
        yield within("First collision in another tab meanwhile", time.perf_counter() - began, 2)


ROWS: dict[str, Callable[[], Iterator[Row]]] = {
    "yardstick": yardstick,
    "rules": rules,
    "cores": cores,
    "memory": memory,
    "window": window,
}


def main() -> None:
    print_table(("Work", "Result", "Target"), (row for name in chosen_rows(__doc__, ROWS) for row in ROWS[name]()))


if __name__ == "__main__":
    main()
