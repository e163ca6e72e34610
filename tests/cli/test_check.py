import csv
import io
import json
import random
import subprocess
import sys

import pytest

import lifestudio
from lifestudio.cli import main
from lifestudio.course.traces import doubted_if_trace
from lifestudio.formats import read_text
from tests.course.printouts import printed, run, soup, step
from tests.course.students import LIFE, WRONG

WORLDS = "frame", "box", "cylinder", "torus"


@pytest.fixture
def check(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(words):
        status, said = main(["check", *words.split()]), capsys.readouterr()
        return status, said.out or said.err

    return run


@pytest.fixture
def trace(check, tmp_path):
    def result(text, options=""):
        (tmp_path / "out.txt").write_text(text)
        status, out = check(f"trace out.txt --json {options}")
        [result] = json.loads(out)["results"]
        assert status == (0 if result["passed"] else 3)
        return result

    return result


def first_wrong(grids, world):
    return next(
        [n, y, x]
        for n in range(1, len(grids))
        for y, row in enumerate(step(grids[n - 1], world))
        for x, cell in enumerate(row)
        if cell != grids[n][y][x]
    )


def place(result):
    return [result[name] for name in ("generation", "row", "column")]


def rows(rule, edges="fixed", start="0110100110010111010001101"):
    picture = lifestudio.wolfram(rule, 12, width=len(start), edges=edges, start=start)
    return "".join("".join(".#"[cell] for cell in row) + "\n" for row in picture)


@pytest.mark.parametrize("world", WORLDS)
def test_a_right_trace_passes_and_its_world_is_named(trace, world):
    result = trace(printed(run(soup(13, 9, ring=1), 12, world=world)))
    assert (result["passed"], result["topology"]) == (True, world)


@pytest.mark.parametrize("given", [True, False])
@pytest.mark.parametrize("world", WORLDS)
@pytest.mark.parametrize("slip", ["in-place", "counts-itself", "other-rule"])
def test_a_slip_is_named_in_any_world(trace, slip, world, given):
    grids = run(soup(13, 9, ring=world == "frame"), world=world, slip=slip, birth=(2, 3) if "rule" in slip else (3,))
    result = trace(printed(grids), f"--topology {world}" * given)
    assert (result["mistake"], result["topology"], place(result)) == (slip, world, first_wrong(grids, world))
    assert result.get("rule") == ("B23/S23" if "rule" in slip else None)


@pytest.mark.parametrize(("meant", "ran"), [(one, other) for one in WORLDS for other in WORLDS if one != other])
def test_other_edges_are_named(trace, meant, ran):
    grids = run(soup(13, 9, ring=1), 12, world=ran)
    result = trace(printed(grids), f"--topology {meant}")
    assert (result["mistake"], result["topology"], place(result)) == ("other-edges", ran, first_wrong(grids, meant))


@pytest.mark.parametrize("options", ["", "--topology box", "--topology torus"])
def test_wrapping_at_the_top_and_left_only(trace, options):
    assert trace(printed(run(soup(13, 9), slip="negative-index")), options)["mistake"] == "negative-index"


def test_nothing_is_named_that_does_not_explain_everything(trace):
    assert trace(printed(run(soup(13, 9), slip="in-place", birth=(3, 6))))["mistake"] is None
    slipped = run(soup(13, 9), 3, slip="counts-itself")
    assert trace(printed(slipped + run(slipped[-1])[1:]))["mistake"] is None


@pytest.mark.parametrize("seed", range(5))
def test_one_flipped_cell_is_found(trace, seed):
    grids, chance = run(soup(20, 15, seed), world="torus"), random.Random(seed)
    generation, row, column = chance.randrange(1, 5), chance.randrange(15), chance.randrange(20)
    grids[generation][row][column] ^= 1
    result = trace(printed(grids), "--topology torus")
    assert (place(result), result["mistake"]) == ([generation, row, column], None)


@pytest.mark.parametrize("slip", [None, "in-place", "counts-itself", "other-rule"])
def test_generations_with_nothing_between_them_are_told_apart(trace, slip):
    grids = run(soup(13, 8), slip=slip, birth=(2, 3) if slip == "other-rule" else (3,))
    parted, unparted = (
        trace(printed(grids)),
        trace("".join(f"{''.join(map(str, row))}\n" for one in grids for row in one)),
    )
    assert unparted == parted | {
        "report": f"{parted['report']} Nothing parts the generations, so each is read as 13 × 8 cells."
    }


@pytest.mark.parametrize("text", [printed([soup(6, 12)]), ".*.\n..*\n***\n" + "...\n" * 3, "...\n" * 6])
def test_one_generation_is_not_cut_in_two(trace, text):
    assert "only one generation" in trace(text)["report"]


@pytest.mark.parametrize(("marks", "between"), [("01", ""), ("01", ","), (".O", ""), (".#", " ")])
@pytest.mark.parametrize("slip", [None, "in-place"])
def test_unparted_generations_are_not_loaded_as_one_grid_in_silence(marks, between, slip):
    lines = [between.join(marks[cell] for cell in row) for one in run(soup(13, 8), slip=slip) for row in one]
    with pytest.warns(UserWarning) as notices:
        assert lifestudio.loads(text := "\n".join(lines) + "\n").universe.population == text.count(marks[1])
    assert any("generations of 13 × 8 cells" in str(one.message) for one in notices)


@pytest.mark.parametrize(
    "text",
    [
        printed([soup(6, 12)]),
        "....\n.OO.\n.OO.\n....\n" * 3,
        "!Two blinkers\n.....\n.....\n.OOO.\n.....\n.....\n.....\n..O..\n..O..\n..O..\n.....\n",
        "Rule: B3-q/S23\n" + printed([soup(6, 12)]),
    ],
)
def test_a_pattern_is_not_taken_for_generations(text):
    assert doubted_if_trace(read_text(text)).other is None


def test_the_rule_is_the_one_given_or_else_the_one_printed(trace):
    text = printed(run(soup(13, 9), birth=(2, 3)))
    assert trace(text, "--rule B23/S23")["passed"]
    assert trace("Rule: B23/S23\n" + text)["passed"]
    assert not trace("Rule: B23/S23\n" + text, "--rule B3/S23")["passed"]


@pytest.mark.parametrize("rule", [30, 45, 110])
@pytest.mark.parametrize("edges", ["fixed", "dead", "live", "ring", "mirror", "infinite"])
def test_wolframs_rows(trace, rule, edges):
    assert trace(rows(rule, edges), f"--wolfram {rule} --edges {edges}")["passed"]
    assert edges == "infinite" or trace(rows(rule, edges), f"--wolfram {rule}")["passed"]


def test_slips_in_wolframs_rows(trace):
    assert trace(rows(0b01111000), "--wolfram 30")["mistake"] == "bit-order"
    mirrored, ring = trace(rows(86), "--wolfram 30"), trace(rows(30, "ring"), "--wolfram 30 --edges fixed")
    assert (mirrored["mistake"], mirrored["rule"], mirrored["generation"]) == ("other-rule", 86, 1)
    assert (ring["mistake"], ring["topology"]) == ("other-edges", "ring")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (printed([soup(5, 5)]), "only one generation"),
        (printed([soup(5, 5), soup(6, 5)]), "Generation 1, at line 9, is 6 × 5 cells, but the first is 5 × 5"),
        (printed(run(soup(5, 5))).encode("utf-16-le").decode(), "UTF-16"),
    ],
)
def test_what_is_no_trace_fails_with_its_reason(trace, text, cause):
    assert cause in trace(text)["report"]


