"""The public `advance` against bgolly and, where it is installed, lifelib. They run in turn on the same input.

We run on one core and on a general circuit, as a new rule starts. One that can have its own is timed on that too.
Each time is the least of five: processor time, but for lifelib's.
"""

import math
import os
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple
from unittest import mock

from benchmarks import peers
from benchmarks.harness import (
    BOSCO,
    BRIANS_BRAIN,
    MEGABYTE,
    STAR_WARS,
    chosen_rows,
    golly_pattern,
    in_new_process,
    milliseconds,
    peak_memory,
    print_table,
    soup,
    target,
)
from lifestudio import Design, Universe, advance, save
from lifestudio.engine import own_circuits, warm_up
from lifestudio.engine.choice import own_circuit_for

ROUNDS = 5


class Work(NamedTuple):
    title: str
    start: Callable[[], Universe]
    generations: int
    least_ratio: float
    hashlife: bool = False  # which of their engines suits the peers


def _methuselah(title: str, name: str, generations: int) -> Work:
    return Work(f"{title}, {generations:,}", partial(golly_pattern, f"Life/Methuselahs/{name}"), generations, 1.5)


def _orderly(name: str, exponent: int) -> Work:
    title = f"{name.partition('.')[0]}, 2^{exponent}"
    return Work(title, partial(golly_pattern, f"HashLife/{name}"), 2**exponent, 1.5, hashlife=True)


WORKS = {
    "torus": Work("1024² soup, torus, 1,000", partial(soup, 1024, 1024, kind="torus"), 1000, 80),
    "odd-torus": Work("1031 × 997 soup, torus, 1,000", partial(soup, 1031, 997, kind="torus"), 1000, 100),
    "plane": Work("1024² soup, plane, 1,000", partial(soup, 1024, 1024), 1000, 5.3),
    "long": Work("the same, 10,000", partial(soup, 1024, 1024), 10_000, 4.4),
    "highlife": Work("the same in HighLife, 1,000", partial(soup, 1024, 1024, "B36/S23"), 1000, 3.5),
    "hensel": Work("the same in B3-q/S23-e4i, 1,000", partial(soup, 1024, 1024, "B3-q/S23-e4i"), 1000, 2),
    "leaplife": Work("the same in B2n3/S23-q, 1,000", partial(soup, 1024, 1024, "B2n3/S23-q"), 1000, 1.5),
    "tlife": Work("the same in B3/S2-i34q, 1,000", partial(soup, 1024, 1024, "B3/S2-i34q"), 1000, 1.5),
    "friends": Work("the same in B2-a/S12, 1,000", partial(soup, 1024, 1024, "B2-a/S12"), 1000, 1.5),
    "lidka": _methuselah("Lidka", "lidka-predecessor.rle", 29_055),
    "iwona": _methuselah("Iwona", "iwona.rle", 28_786),
    "catacryst": _orderly("catacryst.mc", 24),
    "galaxy": _orderly("metapixel-galaxy.mc.gz", 20),
    "gotts-dots": _orderly("gotts-dots.mc", 36),
    "sphere": Work("1024² soup, sphere, 1,000", partial(soup, 1024, 1024, kind="sphere"), 1000, 20),
    "brain": Work("Brian's Brain, 512² soup, plane, 1,024", partial(soup, 512, 512, BRIANS_BRAIN), 1024, 20),
    "star-wars": Work("the same in Star Wars", partial(soup, 512, 512, STAR_WARS), 1024, 20),
    "brain-torus": Work(
        "Brian's Brain, 512² soup, torus, 500", partial(soup, 512, 512, BRIANS_BRAIN, "torus"), 500, 20
    ),
    "star-wars-torus": Work("the same in Star Wars", partial(soup, 512, 512, STAR_WARS, "torus"), 500, 20),
    "bosco": Work("Bosco's rule, 512² soup, plane, 500", partial(soup, 512, 512, BOSCO), 500, 2),
    "bosco-torus": Work("the same on a torus", partial(soup, 512, 512, BOSCO, "torus"), 500, 2),
    "loops": Work("Langton's loops, 16,384", partial(golly_pattern, "Loops/Langtons-Loops.rle"), 2**14, 1, True),
    "wireworld": Work("WireWorld computer, 2^20", partial(golly_pattern, "WireWorld/primes.mc"), 2**20, 1, True),
}


def _run(start: Universe, generations: int) -> tuple[float, int]:
    """The processor's seconds, and the population."""
    began = time.process_time()
    population = advance(start, generations).population
    return time.process_time() - began, population


def _memory_for(work: Work) -> int:
    start = work.start()
    warm_up(start)
    return peak_memory(advance, start, work.generations)[0]


def measure(work: Work, path: Path) -> list[str]:
    start, generations = work.start(), work.generations
    path = path.with_suffix(".mc" if work.hashlife else ".rle")
    save(Design(start), path)
    algorithm = peers.golly_algorithm(start.rule, work.hashlife)
    warm_up(start)
    own_circuit_for(start).warm_up()
    ours, own, golly, lifelib = [], [], [], []
    for _ in range(ROUNDS):
        with mock.patch.dict(own_circuits.loaded, clear=True):
            seconds, population = _run(start, generations)
        ours.append(seconds)
        if own_circuit_for(start).modules:
            seconds, again = _run(start, generations)
            own.append(seconds)
            _check(work, "its own circuit", population, again)
        seconds, theirs = peers.run_golly(path, generations, algorithm, leaps=not start.topology.is_finite)
        golly.append(seconds)
        _check(work, "Golly", population, theirs)
        if peers.has_lifelib() and start.topology.is_plane and start.rule.two_state:
            seconds, theirs = peers.lifelib(path, str(start.rule), generations, work.hashlife)
            lifelib.append(seconds)
            _check(work, "lifelib", population % peers.LIFELIB_MODULUS, theirs)

    def ratio(theirs: list[float], ours: list[float] = ours) -> float:
        return min(theirs) / min(ours)

    return [
        work.title,
        milliseconds(min(ours)),
        milliseconds(min(golly)),
        f"{ratio(golly):.3g}",
        target(str(work.least_ratio), ratio(golly) >= work.least_ratio),
        f"{ratio(lifelib):.1f}" if lifelib else "–",
        f"{milliseconds(min(own))}, {ratio(golly, own):.3g} times Golly" if own else "–",
        f"{math.ceil(in_new_process(_memory_for, work) / MEGABYTE) or 1} MB",
    ]


def _check(work: Work, peer: str, ours: int, theirs: int) -> None:
    if ours != theirs:
        raise SystemExit(f"{work.title}: our population is {ours:,}, but {peer}'s is {theirs:,}.")


def main() -> None:
    rows = chosen_rows(__doc__, WORKS)
    # One core for all: a core that has idled while a peer ran elsewhere is slow for a while.
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    with tempfile.TemporaryDirectory() as folder:
        print_table(
            [
                "Work, generations",
                "Ours",
                "Golly",
                "Times Golly",
                "Target",
                "Times lifelib",
                "On its own circuit",
                "Peak memory",
            ],
            (measure(WORKS[row], Path(folder, row)) for row in rows),
        )


if __name__ == "__main__":
    main()
