"""A user's program, written against the manual of the first release."""

import contextlib
import gzip
import io
import json
import os
import re
import signal
import subprocess
import sys
from importlib import metadata
from pathlib import Path

import pytest

import lifestudio
from lifestudio import Design, LifeError, Universe, advance, load, save
from lifestudio.textbook import etatSuivant, mondeSuivant, nombreVoisinsVivants, regles

GLIDER = [[1, 0], [2, 1], [0, 2], [1, 2], [2, 2]]
PATTERNS = {
    "glider": "bo$2bo$3o!",
    "block": "2o$2o!",
    "blinker": "3o!",
    "r": "b2o$2o$bo!",
    "diehard": "6bo$2o$bo3b3o!",
    "gun": "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!",
    "solid": "2000o$" * 2000 + "!",
}
COMMAND = [sys.executable, "-m", "lifestudio"]


@pytest.fixture(autouse=True)
def folder_of_patterns(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, runs in PATTERNS.items():
        Path(f"{name}.rle").write_text(f"#C A note\nx = 0, y = 0, rule = B3/S23\n{runs}\n")


def command(line):
    """The status, output and errors of the installed command, run in this process so as to load the engines once."""
    (script,) = metadata.entry_points(group="console_scripts", name="lifestudio")
    output, errors = io.StringIO(), io.StringIO()
    with contextlib.redirect_stdout(output), contextlib.redirect_stderr(errors), pytest.MonkeyPatch.context() as patch:
        patch.setattr(sys, "argv", ["lifestudio", *line.split()])
        status = script.load()()
    return status, output.getvalue(), errors.getvalue()


def printed(line):
    status, output, errors = command(line)
    assert status == 0, errors
    return output


def fields(line, *keys):
    """Later versions may add keys."""
    answer = json.loads(printed(f"{line} --json"))
    return [answer[key] for key in keys]


def test_load_advance_and_save():
    design = load("r.rle")
    assert design.comments == ("A note",)
    ash = advance(design.universe, 1103)
    assert (ash.generation, ash.population) == (1103, 116)
    assert (type(ash.generation), type(ash.population)) == (int, int)
    save(Design(ash, comments=("Ash",)), Path("ash.lif"))
    assert (load(Path("ash.lif")).universe, load("ash.lif").comments) == (ash, ("Ash",))
    assert Design(ash).comments == ()


def test_the_parameters_keep_their_names():
    universe = Universe.from_cells(cells=GLIDER, rule="B36/S23", topology="torus:8x8")
    save(design=Design(universe=advance(universe=universe, generations=32), comments=()), path="a.mc")
    assert load(path="a.mc").universe.cells().tolist() == GLIDER


def test_a_universe():
    blinker = Universe.from_cells([(0, 0), (1, 0), (2, 0)], "B3/S23", "torus:64x48")
    upright = advance(blinker, 1)
    assert upright.cells().tolist() == [[1, -1], [1, 0], [1, 1]]
    assert (upright.cells().dtype, upright.cells().shape) == ("int64", (3, 2))
    assert upright.bounds == (1, -1, 1, 3)
    assert (str(upright.rule), str(upright.topology), blinker.generation) == ("B3/S23", "torus:64x48", 0)
    with pytest.raises(AttributeError):
        upright.generation = 5
    empty = Universe.from_cells([])
    assert (empty.bounds, empty.population, str(empty.rule), str(empty.topology)) == (None, 0, "B3/S23", "plane")


def test_universes_are_equal_when_cells_rule_topology_and_generation_are():
    block = [(0, 0), (1, 0), (0, 1), (1, 1)]
    one, same = Universe.from_cells(block), Universe.from_cells(block[::-1], "23/3")
    assert (one, one.rule, one.topology) == (same, same.rule, same.topology)
    assert one != Universe.from_cells(block[1:])
    assert one != Universe.from_cells(block, rule="HighLife")
    assert one != Universe.from_cells(block, topology="box:8x8")
    assert one != advance(one, 1)


def test_what_is_left_out_is_a_warning():
    with pytest.warns(UserWarning, match="rule"):
        save(Design(Universe.from_cells(GLIDER, "B36/S23")), "a.cells")
    Path("cut.rle").write_text("x = 2, y = 2\n2o$o")
    with pytest.warns(UserWarning):
        assert load("cut.rle").universe.population == 3


@pytest.mark.parametrize(
    "mistake",
    [
        lambda: load("absent.rle"),
        lambda: save(load("block.rle"), "a.doc"),
        lambda: Universe.from_cells(GLIDER, rule="B9/S"),
        lambda: Universe.from_cells(GLIDER, topology="teapot"),
    ],
)
def test_a_mistake_is_a_life_error_of_one_line(mistake):
    with pytest.raises(lifestudio.LifeError) as refusal:
        mistake()
    assert len(str(refusal.value).splitlines()) == 1
    assert issubclass(LifeError, Exception)


def test_the_textbook():
    blinker = [[x == 2 and 1 <= y <= 3 for y in range(5)] for x in range(5)]
    assert (nombreVoisinsVivants(blinker, 1, 2), nombreVoisinsVivants(etatActuel=blinker, x=0, y=0)) == (3, 0)
    assert etatSuivant(etatActuel=blinker) == [[y == 2 and 1 <= x <= 3 for y in range(5)] for x in range(5)]
    with pytest.raises(ValueError):
        etatSuivant([[True], [True, False]])
    assert regles(numero=30) == [False, True, True, True, True, False, False, False]
    assert mondeSuivant(monde=[True, False, False, True, False], regles=regles(90)) == [True, True, True, False, False]


def test_run_as_text():
    lines = dict(line.split(maxsplit=1) for line in printed("run glider.rle -n 4").splitlines())
    assert float(lines["seconds"]) >= 0
    assert [lines[key] for key in ("generation", "population", "bounds", "rule", "topology")] == [
        "4",
        "5",
        "3 x 3 at (1, 1)",
        "B3/S23",
        "plane",
    ]


def test_run_as_json():
    line = "run glider.rle -n 32 --rule B36/S23 --topology torus:8x8"
    *result, seconds = fields(line, "generation", "population", "bounds", "rule", "topology", "seconds")
    assert result == [32, 5, [0, 0, 3, 3], "B36/S23", "torus:8x8"]
    assert seconds >= 0
    assert fields("run diehard.rle -n 130", "bounds") == [None]


@pytest.mark.parametrize("number", ["1000000", "1,000,000", "1e6", "10^6"])
def test_the_ways_to_write_a_number(number):
    assert fields(f"run block.rle -n {number}", "generation") == [10**6]


def test_a_pattern_outside_the_new_world_is_moved_or_refused():
    status, output, errors = command("run diehard.rle -n 0 --topology box:10x10 --json")
    assert (status, json.loads(output)["bounds"], len(errors.splitlines())) == (0, [-4, -1, 8, 3], 1)
    assert command("run gun.rle -n 0 --topology box:10x10")[:2] == (1, "")


@pytest.mark.parametrize("packing", ["", ".gz"])
@pytest.mark.parametrize("suffix", [".lif", ".rle", ".cells", ".mc"])
def test_run_saves_the_last_generation(suffix, packing):
    printed(f"run glider.rle -n 4 -o out{suffix}{packing}")
    design = load(f"out{suffix}{packing}")
    assert (design.universe.cells().tolist(), design.comments) == ([[x + 1, y + 1] for x, y in GLIDER], ("A note",))
    assert Path(f"out{suffix}{packing}").read_bytes().startswith(b"\x1f\x8b") == bool(packing)


@pytest.mark.parametrize(
    ("line", "mark"),
    [
        ("run glider.rle -n 4 -o a.png", b"\x89PNG"),
        ("run glider.rle -n 4 -o a.svg", b"<svg"),
        ("run glider.rle -n 4 -o a.gif", b"GIF89a"),
        ("wolfram 90 -n 7 -o a.png", b"\x89PNG"),
        ("wolfram 90 -n 7 -o a.svg", b"<svg"),
    ],
)
def test_pictures(line, mark):
    printed(line)
    assert mark in Path(line.split()[-1]).read_bytes()[:200]


@pytest.mark.parametrize(
    ("format", "opening"),
    [
        ("life105", "#Life 1.05"),
        ("life106", "#Life 1.06"),
        ("rle", "#CXRLE"),
        ("plaintext", "!A note"),
        ("macrocell", "[M2]"),
    ],
)
def test_convert_to_a_named_format(format, opening):
    printed(f"convert glider.rle out.lif --format {format}")
    assert Path("out.lif").read_text().startswith(opening)
    assert load("out.lif").universe == load("glider.rle").universe


def test_convert_by_the_suffix():
    printed("convert glider.rle out.mc.gz")
    assert gzip.decompress(Path("out.mc.gz").read_bytes()).startswith(b"[M2]")


def test_identify_periodic_patterns():
    keys = "kind", "period", "displacement", "apgcode", "name", "settles_at", "census"
    assert fields("identify block.rle", *keys) == ["still_life", 1, [0, 0], "xs4_33", "Block", 0, {"xs4_33": 1}]
    assert fields("identify blinker.rle", *keys) == ["oscillator", 2, [0, 0], "xp2_7", "Blinker", 0, {"xp2_7": 1}]
    assert fields("identify glider.rle", *keys) == ["spaceship", 4, [1, 1], "xq4_153", "Glider", 0, {"xq4_153": 1}]


def test_identify_other_fates():
    ash = {"xs4_33": 8, "xq4_153": 6, "xp2_7": 4, "xs6_696": 4, "xs5_253": 1, "xs6_356": 1, "xs7_2596": 1}
    assert fields("identify r.rle", "kind", "settles_at", "census") == ["settles", 1103, ash]
    assert fields("identify diehard.rle", "kind", "settles_at", "census") == ["dies", 130, {}]
    assert fields("identify gun.rle", "kind", "period", "displacement") == ["growing", 30, [0, 0]]
    assert fields("identify solid.rle", "kind") == ["too_large"]
    assert re.search(r"1,103.*\b8 +Block +xs4_33", printed("identify r.rle"), re.DOTALL)


def test_identify_says_how_far_it_followed_two_ships_that_meet_past_the_end_of_the_plane():
    x, way = 2**60 - 10**4, 10**6
    blocks = f"#P {x} 0\n.*\n..*\n***\n#P {x - way} {way}\n*..*\n....*\n*...*\n.****\n"
    Path("ships.lif").write_text(f"#Life 1.05\n{blocks}")
    kind, reached = fields("identify ships.lif", "kind", "reached")
    assert kind == "unsettled"
    assert reached > 0


def test_collide():
    (collisions,) = fields("collide block.rle glider.rle", "collisions")
    assert (len(collisions), sum(collision["census"] == {} for collision in collisions)) == (6, 3)
    for collision in collisions:
        Path("collision.rle").write_text(collision["rle"])
        assert fields("identify collision.rle", "settles_at", "census") == [
            collision["settles_at"],
            collision["census"],
        ]
    assert printed("collide glider.rle block.rle").startswith("Collisions: 6. Leaving nothing: 3.")


@pytest.mark.parametrize(
    ("options", "rows"),
    [
        ("30 -n 2", "..*.. .***. **..*"),
        ("30 -n 19 --centre-column", "11011100110001011001"),
        ("90 -n 2 --width 3", ".*. ... ..."),
        ("90 -n 1 --width 5 --edges infinite --start *.*", ".*.*. *...*"),
        ("184 -n 2 --edges ring --start 11100100", "***..*.. **.*..*. *.*.*..*"),
        ("90 -n 1 --edges fixed --start 1000", "*... **.."),
        ("90 -n 1 --edges dead --start 1000", "*... .*.."),
        ("90 -n 1 --edges live --start 1000", "*... **.*"),
        ("90 -n 1 --edges mirror --start 0001", "...* ..**"),
    ],
)
def test_wolfram(options, rows):
    assert printed(f"wolfram {options}").split() == rows.split()


def test_wolfram_as_a_table():
    printed("wolfram 90 -n 1 -o a.csv")
    assert Path("a.csv").read_text().split() == ["0,1,0", "1,0,1"]


def test_the_life_commands_refuse_an_experiment():
    Path("a.lif").write_text("#Life 1.05\n#D lifestudio wolfram=30\n#N\n#P 0 0\n*\n")
    for line in "run a.lif -n 1", "convert a.lif a.rle", "identify a.lif", "collide a.lif glider.rle":
        status, _, errors = command(line)
        assert (status, "Wolfram" in errors) == (1, True)


def test_help_and_version():
    assert re.fullmatch(r"lifestudio \d\S*\n", printed("--version"))
    assert "FILE" in printed("--help")
    for name in "run", "convert", "identify", "collide", "wolfram":
        assert f"lifestudio {name}" in printed(f"{name} --help")


@pytest.mark.parametrize(
    ("line", "status"),
    [
        ("run absent.rle -n 1", 1),
        ("run glider.rle", 2),
        ("run glider.rle -n 1 --rule B9/S", 2),
        ("wolfram 256 -n 1", 2),
    ],
)
def test_a_refusal_is_a_status_and_one_line_of_standard_error(line, status):
    found, output, errors = command(line)
    assert (found, output, len(errors.splitlines())) == (status, "", 1)


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and pipes")
@pytest.mark.parametrize("status", [130, 141])
def test_a_command_stops_for_ctrl_c_or_when_its_reader_leaves(status):
    def heed_ctrl_c():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    words = [*COMMAND, "wolfram", "30", "-n", "5000"]
    with subprocess.Popen(words, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, preexec_fn=heed_ctrl_c) as process:
        process.stdout.readline()
        if status == 130:
            process.send_signal(signal.SIGINT)
            process.stdout.read()
        process.stdout.close()
        assert process.wait(60) == status
