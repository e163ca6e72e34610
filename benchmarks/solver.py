"""The solver beside the plain encoding handed to CaDiCaL, how soon the window has its answers, and ships by rows.

The race is timed on one core, in processor seconds from the problem to its first answer, and so is the plain encoding.
A run that passes the cap counts as the cap. For Linux and macOS.
"""

import argparse
import multiprocessing
import statistics
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from multiprocessing.connection import Connection

import psutil
from pysat.solvers import Cadical195

from benchmarks.harness import milliseconds, print_table, target, timed
from benchmarks.peers import yardstick
from lifestudio import Universe, engine, solve_ship
from lifestudio.model.cells import Cells
from lifestudio.model.geometry import FLIP_X, IDENTITY, Point, Rect
from lifestudio.model.rules import parse_rule
from lifestudio.model.topology import Topology
from lifestudio.search import solver
from lifestudio.search.ships.rows import searcher_of
from lifestudio.search.solver import Goal, Parent, Periodic, Pins, Problem, StillLife
from lifestudio.search.solver.sat.race import race
from lifestudio.search.solver.sat.statement import Statement
from lifestudio.work.supervisor import supervisor


def drawn(picture: str, left: int = 0, top: int = 0) -> Cells:
    rows = enumerate(picture.split(), top)
    return Cells.from_points((x, y) for y, row in rows for x, mark in enumerate(row, left) if mark == "*")


def periodic(width: int, height: int, period: int, shift: Point = (0, 0), **options: object) -> Periodic:
    return Periodic(area=Cells.filled(Rect(0, 0, width, height)), period=period, shift=shift, **options)


def parent(word: Cells, generations: int, margin: int = 3) -> Parent:
    return Parent(area=solver.surroundings(word, margin), target=word, generations=generations)


def completion(cells: Cells) -> StillLife:
    return StillLife(area=solver.surroundings(cells, 4), pins=(Pins(cells),))


LIFE = drawn("*...***.***.*** *....*..*...*.. *....*..**..**. *....*..*...*.. ***.***.*...***")
HI = drawn("*.*.*** *.*..*. ***..*. *.*..*. *.*.***")
FED_EATER = drawn("**.. *.*. ..*. ..**") | drawn(".*. ..* ***", -6, -6)
PROBLEMS: dict[str, Problem] = {
    "p3-8x8": periodic(8, 8, 3),
    "p3-6x6-none": periodic(6, 6, 3),
    "p3-12x12": periodic(12, 12, 3),
    "p4-8x8": periodic(8, 8, 4),
    "p4-12x12": periodic(12, 12, 4),
    "p5-12x12": periodic(12, 12, 5),
    "p5-10x10-mirrored": periodic(10, 10, 5, symmetry=(IDENTITY, FLIP_X)),
    "c/3-16x6": periodic(16, 6, 3, (0, 1)),
    "c/3-17x12": periodic(17, 12, 3, (0, 1)),
    "LIFE-2-back": parent(LIFE, 2),
    "LIFE-3-back": parent(LIFE, 3),
    "p3-7x7": periodic(7, 7, 3),
    "p4-5x5-none": periodic(5, 5, 4),
    "p4-10x10": periodic(10, 10, 4),
    "p2-20x20": periodic(20, 20, 2),
    "glider-10x10": periodic(10, 10, 4, (1, 1)),
    "2c/4-9x9": periodic(9, 9, 4, (2, 0)),
    "c/3-8x6-none": periodic(8, 6, 3, (0, 1)),
    "p4-9x9-day-and-night": periodic(9, 9, 4, rule=parse_rule("B3678/S34678")),
    "p4-8x8-tlife": periodic(8, 8, 4, rule=parse_rule("B3/S2-i34q")),
    "p3-torus-7x7": periodic(7, 7, 3, topology=Topology.parse("torus:7x7")),
    "HI-3-back": parent(HI, 3),
}
# Mirrored ships: period, stride and width; the answer; and qfind's time in yardsticks.
SHIPS = {
    (4, 1, 13): ("found", 1.8),
    (5, 2, 15): ("found", 7.3),
    (4, 1, 14): ("none", 1.1),
    (5, 1, 14): ("none", 1.8),
    (6, 1, 12): ("none", 5.1),
    (10, 1, 10): ("found", 92),
}


def plainly(problem: Problem, seed: int) -> bool:
    with Cadical195() as cadical:
        cadical.configure({"seed": seed})
        cadical.append_formula(Statement(problem, plainly=True, seed=seed).formula.clauses)
        return cadical.solve()


def by_racing(problem: Problem, seed: int) -> bool:
    return isinstance(next(filter(None, race(problem, Goal(), seed=seed))), solver.Found)


Method = Callable[[Problem, int], bool]


def _report(method: Method, problem: Problem, seed: int, pipe: Connection) -> None:
    start = time.process_time()
    verdict = method(problem, seed)
    pipe.send((time.process_time() - start, verdict))


