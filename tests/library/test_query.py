from dataclasses import replace

import pytest

from lifestudio import Universe, advance
from lifestudio.analysis.library import built_in
from lifestudio.library.examining import examine
from lifestudio.library.query import asking, likeliest_name, ranked, resembling
from lifestudio.model.geometry import ORIENTATIONS
from tests.analysis.specimens import classic, placed
from tests.library.shelves import examined, folder_of

STEMS = "block glider lightweight-spaceship sir-robin blinker pulsar queen-bee-shuttle gosper-glider-gun snark acorn"
OTHERS = {
    "big/unrun.rle": "#C A period-30 thing that rides a c/4 wave.\nx = 1, y = 1, rule = /2/3\nA!",
    "big/far.rle": "#C Not p300, c/47 or 3c/4.\nx = 1, y = 1, rule = /2/3\nA!",
    "pair.rle": "#C Like a p30 gun, but not one.\n2o3b3o$2o!",
}


@pytest.fixture(scope="module")
def items(tmp_path_factory):
    files = {entry.path.name: entry.path.read_text() for entry in built_in() if entry.path.stem in STEMS.split()}
    return examined(folder_of(tmp_path_factory.mktemp("patterns"), files | OTHERS))


def stems(items, test):
    return " ".join(item.file.stem for item in ranked(items, test))


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("p30", "gosper-glider-gun queen-bee-shuttle unrun"),
        ("P3", "pulsar"),
        ("p30 GUN", "gosper-glider-gun"),
        ("c/4", "glider unrun"),
        ("c/4d", "glider"),
        ("c/4o", ""),
        ("c/0", ""),
        ("c/4 diagonal", "glider"),
        ("c/4 en diagonale", "glider"),
        ("2c/4 le long d’un axe", "lightweight-spaceship"),
        ("(1, 1)c/4", "glider"),
        ("c/2", "lightweight-spaceship"),
        ("2c/4", "lightweight-spaceship"),
        ("(2,1)c/6", "sir-robin"),
        ("xp2_7", "blinker pair"),
        ("playle", "snark"),
        ("big", "far unrun"),
        ("c/0 ( p" + "9" * 5000, ""),
    ],
    ids=lambda value: value[:12],
)
def test_a_search_finds_what_was_measured_and_then_what_is_claimed(items, text, found):
    assert stems(items, asking(text)) == found


@pytest.mark.parametrize("phase", range(8))
def test_an_object_is_found_in_any_phase_and_orientation(items, phase):
    for stem in "pulsar", "lightweight-spaceship":
        sought = examine(placed(advance(classic(stem), phase), (-90, 7), ORIENTATIONS[phase]))
        assert stems(items, resembling(sought)) == stem


def test_a_pattern_that_never_repeats_is_found_in_any_orientation(items):
    assert likeliest_name(items, examine(placed(classic("acorn"), (5, 5), ORIENTATIONS[3]))) == "Acorn"


def test_files_that_hold_an_object_follow_the_one_that_is_it(items):
    assert stems(items, resembling(examine(classic("block")))) == "block pair snark"
    assert (
        stems(items, resembling(examine(replace(classic("block"), rule=Universe.from_cells([], "B36/S23").rule)))) == ""
    )


def test_a_reflector_is_known_without_its_glider(items):
    snark = classic("snark")
    bare = placed(Universe(snark.live & advance(snark, 400).live), (0, 0), ORIENTATIONS[5])
    assert likeliest_name(items, examine(bare)) == "Snark"
    assert likeliest_name([item for item in items if item.name != "Blinker"], examine(classic("blinker"))) is None
