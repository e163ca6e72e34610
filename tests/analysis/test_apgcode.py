import numpy as np
import pytest

from lifestudio.analysis import fate_of
from lifestudio.analysis.apgcode import apgcode
from lifestudio.model.geometry import ORIENTATIONS
from tests.pictures import BLOCK, GLIDER, points, universe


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


def test_a_hexagonal_code_is_the_same_in_all_twelve_orientations():
    cells, codes = np.array(sorted(points("**.. / .*.* / ...*"))), set()
    for _ in range(6):
        cells = np.array([(x - y, x) for x, y in cells])
        codes |= {apgcode([cells], hexagonal=True), apgcode([cells[:, ::-1]], hexagonal=True)}
    assert len(codes) == 1


def test_a_hexagonal_oscillator_is_one_kind_whichever_way_it_points():
    start = universe("**........*.........* / ..........*..........*", rule="B2/S34H")
    assert [row.count for row in fate_of(start).census] == [3]
