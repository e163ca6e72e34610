"""Golly and lifelib, timed on stepping alone. Each gives its seconds and its final population."""

import importlib.util
import re
import resource
import statistics
import subprocess
import sys
from contextlib import redirect_stdout, suppress
from functools import cache
from pathlib import Path

from benchmarks.harness import GOLLY_PATTERNS, timed
from lifestudio import Universe
from lifestudio.model.rules import GenerationsRule, RangeRule, Rule, TableRule

GOLLY_RULES = GOLLY_PATTERNS.with_name("Rules")
LIFELIB_MODULUS = 1_000_000_007
_DRIVER = Path(__file__).with_name("lifelib_peer.cpp")
_BUILT = Path(__file__).parent.parent / "build" / "benchmarks"


def _output(*command: object) -> str:
    return subprocess.run(list(map(str, command)), check=True, capture_output=True, text=True).stdout


def golly_algorithm(rule: Rule, hashlife: bool = True) -> str:
    families = {GenerationsRule: "Generations", RangeRule: "Larger than Life", TableRule: "RuleLoader"}
    return families.get(type(rule), "HashLife" if hashlife else "QuickLife")


def _golly(algorithm: str, *arguments: object, rules: Path = GOLLY_RULES) -> str:
    return _output("bgolly", "-a", algorithm, "-s", f"{rules}/", "-M", 8000, *arguments)


def golly_result(path: Path, ours: Universe, folder: Path) -> Path:
    """The file in which bgolly leaves that pattern at the generation of ours. The folder may hold its rule."""
    rules = folder if any(folder.glob("*.rule")) else GOLLY_RULES
    # The file may spell its rule for another algorithm, as LifeHistory does.
    for algorithm in golly_algorithm(ours.rule), "RuleLoader", "Larger than Life":
        result = folder / ("result.rle" if algorithm == "Larger than Life" else "result.mc")
        with suppress(subprocess.CalledProcessError):
            _golly(algorithm, "-q", "-q", "-m", ours.generation, "-o", result, path, rules=rules)
            return result
    raise SystemExit(f"bgolly cannot run {path}.")


def golly_on_the_plane(path: Path, generations: int, algorithm: str) -> tuple[float, int]:
    """In one leap, by bgolly's own timestamps."""
    report = _golly(algorithm, "-b", "-m", generations, "-i", generations, path)
    (start, _), *_, (_, population) = re.findall(r"^(\S+) pop ([\d,]+)", report, re.MULTILINE)
    end = re.findall(r"^(\S+) [\d,]+$", report, re.MULTILINE)[-1]
    return float(end) - float(start), int(population.replace(",", ""))


def yardstick(runs: int = 3) -> float:
    """The processor seconds that QuickLife takes to run Iwona until it settles, without those of starting Golly."""

    def seconds(generations: int) -> float:
        before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        _golly("QuickLife", "-q", "-m", generations, "-i", generations, GOLLY_PATTERNS / "Life/Methuselahs/iwona.rle")
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before

    return statistics.median(seconds(28_786) - seconds(1) for _ in range(runs))


def golly_on_a_finite_world(path: Path, generations: int, algorithm: str) -> tuple[float, int]:
    """There bgolly steps one generation at a time, and would count the cells at each unless it were kept quiet."""
    loading, _ = timed(_golly, algorithm, "-q", "-q", "-m", 0, path)
    total, _ = timed(_golly, algorithm, "-q", "-q", "-m", generations, path)
    return total - loading, _finite_population(path, generations, algorithm)


@cache
def _finite_population(path: Path, generations: int, algorithm: str) -> int:
    return int(_golly(algorithm, "-m", generations, path).split()[-1].replace(",", ""))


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
