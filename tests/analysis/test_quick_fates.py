import pytest

from lifestudio.analysis import fate_of
from lifestudio.analysis.ash import quick_fate_of
from lifestudio.model.geometry import CLOCKWISE
from tests.analysis.specimens import classic, placed

STEMS = "r-pentomino diehard glider queen-bee-shuttle snark fx77 highlife-bomber gosper-glider-gun"


@pytest.mark.parametrize("stem", STEMS.split())
def test_the_quick_way_gives_the_same_fate_in_every_field(stem):
    start = placed(classic(stem), (-1000, 77), CLOCKWISE)
    assert quick_fate_of(start) == fate_of(start)


def test_a_world_with_edges_is_left_to_the_survey():
    start = classic("glider-on-a-klein-bottle")
    assert quick_fate_of(start) == fate_of(start)
