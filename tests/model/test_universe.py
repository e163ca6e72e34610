import numpy as np
import pytest

from lifestudio import Design, LifeError, Universe
from lifestudio.model.topology import Topology
from tests.pictures import GLIDER, universe


def test_a_universe_describes_itself():
    glider = universe(GLIDER, at=(-1, 2), topology="torus:64x48")
    assert (glider.population, glider.generation, glider.bounds) == (5, 0, (-1, 2, 3, 3))
    assert (str(glider.rule), str(glider.topology)) == ("B3/S23", "torus:64x48")
    assert glider.cells().dtype == np.int64
    assert Universe.from_cells([]).cells().shape == (0, 2)


@pytest.mark.parametrize(("text", "habitat"), [("box:30x5", (-15, -2, 30, 5)), ("frame:5x4", (-1, -1, 3, 2))])
def test_a_finite_world_is_centred(text, habitat):
    assert Topology.parse(text).habitat == habitat


@pytest.mark.parametrize(
    ("world", "beyond", "home"),
    [
        ("box:4x3", (2, 0), None),
        ("frame:4x3", (1, 0), None),
        ("cylinder:4x3", (2, 1), (-2, 1)),
        ("cylinder:4x3", (0, 2), None),
        ("torus:4x3", (-3, -2), (1, 1)),
        ("klein:4x3", (-2, -2), (1, 1)),
        ("klein-sides:4x3", (2, -1), (-2, 1)),
        ("cross:4x3", (-3, -2), (-2, -1)),
    ],
)
def test_crossing_an_edge(world, beyond, home):
    assert Topology.parse(world).wrap(beyond) == home


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"cells": [(9, 0)], "topology": "torus:8x8"}, "outside it: 1"),
        ({"cells": [(2**60 + 1, 0)]}, "limit on coordinates"),
        ({"cells": [(2**70, 0)]}, "limit on coordinates"),
        ({"cells": [(0.5, 0)]}, "whole numbers"),
        ({"cells": [(1, 2, 3), (4, 5, 6)]}, "pair"),
        ({"cells": [], "rule": "B03/S23"}, "finite world"),
        ({"cells": [], "topology": "torus:100000x100000"}, "limit is 1,073,741,824"),
        ({"cells": [], "topology": "torus:0x5"}, "too small"),
        ({"cells": [], "topology": "sphere:5x6"}, "sphere"),
    ],
)
def test_an_impossible_universe_is_refused(arguments, cause):
    with pytest.raises(LifeError, match=cause):
        Universe.from_cells(**arguments)


def test_one_string_is_one_comment():
    assert Design(Universe(), comments="Acorn").comments == ("Acorn",)
