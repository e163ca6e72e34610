"""Every pattern that comes with Golly, run for 100 generations by us and by bgolly, and compared cell for cell.

bgolly reads the original file. It fails unless each pattern agrees, or is refused for one of the known reasons.
"""

import argparse
import tempfile
import warnings
import zipfile
from collections import Counter
from pathlib import Path

from benchmarks import peers
from benchmarks.harness import GOLLY_PATTERNS, print_table
from lifestudio import LifeError, Universe, advance, load
from lifestudio.model.pattern import Pattern

GENERATIONS = 100
SUFFIXES = ".rle", ".mc", ".mcl", ".lif", ".gz"
AGREES = "agrees"
# By some words of our message.
REFUSALS = {
    "built into Golly": "refused: one of Golly's built-in JvN rules",
    "has B0": "refused: B0 on the plane",
    "holds no pattern": "refused: a zip of scripts, with no pattern",
}


def verdict(path: Path, folder: Path) -> str:
    try:
        start = load(path).universe
    except LifeError as error:
        return next((known for words, known in REFUSALS.items() if words in str(error)), f"refused: {error}")
    ours = advance(start, GENERATIONS)
    theirs = load(peers.golly_result(_unpacked(path, start, folder), ours, folder)).universe
    return AGREES if _shape(ours) == _shape(theirs) else f"differs: {ours.population} against {theirs.population} cells"


def _unpacked(path: Path, start: Universe, folder: Path) -> Path:
    """bgolly cannot open a zip, so it is given the member that we read from it, and the rules."""
    if path.suffix != ".zip":
        return path
    with zipfile.ZipFile(path) as archive:
        names = [name for name in archive.namelist() if Path(name).suffix in (*SUFFIXES, ".rule")]
        for name in names:
            (folder / Path(name).name).write_bytes(archive.read(name))
    members = (folder / Path(name).name for name in sorted(names) if not name.endswith(".rule"))
    return next(member for member in members if load(member).universe == start)


def _shape(universe: Universe) -> Pattern:
    """bgolly's RLE does not keep the position."""
    left, top, _, _ = universe.bounds or (0, 0, 0, 0)
    return universe.pattern.translated(-left, -top)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("text", nargs="?", default="", help="only the patterns whose path holds this")
    text, verdicts = parser.parse_args().text, Counter[str]()
    warnings.simplefilter("ignore", UserWarning)  # the notices of reading
    for path in sorted(GOLLY_PATTERNS.rglob("*")):
        if path.suffix in (*SUFFIXES, ".zip") and text in str(path):
            with tempfile.TemporaryDirectory() as folder:
                found = verdict(path, Path(folder))
            verdicts[found] += 1
            if found != AGREES:
                print(f"{path.relative_to(GOLLY_PATTERNS)}: {found}", flush=True)
    print_table(["Verdict", "Patterns"], verdicts.most_common())
    if not verdicts or set(verdicts) - {AGREES, *REFUSALS.values()}:
        raise SystemExit(1)


if __name__ == "__main__":
    main()
