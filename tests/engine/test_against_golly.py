"""Cell for cell against bgolly, where it is installed."""

import shutil
import subprocess

import pytest

from lifestudio import Design, advance, load, save
from tests.engine.worlds import random_rule_file, random_table, soup

pytestmark = pytest.mark.skipif(shutil.which("bgolly") is None, reason="bgolly is not installed")

RULES = [
    "B3/S23",
    "B3678/S34678",
    "B2-a/S12",
    "B2ikn3-cq4wz5y6a/S1e2-k34aijnt7c",
    "B2/S34H",
    "B13/S012V",
    random_table(3),
]
WORLDS = ["plane", "box:37x20", "frame:37x20", "torus:37x20", "klein:36x21", "klein-sides:37x20", "cross:37x20"]
WORLDS += ["sphere:21", "torus:37+5x20", "torus:37x20-3", "klein:36+1x21", "strip:20", "tube-vertical:20"]


@pytest.mark.parametrize("topology", WORLDS)
def test_golly_finds_the_same_cells(topology, tmp_path):
    # Of Golly's formats, only macrocell keeps the position.
    before, after = tmp_path / "before.rle", tmp_path / "after.mc"
    for rule in RULES:
        start = soup(rule, topology)
        save(Design(start), before)
        subprocess.run(["bgolly", "-a", "HashLife", "-q", "-q", "-m", "50", "-o", after, before], check=True)
        assert advance(start, 50).live == load(after).universe.live, rule


@pytest.mark.parametrize(
    ("algorithm", "rule", "worlds"),
    [
        ("Generations", "345/2/4", WORLDS),
        ("Generations", "12k/2-a3i/25", ["plane", "torus:37x20"]),
        ("RuleLoader", random_rule_file("Moore", 4), ["plane", "sphere:21"]),
        ("RuleLoader", random_rule_file("hexagonal", 3), ["plane", "klein:36x21"]),
        ("Larger than Life", "R5,C0,M1,S34..58,B34..45,NM", ["plane", "torus:70x40", "box:70x40"]),
        ("Larger than Life", "R3,C5,M0,S4..12,B6..9,NN", ["plane", "torus:70x40"]),
    ],
    ids=["star-wars", "hensel-generations", "table", "hexagonal-table", "bosco", "diamond"],
)
def test_golly_finds_the_same_states(algorithm, rule, worlds, tmp_path):
    before, after = tmp_path / "before.rle", tmp_path / "after.rle"
    (tmp_path / "Random.rule").write_text(getattr(rule, "text", ""))
    for topology in worlds:
        start = soup(rule, topology)
        save(Design(start), before)
        options = ["-a", algorithm, "-s", f"{tmp_path}/", "-q", "-q", "-m", "20", "-o", after]
        subprocess.run(["bgolly", *options, before], check=True)
        ours, theirs = advance(start, 20), load(after).universe
        assert ours.population
        assert (ours.pattern.to_array(ours.bounds) == theirs.pattern.to_array(theirs.bounds)).all(), topology
