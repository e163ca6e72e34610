"""How the engines' time grows with area and distance and falls with cores, and how they keep within memory."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from statistics import median

from benchmarks.harness import (
    MEGABYTE,
    chosen_rows,
    golly_pattern,
    in_new_process,
    milliseconds,
    peak_memory,
    print_table,
    soup,
    target,
    timed,
)
from benchmarks.latency import GLIDER
from lifestudio import Universe, advance
from lifestudio.engine import Simulation, warm_up
from lifestudio.engine.choice import STEPPING
from lifestudio.work.machine import cores, on_one_core

Row = tuple[str, str, str]


def _on_one_core(start: Universe) -> tuple[float, Universe]:
    return timed(on_one_core, advance, start, 1000)


def sixteen_times_the_area(kind: str) -> Row:
    small, large = (soup(side, side, kind=kind) for side in (1024, 4096))
    ratio = median(_on_one_core(large)[0] / _on_one_core(small)[0] for _ in range(5))
    return (
        f"4096² soup against 1024², {kind}, 1,000 generations, one core",
        f"{ratio:.1f} times as long",
        target("20", ratio <= 20),
    )


def _one_on_each_core(start: Universe) -> None:
    """Runs that share nothing. Virtual cores may be halves of one real one, and this shows what they can give."""
    with ThreadPoolExecutor(cores()) as pool:
        list(pool.map(_on_one_core, [start] * cores()))


def one_core_against_all(kind: str, side: int, is_large: bool) -> Row:
    """A small world need only lose nothing."""
    start, least = soup(side, side, kind=kind), 0.9 if is_large else 0.95
    alone, together, apart = [], [], []
    for _ in range(9):
        seconds, expected = _on_one_core(start)
        alone.append(seconds)
        seconds, found = timed(advance, start, 1000)
        together.append(seconds)
        apart.append(timed(_one_on_each_core, start)[0] / cores())
        if found != expected:
            raise SystemExit(f"The cells on {cores()} cores are not those on one.")
    gain, ceiling = (median(alone) / median(times) for times in (together, apart))
    return (
        f"{side}² soup, {kind}, 1,000 generations, on one core and on {cores()}",
        f"{milliseconds(median(alone))} and {milliseconds(median(together))}: {gain:.2f} times as fast "
        f"(separate runs: {ceiling:.2f}; the one gain over the other: {gain / ceiling:.2f})",
        target(f"{least} of separate runs", gain / ceiling >= least) if is_large else target(str(least), gain >= least),
    )


def far_flight(topology: str) -> Row:
    start = Universe.from_cells(GLIDER, topology=topology)
    warm_up(start)
    seconds = median(timed(advance, start, 10**15)[0] for _ in range(5))
    return f"10^15 generations of a glider on {topology}", milliseconds(seconds), target("1 s", seconds < 1)


def _run(start: Callable[[], Universe], generations: int, budget: int | None) -> tuple[int, float, Universe]:
    """Peak memory, seconds, and the result."""
    simulation = Simulation(start(), budget)
    STEPPING.warm_up()
    peak, (seconds, _) = peak_memory(timed, simulation.advance, generations)
    return peak, seconds, simulation.snapshot()


def a_third_of_the_memory() -> Row:
    start = partial(golly_pattern, "HashLife/gotts-dots.mc")
    wanted, easy_seconds, expected = in_new_process(_run, start, 2**36, None)
    budget = wanted // 3
    peak, seconds, found = in_new_process(_run, start, 2**36, budget)
    return (
        f"gotts-dots, 2^36, in {budget // MEGABYTE} MB instead of {wanted // MEGABYTE} MB",
        f"{milliseconds(seconds)} instead of {milliseconds(easy_seconds)}; peak {peak // MEGABYTE} MB",
        target("the same cells", found == expected),
    )


def a_long_run_on_a_torus() -> Row:
    simulation = Simulation(soup(4096, 4096, "Seeds", "torus"))
    simulation.advance(1000)
    growth, _ = peak_memory(simulation.advance, 10_000)
    return (
        "Seeds on a 4096² torus, from generation 1,000 to 11,000",
        f"{growth / MEGABYTE:.1f} MB more",
        target("under 1 MB", growth < MEGABYTE),
    )


ROWS: dict[str, Callable[[], Row]] = {
    "torus": partial(sixteen_times_the_area, "torus"),
    "plane": partial(sixteen_times_the_area, "plane"),
    "torus-cores": partial(one_core_against_all, "torus", 4096, True),
    "plane-cores": partial(one_core_against_all, "plane", 4096, True),
    "small-torus-cores": partial(one_core_against_all, "torus", 1024, False),
    "small-plane-cores": partial(one_core_against_all, "plane", 256, False),
    "flight": partial(far_flight, "torus:1000x999"),
    "huge-flight": partial(far_flight, "torus:32768x32767"),
    "klein-flight": partial(far_flight, "klein:32768+1x32767"),
    "cross-flight": partial(far_flight, "cross:32768x32767"),
    "sphere-flight": partial(far_flight, "sphere:32767"),
    "tube-flight": partial(far_flight, "tube:999"),
    "budget": a_third_of_the_memory,
    "bounded": a_long_run_on_a_torus,
}

if __name__ == "__main__":
    rows = chosen_rows(__doc__, ROWS)
    STEPPING.warm_up()
    print_table(["Work", "Measured", "Target"], (ROWS[row]() for row in rows))