def capped(method: Method, problem: Problem, seed: int, cap: float) -> tuple[float, bool | None]:
    ours, theirs = multiprocessing.Pipe()
    child = multiprocessing.get_context("fork").Process(target=_report, args=(method, problem, seed, theirs))
    child.start()
    while not ours.poll(0.05) and child.is_alive() and sum(psutil.Process(child.pid).cpu_times()[:2]) < cap:
        pass
    child.kill()
    child.join()
    if child.exitcode > 0:
        raise RuntimeError("the method failed")
    seconds, verdict = ours.recv() if ours.poll() else (cap, None)
    return min(seconds, cap), verdict


def comparisons(names: list[str], seeds: int, cap: float) -> Iterator[tuple[str, ...]]:
    gains = []
    for name in names:
        runs = [
            [capped(method, PROBLEMS[name], seed + 1, cap) for seed in range(seeds)] for method in (plainly, by_racing)
        ]
        assert len({verdict for row in runs for _, verdict in row} - {None}) < 2, "the methods disagree"
        plain, raced = (statistics.geometric_mean(seconds for seconds, _ in row) for row in runs)
        gains.append(plain / raced)
        cells = (", ".join(f"{seconds:.2f}" if seconds < cap else f">{cap:g}" for seconds, _ in row) for row in runs)
        yield name, *cells, target(f"{gains[-1]:.1f}", gains[-1] >= 0.5)
    mean = statistics.geometric_mean(gains)
    yield "geometric mean", "", "", target(f"{mean:.1f}", mean >= 3)


def latencies() -> Iterator[tuple[str, ...]]:
    """By the clock, through a warm child, with the engines' check."""
    engine.warm_up(Universe())
    supervisor.configure(idle_seconds=60)

    def first(problem: Problem) -> None:
        with closing(solver.solve(problem, Goal(smallest=True))) as events:
            assert isinstance(next(events), solver.Found)

    def weld() -> None:
        designs = FED_EATER, FED_EATER.oriented(FLIP_X).translated(7, 0)
        problem = solver.weld_of([solver.reaction_in(Universe(design)) for design in designs], 3)
        assert isinstance(list(solver.solve(problem, Goal(smallest=True)))[-1], solver.SmallestProved)

    first(completion(drawn("*")))
    strokes = [timed(first, completion(drawn("*" * length)))[0] for length in range(1, 11)]
    yield (
        "first completion of rows of 1 to 10, and calling it off: slowest",
        target(milliseconds(max(strokes)), max(strokes) < 0.1),
    )
    seconds = timed(weld)[0]
    yield "two eaters welded, smallest proved", target(milliseconds(seconds), seconds < 1)
    for name, limit in ("LIFE-2-back", 2), ("p3-12x12", 15), ("p4-12x12", 15), ("p5-12x12", 15):
        seconds, events = timed(list, solver.solve(PROBLEMS[name], Goal(seconds=limit)))
        yield name, target(milliseconds(seconds), isinstance(events[0], solver.Found))


def ships(runs: int) -> Iterator[tuple[str, ...]]:
    """In processor time, in this process, with every narrower strip and the making of all tables."""
    solve_ship(period=4, shift=(0, -2), jobs=0)
    for (period, stride, width), (status, qfind) in SHIPS.items():
        shares = []
        for _ in range(runs):
            searcher_of.cache_clear()
            start = time.process_time()
            answer = solve_ship(period=period, shift=(0, -stride), width=width, symmetry="left-right", jobs=0)
            shares.append((time.process_time() - start) / yardstick(1))
            assert answer.status == status
        name, ours = f"{stride}c/{period}, {width}".removeprefix("1"), statistics.median(shares)
        yield name, status, target(f"{ours:.1f}", ours <= 2 * qfind), f"{qfind}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "rows", nargs="*", metavar="ROW", help=f"latency, ships, or any of {', '.join(PROBLEMS)}; by default all"
    )
    parser.add_argument("--seeds", type=int, default=3)
    parser.add_argument("--cap", type=float, default=15, help="seconds for each run")
    arguments = parser.parse_args()
    rows = arguments.rows or [*PROBLEMS, "latency", "ships"]
    if unknown := set(rows) - {*PROBLEMS, "latency", "ships"}:
        parser.error(f"no such row: {', '.join(sorted(unknown))}")
    if names := [name for name in rows if name in PROBLEMS]:
        print_table(
            ["Problem", "Plain, s", "Race, s", "Times as fast"], comparisons(names, arguments.seeds, arguments.cap)
        )
        print()
    if "latency" in rows:
        print_table(["Answer", "Time"], latencies())
    if "ships" in rows:
        print_table(["Speed, width", "Answer", "Yardsticks", "qfind's"], ships(arguments.seeds))


if __name__ == "__main__":
    main()
