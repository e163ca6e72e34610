"""Placements: python -m benchmarks.searches [ROW ...]

All is in processor time on one core, without compiling. LightCone's times are in yardsticks, and the floor is four
times those, with 95% of its count.
"""

import time
from collections.abc import Iterator

from benchmarks.analysis import classic
from benchmarks.harness import chosen_rows, milliseconds, print_table, target
from benchmarks.peers import yardstick
from lifestudio import Universe, place
from lifestudio.model import Rect
from lifestudio.search.placing import PLACING

# The reaction, the pieces and the generations; LightCone's yardsticks, and what it finds.
LIGHT_CONE = [
    ("herschel", 3, 30, 0.5, 101),
    ("r-pentomino", 2, 60, 1.1, 1_100),
    ("r-pentomino", 3, 60, 9.7, 5_434),
    ("r-pentomino", 4, 60, 51, 14_689),
]
USUAL = classic("block"), classic("eater-1")


def placed(design: Universe, *choices: Universe, **options) -> tuple[float, tuple]:
    start = time.process_time()
    found = place(design, *choices, **options, jobs=0)
    return time.process_time() - start, found


def row(name: str, most_seconds: float, *patterns: Universe, **options) -> tuple:
    seconds, found = placed(*patterns, **options)
    return name, milliseconds(seconds), target(milliseconds(most_seconds), seconds < most_seconds), len(found)


def exhaustive() -> Iterator[tuple]:
    herschel, eater = classic("herschel"), classic("eater-1")
    yield row("Every eater round a Herschel, with fates", 2, herschel, eater)
    yield row("The restored ones", 0.2, herschel, eater, restored=True)
    yield row("Every pair of blocks and eaters", 6, herschel, *USUAL, pieces=2)


def cones() -> Iterator[tuple]:
    for stem, pieces, generations, theirs, count in LIGHT_CONE:
        seconds, found = placed(classic(stem), *USUAL, pieces=pieces, generations=generations, stepwise=True)
        ours = seconds / yardstick()
        floor = target(f"{4 * theirs:g} Y; LightCone {theirs:g}", ours <= 4 * theirs and len(found) >= 0.95 * count)
        yield f"{stem}, {pieces} pieces, by {generations}", f"{milliseconds(seconds)}, {ours:.1f} Y", floor, len(found)


def goals() -> Iterator[tuple]:
    snark, herschel = classic("snark").live, classic("herschel")
    glider, catalyst = (Universe(snark.cropped(box)) for box in (Rect(-8, 9, 6, 3), Rect(-8, -11, 20, 8)))
    seconds, found = placed(glider, *USUAL, catalyst, pieces=4, generations=50)
    is_found = snark - glider.live in (one.universe.live for one in found)
    yield "The Snark", milliseconds(seconds), target(milliseconds(10), seconds < 10 and is_found), len(found)
    seconds, found = placed(herschel, *USUAL, pieces=3, generations=60, stepwise=True, makes="herschel")
    yield "A Herschel from a Herschel, 3 pieces, by 60", milliseconds(seconds), "", len(found)


def main() -> None:
    rows = {"exhaustive": exhaustive, "cones": cones, "goals": goals}
    chosen = chosen_rows(__doc__, rows)
    PLACING.warm_up()
    print_table(("Work", "Time", "Target", "Found"), (row for name in chosen for row in rows[name]()))


if __name__ == "__main__":
    main()
