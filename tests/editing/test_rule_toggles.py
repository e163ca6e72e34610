from dataclasses import replace

import pytest

from lifestudio.editing.life import rule_toggles as toggles
from lifestudio.model.cells import Cells
from lifestudio.model.contents import Contents
from lifestudio.model.rules import LIFE, NeighbourhoodShape, parse_rule
from lifestudio.model.rules.neighbourhood import VON_NEUMANN
from tests.pictures import BLOCK, universe


@pytest.mark.parametrize(
    ("before", "change", "arguments", "after"),
    [
        ("Life", toggles.toggled, (False, 6), "B36/S23"),
        ("tlife", toggles.toggled, (True, 2), "B3/S234q"),
        ("345/2/4", toggles.toggled, (True, 4), "35/2/4"),
        ("B2/S12", toggles.toggled, (False, 2, "a"), "B2-a/S12"),
        ("34/2/5H", toggles.toggled, (True, 2, "m"), "2m34/2/5H"),
        ("345/2/4", toggles.counting, (VON_NEUMANN,), "34/2/4V"),
        ("Seeds", toggles.with_state_count, (3,), "/2/3"),
        ("/2/3", toggles.with_state_count, (2,), "B2/S"),
        ("Bosco", toggles.with_state_count, (9,), "R5,C9,M1,S34..58,B34..45,NM"),
        ("Life", toggles.with_range, (2,), "R2,C0,M0,S5..10,B8..10,NM"),
        ("R2,C0,M0,S5..10,B8..10,NM", toggles.with_range, (1,), "B3/S23"),
        ("tlife", toggles.with_range, (1,), "B3/S2-i34q"),
        ("R2,C3,S6,B12", toggles.with_range, (2, NeighbourhoodShape.DIAMOND), "R2,C3,M0,S3..3,B6..6,NN"),
        ("R9,C2,S,B1", toggles.with_range, (1,), "B1/S"),
    ],
)
def test_a_change_keeps_the_rest_of_the_rule(before, change, arguments, after):
    assert str(change(parse_rule(before), *arguments)) == after


def test_each_letter_has_its_picture_and_says_whether_it_is_on():
    letters = toggles.letters(parse_rule("tlife"), True, 2)
    assert [letter.letter for letter in letters if letter.outcomes == {True}] == list("acekn")
    assert letters[3].example.tolist() == [[0, 1, 0], [0, 0, 0], [0, 1, 0]]
    assert toggles.letters(LIFE, True, 8) == toggles.letters(parse_rule("B2/SH"), True, 7) == []


def test_losses_are_what_a_change_of_rule_erases():
    start, brain = universe("ABCC", rule="Star Wars"), parse_rule("/2/3")
    assert (
        str(Contents.of(start).loss_under(brain))
        == "The rule /2/3 has only the states 0 to 2. Cells in higher states: 2."
    )
    assert start.under(brain) == universe("AB", rule="/2/3")
    assert Contents.of(start).loss_under(parse_rule("WireWorld")) is None
    walled = replace(universe(BLOCK), walls=Cells.from_points([(5, 5)]))
    assert "Cells that are walls: 1" in str(Contents.of(walled).loss_under(brain))
    assert not walled.under(brain).walls
