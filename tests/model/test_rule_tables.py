import os
import pickle
import random
import traceback
from functools import partial
from pathlib import Path

import numpy as np
import pytest

from lifestudio import LifeError
from lifestudio.formats import read_file, read_text
from lifestudio.model.geometry import FLIP_X, IDENTITY
from lifestudio.model.progress import Cancelled
from lifestudio.model.rules import LIFE, MissingRule, parse_rule, read_rule_file
from lifestudio.model.rules.tables import compiling, finding
from lifestudio.model.rules.tables.rule_file import deciding_line
from lifestudio.model.rules.tables.table_section import RINGS
from tests import naive

GOLLYS_FILES = sorted(Path("/usr/share/golly/Rules").glob("*.rule"))
# The centre becomes whatever is to its north.
TREE = "@RULE Fall\n@TREE\nnum_states=2\nnum_neighbors=4\nnum_nodes=9\n" + (
    "1 0 0\n1 1 1\n2 0 0\n2 1 1\n3 2 2\n3 3 3\n4 4 4\n4 5 5\n5 6 7\n"
)


def table(body, states=3, neighbourhood="vonNeumann", symmetry="none", name="Trial"):
    return f"@RULE {name}\n@TABLE\nn_states:{states}\nneighborhood:{neighbourhood}\nsymmetries:{symmetry}\n{body}\n"


def assert_follows_its_text(rule, side):
    chance = np.random.default_rng(1)
    soup = (chance.integers(0, rule.states, (side, side)) * (chance.random((side, side)) < 0.8)).astype(np.uint8)
    found = {(x + 1, y + 1): state for (y, x), state in np.ndenumerate(rule.next_states(soup))}
    expected = naive.step_states({(x, y): int(state) for (y, x), state in np.ndenumerate(soup)}, rule, world=found)
    assert {cell: state for cell, state in found.items() if state} == expected
    return soup


@pytest.mark.parametrize(
    ("ring", "symmetry"), [(ring, symmetry) for ring in RINGS for symmetry in RINGS[ring].symmetries]
)
def test_a_table_does_what_it_says_under_every_symmetry(ring, symmetry):
    chance, lines = random.Random(ring + symmetry), ["var x={2,1}", "var y={0,x}"]
    lines += [f"var v{n}={{{','.join(chance.sample('012', chance.choice([2, 3])))}}}" for n in range(9)]
    for _ in range(12):
        inputs = [chance.choice([f"v{n}"] * 4 + [*"012xy"]) for n in range(len(RINGS[ring].bits) + 1)]
        lines.append(",".join([*inputs, chance.choice([*"012", *inputs])]))
    rule = read_rule_file(table("\n".join(lines), 3, ring, symmetry))
    soup = assert_follows_its_text(rule, 20)
    later = rule.next_states(soup)
    for y, x in np.argwhere(later != soup[1:-1, 1:-1])[:20]:
        result = rule.text.splitlines()[deciding_line(rule, soup[y : y + 3, x : x + 3]) - 1].split(",")[-1]
        assert not result.isdigit() or int(result) == later[y, x]
    for swap, negate_x, negate_y in rule.symmetries:
        turned = [(a.T if swap else a)[:: -1 if negate_y else 1, :: -1 if negate_x else 1] for a in (soup, later)]
        assert np.array_equal(rule.next_states(turned[0]), turned[1])


@pytest.mark.parametrize("path", GOLLYS_FILES, ids=lambda path: path.stem)
def test_gollys_own_files(path):
    assert_follows_its_text(read_rule_file(path.read_text(errors="replace")), 7)


def test_a_two_state_file_equals_the_same_rule_in_any_notation():
    assert read_rule_file(TREE) == parse_rule("MAPAAD//w")
    anything = "".join(f"var {name}={{0,1}}\n" for name in "abcdefghi")
    life = read_rule_file(
        table(anything + "0111000001\n1110000001\n1111000001\na,b,c,d,e,f,g,h,i,0", 2, "Moore", "permute")
    )
    assert (life, hash(life), str(life)) == (LIFE, hash(LIFE), "Trial")


def test_a_table_has_the_symmetries_that_it_declares():
    assert read_rule_file(table("0,1,2,0,0,1", symmetry="reflect_horizontal")).symmetries == (IDENTITY, FLIP_X)
    assert read_rule_file(table("", neighbourhood="hexagonal")).is_hexagonal


def test_a_file_as_people_save_it_reads_like_a_clean_one():
    untidy = "\ufeff@RULE Trial\r\nNotes: a, b\r\n@TABLE # here\r\n N_States : 3\r\nsymmetries:none\r\n"
    untidy += "neighbourhood:vonneumann\r\nvar a = { 1, 2 }\r\n0, a, 0,0 0,a  falls\r\n100000 # dies\r\n@ICONS\r\nXPM"
    rule = read_rule_file(untidy)
    assert rule == read_rule_file(table("0,1,0,0,0,1\n0,2,0,0,0,2\n1,0,0,0,0,0")) == read_rule_file(rule.text)
    assert pickle.loads(pickle.dumps(rule)).text == rule.text


