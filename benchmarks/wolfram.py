"""Elementary automata: redrawing after a rule change, opening the gallery, and rule 30's centre column.

Run it on a large screen: xvfb-run -s '-screen 0 2800x1500x24' python -m benchmarks.wolfram
"""

from collections.abc import Iterator
from statistics import median

from benchmarks.harness import (
    MEGABYTE,
    chosen_rows,
    in_new_process,
    milliseconds,
    peak_memory,
    print_table,
    target,
    timed,
)
from benchmarks.rig import rig
from lifestudio.engine import wolfram
from lifestudio.model.geometry import Rect
from lifestudio.model.wolfram.experiment import Edges, Experiment
from tests.ui.driver import wait_until

Line = tuple[str, str, str]

_PICTURE = Rect(-1000, 0, 2000, 1000)
_LARGE_WINDOW = 2800, 1500
_REPEATS = 7


def _rule_changes() -> list[float]:
    """From a new number to the finished frame, for every rule, on a random row."""
    with rig() as user:
        tab = user.window.wolfram
        user.window.resize(*_LARGE_WINDOW)
        user.window.commands["wolfram_tab"].trigger()
        start = Experiment(edges=Edges.RING, width=_PICTURE.width, length=_PICTURE.height - 1)
        user.pass_time(0.3)
        user.window.documents.add(start.starting_at_random(0.5, 1))
        user.pass_time(0.3)
        assert tab.canvas.camera.visible.encloses(_PICTURE) and tab.canvas.camera.shrink == 0

        def change(number: int) -> None:
            tab.panels["rule"].number.setValue(number)
            wait_until(lambda: tab.active.diagram.patch)

        return [timed(change, number)[0] for number in range(256)]


def _gallery_opening() -> float:
    """The first showing of the tab, with a gallery so large that all 256 thumbnails are in view."""
    with rig() as user:
        tab, view = user.window.wolfram, user.window.wolfram.panels["gallery"].list
        user.window.resize(*_LARGE_WINDOW)
        tab.panels["gallery"].setMinimumWidth(tab.panels["gallery"].width_for(16))
        user.pass_time(0.3)

        def show() -> None:
            user.window.commands["wolfram_tab"].trigger()
            wait_until(lambda: tab.active.diagram.patch)
            view.grab()

        seconds = timed(show)[0]
        assert all(view.viewport().rect().contains(view.visualRect(view.model().index(row))) for row in (0, 255))
        return seconds


def _column_on_one_integer(length: int) -> list[int]:
    row, column = 1, []
    for generation in range(length + 1):
        column.append(row >> generation & 1)
        row = row << 2 ^ (row << 1 | row)
    return column


def _long_column() -> tuple[int, float]:
    """Loading the compiler counts towards the memory, but not the time."""

    def work() -> float:
        wolfram.warm_up()
        return timed(wolfram.centre_column, Experiment(length=10**6))[0]

    return peak_memory(work)


def redraw() -> Iterator[Line]:
    times = sorted(in_new_process(_rule_changes))
    for name, seconds in ("median", median(times)), ("95th percentile", times[len(times) * 95 // 100]):
        yield (
            f"A rule change redraws 2,000 × 1,000 cells, {name}",
            milliseconds(seconds),
            target("30 ms", seconds < 0.03),
        )


def gallery() -> Iterator[Line]:
    seconds = median(in_new_process(_gallery_opening) for _ in range(3))
    yield "The tab opens with all 256 thumbnails in view", milliseconds(seconds), target("300 ms", seconds < 0.3)


def column() -> Iterator[Line]:
    wolfram.warm_up()
    times, ratios = [], []
    for _ in range(_REPEATS):
        ours, states = timed(wolfram.centre_column, Experiment(length=10**5))
        theirs, expected = timed(_column_on_one_integer, 10**5)
        assert states.tolist() == expected
        times.append(ours)
        ratios.append(theirs / ours)
    figure = f"{milliseconds(median(times))}, {median(ratios):.0f} times a big-integer loop"
    yield "Rule 30's centre column to 10⁵", figure, target("20 times", median(ratios) >= 20)
    added, seconds = in_new_process(_long_column)
    figure = f"{milliseconds(seconds)}, {added // MEGABYTE} MB added"
    yield "Rule 30's centre column to 10⁶", figure, target("300 MB", added < 300 * MEGABYTE)


if __name__ == "__main__":
    rows = {row.__name__: row for row in (redraw, gallery, column)}
    print_table(["Work", "Figure", "Target"], (line for name in chosen_rows(__doc__, rows) for line in rows[name]()))
