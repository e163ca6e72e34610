import numpy as np
import pytest

from lifestudio.analysis.apgcode import apgcode
from lifestudio.model.geometry import ORIENTATIONS
from tests.pictures import BLOCK, GLIDER, points


def code(*drawings, moves=False):
    return apgcode([np.array(sorted(points(drawing))) for drawing in drawings], moves)


@pytest.mark.parametrize(
    ("drawing", "expected"),
    [
        (BLOCK, "xs4_33"),
        (".**. / *..* / .**.", "xs6_696"),
        (".**. / *..* / .*.* / ..*.", "xs7_2596"),
        ("**. / *.* / .*.", "xs5_253"),
        ("**.... / *.*... / .**... / ...**. / ...*.* / ....**", "xs12_g8o653z11"),
    ],
)
def test_a_still_life_has_one_code_however_it_lies(drawing, expected):
    for orientation in ORIENTATIONS:
        assert apgcode([np.array([orientation.apply(cell) for cell in points(drawing, at=(-7, 40))])]) == expected


def test_the_shortest_phase_names_an_oscillator_or_a_spaceship():
    assert code("***", "* / * / *") == "xp2_7"
    assert code(GLIDER, "*.* / .** / .*.", "..* / *.* / .**", "*.. / .** / **.", moves=True) == "xq4_153"


@pytest.mark.parametrize(("gap", "spelling"), [(2, "w"), (3, "x"), (4, "y0"), (39, "yz"), (40, "yz0"), (80, "yzyzw")])
def test_runs_of_empty_columns_are_shortened(gap, spelling):
    row = "*" + "." * gap + "*"
    assert code(" / ".join([row] * 5)) == f"xs10_v{spelling}v"