def test_colours_and_names():
    rule = read_rule_file(
        table("", 4) + "@COLORS\n0 0 200 200 0 0 blue to red\n2 9 8 7 soot\n9 1 1 1\n@NAMES\n1 hot ash"
    )
    assert rule.palette.colours == (None, (0, 0, 200), (9, 8, 7), (200, 0, 0))
    assert [str(rule.state_name(state)) for state in (1, 2)] == ["hot ash", "state 2"]


EVERY_STATE = "".join(f"var {name}={{{','.join(map(str, range(256)))}}}\n" for name in "abcdefghi")


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (table("0,1,0,0,1"), 6, "needs 6 entries"),
        (table("0,1,0,0,0,0,1"), 6, "has 7"),
        (table("{}"), 6, "has 0"),
        (table("\n0,3,0,0,0,1"), 7, "“3” is not a number from 0 to 2"),
        (table("0,q,0,0,0,1"), 6, "“q” is neither"),
        (table("var a={1,2}\n0,1,0,0,0,a"), 7, "among the inputs"),
        (table("var a={}"), 6, "variable"),
        (table("010001\nsymmetries:rotate4"), 7, "cannot change"),
        (table("", states=257), 3, "257"),
        (table("", neighbourhood="Margolus"), 4, "Margolus"),
        (table("", symmetry="rotate8"), 5, "rotate8"),
        ("@RULE Trial\n@TABLE\n010001", 3, "n_states"),
        ("@RULE Trial\n@COLORS", 1, "neither"),
        ("@TABLE", 1, "@RULE"),
        (table(EVERY_STATE + "a,a,b,b,c,c,d,d,e,e", 256, "Moore", "permute"), 15, "more than 250,000 cases"),
        (TREE.replace("num_nodes=9", "num_nodes=8"), 14, "9 nodes"),
        (TREE.replace("=4", "=6"), 2, "4 or 8"),
        (TREE.replace("3 3 3", "3 3 8"), 11, "earlier nodes"),
        (TREE.replace("1 1 1", "1 1 2"), 7, "“2”"),
        (TREE.replace("1 1 1", "1 1"), 7, "2 more numbers"),
        (TREE.replace("5 6 7", "4 4 5"), 14, "root"),
    ],
)
def test_a_fault_is_given_with_its_line(text, line, cause):
    with pytest.raises(LifeError, match=f"line {line + 10}: .*{cause}"):
        read_rule_file(text, first_line=11)


def test_permuting_many_states_writes_nothing_out():
    rule = read_rule_file(table(EVERY_STATE + "0,1,2,3,4,a,b,c,d,255", 256, "Moore", "permute"))
    assert rule.next_states(np.array([[4, 99, 2], [200, 0, 7], [3, 1, 1]], np.uint8)) == 255


@pytest.mark.parametrize(("states", "cases"), [(4, 3000), (256, 300)])
def test_cases_that_do_not_overlap_are_never_too_much_work(monkeypatch, states, cases):
    monkeypatch.setattr(compiling, "_STEPS_FOR_OVERLAPS", 10 * states**2)
    lines = np.random.default_rng(1).integers(0, states, (cases, 10))
    rule = read_rule_file(table("\n".join(",".join(map(str, line)) for line in lines), states, "Moore"))
    assert rule.next_states(lines[0, [8, 1, 2, 7, 0, 3, 6, 5, 4]].reshape(3, 3)) == lines[0, 9]


def test_a_table_of_40_000_cases_with_many_states():
    states = ",".join(map(str, range(200)))
    rule = read_rule_file(table(f"var a={{{states}}}\nvar b={{a}}\na,b,b,a,1,b", 200))
    squares = ([[0, 150, 0], [1, 199, 150], [0, south, 0]] for south in (199, 198))
    assert [rule.next_states(np.array(square)) for square in squares] == [150, 199]


@pytest.mark.parametrize(("limit", "cause"), [("_STEPS_FOR_OVERLAPS", "overlap"), ("MAX_RULE_TREE_BYTES", "MB")])
def test_a_table_that_is_too_much_is_refused_with_the_cause(monkeypatch, limit, cause):
    monkeypatch.setattr(compiling, limit, 10_000)
    with pytest.raises(LifeError, match=cause):
        read_rule_file(table(EVERY_STATE + "0,1,2,3,4,5,6,a,b,9", 256, "Moore", "permute"))


