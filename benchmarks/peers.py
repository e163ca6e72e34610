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

from benchmarks.harness import GOLLY_PATTERNS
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


def run_golly(path: Path, generations: int, algorithm: str, leaps: bool = True) -> tuple[float, int]:
    """Its processor time, less that of loading. In a finite world bgolly cannot leap, and steps one by one."""
    arguments = "-m", generations, *(("-i", generations) if leaps else ()), path
    return _seconds(algorithm, *arguments) - _seconds(algorithm, "-m", 0, path), _population(algorithm, *arguments)


def yardstick(runs: int = 3) -> float:
    """The processor seconds that QuickLife takes to run Iwona until it settles."""
    iwona = GOLLY_PATTERNS / "Life/Methuselahs/iwona.rle"
    return statistics.median(run_golly(iwona, 28_786, "QuickLife")[0] for _ in range(runs))


def _seconds(algorithm: str, *arguments: object) -> float:
    """Kept quiet, or it would count the cells at every step."""
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    _golly(algorithm, "-q", "-q", *arguments)
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


@cache
def _population(algorithm: str, *arguments: object) -> int:
    return int(_golly(algorithm, *arguments).split()[-1].replace(",", ""))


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
