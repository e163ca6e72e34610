"""Cell for cell against bgolly, where it is installed."""

import shutil
import subprocess

import pytest

from lifestudio import Design, advance, load, save
from tests.engine.worlds import random_table, soup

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


@pytest.mark.parametrize("topology", WORLDS)
def test_golly_finds_the_same_cells(topology, tmp_path):
    # Of Golly's formats, only macrocell keeps the position.
    before, after = tmp_path / "before.rle", tmp_path / "after.mc"
    for rule in RULES:
        start = soup(rule, topology)
        save(Design(start), before)
        subprocess.run(["bgolly", "-a", "HashLife", "-q", "-q", "-m", "50", "-o", after, before], check=True)
        assert advance(start, 50).live == load(after).universe.live, rule
