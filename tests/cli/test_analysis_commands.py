import json

import pytest

from lifestudio import Design, Universe, save
from lifestudio.analysis import fate_of
from lifestudio.analysis.library import built_in
from lifestudio.cli import main
from lifestudio.formats import read_text
from tests.analysis.specimens import classic, counts

PATHS = {entry.path.stem: str(entry.path) for entry in built_in()}


@pytest.fixture
def output(capsys):
    def run(line):
        assert main([PATHS.get(word, word) for word in line.split()]) == 0
        return capsys.readouterr().out

    return run


@pytest.mark.parametrize(
    ("stem", "fields"),
    [
        ("diehard", {"kind": "dies", "settles_at": 130, "census": {}}),
        (
            "gosper-glider-gun",
            {"kind": "growing", "period": 30, "displacement": [0, 0], "census": {}}
            | {"outputs": [{"apgcode": "xq4_153", "displacement": [1, 1], "count": 1}]},
        ),
        ("glider-in-a-box", {"kind": "settles", "settles_at": 19, "census": {"xs4_33": 1}}),
        (
            "blinker",
            {"kind": "oscillator", "period": 2, "displacement": [0, 0], "apgcode": "xp2_7", "name": "Blinker"}
            | {"settles_at": 0, "census": {"xp2_7": 1}, "heat": 4, "volatility": 0.8}
            | {"rules": {"least": "B3i/S2i", "greatest": "B2-a345678/S01c2345678"}},
        ),
    ],
)
def test_identify_prints_the_fields_that_apply(output, stem, fields):
    assert json.loads(output(f"identify {stem} --json")) == fields


def test_identify_prints_a_sentence_and_a_table(output):
    lines = output("identify r-pentomino").splitlines()
    assert lines[0] == "Settles at generation 1,103 into 25 objects."
    assert lines[3].split() == ["8", "Block", "xs4_33"]


def test_each_collision_printed_runs_to_its_result(output):
    found = json.loads(output("collide glider block --json"))["collisions"]
    assert len(found) == 6
    for one in found:
        fate = fate_of(read_text(one["rle"]).design.universe)
        assert (fate.settles_at, counts(fate)) == (one["settles_at"], one["census"])
    assert output("collide glider block").startswith("Collisions: 6. Leaving nothing: 3.")


def test_two_still_lifes_cannot_collide(capsys):
    assert main(["collide", PATHS["block"], PATHS["boat"]]) == 1
    assert capsys.readouterr() == ("", "lifestudio: Neither pattern is a spaceship, so they cannot collide.\n")


def test_a_long_code_is_cut_short_in_the_table_and_whole_in_json(output, tmp_path):
    path = tmp_path / "barge.rle"
    save(Design(Universe.from_cells([cell for k in range(90) for cell in ((k + 1, k), (k, k + 1))])), path)
    code = json.loads(output(f"identify {path} --json"))["apgcode"]
    assert len(code) > 100
    assert output(f"identify {path}").splitlines()[-1].split() == ["1", code[:60] + "…"]


def test_under_more_states_identify_says_why_there_is_no_census(output, tmp_path):
    path = tmp_path / "ship.rle"
    path.write_text("x = 2, y = 2, rule = /2/3\nBA$BA!")
    fields = json.loads(output(f"identify {path} --json"))
    assert fields.pop("rules")["least"] == "/2a/3"
    assert fields == {"kind": "spaceship", "period": 1, "displacement": [1, 0], "settles_at": 0, "heat": 6}
    assert "need a rule with two states" in output(f"identify {path}")


def test_identify_reports_on_a_circuit(output):
    assert "Nothing is destroyed.\nGlider: turns right, keeps colour" in output("identify snark")


def test_eater_5_is_one_object_in_the_table_and_two_in_the_census_of_json(output):
    assert output("identify eater-5").splitlines()[-1].split() == ["1", "Eater", "5", "xs12_08ka23zcc"]
    assert json.loads(output("identify eater-5 --json"))["census"] == {"xs4_33": 1, "xs8_178k8": 1}


def test_place_takes_what_should_come_out_as_a_file_or_by_name(output):
    by_file, by_name = (
        json.loads(output(f"place herschel eater-1 --makes {goal} --jobs 0 --json"))["placements"]
        for goal in ("glider", "spaceship")
    )
    assert {one["rle"] for one in by_file} >= {one["rle"] for one in by_name} != set()
    assert all(one["pieces_survive"] and one["makes_at"] >= one["touches_at"] for one in by_file)


def test_place_gives_pieces_in_the_coordinates_of_the_design(output):
    found = json.loads(output("place herschel eater-1 --restored --generations 12 --jobs 1 --json"))["placements"]
    assert [(one["touches_at"], one["restored_at"]) for one in found] == [(12, 14), (6, 16)]
    fate = fate_of(Universe(classic("herschel").live | read_text(found[0]["rle"]).design.universe.live))
    assert (found[0]["settles_at"], found[0]["census"]) == (fate.settles_at, counts(fate))


@pytest.mark.parametrize(("rule", "growth"), [("B12345678/S012345678", "quadratic"), ("B1/S", None)])
def test_identify_always_says_what_growth_it_saw_in_what_is_not_settled(output, tmp_path, monkeypatch, rule, growth):
    monkeypatch.setattr("lifestudio.api.identifying._EFFORT_FOR_OBJECTS", 0.3 if growth else 0.001)
    (path := tmp_path / "dot.rle").write_text(f"x = 1, y = 1, rule = {rule}\no!")
    fields = json.loads(output(f"identify {path} --json"))
    assert fields.pop("reached") > 0
    assert fields == {"kind": "unsettled", "growth": growth}
