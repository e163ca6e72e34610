"""How the engines' time grows with area, and how they keep within memory."""

from collections.abc import Callable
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
from lifestudio import Universe, advance
from lifestudio.engine import Simulation
from lifestudio.jit.stages import Stage

Row = tuple[str, str, str]


def sixteen_times_the_area(kind: str) -> Row:
    small, large = (soup(side, side, kind=kind) for side in (1024, 4096))
    ratio = median(timed(advance, large, 1000)[0] / timed(advance, small, 1000)[0] for _ in range(5))
    return (
        f"4096² soup against 1024², {kind}, 1,000 generations",
        f"{ratio:.1f} times as long",
        target("20", ratio <= 20),
    )


def _run(start: Callable[[], Universe], generations: int, budget: int | None) -> tuple[int, float, Universe]:
    """Peak memory, seconds, and the result."""
    simulation = Simulation(start(), budget)
    Stage.STEPPING.warm_up()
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
    "budget": a_third_of_the_memory,
    "bounded": a_long_run_on_a_torus,
}

if __name__ == "__main__":
    rows = chosen_rows(__doc__, ROWS)
    Stage.STEPPING.warm_up()
    print_table(["Work", "Measured", "Target"], (ROWS[row]() for row in rows))
