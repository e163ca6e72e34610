import pytest
from hypothesis import given
from hypothesis import strategies as some

from lifestudio import LifeError, load
from lifestudio.formats import LIFE_105, RLE, read_file, read_text, write_file, write_text
from lifestudio.model.wolfram.experiment import Edges, Experiment
from lifestudio.model.wolfram.rule import ALL_RULES, WolframRule
from tests.pictures import cell_set

experiments = some.builds(
    lambda density, **settings: Experiment(**settings).starting_at_random(density, 1),
    density=some.sampled_from([0, 0.05, 0.5, 1]),
    rule=some.sampled_from(ALL_RULES),
    edges=some.sampled_from(Edges),
    width=some.integers(1, 400),
    length=some.integers(0, 10**7),
    background=some.text("01", min_size=1, max_size=200),
    comments=some.lists(some.sampled_from(["A note", "", "lifestudio wolfram=1"])).map(tuple),
)


def test_an_experiment_is_its_first_row_and_one_line_of_settings():
    assert write_text(Experiment(), LIFE_105).splitlines() == [
        "#Life 1.05",
        "#D lifestudio wolfram=30 edges=infinite width=201 length=100",
        "#N",
        "#P 0 0",
        "*",
    ]


@given(experiments)
def test_any_experiment_survives_a_round_trip(experiment):
    text = write_text(experiment, LIFE_105)
    assert max(map(len, text.splitlines())) <= 80
    assert read_text(text).content == experiment


def test_a_file_comes_back_only_to_a_caller_who_expects_an_experiment(tmp_path):
    path = tmp_path / "thirty.lif.gz"
    write_file(Experiment(), path, LIFE_105, gzipped=True)
    with pytest.raises(LifeError, match=r"thirty\.lif\.gz: This is an experiment with Wolfram's rule 30"):
        load(path)
    reading = read_file(path)
    assert (reading.content, reading.format, reading.gzipped) == (Experiment(), LIFE_105, True)


def test_only_the_rule_is_needed_and_the_row_may_stand_at_any_height():
    experiment = read_text("#Life 1.05\n#D lifestudio wolfram=90\n#P 300 7\n*.*\n").content
    assert (experiment.rule, experiment.edges) == (WolframRule(90), Edges.INFINITE)
    assert cell_set(experiment.seed) == {(300, 0), (302, 0)}


@pytest.mark.parametrize(
    ("settings", "rows", "cause"),
    [
        ("wolfram=256", "*", "0 to 255"),
        ("wolfram=30 edges=round", "*", "not round"),
        ("wolfram=30 width=wide", "*", "not a whole number"),
        ("wolfram=30 width=99999999999", "*", "cells wide"),
        ("wolfram=30 length=99999999999", "*", "generations"),
        ("wolfram=30 background=2", "*", "background"),
        ("wolfram=30 topology=torus:8x8", "*", "topology"),
        ("wolfram=30 width=3", "*****", "does not fit"),
        ("wolfram=30", "*\n*", "does not fit"),
    ],
)
def test_a_faulty_experiment_is_refused_with_the_cause(settings, rows, cause):
    with pytest.raises(LifeError, match=cause):
        read_text(f"#Life 1.05\n#D lifestudio {settings}\n#P 0 0\n{rows}\n")


def test_no_other_format_holds_an_experiment(tmp_path):
    with pytest.raises(LifeError, match=r"only as Life 1\.05"):
        write_file(Experiment(), tmp_path / "thirty.rle", RLE)
    assert not any(tmp_path.iterdir())