@pytest.fixture
def folders(tmp_path, monkeypatch):
    """Beside the pattern, the user's, two on LIFESTUDIO_RULES, and Golly's."""
    made = [tmp_path / name for name in ("beside", "user", "one", "two", "golly")]
    for folder in made:
        folder.mkdir()
    monkeypatch.setattr(finding, "user_folder", lambda: made[1])
    monkeypatch.setenv("LIFESTUDIO_RULES", f"{made[2]}{os.pathsep}{made[3]}")
    monkeypatch.setattr(finding, "_gollys_folders", lambda: made[4:])
    return made


def test_the_nearest_file_wins(folders):
    for states, folder in reversed(list(enumerate(folders, 3))):
        (folder / "Mine.rule").write_text(table("", states, name="Renamed"))
        found = parse_rule("Mine", folders[:1])
        assert (found.states, found.name, read_rule_file(found.text).name) == (states, "Mine", "Mine")
    (folders[0] / "Mine.rule").write_text("@RULE Mine\n@COLORS\n1 0 0 0")
    assert parse_rule("Mine", folders[:1]).states == 4


def test_a_file_overrides_a_nickname_but_not_a_preset_or_notation(folders):
    for name in "Coral", "Life", "B3", "MapleLeaves":
        (folders[1] / f"{name}.rule").write_text(table("", name=name))
    assert [str(parse_rule(name)) for name in ("Coral", "Life", "B3", "MapleLeaves")] == [
        *("Coral", "B3/S23", "B3/S", "MapleLeaves")
    ]


def test_a_patterns_own_file_overrides_a_preset_but_history_stays_life(folders):
    for name in "Maze", "LifeHistory":
        (folders[0] / f"{name}.rule").write_text(table("", name=name))
    assert (parse_rule("Maze", folders[:1]).states, parse_rule("LifeHistory", folders[:1])) == (3, LIFE)


def test_a_missing_rule_says_where_to_put_it(folders):
    with pytest.raises(MissingRule) as refusal:
        parse_rule("Codd")
    assert f"put Codd.rule beside the pattern or in {folders[1]}" in str(refusal.value)


def test_wireworld_needs_no_golly(folders):
    wireworld = parse_rule("wireworld")
    for heads in range(9):
        square = np.insert(np.array([1] * heads + [3] * (8 - heads), np.uint8), 4, 3).reshape(3, 3)
        assert wireworld.next_states(square) == (1 if heads in (1, 2) else 3)
    assert all(wireworld == read_rule_file(path.read_text()) for path in GOLLYS_FILES if path.stem == "WireWorld")


def test_many_cases_buy_no_more_overlaps(monkeypatch):
    monkeypatch.setattr(compiling, "_STEPS_FOR_OVERLAPS", 10_000)
    choose, free = random.Random(1).choice, "".join(f"var {name}={{0,1,2,3}}\n" for name in "abcdefghi")
    lines = (",".join([*(choose([name, *"0123"]) for name in "abcdefghi"), choose("0123")]) for _ in range(3000))
    monkeypatch.setattr(compiling, "_STEPS_FOR_A_CASE", 10**9)
    with pytest.raises(LifeError, match="overlap"):
        read_rule_file(table(free + "\n".join(lines), 4, "Moore"))


def test_a_hopeless_table_is_refused_before_the_work_that_it_cannot_afford(monkeypatch):
    monkeypatch.setattr(compiling, "_STEPS_FOR_OVERLAPS", 0)
    choose, states = random.Random(1).choice, list(map(str, range(32)))
    free = "".join(f"var {name}={{{','.join(states)}}}\n" for name in "abcdefghi")
    lines = (",".join([*(choose([name, choose(states)]) for name in "abcdefghi"), choose(states)]) for _ in range(500))
    filed, node = [], compiling._node
    monkeypatch.setattr(compiling, "_node", lambda some, *rest: filed.append(len(some)) or node(some, *rest))
    with pytest.raises(LifeError, match="overlap"):
        read_rule_file(table(free + "\n".join(lines), 32, "Moore"))
    assert sum(filed) < 500 * compiling._FILINGS_FOR_A_CASE / 2


def test_compiling_can_be_cancelled_however_the_table_is_found(tmp_path):
    def stop_in_a_table(fraction):
        if any(frame.name == "compiled" for frame in traceback.extract_stack()):
            raise Cancelled

    text, header = table("0,1,2,2,1,2", name="Slow"), "x = 1, y = 1, rule = Slow\nA!\n"
    (tmp_path / "Slow.rule").write_text(text)
    (tmp_path / "beside.rle").write_text(header)
    for read in (
        partial(parse_rule, "Slow", [tmp_path]),
        partial(read_file, tmp_path / "beside.rle"),
        partial(read_text, header + text),
    ):
        with pytest.raises(Cancelled):
            read(stop_in_a_table)
    assert parse_rule("Slow", [tmp_path]).states == 3
