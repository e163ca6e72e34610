"""Syntheses: python -m benchmarks.syntheses [ROW ...]

Times are processor times, without compiling. The row "unseen" needs a collection of steps that make every strict still
life of up to 14 cells, named by $STEPS. Nothing that the user has remembered is used.
"""

import os
import statistics
import tempfile
import time
from collections.abc import Iterator, Sequence
from itertools import product
from pathlib import Path

from benchmarks.harness import chosen_rows, milliseconds, print_table, target
from benchmarks.still_lifes import strict_still_lifes
from lifestudio import LifeError, Universe, loads, synth
from lifestudio.analysis.names import OBJECTS, OBJECTS_WITHOUT_FILES
from lifestudio.api import own_steps
from lifestudio.search.synthesis import SYNTHESIS

# The built-in names hold Catagolue's 100 commonest still lifes. These are all but those of the large eaters.
COMMONEST = [
    code
    for code, name in (OBJECTS | OBJECTS_WITHOUT_FILES).items()
    if code.startswith("xs") and str(name) not in ("Eater 2", "Eater 3", "Eater 4", "Eater 5")
]


def costs(targets: Sequence[Universe], steps: Path | None = None) -> tuple[list[int | None], list[float]]:
    gliders, seconds = [], []
    synth(loads("xs4_33"), steps=steps, jobs=0)
    for one in targets:
        start = time.process_time()
        try:
            found = synth(one, steps=steps, jobs=0)
        except LifeError:  # It is past a limit.
            found = ()
        seconds.append(time.process_time() - start)
        gliders.append(found[0].gliders if found else None)
    return gliders, seconds


def made(name: str, gliders: Sequence[int | None], aim: int | None = None) -> tuple:
    count = sum(cost is not None for cost in gliders)
    return name, f"{count} of {len(gliders)}", target(str(aim), count >= aim) if aim else ""


def took(name: str, seconds: Sequence[float], most: float) -> tuple:
    median = milliseconds(statistics.median(seconds))
    return name, f"median {median}, most {milliseconds(max(seconds))}", target(milliseconds(most), max(seconds) < most)


def commonest() -> Iterator[tuple]:
    gliders, seconds = costs([loads(code).universe for code in COMMONEST])
    yield made("The commonest still lifes", gliders, len(gliders))
    yield made("Those with four gliders or fewer", [cost if cost and cost <= 4 else None for cost in gliders], 98)
    yield took("A look-up", [one for one, cost in zip(seconds, gliders, strict=True) if cost and cost <= 4], 0.1)


def small() -> Iterator[tuple]:
    targets = [one for cells in range(4, 11) for one in strict_still_lifes(cells, 56)]
    yield made("Strict still lifes of up to 10 cells", costs(targets)[0], 56)


def unseen() -> Iterator[tuple]:
    for (cells, aim), seed in product(((15, 95), (16, 90)), (0, 1)) if "STEPS" in os.environ else ():
        gliders, seconds = costs(strict_still_lifes(cells, 100, seed), Path(os.environ["STEPS"]))
        yield made(f"Strict still lifes of {cells} cells, given the collection, seed {seed}", gliders, aim)
        yield took("With transfer", seconds, 1)


def library() -> Iterator[tuple]:
    for kind, prefix in ("oscillators", "xp"), ("spaceships", "xq"):
        codes = [code for code in (*OBJECTS, *OBJECTS_WITHOUT_FILES) if code.startswith(prefix)]
        yield made(f"The library's {kind}", costs([loads(code).universe for code in codes])[0])


def main() -> None:
    rows = {"commonest": commonest, "small": small, "unseen": unseen, "library": library}
    chosen = chosen_rows(__doc__, rows)
    SYNTHESIS.warm_up()
    with tempfile.TemporaryDirectory() as empty:
        own_steps.data_folder = Path(empty).joinpath
        print_table(("Figure", "Measured", "Aim"), (row for name in chosen for row in rows[name]()))


if __name__ == "__main__":
    main()
