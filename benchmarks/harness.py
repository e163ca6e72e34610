"""What the benchmarks share: choosing rows, measuring, and printing a Markdown table."""

import argparse
import multiprocessing
import os
import re
import sys
import time
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any, TypeVar

import numpy as np

from lifestudio import Universe, load
from lifestudio.model.cells import Cells
from lifestudio.model.rules import parse_rule
from lifestudio.model.topology import Topology, TopologyKind

Result = TypeVar("Result")

GOLLY_PATTERNS = Path("/usr/share/golly/Patterns")
MEGABYTE = 2**20
BRIANS_BRAIN, STAR_WARS, BOSCO = "/2/3", "345/2/4", "R5,C0,M1,S34..58,B34..45,NM"


def chosen_rows(description: str | None, names: Iterable[str]) -> list[str]:
    """Those named on the command line, or all."""
    names = list(names)
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"any of {', '.join(names)}; by default all")
    parser.add_argument("--avx2", action="store_true", help="do without AVX-512, if the processor has it")
    arguments = parser.parse_args()
    if arguments.avx2:
        _restart_without_avx512()
    rows = arguments.rows
    if unknown := set(rows) - set(names):
        parser.error(f"no such row: {', '.join(sorted(unknown))}")
    return rows or names


def _restart_without_avx512() -> None:
    """numba reads the processor's features from the environment as it is imported, and so does every child."""
    from llvmlite.binding import get_host_cpu_features

    features = re.sub(r"\+(?=avx512|avx10|evex512)", "-", get_host_cpu_features().flatten())
    if os.environ.get("NUMBA_CPU_FEATURES", get_host_cpu_features().flatten()) != features:
        os.execve(sys.executable, sys.orig_argv, os.environ | {"NUMBA_CPU_FEATURES": features})


def print_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Prints each row as soon as it is measured."""
    print("|", " | ".join(headings), "|")
    print("|---" * len(headings) + "|", flush=True)
    for row in rows:
        print("|", " | ".join(map(str, row)), "|", flush=True)


def target(text: str, is_met: bool) -> str:
    return text if is_met else f"{text} (missed)"


def milliseconds(seconds: float) -> str:
    return f"{seconds * 1000:,.{int(seconds < 0.01)}f} ms"


def timed(work: Callable[..., Result], *arguments: Any) -> tuple[float, Result]:
    """The seconds that the call took, and its result."""
    start = time.perf_counter()
    result = work(*arguments)
    return time.perf_counter() - start, result


def in_new_process(work: Callable[..., Result], *arguments: Any) -> Result:
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(work, *arguments).result()


def peak_memory(work: Callable[..., Result], *arguments: Any) -> tuple[int, Result]:
    """The most bytes that the call added to resident memory, and its result. For Linux, and best in a new process."""

    def high_water_mark() -> int:
        return 1024 * int(re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[0])

    Path("/proc/self/clear_refs").write_text("5")  # lowers the mark to what is in use now
    before = high_water_mark()
    result = work(*arguments)
    return high_water_mark() - before, result


def soup(width: int, height: int, rule: str = "B3/S23", kind: str = "plane") -> Universe:
    """Half the cells alive at random, the same every time; a finite world is just that size."""
    alive = np.random.default_rng(1).random((height, width)) < 0.5
    topology = Topology.fitted(TopologyKind(kind), width, height)
    return Universe(Cells.from_array(alive, (-(width // 2), -(height // 2))), parse_rule(rule), topology)


def golly_pattern(name: str) -> Universe:
    """From the collection that Debian's golly package installs."""
    return load(GOLLY_PATTERNS / name).universe
