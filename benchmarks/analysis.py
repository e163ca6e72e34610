"""From a pattern to its fate, the report on a circuit, and the collision finder: python -m benchmarks.analysis

Each figure is the median of several runs, with compiling excluded. No run remembers any pattern from another.
With `golly`, and perhaps some words of file names, it instead times `identify` on Golly's Life folder.
"""

import resource
import statistics
import sys
import time
import warnings
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import pairwise

from benchmarks import peers
from benchmarks.harness import GOLLY_PATTERNS, milliseconds, print_table, soup, target, timed
from lifestudio import LifeError, Universe, advance, analysis, engine, identify, load, search
from lifestudio.analysis.circuit.wording import findings
from lifestudio.analysis.library import built_in
from lifestudio.model.cells import Cells
from lifestudio.model.geometry import Rect

RUNS = 5
PROOF_SECONDS, PROOFS_WANTED, GIVING_UP_SECONDS = 5, 105, 15


def classic(stem: str) -> Universe:
    return next(load(entry.path).universe for entry in built_in() if entry.path.stem == stem)


def row(name: str, work: Callable[[], object], most_seconds: float | None = None) -> tuple[str, str, str, object]:
    runs = [timed(work) for _ in range(RUNS)]
    seconds = statistics.median(seconds for seconds, _ in runs)
    goal = target(milliseconds(most_seconds), seconds < most_seconds) if most_seconds else ""
    return name, milliseconds(seconds), goal, runs[0][1]


def fate_row(name: str, universe: Universe, most_seconds: float | None = None) -> tuple[str, str, str, object]:
    return row(f"Fate of {name}", lambda: analysis.fate_of(universe).sentence, most_seconds)


def circuit_row(name: str, universe: Universe) -> tuple[str, str, str, object]:
    fate = analysis.fate_of(universe)
    return row(f"Report on {name}, after its fate", lambda: findings(fate, analysis.circuit_of(universe, fate))[0].text)


def longest_silence(universe: Universe) -> float:
    """Between two calls of the progress callback, which is how long cancelling can take."""
    calls = [time.perf_counter()]
    analysis.fate_of(universe, progress=lambda _: calls.append(time.perf_counter()))
    return max(later - earlier for earlier, later in pairwise([*calls, time.perf_counter()]))


def rows() -> Iterator[tuple[str, str, str, object]]:
    glider, acorn = classic("glider"), classic("acorn")
    slowest = max(search.collisions(glider, glider), key=lambda collision: collision.fate.settles_at or 0)
    yield fate_row("the longest two-glider collision", slowest.universe, 0.05)
    yield fate_row("the R-pentomino", classic("r-pentomino"), 0.15)
    yield fate_row("the acorn", acorn, 0.5)
    yield fate_row("rabbits", classic("rabbits"))
    lidka = classic("lidka")
    yardstick = peers.yardstick(RUNS)
    yield "QuickLife on Iwona, the yardstick", milliseconds(yardstick), "", ""
    yield row(
        "`identify` Lidka, within three yardsticks", lambda: identify(lidka).report.splitlines()[0], 3 * yardstick
    )
    yield fate_row("the Gosper gun", classic("gosper-glider-gun"))
    yield circuit_row("the Snark", classic("snark"))
    yield circuit_row("the Silver reflector", silver := classic("silver-reflector"))
    yield circuit_row("Fx77", classic("fx77"))
    yield row("The objects of the Silver reflector", lambda: len(analysis.objects_of(silver)))
    yield fate_row("a 256² soup, until the first effort is spent", soup(256, 256))
    cells = soup(64, 64).cells()
    yield fate_row("a 64² soup under Brian's Brain", Universe.from_cells(cells, "/2/3"))
    yield fate_row("a 64² soup under Bosco's rule", Universe.from_cells(cells, "R5,C0,M1,S34..58,B34..45,NM"))
    yield fate_row("2⁴⁰ cells", Universe(Cells.filled(Rect(0, 0, 2**20, 2**20))))
    yield "Longest wait to cancel the acorn", milliseconds(longest_silence(acorn)), "", ""
    yield row("Every collision of two gliders", lambda: len(list(search.collisions(glider, glider))), 2)
    ash = advance(soup(1024, 1024), 3000)
    scene = replace(ash, pattern=ash.live - Cells.filled(glider.bounds.grown(8)) | glider.live)
    yield row(
        "Picking a glider in the ash of a 1024² soup",
        lambda: f"{analysis.object_at(scene, glider.bounds.middle).population} cells",
    )


def golly(words: list[str]) -> None:
    """In processor time, so that a busy machine matters less."""
    folder, proved, slowest = GOLLY_PATTERNS / "Life", 0, 0.0
    paths = [path for path in sorted(folder.rglob("*.*")) if any(word in str(path) for word in words or [""])]
    for path in paths:
        try:
            with warnings.catch_warnings(action="ignore"):
                universe = load(path).universe
        except LifeError:  # One of them is a script.
            continue
        engine.warm_up(universe)
        began = time.process_time()
        outcome = identify(universe)
        seconds = time.process_time() - began
        proved += outcome.kind not in ("unsettled", "too_large") and seconds <= PROOF_SECONDS
        slowest = max(slowest, seconds)
        print(f"{path.relative_to(folder)!s:56} {seconds:5.2f} s  {outcome.report.splitlines()[0]}", flush=True)
    print(
        f"Proved within {PROOF_SECONDS} s: {proved} of {len(paths)}",
        target(str(PROOFS_WANTED), proved >= PROOFS_WANTED),
    )
    print(f"Slowest: {slowest:.1f} s", target(f"{GIVING_UP_SECONDS} s", slowest <= GIVING_UP_SECONDS))
    print(f"Most memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> 10} MB")


def main() -> None:
    analysis.ANALYSIS.warm_up()
    analysis.ASH.warm_up()
    if sys.argv[1:2] == ["golly"]:
        return golly(sys.argv[2:])
    print_table(("Work", "Time", "Target", "Result"), rows())


if __name__ == "__main__":
    main()
