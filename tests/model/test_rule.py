import pytest
from hypothesis import given
from hypothesis import strategies as st

from lifestudio import LifeError
from lifestudio.model.rules import LIFE, PRESETS, Rule, TwoStateRule
from lifestudio.model.rules.neighbourhood import shapes


@pytest.mark.parametrize(
    ("text", "canonical"),
    [
        *((life, "B3/S23") for life in ["b3s23", "S23/B3", "23/3", "Life", "life", " B3 / S32 ", "B3_S23", "B3/23"]),
        ("B234", "B234/S"),
        ("/2", "B2/S"),
        ("HighLife", "B36/S23"),
        ("day and night", "B3678/S34678"),
        ("B2cekin/S12", "B2-a/S12"),
        ("B2aceikn3/S", "B23/S"),
        ("B4-qjrtwz/S", "B4aceikny/S"),
        ("b2/s013v", "B2/S013V"),
        ("34/2H", "B2/S34H"),
    ],
)
def test_spellings(text, canonical):
    assert str(Rule.parse(text)) == canonical


def test_a_short_map_reads_only_its_own_neighbours():
    copy_the_north = Rule.parse("MAPAAD//w")
    assert list(copy_the_north.table) == [state >> 7 & 1 for state in range(512)]


@pytest.mark.parametrize(
    "text", ["239/3", "B5/SV", "B1a/S", "345/26/500", "R7,C2,S99-299,B75-170", "NoSuchRule", "MAPabcdefgh"]
)
def test_a_bad_rule_is_refused_by_name(text):
    with pytest.raises(LifeError) as refusal:
        Rule.parse(text)
    assert text in str(refusal.value)


def test_hensels_letters_name_every_neighbourhood_once():
    named = [state for count in range(9) for states in shapes(count).values() for state in states]
    assert sorted(named) == [state for state in range(512) if not state & 16]


@given(st.lists(st.booleans(), min_size=512, max_size=512))
def test_any_table_can_be_spelt(outcomes):
    rule = TwoStateRule(bytes(outcomes))
    assert Rule.parse(str(rule)) == rule


def test_presets_are_spelt_canonically():
    assert [str(Rule.parse(name)) for name in PRESETS] == list(PRESETS.values())


def test_a_hexagonal_rule_has_half_the_symmetries_of_life():
    assert (len(LIFE.symmetries), len(Rule.parse("B2/S34H").symmetries)) == (8, 4)
