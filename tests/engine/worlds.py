"""What the engines' tests share: seeded random universes, and fresh processes."""

import os
import subprocess
import sys
from pathlib import Path

import numpy as np

from lifestudio import Universe
from lifestudio.model.cells import Cells
from lifestudio.model.rules import Rule, TwoStateRule
from lifestudio.model.topology import Topology

FINITE_KINDS = ["box", "frame", "cylinder", "torus", "klein", "klein-sides", "cross"]


def random_table(seed, births_from_nothing=False):
    """A rule with no symmetry at all."""
    return TwoStateRule(bytes([births_from_nothing, *np.random.default_rng(seed).integers(0, 2, 511).tolist()]))


# One for each circuit.
RULES = [Rule.parse("B3/S23"), Rule.parse("B368/S0238"), random_table(1)]


def soup(rule=RULES[0], topology="plane", side=40, at=(-17, -9), seed=0):
    """A finite world is filled; on the plane, a square with its top left `at`."""
    topology = Topology.parse(topology)
    left, top, width, height = topology.habitat if topology.is_finite else (*at, side, side)
    alive = np.random.default_rng(seed).random((height, width)) < 0.4
    return Universe(Cells.from_array(alive, (left, top)), Rule.parse(rule) if isinstance(rule, str) else rule, topology)


def launch(script, **environment):
    """The words that a new Python process prints."""
    command, checkout = [sys.executable, "-c", script], Path(__file__).parents[2]
    return subprocess.check_output(command, cwd=checkout, env=os.environ | environment, text=True).split()
