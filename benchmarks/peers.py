"""Golly and lifelib, timed on stepping alone. Each gives its seconds and its final population."""

import importlib.util
import re
import subprocess
import sys
from contextlib import redirect_stdout
from functools import cache
from pathlib import Path

from benchmarks.harness import timed

LIFELIB_MODULUS = 1_000_000_007
_DRIVER = Path(__file__).with_name("lifelib_peer.cpp")
_BUILT = Path(__file__).parent.parent / "build" / "benchmarks"


def _output(*command: object) -> str:
    return subprocess.run(list(map(str, command)), check=True, capture_output=True, text=True).stdout


def golly_on_the_plane(path: Path, generations: int, hashlife: bool) -> tuple[float, int]:
    """In one leap, by bgolly's own timestamps."""
    algorithm = "HashLife" if hashlife else "QuickLife"
    report = _output("bgolly", "-a", algorithm, "-M", 8000, "-b", "-m", generations, "-i", generations, path)
    (start, _), *_, (_, population) = re.findall(r"^(\S+) pop ([\d,]+)", report, re.MULTILINE)
    end = re.findall(r"^(\S+) [\d,]+$", report, re.MULTILINE)[-1]
    return float(end) - float(start), int(population.replace(",", ""))


def golly_on_a_finite_world(path: Path, generations: int) -> tuple[float, int]:
    """There bgolly steps one generation at a time, and would count the cells at each unless it were kept quiet."""
    loading, _ = timed(_output, "bgolly", "-q", "-q", "-m", 0, path)
    total, _ = timed(_output, "bgolly", "-q", "-q", "-m", generations, path)
    return total - loading, _finite_population(path, generations)


@cache
def _finite_population(path: Path, generations: int) -> int:
    return int(_output("bgolly", "-m", generations, path).split()[-1].replace(",", ""))


def has_lifelib() -> bool:
    return importlib.util.find_spec("lifelib") is not None


def lifelib(path: Path, rule: str, generations: int, hashlife: bool) -> tuple[float, int]:
    """The population is modulo LIFELIB_MODULUS."""
    *_, seconds, population = _output(_driver(rule), "hashlife" if hashlife else "tiles", path, generations).split()
    return float(seconds), int(population)


def _driver(rule: str) -> Path:
    """lifelib generates code for each rule, which is compiled once and kept."""
    from lifelib import __version__, autocompile, genera

    name = genera.sanirule(rule)
    program = _BUILT / f"lifelib-{__version__}-{name}"
    if not program.exists():
        _BUILT.mkdir(parents=True, exist_ok=True)
        with redirect_stdout(sys.stderr):
            autocompile.set_rules(name)
        genus = f"-D{'LIFE_LIKE' if re.fullmatch('b[0-8]*s[0-8]*', name) else 'ISOTROPIC'}"
        _output("g++", "-O3", "-march=native", "-pthread", genus, "-I", autocompile.lifelib_dir, _DRIVER, "-o", program)
    return program