@pytest.mark.parametrize("options", ["--wolfram 30 --topology box", "--edges ring", "--rule /2/3", "--json --csv"])
def test_options_that_make_no_sense_are_refused(check, options):
    status, said = check(f"trace out.txt {options}")
    assert status in (1, 2)
    assert said.count("\n") == 1


def test_a_folder_of_programs_as_a_table_and_as_csv(check, tmp_path, monkeypatch):
    (folder := tmp_path / "class").mkdir()
    (folder / "empty").mkdir()
    for name, text in {"=1+1.py": LIFE, "b.py": WRONG["in place"][0], "notes.txt": "", "._b.py": ""}.items():
        (folder / name).write_text(text)
    monkeypatch.chdir(folder)
    status, out = check("program . gone.py empty --csv")
    results = list(csv.DictReader(io.StringIO(out)))
    assert status == 3
    assert [(one["file"], one["passed"], one["mistake"]) for one in results] == [
        ("'=1+1.py", "true", ""),
        ("b.py", "false", "in-place"),
        ("gone.py", "false", ""),
        ("empty", "false", ""),
    ]
    [grid] = json.loads(results[1]["input"])
    assert step(grid, "frame", "in-place") != step(grid, "frame")
    assert [one["report"] for one in results[2:]] == [
        "There is no such file or folder.",
        "This folder holds nothing to check.",
    ]
    status, out = check("program =1+1.py")
    assert (status, out.splitlines()[0], out.splitlines()[-1].split()[:2]) == (0, "1 of 1 passed.", ["=1+1.py", "pass"])


def test_a_program_given_as_a_trace_is_not_run(trace, tmp_path):
    assert not trace("open('ran', 'w')\n" + LIFE)["passed"]
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize(("kind", "text"), [("trace", printed(run(soup(7, 5)))), ("program", LIFE)])
def test_standard_input(kind, text):
    command = [sys.executable, "-m", "lifestudio", "check", kind, "-", "--json"]
    out = subprocess.run(command, input=text, text=True, capture_output=True, check=True).stdout
    assert [(one["file"], one["passed"]) for one in json.loads(out)["results"]] == [("-", True)]
